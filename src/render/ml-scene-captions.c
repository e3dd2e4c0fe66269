/* Places a scene's names and badges, so that they cover neither a marker nor each other.
 *
 * A caption is placed when it is first about to be drawn, and then stays where it is until the zoom
 * changes or something comes to lie on it. Badges go first, and are shown even without room. */

#include "config.h"

#include <math.h>

#include "render/ml-caption-room.h"
#include "render/ml-paint.h"
#include "render/ml-scene-private.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)

#define BADGES_PER_ROW 3
#define MAX_BADGES 9
#define NAME_STEPS 3
#define LABEL_STEPS 5

/* In view pixels. */
#define MARKER_MARGIN 1
#define HIGHLIGHT_MARGIN 6
#define PROBLEM_RADIUS 8
#define MAX_BADGE_BLOCK_WIDTH 150

/* What it costs to hide the end of a link, and an arrowhead. */
#define LINK_END_COST 0.05
#define ARROWHEAD_COST 0.5
#define LINK_END_RADIUS 5
#define LINK_SEARCH_SPACINGS 3

/* In a greater crowd than this, the rest go unnoticed. */
#define MAX_NEIGHBOURS 400

typedef struct
{
  MlId place;
  guint text_hash;
  MlBox box;
} Label;

static double
get_radius (MlScene *self)
{
  return ml_scene_get_marker_radius (self, self->captions_zoom) + MARKER_MARGIN;
}

static MlPoint
to_view (MlScene *self, MlPoint point)
{
  return (MlPoint){ point.x * self->captions_zoom, point.y * self->captions_zoom };
}

/* How far from its marker's centre a caption of @width can extend. */
static double
get_reach (MlScene *self, double width)
{
  return get_radius (self) + HIGHLIGHT_MARGIN + LABEL_STEPS * ML_CAPTION_STEP
         + fmax (width, (double) MAX_BADGES / BADGES_PER_ROW * ML_BADGE_HEIGHT);
}

/* The places that may have anything within @reach of @node, itself included. */
static GArray *
find_near (MlScene *self, const MlSceneNode *node, double reach)
{
  reach += get_reach (self, self->widest_caption);
  return ml_point_grid_find (self->grid, ml_box_around (node->centre, reach / self->captions_zoom),
                             MAX_NEIGHBOURS);
}

static void
add_obstacle (GArray *obstacles, MlBox area, MlBox box, double radius)
{
  if (ml_box_meets (area, ml_box_widen (box, radius)))
    g_array_append_vals (obstacles, &(MlObstacle){ box, radius }, 1);
}

static void
add_markers (MlScene *self, const MlSceneNode *node, MlBox area, GArray *obstacles)
{
  MlPoint centre;

  for (guint role = 0; role < ml_map_get_game (self->map)->n_marker_roles; role++)
    if (ml_scene_get_centre (self, node->place->item.id, role, &centre)
        && (ml_scene_has_armies (self)
            || ml_scene_get_symbol (self, node->place->item.id, role, self->captions_zoom) != NULL))
      {
        MlBox box = ml_box_around (to_view (self, centre), 0);

        /* A third digit grows to the right. */
        if (self->style.three_digits && ml_scene_has_armies (self))
          box.right += ML_ARMY_RADIUS / 2 * self->captions_zoom;
        add_obstacle (obstacles, area, box, get_radius (self) - MARKER_MARGIN);
      }
  if (ml_scene_get_problem (self, node, self->captions_zoom, &centre) != ML_LEVEL_NOTE)
    add_obstacle (obstacles, area, ml_box_around (centre, 0), PROBLEM_RADIUS);
}

static void
add_caption (const MlCaption *caption, MlBox area, GArray *obstacles)
{
  if (caption->state == ML_CAPTION_PLACED)
    add_obstacle (obstacles, area, caption->box, 0);
}

static void
add_link_end (MlScene *self, MlLinkShape shape, gboolean is_arrival, GArray *obstacles)
{
  MlObstacle end = { .radius = LINK_END_RADIUS,
                     .cost = is_arrival && shape.is_directed ? ARROWHEAD_COST : LINK_END_COST };
  double distance = (get_radius (self) + LINK_END_RADIUS) / self->captions_zoom;

  if (is_arrival)
    ml_link_shape_turn (&shape);
  end.box = ml_box_around (to_view (self, ml_link_shape_get_point (&shape, distance)), 0);
  g_array_append_val (obstacles, end);
}

