#include "config.h"

#include "games/conquer/model/ml-start-marks.h"

#include "base/ml-text.h"
#include "games/conquer/model/ml-figures.h"
#include "model/ml-note.h"

#define TAG_TOPIC "terrain"
#define PIN_TOPIC "start-pin"
#define NEUTRAL_TOPIC "start-neutral"

static MlStartMarks *
find_marks (MlMap *map, GArray *marks, MlId id)
{
  return ml_map_get_territory (map, id) != NULL
             ? &g_array_index (marks, MlStartMarks, ml_map_index_of (map, id))
             : NULL;
}

static int
read_number (const MlNote *note)
{
  MlNumber number = ml_number_parse (note->value, FALSE);

  return ml_number_to_int (&number, 0);
}

/* A neutral that the user has since changed no longer counts as generated. */
static gboolean
is_generated_neutral (MlMap *map, const MlNote *note)
{
  const MlTerritory *territory = ml_map_get_territory (map, note->subject.id);

  return territory != NULL && !territory->killer
         && ml_number_to_int (&territory->neutral, -1) == read_number (note);
}

static void
read_note (MlMap *map, const MlNote *note, MlStartMarks *marks)
{
  if (g_str_equal (note->item.name, TAG_TOPIC) && note->value[0] != '\0')
    {
      marks->tag = note->value;
      marks->is_painted = TRUE;
    }
  else if (g_str_equal (note->item.name, PIN_TOPIC))
    marks->pin = CLAMP (read_number (note), 0, ML_START_MAX_SIDES);
  else if (g_str_equal (note->item.name, NEUTRAL_TOPIC))
    marks->has_own_neutral = is_generated_neutral (map, note);
}

GArray *
ml_map_list_start_marks (MlMap *map)
{
  GArray *all = g_array_set_size (ml_array_new (MlStartMarks), ml_map_count (map, ML_KIND_PLACE));

  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    ML_FOR_EACH (const MlMember, member, continent->members)
      {
        MlStartMarks *marks = find_marks (map, all, member->ref.id);

        if (marks != NULL && marks->tag == NULL && ml_member_counts (member))
          marks->tag = continent->item.name;
      }

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (find_marks (map, all, note->subject.id) != NULL)
      read_note (map, note, find_marks (map, all, note->subject.id));
  return all;
}

void
ml_edit_set_terrain_tag (MlEdit *edit, MlId territory, const char *tag)
{
  g_autofree char *clean = ml_text_clean_name (tag != NULL ? tag : "");

  ml_edit_set_note (edit, TAG_TOPIC, territory, 0, clean[0] != '\0' ? clean : NULL);
}

void
ml_edit_set_start_pin (MlEdit *edit, MlId territory, guint side)
{
  g_autofree char *value = side > 0 ? g_strdup_printf ("%u", side) : NULL;

  ml_edit_set_note (edit, PIN_TOPIC, territory, 0, value);
}

void
ml_edit_add_start_neutral (MlEdit *edit, MlId territory, int troops)
{
  MlTerritory *changed = ml_edit_modify (edit, territory);
  MlNote *note = ml_edit_add (edit, &ml_note_class, NEUTRAL_TOPIC);

  ml_number_set (&changed->neutral, troops);
  note->subject = ML_REF (territory, ML_KIND_PLACE);
  note->value = g_strdup_printf ("%d", troops);
}

void
ml_edit_clear_start_neutrals (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (guint i = ml_map_count (map, ML_KIND_NOTE); i-- > 0;)
    {
      const MlNote *note = ml_map_nth (map, ML_KIND_NOTE, i);

      if (!g_str_equal (note->item.name, NEUTRAL_TOPIC))
        continue;
      if (is_generated_neutral (map, note))
        ml_number_unset (&((MlTerritory *) ml_edit_modify (edit, note->subject.id))->neutral);
      ml_edit_remove (edit, note->item.id);
    }
}
