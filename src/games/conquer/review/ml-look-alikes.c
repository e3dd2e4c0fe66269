#include "config.h"

#include "games/conquer/review/ml-look-alikes.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"
#include "games/conquer/review/ml-continent-colours.h"

/* Hard to tell apart: less different than this, and than this share of the usual difference. */
#define CLEAR_DIFFERENCE 10
#define KEPT_SHARE 0.6
/* Below this, colour does not tell the two apart for anyone. */
#define LEAST_USUAL_DIFFERENCE 6

static void
add_look_alikes (GArray *pairs, const MlRgb *colours, MlId first, MlId second)
{
  MlRgb p = colours[first], q = colours[second];
  double usual = ml_colour_difference (p, q);

  for (MlVision vision = ML_VISION_PROTANOPIA; vision < ML_N_VISIONS; vision++)
    {
      double seen =
          ml_colour_difference (ml_vision_simulate (vision, p), ml_vision_simulate (vision, q));

      if (usual >= LEAST_USUAL_DIFFERENCE && seen < fmin (CLEAR_DIFFERENCE, KEPT_SHARE * usual))
        g_array_append_vals (pairs, &(MlLookAlike){ vision, { first, second }, { p, q }, seen }, 1);
    }
}

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  const MlLookAlike *p = a, *q = b;

  return p->vision != q->vision ? (int) p->vision - (int) q->vision
                                : (p->seen > q->seen) - (p->seen < q->seen);
}

GArray *
ml_map_find_look_alikes (MlMap *map, MlId sheet, MlPicture *picture)
{
  g_autoptr (MlContinentColours) art = ml_continent_colours_new (map, sheet, picture);
  const MlId *homes;
  g_autoptr (GHashTable) judged = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *pairs;

  if (art == NULL)
    return NULL;

  homes = art->homes;
  pairs = ml_array_new (MlLookAlike);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        MlId first = MIN (homes[place->item.id], homes[link->target.id]);
        MlId second = MAX (homes[place->item.id], homes[link->target.id]);

        if (link->type == ML_LINK_BORDER && first != 0 && first != second
            && g_hash_table_add (judged, g_strdup_printf ("%u %u", first, second)))
          add_look_alikes (pairs, art->colours, first, second);
      }
  g_array_sort (pairs, compare_pairs);
  return pairs;
}

char *
ml_look_alike_dup_names (MlMap *map, const MlLookAlike *pair)
{
  return g_strdup_printf (_ ("%s and %s"), ml_map_get_group (map, pair->continents[0])->item.name,
                          ml_map_get_group (map, pair->continents[1])->item.name);
}
