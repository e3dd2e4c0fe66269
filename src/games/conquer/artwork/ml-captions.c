/* Places each territory's caption: its army circle and name. The placement is greedy, smallest
 * territory first. Each candidate is scored by what it would cover, read from a summed-area table.
 * If captions collide, or too many are poor, the pictures grow and it starts again. */

#include "config.h"

#include <math.h>

#include "games/conquer/artwork/ml-artwork-parts.h"
#include "games/conquer/artwork/ml-brush.h"

/* In pixels of the small picture, whatever its size. */
#define SMALL_RADIUS 10.5
#define LARGE_RADIUS 12
#define THIRD_DIGIT_REACH 16.5
#define BADGE_RADIUS 6.5
#define BADGE_OFFSET 15.5
#define FRAME 5

#define ZOOM_STEP 1.12
#define MAX_ZOOM 4

/* How bad it is for a name to cover a cell. */
enum
{
  PENALTY_WATER = 2,
  PENALTY_SCENERY = 12,
  PENALTY_NEIGHBOUR = 24,
  PENALTY_SYMBOL = 60,
};

/* A name with a higher mean penalty than this is hard to read or to attribute. */
#define POOR_PENALTY 6

static const double font_sizes[] = { 11, 10, 9 };

typedef struct
{
  guint label;
  int n_cells;
  int left, top, right, bottom; /* in cells, inclusive */
  float deepest;
  MlPoint middle;
  double name_widths[G_N_ELEMENTS (font_sizes)];
} Shape;

typedef struct
{
  MlLayout *layout;
  float *depths; /* room for a circle, in cells */
  guint8 *penalties;
  GArray *taken; /* MlRect */

  /* Of the territory being placed */
  const Shape *shape;
  MlGrid window;
  int window_x, window_y;
  GArray *sums; /* int: a summed-area table of the penalties in the window */
  double best_cost, best_penalty;
} Placer;

static void
measure_ground (Placer *placer)
{
  const MlLayout *layout = placer->layout;
  g_autofree guint8 *edges = ml_grid_find_edges (layout->grid, layout->territories);

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    {
      gboolean has_symbol = layout->route_distances[cell] * layout->cell_size < 3
                            || layout->barrier_distances[cell] * layout->cell_size < 5.5;

      edges[cell] |= has_symbol;
      placer->penalties[cell] = has_symbol                                ? PENALTY_SYMBOL
                                : layout->territories[cell] != 0          ? PENALTY_NEIGHBOUR
                                : ml_ground_is_dry (layout->ground[cell]) ? PENALTY_SCENERY
                                                                          : PENALTY_WATER;
    }
  placer->depths = ml_grid_measure_distances (layout->grid, edges);
}

static int
compare_shapes (gconstpointer a, gconstpointer b)
{
  return ((const Shape *) a)->n_cells - ((const Shape *) b)->n_cells;
}

static void
add_to_shape (Shape *shape, int x, int y, float depth)
{
  shape->left = shape->n_cells > 0 ? MIN (shape->left, x) : x;
  shape->top = shape->n_cells > 0 ? shape->top : y;
  shape->right = MAX (shape->right, x);
  shape->bottom = y;
  shape->deepest = MAX (shape->deepest, depth);
  shape->n_cells++;
  shape->middle.x += (x - shape->middle.x) / shape->n_cells;
  shape->middle.y += (y - shape->middle.y) / shape->n_cells;
}

/* The smallest come first, since they have the least choice. */
static GArray *
list_shapes (const Placer *placer)
{
  const MlLayout *layout = placer->layout;
  GArray *shapes = g_array_set_size (ml_array_new (Shape), layout->n_territories);
  guint label = 0;

  for (int cell = 0; cell < ml_grid_count (layout->grid); cell++)
    if (layout->territories[cell] != 0)
      add_to_shape (&g_array_index (shapes, Shape, layout->territories[cell] - 1),
                    cell % layout->grid.width, cell / layout->grid.width, placer->depths[cell]);

  ML_FOR_EACH (Shape, shape, shapes)
    {
      shape->label = ++label;
      for (gsize i = 0; i < G_N_ELEMENTS (font_sizes); i++)
        shape->name_widths[i] = ml_brush_set_text (
            layout->pango, ml_layout_get_territory (layout, label)->place.item.name, ML_FACE_NAME,
            font_sizes[i]);
    }
  g_array_sort (shapes, compare_shapes);
  return shapes;
}

