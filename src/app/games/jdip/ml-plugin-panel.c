#include "config.h"

#include "app/games/jdip/ml-plugin-panel.h"

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-edits.h"

typedef struct
{
  GtkWidget *control;
  gsize offset;
  const char *when_empty;
  const char *edit_name;
} Binding;

typedef struct
{
  GArray *bindings;
} MlPluginPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MlPluginPanel, ml_plugin_panel, ML_TYPE_PANEL)

static GArray *
get_bindings (gpointer self)
{
  return ((MlPluginPanelPrivate *) ml_plugin_panel_get_instance_private (self))->bindings;
}

static void
ml_plugin_panel_set_up (MlPanel *self)
{
  g_signal_connect_object (ml_plugin_panel_get_choice (self), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), self, G_CONNECT_SWAPPED);
}

static void
ml_plugin_panel_refresh (MlPanel *self)
{
  gconstpointer subject = ml_panel_get_subject (self);

  ML_FOR_EACH (const Binding, binding, get_bindings (self))
    if (ML_IS_FIELD (binding->control))
      ml_field_set_text (ML_FIELD (binding->control),
                         G_STRUCT_MEMBER (char *, subject, binding->offset));
    else
      gtk_check_button_set_active (GTK_CHECK_BUTTON (binding->control),
                                   G_STRUCT_MEMBER (gboolean, subject, binding->offset));
  ML_PLUGIN_PANEL_GET_CLASS (self)->refresh (ML_PLUGIN_PANEL (self));
}

static void
ml_plugin_panel_finalize (GObject *object)
{
  g_array_unref (get_bindings (object));

  G_OBJECT_CLASS (ml_plugin_panel_parent_class)->finalize (object);
}

static void
ml_plugin_panel_class_init (MlPluginPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_plugin_panel_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_plugin_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_plugin_panel_refresh;

  g_type_ensure (ML_TYPE_CHOICE);
}

static void
ml_plugin_panel_init (MlPluginPanel *self)
{
  ((MlPluginPanelPrivate *) ml_plugin_panel_get_instance_private (self))->bindings =
      ml_array_new (Binding);
}

MlVariantChoice *
ml_plugin_panel_get_choice (gpointer self)
{
  return ml_workspace_get_service (ml_panel_get_workspace (self), ML_TYPE_VARIANT_CHOICE);
}

const MlVariant *
ml_plugin_panel_get_variant (gpointer self)
{
  return ml_variant_choice_get (ml_plugin_panel_get_choice (self));
}

MlEdit *
ml_plugin_panel_begin_edit (gpointer self, const char *name)
{
  if (ml_panel_is_refreshing (self) || ml_panel_get_subject (self) == NULL)
    return NULL;

  /* Refreshes even if the edit changes nothing, to reset the control. */
  ml_panel_queue_refresh (self);
  return ml_edit_begin (ml_panel_get_map (self), name);
}

static void
store (MlPluginPanel *self, const Binding *binding)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, binding->edit_name);
  gpointer member = edit != NULL ? G_STRUCT_MEMBER_P (
                        ml_edit_modify (edit, ml_panel_get_subject_id (self)), binding->offset)
                                 : NULL;
  g_autofree char *text = ML_IS_FIELD (binding->control)
                              ? ml_text_clean_name (ml_field_get_text (ML_FIELD (binding->control)))
                              : NULL;

  if (member != NULL && text != NULL)
    ml_jdip_set_string (member, *text != '\0' ? text : binding->when_empty);
  else if (member != NULL)
    *(gboolean *) member = gtk_check_button_get_active (GTK_CHECK_BUTTON (binding->control));
  ml_edit_commit (edit);
}

static void
on_control_changed (MlPluginPanel *self, GtkWidget *control)
{
  ML_FOR_EACH (const Binding, binding, get_bindings (self))
    if (binding->control == control)
      store (self, binding);
}

void
ml_plugin_panel_bind_text (gpointer self,
                           MlField *field,
                           gsize offset,
                           const char *when_empty,
                           const char *edit_name)
{
  g_array_append_vals (get_bindings (self),
                       &(Binding){ GTK_WIDGET (field), offset, when_empty, edit_name }, 1);
  g_signal_connect_swapped (field, "committed", G_CALLBACK (on_control_changed), self);
}

void
ml_plugin_panel_bind_flag (gpointer self,
                           GtkCheckButton *button,
                           gsize offset,
                           const char *edit_name)
{
  g_array_append_vals (get_bindings (self),
                       &(Binding){ GTK_WIDGET (button), offset, NULL, edit_name }, 1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_control_changed), self);
}
