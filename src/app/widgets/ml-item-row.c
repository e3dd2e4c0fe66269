#include "config.h"

#include "app/widgets/ml-item-row.h"

#include <glib/gi18n.h>

#include "app/core/ml-idle.h"
#include "app/widgets/ml-controls.h"
#include "model/ml-badges.h"
#include "model/ml-describe.h"
#include "model/ml-moves.h"
#include "render/ml-paint.h"

#define ML_TYPE_ITEM_ROW (ml_item_row_get_type ())
G_DECLARE_FINAL_TYPE (MlItemRow, ml_item_row, ML, ITEM_ROW, GtkWidget)

/* What the rows of one list share. It is reference-counted. */
typedef struct
{
  MlView *view;
  MlItemModel *model;
  GArray *badges; /* of all places, or NULL until a row needs them */
  GPtrArray *rows;
  guint update_source;
} Shared;

/* One widget that draws all its parts: a list view makes some two hundred rows at once. */
struct _MlItemRow
{
  GtkWidget parent_instance;

  Shared *shared;
  GtkListItem *list_item; /* which owns this */
  gboolean is_stale;
  MlId id;
  char *title;
  char *summary;
  MlColour colour;
  GArray *badges;
  MlLevel level;
  gboolean is_cut; /* as last drawn */
};

G_DEFINE_FINAL_TYPE (MlItemRow, ml_item_row, GTK_TYPE_WIDGET)
static G_DEFINE_QUARK (ml_item_row_shared, shared)

#define GAP 8
#define SWATCH_RADIUS 5
#define BADGE_SIZE 16
#define BADGE_GAP 3
#define MAX_BADGES 6

static gboolean
take_if_different (char **text, char *replacement)
{
  gboolean differs = g_strcmp0 (*text, replacement) != 0;

  g_free (*text);
  *text = replacement;
  return differs;
}

static gboolean
is_same_badge (const MlBadge *a, const MlBadge *b)
{
  return a->shape == b->shape && a->colour == b->colour && g_str_equal (a->text, b->text);
}

/* The position of the first of @badges that belongs to @place or a later one. */
static guint
find_badges (GArray *badges, MlId place)
{
  guint low = 0, high = badges->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (badges, MlBadge, middle).place < place)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* Returns whether they changed. A place without a marker has none, so that its summary can say so.
 */
static gboolean
update_badges (MlItemRow *self, MlMap *map)
{
  const MlPlace *place = ml_map_get_place (map, self->id);
  Shared *shared = self->shared;
  guint first = 0, count = 0;
  gboolean differs;

  if (place != NULL && ml_map_is_placed (map, place))
    {
      if (shared->badges == NULL)
        shared->badges = ml_map_list_badges (map);
      first = find_badges (shared->badges, self->id);
      count = MIN (find_badges (shared->badges, self->id + 1) - first, MAX_BADGES);
    }

  differs = count != self->badges->len;
  g_array_set_size (self->badges, count);
  ML_FOR_EACH (MlBadge, badge, self->badges)
    {
      const MlBadge *fresh = &g_array_index (shared->badges, MlBadge, first++);

      differs = differs || !is_same_badge (badge, fresh);
      *badge = *fresh;
    }
  return differs;
}

static void
update_accessible (MlItemRow *self)
{
  const char *const level_words[] = { NULL, _ ("Has a warning"), _ ("Has an error") };
  const char *const parts[] = { level_words[self->level], self->summary };
  g_autoptr (GString) description = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (description, "%s%s", description->len > 0 ? ", " : "", parts[i]);
  ML_FOR_EACH (const MlBadge, badge, self->badges)
    g_string_append_printf (description, "%s%s", description->len > 0 ? ", " : "", badge->text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str, -1);
}

static MlLevel
find_level (MlItemRow *self)
{
  GArray *levels = ml_workspace_get_badges (ml_view_get_workspace (self->shared->view));

  return levels != NULL && self->id != 0 && self->id < levels->len
             ? g_array_index (levels, MlLevel, self->id)
             : ML_LEVEL_NOTE;
}

