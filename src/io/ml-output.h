#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The files of one save. All are written in full beside their places before the first takes its
 * place, so a full disk or a crash leaves none half-written. Symbolic links are written through
 * and owner, group and mode kept. */
typedef struct _MlOutput MlOutput;

MlOutput *ml_output_new (void);
void ml_output_free (MlOutput *output);

/* NULL @content deletes the file, if it is there. */
void ml_output_add (MlOutput *output, GFile *file, GBytes *content);
/* For a file too large for memory: @write is called on committing. */
typedef gboolean (*MlOutputWriter) (GOutputStream *stream, gpointer data, GError **error);
void ml_output_add_streamed (MlOutput *output, GFile *file, MlOutputWriter write, gpointer data);
/* A folder to make first, with its parents, if it is missing. */
void ml_output_add_folder (MlOutput *output, GFile *folder);

guint ml_output_count (MlOutput *output);
GFile *ml_output_get_file (MlOutput *output, guint index);
GBytes *ml_output_get_content (MlOutput *output, guint index);

/* Whether that file is there already, and holds something else. */
gboolean ml_output_would_destroy (MlOutput *output, guint index);
/* Leaves out the files that hold their content already. */
void ml_output_drop_unchanged (MlOutput *output);

gboolean ml_output_commit (MlOutput *output, GError **error);

/* The same care for a single file. */
gboolean ml_output_write_file (GFile *file, GBytes *content, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlOutput, ml_output_free)

G_END_DECLS
