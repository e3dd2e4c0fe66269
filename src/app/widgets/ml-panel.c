#include "config.h"

#include "app/widgets/ml-panel.h"

#include <glib/gi18n.h>

#include "app/core/ml-idle.h"
#include "base/ml-text.h"
#include "model/ml-moves.h"
#include "model/ml-references.h"

typedef struct
{
  MlField *field;
  gsize offset;
  const char *edit_name;
} Binding;

typedef struct
{
  MlView *view;
  GArray *subjects;
  GArray *numbers; /* Binding */
  Binding name;
  guint refresh_source;
  gboolean is_stale;
  gboolean is_refreshing;
} MlPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MlPanel, ml_panel, ADW_TYPE_BIN)

static MlPanelPrivate *
get_private (gpointer self)
{
  return ml_panel_get_instance_private (ML_PANEL (self));
}

static void
show_number (MlPanel *self, const Binding *binding)
{
  const MlNumber *shown = G_STRUCT_MEMBER_P (ml_panel_get_subject (self), binding->offset);
  gboolean is_mixed = FALSE;

  ML_FOR_EACH (const MlId, id, get_private (self)->subjects)
    is_mixed =
        is_mixed
        || !ml_number_equal (
            shown, G_STRUCT_MEMBER_P (ml_map_get (ml_panel_get_map (self), *id), binding->offset));

  if (is_mixed)
    ml_field_set_text (binding->field, "…");
  else
    ml_field_set_number (binding->field, shown);
}

static void
follow_selection (MlPanel *self)
{
  MlPanelPrivate *priv = get_private (self);
  MlSelection *selection = ml_panel_get_selection (self);
  MlId first =
      ml_selection_get_first (selection) != NULL ? ml_selection_get_first (selection)->id : 0;

  if (first != ml_panel_get_subject_id (self)
      && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    ml_field_commit_focused (GTK_WIDGET (self));

  g_array_set_size (priv->subjects, 0);
  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (selection))
    if (ml_map_get_as (ml_panel_get_map (self), *id, ML_PANEL_GET_CLASS (self)->subject_class)
        != NULL)
      g_array_append_val (priv->subjects, *id);
}

static void
refresh (MlPanel *self)
{
  MlPanelPrivate *priv = get_private (self);
  MlPanelClass *klass = ML_PANEL_GET_CLASS (self);
  const MlItem *subject;

  if (klass->subject_class != NULL)
    follow_selection (self);
  g_clear_handle_id (&priv->refresh_source, g_source_remove);
  priv->is_stale = FALSE;

  subject = ml_panel_get_subject (self);
  if (klass->subject_class != NULL && subject == NULL)
    return;

  priv->is_refreshing = TRUE;
  if (subject != NULL)
    {
      if (priv->name.field != NULL)
        ml_field_set_text (priv->name.field, subject->name);
      ML_FOR_EACH (const Binding, binding, priv->numbers)
        show_number (self, binding);
    }
  if (klass->refresh != NULL)
    klass->refresh (self);
  priv->is_refreshing = FALSE;
}

static void
refresh_when_idle (gpointer self)
{
  get_private (self)->refresh_source = 0;
  refresh (self);
}

void
ml_panel_queue_refresh (gpointer self)
{
  MlPanelPrivate *priv = get_private (self);

  priv->is_stale = TRUE;
  if (priv->refresh_source != 0 || !gtk_widget_get_mapped (self))
    return;

  /* No key must reach a panel that is out of date. */
  priv->refresh_source = ml_idle_add_before_input (refresh_when_idle, self);
}

static void
on_map_changed (MlPanel *self, const MlChangeSet *set)
{
  MlPanelClass *klass = ML_PANEL_GET_CLASS (self);

  if (klass->ignores_moves && ml_change_set_only_moves (set))
    return;
  if (set->kinds & (klass->subject_class != NULL && klass->kinds == 0 ? ML_MASK_ALL : klass->kinds))
    ml_panel_queue_refresh (self);
}

static void
on_view_changed (MlPanel *self, MlViewChange change)
{
  if (change & ML_PANEL_GET_CLASS (self)->view_changes)
    ml_panel_queue_refresh (self);
}

static void
ml_panel_root (GtkWidget *widget)
{
  MlPanel *self = ML_PANEL (widget);
  MlPanelPrivate *priv = get_private (self);
  MlPanelClass *klass = ML_PANEL_GET_CLASS (self);

  GTK_WIDGET_CLASS (ml_panel_parent_class)->root (widget);
  if (priv->view != NULL)
    return;

  priv->view = g_object_ref (ml_view_for_widget (widget));
  g_signal_connect_object (priv->view, "changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  if (klass->follows_selection || klass->subject_class != NULL)
    g_signal_connect_object (ml_panel_get_selection (self), "changed",
                             G_CALLBACK (ml_panel_queue_refresh), self, G_CONNECT_SWAPPED);

  if (klass->set_up != NULL)
    klass->set_up (self);
}

static void
ml_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_panel_parent_class)->map (widget);

  if (get_private (widget)->is_stale)
    ml_panel_queue_refresh (widget);
}

static void
ml_panel_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&get_private (widget)->refresh_source, g_source_remove);

  GTK_WIDGET_CLASS (ml_panel_parent_class)->unmap (widget);
}

