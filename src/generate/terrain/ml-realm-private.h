#pragma once

#include "generate/terrain/ml-territory-graph.h"

G_BEGIN_DECLS

void ml_realm_set_border (MlRealm *realm, guint a, guint b, MlBorder border);

/* The steps of ml_realm_decide(), in order. */

/* Adds borders along shallows and forest roads, then routes until the map is in one piece. */
void ml_realm_add_routes (MlRealm *realm);
void ml_realm_form_continents (MlRealm *realm, MlRandom *random);
/* Closes borders too short to be seen, and some of those between continents. */
void ml_realm_raise_mountains (MlRealm *realm, MlRandom *random);
/* Picks the players' territories, and those with autodeploy. */
void ml_realm_settle (MlRealm *realm);

G_END_DECLS
