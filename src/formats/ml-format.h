#pragma once

#include "base/ml-notices.h"
#include "formats/ml-output.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* One file format. Each lives in a folder of its own and is listed in ml-formats.c. */
typedef struct
{
  const char *id; /* for scripts */
  const char *label;
  const char *extension;
  const MlGame *game;
  /* Its writer keeps less than was read, so the window imports such a file and never saves over it.
   */
  gboolean is_lossy;

  /* @content is NULL when @file is a folder. */
  gboolean (*recognise) (GFile *file, GBytes *content);
  MlMap *(*read) (GFile *file, GBytes *content, MlNotices *notices, GError **error);
  /* Adds every file of the map to @output, and touches none itself. What the format cannot hold
   * goes in @notices. */
  gboolean (*write) (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error);

  /* Optional, for the XML view: as UTF-8, exactly the text that saving would give one of the
   * map's sources, and back. A format with a single file ignores @source. */
  char *(*write_text) (MlMap *map, MlId source);
  gboolean (*read_text) (MlEdit *edit, MlId source, const char *text, GError **error);
} MlFormat;

G_END_DECLS
