#include "config.h"

#include <glib/gi18n.h>

#include "checks/ml-checks.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/conquer/review/ml-forum.h"
#include "games/conquer/review/ml-look-alikes.h"
#include "games/conquer/review/ml-ticks.h"

/* Of each sort. The list of problems has the rest. */
#define MAX_LISTED 8

static void
count_the_rest (MlNotices *notices, MlLevel level, guint count)
{
  if (count > MAX_LISTED)
    ml_notices_add (notices, level, NULL, 0,
                    ngettext ("… and %u more", "… and %u more", count - MAX_LISTED),
                    count - MAX_LISTED);
}

static void
add_problems (MlNotices *notices, MlProblems *problems, MlLevel level)
{
  guint count = 0;

  for (guint i = 0; i < ml_problems_count (problems); i++)
    {
      const MlProblem *problem = ml_problems_get (problems, i);

      if (problem->level == level && !problem->accepted && !problem->fixed_by_saving
          && count++ < MAX_LISTED)
        ml_notices_add (notices, level, NULL, problem->origin.line, "%s", problem->message);
    }
  count_the_rest (notices, level, count);
}

static void
add_missing_pictures (MlNotices *notices, MlMap *map)
{
  for (MlSheetSize size = ML_SHEET_SMALL; size <= ML_SHEET_LARGE; size++)
    {
      const MlSheet *sheet = ml_map_get_sheet (map, ml_conquer_get_sheet (map, size));

      if (sheet->picture_uri == NULL && sheet->picture_data == NULL)
        ml_notices_add (notices, ML_LEVEL_ERROR, NULL, 0, "%s",
                        size == ML_SHEET_SMALL ? _ ("There is no small picture.")
                                               : _ ("There is no large picture."));
    }
}

static void
add_look_alikes (MlNotices *notices, MlMap *map)
{
  MlId sheet = ml_conquer_get_sheet (map, ML_SHEET_LARGE);
  g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (ml_map_get_sheet (map, sheet), NULL);
  g_autoptr (GArray) pairs = picture != NULL ? ml_map_find_look_alikes (map, sheet, picture) : NULL;

  if (pairs == NULL)
    {
      if (picture != NULL)
        ml_notices_add (
            notices, ML_LEVEL_NOTE, NULL, 0, "%s",
            _ ("No colours in the picture could be matched to the continents, so judge them by eye."));
      return;
    }

  for (guint i = 0; i < MIN (pairs->len, MAX_LISTED); i++)
    {
      const MlLookAlike *pair = &g_array_index (pairs, MlLookAlike, i);
      g_autofree char *names = ml_look_alike_dup_names (map, pair);

      /* Translators: a kind of colour blindness, and two continents. */
      ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0, _ ("%s: %s may be hard to tell apart."),
                      ml_vision_get_title (pair->vision), names);
    }
  count_the_rest (notices, ML_LEVEL_WARNING, pairs->len);
}

MlNotices *
ml_forum_list_unready (MlMap *map, MlJob *job)
{
  g_autoptr (GArray) ticks = ml_map_list_ticks (map);
  guint n_unticked = ticks->len - ml_ticks_count_holding (ticks);
  g_autoptr (MlProblems) problems = NULL;
  MlNotices *notices = ml_notices_new ();

  ml_map_examine_pictures (map);
  problems = ml_map_check (map, &(MlCheckOptions){ ML_CHECKS_QUICK, .job = job });
  add_missing_pictures (notices, map);
  add_problems (notices, problems, ML_LEVEL_ERROR);
  add_problems (notices, problems, ML_LEVEL_WARNING);
  add_look_alikes (notices, map);
  if (n_unticked > 0)
    ml_notices_add (notices, ML_LEVEL_NOTE, NULL, 0,
                    ngettext ("%u territory has no tick from the walk.",
                              "%u territories have no tick from the walk.", n_unticked),
                    n_unticked);
  return notices;
}
