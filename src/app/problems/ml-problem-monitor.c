#include "config.h"

#include "app/problems/ml-problem-monitor.h"

#include "app/core/ml-idle.h"
#include "app/core/ml-preferences.h"
#include "checks/ml-checks.h"
#include "model/ml-moves.h"

#define QUICK_DELAY_MS 120
#define SLOW_DELAY_MS 700
/* Checks that take less are run before the edit's own frame, since a second one would cost more. */
#define MAX_INSTANT_MICROSECONDS 2000

/* The checks of one scope. */
typedef struct
{
  MlProblemMonitor *monitor;
  MlCheckScope scope;
  guint delay;
  guint timeout;
  MlJob *job;
} Pass;

/* What the passes last found. Each is NULL before the first run, and @slow whenever it is empty. */
typedef struct
{
  MlProblems *quick, *slow;
} Findings;

/* One run of a pass. All that takes longer on a larger map is done on its thread. */
typedef struct
{
  MlCheckOptions options;
  MlMap *snapshot;
  MlId saved_id_limit;
  guint version;
  Findings findings;
  MlDigest *retired;

  MlProblems *found;
  gint64 microseconds;
  MlDigest *digest; /* of @findings, with @found in its place */
} Run;

struct _MlProblemMonitor
{
  GObject parent_instance;

  MlWorkspace *workspace; /* which owns this */
  Pass quick, slow;
  gboolean is_instant; /* the quick pass, when it last ran */
  double likely_share;
  MlMap *snapshot; /* that the passes share, or NULL if the map has changed */
  Findings findings;
  MlDigest *digest;
  guint version;     /* counts the times that a digest was due */
  MlDigest *retired; /* the one before, for the next run to free */

  const MlProblem *pointed;
  MlProblems *pointed_owner;
};

G_DEFINE_FINAL_TYPE (MlProblemMonitor, ml_problem_monitor, G_TYPE_OBJECT)

static guint changed_signal;
static guint pointed_signal;

static void
clear_findings (Findings *findings)
{
  g_clear_pointer (&findings->quick, ml_problems_unref);
  g_clear_pointer (&findings->slow, ml_problems_unref);
}

static Findings
copy_findings (const Findings *findings)
{
  return (Findings){ findings->quick != NULL ? ml_problems_ref (findings->quick) : NULL,
                     findings->slow != NULL ? ml_problems_ref (findings->slow) : NULL };
}

/* Returns whether that calls for a new digest. */
static gboolean
update_findings (Findings *findings, MlCheckScope scope, MlProblems *found)
{
  MlProblems **slot = scope == ML_CHECKS_QUICK ? &findings->quick : &findings->slow;
  g_autoptr (MlProblems) old = g_steal_pointer (slot);

  if (scope == ML_CHECKS_QUICK || ml_problems_count (found) > 0)
    *slot = ml_problems_ref (found);
  return *slot != old;
}

static MlDigest *
digest_findings (const Findings *findings, MlMap *map, MlId saved_id_limit)
{
  return findings->quick != NULL
             ? ml_digest_new (findings->quick, findings->slow, map, saved_id_limit)
             : NULL;
}

static MlId
get_saved_id_limit (MlProblemMonitor *self)
{
  return ml_document_get_saved_id_limit (ml_workspace_get_document (self->workspace));
}

static gboolean
levels_equal (GArray *a, GArray *b)
{
  guint length = a != NULL ? a->len : 0;

  return length == b->len
         && (length == 0 || memcmp (a->data, b->data, length * sizeof (MlLevel)) == 0);
}

/* Takes @digest, which may be NULL. */
static void
publish (MlProblemMonitor *self, MlDigest *digest)
{
  self->version++;
  if (digest == NULL)
    return;

  g_clear_pointer (&self->retired, ml_digest_free);
  self->retired = self->digest;
  self->digest = digest;
  /* New badges repaint the map, so equal ones are not set. */
  if (!levels_equal (ml_workspace_get_badges (self->workspace), digest->levels))
    ml_workspace_set_badges (self->workspace, digest->levels);
  g_signal_emit (self, changed_signal, 0);
}

static void
publish_afresh (MlProblemMonitor *self)
{
  publish (self, digest_findings (&self->findings, ml_workspace_get_map (self->workspace),
                                  get_saved_id_limit (self)));
}

static void
run_checks (gpointer data, MlJob *job)
{
  Run *run = data;
  gint64 start = g_get_monotonic_time ();

  g_clear_pointer (&run->retired, ml_digest_free);
  run->options.job = job;
  run->found = ml_map_check (run->snapshot, &run->options);
  run->microseconds = g_get_monotonic_time () - start;
  if (!ml_job_is_cancelled (job)
      && update_findings (&run->findings, run->options.scope, run->found))
    run->digest = digest_findings (&run->findings, run->snapshot, run->saved_id_limit);
}

static void
run_clear (Run *run)
{
  g_clear_object (&run->snapshot);
  clear_findings (&run->findings);
  g_clear_pointer (&run->retired, ml_digest_free);
  g_clear_pointer (&run->found, ml_problems_unref);
  g_clear_pointer (&run->digest, ml_digest_free);
}

static void
on_checked (gpointer owner, gpointer data)
{
  MlProblemMonitor *self = owner;
  Run *run = data;

  if (run->options.scope == ML_CHECKS_QUICK)
    self->is_instant = run->microseconds < MAX_INSTANT_MICROSECONDS;
  if (update_findings (&self->findings, run->options.scope, run->found))
    {
      /* A save, or the other pass, may have come between. */
      if (run->version == self->version)
        publish (self, g_steal_pointer (&run->digest));
      else
        publish_afresh (self);
    }
  /* Or the run would be the last to hold its snapshot, and free it on this thread. */
  run_clear (run);
}

