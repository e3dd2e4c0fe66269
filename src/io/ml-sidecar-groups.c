#include "config.h"

#include "io/ml-sidecar-groups.h"

#include "base/ml-text.h"
#include "io/ml-sidecar-rows.h"
#include "model/ml-board.h"

/* Each member takes a further field. One with a role or an amount starts with the two, as in
 * "1,0,territory:Keep". */
enum
{
  FIELD_NAME,
  FIELD_COLOUR,
  FIELD_OWN,
  FIELD_FIRST_MEMBER,
};

static const MlSidecarGroups *
get_tables (MlMap *map)
{
  static const MlSidecarGroups none = { NULL };
  const MlSidecarGroups *tables = ml_map_get_game (map)->sidecar_groups;

  return tables != NULL ? tables : &none;
}

gboolean
ml_sidecar_is_group_section (MlMap *map, const char *section)
{
  for (const MlSidecarGroups *table = get_tables (map); table->section != NULL; table++)
    if (g_str_equal (table->section, section))
      return TRUE;
  return FALSE;
}

static gboolean
read_member (MlMap *map, const char *text, GArray *members)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", g_ascii_isdigit (*text) ? 3 : 1);
  guint n_parts = g_strv_length (parts);
  MlMember member = { 0 };

  if (n_parts == 0)
    return FALSE;
  if (n_parts == 3)
    {
      member.role = g_ascii_strtoull (parts[0], NULL, 10);
      member.amount = ml_number_parse (parts[1], FALSE);
    }
  member.ref = ml_sidecar_parse_ref (map, parts[n_parts - 1]);
  g_array_append_val (members, member);
  return member.ref.kinds != 0;
}

static gboolean
read_group (MlEdit *edit, const MlSidecarGroups *table, GStrv row)
{
  g_autofree char *name = ml_text_clean_name (row[FIELD_NAME]);
  g_autoptr (MlItem) item = ml_item_new (table->klass, name);
  MlGroup *group = (MlGroup *) item;

  group->colour = ml_colour_parse (row[FIELD_COLOUR]);
  if (table->read_fields != NULL && !table->read_fields (item, row[FIELD_OWN]))
    return FALSE;
  for (char **field = row + FIELD_FIRST_MEMBER; *field != NULL; field++)
    if (!read_member (ml_edit_get_map (edit), *field, group->members))
      return FALSE;

  ml_edit_insert (edit, g_steal_pointer (&item), G_MAXUINT);
  return TRUE;
}

void
ml_sidecar_read_groups (MlEdit *edit, GKeyFile *keys, const char *file, MlNotices *notices)
{
  for (const MlSidecarGroups *table = get_tables (ml_edit_get_map (edit)); table->section != NULL;
       table++)
    {
      g_autoptr (GPtrArray) rows = ml_sidecar_get_rows (keys, table->section, FIELD_FIRST_MEMBER);
      guint n_read = 0;

      for (guint i = 0; i < rows->len; i++)
        n_read += read_group (edit, table, g_ptr_array_index (rows, i));
      ml_sidecar_report_unread (keys, table->section, n_read, file, notices);
    }
}

static char *
describe_member (MlMap *map, const MlMember *member)
{
  g_autofree char *ref = ml_sidecar_describe_ref (map, &member->ref);

  if (member->role == 0 && !member->amount.is_valid)
    return g_steal_pointer (&ref);
  return g_strdup_printf ("%u,%d,%s", member->role, ml_number_to_int (&member->amount, 0), ref);
}

static void
add_group (MlMap *map, GKeyFile *keys, const MlSidecarGroups *table, const MlGroup *group)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (fields, g_strdup (group->item.name));
  g_ptr_array_add (fields,
                   group->colour != 0 ? ml_colour_to_string (group->colour) : g_strdup (""));
  g_ptr_array_add (fields,
                   table->write_fields != NULL ? table->write_fields (group) : g_strdup (""));
  ML_FOR_EACH (const MlMember, member, group->members)
    g_ptr_array_add (fields, describe_member (map, member));
  ml_sidecar_add_row (keys, table->section, ml_map_index_of (map, group->item.id) + 1,
                      (const char *const *) fields->pdata, fields->len);
}

void
ml_sidecar_add_groups (MlMap *map, GKeyFile *keys)
{
  for (const MlSidecarGroups *table = get_tables (map); table->section != NULL; table++)
    ML_FOR_EACH_ITEM (MlGroup, group, map, table->klass->kind)
      add_group (map, keys, table, group);
}
