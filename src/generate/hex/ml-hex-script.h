#pragma once

#include "base/ml-notices.h"
#include "games/battleland/ml-battleland.h"
#include "generate/ml-script.h"

G_BEGIN_DECLS

/* A script of Colossus's Battlelands randomizer. Once read, it can be rolled by any thread. */
typedef struct _MlHexScript MlHexScript;

extern const MlPreset ml_hex_presets[];

MlHexScript *ml_hex_script_read (const char *text, MlNotices *notices, GError **error);
void ml_hex_script_free (MlHexScript *self);

typedef struct
{
  guint64 seed;
  /* Each multiplies the script's chances; 100 leaves them as written. */
  int hazard_percent;
  int hexside_percent;
} MlHexDice;

/* The @index-th board of the seed, which may be split. */
MlHexBoard ml_hex_script_roll (const MlHexScript *self, const MlHexDice *dice, guint index);

/* A Battleland map of the board at *@index or, with @whole, of the first from there on whose open
 * hexes all connect. *@index is left just past it. */
MlMap *ml_hex_script_roll_map (const MlHexScript *self,
                               const MlHexDice *dice,
                               gboolean whole,
                               guint *index,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlHexScript, ml_hex_script_free)

G_END_DECLS
