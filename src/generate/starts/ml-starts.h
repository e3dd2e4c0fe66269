#pragma once

#include "base/ml-job.h"
#include "generate/starts/ml-start-settings.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Fair starting positions for a Conquer Club map, after Xconq's make-countries. */

/* How fair a starting position is. */
typedef struct
{
  guint steps_to_rival; /* or ML_START_UNREACHABLE */
  int bonus_tenths;     /* within ML_START_BONUS_REACH steps */
} MlStartFigures;

/* The MlStartFigures of each of the map's positions, however they were made. */
GArray *ml_map_measure_starts (MlMap *map);

/* A translated phrase such as "3 steps to a rival, bonus 4.5 in reach". */
char *ml_start_figures_describe (const MlStartFigures *figures);

typedef struct
{
  MlId territory;
  int troops; /* 0 in a position: the site's default */
} MlStartEntry;

typedef struct
{
  GPtrArray *positions; /* each a GArray of MlStartEntry, its capital first */
  GArray *figures;      /* MlStartFigures, by position */
  GArray *neutrals;     /* MlStartEntry */
  gboolean rest_neutral;
  GPtrArray *unmet;          /* a sentence for each constraint that could not be met */
  MlStartSettings *settings; /* as they were used */
} MlStartPlan;

/* Only reads @map, so any thread may call it with a snapshot. */
MlStartPlan *ml_start_plan_new (MlMap *map,
                                const MlStartModule *module,
                                const MlStartOptions *options,
                                MlJob *job,
                                MlNotices *notices,
                                GError **error);
void ml_start_plan_free (MlStartPlan *self);

/* Replaces the map's positions, and the neutrals of any earlier plan, in one step. */
void ml_map_apply_start_plan (MlMap *map, const MlStartPlan *plan);

/* The names of @entries, with commas between. */
char *ml_start_entries_describe (MlMap *map, GArray *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStartPlan, ml_start_plan_free)

G_END_DECLS
