#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <glib/gi18n.h>

#include "app/tools/ml-sweep-tool.h"
#include "base/ml-text.h"
#include "games/conquer/model/ml-start-marks.h"
#include "render/ml-paint.h"

struct _MlMarksBanner
{
  MlPanel parent_instance;

  GtkWidget *bar;
  GtkWidget *tag_controls;
  GtkWidget *pin_controls;
  GtkEditable *tag;
  GtkMenuButton *tag_menu;
  GtkSpinButton *side;

  MlMarkKind kind;
  MlTool *brush; /* weak: the view owns it while it is in use */
};

G_DEFINE_FINAL_TYPE (MlMarksBanner, ml_marks_banner, ML_TYPE_PANEL)

/* Not translated, since they are to match the names in game modules. */
static const char *const usual_tags[] = { "plains", "forest", "mountains", "desert",
                                          "swamp",  "ice",    "sea" };

static gboolean
is_active (MlMarksBanner *self)
{
  return self->brush != NULL && ml_view_get_tool (ml_panel_get_view (self)) == self->brush;
}

static gboolean
includes (MlId territory, gpointer data)
{
  MlMarksBanner *self = data;
  MlMap *map = ml_panel_get_map (self);
  g_autoptr (GArray) all = ml_map_list_start_marks (map);
  const MlStartMarks *marks = &g_array_index (all, MlStartMarks, ml_map_index_of (map, territory));
  g_autofree char *tag = ml_text_clean_name (gtk_editable_get_text (self->tag));

  if (self->kind == ML_MARK_PINS)
    return (int) marks->pin == gtk_spin_button_get_value_as_int (self->side);
  return marks->is_painted && (tag[0] == '\0' || g_str_equal (marks->tag, tag));
}

static void
set_included (MlEdit *edit, MlId territory, gboolean included, gpointer data)
{
  MlMarksBanner *self = data;

  if (self->kind == ML_MARK_PINS)
    ml_edit_set_start_pin (edit, territory,
                           included ? gtk_spin_button_get_value_as_int (self->side) : 0);
  else
    ml_edit_set_terrain_tag (edit, territory, included ? gtk_editable_get_text (self->tag) : NULL);
}

static char *
dup_edit_name (gboolean included, gpointer self)
{
  if (ML_MARKS_BANNER (self)->kind == ML_MARK_PINS)
    return g_strdup (included ? _ ("Pin to a Side") : _ ("Unpin"));
  return g_strdup (included ? _ ("Paint Terrain") : _ ("Remove Terrain"));
}

static char *
dup_hint (gpointer self)
{
  if (ML_MARKS_BANNER (self)->kind == ML_MARK_PINS)
    return g_strdup (
        _ ("Click or sweep to pin territories to the side, or to unpin them. Escape ends."));
  return g_strdup (_ ("Click or sweep to paint the tag, or to take it off again. Escape ends."));
}

static void
mark_selection (MlMarksBanner *self)
{
  GArray *ids = ml_selection_get_ids (ml_panel_get_selection (self));
  g_autofree char *name = NULL;
  g_autoptr (MlEdit) edit = NULL;
  gboolean included;

  if (!ml_selection_has_kind (ml_panel_get_selection (self), ML_KIND_PLACE))
    return;

  included = !includes (g_array_index (ids, MlId, 0), self);
  name = dup_edit_name (included, self);
  edit = ml_edit_begin (ml_panel_get_map (self), name);
  ML_FOR_EACH (const MlId, id, ids)
    set_included (edit, *id, included, self);
  ml_edit_commit (edit);
}

static void
finish (MlMarksBanner *self)
{
  ml_view_borrow_tool (ml_panel_get_view (self), NULL);
  ml_view_focus (ml_panel_get_view (self));
}

static void
choose_tag (GtkWidget *widget, const char *name, GVariant *tag)
{
  gtk_editable_set_text (ML_MARKS_BANNER (widget)->tag, g_variant_get_string (tag, NULL));
}

static void
offer_tag (GMenu *menu, GHashTable *offered, const char *tag)
{
  g_autoptr (GString) label = g_string_new (tag);
  g_autoptr (GMenuItem) item = NULL;

  if (!g_hash_table_add (offered, (gpointer) tag))
    return;
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "marks.choose-tag", "s", tag);
  g_menu_append_item (menu, item);
}

static void
create_tag_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GArray) all = ml_map_list_start_marks (ml_panel_get_map (self));
  g_autoptr (GHashTable) offered = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GMenu) menu = g_menu_new ();

  ML_FOR_EACH (const MlStartMarks, marks, all)
    if (marks->is_painted)
      offer_tag (menu, offered, marks->tag);
  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    offer_tag (menu, offered, usual_tags[i]);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static MlColour
get_tag_colour (const char *tag)
{
  static const MlColour colours[] = { 0xC8E66B, 0x57E389, 0xCDAB8F, 0xF9F06B, 0xDC8ADD,
                                      0xD5F3F7, 0x62A0EA, 0xFFA348, 0xF66151 };

  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    if (g_str_equal (tag, usual_tags[i]))
      return ML_COLOUR_RGB (colours[i]);
  return ML_COLOUR_RGB (colours[g_str_hash (tag) % G_N_ELEMENTS (colours)]);
}

