#include "config.h"

#include "games/conquer/artwork/ml-artwork-parts.h"

#include <glib/gi18n.h>

#include "games/conquer/artwork/ml-brush.h"
#include "games/conquer/model/ml-rule.h"
#include "model/ml-describe.h"

#define MARGIN 14
#define TITLE_WIDTH 160
#define BONUSES_LEFT (TITLE_WIDTH + 2 * MARGIN)
#define ROW_HEIGHT 18
#define MIN_ROWS 3
#define MAX_ROWS 9
#define KEY_HEIGHT 26
#define TOP_PADDING 10

/* The continents and rules, without their helpers. */
static GPtrArray *
list_bonuses (MlMap *map)
{
  GPtrArray *bonuses = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    if (continent->head == 0)
      g_ptr_array_add (bonuses, (gpointer) continent);
  ML_FOR_EACH_ITEM (MlRule, rule, map, ML_KIND_RULE)
    if (!rule->is_broken && ml_rule_has_helpers (rule))
      g_ptr_array_add (bonuses, (gpointer) rule);
  return bonuses;
}

static MlGrid
arrange_bonuses (MlMap *map)
{
  g_autoptr (GPtrArray) bonuses = list_bonuses (map);
  int count = bonuses->len;
  int columns = count <= 9 ? 3 : count <= 16 ? 4 : MAX (5, (count + MAX_ROWS - 1) / MAX_ROWS);

  return (MlGrid){ columns, MAX ((count + columns - 1) / columns, 1) };
}

double
ml_legend_get_height (MlMap *map)
{
  return TOP_PADDING + MAX (arrange_bonuses (map).height, MIN_ROWS) * ROW_HEIGHT + KEY_HEIGHT;
}

static void
paint_title (const MlLayout *layout, cairo_t *cr)
{
  const MlArtwork *artwork = layout->artwork;
  g_autofree char *subtitle =
      artwork->counts_territories ? g_strdup_printf (
          ngettext ("%u territory", "%u territories", layout->n_territories), layout->n_territories)
                                  : g_strdup (artwork->subtitle);
  double middle = (layout->legend_top + ML_LAYOUT_HEIGHT - KEY_HEIGHT) / 2;
  double width = ml_brush_fit_text (layout->pango, artwork->title, ML_FACE_TITLE, 29, TITLE_WIDTH);

  ml_brush_write (
      cr, layout->pango,
      (MlPoint){ MARGIN + (TITLE_WIDTH - width) / 2, middle - (subtitle != NULL ? 6 : -2) },
      ML_INK);
  if (subtitle == NULL)
    return;

  width = ml_brush_fit_text (layout->pango, subtitle, ML_FACE_NOTE, 10, TITLE_WIDTH);
  ml_brush_write (cr, layout->pango, (MlPoint){ MARGIN + (TITLE_WIDTH - width) / 2, middle + 19 },
                  ml_brush_mix (ML_INK, ML_PAPER, 0.25));
}

/* A pay that is more than a number is too long for its box, and follows the name. */
static void
paint_bonus (const MlLayout *layout, cairo_t *cr, const MlItem *item, MlPoint at, double room)
{
  const MlContinent *continent = ml_map_get_continent (layout->map, item->id);
  gboolean is_plain = continent != NULL && continent->tiers->len == 0;
  g_autofree char *pay = ml_map_dup_summary (layout->map, item);
  g_autofree char *title = ml_map_dup_title (layout->map, item);
  g_autofree char *text = is_plain ? g_strdup (title) : g_strdup_printf ("%s: %s", title, pay);
  double width =
      ml_brush_fit_text (layout->pango, is_plain && pay != NULL ? pay : "", ML_FACE_NAME, 10.5, 21);

  cairo_rectangle (cr, at.x, at.y - 7, 24, 14);
  ml_brush_fill_outlined (
      cr, ml_brush_mix (ml_map_get_item_colour (layout->map, item), ML_PAPER, 0.12), ML_INK, 0.8);
  ml_brush_write (cr, layout->pango, (MlPoint){ at.x + 12 - width / 2, at.y }, ML_INK);

  ml_brush_fit_text (layout->pango, text, ML_FACE_NAME, 11, room - 33);
  ml_brush_write (cr, layout->pango, (MlPoint){ at.x + 29, at.y }, ML_INK);
}

