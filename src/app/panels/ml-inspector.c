#include "config.h"

#include "app/panels/ml-inspector.h"

#include "app/panels/ml-board-panels.h"

struct _MlInspector
{
  MlPanel parent_instance;

  GtkStack *stack;
  GHashTable *types; /* GType by MlItemClass */
  GType link_type;
  gboolean is_odd_page;
};

G_DEFINE_FINAL_TYPE (MlInspector, ml_inspector, ML_TYPE_PANEL)

static GType
choose_type (MlInspector *self)
{
  const MlItem *first = ml_selection_get_first (ml_panel_get_selection (self));

  if (ml_selection_get_link (ml_panel_get_selection (self), NULL))
    return self->link_type;

  for (const MlItemClass *klass = first != NULL ? first->klass : NULL; klass != NULL;
       klass = klass->parent)
    if (g_hash_table_contains (self->types, klass))
      return GPOINTER_TO_SIZE (g_hash_table_lookup (self->types, klass));
  return GPOINTER_TO_SIZE (g_hash_table_lookup (self->types, NULL));
}

/* A page that is not on top would still be offered. Hiding its widget would have it styled and
 * measured again whenever it comes back. */
static void
offer_to_screen_reader (MlInspector *self, GtkWidget *page, gboolean offers)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN, !offers, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_stack_get_page (self->stack, page)),
                               GTK_ACCESSIBLE_STATE_HIDDEN, !offers, -1);
}

static void
ml_inspector_refresh (MlPanel *panel)
{
  MlInspector *self = ML_INSPECTOR (panel);
  GType type = choose_type (self);
  GtkWidget *previous = gtk_stack_get_visible_child (self->stack);
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, g_type_name (type));

  if (page == NULL)
    {
      /* Free to scroll sideways: a wide page must not push the canvas from under the pointer. */
      page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", g_object_new (type, NULL), NULL);
      gtk_viewport_set_scroll_to_focus (
          GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (page))), TRUE);
      gtk_stack_add_named (self->stack, page, g_type_name (type));
    }

  if (page == previous)
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    ml_view_focus (ml_panel_get_view (self));
  self->is_odd_page = !self->is_odd_page;
  offer_to_screen_reader (self, page, TRUE);
  gtk_stack_set_visible_child (self->stack, page);
  if (previous != NULL)
    offer_to_screen_reader (self, previous, FALSE);
}

/* GTK repaints where two frames differ, but the whole window once that is in over thirty places, as
 * between two pages. An unseen backdrop that changes with the page makes it one place. */
static void
ml_inspector_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (GskRenderNode) backdrop =
      gsk_color_node_new (&(GdkRGBA){ .red = ML_INSPECTOR (widget)->is_odd_page }, &bounds);

  gtk_snapshot_append_node (snapshot, backdrop);
  GTK_WIDGET_CLASS (ml_inspector_parent_class)->snapshot (widget, snapshot);
}

static void
ml_inspector_finalize (GObject *object)
{
  g_hash_table_unref (ML_INSPECTOR (object)->types);

  G_OBJECT_CLASS (ml_inspector_parent_class)->finalize (object);
}

static void
ml_inspector_class_init (MlInspectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_inspector_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ml_inspector_snapshot;
  ML_PANEL_CLASS (klass)->follows_selection = TRUE;
  ML_PANEL_CLASS (klass)->refresh = ml_inspector_refresh;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "inspector");
}

static void
ml_inspector_init (MlInspector *self)
{
  self->types = g_hash_table_new (NULL, NULL);
  ml_inspector_add (self, NULL, ML_TYPE_MAP_INSPECTOR);
  self->link_type = ML_TYPE_LINK_INSPECTOR;
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

void
ml_inspector_add (MlInspector *self, const MlItemClass *klass, GType panel_type)
{
  g_hash_table_insert (self->types, (gpointer) klass, GSIZE_TO_POINTER (panel_type));
}

void
ml_inspector_set_link_panel (MlInspector *self, GType panel_type)
{
  self->link_type = panel_type;
}
