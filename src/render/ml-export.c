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

static MlSize
get_size (MlMap *map, const MlExport *export, MlPicture *picture)
{
  return picture != NULL ? ml_picture_get_size (picture)
                         : ml_map_get_sheet_size (map, export->sheet);
}

static cairo_surface_t *
create_image (MlSize size)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ceil (size.width), ceil (size.height));
}

static void
draw_scene (cairo_t *cr, MlMap *map, const MlExport *export, MlPicture *picture)
{
  MlSceneStyle style = export->style;
  /* Without any picture, a scene would paint plain ground. */
  g_autoptr (cairo_surface_t) nothing = create_image ((MlSize){ 1, 1 });
  g_autoptr (MlPicture) clear = ml_picture_new_for_surface (nothing);
  g_autoptr (MlScene) scene = NULL;

  style.thin_out = FALSE;
  scene = ml_scene_new (map, export->sheet, &style);
  ml_scene_set_picture (scene, export->is_transparent ? clear : picture);
  ml_scene_set_looks (scene, export->looks);
  ml_scene_draw (scene, cr, 1);
  if (export->draw_over != NULL)
    export->draw_over (scene, cr, export->data);
}

MlPicture *
ml_export_draw (MlMap *map, const MlExport *export, MlPicture *picture)
{
  g_autoptr (cairo_surface_t) image = create_image (get_size (map, export, picture));
  g_autoptr (cairo_t) cr = cairo_create (image);

  if (export->without_numbers && picture != NULL)
    ml_picture_draw (picture, cr);
  else
    draw_scene (cr, map, export, picture);
  ml_vision_simulate_image (export->vision, image);
  return ml_picture_new_for_surface (image);
}

static cairo_status_t
write_pixels (GByteArray *bytes, MlMap *map, const MlExport *export, MlPicture *picture)
{
  g_autoptr (MlPicture) drawn = ml_export_draw (map, export, picture);

  return cairo_surface_write_to_png_stream (ml_picture_get_surface (drawn), ml_cairo_append_bytes,
                                            bytes);
}

/* Colour blindness is worked out pixel by pixel, so such a picture goes in whole. */
static cairo_status_t
write_shapes (cairo_surface_t *surface, MlMap *map, const MlExport *export, MlPicture *picture)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (MlPicture) drawn = export->vision != ML_VISION_TYPICAL || export->without_numbers
                                    ? ml_export_draw (map, export, picture)
                                    : NULL;

  if (drawn != NULL)
    ml_picture_draw (drawn, cr);
  else
    draw_scene (cr, map, export, picture);
  return cairo_status (cr);
}

static GBytes *
encode (MlMap *map,
        const MlExport *export,
        MlPicture *picture,
        const Format *format,
        GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  MlSize size = get_size (map, export, picture);
  g_autoptr (cairo_surface_t) surface =
      format->create != NULL
          ? format->create (ml_cairo_append_bytes, bytes, size.width, size.height)
          : NULL;
  cairo_status_t status = surface != NULL ? write_shapes (surface, map, export, picture)
                                          : write_pixels (bytes, map, export, picture);

  if (surface != NULL)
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

  if (picture_error == NULL)
    return encode (map, export, picture, format, error);

  g_propagate_error (error, g_steal_pointer (&picture_error));
  return NULL;
}

gboolean
ml_export_add_picture (MlOutput *output,
                       MlMap *map,
                       const MlExport *export,
                       GFile *file,
                       GError **error)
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

  return ml_export_add_picture (output, ml_document_get_map (document), export, file, error)
         && (export->other_source == NULL || spares (output, export->other_source, error))
         && commit (output, document, error);
}

gboolean
ml_export_add_test_pictures (MlOutput *output,
                             MlMap *map,
                             const char *title,
                             gboolean as_layers,
                             GFile *folder,
                             GError **error)
{
  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    for (gboolean three_digits = FALSE; three_digits <= TRUE; three_digits++)
      {
        MlExport export = { sheet->id,
                            { .three_digits = three_digits },
                            .is_transparent = as_layers };
        g_autofree char *name =
            g_strdup_printf ("%s-%s-%s%s.png", title, three_digits ? "888" : "88", sheet->name,
                             as_layers ? "-layer" : "");
        g_autoptr (GFile) file = g_file_get_child (folder, g_strdelimit (name, "/\\:*?\"<>|", '_'));

        if (!ml_export_add_picture (output, map, &export, file, error))
          return FALSE;
      }
  return TRUE;
}

GStrv
ml_export_test_pictures (MlDocument *document, gboolean as_layers, GFile *folder, GError **error)
{
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (!ml_export_add_test_pictures (output, ml_document_get_map (document),
                                    ml_document_get_title (document), as_layers, folder, error))
    return NULL;

  for (guint i = 0; i < ml_output_count (output); i++)
    {
      g_autofree char *name = g_file_get_basename (ml_output_get_file (output, i));

      g_strv_builder_add (names, name);
    }
  return commit (output, document, error) ? g_strv_builder_end (names) : NULL;
}
