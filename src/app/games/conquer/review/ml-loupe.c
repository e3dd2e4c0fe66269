#include "config.h"

#include "app/games/conquer/review/ml-loupe.h"

#include <glib/gi18n.h>

#include "render/ml-army-number.h"
#include "render/ml-paint.h"

#define ZOOM 3
#define HEIGHT 150
#define GROUND ML_COLOUR_RGB (0x6B7280)
#define WHITE ML_COLOUR_RGB (0xFFFFFF)

struct _MlLoupe
{
  GtkDrawingArea parent_instance;

  MlPicture *picture;
  gboolean is_placed;
  MlPoint centre;
};

G_DEFINE_FINAL_TYPE (MlLoupe, ml_loupe, GTK_TYPE_DRAWING_AREA)

static void
draw_third_digit (cairo_t *cr, MlPoint corner)
{
  cairo_rectangle (cr, corner.x + 2 * ML_ARMY_DIGIT_WIDTH, corner.y, ML_ARMY_DIGIT_WIDTH,
                   ML_ARMY_NUMBER_HEIGHT);
  cairo_set_line_width (cr, 1.0 / ZOOM);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (double[]){ 1 }, 1, 0);
  ml_paint_set_colour (cr, WHITE);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MlLoupe *self = ML_LOUPE (area);
  MlPoint corner = ml_army_number_get_corner (self->centre);

  ml_paint_set_colour (cr, GROUND);
  cairo_paint (cr);
  if (!self->is_placed)
    {
      ml_paint_text (cr, (MlPoint){ width / 2.0, height / 2.0 }, _ ("not placed"), 14, WHITE);
      return;
    }

  cairo_translate (cr, round (width / 2.0 - ZOOM * self->centre.x),
                   round (height / 2.0 - ZOOM * self->centre.y));
  cairo_scale (cr, ZOOM, ZOOM);
  if (self->picture != NULL)
    ml_picture_draw (self->picture, cr);
  ml_army_number_draw (cr, corner, "88", WHITE);
  draw_third_digit (cr, corner);
}

void
ml_loupe_show (MlLoupe *self, MlPicture *picture, const MlPoint *centre)
{
  g_set_object (&self->picture, picture);
  self->is_placed = centre != NULL;
  if (centre != NULL)
    self->centre = *centre;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ml_loupe_finalize (GObject *object)
{
  g_clear_object (&ML_LOUPE (object)->picture);

  G_OBJECT_CLASS (ml_loupe_parent_class)->finalize (object);
}

static void
ml_loupe_class_init (MlLoupeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_loupe_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ml_loupe_init (MlLoupe *self)
{
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
}
