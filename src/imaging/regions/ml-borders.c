/* Finds regions and borders in a picture by seeded segmentation, with each marker as a seed. If
 * lines join most circles, the picture is a network and those lines are its borders. Otherwise
 * the stages of ml-partition.h give each seed a region, and shared edges and lines across the
 * sea are the evidence for a border, which ml-border-model.c weighs. */

#include "config.h"

#include "imaging/regions/ml-borders.h"

#include "imaging/ml-raster.h"
#include "imaging/regions/ml-border-model.h"
#include "imaging/regions/ml-partition.h"
#include "imaging/regions/ml-tracing.h"
#include "model/ml-markers.h"

/* The share of the seeds that must agree for a style to hold. */
#define MAJORITY 0.7
/* In art with outlines, at least this share of the regions' rims lies on a visible edge. */
#define MIN_OUTLINED_SHARE 0.3
/* Where less than this share of the rims lies between two regions, the territories are islands. */
#define MIN_INLAND_SHARE 0.1
/* In flat art nearly every border is plain to see, so a doubtful one is more often a nuisance. */
#define LIKELY_IN_FLAT_ART 0.8
#define VISIBLE_STEP 8
#define OUTLINE_CONTRAST 1.5

typedef struct
{
  MlMap *map;
  const MlTracing *tracing; /* or NULL */
  MlId sheet;
  MlPicture *picture;
  GArray *circles;
  GArray *markers; /* MlPoint */
  GArray *places;  /* MlRef, one for each marker */
  MlJob *job;
  MlBorderFindings *findings;
} Search;

static void
list_markers (Search *search)
{
  MlMap *map = search->map;
  MlSize size = ml_picture_get_size (search->picture);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlPoint centre;

      if (search->tracing != NULL && search->tracing->is_part (place))
        continue;
      if (ml_map_get_centre (map, place, search->sheet, 0, &centre) && centre.x >= 0
          && centre.y >= 0 && centre.x <= size.width && centre.y <= size.height)
        {
          g_array_append_val (search->markers, centre);
          g_array_append_vals (search->places, &ML_REF (place->item.id, ML_KIND_PLACE), 1);
        }
    }
}

static gboolean
is_flat (const MlPartition *partition)
{
  guint n_enclosed = 0;

  for (guint i = 0; i < partition->n_seeds; i++)
    n_enclosed += partition->seeds[i].is_enclosed;
  return n_enclosed >= MAJORITY * partition->n_seeds;
}

/* The steepest edge within two pixels, along a row or a column. */
static float
get_steepest (const guint8 *at, gssize step)
{
  float steepest = 0;

  for (int along = -2; along <= 2; along++)
    steepest = fmaxf (steepest, at[along * step]);
  return steepest;
}

typedef struct
{
  double length, visible;
} Rims;

/* Whether the edges of the regions lie on drawn outlines. Growth stops at any edge, so these
 * must be stronger than the texture, and must include some that are not coasts. */
static gboolean
has_outlines (const MlPartition *partition)
{
  int width = partition->raster->width, area = ml_raster_get_area (partition->raster);
  Rims coasts = { 0 }, inland = { 0 };
  double texture = 0, length;

  for (int i = 0; i < area; i++)
    texture += (double) partition->steps[i] / area;
  for (int i = 2 * width; i < area - 2 * width; i++)
    for (int down = 0; down < 2 && (i + 1) % width != 0; down++)
      {
        int step = down ? width : 1;
        guint here = ml_partition_get_region (partition, i),
              there = ml_partition_get_region (partition, i + step);
        Rims *rims = here != 0 && there != 0 ? &inland : &coasts;

        if (here == there)
          continue;
        rims->length++;
        rims->visible +=
            get_steepest (partition->steps + i, step) >= VISIBLE_STEP + OUTLINE_CONTRAST * texture;
      }

  length = coasts.length + inland.length;
  return coasts.visible + inland.visible > MIN_OUTLINED_SHARE * length
         && (inland.length < MIN_INLAND_SHARE * length
             || inland.visible > MIN_OUTLINED_SHARE * inland.length);
}

