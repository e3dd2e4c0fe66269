#include "config.h"

#include "app/games/conquer/picture/ml-snapping.h"

#include "app/core/ml-keys.h"
#include "app/core/ml-preferences.h"
#include "app/picture/ml-analysis.h"
#include "render/ml-paint.h"

/* How far outside its rim a circle attracts, in the picture's pixels. */
#define ATTRACTION 5
/* In view pixels. */
#define RING_GAP 5
#define TICK 7

/* The circle that the pointer has snapped to, until it moves on. */
typedef struct
{
  MlId sheet; /* 0 for none */
  MlPoint pointer;
  MlCircle circle;
} Snap;

static gboolean
is_enabled (void)
{
  return g_settings_get_boolean (ml_preferences_get (), "snap-to-circles");
}

static void
on_snap (MlView *view, const MlPointer *pointer, MlPoint *point, Snap *snap)
{
  GArray *circles =
      ml_analysis_get_circles (ml_view_get_service (view, ML_TYPE_ANALYSIS), pointer->on.sheet);
  gboolean snaps = circles != NULL && is_enabled () && !(pointer->modifiers & ML_PRIMARY_MASK);
  const MlCircle *circle = snaps ? ml_circles_find_near (circles, *point, ATTRACTION) : NULL;

  *snap = circle != NULL ? (Snap){ pointer->on.sheet, pointer->point, *circle } : (Snap){ 0 };
  if (circle != NULL)
    *point = circle->centre;
  ml_view_queue_overlay (view);
}

static void
on_view_changed (MlView *view, MlViewChange change, Snap *snap)
{
  const MlPointer *pointer = ml_view_get_pointer (view);

  if (snap->sheet != 0
      && (pointer == NULL || (change & ML_VIEW_TOOL)
          || ml_point_distance (pointer->point, snap->pointer) > 0))
    {
      snap->sheet = 0;
      ml_view_queue_overlay (view);
    }

  /* So that the circles of every size are known by the time of the first click. */
  if (pointer != NULL || (change & ML_VIEW_TOOL))
    ML_FOR_EACH (const MlId, sheet, ml_view_get_offered_sheets (view))
      ml_analysis_request_circles (ml_view_get_service (view, ML_TYPE_ANALYSIS), *sheet);
}

static void
draw_snap (MlView *view, const MlSheetView *on, cairo_t *cr, Snap *snap)
{
  MlPoint at = ml_sheet_view_scale (on, snap->circle.centre);
  double radius = snap->circle.radius * on->zoom + RING_GAP;

  if (snap->sheet != on->sheet)
    return;

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  for (int i = 0; i < 4; i++)
    {
      cairo_move_to (cr, at.x + radius * cos (i * G_PI_2), at.y + radius * sin (i * G_PI_2));
      cairo_rel_line_to (cr, TICK * cos (i * G_PI_2), TICK * sin (i * G_PI_2));
    }
  ml_paint_stroke (cr, ML_CIRCLE_COLOUR, 2);
}

static void
free_snap (gpointer snap, GClosure *closure)
{
  g_free (snap);
}

void
ml_view_snap_to_circles (MlView *view)
{
  Snap *snap = g_new0 (Snap, 1);

  g_signal_connect_data (view, "snap", G_CALLBACK (on_snap), snap, free_snap, 0);
  g_signal_connect (view, "changed", G_CALLBACK (on_view_changed), snap);
  g_signal_connect (view, "draw-overlay", G_CALLBACK (draw_snap), snap);
}
