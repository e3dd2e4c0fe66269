#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reads a whole file of at most @max_megabytes. An error names the file. */
GBytes *ml_file_load (GFile *file, guint max_megabytes, GError **error);

/* ml_error_set_file() for a GFile. */
void ml_error_set_gfile (GError **error, GFile *file);

/* The base name, in UTF-8. */
char *ml_file_dup_display_name (GFile *file);
/* The base name without its last extension. */
char *ml_file_dup_stem (GFile *file);
/* The file beside @file that has @suffix in place of its extension. */
GFile *ml_file_with_suffix (GFile *file, const char *suffix);
/* @file, with @extension added if its name has none. */
GFile *ml_file_ensure_extension (GFile *file, const char *extension);

/* Where @file really is, whether or not it exists: its path without symbolic links. */
GFile *ml_file_follow_links (GFile *file);
/* The same for what @path names, seen from @folder. */
GFile *ml_file_follow_path (GFile *folder, const char *path);
/* Whether two names mean one file, through links or in another letter case. */
gboolean ml_file_is_same (GFile *a, GFile *b);

/* The sorted names in a folder. Empty when it cannot be read. */
GStrv ml_file_list_names (GFile *folder);

/* The way from @folder to @file, with forward slashes and ".." as needed. A URI if there is none.
 */
char *ml_file_dup_relative_path (GFile *folder, GFile *file);

G_END_DECLS
