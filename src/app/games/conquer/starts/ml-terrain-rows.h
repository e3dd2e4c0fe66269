#pragma once

#include "app/generators/ml-generator.h"
#include "generate/starts/ml-start-settings.h"

G_BEGIN_DECLS

/* Gives @list a row for each tag: which terrain it stands for, and its own limits. The rows write
 * to @options. They are made again only when the module's terrains change, or after a clearing. */
void ml_terrain_rows_show (GtkListBox *list,
                           MlGenerator *generator,
                           MlStartOptions *options,
                           const MlStartModule *module,
                           const MlStartSettings *settings);
void ml_terrain_rows_clear (GtkListBox *list);

G_END_DECLS