static void
update (MlItemRow *self)
{
  MlMap *map = ml_view_get_map (self->shared->view);
  const MlItem *item;
  MlLevel level;
  MlColour colour;
  gboolean differs;
  char *summary;

  self->is_stale = FALSE;
  self->id =
      ml_item_model_get_id (self->shared->model, gtk_list_item_get_position (self->list_item));
  /* A blank row has no item. */
  item = ml_map_get (map, self->id);
  level = find_level (self);
  colour = item != NULL ? ml_map_get_item_colour (map, item) : 0;
  differs = update_badges (self, map);
  summary = ml_item_model_describe_key (self->shared->model, self->id);
  if (summary == NULL && self->badges->len == 0 && item != NULL)
    summary = ml_map_dup_summary (map, item);
  differs |=
      take_if_different (&self->title, item != NULL ? ml_map_dup_title (map, item) : g_strdup (""));
  differs |= take_if_different (&self->summary, summary);
  if (!differs && colour == self->colour && level == self->level)
    return;

  self->colour = colour;
  self->level = level;
  update_accessible (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ml_item_row_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_item_row_parent_class)->map (widget);

  if (ML_ITEM_ROW (widget)->is_stale)
    update (ML_ITEM_ROW (widget));
}

/* Gives the title whole, and the summary that the badges stand for. */
static gboolean
ml_item_row_query_tooltip (GtkWidget *widget,
                           int x,
                           int y,
                           gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
  MlItemRow *self = ML_ITEM_ROW (widget);
  MlMap *map = ml_view_get_map (self->shared->view);
  const MlItem *item = ml_map_get (map, self->id);
  g_autofree char *summary = item != NULL ? ml_map_dup_summary (map, item) : NULL;
  g_autofree char *text = g_strjoin ("\n", self->title, summary, NULL);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  /* It would cover the row's own menu. */
  if (focus != NULL && gtk_widget_get_native (focus) != gtk_widget_get_native (widget))
    return FALSE;

  gtk_tooltip_set_text (tooltip, text);
  return self->is_cut || (self->badges->len > 0 && summary != NULL);
}

static void
append_layout (GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, const GdkRGBA *colour)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, colour);
  gtk_snapshot_restore (snapshot);
}

/* As on the map. Draws up to @right, and returns the width used. */
static int
draw_badge (GtkWidget *widget, GtkSnapshot *snapshot, const MlBadge *badge, int right)
{
  g_autofree char *markup = g_markup_printf_escaped ("<small><b>%s</b></small>", badge->text);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  GdkRGBA fill = ml_colour_to_rgba (badge->colour);
  float ink = 0.3F * fill.red + 0.59F * fill.green + 0.11F * fill.blue < 0.55F;
  GdkRGBA edge = { 0.5F, 0.5F, 0.5F, 0.6F };
  int text_width, height, width, top;
  GskRoundedRect outline;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_size (layout, &text_width, &height);
  width = MAX (text_width + 2 * BADGE_GAP + 2, height);
  top = (gtk_widget_get_height (widget) - height) / 2;
  gsk_rounded_rect_init_from_rect (&outline,
                                   &GRAPHENE_RECT_INIT (right - width, top, width, height),
                                   badge->shape == ML_BADGE_ROUND ? height / 2.0F : 3);

  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &fill, &outline.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ edge, edge, edge, edge });
  append_layout (snapshot, layout, right - (width + text_width) / 2, top,
                 &(GdkRGBA){ ink, ink, ink, 1 });
  return width;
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

  append_layout (snapshot, layout, from_right ? x - width : x,
                 (gtk_widget_get_height (widget) - height) >> 1, &colour);
  ML_ITEM_ROW (widget)->is_cut |= pango_layout_is_ellipsized (layout);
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
  if (self->level != ML_LEVEL_NOTE)
    ml_paint_badge (cr, (MlPoint){ width - BADGE_SIZE / 2.0, height >> 1 }, self->level);
}

static void
ml_item_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MlItemRow *self = ML_ITEM_ROW (widget);
  const MlGroup *group = ml_map_get_group (ml_view_get_map (self->shared->view), self->id);
  int n_indents = group != NULL && group->head != 0 ? 2 : self->colour != 0;
  int left = n_indents * (2 * SWATCH_RADIUS + 2 + GAP);
  int right = gtk_widget_get_width (widget) - (self->level != ML_LEVEL_NOTE ? BADGE_SIZE + GAP : 0);

  if (self->colour != 0 || self->level != ML_LEVEL_NOTE)
    draw_marks (self, snapshot, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  for (guint i = self->badges->len; i-- > 0;)
    right -=
        BADGE_GAP + draw_badge (widget, snapshot, &g_array_index (self->badges, MlBadge, i), right);
  self->is_cut = FALSE;
  if (self->summary != NULL && *self->summary != '\0')
    right -= GAP + draw_text (widget, snapshot, self->summary, right, (right - left) / 2, TRUE);
  draw_text (widget, snapshot, self->title, left, right - left, FALSE);
}

