#include "config.h"

#include "app/games/conquer/balance/ml-charts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/games/conquer/balance/ml-heat.h"
#include "base/ml-table.h"
#include "games/conquer/balance/ml-balance-shifts.h"
#include "games/conquer/balance/ml-balance-words.h"

#define MAX_HOTTEST 8
#define N_COLUMNS 12
/* With fewer bonuses in the drop, their bar would be all margin. */
#define MIN_DEALT 50

static char *
format_chance (MlChance chance)
{
  g_autofree char *value = ml_format_percent (chance.value);
  g_autofree char *margin =
      ml_format_decimal (chance.margin < 0.0095 ? "%.1f" : "%.0f", 100 * chance.margin);

  return g_strdup_printf ("%s ± %s", value, margin);
}

static char *
format_mean (double mean)
{
  return ml_format_decimal (ABS (mean) >= 9.95 ? "%.0f" : "%g", round (10 * mean) / 10);
}

/* Takes @line. */
static void
add_detail (MlChartEntry *figure, char *line)
{
  g_autofree char *first = figure->detail, *last = line;

  figure->detail = first != NULL ? g_strjoin ("\n", first, last, NULL) : g_steal_pointer (&last);
}

MlChartEntry *
ml_chart_add_chance (GArray *figures, const char *title, MlChance chance, const MlChance *before)
{
  MlChartEntry *figure = ml_chart_add (figures, ML_CHART_BAR, title);
  g_autofree char *old = before != NULL ? format_chance (*before) : NULL;

  figure->amount = format_chance (chance);
  figure->lengths = (MlBarLengths){ chance.value, chance.margin, 0, before ? before->value : 0 };
  if (before != NULL)
    figure->detail = g_strdup_printf (_ ("Before the edit: %s"), old);
  return figure;
}

static MlChartEntry *
add_share (GArray *figures, const char *title, const MlShare *share, const MlShare *before)
{
  MlChance old = before != NULL ? ml_share_get (before) : (MlChance){ 0 };

  return ml_chart_add_chance (figures, title, ml_share_get (share), before != NULL ? &old : NULL);
}

/* For what may have another index, or none, in the figures from before. */
static MlChartEntry *
add_shifted (GArray *figures,
             const char *title,
             const MlShare *share,
             MlBalanceSeries *series,
             MlShiftKind kind,
             guint index)
{
  GPtrArray *shifts = ml_balance_series_get_shifts (series);
  const MlBalanceShift *shift =
      shifts != NULL ? ml_balance_shifts_find (shifts, kind, index) : NULL;

  return ml_chart_add_chance (figures, title, ml_share_get (share),
                              shift != NULL ? &shift->before : NULL);
}

/* The arrow says what the colour does. */
static void
flag (MlChartEntry *figure)
{
  g_autofree char *amount = figure->amount;

  figure->is_flagged = TRUE;
  figure->amount =
      g_strconcat (figure->lengths.value > figure->lengths.fair ? "▲ " : "▼ ", amount, NULL);
}

static void
add_position (GArray *figures, MlBalanceSeries *series, guint position)
{
  const MlBalance *balance = series->balance;
  const MlRulebook *rules = balance->map->rules;
  const MlShare *wins = &balance->positions[position].wins;
  g_autofree char *title = ml_position_dup_title (rules, position);
  MlChartEntry *figure =
      ml_share_count_tries (wins) > 0
          ? add_shifted (figures, title, wins, series, ML_SHIFT_POSITION, position)
          : ml_chart_add (figures, ML_CHART_BAR, title);

  figure->lengths.fair = ml_balance_get_fair_share (balance);
  figure->subject = ((const MlItem *) ml_map_nth (rules->map, ML_KIND_POSITION, position))->id;
  figure->places = ml_position_list_territories (rules, position);
  if (figure->amount == NULL)
    {
      figure->amount = g_strdup ("–");
      figure->detail = g_strdup (_ ("Not dealt as a position in any finished game"));
      return;
    }

  for (guint i = 0; i < series->findings->len && !figure->is_flagged; i++)
    if (((const MlBalanceFinding *) series->findings->pdata[i])->position == position)
      flag (figure);
}

