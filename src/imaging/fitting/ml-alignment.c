/* Finds the scale and shift between two pictures by coarse-to-fine image registration. The score
 * is the normalised cross-correlation of band-passed brightness at a grid of probes, read from
 * integral images. Every scale and shift is tried at a heavy blur, and the best few are refined
 * by hill climbing at ever less blur. */

#include "config.h"

#include "imaging/fitting/ml-alignment.h"

#include "imaging/ml-raster.h"

#define COARSE_PROBES 20
#define FINE_PROBES 64
/* The first blur radius, as a share of the picture's side. */
#define COARSE_BLUR (1.0 / 32)
#define SCALE_STEP 1.05
/* Each way from the ratio of the sizes, which allows for a crop to some 55%. */
#define N_SCALE_STEPS 12
#define N_FINALISTS 4
#define MIN_OVERLAP 0.3
#define MIN_CORRELATION 0.45
#define MAX_MOVES 12

/* Brightness, summed from the top left corner to each corner between pixels. */
typedef struct
{
  int width, height, reduction;
  guint32 *sums;
} IntegralImage;

typedef struct
{
  MlPoint point;
  double detail;
} Probe;

typedef struct
{
  MlTransform transform;
  double correlation;
} Match;

static void
integral_image_init (IntegralImage *image, MlPicture *picture)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  gsize stride = raster->width + 1;

  *image = (IntegralImage){ raster->width, raster->height, raster->reduction,
                            g_new0 (guint32, stride * (raster->height + 1)) };
  for (gsize y = 0; y < (gsize) raster->height; y++)
    for (gsize x = 0, row_sum = 0; x < (gsize) raster->width; x++)
      {
        MlRgb colour = raster->pixels[y * raster->width + x];

        row_sum += colour.r + 2 * colour.g + colour.b;
        image->sums[(y + 1) * stride + x + 1] = image->sums[y * stride + x + 1] + row_sum;
      }
}

static void
integral_image_clear (IntegralImage *image)
{
  g_free (image->sums);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IntegralImage, integral_image_clear)

static double
get_side (const IntegralImage *image)
{
  return sqrt ((double) image->width * image->height);
}

static inline double
get_mean (const IntegralImage *image, MlPoint point, double radius)
{
  int left = MAX (point.x - radius + 0.5, 0), top = MAX (point.y - radius + 0.5, 0);
  int right = MIN (point.x + radius + 0.5, image->width),
      bottom = MIN (point.y + radius + 0.5, image->height);
  const guint32 *above = image->sums + (gsize) top * (image->width + 1);
  const guint32 *below = image->sums + (gsize) bottom * (image->width + 1);

  return (double) (below[right] - below[left] - above[right] + above[left])
         / MAX ((right - left) * (bottom - top), 1);
}

/* What stands out at this blur, so that shading and a changed tint do not matter. */
static inline double
get_detail (const IntegralImage *image, MlPoint point, double radius)
{
  return get_mean (image, point, radius) - get_mean (image, point, 3 * radius);
}

static GArray *
place_probes (const IntegralImage *image, int per_side, double blur)
{
  GArray *probes = ml_array_new (Probe);

  for (int row = 0; row < per_side; row++)
    for (int column = 0; column < per_side; column++)
      {
        /* Staggered, so that the probes do not all step to the next pixel at once. */
        MlPoint point = { (column + fmod (0.5 + row * 0.618, 1)) * image->width / per_side,
                          (row + fmod (0.5 + column * 0.618, 1)) * image->height / per_side };

        g_array_append_vals (probes, &(Probe){ point, get_detail (image, point, blur) }, 1);
      }
  return probes;
}

/* The correlation where the pictures overlap, marked down a little for a small overlap. */
static Match
compare (GArray *probes, double blur, const IntegralImage *to, MlTransform transform)
{
  double radius = MAX (blur * transform.scale.x, 1);
  double product = 0, from_energy = 1, to_energy = 1, overlap = 0;

  ML_FOR_EACH (const Probe, probe, probes)
    {
      MlPoint point = ml_transform_apply (transform, probe->point);

      if (point.x >= 0 && point.y >= 0 && point.x < to->width && point.y < to->height)
        {
          double detail = get_detail (to, point, radius);

          product += detail * probe->detail;
          from_energy += probe->detail * probe->detail;
          to_energy += detail * detail;
          overlap++;
        }
    }
  overlap /= probes->len;
  return (Match){ transform, overlap >= MIN_OVERLAP
                                 ? product / sqrt (from_energy * to_energy) * (0.75 + overlap / 4)
                                 : 0 };
}

