#include "config.h"

#include "app/games/conquer/picture/ml-numbers-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/picture/ml-snapping.h"
#include "app/picture/ml-names-panel.h"
#include "app/picture/ml-picture-part.h"

#define BANNERS_KEY "ml-carry-banners"

static MlPicture *
find_old_picture (MlEditor *editor, MlId sheet)
{
  GPtrArray *banners = g_object_get_data (G_OBJECT (editor), BANNERS_KEY);
  MlPicture *picture = NULL;

  for (guint i = 0; i < banners->len && picture == NULL; i++)
    picture = ml_carry_banner_get_old_picture (banners->pdata[i], sheet);
  return picture;
}

static void
show_moves (MlEditor *editor, MlMovesKind kind)
{
  MlId sheet = ml_view_get_active_sheet (ml_editor_get_view (editor));

  ml_moves_panel_start (ml_picture_page_show_task (ml_picture_part_show_page (editor)), kind, sheet,
                        kind == ML_MOVES_CENTRE ? find_old_picture (editor, sheet) : NULL);
}

static void
centre_numbers (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  show_moves (editor, ML_MOVES_CENTRE);
}

static void
place_from_other (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  show_moves (editor, ML_MOVES_FROM_OTHER_SHEET);
}

static void
shift_and_scale (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  show_moves (editor, ML_MOVES_TYPED);
}

static void
check_names (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_picture_page_show_panel (ml_picture_part_show_page (editor), ML_TYPE_NAMES_PANEL);
}

static void
carry_over (MlEditor *editor, MlId sheet, MlPicture *old_picture)
{
  MlView *view = ml_editor_get_view (editor);
  MlPicturePage *page = ml_picture_part_show_page (editor);

  if (ml_view_get_shown_sheet (view, 0) != sheet && ml_view_get_shown_sheet (view, 1) != sheet)
    ml_view_show_sheets (view, sheet, 0);
  ml_moves_panel_start (ml_picture_page_show_task (page), ML_MOVES_FROM_OLD_PICTURE, sheet,
                        old_picture);
}

void
ml_numbers_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "centre-numbers", centre_numbers },
    { "place-from-other", place_from_other },
    { "shift-and-scale", shift_and_scale },
    { "check-names", check_names },
  };
  MlView *view = ml_editor_get_view (editor);
  GPtrArray *banners = g_ptr_array_new ();

  g_object_set_data_full (G_OBJECT (editor), BANNERS_KEY, banners,
                          (GDestroyNotify) g_ptr_array_unref);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_setting_action (editor, "snap-to-circles");
  g_type_ensure (ML_TYPE_MOVES_PANEL);
  g_type_ensure (ML_TYPE_NUMBERS_PANEL);
  ml_picture_part_add (editor, ML_TEMPLATE ("ml-conquer-picture-page"));
  ml_editor_add_menu_item (editor, ML_MENU_PICTURE, _ ("Check _Names…"), "win.check-names");
  ml_view_snap_to_circles (view);

  ML_FOR_EACH_ITEM (MlItem, sheet, ml_view_get_map (view), ML_KIND_SHEET)
    {
      MlCarryBanner *banner = ml_carry_banner_new (sheet->id);

      g_ptr_array_add (banners, banner);
      g_signal_connect_swapped (banner, "accepted", G_CALLBACK (carry_over), editor);
      ml_stage_add_banner (ml_editor_get_stage (editor), GTK_WIDGET (banner));
    }
}
