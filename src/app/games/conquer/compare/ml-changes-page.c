#include "config.h"

#include "app/games/conquer/compare/ml-changes-page.h"

#include <glib/gi18n.h>

#include "app/games/conquer/compare/ml-curtain.h"
#include "games/conquer/compare/ml-difference-marks.h"
#include "games/conquer/compare/ml-odds-shifts.h"
#include "games/conquer/play/ml-rulebook.h"

/* Of the other marks, while one change is chosen. */
#define DIMMED_ALPHA 0.4

struct _MlChangesPage
{
  MlPanel parent_instance;

  GtkMenuButton *version_button;
  GtkLabel *version;
  GtkLabel *count;
  GtkStack *stack;
  GtkLabel *empty;
  GtkListView *list;
  GtkSingleSelection *chosen;
  GtkStringList *messages;
  GtkWidget *odds_section;
  GtkLabel *odds;
  GtkAdjustment *slider;

  MlMap *older;
  gboolean is_last_save;
  MlCurtain *curtain;
  MlComparison *comparison; /* NULL from an edit until the next refresh */
  MlJob *odds_job;
  gboolean are_odds_stale;
  gboolean wants_focus;
};

G_DEFINE_FINAL_TYPE (MlChangesPage, ml_changes_page, ML_TYPE_PANEL)

typedef struct
{
  MlComparison *comparison;
  GStrv shifts;
} OddsWork;

static void
find_odds (gpointer data, MlJob *job)
{
  OddsWork *work = data;

  work->shifts = ml_comparison_list_odds_shifts (work->comparison, job);
}

static void
show_odds (gpointer owner, gpointer data)
{
  MlChangesPage *self = owner;
  OddsWork *work = data;
  g_autofree char *text = g_strjoinv ("\n", work->shifts);

  gtk_label_set_text (self->odds, text);
  gtk_widget_set_sensitive (self->odds_section, TRUE);
  gtk_widget_set_visible (self->odds_section, *text != '\0');
  ml_panel_queue_refresh (self);
}

static void
free_odds_work (gpointer data)
{
  OddsWork *work = data;

  ml_comparison_unref (work->comparison);
  g_strfreev (work->shifts);
  g_free (work);
}

static void
request_odds (MlChangesPage *self)
{
  static const MlJobFuncs funcs = { find_odds, show_odds, free_odds_work };
  OddsWork *work = g_new0 (OddsWork, 1);

  work->comparison = ml_comparison_ref (self->comparison);
  self->are_odds_stale = FALSE;
  gtk_widget_set_sensitive (self->odds_section, FALSE);
  ml_job_start (&self->odds_job, self, &funcs, work);
}

static const MlDifference *
get_difference (MlChangesPage *self, guint position)
{
  return self->comparison != NULL && position < self->comparison->differences->len
             ? self->comparison->differences->pdata[position]
             : NULL;
}

static gboolean
is_listed (MlChangesPage *self, guint position, guint row)
{
  return g_str_equal (get_difference (self, position)->message,
                      gtk_string_list_get_string (self->messages, row));
}

/* Only the rows that differ are replaced, so that the list keeps its place. */
static void
list_messages (MlChangesPage *self, guint count)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->messages));
  guint head = 0, tail = 0;

  while (head < MIN (count, n_rows) && is_listed (self, head, head))
    head++;
  while (head + tail < MIN (count, n_rows) && is_listed (self, count - 1 - tail, n_rows - 1 - tail))
    tail++;
  for (guint i = head; i < count - tail; i++)
    g_ptr_array_add (added, get_difference (self, i)->message);
  gtk_string_list_splice (self->messages, head, n_rows - head - tail,
                          (const char *const *) added->pdata);
}

