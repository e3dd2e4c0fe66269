#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-limits.h"
#include "generate/hex/ml-hex-parser.h"

typedef struct
{
  int low, high;
} Range;

GArray *
ml_hex_parser_new_list (MlHexParser *self, guint element_size)
{
  GArray *list = g_array_new (FALSE, TRUE, element_size);

  g_ptr_array_add (self->script->arrays, list);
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
read_name (MlHexParser *self, gboolean is_in_brackets)
{
  const char *word = self->scanner->text;
  MlHexes hexes = { ML_HEXES_FIXED };
  int hex = ml_hex_parse_label (word);
  gpointer slot;

  if (g_hash_table_lookup_extended (self->slots, word, NULL, &slot))
    {
      hexes = (MlHexes){ ML_HEXES_LABEL, GPOINTER_TO_UINT (slot) };
      if (!is_in_brackets)
        ml_hex_scanner_warn (self->scanner, _ ("A label needs brackets: “(%s)”."), word);
    }
  else if (hex >= 0)
    hexes.value = ML_HEX_BIT (hex);
  else if (looks_like_hex (word))
    ml_hex_scanner_warn (self->scanner, _ ("%s is not on the board, and is left out."), word);
  else if (is_in_brackets)
    ml_hex_scanner_warn (self->scanner, _ ("No label “%s” is defined above, so it is empty."),
                         word);
  else
    ml_hex_scanner_fail_here (self->scanner,
                              _ ("A hex such as C3, a label in brackets or HAZARDS is missing."));

  ml_hex_scanner_advance (self->scanner);
  return hexes;
}

static MlHexes
read_call (MlHexParser *self, MlHexesKind kind)
{
  MlHexes hexes = { kind };

  ml_hex_scanner_expect (self->scanner, '(');
  if (++self->depth > ML_MAX_NESTING)
    ml_hex_scanner_fail (self->scanner, _ ("Lists are nested too deeply."));

  if (kind == ML_HEXES_SOME_OF)
    {
      hexes.value = ml_hex_scanner_expect_integer (self->scanner);
      ml_hex_scanner_expect (self->scanner, ',');
    }
  hexes.first = ml_hex_parser_read_hexes (self);
  if (kind == ML_HEXES_DIFFERENCE)
    {
      ml_hex_scanner_expect (self->scanner, ',');
      hexes.second = ml_hex_parser_read_hexes (self);
    }

  self->depth--;
  ml_hex_scanner_expect (self->scanner, ')');
  return hexes;
}

static MlHexes
read_item (MlHexParser *self)
{
  MlHexScanner *scanner = self->scanner;
  MlHexes hexes;

  if (ml_hex_scanner_take_word (scanner, "SOMEOF"))
    return read_call (self, ML_HEXES_SOME_OF);
  if (ml_hex_scanner_take_word (scanner, "SURROUNDINGSOF"))
    return read_call (self, ML_HEXES_SURROUNDINGS);
  if (ml_hex_scanner_take_word (scanner, "SUBSTRACT")
      || ml_hex_scanner_take_word (scanner, "SUBTRACT"))
    return read_call (self, ML_HEXES_DIFFERENCE);
  if (!ml_hex_scanner_take (scanner, '('))
    return read_name (self, FALSE);

  hexes = scanner->token == ML_TOKEN_WORD ? read_name (self, TRUE) : read_coordinates (scanner);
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

GArray *
ml_hex_parser_read_hexes (MlHexParser *self)
{
  GArray *list = ml_hex_parser_new_list (self, sizeof (MlHexes));

  while (at_item (self->scanner))
    {
      MlHexes hexes = read_item (self);

      g_array_append_val (list, hexes);
      if (self->depth == 0 && ml_hex_scanner_take (self->scanner, ','))
        ml_hex_scanner_warn (self->scanner, _ ("Items in a list need no comma between them."));
    }
  return list;
}
