/* What the .marchland file keeps for names that the map no longer has. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-name-index.h"
#include "checks/ml-board-checks.h"
#include "model/ml-leftovers.h"
#include "model/ml-markers.h"
#include "model/ml-regions.h"

static const MlCheck leftover_check = { "leftover", ML_LEVEL_NOTE,
                                        N_ ("Kept for names that are gone") };

/* By interned name: the territory whose number stands in that name's region. */
static GHashTable *
find_occupants (MlMap *map)
{
  const MlRegions *regions = ml_map_get_regions (map);
  MlSize size = regions != NULL ? ml_map_get_sheet_size (map, regions->sheet) : (MlSize){ 0 };
  GHashTable *occupants = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlPoint centre;
      const MlRef *ref;

      if (regions == NULL || size.width <= 0
          || !ml_map_get_centre (map, place, regions->sheet, 0, &centre))
        continue;
      ref = ml_regions_get_ref (regions, (int) (centre.x * regions->width / size.width),
                                (int) (centre.y * regions->height / size.height));
      if (ref != NULL && ref->unresolved != NULL)
        g_hash_table_insert (occupants, (gpointer) ref->unresolved,
                             GUINT_TO_POINTER (place->item.id));
    }
  return occupants;
}

static MlNameIndex *
index_names (MlMap *map, MlKind kind)
{
  MlNameIndex *index = ml_name_index_new ();

  ML_FOR_EACH_ITEM (MlItem, item, map, kind)
    ml_name_index_add (index, item->name, item->id);
  return index;
}

static void
settle (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  if (fix->number == 0 || ml_map_get (ml_edit_get_map (edit), fix->number) != NULL)
    ml_edit_settle_leftover (edit, &fix->ref, fix->number);
}

static void
report (MlProblems *problems, const MlRef *leftover, MlId heir)
{
  MlProblem *problem = ml_problems_add (
      problems, &leftover_check, 0, (MlOrigin){ 0 },
      _ ("The map has no “%s” any more. Its region, colour, sets and notes are kept until the name returns or you drop them."),
      leftover->unresolved);

  if (heir != 0)
    ml_problem_offer (problem, (MlFix){ settle,
                                        ml_problems_keep (problems, _ ("Give to “%s”"),
                                                          ml_problems_name (problems, heir)),
                                        .ref = *leftover, .number = (int) heir });
  ml_problem_offer (problem, (MlFix){ settle, _ ("Drop Them"), .ref = *leftover });
}

void
ml_find_leftovers (MlProblems *problems)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autoptr (GArray) leftovers = ml_map_list_leftovers (map);
  g_autoptr (GHashTable) occupants = NULL;
  g_autoptr (MlNameIndex) places = NULL;
  g_autoptr (MlNameIndex) groups = NULL;

  if (leftovers->len == 0)
    return;

  occupants = find_occupants (map);
  places = index_names (map, ML_KIND_PLACE);
  groups = index_names (map, ML_KIND_GROUP);
  ML_FOR_EACH (const MlRef, leftover, leftovers)
    {
      MlId heir = 0;

      if (leftover->kinds == ML_MASK (ML_KIND_GROUP))
        heir = ml_name_index_find (groups, leftover->unresolved, 0).value;
      else if (leftover->kinds == ML_MASK (ML_KIND_PLACE))
        heir = g_hash_table_contains (occupants, leftover->unresolved)
                   ? GPOINTER_TO_UINT (g_hash_table_lookup (occupants, leftover->unresolved))
                   : ml_name_index_find (places, leftover->unresolved, 0).value;
      report (problems, leftover, heir);
    }
}
