/* Each territory gets a pull, from its guards and from what it can attack. Troops go where the pull
 * times their number gains most. If only neighbours can be reinforced, the pull spreads inland
 * breadth first and fades with each step. */

#include "config.h"

#include "games/conquer/bots/ml-regrouping.h"

#include "games/conquer/bots/ml-tactics.h"

#define N_SOURCES 3
#define MAX_MOVES 8
#define GUARD_PULL 3.0F
#define DOOMED_PULL (-6.0F)
#define ALLIED_SHARE 0.7F
#define FADING 0.7F

struct _MlRegrouping
{
  MlStrategy *strategy;
  MlOutlook *outlook;
  guint *own, n_own;
  guint *allied, n_allied; /* the teammates' */

  /* By territory */
  float *pulls;
  guint8 *targets;
  guint *queue;
};

MlRegrouping *
ml_regrouping_new (MlStrategy *strategy)
{
  guint size = strategy->outlook->map->n_territories + 1;
  MlRegrouping *self = g_new (MlRegrouping, 1);

  *self = (MlRegrouping){ strategy,
                          strategy->outlook,
                          g_new (guint, size),
                          0,
                          g_new (guint, size),
                          0,
                          g_new0 (float, size),
                          g_new (guint8, size),
                          g_new (guint, size) };
  return self;
}

void
ml_regrouping_free (MlRegrouping *self)
{
  g_free (self->own);
  g_free (self->allied);
  g_free (self->pulls);
  g_free (self->targets);
  g_free (self->queue);
  g_free (self);
}

static void
spread_pulls (MlRegrouping *self)
{
  guint length = 0;

  for (guint i = 0; i < self->n_own; i++)
    if (self->pulls[self->own[i]] >= 1)
      self->queue[length++] = self->own[i];

  for (guint i = 0; i < self->n_own; i++)
    self->targets[self->own[i]] = self->pulls[self->own[i]] >= 1 || self->pulls[self->own[i]] < 0;

  for (guint i = 0; i < length; i++)
    ML_FOR_EACH_EDGE (edge, self->outlook->map->graph->in, self->queue[i])
      if (ml_outlook_is_mine (self->outlook, edge->place) && !self->targets[edge->place]
          && edge->type == ML_LINK_BORDER)
        {
          self->targets[edge->place] = TRUE;
          self->pulls[edge->place] =
              MAX (self->pulls[edge->place], FADING * self->pulls[self->queue[i]]);
          self->queue[length++] = edge->place;
        }
}

static void
survey (MlRegrouping *self)
{
  const MlPlayMap *map = self->outlook->map;

  self->n_own = self->n_allied = 0;
  for (guint slot = 0; slot < map->n_territories; slot++)
    if (ml_outlook_is_mine (self->outlook, slot))
      {
        self->own[self->n_own++] = slot;
        self->strategy->guards[slot] = ml_outlook_count_guards (self->outlook, slot);
        self->pulls[slot] = map->is_killer[slot]
                                ? DOOMED_PULL
                                : ml_tactics_rate_post (self->strategy, slot)
                                      + (float) CLAMP (map->autodeploy[slot], -2, 0) / 2;
      }
    else if (!ml_outlook_is_target (self->outlook, slot) && !map->is_killer[slot])
      {
        self->allied[self->n_allied++] = slot;
        self->pulls[slot] = ALLIED_SHARE * ml_tactics_rate_post (self->strategy, slot);
      }

  if (self->outlook->match->settings.reinforce == ML_REINFORCE_ADJACENT)
    spread_pulls (self);
}

static int
count_free (const MlRegrouping *self, guint slot)
{
  return self->outlook->match->troops[slot] - self->strategy->guards[slot];
}

/* Returns what the best move from @from gains, and keeps it in @move if that is above @best. */
static float
find_move (MlRegrouping *self, guint from, float best, MlMatchMove *move)
{
  const MlMatch *match = self->outlook->match;
  int troops = count_free (self, from);

  ml_match_mark_reinforce_targets (match, from, self->targets);
  for (guint i = 0; i < self->n_own; i++)
    {
      guint to = self->own[i];
      int lack = CLAMP (-count_free (self, to), 0, troops);
      /* One large stack does more than two small ones. */
      float pull = self->pulls[to] - self->pulls[from]
                   + (self->pulls[to] > 0 && match->troops[to] > 2 ? 0.1F : 0);
      int sent = pull > 0 ? troops : lack;
      float gain = pull * (float) sent + GUARD_PULL * (float) lack;

      if (self->targets[to] && gain > best)
        {
          best = gain;
          *move = (MlMatchMove){ ML_MOVE_REINFORCE, from, to, sent };
        }
    }

  /* The site's rules leave open whether a parachute may land on a teammate. */
  for (guint i = 0; i < self->n_allied && match->settings.reinforce != ML_REINFORCE_PARACHUTE; i++)
    {
      guint to = self->allied[i];
      float gain = (self->pulls[to] - self->pulls[from]) * (float) troops;

      if (self->targets[to] && gain > best)
        {
          best = gain;
          *move = (MlMatchMove){ ML_MOVE_REINFORCE, from, to, troops };
        }
    }
  return best;
}

/* Only the stacks that are most idle are tried, since each takes a search. */
static gboolean
choose_move (MlRegrouping *self, MlMatchMove *move)
{
  float best = 0, limit = G_MAXFLOAT;

  for (guint tries = 0; tries < N_SOURCES; tries++)
    {
      guint from = ML_NO_SLOT;
      float most = 0;

      for (guint i = 0; i < self->n_own; i++)
        {
          guint slot = self->own[i];
          float idleness = (float) count_free (self, slot)
                           * MAX (0.5F, 4 - self->pulls[slot] + self->outlook->noise[slot]);

          if (idleness > most && idleness < limit)
            {
              most = idleness;
              from = slot;
            }
        }
      if (from == ML_NO_SLOT)
        break;

      limit = most;
      best = find_move (self, from, best, move);
    }
  return best > 0;
}

void
ml_regrouping_play (MlRegrouping *self)
{
  MlMatch *match = self->outlook->match;
  guint n_moves = match->settings.reinforce == ML_REINFORCE_UNLIMITED ? MAX_MOVES : 1;
  MlMatchMove move;

  if (match->settings.reinforce == ML_REINFORCE_NONE)
    return;

  survey (self);
  while (n_moves-- > 0 && choose_move (self, &move))
    ml_match_play (match, &move);
}
