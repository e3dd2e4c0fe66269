#include "config.h"

#include "games/conquer/engine/ml-cards.h"

#include "games/conquer/engine/ml-play-map.h"

gboolean
ml_hand_has_set (const MlHand *hand, MlCardSet set)
{
  guint sum = 0;

  if (set.at[0] >= set.at[1] || set.at[1] >= set.at[2] || set.at[2] >= hand->count)
    return FALSE;

  /* Three alike or all different are just the cases in which the colours add up to 0, 3 or 6. */
  for (guint i = 0; i < ML_SET_SIZE; i++)
    sum += hand->cards[set.at[i]].colour;
  return sum % ML_N_CARD_COLOURS == 0;
}

gboolean
ml_hand_find_next_set (const MlHand *hand, MlCardSet *set)
{
  guint8 *at = set->at;

  if (hand->count < ML_SET_SIZE)
    return FALSE;

  for (at[2]++; at[0] < hand->count; at[0]++, at[2] = at[1] = at[0])
    for (; at[1] < hand->count; at[1]++, at[2] = at[1])
      for (; at[2] < hand->count; at[2]++)
        if (ml_hand_has_set (hand, *set))
          return TRUE;
  return FALSE;
}

void
ml_hand_remove_set (MlHand *hand, MlCardSet set)
{
  guint kept = 0;

  for (guint i = 0; i < hand->count; i++)
    if (i != set.at[0] && i != set.at[1] && i != set.at[2])
      hand->cards[kept++] = hand->cards[i];
  hand->count = kept;
}

/* Assumed of the site: past 170, the step keeps growing by 5. */
int
ml_escalating_set_get_troops (guint n_traded)
{
  const guint first_of_fives = 5, hundred = 22;
  gint64 beyond = (gint64) n_traded - hundred;

  if (n_traded < first_of_fives)
    return 4 + 2 * (int) n_traded;
  if (n_traded <= hundred)
    return 15 + 5 * (int) (n_traded - first_of_fives);
  return (int) MIN (ML_MAX_TROOPS, 100 + 5 * beyond * (beyond + 3) / 2);
}

int
ml_hand_get_set_troops (const MlHand *hand, MlCardSet set, MlSpoils spoils, guint n_traded)
{
  static const int alike[ML_N_CARD_COLOURS] = { 4, 6, 8 }, mixed = 10;
  MlCardColour colour = hand->cards[set.at[0]].colour;

  if (spoils == ML_SPOILS_FLAT)
    return colour == hand->cards[set.at[1]].colour ? alike[colour] : mixed;
  return spoils == ML_SPOILS_ESCALATING ? ml_escalating_set_get_troops (n_traded) : 0;
}