static void
compare (MlChangesPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *count_text = NULL;
  guint count;

  self->comparison = ml_comparison_new (self->older, ml_panel_get_map (self), &error);
  count = self->comparison != NULL ? self->comparison->differences->len : 0;
  count_text = g_strdup_printf (ngettext ("%u Change", "%u Changes", count), count);

  list_messages (self, count);
  gtk_label_set_text (self->count, count > 0 ? count_text : _ ("No Changes"));
  gtk_label_set_text (self->empty, error != NULL ? error->message
                                   : self->is_last_save
                                       ? _ ("The map means the same as when it was last saved.")
                                       : _ ("The two versions mean the same."));
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "empty");
  if (count == 0)
    gtk_widget_set_visible (self->odds_section, FALSE);
  if (self->comparison != NULL && self->are_odds_stale)
    request_odds (self);
  else if (self->comparison == NULL)
    ml_job_cancel (self->odds_job);

  if (self->wants_focus)
    gtk_widget_grab_focus (count > 0 ? GTK_WIDGET (self->list) : GTK_WIDGET (self->version_button));
  self->wants_focus = FALSE;
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ml_changes_page_refresh (MlPanel *panel)
{
  MlChangesPage *self = ML_CHANGES_PAGE (panel);

  if (self->older != NULL && self->comparison == NULL)
    compare (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "changes.copy-bbcode",
                                 get_difference (self, 0) != NULL
                                     && ml_job_get_result (self->odds_job) != NULL);
}

static void
on_map_changed (MlChangesPage *self, const MlChangeSet *changes)
{
  g_clear_pointer (&self->comparison, ml_comparison_unref);
  self->are_odds_stale |= ml_rulebook_is_affected_by (changes);
  ml_panel_queue_refresh (self);
}

static void
draw_overlay (MlChangesPage *self, const MlSheetView *on, cairo_t *cr)
{
  const MlDifference *chosen =
      get_difference (self, gtk_single_selection_get_selected (self->chosen));
  double fraction =
      gtk_adjustment_get_value (self->slider) / gtk_adjustment_get_upper (self->slider);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->older == NULL)
    return;

  if (fraction > 0)
    ml_curtain_draw (self->curtain, ml_panel_get_view (self), on, cr, fraction);
  if (self->comparison == NULL)
    return;

  if (chosen != NULL)
    cairo_push_group (cr);
  ml_comparison_draw (self->comparison, NULL, on->scene, on->sheet, cr, on->zoom);
  if (chosen == NULL)
    return;

  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, DIMMED_ALPHA);
  ml_comparison_draw (self->comparison, chosen, on->scene, on->sheet, cr, on->zoom);
}

static void
redraw (MlChangesPage *self)
{
  if (ml_panel_get_view (self) != NULL)
    ml_view_queue_overlay (ml_panel_get_view (self));
}

/* A selected group dims the newer picture, which would then look unlike the older. */
static void
on_slid (MlChangesPage *self)
{
  if (ml_item_is_a (ml_selection_get_first (ml_panel_get_selection (self)), &ml_group_class))
    ml_selection_select (ml_panel_get_selection (self), 0);
  redraw (self);
}

/* The continents' rings would be taken for marks. */
static void
adjust_style (MlChangesPage *self, MlSceneStyle *style)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    style->groups = FALSE;
}

static void
on_shown_or_hidden (MlChangesPage *self)
{
  if (ml_panel_get_view (self) != NULL)
    ml_view_restyle (ml_panel_get_view (self));
  redraw (self);
}

/* Brings all that it touches into sight, and leaves its subject in the inspector. */
static void
go_to (MlChangesPage *self, guint position)
{
  const MlDifference *difference = get_difference (self, position);
  g_autoptr (GArray) places = NULL;

  if (difference == NULL)
    return;

  places = ml_comparison_list_places (self->comparison, difference);
  ml_selection_select_many (ml_panel_get_selection (self), places);
  ml_view_reveal (ml_panel_get_view (self));
  ml_selection_select (ml_panel_get_selection (self),
                       ml_pairs_get_id (self->comparison->pairs, ML_NEWER, difference->item));
}

static void
on_chosen (MlChangesPage *self)
{
  if (!ml_panel_is_refreshing (self))
    go_to (self, gtk_single_selection_get_selected (self->chosen));
  redraw (self);
}

