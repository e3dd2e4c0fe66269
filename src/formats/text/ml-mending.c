#include "config.h"

#include "formats/text/ml-mending.h"

#include <string.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "formats/ml-formats.h"

MlMending *
ml_mending_new (GFile *file, const GError *error)
{
  gboolean is_slip = g_error_matches (error, ML_ERROR, ML_ERROR_NOT_WELL_FORMED);
  g_autoptr (GBytes) bytes = is_slip ? ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL) : NULL;
  g_autofree char *root = bytes != NULL ? ml_xml_sniff_root (bytes) : NULL;
  MlMending *self;

  if (root == NULL)
    return NULL;

  self = g_new0 (MlMending, 1);
  self->provenance.format = ml_formats_recognise (file, bytes);
  ml_provenance_set_file (&self->provenance, file, bytes);
  self->text = ml_xml_decode_leniently (bytes, &self->encoding);
  return self;
}

MlMending *
ml_mending_resume (const MlProvenance *provenance, const char *text)
{
  g_autoptr (GBytes) bytes = ml_file_load (provenance->file, ML_MAX_FILE_MEGABYTES, NULL);
  MlMending *self = g_new0 (MlMending, 1);

  ml_provenance_copy (&self->provenance, provenance);
  self->text = g_strdup (text);
  self->encoding = ML_XML_ENCODING_UTF8;
  if (bytes != NULL)
    g_free (ml_xml_decode_leniently (bytes, &self->encoding));
  return self;
}

void
ml_mending_free (MlMending *self)
{
  ml_provenance_clear (&self->provenance);
  g_free (self->text);
  g_free (self);
}

MlDocument *
ml_mending_try (const MlMending *self, const char *text, MlNotices *notices, GError **error)
{
  MlXmlEncoding encoding = { 0 };
  g_autoptr (GBytes) content = NULL;
  g_autoptr (MlDocument) document = NULL;
  MlProvenance provenance = self->provenance;

  if (!ml_xml_encoding_for_text (text, &self->encoding, &encoding, error))
    return NULL;

  content = ml_xml_encode (text, strlen (text), &encoding);
  document = ml_document_load_content (provenance.file, content, notices, error);
  if (document == NULL)
    return NULL;

  /* The stamp stays the old one, so that saving notices a change made during the mending. */
  provenance.format = ml_document_get_format (document);
  return ml_document_new_unsaved (ml_document_get_map (document), &provenance);
}

gboolean
ml_mending_save (const MlMending *self, const char *text, GError **error)
{
  MlXmlEncoding encoding = { 0 };
  gboolean is_known = ml_xml_encoding_for_text (text, &self->encoding, &encoding, NULL);
  g_autoptr (GBytes) content =
      ml_xml_encode (text, strlen (text), is_known ? &encoding : &self->encoding);

  return ml_output_write_file (self->provenance.file, content, error);
}
