#include "config.h"

#include "games/conquer/model/ml-conditions.h"

#include <glib/gi18n.h>

#include "model/ml-board-edits.h"
#include "model/ml-references.h"

#define MAX_NAMED_CHOICES 3

static gboolean
is_helper (const MlContinent *continent)
{
  if (continent == NULL || continent->tiers->len > 0 || continent->overrides->len > 0
      || ml_number_to_int (&continent->bonus, -1) != 0
      || ml_number_to_int (&continent->required, 0) != 1)
    return FALSE;

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (member->role != ML_ROLE_PLAIN)
      return FALSE;
  return TRUE;
}

const MlContinent *
ml_map_get_any_of_helper (MlMap *map, const MlRef *condition)
{
  const MlContinent *continent = ml_map_get_continent (map, condition->id);

  return is_helper (continent) ? continent : NULL;
}

static GArray *
make_members (MlMap *map, const MlRef *choices, guint n_choices)
{
  GArray *members = ml_array_new (MlMember);

  for (guint i = 0; i < n_choices; i++)
    {
      MlMember member = { .ref = choices[i] };

      member.ref.kinds =
          ML_MASK (ml_map_get_group (map, member.ref.id) != NULL ? ML_KIND_GROUP : ML_KIND_PLACE);
      g_array_append_val (members, member);
    }
  return members;
}

static char *
name_helper (MlMap *map, GArray *members)
{
  const char *names[MAX_NAMED_CHOICES] = { "", "", "" };
  guint n_others = members->len - 1;

  for (guint i = 0; i < MIN (members->len, MAX_NAMED_CHOICES); i++)
    names[i] = ml_map_get_ref_name (map, &g_array_index (members, MlMember, i).ref);

  if (members->len == 2)
    /* Translators: this and the next two name a continent that is held with any one of its parts.
     */
    return g_strdup_printf (_ ("%s or %s"), names[0], names[1]);
  if (members->len == 3)
    return g_strdup_printf (_ ("%s, %s or %s"), names[0], names[1], names[2]);
  return g_strdup_printf (ngettext ("%s or %u Other", "%s or %u Others", n_others), names[0],
                          n_others);
}

static gboolean
has_members (const MlContinent *continent, GArray *members)
{
  if (!is_helper (continent) || continent->group.members->len != members->len)
    return FALSE;

  for (guint i = 0; i < members->len; i++)
    if (!ml_ref_equal (&g_array_index (continent->group.members, MlMember, i).ref,
                       &g_array_index (members, MlMember, i).ref))
      return FALSE;
  return TRUE;
}

/* The name must be free among territories too, since a territory would win the clash. */
static MlId
ensure_helper (MlEdit *edit, GArray *members)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *stem = name_helper (map, members);
  g_autofree char *name = g_strdup (stem);
  MlContinent *helper;
  MlId namesake;

  for (guint number = 2; (namesake = ml_map_find (map, ML_CONDITION_KINDS, name)) != 0; number++)
    {
      if (has_members (ml_map_get_continent (map, namesake), members))
        return namesake;
      g_free (name);
      name = g_strdup_printf ("%s (%u)", stem, number);
    }

  helper = ml_edit_add (edit, &ml_continent_class, name);
  helper->bonus = ML_NUMBER (0);
  helper->required = ML_NUMBER (1);
  g_array_append_vals (helper->group.members, members->data, members->len);
  return helper->group.item.id;
}

/* A helper that the user has renamed is never deleted automatically. */
static MlId
find_made_helper (MlMap *map, MlId from, MlId to)
{
  const MlLink *link = ml_place_find_link (ml_map_get_place (map, from), to, ML_LINK_BORDER);
  const MlContinent *helper =
      link != NULL ? ml_map_get_any_of_helper (map, &link->condition) : NULL;
  g_autofree char *stem = helper != NULL ? name_helper (map, helper->group.members) : NULL;

  return stem != NULL && g_str_has_prefix (helper->group.item.name, stem) ? helper->group.item.id
                                                                          : 0;
}

void
ml_edit_set_link_all_of (MlEdit *edit,
                         MlId from,
                         MlId to,
                         const MlRef *conditions,
                         guint n_conditions)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId old_helper = find_made_helper (map, from, to);

  ml_edit_set_link_conditions (edit, from, to, ML_LINK_BORDER, conditions, n_conditions);
  if (old_helper != 0
      && !ml_map_is_referred_to (map, ML_MASK_ALL & ~ML_MASK (ML_KIND_NOTE), old_helper))
    ml_edit_delete (edit, &old_helper, 1);
}

void
ml_edit_set_link_any_of (MlEdit *edit, MlId from, MlId to, const MlRef *choices, guint n_choices)
{
  g_autoptr (GArray) members = make_members (ml_edit_get_map (edit), choices, n_choices);
  MlRef condition = n_choices == 1 ? choices[0] : (MlRef){ 0 };

  if (n_choices > 1)
    condition.id = ensure_helper (edit, members);
  condition.kinds = ML_CONDITION_KINDS;
  ml_edit_set_link_all_of (edit, from, to, &condition, MIN (n_choices, 1));
}
