#include "config.h"

#include "render/ml-stamps.h"

#include <math.h>
#include <string.h>

#include "render/ml-army-number.h"
#include "render/ml-paint.h"

#define BADGE_TEXT_SIZE 10
#define LINK_END_MARGIN 7
#define RING_WIDTH 2.5
#define RING_MARGIN 4
#define MAX_KEPT_RING_RADIUS 26
#define RING_RADIUS_STEPS 8 /* in a pixel */

/* Typing and zooming make new images without end, so at some point the old ones must go. */
#define MAX_IMAGES 8000

struct _MlStamps
{
  GHashTable *images; /* by the key of a Stamp */
  GHashTable *widths; /* by size and text */
  double scale;
};

typedef struct Stamp Stamp;

struct Stamp
{
  char kind; /* stands for @draw in the key */
  void (*draw) (const Stamp *stamp, cairo_t *cr);
  MlSize size;
  const char *text;
  MlColour ink, ground;
  int variant;
  gboolean is_half_right, is_half_down; /* off the middle, by half a pixel */
};

MlStamps *
ml_stamps_new (void)
{
  MlStamps *self = g_new0 (MlStamps, 1);

  self->images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
  self->widths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->scale = 1;
  return self;
}

void
ml_stamps_free (MlStamps *self)
{
  g_hash_table_unref (self->images);
  g_hash_table_unref (self->widths);
  g_free (self);
}

static int
measure (MlStamps *self, const char *text, int size)
{
  g_autofree char *key = g_strdup_printf ("%d %s", size, text);
  gpointer width;

  if (!g_hash_table_lookup_extended (self->widths, key, NULL, &width))
    {
      width = GINT_TO_POINTER (ml_paint_measure_text (text, size));
      g_hash_table_insert (self->widths, g_steal_pointer (&key), width);
    }
  return GPOINTER_TO_INT (width);
}

static cairo_surface_t *
get_image (MlStamps *self, const Stamp *stamp, double scale)
{
  g_autofree char *key = g_strdup_printf ("%c %d %d %d%d %x %x %s", stamp->kind, (int) scale,
                                          stamp->variant, stamp->is_half_right, stamp->is_half_down,
                                          stamp->ink, stamp->ground, stamp->text);
  cairo_surface_t *image = g_hash_table_lookup (self->images, key);
  g_autoptr (cairo_t) cr = NULL;

  if (image != NULL)
    return image;

  if (g_hash_table_size (self->images) == MAX_IMAGES)
    g_hash_table_remove_all (self->images);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ceil (stamp->size.width * scale),
                                      ceil (stamp->size.height * scale));
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  stamp->draw (stamp, cr);
  g_hash_table_insert (self->images, g_steal_pointer (&key), image);
  return image;
}

static void
put (MlStamps *self, cairo_t *cr, MlPoint corner, const Stamp *stamp)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  double unused;

  /* A recording does not know its scale, and is played back where the last image is shown. */
  if (type == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_get_device_scale (cairo_get_target (cr), &self->scale, &unused);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, round (corner.x), round (corner.y));
  if (type == CAIRO_SURFACE_TYPE_IMAGE || type == CAIRO_SURFACE_TYPE_RECORDING)
    {
      cairo_set_source_surface (cr, get_image (self, stamp, self->scale), 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), ml_picture_choose_filter (cr));
      cairo_paint (cr);
    }
  else
    stamp->draw (stamp, cr);
  cairo_restore (cr);
}

static MlPoint
get_middle (const Stamp *stamp)
{
  return (MlPoint){ stamp->size.width / 2, stamp->size.height / 2 };
}

static void
put_centred (MlStamps *self, cairo_t *cr, MlPoint centre, const Stamp *stamp)
{
  put (self, cr, (MlPoint){ centre.x - get_middle (stamp).x, centre.y - get_middle (stamp).y },
       stamp);
}

static void
draw_label (const Stamp *stamp, cairo_t *cr)
{
  ml_paint_label (cr, (MlPoint){ get_middle (stamp).x, 0 }, stamp->text, stamp->ink);
}

double
ml_stamps_measure_label (MlStamps *self, const char *text)
{
  return measure (self, text, ML_LABEL_TEXT_SIZE) + 2 * ML_LABEL_MARGIN;
}

void
ml_stamps_draw_label (MlStamps *self,
                      cairo_t *cr,
                      MlPoint corner,
                      const char *text,
                      MlColour colour)
{
  MlSize size = { ml_stamps_measure_label (self, text), ML_LABEL_HEIGHT };

  put (self, cr, corner, &(Stamp){ 'l', draw_label, size, text, colour });
}

static void
draw_badge (const Stamp *stamp, cairo_t *cr)
{
  MlBox box = { 1, 1, stamp->size.width - 1, stamp->size.height - 1 };

  ml_paint_trace_round_box (cr, box, stamp->variant == ML_BADGE_ROUND ? box.bottom / 2 : 2);
  ml_paint_fill (cr, stamp->ground);
  ml_paint_text (cr, get_middle (stamp), stamp->text, BADGE_TEXT_SIZE,
                 ml_colour_get_contrast (stamp->ground));
}

