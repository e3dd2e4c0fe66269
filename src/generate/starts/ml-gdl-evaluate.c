/* Evaluates GDL expressions by walking their lists, and follows the conditions between forms. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "generate/starts/ml-gdl.h"

typedef const MlGdlValue *(*Operator) (MlGdl *self, const char *name, const MlGdlValue *arguments);

static gboolean
equal (MlGdl *self, const MlGdlValue *a, const MlGdlValue *b)
{
  if (!ml_gdl_count_work (self, 1) || a->kind != b->kind || a->number != b->number
      || g_strcmp0 (a->text, b->text) != 0 || ml_gdl_length (a) != ml_gdl_length (b))
    return FALSE;

  for (guint i = 0; i < ml_gdl_length (a); i++)
    if (!equal (self, ml_gdl_nth (a, i), ml_gdl_nth (b, i)))
      return FALSE;
  return TRUE;
}

static gboolean
contains (MlGdl *self, const MlGdlValue *list, const MlGdlValue *value)
{
  for (guint i = 0; i < ml_gdl_length (list) && self->error == NULL; i++)
    if (equal (self, ml_gdl_nth (list, i), value))
      return TRUE;
  return FALSE;
}

static const MlGdlValue *
make_list (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  return arguments;
}

static const MlGdlValue *
join_lists (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  MlGdlValue *joined = ml_gdl_new_list (self);

  for (guint i = 0; i < ml_gdl_length (arguments) && self->error == NULL; i++)
    {
      const MlGdlValue *part = ml_gdl_nth (arguments, i);

      if (part->kind != ML_GDL_LIST)
        ml_gdl_append (self, joined, part);
      for (guint j = 0; j < ml_gdl_length (part); j++)
        ml_gdl_append (self, joined, ml_gdl_nth (part, j));
    }
  return joined;
}

static const MlGdlValue *
remove_members (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  const MlGdlValue *unwanted = ml_gdl_nth (arguments, 0);
  const MlGdlValue *list = ml_gdl_nth (arguments, 1);
  MlGdlValue *rest = ml_gdl_new_list (self);

  for (guint i = 0; i < ml_gdl_length (list); i++)
    {
      const MlGdlValue *member = ml_gdl_nth (list, i);

      if (!equal (self, unwanted, member) && !contains (self, unwanted, member))
        ml_gdl_append (self, rest, member);
    }
  return rest;
}

static const MlGdlValue *
do_logic (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  guint n_true = 0;

  for (guint i = 0; i < ml_gdl_length (arguments); i++)
    n_true += ml_gdl_is_true (ml_gdl_nth (arguments, i));

  if (g_str_equal (name, "and"))
    return ml_gdl_new_number (self, n_true == ml_gdl_length (arguments));
  return ml_gdl_new_number (self, (n_true > 0) == g_str_equal (name, "or"));
}

static gint64
calculate (char sign, gint64 a, gint64 b)
{
  switch (sign)
    {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    default:
      return b != 0 ? a / b : 0;
    }
}

static const MlGdlValue *
do_arithmetic (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  const MlGdlValue *result = ml_gdl_nth (arguments, 0);

  if (name[0] == '-' && ml_gdl_length (arguments) == 1)
    return ml_gdl_new_number (self, -result->number);

  for (guint i = 1; i < ml_gdl_length (arguments); i++)
    result = ml_gdl_new_number (
        self, calculate (name[0], result->number, ml_gdl_nth (arguments, i)->number));
  return result;
}

static const MlGdlValue *
compare (MlGdl *self, const char *name, const MlGdlValue *arguments)
{
  gboolean holds = TRUE;

  for (guint i = 1; i < ml_gdl_length (arguments); i++)
    {
      const MlGdlValue *a = ml_gdl_nth (arguments, i - 1);
      const MlGdlValue *b = ml_gdl_nth (arguments, i);

      if (equal (self, a, b))
        holds &= name[0] != '/' && strchr (name, '=') != NULL;
      else
        holds &= name[0] == '/' || name[0] == (a->number < b->number ? '<' : '>');
    }
  return ml_gdl_new_number (self, holds);
}

static Operator
find_operator (MlGdl *self, const MlGdlValue *head)
{
  static const struct
  {
    const char *name;
    Operator apply;
  } operators[] = {
    { "list", make_list },
    { "append", join_lists },
    { "remove", remove_members },
    { "remove-list", remove_members },
    { "not", do_logic },
    { "and", do_logic },
    { "or", do_logic },
    { "+", do_arithmetic },
    { "-", do_arithmetic },
    { "*", do_arithmetic },
    { "/", do_arithmetic },
    { "=", compare },
    { "/=", compare },
    { "<", compare },
    { "<=", compare },
    { ">", compare },
    { ">=", compare },
  };

  /* Modules give their types names such as "*" and "/", which then are no operators. */
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    if (ml_gdl_is_symbol (head, operators[i].name) && !ml_gdl_is_bound (self, head->text))
      return operators[i].apply;
  return NULL;
}

