/* Finds and reads the labels of a picture. Rows of glyphs are gathered generously, in light ink and
 * in dark, and Tesseract is the judge of which are text. The first few clear ones show the map's
 * lettering and the views in which it reads best. The rest are then tried in the order of their
 * likeness to that lettering, except those that lie under a clear label. */

#include "config.h"

#include "imaging/names/ml-label-search.h"

#include "imaging/names/ml-line-image.h"
#include "imaging/names/ml-ocr.h"
#include "imaging/names/ml-spelling.h"

/* These bound the time on a picture that is all texture. */
#define READS_PER_MARKER 7
#define SPARE_READS 100
#define MIN_PROMISE 90
#define MAX_VIEWS 4
#define MAX_FAILURES 3
/* So many clear labels are read in every view, and so many show the lettering. */
#define N_TRIALS 5
#define N_SAMPLES 12
#define SAMPLING_SHARE 0.45
/* No more views are tried once the best transcript leads by so many votes. */
#define DECISIVE_LEAD 1.55
#define CLEAR_CONFIDENCE 0.8
/* The share of the time that passes before the first line is read. */
#define SEARCH_SHARE 0.25

static const struct
{
  MlInkLayer layer;
  double share, weight;
} searches[] = {
  { ML_INK_ISLANDS, 0.4, 1 },
  { ML_INK_ISLANDS, 0.6, 0.9 },
  { ML_INK_STROKES, 0.55, 0.7 },
};

static const MlLineView views[] = {
  { ML_INK_ISLANDS, 0.1, 0.7, 0.45, 0.95, 0.4 },  { ML_INK_HAIRLINES, 0.2, 0.8, 0, 0.9, 0.3 },
  { ML_INK_STROKES, 0.15, 0.7, 0.45, 0.85, 0.3 }, { ML_INK_HAIRLINES, 0.15, 0.8, 0, 1.15, 0.45 },
  { ML_INK_ISLANDS, 0.1, 1, 0, 1.0, 0.28 },       { ML_INK_STROKES, 0.3, 0.9, 0.5, 1.0, 0.5 },

};

#define N_VIEWS G_N_ELEMENTS (views)

typedef struct
{
  MlOcr *ocr;
  MlInk *inks[2]; /* dark and light */
  GArray *markers;
  double reach;
  MlJob *job;

  GArray *tried;          /* MlLabel, some without transcripts */
  GArray *clear;          /* MlTextLine */
  double merits[N_VIEWS]; /* the sum of each view's confidence in the trials */
  MlLettering lettering;
  int n_reads, max_reads;
} Search;

