#include "config.h"

#include "generate/artwork/ml-artwork.h"

#include <glib/gi18n.h>
#include <math.h>

#include "generate/artwork/ml-brush.h"
#include "generate/artwork/ml-captions.h"
#include "generate/artwork/ml-crossings.h"
#include "generate/artwork/ml-landscape.h"
#include "generate/artwork/ml-legend.h"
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
      if (group->colour == 0)
        ((MlGroup *) ml_edit_modify (edit, group->item.id))->colour = colour;
    }
}

static void
draw_sheet (const MlScene *scene, MlLandscape *landscape, MlEdit *edit, MlSheetSize size)
{
  double scale = scene->zoom * (size == ML_SHEET_LARGE ? LARGE_SCALE : 1);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, round (ML_SCENE_WIDTH * scale), round (ML_SCENE_HEIGHT * scale));
  g_autoptr (cairo_t) cr = cairo_create (image);
  MlId sheet = ml_conquer_get_sheet (scene->map, size);
  g_autoptr (MlPicture) picture = NULL;
  g_autoptr (GBytes) png = NULL;

  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ml_landscape_paint (landscape, cr);
  ml_crossings_paint (scene, cr);
  ml_captions_paint (scene, cr, 1 / scale, size);
  ml_legend_paint (scene, cr);

  picture = ml_picture_new_for_surface (image);
  png = ml_picture_encode_png (picture);
  ml_edit_set_picture (edit, sheet, NULL, png);
  ml_map_set_picture_size (scene->map, sheet, ml_picture_get_size (picture));
  for (guint label = 1; label <= scene->n_territories; label++)
    ml_edit_set_centre (edit, ml_scene_get_territory (scene, label)->place.item.id, sheet, 0,
                        ml_captions_get_pixel (scene, label, 1 / scale));
}

static void
keep_regions (const MlScene *scene, MlEdit *edit)
{
  g_autoptr (GBytes) cells =
      g_bytes_new (scene->territories, sizeof (guint16) * ml_grid_count (scene->grid));
  g_autoptr (GArray) places = ml_array_new (MlRef);

  ML_FOR_EACH_ITEM (MlItem, item, scene->map, ML_KIND_PLACE)
    g_array_append_vals (places, &ML_REF (item->id, ML_KIND_PLACE), 1);
  ml_edit_set_regions (edit, ml_conquer_get_sheet (scene->map, ML_SHEET_LARGE), scene->grid.width,
                       scene->grid.height, cells, places);
}

static void
append_box (GArray *boxes, MlBox box, double zoom)
{
  g_array_append_vals (
      boxes, &(MlBox){ box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom }, 1);
}

void
ml_artwork_draw (const MlArtwork *artwork, MlEdit *edit, GArray *boxes, MlNotices *notices)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (MlScene) scene = ml_scene_compose (artwork, map, ml_legend_get_height (map));
  g_autoptr (MlLandscape) landscape = NULL;

  colour_continents (edit);
  ml_crossings_find (scene);
  ml_captions_place (scene);
  landscape = ml_landscape_new (scene);
  draw_sheet (scene, landscape, edit, ML_SHEET_SMALL);
  draw_sheet (scene, landscape, edit, ML_SHEET_LARGE);
  keep_regions (scene, edit);

  for (guint label = 1; boxes != NULL && label <= scene->n_territories; label++)
    {
      append_box (boxes, scene->captions[label].circle, scene->zoom);
      append_box (boxes, scene->captions[label].name, scene->zoom);
    }
  if (scene->zoom > 1)
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("To fit every name, the pictures are larger than the site allows. Fewer territories would fit."));
}
