#include "config.h"

#include "model/ml-leftovers.h"

#include "base/ml-array.h"
#include "base/ml-text.h"
#include "model/ml-note.h"
#include "model/ml-regions.h"

static const MlKind keeping_kinds[] = { ML_KIND_NOTE, ML_KIND_REGIONS, ML_KIND_SIDECAR_1,
                                        ML_KIND_SIDECAR_2 };

/* Passes the references of each kept item that has a @wanted one through @change. */
static void
change_refs (MlEdit *edit, MlRefPredicate wanted, MlRefFunc change, gpointer user_data)
{
  MlMap *map = ml_edit_get_map (edit);

  for (gsize k = 0; k < G_N_ELEMENTS (keeping_kinds); k++)
    for (guint i = ml_map_count (map, keeping_kinds[k]); i-- > 0;)
      {
        const MlItem *item = ml_map_nth (map, keeping_kinds[k], i);
        MlId id = item->id;

        if (ml_item_has_ref (item, wanted, user_data)
            && !ml_item_filter_refs (ml_edit_modify (edit, id), change, user_data))
          ml_edit_remove (edit, id);
      }
}

static MlRef
refer_by_name (const MlItem *item)
{
  return (MlRef){ .kinds = ML_MASK (item->klass->kind), .unresolved = ml_text_intern (item->name) };
}

void
ml_edit_keep_colour (MlEdit *edit, MlRef group, MlColour colour)
{
  MlNote *note = ml_edit_add (edit, &ml_note_class, ML_LEFTOVER_COLOUR);

  note->subject = group;
  note->value = ml_colour_to_string (colour);
}

typedef struct
{
  MlMap *before;
  MlMap *after;
} Reading;

static gboolean
has_vanished (const MlRef *ref, gpointer user_data)
{
  return ref->id != 0 && ml_map_get (((const Reading *) user_data)->after, ref->id) == NULL;
}

static gboolean
keep_name (MlRef *ref, gpointer user_data)
{
  const MlItem *item = ml_map_get (((const Reading *) user_data)->before, ref->id);

  if (!has_vanished (ref, user_data))
    return TRUE;
  if (item == NULL || *item->name == '\0')
    return FALSE;
  *ref = refer_by_name (item);
  return TRUE;
}

static gboolean
has_returned (const MlRef *ref, gpointer map)
{
  return ref->id == 0 && ml_map_find (map, ref->kinds, ref->unresolved) != 0;
}

static gboolean
bind_name (MlRef *ref, gpointer map)
{
  if (has_returned (ref, map))
    *ref = (MlRef){ ml_map_find (map, ref->kinds, ref->unresolved), ref->kinds };
  return TRUE;
}

void
ml_edit_keep_leftovers (MlEdit *edit, MlMap *before)
{
  Reading reading = { before, ml_edit_get_map (edit) };
  const MlRegions *regions = ml_map_get_regions (reading.after);

  if (regions != NULL && ml_map_get (reading.after, regions->sheet) == NULL)
    ml_edit_remove (edit, regions->item.id);
  change_refs (edit, has_vanished, keep_name, &reading);

  ML_FOR_EACH_ITEM (MlGroup, group, before, ML_KIND_GROUP)
    if (group->colour != 0 && *group->item.name != '\0'
        && ml_map_get (reading.after, group->item.id) == NULL)
      ml_edit_keep_colour (edit, refer_by_name (&group->item), group->colour);

  change_refs (edit, has_returned, bind_name, reading.after);
  ml_edit_restore_colours (edit);
}

void
ml_edit_restore_colours (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (guint i = ml_map_count (map, ML_KIND_NOTE); i-- > 0;)
    {
      const MlNote *note = ml_map_nth (map, ML_KIND_NOTE, i);

      if (ml_map_get_group (map, note->subject.id) != NULL
          && g_str_equal (note->item.name, ML_LEFTOVER_COLOUR))
        {
          MlGroup *group = ml_edit_modify (edit, note->subject.id);

          group->colour = ml_colour_parse (note->value);
          ml_edit_remove (edit, note->item.id);
        }
    }
}

typedef struct
{
  GArray *refs;
  GHashTable *listed_kinds; /* by interned name */
  gboolean only_places;
} Listing;

static gboolean
list_leftover (const MlRef *ref, gpointer user_data)
{
  Listing *listing = user_data;
  gsize listed = GPOINTER_TO_SIZE (g_hash_table_lookup (listing->listed_kinds, ref->unresolved));
  gsize kinds = ref->kinds != 0 ? ref->kinds : ML_MASK (ML_N_KINDS);

  if (ref->id == 0 && (listed & kinds) == 0
      && (!listing->only_places || kinds == ML_MASK (ML_KIND_PLACE)))
    {
      g_array_append_vals (listing->refs, ref, 1);
      g_hash_table_insert (listing->listed_kinds, (gpointer) ref->unresolved,
                           GSIZE_TO_POINTER (listed | kinds));
    }
  return FALSE;
}

GArray *
ml_map_list_leftovers (MlMap *map)
{
  g_autoptr (GHashTable) listed_kinds = g_hash_table_new (NULL, NULL);
  Listing listing = { ml_array_new (MlRef), listed_kinds };

  for (gsize k = 0; k < G_N_ELEMENTS (keeping_kinds); k++)
    ML_FOR_EACH_ITEM (MlItem, item, map, keeping_kinds[k])
      {
        /* A game says itself what it means that one of its groups has lost another. */
        listing.only_places = keeping_kinds[k] >= ML_N_FILE_KINDS;
        ml_item_has_ref (item, list_leftover, &listing);
      }
  return listing.refs;
}

typedef struct
{
  const MlRef *leftover;
  MlId heir;
} Settlement;

static gboolean
is_settled (const MlRef *ref, gpointer user_data)
{
  return ml_ref_equal (ref, ((const Settlement *) user_data)->leftover);
}

static gboolean
settle (MlRef *ref, gpointer user_data)
{
  const Settlement *settlement = user_data;

  if (!is_settled (ref, user_data))
    return TRUE;
  *ref = (MlRef){ settlement->heir, ref->kinds };
  return settlement->heir != 0;
}

void
ml_edit_settle_leftover (MlEdit *edit, const MlRef *leftover, MlId heir)
{
  change_refs (edit, is_settled, settle, &(Settlement){ leftover, heir });
  ml_edit_restore_colours (edit);
}
