#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"
#include "app/games/conquer/rules/ml-rule-panels.h"
#include "app/games/conquer/rules/ml-sentence-menu.h"
#include "app/games/conquer/rules/ml-set-blanks.h"
#include "app/panels/ml-entry-list.h"
#include "app/widgets/ml-tool-toggle.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "games/conquer/rules/ml-rule-trouble.h"
#include "render/ml-paint.h"

#define MARK_COLOUR ML_COLOUR_RGB (0xFFFFFF)

struct _MlRuleInspector
{
  MlPanel parent_instance;

  MlField *name;
  GMenu *menu;
  GtkLabel *sentence;
  GtkWidget *trouble_box;
  GtkLabel *trouble_label;
  GtkButton *first_remedy;
  GtkButton *second_remedy;
  MlSetBlanks *sets;
  GtkToggleButton *partner_button;
  MlField *bonus;
  MlField *count;
  MlField *cap;
  MlField *tiers;
  MlEntryList *partners;
  MlEntryList *keys;
  MlEntryList *blockers;
  GtkExpander *helper_expander;
  MlEntryList *helpers;

  MlRuleTrouble trouble;
};

G_DEFINE_FINAL_TYPE (MlRuleInspector, ml_rule_inspector, ML_TYPE_PANEL)

static void
change_sentence (GtkWidget *self, const char *action, GVariant *sentence)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Sentence"));
  MlRuleForm form;
  guint n_sets;

  if (ml_sentence_from_name (g_variant_get_string (sentence, NULL), &form, &n_sets))
    ml_edit_set_rule_form (edit, ml_panel_get_subject_id (self), form, n_sets);
  ml_edit_commit (edit);
}

static void
dissolve (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Turn Into Continents"));

  ml_edit_dissolve_rule (edit, ml_panel_get_subject_id (self));
  ml_edit_commit (edit);
}

static void
apply_remedy (MlRuleInspector *self, GtkButton *button)
{
  const MlRuleRemedy *remedy =
      ml_rule_trouble_get_remedy (self->trouble, button == self->second_remedy);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ (remedy->label));

  remedy->apply (edit, ml_panel_get_subject_id (self));
  ml_edit_commit (edit);
}

static void
on_tiers_committed (MlRuleInspector *self)
{
  g_autoptr (GArray) tiers = ml_rule_tiers_parse (ml_field_get_text (self->tiers));
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Tiers"));

  if (tiers == NULL)
    ml_workspace_notify (
        ml_panel_get_workspace (self),
        _ ("Give each tier as the number held and then its whole bonus, such as “3: +2, 5: +4”"));
  else if (ml_panel_get_subject (self) != NULL)
    {
      MlRule *rule = ml_edit_modify (edit, ml_panel_get_subject_id (self));

      g_array_append_vals (g_array_set_size (rule->tiers, 0), tiers->data, tiers->len);
    }
  ml_edit_commit (edit);
  ml_panel_queue_refresh (self);
}

static gboolean
take_capped_bonus (MlRuleInspector *self, const char *text)
{
  const MlRule *subject = ml_panel_get_subject (self);
  g_autoptr (MlEdit) edit = NULL;
  int bonus, cap;
  MlRule *rule;

  if (subject == NULL || !ml_rule_form_has_cap (subject->form)
      || !ml_rule_parse_capped_bonus (text, &bonus, &cap))
    return FALSE;

  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Bonus"));
  rule = ml_edit_modify (edit, ml_panel_get_subject_id (self));
  ml_number_set (&rule->bonus, bonus);
  ml_number_set (&rule->cap, cap);
  ml_edit_commit (edit);
  return TRUE;
}

/* Enter leads through the blanks, and after the last to the map. */
static void
focus_next_blank (MlRuleInspector *self, GtkWidget *blank)
{
  do
    blank = gtk_widget_get_next_sibling (blank);
  while (blank != NULL && !(ML_IS_FIELD (blank) && gtk_widget_get_visible (blank)));

  if (blank != NULL)
    gtk_widget_grab_focus (blank);
  else
    ml_view_focus (ml_panel_get_view (self));
}

static void
add_condition (MlRuleInspector *self, MlEdit *edit, MlId place, MlEntryList *list)
{
  ml_edit_set_rule_condition (edit, ml_panel_get_subject_id (self), place,
                              list == self->keys ? ML_ROLE_MANDATORY : ML_ROLE_BLOCKER);
}

static void
remove_condition (MlRuleInspector *self, MlEdit *edit, guint index, MlEntryList *list)
{
  ml_edit_set_rule_condition (edit, ml_panel_get_subject_id (self),
                              ml_entry_list_get_id (list, index), ML_ROLE_PLAIN);
}

static GtkWidget *
create_partner_label (MlRuleInspector *self)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

