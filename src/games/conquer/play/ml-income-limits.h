#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A flat income, and a cap on the troops that territories give. Neither limits bonuses. The site
 * has no tag for them, so they are written as segments, and read back from anyone's. */

/* Each is 0 if the map has none. */
int ml_income_get_flat (MlMap *map);
int ml_income_get_cap (MlMap *map);

/* Everyone gets @troops, which becomes the minimum, whatever they hold. */
void ml_edit_set_flat_income (MlEdit *edit, int troops);
/* Trims the segments. Returns FALSE, and @edit is then to be dropped, if they never give so many.
 */
gboolean ml_edit_set_income_cap (MlEdit *edit, int troops);
/* Removes either. The last segment that pays then runs to the last territory. A flat income is
 * written as the minimum, so that goes too. */
void ml_edit_remove_income_limit (MlEdit *edit);

G_END_DECLS