static void
open_window (Placer *placer, const Shape *shape)
{
  const MlLayout *layout = placer->layout;
  int margin = (shape->name_widths[0] + 30) / layout->cell_size;
  MlGrid window = { shape->right - shape->left + 2 * margin,
                    shape->bottom - shape->top + 2 * margin };
  int *sums = &g_array_index (
      g_array_set_size (g_array_set_size (placer->sums, 0), ml_grid_count (window)), int, 0);

  placer->shape = shape;
  placer->window = window;
  placer->window_x = shape->left - margin;
  placer->window_y = shape->top - margin;
  for (int y = 1; y < window.height; y++)
    for (int x = 1, row = 0; x < window.width; x++)
      {
        int cell = ml_grid_clamp (layout->grid, placer->window_x + x - 1, placer->window_y + y - 1);

        if (layout->territories[cell] != shape->label || placer->penalties[cell] == PENALTY_SYMBOL)
          row += placer->penalties[cell];
        sums[y * window.width + x] = sums[(y - 1) * window.width + x] + row;
      }
}

static double
measure_penalty (const Placer *placer, MlRect box)
{
  double cell_size = placer->layout->cell_size;
  const int *sums = &g_array_index (placer->sums, int, 0);
  int left = (int) (box.x / cell_size) - placer->window_x;
  int top = (int) (box.y / cell_size) - placer->window_y;
  int right = (int) ((box.x + box.width) / cell_size) + 1 - placer->window_x;
  int bottom = (int) ((box.y + box.height) / cell_size) + 1 - placer->window_y;
  int sum = sums[ml_grid_clamp (placer->window, right, bottom)]
            - sums[ml_grid_clamp (placer->window, left, bottom)]
            - sums[ml_grid_clamp (placer->window, right, top)]
            + sums[ml_grid_clamp (placer->window, left, top)];

  return (double) sum / ((right - left) * (bottom - top));
}

static gboolean
is_free (const Placer *placer, MlRect box)
{
  if (box.x < FRAME || box.y < FRAME || box.x + box.width > ML_LAYOUT_WIDTH - FRAME
      || box.y + box.height > placer->layout->legend_top)
    return FALSE;
  ML_FOR_EACH (MlRect, other, placer->taken)
    if (ml_rects_overlap (box, *other))
      return FALSE;
  return TRUE;
}

static void
consider (Placer *placer, const MlCaption *caption, double cost)
{
  double penalty = measure_penalty (placer, caption->name);
  double pixel = placer->layout->cell_size;

  /* The pair looks best in the middle of its territory. */
  cost += 4 * penalty
          + 0.06
                * hypot ((caption->name.x + caption->name.width / 2 + caption->centre.x) / 2
                             - placer->shape->middle.x * pixel,
                         (caption->name.y + caption->name.height / 2 + caption->centre.y) / 2
                             - placer->shape->middle.y * pixel);
  if (cost >= placer->best_cost)
    return;
  if (!is_free (placer, caption->name) || !is_free (placer, caption->circle))
    cost += 1e6;
  if (cost < placer->best_cost)
    {
      placer->best_cost = cost;
      placer->best_penalty = penalty;
      placer->layout->captions[placer->shape->label] = *caption;
    }
}

/* Above is best, then below, each also shifted sideways, then beside the circle. */
static void
consider_names (Placer *placer, MlCaption *caption, double width, double cost)
{
  MlRect circle = caption->circle;
  double height = caption->font_size * 1.12, gap = 0.01;

  for (int shift = -2; shift <= 2; shift++)
    {
      double x = caption->centre.x - width / 2 + shift * width / 5;

      caption->name = (MlRect){ x, circle.y - height - gap, width, height };
      consider (placer, caption, cost + 0.7 * ABS (shift));
      caption->name.y = circle.y + circle.height + gap;
      consider (placer, caption, cost + 0.7 * ABS (shift) + 0.8);
    }
  caption->name =
      (MlRect){ circle.x + circle.width + gap, caption->centre.y - height / 2, width, height };
  consider (placer, caption, cost + 2.5);
  caption->name.x = circle.x - width - gap;
  consider (placer, caption, cost + 2.5);
}

