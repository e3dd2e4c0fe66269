/* Labels, and the vote between the ways in which each was read. */

#include "config.h"

#include "imaging/names/ml-labels.h"

#include <string.h>

#include "imaging/names/ml-spelling.h"

/* A transcript this confident is no accident of the art. */
#define CREDIBLE 0.65

static void
clear_transcript (gpointer transcript)
{
  g_free (((MlTranscript *) transcript)->text);
}

static void
clear_label (gpointer label)
{
  g_array_unref (((MlLabel *) label)->transcripts);
}

GArray *
ml_labels_new (void)
{
  GArray *labels = ml_array_new (MlLabel);

  g_array_set_clear_func (labels, clear_label);
  return labels;
}

MlLabel *
ml_labels_add (GArray *labels, const MlTextLine *line)
{
  MlLabel label = { *line, ml_array_new (MlTranscript) };

  g_array_set_clear_func (label.transcripts, clear_transcript);
  g_array_append_val (labels, label);
  return &g_array_index (labels, MlLabel, labels->len - 1);
}

static int
compare_votes (gconstpointer a, gconstpointer b)
{
  double p = ((const MlTranscript *) a)->votes, q = ((const MlTranscript *) b)->votes;

  return (p < q) - (p > q);
}

void
ml_label_add_transcript (MlLabel *self, const char *text, double confidence, double votes)
{
  MlTranscript *same = NULL;

  ML_FOR_EACH (MlTranscript, transcript, self->transcripts)
    if (g_str_equal (transcript->text, text))
      same = transcript;
  if (same != NULL)
    *same = (MlTranscript){ same->text, MAX (same->confidence, confidence), same->votes + votes };
  else
    g_array_append_vals (self->transcripts, &(MlTranscript){ g_strdup (text), confidence, votes },
                         1);
  g_array_sort (self->transcripts, compare_votes);
}

double
ml_label_get_confidence (const MlLabel *self)
{
  return self->transcripts->len > 0 ? ml_label_get_best (self)->confidence : 0;
}

double
ml_label_get_lead (const MlLabel *self)
{
  double lead = 0;

  for (guint i = 0; i < MIN (self->transcripts->len, 2); i++)
    lead += (i == 0 ? 1 : -1) * g_array_index (self->transcripts, MlTranscript, i).votes;
  return lead;
}

/* Of two that overlap, the one that explains more of the picture stands. */
static double
get_worth (const MlLabel *label, const MlLettering *lettering)
{
  const MlTranscript *best = label->transcripts->len > 0 ? ml_label_get_best (label) : NULL;

  if (best == NULL)
    return 0;
  return (best->confidence + 0.1) * MIN (best->votes + 0.7, 1.7)
         * (g_utf8_strlen (best->text, -1) + 1)
         * exp (ml_lettering_rate (lettering, &label->line) / 2);
}

static int
compare_worth (gconstpointer a, gconstpointer b, gpointer lettering)
{
  double p = get_worth (a, lettering), q = get_worth (b, lettering);

  return (p < q) - (p > q);
}

static void
take_transcripts (MlLabel *label, const MlLabel *from, double weight)
{
  ML_FOR_EACH (const MlTranscript, transcript, from->transcripts)
    ml_label_add_transcript (label, transcript->text, transcript->confidence,
                             weight * transcript->votes);
}

/* Gives the votes of @rival to a label of the same stretch of text. FALSE if it overlaps none. */
static gboolean
absorb (GArray *labels, const MlLabel *rival)
{
  ML_FOR_EACH (MlLabel, label, labels)
    {
      double inside = ml_text_line_get_overlap (&rival->line, &label->line);
      double around = ml_text_line_get_overlap (&label->line, &rival->line);
      gboolean is_piece = rival->line.length < label->line.length - label->line.body / 2;

      if (MAX (inside, around) < 0.35)
        continue;
      if (around > 0.6)
        take_transcripts (label, rival,
                          rival->line.is_light != label->line.is_light || is_piece ? 0.3 : 0.8);
      return TRUE;
    }
  return FALSE;
}

/* Letters are lost from the end of a name more often than they are made up. */
static void
favour_the_whole (MlLabel *label)
{
  MlTranscript *best = &g_array_index (label->transcripts, MlTranscript, 0);

  ML_FOR_EACH (MlTranscript, other, label->transcripts)
    if (other->confidence >= CREDIBLE && ml_spelling_is_part (best->text, other->text))
      {
        double moved = MIN (other->votes, best->votes) / 2;

        other->votes += moved;
        best->votes -= moved;
      }
  g_array_sort (label->transcripts, compare_votes);
}

static double
estimate_certainty (const MlLabel *label)
{
  const MlTranscript *best = ml_label_get_best (label);
  double against = 0;

  ML_FOR_EACH (const MlTranscript, other, label->transcripts)
    if (g_ascii_strcasecmp (other->text, best->text) != 0)
      against += other->votes * (ml_spelling_is_part (other->text, best->text) ? 0.4 : 1);
  return 1
         / (1
            + exp (8.3 - 10 * best->confidence - 1.6 * MIN (best->votes, 2) + 2.5 * against
                   + (label->runs_on ? 1.6 : 0)));
}

/* In small bold type the dot joins the i, which every view then reads as an l. That shows over the
 * whole map, since names have more of the one than of the other. */
static void
doubt_undotted_letters (GArray *labels)
{
  int n_dotted = 0, n_undotted = 0;

  ML_FOR_EACH (const MlLabel, label, labels)
    for (const char *at = ml_label_get_best (label)->text; label->certainty > 0.5 && *at != '\0';
         at++)
      {
        n_dotted += *at == 'i';
        n_undotted += *at == 'l';
      }
  ML_FOR_EACH (MlLabel, label, labels)
    if (n_undotted > n_dotted + 2 && strchr (ml_label_get_best (label)->text, 'l') != NULL)
      label->certainty *= 0.75;
}

GArray *
ml_labels_settle (GArray *tried, const MlLettering *lettering, double scale)
{
  GArray *labels = ml_labels_new ();

  g_array_sort_with_data (tried, compare_worth, (gpointer) lettering);
  ML_FOR_EACH (const MlLabel, label, tried)
    if (label->transcripts->len > 0 && !absorb (labels, label))
      {
        MlLabel *kept = ml_labels_add (labels, &label->line);

        kept->runs_on = label->runs_on;
        take_transcripts (kept, label, 1);
      }

  ML_FOR_EACH (MlLabel, label, labels)
    {
      MlTextLine *line = &label->line;

      favour_the_whole (label);
      label->certainty = estimate_certainty (label);
      line->centre = (MlPoint){ line->centre.x * scale, line->centre.y * scale };
      line->length *= scale;
      line->height *= scale;
      line->body *= scale;
      line->body_shift *= scale;
    }
  doubt_undotted_letters (labels);
  return labels;
}
