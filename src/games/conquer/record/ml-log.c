#include "config.h"

#include "games/conquer/record/ml-log.h"

#include <string.h>

#define BETWEEN_TERRITORIES                                                                        \
  (ML_MATCH_EVENT_BIT (ML_MATCH_FOUGHT) | ML_MATCH_EVENT_BIT (ML_MATCH_ADVANCED)                   \
   | ML_MATCH_EVENT_BIT (ML_MATCH_REINFORCED))
#define ON_ONE_TERRITORY                                                                           \
  (ML_MATCH_EVENT_BIT (ML_MATCH_REVERTED) | ML_MATCH_EVENT_BIT (ML_MATCH_NUKED)                    \
   | ML_MATCH_EVENT_BIT (ML_MATCH_DEPLOYED))
#define CHANGING_OWNERS                                                                            \
  (ML_MATCH_EVENT_BIT (ML_MATCH_DEALT) | ML_MATCH_EVENT_BIT (ML_MATCH_REVERTED)                    \
   | ML_MATCH_EVENT_BIT (ML_MATCH_NUKED) | ML_MATCH_EVENT_BIT (ML_MATCH_CONQUERED)                 \
   | ML_MATCH_EVENT_BIT (ML_MATCH_ELIMINATED))

MlLog *
ml_log_new (const MlPlayMap *map, MlPlayers people)
{
  MlLog *log = g_new0 (MlLog, 1);

  log->entries = ml_array_new (MlLogEntry);
  log->people = people;
  log->watchers = g_new0 (MlPlayers, map->n_territories + 1);
  return log;
}

void
ml_log_free (MlLog *log)
{
  g_array_unref (log->entries);
  g_free (log->watchers);
  g_free (log);
}

static void
find_watchers (MlLog *log, const MlMatch *match)
{
  guint n_territories = match->map->n_territories;
  g_autofree guint8 *seen = NULL;

  if (!(log->people & match->alive))
    return;

  seen = g_new (guint8, n_territories + 1);
  memset (log->watchers, 0, n_territories * sizeof (MlPlayers));
  for (guint player = 1; player <= match->settings.n_players; player++)
    if (log->people & ML_PLAYER_BIT (player))
      {
        ml_match_mark_visible (match, player, seen);
        for (guint slot = 0; slot < n_territories; slot++)
          log->watchers[slot] |= seen[slot] ? ML_PLAYER_BIT (player) : 0;
      }
}

static void
add_entry (MlLog *log, const MlMatch *match, const MlMatchEvent *event)
{
  MlLogEntry entry = { *event, (guint) match->n_moves, match->round };
  guint bit = ML_MATCH_EVENT_BIT (event->kind);

  entry.event.cards = NULL;
  entry.from_watchers = bit & BETWEEN_TERRITORIES ? log->watchers[event->from] : 0;
  entry.to_watchers = bit & (BETWEEN_TERRITORIES | ON_ONE_TERRITORY)
                          ? log->watchers[event->to]
                          : ML_ALL_PLAYERS (ML_MAX_PLAYERS);
  if (event->kind == ML_MATCH_FOUGHT)
    {
      entry.event.roll = log->roll;
      entry.n_rolls = log->n_rolls;
      log->n_rolls = 0;
    }
  g_array_append_val (log->entries, entry);
}

void
ml_log_observe (const MlMatch *match, const MlMatchEvent *event, gpointer data)
{
  MlLog *log = data;

  if (event->kind == ML_MATCH_ROLLED)
    {
      log->roll = event->roll;
      log->n_rolls++;
    }
  else if (event->kind == ML_MATCH_CONQUERED)
    g_array_index (log->entries, MlLogEntry, log->entries->len - 1).is_conquest = TRUE;
  else if (event->kind != ML_MATCH_DEALT)
    add_entry (log, match, event);

  if (ML_MATCH_EVENT_BIT (event->kind) & CHANGING_OWNERS)
    find_watchers (log, match);
}

void
ml_log_cut (MlLog *log, const MlMatch *match)
{
  g_array_set_size (log->entries, ml_log_count (log, (guint) match->n_moves));
  find_watchers (log, match);
}

guint
ml_log_count (const MlLog *log, guint position)
{
  guint low = 0, high = log->entries->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (ml_log_get (log, middle)->position <= position)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
ml_log_entry_is_seen (const MlLogEntry *entry, MlSight sight)
{
  return ml_sight_is_among (sight, entry->from_watchers | entry->to_watchers);
}
