#include "config.h"

#include "app/problems/ml-problem-row.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-source-marks.h"

#define ML_TYPE_PROBLEM_ROW (ml_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (MlProblemRow, ml_problem_row, ML, PROBLEM_ROW, GtkBox)

/* In characters. A longer label on a button wraps, even within a long name from the map. */
#define ONE_LINE 18
#define LEAST_WRAPPED 14

struct _MlProblemRow
{
  GtkBox parent_instance;

  GtkListItem *list_item; /* which owns this */
  GtkWidget *show_button; /* a row with buttons in it cannot take the keyboard itself */
  GtkImage *icon;
  GtkImage *arrow;
  GtkLabel *message;
  GtkWidget *fix_button;
  GtkWidget *other_fix_button;
  GtkWidget *save_button;
  GtkWidget *accept_button;
};

G_DEFINE_FINAL_TYPE (MlProblemRow, ml_problem_row, GTK_TYPE_BOX)

#define NESTED_INDENT 24

static void
on_clicked (MlProblemRow *self, GtkWidget *button)
{
  const char *action = "problems.toggle-accepted";

  if (button == self->show_button)
    action = "list.activate-item";
  else if (button == self->fix_button)
    action = "problems.fix";
  else if (button == self->other_fix_button)
    action = "problems.fix-otherwise";
  gtk_widget_activate_action (GTK_WIDGET (self), action, "u",
                              gtk_list_item_get_position (self->list_item));
}

static void
press_from_menu (gpointer button, guint value, MlContextMenu *menu)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
copy_message (gpointer message, guint value, MlContextMenu *menu)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (message), gtk_label_get_text (message));
}

static void
show_menu (gpointer data, const MlPoint *clicked)
{
  MlProblemRow *self = data;
  GtkWidget *const buttons[] = { self->fix_button, self->other_fix_button, self->accept_button };
  MlContextMenu *menu = ml_context_menu_new ();
  GtkPopover *popover;

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (gtk_widget_get_visible (buttons[i]))
      ml_context_menu_add_call (
          menu, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (buttons[i])))),
          press_from_menu, buttons[i], 0);
  ml_context_menu_begin_section (menu);
  ml_context_menu_add_call (menu, _ ("Copy Message"), copy_message, self->message, 0);

  popover = ml_context_menu_show (
      menu, data, clicked != NULL ? *clicked : (MlPoint){ 0, gtk_widget_get_height (data) });
  /* The row is about to show another problem. */
  g_signal_connect_object (self->list_item, "notify::item", G_CALLBACK (gtk_popover_popdown),
                           popover, G_CONNECT_SWAPPED);
}

static void
ml_problem_row_class_init (MlProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-problem-row"));
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, show_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, fix_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, other_fix_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, save_button);
  gtk_widget_class_bind_template_child (widget_class, MlProblemRow, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ml_problem_row_init (MlProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_add_context_menu (GTK_WIDGET (self), show_menu, self);
}

/* Hides the button when @text is NULL. */
static void
offer (GtkWidget *button, const char *text)
{
  gboolean wraps = text != NULL && g_utf8_strlen (text, -1) > ONE_LINE;

  gtk_widget_set_visible (button, text != NULL);
  if (text == NULL)
    return;
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "label", text, "wrap", wraps,
                "width-chars", wraps ? LEAST_WRAPPED : -1, NULL);
  ml_widget_set_accessible_name (button, text);
}

static void
show_problem (MlProblemRow *self, const MlProblem *problem)
{
  const char *accept = problem->accepted ? _ ("Reopen") : _ ("Accept");

  gtk_label_set_text (self->message, problem->message);
  offer (self->fix_button, problem->accepted ? NULL : problem->fixes[0].label);
  offer (self->other_fix_button, problem->accepted ? NULL : problem->fixes[1].label);
  offer (self->accept_button, ml_problem_can_be_accepted (problem) ? accept : NULL);
  gtk_widget_set_visible (self->save_button,
                          problem->fixed_by_saving && problem->fixes[0].apply == NULL);
}

