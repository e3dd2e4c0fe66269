/* Which units can pass between provinces that touch in the picture. Armies cross from land to land,
 * and fleets wherever one side is sea. Fleets also pass between two lands whose border runs down
 * to a sea. Where a province has named coasts, each stretch of shore belongs to the nearest. */

#include "config.h"

#include "games/jdip/ml-jdip-neighbours.h"

#include "games/jdip/model/ml-province.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"

/* In levels of a colour channel. */
#define ALIKE 16
#define MIN_BLUENESS 12
/* A coast with less of the shore between its province and a sea only grazes that sea. */
#define MIN_SHORE_SHARE 0.2

typedef struct
{
  const MlProvince *province;
  MlRgb colour;
  gboolean is_sea;
} Area;

/* Where two areas meet, by the coasts of each. ML_N_COASTS stands for a province without any. */
typedef struct
{
  guint length[ML_N_COASTS + 1][ML_N_COASTS + 1];
  guint total;
} Meeting;

typedef struct
{
  MlMap *map;
  MlId sheet;
  const MlPartition *partition;
  Area *areas;          /* by owner */
  guint *owners;        /* by the id of a province */
  GHashTable *meetings; /* that fleets can use, for each likely pair of owners */
} Survey;

static gboolean
has_kind (const Area *area)
{
  return area->province->admits[ML_LINK_ARMY] || area->province->admits[ML_LINK_FLEET];
}

static void
measure_colours (Survey *self)
{
  const MlPartition *partition = self->partition;
  g_autofree guint64 (*sums)[4] = g_malloc0_n (partition->n_seeds + 1, sizeof *sums);

  for (int i = 0; i < ml_raster_get_area (partition->raster); i++)
    {
      guint64 *sum = sums[ml_partition_get_region (partition, i)];

      sum[0] += partition->raster->pixels[i].r;
      sum[1] += partition->raster->pixels[i].g;
      sum[2] += partition->raster->pixels[i].b;
      sum[3]++;
    }
  for (guint i = 1; i <= partition->n_seeds; i++)
    if (sums[i][3] > 0)
      self->areas[i].colour =
          (MlRgb){ sums[i][0] / sums[i][3], sums[i][1] / sums[i][3], sums[i][2] / sums[i][3] };
}

/* A province that has no kind yet takes that of one in its colour. Failing that, and until the
 * author has named a sea, blue is water. */
static gboolean
is_sea (const Survey *self, const Area *area)
{
  const Area *model = has_kind (area) ? area : NULL;
  gboolean knows_a_sea = FALSE;
  int least = model != NULL ? 0 : ALIKE;

  for (const Area *other = self->areas + 1; other <= self->areas + self->partition->n_seeds;
       other++)
    if (has_kind (other))
      {
        knows_a_sea |= !other->province->admits[ML_LINK_ARMY];
        if (ml_rgb_distance (area->colour, other->colour) < least)
          {
            least = ml_rgb_distance (area->colour, other->colour);
            model = other;
          }
      }
  if (model != NULL)
    return !model->province->admits[ML_LINK_ARMY];
  return !knows_a_sea && area->colour.b >= area->colour.r + MIN_BLUENESS
         && area->colour.b + MIN_BLUENESS >= area->colour.g;
}

static gpointer
get_key (guint a, guint b)
{
  return GUINT_TO_POINTER (MIN (a, b) << 16 | MAX (a, b));
}

/* The first index of its lengths is for the lower owner. NULL unless the two are neighbours. */
static Meeting *
get_meeting (const Survey *self, guint a, guint b)
{
  return g_hash_table_lookup (self->meetings, get_key (a, b));
}

/* Whether a coast of @land has more than a graze of its shore with @sea. */
static gboolean
faces (const Survey *self, guint land, MlLayer side, guint sea)
{
  const Meeting *shore = get_meeting (self, land, sea);

  return shore->length[land < sea ? side : ML_N_COASTS][land < sea ? ML_N_COASTS : side]
         > MIN_SHORE_SHARE * shore->total;
}

/* The coast nearest to @point, which is in the raster. It must face @sea unless that is 0. */
static MlLayer
find_coast (const Survey *self, guint owner, MlPoint point, guint sea)
{
  const MlProvince *province = self->areas[owner].province;
  int reduction = self->partition->raster->reduction;
  MlLayer nearest = ML_N_COASTS;
  double least = G_MAXDOUBLE;
  MlPoint unit;

  point = (MlPoint){ point.x * reduction, point.y * reduction };
  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_has_layer (self->map, province, side)
        && (sea == 0 || faces (self, owner, side, sea))
        && ml_map_get_centre (self->map, ml_map_get_place (self->map, province->coasts[side]),
                              self->sheet, ML_POINT_UNIT, &unit)
        && ml_point_distance (unit, point) < least)
      {
        least = ml_point_distance (unit, point);
        nearest = side;
      }
  return nearest;
}

static void
meet (const Survey *self, guint a, guint b, MlPoint near_a, MlPoint near_b, guint sea)
{
  Meeting *meeting = get_meeting (self, a, b);
  MlLayer side_a = find_coast (self, a, near_a, sea), side_b = find_coast (self, b, near_b, sea);

  meeting->length[a < b ? side_a : side_b][a < b ? side_b : side_a]++;
  meeting->total++;
}

/* Two of the pixels of a @block of two by two, whose owners are neighbours. */
typedef void (
    *ContactFunc) (const Survey *self, const guint block[4], guint a, guint b, MlPoint at);

