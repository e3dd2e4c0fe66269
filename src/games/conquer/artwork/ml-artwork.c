#include "config.h"

#include "games/conquer/artwork/ml-artwork.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/artwork/ml-artwork-parts.h"
#include "games/conquer/artwork/ml-brush.h"
#include "games/conquer/artwork/ml-recipe.h"
#include "imaging/ml-picture.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-regions.h"

#define LARGE_SCALE (4.0 / 3)

/* Light enough for dark names, and unlike the sea. The first are the easiest to tell apart. */
static const guint32 palette[] = {
  0xE9C65B, 0xD97B66, 0x93BD6B, 0xB08FC7, 0xE89F4E, 0x6FBFA8, 0xE8A5BC, 0xE6DDC0,
  0x8E9FDB, 0xB08A62, 0xCBD97A, 0xA6A9AD, 0xC2688F, 0xB5DDE0, 0x9A9A4C, 0xF3C7A0,
};

/* Beyond the palette its colours return, lighter and darker by turns. */
static void
colour_continents (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (guint i = 0; i < ml_map_count (map, ML_KIND_GROUP); i++)
    {
      const MlGroup *group = ml_map_nth (map, ML_KIND_GROUP, i);
      guint round = i / G_N_ELEMENTS (palette);
      MlColour colour = ML_COLOUR_RGB (palette[i % G_N_ELEMENTS (palette)]);

      if (round > 0)
        colour = ml_brush_mix (colour, round % 2 ? ML_INK : ML_PAPER, round % 2 ? 0.25 : 0.5);
      if (group->colour == 0 && group->head == 0)
        ((MlGroup *) ml_edit_modify (edit, group->item.id))->colour = colour;
    }
}

/* Cairo's encoder has no compression setting, and would take a third of the time for a map. */
static GBytes *
encode_png (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  const guint32 *pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (image);
  g_autofree guchar *rgb = g_new (guchar, (gsize) 3 * width * height);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (rgb, GDK_COLORSPACE_RGB, FALSE, 8, width,
                                                           height, 3 * width, NULL, NULL);
  char *png = NULL;
  gsize size = 0;

  cairo_surface_flush (image);
  for (int i = 0; i < 3 * width * height; i++)
    rgb[i] = pixels[i / 3] >> (16 - 8 * (i % 3));
  if (!gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", NULL, "compression", "3", NULL))
    g_critical ("GdkPixbuf cannot write PNG");
  return g_bytes_new_take (png, size);
}

static void
draw_sheet (const MlLayout *layout, MlLandscape *landscape, MlEdit *edit, MlSheetSize size)
{
  double scale = layout->zoom * (size == ML_SHEET_LARGE ? LARGE_SCALE : 1);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, round (ML_LAYOUT_WIDTH * scale), round (ML_LAYOUT_HEIGHT * scale));
  g_autoptr (cairo_t) cr = cairo_create (image);
  MlId sheet = ml_conquer_get_sheet (layout->map, size);
  g_autoptr (GBytes) png = NULL;

  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ml_landscape_paint (landscape, cr);
  ml_crossings_paint (layout, cr);
  ml_captions_paint (layout, cr, 1 / scale, size);
  ml_legend_paint (layout, cr);

  png = encode_png (image);
  ml_edit_set_picture (edit, sheet, NULL, png);
  ml_map_set_picture_size (
      layout->map, sheet,
      (MlSize){ cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) });
  for (guint label = 1; label <= layout->n_territories; label++)
    ml_edit_set_centre (edit, ml_layout_get_territory (layout, label)->place.item.id, sheet, 0,
                        ml_captions_get_pixel (layout, label, 1 / scale));
}

static void
keep_regions (const MlLayout *layout, MlEdit *edit)
{
  g_autoptr (GBytes) cells =
      g_bytes_new (layout->territories, sizeof (guint16) * ml_grid_count (layout->grid));
  g_autoptr (GArray) places = ml_array_new (MlRef);

  ML_FOR_EACH_ITEM (MlItem, item, layout->map, ML_KIND_PLACE)
    g_array_append_vals (places, &ML_REF (item->id, ML_KIND_PLACE), 1);
  ml_edit_set_regions (edit, ml_conquer_get_sheet (layout->map, ML_SHEET_LARGE), layout->grid.width,
                       layout->grid.height, cells, places);
}

static void
append_box (GArray *boxes, MlRect box, double zoom)
{
  g_array_append_vals (
      boxes, &(MlRect){ box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom }, 1);
}

void
ml_artwork_draw (const MlArtwork *artwork, MlEdit *edit, GArray *boxes, MlNotices *notices)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (MlLayout) layout = ml_layout_new (artwork, map, ml_legend_get_height (map));
  g_autoptr (MlLandscape) landscape = NULL;

  colour_continents (edit);
  ml_crossings_find (layout);
  ml_captions_place (layout);
  landscape = ml_landscape_new (layout);
  draw_sheet (layout, landscape, edit, ML_SHEET_SMALL);
  draw_sheet (layout, landscape, edit, ML_SHEET_LARGE);
  keep_regions (layout, edit);
  ml_edit_keep_recipe (edit, layout);

  for (guint label = 1; boxes != NULL && label <= layout->n_territories; label++)
    {
      append_box (boxes, layout->captions[label].circle, layout->zoom);
      append_box (boxes, layout->captions[label].name, layout->zoom);
    }
  if (layout->zoom > 1)
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("To fit every name, the small picture is %.0f × %.0f pixels, more than the site’s %d × %d, and the large one grows with it. Fewer territories would fit."),
        round (ML_LAYOUT_WIDTH * layout->zoom), round (ML_LAYOUT_HEIGHT * layout->zoom),
        ML_LAYOUT_WIDTH, ML_LAYOUT_HEIGHT);
}
