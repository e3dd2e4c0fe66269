#include "config.h"

#include "imaging/ml-picture.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "imaging/ml-decoding.h"
#include "imaging/ml-svg.h"

struct _MlPicture
{
  GObject parent_instance;

  cairo_surface_t *surface; /* of an SVG, made on first use */
  MlSvg *svg;
  const char *format;
  gboolean is_turned;
};

G_DEFINE_FINAL_TYPE (MlPicture, ml_picture, G_TYPE_OBJECT)

static void
ml_picture_finalize (GObject *object)
{
  g_clear_pointer (&ML_PICTURE (object)->surface, cairo_surface_destroy);
  g_clear_pointer (&ML_PICTURE (object)->svg, ml_svg_free);

  G_OBJECT_CLASS (ml_picture_parent_class)->finalize (object);
}

static void
ml_picture_class_init (MlPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_picture_finalize;
}

static void
ml_picture_init (MlPicture *self)
{
}

MlPicture *
ml_picture_new_for_surface (cairo_surface_t *image)
{
  MlPicture *self = g_object_new (ML_TYPE_PICTURE, NULL);

  cairo_surface_flush (image);
  self->surface = cairo_surface_reference (image);
  return self;
}

static cairo_surface_t *
copy_to_surface (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (
      n_channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);

  for (gssize y = 0; y < height && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS; y++)
    {
      const guchar *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *out = ml_image_get_row (surface, y);

      for (int x = 0; x < width; x++, in += n_channels)
        {
          guint32 alpha = n_channels == 4 ? in[3] : 255;

          out[x] = alpha << 24 | (in[0] * alpha / 255) << 16 | (in[1] * alpha / 255) << 8
                   | in[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static MlPicture *
new_from_svg (GBytes *bytes, GError **error)
{
  g_autoptr (MlPicture) self = g_object_new (ML_TYPE_PICTURE, NULL);

  self->svg = ml_svg_new (bytes, error);
  self->format = "SVG";
  if (self->svg == NULL || !ml_decoding_check_size (ml_svg_get_size (self->svg), error))
    return NULL;
  return g_steal_pointer (&self);
}

/* An SVG file has the limit of any other XML. */
static GBytes *
load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = ml_file_load (file, ML_MAX_PICTURE_MEGABYTES, error);

  if (bytes == NULL || g_bytes_get_size (bytes) <= ML_MAX_FILE_BYTES || !ml_svg_recognise (bytes))
    return g_steal_pointer (&bytes);
  ml_refuse_megabytes (error, ML_MAX_FILE_MEGABYTES);
  return NULL;
}

MlPicture *
ml_picture_new_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (cairo_surface_t) surface = NULL;
  gboolean is_turned;
  MlPicture *self;

  if (ml_svg_recognise (bytes))
    return new_from_svg (bytes, error);
  pixbuf = ml_decode_picture (bytes, &is_turned, error);
  if (pixbuf == NULL)
    return NULL;

  surface = copy_to_surface (pixbuf);
  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    {
      ml_set_error (error, ML_ERROR_TOO_LARGE, 0,
                    _ ("There is not enough memory for the picture."));
      return NULL;
    }

  self = ml_picture_new_for_surface (surface);
  self->format = ml_decoding_identify (bytes);
  self->is_turned = is_turned;
  return self;
}

MlPicture *
ml_picture_new_from_file (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = load (file, error);
  MlPicture *self = bytes != NULL ? ml_picture_new_from_bytes (bytes, error) : NULL;

  if (self == NULL)
    ml_error_set_gfile (error, file);
  return self;
}

MlPicture *
ml_picture_new_for_sheet (const MlSheet *sheet, GError **error)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;

  if (sheet->picture_data != NULL)
    return ml_picture_new_from_bytes (sheet->picture_data, error);
  return file != NULL ? ml_picture_new_from_file (file, error) : NULL;
}

MlSize
ml_picture_get_size (MlPicture *self)
{
  if (self->svg != NULL)
    return ml_svg_get_size (self->svg);
  return (MlSize){ cairo_image_surface_get_width (self->surface),
                   cairo_image_surface_get_height (self->surface) };
}

gboolean
ml_picture_is_turned (MlPicture *self)
{
  return self->is_turned;
}

static cairo_surface_t *
paint_at_size (MlPicture *self, MlSize size)
{
  MlSize original = ml_picture_get_size (self);
  cairo_surface_t *surface = cairo_image_surface_create (
      self->svg != NULL ? CAIRO_FORMAT_RGB24 : cairo_image_surface_get_format (self->surface),
      (int) size.width, (int) size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, size.width / original.width, size.height / original.height);
  if (self->svg != NULL)
    ml_svg_draw (self->svg, cr);
  else
    {
      cairo_set_source_surface (cr, self->surface, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_paint (cr);
    }
  cairo_surface_flush (surface);
  return surface;
}

MlPicture *
ml_picture_scale (MlPicture *self, MlSize size)
{
  g_autoptr (cairo_surface_t) surface = paint_at_size (self, size);

  return ml_picture_new_for_surface (surface);
}

cairo_surface_t *
ml_picture_get_surface (MlPicture *self)
{
  if (g_once_init_enter (&self->surface))
    g_once_init_leave (&self->surface, paint_at_size (self, ml_picture_get_size (self)));
  return self->surface;
}

cairo_filter_t
ml_picture_choose_filter (cairo_t *cr)
{
  double scale = 1, unused = 0, device_scale;

  cairo_user_to_device_distance (cr, &scale, &unused);
  cairo_surface_get_device_scale (cairo_get_target (cr), &device_scale, &unused);
  scale = fabs (scale) * device_scale;

  /* Between 1 and 2, uneven pixels would be uglier than soft ones. */
  if (scale >= 2 || fabs (scale - 1) < 1e-6)
    return CAIRO_FILTER_NEAREST;
  return scale >= 0.5 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD;
}

void
ml_picture_draw (MlPicture *self, cairo_t *cr)
{
  MlSize size = ml_picture_get_size (self);

  if (self->svg != NULL)
    {
      ml_svg_draw (self->svg, cr);
      return;
    }

  cairo_save (cr);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), ml_picture_choose_filter (cr));
  cairo_rectangle (cr, 0, 0, size.width, size.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

cairo_status_t
ml_cairo_append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
ml_picture_encode_png (MlPicture *self)
{
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (ml_picture_get_surface (self), ml_cairo_append_bytes, png);
  return g_byte_array_free_to_bytes (png);
}

const char *
ml_picture_guess_extension (GBytes *bytes)
{
  if (g_strcmp0 (ml_decoding_identify (bytes), "JPEG") == 0)
    return "jpg";
  if (ml_svg_recognise (bytes))
    return "svg";
  return g_strcmp0 (ml_decoding_identify (bytes), "GIF") == 0 ? "gif" : "png";
}

/* Other formats must be decoded, since EXIF rotation may swap their width and height. */
static gboolean
measure_bytes (GBytes *bytes, MlSize *size, GError **error)
{
  const char *format = ml_decoding_identify (bytes);
  g_autoptr (MlPicture) picture = NULL;

  if (g_strcmp0 (format, "PNG") == 0 || g_strcmp0 (format, "GIF") == 0)
    {
      *size = ml_decoding_measure (bytes);
      if (size->width > 0)
        return ml_decoding_check_size (*size, error);
    }

  picture = ml_picture_new_from_bytes (bytes, error);
  if (picture != NULL)
    *size = ml_picture_get_size (picture);
  return picture != NULL;
}

gboolean
ml_picture_measure_file (GFile *file, MlSize *size, GError **error)
{
  g_autoptr (GBytes) bytes = load (file, error);

  if (bytes != NULL && measure_bytes (bytes, size, error))
    return TRUE;
  ml_error_set_gfile (error, file);
  return FALSE;
}

void
ml_map_measure_pictures (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    {
      g_autoptr (GFile) file =
          sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
      MlSize size;

      if (file != NULL
              ? ml_picture_measure_file (file, &size, NULL)
              : sheet->picture_data != NULL && measure_bytes (sheet->picture_data, &size, NULL))
        ml_map_set_picture_size (map, sheet->item.id, size);
    }
}

void
ml_map_note_picture (MlMap *map, MlId sheet, MlPicture *picture, const GError *fault)
{
  MlPictureState state = { .fault = fault != NULL ? ml_text_intern (fault->message) : NULL };

  if (picture != NULL)
    {
      state.size = ml_picture_get_size (picture);
      state.format = picture->format;
    }
  ml_map_set_picture_state (map, sheet, state);
}

void
ml_map_examine_pictures (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    {
      g_autoptr (GError) fault = NULL;
      g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (sheet, &fault);

      ml_map_note_picture (map, sheet->item.id, picture, fault);
    }
}
