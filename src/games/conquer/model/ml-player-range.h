#pragma once

#include "model/ml-note.h"

G_BEGIN_DECLS

#define ML_MIN_PLAYERS 2
#define ML_MAX_PLAYERS 12

/* The numbers of players that a map is meant for. The site's XML cannot say, so it is a note. */
typedef struct
{
  guint fewest, most;
} MlPlayerRange;

#define ML_FULL_PLAYER_RANGE ((MlPlayerRange){ ML_MIN_PLAYERS, ML_MAX_PLAYERS })

static inline gboolean
ml_player_range_contains (MlPlayerRange range, guint n_players)
{
  return n_players >= range.fewest && n_players <= range.most;
}

static inline gboolean
ml_player_range_equal (MlPlayerRange a, MlPlayerRange b)
{
  return a.fewest == b.fewest && a.most == b.most;
}

/* Reads "4" or "2-6", with any dash. Leaves @range alone if @text is neither. */
gboolean ml_player_range_parse (const char *text, MlPlayerRange *range);
/* "4" or "2–6". */
char *ml_player_range_format (MlPlayerRange range);

/* NULL when the map does not say. Its value may be unreadable. */
const MlNote *ml_map_find_player_range_note (MlMap *map);
/* The full range unless the map has a note that can be read. */
MlPlayerRange ml_map_get_player_range (MlMap *map);
void ml_edit_set_player_range (MlEdit *edit, MlPlayerRange range);

G_END_DECLS
