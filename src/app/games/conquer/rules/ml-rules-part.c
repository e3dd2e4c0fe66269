#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/rules/ml-rule-panels.h"
#include "app/games/conquer/rules/ml-sentence-menu.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "games/conquer/rules/ml-rule-trouble.h"

static MlId
add_set_of_selection (MlEdit *edit, MlSelection *selection)
{
  GArray *ids = ml_selection_get_ids (selection);

  return ml_edit_add_set (edit, (const MlId *) (gpointer) ids->data,
                          ml_selection_has_kind (selection, ML_KIND_PLACE) ? ids->len : 0);
}

static void
new_set (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Set"));
  MlId id = add_set_of_selection (edit, ml_editor_get_selection (editor));

  ml_edit_commit (edit);
  ml_selection_select (ml_editor_get_selection (editor), id);
  if (ml_map_get_set (ml_editor_get_map (editor), id)->members->len == 0)
    ml_editor_choose_tool (editor, "continent");
  ml_editor_focus_name (editor);
}

static void
begin_filling_in (MlEditor *editor)
{
  GtkWidget *focus, *inspector;

  ml_editor_focus_name (editor);
  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (editor)));
  inspector = focus != NULL ? gtk_widget_get_ancestor (focus, ML_TYPE_RULE_INSPECTOR) : NULL;
  if (inspector != NULL)
    ml_rule_inspector_begin (ML_RULE_INSPECTOR (inspector));
}

/* A new rule is about the selected sets, or about a new set of the selected territories. A single
 * one is more likely left over from the last edit. */
static void
new_rule (GSimpleAction *action, GVariant *sentence, gpointer editor)
{
  MlSelection *selection = ml_editor_get_selection (editor);
  g_autoptr (GArray) sets = NULL;
  g_autoptr (MlEdit) edit = NULL;
  MlRuleForm form;
  guint n_sets;
  MlId id;

  if (!ml_sentence_from_name (g_variant_get_string (sentence, NULL), &form, &n_sets))
    return;

  ml_field_commit_focused (editor);
  edit = ml_edit_begin (ml_editor_get_map (editor), _ ("New Rule"));
  if (ml_selection_has_kind (selection, ML_KIND_SET))
    sets = g_array_copy (ml_selection_get_ids (selection));
  else if (n_sets > 0 && ml_selection_get_ids (selection)->len > 1)
    sets = g_array_append_vals (ml_array_new (MlId),
                                &(MlId){ add_set_of_selection (edit, selection) }, 1);
  id = ml_edit_add_rule (edit, form, n_sets, sets);
  ml_edit_commit (edit);

  ml_selection_select (selection, id);
  ml_editor_show_side_page (editor, "continents");
  begin_filling_in (editor);
}

/* An edit elsewhere can stop a rule, and the rule is then not on show to say so itself. */
static void
announce_trouble (MlEditor *editor, const MlChangeSet *set)
{
  if (!(set->kinds & ML_MASK (ML_KIND_RULE)))
    return;

  for (const MlChange *change = set->changes; change < set->changes + set->n_changes; change++)
    if (change->after != NULL && ml_item_is_a (change->before, &ml_rule_class)
        && !ml_selection_contains (ml_editor_get_selection (editor), change->after->id))
      {
        const MlRule *before = (const MlRule *) change->before;
        const MlRule *after = (const MlRule *) change->after;
        g_autofree char *message = NULL;

        if (!before->is_broken && ml_rule_has_helpers (before)
            && (after->is_broken || !ml_rule_has_helpers (after))
            && ml_rule_find_trouble (ml_editor_get_map (editor), after, &message)
                   != ML_TROUBLE_NONE)
          ml_workspace_notify (ml_editor_get_workspace (editor), "%s", message);
      }
}

void
ml_rules_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "new-set", new_set },
    { "new-rule", new_rule, "s" },
  };

  g_type_ensure (ML_TYPE_NEW_RULE_BUTTON);
  ml_inspector_add (ml_editor_get_inspector (editor), &ml_rule_class, ML_TYPE_RULE_INSPECTOR);
  ml_inspector_add (ml_editor_get_inspector (editor), &ml_set_class, ML_TYPE_SET_INSPECTOR);
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary>r", "win.new-rule", g_variant_new_string ("every"));
  g_signal_connect_object (ml_editor_get_map (editor), "changed", G_CALLBACK (announce_trouble),
                           editor, G_CONNECT_SWAPPED);
}
