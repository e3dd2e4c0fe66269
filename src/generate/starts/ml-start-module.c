#include "config.h"

#include "generate/starts/ml-start-module.h"

#include <math.h>

#define NONE ML_XCONQ_NO_TYPE
#define UNIT ML_XCONQ_UNIT
#define TERRAIN ML_XCONQ_TERRAIN
#define MATERIAL ML_XCONQ_MATERIAL
#define MANY 32767

/* Two defaults differ from Xconq's, where a module that leaves them out would get nothing: people
 * claim every cell, and storage does not cap supply. */
/* clang-format off */
const MlXconqSettingInfo ml_xconq_settings[ML_N_XCONQ_SETTINGS] = {
  [ML_XCONQ_RADIUS_MIN] = { "country-radius-min", NONE, NONE, -1, -1, MANY },
  [ML_XCONQ_RADIUS_MAX] = { "country-radius-max", NONE, NONE, 0, -1, MANY },
  [ML_XCONQ_SEPARATION_MIN] = { "country-separation-min", NONE, NONE, 0, -1, MANY },
  [ML_XCONQ_SEPARATION_MAX] = { "country-separation-max", NONE, NONE, -1, -1, MANY },
  [ML_XCONQ_GROWTH_STOP] = { "growth-stop-chance", NONE, NONE, 0, 0, 100 },
  [ML_XCONQ_TERRAIN_MIN] = { "country-terrain-min", TERRAIN, NONE, 0, 0, MANY },
  [ML_XCONQ_TERRAIN_MAX] = { "country-terrain-max", TERRAIN, NONE, -1, -1, MANY },
  [ML_XCONQ_PEOPLE] = { "country-people-chance", TERRAIN, NONE, 100, 0, 100 },
  [ML_XCONQ_GROWTH] = { "country-growth-chance", TERRAIN, NONE, 100, 0, 100 },
  [ML_XCONQ_TAKEOVER] = { "country-takeover-chance", TERRAIN, NONE, 0, 0, 100 },
  [ML_XCONQ_START_WITH] = { "start-with", UNIT, NONE, 0, 0, MANY },
  [ML_XCONQ_INDEPENDENT_NEAR_START] = { "independent-near-start", UNIT, NONE, 0, 0, MANY },
  [ML_XCONQ_UNIT_GROWTH] = { "unit-growth-chance", UNIT, NONE, 0, 0, 10000 },
  [ML_XCONQ_INDEPENDENT_GROWTH] = { "independent-growth-chance", UNIT, NONE, 0, 0, 10000 },
  [ML_XCONQ_UNIT_TAKEOVER] = { "unit-takeover-chance", UNIT, NONE, 0, 0, 10000 },
  [ML_XCONQ_INDEPENDENT_TAKEOVER] = { "independent-takeover-chance", UNIT, NONE, 0, 0, 10000 },
  [ML_XCONQ_UNITS_MAX] = { "country-units-max", UNIT, NONE, -1, -1, MANY },
  [ML_XCONQ_FAVOURED_TERRAIN] = { "favored-terrain", UNIT, TERRAIN, 100, 0, 100 },
  [ML_XCONQ_UNIT_SUPPLY] = { "unit-initial-supply", UNIT, MATERIAL, 0, 0, MANY },
  [ML_XCONQ_UNIT_STORAGE] = { "unit-storage-x", UNIT, MATERIAL, MANY, 0, MANY },
  [ML_XCONQ_TERRAIN_SUPPLY] = { "terrain-initial-supply", TERRAIN, MATERIAL, 0, 0, MANY },
  [ML_XCONQ_TERRAIN_STORAGE] = { "terrain-storage-x", TERRAIN, MATERIAL, MANY, 0, MANY },
};
/* clang-format on */

#define DEFAULT_WORLD_SPAN 60

static void
free_variant (gpointer data)
{
  MlStartVariant *variant = data;

  g_free (variant->id);
  g_free (variant->title);
  g_free (variant);
}

MlStartModule *
ml_start_module_new (void)
{
  MlStartModule *self = g_new0 (MlStartModule, 1);

  for (guint kind = 0; kind < ML_N_XCONQ_KINDS; kind++)
    self->types[kind] = g_ptr_array_new_with_free_func (g_free);
  for (guint setting = 0; setting < ML_N_XCONQ_SETTINGS; setting++)
    {
      self->fill[setting] = ml_xconq_settings[setting].fallback;
      self->entries[setting] = g_hash_table_new (NULL, NULL);
    }
  self->variants = g_ptr_array_new_with_free_func (free_variant);
  self->world_span = DEFAULT_WORLD_SPAN;
  return self;
}

void
ml_start_module_free (MlStartModule *self)
{
  for (guint kind = 0; kind < ML_N_XCONQ_KINDS; kind++)
    g_ptr_array_unref (self->types[kind]);
  for (guint setting = 0; setting < ML_N_XCONQ_SETTINGS; setting++)
    g_hash_table_unref (self->entries[setting]);
  g_ptr_array_unref (self->variants);
  g_free (self);
}

static gpointer
make_key (guint row, guint column)
{
  return GUINT_TO_POINTER (row * ML_XCONQ_MAX_TYPES + column);
}

int
ml_start_module_get (const MlStartModule *self, MlXconqSetting setting, guint row, guint column)
{
  gpointer value;

  if (g_hash_table_lookup_extended (self->entries[setting], make_key (row, column), NULL, &value))
    return GPOINTER_TO_INT (value);
  return self->fill[setting];
}

void
ml_start_module_set (MlStartModule *self,
                     MlXconqSetting setting,
                     guint row,
                     guint column,
                     int value)
{
  g_hash_table_insert (self->entries[setting], make_key (row, column), GINT_TO_POINTER (value));
}

void
ml_start_module_fill (MlStartModule *self, MlXconqSetting setting, int value)
{
  g_hash_table_remove_all (self->entries[setting]);
  self->fill[setting] = value;
}

guint
ml_start_module_total (const MlStartModule *self, MlXconqSetting setting)
{
  guint total = 0;

  for (guint row = 0; row < self->types[ml_xconq_settings[setting].rows]->len; row++)
    total += ml_start_module_get (self, setting, row, 0);
  return total;
}

guint
ml_start_module_get_radius (const MlStartModule *self)
{
  int stated = ml_start_module_get (self, ML_XCONQ_RADIUS_MIN, 0, 0);
  guint n_units = ml_start_module_total (self, ML_XCONQ_START_WITH)
                  + ml_start_module_total (self, ML_XCONQ_INDEPENDENT_NEAR_START);

  return stated > 0 ? stated : MAX (1, (int) sqrt (3.0 * n_units) / 2);
}
