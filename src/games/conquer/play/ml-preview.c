/* Finds single deals by rejection sampling. For an event too rare to come up that way, pool
 * territories are swapped to the first player, in a depth-first walk over the zone. */

#include "config.h"

#include "games/conquer/play/ml-preview.h"

#include <glib/gi18n.h>

#include "base/ml-limits.h"

/* In units of MlRulebook.size: little enough that a search does not hold up the window. */
#define SEARCH_WORK 2000000

static guint
count_tries (const MlRulebook *rules)
{
  return CLAMP (SEARCH_WORK / rules->size, 20, 10000);
}

static void
deal_nth (MlDrop *drop, guint64 seed, guint attempt)
{
  MlRandom random = ml_random_seed (seed, attempt);

  ml_drop_deal (drop, &random);
}

void
ml_preview_deal (MlDrop *drop, guint64 seed, MlNotices *notices)
{
  g_autoptr (MlScore) score = ml_score_new (drop->rules);
  guint n_tries = count_tries (drop->rules);

  for (guint i = 0; i < n_tries; i++)
    {
      deal_nth (drop, seed, i);
      ml_score_update (score, drop);
      if (score->winners == 0)
        return;
    }

  ml_notices_add (
      notices, ML_LEVEL_WARNING, NULL, 0,
      ngettext ("Someone started with an objective in %u deal, so this drop has one too",
                "Someone started with an objective in all of %u deals, so this drop has one too",
                n_tries),
      n_tries);
}

/* Trades pool territories between the first player and the rest, which leaves a possible deal. */
typedef struct
{
  MlDrop *drop;
  MlRandom random;
  guint8 *outcomes; /* by slot: an Outcome */
  guint next_spare; /* the first player has nothing to trade below this slot */
} Trader;

typedef enum
{
  UNTRIED,
  GAINED,
  OUT_OF_REACH,
} Outcome;

static gboolean
is_from_pool (const MlDrop *drop, guint slot)
{
  return !drop->rules->territories[slot].is_neutral && !ml_drop_came_with_position (drop, slot);
}

static gboolean
trade_for (Trader *trader, guint slot)
{
  MlDrop *drop = trader->drop;

  if (ml_drop_get_owner (drop, slot) == 1 || !is_from_pool (drop, slot))
    return ml_drop_get_owner (drop, slot) == 1;

  for (guint *spare = &trader->next_spare; *spare < drop->rules->n_territories; (*spare)++)
    if (ml_drop_get_owner (drop, *spare) == 1 && is_from_pool (drop, *spare)
        && trader->outcomes[*spare] != GAINED)
      {
        ml_drop_give (drop, *spare, ml_drop_get_owner (drop, slot));
        ml_drop_give (drop, slot, 1);
        return TRUE;
      }
  return FALSE;
}

static gboolean gain (Trader *trader, guint slot, guint depth);

static gboolean
gain_zone (Trader *trader, const MlZone *zone, guint depth)
{
  guint size = zone->counting->len, count = 0;
  guint first = size > 0 ? ml_random_below (&trader->random, size) : 0;

  ML_FOR_EACH (const guint, slot, zone->mandatory)
    if (!gain (trader, *slot, depth))
      return FALSE;

  ML_FOR_EACH (const guint, slot, zone->counting)
    count += trader->outcomes[*slot] == GAINED;
  for (guint i = 0; i < size && count < zone->required; i++)
    {
      guint slot = g_array_index (zone->counting, guint, (first + i) % size);

      count += trader->outcomes[slot] == UNTRIED && gain (trader, slot, depth);
    }
  return count >= zone->required;
}

static gboolean
gain (Trader *trader, guint slot, guint depth)
{
  const MlZone *zone = ml_rulebook_get_zone (trader->drop->rules, slot);

  if (trader->outcomes[slot] == UNTRIED && depth < ML_MAX_NESTING)
    trader->outcomes[slot] =
        (zone != NULL ? gain_zone (trader, zone, depth + 1) : trade_for (trader, slot))
            ? GAINED
            : OUT_OF_REACH;
  return trader->outcomes[slot] == GAINED;
}

/* A zone to trade for, or NULL. Events about several zones take them in turn. */
static const MlZone *
choose_aim (const MlRulebook *rules, MlEvent event, guint attempt)
{
  if (event == ML_EVENT_BONUS && rules->n_continents > 0)
    return &rules->zones[attempt % rules->n_continents];
  if (event == ML_EVENT_OBJECTIVE && rules->n_objectives > 0)
    return &rules->zones[rules->n_continents + attempt % rules->n_objectives];
  return ml_event_get_zone (rules, event);
}

static void
trade_towards (MlDrop *drop, MlEvent event, guint attempt)
{
  const MlZone *aim = choose_aim (drop->rules, event, attempt);
  g_autofree guint8 *outcomes = g_new0 (guint8, ml_rulebook_count_slots (drop->rules));

  if (aim != NULL)
    gain (&(Trader){ drop, ml_random_seed (0, attempt), outcomes }, aim->slot, 0);
}

guint
ml_preview_deal_example (MlDrop *drop, guint64 seed, MlEvent event)
{
  g_autoptr (MlScore) score = ml_score_new (drop->rules);
  guint n_tries = count_tries (drop->rules);

  /* Plain deals are tried first, since they are more typical than ones with swaps. */
  for (guint i = 0; i < 2 * n_tries; i++)
    {
      MlPlayers players;

      deal_nth (drop, seed, i);
      if (i >= n_tries)
        trade_towards (drop, event, i);

      ml_score_update (score, drop);
      players = ml_event_find_players (event, drop, score);
      if (players != 0)
        return ml_players_get_last (players & -players);
    }
  return 0;
}
