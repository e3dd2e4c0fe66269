/* Turns a module's units into territories and their supply into troops, reduced to fit the map. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "generate/starts/ml-start-settings.h"

/* A larger supply stands for fuel or ammunition, and is scaled down to a likely number of troops.
 */
#define MAX_PLAIN_SUPPLY 99
#define FEWEST_SCALED_TROOPS 3
#define MOST_SCALED_TROOPS 6

static int
sum_supply (const MlStartModule *module, MlXconqSetting supply, MlXconqSetting storage, guint type)
{
  int sum = 0;

  for (guint material = 0; material < MAX (1, module->types[ML_XCONQ_MATERIAL]->len); material++)
    sum += MIN (ml_start_module_get (module, supply, type, material),
                ml_start_module_get (module, storage, type, material));
  return sum;
}

/* An index past the module's types gets the default values, which makes the plain unit. */
static MlStartUnit
read_unit (const MlStartModule *module, guint type)
{
  MlStartUnit unit = {
    .favour = g_new (int, module->types[ML_XCONQ_TERRAIN]->len),
    .growth = ml_start_module_get (module, ML_XCONQ_UNIT_GROWTH, type, 0),
    .neutral_growth = ml_start_module_get (module, ML_XCONQ_INDEPENDENT_GROWTH, type, 0),
    .takeover = ml_start_module_get (module, ML_XCONQ_UNIT_TAKEOVER, type, 0),
    .neutral_takeover = ml_start_module_get (module, ML_XCONQ_INDEPENDENT_TAKEOVER, type, 0),
    .most = ml_start_module_get (module, ML_XCONQ_UNITS_MAX, type, 0),
    .troops = sum_supply (module, ML_XCONQ_UNIT_SUPPLY, ML_XCONQ_UNIT_STORAGE, type),
  };

  for (guint terrain = 0; terrain < module->types[ML_XCONQ_TERRAIN]->len; terrain++)
    unit.favour[terrain] =
        type < module->types[ML_XCONQ_UNIT]->len
            ? ml_start_module_get (module, ML_XCONQ_FAVOURED_TERRAIN, type, terrain)
            : 100;
  return unit;
}

static int
compare_counts (gconstpointer a, gconstpointer b, gpointer counts)
{
  return ((int *) counts)[*(const guint *) a] - ((int *) counts)[*(const guint *) b];
}

/* One of each type before a second of any, the rarest first: a list cut short keeps the capital.
 * One longer than the module's goes on with the commonest. */
static GArray *
list_units (const MlStartModule *module, MlXconqSetting setting, guint length)
{
  guint n_types = module->types[ML_XCONQ_UNIT]->len;
  g_autofree int *counts = g_new (int, n_types);
  g_autoptr (GArray) types = ml_array_new (guint);
  GArray *units = ml_array_new (guint);

  for (guint type = 0; type < n_types; type++)
    {
      counts[type] = ml_start_module_get (module, setting, type, 0);
      if (counts[type] > 0)
        g_array_append_val (types, type);
    }
  g_array_sort_with_data (types, compare_counts, counts);

  for (int round = 0; units->len < length; round++)
    {
      for (guint i = 0; i + 1 < types->len; i++)
        if (counts[g_array_index (types, guint, i)] > round)
          g_array_append_val (units, g_array_index (types, guint, i));
      g_array_append_vals (
          units, types->len > 0 ? &g_array_index (types, guint, types->len - 1) : &n_types, 1);
    }
  return g_array_set_size (units, length);
}

/* The most territories that each side can have, given that pins may give some sides more. */
static guint
measure_share (const MlStartSettings *settings)
{
  g_autofree guint *pinned = g_new0 (guint, settings->n_sides + 1);
  guint room = 0;
  guint share;

  ML_FOR_EACH (const MlStartTerritory, territory, settings->territories)
    {
      room += !territory->is_reserved;
      pinned[territory->pin]++;
    }

  for (share = room / settings->n_sides; share > 1; share--)
    {
      guint needed = 0;

      for (guint side = 1; side <= settings->n_sides; side++)
        needed += MAX (share, pinned[side]);
      if (needed <= room)
        break;
    }
  return share;
}