void
ml_chart_add_wins (MlBalanceSeries *series, GArray *figures)
{
  const MlBalance *balance = series->balance;
  guint n_positions = balance->map->rules->n_positions;
  double fair = ml_balance_get_fair_share (balance);
  g_autofree char *percent = ml_format_percent (fair);

  if (balance->n_finished == 0)
    {
      ml_chart_add (figures, ML_CHART_TEXT, _ ("No game was finished, so nobody has won."));
      return;
    }

  ml_chart_add_heading (
      figures, n_positions > 0 ? _ ("Wins by Starting Position") : _ ("Wins by Seat"),
      g_strdup_printf (_ ("The upright line is the fair share, %s. Whiskers show the margins."),
                       percent));
  for (guint position = 0; position < n_positions; position++)
    add_position (figures, series, position);

  if (n_positions > 0)
    ml_chart_add_heading (figures, _ ("Wins by Seat"), NULL);
  for (guint seat = 1; seat <= balance->lineup.settings.n_players; seat++)
    {
      g_autofree char *title = seat == 1 ? g_strdup (_ ("Seat 1, first to move"))
                                         : g_strdup_printf (_ ("Seat %u"), seat);

      add_shifted (figures, title, &balance->seats[seat], series, ML_SHIFT_SEAT, seat)
          ->lengths.fair = fair;
    }

  if (ml_share_count_tries (&balance->dealt_bonus) >= MIN_DEALT)
    {
      ml_chart_add_heading (figures, _ ("Wins by Drop"), NULL);
      add_share (figures, _ ("Dealt a bonus"), &balance->dealt_bonus, NULL)->lengths.fair = fair;
    }
  ml_chart_stretch (figures, 0);
}

void
ml_chart_add_first_movers (const MlBalanceRun *run, MlPlayerCounts counts, GArray *figures)
{
  guint first = figures->len;

  ml_chart_add_heading (figures, _ ("Wins of the First to Move"), NULL);
  ML_FOR_EACH_PLAYER_COUNT (n, counts)
    {
      const MlBalance *now = run->series[n].balance, *old = run->series[n].before;
      g_autofree char *title = g_strdup_printf (ngettext ("%u Player", "%u Players", n), n);

      if (now == NULL || now->n_finished == 0)
        ml_chart_add (figures, ML_CHART_BAR, title)->amount = g_strdup ("–");
      else
        add_share (figures, title, &now->seats[1], old != NULL ? &old->seats[1] : NULL)
            ->lengths.fair = ml_balance_get_fair_share (now);
    }
  ml_chart_stretch (figures, first);
}

static char *
describe_bonus (const MlBonusFigures *bonus)
{
  g_autofree char *first = format_mean (ml_bonus_figures_get_first_round (bonus));
  g_autofree char *turn = format_mean (ml_bonus_figures_get_pay_per_turn (bonus));
  g_autofree char *game = format_mean (ml_bonus_figures_get_pay_per_game (bonus));

  if (ml_share_count_hits (&bonus->held) == 0)
    return g_strdup (_ ("Never held"));
  /* Translators: three averages: a round, and two numbers of troops. */
  return g_strdup_printf (_ ("From round %s · pays %s a turn, %s a game"), first, turn, game);
}

void
ml_chart_add_bonuses (MlBalanceSeries *series, GArray *figures)
{
  const MlBalance *balance = series->balance;

  if (balance->n_bonuses == 0)
    {
      ml_chart_add (figures, ML_CHART_TEXT,
                    _ ("This map has no bonuses. Add continents in the Edit view."));
      return;
    }

  ml_chart_add_heading (
      figures, _ ("Games in Which It Is Held"),
      g_strdup (_ ("Under each: when it first pays, and its troops, on average.")));
  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlBonusFigures *bonus = &balance->bonuses[i];
      g_autofree char *title = ml_bonus_dup_title (balance->map->rules, bonus->zone);
      MlChartEntry *figure = add_shifted (figures, title, &bonus->held, series, ML_SHIFT_BONUS, i);

      figure->subject = bonus->zone->item->id;
      figure->places =
          ml_rulebook_list_counting_territories (balance->map->rules, bonus->zone->slot);
      add_detail (figure, describe_bonus (bonus));
    }
}

