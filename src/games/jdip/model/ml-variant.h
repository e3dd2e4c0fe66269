#pragma once

#include "games/jdip/model/ml-plugin.h"

G_BEGIN_DECLS

/* What variants.xml holds. Strings are as written and NULL when absent; those in arrays are
 * interned. */

typedef enum
{
  ML_UNIT_ARMY,
  ML_UNIT_FLEET,
  ML_UNIT_WING,
  ML_UNIT_NONE,
} MlUnitType;

typedef enum
{
  ML_SETUP_CENTRES,
  ML_SETUP_UNITS,
  ML_SETUP_INFLUENCE, /* an extension of the kdip fork; only its names are kept up to date */
  ML_N_SETUP_LISTS,
} MlSetupList;

/* What a variant puts in a province at the start. */
typedef struct
{
  MlMention province;
  MlRef power; /* empty for a centre that nobody owns */
  MlRef home;
  const char *unit;
  const char *coast;
} MlSetupEntry;

typedef enum
{
  ML_VICTORY_CENTRES,
  ML_VICTORY_IDLE_YEARS,
  ML_VICTORY_GAME_LENGTH,
  ML_N_VICTORY_CONDITIONS,
} MlVictoryCondition;

typedef struct
{
  const char *name;
  const char *value;
  MlOrigin origin;
} MlRuleChoice;

typedef struct
{
  MlMention graphic;
  gboolean is_default;
  const char *unit_style;
} MlGraphicUse;

typedef struct
{
  MlItem item;
  MlId board;
  char *adjacency_uri;
  MlOrigin map_origin;
  char *version;
  char *aliases;
  char *description;
  char *turn;
  MlOrigin turn_origin;
  gboolean is_default;
  gboolean allows_bc;
  MlNumber victory[ML_N_VICTORY_CONDITIONS];
  GArray *graphics;                /* MlGraphicUse */
  GArray *rules;                   /* MlRuleChoice */
  GArray *setup[ML_N_SETUP_LISTS]; /* MlSetupEntry */
} MlVariant;

/* A power of one variant. Its colour is in each drawing, under its name. */
typedef struct
{
  MlItem item;
  MlRef variant;
  char *adjective;
  char *other_names;
  gboolean is_active;
  gboolean has_old_form; /* "altname" */
} MlPower;

/* A MAP_DEFINITION. The item's name is its id. */
typedef struct
{
  MlItem item;
  char *title;
  char *description;
  char *uri;
  char *thumbnail_uri;
  char *fault; /* why the SVG could not be read */
  MlId drawing;
  gboolean has_thumbnail;
  gboolean has_old_form; /* a GRAPHIC within each variant that uses it */
} MlGraphic;

/* A rule option that jDip knows. The first value is the default. */
typedef struct
{
  const char *name;
  const char *label;
  const char *values[4];
  const char *value_labels[4];
} MlRuleOption;

enum
{
  ML_RULE_BUILDS,
  ML_RULE_WINGS,
  ML_RULE_CONVOYS,
  ML_N_RULE_OPTIONS,
};

extern const MlRuleOption ml_rule_options[ML_N_RULE_OPTIONS];

/* The element of each MlVictoryCondition and MlSetupList. */
extern const char *const ml_victory_condition_names[ML_N_VICTORY_CONDITIONS];
extern const char *const ml_setup_list_names[ML_N_SETUP_LISTS];

extern const MlItemClass ml_variant_class;
extern const MlItemClass ml_power_class;
extern const MlItemClass ml_graphic_class;

ML_DEFINE_GETTER (ml_map_get_variant, MlVariant, ml_variant_class)
ML_DEFINE_GETTER (ml_map_get_power, MlPower, ml_power_class)
ML_DEFINE_GETTER (ml_map_get_graphic, MlGraphic, ml_graphic_class)

/* Points @power at each power of @variant. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_POWER(power, map, variant)                                                     \
  for (const MlPower *power = ml_map_next_power (map, variant, NULL); power != NULL;               \
       power = ml_map_next_power (map, variant, power))
/* NOLINTEND(bugprone-macro-parentheses) */

const MlPower *ml_map_next_power (MlMap *map, const MlVariant *variant, const MlPower *previous);

/* The first that is marked as the default, or else the first. NULL when there is none. */
const MlVariant *ml_map_get_default_variant (MlMap *map);

const char *ml_unit_type_to_string (MlUnitType type);
MlUnitType ml_unit_type_parse (const char *text);

/* By name, other name or adjective, in any case. NULL and "none" give an empty reference. */
MlRef ml_variant_resolve_power (MlMap *map, const MlVariant *variant, const char *name);
/* @wanted, with a number if a power other than @power goes by it. */
char *
ml_variant_make_power_name (MlMap *map, const MlVariant *variant, const char *wanted, MlId power);

/* The entry that counts for @province, which is the last, or NULL. */
const MlSetupEntry *
ml_variant_find_entry (const MlVariant *variant, MlSetupList list, MlId province);

/* The named coast that a unit stands on, or else its province. NULL if that is unknown. */
const MlPlace *ml_unit_get_place (MlMap *map, const MlSetupEntry *unit);

/* The value of one of ml_rule_options, as an index into its values. */
guint ml_variant_get_rule (const MlVariant *variant, const MlRuleOption *option);

static inline const char *
ml_graphic_get_title (const MlGraphic *graphic)
{
  return graphic->title != NULL && *graphic->title != '\0' ? graphic->title : graphic->item.name;
}

/* The sheet that shows @graphic for @board, or 0. */
MlId ml_map_find_graphic_sheet (MlMap *map, MlId board, const MlGraphic *graphic);
/* The ids of the sheets that @variant is drawn on, the default first. */
GArray *ml_variant_list_sheets (MlMap *map, const MlVariant *variant);

/* jDip reads a power's name as one word in orders, and as a CSS class in the SVG. */
static inline gboolean
ml_power_name_allows (char c)
{
  return g_ascii_isalnum (c) || c == '-' || c == '_' || (guchar) c >= 0x80;
}

/* As on @sheet, or else on any sheet of its variant, or else from a palette. */
MlColour ml_power_get_colour (MlMap *map, const MlPower *power, MlId sheet);

typedef struct
{
  guint provinces, powers, centres, home_centres;
  guint units, units_by_type[ML_UNIT_NONE];
} MlVariantCounts;

/* With a @power, centres and units are only its own. A centre listed twice counts once. */
MlVariantCounts ml_variant_count (MlMap *map, const MlVariant *variant, MlId power);

G_END_DECLS
