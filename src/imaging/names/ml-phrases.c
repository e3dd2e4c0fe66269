#include "config.h"

#include "imaging/names/ml-phrases.h"

#define TOO_LOOSE 6.0

static double
square (double value)
{
  return value * value;
}

/* For @b as the next line under @a, or as the next word after it. */
static double
rate_looseness (const MlTextLine *a, const MlTextLine *b)
{
  MlPoint at = ml_text_line_locate (a, ml_text_line_get_point (b, 0, b->body_shift));
  double body = (a->body + b->body) / 2, drop = (at.y - a->body_shift) / body;
  double unlike = square (MAX (fabs (log (a->body / b->body)) - 0.2, 0) / 0.3)
                  + square (ml_rgb_distance (a->colour, b->colour) / 60.0)
                  + square (ml_point_distance (a->direction, b->direction) / 0.2)
                  + (a->is_light != b->is_light ? 3 : 0);
  double overhang = fabs (a->length - b->length) / 2, gap = at.x - (a->length + b->length) / 2;

  if (drop > 0.9)
    {
      /* Lines are centred or flush, but an artist may stagger them to fit a region. */
      double stagger = MIN (fabs (at.x), fabs (fabs (at.x) - overhang) + 1);

      return unlike + square (MAX (drop - 2.2, 0) / 0.45) + MIN (stagger / body, 2)
             + square (MAX (fabs (at.x) - MAX (a->length, b->length) / 2, 0) / body);
    }
  if (at.x <= 0 || gap < -body)
    return TOO_LOOSE;
  return 1 + unlike + square (drop / 0.35) + square (MAX (gap / body - 0.8, 0) / 0.5);
}

GArray *
ml_list_phrases (GArray *labels)
{
  GArray *phrases = ml_array_new (MlPhrase);

  ML_FOR_EACH (const MlLabel, label, labels)
    g_array_append_vals (phrases, &(MlPhrase){ { label }, 1 }, 1);

  for (guint i = 0; i < phrases->len; i++)
    {
      MlPhrase start = g_array_index (phrases, MlPhrase, i);

      if (start.n_labels == ML_MAX_PHRASE)
        continue;
      ML_FOR_EACH (const MlLabel, label, labels)
        {
          const MlTextLine *last = &start.labels[start.n_labels - 1]->line;
          MlPhrase longer = start;

          if (label == start.labels[0]
              || ml_point_distance (last->centre, label->line.centre)
                     > last->length + label->line.length)
            continue;
          longer.labels[longer.n_labels++] = label;
          longer.looseness += rate_looseness (last, &label->line);
          if (longer.looseness < TOO_LOOSE)
            g_array_append_val (phrases, longer);
        }
    }
  return phrases;
}

char *
ml_phrase_dup_text (const MlPhrase *self, guint rank)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_labels; i++)
    {
      GArray *transcripts = self->labels[i]->transcripts;
      const char *line =
          g_array_index (transcripts, MlTranscript, rank < transcripts->len ? rank : 0).text;

      if (i > 0 && !g_str_has_suffix (text->str, "-"))
        g_string_append_c (text, ' ');
      else if (i > 0 && g_unichar_islower (g_utf8_get_char (line)))
        g_string_truncate (text, text->len - 1);
      g_string_append (text, line);
    }
  if (g_str_has_suffix (text->str, "-"))
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}

double
ml_phrase_get_certainty (const MlPhrase *self)
{
  double certainty = 1;

  for (guint i = 0; i < self->n_labels; i++)
    certainty *= self->labels[i]->certainty;
  return certainty;
}

MlLabelBox
ml_phrase_get_box (const MlPhrase *self)
{
  MlPoint min = self->labels[0]->line.centre, max = min;

  for (guint i = 0; i < self->n_labels; i++)
    {
      const MlTextLine *line = &self->labels[i]->line;
      double across = fabs (line->direction.x) / 2, down = fabs (line->direction.y) / 2;
      MlPoint half = { line->length * across + line->height * down,
                       line->length * down + line->height * across };

      min = (MlPoint){ MIN (min.x, line->centre.x - half.x), MIN (min.y, line->centre.y - half.y) };
      max = (MlPoint){ MAX (max.x, line->centre.x + half.x), MAX (max.y, line->centre.y + half.y) };
    }
  return (MlLabelBox){ min.x, min.y, max.x - min.x, max.y - min.y };
}

double
ml_phrase_get_distance (const MlPhrase *self, MlPoint point)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->n_labels; i++)
    least = fmin (least, ml_text_line_get_distance (&self->labels[i]->line, point));
  return least;
}
