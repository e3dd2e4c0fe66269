#pragma once

#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* A changed version of an MlXmlDocument. Whatever is not changed prints byte for byte, new
 * elements follow the layout of their neighbours, and no comment is lost. Setting what is so
 * already changes nothing, so a writer can simply state all that the file should say. */
typedef struct _MlXmlWriter MlXmlWriter;
typedef struct _MlXmlNode MlXmlNode;

MlXmlWriter *ml_xml_writer_new (MlXmlDocument *document);
void ml_xml_writer_free (MlXmlWriter *writer);

MlXmlNode *ml_xml_writer_get_root (MlXmlWriter *writer);
/* The node of the document's element with this number. NULL for 0. */
MlXmlNode *ml_xml_writer_get_node (MlXmlWriter *writer, guint number);

void ml_xml_writer_add_declaration (MlXmlWriter *writer);
/* Replaces all that stands before the root element. */
void ml_xml_writer_set_prolog (MlXmlWriter *writer, const char *markup);

/* The text as UTF-8, and in the document's encoding. */
GString *ml_xml_writer_print (MlXmlWriter *writer);
GBytes *ml_xml_writer_to_bytes (MlXmlWriter *writer);

/* NULL for a new node. */
const MlXmlElement *ml_xml_node_get_element (MlXmlNode *node);
const char *ml_xml_node_get_name (MlXmlNode *node);
MlXmlNode *ml_xml_node_get_parent (MlXmlNode *node);
gboolean ml_xml_node_is_within (MlXmlNode *node, MlXmlNode *ancestor);

/* These pass over removed nodes. A NULL @name matches any. */
MlXmlNode *ml_xml_node_first_child (MlXmlNode *node, const char *name);
MlXmlNode *ml_xml_node_next_sibling (MlXmlNode *node, const char *name);

/* The names given to these are not copied. */
MlXmlNode *ml_xml_node_append (MlXmlNode *parent, const char *name);
MlXmlNode *ml_xml_node_prepend (MlXmlNode *parent, const char *name);
MlXmlNode *ml_xml_node_insert_after (MlXmlNode *sibling, const char *name);
void ml_xml_node_rename (MlXmlNode *node, const char *name);

/* Comments in and around a removed node stay behind. */
void ml_xml_node_remove (MlXmlNode *node);
/* Removes the tags of @node and leaves its children in its place. */
void ml_xml_node_unwrap (MlXmlNode *node);

/* A new node with neither text nor children prints as <name/>, unless it is a list: then its tags
 * get a line each, and a first entry will change neither. */
void ml_xml_node_mark_as_list (MlXmlNode *node);
void ml_xml_node_set_text (MlXmlNode *node, const char *text);
/* Replaces all that is between its tags. The caller answers for @markup being well-formed. */
void ml_xml_node_set_markup (MlXmlNode *node, const char *markup);
/* A NULL @value removes the attribute. */
void ml_xml_node_set_attribute (MlXmlNode *node, const char *name, const char *value);

/* Sorts stably by rank. A node without one stays behind the sibling that it follows. Comments
 * travel with the element that they precede, or whose line they end. */
void ml_xml_node_set_rank (MlXmlNode *node, guint64 rank);
gboolean ml_xml_node_has_rank (MlXmlNode *node);
void ml_xml_node_sort_children (MlXmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlXmlWriter, ml_xml_writer_free)

G_END_DECLS
