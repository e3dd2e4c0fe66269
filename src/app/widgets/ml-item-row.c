#include "config.h"

#include "app/widgets/ml-item-row.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-item-model.h"
#include "model/ml-describe.h"
#include "render/ml-paint.h"

#define ML_TYPE_ITEM_ROW (ml_item_row_get_type ())
G_DECLARE_FINAL_TYPE (MlItemRow, ml_item_row, ML, ITEM_ROW, GtkWidget)

/* One widget that draws all four parts: a list view makes some two hundred rows at once. */
struct _MlItemRow
{
  GtkWidget parent_instance;

  MlView *view;
  MlId id;
  char *title;
  char *summary;
  MlColour colour;
  MlLevel badge;
};

G_DEFINE_FINAL_TYPE (MlItemRow, ml_item_row, GTK_TYPE_WIDGET)

#define GAP 8
#define SWATCH_RADIUS 5
#define BADGE_SIZE 16

static gboolean
take_if_different (char **text, char *replacement)
{
  gboolean differs = g_strcmp0 (*text, replacement) != 0;

  g_free (*text);
  *text = replacement;
  return differs;
}

static void
update (MlItemRow *self)
{
  MlMap *map = ml_view_get_map (self->view);
  GArray *badges = ml_workspace_get_badges (ml_view_get_workspace (self->view));
  const MlItem *item = ml_map_get (map, self->id);
  MlLevel badge = badges != NULL && self->id < badges->len
                      ? g_array_index (badges, MlLevel, self->id)
                      : ML_LEVEL_NOTE;
  const char *const badge_words[] = { "", _ ("Has a warning"), _ ("Has an error") };
  MlColour colour;
  gboolean differs;

  if (item == NULL)
    return;

  colour = ml_map_get_item_colour (map, item);
  differs = take_if_different (&self->title, ml_map_dup_title (map, item));
  differs |= take_if_different (&self->summary, ml_map_dup_summary (map, item));
  if (!differs && colour == self->colour && badge == self->badge)
    return;

  self->colour = colour;
  self->badge = badge;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  badge != ML_LEVEL_NOTE ? badge_words[badge] : self->summary, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Draws no wider than @room, from @x or, with @from_right, up to it. Returns the width used. */
static int
draw_text (GtkWidget *widget,
           GtkSnapshot *snapshot,
           const char *text,
           int x,
           int room,
           gboolean from_right)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width, height;
  GdkRGBA colour;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, MAX (room, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  colour.alpha *= from_right ? 0.65F : 1;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (from_right ? x - width : x,
                                                (gtk_widget_get_height (widget) - height) >> 1));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
  return width;
}

static void
draw_marks (MlItemRow *self, GtkSnapshot *snapshot, int width, int height)
{
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  if (self->colour != 0)
    {
      cairo_arc (cr, SWATCH_RADIUS + 1, height / 2.0, SWATCH_RADIUS, 0, 2 * G_PI);
      ml_paint_fill (cr, self->colour);
    }
  if (self->badge != ML_LEVEL_NOTE)
    ml_paint_badge (cr, (MlPoint){ width - BADGE_SIZE / 2.0, height >> 1 }, self->badge);
}

static void
ml_item_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MlItemRow *self = ML_ITEM_ROW (widget);
  int left = self->colour != 0 ? 2 * SWATCH_RADIUS + 2 + GAP : 0;
  int right = gtk_widget_get_width (widget) - (self->badge != ML_LEVEL_NOTE ? BADGE_SIZE + GAP : 0);

  if (self->colour != 0 || self->badge != ML_LEVEL_NOTE)
    draw_marks (self, snapshot, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  if (self->summary != NULL && *self->summary != '\0')
    right -= GAP + draw_text (widget, snapshot, self->summary, right, (right - left) / 2, TRUE);
  draw_text (widget, snapshot, self->title, left, right - left, FALSE);
}

static void
ml_item_row_finalize (GObject *object)
{
  MlItemRow *self = ML_ITEM_ROW (object);

  g_clear_object (&self->view);
  g_free (self->title);
  g_free (self->summary);

  G_OBJECT_CLASS (ml_item_row_parent_class)->finalize (object);
}

static void
ml_item_row_class_init (MlItemRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_item_row_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ml_item_row_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "itemrow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_CELL);
}

static void
ml_item_row_init (MlItemRow *self)
{
}

static void
set_up_row (MlView *view, GtkListItem *list_item)
{
  MlItemRow *row = g_object_new (ML_TYPE_ITEM_ROW, NULL);

  row->view = g_object_ref (view);
  g_signal_connect_object (ml_view_get_map (view), "changed", G_CALLBACK (update), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_view_get_workspace (view), "badges-changed", G_CALLBACK (update), row,
                           G_CONNECT_SWAPPED);
  gtk_list_item_set_child (list_item, GTK_WIDGET (row));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  MlItemRow *row = ML_ITEM_ROW (gtk_list_item_get_child (list_item));

  row->id = ml_item_model_get_id (gtk_list_item_get_item (list_item));
  update (row);
}

GtkListItemFactory *
ml_item_row_factory_new (MlView *view)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_row), view, G_CONNECT_SWAPPED);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  return factory;
}
