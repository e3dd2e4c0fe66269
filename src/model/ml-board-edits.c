#include "config.h"

#include "model/ml-board-edits.h"

static void
append_link (MlPlace *place, MlId target, guint type, MlRef condition)
{
  MlLink link = { .target = ML_REF (target, ML_KIND_PLACE), .condition = condition, .type = type };

  g_array_append_val (place->links, link);
}

/* Removes the links from @from to @to and returns their conditions, empty ones included. */
static GArray *
take_links (MlEdit *edit, MlId from, MlId to, guint type)
{
  GArray *conditions = ml_array_new (MlRef);

  while (ml_map_is_linked (ml_edit_get_map (edit), from, to, type))
    {
      MlPlace *place = ml_edit_modify (edit, from);
      const MlLink *link = ml_place_find_link (place, to, type);

      g_array_append_val (conditions, link->condition);
      g_array_remove_index (place->links, link - &g_array_index (place->links, MlLink, 0));
    }
  return conditions;
}

void
ml_edit_set_link (MlEdit *edit, MlId from, MlId to, guint type, gboolean linked)
{
  if (!linked)
    g_array_unref (take_links (edit, from, to, type));
  else if (!ml_map_is_linked (ml_edit_get_map (edit), from, to, type))
    append_link (ml_edit_modify (edit, from), to, type, (MlRef){ 0 });
}

void
ml_edit_set_link_both_ways (MlEdit *edit, MlId a, MlId b, guint type, gboolean linked)
{
  ml_edit_set_link (edit, a, b, type, linked);
  ml_edit_set_link (edit, b, a, type, linked);
}

void
ml_edit_reverse_link (MlEdit *edit, MlId a, MlId b, guint type)
{
  g_autoptr (GArray) forward = take_links (edit, a, b, type);
  g_autoptr (GArray) backward = take_links (edit, b, a, type);

  ML_FOR_EACH (const MlRef, condition, forward)
    append_link (ml_edit_modify (edit, b), a, type, *condition);
  ML_FOR_EACH (const MlRef, condition, backward)
    append_link (ml_edit_modify (edit, a), b, type, *condition);
}

void
ml_edit_set_link_conditions (MlEdit *edit,
                             MlId from,
                             MlId to,
                             guint type,
                             const MlRef *conditions,
                             guint n_conditions)
{
  static const MlRef always = { 0 };
  MlPlace *place = ml_edit_modify (edit, from);
  guint n_used = 0;

  if (n_conditions == 0)
    {
      conditions = &always;
      n_conditions = 1;
    }

  /* Entries are reused, so that they keep their lines in the file. */
  for (guint i = 0; i < place->links->len; i++)
    {
      MlLink *link = &g_array_index (place->links, MlLink, i);

      if (link->target.id != to || link->type != type)
        continue;
      if (n_used < n_conditions)
        link->condition = conditions[n_used++];
      else
        g_array_remove_index (place->links, i--);
    }
  while (n_used < n_conditions)
    append_link (place, to, type, conditions[n_used++]);
}

static gboolean
is_not (MlRef *ref, gpointer user_data)
{
  return ref->id != GPOINTER_TO_UINT (user_data);
}

void
ml_edit_set_member (MlEdit *edit, MlId group, MlId member, gboolean included)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlGroup *current = ml_map_get_group (map, group);
  const MlItem *item = ml_map_get (map, member);
  MlGroup *changed;

  g_return_if_fail (current != NULL && item != NULL);

  if ((ml_members_find (current->members, member) != NULL) == !!included)
    return;

  changed = ml_edit_modify (edit, group);
  if (included)
    g_array_append_vals (changed->members, &(MlMember){ .ref = ML_REF (member, item->klass->kind) },
                         1);
  else
    ml_filter_ref_array (changed->members, is_not, GUINT_TO_POINTER (member));
}

void
ml_edit_set_picture (MlEdit *edit, MlId sheet, const char *uri, GBytes *data)
{
  const MlSheet *current = ml_map_get_sheet (ml_edit_get_map (edit), sheet);
  MlSheet *changed;

  g_return_if_fail (current != NULL);

  if (g_strcmp0 (current->picture_uri, uri) == 0 && current->picture_data == data)
    return;

  changed = ml_edit_modify (edit, sheet);
  g_free (changed->picture_uri);
  changed->picture_uri = g_strdup (uri);
  g_clear_pointer (&changed->picture_data, g_bytes_unref);
  changed->picture_data = data != NULL ? g_bytes_ref (data) : NULL;
  g_clear_object (&changed->full_picture);
  g_clear_pointer (&changed->full_centres, g_array_unref);
}
