#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include "model/ml-describe.h"

struct _MlVariantChooser
{
  MlPluginPanel parent_instance;

  MlChoice *variants;
};

G_DEFINE_FINAL_TYPE (MlVariantChooser, ml_variant_chooser, ML_TYPE_PLUGIN_PANEL)

static void
on_chosen (MlVariantChooser *self)
{
  ml_variant_choice_set (ml_plugin_panel_get_choice (self), ml_choice_get_value (self->variants));
}

static void
ml_variant_chooser_refresh (MlPluginPanel *panel)
{
  MlVariantChooser *self = ML_VARIANT_CHOOSER (panel);
  MlMap *map = ml_panel_get_map (self);

  ml_choice_begin (self->variants);
  ML_FOR_EACH_ITEM (MlItem, variant, map, ML_KIND_VARIANT)
    {
      g_autofree char *title = ml_map_dup_title (map, variant);

      ml_choice_add (self->variants, title, variant->id);
    }
  ml_choice_end (self->variants, ml_plugin_panel_get_variant (self)->item.id, NULL);
}

static void
ml_variant_chooser_class_init (MlVariantChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_VARIANT);
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_variant_chooser_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-variant-chooser"));
  gtk_widget_class_bind_template_child (widget_class, MlVariantChooser, variants);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
ml_variant_chooser_init (MlVariantChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
