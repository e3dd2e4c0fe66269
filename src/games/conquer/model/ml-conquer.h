#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

#define ML_KIND_SETTINGS ML_KIND_OWN_1
#define ML_KIND_POSITION ML_KIND_OWN_2
#define ML_KIND_REQUIREMENT ML_KIND_OWN_3
#define ML_KIND_OBJECTIVE ML_KIND_OWN_4

/* Conquer Club's part of the model. */

enum
{
  ML_LINK_BORDER,
  ML_LINK_BOMBARDMENT,
};

typedef enum
{
  ML_SHEET_SMALL,
  ML_SHEET_LARGE,
} MlSheetSize;

/* MlMember.role in a continent or goal. The amount of a multiplier is its factor. */
typedef enum
{
  ML_ROLE_PLAIN,
  ML_ROLE_MANDATORY,
  ML_ROLE_BLOCKER,
  ML_ROLE_MULTIPLIER,
  ML_N_ROLES,
} MlRole;

/* A condition names a territory or a continent. */
#define ML_CONDITION_KINDS (ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_GROUP))

typedef struct
{
  MlPlace place;
  MlNumber neutral;
  gboolean killer;
  const char *bad_killer; /* an attribute that is neither yes nor no */
  MlNumber bonus;         /* autodeploy, or decay when negative */
} MlTerritory;

typedef struct
{
  MlNumber required;
  MlNumber bonus; /* added to that of the tiers below */
  MlOrigin origin;
} MlTier;

typedef struct
{
  MlGroup group;
  MlNumber bonus;
  GArray *tiers; /* MlTier; with any, the continent is a collection and @bonus is ignored */
  MlNumber required;
  GArray *overrides;            /* MlMember */
  gboolean tiers_are_unwrapped; /* the file has them without <bonuses> round them */
} MlContinent;

static inline gboolean
ml_continent_has_unwrapped_tiers (const MlContinent *continent)
{
  return continent->tiers_are_unwrapped && continent->tiers->len > 0
         && !ml_number_is_present (&continent->bonus);
}

/* An objective or a requirement. */
typedef struct
{
  MlGroup group;
  MlNumber required;
} MlGoal;

typedef struct
{
  MlNumber lower, upper, divisor;
  MlOrigin origin;
} MlSegment;

/* The rules that a map has once. */
typedef struct
{
  MlItem item;
  MlNumber minimum;
  GArray *segments; /* MlSegment */
  MlNumber max_positions;
} MlSettings;

extern const MlGame ml_conquer_game;

extern const MlItemClass ml_territory_class;
extern const MlItemClass ml_continent_class;
extern const MlItemClass ml_goal_class; /* only as the parent of the next two */
extern const MlItemClass ml_objective_class;
extern const MlItemClass ml_requirement_class;
extern const MlItemClass ml_settings_class;
/* A nameless MlGroup. The amount of each member is its starting troops. */
extern const MlItemClass ml_position_class;

/* An empty map with its two sheets and its settings. */
MlMap *ml_conquer_map_new (void);

MlId ml_conquer_get_sheet (MlMap *map, MlSheetSize size);

/* Of a map's two sheets, the one that is not @sheet. */
static inline MlId
ml_conquer_get_other_sheet (MlMap *map, MlId sheet)
{
  MlId large = ml_conquer_get_sheet (map, ML_SHEET_LARGE);

  return sheet == large ? ml_conquer_get_sheet (map, ML_SHEET_SMALL) : large;
}

static inline const MlSettings *
ml_conquer_get_settings (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_SETTINGS, 0);
}

ML_DEFINE_GETTER (ml_map_get_territory, MlTerritory, ml_territory_class)
ML_DEFINE_GETTER (ml_map_get_continent, MlContinent, ml_continent_class)

/* The ids of all continents, in their own order but with each subcontinent lifted above its first
 * use. Those in a cycle come in some order. */
GArray *ml_conquer_order_continents (MlMap *map);

/* Where the map's first transforms stand, or NULL without any. They are kept as written. */
const MlOrigin *ml_conquer_find_transforms (MlMap *map);

/* The largest picture that the site takes, as a rule or by special permission. */
MlSize ml_conquer_get_size_limit (MlSheetSize size, gboolean by_permission);

/* From a stored coordinate to the centre of a two-digit army number. This is a fact about the
 * site rather than about a map, so the preference is one for the whole process. */
void ml_conquer_set_number_offset (int x, int y);
MlPoint ml_conquer_get_number_offset (MlMap *map, MlId sheet, guint role);

G_END_DECLS
