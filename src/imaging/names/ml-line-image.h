#pragma once

#include "imaging/names/ml-text-lines.h"

G_BEGIN_DECLS

/* One way to show a line to the reader. Different ways lead to different mistakes. */
typedef struct
{
  MlInkLayer layer;
  double floor;   /* the share of the ink's strength that is still taken for ground */
  double ceiling; /* the share that is fully black */
  double speck;   /* the share below which ink must join a letter to be shown */
  double stretch; /* along the line */
  double margin;  /* above and below, as a share of the height */
} MlLineView;

/* @line set level and enlarged, in black on white, with nothing round it. */
guint8 *ml_line_image_new (const MlInk *ink, const MlTextLine *line, MlLineView view, MlGrid *grid);

/* Takes @line for the outline of letters in the other @ink, and makes it those letters. FALSE if it
 * holds too little of that ink. */
gboolean ml_text_line_turn_inside_out (MlTextLine *line, const MlInk *ink);

/* Whether none of its letters is missing from ML_INK_ISLANDS. */
gboolean ml_text_line_is_all_islands (const MlTextLine *line, const MlInk *ink);

/* Lengthens @line over ink that goes on at either end, as does a letter that touches a border and
 * so made no glyph. Returns whether there was any. */
gboolean ml_text_line_extend (MlTextLine *line, const MlInk *ink);

G_END_DECLS
