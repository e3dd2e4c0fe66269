#pragma once

#include "io/ml-document.h"
#include "io/xml/ml-xml-encoding.h"

G_BEGIN_DECLS

/* An XML file with a syntax error in it, on its way to being a map. */
typedef struct
{
  MlProvenance provenance;
  char *text; /* to start from, in UTF-8 */
  MlXmlEncoding encoding;
} MlRepair;

/* NULL unless @error, from loading @file with @encoding, is a syntax error that typing in the file
 * itself can repair. */
MlRepair *ml_repair_new (GFile *file, const char *encoding, const GError *error);
/* Goes on from @text, which was typed for the file as @provenance knew it. */
MlRepair *ml_repair_resume (const MlProvenance *provenance, const char *text);
void ml_repair_free (MlRepair *self);

/* The map that the file would be with @text in it, as an unsaved change. */
MlDocument *
ml_repair_try (const MlRepair *self, const char *text, MlNotices *notices, GError **error);

/* Writes @text to the file, repaired or not. */
gboolean ml_repair_save (const MlRepair *self, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRepair, ml_repair_free)

G_END_DECLS
