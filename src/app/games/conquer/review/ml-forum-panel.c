#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/balance/ml-balance-panels.h"
#include "app/games/conquer/play/ml-drop-widgets.h"
#include "app/games/conquer/review/ml-review-panels.h"
#include "app/widgets/ml-dialogs.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-table.h"
#include "games/conquer/review/ml-forum.h"

struct _MlForumPanel
{
  MlPanel parent_instance;

  GtkBox *unready;
  GtkLabel *since, *balance, *destination;
  GtkSpinner *spinner;
  GtkWidget *result;

  GFile *chosen_parent, *chosen_older; /* or NULL */
  MlJob *survey, *preparation;         /* each has a Task */
};

G_DEFINE_FINAL_TYPE (MlForumPanel, ml_forum_panel, ML_TYPE_PANEL)

typedef struct
{
  MlMap *map;
  char *title;
  GFile *parent, *saved, *older; /* any may be NULL */
  MlBalanceReport *playtest;     /* or NULL */

  GFile *folder;
  MlComparison *changes;
  MlNotices *unready;
  char *post;
  MlOutput *output;
  GError *error;
} Task;

static MlDocument *
get_document (gpointer self)
{
  return ml_workspace_get_document (ml_panel_get_workspace (self));
}

static Task *
task_new (MlForumPanel *self)
{
  g_autoptr (GFile) nearby = ml_document_dup_nearby_file (get_document (self));
  Task *task = g_new0 (Task, 1);

  task->map = ml_map_snapshot (ml_panel_get_map (self));
  task->title = g_strdup (ml_document_get_title (get_document (self)));
  if (!g_set_object (&task->parent, self->chosen_parent) && nearby != NULL
      && g_file_is_native (nearby))
    task->parent = g_file_get_parent (nearby);
  g_set_object (&task->saved, ml_document_get_file (get_document (self)));
  g_set_object (&task->older, self->chosen_older);
  return task;
}

static void
task_free (gpointer data)
{
  Task *task = data;

  g_object_unref (task->map);
  g_free (task->title);
  g_clear_object (&task->parent);
  g_clear_object (&task->saved);
  g_clear_object (&task->older);
  g_clear_pointer (&task->playtest, ml_balance_report_free);
  g_clear_object (&task->folder);
  g_clear_pointer (&task->changes, ml_comparison_unref);
  g_clear_pointer (&task->unready, g_ptr_array_unref);
  g_free (task->post);
  g_clear_pointer (&task->output, ml_output_free);
  g_clear_error (&task->error);
  g_free (task);
}

/* The version to compare with is the user's choice, else the last one prepared, else the last
 * save if there are changes since. */
static void
look_round (Task *task)
{
  if (task->parent != NULL)
    task->folder = ml_forum_name_next_folder (task->parent, task->title);
  if (task->older == NULL && task->parent != NULL)
    task->older = ml_forum_find_last_version (task->parent, task->title, task->map);

  if (task->older != NULL)
    task->changes = ml_forum_compare (task->older, task->map, &task->error);
  else if (task->saved != NULL)
    {
      task->changes = ml_forum_compare (task->saved, task->map, NULL);
      if (task->changes != NULL && task->changes->differences->len == 0)
        g_clear_pointer (&task->changes, ml_comparison_unref);
    }
}

static void
survey (gpointer data, MlJob *job)
{
  Task *task = data;

  look_round (task);
  task->unready = ml_forum_list_unready (task->map, job);
}

static void
add_line (MlForumPanel *self, const char *icon_name, const char *style, const char *text)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "valign", GTK_ALIGN_START,
                                "css-classes", (const char *[]){ style, NULL }, NULL));
  gtk_box_append (GTK_BOX (line), ml_paragraph_new (text, NULL));
  gtk_box_append (self->unready, line);
}

