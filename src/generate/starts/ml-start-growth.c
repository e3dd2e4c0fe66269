/* Grows each side outwards in breadth-first order, as Xconq grows countries: at each territory, the
 * module's chances decide whether it is claimed, made neutral or taken from a rival. */

#include "config.h"

#include "generate/starts/ml-start-layout.h"

/* How far a side has come through the territories near it. */
typedef struct
{
  guint next;
  guint last_gain; /* the steps from its centre to the last that it took */
} Front;

static gboolean
roll (MlStartSide *side, int chance, guint out_of)
{
  return chance > 0 && (int) ml_random_below (&side->random, out_of) < chance;
}

static void
remove_territory (GArray *territories, guint territory)
{
  for (guint i = territories->len; i-- > 0;)
    if (g_array_index (territories, guint, i) == territory)
      {
        g_array_remove_index (territories, i);
        return;
      }
}

static gboolean
has_room_for (MlStartLayout *self, MlStartSide *side, guint type)
{
  int most = ml_start_settings_get_unit (self->settings, type)->most;
  int count = 0;

  if (most < 0)
    return TRUE;
  ML_FOR_EACH (const guint, territory, side->held)
    count += self->units[*territory] == type;
  self->graph->work += side->held->len;
  return count < most;
}

static void
claim (MlStartLayout *self, MlStartSide *side, guint territory)
{
  if (roll (side, ml_start_settings_get_tag (self->settings, territory)->people, 100))
    ml_start_layout_give (self, side, territory, ml_start_settings_get_plain_unit (self->settings));
}

static void
settle (MlStartLayout *self, MlStartSide *side, guint territory)
{
  self->graph->work += self->settings->units->len;
  for (guint type = 0; type < self->settings->units->len; type++)
    {
      const MlStartUnit *unit = ml_start_settings_get_unit (self->settings, type);
      gboolean is_own = roll (side, unit->growth, 10000) && has_room_for (self, side, type);

      if ((is_own || roll (side, unit->neutral_growth, 10000))
          && roll (side, ml_start_settings_get_favour (self->settings, type, territory), 100))
        {
          ml_start_layout_give (self, is_own ? side : NULL, territory, type);
          return;
        }
    }
  claim (self, side, territory);
}

static void
take_neutral (MlStartLayout *self, MlStartSide *side, guint territory)
{
  if (!roll (side,
             ml_start_settings_get_unit (self->settings, self->units[territory])->neutral_takeover,
             10000))
    return;
  remove_territory (self->neutrals, territory);
  ml_start_layout_give (self, side, territory, self->units[territory]);
}

static void
take_from_rival (MlStartLayout *self, MlStartSide *side, guint territory)
{
  MlStartSide *rival = &self->sides[self->owners[territory] - 1];
  guint unit = self->units[territory];

  if (territory == g_array_index (rival->held, guint, 0)
      || ml_start_settings_get_territory (self->settings, territory)->pin > 0)
    return;
  if (unit != ml_start_settings_get_plain_unit (self->settings)
      && !roll (side, ml_start_settings_get_unit (self->settings, unit)->takeover, 10000))
    return;
  self->graph->work += rival->held->len;
  remove_territory (rival->held, territory);
  ml_start_layout_give (self, side, territory, unit);
}

static void
enter (MlStartLayout *self, MlStartSide *side, const MlVisit *visit)
{
  guint territory = visit->territory;
  const MlStartTag *tag = ml_start_settings_get_tag (self->settings, territory);
  guint owner = self->owners[territory];

  if ((int) visit->steps <= self->settings->numbers[ML_START_RADIUS])
    {
      if (ml_start_layout_is_free (self, territory))
        claim (self, side, territory);
    }
  else if (owner == side->number || !roll (side, owner != 0 ? tag->takeover : tag->growth, 100))
    return;
  else if (owner != 0)
    take_from_rival (self, side, territory);
  else if (self->is_neutral[territory])
    take_neutral (self, side, territory);
  else if (ml_start_layout_is_free (self, territory))
    settle (self, side, territory);
}

/* After a ring beyond the radius in which it took nothing, a side may give up. */
static gboolean
gives_up (MlStartLayout *self, MlStartSide *side, const Front *front)
{
  const MlVisit *visit = &g_array_index (side->nearby, MlVisit, front->next);
  guint ring = front->next > 0 ? visit[-1].steps : 0;

  return visit->steps > ring && (int) ring > self->settings->numbers[ML_START_RADIUS]
         && front->last_gain < ring && roll (side, self->settings->growth_stop, 100);
}

/* Goes outwards until the side has one territory more. FALSE if it finds none. */
static gboolean
take_turn (MlStartLayout *self, MlStartSide *side, Front *front)
{
  guint size = side->held->len;

  while (side->held->len == size && front->next < side->nearby->len
         && !gives_up (self, side, front))
    enter (self, side, &g_array_index (side->nearby, MlVisit, front->next++));
  if (side->held->len == size)
    return FALSE;

  front->last_gain = g_array_index (side->nearby, MlVisit, front->next - 1).steps;
  return TRUE;
}

static MlStartSide *
find_smallest (MlStartLayout *self)
{
  MlStartSide *smallest = self->sides;

  for (guint i = 1; i < self->settings->n_sides; i++)
    if (self->sides[i].held->len < smallest->held->len)
      smallest = &self->sides[i];
  self->graph->work += self->settings->n_sides;
  return smallest;
}

static void
trim (MlStartLayout *self, MlStartSide *side, guint size)
{
  while (side->held->len > MAX (size, side->n_placed))
    {
      self->owners[g_array_index (side->held, guint, side->held->len - 1)] = 0;
      g_array_set_size (side->held, side->held->len - 1);
    }
}

/* The smallest side always moves next, and all stop when it is hemmed in, so they end level. */
void
ml_start_layout_grow (MlStartLayout *self)
{
  g_autofree Front *fronts = g_new0 (Front, self->settings->n_sides);
  MlStartSide *smallest;

  do
    smallest = find_smallest (self);
  while (take_turn (self, smallest, &fronts[smallest->number - 1]));

  for (guint i = 0; i < self->settings->n_sides; i++)
    trim (self, &self->sides[i], smallest->held->len);
}
