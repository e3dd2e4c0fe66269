/* Plain text and BBCode, which differ only in their markup. A table for one number of players has a
 * column for each figure. One for several has a column for each number, with the chief figure. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-bbcode.h"
#include "base/ml-table.h"
#include "games/conquer/balance/ml-balance-report.h"
#include "games/conquer/balance/ml-balance-topics.h"
#include "games/conquer/play/ml-odds-table.h"

typedef struct
{
  const char *before, *after;
} Tags;

typedef struct
{
  gboolean is_bbcode;
  Tags heading, table, list, item, caveat;
} Markup;

static const Markup plain_markup = {
  .heading = { "\n", "\n" },
  .table = { "\n", "" },
  .list = { "", "" },
  .item = { "- ", "\n" },
  .caveat = { "", "\n" },
};

/* Not every forum has table tags, but all keep the spacing inside [code]. */
static const Markup bbcode_markup = {
  .is_bbcode = TRUE,
  .heading = { "\n[b]", "[/b]\n" },
  .table = { "[code]", "[/code]\n" },
  .list = { "[list]\n", "[/list]\n" },
  .item = { "[*]", "\n" },
  .caveat = { "[i]", "[/i]\n" },
};

typedef struct
{
  const Markup *markup;
  GArray *results;
  GString *text;
} Writer;

static void
put (Writer *writer, Tags tags, const char *text)
{
  if (writer->markup->is_bbcode)
    ml_bbcode_append (writer->text, tags.before, text, tags.after);
  else
    g_string_append_printf (writer->text, "%s%s%s", tags.before, text, tags.after);
}

static void
put_line (Writer *writer, const char *text)
{
  put (writer, (Tags){ "", "\n" }, text);
}

/* @otherwise stands in for an empty list. */
static void
put_list (Writer *writer, const char *heading, GPtrArray *items, const char *otherwise)
{
  put (writer, writer->markup->heading, heading);
  if (items->len == 0)
    {
      put_line (writer, otherwise);
      return;
    }

  g_string_append (writer->text, writer->markup->list.before);
  for (guint i = 0; i < items->len; i++)
    put (writer, writer->markup->item, items->pdata[i]);
  g_string_append (writer->text, writer->markup->list.after);
}

static void
put_table (Writer *writer, const MlTable *table)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  ml_table_write (table, rows);
  put (writer, writer->markup->table, rows->str);
}

static gboolean
has_several (const Writer *writer)
{
  return writer->results->len > 1;
}

static char *
format_figure (const Writer *writer, MlChance figure, MlFigureUnit unit)
{
  const char *format = has_several (writer) ? "%.0f" : "%.1f";
  g_autofree char *value = NULL, *margin = NULL;

  if (isnan (figure.value))
    return g_strdup ("–");
  if (unit != ML_FIGURE_SHARE)
    return ml_format_decimal (unit == ML_FIGURE_MEAN ? "%.1f" : "%.0f", figure.value);

  value = has_several (writer) ? ml_chance_format_short (figure.value)
                               : ml_format_decimal (format, 100 * figure.value);
  margin = ml_format_decimal (figure.margin < 0.0095 ? "%.1f" : format, 100 * figure.margin);
  if (figure.margin == 0)
    return g_strdup_printf (_ ("%s%%"), value);
  return g_strdup_printf (_ ("%s%% ± %s"), value, margin);
}

static void
add_headings (const Writer *writer, MlTable *table, const MlTopic *topic)
{
  /* Translators: a table and the figure in it, as in “Bonuses: Ever held”. */
  g_autofree char *title =
      g_strdup_printf (C_ ("table", "%s: %s"), _ (topic->title), _ (topic->columns[0].title));

  ml_table_add_row (table, has_several (writer) ? title : _ (topic->title));
  if (has_several (writer))
    {
      ml_table_add_row (table, _ ("Players"));
      ML_FOR_EACH (const MlBalanceResult, result, writer->results)
        ml_table_take_cell (table,
                            g_strdup_printf ("%u", result->balance->lineup.settings.n_players));
      return;
    }
  for (const MlTopicColumn *column = topic->columns; column->code != NULL; column++)
    ml_table_take_cell (table, g_strdup (_ (column->title)));
}

static gboolean
is_shown (const Writer *writer, const MlTopic *topic, guint row)
{
  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    if (row < topic->count_rows (result->balance))
      {
        double value = topic->columns[0].get (result->balance, row).value;

        if (topic->flags & ML_TOPIC_HIDES_ZEROS ? value > 0 : !isnan (value))
          return TRUE;
      }
  return FALSE;
}

static void
add_cells (const Writer *writer, MlTable *table, const MlTopic *topic, guint row)
{
  guint n_columns = has_several (writer) ? 1 : ML_MAX_TOPIC_COLUMNS;

  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    for (guint i = 0; i < n_columns && topic->columns[i].code != NULL; i++)
      ml_table_take_cell (
          table, row < topic->count_rows (result->balance) ? format_figure (
                     writer, topic->columns[i].get (result->balance, row), topic->columns[i].unit)
                                                           : g_strdup (""));
}

