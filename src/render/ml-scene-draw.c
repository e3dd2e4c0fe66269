#include "config.h"

#include <math.h>

#include "render/ml-army-number.h"
#include "render/ml-paint.h"
#include "render/ml-scene-private.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define GROUND ML_COLOUR_RGB (0x4A5A68)

/* In view pixels. */
#define MIN_SPACING_FOR_FULL_LINKS 90
#define LINK_WIDTH 1.5
#define LINK_END_GAP 5

/* How strongly regions are tinted. */
#define LOOK_ALPHA 0.4
#define GROUP_ALPHA 0.22

/* Out of focus: how dark the picture is, and how much is left of what we draw on it. */
#define SHADE_ALPHA 0.55
#define DIMMED_ALPHA 0.4
/* The share of a spot's radius that is fully lit. */
#define SPOT_CORE 0.6

typedef struct
{
  MlPoint centre;
  MlColour colour;
} Dot;

typedef struct
{
  MlScene *scene;
  cairo_t *cr;
  double zoom;
  double radius;
  double link_width;
  gboolean is_crowded;
  gboolean lifted; /* draw the lifted part rather than the rest */
  gboolean dimmed; /* draw what is out of focus rather than the rest */
  MlBox area;      /* that is painted, in view pixels */
  MlBox clip;      /* in the picture's pixels, with the margin */
  MlPoint shift;
  MlColour hairline_colour; /* of the path that is yet to be stroked, or 0 */
  GArray *dots;             /* Dot that are yet to be filled */
} Pass;

static MlPoint
to_view (const Pass *pass, MlPoint point)
{
  return (MlPoint){ (point.x + pass->shift.x) * pass->zoom,
                    (point.y + pass->shift.y) * pass->zoom };
}

void
ml_scene_draw_ground (MlScene *self, cairo_t *cr, double zoom)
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

  if (self->looks == NULL)
    colour = ml_scene_get_group_colour (self, place);
  return colour != 0 ? ml_colour_with_alpha (colour, self->looks != NULL ? LOOK_ALPHA : GROUP_ALPHA)
                     : 0;
}

static MlColour
get_focus_tint (MlId place, gpointer scene)
{
  return ml_scene_get_node (scene, place)->is_in_focus ? WHITE : 0;
}

