#include "config.h"

#include "app/games/conquer/reading/ml-read-session.h"

#include <glib/gi18n.h>

#include "app/games/conquer/reading/ml-step-texts.h"
#include "app/picture/ml-analysis.h"
#include "app/tools/ml-place-queue.h"
#include "base/ml-limits.h"
#include "imaging/fitting/ml-placement.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"

struct _MlReadSession
{
  GObject parent_instance;

  MlView *view;     /* unowned */
  GtkWidget *panel; /* unowned */
  MlStep step;
  GStrv list;
  char *language;
  MlPoint icon;
  gboolean has_icon;

  MlFindings *findings;
  GArray *labels;   /* kept from step to step, since they are slow to read */
  guint n_labelled; /* how many places there were then */

  GArray *proposals;
  gboolean wants_walk;
  guint position;
  guint walk_length;
};

G_DEFINE_FINAL_TYPE (MlReadSession, ml_read_session, G_TYPE_OBJECT)

static guint changed_signal;

static MlMap *
get_map (MlReadSession *self)
{
  return ml_view_get_map (self->view);
}

static MlAnalysis *
get_analysis (MlReadSession *self)
{
  return ml_view_get_service (self->view, ML_TYPE_ANALYSIS);
}

static void
announce (MlReadSession *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
list_proposals (MlReadSession *self)
{
  MlFindings unread = { self->step, ml_view_choose_traced_sheet (self->view) };

  g_array_unref (self->proposals);
  self->proposals = self->panel != NULL && (self->findings != NULL || self->wants_walk)
                        ? ml_map_list_proposals (get_map (self),
                                                 self->findings != NULL ? self->findings : &unread)
                        : ml_array_new (MlProposal);

  if (self->position >= self->proposals->len)
    self->position = 0;
  if (self->wants_walk || ml_read_session_count_sure (self) == 0)
    self->walk_length = MAX (self->walk_length, self->proposals->len);
  else
    self->walk_length = 0;
  announce (self);
}

static void
on_read (gpointer panel, MlReading *reading)
{
  MlReadSession *self = ml_view_get_service (ml_view_for_widget (panel), ML_TYPE_READ_SESSION);

  g_clear_pointer (&self->findings, ml_findings_unref);
  self->findings = ml_findings_ref (reading->step);
  if (self->labels == NULL && self->findings->labels != NULL)
    {
      self->labels = g_array_ref (self->findings->labels);
      self->n_labelled = ml_map_count (get_map (self), ML_KIND_PLACE);
    }
  list_proposals (self);
}

/* What was found before stays on show meanwhile. */
static void
start_reading (MlReadSession *self)
{
  MlId sheet = ml_view_choose_traced_sheet (self->view);
  g_autoptr (MlFindings) findings = ml_findings_new (self->step, sheet);

  if (self->panel == NULL)
    return;
  ml_analysis_cancel (get_analysis (self), self->panel);
  if (ml_view_get_picture (self->view, sheet) == NULL
      || (self->step == ML_STEP_ICONS && !self->has_icon))
    return;

  if (ml_map_count (get_map (self), ML_KIND_PLACE) > self->n_labelled)
    g_clear_pointer (&self->labels, g_array_unref);
  if (self->list == NULL && self->step == ML_STEP_NAMES)
    self->list = ml_place_queue_dup_names (ml_view_get_service (self->view, ML_TYPE_PLACE_QUEUE));

  findings->other_sheet = ml_conquer_get_other_sheet (get_map (self), sheet);
  g_set_object (&findings->other_picture, ml_view_get_picture (self->view, findings->other_sheet));
  findings->language = g_strdup (self->language);
  findings->list = ml_read_session_count_list (self) > 0 ? g_strdupv (self->list) : NULL;
  findings->icon = self->icon;
  findings->labels = self->labels != NULL ? g_array_ref (self->labels) : NULL;
  ml_analysis_start (get_analysis (self), &(MlReading){ sheet, .step = findings }, on_read,
                     self->panel);
}

static void
start_step (MlReadSession *self)
{
  g_clear_pointer (&self->findings, ml_findings_unref);
  self->wants_walk = FALSE;
  self->position = self->walk_length = 0;
  start_reading (self);
  list_proposals (self);
}

void
ml_read_session_read_again (MlReadSession *self)
{
  g_clear_pointer (&self->labels, g_array_unref);
  if (self->panel != NULL)
    start_step (self);
}

static void
on_map_changed (MlReadSession *self, const MlChangeSet *set)
{
  if (self->panel == NULL)
    return;
  /* A name that is handed to a waiting territory moves a marker, but calls for no new reading. */
  if (self->step > ML_STEP_NAMES
      && (ml_change_set_count_moves (set, ml_view_choose_traced_sheet (self->view)) > 0
          || (set->kinds & ML_MASK (ML_KIND_REGIONS))))
    start_reading (self);
  list_proposals (self);
}

void
ml_read_session_set_panel (MlReadSession *self, GtkWidget *panel)
{
  if (self->panel != NULL)
    ml_analysis_cancel (get_analysis (self), self->panel);
  self->panel = panel;
  start_step (self);
}

MlStep
ml_read_session_get_step (MlReadSession *self)
{
  return self->step;
}

void
ml_read_session_set_step (MlReadSession *self, MlStep step)
{
  self->step = step;
  self->has_icon = FALSE;
  start_step (self);
}

void
ml_read_session_set_list (MlReadSession *self, const char *const *names)
{
  g_strfreev (self->list);
  self->list = g_strdupv ((GStrv) names);
  start_step (self);
}

guint
ml_read_session_count_list (MlReadSession *self)
{
  return self->list != NULL ? g_strv_length (self->list) : 0;
}

void
ml_read_session_set_language (MlReadSession *self, const char *language)
{
  g_free (self->language);
  self->language = g_strdup (language);
  ml_read_session_read_again (self);
}

void
ml_read_session_pick_icon (MlReadSession *self, MlPoint point)
{
  self->icon = point;
  self->has_icon = TRUE;
  start_step (self);
}

const MlFindings *
ml_read_session_get_findings (MlReadSession *self)
{
  return self->findings;
}

GArray *
ml_read_session_get_proposals (MlReadSession *self)
{
  return self->proposals;
}

guint
ml_read_session_count_sure (MlReadSession *self)
{
  guint count = 0;

  ML_FOR_EACH (const MlProposal, proposal, self->proposals)
    count += proposal->is_sure;
  return count;
}

void
ml_read_session_accept_sure (MlReadSession *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (get_map (self), ml_step_get_edit_name (self->step));

  if (self->findings != NULL)
    ml_edit_accept_sure_proposals (edit, self->findings);
  ml_edit_commit (edit);
}

void
ml_read_session_set_walking (MlReadSession *self, gboolean is_walking)
{
  self->wants_walk = is_walking;
  self->position = 0;
  list_proposals (self);
}

MlProposal *
ml_read_session_get_current (MlReadSession *self)
{
  return self->walk_length > 0 && self->proposals->len > 0
             ? &g_array_index (self->proposals, MlProposal, self->position)
             : NULL;
}

void
ml_read_session_get_count (MlReadSession *self, guint *number, guint *total)
{
  *total = self->walk_length;
  *number = self->walk_length - self->proposals->len + self->position + 1;
}

void
ml_read_session_skip (MlReadSession *self, int offset)
{
  if (self->proposals->len > 0)
    self->position = (self->position + self->proposals->len + offset) % self->proposals->len;
  announce (self);
}

/* The findings are corrected too, or the circle would still be empty once it is accepted. */
void
ml_read_session_move_circle (MlReadSession *self, MlPoint centre)
{
  MlCircleGuess *current = &ml_read_session_get_current (self)->circle;
  MlPoint before = current->circle.centre;
  MlPoint shift =
      ml_map_carry_point (get_map (self), self->findings->sheet, self->findings->other_sheet,
                          (MlPoint){ centre.x - before.x, centre.y - before.y });

  current->circle.centre = centre;
  current->other_centre.x += shift.x;
  current->other_centre.y += shift.y;
  ML_FOR_EACH (MlCircleGuess, guess, self->findings->circles)
    if (ml_point_distance (guess->circle.centre, before) == 0)
      *guess = *current;
  announce (self);
}

void
ml_read_session_turn_border (MlReadSession *self)
{
  MlProposal *current = ml_read_session_get_current (self);

  current->way = (current->way + 1) % ML_N_WAYS;
  announce (self);
}

static gboolean
remove_id (GArray *ids, MlId id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, MlId, i) == id)
      return g_array_remove_index (ids, i) != NULL;
  return FALSE;
}

