/* Parses a hex script into its syntax tree, by recursive descent. */

#include "config.h"

#include "generate/hex/ml-hex-script.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "generate/hex/ml-hex-scanner.h"
#include "generate/hex/ml-hex-syntax.h"

/* Colossus's own default, which goes into files. */
#define DEFAULT_TITLE "Randomized!"
#define MAX_NUMBERS (1 + ML_HEX_N_ROLLED_ELEVATIONS)

const MlPreset ml_hex_presets[] = {
  { "oasis", N_ ("Oasis"), "hex/oasis.rnd" },
  { "highlands", N_ ("Highlands"), "hex/highlands.rnd" },
  { "fens", N_ ("The Fens"), "hex/fens.rnd" },
  { "citadel", N_ ("Citadel"), "hex/citadel.rnd" },
  { "glacier", N_ ("Glacier"), "hex/glacier.rnd" },
  { NULL },
};

static const char *const given_labels[ML_HEX_N_GIVEN_LABELS] = {
  "usedup",           "leftover",          "anywhere",          "inside",
  "leftdefenseentry", "upperdefenseentry", "lowerdefenseentry",
};

typedef struct
{
  MlHexScanner *scanner;
  MlHexScript *script; /* owns every list that is read */
  GHashTable *slots;   /* by label */
  guint depth;
} Parser;

typedef struct
{
  int low, high;
} Range;

/* The numbers that follow a terrain or a hexside. */
typedef struct
{
  double values[MAX_NUMBERS];
  gboolean is_whole[MAX_NUMBERS];
  guint count;
} Numbers;

static GArray *read_hexes (Parser *parser);

static GArray *
new_list (Parser *parser, guint element_size)
{
  GArray *list = g_array_new (FALSE, TRUE, element_size);

  g_ptr_array_add (parser->script->arrays, list);
  return list;
}

static Range
read_range (MlHexScanner *scanner)
{
  int first = ml_hex_scanner_expect_integer (scanner);
  int last = ml_hex_scanner_take (scanner, '-') ? ml_hex_scanner_expect_integer (scanner) : first;

  return (Range){ MIN (first, last), MAX (first, last) };
}

static MlHexes
read_coordinates (MlHexScanner *scanner)
{
  Range x = read_range (scanner);
  MlHexSet set = 0;
  Range y;

  ml_hex_scanner_expect (scanner, ',');
  y = read_range (scanner);
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (ml_hex_get_x (hex) >= x.low && ml_hex_get_x (hex) <= x.high && ml_hex_get_y (hex) >= y.low
        && ml_hex_get_y (hex) <= y.high)
      set |= ML_HEX_BIT (hex);

  if (set == 0)
    ml_hex_scanner_warn (scanner, _ ("(%d,%d) is not on the board, and is left out."), x.low,
                         y.low);
  return (MlHexes){ ML_HEXES_FIXED, set };
}

static gboolean
looks_like_hex (const char *word)
{
  return g_ascii_isalpha (word[0]) && g_ascii_isdigit (word[1]) && word[2] == '\0';
}

/* A hex such as C3, or a label. */
static MlHexes
read_name (Parser *parser, gboolean is_in_brackets)
{
  const char *word = parser->scanner->text;
  MlHexes hexes = { ML_HEXES_FIXED };
  int hex = ml_hex_parse_label (word);
  gpointer slot;

  if (g_hash_table_lookup_extended (parser->slots, word, NULL, &slot))
    {
      hexes = (MlHexes){ ML_HEXES_LABEL, GPOINTER_TO_UINT (slot) };
      if (!is_in_brackets)
        ml_hex_scanner_warn (parser->scanner, _ ("A label needs brackets: “(%s)”."), word);
    }
  else if (hex >= 0)
    hexes.value = ML_HEX_BIT (hex);
  else if (looks_like_hex (word))
    ml_hex_scanner_warn (parser->scanner, _ ("%s is not on the board, and is left out."), word);
  else if (is_in_brackets)
    ml_hex_scanner_warn (parser->scanner, _ ("No label “%s” is defined above, so it is empty."),
                         word);
  else
    ml_hex_scanner_fail_here (parser->scanner,
                              _ ("A hex such as C3, a label in brackets or HAZARDS is missing."));

  ml_hex_scanner_advance (parser->scanner);
  return hexes;
}

static MlHexes
read_call (Parser *parser, MlHexesKind kind)
{
  MlHexes hexes = { kind };

  ml_hex_scanner_expect (parser->scanner, '(');
  if (++parser->depth > ML_MAX_NESTING)
    ml_hex_scanner_fail (parser->scanner, _ ("Lists are nested too deeply."));

  if (kind == ML_HEXES_SOME_OF)
    {
      hexes.value = ml_hex_scanner_expect_integer (parser->scanner);
      ml_hex_scanner_expect (parser->scanner, ',');
    }
  hexes.first = read_hexes (parser);
  if (kind == ML_HEXES_DIFFERENCE)
    {
      ml_hex_scanner_expect (parser->scanner, ',');
      hexes.second = read_hexes (parser);
    }

  parser->depth--;
  ml_hex_scanner_expect (parser->scanner, ')');
  return hexes;
}

