#include "config.h"

#include "app/problems/ml-problems-panel.h"

#include <glib/gi18n.h>

#include "app/problems/ml-problem-monitor.h"
#include "app/problems/ml-problem-row.h"
#include "app/widgets/ml-shortcuts.h"
#include "app/widgets/ml-source-marks.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-fixes.h"

struct _MlProblemsPanel
{
  MlPanel parent_instance;

  MlProblemMonitor *monitor;
  MlProblemModel *model;
  glong longest_counts; /* in letters, so far */

  GtkToggleButton *bar;
  GtkImage *icon;
  GtkImage *arrow;
  GtkInscription *summary;
  GtkInscription *counts;
  GtkWidget *fix_obvious_button;
  GtkToggleButton *accepted_button;
  GtkToggleButton *fixed_button; /* visible while the last step is the fixes that it lists */
  GtkStack *stack;
  GtkListView *list;
  GtkListView *fix_list;
};

G_DEFINE_FINAL_TYPE (MlProblemsPanel, ml_problems_panel, ML_TYPE_PANEL)

static char *
describe_counts (const guint *counts)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint errors = counts[ML_LEVEL_ERROR], warnings = counts[ML_LEVEL_WARNING],
        notes = counts[ML_LEVEL_NOTE];

  if (errors > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u error", "%u errors", errors), errors));
  if (warnings > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u warning", "%u warnings", warnings), warnings));
  if (notes > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u note", "%u notes", notes), notes));
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : g_strdup (_ ("No problems"));
}

/* Setting the same icon again would lay out the whole window. */
static void
change_icon (GtkImage *image, const char *name)
{
  if (g_strcmp0 (gtk_image_get_icon_name (image), name) != 0)
    gtk_image_set_from_icon_name (image, name);
}

/* The room only grows, so that the message beside it stays still while the counts change. Two
 * letters to spare hold any other text of the same length, which saves measuring it. */
static void
show_counts (MlProblemsPanel *self, const char *text)
{
  GtkWidget *counts = GTK_WIDGET (self->counts);
  g_autoptr (PangoLayout) layout = NULL;
  int n_chars = (int) gtk_inscription_get_nat_chars (self->counts), needed, room;

  gtk_inscription_set_text (self->counts, text);
  if (g_utf8_strlen (text, -1) <= self->longest_counts)
    return;

  self->longest_counts = g_utf8_strlen (text, -1);
  layout = gtk_widget_create_pango_layout (counts, text);
  pango_layout_get_pixel_size (layout, &needed, NULL);
  gtk_widget_measure (counts, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &room, NULL, NULL);
  gtk_inscription_set_nat_chars (self->counts, MAX (n_chars, n_chars * needed / MAX (room, 1) + 3));
}

static void
show_summary (MlProblemsPanel *self, const guint *counts, const MlProblem *worst)
{
  g_autofree char *described = describe_counts (counts);

  gtk_inscription_set_text (self->summary, worst != NULL ? worst->message : described);
  gtk_widget_set_visible (GTK_WIDGET (self->counts), worst != NULL);
  if (worst != NULL)
    show_counts (self, described);
}

static void
show_tally (MlProblemsPanel *self, const MlTally *tally)
{
  gboolean is_open = gtk_toggle_button_get_active (self->bar);
  const char *style = tally->worst != NULL ? ml_level_to_string (tally->worst->level) : "success";

  show_summary (self, tally->counts, is_open ? NULL : tally->worst);
  change_icon (self->icon, tally->worst != NULL ? ml_level_get_icon_name (tally->worst->level)
                                                : "object-select-symbolic");
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->icon), style))
    gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  change_icon (self->arrow, is_open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_widget_set_visible (self->fix_obvious_button, tally->n_obvious > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->accepted_button), is_open && tally->n_accepted > 0);
}

static void
scroll_to (MlProblemsPanel *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
show_list (MlProblemsPanel *self, MlProblems *problems)
{
  gboolean was_at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list))) < 1;
  gboolean is_empty;

  ml_problem_model_set_problems (self->model, problems,
                                 gtk_toggle_button_get_active (self->accepted_button));
  is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->model)) == 0;
  if (gtk_toggle_button_get_active (self->fixed_button))
    gtk_stack_set_visible_child_name (self->stack, "fixed");
  else
    gtk_stack_set_visible_child_name (self->stack, is_empty ? "empty" : "list");

  /* A list holds on to its top row, which would hide a worse problem that came in above it. */
  if (was_at_top && !is_empty)
    scroll_to (self, 0);
}

