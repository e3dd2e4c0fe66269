#pragma once

#include "games/jdip/files/ml-package.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* The files that a new plugin or map graphic starts with. Their names begin with @stem. */

#define ML_THUMBNAIL_ENDING "_thumb.png"

/* What to call a variant or graphic that is made from @picture. */
char *ml_new_members_make_title (GFile *picture);
/* jDip reads file names as URIs, so they keep to ASCII letters and digits. */
char *ml_new_members_make_stem (const char *name);

/* A PNG of the size that jDip's guide asks for. */
GBytes *ml_new_members_make_thumbnail (MlPicture *picture);

/* variants.xml, with one variant on the graphic of the same stem, and an empty adjacency file. */
void ml_new_members_add_index (MlPackage *package, const char *stem, const char *name);
/* An SVG that shows @picture, and a thumbnail. An SVG made for jDip is taken as it is. */
void ml_new_members_add_graphic (MlPackage *package,
                                 const char *stem,
                                 const char *name,
                                 MlPicture *picture,
                                 GBytes *original);

G_END_DECLS
