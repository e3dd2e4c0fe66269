/* Turns a module's distances, in cells of an Xconq world, into attack steps on the map. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "generate/starts/ml-start-settings.h"

static int
get_global (MlStartFitting *fitting, MlXconqSetting setting)
{
  return ml_start_module_get (fitting->module, setting, 0, 0);
}

/* The map's diameter stands for the longer side of the module's world. */
static int
to_steps (MlStartFitting *fitting, MlXconqSetting setting, guint diameter)
{
  int distance = get_global (fitting, setting);

  if (distance <= 0 || !fitting->settings->is_rescaled)
    return MAX (0, distance);

  /* Xconq measures between the centres of countries, and we between their nearest territories. */
  if (setting == ML_XCONQ_SEPARATION_MIN && fitting->settings->own_units->len > 1)
    distance -= 2 * (int) ml_start_module_get_radius (fitting->module);
  return MAX (1, lround ((double) distance * diameter / fitting->module->world_span));
}

/* Half as much room again as the units take, so that the search has a choice. */
static guint
find_needed_radius (MlStartFitting *fitting, guint diameter)
{
  guint n_units = fitting->settings->own_units->len + fitting->settings->neutral_units->len;
  guint radius = 1;

  while (radius < diameter
         && ml_start_graph_estimate_area (fitting->graph, radius) < n_units * 3 / 2)
    radius += 1 + radius / 8;
  return radius;
}

static void
fit_radii (MlStartFitting *fitting, guint diameter)
{
  int *numbers = fitting->settings->numbers;
  int radius = to_steps (fitting, ML_XCONQ_RADIUS_MIN, diameter);
  int needed = find_needed_radius (fitting, diameter);
  int growth = to_steps (fitting, ML_XCONQ_RADIUS_MAX, diameter);

  radius = ml_start_fitting_choose (fitting, ML_START_RADIUS,
                                    fitting->settings->is_rescaled ? MAX (radius, needed) : radius);
  numbers[ML_START_RADIUS] = radius > 0 ? radius : needed;

  if (get_global (fitting, ML_XCONQ_RADIUS_MAX) < 0)
    growth = diameter;
  if (growth > 0
      && get_global (fitting, ML_XCONQ_RADIUS_MAX)
             > (int) ml_start_module_get_radius (fitting->module))
    growth = MAX (growth, numbers[ML_START_RADIUS] + 1);
  numbers[ML_START_GROWTH_RADIUS] =
      ml_start_fitting_choose (fitting, ML_START_GROWTH_RADIUS, growth);
  fitting->settings->claims =
      fitting->options->claims_radius || numbers[ML_START_GROWTH_RADIUS] > numbers[ML_START_RADIUS];
}

void
ml_start_fit_distances (MlStartFitting *fitting)
{
  MlStartSettings *settings = fitting->settings;
  int *numbers = settings->numbers;
  guint diameter = ml_start_graph_estimate_diameter (fitting->graph);
  int largest = MAX (get_global (fitting, ML_XCONQ_SEPARATION_MIN),
                     get_global (fitting, ML_XCONQ_RADIUS_MIN));

  settings->is_rescaled = fitting->module->has_world || largest > (int) diameter;
  numbers[ML_START_SEPARATION_MIN] = ml_start_fitting_choose (
      fitting, ML_START_SEPARATION_MIN, to_steps (fitting, ML_XCONQ_SEPARATION_MIN, diameter));
  numbers[ML_START_SEPARATION_MAX] = ml_start_fitting_choose (
      fitting, ML_START_SEPARATION_MAX, to_steps (fitting, ML_XCONQ_SEPARATION_MAX, diameter));
  fit_radii (fitting, diameter);

  if (settings->is_rescaled && (largest > 0 || get_global (fitting, ML_XCONQ_SEPARATION_MAX) > 0))
    ml_notices_add (
        fitting->notices, ML_LEVEL_NOTE, NULL, 0,
        ngettext ("Distances are rescaled: the module’s world, of width %d, becomes %u step.",
                  "Distances are rescaled: the module’s world, of width %d, becomes %u steps.",
                  diameter),
        fitting->module->world_span, diameter);
}
