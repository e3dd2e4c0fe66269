#pragma once

#include "games/jdip/model/ml-province.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* The seasons, phases, units, orders and years that a border rule is limited to. */

/* How many terms @field can list; 0 if it is no list. */
guint ml_border_field_count_terms (MlBorderField field);
const char *ml_border_term_get_label (MlBorderField field, guint term);
/* Whether jDip knows every word of the list @text. */
gboolean ml_border_field_accepts (MlBorderField field, const char *text);

/* @term indexes the terms of @field. */
gboolean ml_border_rule_has_term (const MlBorderRule *rule, MlBorderField field, guint term);
/* Also drops the words that jDip does not know. */
void
ml_edit_set_border_term (MlEdit *edit, MlId rule, MlBorderField field, guint term, gboolean is_set);

typedef enum
{
  ML_YEARS_ANY,
  ML_YEARS_ODD,
  ML_YEARS_EVEN,
  ML_YEARS_RANGE,
  ML_YEARS_UNREADABLE,
} MlYearsKind;

typedef struct
{
  MlYearsKind kind;
  int first, last; /* of a range */
} MlYears;

MlYears ml_years_parse (const char *text);
/* NULL for any year. */
char *ml_years_to_string (MlYears years);

G_END_DECLS
