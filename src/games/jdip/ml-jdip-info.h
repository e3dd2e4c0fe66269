#pragma once

#include "cli/ml-cli.h"

G_BEGIN_DECLS

/* What `info` says of a jDip plugin. */
void ml_jdip_info_add_members (JsonObject *object, MlMap *map);
void ml_jdip_info_print (MlMap *map);

G_END_DECLS