static void
remove_partners (MlRuleInspector *self, MlEdit *edit, guint index)
{
  g_autoptr (GArray) pairs = ml_rule_list_partners (ml_panel_get_subject (self));
  const MlPartners *pair = &g_array_index (pairs, MlPartners, index);

  ml_edit_toggle_partners (edit, ml_panel_get_subject_id (self), pair->first, pair->second);
}

static void
draw_overlay (MlRuleInspector *self, const MlSheetView *on, cairo_t *cr)
{
  const MlRule *rule = ml_panel_get_subject (self);
  g_autoptr (GArray) pairs = NULL;
  MlPoint from, to;

  if (rule == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  pairs = ml_rule_list_partners (rule);
  ML_FOR_EACH (const MlPartners, pair, pairs)
    if (ml_scene_get_centre (on->scene, pair->first, 0, &from)
        && ml_scene_get_centre (on->scene, pair->second, 0, &to))
      {
        cairo_move_to (cr, from.x * on->zoom, from.y * on->zoom);
        cairo_line_to (cr, to.x * on->zoom, to.y * on->zoom);
        ml_paint_stroke (cr, ML_SELECTION_COLOUR, 3);
      }
  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (member->role != ML_ROLE_PLAIN)
      ml_highlight_place (on, cr, member->ref.id, MARK_COLOUR,
                          member->role == ML_ROLE_BLOCKER ? _ ("Blocker") : _ ("Key"));
}

static void
show_remedy (GtkButton *button, const MlRuleRemedy *remedy)
{
  gtk_widget_set_visible (GTK_WIDGET (button), remedy != NULL);
  gtk_button_set_label (button, remedy != NULL ? _ (remedy->label) : "");
}

/* A rule that is still being painted says nothing, or the blanks would move under the hand. */
static void
show_trouble (MlRuleInspector *self, const MlRule *rule)
{
  g_autofree char *message = NULL;

  self->trouble = ml_rule_find_trouble (ml_panel_get_map (self), rule, &message);
  gtk_widget_set_visible (self->trouble_box,
                          self->trouble != ML_TROUBLE_NONE && self->trouble != ML_TROUBLE_TOO_FEW);
  gtk_label_set_text (self->trouble_label, message);
  show_remedy (self->first_remedy, ml_rule_trouble_get_remedy (self->trouble, 0));
  show_remedy (self->second_remedy, ml_rule_trouble_get_remedy (self->trouble, 1));
}

static void
show_blanks (MlRuleInspector *self, const MlRule *rule)
{
  g_autofree char *tiers = ml_rule_tiers_to_string (rule->tiers);

  ml_set_blanks_show (self->sets, rule);
  ml_field_set_text (self->tiers, tiers);
  ml_field_set_number (self->count, &ML_NUMBER (ml_rule_get_count (rule)));
  g_object_set (self->count, "title",
                rule->form == ML_FORM_EVERY ? _ ("For every")
                : rule->form == ML_FORM_ANY ? _ ("For any")
                                            : _ ("Adjoining"),
                NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->partner_button), rule->form == ML_FORM_PARTNERS);
  gtk_widget_set_visible (GTK_WIDGET (self->bonus), rule->form != ML_FORM_TIERS);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->bonus),
                               ml_rule_form_has_cap (rule->form)
                                   /* Translators: keep “max”, with or without an accent. */
                                   ? _ ("A number, or one with its cap: 2 max 6")
                                   : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->count), ml_rule_form_has_count (rule->form));
  gtk_widget_set_visible (GTK_WIDGET (self->cap), ml_rule_form_has_cap (rule->form));
  gtk_widget_set_visible (GTK_WIDGET (self->tiers), rule->form == ML_FORM_TIERS);
}

static void
show_partners (MlRuleInspector *self, const MlRule *rule)
{
  g_autoptr (GArray) pairs = ml_rule_list_partners (rule);

  ml_entry_list_begin (self->partners);
  ML_FOR_EACH (const MlPartners, pair, pairs)
    {
      GtkWidget *label =
          ml_entry_list_append (self->partners, &ML_REF (pair->first, ML_KIND_PLACE));

      if (label != NULL)
        gtk_label_set_text (GTK_LABEL (label),
                            ml_map_get_place (ml_panel_get_map (self), pair->second)->item.name);
    }
  ml_entry_list_end (self->partners);
}

static void
show_members (MlEntryList *list, const MlRule *rule, MlKind kind, MlRole role)
{
  ml_entry_list_begin (list);
  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (member->ref.kinds == ML_MASK (kind) && member->role == role)
      ml_entry_list_append (list, &member->ref);
  ml_entry_list_end (list);
}

