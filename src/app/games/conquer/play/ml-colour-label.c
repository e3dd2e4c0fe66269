#include "config.h"

#include "app/games/conquer/play/ml-colour-label.h"

#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-odds-table.h"

struct _MlColourLabel
{
  AdwBin parent_instance;

  GdkRGBA colour;
};

G_DEFINE_FINAL_TYPE (MlColourLabel, ml_colour_label, ADW_TYPE_BIN)

static void
ml_colour_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gtk_snapshot_append_color (
      snapshot, &ML_COLOUR_LABEL (widget)->colour,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  GTK_WIDGET_CLASS (ml_colour_label_parent_class)->snapshot (widget, snapshot);
}

static void
ml_colour_label_class_init (MlColourLabelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ml_colour_label_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "colourlabel");
}

static void
ml_colour_label_init (MlColourLabel *self)
{
  adw_bin_set_child (ADW_BIN (self), gtk_label_new (NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static const char *
choose_style (const GdkRGBA *colour)
{
  float luminance = 0.21F * colour->red * colour->red + 0.72F * colour->green * colour->green
                    + 0.07F * colour->blue * colour->blue;

  if (colour->alpha == 0)
    return "dim-label";
  return luminance > 0.27F ? "on-light" : "on-dark";
}

void
ml_colour_label_set (MlColourLabel *self, const char *text, MlColour colour)
{
  GtkWidget *label = adw_bin_get_child (ADW_BIN (self));

  self->colour = (GdkRGBA){ (colour >> 16 & 0xFF) / 255.0F, (colour >> 8 & 0xFF) / 255.0F,
                            (colour & 0xFF) / 255.0F, (colour >> 24) / 255.0F };
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (label, (const char *[]){ choose_style (&self->colour), NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ml_colour_label_set_chance (MlColourLabel *self, MlChance chance)
{
  g_autofree char *text = ml_chance_format_narrow (chance);

  ml_colour_label_set (self, text, ml_chance_get_heat (chance.value));
  gtk_widget_add_css_class (GTK_WIDGET (self), "heat");
}
