/* Where bonuses overlap, a territory is taken to wear the colour of the continent that holds most
 * of its neighbours. Maps carry that colour in different parts: the ground, outlines, circles or
 * lettering. Each is sampled, a continent's colour is the median of its territories', and the part
 * that counts is the one that differs most between continents for how it varies within them. */

#include "config.h"

#include "games/conquer/review/ml-continent-colours.h"

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-rule.h"
#include "imaging/colours/ml-swatches.h"
#include "imaging/names/ml-text-lines.h"
#include "model/ml-markers.h"

/* In pixels: the site's army circles, and how far from one its name may stand. */
#define CIRCLE_RADIUS 11
#define LETTERING_REACH 20
#define INK_SHARE 0.5
/* The site's maps have far fewer, and each is held against every line of text. */
#define MAX_LETTERED 1000
/* Added to the variation within continents, so that a flat part with tiny differences loses. */
#define NOISE 3
/* A part with a lower score is scenery. With a clear one, the slow search for lettering is spared.
 */
#define LEAST_SCORE 1
#define CLEAR_SCORE 2

/* The continent of each territory, by id. */
static MlId *
find_homes (MlMap *map)
{
  MlId *homes = g_new0 (MlId, ml_map_get_id_limit (map));
  g_autofree MlId *latest = g_new0 (MlId, ml_map_get_id_limit (map));
  g_autofree guint *most = g_new0 (guint, ml_map_get_id_limit (map));

  ML_FOR_EACH_ITEM (MlGroup, continent, map, ML_KIND_GROUP)
    {
      if (ml_map_get_rule (map, continent->head) != NULL)
        continue;

      ML_FOR_EACH (const MlMember, member, continent->members)
        if (member->ref.id != 0 && ml_member_counts (member))
          latest[member->ref.id] = continent->item.id;

      ML_FOR_EACH (const MlMember, member, continent->members)
        {
          const MlPlace *place = ml_map_get_place (map, member->ref.id);
          guint count = 1;

          if (place == NULL || !ml_member_counts (member))
            continue;
          ML_FOR_EACH (const MlLink, link, place->links)
            count += link->type == ML_LINK_BORDER && latest[link->target.id] == continent->item.id;
          if (count > most[place->item.id])
            {
              most[place->item.id] = count;
              homes[place->item.id] = continent->item.id;
            }
        }
    }
  return homes;
}

/* A territory's name is taken to be the likeliest line of text near its number. */
static void
sample_lettering (GArray *swatches, const MlRaster *raster, MlPart part)
{
  g_autoptr (GArray) circles = ml_array_new (MlCircle);
  g_autoptr (GArray) lines = ml_array_new (MlTextLine);
  g_autoptr (MlInk) ink = NULL;

  ML_FOR_EACH (const MlSwatch, swatch, swatches)
    g_array_append_val (circles, swatch->circle);
  ink = ml_ink_new (raster, part == ML_PART_LIGHT_INK, circles);
  for (MlInkLayer layer = 0; layer < ML_N_INK_LAYERS; layer++)
    ml_find_text_lines (ink, layer, INK_SHARE, lines);

  ML_FOR_EACH (MlSwatch, swatch, swatches)
    {
      MlPoint centre = { swatch->circle.centre.x / raster->reduction,
                         swatch->circle.centre.y / raster->reduction };
      double most = 0;

      ML_FOR_EACH (const MlTextLine, line, lines)
        if (line->promise > most
            && ml_text_line_get_distance (line, centre) * raster->reduction < LETTERING_REACH)
          {
            most = line->promise;
            swatch->colours[part] = line->colour;
            swatch->parts |= 1U << part;
          }
    }
}

static int
compare_homes (gconstpointer a, gconstpointer b, gpointer data)
{
  const MlId *homes = data;

  return (int) homes[((const MlSwatch *) a)->place] - (int) homes[((const MlSwatch *) b)->place];
}

/* Sorted by continent. A territory without a number loses its home. */
static GArray *
sample_territories (MlMap *map, MlId sheet, MlPicture *picture, MlId *homes)
{
  const MlRegions *regions = ml_map_get_regions (map);
  GArray *swatches = ml_array_new (MlSwatch);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlSwatch swatch = { .place = place->item.id, .circle.radius = CIRCLE_RADIUS };

      if (!ml_map_get_centre (map, place, sheet, 0, &swatch.circle.centre))
        homes[swatch.place] = 0;
      else if (homes[swatch.place] != 0)
        g_array_append_val (swatches, swatch);
    }
  ml_take_swatches (swatches, picture, regions != NULL && regions->sheet == sheet ? regions : NULL);
  g_array_sort_with_data (swatches, compare_homes, homes);
  return swatches;
}

