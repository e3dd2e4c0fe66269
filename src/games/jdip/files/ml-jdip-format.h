#pragma once

#include "io/ml-document.h"
#include "io/ml-format.h"

G_BEGIN_DECLS

extern const MlFormat ml_jdip_format;

/* A plugin that jDip can load as it is, with a picture for its map, a thumbnail, and two powers
 * with a province each to build on. It has no file yet; its title is a name that jDip finds. */
MlDocument *ml_jdip_document_new (GFile *picture, const char *name, GError **error);

G_END_DECLS
