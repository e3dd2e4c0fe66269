/* An artist may colour a continent's fills, outlines, circles or labels. The territories are
 * clustered by each in turn, and the code that gives the clearest clusters is taken to be meant. */

#include "config.h"

#include "imaging/colours/ml-colour-groups.h"

#include "imaging/circles/ml-circles.h"
#include "imaging/colours/ml-colour-clusters.h"
#include "imaging/names/ml-names.h"
#include "model/ml-markers.h"

/* Regions that may touch count as neighbours, even where a barrier keeps them from attacking. */
#define TOUCHING 0.3
#define N_NEAREST 2
#define MIN_QUALITY 0.15
/* Where the certainty of a group reaches ML_SURE_GROUP. */
#define SURE_QUALITY 0.48
#define SURE_FIT 0.35
#define NEARLY_ALL 0.85

#define BIT(part) (1U << ML_PART_##part)

typedef struct
{
  MlColourCode code;
  guint parts;
} Candidate;

static const Candidate candidates[] = {
  { ML_CODE_FILL, BIT (FILL) },
  { ML_CODE_OUTLINE, BIT (OUTLINE) },
  { ML_CODE_OUTLINE, BIT (GLOW) },
  { ML_CODE_CIRCLE, BIT (DISC) },
  { ML_CODE_CIRCLE, BIT (RIM) },
  { ML_CODE_LABEL, BIT (LIGHT_INK) },
  { ML_CODE_LABEL, BIT (DARK_INK) },
  { ML_CODE_LABEL, BIT (LIGHT_INK) | BIT (DARK_INK) },
  { ML_CODE_LABEL, BIT (LIGHT_INK) | BIT (DARK_INK) | BIT (RIM) },
};

typedef struct
{
  GArray *swatches;   /* MlSwatch */
  GArray *neighbours; /* MlNeighbours */
  guint *numbers;     /* by id: 1 + the index of the place's swatch, or 0 */
  guint *n_neighbours;
  GHashTable *pairs;
} Board;

static MlSwatch *
get_swatch (const Board *board, guint index)
{
  return &g_array_index (board->swatches, MlSwatch, index);
}

static void
list_swatches (Board *board, MlMap *map, MlId sheet, GArray *circles)
{
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlSwatch swatch = { place->item.id };
      const MlCircle *circle;

      if (!ml_map_get_centre (map, place, sheet, 0, &swatch.circle.centre))
        continue;
      circle = ml_circles_find_near (circles, swatch.circle.centre, 0);
      if (circle != NULL)
        swatch.circle = *circle;
      g_array_append_val (board->swatches, swatch);
      board->numbers[place->item.id] = board->swatches->len;
    }
}

static void
join (Board *board, MlId first, MlId second)
{
  guint a = MIN (board->numbers[first], board->numbers[second]);
  guint b = MAX (board->numbers[first], board->numbers[second]);

  if (a == 0 || a == b || !g_hash_table_add (board->pairs, GUINT_TO_POINTER (a << 16 | b)))
    return;
  g_array_append_vals (board->neighbours, &(MlNeighbours){ a - 1, b - 1 }, 1);
  board->n_neighbours[a - 1]++;
  board->n_neighbours[b - 1]++;
}

static void
join_nearest (Board *board, const MlSwatch *swatch)
{
  double reached = 0;

  for (int i = 0; i < N_NEAREST; i++)
    {
      double least = G_MAXDOUBLE;
      MlId nearest = 0;

      ML_FOR_EACH (const MlSwatch, other, board->swatches)
        {
          double distance = ml_point_distance (swatch->circle.centre, other->circle.centre);

          if (distance > reached && distance < least)
            {
              least = distance;
              nearest = other->place;
            }
        }
      join (board, swatch->place, nearest);
      reached = least;
    }
}

