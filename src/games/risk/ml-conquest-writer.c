#include "config.h"

#include "games/risk/ml-risk.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-text.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/risk/ml-risk-areas.h"
#include "games/risk/ml-risk-convert.h"
#include "imaging/ml-codecs.h"

#define ENCODING "WINDOWS-1252"
#define MAX_TERRITORIES 255
#define MAX_CONTINENTS 32
#define MAX_NEIGHBOURS 10
/* Neither the white of a territory nor the black of its outline. */
#define SEA_COLOUR 0xC8DCF0

/* Characters that the encoding lacks become their nearest in ASCII. */
static char *
filter_text (const char *text)
{
  g_autofree char *clean = ml_text_clean_name (text);
  GString *filtered = g_string_new (NULL);

  for (const char *at = clean; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *character = g_utf8_substring (at, 0, 1);
      g_autofree char *byte = g_str_is_ascii (character)
                                  ? NULL
                                  : g_convert (character, -1, ENCODING, "UTF-8", NULL, NULL, NULL);
      g_autofree char *nearest = byte == NULL ? g_str_to_ascii (character, "C") : NULL;

      g_string_append (filtered, nearest != NULL ? nearest : character);
    }
  return g_string_free (filtered, FALSE);
}

/* There is no quoting, and a line must not look like a comment. */
static char *
filter_name (const char *name)
{
  g_autofree char *text = filter_text (name);
  GString *filtered = g_string_new (text + strspn (text, ";,= "));

  g_string_replace (filtered, ", ", " ", 0);
  return g_strchomp (g_strdelimit (g_string_free (filtered, FALSE), ",=", ' '));
}

static void
check_limits (const MlRiskBoard *board, MlNotices *losses)
{
  g_autoptr (GPtrArray) crowded = g_ptr_array_new ();

  if (board->territories->len > MAX_TERRITORIES)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Conquest’s limit for territories is %d, and the map has %u."),
                    MAX_TERRITORIES, board->territories->len);
  if (board->continents->len > MAX_CONTINENTS)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Conquest’s limit for continents is %d, and the map has %u."),
                    MAX_CONTINENTS, board->continents->len);

  for (guint i = 0; i < board->territories->len; i++)
    if (ml_risk_board_get_territory (board, i)->neighbours->len > MAX_NEIGHBOURS)
      g_ptr_array_add (crowded, ml_risk_board_get_territory (board, i)->name);
  ml_risk_report (losses, ML_LEVEL_WARNING,
                  _ ("Some territories exceed Conquest’s limit of 10 neighbours"), crowded);
}

static void
move_points_inside (MlRiskBoard *board, MlNotices *losses)
{
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();
  g_autoptr (GPtrArray) hidden = g_ptr_array_new ();

  ml_risk_areas_move_points_inside (board, moved, hidden);
  ml_risk_report (losses, ML_LEVEL_NOTE,
                  _ ("Army numbers outside their territory’s area are moved into it"), moved);
  ml_risk_report (
      losses, ML_LEVEL_WARNING,
      _ ("Some territories have no room on the picture, so the game cannot colour them"), hidden);
}

/* BMP has no transparency. */
static guint32
blend_with_sea (guint32 premultiplied)
{
  guint32 clearness = 255 - (premultiplied >> 24);
  guint32 colour = premultiplied & 0xFFFFFF;

  for (guint shift = 0; shift < 24; shift += 8)
    colour += ((SEA_COLOUR >> shift & 0xFF) * clearness / 255) << shift;
  return colour;
}

/* The game floods each territory with its owner's colour, so each must be white within black. */
static GBytes *
paint_picture (const MlRiskBoard *board)
{
  const MlRiskAreas *areas = &board->areas;
  cairo_surface_t *image = ml_picture_get_surface (board->picture);
  gboolean has_alpha = cairo_image_surface_get_format (image) == CAIRO_FORMAT_ARGB32;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) areas->width * areas->height);
  gsize i = 0;

  for (int y = 0; y < areas->height; y++)
    {
      const guint32 *row = ml_image_get_row (image, y);

      for (int x = 0; x < areas->width; x++, i++)
        if (ml_risk_areas_is_outline (areas, x, y))
          pixels[i] = 0;
        else if (areas->cells[i] != 0)
          pixels[i] = 0xFFFFFF;
        else
          pixels[i] = has_alpha ? blend_with_sea (row[x]) : row[x];
    }
  return ml_bmp_encode (pixels, areas->width, areas->height);
}

