/* Splits a territory. Its region is cut halfway between the two army numbers. A neighbour keeps a
 * border with each part that its own region touches; failing that, with the part on its side, or
 * with both if it lies abreast of them. */

#include "config.h"

#include "games/conquer/revise/ml-revise.h"

#include <math.h>

#include "games/conquer/revise/ml-copying.h"
#include "imaging/grid/ml-grid.h"
#include "imaging/regions/ml-region-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

/* The cosine of the angle, to the line through both parts, from which a neighbour is abreast. */
#define ABREAST 0.3

enum
{
  OLD_PART = 1 << 0,
  NEW_PART = 1 << 1,
};

typedef struct
{
  MlEdit *edit;
  MlMap *map;
  MlId old_part, new_part;
  MlId sheet;
  MlPoint old_centre, new_centre;
  guint8 *touches; /* by id: the parts whose regions a neighbour's does */
} Split;

static void
note_touches (Split *split, const MlRegions *regions)
{
  MlGrid grid = { regions->width, regions->height };
  int sides[4];

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      MlId id = ml_regions_get_place (regions, cell % grid.width, cell / grid.width);

      if (id == split->old_part || id == split->new_part)
        for (int i = ml_grid_get_neighbours (grid, cell, sides); i-- > 0;)
          split->touches[ml_regions_get_place (regions, sides[i] % grid.width,
                                               sides[i] / grid.width)] |=
              id == split->old_part ? OLD_PART : NEW_PART;
    }
}

static void
split_region (Split *split, const MlRegions *regions)
{
  MlGrid grid = { regions->width, regions->height };
  MlTransform to_sheet = ml_regions_get_transform (regions, split->map, split->sheet);
  g_autoptr (GArray) places = g_array_copy (regions->places);
  guint16 *cells =
      g_memdup2 (g_bytes_get_data (regions->cells, NULL), g_bytes_get_size (regions->cells));
  g_autoptr (GBytes) bytes = g_bytes_new_take (cells, g_bytes_get_size (regions->cells));

  g_array_append_vals (places, &ML_REF (split->new_part, ML_KIND_PLACE), 1);
  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    {
      MlPoint point = ml_transform_apply (to_sheet, ml_grid_get_centre (grid, cell));

      if (ml_regions_get_place (regions, cell % grid.width, cell / grid.width) == split->old_part
          && ml_point_distance (point, split->new_centre)
                 < ml_point_distance (point, split->old_centre))
        cells[cell] = places->len;
    }
  ml_edit_set_regions (split->edit, regions->sheet, grid.width, grid.height, bytes, places);
  note_touches (split, ml_map_get_regions (split->map));
}

static guint
choose_parts (Split *split, MlId neighbour)
{
  MlPoint axis = { split->new_centre.x - split->old_centre.x,
                   split->new_centre.y - split->old_centre.y };
  MlPoint at;
  double along;

  if (split->touches[neighbour] != 0)
    return split->touches[neighbour];
  if (!ml_map_get_centre (split->map, ml_map_get_place (split->map, neighbour), split->sheet, 0,
                          &at))
    return OLD_PART;

  at =
      (MlPoint){ at.x - split->old_centre.x - axis.x / 2, at.y - split->old_centre.y - axis.y / 2 };
  along = at.x * axis.x + at.y * axis.y;
  if (fabs (along) <= ABREAST * hypot (at.x, at.y) * hypot (axis.x, axis.y))
    return OLD_PART | NEW_PART;
  return along > 0 ? NEW_PART : OLD_PART;
}

static void
share_links (Split *split, const MlPlace *place)
{
  g_autoptr (GArray) links = g_array_copy (place->links);
  MlId from = place->item.id;
  gboolean is_own = from == split->old_part;

  ML_FOR_EACH (const MlLink, link, links)
    {
      MlId to = link->target.id;
      MlLink copy = { is_own ? link->target : ML_REF (split->new_part, ML_KIND_PLACE),
                      link->condition, link->type };
      guint parts;

      if (to == 0 || is_own == (to == split->old_part))
        continue;

      parts = link->type == ML_LINK_BORDER ? choose_parts (split, is_own ? to : from)
                                           : OLD_PART | NEW_PART;
      if (parts & NEW_PART)
        g_array_append_val (
            ((MlPlace *) ml_edit_modify (split->edit, is_own ? split->new_part : from))->links,
            copy);
      if (!(parts & OLD_PART))
        ml_edit_set_link (split->edit, from, to, link->type, FALSE);
    }
}

/* Two multipliers would multiply twice. */
static void
join_groups (Split *split, MlKind kind)
{
  ML_FOR_EACH_ITEM (MlGroup, group, split->map, kind)
    {
      const MlMember *member = ml_members_find (group->members, split->old_part);

      if (member != NULL && member->role != ML_ROLE_MULTIPLIER
          && !ml_map_is_rule_helper (split->map, group)
          && ml_members_find (group->members, split->new_part) == NULL)
        {
          MlMember copy = { ML_REF (split->new_part, ML_KIND_PLACE), .role = member->role };
          guint index = member - (const MlMember *) (gpointer) group->members->data;

          g_array_insert_val (((MlGroup *) ml_edit_modify (split->edit, group->item.id))->members,
                              index + 1, copy);
        }
    }
}

MlId
ml_edit_split_territory (MlEdit *edit, MlId original, const char *name, MlId sheet, MlPoint point)
{
  static const MlKind inherited[] = { ML_KIND_GROUP, ML_KIND_SET, ML_KIND_OBJECTIVE,
                                      ML_KIND_REQUIREMENT };
  MlMap *map = ml_edit_get_map (edit);
  MlTerritory *part = ml_edit_create (edit, &ml_territory_class, name);
  g_autofree guint8 *touches = g_new0 (guint8, ml_map_get_id_limit (map));
  Split split = { edit, map, original, part->place.item.id, sheet, point, point, touches };

  ml_territory_copy_troops (part, ml_map_get_territory (map, original));
  ml_edit_move (edit, split.new_part, ml_map_index_of (map, original) + 1);
  ml_edit_set_centre (edit, split.new_part, sheet, 0, point);
  ml_edit_derive_markers (edit, split.new_part);
  if (ml_map_get_centre (map, ml_map_get_place (map, original), sheet, 0, &split.old_centre)
      && ml_map_get_regions (map) != NULL)
    split_region (&split, ml_map_get_regions (map));

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (place->item.id != split.new_part)
      share_links (&split, place);
  ml_edit_set_link_both_ways (edit, original, split.new_part, ML_LINK_BORDER, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    join_groups (&split, inherited[i]);
  return split.new_part;
}
