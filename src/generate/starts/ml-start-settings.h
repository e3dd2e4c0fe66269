#pragma once

#include "generate/starts/ml-start-graph.h"
#include "generate/starts/ml-start-module.h"
#include "generate/starts/ml-start-options.h"

G_BEGIN_DECLS

/* A module and the user's options, fitted to one map. */

/* Territories without a tag have one whose name is "". */
typedef struct
{
  char *name;
  int terrain; /* indexes the module's terrain types, or is -1 */
  int favour;  /* the user's, for every unit type; or ML_START_AS_MODULE */
  int people, growth, takeover;
  int troops;
} MlStartTag;

/* A unit type. The last is not the module's: it stands for a plain territory. */
typedef struct
{
  int *favour;                                            /* by the module's terrain */
  int growth, neutral_growth, takeover, neutral_takeover; /* in 10,000 */
  int most;                                               /* -1 for no limit */
  int troops;
} MlStartUnit;

/* How many territories within the radius must have one tag, or one of the module's terrains. */
typedef struct
{
  char *name;
  int tag, terrain;
  guint minimum, maximum;
} MlStartQuota;

typedef struct
{
  guint tag;
  guint pin;            /* a side from 1, or 0 */
  gboolean is_reserved; /* a neutral of the user's, to be left alone */
} MlStartTerritory;

typedef struct
{
  guint n_sides;
  int numbers[ML_N_START_NUMBERS];
  gboolean claims; /* whether the territories that a side claims join its position */
  guint growth_stop;
  gboolean is_rescaled; /* whether the module's distances are cells of a world rather than steps */

  GArray *territories;   /* MlStartTerritory, by territory */
  GArray *tags;          /* MlStartTag */
  GArray *units;         /* MlStartUnit */
  GArray *quotas;        /* MlStartQuota */
  GArray *own_units;     /* the type of each territory of a position */
  GArray *neutral_units; /* and of each neutral near it */
} MlStartSettings;

static inline const MlStartTerritory *
ml_start_settings_get_territory (const MlStartSettings *self, guint territory)
{
  return &g_array_index (self->territories, MlStartTerritory, territory);
}

static inline const MlStartTag *
ml_start_settings_get_tag (const MlStartSettings *self, guint territory)
{
  return &g_array_index (self->tags, MlStartTag,
                         ml_start_settings_get_territory (self, territory)->tag);
}

static inline const MlStartUnit *
ml_start_settings_get_unit (const MlStartSettings *self, guint unit)
{
  return &g_array_index (self->units, MlStartUnit, unit);
}

static inline guint
ml_start_settings_get_plain_unit (const MlStartSettings *self)
{
  return self->units->len - 1;
}

/* The chance in 100 that a unit takes this territory when offered it. */
static inline int
ml_start_settings_get_favour (const MlStartSettings *self, guint unit, guint territory)
{
  const MlStartTag *tag = ml_start_settings_get_tag (self, territory);

  if (tag->favour != ML_START_AS_MODULE)
    return tag->favour;
  return tag->terrain >= 0 ? ml_start_settings_get_unit (self, unit)->favour[tag->terrain] : 100;
}

static inline gboolean
ml_start_settings_counts_for (const MlStartSettings *self,
                              const MlStartQuota *quota,
                              guint territory)
{
  if (quota->tag >= 0)
    return (int) ml_start_settings_get_territory (self, territory)->tag == quota->tag;
  return ml_start_settings_get_tag (self, territory)->terrain == quota->terrain;
}

/* The index among @terrains of the name that best fits @tag, or -1. Case, accents and plurals do
 * not matter; "Great Plains" fits "plains", and so, less well, does "Meadow". */
int ml_terrain_names_match (GPtrArray *terrains, const char *tag);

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
void ml_start_note_unused (MlStartFitting *fitting);

/* The user's number if there is one, else @from_module. */
static inline int
ml_start_fitting_choose (const MlStartFitting *fitting, MlStartNumber number, int from_module)
{
  return fitting->options->numbers[number] >= 0 ? fitting->options->numbers[number] : from_module;
}

G_END_DECLS
