/* Measures where regions meet. At each pixel of a frontier on land it takes a cross-section, and
 * compares that with the others in the picture: most are outlines, so one that is much wider, or of
 * an odd colour, is probably a barrier. */

#include "config.h"

#include "imaging/regions/ml-border-evidence.h"
#include "imaging/regions/ml-palette.h"

#define MAX_OUTLINE (4 * ML_REACH_UNIT)
#define MAX_STRAIT 4
#define MAX_BARRED_GAP 30
/* The weight of a pixel where two regions meet at sea, against 1 on land. */
#define SEA_FRONTAGE 0.15
#define HALF_SECTION 9
/* A section may be this many pixels wider than the usual one and still be an outline. */
#define WIDTH_SLACK 2
#define ODD_SHARE 4e-4

typedef struct
{
  MlContact *contact;
  int strength; /* of the steepest edge */
  int width;    /* between the outermost edges that are nearly as steep */
  MlRgb colour; /* that is least like either side */
  gboolean is_cluttered, is_barred;
} Section;

typedef struct
{
  const MlPartition *partition;
  GHashTable *table;
  GArray *sections;
  int usual_outline; /* between flat patches, in ML_REACH_UNITs */
} Gathering;

/* In ML_REACH_UNITs, up to 255, which also stands for regions that are no flat patches. */
static int
measure_patch_gap (const MlPartition *partition, int pixel, int other)
{
  if (!partition->seeds[partition->owners[pixel] - 1].is_enclosed
      || !partition->seeds[partition->owners[other] - 1].is_enclosed)
    return G_MAXUINT8;
  return MIN (partition->reach[pixel] + partition->reach[other], G_MAXUINT8);
}

static int
find_usual_outline (const MlPartition *partition)
{
  guint counts[256] = { 0 };

  for (int i = 1; i < ml_raster_get_area (partition->raster); i++)
    if (i % partition->raster->width != 0 && partition->owners[i] != partition->owners[i - 1])
      {
        int gap = measure_patch_gap (partition, i, i - 1);

        counts[gap] += gap <= 2 * MAX_OUTLINE;
      }
  return ml_find_quantile (counts, 0.6);
}

/* From the pixel's own region towards that of @other. */
static MlPoint
find_normal (const MlPartition *partition, int pixel, int other)
{
  MlPoint centre = ml_raster_get_centre (partition->raster, pixel), sum = { 1e-3, 0 };
  double length;

  ML_FOR_EACH_PIXEL_NEAR (beside, partition->raster, centre, 4)
    {
      MlPoint point = ml_raster_get_centre (partition->raster, beside);
      int sign = (partition->owners[beside] == partition->owners[other])
                 - (partition->owners[beside] == partition->owners[pixel]);

      sum = (MlPoint){ sum.x + sign * (point.x - centre.x), sum.y + sign * (point.y - centre.y) };
    }
  length = hypot (sum.x, sum.y);
  return (MlPoint){ sum.x / length, sum.y / length };
}

static Section
take_section (const MlPartition *partition, int pixel, int other)
{
  MlPoint centre = ml_raster_get_centre (partition->raster, pixel);
  MlPoint normal = find_normal (partition, pixel, other);
  MlRgb here = partition->seeds[partition->owners[pixel] - 1].colour;
  MlRgb there = partition->seeds[partition->owners[other] - 1].colour;
  int pixels[2 * HALF_SECTION + 1], first = -1, n_barred = 0, most = -1;
  Section section = { .is_cluttered = (partition->marks[pixel] & ML_MARK_CLUTTER) != 0 };

  for (int i = 0; i <= 2 * HALF_SECTION; i++)
    {
      int along = i - HALF_SECTION, unlikeness;
      MlRgb colour;

      pixels[i] = ml_raster_locate (partition->raster, centre.x + along * normal.x,
                                    centre.y + along * normal.y);
      colour = partition->raster->pixels[pixels[i]];
      unlikeness = MIN (ml_rgb_distance (colour, here), ml_rgb_distance (colour, there));
      n_barred += (partition->marks[pixels[i]] & ML_MARK_BARRIER) != 0;
      if (abs (along) > 4)
        continue;
      section.strength = MAX (section.strength, partition->steps[pixels[i]]);
      if (unlikeness > most)
        {
          most = unlikeness;
          section.colour = colour;
        }
    }
  for (int i = 0; i <= 2 * HALF_SECTION; i++)
    if (partition->steps[pixels[i]] > MAX (0.4 * section.strength, 5 + 2.5 * partition->grain))
      {
        first = first < 0 ? i : first;
        section.width = i - first + 1;
      }
  section.is_barred = n_barred >= 3;
  return section;
}

