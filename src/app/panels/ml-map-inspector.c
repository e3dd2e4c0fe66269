#include "config.h"

#include "app/panels/ml-map-inspector.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-picture-choice.h"
#include "games/conquer/model/ml-conquer.h"

struct _MlMapInspector
{
  MlPanel parent_instance;

  GtkWidget *pictures_section;
  GtkListBox *pictures;
  GtkGrid *key;
};

G_DEFINE_FINAL_TYPE (MlMapInspector, ml_map_inspector, ML_TYPE_PANEL)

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
on_row_activated (MlMapInspector *self, GtkListBoxRow *row)
{
  ml_choose_sheet_picture (
      GTK_WIDGET (self),
      ml_conquer_get_sheet (ml_panel_get_map (self), gtk_list_box_row_get_index (row)));
}

static void
ml_map_inspector_refresh (MlPanel *panel)
{
  MlMap *map = ml_panel_get_map (panel);
  GtkListBoxRow *row;

  for (int i = 0;
       (row = gtk_list_box_get_row_at_index (ML_MAP_INSPECTOR (panel)->pictures, i)) != NULL; i++)
    {
      g_autofree char *description = describe_picture (map, ml_map_nth (map, ML_KIND_SHEET, i));
      g_autofree char *markup = g_markup_escape_text (description, -1);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), markup);
    }
}

static void
add_picture_row (MlMapInspector *self, const char *title)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("document-open-symbolic"));
  gtk_list_box_append (self->pictures, row);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MlLinkShape *shape = user_data;

  shape->from = (MlPoint){ 0, height / 2.0 };
  shape->to = (MlPoint){ width, height / 2.0 };
  ml_link_shape_draw (shape, cr, 1, 6, 1.5);
}

static void
add_to_key (MlMapInspector *self, MlLinkShape shape, const char *text)
{
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 64, "content-height",
                                    24, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (sample, "link-sample");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample,
                                  g_memdup2 (&shape, sizeof shape), g_free);
  gtk_grid_attach_next_to (self->key, sample, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (self->key, ml_paragraph_new (text, NULL), sample, GTK_POS_RIGHT, 1, 1);
}

static void
ml_map_inspector_set_up (MlPanel *panel)
{
  MlMapInspector *self = ML_MAP_INSPECTOR (panel);
  const MlGame *game = ml_map_get_game (ml_panel_get_map (self));
  const MlPoint nowhere = { 0, 0 };

  for (const MlLinkType *type = game->link_types; type < game->link_types + game->n_link_types;
       type++)
    {
      g_autofree char *one_way = g_strdup_printf (_ ("%s, One Way"), _ (type->label));

      add_to_key (self, ml_link_shape_for_type (type, !type->mutual, nowhere, nowhere),
                  _ (type->label));
      if (type->mutual)
        add_to_key (self, ml_link_shape_for_type (type, TRUE, nowhere, nowhere), one_way);
    }

  /* Other games keep their pictures inside the map, and have no conditions. */
  gtk_widget_set_visible (self->pictures_section, game == &ml_conquer_game);
  if (game != &ml_conquer_game)
    return;

  add_to_key (self, (MlLinkShape){ .colour = ML_CONDITION_COLOUR, .is_conditional = TRUE },
              _ ("Conditional Border"));
  add_picture_row (self, _ ("Small Picture"));
  add_picture_row (self, _ ("Large Picture"));
}

static void
ml_map_inspector_class_init (MlMapInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_SHEET);
  panel_class->set_up = ml_map_inspector_set_up;
  panel_class->refresh = ml_map_inspector_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-map-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlMapInspector, pictures_section);
  gtk_widget_class_bind_template_child (widget_class, MlMapInspector, pictures);
  gtk_widget_class_bind_template_child (widget_class, MlMapInspector, key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ml_map_inspector_init (MlMapInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
