#include "config.h"

#include "app/canvas/ml-stage.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas.h"
#include "app/canvas/ml-viewpoint.h"
#include "app/widgets/ml-shortcuts.h"

#define BOTH_SHEETS (-1)

/* Two pictures side by side that would be smaller than this take the panels' room. */
#define MIN_PAIRED_ZOOM 0.7

/* In characters. */
#define MAX_WHOLE_LABEL 8

struct _MlStage
{
  MlPanel parent_instance;

  GtkBox *start_box;
  GtkBox *end_box;
  GtkBox *sheet_buttons;
  GtkBox *canvases;
  GtkBox *banners;

  GSimpleAction *show_action;
  GArray *offered; /* the sheets that have buttons */
  int spare_height;
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MlStage,
                               ml_stage,
                               ML_TYPE_PANEL,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static GtkBuildableIface *parent_buildable;

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (g_strcmp0 (type, "start") == 0)
    ml_stage_pack_start (ML_STAGE (buildable), GTK_WIDGET (child));
  else if (g_strcmp0 (type, "end") == 0)
    gtk_box_append (ML_STAGE (buildable)->end_box, GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static void
add_sheet_button (MlStage *self, const char *label, int index)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);
  /* Translators: the name of a button, and the key that presses it. */
  g_autofree char *tooltip =
      g_strdup_printf (_ ("%s (%d)"), label, index == BOTH_SHEETS ? 3 : index + 1);

  g_object_set (button, "action-name", "stage.show", "focus-on-click", FALSE, "tooltip-text",
                tooltip, NULL);
  /* A plugin names its own pictures. */
  if (g_utf8_strlen (label, -1) > MAX_WHOLE_LABEL)
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", 14, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_box_append (self->sheet_buttons, button);
}

static void
update_sheet_buttons (MlStage *self)
{
  GArray *offered = ml_view_get_offered_sheets (ml_panel_get_view (self));
  GtkWidget *button;

  if (offered == self->offered)
    return;

  g_clear_pointer (&self->offered, g_array_unref);
  self->offered = g_array_ref (offered);
  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->sheet_buttons))) != NULL)
    gtk_box_remove (self->sheet_buttons, button);

  for (guint i = 0; i < offered->len && offered->len > 1; i++)
    {
      const MlSheet *sheet =
          ml_map_get_sheet (ml_panel_get_map (self), g_array_index (offered, MlId, i));

      if (sheet != NULL)
        add_sheet_button (self, sheet->label, (int) i);
    }
  if (offered->len == 2)
    add_sheet_button (self, _ ("Both"), BOTH_SHEETS);
}

static MlId
get_sheet_of (GtkWidget *scrolled)
{
  return ml_canvas_get_sheet (
      ML_CANVAS (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scrolled))));
}

/* A canvas is kept while its sheet is hidden, and with it the zoom that the user left. */
static GtkWidget *
ensure_canvas (MlStage *self, MlId sheet)
{
  GtkWidget *scrolled = gtk_widget_get_first_child (GTK_WIDGET (self->canvases));

  while (scrolled != NULL && get_sheet_of (scrolled) != sheet)
    scrolled = gtk_widget_get_next_sibling (scrolled);
  if (scrolled == NULL && ml_map_get_sheet (ml_panel_get_map (self), sheet) != NULL)
    {
      scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                               ml_canvas_new (ml_panel_get_view (self), sheet, self->spare_height),
                               "kinetic-scrolling", FALSE, "focusable", FALSE, NULL);
      gtk_box_append (self->canvases, scrolled);
    }
  return scrolled;
}

static void
update_canvases (MlStage *self)
{
  MlView *view = ml_panel_get_view (self);
  GtkWidget *first = ensure_canvas (self, ml_view_get_shown_sheet (view, 0));
  GtkWidget *second = ensure_canvas (self, ml_view_get_shown_sheet (view, 1));
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->canvases));

  if (first != NULL)
    gtk_box_reorder_child_after (self->canvases, first, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->canvases)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_set_visible (child, child == first || child == second);
      ml_widget_set_css_class (child, "active-sheet",
                               second != NULL
                                   && get_sheet_of (child) == ml_view_get_active_sheet (view));
    }
  if (focused != NULL && focused != first && focused != second)
    ml_view_focus (view);
}

static void
update (MlStage *self, MlViewChange change)
{
  MlView *view = ml_panel_get_view (self);
  int shown = BOTH_SHEETS;

  if (!(change & ML_VIEW_SHEETS))
    return;

  update_sheet_buttons (self);
  update_canvases (self);
  for (guint i = 0; i < self->offered->len && ml_view_get_shown_sheet (view, 1) == 0; i++)
    if (g_array_index (self->offered, MlId, i) == ml_view_get_shown_sheet (view, 0))
      shown = (int) i;
  g_simple_action_set_state (self->show_action, g_variant_new_int32 (shown));
}