static void
consider_cell (Placer *placer, int cell)
{
  const MlLayout *layout = placer->layout;
  double unit = 1 / layout->zoom, radius = (SMALL_RADIUS + 1) * unit;
  double left = ml_layout_get_autodeploy (layout, placer->shape->label) != 0
                    ? (BADGE_OFFSET + BADGE_RADIUS + 1) * unit
                    : radius;
  double overhang = MAX (0, radius - placer->depths[cell] * layout->cell_size) / unit;
  MlCaption caption = { .centre = ml_layout_get_point (layout, cell) };
  double cost;

  caption.circle = (MlRect){ caption.centre.x - left, caption.centre.y - radius,
                             left + THIRD_DIGIT_REACH * unit, 2 * radius };
  cost = 0.5 * overhang * overhang + measure_penalty (placer, caption.circle);
  for (gsize i = 0; i < G_N_ELEMENTS (font_sizes) && cost + 2.0 * i < placer->best_cost; i++)
    {
      caption.font_size = font_sizes[i] * unit;
      consider_names (placer, &caption, (placer->shape->name_widths[i] + 3) * unit, cost + 2.0 * i);
    }
}

static void
place_caption (Placer *placer, const Shape *shape)
{
  const MlLayout *layout = placer->layout;
  double least_depth = MIN (shape->deepest, SMALL_RADIUS / layout->zoom / layout->cell_size) * 0.5;
  int stride = shape->n_cells > 3000 ? 2 : 1;

  open_window (placer, shape);
  placer->best_cost = G_MAXDOUBLE;
  for (int y = shape->top; y <= shape->bottom; y += stride)
    for (int x = shape->left; x <= shape->right; x += stride)
      {
        int cell = y * layout->grid.width + x;

        if (layout->territories[cell] == shape->label && placer->depths[cell] >= least_depth)
          consider_cell (placer, cell);
      }
  g_array_append_val (placer->taken, layout->captions[shape->label].circle);
  g_array_append_val (placer->taken, layout->captions[shape->label].name);
}

static gboolean
place_all (Placer *placer, GArray *shapes)
{
  guint n_poor = 0;
  gboolean collides = FALSE;

  g_array_set_size (placer->taken, 0);
  ML_FOR_EACH (Shape, shape, shapes)
    {
      place_caption (placer, shape);
      collides |= placer->best_cost >= 1e6;
      n_poor += placer->best_penalty > POOR_PENALTY;
    }
  return !collides && n_poor <= 1 + shapes->len / 10;
}

void
ml_captions_place (MlLayout *layout)
{
  g_autoptr (GArray) taken = ml_array_new (MlRect);
  g_autoptr (GArray) sums = ml_array_new (int);
  g_autoptr (GArray) shapes = NULL;
  g_autofree guint8 *penalties = g_new0 (guint8, ml_grid_count (layout->grid));
  Placer placer = { .layout = layout, .penalties = penalties, .taken = taken, .sums = sums };

  measure_ground (&placer);
  shapes = list_shapes (&placer);
  while (!place_all (&placer, shapes) && layout->zoom < MAX_ZOOM)
    layout->zoom *= ZOOM_STEP;
  g_free (placer.depths);
}

MlPoint
ml_captions_get_pixel (const MlLayout *layout, guint label, double pixel)
{
  MlPoint centre = layout->captions[label].centre;

  return (MlPoint){ round (centre.x / pixel), round (centre.y / pixel) };
}

static void
paint_name (const MlLayout *layout, cairo_t *cr, guint label)
{
  const MlCaption *caption = &layout->captions[label];
  double width =
      ml_brush_set_text (layout->pango, ml_layout_get_territory (layout, label)->place.item.name,
                         ML_FACE_NAME, caption->font_size);

  ml_brush_trace_text (cr, layout->pango,
                       (MlPoint){ caption->name.x + (caption->name.width - width) / 2,
                                  caption->name.y + caption->name.height * 0.46 });
  ml_brush_set (cr, ML_PAPER, 0.6);
  cairo_set_line_width (cr, 2.4 / layout->zoom);
  cairo_stroke_preserve (cr);
  ml_brush_set (cr, ML_INK, 1);
  cairo_fill (cr);
}

void
ml_captions_paint (const MlLayout *layout, cairo_t *cr, double pixel, MlSheetSize size)
{
  double radius = (size == ML_SHEET_SMALL ? SMALL_RADIUS : LARGE_RADIUS) * pixel;
  double badge = BADGE_RADIUS / layout->zoom;

  for (guint label = 1; label <= layout->n_territories; label++)
    {
      MlPoint centre = ml_captions_get_pixel (layout, label, pixel);
      int troops = ml_layout_get_autodeploy (layout, label);

      centre = (MlPoint){ centre.x * pixel, centre.y * pixel };
      ml_symbol_army_circle (cr, centre, radius, ml_layout_is_start (layout, label));
      if (troops != 0)
        ml_symbol_autodeploy (cr, layout->pango,
                              (MlPoint){ centre.x - radius - badge * 0.75, centre.y }, badge,
                              troops);
      paint_name (layout, cr, label);
    }
}
