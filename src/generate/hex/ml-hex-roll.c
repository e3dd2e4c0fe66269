/* Rolls a board by evaluating a script's syntax tree. Statements run in order, drawing hexes
 * without replacement; then each side is rolled from the PAIR rule for its two hexes. A connected
 * board is found by rejection sampling. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"
#include "base/ml-error.h"
#include "base/ml-random.h"
#include "generate/hex/ml-hex-script.h"
#include "generate/hex/ml-hex-syntax.h"

#define MAX_COPIES 1000
#define MAX_DRAWS 200
#define MAX_ATTEMPTS 500
#define FEWEST_OPEN_HEXES 3

/* A list of hexes as a multiset: repeats matter but order does not. Counts keep its size fixed,
 * however often a script doubles it. */
typedef struct
{
  guint16 copies[ML_N_HEXES];
} Bag;

typedef struct
{
  const MlHexScript *script;
  const MlHexDice *dice;
  MlRandom random;
  Bag *labels;
  MlHexBoard board;
} Roll;

static Bag evaluate (Roll *roll, GArray *list);

static Bag
bag_from_set (MlHexSet set)
{
  Bag bag = { 0 };

  ML_FOR_EACH_HEX (hex, set)
    bag.copies[hex] = 1;
  return bag;
}

static MlHexSet
bag_to_set (Bag bag)
{
  MlHexSet set = 0;

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    set |= bag.copies[hex] > 0 ? ML_HEX_BIT (hex) : 0;
  return set;
}

/* Moves one entry from @bag to @drawn and returns its hex, or -1 if there is none. */
static int
draw (Roll *roll, Bag *bag, Bag *drawn)
{
  guint total = 0;
  int hex;

  for (hex = 0; hex < ML_N_HEXES; hex++)
    total += bag->copies[hex];
  if (total == 0)
    return -1;

  total = ml_random_below (&roll->random, total);
  for (hex = 0; hex + 1 < ML_N_HEXES && total >= bag->copies[hex]; hex++)
    total -= bag->copies[hex];
  bag->copies[hex]--;
  drawn->copies[hex]++;
  return hex;
}

static Bag
draw_some (Roll *roll, Bag bag, guint count)
{
  Bag drawn = { 0 };

  for (count = MIN (count, MAX_DRAWS); count > 0 && draw (roll, &bag, &drawn) >= 0;)
    count--;
  return drawn;
}

static Bag
subtract (Roll *roll, const MlHexes *hexes)
{
  Bag bag = evaluate (roll, hexes->first);
  MlHexSet unwanted = bag_to_set (evaluate (roll, hexes->second));

  ML_FOR_EACH_HEX (hex, unwanted)
    bag.copies[hex] = 0;
  return bag;
}

static Bag
evaluate_item (Roll *roll, const MlHexes *hexes)
{
  switch (hexes->kind)
    {
    case ML_HEXES_LABEL:
      return roll->labels[hexes->value];
    case ML_HEXES_SOME_OF:
      return draw_some (roll, evaluate (roll, hexes->first), hexes->value);
    case ML_HEXES_SURROUNDINGS:
      return bag_from_set (ml_hex_set_surround (bag_to_set (evaluate (roll, hexes->first))));
    case ML_HEXES_DIFFERENCE:
      return subtract (roll, hexes);
    default:
      return bag_from_set (hexes->value);
    }
}

static Bag
evaluate (Roll *roll, GArray *list)
{
  Bag bag = { 0 };

  ML_FOR_EACH (const MlHexes, hexes, list)
    {
      Bag part = evaluate_item (roll, hexes);

      for (int hex = 0; hex < ML_N_HEXES; hex++)
        bag.copies[hex] = MIN (bag.copies[hex] + part.copies[hex], MAX_COPIES);
    }
  return bag;
}

static gboolean
succeeds (Roll *roll, const MlHexChance *chance, int percent)
{
  return ml_random_unit (&roll->random) * 100 * 100 < chance->chance * percent;
}

static int
roll_elevation (Roll *roll, const double *weights)
{
  double point = ml_random_unit (&roll->random) * (weights[0] + weights[1] + weights[2]);

  if (weights[2] > 0 && point >= weights[0] + weights[1])
    return 2;
  return weights[1] > 0 && point >= weights[0];
}

