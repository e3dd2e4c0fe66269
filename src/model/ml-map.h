#pragma once

#include <glib-object.h>

#include "model/ml-game.h"

G_BEGIN_DECLS

/* One step of an edit. @before is NULL for an added item and @after for a removed one. */
typedef struct
{
  MlItem *before;
  MlItem *after;
  guint old_index;
  guint new_index;
} MlChange;

/* The argument of MlMap::changed: the steps of one edit, undo or redo, in order. */
typedef struct _MlChangeSet
{
  const MlChange *changes;
  guint n_changes;
  MlKindMask kinds;      /* of every item touched */
  MlKindMask rearranged; /* of those added, removed or moved */
  MlKindMask renamed;
} MlChangeSet;

static inline const MlItem *
ml_change_get_item (const MlChange *change)
{
  return change->after != NULL ? change->after : change->before;
}

/* The items of a map, valid or not. Only an MlEdit or the history changes them.
 *
 * Signal: changed (const MlChangeSet *) */
#define ML_TYPE_MAP (ml_map_get_type ())
G_DECLARE_FINAL_TYPE (MlMap, ml_map, ML, MAP, GObject)

MlMap *ml_map_new (const MlGame *game);

/* A map with the same items and an empty history. It is cheap, since the items are shared, and
 * any number of threads may read it while none edits it. */
MlMap *ml_map_snapshot (MlMap *self);

const MlGame *ml_map_get_game (MlMap *self);

guint ml_map_count (MlMap *self, MlKind kind);
/* NULL past the end. */
gconstpointer ml_map_nth (MlMap *self, MlKind kind, guint index);
/* NULL when there is no such item. */
gconstpointer ml_map_get (MlMap *self, MlId id);
/* The same, and NULL too when the item is not of @klass. */
gconstpointer ml_map_get_as (MlMap *self, MlId id, const MlItemClass *klass);
/* Defines @name as that, for one class and its C type. */
#define ML_DEFINE_GETTER(name, Type, klass)                                                        \
  static inline const Type *name (MlMap *map, MlId id) { return ml_map_get_as (map, id, &(klass)); }
/* The position of an existing item among those of its kind. */
guint ml_map_index_of (MlMap *self, MlId id);
/* Every id so far is below this, for tables indexed by id. */
MlId ml_map_get_id_limit (MlMap *self);

/* The first item of one of @kinds with exactly this name, or 0. */
MlId ml_map_find (MlMap *self, MlKindMask kinds, const char *name);
/* @name if no item of @kind has it, else the first free one of "@name 2", "@name 3"… */
char *ml_map_make_unique_name (MlMap *self, MlKind kind, const char *name);

/* In map order, the ids of all the places that refer to any of @targets, and perhaps of others. */
GArray *ml_map_list_possible_referrers (MlMap *self, const MlId *targets, guint n_targets);

MlRef ml_map_resolve (MlMap *self, MlKindMask kinds, const char *name);
/* NULL for an empty reference. */
const char *ml_map_get_ref_name (MlMap *self, const MlRef *ref);

/* What was found on reading a sheet's picture. Its texts are static or interned. */
typedef struct
{
  MlSize size;        /* 0 by 0 without a picture */
  const char *format; /* such as "PNG"; may be NULL */
  const char *fault;  /* why the file, as it is now, cannot be read; else NULL */
} MlPictureState;

/* It is a fact about a file, not an edit: setting it announces the sheet as changed but leaves the
 * history alone. */
MlPictureState ml_map_get_picture_state (MlMap *self, MlId sheet);
void ml_map_set_picture_state (MlMap *self, MlId sheet, MlPictureState state);
MlSize ml_map_get_picture_size (MlMap *self, MlId sheet);
void ml_map_set_picture_size (MlMap *self, MlId sheet, MlSize size);

/* Points a const @Type pointer named @item at each item of @kind. The body may modify items, but
 * not add, remove or move any of this kind. The outer loop only declares the index: with
 * ml_map_next(), each item would have to come from memory before the next could be asked for. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declarator cannot be bracketed. */
#define ML_FOR_EACH_ITEM(Type, item, map, kind)                                                    \
  for (guint item##_index = 0, item##_once = TRUE; item##_once; item##_once = FALSE)               \
    for (const Type *item = ml_map_nth (map, kind, 0); item != NULL;                               \
         item = ml_map_nth (map, kind, ++item##_index))
/* NOLINTEND(bugprone-macro-parentheses) */

gconstpointer ml_map_next (MlMap *self, gconstpointer item);

G_END_DECLS
