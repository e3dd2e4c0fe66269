#include "config.h"

#include "app/games/conquer/picture/ml-snapping.h"

#include "app/core/ml-preferences.h"
#include "app/games/conquer/picture/ml-analysis.h"
#include "render/ml-paint.h"

/* How far outside its rim a circle attracts, in the picture's pixels. */
#define ATTRACTION 5
/* In view pixels. */
#define RING_GAP 5
#define TICK 7

/* The circle that the pointer has caught, until it moves on. */
typedef struct
{
  MlId sheet; /* 0 for none */
  MlPoint pointer;
  MlCircle circle;
} Catch;

static gboolean
is_enabled (void)
{
  return g_settings_get_boolean (ml_preferences_get (), "snap-to-circles");
}

static void
on_snap (MlView *view, const MlPointer *pointer, MlPoint *point, Catch *caught)
{
  GArray *circles = ml_analysis_get_circles (ml_analysis_for_view (view), pointer->on.sheet);
  gboolean snaps = circles != NULL && is_enabled () && !(pointer->modifiers & GDK_CONTROL_MASK);
  const MlCircle *circle = snaps ? ml_circles_find_near (circles, *point, ATTRACTION) : NULL;

  *caught = circle != NULL ? (Catch){ pointer->on.sheet, pointer->point, *circle } : (Catch){ 0 };
  if (circle != NULL)
    *point = circle->centre;
  ml_view_queue_overlay (view);
}

static void
on_view_changed (MlView *view, MlViewChange change, Catch *caught)
{
  const MlPointer *pointer = ml_view_get_pointer (view);

  if (caught->sheet != 0
      && (pointer == NULL || (change & ML_VIEW_TOOL)
          || ml_point_distance (pointer->point, caught->pointer) > 0))
    {
      caught->sheet = 0;
      ml_view_queue_overlay (view);
    }

  /* So that the circles of every size are known by the time of the first click. */
  if (pointer != NULL || (change & ML_VIEW_TOOL))
    ML_FOR_EACH (const MlId, sheet, ml_view_get_offered_sheets (view))
      ml_analysis_get_circles (ml_analysis_for_view (view), *sheet);
}

static void
draw_catch (MlView *view, const MlSheetView *on, cairo_t *cr, Catch *caught)
{
  MlPoint at = ml_sheet_view_scale (on, caught->circle.centre);
  double radius = caught->circle.radius * on->zoom + RING_GAP;

  if (caught->sheet != on->sheet)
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

void
ml_view_snap_to_circles (MlView *view)
{
  Catch *caught = g_new0 (Catch, 1);

  g_object_set_data_full (G_OBJECT (view), "ml-snapping", caught, g_free);
  g_signal_connect (view, "snap", G_CALLBACK (on_snap), caught);
  g_signal_connect (view, "changed", G_CALLBACK (on_view_changed), caught);
  g_signal_connect (view, "draw-overlay", G_CALLBACK (draw_catch), caught);
}
