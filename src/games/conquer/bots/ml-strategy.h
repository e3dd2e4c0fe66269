#pragma once

#include "games/conquer/bots/ml-campaign.h"

G_BEGIN_DECLS

/* A step that has been decided on. */
typedef struct
{
  MlStep step;
  guint campaign;     /* the same for steps that stand or fall together */
  float least_chance; /* for which to attack */
  gboolean is_vital;  /* the game hangs on it, so no troops are held back */
} MlOrder;

/* Chooses what a turn is spent on. */
typedef struct
{
  MlOutlook *outlook;
  MlPlanner planner;
  MlRoutes *routes;
  MlRoutes *detours; /* from the large stacks; found when needed */
  gboolean has_detours;
  MlAims *aims;
  GArray *options;
  int *guards; /* by territory */
  int largest_stack;

  GArray *orders;      /* MlOrder, first to last */
  guint8 *is_next_aim; /* by territory: it is part of what the bot saves up for */
} MlStrategy;

MlStrategy *ml_strategy_new (MlOutlook *outlook);
void ml_strategy_free (MlStrategy *strategy);

/* Counts the spare troops and finds the routes. */
void ml_strategy_survey (MlStrategy *strategy);
/* After that, deploys the whole reserve, if there is any, and leaves the attacks to make in
 * `orders`. */
void ml_strategy_decide (MlStrategy *strategy);

G_END_DECLS
