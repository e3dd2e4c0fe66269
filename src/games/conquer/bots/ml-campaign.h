#pragma once

#include "games/conquer/bots/ml-aims.h"

G_BEGIN_DECLS

/* One attack of a campaign. */
typedef struct
{
  guint from, to;
  guint8 column;
  gboolean is_bombardment;
} MlStep;

/* The steps that draw on one of the mover's territories. */
typedef struct
{
  guint root;
  int spare;       /* the troops that it has for them */
  int deploy;      /* and those that it is to get */
  int n_staying;   /* the troops that stay in conquests before the last */
  float defenders; /* as if they stood in one territory */
} MlColumn;

/* The attacks that reach an aim, each after the one that takes its source. */
typedef struct
{
  guint n_steps, n_columns;
  MlStep steps[ML_MAX_STEPS];
  MlColumn columns[ML_MAX_STEPS];

  float worth;  /* of success, with the rivals' troops that die */
  float losses; /* the mover's, on average */
  float chance; /* once it is funded */
} MlCampaign;

/* What campaigns are planned from. */
typedef struct
{
  MlOutlook *outlook;
  int *spare;         /* by territory: the troops that nothing has a claim on */
  guint8 *is_claimed; /* by territory: an earlier campaign of this turn takes it */
  guint8 *states;     /* by territory; zeros between calls */
} MlPlanner;

/* With @follows_routes it takes the way of @routes even to a neighbour. FALSE if there is no way,
 * or nothing left to do. */
gboolean ml_campaign_plan (MlCampaign *campaign,
                           const MlPlanner *planner,
                           const MlRoutes *routes,
                           const guint *targets,
                           const MlAim *aim,
                           gboolean follows_routes);

/* Shares out as much of @reserve as @margin standard deviations of bad luck need, or else makes do
 * with less of a margin, and sets the chance. Returns how much it took. */
int ml_campaign_fund (MlCampaign *campaign, const MlOutlook *outlook, int reserve, float margin);

G_END_DECLS
