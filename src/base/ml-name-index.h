#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Finds what a misspelt name was meant to be, in a time that does not grow with the names. */
typedef struct _MlNameIndex MlNameIndex;

typedef struct
{
  guint value;      /* 0 when nothing is near */
  gboolean certain; /* the one match apart from case, accents or spacing */
} MlNameMatch;

MlNameIndex *ml_name_index_new (void);
void ml_name_index_free (MlNameIndex *self);

/* @value is not 0. Every name is added before the first search. */
void ml_name_index_add (MlNameIndex *self, const char *name, guint value);

/* The name with the value @avoid is never proposed, but makes a match that is no nearer uncertain.
 */
MlNameMatch ml_name_index_find (MlNameIndex *self, const char *name, guint avoid);

/* The nearest of a few @names, which end in NULL; or NULL. */
const char *ml_find_nearest_name (const char *const *names, const char *name);

/* @name with single plain spaces between its words, and none of any kind at its ends. */
char *ml_name_tidy_spaces (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlNameIndex, ml_name_index_free)

G_END_DECLS
