#include "config.h"

#include "app/games/conquer/picture/ml-numbers-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/picture/ml-snapping.h"
#include "app/picture/ml-analysis.h"
#include "games/conquer/model/ml-conquer.h"
#include "imaging/fitting/ml-placement.h"
#include "imaging/regions/ml-region-edits.h"
#include "render/ml-paint.h"

#define STRAY_COLOUR ML_COLOUR_RGB (0xFFA348)
/* In view pixels: enough for a ring to show round a number that hardly moves. */
#define RING_GAP 3

struct _MlMovesPanel
{
  MlPanel parent_instance;

  GtkLabel *title, *subtitle;
  GtkLabel *summary;
  GtkWidget *amounts;
  GtkSpinButton *shift_x, *shift_y, *scale_x, *scale_y;
  GtkBox *lists;
  MlMoveList *strays, *guesses, *movers;
  GtkWidget *apply_button;

  MlMovesKind kind;
  MlId sheet;
  MlPicture *old_picture;
  gboolean wants_focus;

  /* The plan is remade from these whenever the map changes. */
  gboolean is_stale;
  gboolean is_read;
  gboolean is_aligned;
  MlTransform transform;
  GArray *circles; /* NULL when none are used */
  GArray *tracks;  /* NULL without a picture to follow the markers from */
  GArray *moves;
};

G_DEFINE_FINAL_TYPE (MlMovesPanel, ml_moves_panel, ML_TYPE_PANEL)

static const char *const titles[] = {
  [ML_MOVES_CENTRE] = N_ ("Centre All Numbers"),
  [ML_MOVES_FROM_OTHER_SHEET] = N_ ("Place from the Other Picture"),
  [ML_MOVES_FROM_OLD_PICTURE] = N_ ("Carry Markers Over"),
  [ML_MOVES_TYPED] = N_ ("Shift and Scale"),
};

static MlId
get_source_sheet (MlMovesPanel *self)
{
  return self->kind == ML_MOVES_FROM_OTHER_SHEET
             ? ml_conquer_get_other_sheet (ml_panel_get_map (self), self->sheet)
             : self->sheet;
}

/* A spin button's own value lags behind what is being typed. */
static double
read_amount (GtkSpinButton *field)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (field));
  char *end;
  double amount = g_strtod (text, &end), lowest, highest;

  gtk_spin_button_get_range (field, &lowest, &highest);
  return end != text && *end == '\0' && amount >= lowest && amount <= highest
             ? amount
             : gtk_spin_button_get_value (field);
}

static GArray *
make_plan (MlMovesPanel *self)
{
  MlMap *map = ml_panel_get_map (self);

  if (self->kind == ML_MOVES_TYPED)
    self->transform =
        (MlTransform){ { read_amount (self->scale_x) / 100, read_amount (self->scale_y) / 100 },
                       { read_amount (self->shift_x), read_amount (self->shift_y) } };
  if (!self->is_read || (self->kind == ML_MOVES_CENTRE && self->circles == NULL))
    return ml_array_new (MlMove);
  if (self->kind == ML_MOVES_CENTRE && self->tracks == NULL)
    return ml_plan_centring (map, self->sheet, self->circles);
  return ml_plan_following (map, get_source_sheet (self), self->transform, self->tracks,
                            self->circles);
}

static gboolean
is_stray (MlMovesPanel *self, const MlMove *move)
{
  MlSize size = ml_map_get_sheet_size (ml_panel_get_map (self), self->sheet);

  if (self->circles != NULL)
    return !move->is_on_circle;
  return move->centre.x < 0 || move->centre.y < 0 || move->centre.x > size.width
         || move->centre.y > size.height;
}

static const char *
name_pictures (MlMovesPanel *self)
{
  gboolean is_large = self->sheet == ml_conquer_get_sheet (ml_panel_get_map (self), ML_SHEET_LARGE);

  if (self->kind == ML_MOVES_FROM_OTHER_SHEET)
    return is_large ? _ ("From the small picture to the large")
                    : _ ("From the large picture to the small");
  return is_large ? _ ("On the large picture") : _ ("On the small picture");
}

static char *
summarise (MlMovesPanel *self, guint n_moving, guint n_unsure)
{
  guint n_sure = n_moving - n_unsure;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u number will move to its green ring.",
                                 "%u numbers will move to their green rings.", n_sure),
                       n_sure);
  g_autofree char *doubt =
      g_strdup_printf (ngettext ("%u orange ring is a guess, so check it.",
                                 "%u orange rings are guesses, so check them.", n_unsure),
                       n_unsure);

  if (!self->is_read)
    return g_strdup (_ ("Reading the picture…"));
  if (self->kind == ML_MOVES_CENTRE && self->circles == NULL)
    return g_strdup (_ ("No army circles were found in this picture."));
  if (self->moves->len == 0)
    return g_strdup (self->kind == ML_MOVES_FROM_OTHER_SHEET
                         ? _ ("The other picture has no markers yet.")
                         : _ ("This picture has no markers yet."));
  if (n_moving == 0)
    return g_strdup (self->kind == ML_MOVES_TYPED
                         ? _ ("Type how far to move every marker on this picture.")
                         : _ ("No number needs to move."));
  if (!self->is_aligned)
    return g_strjoin ("\n", count,
                      _ ("The two pictures could not be matched, so check the result."), NULL);
  if (n_unsure > 0)
    return g_strjoin ("\n", count, doubt, NULL);
  return g_steal_pointer (&count);
}

