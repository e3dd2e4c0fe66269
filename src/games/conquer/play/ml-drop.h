#pragma once

#include "base/ml-random.h"
#include "games/conquer/play/ml-rulebook.h"

G_BEGIN_DECLS

/* A set of players, one bit each. Players count from 1; 0 is the neutral one and the empty set. */
typedef guint16 MlPlayers;

#define ML_PLAYER_BIT(player) ((MlPlayers) ((1U << (player)) >> 1))
#define ML_ALL_PLAYERS(n_players) ((MlPlayers) ((1U << (n_players)) - 1))

/* The highest player in the set, or 0. */
static inline guint
ml_players_get_last (MlPlayers players)
{
  return g_bit_storage ((players << 1) | 1U) - 1;
}

/* Who has each territory: a deal, or a holding put together by hand. Its fields are read-only. */
typedef struct
{
  const MlRulebook *rules;
  guint n_players;
  MlPlayers *owners;                /* by slot; at most one player each */
  guint counts[ML_MAX_PLAYERS + 1]; /* of territories, by player */
  gboolean *is_position_dealt;      /* by position */
  guint *deck;                      /* room for shuffling */
} MlDrop;

/* Everything starts neutral. */
MlDrop *ml_drop_new (const MlRulebook *rules, guint n_players);
/* @drop on another version of its map. Players past @n_players lose their territories. */
MlDrop *ml_drop_transfer (const MlDrop *drop, const MlRulebook *rules, guint n_players);
void ml_drop_free (MlDrop *drop);

/* One deal, whatever comes of it. It allocates nothing and depends on @random alone. */
void ml_drop_deal (MlDrop *drop, MlRandom *random);

void ml_drop_give (MlDrop *drop, guint slot, guint player);
/* Gives the territories of a position its troops, whoever has them. */
void ml_drop_mark_position_dealt (MlDrop *drop, guint position);

static inline guint
ml_drop_get_owner (const MlDrop *drop, guint slot)
{
  return ml_players_get_last (drop->owners[slot]);
}

/* Whether the territory was handed out as part of a starting position. */
gboolean ml_drop_came_with_position (const MlDrop *drop, guint slot);
int ml_drop_get_troops (const MlDrop *drop, guint slot);
gint64 ml_drop_count_troops (const MlDrop *drop, guint player);

/* How many positions, and how many territories of a pool, each player gets. */
guint ml_drop_count_positions_each (const MlRulebook *rules, guint n_players);
guint ml_drop_count_pool_each (guint pool_size, guint n_players);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlDrop, ml_drop_free)

G_END_DECLS
