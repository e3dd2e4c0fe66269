#include "config.h"

#include "io/text/ml-repair.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "io/ml-format.h"
#include "io/xml/ml-xml-parser.h"

#define REPLACEMENT_CHARACTER "\uFFFD"

MlRepair *
ml_repair_new (GFile *file, const char *encoding, const GError *error)
{
  gboolean is_repairable = g_error_matches (error, ML_ERROR, ML_ERROR_NOT_WELL_FORMED)
                           || g_error_matches (error, ML_ERROR, ML_ERROR_ENCODING);
  g_autoptr (GBytes) bytes =
      is_repairable ? ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL) : NULL;
  const MlFormat *format = bytes != NULL ? ml_formats_recognise (file, bytes) : NULL;
  g_autofree char *root = format != NULL ? ml_xml_sniff_root (bytes, NULL) : NULL;
  g_autofree char *text = format != NULL ? ml_decode_string (bytes) : NULL;
  MlRepair *self;

  /* An archive has no one text. */
  if (format == NULL || format->read_text == NULL || (root == NULL && text == NULL))
    return NULL;

  self = g_new0 (MlRepair, 1);
  self->provenance.format = format;
  ml_provenance_set_file (&self->provenance, file, bytes);
  self->text = ml_xml_decode_to_show (bytes, encoding, &self->encoding);
  self->provenance.encoding = g_strdup (encoding);
  self->provenance.is_guess = self->encoding.is_guess;
  return self;
}

MlRepair *
ml_repair_resume (const MlProvenance *provenance, const char *text)
{
  g_autoptr (GBytes) bytes = ml_file_load (provenance->file, ML_MAX_FILE_MEGABYTES, NULL);
  MlRepair *self = g_new0 (MlRepair, 1);

  ml_provenance_copy (&self->provenance, provenance);
  self->text = g_strdup (text);
  self->encoding = ML_XML_ENCODING_UTF8;
  if (bytes != NULL)
    g_free (ml_xml_decode_to_show (bytes, provenance->encoding, &self->encoding));
  return self;
}

void
ml_repair_free (MlRepair *self)
{
  ml_provenance_clear (&self->provenance);
  g_free (self->text);
  g_free (self);
}

/* Where decoding had to replace a character, a map made of the text would have lost it. */
static gboolean
check_characters (const MlRepair *self, const char *text, GError **error)
{
  const char *misfit = self->encoding.was_wrong ? strstr (text, REPLACEMENT_CHARACTER) : NULL;

  if (misfit != NULL)
    ml_set_error (
        error, ML_ERROR_ENCODING, 1 + ml_text_count_line_ends (text, misfit),
        _ ("The character shown as “%s” could not be read as %s. Retype it, or reopen the file with another encoding."),
        REPLACEMENT_CHARACTER,
        self->provenance.encoding != NULL ? self->provenance.encoding : self->encoding.name);
  return misfit == NULL;
}

MlDocument *
ml_repair_try (const MlRepair *self, const char *text, MlNotices *notices, GError **error)
{
  MlXmlEncoding encoding = { 0 };
  g_autoptr (GBytes) content = NULL;
  g_autoptr (MlDocument) document = NULL;
  MlProvenance provenance = self->provenance;

  if (!check_characters (self, text, error)
      || !ml_xml_encoding_for_text (text, &self->encoding, &encoding, error))
    return NULL;

  content = ml_xml_encode (text, strlen (text), &encoding);
  document = ml_document_load_content (provenance.file, content, notices, error);
  if (document == NULL)
    return NULL;

  /* The stamp stays the old one, so that saving notices a change made during the repair. */
  provenance.format = ml_document_get_format (document);
  return ml_document_new_unsaved (ml_document_get_map (document), &provenance);
}

gboolean
ml_repair_save (const MlRepair *self, const char *text, GError **error)
{
  MlXmlEncoding encoding = { 0 };
  gboolean is_known = ml_xml_encoding_for_text (text, &self->encoding, &encoding, NULL);
  g_autoptr (GBytes) content =
      ml_xml_encode (text, strlen (text), is_known ? &encoding : &self->encoding);

  return ml_output_write_file (self->provenance.file, content, error);
}
