#pragma once

#include "generate/terrain/ml-terrain-script.h"

G_BEGIN_DECLS

/* Each says why the setting @key has no effect in its kind of rule, or gives NULL if it has. */
typedef const char *(*MlExplainFunc) (gconstpointer rule, const char *key);

const char *ml_setup_rule_explain_unused (gconstpointer rule, const char *key);
const char *ml_land_rule_explain_unused (gconstpointer rule, const char *key);
const char *ml_object_rule_explain_unused (gconstpointer rule, const char *key);
const char *ml_connection_rule_explain_unused (gconstpointer rule, const char *key);

G_END_DECLS
