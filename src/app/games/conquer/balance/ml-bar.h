#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Lengths along a bar, from 0 to 1. A zero is not drawn. */
typedef struct
{
  double value;
  double margin; /* a whisker to each side of the value */
  double fair;   /* a line across the bar */
  double before; /* a thin bar beside it */
} MlBarLengths;

/* One bar of a chart. It says nothing to a screen reader: its row or column does. */
#define ML_TYPE_BAR (ml_bar_get_type ())
G_DECLARE_FINAL_TYPE (MlBar, ml_bar, ML, BAR, GtkWidget)

/* It grows to the right, or upwards. */
MlBar *ml_bar_new (GtkOrientation orientation);
void ml_bar_set_lengths (MlBar *self, MlBarLengths lengths);

G_END_DECLS
