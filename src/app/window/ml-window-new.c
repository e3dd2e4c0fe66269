/* The ways to start a new map. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-new-dialog.h"
#include "app/games/ml-game-uis.h"
#include "app/generators/ml-generator-dialog.h"
#include "app/widgets/ml-dialogs.h"
#include "app/window/ml-window-private.h"
#include "base/ml-files.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/jdip/files/ml-new-members.h"

void
ml_window_ask_for_new_map (MlWindow *self, GPtrArray *pictures)
{
  MlNewDialog *dialog = ml_new_dialog_new (GTK_WINDOW (self));

  g_signal_connect_object (dialog, "created", G_CALLBACK (ml_window_show_document), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  for (guint i = 0; pictures != NULL && i < pictures->len; i++)
    ml_new_dialog_add_picture (dialog, pictures->pdata[i]);
}

static void
new_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_window_ask_for_new_map (self, NULL);
}

static void
on_jdip_picture_chosen (GtkWidget *self, GFile *picture)
{
  g_autofree char *name = ml_new_members_make_title (picture);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_jdip_document_new (picture, name, &error);

  if (document != NULL)
    ml_window_show_document (ML_WINDOW (self), document);
  else
    ml_show_error (self, _ ("Could Not Use the Picture"), error);
}

static void
new_jdip (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_choose_picture (self, _ ("Choose the Map Picture"), NULL, on_jdip_picture_chosen);
}

static void
generate (GSimpleAction *action, GVariant *id, gpointer self)
{
  for (const MlGameUi *const *ui = ml_game_uis; *ui != NULL; ui++)
    if (g_strcmp0 ((*ui)->generator_id, g_variant_get_string (id, NULL)) == 0)
      {
        MlGeneratorDialog *dialog =
            ml_generator_dialog_open (self, g_object_new ((*ui)->get_generator_type (), NULL));

        g_signal_connect_object (dialog, "document-made", G_CALLBACK (ml_window_show_document),
                                 self, G_CONNECT_SWAPPED);
      }
}

/* For the New menu and the welcome page. */
static void
offer (MlWindow *self,
       const char *action,
       const char *label,
       const char *summary,
       const char *icon_name)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "summary", "s", summary);
  g_menu_item_set_attribute (item, "icon-name", "s", icon_name);
  g_menu_append_item (self->makers_menu, item);
}

void
ml_window_add_new_actions (MlWindow *self)
{
  static const GActionEntry entries[] = {
    { "new", new_map },
    { "new-jdip", new_jdip },
    { "generate", generate, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  offer (self, "win.new", _ ("_New Map…"), _ ("Make a Conquer Club map from your pictures"),
         "image-x-generic-symbolic");
  offer (self, "win.new-jdip", _ ("New _jDip Variant…"),
         _ ("Make a Diplomacy variant from a picture"), "ml-starts-symbolic");
  for (const MlGameUi *const *ui = ml_game_uis; *ui != NULL; ui++)
    if ((*ui)->generator_id != NULL)
      {
        g_autofree char *action = g_strconcat ("win.generate::", (*ui)->generator_id, NULL);

        offer (self, action, _ ((*ui)->generator_label), _ ((*ui)->generator_summary),
               (*ui)->generator_icon_name);
      }
}
