#include "config.h"

#include "app/picture/ml-analysis.h"

#include <glib/gi18n.h>

#include "imaging/fitting/ml-alignment.h"
#include "imaging/regions/ml-region-edits.h"

/* What is known of one picture, which never changes. Reference-counted. */
typedef struct
{
  MlPicture *picture;
  GArray *circles; /* set once, by whichever thread finds them first */
  gboolean is_requested;
} Scan;

typedef struct
{
  MlJob *job;
  MlReading reading;
  Scan *scan;
  MlMap *snapshot;
  MlReadingFunc done;
  gpointer receiver; /* weak */
} Request;

struct _MlAnalysis
{
  GObject parent_instance;

  MlWorkspace *workspace; /* which owns this */
  GHashTable *scans;      /* by sheet id */
  GPtrArray *requests;    /* those under way; each belongs to its job */
  GHashTable *regions;    /* by sheet id, until the map changes */
};

G_DEFINE_FINAL_TYPE (MlAnalysis, ml_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
scan_clear (gpointer data)
{
  Scan *scan = data;

  g_object_unref (scan->picture);
  g_clear_pointer (&scan->circles, g_array_unref);
}

static void
scan_unref (gpointer scan)
{
  g_rc_box_release_full (scan, scan_clear);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->reading.align_from);
  g_clear_pointer (&request->reading.tracks, g_array_unref);
  g_clear_pointer (&request->reading.findings, ml_border_findings_free);
  g_clear_pointer (&request->reading.step, ml_findings_unref);
  scan_unref (request->scan);
  g_clear_object (&request->snapshot);
  g_clear_weak_pointer (&request->receiver);
  g_free (request);
}

static void
read_picture (gpointer data, MlJob *job)
{
  Request *request = data;
  MlReading *reading = &request->reading;
  Scan *scan = request->scan;

  if (g_atomic_pointer_get (&scan->circles) == NULL)
    {
      GArray *found = ml_picture_find_circles (scan->picture, job);

      if (found == NULL)
        return;
      if (!g_atomic_pointer_compare_and_exchange (&scan->circles, NULL, found))
        g_array_unref (found);
    }

  reading->circles = scan->circles;
  if (reading->align_from != NULL)
    reading->is_aligned =
        ml_pictures_align (reading->align_from, scan->picture, &reading->transform, job);
  if (reading->is_aligned && reading->tracked_sheet != 0)
    reading->tracks =
        ml_map_track_markers (request->snapshot, reading->tracked_sheet, reading->align_from,
                              scan->picture, reading->transform, job);
  if (reading->step != NULL)
    ml_findings_read (reading->step, request->snapshot, scan->picture, reading->circles, job);
  if (reading->wants_borders)
    {
      g_autoptr (MlItem) regions =
          (MlItem *) ml_map_dup_true_regions (request->snapshot, reading->sheet);

      reading->findings = ml_map_find_borders (request->snapshot, reading->sheet, scan->picture,
                                               reading->circles, (MlRegions *) regions, job);
    }
}

static MlPicture *
get_picture (MlAnalysis *self, MlId sheet)
{
  return ml_pictures_get (ml_workspace_get_pictures (self->workspace), sheet);
}

/* NULL when the sheet's present picture has none. */
static Scan *
get_scan (MlAnalysis *self, MlId sheet)
{
  Scan *scan = g_hash_table_lookup (self->scans, GUINT_TO_POINTER (sheet));

  return scan != NULL && scan->picture == get_picture (self, sheet) ? scan : NULL;
}

