#include "config.h"

#include "games/conquer/artwork/ml-legend.h"

#include <glib/gi18n.h>

#include "games/conquer/artwork/ml-brush.h"
#include "games/conquer/artwork/ml-symbols.h"

#define MARGIN 14
#define TITLE_WIDTH 160
#define BONUSES_LEFT (TITLE_WIDTH + 2 * MARGIN)
#define ROW_HEIGHT 18
#define MIN_ROWS 3
#define MAX_ROWS 9
#define KEY_HEIGHT 26
#define TOP_PADDING 10

static MlGrid
arrange_bonuses (MlMap *map)
{
  int count = ml_map_count (map, ML_KIND_GROUP);
  int columns = count <= 9 ? 3 : count <= 16 ? 4 : MAX (5, (count + MAX_ROWS - 1) / MAX_ROWS);

  return (MlGrid){ columns, MAX ((count + columns - 1) / columns, 1) };
}

double
ml_legend_get_height (MlMap *map)
{
  return TOP_PADDING + MAX (arrange_bonuses (map).height, MIN_ROWS) * ROW_HEIGHT + KEY_HEIGHT;
}

static void
paint_title (const MlTableau *tableau, cairo_t *cr)
{
  const MlArtwork *artwork = tableau->artwork;
  double middle = (tableau->legend_top + ML_TABLEAU_HEIGHT - KEY_HEIGHT) / 2;
  double width =
      ml_brush_fit_text (tableau->layout, artwork->title, ML_FACE_TITLE, 29, TITLE_WIDTH);

  ml_brush_write (cr, tableau->layout,
                  (MlPoint){ MARGIN + (TITLE_WIDTH - width) / 2,
                             middle - (artwork->subtitle != NULL ? 6 : -2) },
                  ML_INK);
  if (artwork->subtitle == NULL)
    return;

  width = ml_brush_fit_text (tableau->layout, artwork->subtitle, ML_FACE_NOTE, 10, TITLE_WIDTH);
  ml_brush_write (cr, tableau->layout, (MlPoint){ MARGIN + (TITLE_WIDTH - width) / 2, middle + 19 },
                  ml_brush_mix (ML_INK, ML_PAPER, 0.25));
}

static void
paint_bonus (const MlTableau *tableau,
             cairo_t *cr,
             const MlContinent *continent,
             MlPoint at,
             double room)
{
  g_autofree char *bonus = g_strdup_printf ("%+d", ml_number_to_int (&continent->bonus, 0));
  double width = ml_brush_fit_text (tableau->layout, bonus, ML_FACE_NAME, 10.5, 21);

  cairo_rectangle (cr, at.x, at.y - 7, 24, 14);
  ml_brush_fill_outlined (
      cr, ml_brush_mix (ml_map_get_group_colour (tableau->map, &continent->group), ML_PAPER, 0.12),
      ML_INK, 0.8);
  ml_brush_write (cr, tableau->layout, (MlPoint){ at.x + 12 - width / 2, at.y }, ML_INK);

  ml_brush_fit_text (tableau->layout, continent->group.item.name, ML_FACE_NAME, 11, room - 33);
  ml_brush_write (cr, tableau->layout, (MlPoint){ at.x + 29, at.y }, ML_INK);
}

static void
paint_bonuses (const MlTableau *tableau, cairo_t *cr)
{
  MlGrid table = arrange_bonuses (tableau->map);
  double column_width = (double) (ML_TABLEAU_WIDTH - BONUSES_LEFT - MARGIN / 2.0) / table.width;
  double top =
      tableau->legend_top + TOP_PADDING + (MAX (MIN_ROWS - table.height, 0) + 0.9) * ROW_HEIGHT / 2;

  for (int i = 0; i < (int) ml_map_count (tableau->map, ML_KIND_GROUP); i++)
    {
      int column = i % table.width, row = i / table.width;

      paint_bonus (tableau, cr, ml_map_nth (tableau->map, ML_KIND_GROUP, i),
                   (MlPoint){ BONUSES_LEFT + column * column_width, top + row * ROW_HEIGHT },
                   column_width);
    }
}

typedef enum
{
  SIGN_ROUTE,
  SIGN_ARROW,
  SIGN_FOREST,
  SIGN_BOG,
  SIGN_LAKE,
  SIGN_MOUNTAINS,
  SIGN_CLIFF,
  SIGN_BARE,
  SIGN_START,
  SIGN_AUTODEPLOY,
  N_SIGNS,
} Sign;

#define SIGN_WIDTH 26

