#include "config.h"

#include "rules/ml-continent-edits.h"

#include <glib/gi18n.h>

#include "model/ml-board-edits.h"
#include "model/ml-references.h"
#include "rules/ml-figures.h"

MlId
ml_edit_add_continent (MlEdit *edit, const MlId *members, guint n_members)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *name = ml_map_make_unique_name (map, ML_KIND_GROUP, _ ("Continent"));
  MlContinent *continent = ml_edit_create (edit, &ml_continent_class, name);
  MlId id = continent->group.item.id;
  g_autoptr (MlFigures) figures = NULL;

  for (guint i = 0; i < n_members; i++)
    ml_edit_set_member (edit, id, members[i], TRUE);

  figures = ml_figures_new (map);
  continent->bonus = ML_NUMBER (MAX (1, ml_figures_measure (figures, id).suggested_bonus));
  return id;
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
