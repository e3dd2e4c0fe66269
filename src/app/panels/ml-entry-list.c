#include "config.h"

#include "app/panels/ml-entry-list.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/tools/ml-sweep-tool.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-item-picker.h"
#include "app/widgets/ml-tool-toggle.h"
#include "model/ml-board-edits.h"
#include "model/ml-describe.h"

/* More would take long to build and longer to read. The map still shows and toggles them all. */
#define MAX_ROWS 100

typedef struct
{
  GtkWidget *box;
  GtkLabel *label;
  GtkWidget *suffix;
  GtkWidget *remove_button;
} Row;

struct _MlEntryList
{
  MlPanel parent_instance;

  GtkLabel *heading;
  GtkLabel *count_label;
  GtkToggleButton *pick_button;
  GtkMenuButton *add_button;
  GtkBox *row_box;
  GtkLabel *more_label;

  MlKindMask kinds;
  GArray *ids;
  GArray *rows;
};

G_DEFINE_FINAL_TYPE (MlEntryList, ml_entry_list, ML_TYPE_PANEL)
static G_DEFINE_QUARK (ml_entry_list_index, index)

enum
{
  PROP_TITLE = 1
};
enum
{
  ADD,
  REMOVE,
  CREATE_SUFFIX,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *
get_title (MlEntryList *self)
{
  return gtk_label_get_text (self->heading);
}

static guint
find_id (MlEntryList *self, MlId id)
{
  guint index = 0;

  while (index < self->ids->len && g_array_index (self->ids, MlId, index) != id)
    index++;
  return index;
}

static gboolean
includes (MlId id, gpointer user_data)
{
  MlEntryList *self = user_data;

  return find_id (self, id) < self->ids->len;
}

/* The ids are kept in step here, since a sweep goes on before the owner refreshes. */
static void
set_included (MlEdit *edit, MlId id, gboolean included, gpointer user_data)
{
  MlEntryList *self = user_data;
  guint index = find_id (self, id);

  g_signal_emit (self, signals[included ? ADD : REMOVE], 0, edit, included ? id : index);
  if (ml_edit_is_empty (edit))
    return;

  if (included)
    g_array_append_val (self->ids, id);
  else
    g_array_remove_index (self->ids, index);
}

static char *
dup_edit_name (gboolean included, gpointer self)
{
  /* Translators: %s is the title of a list, such as "Components". */
  return g_strdup_printf (included ? _ ("Add to “%s”") : _ ("Remove from “%s”"), get_title (self));
}

static char *
dup_hint (gpointer self)
{
  return g_strdup_printf (_ ("Click on the map to add to “%s” or take out of it. Escape ends."),
                          get_title (self));
}

static void
on_chosen (MlEntryList *self, MlId id)
{
  g_autofree char *name = dup_edit_name (TRUE, self);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), name);

  if (!includes (id, self))
    set_included (edit, id, TRUE, self);
  ml_edit_commit (edit);
}

static void
on_remove_clicked (MlEntryList *self, GtkWidget *button)
{
  g_autofree char *name = dup_edit_name (FALSE, self);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), name);

  g_signal_emit (self, signals[REMOVE], 0, edit, ml_entry_list_get_index (button));
  ml_edit_commit (edit);
}

static void
on_name_clicked (MlEntryList *self, GtkWidget *button)
{
  MlId id = ml_entry_list_get_id (self, ml_entry_list_get_index (button));

  if (id == 0)
    return;
  ml_selection_select (ml_panel_get_selection (self), id);
  ml_view_reveal (ml_panel_get_view (self));
}

static gboolean
is_picking (MlEntryList *self)
{
  return gtk_toggle_button_get_active (self->pick_button);
}

static void
draw_overlay (MlEntryList *self, const MlSheetView *on, cairo_t *cr)
{
  if (is_picking (self))
    ML_FOR_EACH (const MlId, id, self->ids)
      ml_highlight_place (on, cr, *id, ML_SELECTION_COLOUR, NULL);
}

static void
create_picker (GtkMenuButton *button, gpointer user_data)
{
  MlEntryList *self = user_data;
  MlItemPicker *picker;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  picker = ml_item_picker_new (self->kinds);
  g_signal_connect_swapped (picker, "chosen", G_CALLBACK (on_chosen), self);
  gtk_menu_button_set_popover (button, GTK_WIDGET (picker));
}

