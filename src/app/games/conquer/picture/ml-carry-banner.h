#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Appears when a picture is replaced by one whose artwork lies elsewhere, and offers to carry the
 * markers over.
 *
 * Signal: accepted (MlId sheet, MlPicture *old_picture) */
#define ML_TYPE_CARRY_BANNER (ml_carry_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlCarryBanner, ml_carry_banner, ML, CARRY_BANNER, MlPanel)

/* Each sheet needs a banner of its own. */
MlCarryBanner *ml_carry_banner_new (MlId sheet);

G_END_DECLS
