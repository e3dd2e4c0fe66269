#include "config.h"

#include "games/conquer/play/ml-odds-table.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/ml-table.h"

#define COLUMN_WIDTH 7
#define INDENT 2

static const char *
get_chances_title (MlWho who)
{
  return who == ML_ANY_PLAYER ? _ ("Chance that anyone is dealt it, in per cent")
                              : _ ("Chance that a given player is dealt it, in per cent");
}

const char *
ml_measure_get_title (MlMeasure measure)
{
  static const char *const titles[ML_N_MEASURES] = {
    [ML_MEASURE_TERRITORIES] = N_ ("Territories each"),
    [ML_MEASURE_NEUTRALS] = N_ ("Neutrals"),
    [ML_MEASURE_INCOME] = N_ ("First income"),
    [ML_MEASURE_INCOME_GAP] = N_ ("Income gap"),
  };

  return _ (titles[measure]);
}

char *
ml_chance_format_short (double value)
{
  double percent = 100 * value;

  if (value > 0 && percent < 0.01)
    return g_strdup ("<.01");
  if (value < 1 && percent > 99)
    return g_strdup (">99");
  return ml_format_decimal (value == 0 || percent >= 9.95 ? "%.0f"
                            : percent >= 0.995            ? "%.1f"
                                                          : "%.2f",
                            percent);
}

char *
ml_chance_format_cell (MlChance chance)
{
  g_autofree char *figure = ml_chance_format_short (chance.value);
  /* "<.01" and ">99" are vague enough as they are. */
  gboolean is_marked = !ml_chance_is_exact (chance) && g_ascii_isdigit (figure[0]);

  return g_strconcat (is_marked ? "~" : "", figure, NULL);
}

char *
ml_chance_format_narrow (MlChance chance)
{
  char *cell = ml_chance_format_cell (chance);

  if (g_str_has_prefix (cell, "~0."))
    memmove (cell + 1, cell + 2, strlen (cell + 2) + 1);
  return cell;
}

char *
ml_chance_format (MlChance chance)
{
  g_autofree char *margin = ml_format_decimal ("%.2g", 100 * chance.margin);
  g_autofree char *value =
      ml_format_decimal (ml_chance_is_exact (chance) ? "%.4g" : "%.2f", 100 * chance.value);

  /* Translators: a chance that is too small to write as a percentage. */
  if (ml_chance_is_exact (chance) && chance.value > 1e-15 && chance.value < 1e-6)
    return g_strdup_printf (_ ("1 in %.0f"), round (1 / chance.value));
  if (ml_chance_is_exact (chance))
    return g_strdup_printf (_ ("%s%%"), value);
  return g_strdup_printf (_ ("%s%% ± %s"), value, margin);
}

char *
ml_histogram_format_range (GArray *histogram)
{
  if (histogram->len == 1)
    return g_strdup_printf ("%" G_GINT64_FORMAT, ml_histogram_get_min (histogram));
  return g_strdup_printf ("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT,
                          ml_histogram_get_min (histogram), ml_histogram_get_max (histogram));
}

char *
ml_histogram_format_mean (GArray *histogram)
{
  double mean = ml_histogram_get_mean (histogram);

  return ml_format_decimal (mean < 10 ? "%.2f" : "%.1f", mean);
}

char *
ml_odds_describe_method (const MlOdds *odds)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  g_autofree char *n_deals = ml_format_count (odds->n_deals);
  g_autofree char *margin = NULL;
  double widest = 0;

  ML_FOR_EACH (const MlOddsRow, row, rows)
    for (guint n = odds->fewest_players; n <= odds->most_players; n++)
      for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
        widest = fmax (widest, ml_odds_get (odds, n, row->event, who).margin);

  margin = ml_format_decimal ("%.2g", 100 * widest);
  return g_strdup_printf (
      ngettext (
          "Chances marked ~ are from %s simulated deal, good to ±%s points at 95%% confidence.",
          "Chances marked ~ are from %s simulated deals, good to ±%s points at 95%% confidence.",
          odds->n_deals),
      n_deals, margin);
}

typedef struct
{
  const MlOdds *odds;
  GArray *rows;
  GString *text;
  int title_width;
} Table;

static void
start_row (Table *table, const char *title)
{
  g_string_append_printf (table->text, "\n%s%*s", title,
                          MAX (0, table->title_width - ml_count_columns (title)), "");
}

/* Takes @text. */
static void
add_cell (Table *table, char *text)
{
  g_string_append_printf (table->text, "%*s%s", MAX (1, COLUMN_WIDTH - ml_count_columns (text)), "",
                          text);
  g_free (text);
}

static void
add_heading (Table *table, const char *title)
{
  g_string_append (table->text, title);
  start_row (table, _ ("Players"));
  for (guint n = table->odds->fewest_players; n <= table->odds->most_players; n++)
    add_cell (table, g_strdup_printf ("%u", n));
}

static char *
dup_row_title (const MlOdds *odds, const MlOddsRow *row)
{
  g_autofree char *label = ml_event_dup_label (odds->rules, row->event);

  return g_strdup_printf ("%*s%s", (int) row->depth * INDENT, "", label);
}

static void
add_chances (Table *table, MlWho who)
{
  add_heading (table, get_chances_title (who));
  ML_FOR_EACH (const MlOddsRow, row, table->rows)
    {
      g_autofree char *title = dup_row_title (table->odds, row);

      start_row (table, title);
      for (guint n = table->odds->fewest_players; n <= table->odds->most_players; n++)
        add_cell (table, ml_chance_format_cell (ml_odds_get (table->odds, n, row->event, who)));
    }
  g_string_append (table->text, "\n\n");
}

