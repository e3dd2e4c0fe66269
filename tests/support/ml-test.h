#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* What the C tests share. Whatever can fail here asserts that it did not. */

/* A file in tests/data. */
GFile *ml_test_get_data_file (const char *path);
MlMap *ml_test_load_map (const char *path);

/* Conquer Club XML to a map and back. */
MlMap *ml_test_read_xml (const char *text);
char *ml_test_write_xml (MlMap *map);

MlId ml_test_find (MlMap *map, MlKind kind, const char *name);

/* A file in a folder that is removed when the test ends. */
GFile *ml_test_get_scratch_file (const char *name);

G_END_DECLS
