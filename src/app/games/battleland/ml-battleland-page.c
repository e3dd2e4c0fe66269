#include "config.h"

#include "app/games/battleland/ml-battleland-widgets.h"

#include <glib/gi18n.h>

#include "app/problems/ml-problems-panel.h"
#include "app/widgets/ml-dialogs.h"
#include "base/ml-text.h"
#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/battleland/ml-hex-drawing.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "model/ml-history.h"

#define SWATCH_SIZE 20

struct _MlBattlelandPage
{
  MlPanel parent_instance;

  MlHexCanvas *canvas;
  GtkGrid *terrains;
  GtkGrid *elevations;
  GtkGrid *hexsides;
  GtkGrid *starts;
  MlField *title;
  MlField *subtitle;
  GtkCheckButton *tower;
  GtkCheckButton *one_way_slopes;
  GtkLabel *status;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (MlBattlelandPage, ml_battleland_page, ML_TYPE_PANEL)

static const MlBattleland *
get_battleland (MlBattlelandPage *self)
{
  return ml_map_get_battleland (ml_panel_get_map (self));
}

static void
change_brush (GSimpleAction *action, GVariant *state, gpointer data)
{
  MlBattlelandPage *self = data;
  int kind, value;

  g_simple_action_set_state (action, state);
  g_variant_get (state, "(ii)", &kind, &value);
  ml_hex_canvas_set_brush (self->canvas, kind, value);
  gtk_label_set_text (
      self->hint,
      kind == ML_BRUSH_HEXSIDE ? _ (
          "Click just inside the higher hex; click again to remove. Keys: arrows, 1 to 6 for the side, Space.")
                               : _ (
                                   "Click or sweep over hexes to paint them. Keys: arrows, Space."));
}

static void
on_title_committed (MlBattlelandPage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Title"));
  g_autofree char *title = ml_text_clean_name (ml_field_get_text (self->title));
  g_autofree char *subtitle = ml_text_clean_name (ml_field_get_text (self->subtitle));

  ml_edit_set_battleland_titles (edit, title, subtitle);
  ml_edit_commit (edit);
}

static void
on_tower_toggled (MlBattlelandPage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Tower"));
  MlHexBoard board = get_battleland (self)->board;

  board.is_tower = gtk_check_button_get_active (self->tower);
  ml_edit_set_hex_board (edit, &board);
  ml_edit_commit (edit);
}

static void
on_make_map (MlBattlelandPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlMap) map = ml_hex_map_new (
      ml_panel_get_map (self), gtk_check_button_get_active (self->one_way_slopes), NULL, &error);
  g_autoptr (MlDocument) document = NULL;

  if (map == NULL)
    {
      ml_show_error (GTK_WIDGET (self), _ ("Could Not Make a Map"), error);
      return;
    }

  ml_history_mark_unsaved (ml_history_for_map (map));
  document = ml_document_new (map, &ml_conquer_format, get_battleland (self)->item.name);
  ml_workspace_open_document (ml_panel_get_workspace (self), document);
}

static void
ml_battleland_page_refresh (MlPanel *panel)
{
  MlBattlelandPage *self = ML_BATTLELAND_PAGE (panel);
  const MlBattleland *battleland = get_battleland (self);
  MlHexGraph graph = ml_hex_board_get_graph (&battleland->board);
  guint n_open = ml_hex_set_count (graph.open);
  gboolean is_split = ml_hex_graph_is_split (&graph);
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u open hex becomes a territory.", "%u open hexes become territories.", n_open),
      n_open);

  ml_field_set_text (self->title, battleland->item.name);
  ml_field_set_text (self->subtitle, battleland->subtitle != NULL ? battleland->subtitle : "");
  gtk_check_button_set_active (self->tower, battleland->board.is_tower);
  gtk_label_set_text (
      self->status,
      is_split ? _ ("The board is split: some open hexes cannot be reached from the others.")
               : count);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ is_split ? "warning" : "dim-label", NULL });
}

static void
draw_terrain (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer terrain)
{
  ml_hex_terrain_draw_sample (GPOINTER_TO_INT (terrain), cr, (MlPoint){ width / 2.0, height / 2.0 },
                              SWATCH_SIZE / 2.0 - 1);
}

static void
add_brush (GtkGrid *grid,
           int n_columns,
           MlHexBrushKind kind,
           int value,
           const char *label,
           const char *name)
{
  GtkWidget *content =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign",
                    kind == ML_BRUSH_TERRAIN ? GTK_ALIGN_START : GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "action-name",
                                    "board.brush", "focus-on-click", FALSE, NULL);
  int index = kind == ML_BRUSH_START ? 0 : value;

  if (kind == ML_BRUSH_TERRAIN)
    {
      GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                        "content-height", SWATCH_SIZE, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_terrain,
                                      GINT_TO_POINTER (value), NULL);
      gtk_box_append (GTK_BOX (content), swatch);
    }
  gtk_box_append (GTK_BOX (content), gtk_label_new (label));
  ml_widget_set_accessible_name (button, name != NULL ? name : label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", kind, value);
  gtk_grid_attach (grid, button, index % n_columns, index / n_columns, 1, 1);
}

static void
add_brushes (MlBattlelandPage *self)
{
  for (int i = 0; i < ML_N_HEX_TERRAINS; i++)
    add_brush (self->terrains, 2, ML_BRUSH_TERRAIN, i, _ (ml_hex_terrains[i].label), NULL);
  for (int i = 0; i < ML_N_HEXSIDES; i++)
    add_brush (self->hexsides, 3, ML_BRUSH_HEXSIDE, i, _ (ml_hexsides[i].label), NULL);
  for (int i = 0; i <= ML_HEX_MAX_ELEVATION; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Elevation %d"), i);

      add_brush (self->elevations, 4, ML_BRUSH_ELEVATION, i, (const char[]){ '0' + i, '\0' }, name);
    }
  add_brush (self->starts, 1, ML_BRUSH_START, TRUE, _ ("Defender Starts Here"), NULL);
}

static void
ml_battleland_page_class_init (MlBattlelandPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  panel_class->kinds = ML_MASK (ML_KIND_BATTLELAND);
  panel_class->refresh = ml_battleland_page_refresh;

  g_type_ensure (ML_TYPE_FIELD);
  g_type_ensure (ML_TYPE_HEX_CANVAS);
  g_type_ensure (ML_TYPE_PROBLEMS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-battleland-page"));
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, terrains);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, elevations);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, hexsides);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, starts);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, title);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, tower);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, one_way_slopes);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, status);
  gtk_widget_class_bind_template_child (widget_class, MlBattlelandPage, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_title_committed);
  gtk_widget_class_bind_template_callback (widget_class, on_tower_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_make_map);
}

static void
ml_battleland_page_init (MlBattlelandPage *self)
{
  static const GActionEntry entries[] = { { "brush", NULL, "(ii)", "(0, 0)", change_brush } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "board", G_ACTION_GROUP (actions));
  add_brushes (self);
  g_action_group_change_action_state (G_ACTION_GROUP (actions), "brush",
                                      g_variant_new ("(ii)", ML_BRUSH_TERRAIN, ML_HEX_BRAMBLES));
}
