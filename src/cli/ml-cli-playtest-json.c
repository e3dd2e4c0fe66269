#include "config.h"

#include "cli/ml-cli-drop.h"
#include "cli/ml-cli-playtest.h"
#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-match-log.h"

static JsonArray *
add_array (JsonObject *object, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, key, array);
  return array;
}

static JsonObject *
add_object (JsonObject *object, const char *key)
{
  JsonObject *member = json_object_new ();

  json_object_set_object_member (object, key, member);
  return member;
}

static JsonObject *
append_object (JsonArray *array)
{
  JsonObject *element = json_object_new ();

  json_array_add_object_element (array, element);
  return element;
}

static void
set_share (JsonObject *object, const char *key, const MlShare *share)
{
  json_object_set_double_member (object, key, ml_share_get (share).value);
}

static void
set_part (JsonObject *object, const char *key, const MlBalance *balance, guint n_games)
{
  json_object_set_double_member (object, key, ml_balance_get_share (balance, n_games).value);
}

static JsonObject *
append_wins (JsonArray *array, const MlShare *wins)
{
  JsonObject *object = append_object (array);

  set_share (object, "wins", wins);
  json_object_set_double_member (object, "margin", ml_share_get (wins).margin);
  json_object_set_int_member (object, "games", ml_share_count_tries (wins));
  return object;
}

static void
add_endings (JsonObject *object, const MlBalance *balance)
{
  JsonObject *kinds = add_object (object, "endings"), *causes = add_object (object, "causes");

  for (MlEnding ending = 0; ending < ML_N_ENDINGS; ending++)
    {
      const char *kind = ml_ending_get_kind (ending);
      guint count = ml_share_count_hits (&balance->endings[ending]);

      json_object_set_int_member (kinds, kind,
                                  json_object_get_int_member_with_default (kinds, kind, 0) + count);
      json_object_set_int_member (causes, ml_ending_get_cause (ending), count);
    }

  json_object_set_int_member (object, "median_rounds",
                              ml_rounds_get_percentile (&balance->rounds, 0.5));
  json_object_set_int_member (object, "p95_rounds",
                              ml_rounds_get_percentile (&balance->rounds, 0.95));
  json_object_set_int_member (object, "median_lead_round",
                              ml_rounds_get_percentile (&balance->lead_rounds, 0.5));
  set_share (object, "early_out", &balance->early_out);
  set_share (object, "trapped", &balance->trapped);
  set_share (object, "empty_start", &balance->empty_start);
}

static void
add_players (JsonObject *object, const MlBalance *balance)
{
  JsonArray *seats = add_array (object, "seats"), *bots = add_array (object, "bots");

  for (guint player = 1; player <= balance->lineup.settings.n_players; player++)
    append_wins (seats, &balance->seats[player]);
  for (guint bot = 0; bot < ml_lineup_count_bots (&balance->lineup); bot++)
    json_object_set_string_member (
        append_wins (bots, &balance->bots[bot]), "name",
        ml_bot_style_get_name (ml_lineup_get_bot_style (&balance->lineup, bot)));
}

static void
add_positions (JsonObject *object, const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;
  JsonArray *positions = add_array (object, "positions");

  for (guint i = 0; i < rules->n_positions; i++)
    {
      JsonObject *position = append_wins (positions, &balance->positions[i].wins);
      JsonArray *names = add_array (position, "territories");

      ML_FOR_EACH (const guint, slot, rules->positions[i].slots)
        json_array_add_string_element (names, ml_play_map_get_name (balance->map, *slot));
      set_share (position, "early_out", &balance->positions[i].early_out);
    }
}

static void
add_continents (JsonObject *object, const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;
  JsonArray *continents = add_array (object, "continents");

  for (guint i = 0; i < rules->n_continents; i++)
    {
      JsonObject *continent = append_object (continents);

      json_object_set_string_member (continent, "name", rules->zones[i].item->name);
      set_part (continent, "held", balance, balance->n_paid[i]);
    }
}

