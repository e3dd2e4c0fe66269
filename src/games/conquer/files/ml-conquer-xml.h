#pragma once

#include "base/ml-notices.h"
#include "io/xml/ml-xml-document.h"
#include "io/xml/ml-xml-writer.h"
#include "model/ml-edit.h"
#include "model/ml-source.h"

G_BEGIN_DECLS

/* Replaces the rules of a Conquer Club map with those in @document. Items that are still there, by
 * name or else by position, keep their ids and with them their colours, notes and regions. After
 * a failure the map is untouched. */
gboolean ml_conquer_read (MlEdit *edit, MlXmlDocument *document, GError **error);

/* The map's source, changed just enough to say what the map now says, in the site's tag order.
 * Whatever is reordered or repaired on the way is added to @notices. */
MlXmlWriter *ml_conquer_write (MlMap *map, MlNotices *notices);

/* The same with the marked misspellings corrected. Reading it back gives those tags effect. */
MlXmlWriter *ml_conquer_write_respelt (MlMap *map);

/* Gives @source an MlOddity for each thing in its document that departs from the grammar, and an
 * MlKeptName for each text in the transforms. @item_ids holds, by element number, the item of @map
 * that each top-level element became. */
void ml_conquer_find_oddities (MlMap *map, MlSource *source, const MlId *item_ids);

/* Telling a map from other text, by its outermost tag and by what is in it. */

/* Whether the text, however broken, has a map's tags in it. */
gboolean ml_conquer_has_map_tags (GBytes *content);

/* Fails for XML that is no Conquer Club map. */
gboolean ml_conquer_check_root (MlXmlDocument *document, GError **error);

/* Replaces *@error if @content is a map in capitals or a part of one, with the repair for that. */
void ml_conquer_explain_root (GBytes *content, GError **error);

G_END_DECLS
