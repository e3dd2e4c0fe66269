/* What no style made use of in any game. There is one finding for each kind, and what follows from
 * another, such as the borders of an untouched neutral, is left out. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/balance/ml-finders.h"

static char *
describe (MlBalanceFindingKind kind, guint count, const char *players, const char *names)
{
  if (kind == ML_BALANCE_UNUSED_OBJECTIVE)
    /* Translators: in these sentences, a number such as “four” and a list of names. */
    return g_strdup_printf (ngettext ("No %s-player game was won by the objective %s.",
                                      "No %s-player game was won by the objectives %s.", count),
                            players, names);
  if (kind == ML_BALANCE_UNUSED_BONUS)
    return g_strdup_printf (ngettext ("In no %s-player game did anyone collect the bonus %s.",
                                      "In no %s-player game did anyone collect the bonuses %s.",
                                      count),
                            players, names);
  if (kind == ML_BALANCE_UNTOUCHED_NEUTRAL)
    return g_strdup_printf (_ ("In no %s-player game did anyone attack the neutrals on %s."),
                            players, names);
  if (kind == ML_BALANCE_UNUSED_TERRITORY)
    return g_strdup_printf (_ ("In no %s-player game did anyone fight over or from %s."), players,
                            names);
  return g_strdup_printf (ngettext ("In no %s-player game did anyone use the link %s.",
                                    "In no %s-player game did anyone use the links %s.", count),
                          players, names);
}

/* Any game shows it, so the example is the end of one that was finished, if any was. */
static MlBalanceFinding *
tell (const MlBalance *balance, GPtrArray *findings, MlBalanceFindingKind kind, GPtrArray *names)
{
  char *subject = ml_join_some_names (names);

  return ml_balance_findings_add (
      findings, kind, subject,
      describe (kind, names->len, ml_spell_players (balance->lineup.settings.n_players), subject),
      balance->n_finished > 0 ? balance->unfinished.miss : balance->unfinished.hit);
}

static void
tell_slots (const MlBalance *balance, GPtrArray *findings, MlBalanceFindingKind kind, GArray *slots)
{
  const MlRulebook *rules = balance->map->rules;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree guint8 *is_marked = ml_slot_marks_new (rules);
  MlBalanceFinding *finding;
  const MlZone *zone = NULL;

  if (slots->len == 0)
    return;

  ML_FOR_EACH (const guint, slot, slots)
    {
      is_marked[*slot] = TRUE;
      zone = ml_rulebook_get_zone (rules, *slot);
      g_ptr_array_add (names, zone != NULL ? ml_bonus_dup_title (rules, zone)
                                           : g_strdup (ml_play_map_get_name (balance->map, *slot)));
    }

  finding = tell (balance, findings, kind, names);
  finding->item = zone != NULL && slots->len == 1 ? zone->item->id : 0;
  ml_balance_finding_place (finding, rules, is_marked);
}

static void
find_zones (const MlBalance *balance, GPtrArray *findings)
{
  const MlRulebook *rules = balance->map->rules;
  g_autoptr (GArray) objectives = ml_array_new (guint);
  g_autoptr (GArray) bonuses = ml_array_new (guint);

  for (guint i = 0; i < rules->n_objectives; i++)
    if (balance->n_objective_wins[i] == 0)
      g_array_append_val (objectives, rules->zones[rules->n_continents + i].slot);
  tell_slots (balance, findings, ML_BALANCE_UNUSED_OBJECTIVE, objectives);

  for (guint i = 0; i < balance->n_bonuses; i++)
    if (balance->bonuses[i].n_payments == 0 && ml_zone_can_pay (balance->bonuses[i].zone))
      g_array_append_val (bonuses, balance->bonuses[i].zone->slot);
  tell_slots (balance, findings, ML_BALANCE_UNUSED_BONUS, bonuses);
}

static void
find_territories (const MlBalance *balance, GPtrArray *findings)
{
  g_autoptr (GArray) neutrals = ml_array_new (guint);
  g_autoptr (GArray) others = ml_array_new (guint);

  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    {
      const MlTerritoryFigures *territory = &balance->territories[slot];

      if (balance->map->rules->territories[slot].is_neutral && territory->n_neutral_attacked == 0
          && ml_evidence_shows_rare (territory->n_neutral, balance->map->n_territories))
        g_array_append_val (neutrals, slot);
      else if (territory->n_used == 0)
        g_array_append_val (others, slot);
    }
  tell_slots (balance, findings, ML_BALANCE_UNTOUCHED_NEUTRAL, neutrals);
  tell_slots (balance, findings, ML_BALANCE_UNUSED_TERRITORY, others);
}

/* One that goes both ways is asked about once. */
static gboolean
is_unused_link (const MlBalance *balance, guint from, const MlEdge *edge)
{
  const MlLinkGraph *graph = balance->map->graph;

  return balance->edges[edge - graph->out.edges].n_used == 0
         && balance->territories[from].n_used > 0 && balance->territories[edge->place].n_used > 0
         && ml_balance_count_link_uses (balance, from, edge->place, edge->type) == 0
         && (from < edge->place || !ml_link_graph_find (graph, edge->place, from, edge->type));
}

static void
find_links (const MlBalance *balance, GPtrArray *findings)
{
  const MlRulebook *rules = balance->map->rules;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) links = ml_array_new (MlBalanceLink);
  g_autofree guint8 *is_marked = ml_slot_marks_new (rules);
  MlBalanceFinding *finding;

  for (guint slot = 0; slot < rules->n_territories; slot++)
    ML_FOR_EACH_EDGE (edge, balance->map->graph->out, slot)
      if (is_unused_link (balance, slot, edge))
        {
          const MlItem *from = ml_rulebook_get_item (rules, slot);
          const MlItem *to = ml_rulebook_get_item (rules, edge->place);

          is_marked[slot] = is_marked[edge->place] = TRUE;
          g_array_append_vals (links, &(MlBalanceLink){ from->id, to->id, edge->type }, 1);
          g_ptr_array_add (names, g_strconcat (from->name, "–", to->name, NULL));
        }
  if (links->len == 0)
    return;

  finding = tell (balance, findings, ML_BALANCE_UNUSED_LINK, names);
  g_array_append_vals (finding->links, links->data, links->len);
  ml_balance_finding_place (finding, rules, is_marked);
}

void
ml_find_unused_parts (const MlBalance *balance, GPtrArray *findings)
{
  guint n_played =
      balance->n_games - ml_share_count_hits (&balance->endings[ML_ENDING_EMPTY_START]);
  guint n_parts = balance->map->n_territories + balance->map->graph->n_edges + balance->n_bonuses;

  if (!ml_evidence_shows_rare (n_played, n_parts))
    return;

  find_zones (balance, findings);
  find_territories (balance, findings);
  find_links (balance, findings);
}
