#pragma once

#include "app/core/ml-view.h"
#include "games/conquer/reading/ml-proposals.h"

G_BEGIN_DECLS

/* Where the user stands in Read Picture: the step, its proposals, and the one being looked at. A
 * step opens on all its proposals; once none of them is sure, it *walks* through them one by one.
 *
 * Signal: changed () */
#define ML_TYPE_READ_SESSION (ml_read_session_get_type ())
G_DECLARE_FINAL_TYPE (MlReadSession, ml_read_session, ML, READ_SESSION, GObject)

/* For ml_workspace_add_service(). */
MlReadSession *ml_read_session_new (MlView *view);

/* It reads, and follows the map, only while @panel shows it. NULL when none does. */
void ml_read_session_set_panel (MlReadSession *self, GtkWidget *panel);

MlStep ml_read_session_get_step (MlReadSession *self);
void ml_read_session_set_step (MlReadSession *self, MlStep step);
void ml_read_session_read_again (MlReadSession *self);

/* These read again. An empty list or a NULL language is the default. */
void ml_read_session_set_list (MlReadSession *self, const char *const *names);
void ml_read_session_set_language (MlReadSession *self, const char *language);
void ml_read_session_pick_icon (MlReadSession *self, MlPoint point);
guint ml_read_session_count_list (MlReadSession *self);

/* NULL until the step has been read. */
const MlFindings *ml_read_session_get_findings (MlReadSession *self);
/* MlProposal. The array is replaced whenever the map changes. */
GArray *ml_read_session_get_proposals (MlReadSession *self);
guint ml_read_session_count_sure (MlReadSession *self);
void ml_read_session_accept_sure (MlReadSession *self);

/* Walks through the sure ones too, or stops doing so. Names can be typed before they are read. */
void ml_read_session_set_walking (MlReadSession *self, gboolean is_walking);
/* The one being looked at, which the caller may correct; NULL outside a walk. */
MlProposal *ml_read_session_get_current (MlReadSession *self);
/* Counts from 1, and includes those answered since the walk began. */
void ml_read_session_get_count (MlReadSession *self, guint *number, guint *total);
/* Leaves the current one unanswered, and wraps round. */
void ml_read_session_skip (MlReadSession *self, int offset);

/* Corrections to the current one. */
void ml_read_session_move_circle (MlReadSession *self, MlPoint centre);
void ml_read_session_turn_border (MlReadSession *self);
void ml_read_session_toggle_place (MlReadSession *self, MlId place);

/* Tells the user if it cannot be accepted. */
void ml_read_session_accept (MlReadSession *self);
void ml_read_session_reject (MlReadSession *self);

G_END_DECLS
