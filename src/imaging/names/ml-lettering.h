#pragma once

#include "imaging/names/ml-text-lines.h"

G_BEGIN_DECLS

/* What the names of one map have in common. All zero while too few are known. */
typedef struct
{
  double body;
  double ascent; /* from the baseline to the top of the tall letters */
  double strength;
  double light_share, level_share;
} MlLettering;

/* @lines is a GArray of MlTextLine that are known to be text. */
MlLettering ml_lettering_learn (GArray *lines);

/* The log of the odds that @line is in this lettering; at most 0. */
double ml_lettering_rate (const MlLettering *self, const MlTextLine *line);

/* Adds to @lines the level bands of @ink that are as busy as this lettering. That finds the names
 * whose letters are too broken, or too entangled with the art, to make glyphs. */
void ml_lettering_find_lines (const MlLettering *self, const MlInk *ink, GArray *lines);

/* Of a GArray of double, which it sorts; 0 if that is empty. */
double ml_find_median (GArray *values);

G_END_DECLS
