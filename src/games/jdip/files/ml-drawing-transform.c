#include "config.h"

#include "games/jdip/files/ml-drawing.h"

#include <math.h>
#include <string.h>

#define GAP " ,\t\r\n"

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
