/* Finds rows of glyphs. At each of a few slants, a glyph is chained to the next one of like height,
 * strength and colour. The exact slant of a chain is the one at which its projection profile is
 * sharpest, and the profile also gives the height of its letters. */

#include "config.h"

#include "imaging/names/ml-text-lines.h"

#include "imaging/names/ml-glyphs.h"

#define DOT (1.0 / ML_DOTS_PER_PIXEL)
/* In pixels. */
#define MIN_HEIGHT 3.5
#define MAX_HEIGHT 40.0
#define MIN_BODY 3.5
/* The share of its box that a letter inks, at least. A stretch of border inks less. */
#define MIN_FILL 0.17
/* Between letters or words, in heights. */
#define MAX_GAP 0.75
#define MAX_HEIGHT_RATIO 2.3
#define MAX_STRENGTH_RATIO 2.0
#define MAX_COLOUR_DISTANCE 75
/* In degrees. */
#define SLANT_LEEWAY 12
#define SLANT_STEP 2
/* Most text is level, so a slanted profile must be sharper by this factor. */
#define SLANT_HANDICAP 1.04
#define N_ROWS 256

static const int slants[] = { 0, -20, 20, -40, 40, -62, 62, -88 };

/* A box in a frame that is turned to some slant. */
typedef struct
{
  double left, right, top, bottom;
} Extent;

typedef struct
{
  guint a, b;
} Pair;

/* How many dots lie in each row. */
typedef struct
{
  float rows[N_ROWS];
  double origin; /* the top of the first row */
  double sharpness;
} Profile;