static void
draw_marks (MlMarksBanner *self,
            cairo_t *cr,
            MlPoint at,
            double radius,
            const MlStartMarks *marks,
            gboolean is_hovered)
{
  MlPoint above = { at.x, at.y - radius - ML_LABEL_HEIGHT };

  if (self->kind == ML_MARK_PINS && marks->pin > 0)
    ml_start_badge_draw (cr, at, MAX (radius, 10), marks->pin);
  else if (self->kind == ML_MARK_TAGS && marks->is_painted)
    {
      cairo_new_path (cr);
      cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
      ml_paint_fill (cr, get_tag_colour (marks->tag));
      ml_paint_label (cr, above, marks->tag, get_tag_colour (marks->tag));
    }
  else if (self->kind == ML_MARK_TAGS && marks->tag != NULL && is_hovered)
    ml_paint_label (cr, above, marks->tag, ML_COLOUR_RGB (0xFFFFFF));
}

/* A tag that comes from a continent is shown only under the pointer, or they would bury the art. */
static void
draw_overlay (MlMarksBanner *self, const MlSheetView *on, cairo_t *cr)
{
  const MlPointer *pointer = ml_view_get_pointer (ml_panel_get_view (self));
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom);
  g_autoptr (GArray) all = NULL;

  if (!is_active (self))
    return;

  /* The map is dimmed, so that the marks stand out from its names and links. */
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
  cairo_paint (cr);
  all = ml_map_list_start_marks (ml_panel_get_map (self));
  for (guint i = 0; i < all->len; i++)
    {
      const MlItem *item = ml_map_nth (ml_panel_get_map (self), ML_KIND_PLACE, i);
      MlPoint at;

      if (!ml_scene_get_centre (on->scene, item->id, 0, &at))
        continue;
      at = ml_sheet_view_scale (on, at);
      if (cairo_in_clip (cr, at.x, at.y))
        draw_marks (self, cr, at, radius, &g_array_index (all, MlStartMarks, i),
                    pointer != NULL && pointer->place == item->id);
    }
}

static void
ml_marks_banner_set_up (MlPanel *panel)
{
  /* Last, so that the other overlays are dimmed too. */
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_overlay),
                           panel, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
ml_marks_banner_refresh (MlPanel *panel)
{
  MlMarksBanner *self = ML_MARKS_BANNER (panel);

  gtk_widget_set_visible (self->bar, is_active (self));
  gtk_widget_set_visible (self->tag_controls, self->kind == ML_MARK_TAGS);
  gtk_widget_set_visible (self->pin_controls, self->kind == ML_MARK_PINS);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "marks.mark-selection",
      ml_selection_has_kind (ml_panel_get_selection (self), ML_KIND_PLACE));
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
activate_mark_selection (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mark_selection (ML_MARKS_BANNER (widget));
}

static void
ml_marks_banner_dispose (GObject *object)
{
  g_clear_weak_pointer (&ML_MARKS_BANNER (object)->brush);

  G_OBJECT_CLASS (ml_marks_banner_parent_class)->dispose (object);
}

static void
ml_marks_banner_class_init (MlMarksBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_marks_banner_dispose;
  panel_class->kinds = ML_MASK (ML_KIND_NOTE);
  panel_class->view_changes = ML_VIEW_TOOL;
  panel_class->follows_selection = TRUE;
  panel_class->set_up = ml_marks_banner_set_up;
  panel_class->refresh = ml_marks_banner_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-marks-banner"));
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, bar);
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, tag_controls);
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, pin_controls);
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, tag);
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, tag_menu);
  gtk_widget_class_bind_template_child (widget_class, MlMarksBanner, side);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_install_action (widget_class, "marks.choose-tag", "s", choose_tag);
  gtk_widget_class_install_action (widget_class, "marks.mark-selection", NULL,
                                   activate_mark_selection);
}

static void
ml_marks_banner_init (MlMarksBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->tag_menu, create_tag_menu, self, NULL);
  gtk_spin_button_set_range (self->side, 1, ML_START_MAX_SIDES);
  gtk_spin_button_set_increments (self->side, 1, 1);
}

void
ml_marks_banner_start (MlMarksBanner *self, MlMarkKind kind)
{
  static const MlSweepFuncs funcs = { includes, set_included, dup_edit_name, dup_hint };
  g_autoptr (MlTool) brush = ml_sweep_tool_new (ml_panel_get_view (self), &funcs, self);

  self->kind = kind;
  g_set_weak_pointer (&self->brush, brush);
  ml_view_borrow_tool (ml_panel_get_view (self), brush);
  ml_marks_banner_refresh (ML_PANEL (self));
  gtk_widget_grab_focus (kind == ML_MARK_TAGS ? GTK_WIDGET (self->tag) : GTK_WIDGET (self->side));
}
