/* Block matching. The art round a marker is sampled at a grid of probes, which leave out its circle
 * since all circles look alike, and compared by normalised cross-correlation. If it is not where
 * the whole picture went, every shift within reach is tried on a heavy blur, and the best few are
 * refined on a light one. */

#include "config.h"

#include "imaging/fitting/ml-tracking.h"

#include "imaging/grid/ml-grid.h"
#include "imaging/ml-raster.h"
#include "model/ml-markers.h"

/* In the pixels of the raster that is searched. */
#define PATCH_RADIUS 36
#define CIRCLE_RADIUS 14
#define REACH 200
#define COARSE_STEP 4
#define N_FINALISTS 6
/* Correlations. A match must lead any other, and beat staying put, by the margin. */
#define UNCHANGED 0.85
#define MIN_MATCH 0.55
#define MARGIN 0.12
/* The spread of the detail, in levels, below which art has nothing to follow. */
#define MIN_DETAIL 1.0
/* Bounds the time on a picture that has changed everywhere. */
#define MAX_SEARCHES 150

enum
{
  COARSE,
  FINE,
  N_SCALES
};

/* Brightness, band-passed at each scale. */
typedef struct
{
  MlGrid grid;
  int reduction;
  float *details[N_SCALES];
} Image;

typedef struct
{
  int x, y; /* from the marker, in the image that is searched */
  float detail;
} Probe;

typedef struct
{
  int x, y;
  double correlation;
} Match;

static void
image_init (Image *image, MlPicture *picture)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  int area = ml_raster_get_area (raster);

  *image = (Image){ { raster->width, raster->height }, raster->reduction };
  for (int scale = 0; scale < N_SCALES; scale++)
    {
      float *detail = image->details[scale] = g_new0 (float, area);
      g_autofree float *ground = g_new0 (float, area);

      for (int i = 0; i < area; i++)
        ground[i] = detail[i] =
            (raster->pixels[i].r + 2 * raster->pixels[i].g + raster->pixels[i].b) / 4.0F;
      ml_grid_blur (image->grid, detail, scale == COARSE ? COARSE_STEP : 1);
      ml_grid_blur (image->grid, ground, scale == COARSE ? 3 * COARSE_STEP : 5);
      for (int i = 0; i < area; i++)
        detail[i] -= ground[i];
    }
}

