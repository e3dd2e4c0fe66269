#include "config.h"

#include "games/conquer/balance/ml-balance-report.h"

#include <glib/gi18n.h>

#include "games/conquer/balance/ml-balance-words.h"

#define MAX_NOTICES 10

static void
clear_result (gpointer data)
{
  MlBalanceResult *result = data;

  g_clear_pointer (&result->balance, ml_balance_unref);
  g_clear_pointer (&result->findings, g_ptr_array_unref);
  g_clear_pointer (&result->before, ml_balance_unref);
  g_clear_pointer (&result->shifts, g_ptr_array_unref);
  g_clear_pointer (&result->fix, ml_balance_fix_free);
}

MlBalanceReport *
ml_balance_report_new (void)
{
  MlBalanceReport *report = g_new0 (MlBalanceReport, 1);

  report->results = ml_array_new (MlBalanceResult);
  g_array_set_clear_func (report->results, clear_result);
  return report;
}

void
ml_balance_report_free (MlBalanceReport *report)
{
  g_array_unref (report->results);
  g_free (report);
}

MlBalanceResult *
ml_balance_report_add (MlBalanceReport *report, const MlBalance *balance, const MlBalance *before)
{
  GArray *results = report->results;
  MlBalanceResult result = { 0 };

  g_return_val_if_fail (
      results->len == 0 || g_array_index (results, MlBalanceResult, 0).balance->map == balance->map,
      NULL);

  result.balance = ml_balance_ref (balance);
  result.findings = ml_balance_list_findings (balance);
  result.shifts = before != NULL ? ml_balance_list_shifts (before, balance, NULL) : NULL;
  result.before = result.shifts != NULL ? ml_balance_ref (before) : NULL;
  g_array_append_val (results, result);
  return &g_array_index (results, MlBalanceResult, results->len - 1);
}

char *
ml_balance_report_describe_options (const MlBalanceReport *report)
{
  const MlLineup *lineup = &g_array_index (report->results, MlBalanceResult, 0).balance->lineup;
  const MlMatchSettings *settings = &lineup->settings;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, lineup->seed);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Spoils: %s. Reinforcement: %s."),
                   ml_spoils_get_title (settings->spoils),
                   ml_reinforce_rule_get_title (settings->reinforce));
  if (settings->is_trench)
    g_string_append_printf (text, " %s", _ ("Trench warfare."));
  if (settings->team_size > 1)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Teams of %u."), settings->team_size);
  if (settings->round_limit > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Round limit: %u."),
                            settings->round_limit);
  g_string_append_printf (g_string_append_c (text, ' '), _ ("Seed: %s."), seed);
  return g_string_free (text, FALSE);
}

/* Each number of players has the map's notices, and may have one of the dealer's. */
static void
add_notices (GStrvBuilder *caveats, const MlBalanceReport *report, const char *told_already)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *rest = NULL;
  guint count;

  ML_FOR_EACH (const MlBalanceResult, result, report->results)
    for (guint i = 0; i < result->balance->notices->len; i++)
      {
        const MlNotice *notice = result->balance->notices->pdata[i];

        if (g_strcmp0 (notice->message, told_already) != 0
            && g_hash_table_add (seen, (gpointer) notice->message)
            && g_hash_table_size (seen) <= MAX_NOTICES)
          g_strv_builder_add (caveats, notice->message);
      }

  if (g_hash_table_size (seen) <= MAX_NOTICES)
    return;
  count = g_hash_table_size (seen) - MAX_NOTICES;
  rest = g_strdup_printf (
      ngettext ("%u more faulty rule is left out.", "%u more faulty rules are left out.", count),
      count);
  g_strv_builder_add (caveats, rest);
}

GStrv
ml_balance_report_list_caveats (const MlBalanceReport *report)
{
  const MlBalance *first = g_array_index (report->results, MlBalanceResult, 0).balance;
  const char *transforms = ml_describe_transforms_left_out (first->map->rules->map);
  g_autoptr (GStrvBuilder) caveats = g_strv_builder_new ();

  if (report->is_outdated)
    g_strv_builder_add (caveats, _ ("These games were played before the latest edits to the map."));
  if (transforms != NULL)
    g_strv_builder_add (caveats, transforms);
  add_notices (caveats, report, transforms);
  g_strv_builder_add (caveats, ml_balance_describe_limits ());
  return g_strv_builder_end (caveats);
}
