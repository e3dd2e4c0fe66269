#include "config.h"

#include <math.h>

#include "base/ml-table.h"
#include "games/conquer/balance/ml-balance-report.h"
#include "games/conquer/balance/ml-balance-topics.h"

#define HEADER "name,kind,players,figure,value,margin,before,before_margin,text\r\n"

typedef struct
{
  const char *name, *kind, *figure, *text;
  const MlChance *value, *before;
} Record;

static void
append_number (GString *csv, const char *format, double number)
{
  g_autofree char *text = !isnan (number) ? ml_format_decimal (format, number) : NULL;

  g_string_append_printf (csv, ",%s", text != NULL ? text : "");
}

static void
append_chance (GString *csv, const MlChance *chance)
{
  append_number (csv, "%.10g", chance != NULL ? chance->value : NAN);
  append_number (csv, "%.3g", chance != NULL && chance->margin > 0 ? chance->margin : NAN);
}

/* @balance is NULL for what holds for any number of players. */
static void
append_record (GString *csv, const MlBalance *balance, Record record)
{
  if (record.name != NULL)
    ml_csv_append_text (csv, record.name);
  g_string_append_printf (csv, ",%s", record.kind);
  append_number (csv, "%.0f", balance != NULL ? (double) balance->lineup.settings.n_players : NAN);
  g_string_append_printf (csv, ",%s", record.figure != NULL ? record.figure : "");
  append_chance (csv, record.value);
  append_chance (csv, record.before);
  g_string_append_c (csv, ',');
  if (record.text != NULL)
    ml_csv_append_text (csv, record.text);
  g_string_append (csv, "\r\n");
}

static void
append_topic (GString *csv, const MlBalance *balance, const MlTopic *topic)
{
  for (guint row = 0; row < topic->count_rows (balance); row++)
    {
      g_autofree char *name = topic->dup_name (balance, row);

      for (const MlTopicColumn *column = topic->columns; column->code != NULL; column++)
        {
          MlChance value = column->get (balance, row);

          append_record (csv, balance, (Record){ name, topic->code, column->code, NULL, &value });
        }
    }
}

static void
append_summary (GString *csv, const MlBalance *balance, const char *figure, double value)
{
  append_record (csv, balance, (Record){ NULL, "summary", figure, NULL, &(MlChance){ value } });
}

static void
append_result (GString *csv, const MlBalanceResult *result)
{
  const MlBalance *balance = result->balance;

  append_summary (csv, balance, "games", balance->n_games);
  append_summary (csv, balance, "finished", balance->n_finished);
  append_summary (csv, balance, "fair_share", ml_balance_get_fair_share (balance));
  for (const MlTopic *topic = ml_balance_topics; topic->code != NULL; topic++)
    append_topic (csv, balance, topic);

  for (guint i = 0; result->shifts != NULL && i < result->shifts->len; i++)
    {
      const MlBalanceShift *shift = result->shifts->pdata[i];

      append_record (csv, balance,
                     (Record){ shift->title, "change", ml_shift_kind_get_code (shift->kind),
                               shift->message, &shift->after, &shift->before });
    }
  for (guint i = 0; i < result->findings->len; i++)
    {
      const MlBalanceFinding *finding = result->findings->pdata[i];

      append_record (csv, balance,
                     (Record){ finding->subject, "finding",
                               ml_balance_finding_kind_get_code (finding->kind),
                               finding->message });
    }
  if (result->fix != NULL)
    append_record (csv, balance,
                   (Record){ result->fix->change, "advice", .text = result->fix->outcome });
}

char *
ml_balance_report_write_csv (const MlBalanceReport *report)
{
  g_autofree char *options = ml_balance_report_describe_options (report);
  g_auto (GStrv) caveats = ml_balance_report_list_caveats (report);
  GString *csv = g_string_new (HEADER);

  ML_FOR_EACH (const MlBalanceResult, result, report->results)
    append_result (csv, result);
  append_record (csv, NULL, (Record){ .kind = "note", .text = options });
  for (char **caveat = caveats; *caveat != NULL; caveat++)
    append_record (csv, NULL, (Record){ .kind = "note", .text = *caveat });
  return g_string_free (csv, FALSE);
}
