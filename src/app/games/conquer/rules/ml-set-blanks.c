#include "config.h"

#include "app/games/conquer/rules/ml-set-blanks.h"

#include <glib/gi18n.h>

#include "app/tools/ml-sweep-tool.h"
#include "app/widgets/ml-item-picker.h"
#include "app/widgets/ml-tool-toggle.h"
#include "base/ml-text.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "model/ml-board-edits.h"
#include "model/ml-references.h"

typedef struct
{
  MlSetBlanks *blanks;
  guint index;
  GtkWidget *row;
  MlField *name;
  GtkToggleButton *brush;
  GtkLabel *count;
} Blank;

struct _MlSetBlanks
{
  GtkBox parent_instance;

  MlPanel *owner;
  Blank blanks[ML_RULE_MAX_SETS];
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (MlSetBlanks, ml_set_blanks, GTK_TYPE_BOX)

static guint finished_signal;

static MlMap *
get_map (const Blank *blank)
{
  return ml_panel_get_map (blank->blanks->owner);
}

/* NULL when it has been deleted. */
static const MlGroup *
get_set (const Blank *blank)
{
  const MlRule *rule = ml_panel_get_subject (blank->blanks->owner);
  g_autoptr (GArray) sets =
      rule != NULL ? ml_rule_list (rule, ML_KIND_SET, ML_ROLE_PLAIN) : ml_array_new (MlId);

  return blank->index < sets->len
             ? ml_map_get_set (get_map (blank), g_array_index (sets, MlId, blank->index))
             : NULL;
}

static MlId
put_set (MlEdit *edit, const Blank *blank, MlId set)
{
  ml_edit_set_rule_set (edit, ml_panel_get_subject_id (blank->blanks->owner), blank->index, set);
  return set;
}

static MlId
ensure_set (MlEdit *edit, const Blank *blank)
{
  return get_set (blank) != NULL ? get_set (blank)->item.id
                                 : put_set (edit, blank, ml_edit_add_set (edit, NULL, 0));
}

static gboolean
includes (MlId place, gpointer blank)
{
  return get_set (blank) != NULL && ml_members_find (get_set (blank)->members, place) != NULL;
}

static void
set_included (MlEdit *edit, MlId place, gboolean included, gpointer blank)
{
  ml_edit_set_member (edit, ensure_set (edit, blank), place, included);
}

static const char *
get_name (const Blank *blank)
{
  return get_set (blank) != NULL ? get_set (blank)->item.name : _ ("Set");
}

static char *
dup_edit_name (gboolean included, gpointer blank)
{
  return g_strdup_printf (included ? _ ("Add to %s") : _ ("Remove from %s"), get_name (blank));
}

static char *
dup_hint (gpointer blank)
{
  return g_strdup_printf (
      _ ("Click or sweep to add territories to %s or take them out. Enter goes to the next blank."),
      get_name (blank));
}

/* A set that was chosen is finished, and a stray click must not change it. */
static void
choose_set (Blank *blank, MlId set)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (get_map (blank), _ ("Choose Set"));

  put_set (edit, blank, set != 0 ? set : ml_edit_add_set (edit, NULL, 0));
  ml_edit_commit (edit);
  gtk_toggle_button_set_active (blank->brush, set == 0);
}

static void
on_name_committed (Blank *blank)
{
  g_autofree char *name = ml_text_clean_name (ml_field_get_text (blank->name));
  MlId namesake = ml_map_find (get_map (blank), ML_MASK (ML_KIND_SET), name);
  g_autoptr (MlEdit) edit = NULL;

  ml_panel_queue_refresh (blank->blanks->owner);
  if (ml_panel_get_subject (blank->blanks->owner) == NULL)
    return;
  if (namesake != 0 || *name == '\0')
    {
      choose_set (blank, namesake);
      return;
    }
  edit = ml_edit_begin (get_map (blank), _ ("Rename Set"));
  ml_edit_rename (edit, ensure_set (edit, blank), name);
  ml_edit_commit (edit);
}

static void
paint_next_empty_set (MlSetBlanks *self, guint first)
{
  for (guint i = first; i < self->n_shown; i++)
    if (get_set (&self->blanks[i]) == NULL || get_set (&self->blanks[i])->members->len == 0)
      {
        gtk_toggle_button_set_active (self->blanks[i].brush, TRUE);
        return;
      }
}