static void
show_unready (MlForumPanel *self, const MlNotices *notices)
{
  static const struct
  {
    const char *icon_name, *style;
  } looks[] = {
    [ML_LEVEL_NOTE] = { "dialog-information-symbolic", "dim-label" },
    [ML_LEVEL_WARNING] = { "dialog-warning-symbolic", "warning" },
    [ML_LEVEL_ERROR] = { "dialog-error-symbolic", "error" },
  };

  ml_box_clear (self->unready);
  if (ml_workspace_get_unparsed_text (ml_panel_get_workspace (self), NULL) != NULL)
    add_line (self, "dialog-error-symbolic", "error",
              _ ("The text in the XML view has a mistake, so it is left out."));
  for (guint i = 0; i < notices->len; i++)
    {
      const MlNotice *notice = notices->pdata[i];

      add_line (self, looks[notice->level].icon_name, looks[notice->level].style, notice->message);
    }
  if (gtk_widget_get_first_child (GTK_WIDGET (self->unready)) == NULL)
    add_line (self, "object-select-symbolic", "success", _ ("Everything is ready."));
}

static char *
describe_changes (const Task *task)
{
  guint count = task->changes != NULL ? task->changes->differences->len : 0;
  g_autofree char *path = NULL, *name = NULL;

  if (task->error != NULL)
    return ml_error_describe_briefly (task->error);
  if (task->changes == NULL)
    return g_strdup (_ ("No earlier version was found"));
  if (task->older == NULL)
    return g_strdup_printf (
        ngettext ("%u change since the last save", "%u changes since the last save", count), count);

  path = task->parent != NULL ? g_file_get_relative_path (task->parent, task->older) : NULL;
  name = path != NULL ? g_filename_display_name (path) : ml_file_dup_display_name (task->older);
  return g_strdup_printf (ngettext ("%u change since %s", "%u changes since %s", count), count,
                          name);
}

static void
on_surveyed (gpointer owner, gpointer data)
{
  MlForumPanel *self = owner;
  const Task *task = data;
  g_autofree char *since = describe_changes (task);
  g_autofree char *path = task->folder != NULL ? g_file_get_parse_name (task->folder) : NULL;

  show_unready (self, task->unready);
  gtk_label_set_text (self->since, since);
  gtk_label_set_text (self->destination, path != NULL ? path : _ ("Not chosen yet"));
}

/* Figures of another version have no place in the post. */
static gboolean
has_current_figures (MlBalanceSession *session)
{
  return ml_balance_session_has_figures (session)
         && ml_balance_session_get_state (session) != ML_BALANCE_OUT_OF_DATE;
}

static char *
describe_figures (MlBalanceSession *session)
{
  g_autofree char *games = NULL;
  guint count;

  if (!ml_balance_session_has_figures (session))
    return g_strdup (_ ("None yet. Let bots play to add them."));
  if (!has_current_figures (session))
    return g_strdup (_ ("Out of date, so left out. Play the games again."));

  count = ml_balance_run_count_games (ml_balance_session_get_run (session),
                                      ml_balance_session_get_counts (session));
  games = ml_format_count (count);
  return g_strdup_printf (
      ngettext ("From %s game between bots", "From %s games between bots", count), games);
}

static void
show_figures (MlForumPanel *self)
{
  g_autofree char *text = describe_figures (ml_panel_get_balance_session (self));

  gtk_label_set_text (self->balance, text);
}

static void
ml_forum_panel_refresh (MlPanel *panel)
{
  static const MlJobFuncs funcs = { survey, on_surveyed, task_free };
  MlForumPanel *self = ML_FORUM_PANEL (panel);

  show_figures (self);
  ml_job_start (&self->survey, self, &funcs, task_new (self));
}

static void
make_files (gpointer data, MlJob *job)
{
  Task *task = data;

  look_round (task);
  if (task->error != NULL)
    return;

  task->output = ml_output_new ();
  task->post = ml_forum_write_post (task->map, task->title, task->changes, task->playtest, job);
  if (task->post != NULL)
    ml_forum_add_files (task->output, task->map, task->title, task->post, task->folder,
                        &task->error);
}

static void
set_busy (MlForumPanel *self, gboolean is_busy)
{
  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_busy);
  gtk_widget_set_visible (self->result, FALSE);
}

static void
on_files_made (gpointer owner, gpointer data)
{
  MlForumPanel *self = owner;
  Task *task = data;
  g_autofree char *name = ml_file_dup_display_name (task->folder);

  set_busy (self, FALSE);
  if (task->error != NULL || !ml_output_commit (task->output, &task->error))
    {
      ml_show_error (GTK_WIDGET (self), _ ("Could Not Export"), task->error);
      return;
    }

  gtk_widget_set_visible (self->result, TRUE);
  ml_workspace_notify (ml_panel_get_workspace (self), _ ("The folder “%s” is ready"), name);
  ml_panel_queue_refresh (self);
}

