#include "config.h"

#include "games/jdip/files/ml-plugin-xml.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

MlLayer
ml_adjacency_get_layer (const MlXmlElement *list)
{
  g_autofree char *type = ml_jdip_dup (list, "type");

  return type != NULL ? ml_layer_parse (type) : ML_LAYER_ARMY;
}

static GStrv
read_aliases (const MlXmlElement *element)
{
  g_autoptr (GStrvBuilder) aliases = g_strv_builder_new ();

  ML_JDIP_FOR_EACH (child, element, "UNIQUENAME")
    {
      g_autofree char *alias = ml_jdip_dup (child, "name");

      g_strv_builder_add (aliases, alias != NULL ? alias : "");
    }
  return g_strv_builder_end (aliases);
}

static MlId
read_province (MlJdipReader *reader, MlBoardFile *file, const MlXmlElement *element)
{
  MlId board = file->file.source.item.id;
  g_autofree char *full_name = ml_jdip_dup (element, "fullname");
  g_autofree char *short_name = ml_jdip_dup (element, "shortname");
  MlProvince *province = ml_jdip_reader_add (reader, &ml_province_class, board, full_name,
                                             ml_jdip_origin (file, element));

  province->place.board = board;
  province->is_convoyable = ml_jdip_get_flag (element, "isConvoyableCoast", FALSE);
  ml_jdip_set_string (&province->short_name, short_name != NULL ? short_name : "");
  g_strfreev (province->aliases);
  province->aliases = read_aliases (element);

  ML_JDIP_FOR_EACH (list, element, "ADJACENCY")
    {
      MlLayer layer = ml_adjacency_get_layer (list);

      if (layer < ML_N_COASTS)
        {
          MlCoast *coast = ml_edit_modify_coast (reader->edit, province->place.item.id, layer);

          coast->is_listed = TRUE;
          coast->place.item.origin = ml_jdip_origin (file, list);
        }
      else if (layer != ML_LAYER_NONE)
        province->admits[layer == ML_LAYER_ARMY ? ML_LINK_ARMY : ML_LINK_FLEET] = TRUE;
    }
  return province->place.item.id;
}

/* A link may lead to a coast that its province lacks. That coast is added, but not as listed. */
static MlRef
resolve_target (MlJdipReader *reader, MlBoardFile *file, const char *name)
{
  MlLayer layer;
  MlId province = ml_province_index_find_location (file->provinces_as_read, name, &layer);

  if (province != 0 && layer < ML_N_COASTS)
    ml_edit_modify_coast (reader->edit, province, layer);
  return ml_province_index_resolve (file->provinces_as_read, reader->map, name);
}

static void
read_list (MlJdipReader *reader,
           MlBoardFile *file,
           const MlProvince *province,
           MlLayer layer,
           const MlXmlElement *list)
{
  g_auto (GStrv) names = ml_jdip_split (ml_jdip_get (list, "refs"), ML_JDIP_SEPARATORS);
  MlPlace *place = ml_edit_modify (reader->edit, layer < ML_N_COASTS ? province->coasts[layer]
                                                                     : province->place.item.id);

  if (*names == NULL)
    ml_jdip_add_flaw (file, ML_FLAW_EMPTY_LIST, list, place->item.id, ml_layer_to_string (layer));
  if (ml_jdip_get (list, "type") == NULL)
    ml_jdip_add_flaw (file, ML_FLAW_NO_DEFAULT, list, place->item.id, "type");

  for (char **name = names; *name != NULL; name++)
    {
      MlLink link = { resolve_target (reader, file, *name),
                      .type = layer == ML_LAYER_ARMY ? ML_LINK_ARMY : ML_LINK_FLEET,
                      .origin = ml_jdip_origin (file, list) };

      if (link.target.id != place->item.id)
        g_array_append_val (place->links, link);
    }
}

static void
read_lists (MlJdipReader *reader,
            MlBoardFile *file,
            const MlProvince *province,
            const MlXmlElement *element)
{
  const MlXmlElement *lists[ML_LAYER_NONE] = { 0 };

  ML_JDIP_FOR_EACH (list, element, "ADJACENCY")
    {
      MlLayer layer = ml_adjacency_get_layer (list);

      if (layer == ML_LAYER_NONE)
        {
          ml_jdip_add_flaw (file, ML_FLAW_UNKNOWN_LAYER, list, province->place.item.id,
                            ml_jdip_get (list, "type"));
          continue;
        }
      if (lists[layer] != NULL)
        ml_jdip_add_flaw (file, ML_FLAW_REPEATED_LIST, list, province->place.item.id,
                          ml_layer_to_string (layer));
      lists[layer] = list;
    }

  for (MlLayer layer = 0; layer < ML_LAYER_NONE; layer++)
    if (lists[layer] != NULL)
      read_list (reader, file, province, layer, lists[layer]);
}

