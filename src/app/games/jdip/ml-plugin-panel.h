#pragma once

#include "app/games/jdip/ml-choice.h"
#include "app/games/jdip/ml-variant-choice.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* A panel that is also refreshed when another variant is chosen, and can bind the strings and
 * flags that a plugin's items are made of. */
#define ML_TYPE_PLUGIN_PANEL (ml_plugin_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (MlPluginPanel, ml_plugin_panel, ML, PLUGIN_PANEL, MlPanel)

struct _MlPluginPanelClass
{
  MlPanelClass parent_class;

  /* In place of MlPanel's, which shows the bound values and then calls this. */
  void (*refresh) (MlPluginPanel *self);
};

MlVariantChoice *ml_plugin_panel_get_choice (gpointer self);
const MlVariant *ml_plugin_panel_get_variant (gpointer self);

/* NULL when the control was changed by a refresh rather than the user, or the subject has been
 * removed. */
MlEdit *ml_plugin_panel_begin_edit (gpointer self, const char *name);

/* Each keeps a control in step with the member at @offset in the subject. An emptied field makes
 * the string @when_empty. */
void ml_plugin_panel_bind_text (gpointer self,
                                MlField *field,
                                gsize offset,
                                const char *when_empty,
                                const char *edit_name);
void ml_plugin_panel_bind_flag (gpointer self,
                                GtkCheckButton *button,
                                gsize offset,
                                const char *edit_name);

G_END_DECLS