static void
use_parent (GtkWidget *widget, GFile *folder)
{
  g_set_object (&ML_FORUM_PANEL (widget)->chosen_parent, folder);
  ml_panel_queue_refresh (widget);
}

static void
prepare_in (GtkWidget *widget, GFile *folder)
{
  use_parent (widget, folder);
  gtk_widget_activate_action (widget, "forum.prepare", NULL);
}

static void
ask_for_parent (GtkWidget *widget, MlFileChosenFunc chosen)
{
  ml_choose_file (widget,
                  &(MlFileRequest){ _ ("Where to Put the Folder"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .nearby = ml_document_get_file (get_document (widget)) },
                  chosen);
}

static void
prepare (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const MlJobFuncs funcs = { make_files, on_files_made, task_free };
  MlForumPanel *self = ML_FORUM_PANEL (widget);
  Task *task = task_new (self);

  if (task->parent == NULL)
    {
      task_free (task);
      ask_for_parent (widget, prepare_in);
      return;
    }

  if (has_current_figures (ml_panel_get_balance_session (self)))
    task->playtest = ml_balance_session_make_report (ml_panel_get_balance_session (self));
  set_busy (self, TRUE);
  ml_job_start (&self->preparation, self, &funcs, task);
}

static void
choose_parent (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ask_for_parent (widget, use_parent);
}

static void
use_older (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlComparison) changes = ml_forum_compare (file, ml_panel_get_map (widget), &error);

  if (changes == NULL)
    ml_show_error (widget, _ ("Could Not Compare"), error);
  else
    g_set_object (&ML_FORUM_PANEL (widget)->chosen_older, file);
  ml_panel_queue_refresh (widget);
}

static void
choose_older (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ml_choose_file (widget,
                  &(MlFileRequest){ _ ("Choose an Earlier Version"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    .nearby = ml_document_get_file (get_document (widget)) },
                  use_older);
}

static void
on_copy_clicked (MlForumPanel *self)
{
  const Task *task = ml_job_get_result (self->preparation);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), task->post);
  ml_workspace_notify (ml_panel_get_workspace (self), _ ("The post is ready to paste"));
}

static void
on_open_clicked (MlForumPanel *self)
{
  const Task *task = ml_job_get_result (self->preparation);
  g_autofree char *uri = g_file_get_uri (task->folder);
  g_autoptr (GError) error = NULL;

  if (!g_app_info_launch_default_for_uri (uri, NULL, &error))
    ml_show_message (GTK_WIDGET (self), _ ("Could Not Open the Folder"), error->message);
}

/* Folders and saves may have come and gone meanwhile. */
static void
ml_forum_panel_map (GtkWidget *widget)
{
  ml_panel_queue_refresh (widget);
  gtk_widget_set_visible (ML_FORUM_PANEL (widget)->result, FALSE);
  GTK_WIDGET_CLASS (ml_forum_panel_parent_class)->map (widget);
}

static void
ml_forum_panel_set_up (MlPanel *panel)
{
  g_signal_connect_object (get_document (panel), "saved", G_CALLBACK (ml_panel_queue_refresh),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_balance_session (panel), "changed",
                           G_CALLBACK (show_figures), panel, G_CONNECT_SWAPPED);
}

static void
ml_forum_panel_finalize (GObject *object)
{
  g_clear_object (&ML_FORUM_PANEL (object)->chosen_parent);
  g_clear_object (&ML_FORUM_PANEL (object)->chosen_older);

  G_OBJECT_CLASS (ml_forum_panel_parent_class)->finalize (object);
}

static void
ml_forum_panel_class_init (MlForumPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_forum_panel_finalize;
  widget_class->map = ml_forum_panel_map;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->set_up = ml_forum_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_forum_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-forum-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, unready);
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, since);
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, destination);
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, MlForumPanel, result);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);

  gtk_widget_class_install_action (widget_class, "forum.prepare", NULL, prepare);
  gtk_widget_class_install_action (widget_class, "forum.choose-parent", NULL, choose_parent);
  gtk_widget_class_install_action (widget_class, "forum.choose-older", NULL, choose_older);
}

static void
ml_forum_panel_init (MlForumPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
