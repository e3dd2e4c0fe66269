#include "config.h"

#include "games/jdip/files/ml-plugin-xml.h"

#include <string.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

static gboolean
is_new (MlXmlNode *node)
{
  return ml_xml_node_get_element (node) == NULL;
}

/* An id in XML has no spaces. */
static void
set_graphic_id (MlXmlNode *node, const char *attribute, const MlGraphic *graphic)
{
  g_autofree char *id = g_strdelimit (g_strdup (graphic->item.name), " ", '_');

  ml_jdip_node_set (node, attribute, id);
}

static gboolean
is_converted (MlJdipWriter *writer, const MlGraphic *graphic)
{
  MlXmlNode *node =
      graphic != NULL ? ml_xml_writer_get_node (writer->xml, graphic->item.origin.element) : NULL;

  return node != NULL && !graphic->has_old_form
         && ml_xml_element_is (ml_xml_node_get_element (node), "GRAPHIC");
}

static void
write_definition (MlJdipWriter *writer, MlXmlNode *node, const MlGraphic *graphic)
{
  ml_jdip_node_set (node, "title", graphic->title);
  ml_jdip_node_set (node, "URI", graphic->uri);
  ml_jdip_node_set (node, "thumbURI", graphic->thumbnail_uri);
  if (graphic->description != NULL
      && (*graphic->description != '\0' || ml_jdip_node_find (node, "DESCRIPTION") != NULL))
    ml_jdip_writer_set_text (writer, ml_jdip_node_ensure (node, "DESCRIPTION"),
                             graphic->description);
}

static void
write_new_definition (MlJdipWriter *writer, const MlGraphic *graphic)
{
  MlXmlNode *node = ml_jdip_node_add (writer->root, "MAP_DEFINITION");

  set_graphic_id (node, "id", graphic);
  write_definition (writer, node, graphic);
}

/* With a NULL @graphic, this takes the attributes away. */
static void
write_old_graphic (MlXmlNode *node, const MlGraphic *graphic)
{
  ml_jdip_node_set (node, "uri", graphic != NULL ? graphic->uri : NULL);
  ml_jdip_node_set (node, "title", graphic != NULL ? graphic->title : NULL);
  ml_jdip_node_set (node, "description", graphic != NULL ? graphic->description : NULL);
  ml_jdip_node_set (node, "thumburi", graphic != NULL ? graphic->thumbnail_uri : NULL);
}

static void
write_graphic_use (MlJdipWriter *writer, MlXmlNode *parent, const MlGraphicUse *use)
{
  const MlGraphic *graphic = ml_map_get_graphic (writer->map, use->graphic.ref.id);
  gboolean is_old = graphic != NULL && graphic->has_old_form;
  const char *name = is_old ? "GRAPHIC" : "MAP_GRAPHIC";
  MlXmlNode *node = ml_jdip_writer_keep (writer, use->graphic.origin, parent, name);

  ml_xml_node_rename (node, name);
  if (is_old)
    write_old_graphic (node, graphic);
  else if (is_converted (writer, graphic))
    {
      write_old_graphic (node, NULL);
      set_graphic_id (node, "ref", graphic);
    }
  else
    ml_jdip_node_set (node, "ref", ml_map_get_ref_name (writer->map, &use->graphic.ref));
  ml_jdip_node_set_flag (node, "default", use->is_default, FALSE);
  ml_jdip_node_set (node, "preferredUnitStyle", use->unit_style);
}

static void
write_map (MlJdipWriter *writer, MlXmlNode *parent, const MlVariant *variant)
{
  MlXmlNode *node;

  if (variant->adjacency_uri == NULL && variant->graphics->len == 0
      && ml_jdip_node_find (parent, "MAP") == NULL)
    return;

  node = ml_jdip_node_ensure (parent, "MAP");
  ml_jdip_node_set (node, "adjacencyURI", variant->adjacency_uri);
  ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
    write_graphic_use (writer, node, use);
  ml_jdip_writer_sweep (writer, node, "MAP_GRAPHIC");
  ml_jdip_writer_sweep (writer, node, "GRAPHIC");
}

