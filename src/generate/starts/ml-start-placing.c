/* Builds a layout from recipes. The sides take turns to place a unit near their centres, by
 * weighted reservoir sampling that favours near territories and suitable terrain. */

#include "config.h"

#include "generate/starts/ml-start-layout.h"

#define NOWHERE G_MAXUINT

static int
get_favour_if_free (MlStartLayout *self, guint unit, guint territory)
{
  return ml_start_layout_is_free (self, territory)
             ? ml_start_settings_get_favour (self->settings, unit, territory)
             : 0;
}

/* Each step from the centre multiplies a territory's chance by @spread. */
static guint
draw_within_radius (MlStartLayout *self, MlStartSide *side, guint unit, double spread)
{
  guint count = ml_start_layout_count_within_radius (self, side->nearby);
  guint chosen = NOWHERE;
  guint steps = 0;
  double nearness = 1;
  double total = 0;

  for (guint i = 0; i < count; i++)
    {
      const MlVisit *visit = &g_array_index (side->nearby, MlVisit, i);
      double weight;

      if (visit->steps > steps && total > 0)
        nearness *= spread;
      steps = visit->steps;
      weight = nearness * get_favour_if_free (self, unit, visit->territory);
      total += weight;
      if (weight > 0 && ml_random_unit (&side->random) * total < weight)
        chosen = visit->territory;
    }
  return chosen;
}

/* The nearest that the unit may stand on, else the nearest at all, else any. */
static guint
find_nearest_free (MlStartLayout *self, MlStartSide *side, guint unit)
{
  MlVisit found = { NOWHERE, G_MAXINT };
  const MlVisit *visit;

  ml_start_graph_walk (self->graph, &g_array_index (side->nearby, MlVisit, 0).territory, 1);
  while ((visit = ml_start_graph_next (self->graph, G_MAXUINT)) != NULL
         && get_favour_if_free (self, unit, visit->territory) == 0)
    if (found.territory == NOWHERE && ml_start_layout_is_free (self, visit->territory))
      found = *visit;
  if (visit != NULL)
    found = *visit;

  for (guint territory = 0; found.territory == NOWHERE && territory < self->graph->size;
       territory++, self->graph->work++)
    if (ml_start_layout_is_free (self, territory))
      found.territory = territory;

  if (found.territory == NOWHERE)
    side->n_missing++;
  else
    {
      side->n_strays += (int) found.steps > self->settings->numbers[ML_START_RADIUS];
      side->n_disfavoured += get_favour_if_free (self, unit, found.territory) == 0;
    }
  return found.territory;
}

static void
place (MlStartLayout *self, MlStartSide *side, guint unit, double spread, gboolean is_neutral)
{
  guint territory = g_array_index (side->nearby, MlVisit, 0).territory;

  if (side->held->len > 0 || get_favour_if_free (self, unit, territory) == 0)
    territory = draw_within_radius (self, side, unit, spread);
  if (territory == NOWHERE)
    territory = find_nearest_free (self, side, unit);
  if (territory != NOWHERE)
    ml_start_layout_give (self, is_neutral ? NULL : side, territory, unit);
}

static void
reset_side (MlStartLayout *self, MlStartSide *side, const MlStartRecipe *recipe)
{
  const int *numbers = self->settings->numbers;

  ML_FOR_EACH (const guint, territory, side->held)
    self->owners[*territory] = 0;
  g_array_set_size (side->held, 0);
  *side = (MlStartSide){ side->number, side->nearby, side->held, .random = { recipe->seed } };
  ml_start_graph_list_near (self->graph, recipe->centre,
                            MAX (numbers[ML_START_RADIUS], numbers[ML_START_GROWTH_RADIUS]),
                            side->nearby);
}

static void
place_pinned (MlStartLayout *self)
{
  GArray *units = self->settings->own_units;

  ML_FOR_EACH (const guint, territory, self->pinned)
    {
      MlStartSide *side =
          &self->sides[ml_start_settings_get_territory (self->settings, *territory)->pin - 1];

      ml_start_layout_give (self, side, *territory,
                            g_array_index (units, guint, MIN (side->held->len, units->len - 1)));
    }
}

/* Sides take turns, so that none gets first choice of all the territories between them. The seed
 * also decides how compact a side is, which lets the search find room on a crowded map. */
static void
place_units (MlStartLayout *self, const MlStartRecipe *recipes)
{
  static const double spreads[] = { 1, 0.25, 0.05, 0.01 };
  const MlStartSettings *settings = self->settings;

  for (guint turn = 0; turn < settings->own_units->len; turn++)
    for (guint i = 0; i < settings->n_sides; i++)
      if (self->sides[i].held->len <= turn)
        place (self, &self->sides[i], g_array_index (settings->own_units, guint, turn),
               spreads[recipes[i].seed % G_N_ELEMENTS (spreads)], FALSE);

  ML_FOR_EACH (const guint, unit, settings->neutral_units)
    for (guint i = 0; i < settings->n_sides; i++)
      place (self, &self->sides[i], *unit, 1, TRUE);
}

static guint
measure_separation (MlStartLayout *self, const MlStartSide *side)
{
  return ml_start_graph_measure_separation (self->graph, side->held, self->owners, side->number);
}

void
ml_start_layout_build (MlStartLayout *self, const MlStartRecipe *recipes)
{
  MlStartSide *end = self->sides + self->settings->n_sides;
  gboolean grows = self->settings->claims;

  ML_FOR_EACH (const guint, territory, self->neutrals)
    self->is_neutral[*territory] = FALSE;
  g_array_set_size (self->neutrals, 0);
  for (MlStartSide *side = self->sides; side < end; side++)
    reset_side (self, side, &recipes[side->number - 1]);

  place_pinned (self);
  place_units (self, recipes);
  for (MlStartSide *side = self->sides; side < end; side++)
    {
      side->n_placed = side->held->len;
      side->first_separation = measure_separation (self, side);
    }

  if (grows)
    ml_start_layout_grow (self);
  for (MlStartSide *side = self->sides; side < end; side++)
    {
      side->separation = grows ? measure_separation (self, side) : side->first_separation;
      side->bonus_tenths = ml_start_graph_measure_bonus (self->graph, side->held);
      side->bonus_held = ml_start_layout_estimate_bonus (self, side->held);
      if (grows && side->held->len > 0)
        side->n_exclaves = side->held->len
                           - ml_start_graph_count_joined (
                               self->graph, g_array_index (side->held, guint, 0), self->owners);
    }
}
