#include "config.h"

#include "app/canvas/ml-tiles.h"

#include <math.h>

#define TILE_SIZE 256
/* GTK repaints all that a changed node covers, so a tile is shown by several. */
#define PIECE_SIZE 128
#define PIECES_ACROSS (TILE_SIZE / PIECE_SIZE)
#define N_PIECES (PIECES_ACROSS * PIECES_ACROSS)

typedef struct
{
  GdkRectangle area;
  GdkRectangle damage;
  cairo_surface_t *surface;
  GskRenderNode *pieces[N_PIECES];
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

  for (int i = 0; i < N_PIECES; i++)
    g_clear_pointer (&tile->pieces[i], gsk_render_node_unref);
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

static cairo_surface_t *
new_surface (int size, int scale)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size * scale, size * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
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
}

static GdkRectangle
get_piece_area (const Tile *tile, int index)
{
  return (GdkRectangle){ tile->area.x + index % PIECES_ACROSS * PIECE_SIZE,
                         tile->area.y + index / PIECES_ACROSS * PIECE_SIZE, PIECE_SIZE,
                         PIECE_SIZE };
}

/* A cairo node rather than a texture, which the software renderer would convert on every frame. */
static GskRenderNode *
make_piece (const Tile *tile, GdkRectangle area, int scale)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, PIECE_SIZE, PIECE_SIZE));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);
  g_autoptr (cairo_surface_t) copy = new_surface (PIECE_SIZE, scale);
  g_autoptr (cairo_t) copy_cr = cairo_create (copy);

  cairo_set_source_surface (copy_cr, tile->surface, tile->area.x - area.x, tile->area.y - area.y);
  cairo_paint (copy_cr);
  cairo_set_source_surface (cr, copy, 0, 0);
  cairo_paint (cr);
  return node;
}

static void
repair (MlTiles *tiles, Tile *tile, MlScene *scene)
{
  paint_damage (tile, scene, tiles->zoom);
  for (int i = 0; i < N_PIECES; i++)
    {
      GdkRectangle area = get_piece_area (tile, i);

      if (gdk_rectangle_intersect (&area, &tile->damage, NULL))
        g_clear_pointer (&tile->pieces[i], gsk_render_node_unref);
    }
  tile->damage.width = 0;
}

static void
snapshot_pieces (MlTiles *tiles, Tile *tile, GtkSnapshot *snapshot, MlBox visible)
{
  for (int i = 0; i < N_PIECES; i++)
    {
      GdkRectangle area = get_piece_area (tile, i);

      if (!ml_box_meets (visible,
                         (MlBox){ area.x, area.y, area.x + area.width, area.y + area.height }))
        continue;
      if (tile->pieces[i] == NULL)
        tile->pieces[i] = make_piece (tile, area, tiles->scale);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (area.x, area.y));
      gtk_snapshot_append_node (snapshot, tile->pieces[i]);
      gtk_snapshot_restore (snapshot);
    }
}

static Tile *
ensure_tile (MlTiles *tiles, int x, int y)
{
  Tile added = { .area = { x, y, TILE_SIZE, TILE_SIZE } };

  ML_FOR_EACH (Tile, tile, tiles->tiles)
    if (tile->area.x == x && tile->area.y == y)
      return tile;

  added.damage = added.area;
  added.surface = new_surface (TILE_SIZE, tiles->scale);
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
          repair (tiles, tile, scene);
        snapshot_pieces (tiles, tile, snapshot, visible);
      }
}