static MlChartEntry *
add_territory (GArray *figures, MlChartForm form, const MlBalance *balance, guint slot)
{
  const MlItem *item = ml_rulebook_get_item (balance->map->rules, slot);
  MlChartEntry *figure = ml_chart_add (figures, form, item->name);

  figure->subject = item->id;
  figure->places = g_array_append_val (ml_array_new (MlId), item->id);
  return figure;
}

static int
compare_losses (gconstpointer a, gconstpointer b, gpointer territories)
{
  guint64 first = ((MlTerritoryFigures *) territories)[*(const guint *) a].troops_lost;
  guint64 second = ((MlTerritoryFigures *) territories)[*(const guint *) b].troops_lost;

  return (first < second) - (first > second);
}

static void
add_hottest (GArray *figures, const MlBalanceSeries *series)
{
  const MlBalance *balance = series->balance, *before = series->before;
  g_autoptr (GArray) slots = ml_array_new (guint);

  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    g_array_append_val (slots, slot);
  g_array_sort_with_data (slots, compare_losses, balance->territories);
  g_array_set_size (slots, MIN (slots->len, MAX_HOTTEST));

  ml_chart_add_heading (figures, _ ("Most Fought Over"),
                        g_strdup (_ ("Troops that both sides lose there in a game.")));
  ML_FOR_EACH (const guint, slot, slots)
    {
      MlChartEntry *figure = add_territory (figures, ML_CHART_BAR, balance, *slot);
      guint old_slot =
          before != NULL ? ml_rulebook_find_slot (before->map->rules, figure->subject) : ML_NO_SLOT;
      g_autofree char *old = NULL;

      figure->lengths.value = ml_heat_get_losses (balance, *slot);
      figure->amount = format_mean (figure->lengths.value);
      if (old_slot == ML_NO_SLOT)
        continue;

      figure->lengths.before = ml_heat_get_losses (before, old_slot);
      old = format_mean (figure->lengths.before);
      figure->detail = g_strdup_printf (_ ("Before the edit: %s"), old);
    }
  ml_chart_stretch (figures, 0);
}

static void
add_unused_territories (GArray *figures, const MlBalance *balance)
{
  guint heading = figures->len;

  ml_chart_add_heading (figures, _ ("Territories Never Attacked"), NULL);
  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    if (balance->territories[slot].n_attacked == 0)
      add_territory (figures, ML_CHART_TEXT, balance, slot)->detail =
          g_strdup (balance->territories[slot].n_used == 0 ? _ ("Nor attacked from") : NULL);
  if (figures->len == heading + 1)
    g_array_index (figures, MlChartEntry, heading).detail = g_strdup (_ ("There are none."));
}

static void
add_unused_links (GArray *figures, const MlBalance *balance)
{
  g_autoptr (GArray) links = ml_heat_list_links (balance);
  MlMap *map = balance->map->rules->map;
  guint heading = figures->len;

  ml_chart_add_heading (figures, _ ("Borders Never Used"), NULL);
  ML_FOR_EACH (const MlHeatLink, link, links)
    if (link->n_games == 0)
      {
        g_autofree char *title = g_strjoin (link->is_mutual ? " ↔ " : " → ",
                                            ml_map_get_place (map, link->key.from)->item.name,
                                            ml_map_get_place (map, link->key.to)->item.name, NULL);
        MlChartEntry *figure = ml_chart_add (figures, ML_CHART_TEXT, title);

        figure->places =
            g_array_append_vals (ml_array_new (MlId), (MlId[]){ link->key.from, link->key.to }, 2);
        if (link->key.type != ML_LINK_BORDER)
          figure->detail = g_strdup (_ (ml_map_get_game (map)->link_types[link->key.type].label));
      }
  if (figures->len == heading + 1)
    g_array_index (figures, MlChartEntry, heading).detail = g_strdup (_ ("There are none."));
}

void
ml_chart_add_fighting (MlBalanceSeries *series, GArray *figures)
{
  add_hottest (figures, series);
  add_unused_territories (figures, series->balance);
  add_unused_links (figures, series->balance);
}

