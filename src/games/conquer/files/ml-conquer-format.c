#include "config.h"

#include "games/conquer/files/ml-conquer-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-files.h"
#include "games/conquer/files/ml-conquer-pictures.h"
#include "games/conquer/files/ml-conquer-xml.h"
#include "imaging/ml-picture.h"
#include "io/ml-sidecar.h"
#include "io/xml/ml-xml-parser.h"
#include "model/ml-board-edits.h"
#include "model/ml-source.h"

/* Accepts any XML, and any text with a map's tags, so that the reader can explain the fault. */
static gboolean
recognise (GFile *file, GBytes *content)
{
  g_autofree char *root = content != NULL ? ml_xml_sniff_root (content, NULL) : NULL;

  return root != NULL || (content != NULL && ml_conquer_has_map_tags (content));
}

static gboolean
reread (MlEdit *edit, const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlDocument) document =
      ml_xml_document_new_from_bytes (input->content, input->encoding, error);

  if (document == NULL || !ml_conquer_read (edit, document, error))
    {
      ml_conquer_explain_root (input->content, error);
      return FALSE;
    }

  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    {
      g_autoptr (GFile) picture = ml_conquer_find_picture (input->file, size);
      g_autofree char *uri = picture != NULL ? g_file_get_uri (picture) : NULL;

      ml_edit_set_picture (edit, ml_conquer_get_sheet (ml_edit_get_map (edit), size), uri, NULL);
    }
  ml_sidecar_read (edit, input->file, notices);
  return TRUE;
}

static MlMap *
read_map (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  if (!reread (edit, input, notices, error))
    return NULL;
  ml_edit_commit (edit);
  return g_steal_pointer (&map);
}

/* Writes a picture that has no file yet, and records its path if the name would not find it. */
static void
write_picture (MlMap *map, GFile *file, MlSheetSize size, MlSidecar *sidecar, MlOutput *output)
{
  const MlSheet *sheet = ml_map_get (map, ml_conquer_get_sheet (map, size));
  g_autoptr (GFile) found = ml_conquer_find_picture (file, size);
  g_autoptr (GFile) picture = NULL;

  if (sheet->picture_data != NULL)
    {
      picture =
          ml_conquer_name_picture (file, size, ml_picture_guess_extension (sheet->picture_data));
      ml_output_add (output, picture, sheet->picture_data);
      if (found == NULL)
        return;
    }
  else if (sheet->picture_uri != NULL)
    picture = g_file_new_for_uri (sheet->picture_uri);

  if (picture != NULL && (found == NULL || !ml_file_is_same (found, picture)))
    ml_sidecar_set_picture (sidecar, sheet, picture);
}

static gboolean
write_map (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlWriter) xml = ml_conquer_write (map, notices);
  g_autoptr (GBytes) bytes = ml_xml_writer_to_bytes (xml);
  g_autoptr (MlSidecar) sidecar = ml_sidecar_new (map, file);

  ml_output_add (output, file, bytes);
  write_picture (map, file, ML_SHEET_SMALL, sidecar, output);
  write_picture (map, file, ML_SHEET_LARGE, sidecar, output);
  ml_sidecar_write (sidecar, output);
  return TRUE;
}

static char *
write_text (MlMap *map, MlId source)
{
  g_autoptr (MlXmlWriter) xml = ml_conquer_write (map, NULL);

  return g_string_free (ml_xml_writer_print (xml), FALSE);
}

static gboolean
read_text (MlEdit *edit, MlId source_id, const char *text, GError **error)
{
  const MlSource *source = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SOURCE, 0);
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_text (
      text, source != NULL ? ML_XML_DOCUMENT (source->document) : NULL, error);
  g_autoptr (GBytes) content = g_bytes_new_static (text, strlen (text));

  if (document != NULL && ml_conquer_read (edit, document, error))
    return TRUE;
  ml_conquer_explain_root (content, error);
  return FALSE;
}

const MlFormat ml_conquer_format = {
  .id = "conquer-club",
  .label = N_ ("Conquer Club"),
  .extension = "xml",
  .game = &ml_conquer_game,
  .recognise = recognise,
  .read = read_map,
  .write = write_map,
  .reread = reread,
  .list_companions = ml_sidecar_list,
  .write_text = write_text,
  .read_text = read_text,
};
