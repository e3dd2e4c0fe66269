#pragma once

#include "formats/ml-document.h"

G_BEGIN_DECLS

/* Turns a map of one game into a new map of another. Each is listed in ml-convert.c. Formats of
 * the same game need none: their writers say what they cannot hold. */
typedef struct
{
  const MlGame *from;
  const MlGame *to;
  /* Leaves @map alone, and adds whatever it cannot carry over to @losses. */
  MlMap *(*convert) (MlMap *map, MlNotices *losses, GError **error);
} MlConverter;

/* For a converter that lives above this folder. A program adds them as it starts. */
void ml_convert_add_converter (const MlConverter *converter);

gboolean ml_can_convert (const MlFormat *from, const MlFormat *to);

/* The other MlFormats that @from can be converted to. */
GPtrArray *ml_convert_list_targets (const MlFormat *from);

/* The files that hold @map as @format: @file, and its pictures beside it. Nothing is written until
 * the caller commits them, so @losses can be shown first. It lists what the format cannot hold and
 * what is beyond its limits. Any thread may call this with a snapshot. */
MlOutput *
ml_convert (MlMap *map, const MlFormat *format, GFile *file, MlNotices *losses, GError **error);

G_END_DECLS