static gboolean
has_one_way_border (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->type == ML_LINK_BORDER && link->target.id != 0
          && !ml_map_is_linked (map, link->target.id, place->item.id, ML_LINK_BORDER))
        return TRUE;
  return FALSE;
}

static void
print_setting (GString *text, const MlRiskBoard *board, const char *key, const char *fallback)
{
  const char *value = g_hash_table_lookup (board->notes, key);
  g_autofree char *filtered = filter_text (value != NULL ? value : fallback);

  g_string_append_printf (text, "%s=%s\r\n", key, filtered);
}

static void
print_territories (GString *text, const MlRiskBoard *board)
{
  g_string_append (text, "\r\n[Territories]\r\n");
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);

      if (i > 0 && territory->continent != ml_risk_board_get_territory (board, i - 1)->continent)
        g_string_append (text, "\r\n");
      g_string_append_printf (text, "%s,%d,%d,%s", territory->name, territory->x, territory->y,
                              ml_risk_board_get_continent (board, territory->continent)->name);
      ML_FOR_EACH (const MlRiskNeighbour, neighbour, territory->neighbours)
        g_string_append_printf (text, ",%s",
                                ml_risk_board_get_territory (board, neighbour->territory)->name);
      g_string_append (text, "\r\n");
    }
}

static GBytes *
print_map (const MlRiskBoard *board, const char *picture_name, gboolean warn, GError **error)
{
  g_autoptr (GString) text = g_string_new ("[Map]\r\n");
  char *encoded;
  gsize size;

  print_setting (text, board, ML_RISK_AUTHOR, "");
  g_string_append_printf (text, "image=%s\r\n", picture_name);
  print_setting (text, board, ML_RISK_WRAP, "no");
  print_setting (text, board, ML_RISK_SCROLL, "horizontal");
  g_string_append_printf (text, "warn=%s\r\n\r\n[Continents]\r\n", warn ? "yes" : "no");
  for (guint i = 0; i < board->continents->len; i++)
    {
      const MlRiskContinent *continent = ml_risk_board_get_continent (board, i);

      g_string_append_printf (text, "%s=%d\r\n", continent->name, (int) continent->bonus.value);
    }
  print_territories (text, board);

  encoded = g_convert (text->str, -1, ENCODING, "UTF-8", NULL, &size, error);
  return encoded != NULL ? g_bytes_new_take (encoded, size) : NULL;
}

static void
list_cosmetic_losses (MlMap *map, const MlRiskBoard *board, MlNotices *losses)
{
  gboolean has_colour = FALSE;

  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    has_colour |= group->colour != 0;
  if (has_colour)
    ml_notices_add (losses, ML_LEVEL_NOTE, NULL, 0, _ ("Continent colours are left out."));
  if (g_hash_table_contains (board->notes, ML_RISK_TITLE))
    ml_notices_add (losses, ML_LEVEL_NOTE, NULL, 0,
                    _ ("The map’s title is left out: the game shows the file’s name."));
  ml_notices_add (
      losses, ML_LEVEL_NOTE, NULL, 0,
      _ ("Each territory’s area is painted white within black, for the game to colour."));
}

gboolean
ml_conquest_write (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  /* Areas are painted over the artwork, which a guess must not do. */
  g_autoptr (MlRiskBoard) board = ml_risk_export (map, filter_name, FALSE, notices);
  g_autofree char *picture_name = ml_risk_name_file (file, filter_text, ".bmp");
  g_autoptr (GBytes) picture = paint_picture (board);
  g_autoptr (GBytes) text = NULL;

  check_limits (board, notices);
  list_cosmetic_losses (map, board, notices);
  move_points_inside (board, notices);
  text = print_map (board, picture_name, !has_one_way_border (map), error);
  if (text == NULL)
    return FALSE;

  ml_output_add (output, file, text);
  ml_risk_add_file (output, file, picture_name, picture);
  return TRUE;
}
