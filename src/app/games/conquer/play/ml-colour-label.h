#pragma once

#include <adwaita.h>

#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* Text on a colour, in black or white as reads best. */
#define ML_TYPE_COLOUR_LABEL (ml_colour_label_get_type ())
G_DECLARE_FINAL_TYPE (MlColourLabel, ml_colour_label, ML, COLOUR_LABEL, AdwBin)

/* With no @colour, the text is dimmed. */
void ml_colour_label_set (MlColourLabel *self, const char *text, MlColour colour);

/* A cell of a heat table. A simulated chance is marked as such. */
void ml_colour_label_set_chance (MlColourLabel *self, MlChance chance);

G_END_DECLS