/* Each hazard gets one roll, and fills at most one hex. */
static void
fill_area (Roll *roll, Bag bag, GArray *hazards)
{
  Bag drawn = { 0 };

  ML_FOR_EACH (const MlHexChance, hazard, hazards)
    {
      int hex =
          succeeds (roll, hazard, roll->dice->hazard_percent) ? draw (roll, &bag, &drawn) : -1;

      if (hex >= 0)
        roll->board.hexes[hex] =
            (MlHex){ hazard->hazard, roll_elevation (roll, hazard->elevation_weights) };
    }
  roll->labels[ML_HEX_LABEL_USED_UP] = drawn;
  roll->labels[ML_HEX_LABEL_LEFTOVER] = bag;
}

/* Only the most specific rule that matches is rolled, even if it then gives nothing. */
static GArray *
find_pair (const MlHexScript *script, const MlHex *own, const MlHex *other)
{
  GArray *rule = NULL;

  for (guint wildcards = 0; wildcards < 4 && rule == NULL; wildcards++)
    rule = script->pairs[own->terrain][wildcards & 2 ? ML_HEX_ANY_ELEVATION : own->elevation]
                        [other->terrain][wildcards & 1 ? ML_HEX_ANY_ELEVATION : other->elevation];
  return rule;
}

static MlHexside
roll_side (Roll *roll, int hex, int side)
{
  int other = ml_hex_get_neighbour (hex, side);
  GArray *rule = other >= 0
                     ? find_pair (roll->script, &roll->board.hexes[hex], &roll->board.hexes[other])
                     : NULL;

  if (rule != NULL)
    ML_FOR_EACH (const MlHexChance, hexside, rule)
      if (succeeds (roll, hexside, roll->dice->hexside_percent))
        return hexside->hazard;
  return ML_HEXSIDE_NONE;
}

static void
set_given_labels (Bag *labels)
{
  labels[ML_HEX_LABEL_ANYWHERE] = labels[ML_HEX_LABEL_INSIDE] = bag_from_set (ML_HEX_SET_ALL);
  for (int hex = 0; hex < ML_N_HEXES; hex++)
    if (ml_hex_set_count (ml_hex_set_surround (ML_HEX_BIT (hex))) < ML_N_HEX_SIDES)
      labels[ML_HEX_LABEL_INSIDE].copies[hex] = 0;
  for (guint entry = 0; entry < ML_N_HEX_ENTRIES; entry++)
    labels[ML_HEX_LABEL_FIRST_ENTRY + entry] = bag_from_set (ml_hex_get_entry (entry));
}

MlHexBoard
ml_hex_script_roll (const MlHexScript *self, const MlHexDice *dice, guint index)
{
  g_autofree Bag *labels = g_new0 (Bag, self->n_labels);
  Roll roll = {
    self, dice, ml_random_seed (dice->seed, index), labels, { .is_tower = self->is_tower }
  };

  set_given_labels (labels);
  ML_FOR_EACH (const MlHexStatement, statement, self->statements)
    {
      Bag bag = evaluate (&roll, statement->hexes);

      if (statement->kind == ML_HEX_AREA)
        fill_area (&roll, bag, statement->hazards);
      else if (statement->kind == ML_HEX_LABEL)
        labels[statement->slot] = bag;
      else
        roll.board.start_list = bag_to_set (bag);
    }

  for (int hex = 0; hex < ML_N_HEXES; hex++)
    for (int side = 0; side < ML_N_HEX_SIDES; side++)
      roll.board.hexes[hex].sides[side] = roll_side (&roll, hex, side);
  return roll.board;
}

MlMap *
ml_hex_script_roll_map (const MlHexScript *self,
                        const MlHexDice *dice,
                        gboolean whole,
                        guint *index,
                        GError **error)
{
  for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
    {
      MlHexBoard board = ml_hex_script_roll (self, dice, (*index)++);
      MlHexGraph graph = ml_hex_board_get_graph (&board);

      if (!whole
          || (ml_hex_set_count (graph.open) >= FEWEST_OPEN_HEXES
              && !ml_hex_graph_is_split (&graph)))
        return ml_battleland_map_new (&board, self->title, self->subtitle);
    }

  ml_set_error (
      error, ML_ERROR_INVALID, 0,
      _ ("Each of %d boards came out split, or with hardly an open hex. Use fewer cliffs, trees, bogs, lakes, volcanoes or stones."),
      MAX_ATTEMPTS);
  return NULL;
}