static void
add_link_ends (MlScene *self, const MlSceneNode *node, GArray *obstacles)
{
  g_autoptr (GArray) nearby = ml_point_grid_find (
      self->grid, ml_box_around (node->centre, LINK_SEARCH_SPACINGS * self->spacing),
      MAX_NEIGHBOURS);
  MlId id = node->place->item.id;

  ML_FOR_EACH (const MlGridPoint, other, nearby)
    if (ml_scene_get_node (self, other->id)->links != NULL)
      ML_FOR_EACH (const MlSceneLink, link, ml_scene_get_node (self, other->id)->links)
        if (link->key.from == id || link->key.to == id)
          add_link_end (self, link->shape, link->key.to == id, obstacles);
}

static MlCaptionRequest
make_request (MlScene *self, const MlSceneNode *node, MlSize size, GArray *obstacles)
{
  return (MlCaptionRequest){
    .size = size,
    .centre = to_view (self, node->centre),
    .gap = get_radius (self),
    .n_steps = 1,
    .obstacles = obstacles,
    .sheet =
        ml_box_scale ((MlBox){ 0, 0, self->size.width, self->size.height }, self->captions_zoom),
    /* Symbols stand on drawings, whose pixels would first have to be made. */
    .picture = ml_scene_has_armies (self) ? self->picture : NULL,
    .zoom = self->captions_zoom,
  };
}

/* Returns the size of the block of badges, and draws it at @corner unless @cr is NULL. */
static MlSize
lay_out_badges (MlScene *self, const MlSceneNode *node, cairo_t *cr, MlPoint corner)
{
  static const MlBadge more = { .shape = ML_BADGE_ROUND, .colour = WHITE, .text = "…" };
  MlSize size = { 0, ML_BADGE_HEIGHT };
  double x = 0;

  for (guint i = 0; i < MIN (node->n_badges, MAX_BADGES); i++)
    {
      const MlBadge *badge = i == MAX_BADGES - 1 && node->n_badges > MAX_BADGES
                                 ? &more
                                 : &g_array_index (self->badges, MlBadge, node->first_badge + i);

      if (i > 0 && i % BADGES_PER_ROW == 0)
        {
          x = 0;
          size.height += ML_BADGE_HEIGHT;
        }
      if (cr != NULL)
        ml_stamps_draw_badge (self->stamps, cr,
                              (MlPoint){ corner.x + x, corner.y + size.height - ML_BADGE_HEIGHT },
                              badge);
      x += ml_stamps_measure_badge (self->stamps, badge);
      size.width = fmax (size.width, x);
    }
  return size;
}

static void
place_badges (MlScene *self, MlSceneNode *node)
{
  g_autoptr (GArray) obstacles = NULL;
  g_autoptr (GArray) nearby = NULL;
  MlCaptionRequest request;
  MlBox area;

  if (node->badge_block.state != ML_CAPTION_UNPLACED || node->n_badges == 0
      || !ml_scene_shows_badges (self, self->captions_zoom))
    return;

  obstacles = ml_array_new (MlObstacle);
  request = make_request (self, node, lay_out_badges (self, node, NULL, node->centre), obstacles);
  area = ml_box_around (request.centre,
                        request.gap + fmax (request.size.width, request.size.height) + 1);
  nearby = find_near (self, node, area.right - request.centre.x);
  ML_FOR_EACH (const MlGridPoint, other, nearby)
    {
      add_markers (self, ml_scene_get_node (self, other->id), area, obstacles);
      add_caption (&ml_scene_get_node (self, other->id)->badge_block, area, obstacles);
    }

  if (self->style.links)
    add_link_ends (self, node, obstacles);
  ml_caption_find_room (&request, &node->badge_block.box);
  node->badge_block.state = ML_CAPTION_PLACED;
  self->widest_caption = fmax (self->widest_caption, request.size.width);
}

static MlCaptionRequest
request_text (MlScene *self, const MlSceneNode *node, const char *text, GArray *obstacles)
{
  MlSize size = { ml_stamps_measure_label (self->stamps, text), ML_LABEL_HEIGHT };
  MlBox area = ml_box_around (to_view (self, node->centre), get_reach (self, size.width));
  g_autoptr (GArray) nearby = find_near (self, node, get_reach (self, size.width));

  /* Between dots there would never be room. */
  if (!ml_scene_is_crowded (self, self->captions_zoom))
    ML_FOR_EACH (const MlGridPoint, entry, nearby)
      {
        MlSceneNode *other = ml_scene_get_node (self, entry->id);

        place_badges (self, other);
        add_markers (self, other, area, obstacles);
        add_caption (&other->badge_block, area, obstacles);
        add_caption (&other->name, area, obstacles);
      }
  return make_request (self, node, size, obstacles);
}

