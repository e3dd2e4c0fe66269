#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "model/ml-board-edits.h"

/* Limited, because the number of links grows with its square. */
#define MAX_FULLY_LINKED 200

struct _MlBulkEditPanel
{
  MlPanel parent_instance;

  GtkLabel *heading;
  GtkWidget *each_other;
  MlEntryList *borders;
  MlEntryList *targets;
  MlEntryList *bombarders;
  GtkEditable *pattern;
  GtkEditable *find;
  GtkLabel *preview;
  GtkWidget *rename_button;
};

G_DEFINE_FINAL_TYPE (MlBulkEditPanel, ml_bulk_edit_panel, ML_TYPE_PANEL)

static void
border_each_other (MlBulkEditPanel *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Border Each Other"));

  ml_edit_link_each_other (edit, ml_panel_get_subjects (self), ML_LINK_BORDER);
  ml_edit_commit (edit);
}

static void
set_links (MlBulkEditPanel *self, MlEdit *edit, MlEntryList *list, MlId other, gboolean linked)
{
  if (list != self->bombarders)
    ml_edit_link_all_to (edit, ml_panel_get_subjects (self), other,
                         list == self->borders ? ML_LINK_BORDER : ML_LINK_BOMBARDMENT, linked);
  else
    ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
      if (*id != other)
        ml_edit_set_link (edit, other, *id, ML_LINK_BOMBARDMENT, linked);
}

static void
add_link (MlBulkEditPanel *self, MlEdit *edit, MlId other, MlEntryList *list)
{
  set_links (self, edit, list, other, TRUE);
}

static void
remove_link (MlBulkEditPanel *self, MlEdit *edit, guint row, MlEntryList *list)
{
  set_links (self, edit, list, ml_entry_list_get_id (list, row), FALSE);
}

static gboolean
is_shared (MlBulkEditPanel *self, MlId other, guint type, gboolean incoming)
{
  ML_FOR_EACH (const MlId, id, ml_panel_get_subjects (self))
    if (*id != other
        && !ml_map_is_linked (ml_panel_get_map (self), incoming ? other : *id,
                              incoming ? *id : other, type))
      return FALSE;
  return TRUE;
}

static void
show_shared (MlBulkEditPanel *self, MlEntryList *list, guint type, gboolean incoming)
{
  ml_entry_list_begin (list);
  ML_FOR_EACH_ITEM (MlItem, other, ml_panel_get_map (self), ML_KIND_PLACE)
    if (is_shared (self, other->id, type, incoming))
      ml_entry_list_append (list, &ML_REF (other->id, ML_KIND_PLACE));
  ml_entry_list_end (list);
}

/* NULL, without an error, while nothing is typed. */
static GStrv
plan_names (MlBulkEditPanel *self, GError **error)
{
  const char *find = gtk_editable_get_text (self->find);
  const char *pattern = gtk_editable_get_text (self->pattern);

  return *find != '\0' || *pattern != '\0' ? ml_map_plan_names (
             ml_panel_get_map (self), ml_panel_get_subjects (self), find, pattern, error)
                                           : NULL;
}

static void
preview_names (MlBulkEditPanel *self)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = plan_names (self, &error);
  g_autofree char *example = names != NULL ? g_strdup_printf ("%s, %s…", names[0], names[1]) : NULL;

  gtk_label_set_label (self->preview, example != NULL ? example
                                      : error != NULL
                                          ? error->message
                                          : _ ("* stands for the old name, and # counts from 1."));
  ml_widget_set_css_class (self->preview, "error", error != NULL);
  gtk_widget_set_sensitive (self->rename_button, names != NULL);
}

static void
rename_all (MlBulkEditPanel *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Rename Territories"));
  g_auto (GStrv) names = plan_names (self, NULL);

  if (names == NULL)
    return;

  ml_edit_rename_all (edit, ml_panel_get_subjects (self), (const char *const *) names);
  gtk_editable_set_text (self->pattern, "");
  gtk_editable_set_text (self->find, "");
  ml_edit_commit (edit);
}

static void
ml_bulk_edit_panel_refresh (MlPanel *panel)
{
  MlBulkEditPanel *self = ML_BULK_EDIT_PANEL (panel);
  guint count = ml_panel_get_subjects (self)->len;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u Territory", "%u Territories", count), count);

  if (count < 2)
    return;

  gtk_label_set_label (self->heading, heading);
  gtk_widget_set_sensitive (self->each_other, count <= MAX_FULLY_LINKED);
  show_shared (self, self->borders, ML_LINK_BORDER, FALSE);
  show_shared (self, self->targets, ML_LINK_BOMBARDMENT, FALSE);
  show_shared (self, self->bombarders, ML_LINK_BOMBARDMENT, TRUE);
  preview_names (self);
}

static void
ml_bulk_edit_panel_class_init (MlBulkEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_territory_class;
  ML_PANEL_CLASS (klass)->refresh = ml_bulk_edit_panel_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-bulk-edit-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, each_other);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, borders);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, targets);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, bombarders);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, pattern);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, find);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, MlBulkEditPanel, rename_button);
  gtk_widget_class_bind_template_callback (widget_class, border_each_other);
  gtk_widget_class_bind_template_callback (widget_class, add_link);
  gtk_widget_class_bind_template_callback (widget_class, remove_link);
  gtk_widget_class_bind_template_callback (widget_class, preview_names);
  gtk_widget_class_bind_template_callback (widget_class, rename_all);
}

static void
ml_bulk_edit_panel_init (MlBulkEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_entry_list_set_kinds (self->borders, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->targets, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->bombarders, ML_MASK (ML_KIND_PLACE));
}
