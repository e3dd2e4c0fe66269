#pragma once

#include "games/conquer/model/ml-rule.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits that redraw the map's territories. The helpers of rules follow at the commit. */

/* Adds a territory at @point of @sheet, as a part of @original. It gets that one's troops and
 * bombardments and joins its continents, sets and goals. The region and borders are shared out. */
MlId
ml_edit_split_territory (MlEdit *edit, MlId original, const char *name, MlId sheet, MlPoint point);

/* Deletes @other, after giving its links, its region and its place in every list to @keeper. */
void ml_edit_merge_territories (MlEdit *edit, MlId keeper, MlId other);

/* Adds copies of the territories @places of @source, a snapshot of this map or of another, and
 * returns their ids. They are moved by @shift, in pixels of the large picture.
 *
 * Continents, sets, rules, goals and positions that lie wholly among them are copied too. Whatever
 * else they refer to or belong to is looked for by name, and left out if it is not there. */
GArray *ml_edit_paste_territories (MlEdit *edit, MlMap *source, GArray *places, MlPoint shift);

G_END_DECLS
