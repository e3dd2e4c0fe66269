#include "config.h"

#include "games/jdip/model/ml-province-edits.h"

#include "games/jdip/model/ml-shape-edits.h"
#include "games/jdip/model/ml-variant.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

void
ml_jdip_set_string (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

void
ml_edit_set_short_name (MlEdit *edit, MlId province, const char *name)
{
  MlProvince *changed;

  if (g_str_equal (ml_map_get_province (ml_edit_get_map (edit), province)->short_name, name))
    return;

  changed = ml_edit_modify (edit, province);
  ml_jdip_set_string (&changed->short_name, name);
  changed->short_name_follows = FALSE;
}

void
ml_edit_set_aliases (MlEdit *edit, MlId province, const char *const *aliases)
{
  MlProvince *changed;

  if (g_strv_equal (
          (const char *const *) ml_map_get_province (ml_edit_get_map (edit), province)->aliases,
          aliases))
    return;

  changed = ml_edit_modify (edit, province);
  g_strfreev (changed->aliases);
  changed->aliases = g_strdupv ((char **) aliases);
}

/* Moves the links of one type, in both directions, from @from to @to. With no @to, removes them. */
static void
move_links (MlEdit *edit, MlId from, MlId to, guint type)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GArray) sources = ml_map_list_linking_to (map, from, type);
  GArray *links = ((MlPlace *) ml_edit_modify (edit, from))->links;

  for (guint i = 0; i < links->len; i++)
    if (g_array_index (links, MlLink, i).type == type)
      {
        if (to != 0)
          g_array_append_val (((MlPlace *) ml_edit_modify (edit, to))->links,
                              g_array_index (links, MlLink, i));
        g_array_remove_index (links, i--);
      }

  ML_FOR_EACH (const MlId, source, sources)
    {
      ml_edit_set_link (edit, *source, from, type, FALSE);
      if (to != 0)
        ml_edit_set_link (edit, *source, to, type, TRUE);
    }
}

static void
set_admits (MlEdit *edit, MlId province, guint type, gboolean admits)
{
  if (ml_map_get_province (ml_edit_get_map (edit), province)->admits[type] == admits)
    return;

  ((MlProvince *) ml_edit_modify (edit, province))->admits[type] = admits;
  if (!admits)
    move_links (edit, province, 0, type);
}

/* Keeps the fleets that start in @province on a coast that it has. */
static void
move_fleets_to_coast (MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *province = ml_map_get_province (map, id);
  MlLayer first = ML_LAYER_NONE;

  for (MlLayer side = ML_N_COASTS; side-- > 0;)
    if (ml_province_has_layer (map, province, side))
      first = side;

  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    {
      const MlSetupEntry *unit = ml_variant_find_entry (variant, ML_SETUP_UNITS, id);

      if (unit != NULL && ml_unit_type_parse (unit->unit) == ML_UNIT_FLEET
          && !ml_province_has_layer (map, province, ml_layer_parse (unit->coast)))
        ((MlSetupEntry *) ml_variant_find_entry (ml_edit_modify (edit, variant->item.id),
                                                 ML_SETUP_UNITS, id))
            ->coast = ml_layer_to_string (first);
    }
}

static void
remove_coast (MlEdit *edit, MlId province, MlId coast, gboolean keep_links)
{
  if (keep_links)
    {
      move_links (edit, coast, province, ML_LINK_FLEET);
      set_admits (edit, province, ML_LINK_FLEET, TRUE);
    }
  ml_edit_delete (edit, &coast, 1);
  move_fleets_to_coast (edit, province);
}

void
ml_edit_set_province_kind (MlEdit *edit, MlId province, MlProvinceKind kind)
{
  MlMap *map = ml_edit_get_map (edit);

  if (kind == ML_PROVINCE_MULTI_COAST)
    {
      for (MlLayer side = 0;
           ml_province_count_coasts (map, ml_map_get_province (map, province)) < 2; side++)
        ml_edit_set_coast (edit, province, side, TRUE);
      return;
    }

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    {
      const MlCoast *coast = ml_province_get_coast (map, ml_map_get_province (map, province), side);

      if (coast != NULL)
        remove_coast (edit, province, coast->place.item.id, kind != ML_PROVINCE_INLAND);
    }
  set_admits (edit, province, ML_LINK_ARMY, kind != ML_PROVINCE_SEA);
  set_admits (edit, province, ML_LINK_FLEET, kind != ML_PROVINCE_INLAND);
  if (kind != ML_PROVINCE_COASTAL && ml_map_get_province (map, province)->is_convoyable)
    ((MlProvince *) ml_edit_modify (edit, province))->is_convoyable = FALSE;
}

void
ml_edit_name_coasts (MlEdit *edit, MlId province)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *owner = ml_map_get_province (map, province);

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_get_coast (map, owner, side) != NULL)
      {
        g_autofree char *name =
            g_strdup_printf ("%s (%s)", owner->place.item.name, ml_layer_to_string (side));

        ml_edit_set_name (edit, owner->coasts[side], name);
      }
}