static void
fit_counts (MlStartFitting *fitting)
{
  MlStartSettings *settings = fitting->settings;
  int share = measure_share (settings);
  int own = ml_start_fitting_choose (fitting, ML_START_TERRITORIES,
                                     ml_start_module_total (fitting->module, ML_XCONQ_START_WITH));
  int neutrals = ml_start_fitting_choose (
      fitting, ML_START_NEUTRALS,
      ml_start_module_total (fitting->module, ML_XCONQ_INDEPENDENT_NEAR_START));
  int own_fitted = CLAMP (own, 1, share);
  int neutrals_fitted = MIN (neutrals, share - own_fitted);

  if (own_fitted < own)
    ml_notices_add (fitting->notices, ML_LEVEL_WARNING, NULL, 0,
                    ngettext ("To fit the map, each position has %d territory instead of %d.",
                              "To fit the map, each position has %d territories instead of %d.",
                              own_fitted),
                    own_fitted, own);
  if (neutrals_fitted < neutrals)
    ml_notices_add (fitting->notices, ML_LEVEL_WARNING, NULL, 0,
                    ngettext ("To fit the map, each position has %d neutral nearby instead of %d.",
                              "To fit the map, each position has %d neutrals nearby instead of %d.",
                              neutrals_fitted),
                    neutrals_fitted, neutrals);

  settings->numbers[ML_START_TERRITORIES] = own_fitted;
  settings->numbers[ML_START_NEUTRALS] = neutrals_fitted;
  settings->own_units = list_units (fitting->module, ML_XCONQ_START_WITH, own_fitted);
  settings->neutral_units =
      list_units (fitting->module, ML_XCONQ_INDEPENDENT_NEAR_START, neutrals_fitted);
}

static int
find_most_supply (const MlStartSettings *settings)
{
  int most = 0;

  ML_FOR_EACH (const guint, type, settings->own_units)
    most = MAX (most, ml_start_settings_get_unit (settings, *type)->troops);
  ML_FOR_EACH (const guint, type, settings->neutral_units)
    most = MAX (most, ml_start_settings_get_unit (settings, *type)->troops);
  ML_FOR_EACH (const MlStartUnit, unit, settings->units)
    if (unit->growth > 0 || unit->neutral_growth > 0)
      most = MAX (most, unit->troops);
  ML_FOR_EACH (const MlStartTag, tag, settings->tags)
    most = MAX (most, tag->troops);
  return most;
}

static void
fit_troops (MlStartFitting *fitting)
{
  MlStartSettings *settings = fitting->settings;
  int most;

  settings->numbers[ML_START_TROOPS] =
      MIN (ml_start_fitting_choose (fitting, ML_START_TROOPS, 0), ML_NUMBER_MAX);
  ML_FOR_EACH (MlStartTag, tag, settings->tags)
    if (tag->terrain >= 0)
      tag->troops = sum_supply (fitting->module, ML_XCONQ_TERRAIN_SUPPLY, ML_XCONQ_TERRAIN_STORAGE,
                                tag->terrain);

  most = find_most_supply (settings);
  if (most <= MAX_PLAIN_SUPPLY)
    return;

  ML_FOR_EACH (MlStartUnit, unit, settings->units)
    if (unit->troops > 0)
      unit->troops =
          MAX (FEWEST_SCALED_TROOPS, lround ((double) unit->troops * MOST_SCALED_TROOPS / most));
  ML_FOR_EACH (MlStartTag, tag, settings->tags)
    tag->troops = lround ((double) tag->troops * MOST_SCALED_TROOPS / most);
  ml_notices_add (fitting->notices, ML_LEVEL_NOTE, NULL, 0,
                  _ ("Supply is scaled down to troops: %d becomes %d."), most, MOST_SCALED_TROOPS);
}

void
ml_start_fit_units (MlStartFitting *fitting)
{
  for (guint type = 0; type <= fitting->module->types[ML_XCONQ_UNIT]->len; type++)
    {
      MlStartUnit unit = read_unit (fitting->module, type);

      g_array_append_val (fitting->settings->units, unit);
    }
  fit_counts (fitting);
  fit_troops (fitting);
}
