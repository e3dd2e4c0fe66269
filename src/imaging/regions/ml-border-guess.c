/* Ranks guesses as Kruskal's algorithm takes edges: the most certain first, with a union–find of
 * the parts that are joined so far. */

#include "config.h"

#include "imaging/regions/ml-border-guess.h"

/* How many times better the odds of a needed border are. */
#define NEEDED_ODDS 4.5
#define USUAL_NEIGHBOURS 2

/* The same order on every run, whatever order they were found in. */
static int
compare_guesses (gconstpointer first, gconstpointer second)
{
  const MlBorderGuess *p = first, *q = second;

  if (p->certainty != q->certainty)
    return p->certainty < q->certainty ? 1 : -1;
  return p->a != q->a ? (int) (p->a - q->a) : (int) (p->b - q->b);
}

/* The place that stands for all those joined to @place. */
static MlId
find_root (const MlId *joined_to, MlId place)
{
  while (joined_to[place] != 0)
    place = joined_to[place];
  return place;
}

void
ml_sort_border_guesses (GArray *guesses)
{
  g_array_sort (guesses, compare_guesses);
}

void
ml_favour_needed_borders (GArray *guesses, MlId id_limit)
{
  g_autofree MlId *joined_to = g_new0 (MlId, id_limit);
  g_autofree guint *n_neighbours = g_new0 (guint, id_limit);

  g_array_sort (guesses, compare_guesses);
  ML_FOR_EACH (MlBorderGuess, guess, guesses)
    {
      MlId a = find_root (joined_to, guess->a), b = find_root (joined_to, guess->b);

      if (a != b || MIN (n_neighbours[guess->a], n_neighbours[guess->b]) < USUAL_NEIGHBOURS)
        guess->certainty *= NEEDED_ODDS / (1 + (NEEDED_ODDS - 1) * guess->certainty);
      if (guess->certainty < ML_LIKELY_BORDER)
        continue;

      n_neighbours[guess->a]++;
      n_neighbours[guess->b]++;
      if (a != b)
        joined_to[MAX (a, b)] = MIN (a, b);
    }
}