static void
write_options (MlJdipWriter *writer, MlXmlNode *parent, const MlVariant *variant)
{
  MlXmlNode *options = ml_jdip_node_find (parent, "RULEOPTIONS");
  gboolean had_any = ml_jdip_node_find (options, "RULEOPTION") != NULL;

  ML_FOR_EACH (const MlRuleChoice, choice, variant->rules)
    {
      MlXmlNode *node = ml_jdip_writer_keep (
          writer, choice->origin, ml_jdip_node_ensure (parent, "RULEOPTIONS"), "RULEOPTION");

      ml_jdip_node_set (node, "name", choice->name);
      ml_jdip_node_set (node, "value", choice->value);
    }
  if (had_any && ml_jdip_writer_sweep (writer, options, "RULEOPTION") == 0)
    ml_xml_node_remove (options);
}

static void
write_power (MlJdipWriter *writer, MlXmlNode *parent, const MlPower *power)
{
  MlXmlNode *node = ml_jdip_writer_keep (writer, power->item.origin, parent, "POWER");

  ml_jdip_node_set (node, "name", power->item.name);
  /* A new element states its defaults, since the file may have no DOCTYPE to do so. */
  ml_jdip_node_set_flag (node, "active", power->is_active,
                         is_new (node) ? !power->is_active : TRUE);
  ml_jdip_node_set (node, "adjective", power->adjective);
  if (!power->has_old_form && ml_jdip_node_get (node, "altnames") == NULL)
    ml_jdip_node_set (node, "altname", NULL);
  ml_jdip_node_set (node, power->has_old_form ? "altname" : "altnames", power->other_names);
}

static void
write_time_and_victory (MlXmlNode *parent, const MlVariant *variant)
{
  if (variant->turn != NULL)
    {
      MlXmlNode *time = ml_jdip_node_ensure (parent, "STARTINGTIME");

      ml_jdip_node_set (time, "turn", variant->turn);
      ml_jdip_node_set_flag (time, "allowBCYears", variant->allows_bc, FALSE);
    }

  for (guint i = 0; i < ML_N_VICTORY_CONDITIONS; i++)
    {
      const MlNumber *value = &variant->victory[i];
      MlXmlNode *node = ml_jdip_node_find (ml_jdip_node_find (parent, "VICTORYCONDITIONS"),
                                           ml_victory_condition_names[i]);

      if (value->is_valid || (value->bad_text != NULL && *value->bad_text != '\0'))
        ml_jdip_node_set_number (
            ml_jdip_node_ensure (ml_jdip_node_ensure (parent, "VICTORYCONDITIONS"),
                                 ml_victory_condition_names[i]),
            "value", value, FALSE);
      else if (node != NULL && value->bad_text == NULL)
        ml_xml_node_remove (node);
    }
}

static void
set_power (MlJdipWriter *writer,
           MlXmlNode *node,
           const char *attribute,
           const MlVariant *variant,
           const MlRef *power)
{
  MlRef written =
      ml_variant_resolve_power (writer->map, variant, ml_jdip_node_get (node, attribute));
  const char *name = ml_map_get_ref_name (writer->map, power);
  g_autofree char *lower = ml_text_to_lower (name != NULL ? name : "none");

  if (is_new (node) || !ml_ref_equal (&written, power))
    ml_xml_node_set_attribute (node, attribute, lower);
}

static void
write_setup_entry (MlJdipWriter *writer,
                   MlXmlNode *parent,
                   const MlVariant *variant,
                   MlSetupList list,
                   const MlSetupEntry *entry)
{
  MlXmlNode *node =
      ml_jdip_writer_keep (writer, entry->province.origin, parent, ml_setup_list_names[list]);
  g_autofree char *written = ml_jdip_dup (ml_xml_node_get_element (node), "province");
  gboolean is_plain =
      ml_province_index_find (ml_jdip_writer_get_index (writer, variant->board), written) != 0;
  g_autofree char *province = ml_jdip_writer_spell (
      writer, variant->board, is_plain ? written : NULL, &entry->province.ref);

  ml_jdip_node_set (node, "province", province);
  if (list == ML_SETUP_CENTRES)
    set_power (writer, node, "homepower", variant, &entry->home);
  set_power (writer, node, ml_variants_get_power_attribute (list), variant, &entry->power);
  ml_jdip_node_set (node, "unit", entry->unit);
  ml_jdip_node_set (node, "unitcoast", entry->coast);
}

/* jDip loads no plugin at all while one has an empty description, so none is ever written. */
static void
write_description (MlJdipWriter *writer, MlXmlNode *parent, const MlVariant *variant)
{
  const MlXmlElement *written =
      ml_jdip_first_child (ml_xml_node_get_element (parent), "DESCRIPTION");
  gboolean is_empty = variant->description == NULL || *variant->description == '\0';

  if (!is_empty || is_new (parent) || (written != NULL && *written->text != '\0'))
    ml_jdip_writer_set_text (writer, ml_jdip_node_ensure (parent, "DESCRIPTION"),
                             is_empty ? variant->item.name : variant->description);
}

