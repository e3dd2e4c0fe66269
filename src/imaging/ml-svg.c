#include "config.h"

#include "imaging/ml-svg.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"

/* Beyond this, libxml2 must be told to allow an embedded picture. */
#define LARGE_TEXT ((gsize) 8 * 1000 * 1000)

/* Of Base64: enough to reach the size of a JPEG behind its thumbnail and colour profile. */
#define EMBEDDED_START ((gsize) 1024 * 1024)

/* Only filters become pixels in a recording, at this many across. */
#define RECORDED_SIDE 2048

struct _MlSvg
{
  RsvgHandle *handle;
  MlSize size;
  GMutex lock;
  /* librsvg walks the whole document for each tile; a replay skips what the clip leaves out. */
  cairo_surface_t *recording;
};

static gboolean
contains (GBytes *bytes, const char *text)
{
  return g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), text)
         != NULL;
}

gboolean
ml_svg_recognise (GBytes *bytes)
{
  /* The search ends at the first zero byte, which every raster format has early on. */
  return g_bytes_get_size (bytes) > 0 && (contains (bytes, "<svg") || contains (bytes, ":svg"));
}

/* Just past the next @sign, or @end. */
static const char *
skip_past (const char *at, const char *end, const char *sign)
{
  gsize length = strlen (sign);

  for (; (at = memchr (at, *sign, end - at)) != NULL; at++)
    if ((gsize) (end - at) >= length && memcmp (at, sign, length) == 0)
      return at + length;
  return end;
}

gboolean
ml_svg_check_embedded (GBytes *bytes,
                       gboolean (*check) (GBytes *start, GError **error),
                       GError **error)
{
  const char *at = g_bytes_get_data (bytes, NULL);
  const char *end = at + g_bytes_get_size (bytes);

  while ((at = skip_past (at, end, ";base64,")) < end)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GBytes) start = NULL;
      gsize size;
      guchar *data;

      /* A reference such as "&#10;" only breaks the line. */
      while (at < end && strchr ("\"')<", *at) == NULL && text->len < EMBEDDED_START)
        if (*at == '&')
          at = skip_past (at, end, ";");
        else
          g_string_append_c (text, *at++);

      data = g_base64_decode (text->str, &size);
      start = g_bytes_new_take (data, size);
      if (!check (start, error))
        return FALSE;
    }
  return TRUE;
}

/* Just past the ">" of a tag, which may have others in its values. */
static const char *
skip_tag (const char *at, const char *end)
{
  while (at < end && *at != '>')
    at = *at == '"'    ? skip_past (at + 1, end, "\"")
         : *at == '\'' ? skip_past (at + 1, end, "'")
                       : at + 1;
  return at < end ? at + 1 : end;
}

/* Without its limits, librsvg would recurse until the stack runs out. */
static gboolean
is_too_deep (GBytes *bytes)
{
  const char *at = g_bytes_get_data (bytes, NULL);
  const char *end = at + g_bytes_get_size (bytes);
  int depth = 0;

  while (depth <= ML_MAX_NESTING && end - (at = skip_past (at, end, "<")) >= 2)
    if (memcmp (at, "!-", 2) == 0)
      at = skip_past (at, end, "-->");
    else if (memcmp (at, "![", 2) == 0)
      at = skip_past (at, end, "]]>");
    else if (*at == '?')
      at = skip_past (at, end, "?>");
    else if (*at == '/')
      depth = MAX (depth - 1, 0);
    else if (*at != '!')
      {
        at = skip_tag (at, end);
        depth += at[-2] != '/';
      }
  return depth > ML_MAX_NESTING;
}

static MlSize
measure (RsvgHandle *handle)
{
  MlSize size;
  RsvgRectangle box;
  gboolean has_box;

  if (rsvg_handle_get_intrinsic_size_in_pixels (handle, &size.width, &size.height))
    return size;
  rsvg_handle_get_intrinsic_dimensions (handle, NULL, NULL, NULL, NULL, &has_box, &box);
  return has_box ? (MlSize){ box.width, box.height } : (MlSize){ 0, 0 };
}

/* Lifting the limit also lifts that on entities, so a file with any of its own keeps both. */
static gboolean
may_be_unlimited (GBytes *bytes)
{
  g_autoptr (GRegex) entity = g_regex_new ("<!ENTITY\\s+[^%\\s]", G_REGEX_RAW, 0, NULL);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  return size > LARGE_TEXT && !g_regex_match_full (entity, text, (gssize) size, 0, 0, NULL, NULL);
}

MlSvg *
ml_svg_new (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GError) cause = NULL;
  g_autoptr (MlSvg) svg = g_new0 (MlSvg, 1);

  g_mutex_init (&svg->lock);
  if (is_too_deep (bytes))
    {
      ml_refuse_nesting (error, 0);
      return NULL;
    }

  /* With no base file, librsvg follows no reference but "data:". */
  svg->handle = rsvg_handle_new_from_stream_sync (
      stream, NULL, may_be_unlimited (bytes) ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE,
      NULL, &cause);
  if (svg->handle == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The SVG cannot be read: %s"),
                    g_strchomp (cause->message));
      return NULL;
    }

  rsvg_handle_set_dpi (svg->handle, 96);
  svg->size = measure (svg->handle);
  if (svg->size.width > 0 && svg->size.height > 0)
    return g_steal_pointer (&svg);
  ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The SVG states neither a size nor a view box."));
  return NULL;
}

void
ml_svg_free (MlSvg *svg)
{
  g_clear_object (&svg->handle);
  g_clear_pointer (&svg->recording, cairo_surface_destroy);
  g_mutex_clear (&svg->lock);
  g_free (svg);
}

MlSize
ml_svg_get_size (MlSvg *svg)
{
  return (MlSize){ ceil (svg->size.width), ceil (svg->size.height) };
}

static void
record (MlSvg *svg, double scale)
{
  cairo_t *cr;

  svg->recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, ceil (svg->size.width * scale),
                                                       ceil (svg->size.height * scale) });
  cr = cairo_create (svg->recording);
  cairo_scale (cr, scale, scale);
  rsvg_handle_render_document (svg->handle, cr,
                               &(RsvgRectangle){ 0, 0, svg->size.width, svg->size.height }, NULL);
  cairo_destroy (cr);
  g_clear_object (&svg->handle);
}

void
ml_svg_draw (MlSvg *svg, cairo_t *cr)
{
  double scale = RECORDED_SIDE / MAX (svg->size.width, svg->size.height);

  g_mutex_lock (&svg->lock);
  if (svg->recording == NULL)
    record (svg, scale);

  /* Artists draw on white, and leave unpainted what should stay so. */
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, ceil (svg->size.width), ceil (svg->size.height));
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, svg->recording, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  g_mutex_unlock (&svg->lock);
}
