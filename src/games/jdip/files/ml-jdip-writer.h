#pragma once

#include "games/jdip/files/ml-jdip-reader.h"
#include "io/xml/ml-xml-writer.h"

G_BEGIN_DECLS

/* What the writers of a plugin's three kinds of file share. A writer sets every value; these
 * functions change the XML only where it means something else, so its formatting survives. */
typedef struct
{
  MlMap *map;
  const MlPluginFile *file;
  MlXmlWriter *xml;
  MlXmlNode *root;
  GHashTable *kept;    /* nodes */
  GHashTable *indexes; /* of provinces' present names, by board */
} MlJdipWriter;

MlJdipWriter *ml_jdip_writer_new (MlMap *map, const MlPluginFile *file);
void ml_jdip_writer_free (MlJdipWriter *writer);

GHashTable *ml_jdip_writer_get_index (MlJdipWriter *writer, MlId board);

/* NULL for no @element. */
MlXmlNode *ml_jdip_writer_get_node (MlJdipWriter *writer, const MlXmlElement *element);

/* The node read at @origin, or else a new child of @parent. */
MlXmlNode *
ml_jdip_writer_keep (MlJdipWriter *writer, MlOrigin origin, MlXmlNode *parent, const char *name);
/* Removes the children called @name that were not kept. Returns how many remain. */
guint ml_jdip_writer_sweep (MlJdipWriter *writer, MlXmlNode *parent, const char *name);

/* A new child, at its place in the order that jDip's DTDs ask for. */
MlXmlNode *ml_jdip_node_add (MlXmlNode *parent, const char *name);
/* The first child with the local part of @name, or NULL. */
MlXmlNode *ml_jdip_node_find (MlXmlNode *parent, const char *name);
MlXmlNode *ml_jdip_node_ensure (MlXmlNode *parent, const char *name);

/* The attribute as it was read, or NULL. */
const char *ml_jdip_node_get (MlXmlNode *node, const char *name);
void ml_jdip_node_set (MlXmlNode *node, const char *name, const char *value);
void ml_jdip_node_set_flag (MlXmlNode *node, const char *name, gboolean value, gboolean fallback);
void ml_jdip_node_set_number (MlXmlNode *node,
                              const char *name,
                              const MlNumber *number,
                              gboolean decimal);

/* The content of @node as it stands in the file. */
char *ml_jdip_writer_dup_markup (MlJdipWriter *writer, MlXmlNode *node);
const char *ml_jdip_writer_get_line_end (MlJdipWriter *writer);
/* Keeps a CDATA section and the space around the text. */
void ml_jdip_writer_set_text (MlJdipWriter *writer, MlXmlNode *node, const char *text);

/* @written if it still names @place, or else a name that does. @written may be NULL. */
char *
ml_jdip_writer_spell (MlJdipWriter *writer, MlId board, const char *written, const MlRef *place);
/* The place that @written named when the file was read, or else what it names now. */
MlRef ml_jdip_writer_resolve_as_read (MlJdipWriter *writer, MlId board, const char *written);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlJdipWriter, ml_jdip_writer_free)

G_END_DECLS
