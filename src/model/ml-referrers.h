#pragma once

#include "model/ml-item.h"

G_BEGIN_DECLS

/* For each id, the items that refer to it or once did. Nothing is ever taken out, so undo has
 * nothing to restore. */
typedef struct _MlReferrers MlReferrers;

MlReferrers *ml_referrers_new (void);
void ml_referrers_free (MlReferrers *self);

void ml_referrers_add (MlReferrers *self, const MlItem *item);
/* A new list of ids, in no order. */
GList *ml_referrers_list (MlReferrers *self, MlId target);

G_END_DECLS
