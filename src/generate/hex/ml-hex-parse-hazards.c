#include "config.h"

#include <glib/gi18n.h>

#include "generate/hex/ml-hex-parser.h"

#define MAX_NUMBERS (1 + ML_HEX_N_ROLLED_ELEVATIONS)

/* The numbers that follow a terrain or a hexside. */
typedef struct
{
  double values[MAX_NUMBERS];
  gboolean is_whole[MAX_NUMBERS];
  guint count;
} Numbers;

MlHexTerrain
ml_hex_parser_read_terrain (MlHexParser *self)
{
  MlHexScanner *scanner = self->scanner;
  int terrain = ml_hex_terrain_parse (scanner->text);

  if (g_ascii_strcasecmp (scanner->text, "Brush") == 0)
    {
      terrain = ML_HEX_BRAMBLES;
      ml_hex_scanner_warn (scanner, _ ("“%s” is not a terrain, and is read as Brambles."),
                           scanner->text);
    }
  else if (terrain < 0)
    ml_hex_scanner_fail_here (
        scanner,
        _ ("A terrain is missing: Plains, Tower, Brambles, Sand, Drift, Spring, TarPit, Tree, Bog, Lake, Volcano or Stone."));

  ml_hex_scanner_advance (scanner);
  return MAX (terrain, 0);
}

static Numbers
read_numbers (MlHexScanner *scanner, guint most)
{
  Numbers numbers = { 0 };

  while (ml_hex_scanner_take (scanner, ','))
    if (scanner->token == ML_TOKEN_WORD)
      ml_hex_scanner_warn (scanner, _ ("Items in a list need no comma between them."));
    else if (scanner->token != ML_TOKEN_INTEGER && scanner->token != ML_TOKEN_DECIMAL
             && scanner->token != '*')
      ml_hex_scanner_fail_here (scanner, _ ("A number is missing after the comma."));
    else if (numbers.count == most)
      ml_hex_scanner_fail (
          scanner, _ ("There are too many numbers here. A decimal is written with a point."));
    else
      {
        if (scanner->token == '*')
          ml_hex_scanner_warn (scanner, _ ("“*” as a chance means never."));
        numbers.is_whole[numbers.count] = scanner->token == ML_TOKEN_INTEGER;
        numbers.values[numbers.count++] = scanner->token == '*' ? 0 : scanner->number;
        ml_hex_scanner_advance (scanner);
      }
  return numbers;
}

static double
check_chance (MlHexScanner *scanner, double chance)
{
  if (chance > 100)
    ml_hex_scanner_warn (scanner, _ ("A chance above 100 counts as 100."));
  return MIN (chance, 100);
}

static int
check_elevation (MlHexScanner *scanner, int elevation)
{
  if (elevation < ML_HEX_N_ROLLED_ELEVATIONS)
    return elevation;
  ml_hex_scanner_warn (
      scanner, _ ("Elevation %d counts as 0. If a chance is meant, write “%d.” with a point."),
      elevation, elevation);
  return 0;
}

/* A chance may come first; then an elevation, or a weight for each. */
static MlHexChance
read_hazard (MlHexParser *self)
{
  MlHexChance hazard = { ml_hex_parser_read_terrain (self), 100 };
  Numbers numbers = read_numbers (self->scanner, MAX_NUMBERS);
  guint next = 0;

  if (numbers.count == 2 || numbers.count == MAX_NUMBERS
      || (numbers.count == 1 && !numbers.is_whole[0]))
    hazard.chance = check_chance (self->scanner, numbers.values[next++]);

  if (numbers.count - next == ML_HEX_N_ROLLED_ELEVATIONS)
    for (guint i = 0; i < ML_HEX_N_ROLLED_ELEVATIONS; i++)
      hazard.elevation_weights[i] = numbers.values[next + i];
  else if (next < numbers.count && !numbers.is_whole[next])
    ml_hex_scanner_fail (self->scanner,
                         _ ("A chance is followed by a whole elevation, or by three weights."));
  else
    hazard.elevation_weights[check_elevation (self->scanner, numbers.values[next])] = 1;

  if (numbers.count == 2 && numbers.is_whole[0])
    ml_hex_scanner_warn (self->scanner, _ ("%d is read as a chance, though it lacks the point."),
                         (int) hazard.chance);
  return hazard;
}

static MlHexChance
read_hexside (MlHexParser *self)
{
  MlHexScanner *scanner = self->scanner;
  int hexside = ml_hexside_parse (scanner->text);
  Numbers numbers;

  if (hexside < 0)
    ml_hex_scanner_fail_here (
        scanner,
        _ ("A hexside is missing: c (cliff), s (slope), w (wall), d (dune) or r (river)."));
  ml_hex_scanner_advance (scanner);
  numbers = read_numbers (scanner, 1);
  return (MlHexChance){ MAX (hexside, 0),
                        numbers.count > 0 ? check_chance (scanner, numbers.values[0]) : 100 };
}

static GArray *
read_chances (MlHexParser *self, MlHexChance (*read) (MlHexParser *self))
{
  GArray *list = ml_hex_parser_new_list (self, sizeof (MlHexChance));

  while (!ml_hex_scanner_at_statement_end (self->scanner))
    {
      MlHexChance chance = read (self);

      g_array_append_val (list, chance);
    }
  return list;
}

GArray *
ml_hex_parser_read_hazards (MlHexParser *self)
{
  return read_chances (self, read_hazard);
}

GArray *
ml_hex_parser_read_hexsides (MlHexParser *self)
{
  return read_chances (self, read_hexside);
}