static void
image_clear (Image *image)
{
  for (int scale = 0; scale < N_SCALES; scale++)
    g_free (image->details[scale]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Image, image_clear)

/* @zoom is from @from's pixels to those that are searched. */
static GArray *
place_probes (const Image *from, int scale, MlPoint centre, MlPoint zoom)
{
  GArray *probes = ml_array_new (Probe);
  int step = scale == COARSE ? 6 : 2;

  for (int y = -PATCH_RADIUS; y <= PATCH_RADIUS; y += step)
    for (int x = -PATCH_RADIUS; x <= PATCH_RADIUS; x += step)
      {
        MlPoint at = { centre.x + x / zoom.x, centre.y + y / zoom.y };

        if (hypot (x, y) <= PATCH_RADIUS && hypot (x, y) > CIRCLE_RADIUS && at.x >= 0 && at.y >= 0
            && at.x < from->grid.width && at.y < from->grid.height)
          g_array_append_vals (
              probes, &(Probe){ x, y, ml_grid_sample (from->grid, from->details[scale], at) }, 1);
      }
  return probes;
}

static Match
compare (GArray *probes, const Image *to, int scale, int x, int y)
{
  float quiet = probes->len * MIN_DETAIL * MIN_DETAIL / 4 + 1;
  float product = 0, from_energy = quiet, to_energy = quiet;

  ML_FOR_EACH (const Probe, probe, probes)
    {
      float detail = to->details[scale][ml_grid_clamp (to->grid, x + probe->x, y + probe->y)];

      product += detail * probe->detail;
      from_energy += probe->detail * probe->detail;
      to_energy += detail * detail;
    }
  return (Match){ x, y, product / sqrtf (from_energy * to_energy) };
}

static Match
refine (GArray *probes, const Image *to, Match rough, int reach)
{
  Match best = compare (probes, to, FINE, rough.x, rough.y);

  for (int y = rough.y - reach; y <= rough.y + reach; y++)
    for (int x = rough.x - reach; x <= rough.x + reach; x++)
      {
        Match match = compare (probes, to, FINE, x, y);

        if (match.correlation > best.correlation)
          best = match;
      }
  return best;
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  double p = ((const Match *) a)->correlation, q = ((const Match *) b)->correlation;

  return (p < q) - (p > q);
}

static gboolean
is_beside_any (GArray *matches, const Match *match)
{
  ML_FOR_EACH (const Match, other, matches)
    if (abs (other->x - match->x) + abs (other->y - match->y) <= 4 * COARSE_STEP)
      return TRUE;
  return FALSE;
}

/* The best few that lie apart, the best first. */
static GArray *
search (GArray *coarse, GArray *fine, const Image *to, Match start)
{
  g_autoptr (GArray) rough = ml_array_new (Match);
  GArray *finalists = ml_array_new (Match);

  for (int y = start.y - REACH; y <= start.y + REACH; y += COARSE_STEP)
    for (int x = start.x - REACH; x <= start.x + REACH; x += COARSE_STEP)
      if (ml_grid_contains (to->grid, x, y))
        {
          Match match = compare (coarse, to, COARSE, x, y);

          if (match.correlation > MIN_MATCH / 2)
            g_array_append_val (rough, match);
        }
  g_array_sort (rough, compare_matches);
  ML_FOR_EACH (const Match, match, rough)
    if (finalists->len < N_FINALISTS && !is_beside_any (finalists, match))
      g_array_append_vals (finalists, match, 1);

  ML_FOR_EACH (Match, match, finalists)
    *match = refine (fine, to, *match, COARSE_STEP);
  g_array_sort (finalists, compare_matches);
  return finalists;
}

/* Returns whether it had to search. */
static gboolean
follow (MlTrack *track, const Image *from, const Image *to, MlPoint scale, gboolean may_search)
{

  double ratio = (double) from->reduction / to->reduction;
  MlPoint zoom = { scale.x * ratio, scale.y * ratio };
  MlPoint target = { track->to.x / to->reduction, track->to.y / to->reduction };
  /* What falls on the centre of the target's pixel, so that a shift is a whole number of them. */
  MlPoint centre = { track->from.x / from->reduction + (floor (target.x) + 0.5 - target.x) / zoom.x,
                     track->from.y / from->reduction
                         + (floor (target.y) + 0.5 - target.y) / zoom.y };
  g_autoptr (GArray) fine = place_probes (from, FINE, centre, zoom);
  g_autoptr (GArray) coarse = place_probes (from, COARSE, centre, zoom);
  g_autoptr (GArray) matches = NULL;
  Match start = { CLAMP (floor (target.x), -REACH, to->grid.width + REACH),
                  CLAMP (floor (target.y), -REACH, to->grid.height + REACH) };
  Match in_place = refine (fine, to, start, 1);
  const Match *best;

  track->is_found = in_place.correlation >= MIN_MATCH;
  if (in_place.correlation >= UNCHANGED || !may_search)
    return FALSE;

  matches = search (coarse, fine, to, start);
  g_array_set_size (matches, MAX (matches->len, 2));
  best = &g_array_index (matches, Match, 0);
  if (best->correlation >= MAX (MIN_MATCH, in_place.correlation + MARGIN))
    {
      track->is_found = best->correlation >= best[1].correlation + MARGIN;
      if (track->is_found)
        track->to = (MlPoint){ track->to.x + (best->x - start.x) * to->reduction,
                               track->to.y + (best->y - start.y) * to->reduction };
    }
  return TRUE;
}

GArray *
ml_map_track_markers (MlMap *map,
                      MlId sheet,
                      MlPicture *from,
                      MlPicture *to,
                      MlTransform transform,
                      MlJob *job)
{
  g_autoptr (GArray) tracks = ml_array_new (MlTrack);
  g_auto (Image) from_image = { 0 };
  g_auto (Image) to_image = { 0 };
  gboolean has_moved_part = FALSE;
  int n_searches = 0;

  image_init (&from_image, from);
  image_init (&to_image, to);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlTrack track = { 0 };

      if (!ml_job_advance (job, (double) tracks->len / ml_map_count (map, ML_KIND_PLACE)))
        return NULL;
      if (!ml_map_get_centre (map, place, sheet, 0, &track.from))
        continue;
      track.to = ml_transform_apply (transform, track.from);
      n_searches +=
          follow (&track, &from_image, &to_image, transform.scale, n_searches < MAX_SEARCHES);
      has_moved_part |=
          ml_point_distance (track.to, ml_transform_apply (transform, track.from)) > 0;
      g_array_append_val (tracks, track);
    }

  /* If the picture moved as a whole, so did the art that is too plain to follow. */
  ML_FOR_EACH (MlTrack, track, tracks)
    track->is_found |= !has_moved_part;
  return g_steal_pointer (&tracks);
}

const MlTrack *
ml_tracks_find (GArray *tracks, MlPoint from)
{
  if (tracks != NULL)
    ML_FOR_EACH (const MlTrack, track, tracks)
      if (track->from.x == from.x && track->from.y == from.y)
        return track;
  return NULL;
}
