#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ml-cli-drop.h"
#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/play/ml-remedy-search.h"

#define MAX_DEALS 1000000000

static guint64 n_deals, likely_percent;
static gboolean wants_csv, wants_bbcode, wants_helpers, wants_advice;

static gboolean
parse_deals (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, MAX_DEALS, &n_deals, error);
}

static gboolean
parse_likely (const char *option, const char *value, gpointer data, GError **error)
{
  return ml_cli_parse_number (option, value, 1, 100, &likely_percent, error);
}

static const GOptionEntry options[] = {
  ML_OPTION_PLAYERS,
  ML_OPTION_SEED,
  { "deals", 0, 0, G_OPTION_ARG_CALLBACK, parse_deals,
    N_ ("How many deals to simulate for each number of players"), "K" },
  ML_OPTION_THREADS,
  { "csv", 0, 0, G_OPTION_ARG_NONE, &wants_csv, N_ ("Print CSV, for a spreadsheet"), NULL },
  { "bbcode", 0, 0, G_OPTION_ARG_NONE, &wants_bbcode, N_ ("Print BBCode, for the forum"), NULL },
  { "helpers", 0, 0, G_OPTION_ARG_NONE, &wants_helpers,
    N_ ("List the helper continents under each bonus"), NULL },
  { "advice", 0, 0, G_OPTION_ARG_NONE, &wants_advice, N_ ("Print what is unfair and how to fix it"),
    NULL },
  { "likely", 0, 0, G_OPTION_ARG_CALLBACK, parse_likely,
    N_ ("Advise on bonuses dealt in more than this share of games, rather than 10"), "PERCENT" },
  G_OPTION_ENTRY_NULL,
};

static void
set_chance (JsonObject *object, const char *key, MlChance chance)
{
  g_autofree char *margin_key = g_strconcat (key, "_margin", NULL);

  json_object_set_double_member (object, key, chance.value);
  json_object_set_double_member (object, margin_key, chance.margin);
}

static JsonObject *
add_chances (JsonArray *array, const MlOdds *odds, guint n_players, const MlZone *zone)
{
  JsonObject *object = json_object_new ();
  MlEvent event = ml_event_for_zone (odds->rules, zone);
  MlChance given = ml_odds_get (odds, n_players, event, ML_GIVEN_PLAYER);
  g_autofree char *title =
      zone->form == ML_ZONE_RULE ? ml_event_dup_title (odds->rules, event) : NULL;

  if (zone->form == ML_ZONE_TIER)
    {
      json_object_set_int_member (object, "required", zone->required);
      json_object_set_int_member (object, "pay", ml_zone_sum_steps (zone, zone->required));
    }
  else
    json_object_set_string_member (object, "name", title != NULL ? title : zone->item->name);
  set_chance (object, "given_player", given);
  set_chance (object, "any_player", ml_odds_get (odds, n_players, event, ML_ANY_PLAYER));
  json_object_set_boolean_member (object, "exact", ml_chance_is_exact (given));
  json_array_add_object_element (array, object);
  return object;
}

static void
add_bonus (JsonArray *array, const MlOdds *odds, guint n_players, const MlZone *zone)
{
  JsonObject *object = add_chances (array, odds, n_players, zone);
  JsonArray *tiers;

  if (zone->n_tiers == 0)
    return;

  tiers = json_array_new ();
  for (guint i = 0; i < zone->n_tiers; i++)
    add_chances (tiers, odds, n_players, ml_rulebook_get_zone (odds->rules, zone->first_tier + i));
  json_object_set_array_member (object, "tiers", tiers);
}

static JsonArray *
list_continents (const MlOdds *odds, guint n_players)
{
  JsonArray *continents = json_array_new ();

  for (guint i = 0; i < odds->rules->n_continents; i++)
    add_bonus (continents, odds, n_players, &odds->rules->zones[i]);
  return continents;
}

static JsonArray *
list_rules (const MlOdds *odds, guint n_players)
{
  JsonArray *rules = json_array_new ();

  for (guint i = 0; i < odds->rules->n_zones + odds->rules->n_derived; i++)
    if (odds->rules->zones[i].form == ML_ZONE_RULE)
      add_bonus (rules, odds, n_players, &odds->rules->zones[i]);
  return rules;
}

static JsonArray *
list_incomes (GArray *histogram)
{
  JsonArray *incomes = json_array_new ();
  double total = ml_histogram_get_total (histogram);

  ML_FOR_EACH (const MlBin, bin, histogram)
    {
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "income", bin->value);
      json_object_set_double_member (object, "share", bin->count / total);
      json_array_add_object_element (incomes, object);
    }
  return incomes;
}