double
ml_stamps_measure_badge (MlStamps *self, const MlBadge *badge)
{
  return MAX (measure (self, badge->text, BADGE_TEXT_SIZE) + 6, ML_BADGE_HEIGHT);
}

void
ml_stamps_draw_badge (MlStamps *self, cairo_t *cr, MlPoint corner, const MlBadge *badge)
{
  MlSize size = { ml_stamps_measure_badge (self, badge), ML_BADGE_HEIGHT };

  put (self, cr, corner,
       &(Stamp){ 'b', draw_badge, size, badge->text, 0, badge->colour, badge->shape });
}

static void
draw_army_number (const Stamp *stamp, cairo_t *cr)
{
  ml_army_number_draw (cr, (MlPoint){ 1, 1 }, stamp->text, stamp->ink);
}

void
ml_stamps_draw_army_number (MlStamps *self,
                            cairo_t *cr,
                            MlPoint corner,
                            const char *text,
                            MlColour colour)
{
  /* A clear pixel all round lets a smooth filter fade the edge. */
  MlSize size = { (double) strlen (text) * ML_ARMY_DIGIT_WIDTH + 2, ML_ARMY_NUMBER_HEIGHT + 2 };

  put (self, cr, (MlPoint){ corner.x - 1, corner.y - 1 },
       &(Stamp){ 'n', draw_army_number, size, text, colour });
}

static int
get_plate_text_size (int radius)
{
  return radius * 7 / 5;
}

static void
draw_plate (const Stamp *stamp, cairo_t *cr)
{
  MlBox box = { 1, 1, stamp->size.width - 1, stamp->size.height - 1 };
  MlColour ink = stamp->ink != 0 ? stamp->ink : ml_colour_get_contrast (stamp->ground);

  ml_paint_trace_round_box (cr, box, stamp->variant);
  ml_paint_fill (cr, stamp->ground != 0 ? stamp->ground : ink);
  /* That leaves a rim in the colour of the number. */
  if (stamp->ground == 0)
    {
      ml_paint_trace_round_box (cr, ml_box_widen (box, -stamp->variant / 4.0), stamp->variant);
      ml_paint_set_colour (cr, ml_colour_get_contrast (ink));
      cairo_fill (cr);
    }
  ml_paint_text (cr, get_middle (stamp), stamp->text, get_plate_text_size (stamp->variant), ink);
}

void
ml_stamps_draw_plate (MlStamps *self,
                      cairo_t *cr,
                      MlPoint centre,
                      int radius,
                      const char *text,
                      MlColour ink,
                      MlColour ground)
{
  int width = MAX (measure (self, text, get_plate_text_size (radius)) + radius, 2 * radius);

  put_centred (
      self, cr, centre,
      &(Stamp){ 'p', draw_plate, { width + 2, 2 * radius + 2 }, text, ink, ground, radius });
}

static void
draw_ring (const Stamp *stamp, cairo_t *cr)
{
  MlPoint centre = { get_middle (stamp).x + stamp->is_half_right / 2.0,
                     get_middle (stamp).y + stamp->is_half_down / 2.0 };

  ml_paint_ring (cr, centre, (double) stamp->variant / RING_RADIUS_STEPS, stamp->ink, RING_WIDTH);
}

void
ml_stamps_draw_ring (MlStamps *self, cairo_t *cr, MlPoint centre, double radius, MlColour colour)
{
  Stamp stamp = { 'r', draw_ring, .text = "", .ink = colour,
                  .variant = (int) round (radius * RING_RADIUS_STEPS) };
  MlPoint whole = { floor (centre.x + 0.25), floor (centre.y + 0.25) };

  stamp.size.width = stamp.size.height =
      2 * (ceil ((double) stamp.variant / RING_RADIUS_STEPS) + RING_MARGIN);
  stamp.is_half_right = centre.x - whole.x >= 0.25;
  stamp.is_half_down = centre.y - whole.y >= 0.25;
  /* An image of a large ring would be mostly hole. */
  if (radius > MAX_KEPT_RING_RADIUS)
    ml_paint_ring (cr, centre, radius, colour, RING_WIDTH);
  else
    put_centred (self, cr, whole, &stamp);
}

static void
draw_link_end (const Stamp *stamp, cairo_t *cr)
{
  ml_paint_link_end (cr, get_middle (stamp), stamp->variant, stamp->ink, stamp->kind == 't');
}

void
ml_stamps_draw_link_end (MlStamps *self,
                         cairo_t *cr,
                         MlPoint centre,
                         int radius,
                         MlColour colour,
                         gboolean is_target)
{
  double side = 2.0 * (radius + LINK_END_MARGIN);

  put_centred (
      self, cr, centre,
      &(Stamp){ is_target ? 't' : 's', draw_link_end, { side, side }, "", colour, 0, radius });
}
