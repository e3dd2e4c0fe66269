#pragma once

#include "games/conquer/play/ml-score.h"

G_BEGIN_DECLS

/* Something that can happen to a player in a drop. */
typedef enum
{
  ML_EVENT_BONUS, /* their continents pay above 0 in sum */
  ML_EVENT_OBJECTIVE,
  ML_EVENT_REQUIREMENT_UNMET,
  ML_EVENT_EMPTY_START,
  ML_EVENT_ZONE, /* plus the index of the zone that they hold */
} MlEventKind;

typedef guint MlEvent;

static inline guint
ml_rulebook_count_events (const MlRulebook *rules)
{
  return ML_EVENT_ZONE + rules->n_zones;
}

static inline MlEvent
ml_event_for_zone (const MlRulebook *rules, const MlZone *zone)
{
  return ML_EVENT_ZONE + (zone - rules->zones);
}

/* NULL for an event that is about no single zone. */
static inline const MlZone *
ml_event_get_zone (const MlRulebook *rules, MlEvent event)
{
  return event >= ML_EVENT_ZONE ? &rules->zones[event - ML_EVENT_ZONE] : NULL;
}

/* To whom it happens. @score is that of @drop. */
static inline MlPlayers
ml_event_find_players (MlEvent event, const MlDrop *drop, const MlScore *score)
{
  MlPlayers landless = 0;

  switch (event)
    {
    case ML_EVENT_BONUS:
      return score->earners;
    case ML_EVENT_OBJECTIVE:
      return score->winners;
    case ML_EVENT_REQUIREMENT_UNMET:
      return score->losers;
    case ML_EVENT_EMPTY_START:
      for (guint player = 1; player <= drop->n_players; player++)
        landless |= drop->counts[player] == 0 ? ML_PLAYER_BIT (player) : 0;
      return landless;
    default:
      return score->holders[drop->rules->n_lands + event - ML_EVENT_ZONE];
    }
}

G_END_DECLS