static void
show_heading (MlProblemRow *self, const MlProblemLine *line)
{
  /* Translators: a kind of problem, and how many there are. */
  g_autofree char *title =
      g_strdup_printf (_ ("%s (%u)"), _ (line->problem->check->title), line->group->len);
  const char *accept = line->problem->accepted ? _ ("Reopen All") : _ ("Accept All");
  gboolean can_fix = FALSE, can_accept = FALSE, can_save = FALSE;

  for (guint i = 0; i < line->group->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (line->group, i);

      can_fix |= ml_problem_is_fixed_with_group (problem);
      can_accept |= ml_problem_can_be_accepted (problem);
      can_save |= problem->fixed_by_saving;
    }

  gtk_label_set_text (self->message, title);
  gtk_image_set_from_icon_name (self->arrow,
                                line->is_expanded ? "pan-down-symbolic" : "pan-end-symbolic");
  offer (self->fix_button, can_fix ? _ ("Fix All") : NULL);
  offer (self->other_fix_button, NULL);
  offer (self->accept_button, can_accept ? accept : NULL);
  gtk_widget_set_visible (self->save_button, can_save && !can_fix);
}

static void
show_level (MlProblemRow *self, const MlProblem *problem)
{
  const char *const names[] = { _ ("Note"), _ ("Warning"), _ ("Error") };
  const char *style = problem->accepted || problem->level == ML_LEVEL_NOTE
                          ? "dim-label"
                          : ml_level_to_string (problem->level);

  gtk_image_set_from_icon_name (self->icon, problem->accepted
                                                ? "object-select-symbolic"
                                                : ml_level_get_icon_name (problem->level));
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
  ml_widget_set_accessible_name (self->icon, problem->accepted ? C_ ("one warning", "Accepted")
                                                               : names[problem->level]);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  MlProblemRow *row = g_object_new (ML_TYPE_PROBLEM_ROW, NULL);

  row->list_item = list_item;
  gtk_list_item_set_child (list_item, GTK_WIDGET (row));
}

static void
bind_row (MlProblemModel *model, GtkListItem *list_item)
{
  MlProblemRow *self = ML_PROBLEM_ROW (gtk_list_item_get_child (list_item));
  const MlProblemLine *line =
      ml_problem_model_get_line (model, gtk_list_item_get_position (list_item));

  show_level (self, line->problem);
  gtk_widget_set_margin_start (GTK_WIDGET (self), line->is_nested ? NESTED_INDENT : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), line->group != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ line->group != NULL ? "heading" : NULL, NULL });
  if (line->group != NULL)
    show_heading (self, line);
  else
    show_problem (self, line->problem);
  ml_widget_set_accessible_name (self->show_button, gtk_label_get_text (self->message));
}

GtkListItemFactory *
ml_problem_row_factory_new (MlProblemModel *model)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), model, G_CONNECT_SWAPPED);
  return factory;
}

static void
set_up_fix_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_list_item_set_activatable (list_item, FALSE);
  gtk_list_item_set_child (list_item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "margin-start", 10, "margin-end", 10,
                                         "margin-top", 4, "margin-bottom", 4, NULL));
}

static void
bind_fix_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (list_item)),
                        gtk_string_object_get_string (gtk_list_item_get_item (list_item)));
}

static char *
describe_in_markup (const MlAppliedFix *fix)
{
  g_autofree char *problem =
      fix->origin.line > 0 ? g_strdup_printf (_ ("Line %u: %s"), fix->origin.line, fix->message)
                           : g_strdup (fix->message);

  return g_markup_printf_escaped ("%s → <b>%s</b>", problem, fix->label);
}

void
ml_fix_list_show (GtkListView *list, MlAppliedFixes *applied)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkStringList *rows = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (rows));

  for (guint i = 0; applied != NULL && i < applied->len; i++)
    gtk_string_list_take (rows, describe_in_markup (g_ptr_array_index (applied, i)));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_fix_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_fix_row), NULL);
  gtk_list_view_set_model (list, GTK_SELECTION_MODEL (selection));
  gtk_list_view_set_factory (list, factory);
}
