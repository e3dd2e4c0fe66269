/* Deals as the site does: whole starting positions first, then equal shares of the pool. Both
 * are partial Fisher–Yates shuffles. */

#include "config.h"

#include "games/conquer/play/ml-drop.h"

#include <string.h>

MlDrop *
ml_drop_new (const MlRulebook *rules, guint n_players)
{
  MlDrop *drop;

  g_return_val_if_fail (n_players >= 1 && n_players <= ML_MAX_PLAYERS, NULL);

  drop = g_new0 (MlDrop, 1);
  drop->rules = ml_rulebook_ref (rules);
  drop->n_players = n_players;
  drop->counts[0] = rules->n_territories;
  /* One spare each, so that none is NULL on an empty map. */
  drop->owners = g_new0 (MlPlayers, rules->n_territories + 1);
  drop->is_position_dealt = g_new0 (gboolean, rules->n_positions + 1);
  drop->deck = g_new (guint, MAX (rules->n_territories, rules->n_positions) + 1);
  return drop;
}

void
ml_drop_free (MlDrop *drop)
{
  ml_rulebook_unref (drop->rules);
  g_free (drop->owners);
  g_free (drop->is_position_dealt);
  g_free (drop->deck);
  g_free (drop);
}

guint
ml_drop_count_positions_each (const MlRulebook *rules, guint n_players)
{
  return MIN (rules->max_positions, rules->n_positions / n_players);
}

guint
ml_drop_count_pool_each (guint pool_size, guint n_players)
{
  /* With two players, the neutral one gets a share too. */
  return pool_size / MAX (n_players, 3);
}

/* Takes one of the first @size cards. The others are then the first @size - 1. */
static inline guint
draw (guint *deck, guint size, MlRandom *random)
{
  guint index = ml_random_below (random, size);
  guint card = deck[index];

  deck[index] = deck[size - 1];
  return card;
}

static void
deal_positions (MlDrop *drop, MlRandom *random)
{
  const MlRulebook *rules = drop->rules;
  guint each = ml_drop_count_positions_each (rules, drop->n_players);
  guint left = rules->n_positions;

  for (guint i = 0; i < rules->n_positions; i++)
    {
      drop->deck[i] = i;
      drop->is_position_dealt[i] = FALSE;
    }

  for (guint player = 1; player <= drop->n_players; player++)
    for (guint i = 0; i < each; i++)
      {
        guint position = draw (drop->deck, left--, random);

        drop->is_position_dealt[position] = TRUE;
        ML_FOR_EACH (const guint, slot, rules->positions[position].slots)
          ml_drop_give (drop, *slot, player);
      }
}

static guint
add_to_deck (guint *deck, guint size, GArray *slots)
{
  if (slots->len > 0)
    memcpy (deck + size, slots->data, slots->len * sizeof (guint));
  return size + slots->len;
}

static guint
gather_pool (MlDrop *drop)
{
  guint size = add_to_deck (drop->deck, 0, drop->rules->pool);

  for (guint i = 0; i < drop->rules->n_positions; i++)
    if (!drop->is_position_dealt[i])
      size = add_to_deck (drop->deck, size, drop->rules->positions[i].pooled);
  return size;
}

static void
deal_pool (MlDrop *drop, MlRandom *random)
{
  guint left = gather_pool (drop);
  guint each = ml_drop_count_pool_each (left, drop->n_players);
  /* Copies, which the compiler can keep in registers. */
  MlRandom stream = *random;
  MlPlayers *owners = drop->owners;
  guint *deck = drop->deck;

  for (guint player = 1; player <= drop->n_players; player++)
    {
      for (guint end = left - each; left > end; left--)
        owners[draw (deck, left, &stream)] = ML_PLAYER_BIT (player);
      drop->counts[player] += each;
    }
  drop->counts[0] -= each * drop->n_players;
  *random = stream;
}

void
ml_drop_deal (MlDrop *drop, MlRandom *random)
{
  memset (drop->owners, 0, drop->rules->n_territories * sizeof (MlPlayers));
  memset (drop->counts, 0, sizeof drop->counts);
  drop->counts[0] = drop->rules->n_territories;

  if (drop->rules->n_positions > 0)
    deal_positions (drop, random);
  deal_pool (drop, random);
}

void
ml_drop_give (MlDrop *drop, guint slot, guint player)
{
  drop->counts[ml_drop_get_owner (drop, slot)]--;
  drop->counts[player]++;
  drop->owners[slot] = ML_PLAYER_BIT (player);
}

void
ml_drop_mark_position_dealt (MlDrop *drop, guint position)
{
  drop->is_position_dealt[position] = TRUE;
}

gboolean
ml_drop_came_with_position (const MlDrop *drop, guint slot)
{
  guint position = drop->rules->territories[slot].position;

  return position != ML_NO_SLOT && drop->is_position_dealt[position];
}

int
ml_drop_get_troops (const MlDrop *drop, guint slot)
{
  const MlTerritoryRules *territory = &drop->rules->territories[slot];

  return ml_drop_came_with_position (drop, slot) ? territory->position_troops : territory->troops;
}

gint64
ml_drop_count_troops (const MlDrop *drop, guint player)
{
  gint64 troops = 0;

  for (guint slot = 0; slot < drop->rules->n_territories; slot++)
    if (drop->owners[slot] == ML_PLAYER_BIT (player))
      troops += ml_drop_get_troops (drop, slot);
  return troops;
}

MlDrop *
ml_drop_transfer (const MlDrop *drop, const MlRulebook *rules, guint n_players)
{
  MlDrop *copy = ml_drop_new (rules, n_players);

  for (guint slot = 0; slot < rules->n_territories; slot++)
    {
      guint old = ml_rulebook_find_slot (drop->rules, ml_rulebook_get_item (rules, slot)->id);

      if (old == ML_NO_SLOT)
        continue;
      if (ml_drop_get_owner (drop, old) <= n_players)
        ml_drop_give (copy, slot, ml_drop_get_owner (drop, old));
      if (ml_drop_came_with_position (drop, old) && rules->territories[slot].position != ML_NO_SLOT)
        ml_drop_mark_position_dealt (copy, rules->territories[slot].position);
    }
  return copy;
}
