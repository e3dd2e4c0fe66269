#include "config.h"

#include "app/widgets/ml-item-picker.h"

#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-item-model.h"
#include "app/widgets/ml-item-row.h"

struct _MlItemPicker
{
  GtkPopover parent_instance;

  GtkSearchEntry *search;
  GtkListView *list;
  MlKindMask kinds;
  MlItemModel *model; /* while shown; the list owns it */
};

G_DEFINE_FINAL_TYPE (MlItemPicker, ml_item_picker, GTK_TYPE_POPOVER)

static guint chosen_signal;

static void
choose (MlItemPicker *self, guint position)
{
  MlId id = self->model != NULL ? ml_item_model_get_id (self->model, position) : 0;

  if (id == 0)
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0, id);
}

static void
choose_first (MlItemPicker *self)
{
  choose (self, 0);
}

static void
on_search_changed (MlItemPicker *self)
{
  if (self->model == NULL)
    return;

  ml_item_model_set_search (self->model, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), 0);
}

static void
ml_item_picker_show (GtkWidget *widget)
{
  MlItemPicker *self = ML_ITEM_PICKER (widget);
  MlView *view = ml_view_for_widget (widget);
  g_autoptr (GtkListItemFactory) factory = NULL;
  g_autoptr (GtkNoSelection) rows = NULL;

  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  self->model = ml_item_model_new (view, self->kinds);
  factory = ml_item_row_factory_new (view, self->model);
  rows = gtk_no_selection_new (G_LIST_MODEL (self->model));
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (rows));

  GTK_WIDGET_CLASS (ml_item_picker_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
ml_item_picker_hide (GtkWidget *widget)
{
  MlItemPicker *self = ML_ITEM_PICKER (widget);

  GTK_WIDGET_CLASS (ml_item_picker_parent_class)->hide (widget);
  self->model = NULL;
  gtk_list_view_set_model (self->list, NULL);
  gtk_list_view_set_factory (self->list, NULL);
}

static void
ml_item_picker_class_init (MlItemPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = ml_item_picker_show;
  widget_class->hide = ml_item_picker_hide;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-item-picker"));
  gtk_widget_class_bind_template_child (widget_class, MlItemPicker, search);
  gtk_widget_class_bind_template_child (widget_class, MlItemPicker, list);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_first);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);

  chosen_signal = g_signal_new ("chosen", ML_TYPE_ITEM_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ml_item_picker_init (MlItemPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MlItemPicker *
ml_item_picker_new (MlKindMask kinds)
{
  MlItemPicker *self = g_object_new (ML_TYPE_ITEM_PICKER, NULL);

  self->kinds = kinds;
  return self;
}
