#include "config.h"

#include "games/conquer/balance/ml-balance-finding.h"

const char *
ml_balance_finding_kind_get_code (MlBalanceFindingKind kind)
{
  static const char *const codes[ML_N_BALANCE_FINDING_KINDS] = {
    [ML_BALANCE_EMPTY_START] = "empty-start",
    [ML_BALANCE_CUT_OFF] = "cut-off",
    [ML_BALANCE_STALEMATE] = "stalemate",
    [ML_BALANCE_NO_SURVIVOR] = "no-survivor",
    [ML_BALANCE_TRAPPED] = "trapped",
    [ML_BALANCE_STRONG_POSITION] = "strong-position",
    [ML_BALANCE_WEAK_POSITION] = "weak-position",
    [ML_BALANCE_EARLY_OUT] = "early-elimination",
    [ML_BALANCE_QUICK_WIN] = "quick-win",
    [ML_BALANCE_DEALT_BONUS] = "dealt-bonus",
    [ML_BALANCE_STRONG_SEAT] = "strong-seat",
    [ML_BALANCE_WEAK_SEAT] = "weak-seat",
    [ML_BALANCE_UNUSED_OBJECTIVE] = "unused-objective",
    [ML_BALANCE_UNUSED_BONUS] = "unused-bonus",
    [ML_BALANCE_UNTOUCHED_NEUTRAL] = "untouched-neutral",
    [ML_BALANCE_UNUSED_TERRITORY] = "unused-territory",
    [ML_BALANCE_UNUSED_LINK] = "unused-link",
  };

  return codes[kind];
}

MlBalanceFinding *
ml_balance_findings_add (GPtrArray *findings,
                         MlBalanceFindingKind kind,
                         char *subject,
                         char *message,
                         MlSighting example)
{
  MlBalanceFinding *finding = g_new0 (MlBalanceFinding, 1);

  finding->kind = kind;
  finding->subject = subject != NULL ? subject : g_strdup ("");
  finding->message = message;
  finding->territories = ml_array_new (MlId);
  finding->links = ml_array_new (MlBalanceLink);
  finding->position = ML_NO_SLOT;
  finding->example = example;
  g_ptr_array_add (findings, finding);
  return finding;
}

void
ml_balance_finding_free (MlBalanceFinding *finding)
{
  g_free (finding->subject);
  g_free (finding->message);
  g_array_unref (finding->territories);
  g_array_unref (finding->links);
  g_free (finding);
}

static void
mark_components (const MlZone *zone, guint8 *is_marked)
{
  if (is_marked[zone->slot])
    ML_FOR_EACH (const guint, slot, zone->counting)
      is_marked[*slot] = TRUE;
}

void
ml_balance_finding_place (MlBalanceFinding *finding, const MlRulebook *rules, guint8 *is_marked)
{
  for (guint i = 0; i < rules->n_derived; i++)
    mark_components (&rules->zones[rules->n_zones + i], is_marked);
  for (guint i = rules->n_zones; i-- > 0;)
    mark_components (rules->zones_in_order[i], is_marked);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (is_marked[slot])
      g_array_append_val (finding->territories, ml_rulebook_get_item (rules, slot)->id);
}
