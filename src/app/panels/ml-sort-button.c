#include "config.h"

#include "app/panels/ml-sort-button.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

struct _MlSortButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GPtrArray *orders; /* the first is NULL, for the file's */
  int chosen;
  gboolean is_reversed;
};

G_DEFINE_FINAL_TYPE (MlSortButton, ml_sort_button, ADW_TYPE_BIN)

static guint chosen_signal;

/* The fewest come first, where a forgotten border shows. A key is one more than the count. */
static void
count_links (MlMap *map, int *keys)
{
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    keys[place->item.id] = (int) place->links->len + 1;
}

static char *
describe_links (MlMap *map, int key)
{
  return g_strdup_printf (ngettext ("%d link", "%d links", key - 1), key - 1);
}

static void
change_state (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  MlSortButton *self = user_data;

  if (g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN))
    self->is_reversed = g_variant_get_boolean (state);
  else
    self->chosen = g_variant_get_int32 (state);
  g_simple_action_set_state (action, state);

  gtk_menu_button_set_icon_name (self->button, self->is_reversed ? "view-sort-descending-symbolic"
                                                                 : "view-sort-ascending-symbolic");
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, self->orders->pdata[self->chosen], self->is_reversed);
}

/* Made when first needed, since a popover would slow the opening of every map. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  static const GActionEntry entries[] = {
    { "order", NULL, "i", "0", change_state },
    { "reverse", NULL, NULL, "false", change_state },
  };
  MlSortButton *self = user_data;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) last_section = g_menu_new ();

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  for (guint i = 0; i < self->orders->len; i++)
    {
      const MlItemOrder *order = self->orders->pdata[i];
      g_autofree char *action = g_strdup_printf ("sort.order(%u)", i);

      g_menu_append (menu, order != NULL ? _ (order->label) : _ ("As in the File"), action);
    }
  g_menu_append (last_section, _ ("Reversed"), "sort.reverse");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last_section));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sort", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
ml_sort_button_finalize (GObject *object)
{
  g_ptr_array_unref (ML_SORT_BUTTON (object)->orders);

  G_OBJECT_CLASS (ml_sort_button_parent_class)->finalize (object);
}

static void
ml_sort_button_class_init (MlSortButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_sort_button_finalize;

  chosen_signal = g_signal_new ("chosen", ML_TYPE_SORT_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
ml_sort_button_init (MlSortButton *self)
{
  static const MlItemOrder by_name = { N_ ("By Name") };
  static const MlItemOrder by_links = { N_ ("By Number of Links"), count_links, describe_links };

  self->orders = g_ptr_array_new ();
  ml_sort_button_add_order (self, NULL);
  ml_sort_button_add_order (self, &by_name);
  ml_sort_button_add_order (self, &by_links);

  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-sort-ascending-symbolic", NULL);
  ml_widget_set_tooltip_and_name (self->button, _ ("Sort"));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

void
ml_sort_button_add_order (MlSortButton *self, const MlItemOrder *order)
{
  g_ptr_array_add (self->orders, (gpointer) order);
}