static void
on_revert_clicked (GtkWidget *button, GtkListItem *row)
{
  MlChangesPage *self = ML_CHANGES_PAGE (gtk_widget_get_ancestor (button, ML_TYPE_CHANGES_PAGE));
  const MlDifference *difference = get_difference (self, gtk_list_item_get_position (row));
  g_autoptr (MlComparison) comparison = NULL;
  g_autoptr (MlEdit) edit = NULL;

  if (difference == NULL)
    return;

  comparison = ml_comparison_ref (self->comparison);
  self->wants_focus = TRUE;
  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Revert Change"));
  ml_edit_revert (edit, comparison, difference);
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self), _ ("Reverted: %s"), difference->message);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *label = ml_paragraph_new ("", NULL);
  GtkWidget *button = ml_icon_button_new ("edit-undo-symbolic", _ ("Revert This Change"));

  g_object_set (label, "hexpand", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 10,
                "margin-top", 4, "margin-bottom", 4, NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_revert_clicked), row, 0);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), button);
  gtk_list_item_set_child (row, box);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *box = gtk_list_item_get_child (row);
  const char *message = gtk_string_object_get_string (gtk_list_item_get_item (row));
  g_autofree char *name = g_strdup_printf (_ ("Revert: %s"), message);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), message);
  ml_widget_set_accessible_name (gtk_widget_get_parent (box), message);
  ml_widget_set_accessible_name (gtk_widget_get_last_child (box), name);
}

static void
copy_bbcode (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlChangesPage *self = ML_CHANGES_PAGE (widget);
  const OddsWork *odds = ml_job_get_result (self->odds_job);
  g_autofree char *post = NULL;

  if (self->comparison == NULL || odds == NULL)
    return;

  post = ml_comparison_write_post (self->comparison, (const char *const *) odds->shifts);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), post);
  ml_workspace_notify (ml_panel_get_workspace (self),
                       _ ("The changes are ready to paste into a forum post"));
}

static void
ml_changes_page_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_map (panel), "changed", G_CALLBACK (on_map_changed), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_overlay),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_view (panel), "adjust-style", G_CALLBACK (adjust_style),
                           panel, G_CONNECT_SWAPPED);
}

static void
ml_changes_page_finalize (GObject *object)
{
  MlChangesPage *self = ML_CHANGES_PAGE (object);

  g_clear_pointer (&self->comparison, ml_comparison_unref);
  g_clear_pointer (&self->curtain, ml_curtain_free);
  g_clear_object (&self->older);

  G_OBJECT_CLASS (ml_changes_page_parent_class)->finalize (object);
}

static void
ml_changes_page_class_init (MlChangesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_changes_page_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_changes_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_changes_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-changes-page"));
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, version_button);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, version);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, count);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, empty);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, list);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, chosen);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, messages);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, odds_section);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, odds);
  gtk_widget_class_bind_template_child (widget_class, MlChangesPage, slider);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_shown_or_hidden);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);

  gtk_widget_class_install_action (widget_class, "changes.copy-bbcode", NULL, copy_bbcode);
}

static void
ml_changes_page_init (MlChangesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ml_changes_page_set_older (MlChangesPage *self, MlDocument *older, gboolean is_last_save)
{
  g_autofree char *since = g_strdup_printf (_ ("Since %s"), ml_document_get_title (older));

  g_set_object (&self->older, ml_document_get_map (older));
  g_clear_pointer (&self->comparison, ml_comparison_unref);
  g_clear_pointer (&self->curtain, ml_curtain_free);
  self->curtain = ml_curtain_new (self->older);
  self->is_last_save = is_last_save;
  self->are_odds_stale = TRUE;

  gtk_label_set_text (self->version, is_last_save ? _ ("Since the Last Save") : since);
  ml_panel_queue_refresh (self);
}

gboolean
ml_changes_page_follows_saves (MlChangesPage *self)
{
  return self->is_last_save;
}
