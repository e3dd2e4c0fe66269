#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "base/ml-notices.h"
#include "model/ml-board.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* The pixels of a cairo image in ARGB32 or RGB24. */
static inline guint32 *
ml_image_get_row (cairo_surface_t *image, gssize y)
{
  return (gpointer) (cairo_image_surface_get_data (image)
                     + y * cairo_image_surface_get_stride (image));
}

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t ml_cairo_append_bytes (void *array, const unsigned char *data, unsigned int length);

/* A circle that the artist drew for an army number. The centre of a pixel is at +0.5. */
typedef struct
{
  MlPoint centre;
  double radius;
} MlCircle;

/* A decoded picture, of pixels or an SVG. It never changes, so any thread may read it. */
#define ML_TYPE_PICTURE (ml_picture_get_type ())
G_DECLARE_FINAL_TYPE (MlPicture, ml_picture, ML, PICTURE, GObject)

/* A picture is turned as its EXIF orientation says. One that is cut off is refused, and so is one
 * beyond the limits, before it is decoded. */
MlPicture *ml_picture_new_from_bytes (GBytes *bytes, GError **error);
MlPicture *ml_picture_new_from_file (GFile *file, GError **error);
MlPicture *ml_picture_new_for_surface (cairo_surface_t *image);

/* NULL without an error when the sheet has no picture. */
MlPicture *ml_picture_new_for_sheet (const MlSheet *sheet, GError **error);

MlSize ml_picture_get_size (MlPicture *self);
/* Whether a program that ignores EXIF would show its file differently. */
gboolean ml_picture_is_turned (MlPicture *self);

/* The pixels, as a cairo image in ARGB32 or RGB24. */
cairo_surface_t *ml_picture_get_surface (MlPicture *self);

/* Draws at the origin, one unit to a pixel. Enlarged pixels stay crisp, and an SVG is sharp at
 * any scale. */
void ml_picture_draw (MlPicture *self, cairo_t *cr);

/* The filter that gives that result, at the present scale of @cr. */
cairo_filter_t ml_picture_choose_filter (cairo_t *cr);

/* The picture as pixels, at another size. */
MlPicture *ml_picture_scale (MlPicture *self, MlSize size);

GBytes *ml_picture_encode_png (MlPicture *self);

/* "png", "jpg", "gif" or "svg", by the first bytes. */
const char *ml_picture_guess_extension (GBytes *bytes);

/* From the header where that is enough, so damage further on may go unnoticed. */
gboolean ml_picture_measure_file (GFile *file, MlSize *size, GError **error);
/* Tells @map the size of each of its pictures, in that way. */
void ml_map_measure_pictures (MlMap *map);

/* Tells @map which picture a sheet shows and why its file could not be read. Either may be NULL. */
void ml_map_note_picture (MlMap *map, MlId sheet, MlPicture *picture, const GError *fault);
/* Reads every picture in full and does that, as the checks need. */
void ml_map_examine_pictures (MlMap *map);

G_END_DECLS
