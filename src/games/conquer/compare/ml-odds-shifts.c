#include "config.h"

#include "games/conquer/compare/ml-odds-shifts.h"

#include <glib/gi18n.h>

#include "base/ml-bbcode.h"
#include "games/conquer/play/ml-odds-table.h"

/* A smaller shift is not worth telling. One within the margins of a simulation may be none. */
#define MIN_SHIFT 0.005
#define MARGIN_FACTOR 1.5
#define NO_EVENT G_MAXUINT

typedef struct
{
  guint events[2]; /* by version */
  guint n_players;
  MlChance chances[2];
  double size;
} Shift;

static void
measure (GArray *shifts, const MlOdds *const *odds, guint older, guint newer)
{
  Shift best = { .size = 0 };

  for (guint n = odds[ML_NEWER]->fewest_players; n <= odds[ML_NEWER]->most_players; n++)
    {
      Shift shift = { { older, newer }, n };

      for (MlVersion version = ML_OLDER; version <= ML_NEWER; version++)
        if (shift.events[version] != NO_EVENT)
          shift.chances[version] =
              ml_odds_get (odds[version], n, shift.events[version], ML_ANY_PLAYER);
      shift.size = fabs (shift.chances[ML_NEWER].value - shift.chances[ML_OLDER].value);
      if (shift.size > MAX (best.size, MIN_SHIFT)
          && shift.size > MARGIN_FACTOR * (shift.chances[0].margin + shift.chances[1].margin))
        best = shift;
    }
  if (best.size > 0)
    g_array_append_val (shifts, best);
}

static int
compare_sizes (gconstpointer first, gconstpointer second)
{
  const Shift *a = first, *b = second;

  return (a->size < b->size) - (a->size > b->size);
}

static char *
describe (const MlRulebook *rules, const Shift *shift)
{
  g_autofree char *title = ml_event_dup_title (rules, shift->events[ML_NEWER]);
  g_autofree char *before = ml_chance_format_cell (shift->chances[ML_OLDER]);
  g_autofree char *after = ml_chance_format_cell (shift->chances[ML_NEWER]);
  guint n = shift->n_players;

  if (shift->events[ML_OLDER] == NO_EVENT)
    return g_strdup_printf (ngettext ("%s, %u player: new, %s%%", "%s, %u players: new, %s%%", n),
                            title, n, after);
  return g_strdup_printf (
      ngettext ("%s, %u player: %s%%, now %s%%", "%s, %u players: %s%%, now %s%%", n), title, n,
      before, after);
}

static GStrv
list_shifts (const MlComparison *self, const MlOdds *const *odds)
{
  const MlRulebook *older = odds[ML_OLDER]->rules, *newer = odds[ML_NEWER]->rules;
  g_autoptr (GPtrArray) bonuses = ml_rulebook_list_bonuses (newer);
  g_autoptr (GArray) shifts = ml_array_new (Shift);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (MlEvent event = 0; event < ML_EVENT_ZONE; event++)
    measure (shifts, odds, event, event);
  for (guint i = 0; i < bonuses->len; i++)
    {
      const MlZone *zone = bonuses->pdata[i];
      MlId id = self->pairs->other[ML_NEWER][zone->item->id];
      const MlZone *before = id != 0 ? ml_rulebook_find_bonus (older, id) : NULL;

      measure (shifts, odds, before != NULL ? ml_event_for_zone (older, before) : NO_EVENT,
               ml_event_for_zone (newer, zone));
    }

  g_array_sort (shifts, compare_sizes);
  ML_FOR_EACH (const Shift, shift, shifts)
    {
      g_autofree char *line = describe (newer, shift);

      g_strv_builder_add (lines, line);
    }
  return g_strv_builder_end (lines);
}

static gboolean
can_shift_odds (const MlComparison *self)
{
  const guint harmless = 1U << ML_DIFFERENCE_RENAMED | 1U << ML_DIFFERENCE_MOVED
                         | 1U << ML_DIFFERENCE_BOMBARDMENT | 1U << ML_DIFFERENCE_INCOME
                         | 1U << ML_DIFFERENCE_TRANSFORMS;

  for (guint i = 0; i < self->differences->len; i++)
    {
      MlDifferenceKind kind = ((const MlDifference *) self->differences->pdata[i])->kind;

      /* A rule can be about adjoining territories. */
      if (!(harmless & 1U << kind)
          && (kind != ML_DIFFERENCE_BORDER || ml_map_count (self->newer, ML_KIND_RULE) > 0))
        return TRUE;
    }
  return FALSE;
}

static MlOdds *
compute (MlMap *map, MlPlayerRange players, MlJob *job)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  return ml_odds_compute (rules, &(MlOddsOptions){ .players = players, .is_rough = TRUE }, job);
}

GStrv
ml_comparison_list_odds_shifts (const MlComparison *self, MlJob *job)
{
  MlPlayerRange players = ml_map_get_player_range (self->newer);
  g_autoptr (MlOdds) older = NULL;
  g_autoptr (MlOdds) newer = NULL;

  if (!can_shift_odds (self))
    return g_new0 (char *, 1);

  older = compute (self->older, players, job);
  newer = older != NULL ? compute (self->newer, players, job) : NULL;
  return newer != NULL ? list_shifts (self, (const MlOdds *[]){ older, newer }) : NULL;
}

char *
ml_comparison_write_post (const MlComparison *self, const char *const *shifts)
{
  g_autofree char *list = ml_comparison_write_bbcode (self);
  GString *post = g_string_new (NULL);

  g_string_printf (post, "[b]%s[/b]\n%s", *list != '\0' ? _ ("Changes") : _ ("No Changes"), list);
  if (shifts == NULL || *shifts == NULL)
    return g_string_free (post, FALSE);

  g_string_append_printf (post, "[b]%s[/b]\n[list]\n", _ ("Drop Odds That Moved"));
  for (; *shifts != NULL; shifts++)
    ml_bbcode_append (post, "[*]", *shifts, "\n");
  return g_string_free (g_string_append (post, "[/list]\n"), FALSE);
}
