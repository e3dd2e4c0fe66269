#include "config.h"

#include "app/games/battleland/ml-battleland-widgets.h"

#include <glib/gi18n.h>

#include "app/core/ml-keys.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-shortcuts.h"
#include "games/battleland/ml-battleland.h"
#include "games/battleland/ml-hex-drawing.h"
#include "model/ml-history.h"
#include "render/ml-paint.h"

#define MARGIN 12

#define SWEEP_STEP 12

struct _MlHexCanvas
{
  MlPanel parent_instance;

  GtkWidget *area;
  MlHexBrushKind brush;
  int value;

  /* Where the pointer or the keys are. The hex is -1 when that is nowhere. */
  int hex;
  int side;
  MlPoint pointer;
  MlPoint swept_to;    /* in the widget */
  gboolean is_erasing; /* the stroke began on what the brush would have painted */
  gboolean has_menu;
};

G_DEFINE_FINAL_TYPE (MlHexCanvas, ml_hex_canvas, ML_TYPE_PANEL)

static const MlHexBoard *
get_board (MlHexCanvas *self)
{
  return &ml_map_get_battleland (ml_panel_get_map (self))->board;
}

/* Returns the length of a hex's side in pixels. */
static double
lay_out (MlHexCanvas *self, MlPoint *corner)
{
  int width = gtk_widget_get_width (self->area);
  int height = gtk_widget_get_height (self->area);
  double scale = MAX (1, MIN ((width - 2 * MARGIN) / ML_HEX_BOARD_SIZE.width,
                              (height - 2 * MARGIN) / ML_HEX_BOARD_SIZE.height));

  *corner = (MlPoint){ (width - scale * ML_HEX_BOARD_SIZE.width) / 2,
                       (height - scale * ML_HEX_BOARD_SIZE.height) / 2 };
  return scale;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MlHexCanvas *self = data;
  gboolean is_on_side = self->has_menu || self->brush == ML_BRUSH_HEXSIDE;
  MlPoint corner;
  double scale = lay_out (self, &corner);

  cairo_translate (cr, corner.x, corner.y);
  ml_hex_board_draw (get_board (self), cr, scale);
  if (self->hex < 0)
    return;

  ml_hex_trace (cr, self->hex, scale);
  ml_paint_stroke (cr, ML_COLOUR_RGB (0xFFFFFF), is_on_side ? 1 : 3);
  for (int end = 0; is_on_side && end < 2; end++)
    cairo_line_to (cr, scale * ml_hex_get_corner (self->hex, self->side + end).x,
                   scale * ml_hex_get_corner (self->hex, self->side + end).y);
  ml_paint_stroke (cr, ML_COLOUR_RGB (0xF8E45C), 5);
}

static void
ml_hex_canvas_refresh (MlPanel *panel)
{
  MlHexCanvas *self = ML_HEX_CANVAS (panel);
  const MlHex *hex = &get_board (self)->hexes[MAX (self->hex, 0)];
  g_autofree char *description =
      g_strdup_printf (_ ("%s: %s, elevation %d"), ml_hex_get_label (MAX (self->hex, 0)),
                       _ (ml_hex_terrains[hex->terrain].label), hex->elevation);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->hex >= 0 ? description : "", -1);
  gtk_widget_queue_draw (self->area);
}

static int
read_under_brush (MlHexCanvas *self)
{
  const MlHex *hex = &get_board (self)->hexes[self->hex];
  const int values[] = {
    [ML_BRUSH_TERRAIN] = hex->terrain,
    [ML_BRUSH_ELEVATION] = hex->elevation,
    [ML_BRUSH_HEXSIDE] = hex->sides[self->side],
    [ML_BRUSH_START] = (get_board (self)->start_list & ML_HEX_BIT (self->hex)) != 0,
  };

  return values[self->brush];
}

static void
paint_with (MlHexCanvas *self, MlHexBrushKind brush, int value)
{
  static const char *const names[] = { N_ ("Set Terrain"), N_ ("Set Elevation"), N_ ("Set Hexside"),
                                       N_ ("Change Start List") };
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ (names[brush]));
  MlHexBoard board = *get_board (self);

  if (self->hex < 0)
    return;

  if (brush == ML_BRUSH_TERRAIN)
    board.hexes[self->hex].terrain = value;
  else if (brush == ML_BRUSH_ELEVATION)
    board.hexes[self->hex].elevation = value;
  else if (brush == ML_BRUSH_HEXSIDE)
    ml_hex_board_set_side (&board, self->hex, self->side, value);
  else
    board.start_list =
        (board.start_list & ~ML_HEX_BIT (self->hex)) | (value ? ML_HEX_BIT (self->hex) : 0);

  ml_edit_set_merge_key (edit, "hex-stroke");
  ml_edit_set_hex_board (edit, &board);
  ml_edit_commit (edit);
}

