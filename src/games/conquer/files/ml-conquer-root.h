#pragma once

#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* Telling a map from other text, by its outermost tag and by what is in it. */

/* Whether the text, however broken, has a map's tags in it. */
gboolean ml_conquer_has_map_tags (GBytes *content);

/* Fails for XML that is no Conquer Club map. */
gboolean ml_conquer_check_root (MlXmlDocument *document, GError **error);

/* Replaces *@error if @content is a map in capitals or a part of one, with the repair for that. */
void ml_conquer_explain_root (GBytes *content, GError **error);

G_END_DECLS