static const MlGdlValue *
evaluate_list (MlGdl *self, const MlGdlValue *list)
{
  const MlGdlValue *head = ml_gdl_nth (list, 0);
  Operator apply = find_operator (self, head);
  MlGdlValue *members = ml_gdl_new_list (self);

  if (ml_gdl_is_symbol (head, "quote"))
    return ml_gdl_nth (list, 1);

  for (guint i = apply != NULL ? 1 : 0; i < ml_gdl_length (list) && self->error == NULL; i++)
    ml_gdl_append (self, members, ml_gdl_evaluate (self, ml_gdl_nth (list, i)));
  return apply != NULL ? apply (self, head->text, members) : members;
}

const MlGdlValue *
ml_gdl_evaluate (MlGdl *self, const MlGdlValue *value)
{
  if (value->kind == ML_GDL_LIST)
    return evaluate_list (self, value);
  if (value->kind == ML_GDL_SYMBOL && ml_gdl_is_bound (self, value->text))
    return g_hash_table_lookup (self->bindings, value->text);
  return value;
}

static gboolean
is_met (MlGdl *gdl, const MlGdlValue *test)
{
  const MlGdlValue *value = ml_gdl_evaluate (gdl, test);

  if (value->kind != ML_GDL_SYMBOL)
    return ml_gdl_is_true (value);

  ml_gdl_warn (gdl, _ ("“%s” is not defined, and is taken as false."), value->text);
  return FALSE;
}

static void
begin_if (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form)
{
  if (ml_gdl_length (ml_gdl_nth (form, 2)) > 0)
    {
      ml_gdl_warn (gdl, _ ("This is skipped: write “(if test)”, then the forms, then “(end-if)”."));
      return;
    }

  if (self->depth++ == 0)
    self->outermost_line = form->line;
  if (self->skipping_from == 0 && !is_met (gdl, ml_gdl_nth (form, 1)))
    self->skipping_from = self->depth;
}

gboolean
ml_gdl_conditions_admit (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form)
{
  const MlGdlValue *head = ml_gdl_nth (form, 0);
  gboolean ends = ml_gdl_is_symbol (head, "end-if");

  gdl->line = form->line;
  if (ml_gdl_is_symbol (head, "if"))
    begin_if (self, gdl, form);
  else if (!ends && !ml_gdl_is_symbol (head, "else"))
    return self->skipping_from == 0;
  else if (self->depth == 0)
    ml_gdl_warn (gdl, _ ("“%s” is skipped: no “if” comes before it."), head->text);
  else
    {
      if (self->skipping_from == self->depth)
        self->skipping_from = 0;
      else if (self->skipping_from == 0 && !ends)
        self->skipping_from = self->depth;
      self->depth -= ends;
    }
  return FALSE;
}

void
ml_gdl_conditions_finish (MlGdlConditions *self, MlGdl *gdl)
{
  if (self->depth == 0)
    return;

  gdl->line = self->outermost_line;
  ml_gdl_warn (gdl, _ ("This “if” has no “end-if”, so it governs all that follows."));
}
