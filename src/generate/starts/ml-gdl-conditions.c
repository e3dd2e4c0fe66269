#include "config.h"

#include "generate/starts/ml-gdl-conditions.h"

#include <glib/gi18n.h>

static gboolean
holds (MlGdl *gdl, const MlGdlValue *test)
{
  const MlGdlValue *value = ml_gdl_evaluate (gdl, test);

  if (value->kind != ML_GDL_SYMBOL)
    return ml_gdl_is_true (value);

  ml_gdl_warn (gdl, _ ("“%s” is not defined, and is taken as false."), value->text);
  return FALSE;
}

static void
begin (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form)
{
  if (ml_gdl_length (ml_gdl_nth (form, 2)) > 0)
    {
      ml_gdl_warn (gdl, _ ("This is skipped: write “(if test)”, then the forms, then “(end-if)”."));
      return;
    }

  if (self->depth++ == 0)
    self->outermost_line = form->line;
  if (self->skipping_from == 0 && !holds (gdl, ml_gdl_nth (form, 1)))
    self->skipping_from = self->depth;
}

gboolean
ml_gdl_conditions_admit (MlGdlConditions *self, MlGdl *gdl, const MlGdlValue *form)
{
  const MlGdlValue *head = ml_gdl_nth (form, 0);
  gboolean ends = ml_gdl_is_symbol (head, "end-if");

  gdl->line = form->line;
  if (ml_gdl_is_symbol (head, "if"))
    begin (self, gdl, form);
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
