#include "config.h"

#include "games/conquer/compare/ml-difference-marks.h"

#include "model/ml-markers.h"
#include "render/ml-paint.h"

#define RING_GAP 4
#define BADGE_RADIUS 7
#define DASH 6.0

static const MlColour colours[] = {
  [ML_SIGN_LOST] = ML_COLOUR_RGB (0xFF7B63),
  [ML_SIGN_GAINED] = ML_COLOUR_RGB (0x57E389),
  [ML_SIGN_CHANGED] = ML_COLOUR_RGB (0xF8E45C),
};

typedef struct
{
  MlPairs *pairs;
  MlSheetSize size;
  cairo_t *cr;
  double zoom, radius;
  MlBox clip;
  guint8 *drawn; /* by key */
} Painter;

static MlVersion
get_newest (const MlPairs *pairs, MlKey key)
{
  return key < pairs->first_older_key ? ML_NEWER : ML_OLDER;
}

/* Appends the key of a territory, or those of the territories in a group. */
static void
expand (const MlPairs *pairs, MlKey key, GArray *keys)
{
  MlVersion version = get_newest (pairs, key);
  const MlItem *item = ml_pairs_get_item (pairs, version, key);
  g_autoptr (GArray) ids = NULL;

  if (ml_item_is_a (item, &ml_place_class))
    g_array_append_val (keys, key);
  if (!ml_item_is_a (item, &ml_group_class))
    return;

  ids = ml_map_list_group_places (pairs->maps[version], item->id);
  ML_FOR_EACH (MlId, id, ids)
    *id = ml_pairs_get_key (pairs, version, *id);
  g_array_append_vals (keys, ids->data, ids->len);
}

GArray *
ml_comparison_list_places (const MlComparison *self, const MlDifference *difference)
{
  g_autoptr (GArray) keys = ml_array_new (MlKey);
  g_autofree gboolean *seen = g_new0 (gboolean, self->pairs->first_older_key);
  GArray *places = ml_array_new (MlId);

  ML_FOR_EACH (const MlMark, mark, difference->marks)
    {
      expand (self->pairs, mark->at, keys);
      expand (self->pairs, mark->to, keys);
    }
  ML_FOR_EACH (const MlKey, key, keys)
    if (*key < self->pairs->first_older_key && !seen[*key])
      {
        seen[*key] = TRUE;
        g_array_append_val (places, *key);
      }
  return places;
}

static gboolean
locate (Painter *self, MlVersion version, MlKey key, MlPoint *at)
{
  MlMap *map = self->pairs->maps[version];
  const MlPlace *place = ml_map_get_place (map, ml_pairs_get_id (self->pairs, version, key));

  if (place == NULL
      || !ml_map_get_centre (map, place, ml_conquer_get_sheet (map, self->size), 0, at))
    return FALSE;

  *at = (MlPoint){ at->x * self->zoom, at->y * self->zoom };
  return TRUE;
}

static gboolean
is_in_sight (Painter *self, MlPoint a, MlPoint b)
{
  return MAX (a.x, b.x) >= self->clip.left && MIN (a.x, b.x) <= self->clip.right
         && MAX (a.y, b.y) >= self->clip.top && MIN (a.y, b.y) <= self->clip.bottom;
}

static void
stroke (Painter *self, MlSign sign, double width)
{
  cairo_save (self->cr);
  cairo_set_dash (self->cr, (const double[]){ DASH }, sign == ML_SIGN_LOST, 0);
  ml_paint_stroke (self->cr, colours[sign], width);
  cairo_restore (self->cr);
}

static void
draw_link (Painter *self, const MlMark *mark)
{
  MlPoint from, to;
  double inset;

  if (!locate (self, get_newest (self->pairs, mark->at), mark->at, &from)
      || !locate (self, get_newest (self->pairs, mark->to), mark->to, &to)
      || !is_in_sight (self, from, to))
    return;

  inset = MIN (0.35, self->radius / MAX (1, ml_point_distance (from, to)));
  cairo_move_to (self->cr, from.x + (to.x - from.x) * inset, from.y + (to.y - from.y) * inset);
  cairo_line_to (self->cr, to.x - (to.x - from.x) * inset, to.y - (to.y - from.y) * inset);
  stroke (self, mark->sign, 3);
}

