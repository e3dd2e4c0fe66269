#include "config.h"

#include "app/window/ml-welcome.h"

#include "app/core/ml-preferences.h"
#include "app/widgets/ml-controls.h"

#define MAX_RECENT_ROWS 5

struct _MlWelcome
{
  AdwBin parent_instance;

  GtkWidget *recent_section;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (MlWelcome, ml_welcome, ADW_TYPE_BIN)

static GtkWidget *
create_row (GFile *file, const char *uri)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *folder = g_file_get_parse_name (parent != NULL ? parent : file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *subtitle = g_markup_escape_text (folder, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
  return row;
}

static void
ml_welcome_class_init (MlWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-welcome"));
  gtk_widget_class_bind_template_child (widget_class, MlWelcome, recent_section);
  gtk_widget_class_bind_template_child (widget_class, MlWelcome, recent);
}

static void
ml_welcome_init (MlWelcome *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (ml_preferences_get (), "recent-maps");
  guint n_rows = 0;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; uris[i] != NULL && n_rows < MAX_RECENT_ROWS; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

      /* Asking after a remote file could stall the start. */
      if (g_file_is_native (file) && !g_file_query_exists (file, NULL))
        continue;
      gtk_list_box_append (self->recent, create_row (file, uris[i]));
      n_rows++;
    }
  gtk_widget_set_visible (self->recent_section, n_rows > 0);
}
