/* Starting positions that overlap, or hand out more than they seem to, and the range of players. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/checks/ml-entries.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/play/ml-rulebook.h"

static const MlCheck position_reuse = { "position-reuse", ML_LEVEL_ERROR,
                                        N_ ("Territories in two starting positions") };
static const MlCheck max_without_neutrals = { "max-without-neutrals", ML_LEVEL_WARNING,
                                              N_ ("Spare positions that are dealt anyway") };
static const MlCheck bad_player_range = { "bad-player-range", ML_LEVEL_WARNING,
                                          N_ ("Unreadable range of players") };

static void
report_reuse (MlProblems *problems, const MlEntry *entry, MlId first_position)
{
  MlProblem *problem = ml_problems_add (
      problems, &position_reuse, entry->owner, entry->origin,
      _ ("“%s” is in both “%s” and “%s”. Remove it from one of them."),
      ml_problems_name (problems, entry->ref.id), ml_problems_name (problems, first_position),
      ml_problems_name (problems, entry->owner));

  problem->other = entry->ref.id;
  ml_problem_offer_for_entry (problems, problem, entry,
                              (MlFix){ ml_fix_remove_entry, _ ("Keep the First") });
}

static void
check_reuse (MlProblems *problems)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree MlId *position_of = g_new0 (MlId, ml_map_get_id_limit (map));
  MlEntry entry;

  ML_FOR_EACH_ITEM (MlItem, position, map, ML_KIND_POSITION)
    for (guint i = 0; ml_item_get_entry (position, i, &entry); i++)
      if (position_of[entry.ref.id] == 0)
        position_of[entry.ref.id] = position->id;
      else if (entry.ref.id != 0 && position_of[entry.ref.id] != position->id)
        report_reuse (problems, &entry, position_of[entry.ref.id]);
}

static void
add_neutrals (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_add_underlying_neutrals (edit, ML_DEFAULT_TROOPS);
}

/* If each position has a neutral, and the same number of territories without one, the author
 * means those to be dealt. */
static gboolean
is_deliberate (MlMap *map)
{
  guint n_first = 0;

  for (guint i = 0; i < ml_map_count (map, ML_KIND_POSITION); i++)
    {
      const MlGroup *position = ml_map_nth (map, ML_KIND_POSITION, i);
      guint n_bare = 0;

      ML_FOR_EACH (const MlMember, member, position->members)
        n_bare += member->ref.id == 0
                  || !ml_number_is_present (&ml_map_get_territory (map, member->ref.id)->neutral);
      if (i == 0)
        n_first = n_bare;
      if (n_bare == position->members->len || n_bare != n_first)
        return FALSE;
    }
  return TRUE;
}

/* If the limit leaves positions over at all, it does so with the fewest players. */
static void
check_max (MlProblems *problems)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlSettings *settings = ml_conquer_get_settings (map);
  int max = ml_number_to_int (&settings->max_positions, G_MAXINT);
  g_autoptr (GArray) bare = ml_map_list_bare_starts (map);
  MlProblem *problem;

  if (bare->len == 0
      || max >= (int) ml_map_count (map, ML_KIND_POSITION)
                    / (int) ml_map_get_player_range (map).fewest
      || is_deliberate (map))
    return;

  problem = ml_problems_add (
      problems, &max_without_neutrals, settings->item.id, settings->max_positions.origin,
      ngettext (
          "The limit of %d leaves starting positions over, and %u of their territories has no neutral, so it is dealt anyway. Give it an underlying neutral.",
          "The limit of %d leaves starting positions over, and %u of their territories have no neutral, so they are dealt anyway. Give them underlying neutrals.",
          bare->len),
      max, bare->len);
  ml_problem_offer (problem, (MlFix){ add_neutrals, _ ("Add Underlying Neutrals") });
}

static void
forget_player_range (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_set_player_range (edit, ML_FULL_PLAYER_RANGE);
}

static void
check_player_range (MlProblems *problems)
{
  const MlNote *note = ml_map_find_player_range_note (ml_problems_get_map (problems));
  MlPlayerRange range;
  MlProblem *problem;

  if (note == NULL || ml_player_range_parse (note->value, &range))
    return;

  problem = ml_problems_add (
      problems, &bad_player_range, 0, (MlOrigin){ 0 },
      _ ("The .marchland file gives “%s” as the range of players, which is not like “2-8” or goes beyond 2 to 12. Choose the range again."),
      note->value);
  ml_problem_offer (problem, (MlFix){ forget_player_range, _ ("Allow Any Number") });
}

void
ml_conquer_check_starts (MlProblems *problems, const MlCheckOptions *options)
{
  check_reuse (problems);
  check_max (problems);
  check_player_range (problems);
}
