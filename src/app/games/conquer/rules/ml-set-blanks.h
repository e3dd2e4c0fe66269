#pragma once

#include "app/widgets/ml-panel.h"
#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* A row for each set of the rule that is @owner's subject: its name, a list of the other sets, and
 * a brush. Typing the name of another set takes that one; no name gives a new set.
 *
 * Signal: finished (), after Enter in the last row */
#define ML_TYPE_SET_BLANKS (ml_set_blanks_get_type ())
G_DECLARE_FINAL_TYPE (MlSetBlanks, ml_set_blanks, ML, SET_BLANKS, GtkBox)

/* Call once @owner has its view. */
void ml_set_blanks_attach (MlSetBlanks *self, MlPanel *owner);
void ml_set_blanks_show (MlSetBlanks *self, const MlRule *rule);

/* Focuses the first row and takes up the brush of the first empty set. FALSE without any rows. */
gboolean ml_set_blanks_begin (MlSetBlanks *self);

G_END_DECLS
