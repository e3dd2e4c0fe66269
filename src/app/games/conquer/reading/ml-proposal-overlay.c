/* Shows the proposals on the canvas: all of them at first, and in a walk the current one alone. */

#include "config.h"

#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/picture/ml-analysis.h"
#include "model/ml-markers.h"
#include "render/ml-paint.h"

#define SURE_COLOUR ML_COLOUR_RGB (0x8FF0A4)
#define DOUBTFUL_COLOUR ML_COLOUR_RGB (0xFFBE6F)
#define CURRENT_COLOUR ML_COLOUR_RGB (0xF9F06B)
/* How much of the picture shows round the current proposal, in its pixels. */
#define SURROUNDINGS 70
/* In view pixels. */
#define GAP 4

typedef struct
{
  MlView *view;
  MlReadSession *session;
  MlBox shown; /* what the canvas was last asked to show */
  gboolean hides_layers;
} Overlay;

static double
get_line_width (MlColour colour)
{
  return colour == CURRENT_COLOUR ? 4 : 2;
}

static void
draw_circle (const MlSheetView *on, cairo_t *cr, MlCircle circle, MlColour colour, gboolean asks)
{
  MlPoint at = ml_sheet_view_scale (on, circle.centre);
  double radius = circle.radius * on->zoom + GAP;

  ml_paint_ring (cr, at, radius, colour, get_line_width (colour));
  if (asks)
    ml_paint_label (cr, (MlPoint){ at.x, at.y - radius - ML_LABEL_HEIGHT }, "?", colour);
}

/* The name read stands on the number, so that the picture's own stays in sight beside it. */
static void
draw_name (const MlSheetView *on, cairo_t *cr, const MlProposal *proposal, MlColour colour)
{
  g_autofree char *text = g_strconcat (proposal->name != NULL ? proposal->name : "",
                                       proposal->is_sure ? "" : "?", NULL);
  MlPoint at;

  if (!ml_scene_get_centre (on->scene, proposal->item, 0, &at))
    return;
  at = ml_sheet_view_scale (on, at);
  ml_paint_label (cr, (MlPoint){ at.x, at.y - ML_LABEL_HEIGHT / 2.0 }, text, colour);
}

static void
draw_label_box (const MlSheetView *on, cairo_t *cr, MlLabelBox box)
{
  if (box.width <= 0)
    return;
  cairo_new_path (cr);
  cairo_rectangle (cr, box.x * on->zoom - GAP, box.y * on->zoom - GAP,
                   box.width * on->zoom + 2 * GAP, box.height * on->zoom + 2 * GAP);
  ml_paint_stroke (cr, CURRENT_COLOUR, 1.5);
}

static void
draw_border (const MlSheetView *on, cairo_t *cr, const MlProposal *proposal, MlColour colour)
{
  gboolean goes_back = proposal->way == ML_WAY_BACK;
  MlLinkShape shape = { .colour = colour,
                        .is_directed = proposal->way != ML_WAY_BOTH,
                        .is_suggested = !proposal->is_sure };

  if (ml_scene_get_centre (on->scene, proposal->border.a, 0, goes_back ? &shape.to : &shape.from)
      && ml_scene_get_centre (on->scene, proposal->border.b, 0,
                              goes_back ? &shape.from : &shape.to))
    {
      MlPoint middle = { (shape.from.x + shape.to.x) / 2 * on->zoom,
                         (shape.from.y + shape.to.y) / 2 * on->zoom - ML_LABEL_HEIGHT / 2.0 };

      ml_link_shape_draw (&shape, cr, on->zoom,
                          ml_scene_get_marker_radius (on->scene, on->zoom) + 1,
                          get_line_width (colour));
      if (colour == DOUBTFUL_COLOUR)
        ml_paint_label (cr, middle, "?", colour);
    }
}

/* Each group has a colour and a number, which tells them apart without colour vision. */
static void
draw_group (const MlSheetView *on,
            cairo_t *cr,
            const MlProposal *proposal,
            MlColour colour,
            guint index)
{
  g_autofree char *text = g_strdup_printf (proposal->is_sure ? "%u" : "%u?", index + 1);
  MlPoint at;

  ML_FOR_EACH (const MlId, place, proposal->places)
    if (ml_scene_get_centre (on->scene, *place, 0, &at))
      {
        at = ml_sheet_view_scale (on, at);
        cairo_new_path (cr);
        cairo_arc (cr, at.x, at.y, ml_scene_get_marker_radius (on->scene, on->zoom) + GAP, 0,
                   2 * G_PI);
        ml_paint_fill (cr, ml_colour_from_palette (index));
        ml_paint_label (cr, (MlPoint){ at.x, at.y - ML_LABEL_HEIGHT / 2.0 }, text, colour);
      }
}

static void
draw_all (const MlSheetView *on, cairo_t *cr, GArray *proposals)
{
  for (guint i = 0; i < proposals->len; i++)
    {
      const MlProposal *proposal = &g_array_index (proposals, MlProposal, i);
      MlColour colour = proposal->is_sure ? SURE_COLOUR : DOUBTFUL_COLOUR;

      if (proposal->step == ML_STEP_CIRCLES)
        draw_circle (on, cr, proposal->circle.circle, colour, !proposal->is_sure);
      else if (proposal->step == ML_STEP_NAMES)
        draw_name (on, cr, proposal, colour);
      else if (proposal->step == ML_STEP_BORDERS)
        draw_border (on, cr, proposal, colour);
      else
        draw_group (on, cr, proposal, colour, i);
    }
}

