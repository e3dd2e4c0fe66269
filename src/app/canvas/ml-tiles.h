#pragma once

#include <gtk/gtk.h>

#include "render/ml-scene.h"

G_BEGIN_DECLS

/* A scene, cached as square render nodes. GTK repaints only where the nodes differ from the last
 * frame's, so a frame in which just the overlay moves costs the same on any map. */
typedef struct _MlTiles MlTiles;

MlTiles *ml_tiles_new (void);
void ml_tiles_free (MlTiles *tiles);

/* @box is in view pixels; NULL is everywhere. Only that part of each tile is painted again. */
void ml_tiles_damage (MlTiles *tiles, const MlBox *box);

/* Appends the tiles that meet @visible, with the picture's corner at the origin. */
void ml_tiles_snapshot (MlTiles *tiles,
                        GtkSnapshot *snapshot,
                        MlScene *scene,
                        double zoom,
                        int scale,
                        MlBox visible);

G_END_DECLS
