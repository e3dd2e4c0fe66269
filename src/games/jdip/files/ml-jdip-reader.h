#pragma once

#include "base/ml-notices.h"
#include "games/jdip/files/ml-package.h"
#include "games/jdip/model/ml-jdip.h"
#include "io/xml/ml-xml-document.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What the readers of a plugin's three kinds of file share. */

#define ML_JDIP_INDEX "variants.xml"

typedef struct
{
  MlEdit *edit;
  MlMap *map;
  MlPackage *package;
  const char *location; /* of the plugin, for messages; may be NULL */
  MlNotices *notices;
  GHashTable *former_ids;
  const char *encoding; /* the user's choice, or NULL */
} MlJdipReader;

/* Empties the map. Items added later get the ids of those that had their names. */
MlJdipReader *
ml_jdip_reader_new (MlEdit *edit, MlPackage *package, const char *location, MlNotices *notices);
void ml_jdip_reader_free (MlJdipReader *reader);

/* @scope is the board or variant within which @name is unique, or 0. */
gpointer ml_jdip_reader_add (MlJdipReader *reader,
                             const MlItemClass *klass,
                             MlId scope,
                             const char *name,
                             MlOrigin origin);

/* Adds the member that @uri names as a source of @klass, if its root element is @root. */
gpointer ml_jdip_reader_open (MlJdipReader *reader,
                              const MlItemClass *klass,
                              const char *uri,
                              const char *root,
                              GError **error);
/* Adds an empty source in place of one that could not be opened, and tells the user why. */
gpointer ml_jdip_reader_add_stand_in (MlJdipReader *reader,
                                      const MlItemClass *klass,
                                      const char *uri,
                                      const char *root,
                                      const GError *cause);
/* The source of @klass that @uri names, if it is open already. */
gconstpointer ml_jdip_reader_find (MlJdipReader *reader, const MlItemClass *klass, const char *uri);
/* Why @uri names no member. */
char *ml_jdip_describe_missing (MlPackage *package, const char *uri);
/* Adds a warning, unless the same one is there already. */
void ml_jdip_reader_warn (MlJdipReader *reader, const GError *cause);
void ml_jdip_reader_locate_error (MlJdipReader *reader, const char *member, GError **error);

gboolean ml_jdip_check_root (MlXmlDocument *document, const char *root, GError **error);

MlOrigin ml_jdip_origin (gconstpointer file, const MlXmlElement *element);
const MlXmlElement *ml_jdip_get_root (gconstpointer file);
void ml_jdip_add_flaw (gpointer file,
                       MlFlawKind kind,
                       const MlXmlElement *element,
                       MlId item,
                       const char *name);

/* An element's name without its prefix. */
const char *ml_jdip_local_name (const char *name);
/* Points @child at each child of @element with this local name. @element may be NULL. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define ML_JDIP_FOR_EACH(child, element, name)                                                     \
  for (const MlXmlElement *child = ml_jdip_first_child (element, name); child != NULL;             \
       child = ml_jdip_find_from (child->next, name))
/* NOLINTEND(bugprone-macro-parentheses) */
const MlXmlElement *ml_jdip_first_child (const MlXmlElement *element, const char *name);
const MlXmlElement *ml_jdip_find_from (const MlXmlElement *sibling, const char *name);

/* Attributes of an element that may be NULL. The copy is trimmed. */
const char *ml_jdip_get (const MlXmlElement *element, const char *name);
char *ml_jdip_dup (const MlXmlElement *element, const char *name);
gboolean ml_jdip_get_flag (const MlXmlElement *element, const char *name, gboolean fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlJdipReader, ml_jdip_reader_free)

G_END_DECLS