static void
draw_spot (cairo_t *cr, MlPoint centre, double radius)
{
  cairo_pattern_t *light =
      cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  cairo_pattern_add_color_stop_rgba (light, SPOT_CORE, 0, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (light, 1, 0, 0, 0, 0);
  cairo_set_source (cr, light);
  cairo_rectangle (cr, floor (centre.x - radius), floor (centre.y - radius), ceil (2 * radius) + 1,
                   ceil (2 * radius) + 1);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}

/* Darkens the picture, except for the regions in focus and a spot round each of their markers. */
static void
draw_shade (const Pass *pass)
{
  MlScene *self = pass->scene;
  cairo_t *cr = pass->cr;
  const MlRegions *regions = ml_map_get_regions (self->map);
  double radius = ml_scene_get_spot_radius (self) * (regions != NULL ? 0.5 : 1);

  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  cairo_rectangle (cr, 0, 0, self->size.width * pass->zoom, self->size.height * pass->zoom);
  cairo_set_source_rgba (cr, 0, 0, 0, SHADE_ALPHA);
  cairo_fill (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  if (regions != NULL)
    ml_region_tints_draw (&self->focus_tints, regions, self->regions_transform, get_focus_tint,
                          self, cr, pass->zoom);
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->is_in_focus && node->has_centre
        && ml_box_meets (pass->clip, ml_box_around (node->centre, radius)))
      draw_spot (cr, to_view (pass, node->centre), radius * pass->zoom);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static gboolean
is_dimmed (const Pass *pass, const MlSceneNode *node)
{
  return pass->scene->has_focus && !node->is_in_focus && !pass->lifted;
}

/* The clip's margin holds a great many links and dots, which do not need all of it. */
static gboolean
shows (const Pass *pass, MlBox box, double margin)
{
  return ml_box_meets (pass->area, ml_box_widen (box, margin));
}

static void
stroke_hairlines (Pass *pass)
{
  if (pass->hairline_colour == 0)
    return;

  cairo_set_line_width (pass->cr, 1);
  ml_paint_set_colour (pass->cr, ml_colour_with_alpha (pass->hairline_colour, 0.5));
  cairo_stroke (pass->cr);
  pass->hairline_colour = 0;
}

/* Those of one colour are stroked together, which is much faster. */
static void
add_hairline (Pass *pass, const MlLinkShape *shape)
{
  if (ml_link_shape_wraps (shape)
      || !shows (pass, ml_box_scale (ml_box_between (shape->from, shape->to), pass->zoom), 1))
    return;

  if (shape->colour != pass->hairline_colour)
    stroke_hairlines (pass);
  pass->hairline_colour = shape->colour;
  cairo_move_to (pass->cr, shape->from.x * pass->zoom, shape->from.y * pass->zoom);
  cairo_line_to (pass->cr, shape->to.x * pass->zoom, shape->to.y * pass->zoom);
}

/* Where symbols stand close, plain links would drown them. */
static gboolean
is_quiet (const Pass *pass, const MlLinkShape *shape)
{
  return !ml_scene_has_armies (pass->scene) && pass->scene->style.thin_out
         && pass->scene->spacing * pass->zoom < MIN_SPACING_FOR_FULL_LINKS && !shape->is_directed
         && !ml_link_shape_wraps (shape) && !pass->lifted;
}

/* At half its brightness, since such maps are pale. */
static void
draw_quietly (const Pass *pass, MlLinkShape shape)
{
  shape.colour = ml_colour_with_alpha (shape.colour >> 1 & 0x7F7F7F, 0.35);
  ml_link_shape_draw_faintly (&shape, pass->cr, pass->zoom, pass->radius);
}

static void
draw_links (Pass *pass, const MlSceneNode *node)
{
  MlScene *self = pass->scene;

  ML_FOR_EACH (const MlSceneLink, link, node->links)
    {
      const MlSceneNode *target = ml_scene_get_node (self, link->key.to);
      gboolean is_lifted = self->lifted_role == 0 && (node->is_lifted || target->is_lifted);
      MlLinkShape shape;

      if (is_lifted != pass->lifted
          || (!is_lifted && !shows (pass, ml_box_scale (link->bounds, pass->zoom), ML_LINK_MARGIN))
          || (is_dimmed (pass, node) || is_dimmed (pass, target)) != pass->dimmed)
        continue;

      shape = is_lifted ? ml_scene_shape_lifted_link (self, link, pass->shift) : link->shape;
      if (pass->is_crowded)
        add_hairline (pass, &shape);
      else if (is_quiet (pass, &shape))
        draw_quietly (pass, shape);
      else
        ml_link_shape_draw (&shape, pass->cr, pass->zoom, pass->radius + 1, pass->link_width);
    }
}

static void
draw_army_number (const Pass *pass, MlPoint centre, const MlLook *look)
{
  const char *text = *look->text != '\0'               ? look->text
                     : pass->scene->style.three_digits ? "888"
                                                       : "88";
  MlPoint corner =
      ml_army_number_get_corner ((MlPoint){ centre.x + pass->shift.x, centre.y + pass->shift.y });

  cairo_save (pass->cr);
  cairo_scale (pass->cr, pass->zoom, pass->zoom);
  ml_stamps_draw_army_number (pass->scene->stamps, pass->cr, corner, text,
                              look->text_colour != 0 ? look->text_colour : WHITE);
  cairo_restore (pass->cr);
}

static void
add_dot (const Pass *pass, MlPoint at, MlColour colour)
{
  if (shows (pass, ml_box_around (at, 0), 4))
    g_array_append_vals (pass->dots, &(Dot){ { round (at.x), round (at.y) }, colour }, 1);
}

/* Like hairlines, in runs of one colour. */
static void
fill_dots (const Pass *pass)
{
  cairo_t *cr = pass->cr;
  MlColour colour = 0;

  cairo_set_source_rgb (cr, 0, 0, 0);
  ML_FOR_EACH (const Dot, dot, pass->dots)
    cairo_rectangle (cr, dot->centre.x - 2, dot->centre.y - 2, 5, 5);
  ML_FOR_EACH (const Dot, dot, pass->dots)
    {
      if (dot->colour != colour)
        {
          cairo_fill (cr);
          colour = dot->colour;
          ml_paint_set_colour (cr, colour);
        }
      cairo_rectangle (cr, dot->centre.x - 1, dot->centre.y - 1, 3, 3);
    }
  cairo_fill (cr);
}

/* A continent's colour is a ring, which leaves the artist's own circle to be seen. */
static void
draw_army (const Pass *pass, MlPoint centre, const MlLook *look, MlColour group_colour)
{
  MlPoint at = to_view (pass, centre);

  if (pass->scene->has_plates && *look->text != '\0')
    {
      ml_stamps_draw_plate (pass->scene->stamps, pass->cr, at, (int) pass->radius, look->text,
                            look->tint != 0 ? 0 : look->text_colour,
                            look->tint != 0 || look->text_colour != 0 ? look->tint : WHITE);
      return;
    }

  if (look->tint != 0)
    {
      cairo_new_path (pass->cr);
      cairo_arc (pass->cr, at.x, at.y, pass->radius, 0, 2 * G_PI);
      ml_paint_fill (pass->cr, look->tint);
    }
  else if (group_colour != 0)
    ml_stamps_draw_ring (pass->scene->stamps, pass->cr, at, pass->radius, group_colour);
  draw_army_number (pass, centre, look);
}

static void
draw_markers (const Pass *pass, const MlSceneNode *node)
{
  MlScene *self = pass->scene;
  const MlGame *game = ml_map_get_game (self->map);
  MlLook look = ml_looks_get (self->looks, node->place->item.id);
  MlColour group_colour = ml_scene_get_group_colour (self, node->place->item.id);
  MlColour colour = look.tint != 0          ? look.tint
                    : look.text_colour != 0 ? look.text_colour
                    : group_colour != 0     ? group_colour
                                            : WHITE;
  MlPoint centre;

  for (guint role = look.is_hidden ? 0 : game->n_marker_roles; role-- > 0;)
    {
      MlId id = node->place->item.id;
      const MlSymbol *symbol =
          self->symbols != NULL ? ml_scene_get_symbol (self, id, role, pass->zoom) : NULL;
      gboolean is_lifted = node->is_lifted && (self->lifts_all_roles || role == self->lifted_role);

      if (is_lifted != pass->lifted || (self->symbols != NULL && symbol == NULL)
          || !ml_scene_get_centre (self, id, role, &centre))
        continue;

      if (pass->is_crowded)
        add_dot (pass, to_view (pass, centre), symbol != NULL ? symbol->colour : colour);
      else if (symbol != NULL)
        ml_scene_draw_symbol (self, symbol, pass->cr, to_view (pass, centre), pass->zoom);
      else
        draw_army (pass, centre, &look, group_colour);
    }
}

static void
draw_link_ends (const Pass *pass, const MlSceneNode *node)
{
  const MlGame *game = ml_map_get_game (pass->scene->map);

  for (guint type = 0; type < game->n_link_types; type++)
    for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
      if (node->marked_ends & ML_FAN_BIT (type, direction))
        ml_stamps_draw_link_end (pass->scene->stamps, pass->cr, to_view (pass, node->centre),
                                 (int) pass->radius + LINK_END_GAP, game->link_types[type].colour,
                                 direction == ML_OUTGOING);
}

/* Whether this pass draws what belongs beside the first marker of @node. */
static gboolean
draws_beside (const Pass *pass, const MlSceneNode *node)
{
  return node->has_centre && is_dimmed (pass, node) == pass->dimmed
         && (node->is_lifted && pass->scene->lifted_role == 0) == pass->lifted;
}

static void
draw_problem (const Pass *pass, const MlSceneNode *node)
{
  MlPoint at;
  MlLevel level = ml_scene_get_problem (pass->scene, node, pass->zoom, &at);

  if (level != ML_LEVEL_NOTE)
    ml_paint_badge (pass->cr,
                    (MlPoint){ at.x + round (pass->shift.x * pass->zoom),
                               at.y + round (pass->shift.y * pass->zoom) },
                    level);
}

static void
draw_nodes (Pass *pass, GArray *ids, GArray *captioned)
{
  MlScene *self = pass->scene;
  g_autoptr (GPtrArray) marked = g_ptr_array_new ();
  g_autoptr (GArray) dots = ml_array_new (Dot);

  pass->dots = dots;
  cairo_save (pass->cr);
  if (pass->is_crowded)
    cairo_set_antialias (pass->cr, CAIRO_ANTIALIAS_FAST);
  ML_FOR_EACH (const MlId, id, ids)
    {
      MlSceneNode *node = ml_scene_get_node (self, *id);

      if (self->style.links && node->links != NULL)
        draw_links (pass, node);
      if (is_dimmed (pass, node) == pass->dimmed
          && (pass->lifted || ml_box_meets (node->markers, pass->clip)))
        g_ptr_array_add (marked, node);
    }
  stroke_hairlines (pass);

  for (guint i = 0; i < marked->len; i++)
    draw_markers (pass, marked->pdata[i]);
  fill_dots (pass);
  for (guint i = 0; i < marked->len; i++)
    if (draws_beside (pass, marked->pdata[i]))
      draw_link_ends (pass, marked->pdata[i]);
  ML_FOR_EACH (const MlId, id, captioned)
    if (draws_beside (pass, ml_scene_get_node (self, *id)))
      ml_scene_draw_captions (self, ml_scene_get_node (self, *id), pass->cr,
                              to_view (pass, (MlPoint){ 0, 0 }));
  for (guint i = 0; i < marked->len; i++)
    if (draws_beside (pass, marked->pdata[i]))
      draw_problem (pass, marked->pdata[i]);
  cairo_restore (pass->cr);
}

static Pass
begin_pass (MlScene *self, cairo_t *cr, double zoom)
{
  double radius = ml_scene_get_marker_radius (self, zoom);
  MlBox area;

  cairo_clip_extents (cr, &area.left, &area.top, &area.right, &area.bottom);
  return (Pass){
    .scene = self,
    .cr = cr,
    .zoom = zoom,
    .radius = radius,
    /* Symbols come with two kinds of link, so each is thinner. */
    .link_width = ml_scene_has_armies (self) ? LINK_WIDTH : LINK_WIDTH / 2,
    .is_crowded = ml_scene_is_crowded (self, zoom),
    .area = area,
  };
}

void
ml_scene_draw_over_ground (MlScene *self, cairo_t *cr, double zoom)
{
  g_autoptr (GArray) visible = ml_array_new (MlId);
  g_autoptr (GArray) captioned = NULL;
  Pass pass = begin_pass (self, cr, zoom);

  captioned = ml_scene_place_captions (self, pass.area, zoom);
  pass.clip = ml_box_scale (ml_box_widen (pass.area, ml_scene_get_margin (self, zoom)), 1 / zoom);
  for (MlId id = 0; id < self->nodes->len; id++)
    if (ml_box_meets (*ml_scene_get_bounds (self, id), pass.clip))
      g_array_append_val (visible, id);

  if (ml_map_get_regions (self->map) != NULL)
    ml_region_tints_draw (&self->tints, ml_map_get_regions (self->map), self->regions_transform,
                          get_region_tint, self, cr, zoom);
  if (self->has_focus)
    {
      Pass dimmed = pass;

      dimmed.dimmed = TRUE;
      draw_shade (&pass);
      cairo_push_group (cr);
      draw_nodes (&dimmed, visible, captioned);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, DIMMED_ALPHA);
    }
  draw_nodes (&pass, visible, captioned);
}

void
ml_scene_draw (MlScene *self, cairo_t *cr, double zoom)
{
  ml_scene_draw_ground (self, cr, zoom);
  ml_scene_draw_over_ground (self, cr, zoom);
}

void
ml_scene_draw_lifted (MlScene *self, cairo_t *cr, double zoom, MlPoint shift)
{
  g_autoptr (GArray) present = ml_array_new (MlId);
  Pass pass = begin_pass (self, cr, zoom);

  pass.lifted = TRUE;
  pass.shift = shift;
  ML_FOR_EACH (const MlId, id, self->lifted_scope)
    if (ml_scene_get_node (self, *id)->place != NULL)
      g_array_append_val (present, *id);
  draw_nodes (&pass, present, present);
}