static void
add_contact (const Gathering *gathering, int pixel, int other)
{
  const MlPartition *partition = gathering->partition;
  MlEvidence *evidence =
      ml_evidence_table_get (gathering->table, partition->owners[pixel], partition->owners[other]);
  MlContact *contact = &evidence->contact;
  const MlSeed *a = &partition->seeds[evidence->a], *b = &partition->seeds[evidence->b];
  MlPoint point = ml_raster_get_centre (partition->raster, pixel);
  gboolean by_land = !partition->is_sea[pixel] && !partition->is_sea[other];
  double gap = (double) (partition->is_sea[pixel] * partition->offshore[pixel]
                         + partition->is_sea[other] * partition->offshore[other])
               / ML_REACH_UNIT;
  int patch_gap = measure_patch_gap (partition, pixel, other);
  double directness =
      (ml_point_distance (a->point, b->point) + 1)
      / (ml_point_distance (a->point, point) + ml_point_distance (point, b->point) + 1);

  if (a->inset != b->inset || partition->marks[pixel] & ML_MARK_IGNORED)
    return;
  if (gap <= MAX_BARRED_GAP)
    {
      Section section = take_section (partition, pixel, other);

      contact->barred += section.is_barred;
      if (section.is_barred)
        return;
      section.contact = contact;
      if (by_land)
        g_array_append_val (gathering->sections, section);
    }

  contact->land += by_land;
  contact->strait += !by_land && gap <= MAX_STRAIT;
  contact->gap = contact->gap > 0 ? MIN (contact->gap, gap + 1) : gap + 1;
  contact->tight += patch_gap <= gathering->usual_outline;
  contact->outline += patch_gap <= MAX_OUTLINE;
  contact->loose += patch_gap <= 2 * MAX_OUTLINE;
  /* Regions that meet far off to one side have mostly leaked there. */
  contact->frontage += (by_land ? 1 : SEA_FRONTAGE) * pow (directness, 4);
}

/* The colours of names, and of the sections that are no wider than usual. */
static MlPalette *
count_common_colours (const MlPartition *partition, GArray *sections, int usual_width)
{
  MlPalette *common = g_new0 (MlPalette, 1);

  ML_FOR_EACH (const Section, section, sections)
    if (section->width <= usual_width)
      ml_palette_add (common, section->colour, 2.0 / sections->len);
  for (const MlSeed *seed = partition->seeds; seed < partition->seeds + partition->n_seeds; seed++)
    ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, seed->point, 0.35 * seed->spacing)
      ml_palette_add (common, partition->raster->pixels[pixel],
                      5 / (seed->spacing * seed->spacing * partition->n_seeds));
  ml_palette_finish (common, 1, 3);
  return common;
}

static void
judge_sections (const MlPartition *partition, GArray *sections)
{
  guint widths[256] = { 0 }, strengths[256] = { 0 };
  g_autofree MlPalette *common = NULL;
  int usual_width;
  double min_strength;

  ML_FOR_EACH (const Section, section, sections)
    {
      widths[section->width] += section->width > 0;
      strengths[section->strength]++;
    }
  usual_width = ml_find_quantile (widths, 0.4);
  min_strength = MAX (0.35 * ml_find_quantile (strengths, 0.4), 4 + 2 * partition->grain);
  common = count_common_colours (partition, sections, usual_width);

  ML_FOR_EACH (const Section, section, sections)
    {
      MlContact *contact = section->contact;

      if (section->strength < min_strength)
        contact->faint++;
      else if (section->width <= usual_width + WIDTH_SLACK)
        contact->plain++;
      else if (section->is_cluttered)
        contact->cluttered++;
      else
        contact->wide++;
      contact->boldness +=
          log (MIN (section->strength, 4 * min_strength) / (4.0 + 2 * partition->grain) + 0.5);
      contact->breadth += log ((MAX (section->width, usual_width) + 1.0) / (usual_width + 1));
      contact->odd += ml_palette_get_share (common, section->colour) < ODD_SHARE;
    }
}

void
ml_gather_contacts (const MlPartition *partition, GHashTable *table)
{
  int width = partition->raster->width, area = ml_raster_get_area (partition->raster);
  g_autoptr (GArray) sections = ml_array_new (Section);
  Gathering gathering = { partition, table, sections, find_usual_outline (partition) };
  GHashTableIter iter;
  MlEvidence *evidence;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
    evidence->contact = (MlContact){ 0 };

  for (int i = 0; i < area; i++)
    {
      if ((i + 1) % width != 0 && partition->owners[i] != partition->owners[i + 1])
        add_contact (&gathering, i, i + 1);
      if (i + width < area && partition->owners[i] != partition->owners[i + width])
        add_contact (&gathering, i, i + width);
    }
  judge_sections (partition, sections);
}
