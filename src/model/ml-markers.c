#include "config.h"

#include "model/ml-markers.h"

#include <math.h>

static MlPoint
get_offset (MlMap *map, MlId sheet, guint role)
{
  return ml_map_get_game (map)->get_marker_offset (map, sheet, role);
}

gboolean
ml_map_get_centre (MlMap *map, const MlPlace *place, MlId sheet, guint role, MlPoint *centre)
{
  const MlMarker *marker = place != NULL ? ml_place_find_marker (place, sheet, role) : NULL;
  MlPoint offset;

  if (marker == NULL || !marker->x.is_valid || !marker->y.is_valid)
    return FALSE;

  offset = get_offset (map, sheet, role);
  *centre = (MlPoint){ marker->x.value + offset.x, marker->y.value + offset.y };
  return TRUE;
}

MlMarker *
ml_edit_modify_marker (MlEdit *edit, MlId place, MlId sheet, guint role)
{
  MlPlace *changed = ml_edit_modify (edit, place);

  if (ml_place_find_marker (changed, sheet, role) == NULL)
    g_array_append_vals (changed->markers, &(MlMarker){ .sheet = sheet, .role = role }, 1);
  return (MlMarker *) ml_place_find_marker (changed, sheet, role);
}

void
ml_edit_set_centre (MlEdit *edit, MlId place, MlId sheet, guint role, MlPoint centre)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlMarker *current = ml_place_find_marker (ml_map_get_place (map, place), sheet, role);
  double steps = ml_map_get_game (map)->whole_pixels ? 1 : 100;
  MlPoint offset = get_offset (map, sheet, role);
  MlNumber x = ML_NUMBER (floor ((centre.x - offset.x) * steps + 0.5) / steps);
  MlNumber y = ML_NUMBER (floor ((centre.y - offset.y) * steps + 0.5) / steps);
  MlMarker *marker;

  if (current != NULL && ml_number_equal (&current->x, &x) && ml_number_equal (&current->y, &y))
    return;

  marker = ml_edit_modify_marker (edit, place, sheet, role);
  ml_number_set (&marker->x, x.value);
  ml_number_set (&marker->y, y.value);
}

/* Without both pictures, the markers already on both sheets are the best guide to the scale. */
static gboolean
scale_from_markers (MlMap *map, MlId from_sheet, MlId to_sheet, MlPoint *scale)
{
  MlPoint from_sum = { 0, 0 };
  MlPoint to_sum = { 0, 0 };

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlPoint from, to;

      if (ml_map_get_centre (map, place, from_sheet, 0, &from)
          && ml_map_get_centre (map, place, to_sheet, 0, &to))
        {
          from_sum = (MlPoint){ from_sum.x + from.x, from_sum.y + from.y };
          to_sum = (MlPoint){ to_sum.x + to.x, to_sum.y + to.y };
        }
    }

  /* Near the origin, rounding would decide the ratio. */
  if (MIN (from_sum.x, from_sum.y) < 500)
    return FALSE;
  *scale = (MlPoint){ to_sum.x / from_sum.x, to_sum.y / from_sum.y };
  return TRUE;
}

static MlPoint
get_scale (MlMap *map, MlId from_sheet, MlId to_sheet)
{
  MlSize from = ml_map_get_picture_size (map, from_sheet);
  MlSize to = ml_map_get_picture_size (map, to_sheet);
  MlPoint scale;

  if (from.width == 0 || to.width == 0)
    {
      if (scale_from_markers (map, from_sheet, to_sheet, &scale))
        return scale;
      from = ml_map_get_sheet (map, from_sheet)->plain_size;
      to = ml_map_get_sheet (map, to_sheet)->plain_size;
    }
  return (MlPoint){ to.width / from.width, to.height / from.height };
}

MlPoint
ml_map_carry_point (MlMap *map, MlId from_sheet, MlId to_sheet, MlPoint point)
{
  MlPoint scale = get_scale (map, from_sheet, to_sheet);

  return (MlPoint){ point.x * scale.x, point.y * scale.y };
}

void
ml_edit_derive_markers (MlEdit *edit, MlId place)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_ITEM (MlItem, to, map, ML_KIND_SHEET)
    ML_FOR_EACH_ITEM (MlItem, from, map, ML_KIND_SHEET)
      {
        const MlPlace *current = ml_map_get_place (map, place);
        MlPoint centre;

        if (((const MlSheet *) to)->board == current->board
            && !ml_map_get_centre (map, current, to->id, 0, &centre)
            && ml_map_get_centre (map, current, from->id, 0, &centre))
          ml_edit_set_centre (edit, place, to->id, 0,
                              ml_map_carry_point (map, from->id, to->id, centre));
      }
}

GArray *
ml_map_list_with_parts (MlMap *map, GArray *places)
{
  GArray *all = g_array_copy (places);
  g_autofree guint8 *is_listed = NULL;

  if (ml_map_get_game (map)->get_whole == NULL)
    return all;

  is_listed = g_new0 (guint8, ml_map_get_id_limit (map));
  ML_FOR_EACH (const MlId, id, places)
    is_listed[*id] = TRUE;
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (!is_listed[place->item.id] && is_listed[ml_map_get_game (map)->get_whole (&place->item)])
      g_array_append_val (all, place->item.id);
  return all;
}

static void
shift_role (MlEdit *edit, GArray *places, MlId sheet, guint role, MlPoint shift)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH (const MlId, id, places)
    {
      MlPoint centre;

      if (ml_map_get_centre (map, ml_map_get_place (map, *id), sheet, role, &centre))
        ml_edit_set_centre (edit, *id, sheet, role,
                            (MlPoint){ centre.x + shift.x, centre.y + shift.y });
    }
}

void
ml_edit_shift_markers (MlEdit *edit, GArray *places, MlId sheet, guint role, MlPoint shift)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GArray) moved =
      role == ML_ALL_ROLES ? ml_map_list_with_parts (map, places) : g_array_ref (places);

  for (guint each = 0; each < ml_map_get_game (map)->n_marker_roles; each++)
    if (role == each || role == ML_ALL_ROLES)
      shift_role (edit, moved, sheet, each, shift);
}

void
ml_edit_align_markers (MlEdit *edit, GArray *places, MlId sheet, guint role, MlAlignment alignment)
{
  MlMap *map = ml_edit_get_map (edit);
  MlPoint centre;
  double *axis = alignment < ML_ALIGN_TOP ? &centre.x : &centre.y;
  double low = G_MAXDOUBLE;
  double high = -G_MAXDOUBLE;
  double line;

  ML_FOR_EACH (const MlId, id, places)
    if (ml_map_get_centre (map, ml_map_get_place (map, *id), sheet, role, &centre))
      {
        low = MIN (low, *axis);
        high = MAX (high, *axis);
      }

  if (alignment == ML_ALIGN_LEFT || alignment == ML_ALIGN_TOP)
    line = low;
  else if (alignment == ML_ALIGN_RIGHT || alignment == ML_ALIGN_BOTTOM)
    line = high;
  else
    line = (low + high) / 2;

  ML_FOR_EACH (const MlId, id, places)
    if (ml_map_get_centre (map, ml_map_get_place (map, *id), sheet, role, &centre))
      {
        g_autoptr (GArray) one = g_array_append_val (ml_array_new (MlId), *id);

        ml_edit_shift_markers (edit, one, sheet, ml_role_with_followers (role),
                               axis == &centre.x ? (MlPoint){ line - centre.x, 0 }
                                                 : (MlPoint){ 0, line - centre.y });
      }
}