static void
end_request (MlAnalysis *self, Request *request)
{
  g_ptr_array_remove (self->requests, request);
  ml_job_free (request->job);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_read (gpointer self, gpointer data)
{
  Request *request = data;

  end_request (self, request);
  if (request->receiver == NULL || gtk_widget_get_root (request->receiver) == NULL)
    return;

  if (request->scan == get_scan (self, request->reading.sheet))
    request->done (request->receiver, &request->reading);
  else
    ml_analysis_start (self, &request->reading, request->done, request->receiver);
}

static void
start_request (MlAnalysis *self, const MlReading *wanted, MlReadingFunc done, gpointer receiver)
{
  static const MlJobFuncs funcs = { read_picture, on_read, request_free };
  Request *request = g_new0 (Request, 1);
  Scan *scan = get_scan (self, wanted->sheet);

  if (scan == NULL)
    {
      scan = g_rc_box_new0 (Scan);
      scan->picture = g_object_ref (get_picture (self, wanted->sheet));
      g_hash_table_insert (self->scans, GUINT_TO_POINTER (wanted->sheet), scan);
    }
  scan->is_requested = TRUE;

  request->scan = g_rc_box_acquire (scan);
  request->reading = (MlReading){ wanted->sheet, .wants_borders = wanted->wants_borders };
  request->reading.tracked_sheet = wanted->tracked_sheet;
  g_set_object (&request->reading.align_from, wanted->align_from);
  if (wanted->step != NULL)
    request->reading.step = ml_findings_ref (wanted->step);
  if (wanted->tracked_sheet != 0 || wanted->wants_borders || wanted->step != NULL)
    request->snapshot = ml_map_snapshot (ml_workspace_get_map (self->workspace));
  request->done = done;
  g_set_weak_pointer (&request->receiver, receiver);

  g_ptr_array_add (self->requests, request);
  ml_job_start (&request->job, self, &funcs, request);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ml_analysis_start (MlAnalysis *self,
                   const MlReading *request,
                   MlReadingFunc done,
                   gpointer receiver)
{
  ml_analysis_cancel (self, receiver);
  if (get_picture (self, request->sheet) == NULL)
    {
      ml_workspace_notify (self->workspace, _ ("Choose a picture for this size first"));
      return FALSE;
    }
  start_request (self, request, done, receiver);
  return TRUE;
}

void
ml_analysis_cancel (MlAnalysis *self, gpointer receiver)
{
  for (guint i = self->requests->len; i-- > 0;)
    {
      Request *request = self->requests->pdata[i];

      /* Snapping still needs the circles when a panel no longer does. */
      if (receiver != NULL && request->receiver == receiver)
        request->scan->is_requested = FALSE;
      if (receiver == NULL || request->receiver == receiver)
        end_request (self, request);
    }
}

void
ml_analysis_request_circles (MlAnalysis *self, MlId sheet)
{
  const Scan *scan = get_scan (self, sheet);

  if (get_picture (self, sheet) != NULL && ml_analysis_get_circles (self, sheet) == NULL
      && (scan == NULL || !scan->is_requested))
    start_request (self, &(MlReading){ sheet }, NULL, NULL);
}

GArray *
ml_analysis_get_circles (MlAnalysis *self, MlId sheet)
{
  Scan *scan = get_scan (self, sheet);

  return scan != NULL ? g_atomic_pointer_get (&scan->circles) : NULL;
}

const MlRegions *
ml_analysis_get_regions (MlAnalysis *self, MlId sheet)
{
  MlRegions *regions = g_hash_table_lookup (self->regions, GUINT_TO_POINTER (sheet));

  if (regions == NULL)
    regions = ml_map_dup_regions (ml_workspace_get_map (self->workspace), sheet);
  if (regions != NULL && !g_hash_table_contains (self->regions, GUINT_TO_POINTER (sheet)))
    g_hash_table_insert (self->regions, GUINT_TO_POINTER (sheet), regions);
  return regions;
}

static void
forget_regions (MlAnalysis *self, const MlChangeSet *set)
{
  if (set->kinds & (ML_MASK (ML_KIND_PLACE) | ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_REGIONS)))
    g_hash_table_remove_all (self->regions);
}

gboolean
ml_analysis_get_progress (MlAnalysis *self, double *fraction)
{
  Request *latest = self->requests->len > 0 ? self->requests->pdata[self->requests->len - 1] : NULL;

  *fraction = latest != NULL ? ml_job_get_fraction (latest->job) : 0;
  return latest != NULL;
}

static void
ml_analysis_finalize (GObject *object)
{
  MlAnalysis *self = ML_ANALYSIS (object);

  g_hash_table_unref (self->scans);
  g_ptr_array_unref (self->requests);
  g_hash_table_unref (self->regions);

  G_OBJECT_CLASS (ml_analysis_parent_class)->finalize (object);
}

static void
ml_analysis_class_init (MlAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_analysis_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_analysis_init (MlAnalysis *self)
{
  self->scans = g_hash_table_new_full (NULL, NULL, NULL, scan_unref);
  self->requests = g_ptr_array_new ();
  self->regions = g_hash_table_new_full (NULL, NULL, NULL, ml_item_unref);
}

MlAnalysis *
ml_analysis_new (MlWorkspace *workspace)
{
  MlAnalysis *self = g_object_new (ML_TYPE_ANALYSIS, NULL);

  self->workspace = workspace;
  g_signal_connect_object (ml_workspace_get_map (workspace), "changed", G_CALLBACK (forget_regions),
                           self, G_CONNECT_SWAPPED);
  return self;
}

static double
count_pixels (MlView *view, MlId sheet)
{
  MlPicture *picture = ml_view_get_picture (view, sheet);

  return picture != NULL
             ? ml_picture_get_size (picture).width * ml_picture_get_size (picture).height
             : 0;
}

MlId
ml_view_choose_traced_sheet (MlView *view)
{
  MlId best = ml_view_get_active_sheet (view);

  if (ml_map_get_game (ml_view_get_map (view))->tracing != NULL)
    return best;
  ML_FOR_EACH (const MlId, sheet, ml_view_get_offered_sheets (view))
    if (count_pixels (view, *sheet) > count_pixels (view, best))
      best = *sheet;
  return best;
}