static void
search_clear (Search *self)
{
  g_clear_pointer (&self->ocr, ml_ocr_free);
  g_clear_pointer (&self->inks[0], ml_ink_free);
  g_clear_pointer (&self->inks[1], ml_ink_free);
  g_array_unref (self->tried);
  g_array_unref (self->clear);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* Returns the confidence. */
static double
read_view (Search *self, MlLabel *label, MlLineView view)
{
  const MlInk *ink = self->inks[label->line.is_light];
  g_autofree guint8 *pixels = NULL;
  g_autofree char *raw = NULL, *text = NULL;
  double confidence;
  MlGrid grid;

  if (view.layer == ML_INK_ISLANDS && !ml_text_line_is_all_islands (&label->line, ink))
    view.layer = ML_INK_STROKES;
  pixels = ml_line_image_new (ink, &label->line, view, &grid);
  raw = ml_ocr_read_line (self->ocr, grid, pixels, &confidence);
  text = ml_spelling_tidy (raw);

  self->n_reads++;
  confidence = MAX (confidence, 0.1) * ml_spelling_rate (text);
  if (confidence > 0)
    ml_label_add_transcript (label, text, confidence, confidence * confidence);
  return confidence;
}

/* The best view that has no confidence yet. */
static guint
choose_view (const Search *self, const double *confidences)
{
  guint best = N_VIEWS;

  for (guint i = 0; i < N_VIEWS; i++)
    if (confidences[i] < 0 && (best == N_VIEWS || self->merits[i] > self->merits[best]))
      best = i;
  return best;
}

/* Returns the confidence. */
static double
read_line (Search *self, const MlTextLine *line)
{
  MlLabel *label = ml_labels_add (self->tried, line);
  gboolean is_trial = self->clear->len < N_TRIALS;
  MlTextLine longer = *line;
  double confidences[N_VIEWS];

  label->runs_on = ml_text_line_extend (&longer, self->inks[line->is_light]);
  for (guint i = 0; i < N_VIEWS; i++)
    confidences[i] = -1;
  for (guint n = 0; n < (is_trial && ml_label_get_confidence (label) > 0.7 ? N_VIEWS : MAX_VIEWS);
       n++)
    {
      guint view = choose_view (self, confidences);

      confidences[view] = read_view (self, label, views[view]);
      if (ml_label_get_confidence (label) < (n == 0 ? 0.09 : 0.3 + 0.12 * n)
          || (!is_trial && ml_label_get_lead (label) >= DECISIVE_LEAD))
        break;
    }

  if (ml_label_get_confidence (label) >= CLEAR_CONFIDENCE && ml_label_get_lead (label) >= 1
      && g_utf8_strlen (ml_label_get_best (label)->text, -1) > 3)
    {
      g_array_append_vals (self->clear, line, 1);
      for (guint i = 0; is_trial && i < N_VIEWS; i++)
        self->merits[i] += confidences[i];
    }
  return ml_label_get_confidence (label);
}

static gboolean
is_worth_reading (const Search *self, const MlTextLine *line)
{
  double covered = 0;
  int n_failures = 0;

  ML_FOR_EACH (const MlLabel, label, self->tried)
    {
      const MlTextLine *other = &label->line;
      double inside = ml_text_line_get_overlap (line, other);
      gboolean has_same_ink = other->is_light == line->is_light;

      if (inside == 0)
        continue;
      if (has_same_ink && inside > 0.85 && fabs (line->length - other->length) < 2
          && fabs (line->height - other->height) < 2)
        return FALSE;
      if (ml_label_get_confidence (label) < CLEAR_CONFIDENCE)
        n_failures += has_same_ink && inside > 0.6;
      else if (has_same_ink ? line->length < other->length + 0.7 * other->body
                            : ml_lettering_rate (&self->lettering, line)
                                  <= ml_lettering_rate (&self->lettering, other))
        covered += inside;
    }
  return covered < 0.55 && n_failures < MAX_FAILURES;
}

/* Adds those of @found that are close to a marker to @lines. */
static void
add_lines (const Search *self, GArray *found, double weight, GArray *lines)
{
  int reduction = self->inks[0]->raster->reduction;

  ML_FOR_EACH (MlTextLine, line, found)
    {
      double least = G_MAXFLOAT;

      if (line->promise * weight < MIN_PROMISE)
        continue;
      ML_FOR_EACH (const MlPoint, marker, self->markers)
        least = fmin (least, ml_text_line_get_distance (
                                 line, (MlPoint){ marker->x / reduction, marker->y / reduction }));
      least *= reduction / self->reach;
      line->promise *= weight * MIN (1.4 - 1.2 * least, 1);
      if (least <= 1)
        g_array_append_vals (lines, line, 1);
    }
}

static void
add_rows_of_glyphs (const Search *self, GArray *lines)
{
  const int count = 2 * G_N_ELEMENTS (searches);

  for (int i = 0; i < count && ml_job_advance (self->job, SEARCH_SHARE * i / count); i++)
    {
      g_autoptr (GArray) found = ml_array_new (MlTextLine);

      ml_find_text_lines (self->inks[i % 2], searches[i / 2].layer, searches[i / 2].share, found);
      add_lines (self, found, searches[i / 2].weight, lines);
    }
}

static void
add_busy_bands (const Search *self, GArray *lines)
{
  g_autoptr (GArray) found = ml_array_new (MlTextLine);

  if (self->lettering.body == 0)
    return;
  if (self->lettering.light_share < 0.8)
    ml_lettering_find_lines (&self->lettering, self->inks[FALSE], found);
  if (self->lettering.light_share > 0.2)
    ml_lettering_find_lines (&self->lettering, self->inks[TRUE], found);
  add_lines (self, found, 0.7, lines);
}

/* Once the lettering is known, a short name is about as promising as a long one. */
static double
get_likeness (const MlLettering *lettering, const MlTextLine *line)
{
  return exp (ml_lettering_rate (lettering, line)) * sqrt (6 * line->body / line->length);
}

static int
compare_promise (gconstpointer a, gconstpointer b)
{
  double p = ((const MlTextLine *) a)->promise, q = ((const MlTextLine *) b)->promise;

  return (p < q) - (p > q);
}

/* Reads @line if that may show something new, and again with any ink that goes on from it. */
static void
try_line (Search *self, const MlTextLine *line)
{
  MlTextLine other = *line;
  double confidence;

  if (!is_worth_reading (self, line))
    return;
  confidence = read_line (self, line);
  if (confidence > 0.3 && ml_text_line_extend (&other, self->inks[line->is_light])
      && is_worth_reading (self, &other))
    read_line (self, &other);

  /* What was found may be the outline of letters too thin to be found themselves. */
  if (confidence < CLEAR_CONFIDENCE && self->lettering.body == 0)
    {
      other = *line;
      if (ml_text_line_turn_inside_out (&other, self->inks[!line->is_light])
          && is_worth_reading (self, &other))
        read_line (self, &other);
    }
}

/* Reads the most promising of @lines until @n_wanted labels are clear, or @share of the reads are
 * spent. */
static void
read_lines (Search *self, GArray *lines, guint n_wanted, double share)
{
  g_array_sort (lines, compare_promise);
  ML_FOR_EACH (const MlTextLine, line, lines)
    {
      double done = MIN ((double) self->n_reads / self->max_reads, 1);

      if (!ml_job_advance (self->job, SEARCH_SHARE + (1 - SEARCH_SHARE) * done) || done >= share
          || self->clear->len >= n_wanted || line->promise < MIN_PROMISE / 2.0)
        return;
      try_line (self, line);
    }
}

GArray *
ml_picture_read_labels (MlPicture *picture,
                        GArray *markers,
                        double reach,
                        GArray *circles,
                        const char *language,
                        MlJob *job,
                        GError **error)
{
  g_autoptr (MlRaster) raster = ml_raster_new (picture);
  g_autoptr (GArray) lines = ml_array_new (MlTextLine);
  g_auto (Search) search = {
    .ocr = ml_ocr_new (language, error),
    .markers = markers,
    .reach = reach,
    .job = job,
    .tried = ml_labels_new (),
    .clear = ml_array_new (MlTextLine),
    .max_reads = READS_PER_MARKER * markers->len + SPARE_READS,
  };

  if (search.ocr == NULL)
    return NULL;
  search.inks[FALSE] = ml_ink_new (raster, FALSE, circles);
  search.inks[TRUE] = ml_ink_new (raster, TRUE, circles);
  add_rows_of_glyphs (&search, lines);
  read_lines (&search, lines, N_SAMPLES, SAMPLING_SHARE);

  search.lettering = ml_lettering_learn (search.clear);
  add_busy_bands (&search, lines);
  ML_FOR_EACH (MlTextLine, line, lines)
    line->promise *= get_likeness (&search.lettering, line);
  read_lines (&search, lines, G_MAXUINT, 1);

  if (ml_job_set_error_if_cancelled (job, error))
    return NULL;
  ml_job_advance (job, 1);
  return ml_labels_settle (search.tried, &search.lettering, raster->reduction);
}
