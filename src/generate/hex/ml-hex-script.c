#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-text.h"
#include "generate/hex/ml-hex-parser.h"

/* Colossus's own default, which goes into files. */
#define DEFAULT_TITLE "Randomized!"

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

static void
read_area (MlHexParser *parser)
{
  MlHexStatement statement = { ML_HEX_AREA, ml_hex_parser_read_hexes (parser) };

  if (!ml_hex_scanner_take_word (parser->scanner, "HAZARDS"))
    ml_hex_scanner_fail_here (parser->scanner, _ ("HAZARDS is missing after the hexes."));
  statement.hazards = ml_hex_parser_read_hazards (parser);
  g_array_append_val (parser->script->statements, statement);
}

/* The name is bound last, so a label can be defined from its own earlier value. */
static void
read_label (MlHexParser *parser)
{
  char *name = g_strdup (parser->scanner->text);
  MlHexStatement statement = { ML_HEX_LABEL };
  gpointer slot;

  if (!ml_hex_scanner_take (parser->scanner, ML_TOKEN_WORD))
    ml_hex_scanner_fail_here (parser->scanner, _ ("The label’s name is missing."));
  ml_hex_scanner_expect (parser->scanner, '=');
  statement.hexes = ml_hex_parser_read_hexes (parser);

  statement.slot = g_hash_table_lookup_extended (parser->slots, name, NULL, &slot)
                       ? GPOINTER_TO_UINT (slot)
                       : parser->script->n_labels++;
  g_hash_table_insert (parser->slots, name, GUINT_TO_POINTER (statement.slot));
  g_array_append_val (parser->script->statements, statement);
}

static MlHex
read_pair_member (MlHexParser *parser)
{
  MlHex hex = { .elevation = ML_HEX_ANY_ELEVATION };

  ml_hex_scanner_expect (parser->scanner, '(');
  hex.terrain = ml_hex_parser_read_terrain (parser);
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
read_pair (MlHexParser *parser)
{
  MlHex own = read_pair_member (parser);
  MlHex other = read_pair_member (parser);

  if (!ml_hex_scanner_take_word (parser->scanner, "HEXSIDES"))
    ml_hex_scanner_fail_here (parser->scanner, _ ("HEXSIDES is missing after the pair."));
  parser->script->pairs[own.terrain][own.elevation][other.terrain][other.elevation] =
      ml_hex_parser_read_hexsides (parser);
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
read_start_list (MlHexParser *parser)
{
  MlHexStatement statement = { ML_HEX_START_LIST, ml_hex_parser_read_hexes (parser) };

  g_array_append_val (parser->script->statements, statement);
}

static void
read_statement (MlHexParser *parser)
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

static MlHexScript *
script_new (void)
{
  MlHexScript *self = g_new0 (MlHexScript, 1);

  self->title = g_strdup (DEFAULT_TITLE);
  self->subtitle = g_strdup (DEFAULT_TITLE);
  self->statements = ml_array_new (MlHexStatement);
  self->n_labels = ML_HEX_N_GIVEN_LABELS;
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  return self;
}

MlHexScript *
ml_hex_script_read (const char *text, MlNotices *notices, GError **error)
{
  g_autoptr (MlHexScript) self = script_new ();
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (MlHexScanner) scanner = { 0 };
  MlHexParser parser = { &scanner, self, slots };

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
