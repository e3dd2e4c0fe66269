#include "config.h"

#include "games/jdip/model/ml-province-names.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-text.h"

#define SUFFIX_LENGTH 3

char *
ml_jdip_fold (const char *name)
{
  return g_strstrip (g_utf8_casefold (name != NULL ? name : "", -1));
}

gboolean
ml_jdip_names_match (const char *a, const char *b)
{
  g_autofree char *first = ml_jdip_fold (a);
  g_autofree char *second = ml_jdip_fold (b);

  return g_str_equal (first, second);
}

GStrv
ml_jdip_split (const char *text, const char *separators)
{
  g_auto (GStrv) pieces = g_strsplit_set (text != NULL ? text : "", separators, -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (*g_strstrip (*piece) != '\0')
      g_strv_builder_add (kept, *piece);
  return g_strv_builder_end (kept);
}

const char **
ml_province_list_names (const MlProvince *province)
{
  guint n_aliases = g_strv_length (province->aliases);
  const char **names = g_new (const char *, n_aliases + 3);

  names[0] = province->short_name;
  names[1] = province->place.item.name;
  memcpy (names + 2, province->aliases, (n_aliases + 1) * sizeof *names);
  return names;
}

static void
index_name (GHashTable *index, const char *name, MlId id)
{
  g_autofree char *key = ml_jdip_fold (name);

  if (*key != '\0' && !g_hash_table_contains (index, key))
    g_hash_table_insert (index, g_steal_pointer (&key), GUINT_TO_POINTER (id));
}

/* Short names go in first, so that links survive a clash with another kind of name. */
GHashTable *
ml_province_index_new (MlMap *map, MlId board)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ML_FOR_EACH_PROVINCE (province, map, board)
    index_name (index, province->short_name, province->place.item.id);
  ML_FOR_EACH_PROVINCE (province, map, board)
    {
      index_name (index, province->place.item.name, province->place.item.id);
      for (char **alias = province->aliases; *alias != NULL; alias++)
        index_name (index, *alias, province->place.item.id);
    }
  return index;
}

MlId
ml_province_index_find (GHashTable *index, const char *name)
{
  g_autofree char *key = ml_jdip_fold (name);

  return GPOINTER_TO_UINT (g_hash_table_lookup (index, key));
}

static gboolean
has_suffix (const char *text)
{
  gsize length = strlen (text);

  return length > SUFFIX_LENGTH && strchr ("-/\\", text[length - SUFFIX_LENGTH]) != NULL;
}

MlId
ml_province_index_find_location (GHashTable *index, const char *text, MlLayer *layer)
{
  g_autofree char *name = ml_jdip_fold (text);
  char *suffix = has_suffix (name) ? name + strlen (name) - SUFFIX_LENGTH : NULL;

  *layer = suffix != NULL ? ml_layer_parse (suffix + 1) : ML_LAYER_NONE;
  if (suffix != NULL && *layer != ML_LAYER_NONE)
    *suffix = '\0';
  return ml_province_index_find (index, name);
}

MlRef
ml_province_index_resolve (GHashTable *index, MlMap *map, const char *text)
{
  MlLayer layer;
  const MlProvince *province =
      ml_map_get_province (map, ml_province_index_find_location (index, text, &layer));
  const MlItem *place = (const MlItem *) province;

  if (province != NULL && layer < ML_N_COASTS)
    place = (const MlItem *) ml_province_get_coast (map, province, layer);
  if (place != NULL)
    return ML_REF (place->id, ML_KIND_PLACE);
  return (MlRef){ .kinds = ML_MASK (ML_KIND_PLACE),
                  .unresolved = ml_text_intern (text != NULL ? text : "") };
}

char *
ml_place_spell (MlMap *map, const MlRef *ref)
{
  const MlProvince *province = ml_map_get_province_of (map, ref->id);
  const MlCoast *coast = ml_map_get_coast (map, ref->id);

  if (province == NULL)
    return g_strdup (ref->unresolved != NULL ? ref->unresolved : "");
  return g_strjoin ("-", province->short_name,
                    coast != NULL ? ml_layer_to_string (coast->side) : NULL, NULL);
}

gboolean
ml_short_name_is_valid (const char *name)
{
  return *name != '\0' && strpbrk (name, ML_JDIP_SEPARATORS) == NULL && !has_suffix (name);
}

char *
ml_province_refuse_name (MlMap *map, MlId province, const char *name, gboolean is_short)
{
  g_autoptr (GHashTable) index =
      ml_province_index_new (map, ml_map_get_place (map, province)->board);
  const MlItem *namesake = ml_map_get (map, ml_province_index_find (index, name));

  if (is_short && !ml_short_name_is_valid (name))
    return g_strdup (_ (
        "A short name is one word without “,”, “;” or “:”, and does not end like a coast, as “-nc” does."));
  if (namesake != NULL && namesake->id != province)
    return g_strdup_printf (_ ("“%s” is already a name of %s."), name, namesake->name);
  return NULL;
}
