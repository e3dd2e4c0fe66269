#include "config.h"

#include "app/games/conquer/starts/ml-starts-part.h"

#include <glib/gi18n.h>

#include "app/games/conquer/starts/ml-marks-banner.h"
#include "app/games/conquer/starts/ml-starts-generator.h"
#include "app/generators/ml-generator-dialog.h"

static G_DEFINE_QUARK (ml_marks_banner, banner)

static void
open_dialog (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_editor_show_page (editor, "edit");
  ml_generator_dialog_open (editor, ml_starts_generator_new (ml_editor_get_view (editor)));
}

static void
start_marking (MlEditor *editor, MlMarkKind kind)
{
  ml_editor_show_page (editor, "edit");
  ml_marks_banner_start (g_object_get_qdata (G_OBJECT (editor), banner_quark ()), kind);
}

static void
paint_terrain (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  start_marking (editor, ML_MARK_TAGS);
}

static void
pin_territories (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  start_marking (editor, ML_MARK_PINS);
}

void
ml_starts_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "fair-starts", open_dialog },
    { "paint-terrain", paint_terrain },
    { "pin-territories", pin_territories },
  };
  GtkWidget *banner = g_object_new (ML_TYPE_MARKS_BANNER, NULL);

  g_object_set_qdata (G_OBJECT (editor), banner_quark (), banner);
  ml_stage_add_banner (ml_editor_get_stage (editor), banner);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_GENERATE, _ ("_Fair Starts…"), "win.fair-starts");
}
