/* Reads the labels of a picture. Rows of glyphs are gathered generously, in light ink and in dark,
 * and Tesseract is the judge of which are text. The most promising go first, and those that lie
 * under a clear label are never tried. Each label is read in several views, which vote. */

#include "config.h"

#include "imaging/names/ml-labels.h"

#include "imaging/names/ml-line-image.h"
#include "imaging/names/ml-ocr.h"
#include "imaging/names/ml-spelling.h"

/* These bound the time on a picture that is all texture. */
#define READS_PER_MARKER 9
#define SPARE_READS 40
#define MIN_PROMISE 90
/* No more views are tried once the best reading leads by so many votes. */
#define DECISIVE_LEAD 1.5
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
  { ML_INK_STROKES, 0.55, 0.6 },
};

static const MlLineView views[] = {
  { ML_INK_ISLANDS, 0.1, 1.0, 0.25 },
  { ML_INK_STROKES, 0.2, 1.2, 0.2 },
  { ML_INK_ISLANDS, 0.3, 1.3, 0.35 },
  { ML_INK_GREY, 0.1, 1.05, 0.3 },
};

typedef struct
{
  MlOcr *ocr;
  MlInk *inks[2]; /* dark and light */
  GArray *tried;  /* MlLabel, perhaps without readings */
  int n_reads;
} Reader;

