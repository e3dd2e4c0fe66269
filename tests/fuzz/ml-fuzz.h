#pragma once

#include <gio/gio.h>

#include "base/ml-notices.h"

G_BEGIN_DECLS

/* One harness for each reader. libFuzzer and the replay test both go through these. */

typedef struct
{
  const char *name; /* also that of its folder in inputs/ */
  /* Takes any bytes, and aborts on a fault. It may write in @folder. */
  void (*run) (GBytes *input, GFile *folder);
} MlFuzzTarget;

/* Ends in one with no name. */
extern const MlFuzzTarget ml_fuzz_targets[];

/* Puts in @folder the files that inputs name, such as their pictures. */
void ml_fuzz_furnish (GFile *folder);

void ml_fuzz_xml (GBytes *input, GFile *folder);
void ml_fuzz_map (GBytes *input, GFile *folder);
void ml_fuzz_sidecar (GBytes *input, GFile *folder);
void ml_fuzz_plugin_member (GBytes *input, GFile *folder);
void ml_fuzz_hex_script (GBytes *input, GFile *folder);
void ml_fuzz_terrain_script (GBytes *input, GFile *folder);
void ml_fuzz_start_module (GBytes *input, GFile *folder);
void ml_fuzz_typed_text (GBytes *input, GFile *folder);

/* For the harnesses */

/* Returns the file. */
GFile *ml_fuzz_write (GFile *folder, const char *name, GBytes *content);
/* A file in tests/data. */
GBytes *ml_fuzz_load_data (const char *path);

/* The window can show only UTF-8, and a refusal must give its cause. */
void ml_fuzz_assert_text (const char *text);
void ml_fuzz_assert_outcome (gconstpointer result, const MlNotices *notices, const GError *error);

G_END_DECLS
