#include "config.h"

#include "app/widgets/ml-controls.h"

#include <math.h>

#define TOOLTIP_KEY "ml-tooltip"

void
ml_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* Otherwise a button is called after its label, and a drop-down after its value. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ml_widget_set_tooltip_and_name (gpointer widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  ml_widget_set_accessible_name (widget, name);
}

static gboolean
show_changing_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (widget), TOOLTIP_KEY));
  return TRUE;
}

void
ml_widget_set_changing_tooltip (gpointer widget, const char *text)
{
  const char *old = g_object_get_data (widget, TOOLTIP_KEY);

  if (g_strcmp0 (old, text) == 0)
    return;

  if (old == NULL)
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (show_changing_tooltip), NULL);
  g_object_set_data_full (widget, TOOLTIP_KEY, g_strdup (text), g_free);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
ml_widget_set_css_class (gpointer widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

GPtrArray *
ml_widget_list_controllers (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        g_ptr_array_add (found, g_steal_pointer (&controller));
    }
  return found;
}

GdkRGBA
ml_colour_to_rgba (MlColour colour)
{
  return (GdkRGBA){ (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                    (colour & 0xFF) / 255.0, (colour >> 24) / 255.0 };
}

MlColour
ml_colour_from_rgba (const GdkRGBA *rgba)
{
  return ML_COLOUR_RGB (lroundf (rgba->red * 255) << 16 | lroundf (rgba->green * 255) << 8
                        | lroundf (rgba->blue * 255));
}

GtkWidget *
ml_icon_button_new (const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  ml_widget_set_accessible_name (button, name);
  return button;
}

GtkWidget *
ml_paragraph_new (const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class (label, style_class);
  return label;
}

static void
fill_lazy_bin (AdwBin *bin, gpointer type)
{
  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, g_object_new (GPOINTER_TO_SIZE (type), NULL));
}

GtkWidget *
ml_lazy_bin_new (GType type)
{
  GtkWidget *bin = adw_bin_new ();

  g_signal_connect (bin, "map", G_CALLBACK (fill_lazy_bin), GSIZE_TO_POINTER (type));
  return bin;
}

static void
build_lazy_bin (AdwBin *bin, const char *path)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (adw_bin_get_child (bin) != NULL)
    return;

  builder = gtk_builder_new_from_resource (path);
  adw_bin_set_child (bin, GTK_WIDGET (gtk_builder_get_object (builder, "child")));
}

GtkWidget *
ml_lazy_bin_new_from_resource (const char *path)
{
  GtkWidget *bin = adw_bin_new ();

  g_signal_connect (bin, "map", G_CALLBACK (build_lazy_bin), (gpointer) path);
  return bin;
}

static void
keep_labels_whole (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_NONE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_labels_whole (child);
}

void
ml_view_switcher_fit_titles (GtkWidget *switcher)
{
  gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (switcher)), FALSE);
  keep_labels_whole (switcher);
}

void
ml_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}
