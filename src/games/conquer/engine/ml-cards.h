#pragma once

#include "games/conquer/engine/ml-match-settings.h"

G_BEGIN_DECLS

#define ML_SET_SIZE 3
/* With so many cards a player must trade. */
#define ML_FULL_HAND 5
/* What a traded card adds to its territory, if the trader owns that. */
#define ML_CARD_BONUS 2

typedef enum
{
  ML_CARD_RED,
  ML_CARD_GREEN,
  ML_CARD_BLUE,
  ML_N_CARD_COLOURS,
} MlCardColour;

typedef struct
{
  guint slot;
  MlCardColour colour;
} MlCard;

/* Nobody ends a turn with more than a full hand, so one hand can hold every card in play. */
typedef struct
{
  guint count;
  MlCard cards[ML_FULL_HAND * ML_MAX_PLAYERS];
} MlHand;

/* Rising indices into a hand. */
typedef struct
{
  guint8 at[ML_SET_SIZE];
} MlCardSet;

gboolean ml_hand_has_set (const MlHand *hand, MlCardSet set);
/* Steps @set, which starts as zeros, to the hand's next set. FALSE when there is no more. */
gboolean ml_hand_find_next_set (const MlHand *hand, MlCardSet *set);
void ml_hand_remove_set (MlHand *hand, MlCardSet set);

/* The troops for the escalating set that follows @n_traded others. */
int ml_escalating_set_get_troops (guint n_traded);
/* The troops for @set, apart from any ML_CARD_BONUS. */
int ml_hand_get_set_troops (const MlHand *hand, MlCardSet set, MlSpoils spoils, guint n_traded);

G_END_DECLS
