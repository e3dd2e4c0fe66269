#include "config.h"

#include "games/conquer/play/ml-odds-rows.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-rule.h"
#include "model/ml-describe.h"

static gboolean
is_ever_seen (const MlOdds *odds, MlEvent event)
{
  guint worst = ml_odds_find_worst (odds, event, ml_odds_get_players (odds));

  return ml_odds_get (odds, worst, event, ML_ANY_PLAYER).value > 0;
}

static void
add_row (GArray *rows, MlOddsRow row)
{
  g_array_append_val (rows, row);
}

static void
add_summaries (GArray *rows, const MlOdds *odds)
{
  add_row (rows, (MlOddsRow){ ML_EVENT_BONUS });
  if (odds->rules->n_objectives > 0)
    add_row (rows, (MlOddsRow){ ML_EVENT_OBJECTIVE });
  if (odds->rules->n_requirements > 0)
    add_row (rows, (MlOddsRow){ ML_EVENT_REQUIREMENT_UNMET });
  if (is_ever_seen (odds, ML_EVENT_EMPTY_START))
    add_row (rows, (MlOddsRow){ ML_EVENT_EMPTY_START });
}

static void
add_tiers (GArray *rows, const MlRulebook *rules, const MlZone *zone, guint depth)
{
  for (guint i = 0; i < zone->n_tiers; i++)
    add_row (rows, (MlOddsRow){ ml_event_for_zone (
                                    rules, ml_rulebook_get_zone (rules, zone->first_tier + i)),
                                depth });
}

/* Chains each head to its helpers: by slot, the slot of the next in the chain, or ML_NO_SLOT. */
static guint *
chain_helpers (const MlRulebook *rules)
{
  guint *next = g_new (guint, ml_rulebook_count_slots (rules) + 1);

  for (guint slot = 0; slot < ml_rulebook_count_slots (rules); slot++)
    next[slot] = ML_NO_SLOT;
  for (guint i = rules->n_continents; i-- > 0;)
    if (rules->zones[i].head != ML_NO_SLOT)
      {
        next[rules->zones[i].slot] = next[rules->zones[i].head];
        next[rules->zones[i].head] = rules->zones[i].slot;
      }
  return next;
}

/* That @zone stands for, or whose helper or tier it is; else NULL. */
static const MlRule *
get_rule (const MlRulebook *rules, const MlZone *zone)
{
  const MlGroup *group = (const MlGroup *) zone->item;

  return ml_map_get_rule (rules->map, group->head != 0 ? group->head : group->item.id);
}

static gboolean
helps_pairs (const MlRulebook *rules, const MlZone *zone)
{
  return zone->form == ML_ZONE_WRITTEN && get_rule (rules, zone) != NULL
         && get_rule (rules, zone)->form == ML_FORM_PAIRS;
}

static void
add_bonus (GArray *rows, const MlRulebook *rules, const MlZone *bonus, const guint *next)
{
  guint own_row = rows->len;

  add_row (rows, (MlOddsRow){ ml_event_for_zone (rules, bonus) });
  add_tiers (rows, rules, bonus, 1);
  for (guint slot = next[bonus->slot]; slot != ML_NO_SLOT; slot = next[slot])
    {
      const MlZone *helper = ml_rulebook_get_zone (rules, slot);

      /* A helper that is the whole rule would only repeat its rows. */
      if (helper->counting == bonus->counting)
        continue;
      /* Those that pay for the first pair, the second and so on are its tiers. */
      if (helps_pairs (rules, helper) && ml_zone_sum_steps (helper, helper->required) == 0)
        continue;
      add_row (rows, (MlOddsRow){ ml_event_for_zone (rules, helper), 1, helper->n_tiers,
                                  !helps_pairs (rules, helper) });
      add_tiers (rows, rules, helper, 2);
    }
  g_array_index (rows, MlOddsRow, own_row).n_details = rows->len - own_row - 1;
}

GArray *
ml_odds_list_rows (const MlOdds *odds)
{
  g_autoptr (GPtrArray) bonuses = ml_rulebook_list_bonuses (odds->rules);
  g_autofree guint *next = chain_helpers (odds->rules);
  GArray *rows = ml_array_new (MlOddsRow);

  add_summaries (rows, odds);
  for (guint i = 0; i < bonuses->len; i++)
    add_bonus (rows, odds->rules, g_ptr_array_index (bonuses, i), next);
  return rows;
}

/* As the sentence of a rule counts, without the keys that are not in its set. */
static guint
count_held (const MlRulebook *rules, const MlZone *tier)
{
  const MlRule *rule = get_rule (rules, tier);
  const MlGroup *set = rule != NULL ? ml_rule_get_first_set (rules->map, rule) : NULL;
  guint count = tier->required;

  if (set != NULL)
    ML_FOR_EACH (const MlMember, member, rule->group.members)
      count -= member->role == ML_ROLE_MANDATORY && member->ref.id != 0
               && ml_members_find (set->members, member->ref.id) == NULL;
  return count;
}

static char *
describe_pairs (const MlRulebook *rules, const MlZone *helper)
{
  const MlRule *rule = get_rule (rules, helper);
  g_autoptr (GArray) sets = ml_rule_list (rule, ML_KIND_SET, ML_ROLE_PLAIN);
  g_autoptr (GArray) helpers = ml_rule_list (rule, ML_KIND_GROUP, ML_ROLE_PLAIN);
  double total = 0;
  guint count = 0;

  ML_FOR_EACH (const MlId, id, helpers)
    {
      double bonus = ml_map_get_continent (rules->map, *id)->bonus.value;

      count += bonus != 0;
      total += bonus;
      if (*id == helper->item->id)
        break;
    }
  return g_strdup_printf (sets->len > 2 ? ngettext ("%u triple: %+.0f", "%u triples: %+.0f", count)
                                        : ngettext ("%u pair: %+.0f", "%u pairs: %+.0f", count),
                          count, total);
}

char *
ml_event_dup_title (const MlRulebook *rules, MlEvent event)
{
  static const char *const titles[ML_EVENT_ZONE] = {
    [ML_EVENT_BONUS] = N_ ("Any bonus"),
    [ML_EVENT_OBJECTIVE] = N_ ("An objective"),
    [ML_EVENT_REQUIREMENT_UNMET] = N_ ("A losing start"),
    [ML_EVENT_EMPTY_START] = N_ ("No territory"),
  };
  const MlZone *zone = ml_event_get_zone (rules, event);

  if (event < ML_EVENT_ZONE)
    return g_strdup (_ (titles[event]));
  /* Translators: a continent, and how many of its components a tier needs. */
  return zone->form == ML_ZONE_TIER
             ? g_strdup_printf (_ ("%s (%u or more)"), zone->item->name, count_held (rules, zone))
             : ml_map_dup_title (rules->map, zone->item);
}

char *
ml_event_dup_label (const MlRulebook *rules, MlEvent event)
{
  const MlZone *zone = ml_event_get_zone (rules, event);

  if (zone != NULL && helps_pairs (rules, zone))
    return describe_pairs (rules, zone);
  if (zone == NULL || zone->form != ML_ZONE_TIER)
    return ml_event_dup_title (rules, event);
  /* Translators: a tier, by how many components it needs and what it pays in all. Keep it short. */
  return g_strdup_printf (_ ("%u held: %+.0f"), count_held (rules, zone),
                          (double) ml_zone_sum_steps (zone, zone->required));
}