static guint
count_clues (GHashTable *table)
{
  GHashTableIter iter;
  const MlEvidence *evidence;
  guint count = 0;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, (gpointer *) &evidence, NULL))
    count += ml_evidence_get_clue (evidence) != ML_CLUE_LAYOUT;
  return count;
}

/* In a network, a territory is its circle. */
static void
claim_circles (MlPartition *partition)
{
  for (guint i = 0; i < partition->n_seeds; i++)
    ML_FOR_EACH_PIXEL_NEAR (pixel, partition->raster, partition->seeds[i].point,
                            partition->seeds[i].circle_radius + 2 * ML_CIRCLE_FRINGE)
      partition->owners[pixel] = i + 1;
}

/* FALSE when cancelled. */
static gboolean
read_picture (Search *search, MlPartition *partition, GHashTable *table)
{
  g_autoptr (GArray) hints = ml_map_list_hints (search->map, search->sheet);
  MlArtStyle *style = &search->findings->style;

  ml_partition_find_dots (partition);
  ml_partition_take_boxes (partition, hints);
  if (ml_gather_circle_lines (partition, table, search->job, 0.1))
    {
      *style = ML_ART_NETWORK;
      claim_circles (partition);
      return TRUE;
    }
  if (!ml_job_advance (search->job, 0.1))
    return FALSE;

  ml_partition_erase_circles (partition);
  ml_partition_survey (partition);
  ml_partition_take_spots (partition, hints);
  ml_partition_fill_patches (partition);
  if (!partition->is_tiled)
    ml_partition_find_sea (partition);
  if (!ml_job_advance (search->job, 0.2)
      || !(partition->is_tiled ? ml_partition_grow : ml_partition_grow_to_shore) (partition,
                                                                                  search->job, 0.5))
    return FALSE;

  *style = is_flat (partition)        ? ML_ART_FLAT
           : has_outlines (partition) ? ML_ART_TEXTURED
                                      : ML_ART_BARE;
  ml_gather_contacts (partition, table);
  if (*style != ML_ART_BARE)
    ml_gather_shore_lines (partition, *style == ML_ART_FLAT, table, search->job, 0.8);
  /* On bare art the letters of names pass for outlines, but few of them touch. */
  if (*style == ML_ART_TEXTURED && count_clues (table) < partition->n_seeds / 3)
    *style = ML_ART_BARE;
  return ml_job_advance (search->job, 0.8);
}

static MlRegions *
make_regions (const Search *search, const MlPartition *partition)
{
  MlRegions *regions = ml_item_new (&ml_regions_class, NULL);
  int area = ml_raster_get_area (partition->raster);
  guint16 *cells = g_new (guint16, area);

  for (int i = 0; i < area; i++)
    cells[i] = ml_partition_get_region (partition, i);
  regions->sheet = search->sheet;
  regions->width = partition->raster->width;
  regions->height = partition->raster->height;
  regions->cells = g_bytes_new_take (cells, area * sizeof (guint16));
  regions->places = g_array_copy (search->places);
  return regions;
}

/* NULL if no pixel has the mark. */
static cairo_surface_t *
make_mask (const MlPartition *partition, MlMark mark)
{
  int width = partition->raster->width;
  g_autoptr (cairo_surface_t) mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, width, partition->raster->height);
  gboolean any = FALSE;

  for (gssize y = 0; y < partition->raster->height; y++)
    {
      guint8 *row = (guint8 *) ml_image_get_row (mask, y);

      for (int x = 0; x < width; x++)
        {
          row[x] = partition->marks[y * width + x] & mark ? G_MAXUINT8 : 0;
          any |= row[x] != 0;
        }
    }
  cairo_surface_mark_dirty (mask);
  return any ? g_steal_pointer (&mask) : NULL;
}

