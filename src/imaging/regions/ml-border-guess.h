#pragma once

#include "base/ml-array.h"
#include "model/ml-value.h"

G_BEGIN_DECLS

/* How a picture shows who borders whom. */
typedef enum
{
  ML_ART_BARE, /* not at all */
  ML_ART_FLAT,
  ML_ART_TEXTURED,
  ML_ART_NETWORK, /* circles joined by lines */
} MlArtStyle;

typedef enum
{
  ML_CLUE_SHARED_EDGE,
  ML_CLUE_DRAWN_LINE,
  ML_CLUE_LAYOUT, /* the two lie close, with no other between */
} MlClue;

typedef struct
{
  MlId a, b; /* the lower first */
  double certainty;
  MlClue clue;
  /* Only where the game has an MlTracing: the type of link, and what a and b are taken to be. */
  guint type;
  gboolean is_land[2];
} MlBorderGuess;

/* A guess at least this certain is worth suggesting. */
#define ML_LIKELY_BORDER 0.6

/* Sorts @guesses, the most certain first. On the way it favours those that a playable map needs:
 * one that joins two parts of it, or gives a territory its first or second neighbour. */
void ml_rank_border_guesses (GArray *guesses, MlId id_limit);

G_END_DECLS
