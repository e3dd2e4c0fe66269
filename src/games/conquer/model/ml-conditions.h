#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A border's conditions must all hold. For "any of", its one condition is a helper: a continent
 * with bonus 0 and `required` 1 whose components are the choices. */

/* The helper that @condition names, or NULL when it names something else. */
const MlContinent *ml_map_get_any_of_helper (MlMap *map, const MlRef *condition);

/* Makes the border from @from to @to open while any of @choices is held. A single choice needs no
 * helper, and none leaves the border always open. A helper that this made earlier for the border
 * is deleted once nothing else uses it. */
void
ml_edit_set_link_any_of (MlEdit *edit, MlId from, MlId to, const MlRef *choices, guint n_choices);

/* The same for all of @conditions. */
void ml_edit_set_link_all_of (MlEdit *edit,
                              MlId from,
                              MlId to,
                              const MlRef *conditions,
                              guint n_conditions);

G_END_DECLS
