#pragma once

#include "io/ml-document.h"

G_BEGIN_DECLS

/* Turns a map of one game into a new map of another. Each is listed in convert/ml-convert.c.
 * Formats of the same game need none: their writers say what they cannot hold. */
typedef struct
{
  const MlGame *from;
  const MlGame *to;
  /* Leaves @map alone, and adds whatever it cannot carry over to @losses. */
  MlMap *(*convert) (MlMap *map, MlNotices *losses, GError **error);
} MlConverter;

G_END_DECLS
