#include "config.h"

#include "app/export/ml-export-part.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/export/ml-export-dialog.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-field.h"
#include "io/ml-convert.h"

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (editor));

  ml_field_commit_focused (window);
  ml_canvas_commit_focused (window);
  gtk_window_present (ml_export_dialog_new (GTK_WINDOW (window), ml_editor_get_workspace (editor)));
}

void
ml_export_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "export-game", show_dialog } };
  MlDocument *document = ml_workspace_get_document (ml_editor_get_workspace (editor));
  g_autoptr (GPtrArray) targets = ml_convert_list_targets (ml_document_get_format (document));

  if (targets->len == 0)
    return;

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("_Export to Another Game…"), "win.export-game");
}
