#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-picture-choice.h"
#include "app/panels/ml-board-panels.h"
#include "games/conquer/ml-conquer-badges.h"

struct _MlPicturesInspector
{
  MlPanel parent_instance;

  GtkListBox *pictures;
  MlMapInspector *key;
};

G_DEFINE_FINAL_TYPE (MlPicturesInspector, ml_pictures_inspector, ML_TYPE_PANEL)

static char *
describe_picture (MlMap *map, const MlSheet *sheet)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;
  g_autofree char *path = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *name =
      path != NULL ? g_filename_display_name (path) : g_strdup (_ ("Saved with the map"));
  MlSize size = ml_map_get_picture_size (map, sheet->item.id);

  if (file == NULL && sheet->picture_data == NULL)
    return g_strdup (_ ("No picture. Choose one, or drop it on the window."));
  if (size.width == 0)
    return g_strdup_printf (_ ("%s cannot be read"), name);
  return g_strdup_printf ("%s\n%.0f × %.0f", name, size.width, size.height);
}

static void
on_row_activated (MlPicturesInspector *self, GtkListBoxRow *row)
{
  ml_choose_sheet_picture (
      GTK_WIDGET (self),
      ml_conquer_get_sheet (ml_panel_get_map (self), gtk_list_box_row_get_index (row)));
}

static void
ml_pictures_inspector_refresh (MlPanel *panel)
{
  MlMap *map = ml_panel_get_map (panel);
  GtkListBoxRow *row;

  for (int i = 0;
       (row = gtk_list_box_get_row_at_index (ML_PICTURES_INSPECTOR (panel)->pictures, i)) != NULL;
       i++)
    {
      g_autofree char *description = describe_picture (map, ml_map_nth (map, ML_KIND_SHEET, i));
      g_autofree char *markup = g_markup_escape_text (description, -1);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), markup);
    }
}

static void
add_picture_row (MlPicturesInspector *self, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("document-open-symbolic"));
  gtk_list_box_append (self->pictures, row);
}

static void
ml_pictures_inspector_class_init (MlPicturesInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_SHEET);
  ML_PANEL_CLASS (klass)->refresh = ml_pictures_inspector_refresh;

  g_type_ensure (ML_TYPE_MAP_INSPECTOR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-pictures-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlPicturesInspector, pictures);
  gtk_widget_class_bind_template_child (widget_class, MlPicturesInspector, key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ml_pictures_inspector_init (MlPicturesInspector *self)
{
  g_autoptr (GArray) badges = ml_array_new (MlBadge);
  g_auto (GStrv) meanings = ml_conquer_explain_badges (badges);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < badges->len; i++)
    ml_map_inspector_explain_badge (self->key, &g_array_index (badges, MlBadge, i), meanings[i]);
  add_picture_row (self, _ ("Small Picture"));
  add_picture_row (self, _ ("Large Picture"));
}
