#include "config.h"

#include "games/conquer/model/ml-rule.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const form_names[ML_N_FORMS] = {
  [ML_FORM_ALL] = "all",
  [ML_FORM_ANY] = "any",
  [ML_FORM_EVERY] = "every",
  [ML_FORM_TIERS] = "tiers",
  [ML_FORM_PAIRS] = "pairs",
  [ML_FORM_PARTNERS] = "partners",
  [ML_FORM_ADJOINING] = "adjoining",
};

const MlItemClass ml_set_class = {
  .parent = &ml_group_class,
  .kind = ML_KIND_SET,
  .size = sizeof (MlGroup),
};

static void
rule_init (gpointer item)
{
  ((MlRule *) item)->tiers = ml_array_new (MlRuleTier);
}

static void
rule_unshare (gpointer item)
{
  MlRule *rule = item;

  rule->tiers = g_array_copy (rule->tiers);
}

static void
rule_clear (gpointer item)
{
  g_array_unref (((MlRule *) item)->tiers);
}

const MlItemClass ml_rule_class = {
  .parent = &ml_group_class,
  .kind = ML_KIND_RULE,
  .size = sizeof (MlRule),
  .init = rule_init,
  .unshare = rule_unshare,
  .clear = rule_clear,
};

const char *
ml_rule_form_get_name (MlRuleForm form)
{
  return form_names[form];
}

MlRuleForm
ml_rule_form_from_name (const char *name)
{
  MlRuleForm form = 0;

  while (form < ML_N_FORMS && !g_str_equal (form_names[form], name))
    form++;
  return form;
}

GArray *
ml_rule_list (const MlRule *rule, MlKind kind, MlRole role)
{
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (member->ref.kinds == ML_MASK (kind) && member->role == role)
      g_array_append_val (ids, member->ref.id);
  return ids;
}

const MlGroup *
ml_rule_get_first_set (MlMap *map, const MlRule *rule)
{
  g_autoptr (GArray) sets = ml_rule_list (rule, ML_KIND_SET, ML_ROLE_PLAIN);

  return sets->len > 0 ? ml_map_get_set (map, g_array_index (sets, MlId, 0)) : NULL;
}

gboolean
ml_rule_has_helpers (const MlRule *rule)
{
  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (member->ref.kinds == ML_MASK (ML_KIND_GROUP))
      return TRUE;
  return FALSE;
}

static gboolean
is_no_helper (MlRef *ref, gpointer user_data)
{
  return ref->kinds != ML_MASK (ML_KIND_GROUP);
}

void
ml_rule_forget_helpers (MlRule *rule)
{
  ml_filter_ref_array (rule->group.members, is_no_helper, NULL);
}

GArray *
ml_rule_list_partners (const MlRule *rule)
{
  GArray *all = ml_array_new (MlPartners);
  MlPartners pair = { 0 };

  ML_FOR_EACH (const MlMember, member, rule->group.members)
    if (ml_member_is_partner (member))
      {
        int number = ml_number_to_int (&member->amount, 0);

        if (number != pair.number)
          pair = (MlPartners){ .first = member->ref.id, .number = number };
        else if (pair.first != 0 && member->ref.id != 0 && member->ref.id != pair.first)
          g_array_append_vals (all, &(MlPartners){ pair.first, member->ref.id, number }, 1);
      }
  return all;
}

static gboolean
is_lone_partner (GArray *members, const MlMember *member)
{
  ML_FOR_EACH (const MlMember, other, members)
    if (other != member && ml_member_is_partner (other)
        && other->amount.value == member->amount.value)
      return FALSE;
  return ml_member_is_partner (member);
}

void
ml_rule_forget_lone_partners (MlRule *rule)
{
  GArray *members = rule->group.members;

  for (guint i = members->len; i-- > 0 && rule->form == ML_FORM_PARTNERS;)
    if (is_lone_partner (members, &g_array_index (members, MlMember, i)))
      g_array_remove_index (members, i);
}

static char *
name_after_sets (MlMap *map, const MlRule *rule)
{
  GString *title = g_string_new (rule->group.item.name);

  if (title->len == 0)
    ML_FOR_EACH (const MlMember, member, rule->group.members)
      if (member->ref.kinds == ML_MASK (ML_KIND_SET))
        g_string_append_printf (title, "%s%s", title->len > 0 ? " + " : "",
                                ml_map_get_ref_name (map, &member->ref));
  if (title->len == 0)
    g_string_assign (title, _ ("Rule"));
  return g_string_free (title, FALSE);
}

char *
ml_rule_dup_title (MlMap *map, const MlRule *rule)
{
  g_autofree char *title = name_after_sets (map, rule);
  guint number = 1;

  for (guint i = 0;
       *rule->group.item.name == '\0' && i < ml_map_index_of (map, rule->group.item.id); i++)
    {
      g_autofree char *other = name_after_sets (map, ml_map_nth (map, ML_KIND_RULE, i));

      number += g_str_equal (other, title);
    }
  return number > 1 ? g_strdup_printf ("%s (%u)", title, number) : g_steal_pointer (&title);
}

