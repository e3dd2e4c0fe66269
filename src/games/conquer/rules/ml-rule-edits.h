#pragma once

#include "games/conquer/model/ml-rule.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to rules and sets. The helpers follow when the edit is committed. */

/* Under a default name, and in a colour that no set or continent has while there is one. */
MlId ml_edit_add_set (MlEdit *edit, const MlId *places, guint n_places);

/* A rule of +1 about @n_sets sets: @sets as far as they go, which may be NULL, and then new ones.
 */
MlId ml_edit_add_rule (MlEdit *edit, MlRuleForm form, guint n_sets, GArray *sets);

/* Keeps the numbers, and the sets that the new form has room for. */
void ml_edit_set_rule_form (MlEdit *edit, MlId rule, MlRuleForm form, guint n_sets);

/* Makes @set the rule's @index-th, or its last if it has fewer. The set that it replaces is deleted
 * if it is empty and no other rule has it. */
void ml_edit_set_rule_set (MlEdit *edit, MlId rule, guint index, MlId set);

/* Makes @place a key (ML_ROLE_MANDATORY), a blocker, or with ML_ROLE_PLAIN neither. */
void ml_edit_set_rule_condition (MlEdit *edit, MlId rule, MlId place, MlRole role);

/* Adds the pair, or removes it if the rule has it. */
void ml_edit_toggle_partners (MlEdit *edit, MlId rule, MlId first, MlId second);

/* Writes a broken rule's helpers from its sentence again. */
void ml_edit_rewrite_rule (MlEdit *edit, MlId rule);

/* Deletes the rule, but leaves its helpers as ordinary continents. */
void ml_edit_dissolve_rule (MlEdit *edit, MlId rule);

G_END_DECLS
