#pragma once

#include <gtk/gtk.h>

#include "app/core/ml-tool.h"
#include "app/core/ml-workspace.h"

G_BEGIN_DECLS

typedef enum
{
  ML_VIEW_SHEETS = 1 << 0, /* those on offer, shown or active */
  ML_VIEW_TOOL = 1 << 1,
  ML_VIEW_LOOKS = 1 << 2,
  ML_VIEW_OVERLAY = 1 << 3,
  ML_VIEW_STATUS = 1 << 4, /* the pointer, the zoom or the tool's hint */
} MlViewChange;

/* Asks for a name in a field on the canvas. @accept returns FALSE to keep the field open, and
 * gets NULL when the user gives up. */
typedef struct
{
  MlId sheet;
  MlPoint point;
  const char *text;
  gboolean (*accept) (const char *text, gpointer user_data);
  gpointer user_data;
  const char *prompt; /* NULL when it is a new name */
} MlNameRequest;

/* One way of looking at a workspace: which sheets, with which tool. Canvases, tools and panels
 * meet here rather than knowing each other.
 *
 * Signals:
 *   changed (MlViewChange)
 *   draw-overlay (const MlSheetView *, cairo_t *)  connect to draw over the map
 *   snap (const MlPointer *, MlPoint *)            connect to move a point that is being placed
 *   adjust-style (MlSceneStyle *)                  connect to hide layers for a while
 *   fill-menu (MlContextMenu *)                    connect to add to a context menu
 *   reveal (MlId), frame (MlId, const MlBox *), focus (), zoom (double),
 *   ask-name (const MlNameRequest *)               requests to a canvas */
#define ML_TYPE_VIEW (ml_view_get_type ())
G_DECLARE_FINAL_TYPE (MlView, ml_view, ML, VIEW, GObject)

/* A preview shows the map as a game would: without selection, badges or the editor's layers. */
MlView *ml_view_new (MlWorkspace *workspace, gboolean is_preview);

/* Makes this the view of @widget and all within it, and keeps it alive that long. */
void ml_view_attach (MlView *self, GtkWidget *widget);
/* Attaches a new view to @page, on the workspace and active sheet of @outer. Returns it, unowned.
 */
MlView *ml_view_attach_own (MlView *outer, GtkWidget *page, gboolean is_preview);
MlView *ml_view_for_widget (GtkWidget *widget);

gboolean ml_view_is_preview (MlView *self);
MlWorkspace *ml_view_get_workspace (MlView *self);
MlMap *ml_view_get_map (MlView *self);
MlSelection *ml_view_get_selection (MlView *self);
/* See ml_pictures_get() and ml_workspace_get_service(). */
MlPicture *ml_view_get_picture (MlView *self, MlId sheet);
gpointer ml_view_get_service (MlView *self, GType type);

/* The ids of the sheets that the user may choose among: at first, all. */
GArray *ml_view_get_offered_sheets (MlView *self);
gboolean ml_view_offers_sheet (MlView *self, MlId sheet);
void ml_view_offer_sheets (MlView *self, GArray *sheets);
/* One sheet, or two side by side. @index is 0 or 1; the second is 0 when only one is shown. */
MlId ml_view_get_shown_sheet (MlView *self, guint index);
void ml_view_show_sheets (MlView *self, MlId first, MlId second);
/* The shown sheet that keys act on. */
MlId ml_view_get_active_sheet (MlView *self);
void ml_view_set_active_sheet (MlView *self, MlId sheet);
/* Whether @item is anything but a place on another board than the active sheet's. */
gboolean ml_view_includes (MlView *self, const MlItem *item);
/* A further test for ml_view_includes(). Its answers may change only with the offered sheets. */
typedef gboolean (*MlViewFilter) (MlView *self, const MlItem *item);
void ml_view_set_filter (MlView *self, MlViewFilter filter);

/* A borrowed tool stands in for the chosen one until Escape, or until NULL is borrowed. The view
 * holds a reference to each, so a tool must not hold one to the view. */
MlTool *ml_view_get_tool (MlView *self);
void ml_view_set_tool (MlView *self, MlTool *tool);
void ml_view_borrow_tool (MlView *self, MlTool *tool);
gboolean ml_view_has_borrowed_tool (MlView *self);
/* Undoes the innermost of: the gesture, the borrowed tool, the selection. */
void ml_view_escape (MlView *self);

/* See ml_scene_set_looks(). */
GArray *ml_view_get_looks (MlView *self);
void ml_view_set_looks (MlView *self, GArray *looks);
/* The user's layers, unless a style was set. */
MlSceneStyle ml_view_get_style (MlView *self);
void ml_view_set_style (MlView *self, const MlSceneStyle *style);
/* Call when a handler of adjust-style would now give another result. */
void ml_view_restyle (MlView *self);

void ml_view_queue_overlay (MlView *self);
void ml_view_draw_overlay (MlView *self, const MlSheetView *on, cairo_t *cr);
MlPoint ml_view_snap (MlView *self, const MlPointer *pointer, MlPoint point);

/* Reported by the canvas. The pointer is NULL while it is elsewhere, and has no scene. */
const MlPointer *ml_view_get_pointer (MlView *self);
void ml_view_set_pointer (MlView *self, const MlPointer *pointer);
double ml_view_get_zoom (MlView *self);
void ml_view_report_zoom (MlView *self, double zoom);

#define ML_ZOOM_FIT 0.0
void ml_view_request_zoom (MlView *self, double zoom);
/* Scrolls the selection into sight. */
void ml_view_reveal (MlView *self);
/* The same for @place, unless that is 0. */
void ml_view_reveal_place (MlView *self, MlId place);
/* Zooms in on @box, in the pixels of @sheet. ML_BOX_NOWHERE shows all of it again. */
void ml_view_frame (MlView *self, MlId sheet, MlBox box);
/* Gives the keyboard to the canvas. */
void ml_view_focus (MlView *self);
void ml_view_ask_name (MlView *self, const MlNameRequest *request);

G_END_DECLS