static void
place_name (MlScene *self, MlSceneNode *node)
{
  g_autoptr (GArray) obstacles = NULL;
  MlCaptionRequest request;

  if (node->name.state != ML_CAPTION_UNPLACED || !ml_scene_shows_names (self, self->captions_zoom))
    return;

  obstacles = ml_array_new (MlObstacle);
  request = request_text (self, node, node->place->item.name, obstacles);
  /* A file cannot be zoomed to find a missing name, so it tries harder and leaves none out. */
  request.n_steps = self->style.thin_out ? NAME_STEPS : LABEL_STEPS;
  node->name.state = ml_caption_find_room (&request, &node->name.box) || !self->style.thin_out
                         ? ML_CAPTION_PLACED
                         : ML_CAPTION_WITHOUT_ROOM;
  self->widest_caption = fmax (self->widest_caption, request.size.width);
}

void
ml_scene_forget_captions (MlScene *self)
{
  ML_FOR_EACH (MlSceneNode, node, self->nodes)
    node->name.state = node->badge_block.state = ML_CAPTION_UNPLACED;
  self->captions_zoom = self->widest_caption = 0;
}

static void
use_zoom (MlScene *self, double zoom)
{
  if (self->captions_zoom != zoom)
    ml_scene_forget_captions (self);
  self->captions_zoom = zoom;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) *(const MlId *) a - (int) *(const MlId *) b;
}

GArray *
ml_scene_place_captions (MlScene *self, MlBox area, double zoom)
{
  gboolean shows_names = ml_scene_shows_names (self, zoom);
  GArray *ids = ml_array_new (MlId);
  g_autoptr (GArray) nearby = NULL;

  use_zoom (self, zoom);
  if (!shows_names && (self->badges->len == 0 || !ml_scene_shows_badges (self, zoom)))
    return ids;

  area = ml_box_widen (area, shows_names ? get_reach (self, ML_LABEL_MAX_WIDTH)
                                         : get_radius (self) + MAX_BADGE_BLOCK_WIDTH);
  nearby = ml_point_grid_find (self->grid, ml_box_scale (area, 1 / zoom), G_MAXUINT);
  ML_FOR_EACH (const MlGridPoint, entry, nearby)
    g_array_append_val (ids, entry->id);
  g_array_sort (ids, compare_ids);
  ML_FOR_EACH (const MlId, id, ids)
    {
      place_badges (self, ml_scene_get_node (self, *id));
      place_name (self, ml_scene_get_node (self, *id));
    }
  return ids;
}

/* The line to its marker is part of a caption. */
static void
damage_caption (MlScene *self, const MlSceneNode *node, const MlCaption *caption)
{
  if (caption->state == ML_CAPTION_PLACED)
    ml_scene_damage (self, ml_box_unite (ml_box_scale (caption->box, 1 / self->captions_zoom),
                                         ml_box_around (node->centre, 0)));
}

void
ml_scene_damage_captions (MlScene *self, const MlSceneNode *node)
{
  damage_caption (self, node, &node->badge_block);
  damage_caption (self, node, &node->name);
}

static void
drop_caption (MlScene *self, const MlSceneNode *node, MlCaption *caption)
{
  damage_caption (self, node, caption);
  caption->state = ML_CAPTION_UNPLACED;
}

void
ml_scene_drop_captions (MlScene *self, MlSceneNode *node)
{
  drop_caption (self, node, &node->badge_block);
  drop_caption (self, node, &node->name);
}

static gboolean
is_covered (const MlCaption *caption, GArray *obstacles)
{
  if (caption->state == ML_CAPTION_PLACED)
    ML_FOR_EACH (const MlObstacle, obstacle, obstacles)
      if (ml_obstacle_meets (obstacle, caption->box))
        return TRUE;
  return FALSE;
}

void
ml_scene_settle_captions (MlScene *self, MlSceneNode *node)
{
  const MlBox everywhere = ml_box_around (node->centre, G_MAXFLOAT);
  g_autoptr (GArray) obstacles = NULL;
  g_autoptr (GArray) nearby = NULL;

  if (self->captions_zoom == 0 || ml_scene_is_crowded (self, self->captions_zoom))
    return;

  obstacles = ml_array_new (MlObstacle);
  nearby = find_near (self, node, get_reach (self, self->widest_caption));
  if (node->has_centre)
    add_markers (self, node, everywhere, obstacles);

  ML_FOR_EACH (const MlGridPoint, entry, nearby)
    {
      MlSceneNode *other = ml_scene_get_node (self, entry->id);

      if (other != node && !is_covered (&other->badge_block, obstacles))
        continue;
      drop_caption (self, other, &other->badge_block);
      place_badges (self, other);
      damage_caption (self, other, &other->badge_block);
      add_caption (&other->badge_block, everywhere, obstacles);
    }

  ML_FOR_EACH (const MlGridPoint, entry, nearby)
    {
      MlSceneNode *other = ml_scene_get_node (self, entry->id);

      if (!is_covered (&other->name, obstacles) && other->name.state != ML_CAPTION_WITHOUT_ROOM
          && (other != node || other->name.state == ML_CAPTION_PLACED))
        continue;
      drop_caption (self, other, &other->name);
      place_name (self, other);
      damage_caption (self, other, &other->name);
    }
}

