#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

typedef enum
{
  ML_BADGE_ROUND,  /* says what the place belongs to */
  ML_BADGE_SQUARE, /* says something of the place itself */
} MlBadgeShape;

/* A few characters on a colour, beside a place's marker. MlGame.list_badges gives them. */
typedef struct
{
  MlId place;
  MlBadgeShape shape;
  MlColour colour;
  char text[12];
} MlBadge;

/* Keeps the first four characters of @text. A @place of 0 gets no badge. */
void
ml_badges_add (GArray *badges, MlId place, MlBadgeShape shape, MlColour colour, const char *text);

/* The MlBadge of all places, by id, and for each place in the order that the game gave them. */
GArray *ml_map_list_badges (MlMap *map);

G_END_DECLS