/* Those that the map allows have a row from the start, so that none comes in later. */
static gboolean
is_worth_a_row (const MlBalance *balance, MlEnding ending)
{
  const MlRulebook *rules = balance->map->rules;
  gboolean has_limit = balance->lineup.settings.round_limit > 0;

  return ml_share_count_hits (&balance->endings[ending]) > 0 || ending == ML_ENDING_ELIMINATION
         || (ending == ML_ENDING_REQUIREMENT && rules->n_requirements > 0)
         || (ending == ML_ENDING_OBJECTIVE && rules->n_objectives > 0)
         || ending == (has_limit ? ML_ENDING_ROUND_LIMIT : ML_ENDING_ENDLESS);
}

void
ml_chart_add_endings (MlBalanceSeries *series, GArray *figures)
{
  const MlBalance *now = series->balance, *old = series->before;

  ml_chart_add_heading (figures, _ ("How Games End"), NULL);
  for (MlEnding i = 0; i < ML_N_ENDINGS; i++)
    if (is_worth_a_row (now, i) || (old != NULL && is_worth_a_row (old, i)))
      add_share (figures, ml_ending_get_title (i), &now->endings[i], old ? &old->endings[i] : NULL);

  ml_chart_add_heading (figures, _ ("Games in Which a Player…"), NULL);
  add_share (figures, _ ("Is out before their second turn"), &now->early_out,
             old != NULL ? &old->early_out : NULL);
  add_share (figures, _ ("Has nothing to attack"), &now->trapped,
             old != NULL ? &old->trapped : NULL);
}

/* Rounds to a column: a round number, with which nearly all games come before the last. */
static guint
choose_column_width (const MlBalanceSeries *series)
{
  guint longest = ml_rounds_get_percentile (&series->balance->rounds, 0.97), width = 1;

  if (series->before != NULL)
    longest = MAX (longest, ml_rounds_get_percentile (&series->before->rounds, 0.97));
  while (width * (N_COLUMNS - 1) < longest)
    width += width < 5 ? 1 : 5;
  return width;
}

static double
get_share_of_rounds (const MlBalance *balance, guint first, guint last)
{
  guint count = 0;

  for (guint round = first; balance != NULL && round <= MIN (last, ML_MAX_ROUNDS); round++)
    count += balance->rounds.counts[round];
  return count > 0 ? (double) count / ml_rounds_count (&balance->rounds) : 0;
}

void
ml_chart_add_lengths (MlBalanceSeries *series, GArray *figures)
{
  guint width = choose_column_width (series);

  for (guint column = 0; column < N_COLUMNS; column++)
    {
      gboolean is_last = column == N_COLUMNS - 1;
      guint first = column * width + 1, last = is_last ? ML_MAX_ROUNDS : first + width - 1;
      double share = get_share_of_rounds (series->balance, first, last);
      g_autofree char *percent = ml_format_percent (share);
      g_autofree char *title =
          first == last ? g_strdup_printf (_ ("%s end in round %u"), percent, first)
                        : g_strdup_printf (_ ("%s end in rounds %u to %u"), percent, first, last);
      MlChartEntry *figure = ml_chart_add (figures, ML_CHART_BAR, title);

      figure->amount = is_last ? g_strdup ("…") : g_strdup_printf ("%u", last);
      figure->lengths.value = share;
      figure->lengths.before = get_share_of_rounds (series->before, first, last);
    }
  ml_chart_stretch (figures, 0);
}

char *
ml_describe_lengths (const MlBalanceSeries *series)
{
  const MlBalance *now = series->balance, *old = series->before;
  GString *text = g_string_new (NULL);

  if (now->n_finished == 0)
    return g_string_free (g_string_append (text, _ ("No game was finished.")), FALSE);

  g_string_printf (text,
                   _ ("Half are over by round %u, and 19 in 20 by round %u. The winner typically "
                      "leads for good from round %u."),
                   ml_rounds_get_percentile (&now->rounds, 0.5),
                   ml_rounds_get_percentile (&now->rounds, 0.95),
                   ml_rounds_get_percentile (&now->lead_rounds, 0.5));
  if (old != NULL && old->n_finished > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'), _ ("Before the edit: rounds %u, %u and %u."),
        ml_rounds_get_percentile (&old->rounds, 0.5), ml_rounds_get_percentile (&old->rounds, 0.95),
        ml_rounds_get_percentile (&old->lead_rounds, 0.5));
  return g_string_free (text, FALSE);
}
