#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "games/conquer/play/ml-drop-looks.h"
#include "model/ml-markers.h"
#include "render/ml-paint.h"

#define LONGER_SIDE 840
#define LEGIBLE_RADIUS 6
#define N_PLAYER_COLOURS 12
#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define BLACK ML_COLOUR_RGB (0x000000)

typedef struct
{
  MlMap *map;
  MlId sheet;
  cairo_t *cr;
  double zoom;
  double radius;
} Preview;

static gboolean
is_light (MlColour colour)
{
  return 3 * (colour >> 16 & 0xFF) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 1150;
}

static void
draw_number (cairo_t *cr, MlPoint centre, double radius, guint side, MlColour ink)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  g_autofree char *number = g_strdup_printf ("%u", side);
  int width, height;

  pango_font_description_set_absolute_size (font, radius * 1.2 * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, number, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, centre.x - width / 2.0, centre.y - height / 2.0);
  ml_paint_set_colour (cr, ink);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
ml_start_badge_draw (cairo_t *cr, MlPoint centre, double radius, guint side)
{
  MlColour colour = ml_player_get_colour ((side - 1) % N_PLAYER_COLOURS + 1);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  ml_paint_fill (cr, colour);
  if (radius >= LEGIBLE_RADIUS)
    draw_number (cr, centre, radius, side, is_light (colour) ? BLACK : WHITE);
}

void
ml_start_neutral_draw (cairo_t *cr, MlPoint centre, double radius)
{
  double half = radius * 0.6;

  cairo_rectangle (cr, centre.x - half, centre.y - half, 2 * half, 2 * half);
  ml_paint_fill (cr, WHITE);
}

static gboolean
locate (const Preview *preview, MlId territory, MlPoint *point)
{
  const MlPlace *place = ml_map_get_place (preview->map, territory);

  if (place == NULL || !ml_map_get_centre (preview->map, place, preview->sheet, 0, point))
    return FALSE;
  *point = (MlPoint){ point->x * preview->zoom, point->y * preview->zoom };
  return TRUE;
}

static void
draw_borders (const Preview *preview)
{
  MlPoint from, to;

  cairo_set_source_rgb (preview->cr, 0.6, 0.6, 0.6);
  cairo_set_line_width (preview->cr, 1);
  ML_FOR_EACH_ITEM (MlPlace, place, preview->map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->type == ML_LINK_BORDER && locate (preview, place->item.id, &from)
          && locate (preview, link->target.id, &to))
        {
          cairo_move_to (preview->cr, from.x, from.y);
          cairo_line_to (preview->cr, to.x, to.y);
          cairo_stroke (preview->cr);
        }
}

/* The picture is dimmed so that the positions stand out on any artwork. */
static void
draw_ground (const Preview *preview, MlPicture *picture)
{
  cairo_t *cr = preview->cr;

  cairo_set_source_rgb (cr, 0.2, 0.2, 0.22);
  cairo_paint (cr);
  if (picture == NULL)
    {
      draw_borders (preview);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, preview->zoom, preview->zoom);
  cairo_set_source_surface (cr, ml_picture_get_surface (picture), 0, 0);
  cairo_paint_with_alpha (cr, 0.72);
  cairo_restore (cr);
}

static void
draw_position (const Preview *preview, GArray *entries, guint side)
{
  for (guint i = entries->len; i-- > 0;)
    {
      double radius = i == 0 ? MAX (preview->radius * 1.25, 12) : preview->radius;
      MlPoint centre;

      if (!locate (preview, g_array_index (entries, MlStartEntry, i).territory, &centre))
        continue;
      ml_start_badge_draw (preview->cr, centre, radius, side);
      if (i == 0)
        ml_paint_ring (preview->cr, centre, radius + 1, WHITE, 2);
    }
}

static void
draw_neutrals (const Preview *preview, GArray *entries)
{
  MlPoint centre;

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    if (locate (preview, entry->territory, &centre))
      ml_start_neutral_draw (preview->cr, centre, preview->radius);
}

MlPicture *
ml_start_preview_new (MlMap *map, MlId sheet, MlPicture *picture, const MlStartPlan *plan)
{
  MlSize size =
      picture != NULL ? ml_picture_get_size (picture) : ml_map_get_sheet_size (map, sheet);
  double zoom = LONGER_SIDE / MAX (size.width, size.height);
  double spacing = zoom * sqrt (size.width * size.height / ml_map_count (map, ML_KIND_PLACE));
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, ceil (size.width * zoom), ceil (size.height * zoom));
  g_autoptr (cairo_t) cr = cairo_create (image);
  Preview preview = { map, sheet, cr, zoom, CLAMP (spacing / 3.5, 4, 14) };

  draw_ground (&preview, picture);
  draw_neutrals (&preview, plan->neutrals);
  for (guint i = 0; i < plan->positions->len; i++)
    draw_position (&preview, plan->positions->pdata[i], i + 1);
  return ml_picture_new_for_surface (image);
}