static void
ml_entry_list_set_up (MlPanel *panel)
{
  static const MlSweepFuncs funcs = { includes, set_included, dup_edit_name, dup_hint };
  MlView *view = ml_panel_get_view (panel);

  ml_toggle_lend_tool (ML_ENTRY_LIST (panel)->pick_button, view,
                       ml_sweep_tool_new (view, &funcs, panel));
  g_signal_connect_object (view, "draw-overlay", G_CALLBACK (draw_overlay), panel,
                           G_CONNECT_SWAPPED);
}

static void
ml_entry_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlEntryList *self = ML_ENTRY_LIST (object);
  g_autofree char *add = NULL;
  g_autofree char *pick = NULL;

  gtk_label_set_text (self->heading, g_value_get_string (value));
  add = dup_edit_name (TRUE, self);
  pick = g_strdup_printf (_ ("Pick “%s” on the Map"), get_title (self));
  ml_widget_set_tooltip_and_name (self->add_button, add);
  ml_widget_set_tooltip_and_name (self->pick_button, pick);
}

static void
ml_entry_list_finalize (GObject *object)
{
  MlEntryList *self = ML_ENTRY_LIST (object);

  g_array_unref (self->ids);
  g_array_unref (self->rows);

  G_OBJECT_CLASS (ml_entry_list_parent_class)->finalize (object);
}

static void
ml_entry_list_class_init (MlEntryListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ml_entry_list_set_property;
  object_class->finalize = ml_entry_list_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_entry_list_set_up;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  signals[ADD] = g_signal_new ("add", ML_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  signals[REMOVE] = g_signal_new ("remove", ML_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  signals[CREATE_SUFFIX] = g_signal_new ("create-suffix", ML_TYPE_ENTRY_LIST, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_POINTER, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-entry-list"));
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, heading);
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, count_label);
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, pick_button);
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, add_button);
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, row_box);
  gtk_widget_class_bind_template_child (widget_class, MlEntryList, more_label);
}

static void
ml_entry_list_init (MlEntryList *self)
{
  self->ids = ml_array_new (MlId);
  self->rows = ml_array_new (Row);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_button, create_picker, self, NULL);
}

void
ml_entry_list_set_kinds (MlEntryList *self, MlKindMask kinds)
{
  self->kinds = kinds;
  gtk_widget_set_visible (GTK_WIDGET (self->add_button), kinds != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pick_button), (kinds & ML_MASK (ML_KIND_PLACE)) != 0);
}

static void
add_member (MlPanel *owner, MlEdit *edit, MlId id)
{
  if (id != ml_panel_get_subject_id (owner))
    ml_edit_set_member (edit, ml_panel_get_subject_id (owner), id, TRUE);
}

static void
remove_member (MlPanel *owner, MlEdit *edit, guint index)
{
  MlGroup *group = ml_edit_modify (edit, ml_panel_get_subject_id (owner));

  g_array_remove_index (group->members, index);
}

void
ml_entry_list_edit_members (MlEntryList *self, MlPanel *owner, MlKindMask kinds)
{
  ml_entry_list_set_kinds (self, kinds);
  g_signal_connect_swapped (self, "add", G_CALLBACK (add_member), owner);
  g_signal_connect_swapped (self, "remove", G_CALLBACK (remove_member), owner);
}

static GtkWidget *
create_remark (MlEntryList *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-end", 6, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  return label;
}

void
ml_entry_list_use_remarks (MlEntryList *self)
{
  g_signal_connect (self, "create-suffix", G_CALLBACK (create_remark), NULL);
}

static void
select_from_menu (gpointer self, guint index, MlContextMenu *menu)
{
  on_name_clicked (self, g_array_index (ML_ENTRY_LIST (self)->rows, Row, index).box);
}

static void
remove_from_menu (gpointer self, guint index, MlContextMenu *menu)
{
  if (index < ML_ENTRY_LIST (self)->ids->len)
    on_remove_clicked (self, g_array_index (ML_ENTRY_LIST (self)->rows, Row, index).box);
}

static void
show_menu (gpointer button, const MlPoint *clicked)
{
  MlEntryList *self = ML_ENTRY_LIST (gtk_widget_get_ancestor (button, ML_TYPE_ENTRY_LIST));
  guint index = ml_entry_list_get_index (button);
  MlContextMenu *menu = ml_context_menu_new ();
  g_autofree char *remove = dup_edit_name (FALSE, self);

  if (ml_entry_list_get_id (self, index) != 0)
    ml_context_menu_add_call (menu, _ ("Go to It"), select_from_menu, self, index);
  if (gtk_widget_get_visible (g_array_index (self->rows, Row, index).remove_button))
    ml_context_menu_add_call (menu, remove, remove_from_menu, self, index);
  ml_context_menu_show (
      menu, button, clicked != NULL ? *clicked : (MlPoint){ 0, gtk_widget_get_height (button) });
}

