#pragma once

#include "cli/ml-cli.h"
#include "games/conquer/engine/ml-play-map.h"
#include "games/conquer/play/ml-drop.h"

G_BEGIN_DECLS

/* What the commands about drops share. */

typedef struct
{
  guint n_players; /* 0 when it was not given */
  guint64 seed;
  gboolean has_seed;
  guint64 n_threads; /* 0 when it was not given */
} MlDealOptions;

extern MlDealOptions ml_cli_deal_options;

gboolean
ml_cli_parse_players (const char *option, const char *value, gpointer data, GError **error);
gboolean ml_cli_parse_seed (const char *option, const char *value, gpointer data, GError **error);
gboolean
ml_cli_parse_threads (const char *option, const char *value, gpointer data, GError **error);
/* For other options' callbacks. The error names @option and the range. */
gboolean ml_cli_parse_number (const char *option,
                              const char *value,
                              guint64 min,
                              guint64 max,
                              guint64 *number,
                              GError **error);

#define ML_OPTION_PLAYERS                                                                          \
  {                                                                                                \
    "players", 0, 0, G_OPTION_ARG_CALLBACK, ml_cli_parse_players,                                  \
        N_ ("The number of players, from 2 to 12"), "N"                                            \
  }
#define ML_OPTION_SEED                                                                             \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_CALLBACK, ml_cli_parse_seed,                                        \
        N_ ("The same seed gives the same result"), "S"                                            \
  }
#define ML_OPTION_THREADS                                                                          \
  {                                                                                                \
    "threads", 0, 0, G_OPTION_ARG_CALLBACK, ml_cli_parse_threads,                                  \
        N_ ("How many threads to use, rather than one for each core"), "T"                         \
  }

/* These report what was left out; or else why there is no result, and return NULL. */
MlRulebook *ml_cli_read_rules (MlMap *map, const char *path);
MlRulebook *ml_cli_load_rules (const char *path);

/* These say within a result, as JSON or as text, whether it leaves out transforms. */
void ml_cli_note_transforms (const MlRulebook *rules, JsonObject *object);
void ml_cli_print_drop_footnote (const MlRulebook *rules);

/* As the options say. Without a seed it picks one, and keeps it in the options. */
MlDrop *ml_cli_deal (const MlRulebook *rules, const char *path);

MlPlayMap *ml_cli_compile_for_play (MlMap *map);

G_END_DECLS
