#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "model/ml-markers.h"
#include "render/ml-paint.h"

#define NEUTRAL ML_COLOUR_RGB (0xFFFFFF)

/* In view pixels. Between these, a unit is as large as jDip draws it. */
#define MIN_RADIUS 9
#define MAX_RADIUS 28

typedef struct
{
  MlMap *map;
  const MlSheetView *on;
  cairo_t *cr;
  double radius;
} Pass;

static MlColour
get_colour (MlMap *map, const MlRef *power, MlId sheet)
{
  return power->id != 0 ? ml_power_get_colour (map, ml_map_get_power (map, power->id), sheet)
                        : NEUTRAL;
}

static gboolean
locate (const Pass *pass, const MlPlace *place, guint role, MlPoint *at)
{
  if (!ml_map_get_centre (pass->map, place, pass->on->sheet, role, at))
    return FALSE;
  *at = ml_sheet_view_scale (pass->on, *at);
  return TRUE;
}

/* A centre with no marker of its own goes beside the unit, so that it can still be counted. */
static void
draw_centre (const Pass *pass, const MlSetupEntry *centre)
{
  const MlPlace *place = ml_map_get_place (pass->map, centre->province.ref.id);
  double half = pass->radius * 0.55;
  MlPoint at;

  if (!locate (pass, place, ML_POINT_CENTRE, &at))
    {
      if (!locate (pass, place, ML_POINT_UNIT, &at))
        return;
      at.x -= pass->radius * 1.8;
    }

  if (centre->home.id != 0 && centre->home.id != centre->power.id)
    {
      cairo_rectangle (pass->cr, at.x - half - 4, at.y - half - 4, 2 * half + 8, 2 * half + 8);
      ml_paint_fill (pass->cr, get_colour (pass->map, &centre->home, pass->on->sheet));
    }
  cairo_rectangle (pass->cr, at.x - half, at.y - half, 2 * half, 2 * half);
  /* Hollow, since a power may be white too. */
  if (centre->power.id == 0)
    ml_paint_stroke (pass->cr, NEUTRAL, 1);
  else
    ml_paint_fill (pass->cr, get_colour (pass->map, &centre->power, pass->on->sheet));
}

static void
draw_letter (const Pass *pass, MlPoint at, const char *letter, MlColour ground)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (pass->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  double brightness =
      0.3 * (ground >> 16 & 0xFF) + 0.59 * (ground >> 8 & 0xFF) + 0.11 * (ground & 0xFF);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, pass->radius * 1.25 * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, letter, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  ml_paint_set_colour (pass->cr, ML_COLOUR_RGB (brightness > 140 ? 0x000000 : 0xFFFFFF));
  cairo_move_to (pass->cr, at.x - ink.x - ink.width / 2.0, at.y - ink.y - ink.height / 2.0);
  pango_cairo_show_layout (pass->cr, layout);
  cairo_new_path (pass->cr);
}

/* A fleet is a hull, and any other unit a disc. */
static void
draw_unit (const Pass *pass, const MlSetupEntry *unit)
{
  /* Translators: the letters on an army, a fleet and a wing. */
  const char *const letters[] = { C_ ("army", "A"), C_ ("fleet", "F"), C_ ("wing", "W"), "?" };
  MlColour colour = get_colour (pass->map, &unit->power, pass->on->sheet);
  MlUnitType type = ml_unit_type_parse (unit->unit);
  double radius = pass->radius;
  MlPoint at;

  if (!locate (pass, ml_unit_get_place (pass->map, unit), ML_POINT_UNIT, &at))
    return;

  if (type == ML_UNIT_FLEET)
    {
      cairo_move_to (pass->cr, at.x - 1.35 * radius, at.y - 0.75 * radius);
      cairo_rel_line_to (pass->cr, 2.7 * radius, 0);
      cairo_rel_line_to (pass->cr, -0.6 * radius, 1.5 * radius);
      cairo_rel_line_to (pass->cr, -1.5 * radius, 0);
      cairo_close_path (pass->cr);
    }
  else
    cairo_arc (pass->cr, at.x, at.y, radius, 0, 2 * G_PI);
  ml_paint_fill (pass->cr, colour);
  draw_letter (pass, at, letters[type], colour);
}

void
ml_start_pieces_draw (MlMap *map, const MlVariant *variant, const MlSheetView *on, cairo_t *cr)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, on->sheet);
  double radius = drawing != NULL ? drawing->symbols[ML_POINT_UNIT].width * on->zoom / 2 : 0;
  Pass pass = { map, on, cr, CLAMP (radius, MIN_RADIUS, MAX_RADIUS) };

  cairo_new_path (cr);
  ML_FOR_EACH (const MlSetupEntry, centre, variant->setup[ML_SETUP_CENTRES])
    if (ml_variant_find_entry (variant, ML_SETUP_CENTRES, centre->province.ref.id) == centre)
      draw_centre (&pass, centre);
  ML_FOR_EACH (const MlSetupEntry, unit, variant->setup[ML_SETUP_UNITS])
    if (unit->province.ref.id != 0)
      draw_unit (&pass, unit);
}

GArray *
ml_start_pieces_make_looks (MlMap *map, const MlVariant *variant, MlId sheet)
{
  GArray *looks = g_array_set_size (ml_array_new (MlLook), ml_map_get_id_limit (map));

  for (MlSetupList list = ML_SETUP_CENTRES; list <= ML_SETUP_UNITS; list++)
    ML_FOR_EACH (const MlSetupEntry, entry, variant->setup[list])
      if (entry->province.ref.id != 0 && entry->power.id != 0)
        g_array_index (looks, MlLook, ml_unit_get_place (map, entry)->item.id).tint =
            get_colour (map, &entry->power, sheet);
  return looks;
}
