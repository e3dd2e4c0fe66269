#pragma once

#include "base/ml-job.h"
#include "base/ml-random.h"
#include "games/conquer/play/ml-rulebook.h"
#include "generate/starts/ml-start-settings.h"

G_BEGIN_DECLS

/* One way of placing every side. A side's recipe is its centre and a seed. The same recipes always
 * give the same layout, so the search stores only recipes and rebuilds a single layout from them.
 */

typedef struct
{
  guint centre;
  guint64 seed;
} MlStartRecipe;

typedef struct
{
  guint number;   /* from 1 */
  GArray *nearby; /* MlVisit, from its centre */
  GArray *held;   /* its territories, the first of which it can never lose */
  guint n_placed; /* how many it held before it grew */
  MlRandom random;

  guint first_separation; /* the steps to its nearest rival before it grew */
  guint separation;
  int bonus_tenths;
  gint64 bonus_held;
  guint n_exclaves;    /* after growth, territories that are cut off from its first */
  guint n_strays;      /* units beyond the radius */
  guint n_disfavoured; /* units on terrain that they may not stand on */
  guint n_missing;     /* units for which no territory was left */
} MlStartSide;

typedef struct
{
  const MlStartSettings *settings;
  MlStartGraph *graph;
  MlStartSide *sides;
  GArray *pinned;   /* the territories pinned to any side */
  GArray *neutrals; /* their territories */

  /* By territory */
  guint *owners; /* the side's number, or 0 */
  gboolean *is_neutral;
  guint *units;          /* the type, where it is held or neutral */
  GPtrArray *continents; /* the indexes of those that it counts towards */

  const MlRulebook *rules;
  guint *counts; /* by continent; all 0 between estimates */
} MlStartLayout;

MlStartLayout *
ml_start_layout_new (MlMap *map, const MlStartSettings *settings, MlStartGraph *graph);
void ml_start_layout_free (MlStartLayout *self);

/* Leaves the layout as the fairest of the many that it tries. */
void ml_start_search (MlStartLayout *layout, guint64 seed, MlJob *job);

/* Places, grows and measures every side; @recipes has one for each. */
void ml_start_layout_build (MlStartLayout *self, const MlStartRecipe *recipes);

/* How far the territories of @near that lie within the radius are under or over @quota. */
guint ml_start_layout_miss_quota (MlStartLayout *self, const MlStartQuota *quota, GArray *nearby);
guint ml_start_layout_count_within_radius (MlStartLayout *self, GArray *nearby);

/* The bonus that @territories pay from the first turn. To be quick enough for the search, it leaves
 * out nested continents, blockers, overrides and multipliers. */
gint64 ml_start_layout_estimate_bonus (MlStartLayout *self, GArray *territories);

static inline gboolean
ml_start_layout_is_free (const MlStartLayout *self, guint territory)
{
  return self->owners[territory] == 0 && !self->is_neutral[territory]
         && !ml_start_settings_get_territory (self->settings, territory)->is_reserved;
}

/* A NULL @side makes a free territory neutral. */
void ml_start_layout_give (MlStartLayout *self, MlStartSide *side, guint territory, guint unit);

/* Claims, growth and takeover. */
void ml_start_layout_grow (MlStartLayout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStartLayout, ml_start_layout_free)

G_END_DECLS