static void
show_plan (MlMovesPanel *self)
{
  g_autoptr (GArray) strays = ml_array_new (MlMove);
  g_autoptr (GArray) guesses = ml_array_new (MlMove);
  g_autoptr (GArray) movers = ml_array_new (MlMove);
  g_autofree char *summary = NULL;
  guint n_moving = 0, n_unsure = 0;

  g_array_unref (self->moves);
  self->moves = make_plan (self);
  ML_FOR_EACH (const MlMove, move, self->moves)
    {
      gboolean is_moving = ml_move_changes_marker (move, ml_panel_get_map (self), self->sheet);

      n_moving += is_moving;
      if (is_stray (self, move))
        g_array_append_vals (strays, move, 1);
      else if (move->is_unsure)
        {
          g_array_append_vals (guesses, move, 1);
          n_unsure += is_moving;
        }
      else if (is_moving && self->kind != ML_MOVES_TYPED)
        g_array_append_vals (movers, move, 1);
    }

  summary = summarise (self, n_moving, n_unsure);
  gtk_label_set_label (self->subtitle, name_pictures (self));
  gtk_label_set_label (self->summary, summary);
  gtk_widget_set_sensitive (self->apply_button, n_moving > 0);
  ml_move_list_show (self->strays, self->sheet, strays);
  ml_move_list_show (self->guesses, self->sheet, guesses);
  ml_move_list_show (self->movers, self->sheet, movers);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
on_read (gpointer receiver, MlReading *reading)
{
  MlMovesPanel *self = receiver;

  self->is_read = TRUE;
  self->circles = reading->circles->len > 0 ? g_array_ref (reading->circles) : NULL;
  self->tracks = reading->tracks != NULL ? g_array_ref (reading->tracks) : NULL;
  if (reading->align_from != NULL)
    {
      self->transform = reading->transform;
      self->is_aligned = reading->is_aligned;
    }
  show_plan (self);
  if (self->wants_focus && !gtk_widget_grab_focus (self->apply_button))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
  self->wants_focus = FALSE;
}

static void
read_pictures (MlMovesPanel *self)
{
  MlMap *map = ml_panel_get_map (self);
  MlView *view = ml_panel_get_view (self);
  MlAnalysis *analysis = ml_view_get_service (view, ML_TYPE_ANALYSIS);
  MlReading request = { self->sheet, self->old_picture, get_source_sheet (self) };

  if (self->kind == ML_MOVES_FROM_OTHER_SHEET)
    request.align_from = ml_view_get_picture (view, get_source_sheet (self));

  ml_analysis_cancel (analysis, self);
  g_clear_pointer (&self->circles, g_array_unref);
  g_clear_pointer (&self->tracks, g_array_unref);
  self->is_aligned = self->kind != ML_MOVES_FROM_OTHER_SHEET;
  self->transform = ml_transform_stretch (ml_map_get_sheet_size (map, get_source_sheet (self)),
                                          ml_map_get_sheet_size (map, self->sheet));
  self->is_read = self->kind == ML_MOVES_TYPED || ml_view_get_picture (view, self->sheet) == NULL;
  if (!self->is_read)
    ml_analysis_start (analysis, &request, on_read, self);
  self->is_stale = FALSE;
}

/* The plan follows the picture in view, so that no number moves out of sight. */
static void
ml_moves_panel_refresh (MlPanel *panel)
{
  MlMovesPanel *self = ML_MOVES_PANEL (panel);
  MlId active = ml_view_get_active_sheet (ml_panel_get_view (self));

  if (self->sheet != active && self->kind != ML_MOVES_FROM_OLD_PICTURE)
    {
      self->sheet = active;
      g_clear_object (&self->old_picture);
      self->is_stale = TRUE;
    }
  if (self->is_stale)
    read_pictures (self);
  show_plan (self);
}

void
ml_moves_panel_start (MlMovesPanel *self, MlMovesKind kind, MlId sheet, MlPicture *old_picture)
{
  self->kind = kind;
  self->wants_focus = TRUE;
  self->sheet = sheet;
  g_set_object (&self->old_picture, old_picture);

  gtk_label_set_label (self->title, _ (titles[kind]));
  gtk_widget_set_visible (self->amounts, kind == ML_MOVES_TYPED);
  gtk_spin_button_set_value (self->shift_x, 0);
  gtk_spin_button_set_value (self->shift_y, 0);
  gtk_spin_button_set_value (self->scale_x, 100);
  gtk_spin_button_set_value (self->scale_y, 100);
  read_pictures (self);
  show_plan (self);
  if (kind == ML_MOVES_TYPED)
    gtk_widget_grab_focus (GTK_WIDGET (self->shift_x));
}

static void
apply (MlMovesPanel *self)
{
  MlMap *map = ml_panel_get_map (self);
  g_autoptr (GArray) moves = make_plan (self);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ (titles[self->kind]));

  ml_edit_apply_moves (edit, self->sheet, moves);
  if (self->kind == ML_MOVES_TYPED || self->kind == ML_MOVES_FROM_OLD_PICTURE)
    {
      ml_edit_transform_hints (edit, self->sheet, self->transform);
      ml_edit_transform_regions (edit, self->sheet,
                                 self->old_picture != NULL
                                     ? ml_picture_get_size (self->old_picture)
                                     : ml_map_get_sheet_size (map, self->sheet),
                                 self->transform);
    }
  ml_edit_commit (edit);
  gtk_widget_activate_action (GTK_WIDGET (self), "picture.back", NULL);
  ml_workspace_notify_edit (ml_panel_get_workspace (self), _ ("Moved the numbers"));
}

