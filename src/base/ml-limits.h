#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Input beyond these limits is refused, in every format. */

#define ML_MAX_FILE_MEGABYTES 64
#define ML_MAX_FILE_BYTES ((gsize) ML_MAX_FILE_MEGABYTES * 1024 * 1024)
#define ML_MAX_NESTING 256
#define ML_MAX_PLACES 50000
/* Tags, attributes, lines or words. Each takes many times its own size in memory. */
#define ML_MAX_ENTRIES 2000000
#define ML_MAX_PICTURE_SIDE 16384
#define ML_MAX_PICTURE_MEGAPIXELS 64
/* The largest allowed picture, uncompressed. */
#define ML_MAX_PICTURE_MEGABYTES (ML_MAX_PICTURE_MEGAPIXELS * 4)

/* Each sets ML_ERROR_TOO_LARGE. */
void ml_refuse_megabytes (GError **error, guint megabytes);
void ml_refuse_nesting (GError **error, guint line);
void ml_refuse_entries (GError **error, guint line);

/* Fails if splitting @text at each of @separators would give too many entries. */
gboolean ml_check_entries (const char *text, gsize length, const char *separators, GError **error);

static inline gboolean
ml_picture_size_is_allowed (double width, double height)
{
  return MAX (width, height) <= ML_MAX_PICTURE_SIDE
         && width * height <= ML_MAX_PICTURE_MEGAPIXELS * 1e6;
}

G_END_DECLS
