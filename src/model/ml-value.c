#include "config.h"

#include "model/ml-value.h"

#include <math.h>
#include <string.h>

#include "base/ml-text.h"

static const char *
skip_space (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static gboolean
parse_number (const char *text, gboolean decimal, double *value)
{
  const char *at = skip_space (text);
  double sign = *at == '-' ? -1 : 1;
  double digits = 0;
  double divisor = 1;
  guint n_digits = 0;

  if (*at == '-' || *at == '+')
    at++;
  for (; g_ascii_isdigit (*at); at++, n_digits++)
    digits = digits * 10 + (*at - '0');
  if (decimal && (*at == '.' || *at == ','))
    for (at++; g_ascii_isdigit (*at); at++, n_digits++)
      {
        digits = digits * 10 + (*at - '0');
        divisor *= 10;
      }

  *value = digits == 0 ? 0 : sign * digits / divisor;
  return n_digits > 0 && *skip_space (at) == '\0' && fabs (*value) <= ML_NUMBER_MAX;
}

MlNumber
ml_number_parse (const char *text, gboolean decimal)
{
  double value;

  if (text == NULL)
    return (MlNumber){ 0 };
  if (parse_number (text, decimal, &value))
    return ML_NUMBER (value);
  return (MlNumber){ .bad_text = ml_text_intern (text) };
}

char *
ml_number_to_string (const MlNumber *number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  if (!number->is_valid)
    return g_strdup (number->bad_text);
  if (number->value == floor (number->value))
    return g_strdup_printf ("%d", (int) number->value);

  /* Not %g: no format here reads an exponent. */
  g_ascii_formatd (text, sizeof text, "%.8f", number->value);
  end = text + strlen (text);
  while (end[-1] == '0')
    end--;
  return g_strndup (text, end - text - (end[-1] == '.'));
}

void
ml_number_set (MlNumber *number, double value)
{
  *number = (MlNumber){ .value = CLAMP (value, -ML_NUMBER_MAX, ML_NUMBER_MAX),
                        .is_valid = TRUE,
                        .origin = number->origin };
}

void
ml_number_unset (MlNumber *number)
{
  *number = (MlNumber){ .origin = number->origin };
}

gboolean
ml_number_equal (const MlNumber *a, const MlNumber *b)
{
  return a->is_valid == b->is_valid && a->value == b->value && a->bad_text == b->bad_text;
}

MlColour
ml_colour_parse (const char *text)
{
  guint64 rgb;

  if (text == NULL || text[0] != '#' || strlen (text) != strlen ("#rrggbb")
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xFFFFFF, &rgb, NULL))
    return 0;
  return ML_COLOUR_RGB (rgb);
}

char *
ml_colour_to_string (MlColour colour)
{
  return g_strdup_printf ("#%06x", colour & 0xFFFFFF);
}

MlColour
ml_colour_from_palette (guint index)
{
  static const guint32 palette[] = {
    0xF6D32D, 0x3584E4, 0xE01B24, 0x33D17A, 0xC061CB, 0xFF7800,
    0x4DD0E1, 0xF48FB1, 0xB5835A, 0xA4D233, 0x7D6BF0, 0x16998A,
  };

  return ML_COLOUR_RGB (palette[index % G_N_ELEMENTS (palette)]);
}