static MlHexes
read_item (Parser *parser)
{
  MlHexScanner *scanner = parser->scanner;
  MlHexes hexes;

  if (ml_hex_scanner_take_word (scanner, "SOMEOF"))
    return read_call (parser, ML_HEXES_SOME_OF);
  if (ml_hex_scanner_take_word (scanner, "SURROUNDINGSOF"))
    return read_call (parser, ML_HEXES_SURROUNDINGS);
  if (ml_hex_scanner_take_word (scanner, "SUBSTRACT")
      || ml_hex_scanner_take_word (scanner, "SUBTRACT"))
    return read_call (parser, ML_HEXES_DIFFERENCE);
  if (!ml_hex_scanner_take (scanner, '('))
    return read_name (parser, FALSE);

  hexes = scanner->token == ML_TOKEN_WORD ? read_name (parser, TRUE) : read_coordinates (scanner);
  ml_hex_scanner_expect (scanner, ')');
  return hexes;
}

static gboolean
at_item (MlHexScanner *scanner)
{
  return scanner->token == '('
         || (scanner->token == ML_TOKEN_WORD && !ml_hex_scanner_at_statement_end (scanner)
             && g_ascii_strcasecmp (scanner->text, "HAZARDS") != 0);
}

static GArray *
read_hexes (Parser *parser)
{
  GArray *list = new_list (parser, sizeof (MlHexes));

  while (at_item (parser->scanner))
    {
      MlHexes hexes = read_item (parser);

      g_array_append_val (list, hexes);
      if (parser->depth == 0 && ml_hex_scanner_take (parser->scanner, ','))
        ml_hex_scanner_warn (parser->scanner, _ ("Items in a list need no comma between them."));
    }
  return list;
}