static void
draw_badge (Painter *self, MlPoint ring, MlSign sign)
{
  MlPoint at = { ring.x + self->radius * 0.8, ring.y - self->radius * 0.8 };

  cairo_new_path (self->cr);
  cairo_arc (self->cr, at.x, at.y, BADGE_RADIUS, 0, 2 * G_PI);
  ml_paint_fill (self->cr, colours[sign]);
  cairo_rectangle (self->cr, at.x - 4, at.y - 1, 8, 2);
  if (sign == ML_SIGN_GAINED)
    cairo_rectangle (self->cr, at.x - 1, at.y - 4, 2, 8);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_fill (self->cr);
}

static void
draw_place (Painter *self, MlKey key, MlSign sign)
{
  MlPoint at;

  if (self->drawn[key] || !locate (self, get_newest (self->pairs, key), key, &at)
      || !is_in_sight (self, at, at))
    return;

  self->drawn[key] = TRUE;
  cairo_new_path (self->cr);
  cairo_arc (self->cr, at.x, at.y, self->radius, 0, 2 * G_PI);
  stroke (self, sign, 2.5);
  if (sign != ML_SIGN_CHANGED)
    draw_badge (self, at, sign);
}

/* A line from where the number stood. */
static void
draw_move (Painter *self, MlKey key)
{
  MlPoint from, to;

  if (!locate (self, ML_OLDER, key, &from) || !locate (self, ML_NEWER, key, &to)
      || ml_point_distance (from, to) == 0 || !is_in_sight (self, from, to))
    return;

  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  stroke (self, ML_SIGN_CHANGED, 2);
  draw_place (self, key, ML_SIGN_CHANGED);
}

static void
draw_difference (Painter *self, const MlDifference *difference, gboolean is_alone)
{
  g_autoptr (GArray) keys = ml_array_new (MlKey);
  /* Among other marks, a territory that left a continent must not look deleted. */
  gboolean has_signs = is_alone || difference->kind <= ML_DIFFERENCE_REMOVED;

  ML_FOR_EACH (const MlMark, mark, difference->marks)
    if (mark->to != 0)
      draw_link (self, mark);
    else if (difference->kind == ML_DIFFERENCE_MOVED)
      {
        /* A shift of all numbers would drown every other mark. */
        if (is_alone || difference->marks->len <= 2)
          draw_move (self, mark->at);
      }
    else
      {
        expand (self->pairs, mark->at, g_array_set_size (keys, 0));
        ML_FOR_EACH (const MlKey, key, keys)
          draw_place (self, *key, has_signs ? mark->sign : ML_SIGN_CHANGED);
      }
}

void
ml_comparison_draw (const MlComparison *self,
                    const MlDifference *only,
                    MlScene *scene,
                    MlId sheet,
                    cairo_t *cr,
                    double zoom)
{
  g_autofree guint8 *drawn = g_new0 (guint8, self->pairs->first_name_key);
  Painter painter = { self->pairs,
                      ml_map_index_of (self->newer, sheet),
                      cr,
                      zoom,
                      ml_scene_get_marker_radius (scene, zoom) + RING_GAP,
                      .drawn = drawn };
  double margin = painter.radius + 2 * BADGE_RADIUS;
  MlBox clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  painter.clip = (MlBox){ .left = clip.left - margin,
                          .top = clip.top - margin,
                          .right = clip.right + margin,
                          .bottom = clip.bottom + margin };

  if (only != NULL)
    draw_difference (&painter, only, TRUE);
  else
    for (guint i = 0; i < self->differences->len; i++)
      draw_difference (&painter, self->differences->pdata[i], FALSE);
}
