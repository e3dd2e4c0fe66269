#include "config.h"

#include <math.h>
#include <string.h>

#include "render/ml-army-number.h"
#include "render/ml-paint.h"
#include "render/ml-scene-private.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define GROUND ML_COLOUR_RGB (0x4A5A68)

/* Just outside an army circle, in the picture's pixels. */
#define ARMY_RADIUS 12.5

/* In view pixels. */
#define DOT_RADIUS 2.5
#define MIN_SPACING_FOR_MARKERS 30
#define MIN_SPACING_FOR_NAMES 62
#define LINK_WIDTH 1.5

/* How strongly regions are tinted. */
#define LOOK_ALPHA 0.4
#define GROUP_ALPHA 0.22

typedef struct
{
  MlScene *scene;
  cairo_t *cr;
  double zoom;
  double radius;
  double link_width;
  gboolean is_crowded;
  gboolean is_raster;
  gboolean lifted; /* draw the lifted part rather than the rest */
  MlPoint shift;
} Pass;

gboolean
ml_scene_is_crowded (MlScene *self, double zoom)
{
  return self->style.thin_out && !self->style.only_pieces
         && self->spacing * zoom < MIN_SPACING_FOR_MARKERS;
}

gboolean
ml_scene_shows_names (MlScene *self, double zoom)
{
  /* Places with more markers need more room before names fit. */
  double needed =
      MIN_SPACING_FOR_NAMES * (1 + 0.25 * (ml_map_get_game (self->map)->n_marker_roles - 1));

  return self->style.names && (!self->style.thin_out || self->spacing * zoom >= needed);
}

double
ml_scene_get_marker_radius (MlScene *self, double zoom)
{
  if (ml_scene_is_crowded (self, zoom))
    return DOT_RADIUS;
  return self->symbols != NULL ? self->symbol_size * ml_scene_get_symbol_scale (self, zoom) / 2
                               : ARMY_RADIUS * zoom;
}

double
ml_scene_get_margin (MlScene *self, double zoom)
{
  double radius = ml_scene_get_marker_radius (self, zoom);
  double longest_number = ml_scene_is_crowded (self, zoom)
                              ? 0
                              : (self->looks != NULL ? 8 : 2) * ML_ARMY_DIGIT_WIDTH * zoom;
  double label = ml_scene_shows_names (self, zoom)
                     ? MAX (ML_LABEL_MAX_WIDTH / 2.0, radius + ML_LABEL_HEIGHT)
                     : 0;

  return fmax (radius + 12, fmax (longest_number, label) + 2);
}

static MlPoint
to_view (const Pass *pass, MlPoint point)
{
  return (MlPoint){ (point.x + pass->shift.x) * pass->zoom,
                    (point.y + pass->shift.y) * pass->zoom };
}

