#pragma once

#include "games/conquer/balance/ml-balance-findings.h"
#include "games/conquer/balance/ml-balance-fix.h"
#include "games/conquer/balance/ml-balance-shifts.h"

G_BEGIN_DECLS

/* A playtest in writing, for one or several numbers of players. Any thread may write one. */

typedef struct
{
  const MlBalance *balance;
  GPtrArray *findings;     /* MlBalanceFinding */
  const MlBalance *before; /* or NULL, as are the next two */
  GPtrArray *shifts;       /* MlBalanceShift */
  MlBalanceFix *fix;       /* which the report frees */
} MlBalanceResult;

typedef struct
{
  GArray *results;      /* MlBalanceResult */
  gboolean is_outdated; /* the map was edited after its games, which the report then says */
} MlBalanceReport;

MlBalanceReport *ml_balance_report_new (void);
void ml_balance_report_free (MlBalanceReport *report);

/* Add the fewest players first. Each @balance has the same MlPlayMap and the same options.
 * @before is of an older version of the map, or NULL; it is left out if the two are unrelated. */
MlBalanceResult *
ml_balance_report_add (MlBalanceReport *report, const MlBalance *balance, const MlBalance *before);

/* These need at least one result. Each tells what the games leave out and what bots cannot show. */

char *ml_balance_report_write_text (const MlBalanceReport *report);
char *ml_balance_report_write_bbcode (const MlBalanceReport *report, const char *map_title);
/* One record for each figure, finding and note, with shares from 0 to 1. */
char *ml_balance_report_write_csv (const MlBalanceReport *report);

/* For the writers: how the games were played, and the sentences that must go with the figures. */
char *ml_balance_report_describe_options (const MlBalanceReport *report);
GStrv ml_balance_report_list_caveats (const MlBalanceReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlBalanceReport, ml_balance_report_free)

G_END_DECLS