static char *
refuse_taken_name (MlPanel *self, const char *name)
{
  const MlItem *subject = ml_panel_get_subject (self);

  return ml_map_find (ml_panel_get_map (self), ML_MASK (subject->klass->kind), name) != 0
             ? g_strdup_printf (_ ("The name “%s” is taken"), name)
             : NULL;
}

static void
ml_panel_finalize (GObject *object)
{
  MlPanelPrivate *priv = get_private (object);

  g_clear_object (&priv->view);
  g_array_unref (priv->subjects);
  g_array_unref (priv->numbers);

  G_OBJECT_CLASS (ml_panel_parent_class)->finalize (object);
}

static void
ml_panel_class_init (MlPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_panel_finalize;
  widget_class->root = ml_panel_root;
  widget_class->map = ml_panel_map;
  widget_class->unmap = ml_panel_unmap;
  klass->refuse_name = refuse_taken_name;

  g_type_ensure (ML_TYPE_FIELD);
}

static void
ml_panel_init (MlPanel *self)
{
  MlPanelPrivate *priv = get_private (self);

  priv->subjects = ml_array_new (MlId);
  priv->numbers = ml_array_new (Binding);
  priv->is_stale = TRUE;
}

MlView *
ml_panel_get_view (gpointer self)
{
  return get_private (self)->view;
}

MlWorkspace *
ml_panel_get_workspace (gpointer self)
{
  return ml_view_get_workspace (ml_panel_get_view (self));
}

MlMap *
ml_panel_get_map (gpointer self)
{
  return ml_view_get_map (ml_panel_get_view (self));
}

MlSelection *
ml_panel_get_selection (gpointer self)
{
  return ml_view_get_selection (ml_panel_get_view (self));
}

gboolean
ml_panel_is_refreshing (gpointer self)
{
  return get_private (self)->is_refreshing || get_private (self)->view == NULL;
}

GArray *
ml_panel_get_subjects (gpointer self)
{
  return get_private (self)->subjects;
}

MlId
ml_panel_get_subject_id (gpointer self)
{
  GArray *subjects = get_private (self)->subjects;

  return subjects->len > 0 ? g_array_index (subjects, MlId, 0) : 0;
}

gconstpointer
ml_panel_get_subject (gpointer self)
{
  return ml_map_get (ml_panel_get_map (self), ml_panel_get_subject_id (self));
}

void
ml_panel_set_subject (gpointer self, MlId id)
{
  g_array_append_val (g_array_set_size (get_private (self)->subjects, 0), id);
  ml_panel_queue_refresh (self);
}

static void
set_numbers (MlPanel *self, const Binding *binding)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), binding->edit_name);

  ML_FOR_EACH (const MlId, id, get_private (self)->subjects)
    {
      gconstpointer item = ml_map_get (ml_panel_get_map (self), *id);
      MlNumber number = { 0 };

      ml_field_read_number (binding->field, &number);
      if (item != NULL && !ml_number_equal (&number, G_STRUCT_MEMBER_P (item, binding->offset)))
        ml_field_read_number (binding->field,
                              G_STRUCT_MEMBER_P (ml_edit_modify (edit, *id), binding->offset));
    }
  ml_edit_commit (edit);
}

static void
on_number_committed (MlPanel *self, MlField *field)
{
  ML_FOR_EACH (const Binding, binding, get_private (self)->numbers)
    if (binding->field == field)
      set_numbers (self, binding);
  ml_panel_queue_refresh (self);
}

void
ml_panel_bind_number (gpointer self, MlField *field, gsize offset, const char *edit_name)
{
  g_array_append_vals (get_private (self)->numbers, &(Binding){ field, offset, edit_name }, 1);
  g_signal_connect_swapped (field, "committed", G_CALLBACK (on_number_committed), self);
}

static void
on_name_committed (MlPanel *self, MlField *field)
{
  g_autofree char *name = ml_text_clean_name (ml_field_get_text (field));
  g_autofree char *refusal = NULL;
  const MlItem *subject = ml_panel_get_subject (self);
  MlMap *map = ml_panel_get_map (self);

  ml_panel_queue_refresh (self);
  if (subject == NULL || *name == '\0' || g_str_equal (name, subject->name))
    return;

  refusal = ML_PANEL_GET_CLASS (self)->refuse_name (self, name);
  if (refusal != NULL)
    ml_workspace_notify (ml_panel_get_workspace (self), "%s", refusal);
  else
    {
      g_autoptr (MlEdit) edit = ml_edit_begin (map, get_private (self)->name.edit_name);

      ml_edit_rename (edit, subject->id, name);
      ml_edit_commit (edit);
    }
}

void
ml_panel_bind_name (gpointer self, MlField *field, const char *edit_name)
{
  get_private (self)->name = (Binding){ .field = field, .edit_name = edit_name };
  g_signal_connect_swapped (field, "committed", G_CALLBACK (on_name_committed), self);
}

gboolean
ml_panel_focus_name (GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return FALSE;

  if (ML_IS_PANEL (widget))
    {
      if (get_private (widget)->is_stale)
        refresh (ML_PANEL (widget));
      if (get_private (widget)->name.field != NULL)
        return gtk_widget_grab_focus (GTK_WIDGET (get_private (widget)->name.field));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ml_panel_focus_name (child))
      return TRUE;
  return FALSE;
}
