/* Runs at the end of every edit to a plugin. The shared tools know only places, links and
 * markers, so this adds what jDip needs besides: short names, coasts, a placement on every
 * picture, power colours. An edit that could not be saved is rolled back. */

#include "config.h"

#include "games/jdip/model/ml-jdip.h"

#include <math.h>

#include "games/jdip/model/ml-guessed-markers.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-shape-edits.h"
#include "games/jdip/model/ml-short-names.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"

/* The place called @spelling on the board of @other, or 0. Boards that share an SVG share its
 * entries, so an edit to one of two such twins is made to both. */
static MlId
find_twin (MlMap *map, const MlPluginSheet *sheet, const MlPluginSheet *other, const char *spelling)
{
  g_autoptr (GHashTable) index = NULL;

  if (other == sheet || other->drawing == 0 || other->drawing != sheet->drawing)
    return 0;
  index = ml_province_index_new (map, other->sheet.board);
  return ml_province_index_resolve (index, map, spelling).id;
}

static void
rename_twins (MlEdit *edit, const MlProvince *before, const MlProvince *after)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, map, ML_KIND_SHEET)
    ML_FOR_EACH_ITEM (MlPluginSheet, other, map, ML_KIND_SHEET)
      {
        const MlProvince *twin =
            sheet->sheet.board == after->place.board
                ? ml_map_get_province (map, find_twin (map, sheet, other, before->short_name))
                : NULL;

        if (twin != NULL && find_twin (map, sheet, other, after->short_name) == 0)
          {
            g_autoptr (MlItem) old = ml_item_copy (twin);

            ml_edit_set_short_name (edit, old->id, after->short_name);
            rename_twins (edit, (MlProvince *) old, ml_map_get_province (map, old->id));
          }
      }
}

typedef struct
{
  MlMap *map;
  MlId board;
  GHashTable *index;
  const MlVariant *variant;
} Scope;

static MlId
look_up (const MlRef *ref, const Scope *scope)
{
  if (ref->unresolved == NULL)
    return 0;
  if (ref->kinds == ML_MASK (ML_KIND_PLACE))
    return ml_province_index_resolve (scope->index, scope->map, ref->unresolved).id;
  if (ref->kinds == ML_MASK (ML_KIND_BORDER_RULE))
    return ml_map_find_border_rule (scope->map, scope->board, ref->unresolved);
  if (ref->kinds == ML_MASK (ML_KIND_POWER))
    return ml_variant_resolve_power (scope->map, scope->variant, ref->unresolved).id;
  return 0;
}

static gboolean
can_bind (const MlRef *ref, gpointer scope)
{
  return look_up (ref, scope) != 0;
}

static gboolean
bind (MlRef *ref, gpointer scope)
{
  if (can_bind (ref, scope))
    *ref = (MlRef){ look_up (ref, scope), ref->kinds, NULL };
  return TRUE;
}

static void
bind_item (MlEdit *edit, Scope *scope, const MlItem *item, MlId board)
{
  scope->variant = ml_map_get_variant (scope->map, item->id);
  if (board == scope->board && ml_item_has_ref (item, can_bind, scope))
    ml_item_filter_refs (ml_edit_modify (edit, item->id), bind, scope);
}

/* Resolves the unresolved names that now match something, as reading the saved file would. */
static void
bind_names (MlEdit *edit, MlId board)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (GHashTable) index = ml_province_index_new (map, board);
  Scope scope = { map, board, index };

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    bind_item (edit, &scope, &place->item, place->board);
  ML_FOR_EACH_ITEM (MlBorderRule, rule, map, ML_KIND_BORDER_RULE)
    bind_item (edit, &scope, &rule->item, rule->board);
  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    bind_item (edit, &scope, &variant->item, variant->board);
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    bind_item (edit, &scope, &sheet->item, sheet->board);
}