static void
list_neighbours (Board *board, MlMap *map, const MlBorderFindings *borders)
{
  g_autofree guint *n_known = NULL;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->type == 0)
        join (board, place->item.id, link->target.id);
  ML_FOR_EACH (const MlBorderGuess, guess, borders->guesses)
    if (guess->certainty >= (guess->clue == ML_CLUE_SHARED_EDGE ? TOUCHING : ML_LIKELY_BORDER))
      join (board, guess->a, guess->b);

  n_known = g_memdup2 (board->n_neighbours, board->swatches->len * sizeof (guint));
  for (guint i = 0; i < board->swatches->len; i++)
    if (n_known[i] == 0)
      join_nearest (board, get_swatch (board, i));
}

static void
clear_guess (gpointer data)
{
  g_array_unref (((MlGroupGuess *) data)->places);
}

/* From 0 to 1, and ML_SURE_GROUP where @value is @sure. */
static double
rate (double value, double sure)
{
  return 1 - pow (1 - ML_SURE_GROUP, value / sure);
}

/* A group is as certain as its worst member. */
static void
list_groups (const Board *board,
             const MlClustering *clustering,
             const Candidate *candidate,
             GArray *guesses)
{
  g_autofree guint *numbers = g_new0 (guint, board->swatches->len);

  for (guint i = 0; i < board->swatches->len; i++)
    {
      guint cluster = clustering->clusters[i];
      MlGroupGuess *guess;

      if (numbers[cluster] == 0)
        {
          MlGroupGuess first = { ml_array_new (MlId), candidate->code,
                                 rate (clustering->quality, SURE_QUALITY) };

          numbers[cluster] = g_array_append_val (guesses, first)->len;
        }
      guess = &g_array_index (guesses, MlGroupGuess, numbers[cluster] - 1);
      g_array_append_val (guess->places, get_swatch (board, i)->place);
      guess->certainty = fmin (guess->certainty, rate (clustering->fits[i], SURE_FIT));
    }
}

static GArray *
choose_groups (const Board *board)
{
  GArray *guesses = ml_array_new (MlGroupGuess);
  double best = MIN_QUALITY;

  g_array_set_clear_func (guesses, clear_guess);
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      g_autoptr (MlClustering) clustering =
          ml_cluster_swatches (board->swatches, board->neighbours, candidates[i].parts);

      g_debug ("Colour code %d with parts %#x: quality %.3f", candidates[i].code,
               candidates[i].parts, clustering->quality);
      if (clustering->quality > best)
        {
          best = clustering->quality;
          g_array_set_size (guesses, 0);
          list_groups (board, clustering, &candidates[i], guesses);
        }
    }
  return guesses;
}

GArray *
ml_map_guess_groups (MlMap *map,
                     MlId sheet,
                     MlPicture *picture,
                     GArray *circles,
                     const MlBorderFindings *borders,
                     GArray *names)
{
  g_autoptr (GArray) swatches = ml_array_new (MlSwatch);
  g_autoptr (GArray) neighbours = ml_array_new (MlNeighbours);
  g_autofree guint *numbers = g_new0 (guint, ml_map_get_id_limit (map));
  g_autofree guint *n_neighbours = g_new0 (guint, ml_map_count (map, ML_KIND_PLACE));
  g_autoptr (GHashTable) pairs = g_hash_table_new (NULL, NULL);
  Board board = { swatches, neighbours, numbers, n_neighbours, pairs };

  list_swatches (&board, map, sheet, circles);
  if (names != NULL)
    ML_FOR_EACH (const MlNameGuess, name, names)
      if (numbers[name->place] != 0)
        get_swatch (&board, numbers[name->place] - 1)->label = name->box;
  ml_take_swatches (swatches, picture, borders->style != ML_ART_NETWORK ? borders->regions : NULL);
  /* Between the circles of a network lies scenery. */
  if (borders->style == ML_ART_NETWORK)
    ML_FOR_EACH (MlSwatch, swatch, swatches)
      swatch->parts &= ~BIT (FILL);
  list_neighbours (&board, map, borders);
  return choose_groups (&board);
}

gboolean
ml_group_guesses_are_sure (GArray *guesses)
{
  guint n_places = 0, n_sure = 0;

  ML_FOR_EACH (const MlGroupGuess, guess, guesses)
    {
      n_places += guess->places->len;
      n_sure += guess->certainty >= ML_SURE_GROUP ? guess->places->len : 0;
    }
  return n_sure > NEARLY_ALL * n_places;
}