static void
note_shore (const Survey *self, const guint block[4], guint a, guint b, MlPoint at)
{
  if (self->areas[a].is_sea || self->areas[b].is_sea)
    meet (self, a, b, at, at, 0);
}

static void
note_border_at_sea (const Survey *self, const guint block[4], guint a, guint b, MlPoint at)
{
  for (int i = 0; i < 4 && !self->areas[a].is_sea && !self->areas[b].is_sea; i++)
    if (self->areas[block[i]].is_sea && get_meeting (self, a, block[i]) != NULL
        && get_meeting (self, b, block[i]) != NULL)
      meet (self, a, b, at, at, block[i]);
}

static void
visit_contacts (const Survey *self, ContactFunc visit)
{
  const MlRaster *raster = self->partition->raster;
  const guint16 *owners = self->partition->owners;

  for (int i = 0; i + raster->width + 1 < ml_raster_get_area (raster); i++)
    {
      const guint block[4] = { owners[i], owners[i + 1], owners[i + raster->width],
                               owners[i + raster->width + 1] };

      for (int a = 0; a < 4; a++)
        for (int b = a + 1; b < 4; b++)
          if (block[a] != block[b] && (i + 1) % raster->width != 0
              && get_meeting (self, block[a], block[b]) != NULL)
            visit (self, block, block[a], block[b], ml_raster_get_centre (raster, i));
    }
}

static MlId
get_end (const Area *area, MlLayer side)
{
  g_assert (area->province != NULL);
  return side < ML_N_COASTS ? area->province->coasts[side] : area->province->place.item.id;
}

static void
add_fleet_links (const Survey *self, const MlBorderGuess *guess, GArray *links)
{
  guint a = MIN (self->owners[guess->a], self->owners[guess->b]);
  guint b = MAX (self->owners[guess->a], self->owners[guess->b]);
  const Area *first = &self->areas[a], *second = &self->areas[b];
  const Meeting *meeting = get_meeting (self, a, b);

  /* They are joined by a line, not by a shore. */
  if (meeting->total == 0 && (first->is_sea || second->is_sea))
    meet (self, a, b, self->partition->seeds[b - 1].point, self->partition->seeds[a - 1].point, 0);

  for (MlLayer i = 0; i <= ML_N_COASTS; i++)
    for (MlLayer j = 0; j <= ML_N_COASTS; j++)
      if (meeting->length[i][j] > MIN_SHORE_SHARE * meeting->total)
        {
          MlId from = get_end (first, i), to = get_end (second, j);
          MlBorderGuess link = { MIN (from, to), MAX (from, to), guess->certainty, guess->clue,
                                 ML_LINK_FLEET };

          link.is_land[from > to] = !first->is_sea;
          link.is_land[from < to] = !second->is_sea;
          g_array_append_val (links, link);
        }
}

/* An unlikely pair is only there to excuse the links that it has, of whatever type. */
static void
add_links (const Survey *self, const MlBorderGuess *guess, GArray *links)
{
  guint a = self->owners[guess->a], b = self->owners[guess->b];
  MlBorderGuess link = *guess;

  if (!self->areas[a].is_sea && !self->areas[b].is_sea)
    g_array_append_val (links, link);
  link.type = ML_LINK_FLEET;
  if (guess->certainty >= ML_LIKELY_BORDER)
    add_fleet_links (self, guess, links);
  else
    g_array_append_val (links, link);
}

GArray *
ml_jdip_list_links (MlMap *map,
                    MlId sheet,
                    const MlPartition *partition,
                    GArray *places,
                    GArray *guesses)
{
  g_autofree Area *areas = g_new0 (Area, places->len + 1);
  g_autofree guint *owners = g_new0 (guint, ml_map_get_id_limit (map));
  g_autoptr (GHashTable) meetings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Survey self = { map, sheet, partition, areas, owners, meetings };
  GArray *links = ml_array_new (MlBorderGuess);

  for (guint i = 0; i < places->len; i++)
    {
      areas[i + 1].province = ml_map_get_province (map, g_array_index (places, MlRef, i).id);
      owners[g_array_index (places, MlRef, i).id] = i + 1;
    }
  measure_colours (&self);
  for (guint i = 1; i <= places->len; i++)
    areas[i].is_sea = is_sea (&self, &areas[i]);

  ML_FOR_EACH (const MlBorderGuess, guess, guesses)
    if (guess->certainty >= ML_LIKELY_BORDER)
      g_hash_table_insert (meetings, get_key (owners[guess->a], owners[guess->b]),
                           g_new0 (Meeting, 1));
  visit_contacts (&self, note_shore);
  visit_contacts (&self, note_border_at_sea);
  ML_FOR_EACH (const MlBorderGuess, guess, guesses)
    add_links (&self, guess, links);
  return links;
}

/* A fleet link alone would make a sea of a province that has no kind yet. */
void
ml_jdip_add_link (MlEdit *edit, const MlBorderGuess *guess)
{
  for (int end = 0; end < 2; end++)
    {
      const MlProvince *province =
          ml_map_get_province (ml_edit_get_map (edit), end == 0 ? guess->a : guess->b);

      if (guess->is_land[end] && province != NULL && !province->admits[ML_LINK_FLEET])
        ((MlProvince *) ml_edit_modify (edit, province->place.item.id))->admits[ML_LINK_ARMY] =
            TRUE;
    }
  ml_edit_set_link_both_ways (edit, guess->a, guess->b, guess->type, TRUE);
}
