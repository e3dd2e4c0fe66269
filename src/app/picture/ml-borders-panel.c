#include "config.h"

#include "app/picture/ml-borders-panel.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "app/picture/ml-hint-bar.h"
#include "app/picture/ml-hint-tool.h"
#include "app/picture/ml-mismatch-list.h"
#include "imaging/fitting/ml-placement.h"

struct _MlBordersPanel
{
  MlPanel parent_instance;

  GtkToggleButton *unlinked_button, *unseen_button;
  GtkLabel *summary;
  GtkListView *list_view;
  GtkSingleSelection *selection;
  GtkWidget *accept_button, *dismiss_button, *restore_button, *regions_note, *hints_box;
  MlHintBar *hint_bar;

  MlMismatchList *list;
  MlTool *tool;
  MlBorderFindings *findings;
  MlId sheet;      /* that was last read */
  guint resume_at; /* the row to select once the keyboard has resolved one */
  guint n_sure;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (MlBordersPanel, ml_borders_panel, ML_TYPE_PANEL)

static void
on_read (gpointer receiver, MlReading *reading)
{
  MlBordersPanel *self = receiver;

  g_clear_pointer (&self->findings, ml_border_findings_free);
  self->findings = g_steal_pointer (&reading->findings);
  ml_hint_bar_show_findings (self->hint_bar, self->findings);
  ml_panel_queue_refresh (self);
}

static gboolean
has_picture (MlBordersPanel *self)
{
  return ml_view_get_picture (ml_panel_get_view (self),
                              ml_view_choose_traced_sheet (ml_panel_get_view (self)))
         != NULL;
}

static const char *
summarise (MlBordersPanel *self, MlMismatch kind, guint count)
{
  if (!has_picture (self))
    return _ ("The map has no picture yet.");
  if (self->findings == NULL)
    return _ ("Reading the picture…");
  if (ml_map_count (ml_panel_get_map (self), ML_KIND_PLACE) < 2)
    return _ ("Place the territories first: their regions are grown from their markers.");
  if (self->findings->style == ML_ART_BARE && self->findings->guesses->len == 0)
    return _ (
        "The picture shows no outlines or lines between the territories, so its borders cannot be read.");
  if (kind == ML_MISMATCH_UNLINKED)
    return count > 0 ? _ ("Neighbours in the picture but not in the XML:")
                     : _ ("The XML has every border found in the picture.");
  return count > 0 ? _ ("Borders in the XML but not in the picture:")
                   : _ ("Every border in the XML was found in the picture.");
}

static GArray *
list_mismatches (MlBordersPanel *self, MlMismatch kind)
{
  return self->findings != NULL
             ? ml_map_list_mismatches (ml_panel_get_map (self), self->findings, kind)
             : ml_array_new (MlBorderGuess);
}

static void
set_label (gpointer button, char *label)
{
  gtk_button_set_label (button, label);
  g_free (label);
}

/* The sure come first. */
static guint
count_sure (GArray *guesses)
{
  guint count = 0;

  while (count < guesses->len
         && g_array_index (guesses, MlBorderGuess, count).certainty >= ML_SURE_BORDER)
    count++;
  return count;
}

static void
ml_borders_panel_refresh (MlPanel *panel)
{
  MlBordersPanel *self = ML_BORDERS_PANEL (panel);
  MlView *view = ml_panel_get_view (self);
  MlMismatch kind = gtk_toggle_button_get_active (self->unseen_button) ? ML_MISMATCH_UNSEEN
                                                                       : ML_MISMATCH_UNLINKED;
  g_autoptr (GArray) unlinked = list_mismatches (self, ML_MISMATCH_UNLINKED);
  g_autoptr (GArray) unseen = list_mismatches (self, ML_MISMATCH_UNSEEN);
  g_autoptr (GArray) dismissals = ml_map_list_dismissals (ml_panel_get_map (self));
  GArray *shown = kind == ML_MISMATCH_UNSEEN ? unseen : unlinked;

  self->n_sure = count_sure (shown);
  self->is_stale |= self->sheet != ml_view_choose_traced_sheet (view);
  self->sheet = ml_view_choose_traced_sheet (view);
  if (self->is_stale && has_picture (self))
    ml_analysis_start (ml_view_get_service (view, ML_TYPE_ANALYSIS),
                       &(MlReading){ self->sheet, .wants_borders = TRUE }, on_read, self);
  self->is_stale = FALSE;

  set_label (self->unlinked_button, g_strdup_printf (_ ("Suggested (%u)"), unlinked->len));
  set_label (self->unseen_button, g_strdup_printf (_ ("Not Seen (%u)"), unseen->len));
  set_label (
      self->restore_button,
      g_strdup_printf (ngettext ("Restore %u Dismissed", "Restore %u Dismissed", dismissals->len),
                       dismissals->len));
  gtk_label_set_label (self->summary, summarise (self, kind, shown->len));
  set_label (self->accept_button,
             g_strdup_printf (ngettext ("Add %u Sure Border", "Add %u Sure Borders", self->n_sure),
                              self->n_sure));
  gtk_widget_set_visible (self->accept_button, self->n_sure > 0);
  gtk_widget_set_visible (self->dismiss_button, kind == ML_MISMATCH_UNLINKED && shown->len > 0);
  /* Where regions tile the picture, the seas are places too. */
  gtk_widget_set_visible (self->hints_box,
                          has_picture (self)
                              && ml_map_get_game (ml_panel_get_map (self))->tracing == NULL);
  gtk_widget_set_visible (self->regions_note, self->findings != NULL
                                                  && self->findings->follows_regions
                                                  && self->findings->regions != NULL);
  gtk_widget_set_visible (self->restore_button, dismissals->len > 0);

  ml_mismatch_list_set (self->list, kind, g_array_ref (shown));
  if (self->resume_at != GTK_INVALID_LIST_POSITION && shown->len > 0)
    gtk_single_selection_set_selected (self->selection, MIN (self->resume_at, shown->len - 1));
  self->resume_at = GTK_INVALID_LIST_POSITION;
  ml_tool_changed (self->tool);
  ml_view_queue_overlay (view);
}

static void
read_again (MlBordersPanel *self)
{
  self->is_stale = TRUE;
  ml_panel_queue_refresh (self);
}

void
ml_borders_panel_start (MlBordersPanel *self)
{
  g_clear_pointer (&self->findings, ml_border_findings_free);
  gtk_toggle_button_set_active (self->unlinked_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->unlinked_button));
  read_again (self);
}

