#include "config.h"

#include "games/jdip/files/ml-plugin-xml.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-text.h"
#include "games/jdip/files/ml-drawing.h"
#include "games/jdip/model/ml-province-names.h"

static char *
read_description (const MlXmlElement *parent)
{
  const MlXmlElement *element = ml_jdip_first_child (parent, "DESCRIPTION");

  return element != NULL ? g_strdup (element->text) : NULL;
}

static const char *
intern (const MlXmlElement *element, const char *name)
{
  g_autofree char *value = ml_jdip_dup (element, name);

  return ml_text_intern (value);
}

/* A picture that cannot be read leaves the rest of the plugin worth editing. */
static void
open_pictures (MlJdipReader *reader, MlGraphic *graphic)
{
  g_autofree char *thumbnail = ml_package_resolve (reader->package, NULL, graphic->thumbnail_uri);
  g_autoptr (GError) error = NULL;
  const MlItem *drawing = (const MlItem *) ml_drawing_read (reader, graphic->uri, &error);

  graphic->has_thumbnail = ml_package_get (reader->package, thumbnail) != NULL;
  if (drawing != NULL)
    {
      graphic->drawing = drawing->id;
      return;
    }
  graphic->fault = ml_error_describe (error);
  ml_jdip_reader_warn (reader, error);

  /* So that a syntax error can be repaired in the XML view. */
  if (ml_error_get_line (error) > 0
      && ml_jdip_reader_find (reader, &ml_plugin_file_class, graphic->uri) == NULL)
    ml_jdip_reader_add_stand_in (reader, &ml_plugin_file_class, graphic->uri, "svg", error);
}

static void
read_definition (MlJdipReader *reader, const MlPlugin *plugin, const MlXmlElement *element)
{
  g_autofree char *id = ml_jdip_dup (element, "id");
  MlGraphic *graphic =
      ml_jdip_reader_add (reader, &ml_graphic_class, 0, id, ml_jdip_origin (plugin, element));

  graphic->title = ml_jdip_dup (element, "title");
  graphic->description = read_description (element);
  graphic->uri = ml_jdip_dup (element, "URI");
  graphic->thumbnail_uri = ml_jdip_dup (element, "thumbURI");
  open_pictures (reader, graphic);
}

/* The older form repeats a picture in each variant. Those that are alike become one. */
static MlId
read_old_graphic (MlJdipReader *reader, const MlPlugin *plugin, const MlXmlElement *element)
{
  g_autofree char *uri = ml_jdip_dup (element, "uri");
  g_autofree char *title = ml_jdip_dup (element, "title");
  g_autofree char *description = ml_jdip_dup (element, "description");
  g_autofree char *thumbnail_uri = ml_jdip_dup (element, "thumburi");
  g_autofree char *id = ml_map_make_unique_name (reader->map, ML_KIND_GRAPHIC, "map");
  MlGraphic *graphic;

  ML_FOR_EACH_ITEM (MlGraphic, known, reader->map, ML_KIND_GRAPHIC)
    if (known->has_old_form && g_strcmp0 (known->uri, uri) == 0
        && g_strcmp0 (known->title, title) == 0 && g_strcmp0 (known->description, description) == 0
        && g_strcmp0 (known->thumbnail_uri, thumbnail_uri) == 0)
      return known->item.id;

  graphic = ml_jdip_reader_add (reader, &ml_graphic_class, 0, id, ml_jdip_origin (plugin, element));
  graphic->has_old_form = TRUE;
  graphic->title = g_steal_pointer (&title);
  graphic->description = g_steal_pointer (&description);
  graphic->uri = g_steal_pointer (&uri);
  graphic->thumbnail_uri = g_steal_pointer (&thumbnail_uri);
  open_pictures (reader, graphic);
  return graphic->item.id;
}

