#pragma once

#include "formats/xml/ml-xml-document.h"
#include "model/ml-conquer.h"
#include "model/ml-source.h"

G_BEGIN_DECLS

/* Which tags the format has, and in what order. */

/* The position of a tag among its siblings, from 1. 0 for a tag that does not belong there. */
guint ml_conquer_rank_tag (const char *parent, const char *tag);

/* <territories> and the like, which the site's guide suggests and its maps do not have. */
gboolean ml_conquer_is_wrapper (const char *tag);

/* The "type" attribute of a role. NULL for ML_ROLE_PLAIN. */
const char *ml_conquer_role_to_string (MlRole role);

/* Appends an MlOddity for each thing in @document that departs from the grammar. @item_ids holds,
 * by element number, the item that each top-level element became. */
void ml_conquer_find_oddities (MlXmlDocument *document, MlSource *source, const MlId *item_ids);

G_END_DECLS
