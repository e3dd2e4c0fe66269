#include "config.h"

#include "imaging/fitting/ml-placement.h"

#include "imaging/fitting/ml-part-shifts.h"
#include "model/ml-markers.h"

/* Moves that leave every marker where it is. */
static GArray *
list_markers (MlMap *map, MlId sheet)
{
  GArray *moves = ml_array_new (MlMove);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlMove move = { .place = place->item.id };

      if (ml_map_get_centre (map, place, sheet, 0, &move.centre))
        g_array_append_val (moves, move);
    }
  return moves;
}

static void
move_onto_circles (GArray *moves, GArray *circles, MlTransform *transform)
{
  g_autoptr (GArray) points = ml_array_new (MlPoint);
  g_autofree MlPartner *partners = NULL;

  ML_FOR_EACH (const MlMove, move, moves)
    g_array_append_vals (points, &move->centre, 1);
  partners = ml_pair_part_by_part (points, circles, transform);

  for (guint i = 0; i < moves->len; i++)
    if (partners[i].circle >= 0)
      {
        MlMove *move = &g_array_index (moves, MlMove, i);

        *move = (MlMove){ move->place, g_array_index (circles, MlCircle, partners[i].circle).centre,
                          TRUE, partners[i].is_unsure };
      }
}

GArray *
ml_plan_centring (MlMap *map, MlId sheet, GArray *circles)
{
  GArray *moves = list_markers (map, sheet);

  move_onto_circles (moves, circles, &ML_TRANSFORM_IDENTITY);
  return moves;
}

GArray *
ml_plan_carrying (MlMap *map, MlId sheet, MlTransform transform, GArray *circles)
{
  return ml_plan_following (map, sheet, transform, NULL, circles);
}

/* Puts a marker where it would have had to be for @transform alone to take it along its track. */
static void
follow_track (MlMove *move, const MlTrack *track, MlTransform transform, GArray *circles)
{
  move->is_unsure = !track->is_found && circles == NULL;
  if (track->is_found && (circles == NULL || ml_circles_find_near (circles, track->to, 0) != NULL))
    move->centre = ml_transform_apply (ml_transform_invert (transform), track->to);
}

GArray *
ml_plan_following (MlMap *map, MlId sheet, MlTransform transform, GArray *tracks, GArray *circles)
{
  GArray *moves = list_markers (map, sheet);

  ML_FOR_EACH (MlMove, move, moves)
    {
      const MlTrack *track = ml_tracks_find (tracks, move->centre);

      if (track != NULL)
        follow_track (move, track, transform, circles);
    }
  if (circles != NULL)
    move_onto_circles (moves, circles, &transform);
  ML_FOR_EACH (MlMove, move, moves)
    if (!move->is_on_circle)
      move->centre = ml_transform_apply (transform, move->centre);
  return moves;
}

gboolean
ml_move_changes_marker (const MlMove *move, MlMap *map, MlId sheet)
{
  double half_step = ml_map_get_game (map)->whole_pixels ? 0.5 : 0.005;
  MlPoint centre;

  return !ml_map_get_centre (map, ml_map_get_place (map, move->place), sheet, 0, &centre)
         || MAX (fabs (centre.x - move->centre.x), fabs (centre.y - move->centre.y)) > half_step;
}

static gboolean
moves_a_marker (const MlChange *change, MlId sheet)
{
  const MlMarker *before, *after;

  if (!ml_item_is_a (ml_change_get_item (change), &ml_place_class))
    return FALSE;
  before = change->before != NULL
               ? ml_place_find_marker ((const MlPlace *) change->before, sheet, 0)
               : NULL;
  after = change->after != NULL ? ml_place_find_marker ((const MlPlace *) change->after, sheet, 0)
                                : NULL;
  if (before == NULL || after == NULL)
    return before != after;
  return !ml_number_equal (&before->x, &after->x) || !ml_number_equal (&before->y, &after->y);
}

guint
ml_change_set_count_moves (const MlChangeSet *set, MlId sheet)
{
  guint count = 0;

  for (guint i = 0; i < set->n_changes; i++)
    count += moves_a_marker (&set->changes[i], sheet);
  return count;
}

void
ml_edit_apply_moves (MlEdit *edit, MlId sheet, GArray *moves)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH (const MlMove, move, moves)
    if (ml_map_get_place (map, move->place) != NULL && ml_move_changes_marker (move, map, sheet))
      ml_edit_set_centre (edit, move->place, sheet, 0, move->centre);
}

GArray *
ml_map_list_free_circles (MlMap *map, MlId sheet, GArray *circles)
{
  g_autoptr (GArray) markers = list_markers (map, sheet);
  GArray *vacant = g_array_copy (circles);

  ML_FOR_EACH (const MlMove, marker, markers)
    {
      const MlCircle *held = ml_circles_find_near (vacant, marker->centre, 4);

      if (held != NULL)
        g_array_remove_index (vacant, held - &g_array_index (vacant, MlCircle, 0));
    }
  return vacant;
}