static void
paint (MlHexCanvas *self)
{
  paint_with (self, self->brush, self->is_erasing ? 0 : self->value);
}

static void
begin_stroke (MlHexCanvas *self)
{
  gboolean toggles = self->brush == ML_BRUSH_HEXSIDE || self->brush == ML_BRUSH_START;

  ml_history_seal (ml_history_for_map (ml_panel_get_map (self)));
  self->is_erasing = toggles && self->hex >= 0 && read_under_brush (self) == self->value;
  paint (self);
}

static void
move_cursor (MlHexCanvas *self, int hex, int side)
{
  if (hex == self->hex && side == self->side)
    return;
  self->hex = hex;
  self->side = side;
  ml_panel_queue_refresh (self);
}

static void
point_at (MlHexCanvas *self, double x, double y)
{
  MlPoint corner;
  double scale = lay_out (self, &corner);
  MlPoint point = { (x - corner.x) / scale, (y - corner.y) / scale };
  int hex = ml_hex_at_point (point);

  self->pointer = (MlPoint){ x, y };
  move_cursor (self, hex, hex >= 0 ? ml_hex_find_nearest_side (hex, point) : 0);
}

/* GTK repeats the last motion after a new layout, which must not take the cursor from the keys. */
static void
on_motion (MlHexCanvas *self, double x, double y)
{
  if (!self->has_menu && ml_point_distance (self->pointer, (MlPoint){ x, y }) >= 1)
    point_at (self, x, y);
}

static void
on_drag_begin (MlHexCanvas *self, double x, double y)
{
  self->swept_to = (MlPoint){ x, y };
  point_at (self, x, y);
  gtk_widget_grab_focus (self->area);
  begin_stroke (self);
}

/* Hexsides are painted by clicks only, since a drag would cross others by accident. */
static void
on_drag_update (MlHexCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
  MlPoint from = self->swept_to;
  MlPoint to;
  int n_steps;

  gtk_gesture_drag_get_start_point (drag, &to.x, &to.y);
  self->swept_to = to = (MlPoint){ to.x + dx, to.y + dy };

  /* A fast drag skips hexes between events, so those between are painted too. */
  n_steps = 1 + (int) (ml_point_distance (from, to) / SWEEP_STEP);
  for (int i = 1; i <= n_steps; i++)
    {
      point_at (self, from.x + (to.x - from.x) * i / n_steps,
                from.y + (to.y - from.y) * i / n_steps);
      if (self->brush != ML_BRUSH_HEXSIDE)
        paint (self);
    }
}

static void
step (MlHexCanvas *self, int side, int otherwise)
{
  int hex = self->hex >= 0 ? ml_hex_get_neighbour (self->hex, side) : ml_hex_parse_label ("D4");

  if (hex < 0)
    hex = ml_hex_get_neighbour (self->hex, otherwise);
  if (hex >= 0)
    move_cursor (self, hex, self->side);
}

