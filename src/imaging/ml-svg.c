#include "config.h"

#include "imaging/ml-svg.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <libxml/parserInternals.h>
#include <math.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "imaging/ml-decoding.h"

/* Beyond this, libxml2 must be told to allow an embedded picture. */
#define LARGE_TEXT ((gsize) 8 * 1000 * 1000)

/* Of Base64: enough to reach the size of a JPEG behind its thumbnail and colour profile. */
#define EMBEDDED_START ((gsize) 1024 * 1024)

#define BASE64 ";base64,"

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

/* One pass over the text for what would make librsvg run out of memory or stack. */
typedef struct
{
  xmlParserCtxt *context;
  GString *text; /* the values and characters since the last tag */
  int depth;
  gsize longest_entity; /* G_MAXSIZE if one refers to another */
  GError *error;
} Inspection;

/* librsvg would decode an embedded picture of any size. */
static void
check_embedded (Inspection *inspection)
{
  for (const char *at = inspection->text->str;
       inspection->error == NULL && (at = strstr (at, BASE64)) != NULL;)
    {
      gsize length = strcspn (at += strlen (BASE64), "\"');");
      g_autofree char *text = g_strndup (at, MIN (length, EMBEDDED_START));
      guchar *data = g_base64_decode (text, &length);
      g_autoptr (GBytes) start = g_bytes_new_take (data, length);

      ml_decoding_check_size (ml_decoding_measure (start), &inspection->error);
    }
  g_string_truncate (inspection->text, 0);
  if (inspection->error != NULL)
    xmlStopParser (inspection->context);
}

static void
on_start (void *user_data, const xmlChar *name, const xmlChar **attributes)
{
  Inspection *inspection = user_data;

  if (++inspection->depth > ML_MAX_NESTING)
    ml_refuse_nesting (&inspection->error, 0);
  for (; attributes != NULL && *attributes != NULL; attributes += 2)
    g_string_append_c (g_string_append (inspection->text, (const char *) attributes[1]), '"');
  check_embedded (inspection);
}

static void
on_end (void *user_data, const xmlChar *name)
{
  ((Inspection *) user_data)->depth--;
  check_embedded (user_data);
}

static void
on_characters (void *user_data, const xmlChar *characters, int length)
{
  g_string_append_len (((Inspection *) user_data)->text, (const char *) characters, length);
}

static void
on_entity (void *user_data,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  Inspection *inspection = user_data;

  if (type != XML_INTERNAL_PARAMETER_ENTITY && type != XML_EXTERNAL_PARAMETER_ENTITY)
    inspection->longest_entity =
        content == NULL || xmlStrchr (content, '&') != NULL
            ? G_MAXSIZE
            : MAX (inspection->longest_entity, (gsize) xmlStrlen (content));
  on_characters (inspection, content, xmlStrlen (content));
  g_string_append_c (inspection->text, '"');
}

/* Entities are never expanded here. Broken XML is left for librsvg to report. */
static gboolean
inspect (GBytes *bytes, gsize *longest_entity, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Inspection inspection = { .text = text };

  inspection.context =
      xmlCreateMemoryParserCtxt (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes));
  xmlCtxtUseOptions (inspection.context, XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_RECOVER);
  *inspection.context->sax = (xmlSAXHandler){ .startElement = on_start,
                                              .endElement = on_end,
                                              .characters = on_characters,
                                              .entityDecl = on_entity };
  inspection.context->userData = &inspection;
  xmlParseDocument (inspection.context);
  xmlFreeDoc (inspection.context->myDoc);
  xmlFreeParserCtxt (inspection.context);

  *longest_entity = inspection.longest_entity;
  if (inspection.error != NULL)
    g_propagate_error (error, inspection.error);
  return inspection.error == NULL;
}

static gsize
count_ampersands (GBytes *bytes)
{
  gsize size, count = 0;
  const char *text = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < size; i++)
    count += text[i] == '&';
  return count;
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

MlSvg *
ml_svg_new (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GError) cause = NULL;
  g_autoptr (MlSvg) svg = g_new0 (MlSvg, 1);
  gsize longest_entity;
  gboolean is_unlimited;

  g_mutex_init (&svg->lock);
  if (!inspect (bytes, &longest_entity, error))
    return NULL;

  /* Lifting the limit on length also lifts that on entities, so theirs is kept here. */
  is_unlimited = g_bytes_get_size (bytes) > LARGE_TEXT
                 && longest_entity <= ML_MAX_FILE_BYTES / (count_ampersands (bytes) + 1);
  /* With no base file, librsvg follows no reference but "data:". */
  svg->handle = rsvg_handle_new_from_stream_sync (
      stream, NULL, is_unlimited ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE, NULL,
      &cause);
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
