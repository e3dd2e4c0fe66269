#include "config.h"

#include "games/jdip/files/ml-plugin-xml.h"

#include <string.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

/* An attribute that lists provinces or border definitions, while it is rewritten. */
typedef struct
{
  MlJdipWriter *writer;
  MlId board;
  gboolean is_of_borders;
  GArray *wanted; /* MlRef, each until it is written; NULL to keep all that still exist */
  MlId self;      /* a place whose link to itself may stay */
} List;

static MlRef
resolve_as_read (List *list, const char *written)
{
  MlId rule;

  if (!list->is_of_borders)
    return ml_jdip_writer_resolve_as_read (list->writer, list->board, written);

  rule = GPOINTER_TO_UINT (
      g_hash_table_lookup (((const MlBoardFile *) list->writer->file)->borders_as_read, written));
  return (MlRef){ rule, ML_MASK (ML_KIND_BORDER_RULE),
                  rule == 0 ? ml_text_intern (written) : NULL };
}

static char *
spell (List *list, const char *written, const MlRef *ref)
{
  return list->is_of_borders ? g_strdup (ml_map_get_ref_name (list->writer->map, ref))
                             : ml_jdip_writer_spell (list->writer, list->board, written, ref);
}

static gboolean
claim (List *list, const char *written, const MlRef *ref)
{
  MlLayer layer;

  if (list->wanted == NULL)
    return ref->id != 0
           || ml_province_index_find_location (
                  ((const MlBoardFile *) list->writer->file)->provinces_as_read, written, &layer)
                  == 0;

  for (guint i = 0; i < list->wanted->len; i++)
    if (ml_ref_equal (&g_array_index (list->wanted, MlRef, i), ref))
      {
        g_array_remove_index (list->wanted, i);
        return TRUE;
      }
  return ref->id != 0 && ref->id == list->self;
}

/* The names that are still wanted, with the gaps that they had. */
static GString *
filter_names (List *list, const char *text)
{
  gsize gap = strspn (text, ML_JDIP_SEPARATORS);
  GString *out = g_string_new_len (text, (gssize) gap);
  gboolean is_first = TRUE;

  for (const char *at = text + gap; *at != '\0'; at += gap)
    {
      g_autofree char *written = g_strndup (at, strcspn (at, ML_JDIP_SEPARATORS));
      MlRef ref = resolve_as_read (list, written);
      g_autofree char *name = claim (list, written, &ref) ? spell (list, written, &ref) : NULL;

      if (name != NULL)
        g_string_append (g_string_append_len (out, at - gap, is_first ? 0 : (gssize) gap), name);
      is_first = is_first && name == NULL;
      at += strlen (written);
      gap = strspn (at, ML_JDIP_SEPARATORS);
    }
  return is_first ? g_string_truncate (out, 0) : out;
}

static gboolean
has_same_names (const char *a, const char *b)
{
  g_auto (GStrv) first = ml_jdip_split (a, ML_JDIP_SEPARATORS);
  g_auto (GStrv) second = ml_jdip_split (b, ML_JDIP_SEPARATORS);

  return g_strv_equal ((const char *const *) first, (const char *const *) second);
}

static GString *
rewrite (List *list, const char *text)
{
  GString *out = filter_names (list, text != NULL ? text : "");

  for (guint i = 0; list->wanted != NULL && i < list->wanted->len; i++)
    {
      g_autofree char *name = spell (list, NULL, &g_array_index (list->wanted, MlRef, i));

      if (out->len > 0)
        g_string_append (out, text != NULL && strchr (text, ',') != NULL ? ", " : " ");
      g_string_append (out, name);
    }
  return out;
}

static void
write_mentions (MlJdipWriter *writer, MlXmlNode *node, const char *attribute, GArray *mentions)
{
  g_autoptr (GArray) wanted = ml_array_new (MlRef);
  List list = { writer, writer->file->source.item.id, g_str_equal (attribute, "borders"), wanted };
  g_autoptr (GString) text = NULL;

  ML_FOR_EACH (const MlMention, mention, mentions)
    g_array_append_val (wanted, mention->ref);
  text = rewrite (&list, ml_jdip_node_get (node, attribute));
  if (!has_same_names (text->str, ml_jdip_node_get (node, attribute)))
    ml_xml_node_set_attribute (node, attribute, text->len > 0 ? text->str : NULL);
}

static gboolean
has_new_link (const MlPlace *place, guint type)
{
  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->type == type && link->origin.source == 0)
      return TRUE;
  return FALSE;
}

/* A list with no links names its own place, as jDip wants of an island. */
static void
write_links (MlJdipWriter *writer, MlXmlNode *node, const MlPlace *place, guint type)
{
  const char *written = ml_jdip_node_get (node, "refs");
  g_autoptr (GArray) wanted = ml_array_new (MlRef);
  List list = { writer, place->board, FALSE, wanted,
                has_new_link (place, type) ? 0 : place->item.id };
  g_autoptr (GString) text = NULL;
  g_autofree char *own_name = ml_place_spell (writer->map, &ML_REF (place->item.id, ML_KIND_PLACE));

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->type == type)
      g_array_append_val (wanted, link->target);
  text = rewrite (&list, written);
  if (ml_xml_node_get_element (node) == NULL || !has_same_names (text->str, written))
    ml_xml_node_set_attribute (node, "refs", text->len > 0 ? text->str : own_name);
}