static void
add_measures (Table *table, const char *title, MlMeasure first, char *(*format) (GArray *histogram))
{
  add_heading (table, title);
  for (MlMeasure measure = first; measure < ML_N_MEASURES; measure++)
    {
      start_row (table, ml_measure_get_title (measure));
      for (guint n = table->odds->fewest_players; n <= table->odds->most_players; n++)
        add_cell (table, format (ml_odds_get_histogram (table->odds, n, measure)));
    }
  g_string_append (table->text, "\n\n");
}

static GArray *
list_rows (const MlOdds *odds, MlOddsDetail detail)
{
  g_autoptr (GArray) all = ml_odds_list_rows (odds);
  GArray *rows = ml_array_new (MlOddsRow);

  ML_FOR_EACH (const MlOddsRow, row, all)
    if (detail == ML_ODDS_ALL_ROWS || (!row->is_helper && row->depth < 2))
      g_array_append_val (rows, *row);
  return rows;
}

static GString *
write_tables (const MlOdds *odds, MlOddsDetail detail)
{
  g_autoptr (GArray) rows = list_rows (odds, detail);
  Table table = { odds, rows, g_string_new (NULL), ml_count_columns (_ ("Players")) };

  ML_FOR_EACH (const MlOddsRow, row, rows)
    {
      g_autofree char *title = dup_row_title (odds, row);

      table.title_width = MAX (table.title_width, ml_count_columns (title));
    }
  for (MlMeasure measure = 0; measure < ML_N_MEASURES; measure++)
    table.title_width = MAX (table.title_width, ml_count_columns (ml_measure_get_title (measure)));

  add_chances (&table, ML_GIVEN_PLAYER);
  add_chances (&table, ML_ANY_PLAYER);
  add_measures (&table, _ ("Starts, from lowest to highest"), ML_MEASURE_TERRITORIES,
                ml_histogram_format_range);
  add_measures (&table, _ ("On average"), ML_MEASURE_INCOME, ml_histogram_format_mean);
  return g_string_truncate (table.text, table.text->len - 1);
}

static char *
write_footnote (const MlOdds *odds)
{
  g_autofree char *method = ml_odds_describe_method (odds);

  return g_strjoin ("\n", method, ml_describe_transforms_left_out (odds->rules->map), NULL);
}

char *
ml_odds_write_text (const MlOdds *odds, MlOddsDetail detail)
{
  g_autoptr (GString) tables = write_tables (odds, detail);
  g_autofree char *footnote = write_footnote (odds);

  return g_strdup_printf ("%s\n%s\n", tables->str, footnote);
}

/* BBCode has no escapes, so brackets in a name become parentheses. */
static char *
replace_brackets (char *text)
{
  return g_strdelimit (g_strdelimit (text, "[", '('), "]", ')');
}

/* Not every forum has table tags, but all keep the spacing inside [code]. */
char *
ml_odds_write_bbcode (const MlOdds *odds, MlOddsDetail detail, const char *map_title)
{
  g_autoptr (GString) tables = write_tables (odds, detail);
  g_autofree char *title = g_strdup_printf (_ ("Drop odds for %s"), map_title);
  g_autofree char *footnote = write_footnote (odds);

  return g_strdup_printf ("[b]%s[/b]\n[code]%s[/code]\n[i]%s[/i]\n", replace_brackets (title),
                          replace_brackets (tables->str), footnote);
}

static const char *
get_csv_kind (const MlZone *zone)
{
  static const char *const kinds[] = {
    [ML_ZONE_WRITTEN] = "continent", [ML_ZONE_TIER] = "tier", [ML_ZONE_RULE] = "rule"
  };

  return zone != NULL ? kinds[zone->form] : "summary";
}

static void
add_csv_record (GString *csv, const MlOdds *odds, MlEvent event, guint n_players)
{
  g_autofree char *title = ml_event_dup_title (odds->rules, event);

  ml_csv_append_text (csv, title);
  g_string_append_printf (csv, ",%s,%u", get_csv_kind (ml_event_get_zone (odds->rules, event)),
                          n_players);
  for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
    {
      MlChance chance = ml_odds_get (odds, n_players, event, who);
      g_autofree char *value = ml_format_decimal ("%.10g", chance.value);
      g_autofree char *margin = ml_format_decimal ("%.3g", chance.margin);

      g_string_append_printf (csv, ",%s,%s", value, margin);
    }
}

static void
add_csv_records (GString *csv, const MlOdds *odds, MlEvent event)
{
  gboolean has_transforms = ml_conquer_find_transforms (odds->rules->map) != NULL;

  for (guint n = odds->fewest_players; n <= odds->most_players; n++)
    {
      add_csv_record (csv, odds, event, n);
      g_string_append (csv, has_transforms ? ",transforms\r\n" : "\r\n");
    }
}

char *
ml_odds_write_csv (const MlOdds *odds)
{
  const MlRulebook *rules = odds->rules;
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  GString *csv = g_string_new ("name,kind,players,given_player,given_margin,any_player,any_margin");

  g_string_append (csv, ml_conquer_find_transforms (rules->map) != NULL ? ",left_out\r\n" : "\r\n");
  ML_FOR_EACH (const MlOddsRow, row, rows)
    if (row->event < ML_EVENT_ZONE)
      add_csv_records (csv, odds, row->event);
  for (guint i = 0; i < rules->n_zones + rules->n_derived; i++)
    if (i < rules->n_continents || i >= rules->n_zones)
      add_csv_records (csv, odds, ML_EVENT_ZONE + i);
  return g_string_free (csv, FALSE);
}
