#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

/* Every format, ending in NULL. */
const MlFormat *const *ml_formats_list (void);

/* Each returns NULL when there is none. */
const MlFormat *ml_formats_find (const char *id);
const MlFormat *ml_formats_find_by_extension (GFile *file);
const MlFormat *ml_formats_recognise (GFile *file, GBytes *content);

G_END_DECLS
