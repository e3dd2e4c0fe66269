#pragma once

#include "generate/ml-script.h"

G_BEGIN_DECLS

/* What the user asks of fair starts beside the module, or instead of what the module says. */

#define ML_START_AS_MODULE (-1)

/* Distances are in attack steps. */
typedef enum
{
  ML_START_TERRITORIES,
  ML_START_NEUTRALS,       /* near each position */
  ML_START_TROOPS,         /* 0: as the units' supply gives them, or the site's default */
  ML_START_SEPARATION_MIN, /* 0: well apart */
  ML_START_SEPARATION_MAX, /* 0: no limit */
  ML_START_RADIUS,         /* 0: as large as the counts need */
  ML_START_GROWTH_RADIUS,  /* 0: no growth */
  ML_N_START_NUMBERS,
} MlStartNumber;

typedef enum
{
  ML_TAG_MINIMUM,
  ML_TAG_MAXIMUM,
  ML_TAG_FAVOUR,
  ML_N_TAG_NUMBERS,
} MlTagNumber;

typedef struct
{
  char *terrain; /* the module's terrain that the tag stands for; "" for none, NULL to go by name */
  int numbers[ML_N_TAG_NUMBERS];
} MlTagOptions;

typedef struct
{
  guint n_sides;
  guint64 seed;
  gboolean rest_neutral;
  gboolean claims_radius; /* claimed territories join a position even where there is no growth */
  int numbers[ML_N_START_NUMBERS];
  GHashTable *tags; /* MlTagOptions by tag */
} MlStartOptions;

extern const MlPreset ml_start_presets[];

/* Every number starts as ML_START_AS_MODULE. */
MlStartOptions *ml_start_options_new (guint n_sides, guint64 seed);
MlStartOptions *ml_start_options_copy (const MlStartOptions *self);
void ml_start_options_free (MlStartOptions *self);

/* Adds the tag's options if it has none. */
MlTagOptions *ml_start_options_ensure_tag (MlStartOptions *self, const char *tag);

void ml_start_options_match_tag (MlStartOptions *self, const char *tag, const char *terrain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlStartOptions, ml_start_options_free)

G_END_DECLS
