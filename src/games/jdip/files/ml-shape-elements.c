#include "config.h"

#include "games/jdip/files/ml-shape-elements.h"

#include <string.h>

/* Earlier versions gave rough shapes this class and no sum. Editors print paths another way. */
#define OLD_STAMP "unitdisc"
#define OLD_PATH "^(?:[ML]-?\\d+\\.\\d,-?\\d+\\.\\d )++z$"

static const char *const stamps[] = { [ML_SHAPE_ROUGH] = "rough-", [ML_SHAPE_TRACED] = "traced-" };
static const char *const figures[] = { "path",   "polygon", "polyline", "rect",
                                       "circle", "ellipse", NULL };
static const char *const geometry[] = { "d",  "points", "x",  "y",  "width", "height",
                                        "rx", "ry",     "cx", "cy", "r",     "fill-rule" };

static char *
make_stamp (MlShapeKind kind, const char *data)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, data, -1);

  return g_strdup_printf ("%s%.8s", stamps[kind], sum);
}

const char *
ml_shape_element_get_data (const MlXmlElement *element)
{
  while (ml_jdip_get (element, "d") == NULL && element->first_child != NULL)
    element = element->first_child;
  return ml_jdip_get (element, "d") != NULL ? ml_jdip_get (element, "d") : "";
}

MlShapeKind
ml_shape_element_get_kind (const MlXmlElement *element)
{
  const char *classes = ml_jdip_get (element, "class");

  if (g_strcmp0 (classes, OLD_STAMP) == 0
      && g_regex_match_simple (OLD_PATH, ml_shape_element_get_data (element), 0, 0))
    return ML_SHAPE_ROUGH;
  for (MlShapeKind kind = 0; classes != NULL && kind < G_N_ELEMENTS (stamps); kind++)
    if (strstr (classes, stamps[kind]) != NULL)
      {
        g_autofree char *stamp = make_stamp (kind, ml_shape_element_get_data (element));

        if (strstr (classes, stamp) != NULL)
          return kind;
      }
  return ML_SHAPE_DRAWN;
}

/* Other classes stay, since one of them may be what hides the shape. */
void
ml_shape_node_stamp (MlXmlNode *node, MlShapeKind kind, const char *data)
{
  const char *written = ml_jdip_node_get (node, "class");
  g_auto (GStrv) names = g_strsplit (written != NULL ? written : "", " ", -1);
  g_autofree char *stamp = make_stamp (kind, data);
  g_autoptr (GString) classes = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    if (!g_str_equal (*name, OLD_STAMP) && !g_str_has_prefix (*name, stamps[ML_SHAPE_ROUGH])
        && !g_str_has_prefix (*name, stamps[ML_SHAPE_TRACED]))
      g_string_append_printf (classes, "%s ", *name);
  ml_xml_node_set_attribute (node, "class", g_string_append (classes, stamp)->str);
}

cairo_matrix_t
ml_shape_node_get_matrix (MlXmlNode *node)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);
  cairo_matrix_t matrix = ml_drawing_get_transform (
      element != NULL ? element : ml_xml_node_get_element (ml_xml_node_get_parent (node)));

  cairo_matrix_invert (&matrix);
  return matrix;
}

static gboolean
holds_an_id (const MlXmlElement *ancestor)
{
  for (const MlXmlElement *element = ancestor; element != NULL;
       element = ml_drawing_next_within (ancestor, element))
    if (ml_jdip_get (element, "id") != NULL)
      return TRUE;
  return FALSE;
}

void
ml_shape_node_set_path (MlXmlNode *node, const char *data)
{
  const char *path = ml_drawing_qualify (node, "path");

  if (g_str_equal (ml_jdip_local_name (ml_xml_node_get_name (node)), "g"))
    {
      for (MlXmlNode *child = ml_xml_node_first_child (node, NULL); child != NULL;
           child = ml_xml_node_next_sibling (child, NULL))
        if (!holds_an_id (ml_xml_node_get_element (child)))
          ml_xml_node_remove (child);
      node = ml_xml_node_prepend (node, path);
    }
  else if (!g_str_equal (ml_xml_node_get_name (node), path))
    {
      ml_xml_node_rename (node, path);
      for (gsize i = 0; i < G_N_ELEMENTS (geometry); i++)
        ml_xml_node_set_attribute (node, geometry[i], NULL);
    }
  ml_xml_node_set_attribute (node, "d", data);
}

static void
set_transform (MlXmlNode *node, cairo_matrix_t matrix)
{
  const double numbers[] = { matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0 };
  g_autoptr (GString) text = g_string_new ("matrix(");
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_string_append_printf (text, "%s%c",
                            g_ascii_formatd (number, sizeof number, "%.8g", numbers[i]),
                            i + 1 < G_N_ELEMENTS (numbers) ? ' ' : ')');
  if (!g_str_equal (text->str, "matrix(1 0 0 1 0 0)"))
    ml_xml_node_set_attribute (node, "transform", text->str);
}

void
ml_shape_element_copy (const MlXmlElement *shape, MlXmlNode *group, cairo_matrix_t matrix)
{
  if (g_strv_contains (figures, ml_jdip_local_name (shape->name)))
    {
      MlXmlNode *copy =
          ml_xml_node_append (group, ml_drawing_qualify (group, ml_jdip_local_name (shape->name)));
      cairo_matrix_t own = ml_drawing_get_transform (shape);

      cairo_matrix_multiply (&own, &own, &matrix);
      set_transform (copy, own);
      for (gsize i = 0; i < G_N_ELEMENTS (geometry); i++)
        ml_xml_node_set_attribute (copy, geometry[i], ml_jdip_get (shape, geometry[i]));
    }
  ML_XML_FOR_EACH_CHILD (child, shape)
    if (ml_jdip_get (child, "id") == NULL)
      ml_shape_element_copy (child, group, matrix);
}