static gboolean
holds_id (GArray *ids, MlId id)
{
  ML_FOR_EACH (const MlId, other, ids)
    if (*other == id)
      return TRUE;
  return FALSE;
}

/* The findings' own list of the places that the current proposal came from. */
static GArray *
find_source (MlReadSession *self, MlId first)
{
  if (self->step == ML_STEP_GROUPS)
    ML_FOR_EACH (const MlGroupGuess, guess, self->findings->groups)
      if (holds_id (guess->places, first))
        return guess->places;
  return self->findings->icon_places;
}

/* It leaves the other continents that are still to be named, as it leaves the other guesses. */
static void
toggle_member (MlReadSession *self, MlId continent, MlId place, gboolean joins)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (get_map (self), _ ("Correct Continent"));

  ML_FOR_EACH (const MlProposal, proposal, self->proposals)
    if (proposal->item != 0)
      ml_edit_set_member (edit, proposal->item, place, joins && proposal->item == continent);
  ml_edit_commit (edit);
}

void
ml_read_session_toggle_place (MlReadSession *self, MlId place)
{
  const MlProposal *current = ml_read_session_get_current (self);
  gboolean joins = !holds_id (current->places, place);
  MlId continent = current->item;
  MlId kept = 0;

  ML_FOR_EACH (const MlId, member, current->places)
    kept = *member != place ? *member : kept;
  if (kept == 0 && !joins)
    return;

  if (self->step == ML_STEP_GROUPS)
    ML_FOR_EACH (const MlGroupGuess, guess, self->findings->groups)
      remove_id (guess->places, place);
  else
    remove_id (self->findings->icon_places, place);
  if (joins && continent == 0)
    g_array_append_val (find_source (self, kept), place);

  /* A guess that has been corrected is no longer accepted unseen, and the walk stays on it. */
  self->wants_walk = TRUE;
  toggle_member (self, continent, place, joins);
  list_proposals (self);
  for (guint i = 0; i < self->proposals->len; i++)
    if (holds_id (g_array_index (self->proposals, MlProposal, i).places, kept))
      self->position = i;
  announce (self);
}

