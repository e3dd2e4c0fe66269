#include "config.h"

#include "app/panels/ml-item-list.h"

#include <glib/gi18n.h>

#include "app/panels/ml-sort-button.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-item-model.h"
#include "app/widgets/ml-item-row.h"

#define IN_USE (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)

struct _MlItemList
{
  MlPanel parent_instance;

  GtkSearchEntry *search;
  GtkLabel *heading;
  GtkBox *bar;
  GtkWidget *sort_button;
  GtkWidget *body;
  GtkWidget *scrolled;
  GtkListView *list;
  GtkLabel *empty_label;
  GtkCheckButton *helpers_check;

  const char *kind_name;
  MlKindMask kinds;
  char *empty_text;
  MlItemModel *model; /* the list owns both */
  GtkSelectionModel *rows;
  MlId scrolled_to;
  gboolean has_new_check; /* which has yet to take its room */
  MlId focused;           /* before the model changed */
};

G_DEFINE_FINAL_TYPE (MlItemList, ml_item_list, ML_TYPE_PANEL)

enum
{
  PROP_TITLE = 1,
  PROP_KIND,
  PROP_SEARCHABLE,
  PROP_SORTABLE,
  PROP_EMPTY_TEXT,
  PROP_EXTRA,
  N_PROPS
};

static void
on_rows_selected (MlItemList *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->rows);
  g_autoptr (GArray) ids = ml_array_new (MlId);
  const MlItemClass *klass = NULL;
  GtkBitsetIter iter;
  guint position;

  if (ml_panel_is_refreshing (self))
    return;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    {
      const MlItem *item =
          ml_map_get (ml_panel_get_map (self), ml_item_model_get_id (self->model, position));

      /* A selection has one kind. */
      if (item != NULL && (klass == NULL || item->klass->kind == klass->kind))
        {
          klass = item->klass;
          g_array_append_val (ids, item->id);
        }
    }

  self->scrolled_to = ids->len > 0 ? g_array_index (ids, MlId, 0) : 0;
  ml_selection_select_many (ml_panel_get_selection (self), ids);
  ml_view_reveal (ml_panel_get_view (self));
}

static void
go_to_canvas (MlItemList *self)
{
  ml_view_focus (ml_panel_get_view (self));
}

static void
scroll_to (MlItemList *self, guint position)
{
  if (position < ml_item_model_get_ids (self->model)->len)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
on_search_changed (MlItemList *self)
{
  if (self->model == NULL)
    return;

  ml_item_model_set_search (self->model, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  scroll_to (self, 0);
}

static void
on_search_stopped (MlItemList *self)
{
  self->scrolled_to = 0;
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  go_to_canvas (self);
}

static void
on_search_activated (MlItemList *self)
{
  if (ml_item_model_get_ids (self->model)->len == 0)
    return;

  gtk_selection_model_select_item (self->rows, 0, TRUE);
  on_search_stopped (self);
}

static void
on_order_chosen (MlItemList *self, const MlItemOrder *order, gboolean is_reversed)
{
  ml_item_model_set_order (self->model, order, is_reversed);
  scroll_to (self, 0);
}

/* The row's own widget lies in one of GTK's, which has the padding and takes the focus. */
static MlId
get_row_id (GtkWidget *widget)
{
  return widget == NULL || ml_item_row_get_id (widget) != 0
             ? ml_item_row_get_id (widget)
             : ml_item_row_get_id (gtk_widget_get_first_child (widget));
}

/* A click within the selection keeps it, so that the menu acts on all of it. */
static void
show_menu (gpointer data, const MlPoint *clicked)
{
  MlItemList *self = data;
  MlSelection *selection = ml_panel_get_selection (self);
  GtkWidget *row = clicked != NULL
                       ? gtk_widget_pick (self->body, clicked->x, clicked->y, GTK_PICK_DEFAULT)
                       : gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  MlId id = get_row_id (row);
  MlPoint at = clicked != NULL ? *clicked : (MlPoint){ 0 };

  if (id == 0 || !ml_selection_contains (selection, id))
    {
      self->scrolled_to = id;
      ml_selection_select (selection, id);
      ml_view_reveal (ml_panel_get_view (self));
    }
  if (id != 0)
    gtk_widget_grab_focus (ml_item_row_get_id (row) != 0 ? gtk_widget_get_parent (row) : row);
  if (clicked == NULL && row != NULL)
    gtk_widget_translate_coordinates (row, self->body, gtk_widget_get_width (row) / 2.0,
                                      gtk_widget_get_height (row), &at.x, &at.y);
  ml_context_menu_show (ml_context_menu_new_for_view (ml_panel_get_view (self), NULL,
                                                      g_bit_nth_lsf (self->kinds, -1)),
                        self->body, at);
}

static void
on_helpers_toggled (MlItemList *self)
{
  ml_item_model_hide_helpers (self->model, !gtk_check_button_get_active (self->helpers_check));
}

static void
offer_helpers (MlItemList *self, guint count)
{
  g_autofree char *label =
      g_strdup_printf (ngettext ("Show %u helper", "Show %u helpers", count), count);

  self->has_new_check |= count > 0 && !gtk_widget_get_visible (GTK_WIDGET (self->helpers_check));
  gtk_check_button_set_label (self->helpers_check, label);
  gtk_widget_set_visible (GTK_WIDGET (self->helpers_check), count > 0);
}

static void
on_model_changed (MlItemList *self)
{
  if (self->focused == 0)
    self->focused = get_row_id (gtk_widget_get_focus_child (GTK_WIDGET (self->list)));
  ml_panel_queue_refresh (self);
}

static GtkAdjustment *
get_adjustment (MlItemList *self)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scrolled));
}

