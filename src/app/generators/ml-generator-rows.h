#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* Rows for a generator's controls. Each keeps a variable of the generator's up to date, and then
 * asks for a new preview. */

/* The texts are marked with N_(); all but the title may be NULL. */
typedef struct
{
  const char *title;
  const char *subtitle;
  int minimum, maximum, step;
  const char *minimum_label; /* shown in place of the lowest number */
} MlNumberRowInfo;

GtkWidget *ml_number_row_new (gpointer generator, const MlNumberRowInfo *info, int *value);

/* For a *@value that is negative until the user sets it: shows @implied until then, and afterwards
 * a button to reset it. */
void ml_number_row_show_implied (GtkWidget *row, int implied);

/* @title and @subtitle are plain text, translated already. */
GtkWidget *
ml_switch_row_new (gpointer generator, const char *title, const char *subtitle, gboolean *value);

G_END_DECLS
