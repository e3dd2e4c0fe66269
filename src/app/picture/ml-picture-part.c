#include "config.h"

#include "app/picture/ml-picture-part.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"

MlPicturePage *
ml_picture_part_show_page (MlEditor *editor)
{
  ml_editor_show_page (editor, "edit");
  g_action_group_change_action_state (ml_editor_get_actions (editor), "sidebar",
                                      g_variant_new_boolean (TRUE));
  return ML_PICTURE_PAGE (ml_editor_show_side_page (editor, "picture"));
}

static void
find_borders (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_picture_page_show_borders (ml_picture_part_show_page (editor));
}

void
ml_picture_part_add (MlEditor *editor, const char *page)
{
  static const GActionEntry entries[] = { { "find-borders", find_borders } };
  MlWorkspace *workspace = ml_editor_get_workspace (editor);

  g_type_ensure (ML_TYPE_PICTURE_PAGE);
  ml_workspace_add_service (workspace, ml_analysis_new (workspace));
  ml_editor_add_side_page (editor, "picture", _ ("Picture"), "image-x-generic-symbolic",
                           ml_lazy_bin_new_from_resource (page));
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary>b", "win.find-borders", NULL);
  ml_editor_add_menu_item (editor, ML_MENU_PICTURE, _ ("Find _Borders…"), "win.find-borders");
}
