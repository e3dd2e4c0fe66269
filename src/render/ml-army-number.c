#include "config.h"

#include "render/ml-army-number.h"

#include <math.h>
#include <string.h>

#include "render/ml-paint.h"

#define GLYPH_WIDTH (ML_ARMY_DIGIT_WIDTH - 2)
#define GLYPH_HEIGHT (ML_ARMY_NUMBER_HEIGHT - 2)
#define LETTERS "bcegmnoprsuvy"

static const char *const digit_rows[GLYPH_HEIGHT] = {
  ".####. ..##.. .####. .####. ...##. ###### ..###. ###### .####. .####.",
  "##..## ####.. ##..## ##..## ..###. ##.... .##... ....## ##..## ##..##",
  "##..## ..##.. ....## ....## .####. ##.... ##.... ....## ##..## ##..##",
  "##..## ..##.. ....## ....## ##.##. #####. #####. ...##. ##..## ##..##",
  "##..## ..##.. ...##. ..###. #..##. ....## ##..## ...##. .####. ##..##",
  "##..## ..##.. ..##.. ....## #..##. ....## ##..## ..##.. ##..## ##..##",
  "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## .#####",
  "##..## ..##.. ##.... ....## ...##. ....## ##..## .##... ##..## ....##",
  "##..## ..##.. ##.... ##..## ...##. ##..## ##..## .##... ##..## ...##.",
  ".####. ###### ###### .####. ...##. .####. .####. .##... .####. .###..",
};

static const char *const letter_rows[GLYPH_HEIGHT] = {
  "#..... ...... ...... ...... ...... ...... ...... ...... ...... ...... ...... ...... ......",
  "#..... ...... ...... ...... ...... ...... ...... ...... ...... ...... ...... ...... ......",
  "#..... ...... ...... .##### ...... ...... ...... #####. ...... ...... ...... ...... #...#.",
  "#####. .####. .####. #....# ####.. #.###. .####. #....# .#.### .##### #....# #...#. #...#.",
  "#....# #....# #....# #....# #.#.#. ##...# #....# #....# .##... #..... #....# #...#. .#.#..",
  "#....# #..... #....# #....# #.#.#. #....# #....# #....# .#.... #..... #....# #...#. .#.#..",
  "#....# #..... ###### .##### #.#.#. #....# #....# #####. .#.... .####. #....# .#.#.. ..#...",
  "#....# #..... #..... .....# #.#.#. #....# #....# #..... .#.... .....# #....# .#.#.. ..#...",
  "#....# #....# #....# #....# #.#.#. #....# #....# #..... .#.... .....# #...## ..#... .#....",
  "#####. .####. .####. .####. #.#.#. #....# .####. #..... .#.... #####. .###.# ..#... #.....",
};

static const char *const question_mark_rows[GLYPH_HEIGHT] = {
  ".####.", "##..##", "....##", "....##", "...##.",
  "..##..", "..##..", "......", "..##..", "..##..",
};

MlPoint
ml_army_number_get_corner (MlPoint centre)
{
  return (MlPoint){ round (centre.x) - ML_ARMY_DIGIT_WIDTH,
                    round (centre.y) - ML_ARMY_NUMBER_HEIGHT / 2.0 };
}

static gboolean
is_inked (char character, gsize x, int y)
{
  const char *letter = strchr (LETTERS, character);

  if (character == '.')
    return (x == 3 || x == 4) && y >= GLYPH_HEIGHT - 2;
  if (character == '?')
    return question_mark_rows[y][x] == '#';
  if (g_ascii_isdigit (character))
    return digit_rows[y][(gsize) (character - '0') * (GLYPH_WIDTH + 1) + x] == '#';
  return letter != NULL && letter_rows[y][(letter - LETTERS) * (GLYPH_WIDTH + 1) + x] == '#';
}

static void
trace (cairo_t *cr, MlPoint corner, const char *text, int spread)
{
  for (gsize i = 0; text[i] != '\0'; i++)
    for (int y = 0; y < GLYPH_HEIGHT; y++)
      for (gsize x = 0; x < GLYPH_WIDTH; x++)
        if (is_inked (text[i], x, y))
          cairo_rectangle (cr, corner.x + (double) (i * ML_ARMY_DIGIT_WIDTH + x + 1) - spread,
                           corner.y + y + 1 - spread, 1 + 2 * spread, 1 + 2 * spread);
}

void
ml_army_number_draw (cairo_t *cr, MlPoint corner, const char *text, MlColour colour)
{
  cairo_new_path (cr);
  trace (cr, corner, text, 1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);

  trace (cr, corner, text, 0);
  ml_paint_set_colour (cr, colour);
  cairo_fill (cr);
}
