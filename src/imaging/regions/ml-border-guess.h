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
  MlId only_from; /* a or b, if an arrow makes it one-way */
} MlBorderGuess;

#define ML_N_BORDER_FEATURES 40

/* What a guess was judged by, for fitting the weights. */
typedef struct
{
  MlId a, b;
  double ceiling; /* on its certainty */
  float features[ML_N_BORDER_FEATURES];
} MlBorderSample;

/* A guess at least this certain is worth suggesting. */
#define ML_LIKELY_BORDER 0.6
/* And one this certain may be added without a look. */
#define ML_SURE_BORDER 0.9

/* Sorts @guesses, the most certain first. */
void ml_sort_border_guesses (GArray *guesses);
/* Favours those that a playable map needs: one that joins two parts of it, or gives a territory
 * its first or second neighbour. The fitted weights allow for that already. */
void ml_favour_needed_borders (GArray *guesses, MlId id_limit);

G_END_DECLS