/* So a set can be painted before it is named, or after. */
static void
on_name_entered (Blank *blank)
{
  MlSetBlanks *self = blank->blanks;

  paint_next_empty_set (self, blank->index);
  if (blank->index + 1 < self->n_shown)
    gtk_widget_grab_focus (GTK_WIDGET (self->blanks[blank->index + 1].name));
  else
    g_signal_emit (self, finished_signal, 0);
}

static void
create_picker (GtkMenuButton *button, gpointer blank)
{
  MlItemPicker *picker;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  picker = ml_item_picker_new (ML_MASK (ML_KIND_SET));
  g_signal_connect_swapped (picker, "chosen", G_CALLBACK (choose_set), blank);
  gtk_menu_button_set_popover (button, GTK_WIDGET (picker));
}

static void
add_blank (MlSetBlanks *self, guint index)
{
  static const MlSweepFuncs funcs = { includes, set_included, dup_edit_name, dup_hint };
  const char *const titles[] = { _ ("First Set"), _ ("Second Set"), _ ("Third Set") };
  g_autofree char *choose = g_strdup_printf (_ ("Choose the %s"), titles[index]);
  g_autofree char *paint = g_strdup_printf (_ ("Paint the %s"), titles[index]);
  GtkMenuButton *chooser = GTK_MENU_BUTTON (gtk_menu_button_new ());
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  MlView *view = ml_panel_get_view (self->owner);
  Blank *blank = &self->blanks[index];

  *blank = (Blank){
    .blanks = self,
    .index = index,
    .row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2),
    .name = g_object_new (ML_TYPE_FIELD, "title", titles[index], "show-title", FALSE, "placeholder",
                          _ ("Name of the Set"), NULL),
    .brush = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child", content, NULL),
    .count = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, NULL),
  };
  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name ("ml-pick-symbolic"));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (blank->count));
  ml_widget_set_tooltip_and_name (blank->brush, paint);
  ml_toggle_lend_tool (blank->brush, view, ml_sweep_tool_new (view, &funcs, blank));
  ml_widget_set_tooltip_and_name (chooser, choose);
  gtk_menu_button_set_has_frame (chooser, FALSE);
  gtk_menu_button_set_create_popup_func (chooser, create_picker, blank, NULL);
  g_signal_connect_swapped (blank->name, "committed", G_CALLBACK (on_name_committed), blank);
  g_signal_connect_swapped (blank->name, "entered", G_CALLBACK (on_name_entered), blank);

  gtk_box_append (GTK_BOX (blank->row), GTK_WIDGET (blank->name));
  gtk_box_append (GTK_BOX (blank->row), GTK_WIDGET (chooser));
  gtk_box_append (GTK_BOX (blank->row), GTK_WIDGET (blank->brush));
  gtk_box_append (GTK_BOX (self), blank->row);
}

static void
ml_set_blanks_class_init (MlSetBlanksClass *klass)
{
  finished_signal = g_signal_new ("finished", ML_TYPE_SET_BLANKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
ml_set_blanks_init (MlSetBlanks *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

void
ml_set_blanks_attach (MlSetBlanks *self, MlPanel *owner)
{
  self->owner = owner;
  for (guint i = 0; i < ML_RULE_MAX_SETS; i++)
    add_blank (self, i);
}

void
ml_set_blanks_show (MlSetBlanks *self, const MlRule *rule)
{
  g_autoptr (GArray) sets = ml_rule_list (rule, ML_KIND_SET, ML_ROLE_PLAIN);

  self->n_shown = rule->form == ML_FORM_PAIRS ? CLAMP (sets->len, 2, ML_RULE_MAX_SETS)
                                              : rule->form != ML_FORM_PARTNERS;
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_shown > 0);
  for (Blank *blank = self->blanks; blank < self->blanks + ML_RULE_MAX_SETS; blank++)
    {
      const MlGroup *set = get_set (blank);
      g_autofree char *count = g_strdup_printf ("%u", set != NULL ? set->members->len : 0);

      gtk_widget_set_visible (blank->row, blank->index < self->n_shown);
      ml_field_set_text (blank->name, set != NULL ? set->item.name : NULL);
      gtk_label_set_text (blank->count, count);
    }
}

gboolean
ml_set_blanks_begin (MlSetBlanks *self)
{
  paint_next_empty_set (self, 0);
  return self->n_shown > 0 && gtk_widget_grab_focus (GTK_WIDGET (self->blanks[0].name));
}
