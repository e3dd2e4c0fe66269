#include "config.h"

#include "io/ml-sidecar-rows.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-text.h"

/* NULL for a kind that nothing refers to. */
static const char *
name_kind (MlMap *map, MlKind kind)
{
  static const char *const names[ML_N_KINDS] = {
    [ML_KIND_SOURCE] = "file",
    [ML_KIND_SHEET] = "picture",
    [ML_KIND_PLACE] = "territory",
    [ML_KIND_GROUP] = "continent",
  };

  return names[kind] != NULL ? names[kind] : ml_map_get_game (map)->own_kind_names[kind];
}

char *
ml_sidecar_describe_ref (MlMap *map, const MlRef *ref)
{
  const MlItem *item = ml_map_get (map, ref->id);
  MlKind kind;

  if (item == NULL && ref->unresolved != NULL && ref->kinds != 0)
    return g_strdup_printf ("%s:%s", name_kind (map, g_bit_nth_lsf (ref->kinds, -1)),
                            ref->unresolved);
  if (item == NULL || name_kind (map, item->klass->kind) == NULL)
    return g_strdup (ref->unresolved != NULL ? ref->unresolved : "");

  kind = item->klass->kind;
  if (ml_map_find (map, ML_MASK (kind), item->name) == item->id)
    return g_strdup_printf ("%s:%s", name_kind (map, kind), item->name);
  return g_strdup_printf ("%s#%u", name_kind (map, kind), ml_map_index_of (map, item->id) + 1);
}

MlRef
ml_sidecar_parse_ref (MlMap *map, const char *text)
{
  gsize length = strcspn (text, ":#");

  for (MlKind kind = 0; kind < ML_N_KINDS && text[length] != '\0'; kind++)
    if (name_kind (map, kind) != NULL && strlen (name_kind (map, kind)) == length
        && strncmp (text, name_kind (map, kind), length) == 0)
      {
        const MlItem *item =
            text[length] == ':'
                ? ml_map_get (map, ml_map_find (map, ML_MASK (kind), text + length + 1))
                : ml_map_nth (map, kind, g_ascii_strtoull (text + length + 1, NULL, 10) - 1);

        if (item != NULL)
          return ML_REF (item->id, kind);
        if (text[length] == ':')
          return (MlRef){ .kinds = ML_MASK (kind),
                          .unresolved = ml_text_intern (text + length + 1) };
      }
  return (MlRef){ .unresolved = *text != '\0' ? ml_text_intern (text) : NULL };
}

void
ml_sidecar_add_row (GKeyFile *keys,
                    const char *section,
                    guint number,
                    const char *const *fields,
                    gsize n_fields)
{
  g_autofree char *key = g_strdup_printf ("%u", number);

  g_key_file_set_string_list (keys, section, key, fields, n_fields);
}

GPtrArray *
ml_sidecar_get_rows (GKeyFile *keys, const char *section, gsize n_fields)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, section, NULL, NULL);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      gsize length;
      g_auto (GStrv) row = g_key_file_get_string_list (keys, section, names[i], &length, NULL);

      if (row != NULL && length >= n_fields && g_ascii_isdigit (*names[i]))
        g_ptr_array_add (rows, g_steal_pointer (&row));
    }
  return rows;
}

void
ml_sidecar_report_unread (GKeyFile *keys,
                          const char *section,
                          guint n_read,
                          const char *file,
                          MlNotices *notices)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, section, NULL, NULL);
  guint n_unread = names != NULL ? g_strv_length (names) - n_read : 0;

  if (n_unread > 0)
    ml_notices_add (
        notices, ML_LEVEL_WARNING, file, 0,
        ngettext (
            "%u row of [%s] cannot be read and was left out. Saving keeps this file as a backup.",
            "%u rows of [%s] cannot be read and were left out. Saving keeps this file as a backup.",
            n_unread),
        n_unread, section);
}