static void
paint_bonuses (const MlLayout *layout, cairo_t *cr)
{
  g_autoptr (GPtrArray) bonuses = list_bonuses (layout->map);
  MlGrid table = arrange_bonuses (layout->map);
  double column_width = (double) (ML_LAYOUT_WIDTH - BONUSES_LEFT - MARGIN / 2.0) / table.width;
  double top =
      layout->legend_top + TOP_PADDING + (MAX (MIN_ROWS - table.height, 0) + 0.9) * ROW_HEIGHT / 2;

  for (int i = 0; i < (int) bonuses->len; i++)
    {
      int column = i % table.width, row = i / table.width;

      paint_bonus (layout, cr, g_ptr_array_index (bonuses, i),
                   (MlPoint){ BONUSES_LEFT + column * column_width, top + row * ROW_HEIGHT },
                   column_width);
    }
}

typedef enum
{
  SYMBOL_ROUTE,
  SYMBOL_ARROW,
  SYMBOL_FOREST,
  SYMBOL_BOG,
  SYMBOL_LAKE,
  SYMBOL_MOUNTAINS,
  SYMBOL_CLIFF,
  SYMBOL_BARE,
  SYMBOL_START,
  SYMBOL_AUTODEPLOY,
  N_SYMBOLS,
} Symbol;

#define SYMBOL_WIDTH 26

static const char *const symbol_labels[N_SYMBOLS] = {
  N_ ("Route"),
  N_ ("One way"),
  N_ ("Impassable forest"),
  N_ ("Impassable bog"),
  N_ ("Impassable lake"),
  N_ ("Impassable mountains"),
  N_ ("Impassable cliff"),
  N_ ("No bonus"),
  N_ ("Start position"),
  N_ ("Autodeploy"),
};

static void
find_symbols (const MlLayout *layout, gboolean used[N_SYMBOLS])
{
  used[SYMBOL_ROUTE] = layout->routes->len > 0;
  used[SYMBOL_ARROW] = layout->arrows->len > 0;
  used[SYMBOL_FOREST] = ml_layout_has_ground (layout, ML_GROUND_FOREST);
  used[SYMBOL_BOG] = ml_layout_has_ground (layout, ML_GROUND_BOG);
  used[SYMBOL_LAKE] =
      layout->artwork->surround == ML_GROUND_BLANK && ml_layout_has_ground (layout, ML_GROUND_SEA);
  used[SYMBOL_MOUNTAINS] = ml_layout_has_ground (layout, ML_GROUND_ROCK);
  used[layout->artwork->barrier == ML_BARRIER_CLIFF ? SYMBOL_CLIFF : SYMBOL_MOUNTAINS] |=
      layout->barriers->len > 0;
  used[SYMBOL_START] = ml_map_count (layout->map, ML_KIND_POSITION) > 0;
  for (guint label = 1; label <= layout->n_territories; label++)
    {
      used[SYMBOL_BARE] |= layout->continents[label] == 0;
      used[SYMBOL_AUTODEPLOY] |= ml_layout_get_autodeploy (layout, label) != 0;
    }
}

static void
paint_swatch (cairo_t *cr, MlPoint at, MlColour colour)
{
  cairo_rectangle (cr, at.x - 7, at.y - 5, 14, 10);
  ml_brush_fill_outlined (cr, colour, ML_INK, 0.8);
}