static void
read_border_rule (MlJdipReader *reader, MlBoardFile *file, const MlXmlElement *element)
{
  MlId board = file->file.source.item.id;
  g_autofree char *id = ml_jdip_dup (element, "id");
  MlBorderRule *rule =
      ml_jdip_reader_add (reader, &ml_border_rule_class, board, id, ml_jdip_origin (file, element));
  g_auto (GStrv) names = ml_jdip_split (ml_jdip_get (element, "from"), ML_JDIP_SEPARATORS);

  rule->board = board;
  for (guint i = 0; i < ML_N_BORDER_FIELDS; i++)
    rule->fields[i] = ml_jdip_dup (element, ml_border_field_names[i]);
  for (char **name = names; *name != NULL; name++)
    g_array_append_vals (
        rule->from,
        &(MlMention){ ml_province_index_resolve (file->provinces_as_read, reader->map, *name),
                      rule->item.origin },
        1);

  if (!g_hash_table_contains (file->borders_as_read, rule->item.name))
    g_hash_table_insert (file->borders_as_read, g_strdup (rule->item.name),
                         GUINT_TO_POINTER (rule->item.id));
}

static void
read_borders (MlBoardFile *file, MlProvince *province, const MlXmlElement *element)
{
  g_auto (GStrv) names = ml_jdip_split (ml_jdip_get (element, "borders"), ML_JDIP_SEPARATORS);

  for (char **name = names; *name != NULL; name++)
    {
      MlMention mention = { ML_REF (GPOINTER_TO_UINT (
                                        g_hash_table_lookup (file->borders_as_read, *name)),
                                    ML_KIND_BORDER_RULE),
                            province->place.item.origin };

      if (mention.ref.id == 0)
        mention.ref.unresolved = ml_text_intern (*name);
      g_array_append_val (province->borders, mention);
    }
}

static void
read_references (MlJdipReader *reader, MlBoardFile *file, GArray *provinces)
{
  file->provinces_as_read = ml_province_index_new (reader->map, file->file.source.item.id);
  file->borders_as_read = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ML_JDIP_FOR_EACH (definitions, ml_jdip_get_root (file), "BORDER_DEFINITIONS")
    ML_JDIP_FOR_EACH (element, definitions, "BORDER")
      read_border_rule (reader, file, element);

  ML_FOR_EACH (const MlId, id, provinces)
    {
      MlProvince *province = ml_edit_modify (reader->edit, *id);
      const MlXmlElement *element = ml_xml_document_get_element (
          ML_XML_DOCUMENT (file->file.source.document), province->place.item.origin.element);

      read_lists (reader, file, province, element);
      read_borders (file, province, element);
    }
}

/* One attribute can list millions of names. */
static gboolean
check_lists (MlXmlDocument *document, GError **error)
{
  g_autoptr (GString) values = g_string_new (NULL);

  for (guint number = 1; number <= ml_xml_document_count_elements (document); number++)
    {
      const MlXmlElement *element = ml_xml_document_get_element (document, number);

      for (guint i = 0; i < element->n_attributes; i++)
        g_string_append (values, element->attributes[i].value);
    }
  return ml_check_entries (values->str, values->len, ML_JDIP_SEPARATORS, error);
}

const MlBoardFile *
ml_adjacency_read (MlJdipReader *reader, const char *uri, GError **error)
{
  const MlBoardFile *known = ml_jdip_reader_find (reader, &ml_board_file_class, uri);
  g_autoptr (GArray) provinces = ml_array_new (MlId);
  g_autoptr (GError) cause = NULL;
  MlBoardFile *file;

  if (known != NULL)
    return known;

  file = ml_jdip_reader_open (reader, &ml_board_file_class, uri, "PROVINCES", &cause);
  if (g_error_matches (cause, ML_ERROR, ML_ERROR_TOO_LARGE))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (file == NULL)
    file = ml_jdip_reader_add_stand_in (reader, &ml_board_file_class, uri, "PROVINCES", cause);
  if (!check_lists (ML_XML_DOCUMENT (file->file.source.document), error))
    {
      ml_jdip_reader_locate_error (reader, file->file.source.item.name, error);
      return NULL;
    }

  ML_JDIP_FOR_EACH (element, ml_jdip_get_root (file), "PROVINCE")
    {
      if (ml_map_count (reader->map, ML_KIND_PLACE) >= ML_MAX_PLACES)
        {
          ml_set_error (error, ML_ERROR_TOO_LARGE, element->line,
                        _ ("The plugin has more than %u provinces."), ML_MAX_PLACES);
          ml_jdip_reader_locate_error (reader, file->file.source.item.name, error);
          return NULL;
        }
      g_array_append_vals (provinces, &(MlId){ read_province (reader, file, element) }, 1);
    }
  read_references (reader, file, provinces);
  return file;
}
