#include "config.h"

#include "games/conquer/model/ml-continent-edits.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-figures.h"
#include "model/ml-board-edits.h"
#include "model/ml-references.h"

static const char *
get_stand_in_name (const MlItemClass *klass)
{
  if (klass == &ml_position_class)
    return "";
  if (klass == &ml_continent_class)
    return _ ("Continent");
  return klass == &ml_objective_class ? _ ("Objective") : _ ("Losing Condition");
}

MlId
ml_edit_add_group (MlEdit *edit, const MlItemClass *klass, const MlId *members, guint n_members)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *name = ml_map_make_unique_name (map, klass->kind, get_stand_in_name (klass));
  MlItem *group = ml_edit_create (edit, klass, name);

  for (guint i = 0; i < n_members; i++)
    ml_edit_set_member (edit, group->id, members[i], TRUE);

  if (klass == &ml_continent_class)
    {
      g_autoptr (MlFigures) figures = ml_figures_new (map);
      int suggested = ml_figures_measure (figures, group->id).suggested_bonus;

      ((MlContinent *) group)->bonus = ML_NUMBER (MAX (1, suggested));
    }
  return group->id;
}

MlId
ml_edit_duplicate_group (MlEdit *edit, MlId group)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlItem *original = ml_map_get (map, group);
  g_autofree char *name = ml_map_make_unique_name (map, original->klass->kind, original->name);
  MlGroup *copy = ml_item_copy (original);

  copy->item.origin = copy->item.name_origin = (MlOrigin){ 0 };
  copy->colour = 0;
  ml_edit_insert (edit, copy, ml_map_index_of (map, group) + 1);
  ml_edit_rename (edit, copy->item.id, name);
  return copy->item.id;
}
