#pragma once

#include "imaging/ml-vision.h"
#include "io/ml-document.h"
#include "render/ml-scene.h"

G_BEGIN_DECLS

/* Pictures of a map for sharing, one unit to each pixel of its own picture. */

typedef struct
{
  MlId sheet;
  MlSceneStyle style;
  GArray *looks; /* as for ml_scene_set_looks(), or NULL */
  /* Optional: adds to the drawn scene. */
  void (*draw_over) (MlScene *scene, cairo_t *cr, gconstpointer data);
  gconstpointer data;
  MlDocument *other_source; /* optional: a second map whose files must not be replaced */
  MlVision vision;
  gboolean is_transparent;  /* without the picture, as a layer to lay over it */
  gboolean without_numbers; /* or anything else but the picture */
} MlExport;

/* As pixels, over the sheet's own @picture, which may be NULL. */
MlPicture *ml_export_draw (MlMap *map, const MlExport *export, MlPicture *picture);

/* Writes a PNG, SVG or PDF, as the name of @file ends. It refuses to replace one of the map's own
 * files. */
gboolean
ml_export_picture (MlDocument *document, const MlExport *export, GFile *file, GError **error);

/* Writes the 88 and the 888 picture of every sheet, as "Title-88-small.png" and so on: all of them
 * or none. Returns their names. As layers, they are "Title-88-small-layer.png" and so on. */
GStrv
ml_export_test_pictures (MlDocument *document, gboolean as_layers, GFile *folder, GError **error);

/* The same two, as parts of a larger @output. */
gboolean ml_export_add_picture (MlOutput *output,
                                MlMap *map,
                                const MlExport *export,
                                GFile *file,
                                GError **error);
gboolean ml_export_add_test_pictures (MlOutput *output,
                                      MlMap *map,
                                      const char *title,
                                      gboolean as_layers,
                                      GFile *folder,
                                      GError **error);

G_END_DECLS
