#include "config.h"

#include "app/generators/ml-generator-rows.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

typedef struct
{
  MlGenerator *generator;
  const MlNumberRowInfo *info;
  int *value;
  GtkSpinButton *spin;
  GtkWidget *reset;
  gboolean can_be_implied;
  gboolean is_showing;
} NumberRow;

static G_DEFINE_QUARK (ml_number_row, number_row)

static GtkWidget *
create_row (const char *title, const char *subtitle, GtkWidget *control)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *markup = g_markup_escape_text (subtitle != NULL ? subtitle : "", -1);

  g_object_set (row, "title", title, "subtitle", markup, NULL);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  return row;
}

static void
on_value_changed (NumberRow *row)
{
  if (row->is_showing)
    return;

  *row->value = gtk_spin_button_get_value_as_int (row->spin);
  gtk_widget_set_visible (row->reset, row->can_be_implied);
  ml_generator_changed (row->generator);
}

static void
on_reset (NumberRow *row)
{
  *row->value = -1;
  gtk_widget_grab_focus (GTK_WIDGET (row->spin));
  gtk_widget_set_visible (row->reset, FALSE);
  ml_generator_changed (row->generator);
}

static gboolean
write_label (GtkSpinButton *spin, NumberRow *row)
{
  if (gtk_spin_button_get_value_as_int (spin) != row->info->minimum)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (spin), _ (row->info->minimum_label));
  return TRUE;
}

static int
read_label (GtkSpinButton *spin, double *value, NumberRow *row)
{
  *value = row->info->minimum;
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (spin)), _ (row->info->minimum_label));
}

static void
show_number (NumberRow *row, int number)
{
  row->is_showing = TRUE;
  if (number != gtk_spin_button_get_value_as_int (row->spin))
    gtk_spin_button_set_value (row->spin, number);
  row->is_showing = FALSE;
}

/* The wheel should scroll the list of controls, not change the one that passes beneath it. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GPtrArray) wheels =
      ml_widget_list_controllers (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL);

  for (guint i = 0; i < wheels->len; i++)
    gtk_event_controller_set_propagation_phase (wheels->pdata[i], GTK_PHASE_NONE);
}

static GtkWidget *
create_spin (NumberRow *row)
{
  const MlNumberRowInfo *info = row->info;
  GtkWidget *spin =
      gtk_spin_button_new_with_range (info->minimum, info->maximum, MAX (info->step, 1));

  row->spin = GTK_SPIN_BUTTON (spin);
  g_object_set (spin, "numeric", info->minimum_label == NULL, "width-chars", 4, "max-width-chars",
                4, NULL);
  ml_widget_set_accessible_name (spin, _ (info->title));
  ignore_wheel (spin);
  if (info->minimum_label != NULL)
    {
      g_signal_connect (spin, "output", G_CALLBACK (write_label), row);
      g_signal_connect (spin, "input", G_CALLBACK (read_label), row);
      write_label (row->spin, row);
    }
  show_number (row, *row->value);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_value_changed), row);
  return spin;
}

GtkWidget *
ml_number_row_new (gpointer generator, const MlNumberRowInfo *info, int *value)
{
  NumberRow *row = g_new0 (NumberRow, 1);
  GtkWidget *widget;

  *row = (NumberRow){ generator, info, value,
                      .reset =
                          ml_icon_button_new ("edit-undo-symbolic", _ ("Use the Script’s Value")) };
  widget = create_row (_ (info->title), info->subtitle != NULL ? _ (info->subtitle) : NULL,
                       create_spin (row));
  gtk_widget_set_visible (row->reset, FALSE);
  g_signal_connect_swapped (row->reset, "clicked", G_CALLBACK (on_reset), row);

  gtk_widget_set_focusable (widget, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (widget), row->reset);
  adw_action_row_add_suffix (ADW_ACTION_ROW (widget), GTK_WIDGET (row->spin));
  g_object_set_qdata_full (G_OBJECT (widget), number_row_quark (), row, g_free);
  return widget;
}

void
ml_number_row_show_implied (GtkWidget *widget, int implied)
{
  NumberRow *row = g_object_get_qdata (G_OBJECT (widget), number_row_quark ());

  row->can_be_implied = TRUE;
  gtk_widget_set_visible (row->reset, *row->value >= 0);
  if (*row->value < 0)
    show_number (row, implied);
}

static void
store_state (GtkSwitch *toggle, GParamSpec *property, gboolean *value)
{
  *value = gtk_switch_get_active (toggle);
}

GtkWidget *
ml_switch_row_new (gpointer generator, const char *title, const char *subtitle, gboolean *value)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", *value, NULL);
  GtkWidget *row = create_row (title, subtitle, toggle);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (store_state), value);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (ml_generator_changed), generator);
  return row;
}
