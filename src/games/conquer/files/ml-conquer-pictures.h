#pragma once

#include <gio/gio.h>

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* The site's names for pictures: Name.S.png and Name.L.jpg beside Name.xml. Works in progress are
 * also called NameLarge4.0.png, Name_small_v2.png and the like. */

/* Allows for case, spacing and versions. The site's name wins, then the map's own version, then the
 * highest. NULL if none. */
GFile *ml_conquer_find_picture (GFile *map_file, MlSheetSize size);

GFile *ml_conquer_name_picture (GFile *map_file, MlSheetSize size, const char *extension);

/* Whether @name is such a picture's. If so, gives the map's name and the size; both may be NULL. */
gboolean ml_conquer_parse_picture_name (const char *name, char **map_name, MlSheetSize *size);

G_END_DECLS
