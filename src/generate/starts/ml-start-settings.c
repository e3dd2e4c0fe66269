#include "config.h"

#include "generate/starts/ml-start-fitting.h"

static void
clear_tag (gpointer tag)
{
  g_free (((MlStartTag *) tag)->name);
}

static void
clear_unit (gpointer unit)
{
  g_free (((MlStartUnit *) unit)->favour);
}

static void
clear_quota (gpointer quota)
{
  g_free (((MlStartQuota *) quota)->name);
}

MlStartSettings *
ml_start_settings_new (MlMap *map,
                       MlStartGraph *graph,
                       const MlStartModule *module,
                       const MlStartOptions *options,
                       MlNotices *notices,
                       GPtrArray *unmet)
{
  MlStartSettings *self = g_new0 (MlStartSettings, 1);
  MlStartFitting fitting = { self, map, graph, module, options, notices, unmet };

  self->n_sides = options->n_sides;
  self->growth_stop = ml_start_module_get (module, ML_XCONQ_GROWTH_STOP, 0, 0);
  self->cells = ml_array_new (MlStartCell);
  self->tags = ml_array_new (MlStartTag);
  self->units = ml_array_new (MlStartUnit);
  self->quotas = ml_array_new (MlStartQuota);
  g_array_set_clear_func (self->tags, clear_tag);
  g_array_set_clear_func (self->units, clear_unit);
  g_array_set_clear_func (self->quotas, clear_quota);

  ml_start_fit_cells (&fitting);
  ml_start_fit_units (&fitting);
  ml_start_fit_distances (&fitting);
  ml_start_fit_quotas (&fitting);
  return self;
}

void
ml_start_settings_free (MlStartSettings *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->tags);
  g_array_unref (self->units);
  g_array_unref (self->quotas);
  g_array_unref (self->own_units);
  g_array_unref (self->neutral_units);
  g_free (self);
}
