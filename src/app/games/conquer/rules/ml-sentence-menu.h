#pragma once

#include <adwaita.h>

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* The sentences that a rule can have. Each item activates @action with the name of its sentence:
 * that of a form, or "triples". */
GMenuModel *ml_sentence_menu_new (const char *action);

/* FALSE for an unknown @name. */
gboolean ml_sentence_from_name (const char *name, MlRuleForm *form, guint *n_sets);

/* Offers that menu for win.new-rule. */
#define ML_TYPE_NEW_RULE_BUTTON (ml_new_rule_button_get_type ())
G_DECLARE_FINAL_TYPE (MlNewRuleButton, ml_new_rule_button, ML, NEW_RULE_BUTTON, AdwBin)

G_END_DECLS