static MlHexTerrain
read_terrain (Parser *parser)
{
  MlHexScanner *scanner = parser->scanner;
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
read_hazard (Parser *parser)
{
  MlHexChance hazard = { read_terrain (parser), 100 };
  Numbers numbers = read_numbers (parser->scanner, MAX_NUMBERS);
  guint next = 0;

  if (numbers.count == 2 || numbers.count == MAX_NUMBERS
      || (numbers.count == 1 && !numbers.is_whole[0]))
    hazard.chance = check_chance (parser->scanner, numbers.values[next++]);

  if (numbers.count - next == ML_HEX_N_ROLLED_ELEVATIONS)
    for (guint i = 0; i < ML_HEX_N_ROLLED_ELEVATIONS; i++)
      hazard.elevation_weights[i] = numbers.values[next + i];
  else if (next < numbers.count && !numbers.is_whole[next])
    ml_hex_scanner_fail (parser->scanner,
                         _ ("A chance is followed by a whole elevation, or by three weights."));
  else
    hazard.elevation_weights[check_elevation (parser->scanner, numbers.values[next])] = 1;

  if (numbers.count == 2 && numbers.is_whole[0])
    ml_hex_scanner_warn (parser->scanner, _ ("%d is read as a chance, though it lacks the point."),
                         (int) hazard.chance);
  return hazard;
}

static MlHexChance
read_hexside (Parser *parser)
{
  MlHexScanner *scanner = parser->scanner;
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
read_chances (Parser *parser, MlHexChance (*read) (Parser *parser))
{
  GArray *list = new_list (parser, sizeof (MlHexChance));

  while (!ml_hex_scanner_at_statement_end (parser->scanner))
    {
      MlHexChance chance = read (parser);

      g_array_append_val (list, chance);
    }
  return list;
}

static void
read_area (Parser *parser)
{
  MlHexStatement statement = { ML_HEX_AREA, read_hexes (parser) };

  if (!ml_hex_scanner_take_word (parser->scanner, "HAZARDS"))
    ml_hex_scanner_fail_here (parser->scanner, _ ("HAZARDS is missing after the hexes."));
  statement.hazards = read_chances (parser, read_hazard);
  g_array_append_val (parser->script->statements, statement);
}

/* The name is bound last, so a label can be defined from its own earlier value. */
static void
read_label (Parser *parser)
{
  char *name = g_strdup (parser->scanner->text);
  MlHexStatement statement = { ML_HEX_LABEL };
  gpointer slot;

  if (!ml_hex_scanner_take (parser->scanner, ML_TOKEN_WORD))
    ml_hex_scanner_fail_here (parser->scanner, _ ("The label’s name is missing."));
  ml_hex_scanner_expect (parser->scanner, '=');
  statement.hexes = read_hexes (parser);

  statement.slot = g_hash_table_lookup_extended (parser->slots, name, NULL, &slot)
                       ? GPOINTER_TO_UINT (slot)
                       : parser->script->n_labels++;
  g_hash_table_insert (parser->slots, name, GUINT_TO_POINTER (statement.slot));
  g_array_append_val (parser->script->statements, statement);
}

static MlHex
read_pair_member (Parser *parser)
{
  MlHex hex = { .elevation = ML_HEX_ANY_ELEVATION };

  ml_hex_scanner_expect (parser->scanner, '(');
  hex.terrain = read_terrain (parser);
  ml_hex_scanner_expect (parser->scanner, ',');
  if (!ml_hex_scanner_take (parser->scanner, '*'))
    {
      int elevation = ml_hex_scanner_expect_integer (parser->scanner);

      if (elevation >= ML_HEX_N_ROLLED_ELEVATIONS)
        ml_hex_scanner_warn (parser->scanner,
                             _ ("No hex is rolled at elevation %d, so this pair never applies."),
                             elevation);
      hex.elevation = MIN (elevation, ML_HEX_MAX_ELEVATION);
    }
  ml_hex_scanner_expect (parser->scanner, ')');
  return hex;
}

static void
read_pair (Parser *parser)
{
  MlHex own = read_pair_member (parser);
  MlHex other = read_pair_member (parser);

  if (!ml_hex_scanner_take_word (parser->scanner, "HEXSIDES"))
    ml_hex_scanner_fail_here (parser->scanner, _ ("HEXSIDES is missing after the pair."));
  parser->script->pairs[own.terrain][own.elevation][other.terrain][other.elevation] =
      read_chances (parser, read_hexside);
}

static void
read_title (MlHexScanner *scanner, char **title)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (ml_hex_scanner_at_statement_end (scanner))
    ml_hex_scanner_fail_here (scanner, _ ("The title is missing."));
  for (; !ml_hex_scanner_at_statement_end (scanner); ml_hex_scanner_advance (scanner))
    g_string_append_printf (text, "%s ", scanner->text);

  g_free (*title);
  *title = ml_text_clean_name (text->str);
}

static void
read_start_list (Parser *parser)
{
  MlHexStatement statement = { ML_HEX_START_LIST, read_hexes (parser) };

  g_array_append_val (parser->script->statements, statement);
}

static void
read_statement (Parser *parser)
{
  MlHexScanner *scanner = parser->scanner;

  if (ml_hex_scanner_take_word (scanner, "AREA"))
    read_area (parser);
  else if (ml_hex_scanner_take_word (scanner, "LABEL"))
    read_label (parser);
  else if (ml_hex_scanner_take_word (scanner, "PAIR"))
    read_pair (parser);
  else if (ml_hex_scanner_take_word (scanner, "TITLE"))
    read_title (scanner, &parser->script->title);
  else if (ml_hex_scanner_take_word (scanner, "SUBTITLE"))
    read_title (scanner, &parser->script->subtitle);
  else if (ml_hex_scanner_take_word (scanner, "STARTLIST"))
    read_start_list (parser);
  else if (ml_hex_scanner_take_word (scanner, "TOWER"))
    parser->script->is_tower = TRUE;
  else if (!ml_hex_scanner_take (scanner, '\n'))
    ml_hex_scanner_fail_here (
        scanner,
        _ ("A statement begins with AREA, LABEL, PAIR, TITLE, SUBTITLE, STARTLIST or TOWER."));
}

MlHexScript *
ml_hex_script_read (const char *text, MlNotices *notices, GError **error)
{
  g_autoptr (MlHexScript) self = g_new0 (MlHexScript, 1);
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (MlHexScanner) scanner = { 0 };
  Parser parser = { &scanner, self, slots };

  self->title = g_strdup (DEFAULT_TITLE);
  self->subtitle = g_strdup (DEFAULT_TITLE);
  self->statements = ml_array_new (MlHexStatement);
  self->n_labels = ML_HEX_N_GIVEN_LABELS;
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint slot = 0; slot < ML_HEX_N_GIVEN_LABELS; slot++)
    g_hash_table_insert (slots, g_strdup (given_labels[slot]), GUINT_TO_POINTER (slot));

  ml_hex_scanner_init (&scanner, text, notices);
  while (scanner.token != ML_TOKEN_END)
    read_statement (&parser);

  if (scanner.n_tokens <= 1)
    ml_hex_scanner_warn (&scanner, _ ("The script is empty, so the board is bare plains."));
  if (scanner.error == NULL)
    return g_steal_pointer (&self);
  g_propagate_error (error, g_steal_pointer (&scanner.error));
  return NULL;
}

void
ml_hex_script_free (MlHexScript *self)
{
  g_free (self->title);
  g_free (self->subtitle);
  g_array_unref (self->statements);
  g_ptr_array_unref (self->arrays);
  g_free (self);
}
