#include "config.h"

#include "games/conquer/balance/ml-balance.h"

guint
ml_rounds_count (const MlRounds *rounds)
{
  guint count = 0;

  for (guint round = 0; round <= ML_MAX_ROUNDS; round++)
    count += rounds->counts[round];
  return count;
}

guint
ml_rounds_get_percentile (const MlRounds *rounds, double fraction)
{
  double wanted = fraction * ml_rounds_count (rounds);
  guint count = 0;

  for (guint round = 0; round <= ML_MAX_ROUNDS; round++)
    {
      count += rounds->counts[round];
      if (count > 0 && count >= wanted)
        return round;
    }
  return 0;
}

MlBalance *
ml_balance_new (const MlPlayMap *map, const MlLineup *lineup)
{
  const MlRulebook *rules = map->rules;
  g_autoptr (GPtrArray) bonuses = ml_rulebook_list_bonuses (rules);
  MlBalance *balance = g_atomic_rc_box_new0 (MlBalance);

  balance->map = ml_play_map_ref (map);
  balance->lineup = *lineup;
  balance->notices = ml_notices_new ();
  ml_notices_add_all (balance->notices, map->left_out);

  balance->positions = g_new0 (MlPositionFigures, rules->n_positions);
  balance->n_bonuses = bonuses->len;
  balance->bonuses = g_new0 (MlBonusFigures, bonuses->len);
  for (guint i = 0; i < bonuses->len; i++)
    balance->bonuses[i].zone = bonuses->pdata[i];
  balance->n_paid = g_new0 (guint, rules->n_continents);
  balance->n_objective_wins = g_new0 (guint, rules->n_objectives);
  balance->territories = g_new0 (MlTerritoryFigures, rules->n_territories);
  balance->edges = g_new0 (MlEdgeFigures, map->graph->n_edges);
  return balance;
}

#define copy_array(array, length) g_memdup2 (array, (length) * sizeof *(array))

MlBalance *
ml_balance_copy (const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;
  MlBalance *copy = g_atomic_rc_box_dup (sizeof *balance, (gpointer) balance);

  ml_play_map_ref (copy->map);
  copy->notices = ml_notices_new ();
  ml_notices_add_all (copy->notices, balance->notices);
  copy->positions = copy_array (balance->positions, rules->n_positions);
  copy->bonuses = copy_array (balance->bonuses, balance->n_bonuses);
  copy->n_paid = copy_array (balance->n_paid, rules->n_continents);
  copy->n_objective_wins = copy_array (balance->n_objective_wins, rules->n_objectives);
  copy->territories = copy_array (balance->territories, rules->n_territories);
  copy->edges = copy_array (balance->edges, balance->map->graph->n_edges);
  return copy;
}

static void
clear (gpointer data)
{
  MlBalance *balance = data;

  ml_play_map_unref (balance->map);
  g_ptr_array_unref (balance->notices);
  g_free (balance->positions);
  g_free (balance->bonuses);
  g_free (balance->n_paid);
  g_free (balance->n_objective_wins);
  g_free (balance->territories);
  g_free (balance->edges);
}

const MlBalance *
ml_balance_ref (const MlBalance *balance)
{
  return g_atomic_rc_box_acquire ((gpointer) balance);
}

void
ml_balance_unref (const MlBalance *balance)
{
  g_atomic_rc_box_release_full ((gpointer) balance, clear);
}

double
ml_bonus_figures_get_first_round (const MlBonusFigures *bonus)
{
  return (double) bonus->first_rounds / MAX (1, ml_share_count_hits (&bonus->held));
}

double
ml_bonus_figures_get_pay_per_turn (const MlBonusFigures *bonus)
{
  return (double) bonus->troops / (double) MAX (1, bonus->n_payments);
}

double
ml_bonus_figures_get_pay_per_game (const MlBonusFigures *bonus)
{
  return (double) bonus->troops / MAX (1, ml_share_count_hits (&bonus->held));
}

static guint
count_edge_uses (const MlBalance *balance, guint from, guint to, guint type)
{
  const MlLinkGraph *graph = balance->map->graph;
  const MlEdge *edge = ml_link_graph_find (graph, from, to, type);

  return edge != NULL ? balance->edges[edge - graph->out.edges].n_used : 0;
}

guint
ml_balance_count_link_uses (const MlBalance *balance, guint a, guint b, guint type)
{
  return MAX (count_edge_uses (balance, a, b, type), count_edge_uses (balance, b, a, type));
}