MlCoast *
ml_edit_modify_coast (MlEdit *edit, MlId province, MlLayer side)
{
  MlMap *map = ml_edit_get_map (edit);
  MlProvince *owner = ml_edit_modify (edit, province);
  MlCoast *coast;

  if (ml_province_get_coast (map, owner, side) != NULL)
    return ml_edit_modify (edit, owner->coasts[side]);

  coast =
      ml_edit_insert (edit, ml_item_new (&ml_coast_class, NULL),
                      ml_map_index_of (map, province) + 1 + ml_province_count_coasts (map, owner));
  coast->place.board = owner->place.board;
  coast->province = ML_REF (province, ML_KIND_PLACE);
  coast->side = side;
  owner->coasts[side] = coast->place.item.id;
  ml_edit_name_coasts (edit, province);
  return coast;
}

/* Places a marker of @place at @step times the size of a unit from the unit of @anchor. */
static void
place_beside (MlEdit *edit, MlId place, guint role, MlId anchor, MlPoint step)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    {
      const MlDrawing *drawing = ml_map_get_sheet_drawing (map, sheet->id);
      MlPoint at;

      if (drawing != NULL
          && !ml_map_get_centre (map, ml_map_get_place (map, place), sheet->id, role, &at)
          && ml_map_get_centre (map, ml_map_get_place (map, anchor), sheet->id, ML_POINT_UNIT, &at))
        ml_edit_set_centre (edit, place, sheet->id, role,
                            (MlPoint){ at.x + step.x * drawing->symbols[ML_POINT_UNIT].width,
                                       at.y + step.y * drawing->symbols[ML_POINT_UNIT].height });
    }
}

void
ml_edit_add_missing_marker (MlEdit *edit, MlId place, guint role)
{
  place_beside (edit, place, role, place,
                role == ML_POINT_CENTRE ? (MlPoint){ -0.9, 0.5 } : (MlPoint){ 0.5, -0.5 });
}

void
ml_edit_set_coast (MlEdit *edit, MlId province, MlLayer side, gboolean present)
{
  static const MlPoint steps[ML_N_COASTS] = { { 0, -1.5 }, { 0, 1.5 }, { 1.5, 0 }, { -1.5, 0 } };
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *owner = ml_map_get_province (map, province);
  MlCoast *coast;

  g_return_if_fail (owner != NULL && side < ML_N_COASTS);

  if (ml_province_has_layer (map, owner, side) == present)
    return;
  if (!present)
    {
      remove_coast (edit, province, owner->coasts[side],
                    ml_province_count_coasts (map, owner) == 1);
      return;
    }

  coast = ml_edit_modify_coast (edit, province, side);
  coast->is_listed = TRUE;
  place_beside (edit, coast->place.item.id, ML_POINT_UNIT, province, steps[side]);
  ml_edit_add_missing_marker (edit, coast->place.item.id, ML_POINT_DISLODGED);
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->board == coast->place.board)
      ml_edit_add_click_shape (edit, sheet->item.id, coast->place.item.id);
  move_links (edit, province, coast->place.item.id, ML_LINK_FLEET);
  set_admits (edit, province, ML_LINK_FLEET, FALSE);
  set_admits (edit, province, ML_LINK_ARMY, TRUE);
  move_fleets_to_coast (edit, province);
}

void
ml_edit_adopt_placement (MlEdit *edit, MlId sheet, const MlPlacement *placement)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (ml_edit_get_map (edit), sheet);
  const MlMarker *unit = &placement->points[ML_POINT_UNIT];
  MlPlace *place = ml_edit_modify (edit, placement->mention.ref.id);

  for (guint role = 0; role < ML_N_POINTS; role++)
    {
      MlMarker point = placement->points[role];

      if (role == ML_POINT_DISLODGED && point.sheet == 0 && drawing->has_dislodged_offset
          && unit->x.is_valid && unit->y.is_valid)
        point = (MlMarker){ sheet, role, ML_NUMBER (unit->x.value + drawing->dislodged_offset.x),
                            ML_NUMBER (unit->y.value + drawing->dislodged_offset.y) };
      if (point.sheet != 0 && ml_place_find_marker (place, sheet, role) == NULL)
        g_array_append_val (place->markers, point);
    }
}

MlId
ml_map_find_border_rule (MlMap *map, MlId board, const char *name)
{
  ML_FOR_EACH_ITEM (MlBorderRule, rule, map, ML_KIND_BORDER_RULE)
    if (rule->board == board && g_str_equal (rule->item.name, name))
      return rule->item.id;
  return 0;
}

MlId
ml_edit_add_border_rule (MlEdit *edit, MlId board)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("border%u", number);
      MlBorderRule *rule;

      if (ml_map_find_border_rule (ml_edit_get_map (edit), board, name) != 0)
        continue;
      rule = ml_edit_add (edit, &ml_border_rule_class, name);
      rule->board = board;
      rule->fields[ML_BORDER_DESCRIPTION] = g_strdup ("");
      return rule->item.id;
    }
}

static gboolean
is_other (MlRef *ref, gpointer user_data)
{
  return ref->id != GPOINTER_TO_UINT (user_data);
}

void
ml_edit_set_province_border (MlEdit *edit, MlId province, MlId rule, gboolean applies)
{
  GArray *borders = ml_map_get_province (ml_edit_get_map (edit), province)->borders;

  if ((ml_mentions_find (borders, rule) != NULL) == applies)
    return;

  borders = ((MlProvince *) ml_edit_modify (edit, province))->borders;
  if (applies)
    g_array_append_vals (borders, &(MlMention){ ML_REF (rule, ML_KIND_BORDER_RULE) }, 1);
  else
    ml_filter_ref_array (borders, is_other, GUINT_TO_POINTER (rule));
}
