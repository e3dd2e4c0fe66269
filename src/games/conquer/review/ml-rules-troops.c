/* The lines about troops. Territories that are alike share one. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/play/ml-rulebook.h"
#include "games/conquer/review/ml-rules-topics.h"

typedef enum
{
  NEUTRAL,
  NEUTRAL_UNLESS_DEALT,
  KILLER,
  AUTODEPLOY,
  DECAY,
} Trait;

typedef struct
{
  Trait trait;
  int troops;
  const MlItem *territory;
} Fact;

static int
compare_facts (gconstpointer a, gconstpointer b)
{
  const Fact *first = a, *second = b;

  return first->trait != second->trait ? (int) first->trait - (int) second->trait
                                       : first->troops - second->troops;
}

static GArray *
list_facts (MlMap *map)
{
  g_autofree gboolean *is_in_position = g_new0 (gboolean, ml_map_get_id_limit (map));
  GArray *facts = ml_array_new (Fact);

  ML_FOR_EACH_ITEM (MlGroup, position, map, ML_KIND_POSITION)
    ML_FOR_EACH (const MlMember, member, position->members)
      is_in_position[member->ref.id] = TRUE;

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    {
      const MlItem *item = &territory->place.item;
      int neutral = ml_number_to_int (&territory->neutral, 0);
      int bonus = ml_number_to_int (&territory->bonus, 0);
      Trait start = is_in_position[item->id] ? NEUTRAL_UNLESS_DEALT : NEUTRAL;

      if (territory->neutral.is_valid)
        g_array_append_vals (facts, &(Fact){ territory->killer ? KILLER : start, neutral, item },
                             1);
      if (bonus != 0)
        g_array_append_vals (facts, &(Fact){ bonus > 0 ? AUTODEPLOY : DECAY, ABS (bonus), item },
                             1);
    }
  g_array_sort (facts, compare_facts);
  return facts;
}

static void
say_trait (MlRulesLine *line, const Fact *fact)
{
  guint n = line->places->len;

  switch (fact->trait)
    {
    case NEUTRAL:
      ml_rules_line_say (line,
                         ngettext ("%s starts neutral with %d.", "%s start neutral with %d.", n),
                         line->subject, fact->troops);
      break;
    case NEUTRAL_UNLESS_DEALT:
      ml_rules_line_say (line,
                         ngettext ("%s starts neutral with %d unless dealt in a position.",
                                   "%s start neutral with %d unless dealt in a position.", n),
                         line->subject, fact->troops);
      break;
    case KILLER:
      ml_rules_line_say (
          line,
          ngettext ("%s is a killer neutral: it resets to %d at the start of its holder’s turn.",
                    "%s are killer neutrals: each resets to %d at the start of its holder’s turn.",
                    n),
          line->subject, fact->troops);
      break;
    case AUTODEPLOY:
      ml_rules_line_say (
          line, ngettext ("%s autodeploys +%d each turn.", "%s autodeploy +%d each turn.", n),
          line->subject, fact->troops);
      break;
    default:
      ml_rules_line_say (
          line,
          ngettext ("%s loses %d each turn, down to 1.", "%s lose %d each turn, down to 1.", n),
          line->subject, fact->troops);
    }
}

static void
tell_alike (MlRulesDraft *draft, const Fact *facts, guint count)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  MlRulesLine *line = ml_rules_draft_add (draft, ML_TOPIC_TROOPS, NULL);

  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (names, facts[i].territory->name);
      g_array_append_val (line->places, facts[i].territory->id);
    }
  line->subject = ml_join_names (names, FALSE);
  say_trait (line, facts);
}

static void
tell_position (MlRulesDraft *draft, const MlGroup *position)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  ML_FOR_EACH (const MlMember, member, position->members)
    /* Translators: a territory and its starting troops. */
    g_ptr_array_add (
        parts, g_strdup_printf (_ ("%s with %d"), ml_map_get_ref_name (draft->map, &member->ref),
                                ml_number_to_int (&member->amount, ML_DEFAULT_TROOPS)));
  list = ml_join_names (parts, FALSE);
  ml_rules_line_say (ml_rules_draft_add_group (draft, ML_TOPIC_POSITIONS, position), "%s.", list);
}

static void
tell_positions (MlRulesDraft *draft)
{
  const MlNumber *most = &ml_conquer_get_settings (draft->map)->max_positions;
  MlRulesLine *line =
      ml_rules_draft_add (draft, ML_TOPIC_POSITIONS, ml_topic_get_title (ML_TOPIC_POSITIONS));

  ml_rules_line_say (line, "%s", _ ("The positions are shared out evenly and at random."));
  if (most->is_valid)
    ml_rules_line_say (line, _ ("A player gets at most %d."), ml_number_to_int (most, 0));

  ML_FOR_EACH_ITEM (MlGroup, position, draft->map, ML_KIND_POSITION)
    {
      g_autoptr (GArray) places = ml_map_list_group_places (draft->map, position->item.id);

      g_array_append_vals (line->places, places->data, places->len);
      tell_position (draft, position);
    }
}

void
ml_rules_draft_tell_troops (MlRulesDraft *draft)
{
  g_autoptr (GArray) array = list_facts (draft->map);
  const Fact *facts = (gpointer) array->data;

  for (guint first = 0, i = 1; i <= array->len; i++)
    if (i == array->len || compare_facts (&facts[first], &facts[i]) != 0)
      {
        tell_alike (draft, &facts[first], i - first);
        first = i;
      }

  if (ml_conquer_find_transforms (draft->map) != NULL)
    ml_rules_line_say (ml_rules_draft_add (draft, ML_TOPIC_TROOPS, "transforms"), "%s",
                       _ ("The map’s transforms also change troops. They are not described here."));
  if (ml_map_count (draft->map, ML_KIND_POSITION) > 0)
    tell_positions (draft);
}
