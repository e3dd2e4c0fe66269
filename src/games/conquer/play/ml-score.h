#pragma once

#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

/* What a drop is worth to every player at the start of a turn. Its fields are read-only. */
typedef struct
{
  const MlRulebook *rules;
  MlPlayers *owners;     /* by slot */
  MlPlayers *overridden; /* by continent */
  MlPlayers winners;     /* who hold an objective */
  MlPlayers losers;      /* who lack a requirement */
  MlPlayers earners;     /* whose continents pay above 0 in sum */

  /* By player */
  guint counts[ML_MAX_PLAYERS + 1]; /* of the territories that count */
  gint64 bonus[ML_MAX_PLAYERS + 1];
} MlScore;

MlScore *ml_score_new (const MlRulebook *rules);
void ml_score_free (MlScore *score);

/* Allocates nothing. */
void ml_score_update (MlScore *score, const MlDrop *drop);
/* The same later in a turn, when killer neutrals that were taken count like any territory. */
void ml_score_update_mid_turn (MlScore *score, const MlDrop *drop);
/* Only finds who holds the last of @zones, which are from ml_rulebook_list_inner_zones(). */
MlPlayers ml_score_settle_only (MlScore *score, const MlDrop *drop, GPtrArray *zones);

static inline gint64
ml_score_get_base (const MlScore *score, guint player)
{
  return score->rules->base_income[score->counts[player]];
}

static inline gint64
ml_score_get_total (const MlScore *score, guint player)
{
  return ml_rulebook_sum_income (score->rules, score->counts[player], score->bonus[player]);
}

/* In these, @owners is indexed by slot and is up to date for the zone's components. */

/* Those of @players who hold @zone. */
MlPlayers ml_zone_find_owners (const MlZone *zone, const MlPlayers *owners, MlPlayers players);
guint ml_zone_count_held (const MlZone *zone, const MlPlayers *owners, guint player);
/* The product of the multipliers that @player holds. */
double ml_zone_get_factor (const MlZone *zone, const MlPlayers *owners, guint player);
/* What it pays @player, if held and not overridden. */
gint64 ml_zone_get_pay (const MlZone *zone, const MlPlayers *owners, guint player);

/* The same for one who knows the @count that ml_zone_count_held() would give. */
gboolean
ml_zone_is_held_with (const MlZone *zone, guint count, const MlPlayers *owners, guint player);
gint64 ml_zone_get_pay_for (const MlZone *zone, guint count, const MlPlayers *owners, guint player);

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
  const MlZone *zone = ml_event_get_zone (drop->rules, event);
  MlPlayers empty_handed = 0;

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
        empty_handed |= drop->counts[player] == 0 ? ML_PLAYER_BIT (player) : 0;
      return empty_handed;
    default:
      return zone->form == ML_ZONE_WRITTEN
                 ? score->owners[zone->slot]
                 : ml_zone_find_owners (zone, score->owners, ML_ALL_PLAYERS (drop->n_players));
    }
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlScore, ml_score_free)

G_END_DECLS