static Match
try_shifts (GArray *probes, const IntegralImage *from, const IntegralImage *to, double scale)
{
  double blur = COARSE_BLUR * get_side (from), step = blur * scale;
  int n_across = (fabs (to->width - from->width * scale) / 2 + to->width / 6.0) / step;
  int n_down = (fabs (to->height - from->height * scale) / 2 + to->height / 6.0) / step;
  Match best = { ML_TRANSFORM_IDENTITY, -1 };

  /* Bounds the search for a very long and thin picture. */
  n_across = MIN (n_across, 32);
  n_down = MIN (n_down, 32);
  for (int down = -n_down; down <= n_down; down++)
    for (int across = -n_across; across <= n_across; across++)
      {
        Match match = compare (
            probes, blur, to,
            ml_transform_through (
                (MlPoint){ scale, scale }, (MlPoint){ from->width / 2.0, from->height / 2.0 },
                (MlPoint){ to->width / 2.0 + across * step, to->height / 2.0 + down * step }));

        if (match.correlation > best.correlation)
          best = match;
      }
  return best;
}

/* Shifts or stretches along one axis, so that the picture's edges move by @step. */
static MlTransform
vary (MlTransform transform, const IntegralImage *from, int way, double step)
{
  MlPoint middle = { from->width / 2.0, from->height / 2.0 };
  MlPoint target = ml_transform_apply (transform, middle), scale = transform.scale;
  double *values[] = { &target.x, &target.y, &scale.x, &scale.y };
  double units[] = { scale.x, scale.y, scale.x / MAX (middle.x, 2 * step),
                     scale.y / MAX (middle.y, 2 * step) };

  *values[way / 2] += (way % 2 == 0 ? step : -step) * units[way / 2];
  return ml_transform_through (scale, middle, target);
}

static Match
climb (const IntegralImage *from,
       const IntegralImage *to,
       MlTransform start,
       double blur,
       double step)
{
  g_autoptr (GArray) probes = place_probes (from, FINE_PROBES, blur);
  Match best = compare (probes, blur, to, start);
  gboolean moved = TRUE;

  for (int move = 0; move < MAX_MOVES && moved; move++)
    {
      moved = FALSE;
      for (int way = 0; way < 8; way++)
        {
          Match match = compare (probes, blur, to, vary (best.transform, from, way, step));

          if (match.correlation > best.correlation)
            {
              best = match;
              moved = TRUE;
            }
        }
    }
  return best;
}

static Match
refine (const IntegralImage *from, const IntegralImage *to, Match match)
{
  double blur = COARSE_BLUR * get_side (from);

  while (blur > 2)
    {
      match = climb (from, to, match.transform, blur, blur / 3);
      blur /= 2;
    }
  match = climb (from, to, match.transform, 2, 0.6);
  return climb (from, to, match.transform, 2, 0.2);
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  double p = ((const Match *) a)->correlation, q = ((const Match *) b)->correlation;

  return (p < q) - (p > q);
}

static Match
search (const IntegralImage *from, const IntegralImage *to, MlJob *job)
{
  g_autoptr (GArray) probes = place_probes (from, COARSE_PROBES, COARSE_BLUR * get_side (from));
  MlTransform stretch = ml_transform_stretch ((MlSize){ from->width, from->height },
                                              (MlSize){ to->width, to->height });
  Match matches[2 * N_SCALE_STEPS + 1];
  Match best = refine (from, to, (Match){ stretch });

  for (int i = 0; i <= 2 * N_SCALE_STEPS; i++)
    {
      if (!ml_job_advance (job, (double) i / (2 * N_SCALE_STEPS + N_FINALISTS)))
        return (Match){ stretch, 0 };
      matches[i] = try_shifts (
          probes, from, to, get_side (to) / get_side (from) * pow (SCALE_STEP, i - N_SCALE_STEPS));
    }
  qsort (matches, G_N_ELEMENTS (matches), sizeof *matches, compare_matches);

  for (int i = 0; i < N_FINALISTS; i++)
    {
      Match match = refine (from, to, matches[i]);

      if (match.correlation > best.correlation)
        best = match;
    }
  return best;
}

gboolean
ml_pictures_align (MlPicture *from, MlPicture *to, MlTransform *transform, MlJob *job)
{
  g_auto (IntegralImage) from_image = { 0 };
  g_auto (IntegralImage) to_image = { 0 };
  Match match;
  double ratio;

  integral_image_init (&from_image, from);
  integral_image_init (&to_image, to);
  match = search (&from_image, &to_image, job);
  ratio = (double) to_image.reduction / from_image.reduction;

  if (match.correlation < MIN_CORRELATION)
    *transform = ml_transform_stretch (ml_picture_get_size (from), ml_picture_get_size (to));
  else
    *transform =
        (MlTransform){ { match.transform.scale.x * ratio, match.transform.scale.y * ratio },
                       { match.transform.shift.x * to_image.reduction,
                         match.transform.shift.y * to_image.reduction } };
  return match.correlation >= MIN_CORRELATION;
}