static void
add_row (MlEntryList *self)
{
  Row row = {
    .box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2),
    .label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                           "single-line-mode", TRUE, NULL),
    .remove_button = ml_icon_button_new ("list-remove-symbolic", _ ("Remove")),
  };
  GtkWidget *name_button =
      g_object_new (GTK_TYPE_BUTTON, "child", row.label, "has-frame", FALSE, "hexpand", TRUE, NULL);

  g_signal_emit (self, signals[CREATE_SUFFIX], 0, &row.suffix);
  g_object_set_qdata (G_OBJECT (row.box), index_quark (), GUINT_TO_POINTER (self->rows->len + 1));
  g_signal_connect_swapped (name_button, "clicked", G_CALLBACK (on_name_clicked), self);
  g_signal_connect_swapped (row.remove_button, "clicked", G_CALLBACK (on_remove_clicked), self);
  ml_widget_add_context_menu (name_button, show_menu, name_button);
  gtk_widget_set_visible (row.remove_button,
                          g_signal_has_handler_pending (self, signals[REMOVE], 0, TRUE));

  gtk_box_append (GTK_BOX (row.box), name_button);
  if (row.suffix != NULL)
    gtk_box_append (GTK_BOX (row.box), row.suffix);
  gtk_box_append (GTK_BOX (row.box), row.remove_button);
  gtk_box_append (self->row_box, row.box);
  g_array_append_val (self->rows, row);
}

static void
fill_row (MlEntryList *self, const Row *row, const MlRef *ref)
{
  const MlItem *item = ml_map_get (ml_panel_get_map (self), ref->id);
  g_autofree char *title = item != NULL ? ml_map_dup_title (ml_panel_get_map (self), item)
                                        : g_strdup_printf (_ ("%s (unknown)"), ref->unresolved);
  g_autofree char *remove = NULL;

  gtk_widget_set_visible (row->box, TRUE);
  ml_widget_set_css_class (row->label, "error", item == NULL);
  /* Among territories, a continent stands out. */
  ml_widget_set_css_class (row->label, "subgroup",
                           item != NULL && item->klass->kind != ML_KIND_PLACE
                               && (self->kinds & ML_MASK (ML_KIND_PLACE)));
  if (g_str_equal (title, gtk_label_get_text (row->label)))
    return;

  remove = g_strdup_printf (_ ("Remove %s from “%s”"), title, get_title (self));
  gtk_label_set_text (row->label, title);
  ml_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (row->label)), title);
  ml_widget_set_accessible_name (row->remove_button, remove);
}

void
ml_entry_list_begin (MlEntryList *self)
{
  g_array_set_size (self->ids, 0);
}

GtkWidget *
ml_entry_list_append (MlEntryList *self, const MlRef *ref)
{
  guint index = self->ids->len;

  g_array_append_val (self->ids, ref->id);
  if (index >= MAX_ROWS)
    return NULL;

  if (index == self->rows->len)
    add_row (self);
  fill_row (self, &g_array_index (self->rows, Row, index), ref);
  return g_array_index (self->rows, Row, index).suffix;
}

void
ml_entry_list_end (MlEntryList *self)
{
  guint count = self->ids->len;
  guint n_more = count - MIN (count, MAX_ROWS);
  g_autofree char *count_text = g_strdup_printf ("%u", count);
  g_autofree char *more =
      g_strdup_printf (ngettext ("… and %u more", "… and %u more", n_more), n_more);

  for (guint i = count; i < self->rows->len; i++)
    gtk_widget_set_visible (g_array_index (self->rows, Row, i).box, FALSE);

  gtk_label_set_label (self->count_label, count_text);
  gtk_label_set_label (self->more_label, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more_label), n_more > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->row_box), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0 || self->kinds != 0);
  if (is_picking (self))
    ml_view_queue_overlay (ml_panel_get_view (self));
}

void
ml_entry_list_show_members (MlEntryList *self, GArray *members)
{
  ml_entry_list_begin (self);
  ML_FOR_EACH (const MlMember, member, members)
    ml_entry_list_append (self, &member->ref);
  ml_entry_list_end (self);
}

MlId
ml_entry_list_get_id (MlEntryList *self, guint index)
{
  return index < self->ids->len ? g_array_index (self->ids, MlId, index) : 0;
}

guint
ml_entry_list_get_index (gpointer widget)
{
  while (g_object_get_qdata (widget, index_quark ()) == NULL)
    widget = gtk_widget_get_parent (widget);
  return GPOINTER_TO_UINT (g_object_get_qdata (widget, index_quark ())) - 1;
}