void
ml_read_session_accept (MlReadSession *self)
{
  const MlProposal *current = ml_read_session_get_current (self);
  g_autoptr (MlEdit) edit = ml_edit_begin (get_map (self), ml_step_get_edit_name (self->step));

  if (ml_edit_accept_proposal (edit, self->findings, current))
    ml_edit_commit (edit);
  else if (current->name != NULL)
    ml_workspace_notify (ml_view_get_workspace (self->view), _ ("The name “%s” is taken"),
                         current->name);
  else
    ml_workspace_notify (ml_view_get_workspace (self->view),
                         _ ("A map cannot have more than %d territories"), ML_MAX_PLACES);
}

void
ml_read_session_reject (MlReadSession *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (get_map (self), _ ("Dismiss Suggestion"));

  ml_edit_reject_proposal (edit, ml_read_session_get_current (self));
  ml_edit_commit (edit);
  if (self->step == ML_STEP_ICONS)
    ml_read_session_set_step (self, ML_STEP_ICONS);
}

static void
ml_read_session_finalize (GObject *object)
{
  MlReadSession *self = ML_READ_SESSION (object);

  g_strfreev (self->list);
  g_free (self->language);
  g_clear_pointer (&self->findings, ml_findings_unref);
  g_clear_pointer (&self->labels, g_array_unref);
  g_array_unref (self->proposals);

  G_OBJECT_CLASS (ml_read_session_parent_class)->finalize (object);
}

static void
ml_read_session_class_init (MlReadSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_read_session_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_READ_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_read_session_init (MlReadSession *self)
{
  self->proposals = ml_array_new (MlProposal);
}

MlReadSession *
ml_read_session_new (MlView *view)
{
  MlReadSession *self = g_object_new (ML_TYPE_READ_SESSION, NULL);

  self->view = view;
  g_signal_connect_object (get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (ml_workspace_get_pictures (ml_view_get_workspace (view)), "changed",
                           G_CALLBACK (ml_read_session_read_again), self, G_CONNECT_SWAPPED);
  return self;
}