static const char *const sign_labels[N_SIGNS] = {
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
find_signs (const MlTableau *tableau, gboolean used[N_SIGNS])
{
  used[SIGN_ROUTE] = tableau->routes->len > 0;
  used[SIGN_ARROW] = tableau->arrows->len > 0;
  used[SIGN_FOREST] = ml_tableau_has_ground (tableau, ML_GROUND_FOREST);
  used[SIGN_BOG] = ml_tableau_has_ground (tableau, ML_GROUND_BOG);
  used[SIGN_LAKE] = tableau->artwork->surround == ML_GROUND_BLANK
                    && ml_tableau_has_ground (tableau, ML_GROUND_SEA);
  used[SIGN_MOUNTAINS] = ml_tableau_has_ground (tableau, ML_GROUND_ROCK);
  used[tableau->artwork->barrier == ML_BARRIER_CLIFF ? SIGN_CLIFF : SIGN_MOUNTAINS] |=
      tableau->barriers->len > 0;
  used[SIGN_START] = ml_map_count (tableau->map, ML_KIND_POSITION) > 0;
  for (guint label = 1; label <= tableau->n_territories; label++)
    {
      used[SIGN_BARE] |= tableau->continents[label] == 0;
      used[SIGN_AUTODEPLOY] |= ml_tableau_get_autodeploy (tableau, label) != 0;
    }
}

static void
paint_swatch (cairo_t *cr, MlPoint at, MlColour colour)
{
  cairo_rectangle (cr, at.x - 7, at.y - 5, 14, 10);
  ml_brush_fill_outlined (cr, colour, ML_INK, 0.8);
}

static void
paint_sign (const MlTableau *tableau, cairo_t *cr, Sign sign, MlPoint at)
{
  MlPoint ends[] = { { at.x - 10, at.y }, { at.x + 8, at.y } };
  MlPoint row[] = {
    { at.x - 4, at.y }, { at.x + 4, at.y }, { at.x - 2, at.y }, { at.x + 2, at.y }, at
  };

  if (sign == SIGN_ROUTE)
    ml_symbol_route (cr, ends, 2, 0.9);
  else if (sign == SIGN_ARROW)
    ml_symbol_arrow (cr, ends[0], ends[1]);
  else if (sign == SIGN_BOG)
    ml_symbol_reeds (cr, at, 13);
  else if (sign == SIGN_LAKE || sign == SIGN_BARE)
    paint_swatch (cr, at, sign == SIGN_LAKE ? ML_OPEN_WATER : ML_BARE_LAND);
  else if (sign == SIGN_CLIFF)
    ml_symbol_cliff (cr, row, G_N_ELEMENTS (row), 0.9);
  else if (sign == SIGN_START)
    ml_symbol_army_circle (cr, at, 6, TRUE);
  else if (sign == SIGN_AUTODEPLOY)
    ml_symbol_autodeploy (cr, tableau->layout, at, 6.5, 1);

  for (int i = 0; i < 2; i++)
    if (sign == SIGN_FOREST)
      ml_symbol_tree (cr, row[i], 11, i);
    else if (sign == SIGN_MOUNTAINS)
      ml_symbol_mountain (cr, row[i], 11);
}

/* One centred line, which shrinks if a translation makes it too long. */
static void
paint_key (const MlTableau *tableau, cairo_t *cr)
{
  gboolean used[N_SIGNS] = { FALSE };
  double widths[N_SIGNS], total = 0, x, scale;

  find_signs (tableau, used);
  for (Sign sign = 0; sign < N_SIGNS; sign++)
    {
      widths[sign] = used[sign] ? SIGN_WIDTH
                                      + ml_brush_set_text (tableau->layout, _ (sign_labels[sign]),
                                                           ML_FACE_NOTE, 10)
                                      + MARGIN
                                : 0;
      total += widths[sign];
    }
  scale = MIN (1, (ML_TABLEAU_WIDTH - MARGIN) / (total + 1));
  x = (MARGIN - total) / 2;

  cairo_save (cr);
  cairo_translate (cr, ML_TABLEAU_WIDTH / 2.0, ML_TABLEAU_HEIGHT - KEY_HEIGHT / 2.0 - 2);
  cairo_scale (cr, scale, scale);
  for (Sign sign = 0; sign < N_SIGNS; sign++)
    if (used[sign])
      {
        paint_sign (tableau, cr, sign, (MlPoint){ x + SIGN_WIDTH / 2.0, 0 });
        ml_brush_set_text (tableau->layout, _ (sign_labels[sign]), ML_FACE_NOTE, 10);
        ml_brush_write (cr, tableau->layout, (MlPoint){ x + SIGN_WIDTH, 0 }, ML_INK);
        x += widths[sign];
      }
  cairo_restore (cr);
}

void
ml_legend_paint (const MlTableau *tableau, cairo_t *cr)
{
  cairo_rectangle (cr, 0, tableau->legend_top, ML_TABLEAU_WIDTH, ML_TABLEAU_HEIGHT);
  ml_brush_fill_outlined (cr, ML_PAPER, ML_INK, 1.5);

  paint_title (tableau, cr);
  paint_bonuses (tableau, cr);
  paint_key (tableau, cr);

  cairo_rectangle (cr, 0, 0, ML_TABLEAU_WIDTH, ML_TABLEAU_HEIGHT);
  ml_brush_set (cr, ML_INK, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  cairo_rectangle (cr, 4.5, 4.5, ML_TABLEAU_WIDTH - 9, tableau->legend_top - 8);
  ml_brush_set (cr, ML_PAPER, 0.55);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
}
