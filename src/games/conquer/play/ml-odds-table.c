#include "config.h"

#include "games/conquer/play/ml-odds-table.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define COLUMN_WIDTH 7

static gboolean
is_ever_seen (const MlOdds *odds, MlEvent event)
{
  return ml_odds_get (odds, ml_odds_find_worst (odds, event), event, ML_ANY_PLAYER).value > 0;
}

GArray *
ml_odds_list_rows (const MlOdds *odds)
{
  const MlRulebook *rules = odds->rules;
  GArray *rows = ml_array_new (MlEvent);

  g_array_append_val (rows, (MlEvent){ ML_EVENT_BONUS });
  if (rules->n_objectives > 0)
    g_array_append_val (rows, (MlEvent){ ML_EVENT_OBJECTIVE });
  if (rules->n_requirements > 0)
    g_array_append_val (rows, (MlEvent){ ML_EVENT_REQUIREMENT_UNMET });
  if (is_ever_seen (odds, ML_EVENT_EMPTY_START))
    g_array_append_val (rows, (MlEvent){ ML_EVENT_EMPTY_START });

  for (MlEvent event = ML_EVENT_ZONE; event < ML_EVENT_ZONE + rules->n_continents; event++)
    g_array_append_val (rows, event);
  return rows;
}

const char *
ml_event_get_title (const MlRulebook *rules, MlEvent event)
{
  static const char *const titles[ML_EVENT_ZONE] = {
    [ML_EVENT_BONUS] = N_ ("Any bonus"),
    [ML_EVENT_OBJECTIVE] = N_ ("An objective"),
    [ML_EVENT_REQUIREMENT_UNMET] = N_ ("A losing start"),
    [ML_EVENT_EMPTY_START] = N_ ("No territory"),
  };

  return event < ML_EVENT_ZONE ? _ (titles[event]) : ml_event_get_zone (rules, event)->item->name;
}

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

static char *
format_number (const char *format, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, format, number));
}

char *
ml_chance_format_short (double value)
{
  double percent = 100 * value;

  if (value > 0 && percent < 0.01)
    return g_strdup ("<.01");
  if (value < 1 && percent > 99)
    return g_strdup (">99");
  return format_number (value == 0 || percent >= 9.95 ? "%.0f"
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
ml_chance_format (MlChance chance)
{
  g_autofree char *margin = format_number ("%.2g", 100 * chance.margin);
  g_autofree char *value =
      format_number (ml_chance_is_exact (chance) ? "%.4g" : "%.2f", 100 * chance.value);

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

  return format_number (mean < 10 ? "%.2f" : "%.1f", mean);
}

char *
ml_odds_describe_method (const MlOdds *odds)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  g_autofree char *margin = NULL;
  double widest = 0;

  ML_FOR_EACH (const MlEvent, event, rows)
    for (guint n = odds->fewest_players; n <= odds->most_players; n++)
      for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
        widest = fmax (widest, ml_odds_get (odds, n, *event, who).margin);

  margin = format_number ("%.2g", 100 * widest);
  return g_strdup_printf (
      ngettext (
          "Chances marked ~ are from %u simulated deal, good to ±%s points at 95%% confidence.",
          "Chances marked ~ are from %u simulated deals, good to ±%s points at 95%% confidence.",
          odds->n_deals),
      odds->n_deals, margin);
}

typedef struct
{
  const MlOdds *odds;
  GArray *rows;
  GString *text;
  int title_width;
} Table;

static int
measure_text (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static void
start_row (Table *table, const char *title)
{
  g_string_append_printf (table->text, "\n%s%*s", title,
                          MAX (0, table->title_width - measure_text (title)), "");
}

/* Takes @text. */
static void
add_cell (Table *table, char *text)
{
  g_string_append_printf (table->text, "%*s%s", MAX (1, COLUMN_WIDTH - measure_text (text)), "",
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

static void
add_chances (Table *table, MlWho who)
{
  add_heading (table, get_chances_title (who));
  ML_FOR_EACH (const MlEvent, event, table->rows)
    {
      start_row (table, ml_event_get_title (table->odds->rules, *event));
      for (guint n = table->odds->fewest_players; n <= table->odds->most_players; n++)
        add_cell (table, ml_chance_format_cell (ml_odds_get (table->odds, n, *event, who)));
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

static GString *
write_tables (const MlOdds *odds)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  Table table = { odds, rows, g_string_new (NULL), measure_text (_ ("Players")) };

  ML_FOR_EACH (const MlEvent, event, rows)
    table.title_width =
        MAX (table.title_width, measure_text (ml_event_get_title (odds->rules, *event)));
  for (MlMeasure measure = 0; measure < ML_N_MEASURES; measure++)
    table.title_width = MAX (table.title_width, measure_text (ml_measure_get_title (measure)));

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
ml_odds_write_text (const MlOdds *odds)
{
  g_autoptr (GString) tables = write_tables (odds);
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
ml_odds_write_bbcode (const MlOdds *odds, const char *map_title)
{
  g_autoptr (GString) tables = write_tables (odds);
  g_autofree char *title = g_strdup_printf (_ ("Drop odds for %s"), map_title);
  g_autofree char *footnote = write_footnote (odds);

  return g_strdup_printf ("[b]%s[/b]\n[code]%s[/code]\n[i]%s[/i]\n", replace_brackets (title),
                          replace_brackets (tables->str), footnote);
}

static void
add_csv_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  /* A spreadsheet would run these as a formula. */
  if (text[0] != '\0' && strchr ("=+-@\t\r", text[0]) != NULL)
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", field->str);
}

static void
add_csv_record (GString *csv, const MlOdds *odds, MlEvent event, guint n_players)
{
  add_csv_text (csv, ml_event_get_title (odds->rules, event));
  g_string_append_printf (csv, ",%s,%u", event >= ML_EVENT_ZONE ? "continent" : "summary",
                          n_players);
  for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
    {
      MlChance chance = ml_odds_get (odds, n_players, event, who);
      g_autofree char *value = format_number ("%.10g", chance.value);
      g_autofree char *margin = format_number ("%.3g", chance.margin);

      g_string_append_printf (csv, ",%s,%s", value, margin);
    }
}

char *
ml_odds_write_csv (const MlOdds *odds)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (odds);
  gboolean has_transforms = ml_conquer_find_transforms (odds->rules->map) != NULL;
  GString *csv = g_string_new ("name,kind,players,given_player,given_margin,any_player,any_margin");

  g_string_append (csv, has_transforms ? ",left_out\r\n" : "\r\n");
  ML_FOR_EACH (const MlEvent, event, rows)
    for (guint n = odds->fewest_players; n <= odds->most_players; n++)
      {
        add_csv_record (csv, odds, *event, n);
        g_string_append (csv, has_transforms ? ",transforms\r\n" : "\r\n");
      }
  return g_string_free (csv, FALSE);
}
