#pragma once

#include "base/ml-notices.h"
#include "io/ml-output.h"

G_BEGIN_DECLS

/* The members of a zip file or a folder, in memory and in their order. */
#define ML_TYPE_PACKAGE (ml_package_get_type ())
G_DECLARE_FINAL_TYPE (MlPackage, ml_package, ML, PACKAGE, GObject)

MlPackage *ml_package_new (void);
/* Both refuse what would unpack beyond the limit on files. Symbolic links are never followed. */
MlPackage *ml_package_new_from_zip (GBytes *zip, GError **error);
MlPackage *ml_package_new_from_folder (GFile *folder, GError **error);
/* Adds to @files the GFiles in @folder that reading it would take, or as many as it allows. */
void ml_package_list_folder (GFile *folder, GPtrArray *files);
/* Cheap: contents are shared. */
MlPackage *ml_package_copy (MlPackage *self);

/* NULL when there is no such file, or it could not be unpacked. */
GBytes *ml_package_get (MlPackage *self, const char *name);
/* Whether any member's name starts so, in any case. */
gboolean ml_package_has_prefix (MlPackage *self, const char *prefix);
/* Why the member could not be unpacked, or NULL. */
const char *ml_package_get_damage (MlPackage *self, const char *name);
void ml_package_report_damage (MlPackage *self, MlNotices *notices);
/* Writing a new zip loses any damaged member. This refuses if @content would replace the zip
 * that was read, and otherwise reports the loss. @content is NULL for a folder. */
gboolean ml_package_check_losses (MlPackage *self,
                                  GFile *file,
                                  GBytes *content,
                                  MlNotices *notices,
                                  GError **error);
void ml_package_put (MlPackage *self, const char *name, GBytes *content);
/* Adds @png under an unused name made from @model, and returns that. */
char *ml_package_add_png (MlPackage *self, const char *model, GBytes *png);

/* Fails if what has been put in makes the package too large to be read again. */
gboolean ml_package_check_size (MlPackage *self, GError **error);

/* Moves the contents of the one folder that holds a file called @name up to the top. Returns the
 * folder's name, or NULL if there is not exactly one. */
char *ml_package_move_to_top (MlPackage *self, const char *name);

/* The name of the member that @uri means within the member @base, which may be NULL. NULL for an
 * address or a path that leads out of the package. A "file:" URI counts if it stays within;
 * @self is needed only for that. */
char *ml_package_resolve (MlPackage *self, const char *base, const char *uri);
/* The other way round. */
char *ml_package_make_uri (const char *base, const char *name);

/* With no member changed, this returns the original bytes. */
GBytes *ml_package_to_zip (MlPackage *self, GError **error);
/* Adds the members that @folder lacks or has otherwise. In the folder that it was read from, what
 * another program has changed since is never overwritten. */
gboolean ml_package_write_folder (MlPackage *self, GFile *folder, MlOutput *output, GError **error);

G_END_DECLS
