#include "config.h"

#include "games/conquer/model/ml-conquer-edits.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-text.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-rule.h"
#include "model/ml-board-edits.h"
#include "model/ml-references.h"

static char *
apply_pattern (const char *name, guint number, const char *find, const char *pattern)
{
  g_autoptr (GString) replacement = g_string_new (NULL);
  g_autoptr (GString) result = g_string_new (name);

  for (const char *at = pattern; *at != '\0'; at++)
    if (*at == '*')
      g_string_append (replacement, name);
    else if (*at == '#')
      g_string_append_printf (replacement, "%u", number);
    else
      g_string_append_c (replacement, *at);

  if (*find == '\0')
    return ml_text_clean_name (replacement->str);
  g_string_replace (result, find, replacement->str, 0);
  return ml_text_clean_name (result->str);
}

GStrv
ml_map_plan_names (MlMap *map,
                   GArray *places,
                   const char *find,
                   const char *pattern,
                   GError **error)
{
  g_autoptr (GHashTable) renamed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) names = g_new0 (char *, places->len + 1);

  ML_FOR_EACH (const MlId, id, places)
    g_hash_table_add (renamed, GUINT_TO_POINTER (*id));

  for (guint i = 0; i < places->len; i++)
    {
      MlId namesake;

      names[i] = apply_pattern (ml_map_get_place (map, g_array_index (places, MlId, i))->item.name,
                                i + 1, find, pattern);
      namesake = ml_map_find (map, ML_MASK (ML_KIND_PLACE), names[i]);
      if (*names[i] == '\0')
        {
          ml_set_error (error, ML_ERROR_INVALID, 0, _ ("A territory would have no name."));
          return NULL;
        }
      if (!g_hash_table_add (used, names[i])
          || (namesake != 0 && !g_hash_table_contains (renamed, GUINT_TO_POINTER (namesake))))
        {
          ml_set_error (error, ML_ERROR_INVALID, 0, _ ("Two territories would be called “%s”."),
                        names[i]);
          return NULL;
        }
    }
  return g_steal_pointer (&names);
}

void
ml_edit_rename_all (MlEdit *edit, GArray *places, const char *const *names)
{
  for (guint i = 0; i < places->len; i++)
    ml_edit_set_name (edit, g_array_index (places, MlId, i), names[i]);
  ml_edit_bind_names (edit);
}

void
ml_edit_link_all_to (MlEdit *edit, GArray *places, MlId target, guint type, gboolean linked)
{
  gboolean mutual = ml_map_get_game (ml_edit_get_map (edit))->link_types[type].mutual;

  ML_FOR_EACH (const MlId, id, places)
    if (*id != target)
      {
        ml_edit_set_link (edit, *id, target, type, linked);
        if (mutual)
          ml_edit_set_link (edit, target, *id, type, linked);
      }
}

void
ml_edit_link_each_other (MlEdit *edit, GArray *places, guint type)
{
  ML_FOR_EACH (const MlId, id, places)
    ml_edit_link_all_to (edit, places, *id, type, TRUE);
}

guint
ml_edit_add_position_each (MlEdit *edit, GArray *places)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  guint n_added = 0;

  ML_FOR_EACH_ITEM (MlGroup, position, ml_edit_get_map (edit), ML_KIND_POSITION)
    ML_FOR_EACH (const MlMember, member, position->members)
      g_hash_table_add (taken, GUINT_TO_POINTER (member->ref.id));

  ML_FOR_EACH (const MlId, id, places)
    if (g_hash_table_add (taken, GUINT_TO_POINTER (*id)))
      {
        const MlItem *position = ml_edit_create (edit, &ml_position_class, "");

        ml_edit_set_member (edit, position->id, *id, TRUE);
        n_added++;
      }
  return n_added;
}

GArray *
ml_map_list_bare_starts (MlMap *map)
{
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlGroup, position, map, ML_KIND_POSITION)
    ML_FOR_EACH (const MlMember, member, position->members)
      if (member->ref.id != 0
          && !ml_number_is_present (&ml_map_get_territory (map, member->ref.id)->neutral))
        g_array_append_val (ids, member->ref.id);
  return ids;
}

void
ml_edit_add_underlying_neutrals (MlEdit *edit, int troops)
{
  g_autoptr (GArray) ids = ml_map_list_bare_starts (ml_edit_get_map (edit));

  ML_FOR_EACH (const MlId, id, ids)
    {
      MlTerritory *territory = ml_edit_modify (edit, *id);

      ml_number_set (&territory->neutral, troops);
      territory->killer = FALSE;
    }
}

static const char *
get_default_name (const MlItemClass *klass)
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
  g_autofree char *name = ml_map_make_unique_name (map, klass->kind, get_default_name (klass));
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
  g_autofree char *name = *original->name != '\0'
                              ? ml_map_make_unique_name (map, original->klass->kind, original->name)
                              : g_strdup ("");
  MlGroup *copy = ml_item_copy (original);

  copy->item.origin = copy->item.name_origin = (MlOrigin){ 0 };
  copy->colour = 0;
  if (original->klass == &ml_rule_class)
    {
      ml_rule_forget_helpers ((MlRule *) copy);
      ((MlRule *) copy)->is_broken = FALSE;
    }
  ml_edit_insert (edit, copy, ml_map_index_of (map, group) + 1);
  ml_edit_rename (edit, copy->item.id, name);
  return copy->item.id;
}