static void
ml_problems_panel_refresh (MlPanel *panel)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (panel);
  MlProblems *problems = ml_problem_monitor_get_problems (self->monitor);
  const MlTally *tally = ml_problem_monitor_get_tally (self->monitor);

  if (problems == NULL)
    return;

  if (tally->n_accepted == 0)
    gtk_toggle_button_set_active (self->accepted_button, FALSE);
  if (!gtk_toggle_button_get_active (self->bar))
    gtk_toggle_button_set_active (self->fixed_button, FALSE);
  show_tally (self, tally);
  if (gtk_toggle_button_get_active (self->bar))
    show_list (self, problems);
}

static void
catch_up (MlProblemsPanel *self)
{
  ml_problem_monitor_check_now (self->monitor);
  ml_problems_panel_refresh (ML_PANEL (self));
}

static void
forget_fixes (MlProblemsPanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->fixed_button)))
    return;

  gtk_toggle_button_set_active (self->fixed_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->fixed_button), FALSE);
  ml_fix_list_show (self->fix_list, NULL);
}

static void
announce_fixes (MlProblemsPanel *self, MlAppliedFixes *applied)
{
  if (applied->len == 0)
    return;

  ml_fix_list_show (self->fix_list, applied);
  gtk_widget_set_visible (GTK_WIDGET (self->fixed_button), TRUE);
  ml_workspace_notify_edit (ml_panel_get_workspace (self),
                            ngettext ("Fixed %u problem", "Fixed %u problems", applied->len),
                            applied->len);
}

/* A failed fix alone leaves nothing to undo or to save. */
static void
end_fixing (MlProblemsPanel *self, MlEdit *edit, gboolean has_fixed, const GError *error)
{
  if (!has_fixed)
    ml_edit_roll_back (edit);
  ml_edit_commit (edit);
  if (error != NULL)
    ml_workspace_notify (ml_panel_get_workspace (self), "%s", error->message);
}

static void
fix_group (MlProblemsPanel *self, GPtrArray *group)
{
  g_autoptr (MlAppliedFixes) applied = ml_applied_fixes_new ();
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Fix Problems"));
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < group->len; i++)
    if (ml_problem_is_fixed_with_group (g_ptr_array_index (group, i)))
      g_ptr_array_add (chosen, g_ptr_array_index (group, i));
  ml_edit_fix_problems (edit, chosen, applied, &error);
  end_fixing (self, edit, applied->len > 0, error);
  announce_fixes (self, applied);
}

static void
fix_one (MlProblemsPanel *self, const MlProblem *problem, guint choice)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), problem->fixes[choice].label);
  g_autoptr (GError) error = NULL;
  gboolean has_fixed = ml_edit_fix_problem (edit, problem, choice, &error);

  end_fixing (self, edit, has_fixed, error);
}

static void
fix (GtkWidget *widget, const char *action, GVariant *position)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (widget);
  const MlProblemLine *line =
      ml_problem_model_get_line (self->model, g_variant_get_uint32 (position));

  if (line == NULL)
    return;

  if (line->group != NULL)
    fix_group (self, line->group);
  else
    fix_one (self, line->problem, g_str_equal (action, "problems.fix") ? 0 : 1);
  catch_up (self);
}

/* The user has not seen these fixes, so their list opens. */
static void
fix_obvious (GtkWidget *widget, const char *action, GVariant *unused)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (widget);
  g_autoptr (MlAppliedFixes) applied = ml_applied_fixes_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Fix Problems"));
  g_autoptr (GError) error = NULL;

  ml_edit_fix_unambiguous (edit, applied, &error);
  end_fixing (self, edit, applied->len > 0, error);
  announce_fixes (self, applied);
  gtk_toggle_button_set_active (self->fixed_button, applied->len > 0);
  catch_up (self);
}

static void
toggle_accepted (GtkWidget *widget, const char *action, GVariant *position)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (widget);
  const MlProblemLine *line =
      ml_problem_model_get_line (self->model, g_variant_get_uint32 (position));
  g_autoptr (GPtrArray) problems = line != NULL ? ml_problem_line_list (line) : NULL;
  g_autoptr (MlEdit) edit = NULL;

  if (line == NULL)
    return;

  edit = ml_edit_begin (ml_panel_get_map (self),
                        line->problem->accepted ? _ ("Reopen Warning") : _ ("Accept Warning"));
  ml_edit_accept_problems (edit, problems, !line->problem->accepted);
  ml_edit_commit (edit);
  catch_up (self);
}