/* Adds the pairs that have a corrected seed, or with @corrected false those that have none. */
static void
add_guesses (Search *search, const MlPartition *partition, GHashTable *table, gboolean corrected)
{
  g_autoptr (GArray) verdicts =
      ml_judge_borders (table, partition, corrected ? ML_ART_FLAT : search->findings->style);

  ML_FOR_EACH (const MlVerdict, verdict, verdicts)
    {
      const MlEvidence *evidence = verdict->evidence;
      MlId a = g_array_index (search->places, MlRef, evidence->a).id;
      MlId b = g_array_index (search->places, MlRef, evidence->b).id;
      MlBorderGuess guess = { MIN (a, b), MAX (a, b), verdict->certainty, verdict->clue };
      MlBorderSample sample = { a, b, verdict->ceiling };

      if (corrected
          != (partition->seeds[evidence->a].is_corrected
              || partition->seeds[evidence->b].is_corrected))
        continue;
      if (verdict->arrow != 0)
        guess.only_from = verdict->arrow > 0 ? a : b;
      memcpy (sample.features, verdict->features, sizeof sample.features);
      g_array_append_val (search->findings->guesses, guess);
      g_array_append_val (search->findings->samples, sample);
    }
}

/* Measures shared edges again on the corrected regions, and keeps the lines already found. */
static gboolean
read_corrections (Search *search, MlPartition *partition, GHashTable *table)
{
  if (partition->ground == NULL)
    ml_partition_survey (partition);
  if (!ml_partition_grow (partition, search->job, 1))
    return FALSE;
  ml_gather_contacts (partition, table);
  add_guesses (search, partition, table, TRUE);
  return TRUE;
}

static gboolean
run_search (Search *search, const MlRegions *corrected)
{
  g_autoptr (MlPartition) partition =
      ml_partition_new (search->picture, search->markers, search->circles);
  g_autoptr (GHashTable) table = ml_evidence_table_new ();
  MlBorderFindings *findings = search->findings;

  partition->is_tiled = search->tracing != NULL;
  if (!read_picture (search, partition, table))
    return FALSE;
  if (findings->style != ML_ART_BARE)
    findings->regions = make_regions (search, partition);
  findings->alike[ML_HINT_SEA] = make_mask (partition, ML_MARK_SEA);
  findings->alike[ML_HINT_BARRIER] = make_mask (partition, ML_MARK_BARRIER);

  findings->follows_regions =
      corrected != NULL && ml_partition_find_corrections (partition, corrected, search->places);
  if (findings->style != ML_ART_BARE)
    add_guesses (search, partition, table, FALSE);
  if (findings->follows_regions)
    {
      ml_partition_adopt_regions (partition, corrected, search->places);
      if (!read_corrections (search, partition, table))
        return FALSE;
    }

  if (findings->style == ML_ART_FLAT && !partition->is_tiled && !findings->follows_regions)
    findings->least_certainty = LIKELY_IN_FLAT_ART;
  if (partition->is_tiled)
    ml_favour_needed_borders (findings->guesses, ml_map_get_id_limit (search->map));
  ml_sort_border_guesses (findings->guesses);
  if (search->tracing != NULL)
    {
      g_autoptr (GArray) pairs = findings->guesses;

      findings->guesses = search->tracing->list_links (search->map, search->sheet, partition,
                                                       search->places, pairs);
    }
  return TRUE;
}

MlBorderFindings *
ml_map_find_borders (MlMap *map,
                     MlId sheet,
                     MlPicture *picture,
                     GArray *circles,
                     const MlRegions *corrected,
                     MlJob *job)
{
  g_autoptr (MlBorderFindings) findings = g_new0 (MlBorderFindings, 1);
  g_autoptr (GArray) markers = ml_array_new (MlPoint);
  g_autoptr (GArray) places = ml_array_new (MlRef);
  Search search = {
    map, ml_map_get_game (map)->tracing, sheet, picture, circles, markers, places, job, findings
  };

  findings->guesses = ml_array_new (MlBorderGuess);
  findings->samples = ml_array_new (MlBorderSample);
  findings->least_certainty = ML_LIKELY_BORDER;
  list_markers (&search);
  if (markers->len > 0 && !run_search (&search, corrected))
    return NULL;
  return ml_job_advance (job, 1) ? g_steal_pointer (&findings) : NULL;
}

void
ml_border_findings_free (MlBorderFindings *self)
{
  g_clear_pointer (&self->guesses, g_array_unref);
  g_clear_pointer (&self->samples, g_array_unref);
  g_clear_pointer (&self->regions, ml_item_unref);
  for (MlHintKind kind = 0; kind < ML_N_SPOT_HINTS; kind++)
    cairo_surface_destroy (self->alike[kind]);
  g_free (self);
}
