#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The scripts that drive the generators. */

/* A script that comes with the program. A list of them ends in one with no id. */
typedef struct
{
  const char *id;    /* for the command line */
  const char *title; /* marked with N_() */
  const char *path;  /* within data/presets */
} MlPreset;

/* NULL when there is none. */
const MlPreset *ml_preset_find (const MlPreset *presets, const char *id);
char *ml_preset_load (const MlPreset *preset);

/* The text of a script as UTF-8, however an editor saved it. An error names the file. */
char *ml_script_load (GFile *file, GError **error);

/* A fresh seed that is short enough to read out. */
guint64 ml_seed_new (void);

G_END_DECLS
