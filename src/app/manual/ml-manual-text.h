#pragma once

#include <adwaita.h>

#include "app/manual/ml-manual.h"

G_BEGIN_DECLS

/* One page of the manual, laid out to scroll.
 *
 * Signal: gboolean activate-link (const char *uri), as a label's */
#define ML_TYPE_MANUAL_TEXT (ml_manual_text_get_type ())
G_DECLARE_FINAL_TYPE (MlManualText, ml_manual_text, ML, MANUAL_TEXT, AdwBin)

void ml_manual_text_show (MlManualText *self, const MlManualSpot *spot);
/* What is at the top just now. */
MlManualSpot ml_manual_text_get_spot (MlManualText *self);

G_END_DECLS
