#include "config.h"

#include "app/games/jdip/ml-variant-choice.h"

struct _MlVariantChoice
{
  GObject parent_instance;

  MlMap *map;
  MlSelection *selection;
  MlId variant;
};

G_DEFINE_FINAL_TYPE (MlVariantChoice, ml_variant_choice, G_TYPE_OBJECT)

static guint changed_signal;

static void
ml_variant_choice_finalize (GObject *object)
{
  g_object_unref (ML_VARIANT_CHOICE (object)->map);
  g_object_unref (ML_VARIANT_CHOICE (object)->selection);

  G_OBJECT_CLASS (ml_variant_choice_parent_class)->finalize (object);
}

static void
ml_variant_choice_class_init (MlVariantChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_variant_choice_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_VARIANT_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_variant_choice_init (MlVariantChoice *self)
{
}

static gboolean
belongs_to (const MlItem *item, const MlVariant *variant)
{
  switch (item->klass->kind)
    {
    case ML_KIND_VARIANT:
      return item == &variant->item;
    case ML_KIND_POWER:
      return ((const MlPower *) item)->variant.id == variant->item.id;
    case ML_KIND_PLACE:
      return ((const MlPlace *) item)->board == variant->board;
    case ML_KIND_BORDER_RULE:
      return ((const MlBorderRule *) item)->board == variant->board;
    default:
      return TRUE;
    }
}

static void
on_selection_changed (MlVariantChoice *self)
{
  const MlItem *item = ml_selection_get_first (self->selection);

  ML_FOR_EACH_ITEM (MlVariant, variant, self->map, ML_KIND_VARIANT)
    if (item != NULL && !belongs_to (item, ml_variant_choice_get (self))
        && belongs_to (item, variant))
      ml_variant_choice_set (self, variant->item.id);
}

static void
on_map_changed (MlVariantChoice *self, const MlChangeSet *set)
{
  if (!(set->rearranged & (ML_MASK (ML_KIND_VARIANT) | ML_MASK (ML_KIND_SHEET))))
    return;

  self->variant = ml_variant_choice_get (self)->item.id;
  g_signal_emit (self, changed_signal, 0);
}

MlVariantChoice *
ml_variant_choice_new (MlWorkspace *workspace)
{
  MlVariantChoice *self = g_object_new (ML_TYPE_VARIANT_CHOICE, NULL);

  self->map = g_object_ref (ml_workspace_get_map (workspace));
  self->selection = g_object_ref (ml_workspace_get_selection (workspace));
  self->variant = ml_map_get_default_variant (self->map)->item.id;
  g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const MlVariant *
ml_variant_choice_get (MlVariantChoice *self)
{
  const MlVariant *variant = ml_map_get_variant (self->map, self->variant);

  return variant != NULL ? variant : ml_map_get_default_variant (self->map);
}

void
ml_variant_choice_set (MlVariantChoice *self, MlId variant)
{
  const MlItem *selected = ml_selection_get_first (self->selection);

  if (self->variant == variant)
    return;

  self->variant = variant;
  g_signal_emit (self, changed_signal, 0);
  if (selected == NULL || !belongs_to (selected, ml_variant_choice_get (self)))
    ml_selection_select (self->selection, ml_item_is_a (selected, &ml_variant_class) ? variant : 0);
}

static gboolean
is_listed (MlView *view, const MlItem *item)
{
  return item->klass->kind == ML_KIND_VARIANT
         || belongs_to (item,
                        ml_variant_choice_get (ml_view_get_service (view, ML_TYPE_VARIANT_CHOICE)));
}

static void
offer_sheets (MlView *view, MlVariantChoice *self)
{
  g_autoptr (GArray) sheets = ml_variant_list_sheets (self->map, ml_variant_choice_get (self));

  ml_view_offer_sheets (view, sheets);
  ml_view_restyle (view);
}

static void
show_pieces (MlVariantChoice *self, MlSceneStyle *style)
{
  style->setup = ml_variant_choice_get (self)->item.id;
}

void
ml_variant_choice_bind_view (MlVariantChoice *self, MlView *view)
{
  g_autoptr (GArray) sheets = ml_variant_list_sheets (self->map, ml_variant_choice_get (self));

  ml_view_set_filter (view, is_listed);
  g_signal_connect_object (view, "adjust-style", G_CALLBACK (show_pieces), self, G_CONNECT_SWAPPED);
  ml_view_show_sheets (view, g_array_index (sheets, MlId, 0), 0);
  offer_sheets (view, self);
  g_signal_connect_object (self, "changed", G_CALLBACK (offer_sheets), view, G_CONNECT_SWAPPED);
}
