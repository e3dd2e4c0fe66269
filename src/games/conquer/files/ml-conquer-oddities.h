#pragma once

#include "io/xml/ml-xml-document.h"
#include "model/ml-source.h"

G_BEGIN_DECLS

/* Gives @source an MlOddity for each thing in its document that departs from the grammar, and an
 * MlKeptName for each text in the transforms. @item_ids holds, by element number, the item of @map
 * that each top-level element became. */
void ml_conquer_find_oddities (MlMap *map, MlSource *source, const MlId *item_ids);

G_END_DECLS
