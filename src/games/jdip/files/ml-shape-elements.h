#pragma once

#include "games/jdip/files/ml-drawing.h"

G_BEGIN_DECLS

/* The SVG elements that hold a shape. One that is written here is stamped with a class that names
 * its kind and sums its path, so that any change in another program makes it an artist's. */

MlShapeKind ml_shape_element_get_kind (const MlXmlElement *element);
void ml_shape_node_stamp (MlXmlNode *node, MlShapeKind kind, const char *data);

/* From the root's coordinates to those within @node, which has no new transform or ancestor. */
cairo_matrix_t ml_shape_node_get_matrix (MlXmlNode *node);
/* Makes @node a path of @data, whatever it was. Shapes within it that have ids stay. */
void ml_shape_node_set_path (MlXmlNode *node, const char *data);

/* Adds the bare geometry of @shape to @group. @matrix starts from the root's coordinates. */
void ml_shape_element_copy (const MlXmlElement *shape, MlXmlNode *group, cairo_matrix_t matrix);
/* The path that its stamp sums. */
const char *ml_shape_element_get_data (const MlXmlElement *element);

G_END_DECLS
