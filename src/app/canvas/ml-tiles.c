#include "config.h"

#include "app/canvas/ml-tiles.h"

#include <math.h>

#define TILE_SIZE 256

typedef struct
{
  GdkRectangle area;
  GdkRectangle damage;
  cairo_surface_t *surface;
  GskRenderNode *node;
} Tile;

struct _MlTiles
{
  GArray *tiles; /* about a screenful, so a linear search is enough */
  double zoom;
  int scale;
};

static void
tile_clear (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  cairo_surface_destroy (tile->surface);
}

MlTiles *
ml_tiles_new (void)
{
  MlTiles *tiles = g_new0 (MlTiles, 1);

  tiles->tiles = ml_array_new (Tile);
  g_array_set_clear_func (tiles->tiles, tile_clear);
  return tiles;
}

void
ml_tiles_free (MlTiles *tiles)
{
  g_array_unref (tiles->tiles);
  g_free (tiles);
}

/* FALSE when @box misses the tile. */
static gboolean
clip_to_tile (const Tile *tile, MlBox box, GdkRectangle *part)
{
  double left = fmax (floor (box.left), tile->area.x);
  double top = fmax (floor (box.top), tile->area.y);
  double right = fmin (ceil (box.right), tile->area.x + TILE_SIZE);
  double bottom = fmin (ceil (box.bottom), tile->area.y + TILE_SIZE);

  if (left >= right || top >= bottom)
    return FALSE;

  *part = (GdkRectangle){ left, top, right - left, bottom - top };
  return TRUE;
}

void
ml_tiles_damage (MlTiles *tiles, const MlBox *box)
{
  ML_FOR_EACH (Tile, tile, tiles->tiles)
    {
      GdkRectangle part = tile->area;

      if (box != NULL && !clip_to_tile (tile, *box, &part))
        continue;
      if (tile->damage.width > 0)
        gdk_rectangle_union (&tile->damage, &part, &part);
      tile->damage = part;
    }
}

static void
paint_damage (Tile *tile, MlScene *scene, double zoom)
{
  g_autoptr (cairo_t) cr = cairo_create (tile->surface);

  cairo_translate (cr, -tile->area.x, -tile->area.y);
  gdk_cairo_rectangle (cr, &tile->damage);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  ml_scene_draw (scene, cr, zoom);
  tile->damage.width = 0;
}

/* A cairo node rather than a texture, which the software renderer would convert on every frame. */
static void
make_node (Tile *tile)
{
  g_autoptr (cairo_t) cr = NULL;

  tile->node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, TILE_SIZE, TILE_SIZE));
  cr = gsk_cairo_node_get_draw_context (tile->node);
  cairo_set_source_surface (cr, tile->surface, 0, 0);
  cairo_paint (cr);
}

static Tile *
ensure_tile (MlTiles *tiles, int x, int y)
{
  Tile added = { .area = { x, y, TILE_SIZE, TILE_SIZE } };

  ML_FOR_EACH (Tile, tile, tiles->tiles)
    if (tile->area.x == x && tile->area.y == y)
      return tile;

  added.damage = added.area;
  added.surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIZE * tiles->scale,
                                              TILE_SIZE * tiles->scale);
  cairo_surface_set_device_scale (added.surface, tiles->scale, tiles->scale);
  g_array_append_val (tiles->tiles, added);
  return &g_array_index (tiles->tiles, Tile, tiles->tiles->len - 1);
}

static void
evict_far_tiles (MlTiles *tiles, MlBox visible)
{
  MlBox nearby = { visible.left - TILE_SIZE, visible.top - TILE_SIZE, visible.right + TILE_SIZE,
                   visible.bottom + TILE_SIZE };
  GdkRectangle part;

  for (guint i = tiles->tiles->len; i-- > 0;)
    if (!clip_to_tile (&g_array_index (tiles->tiles, Tile, i), nearby, &part))
      g_array_remove_index_fast (tiles->tiles, i);
}

void
ml_tiles_snapshot (MlTiles *tiles,
                   GtkSnapshot *snapshot,
                   MlScene *scene,
                   double zoom,
                   int scale,
                   MlBox visible)
{
  if (tiles->zoom != zoom || tiles->scale != scale)
    g_array_set_size (tiles->tiles, 0);
  tiles->zoom = zoom;
  tiles->scale = scale;
  evict_far_tiles (tiles, visible);

  for (int y = (int) floor (visible.top / TILE_SIZE) * TILE_SIZE; y < visible.bottom;
       y += TILE_SIZE)
    for (int x = (int) floor (visible.left / TILE_SIZE) * TILE_SIZE; x < visible.right;
         x += TILE_SIZE)
      {
        Tile *tile = ensure_tile (tiles, x, y);

        if (tile->damage.width > 0)
          {
            g_clear_pointer (&tile->node, gsk_render_node_unref);
            paint_damage (tile, scene, zoom);
            make_node (tile);
          }
        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
        gtk_snapshot_append_node (snapshot, tile->node);
        gtk_snapshot_restore (snapshot);
      }
}
