#include "config.h"

#include "render/ml-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-error.h"
#include "base/ml-files.h"
#include "io/ml-originals.h"

typedef struct
{
  const char *extension;
  /* NULL for a picture made of pixels. */
  cairo_surface_t *(*create) (cairo_write_func_t write, void *closure, double width, double height);
} Format;

static cairo_surface_t *
create_svg (cairo_write_func_t write, void *closure, double width, double height)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (write, closure, width, height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static const Format *
find_format (GFile *file, GError **error)
{
  static const Format formats[] = {
    { ".png", NULL },
    { ".svg", create_svg },
    { ".pdf", cairo_pdf_surface_create_for_stream },
  };
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower_name = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_has_suffix (lower_name, formats[i].extension))
      return &formats[i];

  ml_set_error (error, ML_ERROR_UNKNOWN_FORMAT, 0, _ ("The name must end in .png, .svg or .pdf"));
  return NULL;
}

static cairo_status_t
draw (MlScene *scene, const MlExport *export, cairo_surface_t *surface)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  ml_scene_draw (scene, cr, 1);
  if (export->draw_over != NULL)
    export->draw_over (scene, cr, export->data);
  return cairo_status (cr);
}

static GBytes *
encode (MlScene *scene, const MlExport *export, MlSize size, const Format *format, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface =
      format->create != NULL
          ? format->create (ml_cairo_append_bytes, bytes, size.width, size.height)
          : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ceil (size.width), ceil (size.height));
  cairo_status_t status = draw (scene, export, surface);

  if (status == CAIRO_STATUS_SUCCESS && format->create == NULL)
    status = cairo_surface_write_to_png_stream (surface, ml_cairo_append_bytes, bytes);
  cairo_surface_finish (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  ml_set_error (error, ML_ERROR_IO, 0, _ ("The picture could not be drawn: %s"),
                cairo_status_to_string (status));
  return NULL;
}

static GBytes *
render (MlMap *map, const MlExport *export, const Format *format, GError **error)
{
  g_autoptr (GError) picture_error = NULL;
  g_autoptr (MlPicture) picture =
      ml_picture_new_for_sheet (ml_map_get_sheet (map, export->sheet), &picture_error);
  g_autoptr (MlScene) scene = NULL;
  MlSceneStyle style = export->style;

  if (picture_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&picture_error));
      return NULL;
    }

  style.thin_out = FALSE;
  scene = ml_scene_new (map, export->sheet, &style);
  ml_scene_set_picture (scene, picture);
  ml_scene_set_looks (scene, export->looks);
  return encode (scene, export,
                 picture != NULL ? ml_picture_get_size (picture) : ml_scene_get_size (scene),
                 format, error);
}

static gboolean
add_picture (MlOutput *output, MlMap *map, const MlExport *export, GFile *file, GError **error)
{
  const Format *format = find_format (file, error);
  g_autoptr (GBytes) content = format != NULL ? render (map, export, format, error) : NULL;

  if (content == NULL)
    ml_error_set_gfile (error, file);
  else
    ml_output_add (output, file, content);
  return content != NULL;
}

static gboolean
spares (MlOutput *output, MlDocument *document, GError **error)
{
  return ml_originals_check (ml_document_get_provenance (document), ml_document_get_map (document),
                             output, NULL, NULL, error);
}

static gboolean
commit (MlOutput *output, MlDocument *document, GError **error)
{
  return spares (output, document, error) && ml_output_commit (output, error);
}

gboolean
ml_export_picture (MlDocument *document, const MlExport *export, GFile *file, GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();

  return add_picture (output, ml_document_get_map (document), export, file, error)
         && (export->other_source == NULL || spares (output, export->other_source, error))
         && commit (output, document, error);
}

GStrv
ml_export_test_pictures (MlDocument *document, GFile *folder, GError **error)
{
  MlMap *map = ml_document_get_map (document);
  const char *title = ml_document_get_title (document);
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    for (gboolean three_digits = FALSE; three_digits <= TRUE; three_digits++)
      {
        g_autofree char *name =
            g_strdup_printf ("%s-%s-%s.png", title, three_digits ? "888" : "88", sheet->name);
        g_autoptr (GFile) file = g_file_get_child (folder, g_strdelimit (name, "/\\:*?\"<>|", '_'));

        if (!add_picture (output, map, &(MlExport){ sheet->id, { .three_digits = three_digits } },
                          file, error))
          return NULL;
        g_strv_builder_add (names, name);
      }
  return commit (output, document, error) ? g_strv_builder_end (names) : NULL;
}
