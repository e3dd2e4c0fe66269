#include "config.h"

#include <glib/gi18n.h>

#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/battleland/ml-battleland-xml.h"
#include "games/conquer/ml-conquer-summary.h"
#include "io/ml-format.h"
#include "io/ml-sidecar.h"
#include "io/xml/ml-xml-parser.h"
#include "model/ml-source.h"

static gboolean
recognise (GFile *file, GBytes *content)
{
  g_autofree char *root = content != NULL ? ml_xml_sniff_root (content, NULL) : NULL;

  return g_strcmp0 (root, "battlemap") == 0;
}

static gboolean
reread (MlEdit *edit, const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlDocument) document =
      ml_xml_document_new_from_bytes (input->content, input->encoding, error);

  if (document == NULL || !ml_battleland_read (edit, document, error))
    return FALSE;

  ml_sidecar_read (edit, input->file, notices);
  return TRUE;
}

static MlMap *
read_map (const MlInput *input, MlNotices *notices, GError **error)
{
  g_autoptr (MlMap) map = ml_battleland_map_new (&(MlHexBoard){ 0 }, "", NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  if (!reread (edit, input, notices, error))
    return NULL;
  ml_edit_commit (edit);
  return g_steal_pointer (&map);
}

static gboolean
write_map (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (MlXmlWriter) xml = ml_battleland_write (map);
  g_autoptr (GBytes) bytes = ml_xml_writer_to_bytes (xml);
  g_autoptr (MlSidecar) sidecar = ml_sidecar_new (map, file);

  ml_output_add (output, file, bytes);
  ml_sidecar_write (sidecar, output);
  return TRUE;
}

static char *
write_text (MlMap *map, MlId source)
{
  g_autoptr (MlXmlWriter) xml = ml_battleland_write (map);

  return g_string_free (ml_xml_writer_print (xml), FALSE);
}

static gboolean
read_text (MlEdit *edit, MlId source_id, const char *text, GError **error)
{
  const MlSource *source = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SOURCE, 0);
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_text (
      text, source != NULL ? ML_XML_DOCUMENT (source->document) : NULL, error);

  return document != NULL && ml_battleland_read (edit, document, error);
}

const MlFormat ml_battleland_format = {
  .id = "battleland",
  .label = N_ ("Colossus Battleland"),
  .extension = "xml",
  .game = &ml_battleland_game,
  .recognise = recognise,
  .read = read_map,
  .write = write_map,
  .reread = reread,
  .list_companions = ml_sidecar_list,
  .write_text = write_text,
  .read_text = read_text,
};

static const MlLinkType link_types[] = {
  {
      .id = "border",
      .label = N_ ("Border"),
      .outgoing_label = N_ ("Leads To"),
      .incoming_label = N_ ("Reached From"),
      .mutual = TRUE,
      .colour = ML_COLOUR_RGB (0xFFFFFF),
  },
};

const MlGame ml_battleland_game = {
  .formats = (const MlFormat *const[]){ &ml_battleland_format, NULL },
  .checkers = (const MlChecker[]){ ml_battleland_check, NULL },
  .conversions = (const MlConversion[]){ { &ml_conquer_game, ml_battleland_to_conquer }, { NULL } },
  .own_kind_names = { [ML_KIND_BATTLELAND] = "settings" },
  .place_class = &ml_place_class,
  .group_class = &ml_group_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
  /* Scripts expect the same keys as for Conquer Club. */
  .summarise = ml_conquer_summarise,
  .summarise_as_json = ml_conquer_summarise_as_json,
};
