#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The index among @terrains of the name that best fits @tag, or -1. Case, accents and plurals do
 * not matter; "Great Plains" fits "plains", and so, less well, does "Meadow". */
int ml_terrain_names_match (GPtrArray *terrains, const char *tag);

G_END_DECLS
