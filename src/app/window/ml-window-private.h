#pragma once

#include "app/core/ml-autosaver.h"
#include "app/core/ml-file-watch.h"
#include "app/editor/ml-editor.h"
#include "app/window/ml-toast.h"
#include "app/window/ml-window.h"

G_BEGIN_DECLS

struct _MlWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *start_controls;
  AdwSplitButton *new_button;
  GtkWidget *end_controls;
  AdwViewSwitcher *switcher;
  GMenu *map_menu;
  GMenu *makers_menu; /* all that can be made new */
  GtkOverlay *overlay;
  MlToast *toast;

  MlWorkspace *workspace; /* NULL on the welcome page, as is the editor */
  MlEditor *editor;
  gboolean asks_where_to_save;
  gboolean closes_after_saving;
  MlSave *prepared_save; /* while the user is asked about replacing, unless the map changes */

  MlAutosaver *autosaver;
  MlFileWatch *file_watch; /* NULL without a file */
  char *seen_stamp;        /* the state of the file that was last acted on; NULL for its absence */
};

/* Commits what is being typed in a field, on the canvas or in the XML view. */
void ml_window_commit_typing (MlWindow *self);

/* NULL when no window has @file open, or @file is NULL. */
MlWindow *ml_window_find_for_file (GtkApplication *application, GFile *file);

/* ml_window_open() with an @encoding, which may be NULL. */
MlWindow *ml_window_open_as (MlWindow *self, GFile *file, const char *encoding);
void ml_window_choose_encoding (MlWindow *self);
void ml_window_tell_of_guess (MlWindow *self);
/* Calls @save if the user finds that the guessed encoding reads right. */
void ml_window_ask_about_guess (MlWindow *self, void (*save) (MlWindow *self));

/* @pictures holds GFiles to start with, and may be NULL. */
void ml_window_ask_for_new_map (MlWindow *self, GPtrArray *pictures);

void ml_window_add_open_actions (MlWindow *self);
void ml_window_add_save_actions (MlWindow *self);
void ml_window_add_new_actions (MlWindow *self);
void ml_window_start_autosaving (MlWindow *self);
void ml_window_start_watching (MlWindow *self);
void ml_window_ask_before_closing (MlWindow *self);

/* Opens @file as text if @error is a syntax error that can be repaired there. @self is closed if it
 * was made only for this file. */
gboolean
ml_window_offer_repair (MlWindow *self, GFile *file, const char *encoding, const GError *error);
void
ml_window_resume_repair (GtkApplication *application, const MlAutosave *autosave, GFile *folder);
/* Calls @save if the user wants the map saved although the XML view holds broken text. */
void ml_window_ask_about_unparsed_text (MlWindow *self, void (*save) (MlWindow *self));

G_END_DECLS