static void
clear_shared (gpointer data)
{
  Shared *shared = data;

  g_object_unref (shared->view);
  g_object_unref (shared->model);
  g_clear_pointer (&shared->badges, g_array_unref);
  g_ptr_array_unref (shared->rows);
  g_clear_handle_id (&shared->update_source, g_source_remove);
}

static void
release_shared (gpointer shared)
{
  g_rc_box_release_full (shared, clear_shared);
}

static void
ml_item_row_finalize (GObject *object)
{
  MlItemRow *self = ML_ITEM_ROW (object);

  g_ptr_array_remove_fast (self->shared->rows, self);
  release_shared (self->shared);
  g_array_unref (self->badges);
  g_free (self->title);
  g_free (self->summary);

  G_OBJECT_CLASS (ml_item_row_parent_class)->finalize (object);
}

static void
ml_item_row_class_init (MlItemRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_item_row_finalize;
  GTK_WIDGET_CLASS (klass)->map = ml_item_row_map;
  GTK_WIDGET_CLASS (klass)->snapshot = ml_item_row_snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = ml_item_row_query_tooltip;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "itemrow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_CELL);
}

static void
ml_item_row_init (MlItemRow *self)
{
  self->badges = ml_array_new (MlBadge);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

/* Most rows are scrolled out of sight, and catch up when they are shown. */
static void
update_shown_rows (gpointer data)
{
  Shared *shared = data;

  shared->update_source = 0;
  for (guint i = 0; i < shared->rows->len; i++)
    {
      MlItemRow *row = g_ptr_array_index (shared->rows, i);

      row->is_stale |= find_level (row) != row->level;
      if (row->is_stale && gtk_widget_get_mapped (GTK_WIDGET (row)))
        update (row);
    }
}

/* One edit changes the map, the model and the findings, and the rows follow once. */
static void
queue_update (GObject *factory)
{
  Shared *shared = g_object_get_qdata (factory, shared_quark ());

  if (shared->update_source == 0)
    shared->update_source = ml_idle_add_before_input (update_shown_rows, shared);
}

static void
outdate_rows (GObject *factory)
{
  Shared *shared = g_object_get_qdata (factory, shared_quark ());

  for (guint i = 0; i < shared->rows->len; i++)
    ((MlItemRow *) g_ptr_array_index (shared->rows, i))->is_stale = TRUE;
  queue_update (factory);
}

static void
on_map_changed (GObject *factory, const MlChangeSet *set)
{
  Shared *shared = g_object_get_qdata (factory, shared_quark ());

  if (ml_change_set_only_moves (set))
    return;

  g_clear_pointer (&shared->badges, g_array_unref);
  outdate_rows (factory);
}

static void
set_up_row (Shared *shared, GtkListItem *list_item)
{
  MlItemRow *row = g_object_new (ML_TYPE_ITEM_ROW, NULL);

  row->shared = g_rc_box_acquire (shared);
  row->list_item = list_item;
  g_ptr_array_add (shared->rows, row);
  gtk_list_item_set_child (list_item, GTK_WIDGET (row));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  update (ML_ITEM_ROW (gtk_list_item_get_child (list_item)));
}

GtkListItemFactory *
ml_item_row_factory_new (MlView *view, MlItemModel *model)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  Shared *shared = g_rc_box_new0 (Shared);

  shared->view = g_object_ref (view);
  shared->model = g_object_ref (model);
  shared->rows = g_ptr_array_new ();
  g_object_set_qdata_full (G_OBJECT (factory), shared_quark (), shared, release_shared);
  g_signal_connect_object (ml_view_get_map (view), "changed", G_CALLBACK (on_map_changed), factory,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (outdate_rows), factory, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_view_get_workspace (view), "badges-changed",
                           G_CALLBACK (queue_update), factory, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), shared);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  return factory;
}

void
ml_item_row_factory_catch_up (GtkListItemFactory *factory)
{
  Shared *shared = g_object_get_qdata (G_OBJECT (factory), shared_quark ());

  g_clear_handle_id (&shared->update_source, g_source_remove);
  update_shown_rows (shared);
}

MlId
ml_item_row_get_id (GtkWidget *widget)
{
  return ML_IS_ITEM_ROW (widget) ? ML_ITEM_ROW (widget)->id : 0;
}