static void
on_map_changed (MlBordersPanel *self, const MlChangeSet *set)
{
  MlId sheet = ml_view_choose_traced_sheet (ml_panel_get_view (self));

  self->is_stale |= (set->kinds & (ML_MASK (ML_KIND_REGIONS) | ML_MASK (ML_KIND_SHEET))) != 0;
  self->is_stale |= ml_change_set_count_moves (set, sheet) > 0;
  /* The rows show names, so they are all made again. */
  if (set->renamed & ML_MASK (ML_KIND_PLACE))
    ml_mismatch_list_set (self->list, ML_MISMATCH_UNLINKED, ml_array_new (MlBorderGuess));
}

static void
accept_sure (MlBordersPanel *self)
{
  guint count = self->n_sure;

  ml_mismatch_list_resolve (self->list, 0, count, TRUE);
  ml_workspace_notify_edit (ml_panel_get_workspace (self),
                            ngettext ("Added %u border", "Added %u borders", count), count);
}

static void
dismiss_all (MlBordersPanel *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->list));

  ml_mismatch_list_resolve (self->list, 0, count, FALSE);
  ml_workspace_notify_edit (ml_panel_get_workspace (self),
                            ngettext ("Dismissed %u suggestion", "Dismissed %u suggestions", count),
                            count);
}

static void
restore_dismissed (MlBordersPanel *self)
{
  g_autoptr (GArray) notes = ml_map_list_dismissals (ml_panel_get_map (self));
  g_autoptr (MlEdit) edit =
      ml_edit_begin (ml_panel_get_map (self), _ ("Restore Dismissed Suggestions"));

  ML_FOR_EACH (const MlId, note, notes)
    ml_edit_remove (edit, *note);
  ml_edit_commit (edit);
}

static void
resolve_row (MlBordersPanel *self, guint position, gboolean wants_border)
{
  self->resume_at = position;
  ml_mismatch_list_resolve (self->list, position, 1, wants_border);
}

static void
on_row_activated (MlBordersPanel *self, guint position)
{
  resolve_row (self, position, TRUE);
}

