#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Something that the user told the editor and the game's file cannot hold, such as an accepted
 * warning or a terrain tag. The item's name is the topic: lower-case letters, digits and hyphens.
 * A note is about none, one or two other items, and is deleted with either. */
typedef struct
{
  MlItem item;
  MlRef subject;
  MlRef other;
  char *value;
} MlNote;

extern const MlItemClass ml_note_class;

/* A linear search: to look up many, walk the notes once instead. */
const MlNote *ml_map_find_note (MlMap *map, const char *topic, MlId subject, MlId other);

/* A NULL @value removes the note. */
void
ml_edit_set_note (MlEdit *edit, const char *topic, MlId subject, MlId other, const char *value);

G_END_DECLS
