#include "config.h"

#include "games/conquer/balance/ml-balance-findings.h"

#include "games/conquer/balance/ml-finders.h"

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(MlBalanceFinding *const *) a)->kind
         - (int) (*(MlBalanceFinding *const *) b)->kind;
}

GPtrArray *
ml_balance_list_findings (const MlBalance *balance)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_balance_finding_free);

  ml_find_unfair_starts (balance, findings);
  ml_find_spoilt_games (balance, findings);
  ml_find_unused_parts (balance, findings);
  g_ptr_array_sort (findings, compare_kinds);
  return findings;
}
