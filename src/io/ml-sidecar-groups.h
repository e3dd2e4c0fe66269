#pragma once

#include "base/ml-notices.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* The sections of the .marchland file that hold MlGame.sidecar_groups. */

gboolean ml_sidecar_is_group_section (MlMap *map, const char *section);

void ml_sidecar_read_groups (MlEdit *edit, GKeyFile *keys, const char *file, MlNotices *notices);
void ml_sidecar_add_groups (MlMap *map, GKeyFile *keys);

G_END_DECLS