static void
read_graphic_uses (MlJdipReader *reader,
                   const MlPlugin *plugin,
                   MlVariant *variant,
                   const MlXmlElement *map_element)
{
  ML_XML_FOR_EACH_CHILD (element, map_element)
    {
      MlGraphicUse use = { .graphic.origin = ml_jdip_origin (plugin, element),
                           .is_default = ml_jdip_get_flag (element, "default", FALSE),
                           .unit_style = intern (element, "preferredUnitStyle") };
      const char *ref = intern (element, "ref");

      if (ml_xml_element_is (element, "GRAPHIC"))
        use.graphic.ref = ML_REF (read_old_graphic (reader, plugin, element), ML_KIND_GRAPHIC);
      else if (ml_xml_element_is (element, "MAP_GRAPHIC"))
        use.graphic.ref =
            ml_map_resolve (reader->map, ML_MASK (ML_KIND_GRAPHIC), ref != NULL ? ref : "");
      else
        continue;
      g_array_append_val (variant->graphics, use);
    }
}

static void
note_missing_default (MlPlugin *plugin, const MlXmlElement *element, MlId item, const char *name)
{
  if (ml_jdip_get (element, name) == NULL)
    ml_jdip_add_flaw (plugin, ML_FLAW_NO_DEFAULT, element, item, name);
}

static void
read_power (MlJdipReader *reader, MlPlugin *plugin, MlId variant, const MlXmlElement *element)
{
  g_autofree char *name = ml_jdip_dup (element, "name");
  MlPower *power =
      ml_jdip_reader_add (reader, &ml_power_class, variant, name, ml_jdip_origin (plugin, element));

  power->variant = ML_REF (variant, ML_KIND_VARIANT);
  power->adjective = ml_jdip_dup (element, "adjective");
  power->is_active = ml_jdip_get_flag (element, "active", TRUE);
  power->has_old_form =
      ml_jdip_get (element, "altname") != NULL && ml_jdip_get (element, "altnames") == NULL;
  power->other_names = ml_jdip_dup (element, power->has_old_form ? "altname" : "altnames");
  note_missing_default (plugin, element, power->item.id, "active");
}

static void
read_setup_entry (MlJdipReader *reader,
                  MlPlugin *plugin,
                  MlVariant *variant,
                  MlSetupList list,
                  const MlXmlElement *element)
{
  const MlBoardFile *board = ml_map_get (reader->map, variant->board);
  g_autofree char *name = ml_jdip_dup (element, "province");
  MlSetupEntry entry = {
    .province = { ML_REF (ml_province_index_find (board->provinces_as_read, name), ML_KIND_PLACE),
                  ml_jdip_origin (plugin, element) },
    .power = ml_variant_resolve_power (
        reader->map, variant, ml_jdip_get (element, ml_variants_get_power_attribute (list))),
    .unit = intern (element, "unit"),
    .coast = intern (element, "unitcoast"),
  };

  if (entry.province.ref.id == 0)
    entry.province.ref.unresolved = ml_text_intern (name != NULL ? name : "");
  if (list == ML_SETUP_CENTRES)
    {
      entry.home =
          ml_variant_resolve_power (reader->map, variant, ml_jdip_get (element, "homepower"));
      note_missing_default (plugin, element, entry.province.ref.id, "homepower");
      note_missing_default (plugin, element, entry.province.ref.id, "owner");
    }
  g_array_append_val (variant->setup[list], entry);
}

static void
read_rules (const MlPlugin *plugin, MlVariant *variant, const MlXmlElement *element)
{
  const MlXmlElement *time = ml_jdip_first_child (element, "STARTINGTIME");

  variant->turn = ml_jdip_dup (time, "turn");
  variant->turn_origin = ml_jdip_origin (plugin, time);
  variant->allows_bc = ml_jdip_get_flag (time, "allowBCYears", FALSE);

  for (guint i = 0; i < ML_N_VICTORY_CONDITIONS; i++)
    {
      const MlXmlElement *condition = ml_jdip_first_child (
          ml_jdip_first_child (element, "VICTORYCONDITIONS"), ml_victory_condition_names[i]);
      const char *value = ml_jdip_get (condition, "value");

      variant->victory[i] =
          ml_number_parse (condition != NULL && value == NULL ? "" : value, FALSE);
      variant->victory[i].origin = ml_jdip_origin (plugin, condition);
    }

  ML_JDIP_FOR_EACH (option, ml_jdip_first_child (element, "RULEOPTIONS"), "RULEOPTION")
    g_array_append_vals (variant->rules,
                         &(MlRuleChoice){ intern (option, "name"), intern (option, "value"),
                                          ml_jdip_origin (plugin, option) },
                         1);
}

