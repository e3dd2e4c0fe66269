#include "config.h"

#include "app/problems/ml-problem-monitor.h"

#include "app/core/ml-preferences.h"
#include "base/ml-array.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-bundles.h"
#include "checks/ml-checks.h"

#define QUICK_DELAY_MS 120
#define SLOW_DELAY_MS 700

/* The checks of one scope. */
typedef struct
{
  MlProblemMonitor *monitor;
  MlCheckScope scope;
  guint delay;
  guint timeout;
  MlJob *job;
  MlProblems *found;
} Pass;

/* One run of a pass. */
typedef struct
{
  Pass *pass;
  MlMap *snapshot;
  MlCheckOptions options;
  MlProblems *found;
} Run;

struct _MlProblemMonitor
{
  GObject parent_instance;

  MlWorkspace *workspace; /* which owns this */
  Pass quick, slow;
  MlProblems *problems;

  const MlProblem *pointed;
  MlProblems *pointed_owner;
};

G_DEFINE_FINAL_TYPE (MlProblemMonitor, ml_problem_monitor, G_TYPE_OBJECT)

static guint changed_signal;
static guint pointed_signal;

static gboolean
still_applies (const MlProblem *problem, gpointer user_data)
{
  MlDocument *document = user_data;

  if (problem->fixed_by_saving && ml_document_has_repaired (document, problem->origin.source))
    return FALSE;
  return problem->subject == 0
         || ml_map_get (ml_document_get_map (document), problem->subject) != NULL;
}

static gboolean
badges_equal (GArray *a, GArray *b)
{
  guint length = a != NULL ? a->len : 0;

  return length == b->len
         && (length == 0 || memcmp (a->data, b->data, length * sizeof (MlLevel)) == 0);
}

static void
raise_badge (GArray *badges, MlId id, MlLevel level)
{
  if (id >= badges->len)
    g_array_set_size (badges, id + 1);
  g_array_index (badges, MlLevel, id) = MAX (g_array_index (badges, MlLevel, id), level);
}

/* New badges repaint the map, so equal ones are not set. */
static void
update_badges (MlProblemMonitor *self)
{
  g_autoptr (GArray) badges = ml_array_new (MlLevel);

  for (guint i = 0; i < ml_problems_count (self->problems); i++)
    {
      const MlProblem *problem = ml_problems_get (self->problems, i);
      const MlGroup *group =
          ml_map_get_group (ml_problems_get_map (self->problems), problem->subject);

      if (problem->accepted || problem->subject == 0 || problem->level == ML_LEVEL_NOTE)
        continue;
      raise_badge (badges, problem->subject, problem->level);
      if (group != NULL && group->head != 0)
        raise_badge (badges, group->head, problem->level);
    }

  if (!badges_equal (ml_workspace_get_badges (self->workspace), badges))
    ml_workspace_set_badges (self->workspace, badges);
}

static void
publish (MlProblemMonitor *self)
{
  MlDocument *document = ml_workspace_get_document (self->workspace);
  g_autoptr (MlProblems) all = NULL;

  if (self->quick.found == NULL)
    return;

  all = ml_problems_new (ml_problems_get_map (self->quick.found));
  ml_problems_include (all, self->quick.found, still_applies, document);
  if (self->slow.found != NULL)
    ml_problems_include (all, self->slow.found, still_applies, document);

  /* A warning may have been accepted since the slow checks ran. */
  ml_problems_mark_accepted (all);
  g_clear_pointer (&self->problems, ml_problems_unref);
  self->problems = ml_problems_bundle (all);
  update_badges (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
take_findings (Pass *pass, MlProblems *found)
{
  gboolean has_changed = pass->scope == ML_CHECKS_QUICK || ml_problems_count (found) > 0
                         || (pass->found != NULL && ml_problems_count (pass->found) > 0);

  g_clear_pointer (&pass->found, ml_problems_unref);
  pass->found = found;
  if (has_changed)
    publish (pass->monitor);
}

static void
run_checks (gpointer data, MlJob *job)
{
  Run *run = data;

  run->options.job = job;
  run->found = ml_map_check (run->snapshot, &run->options);
}

static void
on_checked (gpointer self, gpointer data)
{
  Run *run = data;

  take_findings (run->pass, g_steal_pointer (&run->found));
}

static void
run_free (gpointer data)
{
  Run *run = data;

  g_object_unref (run->snapshot);
  g_clear_pointer (&run->found, ml_problems_unref);
  g_free (run);
}

static void
start_pass (gpointer user_data)
{
  static const MlJobFuncs funcs = { run_checks, on_checked, run_free };
  Pass *pass = user_data;
  double likely_share = g_settings_get_int (ml_preferences_get (), "likely-percent") / 100.0;
  Run run = { pass,
              ml_map_snapshot (ml_workspace_get_map (pass->monitor->workspace)),
              { pass->scope, likely_share } };

  pass->timeout = 0;
  ml_job_start (&pass->job, pass->monitor, &funcs, g_memdup2 (&run, sizeof run));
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
  queue_pass (&self->quick);
  queue_pass (&self->slow);
}

static void
ml_problem_monitor_finalize (GObject *object)
{
  MlProblemMonitor *self = ML_PROBLEM_MONITOR (object);

  stop_pass (&self->quick);
  stop_pass (&self->slow);
  g_clear_pointer (&self->quick.found, ml_problems_unref);
  g_clear_pointer (&self->slow.found, ml_problems_unref);
  g_clear_pointer (&self->problems, ml_problems_unref);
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
  g_signal_connect_object (ml_workspace_get_map (workspace), "changed", G_CALLBACK (queue_checks),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_document (workspace), "saved", G_CALLBACK (publish),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::number-offset-x",
                           G_CALLBACK (queue_checks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::number-offset-y",
                           G_CALLBACK (queue_checks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_preferences_get (), "changed::likely-percent",
                           G_CALLBACK (queue_checks), self, G_CONNECT_SWAPPED);
  queue_checks (self);
  return self;
}

MlProblems *
ml_problem_monitor_get_problems (MlProblemMonitor *self)
{
  return self->problems;
}

void
ml_problem_monitor_check_now (MlProblemMonitor *self)
{
  g_autoptr (MlMap) snapshot = ml_map_snapshot (ml_workspace_get_map (self->workspace));

  stop_pass (&self->quick);
  take_findings (&self->quick, ml_map_check (snapshot, NULL));
}

void
ml_problem_monitor_point_at (MlProblemMonitor *self, const MlProblem *problem)
{
  g_clear_pointer (&self->pointed_owner, ml_problems_unref);
  self->pointed = problem;
  if (problem == NULL)
    return;

  self->pointed_owner = ml_problems_ref (self->problems);
  g_signal_emit (self, pointed_signal, 0);
}

const MlProblem *
ml_problem_monitor_get_pointed (MlProblemMonitor *self)
{
  return self->pointed;
}
