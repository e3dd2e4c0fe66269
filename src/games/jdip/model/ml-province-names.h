#pragma once

#include "games/jdip/model/ml-province.h"

G_BEGIN_DECLS

/* Full names, short names and aliases share one namespace on each board, in which case and
 * surrounding space do not count. An index is a GHashTable from folded name to province id. */

/* The separators in a list of names. */
#define ML_JDIP_SEPARATORS " ,;:\t\r\n"

char *ml_jdip_fold (const char *name);
gboolean ml_jdip_names_match (const char *a, const char *b);

/* The non-empty pieces of @text, trimmed. @text may be NULL. */
GStrv ml_jdip_split (const char *text, const char *separators);

/* The short name, the full name and then the aliases, ending in NULL. Free only the array. */
const char **ml_province_list_names (const MlProvince *province);

GHashTable *ml_province_index_new (MlMap *map, MlId board);
/* 0 when no province has this name. */
MlId ml_province_index_find (GHashTable *index, const char *name);
/* For a name that may end in a layer, as "stp-sc" does. Without one, @layer is ML_LAYER_NONE. */
MlId ml_province_index_find_location (GHashTable *index, const char *text, MlLayer *layer);
/* The province or coast that @text names, or else an unresolved reference. */
MlRef ml_province_index_resolve (GHashTable *index, MlMap *map, const char *text);

/* How a file names a place: "stp" or "stp-sc". */
char *ml_place_spell (MlMap *map, const MlRef *ref);

/* Whether it can stand in a list of links and as an id in the SVG. */
gboolean ml_short_name_is_valid (const char *name);

/* Why @province cannot take @name, or NULL if it can. */
char *ml_province_refuse_name (MlMap *map, MlId province, const char *name, gboolean is_short);

G_END_DECLS
