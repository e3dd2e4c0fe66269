#pragma once

#include "app/widgets/ml-controls.h"
#include "games/jdip/model/ml-border-terms.h"

G_BEGIN_DECLS

/* A heading over a check box for each term that a field of a border rule can list.
 *
 * Signal: toggled (guint term, gboolean is_set) */
#define ML_TYPE_TERM_LIST (ml_term_list_get_type ())
G_DECLARE_FINAL_TYPE (MlTermList, ml_term_list, ML, TERM_LIST, GtkGrid)

MlTermList *ml_term_list_new (const char *title, MlBorderField field);

MlBorderField ml_term_list_get_field (MlTermList *self);
void ml_term_list_show (MlTermList *self, const MlBorderRule *rule);

G_END_DECLS
