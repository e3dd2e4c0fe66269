#include "config.h"

#include "games/jdip/files/ml-plugin-xml.h"

#include <string.h>

#include "base/ml-error.h"
#include "games/jdip/files/ml-drawing.h"
#include "games/jdip/model/ml-guessed-markers.h"
#include "model/ml-leftovers.h"

static MlPackage *
get_package (MlMap *map)
{
  return ML_PACKAGE (ml_map_get_plugin (map)->package);
}

static char *
write_file (MlMap *map, const MlPluginFile *file)
{
  g_autoptr (MlJdipWriter) writer = ml_jdip_writer_new (map, file);

  if (ml_item_is_a (file, &ml_board_file_class))
    ml_adjacency_write (writer);
  else if (ml_item_is_a (file, &ml_drawing_class))
    ml_drawing_write (writer);
  else if (ml_item_is_a (file, &ml_plugin_class))
    ml_variants_write (writer);
  return g_string_free (ml_xml_writer_print (writer->xml), FALSE);
}

static void
put_text (MlPackage *package, const MlPluginFile *file, const char *text, MlXmlDocument *model)
{
  g_autoptr (GBytes) bytes =
      ml_xml_encode (text, strlen (text), ml_xml_document_get_encoding (model));

  ml_package_put (package, file->source.item.name, bytes);
}

/* An unchanged file keeps its exact bytes, whatever their encoding. */
MlPackage *
ml_plugin_write (MlMap *map)
{
  MlPackage *package = ml_package_copy (get_package (map));

  ML_FOR_EACH_ITEM (MlPluginFile, file, map, ML_KIND_SOURCE)
    {
      MlXmlDocument *document = ML_XML_DOCUMENT (file->source.document);
      g_autofree char *text = file->fault == NULL ? write_file (map, file) : NULL;

      if (text != NULL && !g_str_equal (text, ml_xml_document_get_text (document, NULL)))
        put_text (package, file, text, document);
    }
  return package;
}

static gboolean
read_into (MlEdit *edit, MlPackage *package, GError **error)
{
  g_autoptr (MlJdipReader) reader = ml_jdip_reader_new (edit, package, NULL, NULL);

  return ml_variants_read (reader, error);
}

gboolean
ml_plugin_reread (MlEdit *edit, MlPackage *package, GError **error)
{
  g_autoptr (MlMap) before = ml_map_snapshot (ml_edit_get_map (edit));
  g_autoptr (MlMap) scratch = ml_map_new (&ml_jdip_game);
  g_autoptr (MlEdit) trial = ml_edit_begin (scratch, "");

  if (!read_into (trial, package, error))
    return FALSE;

  read_into (edit, package, NULL);
  ml_edit_keep_leftovers (edit, before);
  ml_edit_keep_guesses (edit, before);
  return TRUE;
}

static const MlPluginFile *
get_file (MlMap *map, MlId source)
{
  const MlPluginFile *file = ml_map_get_as (map, source, &ml_plugin_file_class);

  return file != NULL ? file : &ml_map_get_plugin (map)->file;
}

char *
ml_plugin_write_text (MlMap *map, MlId source)
{
  const MlPluginFile *file = get_file (map, source);
  GBytes *unread =
      file->fault != NULL ? ml_package_get (get_package (map), file->source.item.name) : NULL;

  return unread != NULL ? ml_xml_decode_to_show (unread, NULL, &(MlXmlEncoding){ 0 })
                        : write_file (map, file);
}

/* A name that leads out of the plugin must not become that of a member. */
static gboolean
check_name (MlMap *map, const MlPluginFile *file, GError **error)
{
  g_autofree char *name = ml_package_resolve (get_package (map), NULL, file->source.item.name);

  if (file->fault == NULL || name != NULL)
    return TRUE;
  ml_set_error (error, ML_ERROR_INVALID, 1, "%s", file->fault);
  return FALSE;
}

/* The files name each other's contents, so all are read anew. */
gboolean
ml_plugin_read_text (MlEdit *edit, MlId source, const char *text, GError **error)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlPluginFile *file = get_file (map, source);
  g_autoptr (MlXmlDocument) document =
      ml_xml_document_new_from_text (text, ML_XML_DOCUMENT (file->source.document), error);
  g_autoptr (MlPackage) package = NULL;

  if (document == NULL || !check_name (map, file, error)
      || !ml_jdip_check_root (document, ml_jdip_local_name (ml_jdip_get_root (file)->name), error))
    return FALSE;

  package = ml_plugin_write (map);
  put_text (package, file, text, document);
  return ml_plugin_reread (edit, package, error);
}
