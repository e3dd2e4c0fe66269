#include "config.h"

#include "app/window/ml-welcome.h"

#include "app/core/ml-preferences.h"
#include "app/widgets/ml-controls.h"

#define MAX_RECENT_ROWS 5
#define COLUMN_WIDTH 480

struct _MlWelcome
{
  AdwBin parent_instance;

  AdwClamp *clamp;
  GtkListBox *makers;
  GtkWidget *recent_section;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (MlWelcome, ml_welcome, ADW_TYPE_BIN)

static GtkWidget *
create_recent_row (GFile *file, const char *uri)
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
  gtk_widget_class_bind_template_child (widget_class, MlWelcome, clamp);
  gtk_widget_class_bind_template_child (widget_class, MlWelcome, makers);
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
      gtk_list_box_append (self->recent, create_recent_row (file, uris[i]));
      n_rows++;
    }
  gtk_widget_set_visible (self->recent_section, n_rows > 0);
  adw_clamp_set_maximum_size (self->clamp, (n_rows > 0 ? 2 : 1) * COLUMN_WIDTH);
}

static GtkWidget *
create_maker_row (GMenuModel *makers, int index)
{
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (makers, index, G_MENU_ATTRIBUTE_TARGET, NULL);
  const char *const properties[][2] = { { G_MENU_ATTRIBUTE_LABEL, "title" },
                                        { "summary", "subtitle" },
                                        { "icon-name", "icon-name" },
                                        { G_MENU_ATTRIBUTE_ACTION, "action-name" } };
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-underline", TRUE, "activatable", TRUE,
                                 "action-target", target, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autofree char *value = NULL;

      g_menu_model_get_item_attribute (makers, index, properties[i][0], "s", &value);
      g_object_set (row, properties[i][1], value, NULL);
    }
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  return row;
}

GtkWidget *
ml_welcome_new (GMenuModel *makers)
{
  MlWelcome *self = g_object_new (ML_TYPE_WELCOME, NULL);

  for (int i = 0; i < g_menu_model_get_n_items (makers); i++)
    gtk_list_box_append (self->makers, create_maker_row (makers, i));
  return GTK_WIDGET (self);
}
