#pragma once

#include <cairo.h>

#include "model/ml-board.h"

G_BEGIN_DECLS

/* What stands at one marker, in a game that has symbols rather than army numbers. */
typedef struct
{
  guint shape; /* the game's own; 0 hides the marker */
  MlColour colour;
  MlColour rim;       /* 0 for none */
  float size;         /* across, in the picture's pixels */
  gboolean is_piece;  /* the game itself shows it */
  gboolean is_detail; /* shown only when zoomed in */
  gboolean is_guess;
} MlSymbol;

typedef struct
{
  const char *label; /* marked with N_() */
  MlSymbol symbol;   /* its size is in view pixels */
} MlSymbolSample;

struct _MlSymbolSet
{
  /* Fills in the zeroed @symbols, which has one for each marker role of each id. @setup is the
   * item whose pieces are wanted, or 0 for the usual one. */
  void (*list) (MlMap *map, MlId sheet, MlId setup, MlSymbol *symbols);
  /* Round the origin, @size view pixels across. */
  void (*draw) (cairo_t *cr, const MlSymbol *symbol, double size);
  const MlSymbolSample *key; /* ends in an empty one */
};

G_END_DECLS