char *
ml_rule_tiers_to_string (GArray *tiers)
{
  GString *text = g_string_new (NULL);

  ML_FOR_EACH (const MlRuleTier, tier, tiers)
    g_string_append_printf (text, "%s%d: %+d", text->len > 0 ? ", " : "", tier->held, tier->total);
  return g_string_free (text, FALSE);
}

static int
compare_tiers (gconstpointer a, gconstpointer b)
{
  return ((const MlRuleTier *) a)->held - ((const MlRuleTier *) b)->held;
}

/* NULL if one is too large. */
static GArray *
find_numbers (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new ("([-−–]?)([0-9]+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GArray) numbers = ml_array_new (int);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *sign = g_match_info_fetch (match, 1);
      g_autofree char *digits = g_match_info_fetch (match, 2);
      MlNumber number = ml_number_parse (digits, FALSE);
      int value = (*sign != '\0' ? -1 : 1) * ml_number_to_int (&number, 0);

      if (!number.is_valid)
        return NULL;
      g_array_append_val (numbers, value);
    }
  return g_steal_pointer (&numbers);
}

GArray *
ml_rule_tiers_parse (const char *text)
{
  g_autoptr (GArray) numbers = find_numbers (text);
  g_autoptr (GArray) tiers = ml_array_new (MlRuleTier);
  int below = 0;

  if (numbers == NULL || numbers->len % 2 != 0
      || (numbers->len == 0 && text[strspn (text, " ")] != '\0'))
    return NULL;

  for (guint i = 0; i < numbers->len; i += 2)
    g_array_append_vals (
        tiers,
        &(MlRuleTier){ g_array_index (numbers, int, i), g_array_index (numbers, int, i + 1) }, 1);
  g_array_sort (tiers, compare_tiers);
  ML_FOR_EACH (const MlRuleTier, tier, tiers)
    {
      if (tier->held <= below)
        return NULL;
      below = tier->held;
    }
  return g_steal_pointer (&tiers);
}

gboolean
ml_rule_parse_capped_bonus (const char *text, int *bonus, int *cap)
{
  g_autoptr (GArray) numbers = find_numbers (text);

  if (numbers == NULL
      || !g_regex_match_simple ("^[-−–+]?[0-9]+[ ,(]*m[aá]x[a-z]*[.: ]*[-−–+]?[0-9]+\\)?$", text,
                                G_REGEX_CASELESS, 0))
    return FALSE;

  *bonus = g_array_index (numbers, int, 0);
  *cap = ABS (g_array_index (numbers, int, 1));
  return TRUE;
}

/* Such as "every 2 3 0 few": the form, bonus, count and cap, how many helpers it may have, and
 * then any tiers. */
static char *
write_fields (gconstpointer item)
{
  const MlRule *rule = item;
  g_autofree char *tiers = ml_rule_tiers_to_string (rule->tiers);

  return g_strchomp (g_strdup_printf (
      "%s %d %d %d %s %s", form_names[rule->form], ml_number_to_int (&rule->bonus, 0),
      ml_number_to_int (&rule->count, 0), ml_number_to_int (&rule->cap, 0),
      rule->allows_many ? "many" : "few", tiers));
}

static gboolean
read_fields (gpointer item, const char *text)
{
  MlRule *rule = item;
  g_auto (GStrv) words = g_strsplit (text, " ", 6);
  g_autoptr (GArray) tiers = NULL;

  if (g_strv_length (words) < 5)
    return FALSE;

  rule->form = ml_rule_form_from_name (words[0]);
  rule->bonus = ml_number_parse (words[1], FALSE);
  rule->count = ml_number_parse (words[2], FALSE);
  rule->cap = ml_number_parse (words[3], FALSE);
  rule->allows_many = g_str_equal (words[4], "many");
  /* The XML is the truth, so the rule counts only once it is seen to match. */
  rule->is_broken = TRUE;
  tiers = ml_rule_tiers_parse (words[5] != NULL ? words[5] : "");
  if (rule->form == ML_N_FORMS || tiers == NULL || !rule->bonus.is_valid || !rule->count.is_valid
      || !rule->cap.is_valid)
    return FALSE;

  if (rule->cap.value == 0)
    ml_number_unset (&rule->cap);
  g_array_append_vals (rule->tiers, tiers->data, tiers->len);
  return TRUE;
}

const MlSidecarGroups ml_rule_sidecar_groups[] = {
  { "Sets", &ml_set_class },
  { "Rules", &ml_rule_class, write_fields, read_fields },
  { NULL },
};
