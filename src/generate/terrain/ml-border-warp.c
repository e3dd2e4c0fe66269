/* Makes straight borders wind, by domain warping with Perlin noise, and then repairs the
 * territories that this split or erased. */

#include "config.h"

#include "generate/terrain/ml-land-raster.h"

#include <math.h>

/* Each cell takes the label of one nearby. The shift fades towards a coast, so that no label
 * jumps over water. */
static void
warp (MlGrid grid, guint16 *labels, const guint16 *straight, double radius, MlRandom *random)
{
  double wavelength = CLAMP (1.1 * radius, 10, 40);
  g_autofree float *across = ml_grid_make_noise (grid, random, wavelength, 2, 0.5);
  g_autofree float *down = ml_grid_make_noise (grid, random, wavelength, 2, 0.5);
  g_autofree guint8 *outside = g_new0 (guint8, ml_grid_count (grid));
  g_autofree float *inland = NULL;

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    outside[cell] = labels[cell] == 0;
  inland = ml_grid_measure_distances (grid, outside);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (labels[cell] != 0)
      {
        double strength = MIN (0.17 * wavelength, 0.6 * inland[cell]);
        MlPoint at = ml_grid_get_centre (grid, cell);
        guint label = straight[ml_grid_clamp (grid, at.x + strength * across[cell],
                                              at.y + strength * down[cell])];

        labels[cell] = label != 0 ? label : labels[cell];
      }
}

/* A territory of a few cells can vanish in the warp. It gets them back. */
static void
restore_lost (MlGrid grid, guint16 *labels, const guint16 *straight, guint count)
{
  g_autofree int *kept = g_new0 (int, count + 1);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    kept[labels[cell]] += labels[cell] == straight[cell];
  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (kept[straight[cell]] == 0)
      labels[cell] = straight[cell];
}

/* Fragments that are cut off from their territory go to one beside them. */
static void
merge_fragments (MlGrid grid, guint16 *labels, guint count)
{
  g_autoptr (GArray) sizes = ml_array_new (int);
  g_autofree int *pieces = ml_grid_find_pieces (grid, labels, sizes);
  g_autofree int *largest = g_new0 (int, count + 1);

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    if (g_array_index (sizes, int, pieces[cell])
        > g_array_index (sizes, int, largest[labels[cell]]))
      largest[labels[cell]] = pieces[cell];

  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int cell = 0; cell < ml_grid_count (grid); cell++)
        {
          int sides[4];

          for (int i = pieces[cell] != largest[labels[cell]]
                           ? ml_grid_get_neighbours (grid, cell, sides)
                           : 0;
               i-- > 0;)
            if (labels[sides[i]] != 0 && pieces[sides[i]] == largest[labels[sides[i]]])
              {
                labels[cell] = labels[sides[i]];
                pieces[cell] = pieces[sides[i]];
                changed = TRUE;
              }
        }
    }
}

void
ml_warp_borders (MlGrid grid, guint16 *labels, guint count, double radius, MlRandom *random)
{
  g_autofree guint16 *straight = g_memdup2 (labels, sizeof (guint16) * ml_grid_count (grid));

  warp (grid, labels, straight, radius, random);
  restore_lost (grid, labels, straight, count);
  merge_fragments (grid, labels, count);
}