static void
add_fair_shares (const Writer *writer, MlTable *table)
{
  ml_table_add_row (table, _ ("Fair share"));
  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    ml_table_take_cell (
        table, format_figure (writer, (MlChance){ ml_balance_get_fair_share (result->balance) },
                              ML_FIGURE_SHARE));
}

static void
put_topic (Writer *writer, const MlTopic *topic)
{
  /* The most players have the most rows. */
  const MlBalance *last =
      g_array_index (writer->results, MlBalanceResult, writer->results->len - 1).balance;
  g_autoptr (MlTable) table = ml_table_new ();
  gboolean is_empty = TRUE;

  add_headings (writer, table, topic);
  for (guint row = 0; row < topic->count_rows (last); row++)
    if (is_shown (writer, topic, row))
      {
        g_autofree char *name = topic->dup_name (last, row);

        ml_table_add_row (table, name);
        add_cells (writer, table, topic, row);
        is_empty = FALSE;
      }
  if (topic->flags & ML_TOPIC_HAS_FAIR_SHARE)
    add_fair_shares (writer, table);
  if (!is_empty)
    put_table (writer, table);
}

static void
put_method (Writer *writer, const MlBalanceReport *report)
{
  g_autofree char *options = ml_balance_report_describe_options (report);

  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    {
      const MlBalance *balance = result->balance;
      g_autofree char *games = ml_format_count (balance->n_games);
      g_autofree char *finished = ml_format_count (balance->n_finished);
      g_autofree char *line = g_strdup_printf (
          ngettext ("%u players: %s game between bots, %s finished.",
                    "%u players: %s games between bots, %s finished.", balance->n_games),
          balance->lineup.settings.n_players, games, finished);

      put_line (writer, line);
    }
  put_line (writer, options);
  put_line (
      writer,
      _ ("Wins are shares of the finished games. Margins hold 19 times in 20. Seat 1 moves first."));
}

static void
put_findings (Writer *writer)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    for (guint i = 0; i < result->findings->len; i++)
      g_ptr_array_add (items, ((MlBalanceFinding *) result->findings->pdata[i])->message);
  put_list (writer, _ ("Findings"), items, _ ("Nothing stands out from luck in these games."));

  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    if (result->fix != NULL)
      {
        put (writer, writer->markup->heading, _ ("Advice"));
        if (result->fix->change != NULL)
          put_line (writer, result->fix->change);
        put_line (writer, result->fix->outcome);
      }
}

static void
put_shift_table (Writer *writer, GPtrArray *shifts)
{
  g_autoptr (MlTable) table = ml_table_new ();

  ml_table_add_row (table, "");
  ml_table_take_cell (table, g_strdup (_ ("Before")));
  ml_table_take_cell (table, g_strdup (_ ("After")));
  for (guint i = 0; i < shifts->len; i++)
    {
      const MlBalanceShift *shift = shifts->pdata[i];
      MlFigureUnit unit = shift->kind == ML_SHIFT_ROUNDS ? ML_FIGURE_MEAN : ML_FIGURE_SHARE;

      /* The sentences tell of those that moved. */
      if (shift->kind > ML_SHIFT_ROUNDS || (shift->before.value == 0 && shift->after.value == 0))
        continue;
      ml_table_add_row (table, shift->title);
      ml_table_take_cell (table, format_figure (writer, shift->before, unit));
      ml_table_take_cell (table, format_figure (writer, shift->after, unit));
    }
  put_table (writer, table);
}

static void
put_shifts (Writer *writer)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  GPtrArray *shifts = NULL;

  ML_FOR_EACH (const MlBalanceResult, result, writer->results)
    for (guint i = 0; result->shifts != NULL && i < result->shifts->len; i++)
      {
        const MlBalanceShift *shift = result->shifts->pdata[i];

        shifts = result->shifts;
        if (shift->is_clear)
          g_ptr_array_add (items, shift->message);
      }
  if (shifts == NULL)
    return;

  put_list (writer, _ ("Before and After"), items,
            _ ("No figure moved by more than luck would explain."));
  if (!has_several (writer))
    put_shift_table (writer, shifts);
}

static char *
write_report (const MlBalanceReport *report, const Markup *markup, GString *text)
{
  g_auto (GStrv) caveats = ml_balance_report_list_caveats (report);
  Writer writer = { markup, report->results, text };

  put_method (&writer, report);
  put_findings (&writer);
  put_shifts (&writer);
  for (const MlTopic *topic = ml_balance_topics; topic->code != NULL; topic++)
    if (!(topic->flags & ML_TOPIC_IS_LONG))
      put_topic (&writer, topic);

  g_string_append_c (text, '\n');
  for (char **caveat = caveats; *caveat != NULL; caveat++)
    put (&writer, markup->caveat, *caveat);
  return g_string_free (text, FALSE);
}

char *
ml_balance_report_write_text (const MlBalanceReport *report)
{
  return write_report (report, &plain_markup, g_string_new (NULL));
}

char *
ml_balance_report_write_bbcode (const MlBalanceReport *report, const char *map_title)
{
  g_autofree char *title = g_strdup_printf (_ ("Playtest of %s"), map_title);
  GString *text = g_string_new (NULL);

  ml_bbcode_append (text, "[b]", title, "[/b]\n");
  return write_report (report, &bbcode_markup, text);
}