static void
paint_symbol (const MlLayout *layout, cairo_t *cr, Symbol symbol, MlPoint at)
{
  MlPoint ends[] = { { at.x - 10, at.y }, { at.x + 8, at.y } };
  MlPoint row[] = {
    { at.x - 4, at.y }, { at.x + 4, at.y }, { at.x - 2, at.y }, { at.x + 2, at.y }, at
  };

  if (symbol == SYMBOL_ROUTE)
    ml_symbol_route (cr, ends, 2, 0.9);
  else if (symbol == SYMBOL_ARROW)
    ml_symbol_arrow (cr, ends[0], ends[1]);
  else if (symbol == SYMBOL_BOG)
    ml_symbol_reeds (cr, at, 13);
  else if (symbol == SYMBOL_LAKE || symbol == SYMBOL_BARE)
    paint_swatch (cr, at, symbol == SYMBOL_LAKE ? ML_OPEN_WATER : ML_BARE_LAND);
  else if (symbol == SYMBOL_CLIFF)
    ml_symbol_cliff (cr, row, G_N_ELEMENTS (row), 0.9);
  else if (symbol == SYMBOL_START)
    ml_symbol_army_circle (cr, at, 6, TRUE);
  else if (symbol == SYMBOL_AUTODEPLOY)
    ml_symbol_autodeploy (cr, layout->pango, at, 6.5, 1);

  for (int i = 0; i < 2; i++)
    if (symbol == SYMBOL_FOREST)
      ml_symbol_tree (cr, row[i], 11, i);
    else if (symbol == SYMBOL_MOUNTAINS)
      ml_symbol_mountain (cr, row[i], 11);
}

/* One centred line, which shrinks if a translation makes it too long. */
static void
paint_key (const MlLayout *layout, cairo_t *cr)
{
  gboolean used[N_SYMBOLS] = { FALSE };
  double widths[N_SYMBOLS], total = 0, x, scale;

  find_symbols (layout, used);
  for (Symbol symbol = 0; symbol < N_SYMBOLS; symbol++)
    {
      widths[symbol] =
          used[symbol]
              ? SYMBOL_WIDTH
                    + ml_brush_set_text (layout->pango, _ (symbol_labels[symbol]), ML_FACE_NOTE, 10)
                    + MARGIN
              : 0;
      total += widths[symbol];
    }
  scale = MIN (1, (ML_LAYOUT_WIDTH - MARGIN) / (total + 1));
  x = (MARGIN - total) / 2;

  cairo_save (cr);
  cairo_translate (cr, ML_LAYOUT_WIDTH / 2.0, ML_LAYOUT_HEIGHT - KEY_HEIGHT / 2.0 - 2);
  cairo_scale (cr, scale, scale);
  for (Symbol symbol = 0; symbol < N_SYMBOLS; symbol++)
    if (used[symbol])
      {
        paint_symbol (layout, cr, symbol, (MlPoint){ x + SYMBOL_WIDTH / 2.0, 0 });
        ml_brush_set_text (layout->pango, _ (symbol_labels[symbol]), ML_FACE_NOTE, 10);
        ml_brush_write (cr, layout->pango, (MlPoint){ x + SYMBOL_WIDTH, 0 }, ML_INK);
        x += widths[symbol];
      }
  cairo_restore (cr);
}

void
ml_legend_paint (const MlLayout *layout, cairo_t *cr)
{
  cairo_rectangle (cr, 0, layout->legend_top, ML_LAYOUT_WIDTH, ML_LAYOUT_HEIGHT);
  ml_brush_fill_outlined (cr, ML_PAPER, ML_INK, 1.5);

  paint_title (layout, cr);
  paint_bonuses (layout, cr);
  paint_key (layout, cr);

  cairo_rectangle (cr, 0, 0, ML_LAYOUT_WIDTH, ML_LAYOUT_HEIGHT);
  ml_brush_set (cr, ML_INK, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  cairo_rectangle (cr, 4.5, 4.5, ML_LAYOUT_WIDTH - 9, layout->legend_top - 8);
  ml_brush_set (cr, ML_PAPER, 0.55);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
}
