#pragma once

#include "generate/starts/ml-gdl.h"
#include "generate/starts/ml-start-module.h"

G_BEGIN_DECLS

/* Carries out @form if it defines a type or a name, or is a `set`, `add` or `table`. */
void ml_start_module_assign (MlStartModule *self, MlGdl *gdl, const MlGdlValue *form);

/* Whether any setting is named within @value. */
gboolean ml_start_module_is_mentioned (const MlGdlValue *value);

G_END_DECLS
