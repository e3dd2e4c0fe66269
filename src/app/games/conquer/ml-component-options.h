#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The suffix of a component's row: its role and, for a multiplier, its factor. It edits the
 * continent that is @panel's subject. */
GtkWidget *ml_component_options_new (MlPanel *panel);
void ml_component_options_show (GtkWidget *options, MlMap *map, const MlMember *member);

/* A word for the role, for the map. NULL for a plain component. */
char *ml_component_dup_caption (const MlMember *member);

G_END_DECLS