static void
adopt_stray_placements (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, map, ML_KIND_SHEET)
    ML_FOR_EACH (const MlPlacement, placement, sheet->placements)
      if (placement->mention.ref.id != 0 && placement->points[ML_POINT_UNIT].sheet != 0)
        {
          MlPluginSheet *changed = ml_edit_modify (edit, sheet->sheet.item.id);
          gsize index = placement - &g_array_index (sheet->placements, MlPlacement, 0);

          ml_edit_adopt_placement (edit, sheet->sheet.item.id, placement);
          g_array_index (changed->placements, MlPlacement, index) =
              (MlPlacement){ placement->mention };
        }
}

/* jDip refuses a picture that lacks a placement for any province. */
static void
place_on_every_sheet (MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  GArray *markers = ml_map_get_place (map, id)->markers;

  /* The first is the one that the user placed. */
  if (markers->len > 0)
    ml_edit_guess_markers (edit, id, g_array_index (markers, MlMarker, 0).sheet);
  ml_edit_add_missing_marker (edit, id, ML_POINT_DISLODGED);
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheet->board == ml_map_get_place (map, id)->board)
      ml_edit_add_click_shape (edit, sheet->item.id, id);
}

static void
follow_names (MlEdit *edit, const MlProvince *before, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  MlProvince *after = ml_edit_modify (edit, id);

  if (before == NULL && *after->short_name == '\0')
    after->short_name_follows = TRUE;
  if (after->short_name_follows
      && (before == NULL || !g_str_equal (before->place.item.name, after->place.item.name)))
    {
      g_autofree char *name =
          ml_province_suggest_short_name (map, after->place.board, id, after->place.item.name);

      ml_jdip_set_string (&after->short_name, name);
    }
  if (before != NULL && !g_str_equal (before->short_name, after->short_name))
    rename_twins (edit, before, after);
  ml_edit_name_coasts (edit, id);
}

static gboolean
has_new_names (const MlProvince *before, const MlProvince *after)
{
  g_autofree const char **old_names = ml_province_list_names (before);
  g_autofree const char **new_names = ml_province_list_names (after);

  return !g_strv_equal (old_names, new_names);
}

static double
get_distance (MlMap *map, const MlPlace *a, const MlPlace *b)
{
  MlPoint from, to;

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    if (ml_map_get_centre (map, a, sheet->id, ML_POINT_UNIT, &from)
        && ml_map_get_centre (map, b, sheet->id, ML_POINT_UNIT, &to))
      return hypot (from.x - to.x, from.y - to.y);
  return 0;
}

/* An army link joins provinces. A fleet link must use a named coast if there are any: the one
 * nearest to the other end. */
static MlId
choose_end (MlMap *map, MlId end, MlId other, guint type)
{
  const MlProvince *province = ml_map_get_province_of (map, end);
  double nearest = G_MAXDOUBLE;

  if (type == ML_LINK_ARMY)
    return province->place.item.id;
  if (end != province->place.item.id)
    return end;

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_has_layer (map, province, side))
      {
        double distance = get_distance (map, ml_map_get_place (map, province->coasts[side]),
                                        ml_map_get_place (map, other));

        if (distance < nearest)
          end = province->coasts[side];
        nearest = MIN (nearest, distance);
      }
  return end;
}

static void
admit (MlEdit *edit, MlId place, guint type)
{
  const MlProvince *province = ml_map_get_province (ml_edit_get_map (edit), place);
  const MlCoast *coast = ml_map_get_coast (ml_edit_get_map (edit), place);

  if (province != NULL && !province->admits[type])
    ((MlProvince *) ml_edit_modify (edit, place))->admits[type] = TRUE;
  else if (coast != NULL)
    ml_edit_set_coast (edit, coast->province.id, coast->side, TRUE);
}

static void
correct_link (MlEdit *edit, MlId from, MlId to, guint type)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId start = choose_end (map, from, to, type);
  MlId end = choose_end (map, to, from, type);
  gboolean is_inward = ml_map_get_province_of (map, from) == ml_map_get_province_of (map, to);

  if (start != from || end != to || is_inward)
    ml_edit_set_link (edit, from, to, type, FALSE);
  if (is_inward)
    return;
  ml_edit_set_link (edit, start, end, type, TRUE);
  admit (edit, start, type);
  admit (edit, end, type);
}