/* Blank rows must go before they are seen, or the pointer or a key can reach them. */
static gboolean
hides_blanks (MlItemList *self)
{
  GtkAdjustment *adjustment = get_adjustment (self);
  double bottom = gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment);

  return !(gtk_widget_get_state_flags (self->body) & IN_USE)
         && bottom < gtk_adjustment_get_upper (adjustment) * (1 - 2.0 / ML_VALUES_PER_BLANK);
}

/* The check box for helpers may have come to lie over the selected row. */
static void
on_resized (MlItemList *self)
{
  if (self->has_new_check)
    self->scrolled_to = 0;
  self->has_new_check = FALSE;
  ml_panel_queue_refresh (self);
}

static void
on_state_changed (MlItemList *self, GtkStateFlags before)
{
  if ((before ^ gtk_widget_get_state_flags (self->body)) & IN_USE)
    ml_panel_queue_refresh (self);
}

/* In a sorted list a new name may move the selected row out of sight. */
static void
on_map_changed (MlItemList *self, const MlChangeSet *set)
{
  if (set->renamed & self->kinds)
    self->scrolled_to = 0;
}

/* Rows stay where they are, so the focus has to follow its item to another. */
static void
restore_focus (MlItemList *self)
{
  GtkWidget *list = GTK_WIDGET (self->list);
  MlId id = self->focused;

  self->focused = 0;
  if (id == 0 || !(gtk_widget_get_state_flags (list) & GTK_STATE_FLAG_FOCUS_WITHIN))
    return;

  ml_item_row_factory_catch_up (gtk_list_view_get_factory (self->list));
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_mapped (row) && get_row_id (row) == id)
      gtk_widget_grab_focus (row);
}

/* Made on first showing, so that a page which is never opened costs nothing. */
static void
create_model (MlItemList *self)
{
  g_autoptr (GtkListItemFactory) factory = NULL;
  g_autoptr (GtkMultiSelection) rows = NULL;

  self->model = ml_item_model_new (ml_panel_get_view (self), self->kinds);
  if (self->kinds & ML_MASK (ML_KIND_GROUP))
    on_helpers_toggled (self);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  factory = ml_item_row_factory_new (ml_panel_get_view (self), self->model);
  rows = gtk_multi_selection_new (G_LIST_MODEL (self->model));
  self->rows = GTK_SELECTION_MODEL (rows);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, self->rows);
  g_signal_connect_object (rows, "selection-changed", G_CALLBACK (on_rows_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
show_selection (MlItemList *self, GArray *ids)
{
  MlSelection *selection = ml_panel_get_selection (self);
  const MlItem *first = ml_selection_get_first (selection);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all =
      gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)));
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (self->rows);

  for (guint i = 0; i < ids->len && first != NULL && (self->kinds & ML_MASK (first->klass->kind));
       i++)
    if (ml_selection_contains (selection, g_array_index (ids, MlId, i)))
      gtk_bitset_add (selected, i);
  /* Unlike the model, the action also moves the row from which Shift extends. */
  if (!gtk_bitset_is_empty (selected) && !gtk_bitset_equals (selected, shown))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.select-item", "(ubb)",
                                gtk_bitset_get_minimum (selected), FALSE, FALSE);
  gtk_selection_model_set_selection (self->rows, selected, all);

  if (first != NULL && !gtk_bitset_is_empty (selected) && first->id != self->scrolled_to)
    {
      self->scrolled_to = first->id;
      scroll_to (self, gtk_bitset_get_minimum (selected));
    }
}

