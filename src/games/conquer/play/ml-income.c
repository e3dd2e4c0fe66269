/* Explains one player's income. MlScore gives the totals; this walks the zones, inner ones
 * first, to say why each is held, blocked, overridden or one territory short. */

#include "config.h"

#include "games/conquer/play/ml-income.h"

#include "games/conquer/play/ml-reinforcements.h"

typedef struct
{
  MlIncome *income;
  const MlScore *score;
  guint player;
} Context;

static gboolean
holds (const Context *context, guint slot)
{
  return (context->score->owners[slot] & ML_PLAYER_BIT (context->player)) != 0;
}

/* NULL for a territory. */
static MlStanding *
get_standing (const Context *context, guint slot)
{
  guint n_territories = context->income->rules->n_territories;

  return slot >= n_territories ? &context->income->standings[slot - n_territories] : NULL;
}

static guint
find_blocker (const Context *context, const MlZone *zone)
{
  ML_FOR_EACH (const guint, slot, zone->blockers)
    if (holds (context, *slot))
      return *slot;
  return ML_NO_SLOT;
}

static gboolean
has_begun (const Context *context, const MlZone *zone)
{
  ML_FOR_EACH (const guint, slot, zone->counting)
    {
      const MlStanding *inner = get_standing (context, *slot);

      if (inner != NULL ? inner->state != ML_ZONE_UNTOUCHED : holds (context, *slot))
        return TRUE;
    }
  return FALSE;
}

/* Marks the zone as one short if a single territory gains any of @slots. */
static void
find_last_territory (const Context *context, MlStanding *standing, GArray *slots)
{
  ML_FOR_EACH (const guint, slot, slots)
    {
      const MlStanding *inner = get_standing (context, *slot);

      if (inner != NULL
              ? inner->state != ML_ZONE_ONE_SHORT
              : holds (context, *slot) || context->income->rules->territories[*slot].item->killer)
        continue;

      if (standing->state == ML_ZONE_ONE_SHORT)
        standing->cause = ML_NO_SLOT;
      else
        standing->cause = inner != NULL ? inner->cause : *slot;
      standing->state = ML_ZONE_ONE_SHORT;
    }
}

static void
explain_unheld (const Context *context, MlStanding *standing)
{
  const MlZone *zone = standing->zone;
  guint blocker = find_blocker (context, zone);
  guint mandatory_missing = 0, missing;

  ML_FOR_EACH (const guint, slot, zone->mandatory)
    mandatory_missing += !holds (context, *slot);
  missing = MAX (mandatory_missing, zone->required - MIN (zone->required, standing->count));

  if (missing == 0)
    {
      standing->state = ML_ZONE_BLOCKED;
      standing->cause = blocker;
    }
  else if (has_begun (context, zone))
    {
      standing->state = ML_ZONE_BEGUN;
      if (missing == 1 && blocker == ML_NO_SLOT)
        find_last_territory (context, standing,
                             mandatory_missing > 0 ? zone->mandatory : zone->counting);
    }
}

static void
read_standing (const Context *context, const MlZone *zone)
{
  const MlPlayers *owners = context->score->owners;
  MlStanding *standing = get_standing (context, zone->slot);

  *standing = (MlStanding){ .zone = zone,
                            .count = ml_zone_count_held (zone, owners, context->player),
                            .factor = ml_zone_get_factor (zone, owners, context->player),
                            .cause = ML_NO_SLOT };
  if (holds (context, zone->slot))
    {
      standing->state = ML_ZONE_HELD;
      standing->pay = ml_zone_get_pay (zone, owners, context->player);
    }
  else
    explain_unheld (context, standing);
}

static void
explain_overrides (const Context *context, const MlZone *zone)
{
  ML_FOR_EACH (const guint, index, zone->overrides)
    {
      MlStanding *other = &context->income->standings[*index];

      if (other->state == ML_ZONE_HELD && holds (context, zone->slot))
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
  const MlTerritoryRules *territory = &income->rules->territories[slot];
  int bonus = ml_number_to_int (&territory->item->bonus, 0);
  MlTroopChange change = { slot, ml_drop_get_troops (drop, slot),
                           .reverts = territory->item->killer };

  change.after = change.reverts ? territory->troops : MAX (1, change.before + bonus);
  if (change.reverts || bonus != 0)
    g_array_append_val (income->troop_changes, change);
}

/* Several conditions on one target must all be met, so they make one entry. */
static void
add_borders (const Context *context, guint from)
{
  const MlRulebook *rules = context->income->rules;
  GArray *borders = context->income->borders;
  guint first = borders->len;

  ML_FOR_EACH (const MlLink, link, rules->territories[from].item->place.links)
    {
      MlConditionalBorder border = { from, ml_rulebook_find_slot (rules, link->target.id),
                                     ml_rulebook_find_slot (rules, link->condition.id) };
      guint i = first;

      if (link->type != ML_LINK_BORDER || border.to == ML_NO_SLOT || border.condition == ML_NO_SLOT)
        continue;

      border.is_open = holds (context, border.condition);
      while (i < borders->len && g_array_index (borders, MlConditionalBorder, i).to != border.to)
        i++;
      if (i == borders->len)
        g_array_append_val (borders, border);
      else if (g_array_index (borders, MlConditionalBorder, i).is_open && !border.is_open)
        g_array_index (borders, MlConditionalBorder, i) = border;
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
  Context context = { income, score, player };

  income->rules = ml_rulebook_ref (rules);
  income->standings = g_new0 (MlStanding, rules->n_zones);
  income->troop_changes = ml_array_new (MlTroopChange);
  income->borders = ml_array_new (MlConditionalBorder);

  ml_score_update (score, drop);
  read_totals (income, score, player);
  for (guint i = 0; i < rules->n_zones; i++)
    read_standing (&context, rules->zones_in_order[i]);
  for (guint i = 0; i < rules->n_continents; i++)
    explain_overrides (&context, &rules->zones[i]);

  /* A border is tried during the turn, when a killer neutral can be in hand. */
  ml_score_update_mid_turn (score, drop);
  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (holds (&context, slot))
      {
        add_troop_change (income, drop, slot);
        add_borders (&context, slot);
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
  g_array_unref (income->borders);
  g_free (income);
}
