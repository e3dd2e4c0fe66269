/* Finding and naming the elements of an SVG, and reading their transforms. */

#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <math.h>
#include <string.h>

#include "base/ml-text.h"

#define GAP " ,\t\r\n"

const MlXmlElement *
ml_drawing_next_within (const MlXmlElement *ancestor, const MlXmlElement *element)
{
  if (element == NULL || element->first_child != NULL)
    return element != NULL ? element->first_child : NULL;

  while (element != ancestor && element->next == NULL)
    element = element->parent;
  return element != ancestor ? element->next : NULL;
}

const MlXmlElement *
ml_drawing_find_after (const MlDrawing *drawing, const MlXmlElement *element, const char *name)
{
  do
    element = ml_drawing_next_within (ml_jdip_get_root (drawing), element);
  while (element != NULL && !g_str_equal (ml_jdip_local_name (element->name), name));
  return element;
}

const MlXmlElement *
ml_drawing_find (const MlDrawing *drawing, const char *name)
{
  return ml_drawing_find_after (drawing, ml_jdip_get_root (drawing), name);
}

const MlXmlElement *
ml_drawing_find_id (const MlDrawing *drawing, const char *id)
{
  const MlXmlElement *element = ml_jdip_get_root (drawing);

  while (element != NULL && g_strcmp0 (ml_jdip_get (element, "id"), id) != 0)
    element = ml_drawing_next_within (ml_jdip_get_root (drawing), element);
  return element;
}

const char *
ml_drawing_qualify (MlXmlNode *parent, const char *name)
{
  const char *model = ml_xml_node_get_name (parent);
  g_autofree char *qualified =
      g_strdup_printf ("%.*s%s", (int) (ml_jdip_local_name (model) - model), model, name);

  return ml_text_intern (qualified);
}

void
ml_drawing_set_place (MlJdipWriter *writer,
                      const MlPluginSheet *sheet,
                      MlXmlNode *node,
                      const char *attribute,
                      const MlRef *place)
{
  g_autofree char *name =
      ml_jdip_writer_spell (writer, sheet->sheet.board, ml_jdip_node_get (node, attribute), place);

  if (place->id != 0)
    ml_xml_node_set_attribute (node, attribute, name);
}

gboolean
ml_drawing_has_moved (MlJdipWriter *writer, const MlMarker *unit)
{
  MlXmlNode *node = ml_xml_writer_get_node (writer->xml, unit->x.origin.element);

  return node == NULL || ml_number_parse (ml_jdip_node_get (node, "x"), TRUE).value != unit->x.value
         || ml_number_parse (ml_jdip_node_get (node, "y"), TRUE).value != unit->y.value;
}

guint
ml_drawing_parse_numbers (const char *text, double *numbers, guint max)
{
  guint count = 0;

  while (text != NULL && count < max)
    {
      const char *start = text + strspn (text, GAP);
      char *end;
      double number = g_ascii_strtod (start, &end);

      if (end == start || !(fabs (number) <= ML_NUMBER_MAX))
        break;
      numbers[count++] = number;
      text = end;
    }
  return count;
}

/* @step is like "translate(3, 4". */
static void
apply_step (cairo_matrix_t *matrix, const char *step)
{
  const char *arguments = strchr (step, '(');
  double n[6] = { 0 };
  guint count = arguments != NULL ? ml_drawing_parse_numbers (arguments + 1, n, 6) : 0;

  if (g_str_has_prefix (step, "translate"))
    cairo_matrix_translate (matrix, n[0], n[1]);
  else if (g_str_has_prefix (step, "scale"))
    cairo_matrix_scale (matrix, n[0], count > 1 ? n[1] : n[0]);
  else if (g_str_has_prefix (step, "matrix"))
    cairo_matrix_multiply (matrix, &(cairo_matrix_t){ n[0], n[1], n[2], n[3], n[4], n[5] }, matrix);
  else if (g_str_has_prefix (step, "rotate"))
    {
      cairo_matrix_translate (matrix, n[1], n[2]);
      cairo_matrix_rotate (matrix, n[0] * G_PI / 180);
      cairo_matrix_translate (matrix, -n[1], -n[2]);
    }
}

cairo_matrix_t
ml_drawing_get_transform (const MlXmlElement *element)
{
  const char *text = ml_jdip_get (element, "transform");
  g_auto (GStrv) steps = g_strsplit_set (text != NULL ? text : "", ")", -1);
  cairo_matrix_t matrix = { .xx = 1, .yy = 1 };

  if (element == NULL)
    return matrix;

  matrix = ml_drawing_get_transform (element->parent);
  for (char **step = steps; *step != NULL; step++)
    apply_step (&matrix, *step + strspn (*step, GAP));
  return matrix;
}
