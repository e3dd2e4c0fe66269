#pragma once

#include <gio/gio.h>

#include "generate/starts/ml-gdl.h"

G_BEGIN_DECLS

/* What an Xconq game module says about starting positions (its “countries”), in its own types and
 * distances. */

typedef enum
{
  ML_XCONQ_NO_TYPE,
  ML_XCONQ_UNIT,
  ML_XCONQ_TERRAIN,
  ML_XCONQ_MATERIAL,
  ML_N_XCONQ_KINDS,
} MlXconqKind;

typedef enum
{
  ML_XCONQ_RADIUS_MIN,
  ML_XCONQ_RADIUS_MAX,
  ML_XCONQ_SEPARATION_MIN,
  ML_XCONQ_SEPARATION_MAX,
  ML_XCONQ_GROWTH_STOP,

  /* By terrain */
  ML_XCONQ_TERRAIN_MIN,
  ML_XCONQ_TERRAIN_MAX,
  ML_XCONQ_PEOPLE,
  ML_XCONQ_GROWTH,
  ML_XCONQ_TAKEOVER,

  /* By unit */
  ML_XCONQ_START_WITH,
  ML_XCONQ_INDEPENDENT_NEAR_START,
  ML_XCONQ_UNIT_GROWTH,
  ML_XCONQ_INDEPENDENT_GROWTH,
  ML_XCONQ_UNIT_TAKEOVER,
  ML_XCONQ_INDEPENDENT_TAKEOVER,
  ML_XCONQ_UNITS_MAX,

  /* Tables */
  ML_XCONQ_FAVOURED_TERRAIN, /* unit by terrain; the rest are by material */
  ML_XCONQ_UNIT_SUPPLY,
  ML_XCONQ_UNIT_STORAGE,
  ML_XCONQ_TERRAIN_SUPPLY,
  ML_XCONQ_TERRAIN_STORAGE,

  ML_N_XCONQ_SETTINGS,
} MlXconqSetting;

typedef struct
{
  const char *name;
  MlXconqKind rows, columns;
  int fallback, minimum, maximum;
} MlXconqSettingInfo;

extern const MlXconqSettingInfo ml_xconq_settings[ML_N_XCONQ_SETTINGS];

typedef struct
{
  char *id;
  char *title;
  gboolean is_on;
  gboolean has_settings; /* most variants are about other things */
} MlStartVariant;

typedef struct
{
  GPtrArray *types[ML_N_XCONQ_KINDS]; /* their names */
  GPtrArray *variants;                /* MlStartVariant */
  /* Whether it is a whole game, whose distances are cells of a world, or just a few settings. */
  gboolean has_world;
  int world_span; /* the longer side, in cells */

  int fill[ML_N_XCONQ_SETTINGS];
  GHashTable *entries[ML_N_XCONQ_SETTINGS]; /* where a setting differs from its fill */
} MlStartModule;

#define ML_XCONQ_MAX_TYPES 1000
/* The type that u*, t* or m* creates in a module that defines none. */
#define ML_XCONQ_ANY_TYPE "any"

/* A module that sets nothing. */
MlStartModule *ml_start_module_new (void);
void ml_start_module_free (MlStartModule *self);

/* Other modules are looked for beside @file, which may be NULL. Each of @variants, which may be
 * NULL too, is an id to turn on or "no-" and an id to turn off. */
MlStartModule *ml_start_module_read (const char *text,
                                     GFile *file,
                                     const char *const *variants,
                                     MlNotices *notices,
                                     GError **error);

/* An index is 0 where the setting has no rows or no columns. */
int
ml_start_module_get (const MlStartModule *self, MlXconqSetting setting, guint row, guint column);
void ml_start_module_set (MlStartModule *self,
                          MlXconqSetting setting,
                          guint row,
                          guint column,
                          int value);
void ml_start_module_fill (MlStartModule *self, MlXconqSetting setting, int value);

/* The sum of a property over all types. */
guint ml_start_module_total (const MlStartModule *self, MlXconqSetting setting);

/* As stated, or else as Xconq works it out from the number of units. */
guint ml_start_module_get_radius (const MlStartModule *self);

/* For the reader: carries out @form if it defines a type or a name, or is a `set`, `add` or
 * `table`. */
void ml_start_module_assign (MlStartModule *self, MlGdl *gdl, const MlGdlValue *form);

/* For the reader: each tells of a setting, or a form with that head, that is being skipped, if it
 * is about setting up units. */
void ml_start_module_note_setting (MlGdl *gdl, const MlGdlValue *name);
void ml_start_module_note_form (const MlStartModule *self, MlGdl *gdl, const MlGdlValue *head);

/* Whether any setting is named within @value. */
gboolean ml_start_module_is_mentioned (const MlGdlValue *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStartModule, ml_start_module_free)

G_END_DECLS
