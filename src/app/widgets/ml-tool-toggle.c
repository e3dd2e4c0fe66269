#include "config.h"

#include "app/widgets/ml-tool-toggle.h"

static G_DEFINE_QUARK (ml_lent_tool, tool)

static MlTool *
get_tool (GtkToggleButton *toggle)
{
  return g_object_get_qdata (G_OBJECT (toggle), tool_quark ());
}

static void
on_toggled (GtkToggleButton *toggle, MlView *view)
{
  gboolean is_down = gtk_toggle_button_get_active (toggle);

  if (is_down != (ml_view_get_tool (view) == get_tool (toggle)))
    ml_view_borrow_tool (view, is_down ? get_tool (toggle) : NULL);
}

/* The keys then work the tool. A toggle that code has set leaves them where they are. */
static void
on_clicked (GtkToggleButton *toggle, MlView *view)
{
  if (gtk_toggle_button_get_active (toggle))
    ml_view_focus (view);
}

static void
on_view_changed (MlView *view, MlViewChange change, GtkToggleButton *toggle)
{
  if (change & ML_VIEW_TOOL)
    gtk_toggle_button_set_active (toggle, ml_view_get_tool (view) == get_tool (toggle));
}

static void
release (GtkToggleButton *toggle)
{
  gtk_toggle_button_set_active (toggle, FALSE);
}

void
ml_toggle_lend_tool (GtkToggleButton *toggle, MlView *view, MlTool *tool)
{
  g_object_set_qdata_full (G_OBJECT (toggle), tool_quark (), tool, g_object_unref);
  g_signal_connect_object (toggle, "toggled", G_CALLBACK (on_toggled), view, G_CONNECT_DEFAULT);
  g_signal_connect_object (toggle, "clicked", G_CALLBACK (on_clicked), view, G_CONNECT_AFTER);
  g_signal_connect (toggle, "unmap", G_CALLBACK (release), NULL);
  g_signal_connect_object (view, "changed", G_CALLBACK (on_view_changed), toggle,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (ml_view_get_selection (view), "changed", G_CALLBACK (release), toggle,
                           G_CONNECT_SWAPPED);
}
