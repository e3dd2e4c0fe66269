#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* All that the window knows of a game. app/games/ml-game-uis.c lists them. */
typedef struct
{
  const MlGame *game;
  /* Adds its tools, pages, inspectors and commands. */
  void (*add_parts) (MlEditor *editor);
  /* Optional: the same for those that follow the XML page. */
  void (*add_last_parts) (MlEditor *editor);

  /* Optional: takes @files, the GFiles of pictures that were dropped on @sheet. */
  void (*use_pictures) (GtkWidget *editor, GPtrArray *files, MlId sheet);

  /* Optional: an MlGenerator that makes a new map, for the action win.generate. */
  const char *generator_id;
  const char *generator_label; /* marked with N_(), as is the summary */
  const char *generator_summary;
  const char *generator_icon_name;
  GType (*get_generator_type) (void);
} MlGameUi;

G_END_DECLS
