#pragma once

#include <cairo.h>

#include "games/jdip/files/ml-jdip-writer.h"

G_BEGIN_DECLS

/* A plugin's SVG files. */

/* The elements of an entry in PROVINCE_DATA, by marker role. */
extern const char *const ml_drawing_point_names[ML_N_POINTS];

/* The drawing that @uri names, read on first use. */
const MlDrawing *ml_drawing_read (MlJdipReader *reader, const char *uri, GError **error);
/* Adds a sheet for @graphic, unless @board has it already. With no @graphic, a plain one. */
void ml_drawing_add_sheet (MlJdipReader *reader, MlId board, const MlGraphic *graphic);
void ml_drawing_read_shapes (MlJdipReader *reader, MlPluginSheet *sheet, const MlDrawing *drawing);
void ml_drawing_write (MlJdipWriter *writer);

/* The first element with this local name, or this id. NULL when there is none. */
const MlXmlElement *ml_drawing_find (const MlDrawing *drawing, const char *name);
const MlXmlElement *
ml_drawing_find_after (const MlDrawing *drawing, const MlXmlElement *element, const char *name);
const MlXmlElement *ml_drawing_find_id (const MlDrawing *drawing, const char *id);
/* The element after @element within @ancestor, in document order, or NULL. */
const MlXmlElement *ml_drawing_next_within (const MlXmlElement *ancestor,
                                            const MlXmlElement *element);

/* Reads up to @max numbers separated by spaces or commas, and returns how many. */
guint ml_drawing_parse_numbers (const char *text, double *numbers, guint max);
/* From the coordinates within @element to those of the root. */
cairo_matrix_t ml_drawing_get_transform (const MlXmlElement *element);

/* The view box, or else the stated width and height. */
cairo_rectangle_t ml_drawing_get_view (const MlDrawing *drawing);
/* The SVG at one pixel to a unit, with its pictures embedded and no outside references. */
GBytes *ml_drawing_make_picture (MlJdipReader *reader, const MlDrawing *drawing);
void ml_drawing_check_pictures (MlJdipReader *reader, MlDrawing *drawing);

/* The name for a new child of @parent, with the prefix that the file uses. */
const char *ml_drawing_qualify (MlXmlNode *parent, const char *name);
/* Makes @attribute name @place, unless it does. */
void ml_drawing_set_place (MlJdipWriter *writer,
                           const MlPluginSheet *sheet,
                           MlXmlNode *node,
                           const char *attribute,
                           const MlRef *place);
/* Whether the file has @unit elsewhere, or not at all. */
gboolean ml_drawing_has_moved (MlJdipWriter *writer, const MlMarker *unit);

/* Boards may share the file, so @added holds the provinces that have been given one so far. */
void ml_drawing_write_shapes (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added);
void ml_drawing_write_labels (MlJdipWriter *writer, const MlPluginSheet *sheet, GHashTable *added);
/* After the shapes of every board. */
void ml_drawing_sweep_shapes (MlJdipWriter *writer);

/* Call once the click shapes of @board have been kept. */
void ml_drawing_follow_renames (MlJdipWriter *writer, MlId board);

/* A CSS colour, or 0. */
MlColour ml_drawing_parse_colour (const char *text);
/* Brings the powers' classes in the style sheet into line with their names and colours. */
void ml_drawing_write_styles (MlJdipWriter *writer);

G_END_DECLS
