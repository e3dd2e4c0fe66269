#pragma once

#include "base/ml-notices.h"

G_BEGIN_DECLS

/* GDL, the Lisp in which Xconq's game modules are written: its syntax and its expressions. */

typedef enum
{
  ML_GDL_NUMBER,
  ML_GDL_STRING,
  ML_GDL_SYMBOL,
  ML_GDL_LIST,
} MlGdlKind;

/* A value never changes once it is complete, and lives as long as its MlGdl. */
typedef struct
{
  MlGdlKind kind;
  int number;
  const char *text;
  GPtrArray *members;
  guint depth; /* of the lists within */
  guint line;
} MlGdlValue;

/* The state of one reading. After the first error every function still returns a value, but does
 * no more work, so callers need to look at @error only between forms. */
typedef struct
{
  GPtrArray *values;
  GStringChunk *strings;
  GHashTable *bindings;
  gsize work;
  guint n_warnings;
  GHashTable *notes; /* those given so far */

  const char *file; /* what messages are about */
  guint line;
  MlNotices *notices;
  GError *error;
} MlGdl;

MlGdl *ml_gdl_new (MlNotices *notices);
void ml_gdl_free (MlGdl *self);

void ml_gdl_warn (MlGdl *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ml_gdl_note_once (MlGdl *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ml_gdl_fail (MlGdl *self, guint line, const char *message);
/* Counts @amount against a budget that no real module nears. FALSE after any error. */
gboolean ml_gdl_count_work (MlGdl *self, gsize amount);

MlGdlValue *ml_gdl_new_number (MlGdl *self, gint64 number);
MlGdlValue *ml_gdl_new_text (MlGdl *self, MlGdlKind kind, const char *text);
MlGdlValue *ml_gdl_new_list (MlGdl *self);
void ml_gdl_append (MlGdl *self, MlGdlValue *list, const MlGdlValue *member);

/* 0 for what is no list. */
guint ml_gdl_length (const MlGdlValue *value);
/* The empty list past the end, and for what is no list. */
const MlGdlValue *ml_gdl_nth (const MlGdlValue *value, guint index);
gboolean ml_gdl_is_symbol (const MlGdlValue *value, const char *name);
gboolean ml_gdl_is_true (const MlGdlValue *value);

/* The list of the forms in @text. */
const MlGdlValue *ml_gdl_parse (MlGdl *self, const char *text);

void ml_gdl_bind (MlGdl *self, const char *name, const MlGdlValue *value);
gboolean ml_gdl_is_bound (MlGdl *self, const char *name);
/* A symbol that is not bound stands for itself. */
const MlGdlValue *ml_gdl_evaluate (MlGdl *self, const MlGdlValue *value);

/* GDL's (if test), (else) and (end-if) are forms of their own, which stand between those that they
 * govern. This follows them through one run of forms, and starts as all zeros. */
typedef struct
{
  guint depth;
  guint skipping_from; /* the depth of the branch that is passed over, or 0 */
  guint outermost_line;
} MlGdlConditions;

/* Takes the next form. FALSE for one of the three, and for any in a branch that does not hold. */
gboolean ml_gdl_conditions_admit (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form);
void ml_gdl_conditions_finish (MlGdlConditions *self, MlGdl *gdl);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlGdl, ml_gdl_free)

G_END_DECLS