static void
reader_clear (Reader *reader)
{
  g_clear_pointer (&reader->ocr, ml_ocr_free);
  g_clear_pointer (&reader->inks[0], ml_ink_free);
  g_clear_pointer (&reader->inks[1], ml_ink_free);
  g_clear_pointer (&reader->tried, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static void
clear_reading (gpointer reading)
{
  g_free (((MlReading *) reading)->text);
}

static void
clear_label (gpointer label)
{
  g_array_unref (((MlLabel *) label)->readings);
}

static GArray *
new_labels (void)
{
  GArray *labels = ml_array_new (MlLabel);

  g_array_set_clear_func (labels, clear_label);
  return labels;
}

static int
compare_votes (gconstpointer a, gconstpointer b)
{
  double p = ((const MlReading *) a)->votes, q = ((const MlReading *) b)->votes;

  return (p < q) - (p > q);
}

static void
add_reading (MlLabel *label, const char *text, double confidence, double votes)
{
  MlReading *same = NULL;

  ML_FOR_EACH (MlReading, reading, label->readings)
    if (g_str_equal (reading->text, text))
      same = reading;
  if (same != NULL)
    *same = (MlReading){ same->text, MAX (same->confidence, confidence), same->votes + votes };
  else
    g_array_append_vals (label->readings, &(MlReading){ g_strdup (text), confidence, votes }, 1);
  g_array_sort (label->readings, compare_votes);
}

static double
get_confidence (const MlLabel *label)
{
  return label->readings->len > 0 ? ml_label_get_reading (label)->confidence : 0;
}

static double
get_lead (const MlLabel *label)
{
  double lead = label->readings->len > 0 ? ml_label_get_reading (label)->votes : 0;

  return label->readings->len > 1 ? lead - g_array_index (label->readings, MlReading, 1).votes
                                  : lead;
}

static void
read_view (Reader *reader, MlLabel *label, MlLineView view)
{
  MlGrid grid;
  g_autofree guint8 *pixels =
      ml_line_image_new (reader->inks[label->line.is_light], &label->line, view, &grid);
  double confidence;
  g_autofree char *raw = ml_ocr_read_line (reader->ocr, grid, pixels, &confidence);
  g_autofree char *text = ml_spelling_tidy (raw);

  reader->n_reads++;
  confidence = MAX (confidence, 0.1) * ml_spelling_rate (text);
  if (confidence > 0)
    add_reading (label, text, confidence, confidence * confidence);
}

static const MlLabel *
read_line (Reader *reader, const MlTextLine *line)
{
  MlLabel label = { *line, ml_array_new (MlReading) };

  g_array_set_clear_func (label.readings, clear_reading);
  for (gsize i = 0; i < G_N_ELEMENTS (views) && get_lead (&label) < DECISIVE_LEAD; i++)
    {
      MlLineView view = views[i];

      /* Some of its letters may be no islands. */
      if (line->layer == ML_INK_STROKES && view.layer == ML_INK_ISLANDS)
        view.layer = ML_INK_STROKES;
      read_view (reader, &label, view);
      if (get_confidence (&label) < (i == 0 ? 0.09 : 0.3))
        break;
    }
  g_array_append_val (reader->tried, label);
  return &g_array_index (reader->tried, MlLabel, reader->tried->len - 1);
}

static gboolean
is_worth_reading (const Reader *reader, const MlTextLine *line)
{
  double covered = 0;
  int n_failures = 0;

  ML_FOR_EACH (const MlLabel, label, reader->tried)
    {
      const MlTextLine *other = &label->line;
      double inside = ml_text_line_get_overlap (line, other);

      if (inside == 0)
        continue;
      if (other->is_light == line->is_light && inside > 0.85
          && fabs (line->length - other->length) < 2 && fabs (line->height - other->height) < 2)
        return FALSE;
      if (get_confidence (label) < CLEAR_CONFIDENCE)
        n_failures += inside > 0.6;
      else if (other->is_light != line->is_light || line->length < other->length + 2)
        covered += inside;
    }
  return covered < 0.55 && n_failures < 4;
}

static int
compare_promise (gconstpointer a, gconstpointer b)
{
  double p = ((const MlTextLine *) a)->promise, q = ((const MlTextLine *) b)->promise;

  return (p < q) - (p > q);
}

static double
measure_distance (const MlTextLine *line, GArray *markers, int reduction)
{
  double least = G_MAXDOUBLE;

  ML_FOR_EACH (const MlPoint, marker, markers)
    {
      MlPoint point = { marker->x / reduction, marker->y / reduction };

      least = fmin (least, ml_text_line_get_distance (line, point));
    }
  return least * reduction;
}

/* The most promising first. */
static GArray *
list_lines (const Reader *reader, GArray *markers, double reach, MlJob *job)
{
  const int n_searches = 2 * G_N_ELEMENTS (searches);
  GArray *lines = ml_array_new (MlTextLine);

  for (int i = 0; i < n_searches && ml_job_advance (job, SEARCH_SHARE * i / n_searches); i++)
    {
      const MlInk *ink = reader->inks[i % 2];
      g_autoptr (GArray) found = ml_array_new (MlTextLine);

      ml_find_text_lines (ink, searches[i / 2].layer, searches[i / 2].share, found);
      ML_FOR_EACH (MlTextLine, line, found)
        {
          double distance = measure_distance (line, markers, ink->raster->reduction) / reach;

          line->promise *= searches[i / 2].weight * MIN (1.4 - distance, 1);
          if (distance <= 1 && line->promise >= MIN_PROMISE)
            g_array_append_vals (lines, line, 1);
        }
    }
  g_array_sort (lines, compare_promise);
  return lines;
}

static void
read_lines (Reader *reader, GArray *lines, int max_reads, MlJob *job)
{
  for (guint i = 0; i < lines->len && reader->n_reads < max_reads; i++)
    {
      MlTextLine line = g_array_index (lines, MlTextLine, i);
      double done = MAX ((double) i / lines->len, (double) reader->n_reads / max_reads);

      if (!ml_job_advance (job, SEARCH_SHARE + (1 - SEARCH_SHARE) * done))
        return;
      if (is_worth_reading (reader, &line) && get_confidence (read_line (reader, &line)) > 0.3
          && ml_text_line_extend (&line, reader->inks[line.is_light])
          && is_worth_reading (reader, &line))
        read_line (reader, &line);
    }
}

/* Of two that overlap, the one that explains more of the picture stands. */
static double
get_worth (const MlLabel *label)
{
  const MlReading *best = label->readings->len > 0 ? ml_label_get_reading (label) : NULL;

  return best != NULL
             ? best->confidence * MIN (best->votes + 0.5, 2) * (g_utf8_strlen (best->text, -1) + 1)
             : 0;
}

static int
compare_worth (gconstpointer a, gconstpointer b)
{
  return (get_worth (a) < get_worth (b)) - (get_worth (a) > get_worth (b));
}

/* Gives the votes of @rival to a label of the same stretch of text. FALSE if it overlaps none. */
static gboolean
absorb (GArray *labels, const MlLabel *rival)
{
  ML_FOR_EACH (MlLabel, label, labels)
    {
      double inside = ml_text_line_get_overlap (&rival->line, &label->line);
      double around = ml_text_line_get_overlap (&label->line, &rival->line);

      if (MAX (inside, around) < 0.35)
        continue;
      if (around > 0.6)
        ML_FOR_EACH (const MlReading, reading, rival->readings)
          add_reading (
              label, reading->text, reading->confidence,
              reading->votes
                  * (ml_spelling_is_part (reading->text, ml_label_get_reading (label)->text)
                         ? 0.2
                         : 0.7));
      return TRUE;
    }
  return FALSE;
}

static double
estimate_certainty (const MlLabel *label)
{
  const MlReading *best = ml_label_get_reading (label);
  double against = 0;

  ML_FOR_EACH (const MlReading, reading, label->readings)
    against += reading != best ? reading->votes : 0;
  return 1 / (1 + exp (5.5 - 7 * best->confidence - 1.6 * MIN (best->votes, 2) + 2.5 * against));
}

static GArray *
settle (GArray *tried, int reduction)
{
  GArray *labels = new_labels ();

  g_array_sort (tried, compare_worth);
  ML_FOR_EACH (const MlLabel, label, tried)
    if (label->readings->len > 0 && !absorb (labels, label))
      g_array_append_vals (labels, &(MlLabel){ label->line, g_array_ref (label->readings) }, 1);

  ML_FOR_EACH (MlLabel, label, labels)
    {
      MlTextLine *line = &label->line;

      label->certainty = estimate_certainty (label);
      line->centre = (MlPoint){ line->centre.x * reduction, line->centre.y * reduction };
      line->length *= reduction;
      line->height *= reduction;
      line->body *= reduction;
      line->body_shift *= reduction;
    }
  return labels;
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
  g_auto (Reader) reader = { .ocr = ml_ocr_new (language, error), .tried = new_labels () };
  g_autoptr (GArray) lines = NULL;

  if (reader.ocr == NULL)
    return NULL;
  reader.inks[0] = ml_ink_new (raster, FALSE, circles);
  reader.inks[1] = ml_ink_new (raster, TRUE, circles);
  lines = list_lines (&reader, markers, reach, job);
  read_lines (&reader, lines, READS_PER_MARKER * markers->len + SPARE_READS, job);
  if (ml_job_set_error_if_cancelled (job, error))
    return NULL;
  ml_job_advance (job, 1);
  return settle (reader.tried, raster->reduction);
}
