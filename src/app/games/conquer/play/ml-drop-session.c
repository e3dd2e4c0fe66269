#include "config.h"

#include "app/games/conquer/play/ml-drop-session.h"

#include "app/core/ml-preferences.h"
#include "games/conquer/play/ml-preview.h"
#include "generate/ml-script.h"

#define DEFAULT_PLAYERS 4
#define PROGRESS_MILLISECONDS 100

typedef struct
{
  const MlRulebook *rules;
  const MlOdds *odds;
} Calculation;

struct _MlDropSession
{
  GObject parent_instance;

  MlMap *map;
  guint n_players;
  MlPlayerRange range; /* the map's, as last seen */
  MlWho who;
  GArray *seeds;
  guint seed_index;
  MlExample example; /* none while its player is 0 */

  /* Cached: each is worked out from the fields above when it is first needed. */
  const MlRulebook *rules;
  MlDrop *drop;
  MlNotices *notices;

  MlJob *job;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MlDropSession, ml_drop_session, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (MlDropSession *self, const char *detail)
{
  g_signal_emit (self, changed_signal, g_quark_from_static_string (detail));
}

static void
calculation_free (gpointer data)
{
  Calculation *calculation = data;

  ml_rulebook_unref (calculation->rules);
  g_clear_pointer (&calculation->odds, ml_odds_unref);
  g_free (calculation);
}

static void
compute_odds (gpointer data, MlJob *job)
{
  Calculation *calculation = data;

  calculation->odds = ml_odds_compute (calculation->rules, &(MlOddsOptions){ 0 }, job);
}

static void
forget_odds (MlDropSession *self)
{
  ml_job_cancel (self->job);
  g_clear_handle_id (&self->progress_source, g_source_remove);
}

static void
on_odds_computed (gpointer owner, gpointer calculation)
{
  MlDropSession *self = owner;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  announce (self, "odds");
}

static gboolean
report_progress (gpointer self)
{
  announce (self, "progress");
  return G_SOURCE_CONTINUE;
}

static void
redeal (MlDropSession *self)
{
  g_clear_pointer (&self->drop, ml_drop_free);
  g_ptr_array_set_size (self->notices, 0);
  announce (self, "drop");
}

static void
leave_example (MlDropSession *self)
{
  self->example.player = 0;
  redeal (self);
}

/* A number outside the range can still be chosen afterwards. */
static void
follow_range (MlDropSession *self)
{
  MlPlayerRange old = self->range;

  self->range = ml_map_get_player_range (self->map);
  if (self->range.fewest != old.fewest || self->range.most != old.most)
    ml_drop_session_set_n_players (self,
                                   CLAMP (self->n_players, self->range.fewest, self->range.most));
}

static void
on_map_changed (MlDropSession *self, const MlChangeSet *changes)
{
  g_clear_pointer (&self->rules, ml_rulebook_unref);
  follow_range (self);
  if (!ml_rulebook_is_affected_by (changes))
    {
      redeal (self);
      return;
    }

  forget_odds (self);
  leave_example (self);
  announce (self, "odds");
}

static void
ml_drop_session_finalize (GObject *object)
{
  MlDropSession *self = ML_DROP_SESSION (object);

  forget_odds (self);
  g_clear_pointer (&self->drop, ml_drop_free);
  g_clear_pointer (&self->rules, ml_rulebook_unref);
  g_ptr_array_unref (self->notices);
  g_array_unref (self->seeds);
  g_object_unref (self->map);

  G_OBJECT_CLASS (ml_drop_session_parent_class)->finalize (object);
}

static void
ml_drop_session_class_init (MlDropSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_drop_session_finalize;

  changed_signal =
      g_signal_new ("changed", ML_TYPE_DROP_SESSION, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_drop_session_init (MlDropSession *self)
{
  self->who = ML_ANY_PLAYER;
  g_signal_connect_object (ml_preferences_get (), "changed::drop-letters", G_CALLBACK (redeal),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::drop-discs", G_CALLBACK (redeal), self,
                           G_CONNECT_SWAPPED);
  self->notices = ml_notices_new ();
  self->seeds = g_array_append_val (ml_array_new (guint), (guint){ ml_seed_new () });
}

guint
ml_suggest_n_players (MlMap *map)
{
  MlPlayerRange players = ml_map_get_player_range (map);

  return CLAMP (DEFAULT_PLAYERS, players.fewest, players.most);
}

MlDropSession *
ml_drop_session_new (MlWorkspace *workspace)
{
  MlDropSession *self = g_object_new (ML_TYPE_DROP_SESSION, NULL);

  self->n_players = ml_suggest_n_players (ml_workspace_get_map (workspace));
  self->map = g_object_ref (ml_workspace_get_map (workspace));
  self->range = ml_map_get_player_range (self->map);
  g_signal_connect_object (self->map, "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const MlRulebook *
ml_drop_session_get_rules (MlDropSession *self)
{
  if (self->rules == NULL)
    self->rules = ml_rulebook_new (self->map);
  return self->rules;
}

guint
ml_drop_session_get_n_players (MlDropSession *self)
{
  return self->n_players;
}

void
ml_drop_session_set_n_players (MlDropSession *self, guint n_players)
{
  if (self->n_players == n_players)
    return;

  self->n_players = n_players;
  leave_example (self);
}

const MlDrop *
ml_drop_session_get_drop (MlDropSession *self)
{
  if (self->drop != NULL)
    return self->drop;

  self->drop = ml_drop_new (ml_drop_session_get_rules (self), self->n_players);
  if (self->example.player != 0)
    ml_preview_deal_example (self->drop, self->example.seed, self->example.event);
  else
    ml_preview_deal (self->drop, ml_drop_session_get_seed (self), self->notices);
  return self->drop;
}

const MlNotices *
ml_drop_session_get_notices (MlDropSession *self)
{
  ml_drop_session_get_drop (self);
  return self->notices;
}

guint
ml_drop_session_get_seed (MlDropSession *self)
{
  return g_array_index (self->seeds, guint, self->seed_index);
}

void
ml_drop_session_deal (MlDropSession *self, guint seed)
{
  if (seed != ml_drop_session_get_seed (self))
    g_array_append_val (g_array_set_size (self->seeds, ++self->seed_index), seed);
  leave_example (self);
}

gboolean
ml_drop_session_can_step (MlDropSession *self, int step)
{
  return self->seed_index + step < self->seeds->len;
}

void
ml_drop_session_step (MlDropSession *self, int step)
{
  if (ml_drop_session_can_step (self, step))
    self->seed_index += step;
  leave_example (self);
}

gboolean
ml_drop_session_show_example (MlDropSession *self, guint n_players, MlEvent event)
{
  g_autoptr (MlDrop) drop = ml_drop_new (ml_drop_session_get_rules (self), n_players);
  guint seed = ml_seed_new ();

  self->n_players = n_players;
  self->example = (MlExample){ event, ml_preview_deal_example (drop, seed, event), seed };
  redeal (self);
  return self->example.player != 0;
}

const MlExample *
ml_drop_session_get_example (MlDropSession *self)
{
  return self->example.player != 0 ? &self->example : NULL;
}

void
ml_drop_session_end_example (MlDropSession *self)
{
  if (self->example.player != 0)
    leave_example (self);
}

void
ml_drop_session_request_odds (MlDropSession *self)
{
  static const MlJobFuncs funcs = { compute_odds, on_odds_computed, calculation_free };
  Calculation calculation = { 0 };

  if (ml_job_is_pending (self->job) || ml_job_get_result (self->job) != NULL)
    return;

  calculation.rules = ml_rulebook_ref (ml_drop_session_get_rules (self));
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  ml_job_start (&self->job, self, &funcs, g_memdup2 (&calculation, sizeof calculation));
}

const MlOdds *
ml_drop_session_get_odds (MlDropSession *self)
{
  const Calculation *calculation = ml_job_get_result (self->job);

  return calculation != NULL ? calculation->odds : NULL;
}

double
ml_drop_session_get_progress (MlDropSession *self)
{
  return ml_job_is_pending (self->job) ? ml_job_get_fraction (self->job) : 0;
}

MlWho
ml_drop_session_get_who (MlDropSession *self)
{
  return self->who;
}

void
ml_drop_session_set_who (MlDropSession *self, MlWho who)
{
  if (self->who == who)
    return;

  self->who = who;
  announce (self, "odds");
}