static MlPoint
get_direction (double degrees)
{
  return (MlPoint){ cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
}

static const MlGlyph *
get_glyph (const MlGlyphs *glyphs, guint index)
{
  return &g_array_index (glyphs->glyphs, MlGlyph, index);
}

static void
extent_add_glyph (Extent *extent, const MlGlyphs *glyphs, const MlGlyph *glyph, MlPoint direction)
{
  const MlDot *dots = &g_array_index (glyphs->dots, MlDot, glyph->first_dot);

  for (guint i = 0; i < glyph->n_dots; i++)
    {
      double x = dots[i].x * direction.x + dots[i].y * direction.y;
      double y = dots[i].y * direction.x - dots[i].x * direction.y;

      *extent = (Extent){ MIN (extent->left, x - DOT / 2), MAX (extent->right, x + DOT / 2),
                          MIN (extent->top, y - DOT / 2), MAX (extent->bottom, y + DOT / 2) };
    }
}

#define EMPTY_EXTENT ((Extent){ G_MAXFLOAT, -G_MAXFLOAT, G_MAXFLOAT, -G_MAXFLOAT })

static gboolean
may_be_letters (const MlGlyph *glyph, const Extent *extent)
{
  double height = extent->bottom - extent->top;

  return height >= MIN_HEIGHT && height <= MAX_HEIGHT
         && glyph->n_dots * DOT * DOT >= MIN_FILL * height * (extent->right - extent->left);
}

static double
get_reach (const MlGlyph *glyph)
{
  return MIN (MAX (glyph->max.x - glyph->min.x, glyph->max.y - glyph->min.y) + 2, MAX_HEIGHT / 2);
}

/* The glyphs that are alike and close enough to follow each other at some slant. */
static GArray *
list_pairs (const MlGlyphs *glyphs)
{
  GArray *pairs = ml_array_new (Pair);

  for (guint i = 0; i < glyphs->glyphs->len; i++)
    for (guint j = i + 1; j < glyphs->glyphs->len; j++)
      {
        const MlGlyph *a = get_glyph (glyphs, i), *b = get_glyph (glyphs, j);
        double down = b->min.y - a->max.y, across = MAX (b->min.x - a->max.x, a->min.x - b->max.x);

        if (down > MAX_HEIGHT / 2)
          break;
        if (across <= MAX_HEIGHT / 2 && MAX (down, across) <= MAX (get_reach (a), get_reach (b))
            && MAX (a->strength, b->strength) <= MAX_STRENGTH_RATIO * MIN (a->strength, b->strength)
            && ml_rgb_distance (a->colour, b->colour) <= MAX_COLOUR_DISTANCE)
          g_array_append_vals (pairs, &(Pair){ i, j }, 1);
      }
  return pairs;
}

/* How badly @b follows @a in a row; G_MAXDOUBLE if it cannot. */
static double
rate_step (const Extent *a, const Extent *b)
{
  double tall = MAX (a->bottom - a->top, b->bottom - b->top);
  double low = MIN (a->bottom - a->top, b->bottom - b->top);
  double shared = MIN (a->bottom, b->bottom) - MAX (a->top, b->top), gap = b->left - a->right;

  if (tall > MAX_HEIGHT_RATIO * low || shared < 0.6 * low || gap > MAX_GAP * (tall + low) / 2 + 1)
    return G_MAXDOUBLE;
  return b->left - a->left + (low - shared);
}

static void
measure_profile (const MlGlyphs *glyphs, GArray *chain, MlPoint direction, Profile *profile)
{
  const MlGlyph *middle = get_glyph (glyphs, g_array_index (chain, guint, chain->len / 2));
  double energy = 0, total = 0;

  *profile = (Profile){ .origin = middle->min.y * direction.x - middle->min.x * direction.y
                                  - N_ROWS * DOT / 2 };
  ML_FOR_EACH (const guint, index, chain)
    {
      const MlGlyph *glyph = get_glyph (glyphs, *index);
      const MlDot *dots = &g_array_index (glyphs->dots, MlDot, glyph->first_dot);

      for (guint i = 0; i < glyph->n_dots; i++)
        {
          double y = (dots[i].y * direction.x - dots[i].x * direction.y - profile->origin) / DOT;
          int row = CLAMP (y, 0, N_ROWS - 2);

          profile->rows[row] += 1 - CLAMP (y - row, 0, 1);
          profile->rows[row + 1] += CLAMP (y - row, 0, 1);
        }
      total += glyph->n_dots;
    }
  for (int row = 0; row < N_ROWS; row++)
    energy += profile->rows[row] * profile->rows[row];
  profile->sharpness = energy / total;
}

static int
find_slant (const MlGlyphs *glyphs, GArray *chain, int rough, Profile *best)
{
  int best_slant = rough;

  measure_profile (glyphs, chain, get_direction (rough), best);
  if (rough == 0)
    best->sharpness *= SLANT_HANDICAP;
  for (int slant = rough - SLANT_LEEWAY; slant <= rough + SLANT_LEEWAY; slant += SLANT_STEP)
    {
      Profile profile;

      if (slant == rough)
        continue;
      measure_profile (glyphs, chain, get_direction (slant), &profile);
      if (profile.sharpness > best->sharpness)
        {
          *best = profile;
          best_slant = slant;
        }
    }
  return best_slant;
}

/* The rows that are well filled, which leaves out the ascenders and descenders. */
static void
find_body (const Profile *profile, double *top, double *bottom)
{
  int first = 0, last = N_ROWS - 1;

  while (first < last && profile->rows[first] < 0.45 * profile->sharpness)
    first++;
  while (first < last && profile->rows[last] < 0.45 * profile->sharpness)
    last--;
  *top = profile->origin + (first - 0.5) * DOT;
  *bottom = profile->origin + (last + 0.5) * DOT;
}

/* How many strokes the middle of the line crosses, which sets text apart from blots and bars. */
static int
count_strokes (const MlInk *ink, const MlTextLine *line)
{
  gboolean is_inked = FALSE;
  int count = 0;

  for (int i = 0; i <= line->length / DOT; i++)
    {
      MlPoint point = ml_text_line_get_point (line, i * DOT - line->length / 2, line->body_shift);
      double level = ml_ink_sample (ink, line->layer, point) / line->strength;

      count += !is_inked && level > 0.6;
      is_inked = level > (is_inked ? 0.45 : 0.6);
    }
  return count;
}

static void
take_style (MlTextLine *line, const MlGlyphs *glyphs, GArray *chain)
{
  double total = 0, red = 0, green = 0, blue = 0;

  ML_FOR_EACH (const guint, index, chain)
    {
      const MlGlyph *glyph = get_glyph (glyphs, *index);

      total += glyph->n_dots;
      line->strength += glyph->n_dots * glyph->strength;
      red += glyph->n_dots * glyph->colour.r;
      green += glyph->n_dots * glyph->colour.g;
      blue += glyph->n_dots * glyph->colour.b;
    }
  line->strength /= total;
  line->colour = (MlRgb){ red / total, green / total, blue / total };
}

static void
add_line (const MlInk *ink,
          MlInkLayer layer,
          const MlGlyphs *glyphs,
          GArray *chain,
          int rough_slant,
          GArray *lines)
{
  Profile profile;
  int slant = find_slant (glyphs, chain, rough_slant, &profile), n_strokes;
  MlTextLine line = { .direction = get_direction (slant),
                      .is_light = ink->is_light,
                      .layer = layer };
  Extent extent = EMPTY_EXTENT;
  double top, bottom, fill;

  ML_FOR_EACH (const guint, index, chain)
    extent_add_glyph (&extent, glyphs, get_glyph (glyphs, *index), line.direction);
  find_body (&profile, &top, &bottom);
  line.body = bottom - top;
  line.length = extent.right - extent.left;
  if (line.body < MIN_BODY || line.body > MAX_HEIGHT || line.length < 1.2 * line.body)
    return;

  /* What sticks out farther than a letter can is something that touches one. */
  extent.top = MAX (extent.top, top - 0.65 * line.body);
  extent.bottom = MIN (extent.bottom, bottom + 0.55 * line.body);
  line.height = extent.bottom - extent.top;
  line.body_shift = (top + bottom - extent.top - extent.bottom) / 2;
  line.centre = ml_text_line_get_point (&line, (extent.left + extent.right) / 2,
                                        (extent.top + extent.bottom) / 2);
  take_style (&line, glyphs, chain);

  n_strokes = count_strokes (ink, &line);
  fill = profile.sharpness * DOT / line.length;
  line.promise = n_strokes * line.strength * MIN (fill / 0.4, 1)
                 * MIN (n_strokes * line.body / line.length, 1) * (slant == 0 ? 1 : 0.75);
  if (n_strokes >= 3)
    g_array_append_val (lines, line);
}

/* For each glyph, the one that follows it, or -1. Each is the other's best choice. */
static int *
link_glyphs (const MlGlyphs *glyphs, GArray *pairs, const Extent *extents)
{
  guint count = glyphs->glyphs->len;
  int *next = g_new (int, count + 1);
  g_autofree int *previous = g_new0 (int, count + 1);

  for (guint i = 0; i < count; i++)
    next[i] = previous[i] = -1;
  ML_FOR_EACH (const Pair, pair, pairs)
    {
      guint a = extents[pair->a].left < extents[pair->b].left ? pair->a : pair->b;
      guint b = pair->a + pair->b - a;
      double cost = rate_step (&extents[a], &extents[b]);

      if (cost == G_MAXDOUBLE || !may_be_letters (get_glyph (glyphs, a), &extents[a])
          || !may_be_letters (get_glyph (glyphs, b), &extents[b]))
        continue;
      if (next[a] < 0 || cost < rate_step (&extents[a], &extents[next[a]]))
        next[a] = b;
      if (previous[b] < 0 || cost < rate_step (&extents[previous[b]], &extents[b]))
        previous[b] = a;
    }
  for (guint i = 0; i < count; i++)
    if (next[i] >= 0 && previous[next[i]] != (int) i)
      next[i] = -1;
  return next;
}

static void
add_lines (const MlInk *ink,
           MlInkLayer layer,
           const MlGlyphs *glyphs,
           GArray *pairs,
           int slant,
           GArray *lines)
{
  guint count = glyphs->glyphs->len;
  g_autofree Extent *extents = g_new0 (Extent, count + 1);
  g_autofree guint8 *follows = g_new0 (guint8, count + 1);
  g_autoptr (GArray) chain = ml_array_new (guint);
  g_autofree int *next = NULL;
  MlPoint direction = get_direction (slant);

  for (guint i = 0; i < count; i++)
    {
      extents[i] = EMPTY_EXTENT;
      extent_add_glyph (&extents[i], glyphs, get_glyph (glyphs, i), direction);
    }
  next = link_glyphs (glyphs, pairs, extents);
  for (guint i = 0; i < count; i++)
    if (next[i] >= 0)
      follows[next[i]] = TRUE;

  for (guint first = 0; first < count; first++)
    if (!follows[first] && may_be_letters (get_glyph (glyphs, first), &extents[first]))
      {
        double length = 0, height = 0;

        g_array_set_size (chain, 0);
        for (int i = first; i >= 0; i = next[i])
          {
            g_array_append_val (chain, i);
            length = extents[i].right - extents[first].left;
            height = MAX (height, extents[i].bottom - extents[i].top);
          }
        /* A short row has no clear slant. */
        if (length >= (slant == 0 ? 1.1 : 1.8) * height)
          add_line (ink, layer, glyphs, chain, slant, lines);
      }
}

void
ml_find_text_lines (const MlInk *ink, MlInkLayer layer, double share, GArray *lines)
{
  g_autoptr (MlGlyphs) glyphs = ml_glyphs_find (ink, layer, share);
  g_autoptr (GArray) pairs = list_pairs (glyphs);

  for (gsize i = 0; i < G_N_ELEMENTS (slants); i++)
    add_lines (ink, layer, glyphs, pairs, slants[i], lines);
}

double
ml_text_line_get_distance (const MlTextLine *self, MlPoint point)
{
  MlPoint at = ml_text_line_locate (self, point);

  return ml_point_distance (
      (MlPoint){ MAX (fabs (at.x) - self->length / 2, 0), MAX (fabs (at.y) - self->height / 2, 0) },
      (MlPoint){ 0, 0 });
}

double
ml_text_line_get_overlap (const MlTextLine *self, const MlTextLine *other)
{
  const int n_columns = 20, n_rows = 3;
  int count = 0;

  if (ml_text_line_get_distance (other, self->centre) > (self->length + self->height) / 2)
    return 0;
  for (int column = 0; column < n_columns; column++)
    for (int row = 0; row < n_rows; row++)
      {
        MlPoint point =
            ml_text_line_get_point (self, ((column + 0.5) / n_columns - 0.5) * self->length,
                                    self->body_shift + ((row + 0.5) / n_rows - 0.5) * self->body);

        count += ml_text_line_get_distance (other, point) == 0;
      }
  return (double) count / (n_columns * n_rows);
}
