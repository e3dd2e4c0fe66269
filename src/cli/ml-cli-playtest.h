#pragma once

#include "cli/ml-cli.h"
#include "games/conquer/balance/ml-balance-report.h"

G_BEGIN_DECLS

/* The parts of the playtest command. */

void ml_cli_print_playtest_json (const MlBalanceResult *result);

typedef struct
{
  const MlPlayMap *map;
  const MlLineup *lineup;
  guint n_games;
} MlLoggedGames;

/* Plays @games in order, and writes their log to @path, but never over a file of @documents, which
 * end with NULL. Reports its error if it fails. */
gboolean ml_cli_write_playtest_log (MlLoggedGames *games, const char *path, MlDocument **documents);

G_END_DECLS