static void
draw_move (MlMovesPanel *self, const MlSheetView *on, cairo_t *cr, const MlMove *move)
{
  MlPoint to = ml_sheet_view_scale (on, move->centre), from;
  gboolean is_doubtful = is_stray (self, move) || move->is_unsure;
  MlColour colour = is_doubtful ? STRAY_COLOUR : ML_CIRCLE_COLOUR;
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom) + RING_GAP;

  if (ml_scene_get_centre (on->scene, move->place, 0, &from))
    {
      from = ml_sheet_view_scale (on, from);
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      ml_paint_stroke (cr, colour, 1.5);
    }
  ml_paint_ring (cr, to, radius, colour, 2);
  if (is_doubtful)
    ml_paint_badge (cr, (MlPoint){ to.x + radius * 0.8, to.y - radius * 0.8 }, ML_LEVEL_WARNING);
}

static void
draw_moves (MlMovesPanel *self, const MlSheetView *on, cairo_t *cr)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && on->sheet == self->sheet)
    ML_FOR_EACH (const MlMove, move, self->moves)
      if (is_stray (self, move) || move->is_unsure
          || ml_move_changes_marker (move, ml_panel_get_map (self), self->sheet))
        draw_move (self, on, cr, move);
}

static void
on_picture_changed (MlMovesPanel *self, MlId sheet)
{
  self->is_stale |= sheet == self->sheet || sheet == get_source_sheet (self);
  ml_panel_queue_refresh (self);
}

static void
ml_moves_panel_set_up (MlPanel *panel)
{
  MlView *view = ml_panel_get_view (panel);

  g_signal_connect_object (view, "draw-overlay", G_CALLBACK (draw_moves), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "unmap", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (panel, "map", G_CALLBACK (ml_view_queue_overlay), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_pictures (ml_panel_get_workspace (panel)), "changed",
                           G_CALLBACK (on_picture_changed), panel, G_CONNECT_SWAPPED);
}

static void
ml_moves_panel_finalize (GObject *object)
{
  MlMovesPanel *self = ML_MOVES_PANEL (object);

  g_clear_object (&self->old_picture);
  g_clear_pointer (&self->circles, g_array_unref);
  g_clear_pointer (&self->tracks, g_array_unref);
  g_array_unref (self->moves);

  G_OBJECT_CLASS (ml_moves_panel_parent_class)->finalize (object);
}

static void
ml_moves_panel_class_init (MlMovesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_moves_panel_finalize;
  panel_class->kinds = ML_MASK (ML_KIND_PLACE);
  panel_class->view_changes = ML_VIEW_SHEETS;
  panel_class->set_up = ml_moves_panel_set_up;
  panel_class->refresh = ml_moves_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-moves-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, amounts);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, shift_x);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, shift_y);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, scale_x);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, scale_y);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, lists);
  gtk_widget_class_bind_template_child (widget_class, MlMovesPanel, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, ml_panel_queue_refresh);
}

static void
ml_moves_panel_init (MlMovesPanel *self)
{
  self->moves = ml_array_new (MlMove);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->strays = ml_move_list_new (_ ("Could Not Be Placed"));
  self->guesses = ml_move_list_new (_ ("Unsure"));
  self->movers = ml_move_list_new (_ ("Will Move"));
  gtk_box_append (self->lists, GTK_WIDGET (self->strays));
  gtk_box_append (self->lists, GTK_WIDGET (self->guesses));
  gtk_box_append (self->lists, GTK_WIDGET (self->movers));
}
