#include "config.h"

#include "imaging/reading/ml-findings.h"

#include "imaging/circles/ml-number-spots.h"
#include "imaging/colours/ml-icons.h"
#include "imaging/fitting/ml-alignment.h"
#include "imaging/fitting/ml-pairing.h"
#include "imaging/regions/ml-region-edits.h"

/* A circle's size is usual if this many, itself included, are within this share of its radius. */
#define N_ALIKE 3
#define SAME_SIZE 0.15
/* The share of the circles that the other picture must have, for one that it lacks to be odd. */
#define NEARLY_ALL 0.9

typedef struct
{
  MlFindings *findings;
  MlMap *map;
  MlPicture *picture;
  GArray *circles;
  MlJob *job;
} Reader;

MlFindings *
ml_findings_new (MlStep step, MlId sheet)
{
  MlFindings *self = g_atomic_rc_box_new0 (MlFindings);

  self->step = step;
  self->sheet = sheet;
  return self;
}

MlFindings *
ml_findings_ref (MlFindings *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_results (MlFindings *self)
{
  g_clear_pointer (&self->circles, g_array_unref);
  g_clear_pointer (&self->names, g_array_unref);
  g_clear_error (&self->names_error);
  g_clear_pointer (&self->groups, g_array_unref);
  g_clear_pointer (&self->icons, g_array_unref);
  g_clear_pointer (&self->icon_places, g_array_unref);
}

static void
clear (gpointer data)
{
  MlFindings *self = data;

  g_clear_object (&self->other_picture);
  g_free (self->language);
  g_strfreev (self->list);
  g_clear_pointer (&self->labels, g_array_unref);
  g_clear_pointer (&self->borders, ml_border_findings_free);
  clear_results (self);
}

void
ml_findings_unref (MlFindings *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
has_usual_size (GArray *circles, const MlCircle *circle)
{
  guint n_alike = 0;

  ML_FOR_EACH (const MlCircle, other, circles)
    if (fabs (other->radius / circle->radius - 1) <= SAME_SIZE && ++n_alike == N_ALIKE)
      return TRUE;
  return FALSE;
}

static void
match_other_picture (const Reader *reader)
{
  MlFindings *findings = reader->findings;
  g_autoptr (GArray) others = ml_picture_find_circles (findings->other_picture, reader->job);
  g_autoptr (GArray) points = ml_array_new (MlPoint);
  g_autofree int *partners = NULL;
  MlTransform transform;
  guint n_paired = 0;

  if (others == NULL)
    return;
  ML_FOR_EACH (const MlCircleGuess, guess, findings->circles)
    g_array_append_vals (points, &guess->circle.centre, 1);
  ml_pictures_align (reader->picture, findings->other_picture, &transform, reader->job);
  partners = ml_pair_with_circles (points, others, &transform);
  for (guint i = 0; i < points->len; i++)
    n_paired += partners[i] >= 0;

  for (guint i = 0; i < points->len; i++)
    {
      MlCircleGuess *guess = &g_array_index (findings->circles, MlCircleGuess, i);

      guess->other_centre = partners[i] >= 0 ? g_array_index (others, MlCircle, partners[i]).centre
                                             : ml_transform_apply (transform, guess->circle.centre);
      if (partners[i] < 0 && n_paired >= NEARLY_ALL * points->len)
        guess->verdict = ML_CIRCLE_UNMATCHED;
    }
}

/* Spots are for a map that has no territories yet: on any other they would only double them. */
static void
read_circles (const Reader *reader)
{
  gboolean wants_spots =
      reader->circles->len == 0 && ml_map_count (reader->map, ML_KIND_PLACE) == 0;
  g_autoptr (GArray) circles = wants_spots ? ml_picture_propose_spots (reader->picture, reader->job)
                                           : g_array_ref (reader->circles);

  if (circles == NULL)
    return;
  reader->findings->circles = ml_array_new (MlCircleGuess);
  ML_FOR_EACH (const MlCircle, circle, circles)
    {
      MlCircleGuess guess = { *circle, wants_spots                        ? ML_CIRCLE_SPOT
                                       : has_usual_size (circles, circle) ? ML_CIRCLE_SURE
                                                                          : ML_CIRCLE_ODD_SIZE };

      g_array_append_val (reader->findings->circles, guess);
    }
  if (reader->findings->other_picture != NULL && circles->len > 0)
    match_other_picture (reader);
}

static void
read_names (const Reader *reader)
{
  MlFindings *findings = reader->findings;

  if (findings->labels == NULL)
    findings->labels =
        ml_map_read_labels (reader->map, findings->sheet, reader->picture, reader->circles,
                            findings->language, reader->job, &findings->names_error);
  if (findings->labels != NULL)
    findings->names = ml_map_guess_names (reader->map, findings->sheet, findings->labels,
                                          (const char *const *) findings->list);
}

static void
read_borders (const Reader *reader)
{
  MlId sheet = reader->findings->sheet;
  g_autoptr (MlItem) regions = (MlItem *) ml_map_dup_true_regions (reader->map, sheet);

  if (reader->findings->borders == NULL)
    reader->findings->borders = ml_map_find_borders (
        reader->map, sheet, reader->picture, reader->circles, (MlRegions *) regions, reader->job);
}

static void
guess_groups (const Reader *reader)
{
  MlFindings *findings = reader->findings;

  g_clear_pointer (&findings->groups, g_array_unref);
  findings->groups = ml_map_guess_groups (reader->map, findings->sheet, reader->picture,
                                          reader->circles, findings->borders, findings->names);
}

/* Labels are slow to find, so they are not looked for where the regions leave no doubt. */
static void
read_groups (const Reader *reader)
{
  read_borders (reader);
  if (reader->findings->borders == NULL)
    return;
  guess_groups (reader);
  if (reader->findings->labels == NULL && reader->findings->borders->style != ML_ART_NETWORK
      && ml_group_guesses_are_sure (reader->findings->groups))
    return;
  read_names (reader);
  if (reader->findings->names != NULL)
    guess_groups (reader);
}

static void
read_icons (const Reader *reader)
{
  MlFindings *findings = reader->findings;

  read_borders (reader);
  findings->icons = ml_picture_find_icons (reader->picture, findings->icon, reader->job);
  if (findings->icons != NULL && findings->borders != NULL)
    findings->icon_places = ml_map_list_icon_places (reader->map, findings->sheet, findings->icons,
                                                     findings->borders->regions);
}

void
ml_findings_read (MlFindings *self, MlMap *map, MlPicture *picture, GArray *circles, MlJob *job)
{
  static void (*const readers[ML_N_STEPS]) (const Reader *reader) = {
    read_circles, read_names, read_borders, read_groups, read_icons,
  };

  clear_results (self);
  readers[self->step](&(Reader){ self, map, picture, circles, job });
}