static void
add_bonuses (JsonObject *object, const MlBalance *balance)
{
  JsonArray *bonuses = add_array (object, "bonuses");

  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlBonusFigures *figures = &balance->bonuses[i];
      g_autofree char *name = ml_bonus_dup_title (balance->map->rules, figures->zone);
      JsonObject *bonus = append_object (bonuses);

      json_object_set_string_member (bonus, "name", name);
      set_share (bonus, "held", &figures->held);
      json_object_set_double_member (bonus, "first_round",
                                     ml_bonus_figures_get_first_round (figures));
      json_object_set_double_member (bonus, "troops_paid",
                                     ml_bonus_figures_get_pay_per_game (figures));
      set_share (bonus, "first_holder_wins", &figures->first_holder_wins);
      json_object_set_int_member (bonus, "dealt", ml_share_count_tries (&figures->dealt_wins));
      set_share (bonus, "dealt_wins", &figures->dealt_wins);
    }
}

static void
add_territories (JsonObject *object, const MlBalance *balance)
{
  JsonArray *territories = add_array (object, "territories");

  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    {
      const MlTerritoryFigures *figures = &balance->territories[slot];
      JsonObject *territory = append_object (territories);

      json_object_set_string_member (territory, "name", ml_play_map_get_name (balance->map, slot));
      set_part (territory, "conquered", balance, figures->n_conquered);
      set_part (territory, "attacked", balance, figures->n_attacked);
      json_object_set_double_member (territory, "troops_lost",
                                     (double) figures->troops_lost / balance->n_games);
    }
}

static void
add_figures (JsonObject *object, const MlBalance *balance)
{
  json_object_set_int_member (object, "games", balance->n_games);
  json_object_set_int_member (object, "players", balance->lineup.settings.n_players);
  json_object_set_double_member (object, "fair_share", ml_balance_get_fair_share (balance));
  add_endings (object, balance);
  add_players (object, balance);
  add_positions (object, balance);
  add_continents (object, balance);
  add_bonuses (object, balance);
  add_territories (object, balance);
}

static void
add_findings (JsonArray *array, GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const MlBalanceFinding *finding = findings->pdata[i];
      JsonObject *object = append_object (array);

      json_object_set_string_member (object, "code",
                                     ml_balance_finding_kind_get_code (finding->kind));
      json_object_set_string_member (object, "subject", finding->subject);
      json_object_set_string_member (object, "message", finding->message);
      if (finding->example.round > 0)
        json_object_set_int_member (object, "game", (gint64) finding->example.game + 1);
    }
}

static void
add_shifts (JsonArray *array, GPtrArray *shifts)
{
  for (guint i = 0; i < shifts->len; i++)
    {
      const MlBalanceShift *shift = shifts->pdata[i];
      JsonObject *object = append_object (array);

      json_object_set_string_member (object, "kind", ml_shift_kind_get_code (shift->kind));
      json_object_set_string_member (object, "subject", shift->title);
      json_object_set_double_member (object, "before", shift->before.value);
      json_object_set_double_member (object, "after", shift->after.value);
      json_object_set_boolean_member (object, "clear", shift->is_clear);
      json_object_set_string_member (object, "message", shift->message);
    }
}

static void
add_fix (JsonObject *object, const MlBalanceFix *fix)
{
  json_object_set_string_member (object, "change", fix->change);
  json_object_set_string_member (object, "message", fix->outcome);
  if (fix->is_found)
    {
      json_object_set_double_member (object, "before", fix->before.value);
      json_object_set_double_member (object, "after", fix->after.value);
    }
}

void
ml_cli_print_playtest_json (const MlBalanceResult *result)
{
  const MlBalance *balance = result->balance;
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *left_out;

  add_figures (object, balance);
  add_findings (add_array (object, "findings"), result->findings);
  if (result->before != NULL)
    {
      add_figures (add_object (object, "before"), result->before);
      add_shifts (add_array (object, "changes"), result->shifts);
    }
  if (result->fix != NULL)
    add_fix (add_object (object, "advice"), result->fix);

  left_out = add_array (object, "left_out");
  for (guint i = 0; i < balance->notices->len; i++)
    json_array_add_string_element (left_out, ((MlNotice *) balance->notices->pdata[i])->message);
  ml_cli_note_transforms (balance->map->rules, object);
  json_object_set_string_member (object, "limits", ml_balance_describe_limits ());
  ml_cli_print_json (object);
}
