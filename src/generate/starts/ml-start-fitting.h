#pragma once

#include "generate/starts/ml-start-settings.h"

G_BEGIN_DECLS

/* What the steps that fill an MlStartSettings share. They must run in the order given. */
typedef struct
{
  MlStartSettings *settings;
  MlMap *map;
  MlStartGraph *graph;
  const MlStartModule *module;
  const MlStartOptions *options;
  MlNotices *notices;
  GPtrArray *unmet;
} MlStartFitting;

void ml_start_fit_territories (MlStartFitting *fitting);
void ml_start_fit_units (MlStartFitting *fitting);
void ml_start_fit_distances (MlStartFitting *fitting);
void ml_start_fit_quotas (MlStartFitting *fitting);

/* The user's number if there is one, else @from_module. */
static inline int
ml_start_fitting_choose (const MlStartFitting *fitting, MlStartNumber number, int from_module)
{
  return fitting->options->numbers[number] >= 0 ? fitting->options->numbers[number] : from_module;
}

G_END_DECLS
