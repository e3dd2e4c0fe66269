#pragma once

#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* The larger parts of ml_jdip_game. */

extern const MlSymbolSet ml_jdip_symbols;

/* Converts a plugin's default variant, on its default picture. */
MlMap *ml_jdip_to_conquer (MlMap *plugin, MlNotices *losses, GError **error);
void ml_jdip_summarise (MlMap *map, GString *text);
void ml_jdip_summarise_as_json (MlMap *map, JsonObject *object);

G_END_DECLS