static void
correct_new_links (MlEdit *edit, const MlPlace *before, const MlPlace *after)
{
  g_autoptr (GArray) links = g_array_copy (after->links);

  ML_FOR_EACH (const MlLink, link, links)
    if (link->target.id != 0 && link->origin.source == 0
        && (before == NULL || ml_place_find_link (before, link->target.id, link->type) == NULL))
      correct_link (edit, after->item.id, link->target.id, link->type);
}

static gboolean
is_same_point (const MlMarker *a, const MlMarker *b)
{
  return a != NULL && b != NULL && ml_number_equal (&a->x, &b->x) && ml_number_equal (&a->y, &b->y);
}

static void
shift (MlEdit *edit, MlId place, guint role, const MlMarker *from, const MlMarker *to)
{
  g_autoptr (GArray) places = g_array_append_val (ml_array_new (MlId), place);

  ml_edit_shift_markers (edit, places, to->sheet, role,
                         (MlPoint){ to->x.value - from->x.value, to->y.value - from->y.value });
}

/* Points that the file does not state lie where jDip infers them from the unit's. */
static void
carry_inferred_points (MlEdit *edit,
                       const MlPlace *before,
                       const MlMarker *from,
                       const MlMarker *to)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *province = ml_map_get_province (map, before->item.id);
  const MlMarker *dislodged =
      ml_place_find_marker (ml_map_get_place (map, before->item.id), to->sheet, ML_POINT_DISLODGED);

  if (dislodged != NULL
      && is_same_point (dislodged, ml_place_find_marker (before, to->sheet, ML_POINT_DISLODGED))
      && dislodged->x.origin.source == 0)
    shift (edit, before->item.id, ML_POINT_DISLODGED, from, to);

  for (MlLayer side = 0; province != NULL && side < ML_N_COASTS; side++)
    {
      const MlCoast *coast = ml_province_get_coast (map, province, side);
      const MlMarker *unit =
          coast != NULL ? ml_place_find_marker (&coast->place, to->sheet, ML_POINT_UNIT) : NULL;

      if (unit != NULL && is_same_point (unit, from) && unit->x.origin.source == 0)
        for (guint role = ML_POINT_UNIT; role <= ML_POINT_DISLODGED; role++)
          shift (edit, province->coasts[side], role, from, to);
    }
}

static void
copy_points_to_twins (MlEdit *edit, MlId place, MlId sheet)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *spelling = ml_place_spell (map, &ML_REF (place, ML_KIND_PLACE));

  ML_FOR_EACH_ITEM (MlPluginSheet, other, map, ML_KIND_SHEET)
    {
      MlId twin = find_twin (map, ml_map_get (map, sheet), other, spelling);
      MlPoint at;

      for (guint role = 0; twin != 0 && role < ML_N_POINTS; role++)
        if (ml_map_get_centre (map, ml_map_get_place (map, place), sheet, role, &at))
          ml_edit_set_centre (edit, twin, other->sheet.item.id, role, at);
    }
}

static void
follow_markers (MlEdit *edit, const MlPlace *before, const MlPlace *after)
{
  g_autoptr (GArray) markers = g_array_copy (after->markers);

  ML_FOR_EACH (const MlMarker, to, markers)
    {
      const MlMarker *from = ml_place_find_marker (before, to->sheet, to->role);

      if (from != NULL && is_same_point (from, to))
        continue;
      if (to->role == ML_POINT_UNIT && from != NULL)
        {
          carry_inferred_points (edit, before, from, to);
          ml_edit_set_guessed (edit, to->sheet, after->item.id, FALSE);
        }
      else if (to->role == ML_POINT_UNIT)
        ml_edit_add_missing_marker (edit, after->item.id, ML_POINT_DISLODGED);
      copy_points_to_twins (edit, after->item.id, to->sheet);
    }
}

