#pragma once

#include "games/conquer/compare/ml-difference.h"
#include "games/conquer/compare/ml-meaning.h"

G_BEGIN_DECLS

/* A list of differences in the making. */
typedef struct
{
  MlPairs *pairs;
  GPtrArray *differences;
  /* By key: the difference that tells of a territory's coming or going, split or merge. It takes in
   * the links and memberships that follow from that. */
  MlDifference **events;
  /* By key, for a territory that came or went: the keys of its neighbours, of those that it
   * bombards, and of its groups. */
  GArray **ties[3];
  GArray **parts[2]; /* by version and the key of an heir: the keys of the other parts */
} MlTelling;

enum
{
  ML_TIE_GROUP = ML_LINK_BOMBARDMENT + 1,
};

MlTelling *ml_telling_new (MlPairs *pairs);
void ml_telling_free (MlTelling *self);

/* A new difference about @subject, which may be 0, in the list. */
MlDifference *ml_telling_add (MlTelling *self, MlDifferenceKind kind, MlKey subject);

/* Appends to a GArray of keys that is made when first needed. */
void ml_keys_add (GArray **keys, MlKey key);
/* "A, B and C", or the first few and how many more. */
char *ml_telling_join (MlTelling *self, GArray *keys);

/* Whether @key is a territory that only one version has, and no part of another. */
gboolean ml_telling_came_or_went (MlTelling *self, MlKey key);
/* For a part that only @version has, its heir; else @key itself. */
MlKey ml_telling_get_whole (MlTelling *self, MlVersion version, MlKey key);

/* The parts of the work, in their order. */
void ml_tell_territories (MlTelling *self);
void ml_tell_links (MlTelling *self);
void ml_tell_groups (MlTelling *self);
void ml_tell_ties (MlTelling *self);
void ml_tell_settings (MlTelling *self);
void ml_tell_moves (MlTelling *self);

/* Says that @older now has the name of the difference's subject. */
void ml_tell_rename (MlTelling *self, MlDifference *difference, const MlItem *older);

/* Text for a number, with "?" for one that is missing. */
char *ml_tell_number (const MlNumber *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlTelling, ml_telling_free)

G_END_DECLS
