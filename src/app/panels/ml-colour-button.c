#include "config.h"

#include "app/panels/ml-colour-button.h"

#include <glib/gi18n.h>

struct _MlColourButton
{
  MlPanel parent_instance;

  GtkColorChooser *chooser;
};

G_DEFINE_FINAL_TYPE (MlColourButton, ml_colour_button, ML_TYPE_PANEL)

static void
on_colour_set (MlColourButton *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Colour"));
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (self->chooser, &rgba);
  if (ml_panel_get_subject (self) != NULL)
    ((MlGroup *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->colour =
        ml_colour_from_rgba (&rgba);
  ml_edit_commit (edit);
}

static void
ml_colour_button_refresh (MlPanel *panel)
{
  GdkRGBA rgba = ml_colour_to_rgba (
      ml_map_get_group_colour (ml_panel_get_map (panel), ml_panel_get_subject (panel)));

  gtk_color_chooser_set_rgba (ML_COLOUR_BUTTON (panel)->chooser, &rgba);
}

static void
ml_colour_button_set_up (MlPanel *panel)
{
  GtkWidget *chooser = GTK_WIDGET (ML_COLOUR_BUTTON (panel)->chooser);
  const char *name = gtk_widget_get_tooltip_text (GTK_WIDGET (panel));

  gtk_color_button_set_title (GTK_COLOR_BUTTON (chooser), name);
  ml_widget_set_accessible_name (chooser, name);
  ml_widget_set_accessible_name (gtk_widget_get_first_child (chooser), name);
}

static void
ml_colour_button_class_init (MlColourButtonClass *klass)
{
  ML_PANEL_CLASS (klass)->subject_class = &ml_group_class;
  ML_PANEL_CLASS (klass)->set_up = ml_colour_button_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_colour_button_refresh;
}

static void
ml_colour_button_init (MlColourButton *self)
{
  self->chooser = GTK_COLOR_CHOOSER (gtk_color_button_new ());
  g_signal_connect_swapped (self->chooser, "color-set", G_CALLBACK (on_colour_set), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->chooser));
}
