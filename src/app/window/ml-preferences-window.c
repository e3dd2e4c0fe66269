#include "config.h"

#include "app/window/ml-preferences-window.h"

#include "app/core/ml-preferences.h"
#include "app/widgets/ml-controls.h"

struct _MlPreferencesWindow
{
  AdwPreferencesWindow parent_instance;

  GtkSpinButton *offset_x;
  GtkSpinButton *offset_y;
  GtkSpinButton *likely_percent;
};

G_DEFINE_FINAL_TYPE (MlPreferencesWindow, ml_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

static void
ml_preferences_window_class_init (MlPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-preferences-window"));
  gtk_widget_class_bind_template_child (widget_class, MlPreferencesWindow, offset_x);
  gtk_widget_class_bind_template_child (widget_class, MlPreferencesWindow, offset_y);
  gtk_widget_class_bind_template_child (widget_class, MlPreferencesWindow, likely_percent);
}

static void
ml_preferences_window_init (MlPreferencesWindow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) style = g_settings_create_action (ml_preferences_get (), "style");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action (G_ACTION_MAP (actions), style);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "preferences", G_ACTION_GROUP (actions));
  g_settings_bind (ml_preferences_get (), "number-offset-x", self->offset_x, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (ml_preferences_get (), "number-offset-y", self->offset_y, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (ml_preferences_get (), "likely-percent", self->likely_percent, "value",
                   G_SETTINGS_BIND_DEFAULT);
}
