#include "config.h"

#include "app/canvas/ml-tiles.h"

#include <math.h>

#define TILE_SIZE 256
#define MAX_LAYERS 6
#define MAX_SHARED_PIXELS ((gint64) TILE_SIZE * TILE_SIZE)

/* GTK repaints all that a changed node covers, so a repair is a small node laid over the others. */
typedef struct
{
  GdkRectangle area;
  GdkRectangle damage;
  cairo_surface_t *ground; /* the picture at this zoom, or NULL until it is needed */
  GPtrArray *layers;       /* GskRenderNode, from the bottom up */
} Tile;

struct _MlTiles
{
  GPtrArray *tiles; /* about a screenful, so a linear search is enough */
  double zoom;
  int scale;
};

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->ground, cairo_surface_destroy);
  g_ptr_array_unref (tile->layers);
  g_free (tile);
}

MlTiles *
ml_tiles_new (void)
{
  MlTiles *tiles = g_new0 (MlTiles, 1);

  tiles->tiles = g_ptr_array_new_with_free_func (tile_free);
  return tiles;
}

void
ml_tiles_free (MlTiles *tiles)
{
  g_ptr_array_unref (tiles->tiles);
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
  for (guint i = 0; i < tiles->tiles->len; i++)
    {
      Tile *tile = g_ptr_array_index (tiles->tiles, i);
      GdkRectangle part = tile->area;

      if (box == NULL)
        g_clear_pointer (&tile->ground, cairo_surface_destroy);
      else if (!clip_to_tile (tile, *box, &part))
        continue;
      if (tile->damage.width > 0)
        gdk_rectangle_union (&tile->damage, &part, &part);
      tile->damage = part;
    }
}

/* Drawn on, and drawn from, in view pixels. */
static cairo_surface_t *
new_surface (MlTiles *tiles, GdkRectangle area)
{
  int scale = tiles->scale;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * scale, area.height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_surface_set_device_offset (surface, -area.x * scale, -area.y * scale);
  return surface;
}

static void
copy (cairo_t *cr, cairo_surface_t *source, GdkRectangle area)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, source, 0, 0);
  gdk_cairo_rectangle (cr, &area);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_ground (MlTiles *tiles, Tile *tile, MlScene *scene)
{
  g_autoptr (cairo_t) cr = NULL;

  tile->ground = new_surface (tiles, tile->area);
  cr = cairo_create (tile->ground);
  ml_scene_draw_ground (scene, cr, tiles->zoom);
}

/* @area holds the damage of the @count @damaged tiles. */
static cairo_surface_t *
paint_patch (MlTiles *tiles, Tile **damaged, guint count, GdkRectangle area, MlScene *scene)
{
  cairo_surface_t *patch = new_surface (tiles, area);
  g_autoptr (cairo_t) cr = cairo_create (patch);

  for (guint i = 0; i < count; i++)
    {
      if (damaged[i]->ground == NULL)
        paint_ground (tiles, damaged[i], scene);
      copy (cr, damaged[i]->ground, damaged[i]->damage);
    }
  ml_scene_draw_over_ground (scene, cr, tiles->zoom);
  return patch;
}

static gboolean
has_opaque_damage (const Tile *tile, int scale)
{
  int left = (tile->damage.x - tile->area.x) * scale, top = (tile->damage.y - tile->area.y) * scale;
  guint32 common = G_MAXUINT32;

  for (int y = top; y < top + tile->damage.height * scale; y++)
    {
      const guint32 *row = ml_image_get_row (tile->ground, y);

      for (int x = left; x < left + tile->damage.width * scale; x++)
        common &= row[x];
    }
  return common >> 24 == 0xFF;
}

/* A cairo node rather than a texture, which the software renderer would convert on every frame. */
static void
add_layer (Tile *tile, cairo_surface_t *surface, GdkRectangle area)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height), other;
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  for (guint i = tile->layers->len; i-- > 0;)
    {
      gsk_render_node_get_bounds (g_ptr_array_index (tile->layers, i), &other);
      if (graphene_rect_contains_rect (&bounds, &other))
        g_ptr_array_remove_index (tile->layers, i);
    }
  g_ptr_array_add (tile->layers, node);
}

