#include "config.h"

#include "app/games/conquer/starts/ml-starts-part.h"

#include <glib/gi18n.h>

#include "app/games/conquer/starts/ml-marks-banner.h"
#include "app/games/conquer/starts/ml-starts-generator.h"
#include "app/generators/ml-generator-dialog.h"

static void
open_dialog (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_editor_show_page (editor, "edit");
  ml_generator_dialog_open (editor, ml_starts_generator_new (ml_editor_get_view (editor)));
}

static void
start_marking (GSimpleAction *action, GVariant *parameter, gpointer banner)
{
  gboolean pins = g_str_equal (g_action_get_name (G_ACTION (action)), "pin-territories");

  ml_editor_show_page (ML_EDITOR (gtk_widget_get_ancestor (banner, ML_TYPE_EDITOR)), "edit");
  ml_marks_banner_start (banner, pins ? ML_MARK_PINS : ML_MARK_TAGS);
}

void
ml_starts_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "fair-starts", open_dialog } };
  static const GActionEntry banner_entries[] = { { "paint-terrain", start_marking },
                                                 { "pin-territories", start_marking } };
  GtkWidget *banner = g_object_new (ML_TYPE_MARKS_BANNER, NULL);

  ml_stage_add_banner (ml_editor_get_stage (editor), banner);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  g_action_map_add_action_entries (G_ACTION_MAP (ml_editor_get_actions (editor)), banner_entries,
                                   G_N_ELEMENTS (banner_entries), banner);
  ml_editor_add_menu_item (editor, ML_MENU_GENERATE, _ ("_Fair Starts…"), "win.fair-starts");
}
