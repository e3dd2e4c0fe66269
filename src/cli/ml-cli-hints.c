#include "config.h"

#include "cli/ml-cli-hints.h"

#include "base/ml-error.h"

static GArray *hints;

gboolean
ml_cli_take_hint (const char *option, const char *value, gpointer data, GError **error)
{
  MlHintKind kind = g_str_equal (option, "--sea")       ? ML_HINT_SEA
                    : g_str_equal (option, "--barrier") ? ML_HINT_BARRIER
                    : g_str_equal (option, "--ignore")  ? ML_HINT_IGNORE
                                                        : ML_HINT_INSET;
  MlHint hint;

  if (!ml_hint_parse (&hint, kind, value))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes %s in pixels, not “%s”."), option,
                   ml_hint_needs_box (kind) ? "X,Y,W,H" : "X,Y", value);
      return FALSE;
    }
  if (hints == NULL)
    hints = ml_array_new (MlHint);
  g_array_append_val (hints, hint);
  return TRUE;
}

gboolean
ml_cli_apply_hints (MlMap *map, MlId sheet, MlSize size, GError **error)
{
  g_autoptr (MlEdit) edit = NULL;

  if (hints == NULL)
    return TRUE;
  edit = ml_edit_begin (map, "");
  ML_FOR_EACH (const MlHint, hint, hints)
    {
      if (hint->corner.x >= size.width || hint->corner.y >= size.height
          || hint->corner.x + hint->size.width < 0 || hint->corner.y + hint->size.height < 0)
        {
          ml_set_error (error, ML_ERROR_INVALID, 0,
                        _ ("The hint at %.0f,%.0f lies outside the picture, which is %.0f×%.0f."),
                        hint->corner.x, hint->corner.y, size.width, size.height);
          return FALSE;
        }
      ml_edit_add_hint (edit, sheet, hint);
    }
  ml_edit_commit (edit);
  return TRUE;
}
