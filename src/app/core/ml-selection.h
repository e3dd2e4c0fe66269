#pragma once

#include "render/ml-scene.h"

G_BEGIN_DECLS

/* What the user has selected: some items of one kind, or one link. What leaves the map leaves the
 * selection.
 *
 * Signal: changed () */
#define ML_TYPE_SELECTION (ml_selection_get_type ())
G_DECLARE_FINAL_TYPE (MlSelection, ml_selection, ML, SELECTION, GObject)

MlSelection *ml_selection_new (MlMap *map);

/* The ids, in the order of their selection. The array never changes: a change makes a new one. */
GArray *ml_selection_get_ids (MlSelection *self);
/* NULL when no item is selected. */
const MlItem *ml_selection_get_first (MlSelection *self);
gboolean ml_selection_has_kind (MlSelection *self, MlKind kind);
gboolean ml_selection_contains (MlSelection *self, MlId id);

/* An @id of 0 selects nothing. */
void ml_selection_select (MlSelection *self, MlId id);
void ml_selection_select_many (MlSelection *self, GArray *ids);
void ml_selection_toggle (MlSelection *self, MlId id);

/* @link may be NULL. */
gboolean ml_selection_get_link (MlSelection *self, MlLinkKey *link);
void ml_selection_select_link (MlSelection *self, MlLinkKey link);

/* Which of the selected places' markers moves. */
guint ml_selection_get_role (MlSelection *self);
void ml_selection_set_role (MlSelection *self, guint role);

G_END_DECLS