double
ml_colour_difference (MlRgb first, MlRgb second)
{
  MlShade p = ml_shade_from_rgb (first), q = ml_shade_from_rgb (second);
  double chroma = sqrt (hypot (p.a, p.b) * hypot (q.a, q.b));
  double apart[ML_N_AXES];

  ml_shade_compare (p, q, apart);
  return hypot (apart[ML_AXIS_LIGHTNESS], hypot (apart[ML_AXIS_CHROMA] / (1 + 0.045 * chroma),
                                                 apart[ML_AXIS_HUE] / (1 + 0.015 * chroma)));
}

static guint8
find_median (const guint histogram[256], guint count)
{
  guint level = 0;

  for (guint below = histogram[0]; 2 * below < count; below += histogram[level])
    level++;
  return level;
}

static MlRgb
blend (const MlSwatch *swatches, guint count, MlPart part)
{
  guint reds[256] = { 0 }, greens[256] = { 0 }, blues[256] = { 0 };

  for (guint i = 0; i < count; i++)
    {
      reds[swatches[i].colours[part].r]++;
      greens[swatches[i].colours[part].g]++;
      blues[swatches[i].colours[part].b]++;
    }
  return (MlRgb){ find_median (reds, count), find_median (greens, count),
                  find_median (blues, count) };
}

/* Fills in @colours from one part, and returns how well that tells the continents apart. */
static double
try_part (GArray *array, const MlId *homes, MlPart part, MlRgb *colours)
{
  const MlSwatch *swatches = (gpointer) array->data;
  MlRgb overall = blend (swatches, array->len, part);
  double between = 0, within = 0;
  guint n_found = 0;

  for (guint first = 0, i = 1; i <= array->len; i++)
    if (i == array->len || homes[swatches[i].place] != homes[swatches[first].place])
      {
        colours[homes[swatches[first].place]] = blend (&swatches[first], i - first, part);
        first = i;
      }

  ML_FOR_EACH (const MlSwatch, swatch, array)
    {
      n_found += (swatch->parts >> part) & 1;
      between += ml_colour_difference (colours[homes[swatch->place]], overall);
      within += ml_colour_difference (colours[homes[swatch->place]], swatch->colours[part]) + NOISE;
    }
  return 2 * n_found > array->len ? between / within : 0;
}

static double
try_parts (MlContinentColours *self, GArray *swatches)
{
  MlPart best = ML_PART_FILL;
  double best_score = 0;

  for (MlPart part = 0; part < ML_N_PARTS; part++)
    {
      /* The rim of a circle that may not be there is noise. */
      double score =
          part != ML_PART_RIM ? try_part (swatches, self->homes, part, self->colours) : 0;

      if (score > best_score)
        {
          best_score = score;
          best = part;
        }
    }
  return try_part (swatches, self->homes, best, self->colours);
}

MlContinentColours *
ml_continent_colours_new (MlMap *map, MlId sheet, MlPicture *picture)
{
  g_autoptr (MlContinentColours) self = g_new (MlContinentColours, 1);
  g_autoptr (GArray) swatches = NULL;

  *self = (MlContinentColours){ find_homes (map), g_new0 (MlRgb, ml_map_get_id_limit (map)) };
  swatches = sample_territories (map, sheet, picture, self->homes);
  if (try_parts (self, swatches) < CLEAR_SCORE && swatches->len > 0
      && swatches->len <= MAX_LETTERED)
    {
      g_autoptr (MlRaster) raster = ml_raster_new (picture);

      sample_lettering (swatches, raster, ML_PART_LIGHT_INK);
      sample_lettering (swatches, raster, ML_PART_DARK_INK);
    }
  return try_parts (self, swatches) >= LEAST_SCORE ? g_steal_pointer (&self) : NULL;
}

void
ml_continent_colours_free (MlContinentColours *self)
{
  g_free (self->homes);
  g_free (self->colours);
  g_free (self);
}