static void
show_sheet (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MlStage *self = user_data;
  int index = g_variant_get_int32 (parameter);
  GArray *offered = self->offered;

  if (index == BOTH_SHEETS && offered->len == 2)
    ml_view_show_sheets (ml_panel_get_view (self), g_array_index (offered, MlId, 0),
                         g_array_index (offered, MlId, 1));
  else if ((guint) index < offered->len)
    ml_view_show_sheets (ml_panel_get_view (self), g_array_index (offered, MlId, index), 0);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_view_escape (ml_panel_get_view (self));
}

static void
zoom_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ml_view_request_zoom (ml_panel_get_view (self), g_variant_get_double (parameter));
}

static void
zoom_by (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MlView *view = ml_panel_get_view (self);
  const MlPointer *pointer = ml_view_get_pointer (view);

  if (pointer != NULL)
    ml_view_set_active_sheet (view, pointer->on.sheet);
  ml_view_request_zoom (view,
                        ml_zoom_step (ml_view_get_zoom (view), g_variant_get_int32 (parameter)));
}

static void
ml_stage_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_view (panel), "changed", G_CALLBACK (update), panel,
                           G_CONNECT_SWAPPED);
  update (ML_STAGE (panel), ML_VIEW_SHEETS);
}

/* A page opens on the sheet that the last one showed. */
static void
ml_stage_map (GtkWidget *widget)
{
  MlView *view = ml_panel_get_view (widget);
  const MlViewpoint *last = ml_last_viewpoint_get (ml_last_viewpoint_for_view (view));

  if (last->view != NULL && last->view != view && ml_view_get_shown_sheet (view, 1) == 0
      && ml_view_offers_sheet (view, last->sheet))
    ml_view_show_sheets (view, last->sheet, 0);

  GTK_WIDGET_CLASS (ml_stage_parent_class)->map (widget);
}

static void
ml_stage_dispose (GObject *object)
{
  g_clear_pointer (&ML_STAGE (object)->offered, g_array_unref);

  G_OBJECT_CLASS (ml_stage_parent_class)->dispose (object);
}

static void
ml_stage_class_init (MlStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_stage_dispose;
  widget_class->map = ml_stage_map;
  ML_PANEL_CLASS (klass)->set_up = ml_stage_set_up;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-stage"));
  gtk_widget_class_bind_template_child (widget_class, MlStage, start_box);
  gtk_widget_class_bind_template_child (widget_class, MlStage, end_box);
  gtk_widget_class_bind_template_child (widget_class, MlStage, sheet_buttons);
  gtk_widget_class_bind_template_child (widget_class, MlStage, canvases);
  gtk_widget_class_bind_template_child (widget_class, MlStage, banners);
}

static void
ml_stage_init (MlStage *self)
{
  static const GActionEntry entries[] = {
    { "show", show_sheet, "i", "0" },
    { "escape", escape },
    { "zoom-to", zoom_to, "d" },
    { "zoom-by", zoom_by, "i" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  self->show_action = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), "show"));
  gtk_widget_insert_action_group (widget, "stage", G_ACTION_GROUP (actions));

  ml_widget_add_shortcut (widget, "1|KP_1", "stage.show", g_variant_new_int32 (0));
  ml_widget_add_shortcut (widget, "2|KP_2", "stage.show", g_variant_new_int32 (1));
  ml_widget_add_shortcut (widget, "3|KP_3", "stage.show", g_variant_new_int32 (BOTH_SHEETS));
  ml_widget_add_shortcut (widget, "plus|equal|KP_Add|<Primary>plus|<Primary>equal", "stage.zoom-by",
                          g_variant_new_int32 (1));
  ml_widget_add_shortcut (widget, "minus|KP_Subtract|<Primary>minus", "stage.zoom-by",
                          g_variant_new_int32 (-1));
  ml_widget_add_shortcut (widget, "<Primary>0|<Primary>KP_0", "stage.zoom-to",
                          g_variant_new_double (1));
  ml_widget_add_shortcut (widget, "<Primary>9|<Primary>KP_9", "stage.zoom-to",
                          g_variant_new_double (ML_ZOOM_FIT));
  ml_widget_add_shortcut (widget, "Escape", "stage.escape", NULL);
}

void
ml_stage_pack_start (MlStage *self, GtkWidget *widget)
{
  gtk_box_append (self->start_box, widget);
}

void
ml_stage_add_banner (MlStage *self, GtkWidget *widget)
{
  gtk_box_append (self->banners, widget);
}

void
ml_stage_set_spare_height (MlStage *self, int height)
{
  self->spare_height = height;
}

static double
get_shown_width (MlStage *self, guint index)
{
  MlId sheet = ml_view_get_shown_sheet (ml_panel_get_view (self), index);
  MlMap *map = ml_panel_get_map (self);

  return ml_map_get_sheet (map, sheet) != NULL ? ml_map_get_sheet_size (map, sheet).width : 0;
}

double
ml_stage_get_lacking_width (MlStage *self)
{
  return 2 * MIN_PAIRED_ZOOM * MAX (get_shown_width (self, 0), get_shown_width (self, 1))
         - gtk_widget_get_width (GTK_WIDGET (self));
}