static gboolean
on_key_pressed (MlHexCanvas *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventController *keys)
{
  int digit = ml_key_event_get_digit (gtk_event_controller_get_current_event (keys));
  gboolean is_low = self->hex >= 0 && ml_hex_get_x (self->hex) % 2 == 1;

  if (modifiers & ML_SHORTCUT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    step (self, key == GDK_KEY_Up ? 0 : 3, key == GDK_KEY_Up ? 0 : 3);
  else if (key == GDK_KEY_Right)
    step (self, is_low ? 1 : 2, is_low ? 2 : 1);
  else if (key == GDK_KEY_Left)
    step (self, is_low ? 5 : 4, is_low ? 4 : 5);
  else if (digit >= 1 && digit <= 6)
    move_cursor (self, self->hex, digit - 1);
  else if (key == GDK_KEY_space || key == GDK_KEY_Return)
    begin_stroke (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

#define MENU_CHOICE(brush, value) ((brush) << 8 | (value))

static void
paint_from_menu (gpointer self, guint choice, MlContextMenu *menu)
{
  MlHexBrushKind brush = choice >> 8;
  gboolean is_start = (get_board (self)->start_list & ML_HEX_BIT (ML_HEX_CANVAS (self)->hex)) != 0;

  ml_history_seal (ml_history_for_map (ml_panel_get_map (self)));
  paint_with (self, brush, brush == ML_BRUSH_START ? !is_start : (int) choice & 0xFF);
}

static MlContextMenu *
make_menu (MlHexCanvas *self)
{
  MlContextMenu *menu = ml_context_menu_new ();

  ml_context_menu_begin_submenu (menu, _ ("Terrain"));
  for (int i = 0; i < ML_N_HEX_TERRAINS; i++)
    ml_context_menu_add_call (menu, _ (ml_hex_terrains[i].label), paint_from_menu, self,
                              MENU_CHOICE (ML_BRUSH_TERRAIN, i));
  ml_context_menu_begin_submenu (menu, _ ("Elevation"));
  for (int i = 0; i <= ML_HEX_MAX_ELEVATION; i++)
    ml_context_menu_add_call (menu, (const char[]){ '0' + i, '\0' }, paint_from_menu, self,
                              MENU_CHOICE (ML_BRUSH_ELEVATION, i));
  ml_context_menu_begin_submenu (menu, _ ("Hexside"));
  for (int i = 0; i < ML_N_HEXSIDES; i++)
    ml_context_menu_add_call (menu, _ (ml_hexsides[i].label), paint_from_menu, self,
                              MENU_CHOICE (ML_BRUSH_HEXSIDE, i));
  ml_context_menu_begin_section (menu);
  ml_context_menu_add_check (menu, _ ("Defender Starts Here"),
                             (get_board (self)->start_list & ML_HEX_BIT (self->hex)) != 0,
                             paint_from_menu, self, MENU_CHOICE (ML_BRUSH_START, 0));
  return menu;
}

static void
on_menu_closed (MlHexCanvas *self)
{
  self->has_menu = FALSE;
  gtk_widget_queue_draw (self->area);
}

static void
show_menu (gpointer data, const MlPoint *clicked)
{
  MlHexCanvas *self = data;
  MlPoint at;
  double scale = lay_out (self, &at);

  if (clicked != NULL)
    point_at (self, clicked->x, clicked->y);
  else if (self->hex < 0)
    step (self, 0, 0);
  if (self->hex < 0)
    return;

  at.x += scale * ml_hex_get_corner (self->hex, 2).x;
  at.y += scale * ml_hex_get_corner (self->hex, 2).y;
  self->has_menu = TRUE;
  gtk_widget_queue_draw (self->area);
  gtk_widget_grab_focus (self->area);
  g_signal_connect_object (
      ml_context_menu_show (make_menu (self), self->area, clicked != NULL ? *clicked : at),
      "closed", G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

/* A problem or a line of the XML selects its hex. */
static void
follow_selection (MlHexCanvas *self)
{
  const MlItem *item = ml_selection_get_first (ml_panel_get_selection (self));

  if (ml_item_is_a (item, &ml_place_class))
    move_cursor (self, ml_hex_parse_label (item->name), self->side);
}

static void
ml_hex_canvas_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_selection (panel), "changed", G_CALLBACK (follow_selection),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_view (panel), "reveal", G_CALLBACK (follow_selection),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_view (panel), "focus", G_CALLBACK (gtk_widget_grab_focus),
                           ML_HEX_CANVAS (panel)->area, G_CONNECT_SWAPPED);
}

static void
ml_hex_canvas_class_init (MlHexCanvasClass *klass)
{
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_BATTLELAND);
  panel_class->set_up = ml_hex_canvas_set_up;
  panel_class->refresh = ml_hex_canvas_refresh;
}

static void
ml_hex_canvas_init (MlHexCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->hex = -1;
  self->area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "content-width", 300,
                    "content-height", 300, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  ml_widget_set_accessible_name (self->area, _ ("Board"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  adw_bin_set_child (ADW_BIN (self), self->area);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, keys);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  ml_widget_add_context_menu (self->area, show_menu, self);
}

void
ml_hex_canvas_set_brush (MlHexCanvas *self, MlHexBrushKind kind, int value)
{
  self->brush = kind;
  self->value = value;
  gtk_widget_queue_draw (self->area);
}
