#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include "app/panels/ml-item-list.h"
#include "games/jdip/model/ml-jdip.h"

static void
set_template (gpointer klass, const char *path)
{
  g_type_ensure (ML_TYPE_ITEM_LIST);
  gtk_widget_class_set_template_from_resource (klass, path);
}

static void
list_kind (gpointer page, MlKind kind)
{
  gtk_widget_init_template (page);
  ml_item_list_set_kind (ML_ITEM_LIST (adw_bin_get_child (page)), kind);
}

struct _MlProvincesPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlProvincesPage, ml_provinces_page, ADW_TYPE_BIN)

static void
ml_provinces_page_class_init (MlProvincesPageClass *klass)
{
  set_template (klass, ML_TEMPLATE ("ml-provinces-page"));
}

static void
ml_provinces_page_init (MlProvincesPage *self)
{
  list_kind (self, ML_KIND_PLACE);
}

struct _MlVariantsPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlVariantsPage, ml_variants_page, ADW_TYPE_BIN)

static void
ml_variants_page_class_init (MlVariantsPageClass *klass)
{
  set_template (klass, ML_TEMPLATE ("ml-variants-page"));
}

static void
ml_variants_page_init (MlVariantsPage *self)
{
  list_kind (self, ML_KIND_VARIANT);
}

struct _MlPowersPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlPowersPage, ml_powers_page, ADW_TYPE_BIN)

static void
ml_powers_page_class_init (MlPowersPageClass *klass)
{
  set_template (klass, ML_TEMPLATE ("ml-powers-page"));
}

static void
ml_powers_page_init (MlPowersPage *self)
{
  list_kind (self, ML_KIND_POWER);
}

struct _MlBordersPage
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlBordersPage, ml_borders_page, ADW_TYPE_BIN)

static void
ml_borders_page_class_init (MlBordersPageClass *klass)
{
  set_template (klass, ML_TEMPLATE ("ml-borders-page"));
}

static void
ml_borders_page_init (MlBordersPage *self)
{
  list_kind (self, ML_KIND_BORDER_RULE);
}
