#pragma once

#include "games/jdip/model/ml-variant.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to variants and their powers. ml_edit_delete() removes either. */

/* Both add a variant on the board and pictures of @model. Only the second copies the rest. */
MlId ml_edit_add_variant (MlEdit *edit, MlId model);
MlId ml_edit_duplicate_variant (MlEdit *edit, MlId model);

/* Only one variant is the default. */
void ml_edit_set_default_variant (MlEdit *edit, MlId variant, gboolean is_default);
void ml_edit_set_default_graphic (MlEdit *edit, MlId variant, MlId graphic);
void ml_edit_set_default_sheet (MlEdit *edit, MlId variant, MlId sheet);
/* @value indexes the option's values. */
void ml_edit_set_rule (MlEdit *edit, MlId variant, const MlRuleOption *option, guint value);

MlId ml_edit_add_power (MlEdit *edit, MlId variant, const char *name);
/* On every picture of its variant, and so for the namesakes in variants that share them. */
void ml_edit_set_power_colour (MlEdit *edit, MlId power, MlColour colour);
/* Gives @power a colour on each picture that lacks one, taking over that of @old_name if given. */
void ml_edit_add_missing_colours (MlEdit *edit, MlId power, const char *old_name);

/* Makes @province a supply centre. @home and @owner are powers, or 0. */
void ml_edit_set_supply_centre (MlEdit *edit, MlId variant, MlId province, MlId home, MlId owner);
/* A fleet that needs a named coast gets the first, unless @coast is one that the province has. */
void ml_edit_set_unit (MlEdit *edit,
                       MlId variant,
                       MlId province,
                       MlId power,
                       MlUnitType type,
                       MlLayer coast);
void ml_edit_clear_setup (MlEdit *edit, MlId variant, MlSetupList list, MlId province);

/* From GRAPHIC and "altname", which jDip ignores, to what it reads. */
void ml_edit_convert_old_form (MlEdit *edit);

G_END_DECLS
