#include "config.h"

#include "games/conquer/balance/ml-balance-words.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/play/ml-odds-table.h"

const char *
ml_balance_describe_limits (void)
{
  return _ ("These figures come from games between bots. Bots make no deals, never learn a map and "
            "see through fog, so people may play it differently, and an untouched territory or a "
            "stalemate may be the bots’ fault. Leaders collect bonuses, so a holder’s wins prove "
            "nothing: to test a cause, change it and play the same games again. The margins allow "
            "for luck alone, and no figure says whether a map is fun.");
}

const char *
ml_ending_get_title (MlEnding ending)
{
  static const char *const titles[ML_N_ENDINGS] = {
    [ML_ENDING_ELIMINATION] = NC_ ("ending", "Elimination"),
    [ML_ENDING_REQUIREMENT] = NC_ ("ending", "Losing condition"),
    [ML_ENDING_OBJECTIVE] = NC_ ("ending", "Objective"),
    [ML_ENDING_ROUND_LIMIT] = NC_ ("ending", "Round limit"),
    [ML_ENDING_ENDLESS] = NC_ ("ending", "Stalemate"),
    [ML_ENDING_CUT_OFF] = NC_ ("ending", "Players cut off"),
    [ML_ENDING_EMPTY_START] = NC_ ("ending", "Empty start"),
    [ML_ENDING_NO_SURVIVOR] = NC_ ("ending", "No survivor"),
  };

  return g_dpgettext2 (NULL, "ending", titles[ending]);
}

char *
ml_join_some_names (GPtrArray *names)
{
  g_autoptr (GPtrArray) some = NULL;
  g_autofree char *others = NULL;
  guint n_others = names->len - ML_SENTENCE_MAX_NAMED;

  if (names->len <= ML_SENTENCE_MAX_NAMED + 1)
    return ml_join_names (names, FALSE);

  some = g_ptr_array_new ();
  for (guint i = 0; i < ML_SENTENCE_MAX_NAMED; i++)
    g_ptr_array_add (some, names->pdata[i]);
  /* Translators: the end of a list, as in “A, B, C and 4 more”. */
  others = g_strdup_printf (ngettext ("%u more", "%u more", n_others), n_others);
  g_ptr_array_add (some, others);
  return ml_join_names (some, FALSE);
}

char *
ml_position_dup_title (const MlRulebook *rules, guint position)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  ML_FOR_EACH (const guint, slot, rules->positions[position].slots)
    g_ptr_array_add (names, (gpointer) ml_rulebook_get_item (rules, *slot)->name);
  return names->len > 0 ? ml_join_some_names (names)
                        : g_strdup_printf (_ ("Position %u"), position + 1);
}

GArray *
ml_position_list_territories (const MlRulebook *rules, guint position)
{
  GArray *ids = ml_array_new (MlId);

  ML_FOR_EACH (const guint, slot, rules->positions[position].slots)
    g_array_append_val (ids, ml_rulebook_get_item (rules, *slot)->id);
  return ids;
}

char *
ml_bonus_dup_title (const MlRulebook *rules, const MlZone *zone)
{
  const MlRule *rule = ml_map_get_rule (rules->map, zone->item->id);

  return rule != NULL ? ml_rule_dup_title (rules->map, rule) : g_strdup (zone->item->name);
}

const char *
ml_spell_players (guint n_players)
{
  /* Translators: these go into sentences such as “… wins 41% of four-player games”. */
  static const char *const words[ML_MAX_PLAYERS - ML_MIN_PLAYERS + 1] = {
    NC_ ("players", "two"),    NC_ ("players", "three"),  NC_ ("players", "four"),
    NC_ ("players", "five"),   NC_ ("players", "six"),    NC_ ("players", "seven"),
    NC_ ("players", "eight"),  NC_ ("players", "nine"),   NC_ ("players", "ten"),
    NC_ ("players", "eleven"), NC_ ("players", "twelve"),
  };

  return g_dpgettext2 (NULL, "players", words[n_players - ML_MIN_PLAYERS]);
}

char *
ml_format_percent (double share)
{
  g_autofree char *figure = ml_chance_format_short (share);

  return g_strdup_printf (_ ("%s%%"), figure);
}
