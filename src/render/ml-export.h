#pragma once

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
} MlExport;

/* Writes a PNG, SVG or PDF, as the name of @file ends. It refuses to replace one of the map's own
 * files. */
gboolean
ml_export_picture (MlDocument *document, const MlExport *export, GFile *file, GError **error);

/* Writes the 88 and the 888 picture of every sheet, as "Title-88-small.png" and so on: all of them
 * or none. Returns their names. */
GStrv ml_export_test_pictures (MlDocument *document, GFile *folder, GError **error);

G_END_DECLS
