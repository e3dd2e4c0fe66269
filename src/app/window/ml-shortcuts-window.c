#include "config.h"

#include "app/window/ml-shortcuts-window.h"

#include "app/core/ml-keys.h"
#include "app/widgets/ml-controls.h"

static void
resolve_accelerators (GtkWidget *widget)
{
  if (GTK_IS_SHORTCUTS_SHORTCUT (widget))
    {
      g_autofree char *written = NULL;
      g_autofree char *resolved = NULL;

      g_object_get (widget, "accelerator", &written, NULL);
      resolved = ml_accelerator_resolve (written);
      g_object_set (widget, "accelerator", resolved, NULL);
      return;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    resolve_accelerators (child);
}

static void
show (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ML_TEMPLATE ("ml-shortcuts-window"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  if (ML_PRIMARY_MASK == GDK_META_MASK)
    resolve_accelerators (GTK_WIDGET (window));
  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}

void
ml_shortcuts_window_add_action (GtkApplicationWindow *parent)
{
  static const GActionEntry entries[] = { { "show-help-overlay", show } };

  g_action_map_add_action_entries (G_ACTION_MAP (parent), entries, G_N_ELEMENTS (entries), parent);
}
