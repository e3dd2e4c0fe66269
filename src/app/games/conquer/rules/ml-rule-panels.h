#pragma once

#include "app/editor/ml-editor.h"
#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

/* Adds the actions and inspectors for rules and sets. */
void ml_rules_part_add (MlEditor *editor);

/* The selected rule. */
#define ML_TYPE_RULE_INSPECTOR (ml_rule_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlRuleInspector, ml_rule_inspector, ML, RULE_INSPECTOR, MlPanel)

/* Puts the keyboard in the first blank, and hands the pointer the tool that the rule needs first.
 */
void ml_rule_inspector_begin (MlRuleInspector *self);

/* The selected set. */
#define ML_TYPE_SET_INSPECTOR (ml_set_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlSetInspector, ml_set_inspector, ML, SET_INSPECTOR, MlPanel)

/* Makes or parts a pair, in the selected rule, of each two territories that are clicked. */
#define ML_TYPE_PARTNER_TOOL (ml_partner_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlPartnerTool, ml_partner_tool, ML, PARTNER_TOOL, MlTool)

MlTool *ml_partner_tool_new (MlView *view);

G_END_DECLS