/* The places that a proposal is about. */
static GArray *
list_places (const MlProposal *proposal)
{
  if (proposal->places != NULL)
    return g_array_ref (proposal->places);
  if (proposal->step == ML_STEP_BORDERS)
    return g_array_append_vals (ml_array_new (MlId),
                                (MlId[]){ proposal->border.a, proposal->border.b }, 2);
  return g_array_append_vals (ml_array_new (MlId), &proposal->item, proposal->item != 0);
}

static void
draw_current (const MlSheetView *on, cairo_t *cr, const MlProposal *proposal, GArray *icons)
{
  g_autoptr (GArray) places = list_places (proposal);
  MlCircle marker = { .radius = ml_scene_get_marker_radius (on->scene, on->zoom) / on->zoom };

  if (proposal->step == ML_STEP_CIRCLES)
    draw_circle (on, cr, proposal->circle.circle, CURRENT_COLOUR, FALSE);
  else if (proposal->step == ML_STEP_BORDERS)
    draw_border (on, cr, proposal, CURRENT_COLOUR);
  draw_label_box (on, cr, proposal->label);
  if (icons != NULL)
    ML_FOR_EACH (const MlCircle, icon, icons)
      draw_circle (on, cr, *icon, SURE_COLOUR, FALSE);
  ML_FOR_EACH (const MlId, place, places)
    if (ml_scene_get_centre (on->scene, *place, 0, &marker.centre))
      draw_circle (on, cr, marker, CURRENT_COLOUR, FALSE);
}

static void
draw (Overlay *overlay, const MlSheetView *on, cairo_t *cr)
{
  const MlProposal *current = ml_read_session_get_current (overlay->session);
  const MlFindings *findings = ml_read_session_get_findings (overlay->session);

  if (!overlay->hides_layers || on->sheet != ml_view_choose_traced_sheet (overlay->view))
    return;
  if (current != NULL)
    draw_current (on, cr, current, findings != NULL ? findings->icons : NULL);
  else
    draw_all (on, cr, ml_read_session_get_proposals (overlay->session));
}

static void
hide_layers (Overlay *overlay, MlSceneStyle *style)
{
  if (!overlay->hides_layers)
    return;
  style->names = style->groups = FALSE;
  style->links = style->links && ml_read_session_get_step (overlay->session) == ML_STEP_BORDERS;
  style->without_badges = TRUE;
}

static MlBox
measure (MlView *view, const MlProposal *proposal)
{
  g_autoptr (GArray) places = list_places (proposal);
  MlMap *map = ml_view_get_map (view);
  MlLabelBox label = proposal->label;
  MlBox box = ML_BOX_NOWHERE;
  MlPoint centre;

  if (proposal->step == ML_STEP_CIRCLES)
    box = ml_box_unite (box, ml_box_around (proposal->circle.circle.centre, SURROUNDINGS));
  ML_FOR_EACH (const MlId, place, places)
    if (ml_map_get_centre (map, ml_map_get_place (map, *place), ml_view_choose_traced_sheet (view),
                           0, &centre))
      box = ml_box_unite (box, ml_box_around (centre, SURROUNDINGS));
  if (label.width > 0)
    box = ml_box_unite (
        box, ml_box_around ((MlPoint){ label.x + label.width / 2, label.y + label.height / 2 },
                            label.width / 2 + GAP));
  return box;
}

/* Continents are seen with the whole picture, since their names and bonuses are in its legend. */
static void
follow (Overlay *overlay)
{
  const MlProposal *current = ml_read_session_get_current (overlay->session);
  MlBox box = current != NULL && current->places == NULL ? measure (overlay->view, current)
                                                         : ML_BOX_NOWHERE;
  gboolean hid_layers = overlay->hides_layers;

  if (box.left != overlay->shown.left || box.top != overlay->shown.top
      || box.right != overlay->shown.right || box.bottom != overlay->shown.bottom)
    ml_view_frame (overlay->view, ml_view_choose_traced_sheet (overlay->view), box);
  overlay->shown = box;

  overlay->hides_layers = ml_read_session_get_proposals (overlay->session)->len > 0;
  if (overlay->hides_layers != hid_layers)
    ml_view_restyle (overlay->view);
  ml_view_queue_overlay (overlay->view);
}

void
ml_view_show_proposals (MlView *view, MlReadSession *session)
{
  Overlay *overlay = g_memdup2 (&(Overlay){ view, session, ML_BOX_NOWHERE }, sizeof (Overlay));

  g_object_set_data_full (G_OBJECT (session), "ml-overlay", overlay, g_free);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (follow), overlay);
  g_signal_connect_swapped (view, "draw-overlay", G_CALLBACK (draw), overlay);
  g_signal_connect_swapped (view, "adjust-style", G_CALLBACK (hide_layers), overlay);
}
