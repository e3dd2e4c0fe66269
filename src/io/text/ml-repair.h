#pragma once

#include "io/ml-document.h"
#include "io/xml/ml-xml-encoding.h"

G_BEGIN_DECLS

/* An XML file with a slip in it, on its way to being a map. */
typedef struct
{
  MlProvenance provenance;
  char *text; /* to start from, in UTF-8 */
  MlXmlEncoding encoding;
} MlMending;

/* NULL unless @error, from loading @file with @encoding, is a slip that typing in the file itself
 * can mend. */
MlMending *ml_mending_new (GFile *file, const char *encoding, const GError *error);
/* Goes on from @text, which was typed for the file as @provenance knew it. */
MlMending *ml_mending_resume (const MlProvenance *provenance, const char *text);
void ml_mending_free (MlMending *self);

/* The map that the file would be with @text in it, as an unsaved change. */
MlDocument *
ml_mending_try (const MlMending *self, const char *text, MlNotices *notices, GError **error);

/* Writes @text to the file, mended or not. */
gboolean ml_mending_save (const MlMending *self, const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlMending, ml_mending_free)

G_END_DECLS