static void
run_free (gpointer run)
{
  run_clear (run);
  g_free (run);
}

static MlMap *
ensure_snapshot (MlProblemMonitor *self)
{
  if (self->snapshot == NULL)
    self->snapshot = ml_map_snapshot (ml_workspace_get_map (self->workspace));
  return self->snapshot;
}

static void
start_pass (gpointer user_data)
{
  static const MlJobFuncs funcs = { run_checks, on_checked, run_free };
  Pass *pass = user_data;
  MlProblemMonitor *self = pass->monitor;
  Run run = { .options = { pass->scope, self->likely_share },
              .snapshot = g_object_ref (ensure_snapshot (self)),
              .saved_id_limit = get_saved_id_limit (self),
              .version = self->version,
              .findings = copy_findings (&self->findings),
              .retired = g_steal_pointer (&self->retired) };

  pass->timeout = 0;
  ml_job_start (&pass->job, self, &funcs, g_memdup2 (&run, sizeof run));
}

static void
stop_pass (Pass *pass)
{
  g_clear_handle_id (&pass->timeout, g_source_remove);
  ml_job_cancel (pass->job);
}

static void
queue_pass (Pass *pass)
{
  stop_pass (pass);
  pass->timeout = g_timeout_add_once (pass->delay, start_pass, pass);
}

static void
queue_checks (MlProblemMonitor *self)
{
  g_clear_object (&self->snapshot);
  queue_pass (&self->quick);
  queue_pass (&self->slow);
}

static void
check_instantly (gpointer data)
{
  MlProblemMonitor *self = data;

  self->quick.timeout = 0;
  ml_problem_monitor_check_now (self);
}

/* A move seldom changes the findings, so there is no second frame to save. */
static void
on_map_changed (MlProblemMonitor *self, const MlChangeSet *set)
{
  queue_checks (self);
  if (!self->is_instant || ml_change_set_only_moves (set))
    return;

  stop_pass (&self->quick);
  self->quick.timeout = ml_idle_add_before_input (check_instantly, self);
}

static void
follow_preferences (MlProblemMonitor *self)
{
  self->likely_share = g_settings_get_int (ml_preferences_get (), "likely-percent") / 100.0;
  queue_checks (self);
}

static void
ml_problem_monitor_finalize (GObject *object)
{
  MlProblemMonitor *self = ML_PROBLEM_MONITOR (object);

  stop_pass (&self->quick);
  stop_pass (&self->slow);
  g_clear_object (&self->snapshot);
  clear_findings (&self->findings);
  g_clear_pointer (&self->digest, ml_digest_free);
  g_clear_pointer (&self->retired, ml_digest_free);
  g_clear_pointer (&self->pointed_owner, ml_problems_unref);

  G_OBJECT_CLASS (ml_problem_monitor_parent_class)->finalize (object);
}

static void
ml_problem_monitor_class_init (MlProblemMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_problem_monitor_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_PROBLEM_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", ML_TYPE_PROBLEM_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_problem_monitor_init (MlProblemMonitor *self)
{
  self->quick = (Pass){ self, ML_CHECKS_QUICK, QUICK_DELAY_MS };
  self->slow = (Pass){ self, ML_CHECKS_SLOW, SLOW_DELAY_MS };
}

MlProblemMonitor *
ml_problem_monitor_new (MlWorkspace *workspace)
{
  MlProblemMonitor *self = g_object_new (ML_TYPE_PROBLEM_MONITOR, NULL);

  self->workspace = workspace;
  g_signal_connect_object (ml_workspace_get_map (workspace), "changed", G_CALLBACK (on_map_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_document (workspace), "saved",
                           G_CALLBACK (publish_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::number-offset-x",
                           G_CALLBACK (queue_checks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::number-offset-y",
                           G_CALLBACK (queue_checks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::likely-percent",
                           G_CALLBACK (follow_preferences), self, G_CONNECT_SWAPPED);
  follow_preferences (self);
  return self;
}

MlProblems *
ml_problem_monitor_get_problems (MlProblemMonitor *self)
{
  return self->digest != NULL ? self->digest->problems : NULL;
}

const MlTally *
ml_problem_monitor_get_tally (MlProblemMonitor *self)
{
  return self->digest != NULL ? &self->digest->tally : NULL;
}

void
ml_problem_monitor_check_now (MlProblemMonitor *self)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (MlProblems) found = ml_map_check (ensure_snapshot (self), NULL);

  self->is_instant = g_get_monotonic_time () - start < MAX_INSTANT_MICROSECONDS;
  stop_pass (&self->quick);
  update_findings (&self->findings, ML_CHECKS_QUICK, found);
  publish_afresh (self);
}

void
ml_problem_monitor_point_at (MlProblemMonitor *self, const MlProblem *problem)
{
  g_clear_pointer (&self->pointed_owner, ml_problems_unref);
  self->pointed = problem;
  if (problem == NULL)
    return;

  self->pointed_owner = ml_problems_ref (self->digest->problems);
  g_signal_emit (self, pointed_signal, 0);
}

const MlProblem *
ml_problem_monitor_get_pointed (MlProblemMonitor *self)
{
  return self->pointed;
}
