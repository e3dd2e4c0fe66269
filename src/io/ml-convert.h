#pragma once

#include "base/ml-job.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

gboolean ml_can_convert (const MlFormat *from, const MlFormat *to);

/* The other MlFormats that @from can be converted to. */
GPtrArray *ml_convert_list_targets (const MlFormat *from);

/* The files that hold @map as @format: @file, and its pictures beside it. Nothing is written until
 * the caller commits them, so @losses can be shown first. It lists what the format cannot hold and
 * what is beyond its limits. Any thread may call this with a snapshot. Cancelling @job stops it
 * after the stage under way: converting, reading the pictures or writing. */
MlOutput *ml_convert (MlMap *map,
                      const MlFormat *format,
                      GFile *file,
                      MlNotices *losses,
                      MlJob *job,
                      GError **error);

G_END_DECLS
