/* A hint's note has the topic of its kind, and a value such as "2:40,60": the number of the sheet,
 * and the place. */

#include "config.h"

#include "imaging/regions/ml-hints.h"

#include <math.h>

#include "model/ml-note.h"

#define MAX_COORDINATE 1e6

static const char *const topics[ML_N_HINT_KINDS] = {
  [ML_HINT_SEA] = "hint-sea",
  [ML_HINT_BARRIER] = "hint-barrier",
  [ML_HINT_IGNORE] = "hint-ignore",
  [ML_HINT_INSET] = "hint-inset",
};

gboolean
ml_hint_parse (MlHint *hint, MlHintKind kind, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", 5);
  guint count = g_strv_length (words);
  double values[4] = { 0 };

  if (count != 4 && (count != 2 || ml_hint_needs_box (kind)))
    return FALSE;
  for (guint i = 0; i < count; i++)
    {
      char *end;

      values[i] = g_ascii_strtod (g_strstrip (words[i]), &end);
      if (end == words[i] || *end != '\0' || !(fabs (values[i]) <= MAX_COORDINATE))
        return FALSE;
    }
  *hint = (MlHint){ kind, { values[0], values[1] }, { values[2], values[3] } };
  return count == 2 || (values[2] > 0 && values[3] > 0);
}

static char *
make_prefix (MlMap *map, MlId sheet)
{
  return g_strdup_printf ("%u:", ml_map_index_of (map, sheet) + 1);
}

GArray *
ml_map_list_hints (MlMap *map, MlId sheet)
{
  g_autofree char *prefix = make_prefix (map, sheet);
  GArray *hints = ml_array_new (MlHint);
  MlHint hint;

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    for (MlHintKind kind = 0; kind < ML_N_HINT_KINDS; kind++)
      if (g_str_equal (note->item.name, topics[kind]) && g_str_has_prefix (note->value, prefix)
          && ml_hint_parse (&hint, kind, note->value + strlen (prefix)))
        {
          hint.note = note->item.id;
          g_array_append_val (hints, hint);
        }
  return hints;
}

void
ml_edit_add_hint (MlEdit *edit, MlId sheet, const MlHint *hint)
{
  g_autofree char *prefix = make_prefix (ml_edit_get_map (edit), sheet);
  GString *value = g_string_new (prefix);
  MlNote *note = ml_edit_add (edit, &ml_note_class, topics[hint->kind]);

  g_string_append_printf (value, "%.0f,%.0f", floor (hint->corner.x), floor (hint->corner.y));
  if (hint->size.width > 0 && hint->size.height > 0)
    g_string_append_printf (value, ",%.0f,%.0f", ceil (hint->size.width), ceil (hint->size.height));
  note->value = g_string_free (value, FALSE);
}

void
ml_edit_transform_hints (MlEdit *edit, MlId sheet, MlTransform transform)
{
  g_autoptr (GArray) hints = ml_map_list_hints (ml_edit_get_map (edit), sheet);

  ML_FOR_EACH (MlHint, hint, hints)
    {
      hint->corner = ml_transform_apply (transform, hint->corner);
      hint->size.width *= transform.scale.x;
      hint->size.height *= transform.scale.y;
      ml_edit_remove (edit, hint->note);
      ml_edit_add_hint (edit, sheet, hint);
    }
}
