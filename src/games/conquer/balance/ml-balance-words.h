#pragma once

#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

/* Words that the page, the command line and the forum post share. */

/* A paragraph on what games between bots cannot show. */
const char *ml_balance_describe_limits (void);

const char *ml_ending_get_title (MlEnding ending);

/* "Keep", "Keep and Mill", "Keep, Mill, Ford and 4 more". */
char *ml_position_dup_title (const MlRulebook *rules, guint position);
/* The MlIds of its territories. */
GArray *ml_position_list_territories (const MlRulebook *rules, guint position);
/* For a continent, rule or objective. */
char *ml_bonus_dup_title (const MlRulebook *rules, const MlZone *zone);

/* The first few of @names, and how many more there are. */
char *ml_join_some_names (GPtrArray *names);
/* "four", to go into "four-player games". */
const char *ml_spell_players (guint n_players);
/* "41%" */
char *ml_format_percent (double share);

G_END_DECLS
