#pragma once

#include "app/core/ml-view.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-field.h"

G_BEGIN_DECLS

/* A widget that shows part of a map. It finds its view among its ancestors, so panels nest freely
 * in templates, and it is refreshed once for any burst of changes, and only while on screen. */
#define ML_TYPE_PANEL (ml_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (MlPanel, ml_panel, ML, PANEL, AdwBin)

struct _MlPanelClass
{
  AdwBinClass parent_class;

  /* What calls for a refresh. */
  MlKindMask kinds;
  gboolean ignores_moves;
  MlViewChange view_changes;
  gboolean follows_selection;
  /* If set, the panel's subjects are the selected items of this class, and it is refreshed only
   * while it has some. */
  const MlItemClass *subject_class;

  /* Once, when the view is known. */
  void (*set_up) (MlPanel *self);
  void (*refresh) (MlPanel *self);
  /* Why the subject cannot take a name, or NULL. By default, no two of a kind share one. */
  char *(*refuse_name) (MlPanel *self, const char *name);
};

/* These take any panel, to spare a cast on every line. */
MlView *ml_panel_get_view (gpointer self);
MlWorkspace *ml_panel_get_workspace (gpointer self);
MlMap *ml_panel_get_map (gpointer self);
MlSelection *ml_panel_get_selection (gpointer self);

void ml_panel_queue_refresh (gpointer self);
/* Controls also emit their signals when a refresh sets them; handlers ignore those. */
gboolean ml_panel_is_refreshing (gpointer self);

/* The items on show, which can lag the selection by a moment: what is typed belongs to these. */
GArray *ml_panel_get_subjects (gpointer self);
/* The first of them, or NULL when it has just left the map. */
gconstpointer ml_panel_get_subject (gpointer self);
MlId ml_panel_get_subject_id (gpointer self);
/* For a panel with no subject class that always shows one item. */
void ml_panel_set_subject (gpointer self, MlId id);

/* Keeps @field in step with the MlNumber at @offset in the subjects, and edits them all. */
void ml_panel_bind_number (gpointer self, MlField *field, gsize offset, const char *edit_name);
/* The same for the name of the first. A name that another item of its kind has is refused. */
void ml_panel_bind_name (gpointer self, MlField *field, const char *edit_name);

/* Focuses the bound name field of the first panel in @widget that has one. */
gboolean ml_panel_focus_name (GtkWidget *widget);

G_END_DECLS
