#pragma once

#include "model/ml-value.h"

G_BEGIN_DECLS

/* A map keeps one ordered list of items for each kind. */
typedef enum
{
  /* Every game */
  ML_KIND_SOURCE,
  ML_KIND_SHEET,
  ML_KIND_PLACE,
  ML_KIND_GROUP,
  ML_KIND_NOTE,
  ML_KIND_REGIONS,

  /* Each game gives these names of its own, so they mean nothing without the game. */
  ML_KIND_OWN_1,
  ML_KIND_OWN_2,
  ML_KIND_OWN_3,
  ML_KIND_OWN_4,
  /* Likewise, for groups that only the .marchland file holds: see MlGame.sidecar_groups. */
  ML_KIND_SIDECAR_1,
  ML_KIND_SIDECAR_2,

  ML_N_KINDS,
} MlKind;

/* The kinds below this are those that a game's own files can hold. */
#define ML_N_FILE_KINDS ML_KIND_SIDECAR_1

typedef guint32 MlKindMask;

#define ML_MASK(kind) ((MlKindMask) 1 << (kind))
#define ML_MASK_ALL (ML_MASK (ML_N_KINDS) - 1)

/* One item's mention of another. With no id, it is a name from a file that matched nothing; with
 * no name either, it is empty. */
typedef struct
{
  MlId id;
  MlKindMask kinds; /* what it may refer to; in a clash of names the first kind wins */
  const char *unresolved;
} MlRef;

#define ML_REF(item_id, kind) ((MlRef){ .id = (item_id), .kinds = ML_MASK (kind) })

static inline gboolean
ml_ref_is_empty (const MlRef *ref)
{
  return ref->id == 0 && ref->unresolved == NULL;
}

static inline gboolean
ml_ref_equal (const MlRef *a, const MlRef *b)
{
  return a->id == b->id
         && (a->id != 0
             || (a->unresolved == b->unresolved
                 && (a->unresolved == NULL || a->kinds == b->kinds)));
}

/* May rewrite @ref. Returns FALSE to drop the entry that holds it. */
typedef gboolean (*MlRefFunc) (MlRef *ref, gpointer user_data);

typedef struct _MlItemClass MlItemClass;

/* The head of every item. An item in a map never changes: an edit swaps in a changed copy. The
 * history and other threads can therefore share items freely. */
typedef struct
{
  const MlItemClass *klass;
  MlId id;
  char *name; /* never NULL; empty when the item has none */
  MlOrigin origin;
  MlOrigin name_origin;
} MlItem;

/* All of the functions are optional, and none chains up: each class handles its own fields. */
struct _MlItemClass
{
  const MlItemClass *parent;
  MlKind kind;
  gsize size;

  void (*init) (gpointer item);
  /* Gives a bytewise copy its own strings and arrays. */
  void (*unshare) (gpointer item);
  void (*clear) (gpointer item);
  /* Returns FALSE when the item is pointless without a dropped reference. */
  gboolean (*filter_refs) (gpointer item, MlRefFunc func, gpointer user_data);
};

gpointer ml_item_new (const MlItemClass *klass, const char *name);
gpointer ml_item_copy (gconstpointer item);
gpointer ml_item_ref (gconstpointer item);
void ml_item_unref (gpointer item);

gboolean ml_item_is_a (gconstpointer item, const MlItemClass *klass);

/* Returns FALSE when the item should go too. @item must be an edit's own copy. */
gboolean ml_item_filter_refs (gpointer item, MlRefFunc func, gpointer user_data);

/* Whether @predicate holds for any reference in @item. */
typedef gboolean (*MlRefPredicate) (const MlRef *ref, gpointer user_data);
gboolean ml_item_has_ref (gconstpointer item, MlRefPredicate predicate, gpointer user_data);

/* For filter_refs: filters a GArray whose members each begin with an MlRef. */
void ml_filter_ref_array (GArray *entries, MlRefFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlItem, ml_item_unref)

G_END_DECLS
