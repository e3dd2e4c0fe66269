#include "config.h"

#include "games/conquer/review/ml-rules-lines.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-sentences.h"
#include "model/ml-describe.h"

void
ml_rules_line_free (gpointer line)
{
  MlRulesLine *self = line;

  g_free (self->subject);
  g_string_free (self->sentence, TRUE);
  g_array_unref (self->places);
  g_array_unref (self->links);
  g_free (self);
}

MlRulesLine *
ml_rules_draft_add (MlRulesDraft *draft, MlTopic topic, const char *subject)
{
  MlRulesLine *line = g_new (MlRulesLine, 1);

  *line = (MlRulesLine){ topic, g_strdup (subject), .sentence = g_string_new (NULL),
                         .places = ml_array_new (MlId), .links = ml_array_new (MlLinkKey) };
  g_ptr_array_add (draft->lines, line);
  return line;
}

MlRulesLine *
ml_rules_draft_add_group (MlRulesDraft *draft, MlTopic topic, const MlGroup *group)
{
  g_autofree char *title = ml_map_dup_title (draft->map, &group->item);
  g_autoptr (GArray) places = ml_map_list_group_places (draft->map, group->item.id);
  MlRulesLine *line = ml_rules_draft_add (draft, topic, title);

  line->is_titled = TRUE;
  line->group = group->item.id;
  g_array_append_vals (line->places, places->data, places->len);
  return line;
}

void
ml_rules_line_say (MlRulesLine *line, const char *format, ...)
{
  va_list arguments;

  if (line->sentence->len > 0)
    g_string_append_c (line->sentence, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (line->sentence, format, arguments);
  va_end (arguments);
}

GPtrArray *
ml_group_list_component_names (MlMap *map, const MlGroup *group)
{
  GPtrArray *names = g_ptr_array_new ();

  ML_FOR_EACH (const MlMember, member, group->members)
    if (ml_member_counts (member))
      g_ptr_array_add (names, (gpointer) ml_map_get_ref_name (map, &member->ref));
  return names;
}

static void
define (MlRulesLine *line, MlMap *map, const MlContinent *helper)
{
  g_autoptr (GPtrArray) names = ml_group_list_component_names (map, &helper->group);
  g_autofree char *list = ml_join_names (names, FALSE);
  int required = ml_continent_get_required (helper);

  if (required == (int) names->len)
    ml_rules_line_say (line, _ ("“%s” means %s."), helper->group.item.name, list);
  else
    ml_rules_line_say (line, _ ("“%s” means any %d of %s."), helper->group.item.name, required,
                       list);

  ML_FOR_EACH (const MlMember, member, helper->group.members)
    if (member->role == ML_ROLE_MANDATORY && ml_member_counts (member))
      ml_rules_line_say (line, _ ("Only while holding %s."),
                         ml_map_get_ref_name (map, &member->ref));
    else if (member->role == ML_ROLE_BLOCKER && !ml_member_counts (member))
      ml_rules_line_say (line, _ ("Not while holding %s."),
                         ml_map_get_ref_name (map, &member->ref));
}

void
ml_rules_draft_explain (MlRulesDraft *draft, MlRulesLine *line, MlId id)
{
  g_autoptr (GArray) waiting = g_array_append_val (ml_array_new (MlId), id);

  for (guint i = 0; i < waiting->len; i++)
    {
      MlId next = g_array_index (waiting, MlId, i);
      const MlContinent *helper = ml_map_get_continent (draft->map, next);

      if (!g_hash_table_remove (draft->unexplained, GUINT_TO_POINTER (next)))
        continue;
      define (line, draft->map, helper);
      ML_FOR_EACH (const MlMember, member, helper->group.members)
        g_array_append_val (waiting, member->ref.id);
    }
}

static const struct
{
  const char *name, *title;
} topics[] = {
  [ML_TOPIC_INCOME] = { "income", N_ ("Income") },
  [ML_TOPIC_BONUSES] = { "bonuses", N_ ("Continents and Bonuses") },
  [ML_TOPIC_ONE_WAY] = { "one-way", N_ ("One-Way Borders") },
  [ML_TOPIC_CONDITIONS] = { "conditions", N_ ("Conditional Borders") },
  [ML_TOPIC_BOMBARDMENTS] = { "bombardments", N_ ("Bombardments") },
  [ML_TOPIC_TROOPS] = { "troops", N_ ("Neutrals and Autodeploy") },
  [ML_TOPIC_POSITIONS] = { "positions", N_ ("Starting Positions") },
  [ML_TOPIC_GOALS] = { "goals", N_ ("Goals") },
};

const char *
ml_topic_get_title (MlTopic topic)
{
  return _ (topics[topic].title);
}

const char *
ml_topic_get_name (MlTopic topic)
{
  return topics[topic].name;
}

char *
ml_rules_line_dup_text (const MlRulesLine *line)
{
  return line->is_titled ? g_strdup_printf ("%s: %s", line->subject, line->sentence->str)
                         : g_strdup (line->sentence->str);
}

char *
ml_rules_line_dup_markup (const MlRulesLine *line, glong max_length)
{
  glong length = g_utf8_strlen (line->sentence->str, -1);
  g_autofree char *text = g_utf8_substring (line->sentence->str, 0, MIN (length, max_length));
  const char *ending = length > max_length ? "…" : "";

  return line->is_titled ? g_markup_printf_escaped ("<b>%s:</b> %s%s", line->subject, text, ending)
                         : g_markup_printf_escaped ("%s%s", text, ending);
}
