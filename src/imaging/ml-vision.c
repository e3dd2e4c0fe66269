/* The model of Brettel, Viénot and Mollon, "Computerized simulation of color appearance for
 * dichromats" (1997). A colour moves along the axis of the missing cone onto one of two half-planes
 * that meet in the greys. The figures are that model for linear sRGB with Smith and Pokorny's cone
 * responses, as the DaltonLens project computed them. */

#include "config.h"

#include "imaging/ml-vision.h"

#include <glib/gi18n.h>

/* Fine enough that every level of sRGB survives the way there and back. */
#define N_STEPS 8192

static const struct
{
  const char *name, *title;
  float divide[3]; /* the normal of the plane between the two halves */
  float projections[2][3][3];
} visions[] = {
  { "typical", N_ ("Typical Vision") },
  { "protanopia",
    N_ ("Protanopia"),
    { 0.00048F, 0.00393F, -0.00441F },
    { { { 0.14980F, 1.19548F, -0.34528F },
        { 0.10764F, 0.84864F, 0.04372F },
        { 0.00384F, -0.00540F, 1.00156F } },
      { { 0.14570F, 1.16172F, -0.30742F },
        { 0.10816F, 0.85291F, 0.03892F },
        { 0.00386F, -0.00524F, 1.00139F } } } },
  { "deuteranopia",
    N_ ("Deuteranopia"),
    { -0.00281F, -0.00611F, 0.00892F },
    { { { 0.36477F, 0.86381F, -0.22858F },
        { 0.26294F, 0.64245F, 0.09462F },
        { -0.02006F, 0.02728F, 0.99278F } },
      { { 0.37298F, 0.88166F, -0.25464F },
        { 0.25954F, 0.63506F, 0.10540F },
        { -0.01980F, 0.02784F, 0.99196F } } } },
  { "tritanopia",
    N_ ("Tritanopia"),
    { 0.03901F, -0.02788F, -0.01113F },
    { { { 1.01277F, 0.13548F, -0.14826F },
        { -0.01243F, 0.86812F, 0.14431F },
        { 0.07589F, 0.80500F, 0.11911F } },
      { { 0.93678F, 0.18979F, -0.12657F },
        { 0.06154F, 0.81526F, 0.12320F },
        { -0.37562F, 1.12767F, 0.24796F } } } },
};

typedef struct
{
  float light[256];
  guint8 levels[N_STEPS + 1];
} Gamma;

static const Gamma *
get_gamma (void)
{
  static Gamma gamma;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      for (int i = 0; i < 256; i++)
        {
          double value = i / 255.0;

          gamma.light[i] =
              (float) (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
        }
      for (int i = 0; i <= N_STEPS; i++)
        {
          double light = (double) i / N_STEPS;

          gamma.levels[i] = lround (
              255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * pow (light, 1 / 2.4) - 0.055));
        }
      g_once_init_leave (&is_filled, 1);
    }
  return &gamma;
}

const char *
ml_vision_get_title (MlVision vision)
{
  return _ (visions[vision].title);
}

const char *
ml_vision_get_name (MlVision vision)
{
  return visions[vision].name;
}

MlVision
ml_vision_from_name (const char *name)
{
  MlVision vision = ML_VISION_TYPICAL;

  while (vision < ML_N_VISIONS && !g_str_equal (name, visions[vision].name))
    vision++;
  return vision;
}

static inline float
dot (const float a[3], const float b[3])
{
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline guint8
encode (const Gamma *gamma, float light)
{
  return gamma->levels[lrintf (CLAMP (light, 0, 1) * N_STEPS)];
}

MlRgb
ml_vision_simulate (MlVision vision, MlRgb colour)
{
  const Gamma *gamma = get_gamma ();
  float light[3] = { gamma->light[colour.r], gamma->light[colour.g], gamma->light[colour.b] };
  const float (*rows)[3] = visions[vision].projections[dot (light, visions[vision].divide) < 0];

  if (vision == ML_VISION_TYPICAL)
    return colour;
  return (MlRgb){ encode (gamma, dot (light, rows[0])), encode (gamma, dot (light, rows[1])),
                  encode (gamma, dot (light, rows[2])) };
}

/* Cairo keeps colours multiplied by their alpha. */
static guint32
simulate_pixel (MlVision vision, guint32 pixel)
{
  guint32 alpha = pixel >> 24;
  MlRgb seen;

  if (alpha == 0)
    return pixel;

  seen = ml_vision_simulate (vision, (MlRgb){ ((pixel >> 16) & 0xFF) * 255 / alpha,
                                              ((pixel >> 8) & 0xFF) * 255 / alpha,
                                              (pixel & 0xFF) * 255 / alpha });
  return alpha << 24 | (seen.r * alpha / 255) << 16 | (seen.g * alpha / 255) << 8
         | seen.b * alpha / 255;
}

void
ml_vision_simulate_image (MlVision vision, cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image);

  if (vision == ML_VISION_TYPICAL)
    return;

  cairo_surface_flush (image);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    {
      guint32 *row = ml_image_get_row (image, y);

      for (int x = 0; x < width; x++)
        row[x] = simulate_pixel (vision, row[x]);
    }
  cairo_surface_mark_dirty (image);
}
