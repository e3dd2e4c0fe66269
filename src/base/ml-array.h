#pragma once

#include <glib.h>

/* Points @element at each member of a GArray of @Type. The array must keep its length meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declarator cannot be bracketed. */
#define ML_FOR_EACH(Type, element, array)                                                          \
  for (Type *element = (Type *) (gpointer) (array)->data;                                          \
       element != NULL && element < (Type *) (gpointer) (array)->data + (array)->len; element++)
/* NOLINTEND(bugprone-macro-parentheses) */

#define ml_array_new(Type) g_array_new (FALSE, TRUE, sizeof (Type))
