#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-drop-widgets.h"
#include "app/games/conquer/starts/ml-starts-widgets.h"
#include "app/panels/ml-item-list.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/play/ml-rulebook.h"

struct _MlStartsPage
{
  MlPanel parent_instance;

  GtkWidget *options;
  MlField *max;
  GtkWidget *neutral_button;
};

G_DEFINE_FINAL_TYPE (MlStartsPage, ml_starts_page, ML_TYPE_PANEL)

static void
add_neutrals (MlStartsPage *self)
{
  g_autoptr (GArray) bare = ml_map_list_bare_starts (ml_panel_get_map (self));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Add Underlying Neutrals"));

  ml_edit_add_underlying_neutrals (edit, ML_DEFAULT_TROOPS);
  ml_edit_commit (edit);
  ml_workspace_notify_edit (ml_panel_get_workspace (self),
                            ngettext ("%u territory got an underlying neutral",
                                      "%u territories got an underlying neutral", bare->len),
                            bare->len);
}

static void
ml_starts_page_refresh (MlPanel *panel)
{
  MlStartsPage *self = ML_STARTS_PAGE (panel);
  g_autoptr (GArray) bare = ml_map_list_bare_starts (ml_panel_get_map (self));

  gtk_widget_set_visible (self->options,
                          ml_map_count (ml_panel_get_map (self), ML_KIND_POSITION) > 0);
  gtk_widget_set_sensitive (self->neutral_button, bare->len > 0);
}

static void
ml_starts_page_set_up (MlPanel *panel)
{
  ml_panel_set_subject (panel, ml_conquer_get_settings (ml_panel_get_map (panel))->item.id);
}

static void
ml_starts_page_class_init (MlStartsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->set_up = ml_starts_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_starts_page_refresh;

  g_type_ensure (ML_TYPE_ITEM_LIST);
  g_type_ensure (ML_TYPE_PLAYER_RANGE_ROW);
  g_type_ensure (ML_TYPE_STARTS_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-starts-page"));

  gtk_widget_class_bind_template_child (widget_class, MlStartsPage, options);
  gtk_widget_class_bind_template_child (widget_class, MlStartsPage, max);
  gtk_widget_class_bind_template_child (widget_class, MlStartsPage, neutral_button);
  gtk_widget_class_bind_template_callback (widget_class, add_neutrals);
}

static void
ml_starts_page_init (MlStartsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_panel_bind_number (self, self->max, G_STRUCT_OFFSET (MlSettings, max_positions),
                        _ ("Limit Positions"));
}
