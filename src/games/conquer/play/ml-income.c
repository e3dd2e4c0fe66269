#include "config.h"

#include "games/conquer/play/ml-income.h"

#include "games/conquer/play/ml-reinforcements.h"

typedef struct
{
  MlIncome *income;
  const MlScore *score;
  guint player;
} Account;

static gboolean
holds (const Account *account, guint slot)
{
  return (account->score->holders[slot] & ML_PLAYER_BIT (account->player)) != 0;
}

/* NULL for a territory. */
static MlStanding *
get_standing (const Account *account, guint slot)
{
  guint n_lands = account->income->rules->n_lands;

  return slot >= n_lands ? &account->income->standings[slot - n_lands] : NULL;
}

static guint
find_blocker (const Account *account, const MlZone *zone)
{
  ML_FOR_EACH (const guint, slot, zone->blockers)
    if (holds (account, *slot))
      return *slot;
  return ML_NO_SLOT;
}

static gboolean
has_begun (const Account *account, const MlZone *zone)
{
  ML_FOR_EACH (const guint, slot, zone->counting)
    {
      const MlStanding *inner = get_standing (account, *slot);

      if (inner != NULL ? inner->state != ML_ZONE_UNTOUCHED : holds (account, *slot))
        return TRUE;
    }
  return FALSE;
}

/* Marks the zone as one short if a single territory gains any of @slots. */
static void
find_last_piece (const Account *account, MlStanding *standing, GArray *slots)
{
  ML_FOR_EACH (const guint, slot, slots)
    {
      const MlStanding *inner = get_standing (account, *slot);

      if (inner != NULL
              ? inner->state != ML_ZONE_ONE_SHORT
              : holds (account, *slot) || account->income->rules->lands[*slot].item->killer)
        continue;

      if (standing->state == ML_ZONE_ONE_SHORT)
        standing->cause = ML_NO_SLOT;
      else
        standing->cause = inner != NULL ? inner->cause : *slot;
      standing->state = ML_ZONE_ONE_SHORT;
    }
}

static void
explain_unheld (const Account *account, MlStanding *standing)
{
  const MlZone *zone = standing->zone;
  guint blocker = find_blocker (account, zone);
  guint mandatory_missing = 0, missing;

  ML_FOR_EACH (const guint, slot, zone->mandatory)
    mandatory_missing += !holds (account, *slot);
  missing = MAX (mandatory_missing, zone->required - MIN (zone->required, standing->count));

  if (missing == 0)
    {
      standing->state = ML_ZONE_BLOCKED;
      standing->cause = blocker;
    }
  else if (has_begun (account, zone))
    {
      standing->state = ML_ZONE_BEGUN;
      if (missing == 1 && blocker == ML_NO_SLOT)
        find_last_piece (account, standing,
                         mandatory_missing > 0 ? zone->mandatory : zone->counting);
    }
}

static void
read_standing (const Account *account, const MlZone *zone)
{
  const MlPlayers *holders = account->score->holders;
  MlStanding *standing = get_standing (account, zone->slot);

  *standing = (MlStanding){ .zone = zone,
                            .count = ml_zone_count_held (zone, holders, account->player),
                            .factor = ml_zone_get_factor (zone, holders, account->player),
                            .cause = ML_NO_SLOT };
  if (holds (account, zone->slot))
    {
      standing->state = ML_ZONE_HELD;
      standing->pay = ml_zone_get_pay (zone, holders, account->player);
    }
  else
    explain_unheld (account, standing);
}

static void
explain_overrides (const Account *account, const MlZone *zone)
{
  ML_FOR_EACH (const guint, index, zone->overrides)
    {
      MlStanding *other = &account->income->standings[*index];

      if (other->state == ML_ZONE_HELD && holds (account, zone->slot))
        {
          other->state = ML_ZONE_OVERRIDDEN;
          other->cause = zone->slot;
          other->pay = 0;
        }
    }
}

static void
add_troop_change (MlIncome *income, const MlDrop *drop, guint slot)
{
  const MlLand *land = &income->rules->lands[slot];
  int bonus = ml_number_to_int (&land->item->bonus, 0);
  MlTroopChange change = { slot, ml_drop_get_troops (drop, slot), .reverts = land->item->killer };

  change.after = change.reverts ? land->troops : MAX (1, change.before + bonus);
  if (change.reverts || bonus != 0)
    g_array_append_val (income->troop_changes, change);
}

/* Several conditions on one target must all be met, so they share a gate. */
static void
add_gates (const Account *account, guint from)
{
  const MlRulebook *rules = account->income->rules;
  GArray *gates = account->income->gates;
  guint first = gates->len;

  ML_FOR_EACH (const MlLink, link, rules->lands[from].item->place.links)
    {
      MlGate gate = { from, ml_rulebook_find_slot (rules, link->target.id),
                      ml_rulebook_find_slot (rules, link->condition.id) };
      guint i = first;

      if (link->type != ML_LINK_BORDER || gate.to == ML_NO_SLOT || gate.condition == ML_NO_SLOT)
        continue;

      gate.is_open = holds (account, gate.condition);
      while (i < gates->len && g_array_index (gates, MlGate, i).to != gate.to)
        i++;
      if (i == gates->len)
        g_array_append_val (gates, gate);
      else if (g_array_index (gates, MlGate, i).is_open && !gate.is_open)
        g_array_index (gates, MlGate, i) = gate;
    }
}

static void
read_totals (MlIncome *income, const MlScore *score, guint player)
{
  income->n_territories = score->counts[player];
  income->from_territories =
      ml_reinforcements_from_territories (income->rules->map, income->n_territories);
  income->base = ml_score_get_base (score, player);
  income->bonus = score->bonus[player];
  income->total = ml_score_get_total (score, player);
}

MlIncome *
ml_income_new (const MlDrop *drop, guint player)
{
  const MlRulebook *rules = drop->rules;
  g_autoptr (MlScore) score = ml_score_new (rules);
  MlIncome *income = g_new0 (MlIncome, 1);
  Account account = { income, score, player };

  income->rules = ml_rulebook_ref (rules);
  income->standings = g_new0 (MlStanding, rules->n_zones);
  income->troop_changes = ml_array_new (MlTroopChange);
  income->gates = ml_array_new (MlGate);

  ml_score_update (score, drop);
  read_totals (income, score, player);
  for (guint i = 0; i < rules->n_zones; i++)
    read_standing (&account, rules->zones_in_order[i]);
  for (guint i = 0; i < rules->n_continents; i++)
    explain_overrides (&account, &rules->zones[i]);

  /* A border is tried during the turn, when a killer neutral can be in hand. */
  ml_score_update_mid_turn (score, drop);
  for (guint slot = 0; slot < rules->n_lands; slot++)
    if (holds (&account, slot))
      {
        add_troop_change (income, drop, slot);
        add_gates (&account, slot);
      }
  return income;
}

MlIncome *
ml_income_new_for_holding (MlMap *map, const MlId *territories, guint n_territories)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, 1);

  for (guint i = 0; i < n_territories; i++)
    if (ml_map_get_territory (map, territories[i]) != NULL)
      ml_drop_give (drop, ml_rulebook_find_slot (rules, territories[i]), 1);
  return ml_income_new (drop, 1);
}

void
ml_income_free (MlIncome *income)
{
  ml_rulebook_unref (income->rules);
  g_free (income->standings);
  g_array_unref (income->troop_changes);
  g_array_unref (income->gates);
  g_free (income);
}
