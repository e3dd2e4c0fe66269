#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conditions.h"
#include "games/conquer/play/ml-reinforcements.h"
#include "games/conquer/review/ml-rules-topics.h"

/* Those that lists fold away, and those that only make a border's "any of". */
static GHashTable *
list_helpers (MlMap *map)
{
  GHashTable *helpers = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    if (continent->head != 0)
      g_hash_table_add (helpers, GUINT_TO_POINTER (continent->item.id));

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        const MlContinent *choice = ml_map_get_any_of_helper (map, &link->condition);

        if (choice != NULL && choice->overrides->len == 0)
          g_hash_table_add (helpers, GUINT_TO_POINTER (link->condition.id));
      }
  return helpers;
}

static void
tell_income (MlRulesDraft *draft)
{
  MlRulesLine *line =
      ml_rules_draft_add (draft, ML_TOPIC_INCOME, ml_topic_get_title (ML_TOPIC_INCOME));

  ML_FOR_EACH (const MlSegment, segment, ml_conquer_get_settings (draft->map)->segments)
    if (ml_segment_is_usable (segment))
      ml_rules_line_say (line, _ ("Territories %d to %d of a player give 1 troop for every %d."),
                         ml_number_to_int (&segment->lower, 0),
                         ml_number_to_int (&segment->upper, 0),
                         ml_number_to_int (&segment->divisor, 0));

  ml_rules_line_say (line,
                     line->sentence->len > 0 ? _ ("Any others give 1 troop for every %d.")
                                             : _ ("Territories give 1 troop for every %d held."),
                     ML_DEFAULT_DIVISOR);
  ml_rules_line_say (line, _ ("A player gets at least %d each turn."),
                     ml_reinforcements_get_minimum (draft->map));
}

GPtrArray *
ml_rules_sheet_new (MlMap *map)
{
  g_autoptr (GHashTable) helpers = list_helpers (map);
  MlRulesDraft draft = { map, g_ptr_array_new_with_free_func (ml_rules_line_free), helpers };

  tell_income (&draft);
  ml_rules_draft_tell_bonuses (&draft);
  ml_rules_draft_tell_links (&draft);
  ml_rules_draft_tell_troops (&draft);
  ml_rules_draft_tell_goals (&draft);
  return draft.lines;
}