static void
show_helpers (MlRuleInspector *self, const MlRule *rule)
{
  g_autoptr (GArray) helpers = ml_rule_list (rule, ML_KIND_GROUP, ML_ROLE_PLAIN);
  guint count = helpers->len;
  g_autofree char *label =
      count == 0
          ? g_strdup (_ ("Pays nothing yet"))
          : g_strdup_printf (
              ngettext ("Written as %u continent", "Written as %u continents", count), count);

  gtk_expander_set_label (self->helper_expander, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->helper_expander), count > 0);
  /* While it is closed, the list is in no window and has no map. */
  if (gtk_expander_get_expanded (self->helper_expander))
    show_members (self->helpers, rule, ML_KIND_GROUP, ML_ROLE_PLAIN);
}

static void
ml_rule_inspector_refresh (MlPanel *panel)
{
  MlRuleInspector *self = ML_RULE_INSPECTOR (panel);
  const MlRule *rule = ml_panel_get_subject (self);
  g_autofree char *title = ml_rule_dup_title (ml_panel_get_map (self), rule);
  g_autofree char *sentence = ml_rule_dup_sentence (ml_panel_get_map (self), rule);

  g_object_set (self->name, "placeholder", title, NULL);
  gtk_label_set_text (self->sentence, sentence);
  show_trouble (self, rule);
  show_blanks (self, rule);
  show_partners (self, rule);
  show_members (self->keys, rule, ML_KIND_PLACE, ML_ROLE_MANDATORY);
  show_members (self->blockers, rule, ML_KIND_PLACE, ML_ROLE_BLOCKER);
  show_helpers (self, rule);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
ml_rule_inspector_set_up (MlPanel *panel)
{
  MlRuleInspector *self = ML_RULE_INSPECTOR (panel);
  MlView *view = ml_panel_get_view (self);

  ml_set_blanks_attach (self->sets, panel);
  ml_toggle_lend_tool (self->partner_button, view, ml_partner_tool_new (view));
  g_signal_connect_object (view, "draw-overlay", G_CALLBACK (draw_overlay), self,
                           G_CONNECT_SWAPPED);
}

static void
ml_rule_inspector_class_init (MlRuleInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_rule_class;
  ML_PANEL_CLASS (klass)->set_up = ml_rule_inspector_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_rule_inspector_refresh;

  g_type_ensure (ML_TYPE_ENTRY_LIST);
  g_type_ensure (ML_TYPE_SET_BLANKS);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-rule-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, menu);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, sentence);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, trouble_box);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, trouble_label);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, first_remedy);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, second_remedy);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, sets);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, partner_button);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, bonus);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, count);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, cap);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, tiers);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, partners);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, keys);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, blockers);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, helper_expander);
  gtk_widget_class_bind_template_child (widget_class, MlRuleInspector, helpers);
  gtk_widget_class_bind_template_callback (widget_class, apply_remedy);
  gtk_widget_class_bind_template_callback (widget_class, on_tiers_committed);
  gtk_widget_class_bind_template_callback (widget_class, take_capped_bonus);
  gtk_widget_class_bind_template_callback (widget_class, focus_next_blank);
  gtk_widget_class_bind_template_callback (widget_class, add_condition);
  gtk_widget_class_bind_template_callback (widget_class, remove_condition);
  gtk_widget_class_bind_template_callback (widget_class, create_partner_label);
  gtk_widget_class_bind_template_callback (widget_class, remove_partners);
  gtk_widget_class_install_action (widget_class, "rule.sentence", "s", change_sentence);
  gtk_widget_class_install_action (widget_class, "rule.dissolve", NULL, dissolve);
}

static void
ml_rule_inspector_init (MlRuleInspector *self)
{
  g_autoptr (GMenuModel) sentences = ml_sentence_menu_new ("rule.sentence");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->helper_expander, "notify::expanded",
                            G_CALLBACK (ml_panel_queue_refresh), self);
  g_menu_prepend_submenu (self->menu, _ ("Change _Sentence"), sentences);
  ml_entry_list_set_kinds (self->keys, ML_MASK (ML_KIND_PLACE));
  ml_entry_list_set_kinds (self->blockers, ML_MASK (ML_KIND_PLACE));
  ml_panel_bind_name (self, self->name, _ ("Rename Rule"));
  ml_panel_bind_number (self, self->bonus, G_STRUCT_OFFSET (MlRule, bonus), _ ("Set Bonus"));
  ml_panel_bind_number (self, self->count, G_STRUCT_OFFSET (MlRule, count), _ ("Set Number Held"));
  ml_panel_bind_number (self, self->cap, G_STRUCT_OFFSET (MlRule, cap), _ ("Set Cap"));
}

void
ml_rule_inspector_begin (MlRuleInspector *self)
{
  if (ml_set_blanks_begin (self->sets))
    return;

  gtk_toggle_button_set_active (self->partner_button, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->bonus));
}
