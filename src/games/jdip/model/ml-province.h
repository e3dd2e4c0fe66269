#pragma once

#include "model/ml-board.h"

G_BEGIN_DECLS

#define ML_KIND_GRAPHIC ML_KIND_OWN_1
#define ML_KIND_VARIANT ML_KIND_OWN_2
#define ML_KIND_POWER ML_KIND_OWN_3
#define ML_KIND_BORDER_RULE ML_KIND_OWN_4

/* What an adjacency file holds: provinces, their named coasts and border definitions. */

enum
{
  ML_LINK_ARMY,
  ML_LINK_FLEET,
  ML_N_UNIT_LINKS,
};

/* Marker roles. */
enum
{
  ML_POINT_UNIT,
  ML_POINT_DISLODGED,
  ML_POINT_CENTRE,
  ML_N_POINTS,
};

/* The adjacency lists that a province can have. */
typedef enum
{
  ML_LAYER_NORTH,
  ML_LAYER_SOUTH,
  ML_LAYER_EAST,
  ML_LAYER_WEST,
  ML_LAYER_ARMY,
  ML_LAYER_FLEET,
  ML_LAYER_NONE,
} MlLayer;

/* The layers below this are named coasts. */
#define ML_N_COASTS ML_LAYER_ARMY

typedef enum
{
  ML_PROVINCE_INLAND,
  ML_PROVINCE_COASTAL,
  ML_PROVINCE_SEA,
  ML_PROVINCE_MULTI_COAST,
} MlProvinceKind;

/* A reference, and where it is written. */
typedef struct
{
  MlRef ref;
  MlOrigin origin;
} MlMention;

/* The item's name is the full name. The link to itself that marks an island is not kept here. */
typedef struct
{
  MlPlace place;
  char *short_name;
  gboolean short_name_follows; /* it was made from the full name, and is made anew with it */
  GStrv aliases;
  gboolean admits[ML_N_UNIT_LINKS]; /* whether it has a list of that link type, even an empty one */
  gboolean is_convoyable;
  MlId coasts[ML_N_COASTS]; /* read with ml_province_get_coast() */
  GArray *borders;          /* MlMention of an MlBorderRule */
} MlProvince;

/* A named coast has markers and fleet links of its own. Its name follows that of its province. */
typedef struct
{
  MlPlace place;
  MlRef province;
  MlLayer side;
  gboolean is_listed; /* FALSE while the province lacks it, though links lead to it */
} MlCoast;

typedef enum
{
  ML_BORDER_DESCRIPTION,
  ML_BORDER_UNIT_TYPES,
  ML_BORDER_ORDER_TYPES,
  ML_BORDER_YEAR,
  ML_BORDER_SEASON,
  ML_BORDER_PHASE,
  ML_BORDER_MODIFIER,
  ML_N_BORDER_FIELDS,
} MlBorderField;

/* A rule for entering the provinces that list it. The item's name is its id. */
typedef struct
{
  MlItem item;
  MlId board;
  GArray *from;                     /* MlMention of a place */
  char *fields[ML_N_BORDER_FIELDS]; /* as written; NULL when absent */
} MlBorderRule;

extern const MlItemClass ml_province_class;
extern const MlItemClass ml_coast_class;
extern const MlItemClass ml_border_rule_class;

/* The attribute of each MlBorderField. */
extern const char *const ml_border_field_names[ML_N_BORDER_FIELDS];

ML_DEFINE_GETTER (ml_map_get_province, MlProvince, ml_province_class)
ML_DEFINE_GETTER (ml_map_get_coast, MlCoast, ml_coast_class)

/* Points @province at each province of @board. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_FOR_EACH_PROVINCE(province, map, board)                                                 \
  for (const MlProvince *province = ml_map_next_province (map, board, NULL); province != NULL;     \
       province = ml_map_next_province (map, board, province))
/* NOLINTEND(bugprone-macro-parentheses) */

const MlProvince *ml_map_next_province (MlMap *map, MlId board, const MlProvince *previous);

/* "nc", "mv" and so on. Parsing ignores case and gives ML_LAYER_NONE for anything else. */
const char *ml_layer_to_string (MlLayer layer);
MlLayer ml_layer_parse (const char *text);
const char *ml_coast_get_label (MlLayer side);

/* The province that @place is, or is a coast of. NULL for any other id. */
const MlProvince *ml_map_get_province_of (MlMap *map, MlId place);

/* NULL when there is none, or @side is no coast. */
const MlCoast *ml_province_get_coast (MlMap *map, const MlProvince *province, MlLayer side);
gboolean ml_province_has_layer (MlMap *map, const MlProvince *province, MlLayer layer);
guint ml_province_count_coasts (MlMap *map, const MlProvince *province);
MlProvinceKind ml_province_get_kind (MlMap *map, const MlProvince *province);

/* The last that refers to @id, or NULL. The entries of @mentions each begin with an MlMention. */
gconstpointer ml_mentions_find (GArray *mentions, MlId id);

G_END_DECLS