static void
write_variant (MlJdipWriter *writer, const MlVariant *variant)
{
  MlXmlNode *node = ml_jdip_writer_keep (writer, variant->item.origin, writer->root, "VARIANT");

  ml_jdip_node_set (node, "name", variant->item.name);
  ml_jdip_node_set (node, "version", variant->version);
  ml_jdip_node_set (node, "aliases", variant->aliases);
  ml_jdip_node_set_flag (node, "default", variant->is_default, FALSE);
  write_description (writer, node, variant);
  write_map (writer, node, variant);
  write_options (writer, node, variant);

  ML_FOR_EACH_POWER (power, writer->map, variant)
    write_power (writer, node, power);
  ml_jdip_writer_sweep (writer, node, "POWER");
  write_time_and_victory (node, variant);

  for (MlSetupList list = 0; list < ML_N_SETUP_LISTS; list++)
    {
      ML_FOR_EACH (const MlSetupEntry, entry, variant->setup[list])
        write_setup_entry (writer, node, variant, list, entry);
      ml_jdip_writer_sweep (writer, node, ml_setup_list_names[list]);
    }
}

/* Repairs come first, so that an edit to the same attribute overrides them. */
static void
write_defaults (MlJdipWriter *writer)
{
  ML_FOR_EACH (const MlFlaw, flaw, writer->file->flaws)
    if (flaw->repair && flaw->kind == ML_FLAW_NO_DEFAULT)
      ml_xml_node_set_attribute (ml_xml_writer_get_node (writer->xml, flaw->origin.element),
                                 flaw->name, g_str_equal (flaw->name, "active") ? "true" : "none");
}

/* A DOCTYPE of the older form would no longer describe the file. It is updated rather than
 * dropped, since jDip needs its defaults. */
static void
update_doctype (MlJdipWriter *writer)
{
  static const char *const changes[][2] = {
    { "<!ELEMENT\\s+VARIANTS\\s[^>]*>",
      "<!ELEMENT VARIANTS (DESCRIPTION, MAP_DEFINITION+, VARIANT+)> <!ELEMENT MAP_DEFINITION (DESCRIPTION?)> "
      "<!ATTLIST MAP_DEFINITION id ID #REQUIRED title CDATA #REQUIRED URI CDATA #REQUIRED thumbURI CDATA #REQUIRED>" },
    { "<!ATTLIST\\s+GRAPHIC\\s[^>]*>",
      "<!ATTLIST MAP_GRAPHIC ref IDREF #REQUIRED default (true|false) \"false\">" },
    { "(<!ELEMENT\\s[^>]*)\\bGRAPHIC\\b", "\\1MAP_GRAPHIC" },
    { "(<!ATTLIST\\s+POWER\\s[^>]*)\\baltname\\b", "\\1altnames" },
  };
  g_autofree char *prolog =
      g_strndup (ml_xml_document_get_text (ML_XML_DOCUMENT (writer->file->source.document), NULL),
                 ml_jdip_get_root (writer->file)->start);

  if (strstr (prolog, "MAP_DEFINITION") != NULL)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (changes[i][0], 0, 0, NULL);
      g_autofree char *before = prolog;

      prolog = g_regex_replace (pattern, before, -1, 0, changes[i][1], 0, NULL);
    }
  ml_xml_writer_set_prolog (writer->xml, prolog);
}

void
ml_variants_write (MlJdipWriter *writer)
{
  write_defaults (writer);
  ML_FOR_EACH_ITEM (MlGraphic, graphic, writer->map, ML_KIND_GRAPHIC)
    if (graphic->item.origin.source == 0)
      write_new_definition (writer, graphic);
    else if (is_converted (writer, graphic))
      {
        write_new_definition (writer, graphic);
        update_doctype (writer);
      }
    else if (!graphic->has_old_form)
      write_definition (writer, ml_xml_writer_get_node (writer->xml, graphic->item.origin.element),
                        graphic);

  ML_FOR_EACH_ITEM (MlVariant, variant, writer->map, ML_KIND_VARIANT)
    write_variant (writer, variant);
  ml_jdip_writer_sweep (writer, writer->root, "VARIANT");
}