static void
toggle_list (GtkWidget *widget, const char *action, GVariant *unused)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (widget);

  gtk_toggle_button_set_active (self->bar, !gtk_toggle_button_get_active (self->bar));
  ml_problems_panel_refresh (ML_PANEL (self));
  if (!gtk_toggle_button_get_active (self->bar))
    ml_view_focus (ml_panel_get_view (self));
  else if (!gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (GTK_WIDGET (self->bar));
}

/* A problem that names two places selects the link between them, unless it is about a picture. */
static void
select_culprit (MlSelection *selection, MlMap *map, const MlProblem *problem)
{
  const MlPlace *place = ml_map_get_place (map, problem->subject);
  gboolean is_pair = place != NULL && ml_map_get_place (map, problem->other) != NULL;

  if (is_pair && problem->sheet == 0)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->target.id == problem->other)
        {
          ml_selection_select_link (selection,
                                    (MlLinkKey){ problem->subject, problem->other, link->type });
          return;
        }

  if (ml_map_get (map, problem->subject) != NULL
      && ml_map_get_sheet (map, problem->subject) == NULL)
    ml_selection_select (selection, problem->subject);
}

static void
show_culprit (MlProblemsPanel *self, const MlProblem *problem)
{
  MlView *view = ml_panel_get_view (self);

  if (ml_map_get_sheet (ml_view_get_map (view), problem->sheet) != NULL)
    {
      if (ml_view_get_shown_sheet (view, 0) != problem->sheet
          && ml_view_get_shown_sheet (view, 1) != problem->sheet)
        ml_view_show_sheets (view, problem->sheet, 0);
      ml_view_set_active_sheet (view, problem->sheet);
    }

  select_culprit (ml_view_get_selection (view), ml_view_get_map (view), problem);
  ml_view_reveal (view);
  ml_problem_monitor_point_at (self->monitor, problem->n_parts > 0 ? problem->parts[0] : problem);
  if (problem->is_about_text)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "xml");
}

static void
on_activated (MlProblemsPanel *self, guint position)
{
  const MlProblemLine *line = ml_problem_model_get_line (self->model, position);

  if (line->group != NULL)
    ml_problem_model_toggle (self->model, position);
  else
    show_culprit (self, line->problem);
}

/* The accepted warnings and the fixes each take the place of the problems. */
static void
on_list_chosen (MlProblemsPanel *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    {
      gtk_toggle_button_set_active (self->bar, TRUE);
      gtk_toggle_button_set_active (
          button == self->fixed_button ? self->accepted_button : self->fixed_button, FALSE);
    }
  ml_panel_queue_refresh (self);
}

static void
ml_problems_panel_set_up (MlPanel *panel)
{
  MlProblemsPanel *self = ML_PROBLEMS_PANEL (panel);

  self->monitor = ml_workspace_get_service (ml_panel_get_workspace (self), ML_TYPE_PROBLEM_MONITOR);
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (ml_panel_queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (forget_fixes), self,
                           G_CONNECT_SWAPPED);
}

static void
ml_problems_panel_finalize (GObject *object)
{
  g_clear_object (&ML_PROBLEMS_PANEL (object)->model);

  G_OBJECT_CLASS (ml_problems_panel_parent_class)->finalize (object);
}

static void
ml_problems_panel_class_init (MlProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_problems_panel_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_problems_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_problems_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-problems-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, arrow);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, fix_obvious_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, accepted_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, fixed_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, fix_list);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, MlProblemsPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, ml_panel_queue_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);

  gtk_widget_class_install_action (widget_class, "problems.fix", "u", fix);
  gtk_widget_class_install_action (widget_class, "problems.fix-otherwise", "u", fix);
  gtk_widget_class_install_action (widget_class, "problems.fix-obvious", NULL, fix_obvious);
  gtk_widget_class_install_action (widget_class, "problems.toggle-accepted", "u", toggle_accepted);
  gtk_widget_class_install_action (widget_class, "problems.toggle-list", NULL, toggle_list);
}

static void
ml_problems_panel_init (MlProblemsPanel *self)
{
  MlProblemModel *model = self->model = ml_problem_model_new ();
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (model)));
  g_autoptr (GtkListItemFactory) factory = ml_problem_row_factory_new (model);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  ml_widget_add_shortcut (GTK_WIDGET (self), "<Primary>m", "problems.toggle-list", NULL);
}

void
ml_problems_part_add (MlEditor *editor)
{
  ml_editor_add_bottom_panel (editor, g_object_new (ML_TYPE_PROBLEMS_PANEL, NULL));
}