static void
reject_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MlBordersPanel *self = ML_BORDERS_PANEL (widget);

  resolve_row (self, gtk_single_selection_get_selected (self->selection), FALSE);
}

/* The two places are selected only to scroll to them. Left selected, Delete would remove them. */
static void
on_selection_changed (MlBordersPanel *self)
{
  const MlBorderGuess *guess =
      ml_mismatch_list_get (self->list, gtk_single_selection_get_selected (self->selection));
  MlView *view = ml_panel_get_view (self);

  if (guess != NULL && ml_view_get_pointer (view) == NULL
      && ml_map_get (ml_panel_get_map (self), guess->a) != NULL
      && ml_map_get (ml_panel_get_map (self), guess->b) != NULL)
    {
      ml_selection_select (ml_panel_get_selection (self), guess->a);
      ml_selection_toggle (ml_panel_get_selection (self), guess->b);
      ml_view_reveal (view);
      ml_selection_select (ml_panel_get_selection (self), 0);
    }
  ml_view_queue_overlay (view);
}

static void
draw_mismatches (MlBordersPanel *self, const MlSheetView *on, cairo_t *cr)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ml_mismatch_list_draw (self->list, on, cr, gtk_single_selection_get_selected (self->selection));
}

/* Another tool may have been chosen meanwhile, to repair something. */
static void
take_tool (MlBordersPanel *self)
{
  if (!ML_IS_HINT_TOOL (ml_view_get_tool (ml_panel_get_view (self))))
    ml_view_borrow_tool (ml_panel_get_view (self), self->tool);
}

static void
on_mapped_or_unmapped (MlBordersPanel *self)
{
  MlView *view = ml_panel_get_view (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    take_tool (self);
  else if (ml_view_get_tool (view) == self->tool)
    ml_view_borrow_tool (view, NULL);
  ml_view_queue_overlay (view);
}

static void
ml_borders_panel_set_up (MlPanel *panel)
{
  MlBordersPanel *self = ML_BORDERS_PANEL (panel);
  g_autoptr (GtkListItemFactory) factory = NULL;

  self->list = ml_mismatch_list_new (ml_panel_get_map (self));
  self->tool = ml_mismatch_tool_new (ml_panel_get_view (self), self->selection);
  factory = ml_mismatch_row_factory_new (self->list);
  gtk_list_view_set_factory (self->list_view, factory);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->list));

  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped_or_unmapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapped_or_unmapped), NULL);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_view (self), "draw-overlay", G_CALLBACK (draw_mismatches),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_pictures (ml_panel_get_workspace (self)), "changed",
                           G_CALLBACK (read_again), self, G_CONNECT_SWAPPED);
}

static void
ml_borders_panel_finalize (GObject *object)
{
  MlBordersPanel *self = ML_BORDERS_PANEL (object);

  g_clear_object (&self->list);
  g_clear_object (&self->tool);
  g_clear_pointer (&self->findings, ml_border_findings_free);

  G_OBJECT_CLASS (ml_borders_panel_parent_class)->finalize (object);
}

static void
ml_borders_panel_class_init (MlBordersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_borders_panel_finalize;
  panel_class->kinds = ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_NOTE) | ML_MASK (ML_KIND_REGIONS)
                       | ML_MASK (ML_KIND_SHEET);
  panel_class->view_changes = ML_VIEW_SHEETS;
  panel_class->set_up = ml_borders_panel_set_up;
  panel_class->refresh = ml_borders_panel_refresh;

  gtk_widget_class_install_action (widget_class, "borders.reject", NULL, reject_selected);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "borders.reject", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "borders.reject", NULL);

  g_type_ensure (ML_TYPE_HINT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-borders-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, unlinked_button);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, unseen_button);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, list_view);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, selection);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, accept_button);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, restore_button);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, regions_note);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, dismiss_button);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, hints_box);
  gtk_widget_class_bind_template_child (widget_class, MlBordersPanel, hint_bar);
  gtk_widget_class_bind_template_callback (widget_class, take_tool);
  gtk_widget_class_bind_template_callback (widget_class, accept_sure);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_all);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
  gtk_widget_class_bind_template_callback (widget_class, restore_dismissed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, ml_panel_queue_refresh);
}

static void
ml_borders_panel_init (MlBordersPanel *self)
{
  self->resume_at = GTK_INVALID_LIST_POSITION;
  gtk_widget_init_template (GTK_WIDGET (self));
}
