#include "config.h"

#include "games/jdip/model/ml-shape-edits.h"

const MlShape *
ml_map_find_shape (MlMap *map, MlId sheet, MlId place)
{
  return ml_mentions_find (((const MlPluginSheet *) ml_map_get_sheet (map, sheet))->shapes, place);
}

gboolean
ml_map_is_shape_locked (MlMap *map, MlId sheet, MlId place)
{
  const MlProvince *province = ml_map_get_province (map, place);
  const MlShape *shape = ml_map_find_shape (map, sheet, place);

  if (shape != NULL)
    return shape->kind == ML_SHAPE_DRAWN;
  for (MlLayer side = 0; province != NULL && side < ML_N_COASTS; side++)
    if (ml_map_is_shape_locked (map, sheet, province->coasts[side]))
      return TRUE;
  return FALSE;
}

static MlShape *
modify_shape (MlEdit *edit, MlId sheet, MlId place)
{
  ml_edit_modify (edit, sheet);
  return (MlShape *) ml_map_find_shape (ml_edit_get_map (edit), sheet, place);
}

static gboolean
is_other (MlRef *ref, gpointer place)
{
  return ref->id != GPOINTER_TO_UINT (place);
}

/* The last shape lies on top, so coasts come after their province. */
void
ml_edit_add_click_shape (MlEdit *edit, MlId sheet, MlId place)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *province = ml_map_get_province (map, place);
  gboolean is_new =
      ml_map_find_shape (map, sheet, place) == NULL && !ml_map_is_shape_locked (map, sheet, place);
  MlShape shape = { { ML_REF (place, ML_KIND_PLACE) }, ML_SHAPE_ROUGH, province != NULL };
  GArray *shapes = ((MlPluginSheet *) ml_edit_modify (edit, sheet))->shapes;

  if (is_new)
    g_array_append_val (shapes, shape);
  for (MlLayer side = 0; province != NULL && side < ML_N_COASTS; side++)
    if (ml_province_has_layer (map, province, side))
      {
        if (is_new)
          ml_filter_ref_array (shapes, is_other, GUINT_TO_POINTER (province->coasts[side]));
        ml_edit_add_click_shape (edit, sheet, province->coasts[side]);
      }
}

static void
set_outline (MlEdit *edit, MlId sheet, MlId place, GArray *outline)
{
  GHashTable *outlines = ((MlPluginSheet *) ml_edit_modify (edit, sheet))->outlines;
  MlShape *shape = modify_shape (edit, sheet, place);

  shape->kind = outline != NULL && outline->len > 0 ? ML_SHAPE_TRACED : ML_SHAPE_ROUGH;
  shape->shows_owner = ml_map_get_province (ml_edit_get_map (edit), place) != NULL;
  if (shape->kind == ML_SHAPE_TRACED)
    g_hash_table_insert (outlines, GUINT_TO_POINTER (place), g_array_ref (outline));
  else
    g_hash_table_remove (outlines, GUINT_TO_POINTER (place));
}

void
ml_edit_set_click_shape (MlEdit *edit, MlId sheet, MlId place, GArray *outline)
{
  MlMap *map = ml_edit_get_map (edit);
  MlOrigin origin;

  if (ml_map_find_shape (map, sheet, place) == NULL)
    ml_edit_add_click_shape (edit, sheet, place);
  g_return_if_fail (ml_map_find_shape (map, sheet, place) != NULL);
  set_outline (edit, sheet, place, outline);

  /* Boards that share an SVG share its shapes. */
  origin = ml_map_find_shape (map, sheet, place)->mention.origin;
  ML_FOR_EACH_ITEM (MlPluginSheet, other, map, ML_KIND_SHEET)
    if (other->sheet.item.id != sheet && origin.source != 0 && other->drawing == origin.source)
      ML_FOR_EACH (const MlShape, twin, other->shapes)
        if (twin->mention.origin.element == origin.element && twin->mention.ref.id != 0)
          set_outline (edit, other->sheet.item.id, twin->mention.ref.id, outline);
}

void
ml_edit_unlock_click_shape (MlEdit *edit, MlId sheet, MlId place)
{
  const MlShape *shape = ml_map_find_shape (ml_edit_get_map (edit), sheet, place);

  if (shape != NULL && shape->kind == ML_SHAPE_DRAWN)
    modify_shape (edit, sheet, place)->kind = ML_SHAPE_UNLOCKED;
}

void
ml_edit_add_owner_shape (MlEdit *edit, MlId sheet, MlId province)
{
  const MlShape *shape = ml_map_find_shape (ml_edit_get_map (edit), sheet, province);

  if (shape != NULL && !shape->shows_owner)
    modify_shape (edit, sheet, province)->shows_owner = TRUE;
}
