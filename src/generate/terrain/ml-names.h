#pragma once

#include "base/ml-random.h"

G_BEGIN_DECLS

/* Invents place names that are short, easy to say and hard to mistake for one another. */
typedef struct _MlNames MlNames;

MlNames *ml_names_new (MlRandom *random);
void ml_names_free (MlNames *names);

/* Names of one @language sound alike. Any number will do. */
char *ml_names_invent_territory (MlNames *names, guint language);
char *ml_names_invent_continent (MlNames *names, guint language);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlNames, ml_names_free)

G_END_DECLS
