#pragma once

#include "app/core/ml-view.h"
#include "games/conquer/play/ml-odds.h"

G_BEGIN_DECLS

/* What the panels of the Drop page share: the map's rules, the drop on show and the odds. An edit
 * only discards them, so a hidden page costs nothing.
 *
 * Signal: changed (), with the detail "drop" (the rules too), "odds" or "progress" */
#define ML_TYPE_DROP_SESSION (ml_drop_session_get_type ())
G_DECLARE_FINAL_TYPE (MlDropSession, ml_drop_session, ML, DROP_SESSION, GObject)

/* The number of players that a drop or a game has at first. */
guint ml_suggest_n_players (MlMap *map);

/* For ml_workspace_add_service(). */
MlDropSession *ml_drop_session_new (MlWorkspace *workspace);

const MlRulebook *ml_drop_session_get_rules (MlDropSession *self);

guint ml_drop_session_get_n_players (MlDropSession *self);
void ml_drop_session_set_n_players (MlDropSession *self, guint n_players);

/* The example if there is one, else the deal of the present seed. */
const MlDrop *ml_drop_session_get_drop (MlDropSession *self);
/* What the dealer has to say about that drop. */
const MlNotices *ml_drop_session_get_notices (MlDropSession *self);

/* Seeds are kept like the pages in a browser. @step is -1 or 1. */
guint ml_drop_session_get_seed (MlDropSession *self);
void ml_drop_session_deal (MlDropSession *self, guint seed);
gboolean ml_drop_session_can_step (MlDropSession *self, int step);
void ml_drop_session_step (MlDropSession *self, int step);

/* A drop in which something happens. It lasts until the next deal or change of the rules. */
typedef struct
{
  MlEvent event;
  guint player; /* to whom it happens */
  guint seed;
} MlExample;

/* FALSE when no such drop was found. The number of players changes either way. */
gboolean ml_drop_session_show_example (MlDropSession *self, guint n_players, MlEvent event);
/* NULL when there is none. */
const MlExample *ml_drop_session_get_example (MlDropSession *self);
void ml_drop_session_end_example (MlDropSession *self);

/* Starts working out the odds in the background, unless they are known or under way. */
void ml_drop_session_request_odds (MlDropSession *self);
/* NULL until that is done, and again once the rules change. */
const MlOdds *ml_drop_session_get_odds (MlDropSession *self);
double ml_drop_session_get_progress (MlDropSession *self);
/* Whose chances are shown. */
MlWho ml_drop_session_get_who (MlDropSession *self);
void ml_drop_session_set_who (MlDropSession *self, MlWho who);

G_END_DECLS
