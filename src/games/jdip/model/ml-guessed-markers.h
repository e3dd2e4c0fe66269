#pragma once

#include "games/jdip/model/ml-plugin.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* jDip needs every province on every graphic, so one that is placed on one gets markers on the
 * others too. Those are guesses until the user moves or keeps them. No file holds that. */

/* Puts the unit of a new province on the other sheets, by the provinces around it on @sheet. */
void ml_edit_guess_markers (MlEdit *edit, MlId province, MlId sheet);

void ml_edit_set_guessed (MlEdit *edit, MlId sheet, MlId province, gboolean is_guessed);
/* After the files have been read anew, takes over the guesses of @before that have not moved. */
void ml_edit_keep_guesses (MlEdit *edit, MlMap *before);

G_END_DECLS