/* jDip ignores such a list, but its names are still kept up to date. */
static void
write_replaced_list (MlJdipWriter *writer, MlXmlNode *node)
{
  const char *written = ml_jdip_node_get (node, "refs");
  g_autoptr (GString) text = rewrite (&(List){ writer, writer->file->source.item.id }, written);

  if (!has_same_names (text->str, written))
    ml_xml_node_set_attribute (node, "refs", text->str);
}

static gboolean
should_repair (MlJdipWriter *writer, MlFlawKind kind, const MlXmlElement *element)
{
  ML_FOR_EACH (const MlFlaw, flaw, writer->file->flaws)
    if (flaw->repair && flaw->kind == kind && flaw->origin.element == element->number)
      return TRUE;
  return FALSE;
}

static void
write_layer (MlJdipWriter *writer,
             MlXmlNode *parent,
             const MlProvince *province,
             MlLayer layer,
             gboolean is_present)
{
  MlXmlNode *node = NULL;

  ML_JDIP_FOR_EACH (list, ml_xml_node_get_element (parent), "ADJACENCY")
    if (ml_adjacency_get_layer (list) == layer)
      {
        if (node != NULL && (!is_present || should_repair (writer, ML_FLAW_REPEATED_LIST, list)))
          ml_xml_node_remove (node);
        else if (node != NULL)
          write_replaced_list (writer, node);
        node = ml_jdip_writer_get_node (writer, list);
      }

  if (!is_present)
    {
      if (node != NULL)
        ml_xml_node_remove (node);
      return;
    }

  if (node == NULL)
    node = ml_jdip_node_add (parent, "ADJACENCY");
  if (ml_xml_node_get_element (node) == NULL
      || should_repair (writer, ML_FLAW_NO_DEFAULT, ml_xml_node_get_element (node)))
    ml_xml_node_set_attribute (node, "type", ml_layer_to_string (layer));
  write_links (writer, node,
               layer < ML_N_COASTS ? ml_map_get_place (writer->map, province->coasts[layer])
                                   : &province->place,
               layer == ML_LAYER_ARMY ? ML_LINK_ARMY : ML_LINK_FLEET);
}

static MlOrigin
find_alias (MlJdipWriter *writer, MlXmlNode *parent, const char *alias)
{
  ML_JDIP_FOR_EACH (element, ml_xml_node_get_element (parent), "UNIQUENAME")
    {
      g_autofree char *name = ml_jdip_dup (element, "name");

      if (g_str_equal (name != NULL ? name : "", alias)
          && !g_hash_table_contains (writer->kept, ml_jdip_writer_get_node (writer, element)))
        return ml_jdip_origin (writer->file, element);
    }
  return (MlOrigin){ 0 };
}

static void
write_province (MlJdipWriter *writer, const MlProvince *province)
{
  MlXmlNode *node =
      ml_jdip_writer_keep (writer, province->place.item.origin, writer->root, "PROVINCE");
  gboolean is_blank = ml_xml_node_get_element (node) == NULL
                      && ml_province_get_kind (writer->map, province) == ML_PROVINCE_INLAND;

  ml_jdip_node_set (node, "shortname", province->short_name);
  ml_jdip_node_set (node, "fullname", province->place.item.name);
  ml_jdip_node_set_flag (node, "isConvoyableCoast", province->is_convoyable, FALSE);
  write_mentions (writer, node, "borders", province->borders);

  for (char **alias = province->aliases; *alias != NULL; alias++)
    ml_jdip_node_set (
        ml_jdip_writer_keep (writer, find_alias (writer, node, *alias), node, "UNIQUENAME"), "name",
        *alias);
  ml_jdip_writer_sweep (writer, node, "UNIQUENAME");

  for (guint i = 0; i < ML_LAYER_NONE; i++)
    {
      MlLayer layer = (ML_LAYER_ARMY + i) % ML_LAYER_NONE;

      write_layer (writer, node, province, layer,
                   ml_province_has_layer (writer->map, province, layer)
                       || (is_blank && layer == ML_LAYER_ARMY));
    }
}

static void
write_border_rules (MlJdipWriter *writer)
{
  ML_FOR_EACH_ITEM (MlBorderRule, rule, writer->map, ML_KIND_BORDER_RULE)
    if (rule->board == writer->file->source.item.id)
      {
        MlXmlNode *node = ml_jdip_writer_keep (
            writer, rule->item.origin, ml_jdip_node_ensure (writer->root, "BORDER_DEFINITIONS"),
            "BORDER");

        ml_jdip_node_set (node, "id", rule->item.name);
        write_mentions (writer, node, "from", rule->from);
        for (guint i = 0; i < ML_N_BORDER_FIELDS; i++)
          ml_jdip_node_set (node, ml_border_field_names[i], rule->fields[i]);
      }

  ML_JDIP_FOR_EACH (element, ml_jdip_get_root (writer->file), "BORDER_DEFINITIONS")
    {
      MlXmlNode *definitions = ml_jdip_writer_get_node (writer, element);

      if (ml_jdip_writer_sweep (writer, definitions, "BORDER") == 0 && element->first_child != NULL)
        ml_xml_node_remove (definitions);
    }
}

void
ml_adjacency_write (MlJdipWriter *writer)
{
  write_border_rules (writer);
  ML_FOR_EACH_PROVINCE (province, writer->map, writer->file->source.item.id)
    write_province (writer, province);
  ml_jdip_writer_sweep (writer, writer->root, "PROVINCE");
}
