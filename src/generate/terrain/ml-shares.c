#include "config.h"

#include "generate/terrain/ml-shares.h"

#include <math.h>

/* Of the mean territory: a smaller piece gets one only if a player lives there. */
#define LEAST_SHARE 0.42

/* The piece with the most of each player's land. */
static void
reserve_homes (const MlChart *chart, const int *pieces, guint n_pieces, guint *shares)
{
  int n_players = chart->world->settings.players;
  g_autofree int *cells = g_new0 (int, (gsize) (n_players + 1) * n_pieces);

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (pieces[cell] != 0)
      cells[ml_world_get_land (chart->world, ml_chart_get_land (chart, cell))->player * n_pieces
            + pieces[cell]]++;

  for (int player = 1; player <= n_players; player++)
    {
      guint best = 0;

      for (guint piece = 1; piece < n_pieces; piece++)
        if (cells[player * n_pieces + piece] > cells[player * n_pieces + best])
          best = piece;
      shares[best] += best != 0;
    }
}

/* Huntington and Hill's method, which evens out the ratios between sizes. */
static guint
find_neediest (GArray *sizes, const guint *shares)
{
  double best_claim = 0;
  guint best = 0;

  for (guint piece = 1; piece < sizes->len; piece++)
    {
      double divisor =
          shares[piece] == 0 ? LEAST_SHARE : sqrt (shares[piece] * (shares[piece] + 1.0));
      double claim = g_array_index (sizes, int, piece) / divisor;

      if (claim > best_claim)
        {
          best_claim = claim;
          best = piece;
        }
    }
  return best;
}

guint *
ml_shares_allot (MlChart *chart, const int *pieces, GArray *sizes, guint count)
{
  guint *shares = g_new0 (guint, sizes->len);

  reserve_homes (chart, pieces, sizes->len, shares);
  for (guint piece = 1; piece < sizes->len; piece++)
    count -= shares[piece];
  for (; count > 0; count--)
    shares[find_neediest (sizes, shares)]++;

  /* Bare land without a name would look like a mistake, so it is wooded. */
  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (pieces[cell] != 0 && shares[pieces[cell]] == 0)
      chart->ground[cell] = chart->roads[cell] ? ML_GROUND_TRACK : ML_GROUND_FOREST;
  return shares;
}