static void
ml_item_list_refresh (MlPanel *panel)
{
  MlItemList *self = ML_ITEM_LIST (panel);
  gboolean is_searching = *gtk_editable_get_text (GTK_EDITABLE (self->search)) != '\0';
  GArray *ids;

  if (self->model == NULL)
    create_model (self);
  ml_array_model_allow_blanks (ML_ARRAY_MODEL (self->model), hides_blanks (self));
  ids = ml_item_model_get_ids (self->model);

  gtk_label_set_label (self->empty_label, is_searching ? _ ("Nothing matches.") : self->empty_text);
  gtk_widget_set_visible (GTK_WIDGET (self->empty_label), ids->len == 0);
  gtk_widget_set_visible (self->scrolled, ids->len > 0);
  offer_helpers (self, is_searching ? 0 : ml_item_model_count_helpers (self->model));
  restore_focus (self);
  show_selection (self, ids);
}

static void
set_title (MlItemList *self, const char *title)
{
  /* Translators: %s is "Territories", "Continents" or the like. */
  g_autofree char *search = g_strdup_printf (_ ("Search %s"), title);

  gtk_label_set_text (self->heading, title);
  g_object_set (self->search, "placeholder-text", _ ("Search"), NULL);
  ml_widget_set_accessible_name (self->search, search);
  ml_widget_set_accessible_name (self->list, title);
}

static void
ml_item_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlItemList *self = ML_ITEM_LIST (object);

  switch (id)
    {
    case PROP_TITLE:
      set_title (self, g_value_get_string (value));
      break;
    case PROP_KIND:
      self->kind_name = g_intern_string (g_value_get_string (value));
      break;
    case PROP_SEARCHABLE:
      gtk_widget_set_visible (GTK_WIDGET (self->search), g_value_get_boolean (value));
      gtk_widget_set_visible (GTK_WIDGET (self->heading), !g_value_get_boolean (value));
      break;
    case PROP_SORTABLE:
      gtk_widget_set_visible (self->sort_button, g_value_get_boolean (value));
      break;
    case PROP_EMPTY_TEXT:
      g_free (self->empty_text);
      self->empty_text = g_value_dup_string (value);
      break;
    case PROP_EXTRA:
      gtk_box_append (self->bar, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ml_item_list_finalize (GObject *object)
{
  g_free (ML_ITEM_LIST (object)->empty_text);

  G_OBJECT_CLASS (ml_item_list_parent_class)->finalize (object);
}

static void
ml_item_list_set_up (MlPanel *panel)
{
  MlItemList *self = ML_ITEM_LIST (panel);
  const MlGame *game = ml_map_get_game (ml_panel_get_map (self));
  g_auto (GStrv) names = g_strsplit (self->kind_name != NULL ? self->kind_name : "", " ", -1);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    {
      const char *name = kind == ML_KIND_GROUP ? "group" : game->own_kind_names[kind];

      if (name != NULL && g_strv_contains ((const char *const *) names, name))
        self->kinds |= ML_MASK (kind);
    }
  if (self->kinds == 0)
    self->kinds = ML_MASK (ML_KIND_PLACE);
}

static void
ml_item_list_class_init (MlItemListClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_KIND] = g_param_spec_string ("kind", NULL, NULL, NULL, flags),
    [PROP_SEARCHABLE] = g_param_spec_boolean ("searchable", NULL, NULL, TRUE, flags),
    [PROP_SORTABLE] = g_param_spec_boolean ("sortable", NULL, NULL, FALSE, flags),
    [PROP_EMPTY_TEXT] = g_param_spec_string ("empty-text", NULL, NULL, NULL, flags),
    [PROP_EXTRA] = g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = ml_item_list_set_property;
  object_class->finalize = ml_item_list_finalize;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_GROUP);
  ML_PANEL_CLASS (klass)->follows_selection = TRUE;
  ML_PANEL_CLASS (klass)->set_up = ml_item_list_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_item_list_refresh;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (ML_TYPE_SORT_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-item-list"));
  gtk_widget_class_bind_template_child (widget_class, MlItemList, search);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, heading);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, bar);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, sort_button);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, body);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, scrolled);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, list);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, empty_label);
  gtk_widget_class_bind_template_child (widget_class, MlItemList, helpers_check);
  gtk_widget_class_bind_template_callback (widget_class, on_helpers_toggled);
  gtk_widget_class_bind_template_callback (widget_class, go_to_canvas);
  gtk_widget_class_bind_template_callback (widget_class, on_order_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_state_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
ml_item_list_init (MlItemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (get_adjustment (self), "notify::page-size", G_CALLBACK (on_resized),
                           self, G_CONNECT_SWAPPED);
  ml_widget_add_context_menu (self->body, show_menu, self);
}

void
ml_item_list_add_order (MlItemList *self, const MlItemOrder *order)
{
  ml_sort_button_add_order (ML_SORT_BUTTON (self->sort_button), order);
}

gboolean
ml_item_list_focus_search (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (GTK_IS_SEARCH_ENTRY (widget))
    return gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ml_item_list_focus_search (child))
      return TRUE;
  return FALSE;
}
