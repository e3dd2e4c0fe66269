#pragma once

#include "base/ml-notices.h"
#include "io/ml-output.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A file to read. */
typedef struct
{
  GFile *file;
  GBytes *content;      /* NULL for a folder */
  const char *encoding; /* the user's choice, or NULL */
} MlInput;

/* One file format. Its game lists it. */
struct _MlFormat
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
  MlMap *(*read) (const MlInput *input, MlNotices *notices, GError **error);
  /* Adds every file of the map to @output, and touches none itself. What the format cannot hold
   * goes in @notices. */
  gboolean (*write) (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error);

  /* Optional: reads into a map that is open, so that what is still there keeps its id. The caller
   * rolls a failure back. */
  gboolean (*reread) (MlEdit *edit, const MlInput *input, MlNotices *notices, GError **error);
  /* Optional: adds to @files the other GFiles that reading @file would look for, pictures aside. */
  void (*list_companions) (GFile *file, GPtrArray *files);
  /* Optional, for a lossy format: adds the pictures and other GFiles that @content names. */
  void (*list_parts) (GFile *file, GBytes *content, GPtrArray *files);

  /* Optional, for the XML view: as UTF-8, exactly the text that saving would give one of the
   * map's sources, and back. A format with a single file ignores @source. */
  char *(*write_text) (MlMap *map, MlId source);
  gboolean (*read_text) (MlEdit *edit, MlId source, const char *text, GError **error);
};

/* Every format, ending in NULL. */
const MlFormat *const *ml_formats_list (void);

/* Each returns NULL when there is none. */
const MlFormat *ml_formats_find (const char *id);
const MlFormat *ml_formats_find_by_extension (GFile *file);
const MlFormat *ml_formats_recognise (GFile *file, GBytes *content);

G_END_DECLS