static void
draw_ground (MlScene *self, cairo_t *cr, double zoom)
{
  cairo_save (cr);
  cairo_scale (cr, zoom, zoom);
  if (self->picture != NULL)
    ml_picture_draw (self->picture, cr);
  else
    {
      cairo_rectangle (cr, 0, 0, self->size.width, self->size.height);
      ml_paint_set_colour (cr, GROUND);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

/* Looks, such as the owners in a drop, take the place of the continents' colours. */
static MlColour
get_region_tint (MlId place, gpointer scene)
{
  MlScene *self = scene;
  MlLook look = ml_looks_get (self->looks, place);
  MlColour colour = look.tint != 0 ? look.tint : look.text_colour;

  if (self->looks == NULL && self->style.groups)
    colour = ml_scene_get_node (self, place)->group_colour;
  return colour != 0 ? ml_colour_with_alpha (colour, self->looks != NULL ? LOOK_ALPHA : GROUP_ALPHA)
                     : 0;
}

static void
draw_hairline (const Pass *pass, const MlLinkShape *shape)
{
  if (shape->wrap.x != 0 || shape->wrap.y != 0)
    return;

  cairo_move_to (pass->cr, shape->from.x * pass->zoom, shape->from.y * pass->zoom);
  cairo_line_to (pass->cr, shape->to.x * pass->zoom, shape->to.y * pass->zoom);
  cairo_set_line_width (pass->cr, 1);
  ml_paint_set_colour (pass->cr, ml_colour_with_alpha (shape->colour, 0.5));
  cairo_stroke (pass->cr);
}

static void
draw_links (const Pass *pass, const MlSceneNode *node)
{
  MlScene *self = pass->scene;
  MlLinkShape shape;

  ML_FOR_EACH (const MlLink, link, node->place->links)
    {
      gboolean is_lifted =
          self->lifted_role == 0
          && (node->is_lifted || ml_scene_get_node (self, link->target.id)->is_lifted);

      if (is_lifted != pass->lifted || !ml_scene_shape_link (self, node, link, pass->shift, &shape)
          || (!shape.is_directed && node->place->item.id > link->target.id))
        continue;

      if (pass->is_crowded)
        draw_hairline (pass, &shape);
      else
        ml_link_shape_draw (&shape, pass->cr, pass->zoom, pass->radius + 1, pass->link_width);
    }
}

static cairo_surface_t *
get_number_image (MlScene *self, const char *text, MlColour colour)
{
  char key[32];
  cairo_surface_t *image;

  /* No name holds a line end, so this cannot be the key of a label. */
  g_snprintf (key, sizeof key, "\n%x %s", colour, text);
  image = g_hash_table_lookup (self->images, key);
  if (image == NULL)
    {
      g_autoptr (cairo_t) cr = NULL;

      /* A clear pixel all round lets a smooth filter fade the edge. */
      image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                          (int) strlen (text) * ML_ARMY_DIGIT_WIDTH + 2,
                                          ML_ARMY_NUMBER_HEIGHT + 2);
      cr = cairo_create (image);
      ml_army_number_draw (cr, (MlPoint){ 1, 1 }, text, colour);
      g_hash_table_insert (self->images, g_strdup (key), image);
    }
  return image;
}

static void
draw_army_number (const Pass *pass, MlPoint centre, const MlLook *look)
{
  const char *text = *look->text != '\0'               ? look->text
                     : pass->scene->style.three_digits ? "888"
                                                       : "88";
  MlColour colour = look->text_colour != 0 ? look->text_colour : WHITE;
  MlPoint corner =
      ml_army_number_get_corner ((MlPoint){ centre.x + pass->shift.x, centre.y + pass->shift.y });
  cairo_t *cr = pass->cr;

  cairo_save (cr);
  cairo_scale (cr, pass->zoom, pass->zoom);
  if (pass->is_raster)
    {
      cairo_set_source_surface (cr, get_number_image (pass->scene, text, colour), corner.x - 1,
                                corner.y - 1);
      cairo_pattern_set_filter (cairo_get_source (cr), ml_picture_choose_filter (cr));
      cairo_paint (cr);
    }
  else
    ml_army_number_draw (cr, corner, text, colour);
  cairo_restore (cr);
}

static void
draw_dot (const Pass *pass, MlPoint at, MlColour colour)
{
  cairo_rectangle (pass->cr, round (at.x) - 2, round (at.y) - 2, 5, 5);
  cairo_set_source_rgb (pass->cr, 0, 0, 0);
  cairo_fill (pass->cr);
  cairo_rectangle (pass->cr, round (at.x) - 1, round (at.y) - 1, 3, 3);
  ml_paint_set_colour (pass->cr, colour);
  cairo_fill (pass->cr);
}

/* A continent's colour is a ring, which leaves the artist's own circle to be seen. */
static void
draw_army (const Pass *pass, MlPoint centre, const MlLook *look, MlColour group_colour)
{
  MlPoint at = to_view (pass, centre);

  if (look->tint != 0)
    {
      cairo_new_path (pass->cr);
      cairo_arc (pass->cr, at.x, at.y, pass->radius, 0, 2 * G_PI);
      ml_paint_fill (pass->cr, look->tint);
    }
  else if (group_colour != 0)
    ml_paint_ring (pass->cr, at, pass->radius, group_colour, 2.5);
  draw_army_number (pass, centre, look);
}

static void
draw_markers (const Pass *pass, const MlSceneNode *node)
{
  MlScene *self = pass->scene;
  const MlGame *game = ml_map_get_game (self->map);
  MlLook look = ml_looks_get (self->looks, node->place->item.id);
  MlColour group_colour = self->style.groups ? node->group_colour : 0;
  MlColour colour = look.tint != 0          ? look.tint
                    : look.text_colour != 0 ? look.text_colour
                    : group_colour != 0     ? group_colour
                                            : WHITE;
  MlPoint centre;

  for (guint role = game->n_marker_roles; role-- > 0;)
    {
      MlId id = node->place->item.id;
      const MlSymbol *symbol =
          self->symbols != NULL ? ml_scene_get_symbol (self, id, role, pass->zoom) : NULL;
      gboolean is_lifted = node->is_lifted && (self->lifts_all_roles || role == self->lifted_role);

      if (is_lifted != pass->lifted || (self->symbols != NULL && symbol == NULL)
          || !ml_scene_get_centre (self, id, role, &centre))
        continue;

      if (pass->is_crowded)
        draw_dot (pass, to_view (pass, centre), symbol != NULL ? symbol->colour : colour);
      else if (symbol != NULL)
        ml_scene_draw_symbol (self, symbol, pass->cr, to_view (pass, centre), pass->zoom);
      else
        draw_army (pass, centre, &look, group_colour);
    }
}

static void
draw_name (const Pass *pass, MlPoint top, const char *name)
{
  MlScene *self = pass->scene;
  cairo_surface_t *image = g_hash_table_lookup (self->images, name);

  if (!pass->is_raster)
    {
      ml_paint_label (pass->cr, top, name, WHITE);
      return;
    }

  if (image == NULL)
    {
      image = ml_paint_label_to_image (cairo_get_target (pass->cr), name);
      g_hash_table_insert (self->images, g_strdup (name), image);
    }
  cairo_set_source_surface (
      pass->cr, image,
      round (top.x - cairo_image_surface_get_width (image) / self->images_scale / 2),
      round (top.y));
  cairo_paint (pass->cr);
}

static void
draw_captions (const Pass *pass, const MlSceneNode *node)
{
  GArray *badges = pass->scene->style.without_badges ? NULL : pass->scene->badges;
  MlLevel badge = ml_badges_get (badges, node->place->item.id);
  MlPoint at = to_view (pass, node->centre);

  if (!node->has_centre || (node->is_lifted && pass->scene->lifted_role == 0) != pass->lifted)
    return;

  if (ml_scene_shows_names (pass->scene, pass->zoom))
    draw_name (pass, (MlPoint){ at.x, at.y + pass->radius }, node->place->item.name);
  if (badge == ML_LEVEL_ERROR || (badge == ML_LEVEL_WARNING && !pass->is_crowded))
    ml_paint_badge (
        pass->cr, (MlPoint){ round (at.x + pass->radius * 0.9), round (at.y - pass->radius * 0.9) },
        badge);
}

static void
draw_nodes (MlScene *self, cairo_t *cr, double zoom, GArray *ids, const MlPoint *lifted_shift)
{
  Pass pass = {
    .scene = self,
    .cr = cr,
    .zoom = zoom,
    .radius = ml_scene_get_marker_radius (self, zoom),
    .is_crowded = ml_scene_is_crowded (self, zoom),
    .is_raster = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE,
    .lifted = lifted_shift != NULL,
    .shift = lifted_shift != NULL ? *lifted_shift : (MlPoint){ 0, 0 },
  };
  double scale, unused;

  /* Symbols come with two kinds of link, so each is thinner. */
  pass.link_width = self->symbols != NULL ? LINK_WIDTH / 2 : LINK_WIDTH;
  cairo_surface_get_device_scale (cairo_get_target (cr), &scale, &unused);
  if (pass.is_raster && scale != self->images_scale)
    {
      g_hash_table_remove_all (self->images);
      self->images_scale = scale;
    }

  cairo_save (cr);
  if (pass.is_crowded)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (self->style.links)
    ML_FOR_EACH (const MlId, id, ids)
      draw_links (&pass, ml_scene_get_node (self, *id));
  ML_FOR_EACH (const MlId, id, ids)
    draw_markers (&pass, ml_scene_get_node (self, *id));
  ML_FOR_EACH (const MlId, id, ids)
    draw_captions (&pass, ml_scene_get_node (self, *id));
  cairo_restore (cr);
}

void
ml_scene_draw (MlScene *self, cairo_t *cr, double zoom)
{
  g_autoptr (GArray) visible = ml_array_new (MlId);
  double margin = ml_scene_get_margin (self, zoom);
  MlBox clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  clip = (MlBox){ (clip.left - margin) / zoom, (clip.top - margin) / zoom,
                  (clip.right + margin) / zoom, (clip.bottom + margin) / zoom };
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->place != NULL && ml_box_meets (node->bounds, clip))
      g_array_append_val (visible, node->place->item.id);

  draw_ground (self, cr, zoom);
  if (ml_map_get_regions (self->map) != NULL)
    ml_region_tints_draw (&self->tints, ml_map_get_regions (self->map), self->regions_transform,
                          get_region_tint, self, cr, zoom);
  draw_nodes (self, cr, zoom, visible, NULL);
}

void
ml_scene_draw_lifted (MlScene *self, cairo_t *cr, double zoom, MlPoint shift)
{
  g_autoptr (GArray) present = ml_array_new (MlId);

  ML_FOR_EACH (const MlId, id, self->lifted_scope)
    if (ml_scene_get_node (self, *id)->place != NULL)
      g_array_append_val (present, *id);
  draw_nodes (self, cr, zoom, present, &shift);
}
