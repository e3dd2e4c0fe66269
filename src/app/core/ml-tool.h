#pragma once

#include <gdk/gdk.h>

#include "render/ml-scene.h"

G_BEGIN_DECLS

/* One canvas, as tools and overlays see it. They draw in view pixels, the picture's corner at 0. */
typedef struct
{
  MlScene *scene;
  MlId sheet;
  double zoom;
} MlSheetView;

typedef struct
{
  MlSheetView on;
  MlPoint point; /* in the picture's pixels */
  MlId place;    /* whose marker or region is under the pointer, or 0 */
  guint role;    /* of its marker there */
  gboolean is_on_marker;
  GdkModifierType modifiers;
  gboolean is_double_click;
  gboolean has_moved;  /* far enough from the press to be a drag */
  gboolean is_resting; /* GTK tells of motion whenever the widgets have been laid out, too */
} MlPointer;

/* A key without Control or Alt, on a canvas. */
typedef struct
{
  guint key;
  GdkModifierType modifiers;
  MlPoint direction; /* of an arrow key */
  gboolean is_enter;
} MlKeyPress;

static inline MlPoint
ml_sheet_view_scale (const MlSheetView *on, MlPoint point)
{
  return (MlPoint){ point.x * on->zoom, point.y * on->zoom };
}

/* How near a marker counts as on it, in the picture's pixels. */
double ml_sheet_view_get_reach (const MlSheetView *on);
gboolean ml_pointer_find_link (const MlPointer *pointer, MlLinkKey *link);

/* What the pointer does on the canvas. Every function is optional.
 *
 * Signal: changed (), when its hint or its drawing has changed. */
#define ML_TYPE_TOOL (ml_tool_get_type ())
G_DECLARE_DERIVABLE_TYPE (MlTool, ml_tool, ML, TOOL, GObject)

struct _MlToolClass
{
  GObjectClass parent_class;

  const char *cursor_name;
  /* If set, the arrow keys move a pen instead of the pointer, and Enter lowers and lifts it. */
  gboolean draws_strokes;
  /* If set, Enter asks for names, and each name counts as a click on that place. */
  gboolean takes_names;
  /* A click may ask for a name, so typing ends the click although the button is still down. */
  gboolean asks_after_click;

  void (*press) (MlTool *self, const MlPointer *pointer);
  void (*drag) (MlTool *self, const MlPointer *pointer);
  void (*release) (MlTool *self, const MlPointer *pointer);
  /* @pointer is NULL when it has left the canvas. */
  void (*hover) (MlTool *self, const MlPointer *pointer);
  /* Returns whether the tool takes the key from the canvas. */
  gboolean (*press_key) (MlTool *self, const MlSheetView *on, const MlKeyPress *press);
  /* Gives up the gesture under way; no release follows. Returns whether there was one. */
  gboolean (*cancel) (MlTool *self);

  void (*draw) (MlTool *self, const MlSheetView *on, cairo_t *cr);
  /* What to do next, for the status bar. */
  char *(*dup_hint) (MlTool *self);
};

void ml_tool_changed (MlTool *self);
void ml_tool_click (MlTool *self, const MlPointer *pointer);
gboolean ml_tool_cancel (MlTool *self);

G_END_DECLS
