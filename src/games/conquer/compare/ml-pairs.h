#pragma once

#include "games/conquer/model/ml-rule.h"

G_BEGIN_DECLS

typedef enum
{
  ML_OLDER,
  ML_NEWER,
} MlVersion;

/* Stands for one thing in both versions: an item, or a name that matches none. For an item that the
 * newer version has, it is the id there. 0 is nothing. */
typedef guint32 MlKey;

/* Which item of one version of a map is which of the other. The tables are by version and id. */
typedef struct
{
  MlMap *maps[2];
  MlId *other[2]; /* the same item in the other version, or 0 */
  /* For a territory that was split off or merged away: the part beside it that stands for the whole
   * territory of the other version. Else 0. */
  MlId *heir[2];

  MlKey first_older_key, first_name_key;
  GArray *names; /* MlRef */
  GHashTable *name_keys[2];
} MlPairs;

/* With nothing paired yet. It takes snapshots of the maps. */
MlPairs *ml_pairs_new (MlMap *older, MlMap *newer);
void ml_pairs_free (MlPairs *self);

/* @id is of @version, and @other_id of the other. */
void ml_pairs_join (MlPairs *self, MlVersion version, MlId id, MlId other_id);

static inline MlKey
ml_pairs_get_key (const MlPairs *self, MlVersion version, MlId id)
{
  if (version == ML_NEWER || id == 0)
    return id;
  return self->other[ML_OLDER][id] != 0 ? self->other[ML_OLDER][id] : self->first_older_key + id;
}

MlKey ml_pairs_get_ref_key (MlPairs *self, MlVersion version, const MlRef *ref);

/* 0 and NULL when @version has no such item. */
MlId ml_pairs_get_id (const MlPairs *self, MlVersion version, MlKey key);
gconstpointer ml_pairs_get_item (const MlPairs *self, MlVersion version, MlKey key);
/* NULL unless @key is a name that matches nothing. */
const MlRef *ml_pairs_get_unresolved (const MlPairs *self, MlKey key);

/* As the newer version has it, if it does. */
char *ml_pairs_dup_title (const MlPairs *self, MlKey key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlPairs, ml_pairs_free)

G_END_DECLS