/* A label that stands off is tied to its marker by a line. */
static void
draw_label (MlScene *self,
            cairo_t *cr,
            const MlCaptionRequest *request,
            MlBox box,
            const char *text,
            MlColour colour)
{
  MlPoint centre = request->centre;
  MlPoint end = ml_box_get_nearest (ml_box_widen (box, -1), centre);
  double length = ml_point_distance (centre, end);

  if (length > request->gap + ML_CAPTION_STEP / 2.0)
    {
      cairo_move_to (cr, centre.x + (end.x - centre.x) * request->gap / length,
                     centre.y + (end.y - centre.y) * request->gap / length);
      cairo_line_to (cr, end.x, end.y);
      ml_paint_stroke (cr, colour, 1);
    }
  ml_stamps_draw_label (self->stamps, cr, (MlPoint){ box.left, box.top }, text, colour);
}

static gboolean
is_in_clip (MlScene *self, const MlSceneNode *node, const MlCaption *caption, MlBox clip)
{
  return caption->state == ML_CAPTION_PLACED
         && ml_box_meets (
             clip, ml_box_unite (caption->box, ml_box_around (to_view (self, node->centre), 2)));
}

void
ml_scene_draw_captions (MlScene *self, const MlSceneNode *node, cairo_t *cr, MlPoint shift)
{
  MlBox clip;

  cairo_translate (cr, round (shift.x), round (shift.y));
  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  if (is_in_clip (self, node, &node->name, ml_box_widen (clip, 2)))
    {
      MlCaptionRequest request = make_request (self, node, (MlSize){ 0, 0 }, NULL);

      draw_label (self, cr, &request, node->name.box, node->place->item.name, WHITE);
    }
  if (is_in_clip (self, node, &node->badge_block, clip))
    lay_out_badges (self, node, cr,
                    (MlPoint){ node->badge_block.box.left, node->badge_block.box.top });
  cairo_translate (cr, -round (shift.x), -round (shift.y));
}

void
ml_scene_forget_labels (MlScene *self)
{
  g_clear_pointer (&self->labels, g_array_unref);
}

static void
add_label (MlScene *self, cairo_t *cr, MlId place, const char *text, MlColour colour, gboolean must)
{
  g_autoptr (GArray) obstacles = ml_array_new (MlObstacle);
  Label label = { place, g_str_hash (text) };
  MlCaptionRequest request = request_text (self, ml_scene_get_node (self, place), text, obstacles);
  MlBox view;

  if (self->labels == NULL)
    self->labels = ml_array_new (Label);
  ML_FOR_EACH (const Label, other, self->labels)
    if (other->place == place && other->text_hash == label.text_hash)
      return;
    else
      add_obstacle (obstacles, ml_box_around (request.centre, get_reach (self, request.size.width)),
                    other->box, 0);

  cairo_clip_extents (cr, &view.left, &view.top, &view.right, &view.bottom);
  request.view = &view;
  request.gap += HIGHLIGHT_MARGIN;
  request.n_steps = LABEL_STEPS;
  request.needs_quiet = ml_scene_spares_picture (self) && !must;
  if (ml_caption_find_room (&request, &label.box) || must)
    {
      draw_label (self, cr, &request, label.box, text, colour);
      g_array_append_val (self->labels, label);
    }
}

void
ml_scene_draw_label (MlScene *self,
                     cairo_t *cr,
                     double zoom,
                     MlId place,
                     const char *text,
                     MlColour colour)
{
  use_zoom (self, zoom);
  if (ml_scene_get_node (self, place)->has_centre)
    add_label (self, cr, place, text, colour, TRUE);
}

void
ml_scene_draw_name (MlScene *self, cairo_t *cr, double zoom, MlId place)
{
  MlSceneNode *node = ml_scene_get_node (self, place);

  if (!node->has_centre || (!self->style.names && ml_scene_spares_picture (self)))
    return;

  use_zoom (self, zoom);
  place_name (self, node);
  if (node->name.state != ML_CAPTION_PLACED)
    add_label (self, cr, place, node->place->item.name, WHITE, FALSE);
}

void
ml_scene_raise_captions (MlScene *self, cairo_t *cr, double zoom, MlId place)
{
  use_zoom (self, zoom);
  ml_scene_draw_captions (self, ml_scene_get_node (self, place), cr, (MlPoint){ 0, 0 });
}

gboolean
ml_scene_get_name_box (MlScene *self, MlId place, MlBox *box)
{
  *box = ml_scene_get_node (self, place)->name.box;
  return ml_scene_get_node (self, place)->name.state == ML_CAPTION_PLACED;
}
