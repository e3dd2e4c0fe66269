#pragma once

#include "io/ml-document.h"

G_BEGIN_DECLS

/* Text typed in place of a map's source. A run of typing is one undo step, and each version of the
 * text is read against the map as it was before the run: a territory that is cut, and pasted a
 * moment later, keeps its region and its notes. Any other step, undo or save ends the run. */
#define ML_TYPE_TYPING (ml_typing_get_type ())
G_DECLARE_FINAL_TYPE (MlTyping, ml_typing, ML, TYPING, GObject)

MlTyping *ml_typing_new (MlDocument *document);

/* A failure leaves the map alone. */
gboolean
ml_typing_apply (MlTyping *self, const char *source_name, const char *text, GError **error);
void ml_typing_end_run (MlTyping *self);

/* Whether the change that the map is announcing comes from here. */
gboolean ml_typing_is_applying (MlTyping *self);

G_END_DECLS
