#pragma once

#include "io/xml/ml-xml-document.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Replaces the rules of a Conquer Club map with those in @document. Items that are still there, by
 * name or else by position, keep their ids and with them their colours, notes and regions. After
 * a failure the map is untouched. */
gboolean ml_conquer_read (MlEdit *edit, MlXmlDocument *document, GError **error);

G_END_DECLS