static gboolean
read_variant (MlJdipReader *reader, MlPlugin *plugin, const MlXmlElement *element, GError **error)
{
  g_autofree char *name = ml_jdip_dup (element, "name");
  MlVariant *variant =
      ml_jdip_reader_add (reader, &ml_variant_class, 0, name, ml_jdip_origin (plugin, element));
  const MlXmlElement *map_element = ml_jdip_first_child (element, "MAP");
  const MlItem *board;

  variant->adjacency_uri = ml_jdip_dup (map_element, "adjacencyURI");
  variant->map_origin = ml_jdip_origin (plugin, map_element != NULL ? map_element : element);
  board = (const MlItem *) ml_adjacency_read (reader, variant->adjacency_uri, error);
  if (board == NULL)
    return FALSE;

  variant->board = board->id;
  variant->version = ml_jdip_dup (element, "version");
  variant->aliases = ml_jdip_dup (element, "aliases");
  variant->is_default = ml_jdip_get_flag (element, "default", FALSE);
  variant->description = read_description (element);
  read_graphic_uses (reader, plugin, variant, map_element);
  read_rules (plugin, variant, element);

  ML_JDIP_FOR_EACH (child, element, "POWER")
    read_power (reader, plugin, variant->item.id, child);
  for (MlSetupList list = 0; list < ML_N_SETUP_LISTS; list++)
    ML_JDIP_FOR_EACH (child, element, ml_setup_list_names[list])
      read_setup_entry (reader, plugin, variant, list, child);
  return TRUE;
}

/* The default variant and each default picture come first, so that the first sheet is the one that
 * jDip would show. */
static void
add_sheets_of (MlJdipReader *reader, const MlVariant *variant)
{
  for (int is_default = TRUE; is_default >= FALSE; is_default--)
    ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
      if (use->is_default == is_default && use->graphic.ref.id != 0)
        ml_drawing_add_sheet (reader, variant->board,
                              ml_map_get_graphic (reader->map, use->graphic.ref.id));
}

static void
add_sheets (MlJdipReader *reader)
{
  add_sheets_of (reader, ml_map_get_default_variant (reader->map));
  ML_FOR_EACH_ITEM (MlVariant, variant, reader->map, ML_KIND_VARIANT)
    add_sheets_of (reader, variant);

  ML_FOR_EACH_ITEM (MlVariant, variant, reader->map, ML_KIND_VARIANT)
    {
      g_autoptr (GArray) sheets = ml_variant_list_sheets (reader->map, variant);

      if (sheets->len == 0)
        ml_drawing_add_sheet (reader, variant->board, NULL);
    }
}

gboolean
ml_variants_read (MlJdipReader *reader, GError **error)
{
  MlPlugin *plugin =
      ml_jdip_reader_open (reader, &ml_plugin_class, ML_JDIP_INDEX, "VARIANTS", error);

  if (plugin == NULL)
    return FALSE;

  plugin->package = g_object_ref (G_OBJECT (reader->package));
  ML_JDIP_FOR_EACH (element, ml_jdip_get_root (plugin), "MAP_DEFINITION")
    read_definition (reader, plugin, element);
  ML_JDIP_FOR_EACH (element, ml_jdip_get_root (plugin), "VARIANT")
    if (!read_variant (reader, plugin, element, error))
      return FALSE;

  if (ml_map_count (reader->map, ML_KIND_VARIANT) == 0)
    {
      ml_set_error (error, ML_ERROR_INVALID, ml_jdip_get_root (plugin)->line,
                    _ ("The plugin has no <VARIANT>."));
      ml_jdip_reader_locate_error (reader, ML_JDIP_INDEX, error);
      return FALSE;
    }
  add_sheets (reader);
  return TRUE;
}