/* Returns the board whose names have changed, or 0. */
static MlId
follow_place (MlEdit *edit, const MlPlace *before, const MlPlace *after)
{
  const MlProvince *province = ml_map_get_province_of (ml_edit_get_map (edit), after->item.id);
  gboolean is_coast = &province->place != after;
  gboolean is_renamed =
      before == NULL || (!is_coast && has_new_names ((const MlProvince *) before, province));

  if (is_coast)
    ml_edit_name_coasts (edit, province->place.item.id);
  else if (is_renamed)
    follow_names (edit, (const MlProvince *) before, after->item.id);

  if (before != NULL)
    follow_markers (edit, before, after);
  else if (!is_coast)
    place_on_every_sheet (edit, after->item.id);
  correct_new_links (edit, before, after);
  return is_renamed ? after->board : 0;
}

static MlId
follow_power (MlEdit *edit, const MlPower *before, const MlPower *after)
{
  if (before == NULL || !g_str_equal (before->item.name, after->item.name))
    ml_edit_add_missing_colours (edit, after->item.id, before != NULL ? before->item.name : NULL);
  if (before != NULL && g_strcmp0 (after->adjective, before->item.name) == 0
      && after->item.origin.source == 0)
    ml_jdip_set_string (&((MlPower *) ml_edit_modify (edit, after->item.id))->adjective,
                        after->item.name);
  return ml_map_get_variant (ml_edit_get_map (edit), after->variant.id)->board;
}

static MlId
follow (MlEdit *edit, gconstpointer before, const MlItem *after)
{
  switch (after->klass->kind)
    {
    case ML_KIND_PLACE:
      return follow_place (edit, before, (const MlPlace *) after);
    case ML_KIND_POWER:
      return follow_power (edit, before, (const MlPower *) after);
    case ML_KIND_BORDER_RULE:
      return ((const MlBorderRule *) after)->board;
    default:
      return 0;
    }
}

static gboolean
adds_a_file (const MlChangeSet *set)
{
  for (guint i = 0; i < set->n_changes; i++)
    if (set->changes[i].before == NULL && set->changes[i].after->klass->kind == ML_KIND_SOURCE)
      return TRUE;
  return FALSE;
}

/* A plugin cannot do without its files, or its last variant. */
static gboolean
removes_essentials (MlMap *map, const MlChangeSet *set)
{
  return (set->rearranged
          & (ML_MASK (ML_KIND_SOURCE) | ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_GRAPHIC)))
         || ml_map_count (map, ML_KIND_VARIANT) == 0;
}

/* An addition to a file that could not be read would be saved over that file. */
static gboolean
adds_to_stand_in (MlMap *map, const MlChangeSet *set)
{
  for (guint i = 0; i < set->n_changes; i++)
    {
      gconstpointer item = set->changes[i].after;

      if ((ml_item_is_a (item, &ml_place_class)
           && ml_map_get_board_fault (map, ((const MlPlace *) item)->board) != NULL)
          || (ml_item_is_a (item, &ml_border_rule_class)
              && ml_map_get_board_fault (map, ((const MlBorderRule *) item)->board) != NULL))
        return TRUE;
    }
  return FALSE;
}

void
ml_jdip_complete_edit (MlEdit *edit, const MlChangeSet *set)
{
  g_autoptr (GHashTable) boards = g_hash_table_new (NULL, NULL);

  /* Only a reader adds files, and its items are complete already. */
  if (adds_a_file (set))
    return;
  if (removes_essentials (ml_edit_get_map (edit), set)
      || adds_to_stand_in (ml_edit_get_map (edit), set))
    {
      ml_edit_roll_back (edit);
      return;
    }

  for (const MlChange *change = set->changes; change < set->changes + set->n_changes; change++)
    if (change->after != NULL && change->after != change->before
        && change->after == ml_map_get (ml_edit_get_map (edit), change->after->id))
      g_hash_table_add (boards, GUINT_TO_POINTER (follow (edit, change->before, change->after)));

  ML_FOR_EACH_ITEM (MlItem, source, ml_edit_get_map (edit), ML_KIND_SOURCE)
    if (g_hash_table_contains (boards, GUINT_TO_POINTER (source->id)))
      bind_names (edit, source->id);
  adopt_stray_placements (edit);
}
