#pragma once

#include <glib.h>
#include <math.h>

G_BEGIN_DECLS

/* The small values that items are made of. They own no memory, so plain assignment copies them.
 * Their strings are interned: only the mistakes in a file need one, which keeps that table small.
 */

/* Identifies an item for the life of its map. 0 is no item. */
typedef guint32 MlId;

typedef struct
{
  double x, y;
} MlPoint;

static inline double
ml_point_distance (MlPoint a, MlPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

typedef struct
{
  double width, height;
} MlSize;

/* Where a value was read. All zero for a value made in the editor. */
typedef struct
{
  MlId source;     /* the MlSource */
  guint32 element; /* the format's own handle on the text */
  guint32 line;
} MlOrigin;

/* A number that may be missing, or written as something that is no number. */
typedef struct
{
  double value;
  const char *bad_text; /* what stood in its place, written back as it was */
  gboolean is_valid;
  MlOrigin origin;
} MlNumber;

#define ML_NUMBER(number) ((MlNumber){ .value = (number), .is_valid = TRUE })

/* Larger numbers count as bad, so that sums of a few never overflow an int. */
#define ML_NUMBER_MAX 99999999

/* Accepts a sign, leading zeros and surrounding space; with @decimal, a point or comma too. */
MlNumber ml_number_parse (const char *text, gboolean decimal);

/* The text to write, in any locale. NULL when the number is missing. */
char *ml_number_to_string (const MlNumber *number);

/* These two keep the origin, so that saving rewrites the element in place. */
void ml_number_set (MlNumber *number, double value);
void ml_number_unset (MlNumber *number);

gboolean ml_number_equal (const MlNumber *a, const MlNumber *b);

static inline gboolean
ml_number_is_present (const MlNumber *number)
{
  return number->is_valid || number->bad_text != NULL;
}

static inline int
ml_number_to_int (const MlNumber *number, int fallback)
{
  return number->is_valid ? (int) number->value : fallback;
}

/* 0xAARRGGBB. 0 is no colour. */
typedef guint32 MlColour;

#define ML_COLOUR_RGB(rgb) (0xFF000000U | (MlColour) (rgb))

/* Reads and writes "#rrggbb". Anything else parses to 0. */
MlColour ml_colour_parse (const char *text);
char *ml_colour_to_string (MlColour colour);

/* Colours that tell neighbours in a list apart. They repeat after a dozen. */
MlColour ml_colour_from_palette (guint index);

G_END_DECLS
