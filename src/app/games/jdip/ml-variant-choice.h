#pragma once

#include "app/core/ml-view.h"
#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* Which of a plugin's variants the window is about. It follows the selection.
 *
 * Signal: changed () */
#define ML_TYPE_VARIANT_CHOICE (ml_variant_choice_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantChoice, ml_variant_choice, ML, VARIANT_CHOICE, GObject)

/* For ml_workspace_add_service(). */
MlVariantChoice *ml_variant_choice_new (MlWorkspace *workspace);

/* Never NULL. */
const MlVariant *ml_variant_choice_get (MlVariantChoice *self);
void ml_variant_choice_set (MlVariantChoice *self, MlId variant);

/* From now on @view offers the chosen variant's pictures, shows its pieces, and lists only what
 * belongs to it. */
void ml_variant_choice_bind_view (MlVariantChoice *self, MlView *view);

G_END_DECLS