static void
merge_layers (MlTiles *tiles, Tile *tile, cairo_surface_t *patch)
{
  g_autoptr (cairo_surface_t) whole = new_surface (tiles, tile->area);
  g_autoptr (cairo_t) cr = cairo_create (whole);

  for (guint i = 0; i < tile->layers->len; i++)
    gsk_render_node_draw (g_ptr_array_index (tile->layers, i), cr);
  copy (cr, patch, tile->damage);
  add_layer (tile, whole, tile->area);
}

static void
apply_patch (MlTiles *tiles, Tile *tile, cairo_surface_t *patch)
{
  /* Beside the picture, what was there before would show through. */
  if (gdk_rectangle_equal (&tile->damage, &tile->area)
      || (tile->layers->len < MAX_LAYERS && has_opaque_damage (tile, tiles->scale)))
    add_layer (tile, patch, tile->damage);
  else
    merge_layers (tiles, tile, patch);
  tile->damage.width = 0;
}

/* An edit across the corners of tiles is painted once for them all. */
static void
repair (MlTiles *tiles, Tile **damaged, guint count, MlScene *scene)
{
  g_autoptr (cairo_surface_t) patch = NULL;
  GdkRectangle area = damaged[0]->damage;

  for (guint i = 1; i < count; i++)
    gdk_rectangle_union (&area, &damaged[i]->damage, &area);
  if ((gint64) area.width * area.height <= MAX_SHARED_PIXELS)
    patch = paint_patch (tiles, damaged, count, area, scene);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (cairo_surface_t) own =
          patch == NULL ? paint_patch (tiles, &damaged[i], 1, damaged[i]->damage, scene) : NULL;

      apply_patch (tiles, damaged[i], patch != NULL ? patch : own);
    }
}

/* As one node, or a new layer would shift those of the later tiles and make them all differ. */
static void
append_layers (GtkSnapshot *snapshot, GPtrArray *layers)
{
  GskRenderNode *node = gsk_container_node_new ((GskRenderNode **) layers->pdata, layers->len);

  gtk_snapshot_append_node (snapshot, node);
  gsk_render_node_unref (node);
}

static Tile *
ensure_tile (MlTiles *tiles, int x, int y)
{
  Tile *tile;

  for (guint i = 0; i < tiles->tiles->len; i++)
    {
      tile = g_ptr_array_index (tiles->tiles, i);
      if (tile->area.x == x && tile->area.y == y)
        return tile;
    }

  tile = g_new0 (Tile, 1);
  tile->area = tile->damage = (GdkRectangle){ x, y, TILE_SIZE, TILE_SIZE };
  tile->layers = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  g_ptr_array_add (tiles->tiles, tile);
  return tile;
}

static void
evict_far_tiles (MlTiles *tiles, MlBox visible)
{
  MlBox nearby = { visible.left - TILE_SIZE, visible.top - TILE_SIZE, visible.right + TILE_SIZE,
                   visible.bottom + TILE_SIZE };
  GdkRectangle part;

  for (guint i = tiles->tiles->len; i-- > 0;)
    if (!clip_to_tile (g_ptr_array_index (tiles->tiles, i), nearby, &part))
      g_ptr_array_remove_index_fast (tiles->tiles, i);
}

void
ml_tiles_snapshot (MlTiles *tiles,
                   GtkSnapshot *snapshot,
                   MlScene *scene,
                   double zoom,
                   int scale,
                   MlBox visible)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autoptr (GPtrArray) damaged = g_ptr_array_new ();

  if (tiles->zoom != zoom || tiles->scale != scale)
    g_ptr_array_set_size (tiles->tiles, 0);
  tiles->zoom = zoom;
  tiles->scale = scale;
  evict_far_tiles (tiles, visible);

  for (int y = (int) floor (visible.top / TILE_SIZE) * TILE_SIZE; y < visible.bottom;
       y += TILE_SIZE)
    for (int x = (int) floor (visible.left / TILE_SIZE) * TILE_SIZE; x < visible.right;
         x += TILE_SIZE)
      {
        Tile *tile = ensure_tile (tiles, x, y);

        g_ptr_array_add (shown, tile);
        if (tile->damage.width > 0)
          g_ptr_array_add (damaged, tile);
      }

  if (damaged->len > 0)
    repair (tiles, (Tile **) damaged->pdata, damaged->len, scene);
  for (guint i = 0; i < shown->len; i++)
    append_layers (snapshot, ((Tile *) g_ptr_array_index (shown, i))->layers);
}
