#include "config.h"

#include "games/conquer/rules/ml-rule-edits.h"

#include <glib/gi18n.h>

#include "model/ml-board-edits.h"
#include "model/ml-palette.h"
#include "model/ml-references.h"

static MlColour
choose_colour (MlMap *map)
{
  MlPalette among_sets = { 0 }, among_all;

  ML_FOR_EACH_ITEM (MlGroup, set, map, ML_KIND_SET)
    ml_palette_avoid (&among_sets, ml_map_get_group_colour (map, set));
  among_all = among_sets;
  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    if (continent->head == 0)
      ml_palette_avoid (&among_all, ml_map_get_group_colour (map, continent));
  return ml_palette_take (ml_palette_is_spent (&among_all) ? &among_sets : &among_all);
}

MlId
ml_edit_add_set (MlEdit *edit, const MlId *places, guint n_places)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *name = ml_map_make_unique_name (map, ML_KIND_SET, _ ("Set"));
  MlColour colour = choose_colour (map);
  MlGroup *set = ml_edit_add (edit, &ml_set_class, name);

  set->colour = colour;
  for (guint i = 0; i < n_places; i++)
    ml_edit_set_member (edit, set->item.id, places[i], TRUE);
  return set->item.id;
}

static void
drop_if_unused (MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlGroup *set = ml_map_get_set (map, id);

  if (set != NULL && set->members->len == 0
      && !ml_map_is_referred_to (map, ML_MASK (ML_KIND_RULE), id))
    ml_edit_delete (edit, &id, 1);
}

/* By its place in the rule, since it may be a blank. */
static void
remove_last_set (MlGroup *rule)
{
  guint i = rule->members->len - 1;

  while (g_array_index (rule->members, MlMember, i).ref.kinds != ML_MASK (ML_KIND_SET))
    i--;
  g_array_remove_index (rule->members, i);
}

static void
set_set_count (MlEdit *edit, MlId id, guint n_sets)
{
  g_autoptr (GArray) sets =
      ml_rule_list (ml_map_get_rule (ml_edit_get_map (edit), id), ML_KIND_SET, ML_ROLE_PLAIN);

  for (guint i = sets->len; i < n_sets; i++)
    ml_edit_set_member (edit, id, ml_edit_add_set (edit, NULL, 0), TRUE);
  for (guint i = sets->len; i-- > n_sets;)
    {
      remove_last_set (ml_edit_modify (edit, id));
      drop_if_unused (edit, g_array_index (sets, MlId, i));
    }
}

MlId
ml_edit_add_rule (MlEdit *edit, MlRuleForm form, guint n_sets, GArray *sets)
{
  g_autofree char *name =
      n_sets == 0 ? ml_map_make_unique_name (ml_edit_get_map (edit), ML_KIND_RULE, _ ("Partners"))
                  : NULL;
  MlRule *rule = ml_edit_add (edit, &ml_rule_class, name);

  rule->form = form;
  rule->bonus = ML_NUMBER (1);
  rule->count = ML_NUMBER (form == ML_FORM_EVERY ? 2 : 3);
  for (guint i = 0; sets != NULL && i < MIN (sets->len, n_sets); i++)
    ml_edit_set_member (edit, rule->group.item.id, g_array_index (sets, MlId, i), TRUE);
  set_set_count (edit, rule->group.item.id, n_sets);
  return rule->group.item.id;
}

/* With a @number of 0, all of them. */
static void
remove_partners (MlRule *rule, int number)
{
  for (guint i = rule->group.members->len; i-- > 0;)
    {
      const MlMember *member = &g_array_index (rule->group.members, MlMember, i);

      if (ml_member_is_partner (member) && (number == 0 || member->amount.value == number))
        g_array_remove_index (rule->group.members, i);
    }
}

void
ml_edit_set_rule_form (MlEdit *edit, MlId id, MlRuleForm form, guint n_sets)
{
  MlRule *rule = ml_edit_modify (edit, id);

  rule->form = form;
  if (form != ML_FORM_PARTNERS)
    remove_partners (rule, 0);
  if (!ml_rule_form_has_cap (form))
    ml_number_unset (&rule->cap);
  set_set_count (edit, id, n_sets);
}

void
ml_edit_set_rule_set (MlEdit *edit, MlId id, guint index, MlId set)
{
  MlRule *rule = ml_edit_modify (edit, id);

  ML_FOR_EACH (MlMember, member, rule->group.members)
    if (member->ref.kinds == ML_MASK (ML_KIND_SET) && index-- == 0)
      {
        MlId replaced = member->ref.id;

        member->ref = ML_REF (set, ML_KIND_SET);
        drop_if_unused (edit, replaced);
        return;
      }
  ml_edit_set_member (edit, id, set, TRUE);
}

void
ml_edit_set_rule_condition (MlEdit *edit, MlId id, MlId place, MlRole role)
{
  GArray *members = ((MlGroup *) ml_edit_modify (edit, id))->members;

  for (guint i = members->len; i-- > 0;)
    if (g_array_index (members, MlMember, i).ref.id == place
        && g_array_index (members, MlMember, i).role != ML_ROLE_PLAIN)
      g_array_remove_index (members, i);
  if (role != ML_ROLE_PLAIN)
    g_array_append_vals (members, &(MlMember){ .ref = ML_REF (place, ML_KIND_PLACE), .role = role },
                         1);
}

void
ml_edit_toggle_partners (MlEdit *edit, MlId id, MlId first, MlId second)
{
  MlRule *rule = ml_edit_modify (edit, id);
  g_autoptr (GArray) pairs = ml_rule_list_partners (rule);
  MlMember member = { .amount = ML_NUMBER (1) };

  ML_FOR_EACH (const MlPartners, pair, pairs)
    if ((pair->first == first && pair->second == second)
        || (pair->first == second && pair->second == first))
      {
        remove_partners (rule, pair->number);
        return;
      }

  ML_FOR_EACH (const MlMember, other, rule->group.members)
    if (ml_member_is_partner (other))
      member.amount.value = fmax (member.amount.value, other->amount.value + 1);
  member.ref = ML_REF (first, ML_KIND_PLACE);
  g_array_append_val (rule->group.members, member);
  member.ref = ML_REF (second, ML_KIND_PLACE);
  g_array_append_val (rule->group.members, member);
}

void
ml_edit_rewrite_rule (MlEdit *edit, MlId rule)
{
  ((MlRule *) ml_edit_modify (edit, rule))->is_broken = FALSE;
}

void
ml_edit_dissolve_rule (MlEdit *edit, MlId rule)
{
  ((MlRule *) ml_edit_modify (edit, rule))->is_broken = TRUE;
  ml_edit_delete (edit, &rule, 1);
}
