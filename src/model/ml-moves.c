#include "config.h"

#include "model/ml-moves.h"

#include <string.h>

static gboolean
is_complete (const MlMarker *marker)
{
  return marker->x.is_valid && marker->y.is_valid;
}

static gboolean
have_same_markers (const MlPlace *a, const MlPlace *b)
{
  ML_FOR_EACH (const MlMarker, marker, a->markers)
    {
      const MlMarker *other = ml_place_find_marker (b, marker->sheet, marker->role);

      if (other == NULL || is_complete (marker) != is_complete (other))
        return FALSE;
    }
  return a->markers->len == b->markers->len;
}

/* An edit starts from a bytewise copy, so what it left alone is bytewise the same. */
static gboolean
is_move (const MlChange *change)
{
  const MlPlace *a = (const MlPlace *) change->before, *b = (const MlPlace *) change->after;

  return a->item.klass == b->item.klass && a->board == b->board && have_same_markers (a, b)
         && a->links->len == b->links->len
         && (a->links->len == 0
             || memcmp (a->links->data, b->links->data, a->links->len * sizeof (MlLink)) == 0)
         && memcmp (a + 1, b + 1, a->item.klass->size - sizeof (MlPlace)) == 0;
}

gboolean
ml_change_set_only_moves (const MlChangeSet *set)
{
  if (set->kinds != ML_MASK (ML_KIND_PLACE) || set->rearranged != 0 || set->renamed != 0)
    return FALSE;

  for (guint i = 0; i < set->n_changes; i++)
    if (!is_move (&set->changes[i]))
      return FALSE;
  return TRUE;
}