static JsonObject *
describe_column (const MlOdds *odds, guint n_players)
{
  static const char *const event_keys[ML_EVENT_ZONE] = { "any_bonus", "any_objective",
                                                         "any_requirement_unmet",
                                                         "any_empty_start" };
  static const char *const mean_keys[ML_N_MEASURES] = { "territories_each", "neutrals", "income",
                                                        "income_gap" };
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "players", n_players);
  json_object_set_int_member (object, "deals", odds->n_deals);
  for (MlMeasure measure = 0; measure < ML_N_MEASURES; measure++)
    json_object_set_double_member (
        object, mean_keys[measure],
        ml_histogram_get_mean (ml_odds_get_histogram (odds, n_players, measure)));
  for (MlEvent event = 0; event < ML_EVENT_ZONE; event++)
    set_chance (object, event_keys[event], ml_odds_get (odds, n_players, event, ML_ANY_PLAYER));
  ml_cli_note_transforms (odds->rules, object);
  json_object_set_array_member (object, "continents", list_continents (odds, n_players));
  json_object_set_array_member (object, "rules", list_rules (odds, n_players));
  json_object_set_array_member (
      object, "incomes", list_incomes (ml_odds_get_histogram (odds, n_players, ML_MEASURE_INCOME)));
  return object;
}

static JsonObject *
describe_table (const MlOdds *odds)
{
  JsonObject *object = json_object_new ();
  JsonArray *columns = json_array_new ();

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    json_array_add_object_element (columns, describe_column (odds, n));
  json_object_set_array_member (object, "table", columns);
  ml_cli_note_transforms (odds->rules, object);
  return object;
}

static void
print_comparison (const MlOdds *odds, const MlRemedy *remedy)
{
  g_print ("    %8s%8s%8s\n", _ ("Players"), _ ("Before"), _ ("After"));
  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      g_autofree char *before = ml_chance_format_short (remedy->before[n].value);
      g_autofree char *after = ml_chance_format_short (remedy->after[n].value);

      g_print ("    %8u%7s%%%7s%%\n", n, before, after);
    }
}

static void
print_remedies (const MlOdds *odds, const MlProblem *problem, MlFairness fairness)
{
  g_autoptr (GPtrArray) remedies = ml_remedies_find (odds, problem, fairness, NULL);

  for (guint i = 0; i < remedies->len; i++)
    {
      const MlRemedy *remedy = g_ptr_array_index (remedies, i);
      g_autofree char *description = ml_remedy_describe (remedy, odds->rules->map);

      g_print ("  %s\n", description);
      if (ml_remedy_get_caveat (remedy) != NULL)
        g_print ("    %s\n", ml_remedy_get_caveat (remedy));
      if (remedy->bonus != 0)
        print_comparison (odds, remedy);
    }
}

static void
print_advice (const MlOdds *odds)
{
  MlFairness fairness = { ml_odds_get_players (odds),
                          likely_percent > 0 ? likely_percent / 100.0 : ML_DEFAULT_LIKELY_SHARE };
  g_autoptr (MlProblems) problems = ml_advice_list_problems (odds, odds->rules->map, fairness);

  if (ml_problems_count (problems) == 0)
    g_print ("%s\n", _ ("Nothing about the drop needs fixing."));

  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);

      g_print ("%s%s\n", i > 0 ? "\n" : "", problem->message);
      if (problem->accepted)
        g_print ("  %s\n", _ ("You have accepted this."));
      if (ml_problem_may_have_remedies (problem))
        print_remedies (odds, problem, fairness);
    }
  ml_cli_print_drop_footnote (odds->rules);
}

static void
print_json (const MlOdds *odds)
{
  g_autoptr (JsonObject) object = ml_cli_deal_options.n_players > 0
                                      ? describe_column (odds, odds->most_players)
                                      : describe_table (odds);

  ml_cli_print_json (object);
}

static void
print_table (const MlOdds *odds, const char *title)
{
  MlOddsDetail detail = wants_helpers ? ML_ODDS_ALL_ROWS : ML_ODDS_FOLDED;
  g_autofree char *text = wants_csv      ? ml_odds_write_csv (odds)
                          : wants_bbcode ? ml_odds_write_bbcode (odds, detail, title)
                                         : ml_odds_write_text (odds, detail);

  if (wants_csv)
    ml_cli_print_data (text);
  else
    g_print ("%s", text);
}

static int
run (char **arguments)
{
  MlOddsOptions odds_options = { ml_cli_deal_options.n_players, n_deals, ml_cli_deal_options.seed,
                                 ml_cli_deal_options.n_threads };
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (MlRulebook) rules = NULL;
  g_autoptr (MlOdds) odds = NULL;

  if (wants_csv + wants_bbcode + wants_advice + ml_cli_wants_json () > 1)
    return ml_cli_fail_usage (_ ("Choose one of --json, --csv, --bbcode and --advice"));

  document = ml_cli_load (arguments[0]);
  rules =
      document != NULL ? ml_cli_read_rules (ml_document_get_map (document), arguments[0]) : NULL;
  if (rules == NULL)
    return ML_EXIT_FAILURE;

  if (wants_advice)
    odds_options.players = ml_map_get_player_range (rules->map);
  odds = ml_odds_compute (rules, &odds_options, NULL);
  if (wants_advice)
    print_advice (odds);
  else if (ml_cli_wants_json ())
    print_json (odds);
  else
    print_table (odds, ml_document_get_title (document));
  return ML_EXIT_FINE;
}

const MlCommand ml_command_odds = {
  .name = "odds",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Show how often each bonus is dealt"),
  .options = options,
  .run = run,
};
