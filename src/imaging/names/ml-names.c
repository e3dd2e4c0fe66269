/* Gives labels to markers, all at once. Each marker's options are the phrases round it, alone or as
 * a name from the list, and each is scored in log odds: for being clear text, for lying close, and
 * for its spelling. A first round shows how large this map's names are and how far from their
 * markers. The second uses that, and so leaves out title, legend and the names of seas. */

#include "config.h"

#include "imaging/names/ml-names.h"

#include "imaging/names/ml-choices.h"
#include "imaging/names/ml-label-search.h"
#include "imaging/names/ml-phrases.h"
#include "imaging/names/ml-spelling.h"
#include "model/ml-markers.h"

/* How far a label may be from its marker, in the usual distances between markers. */
#define REACH 1.3
#define MIN_REACH 60
/* Log odds */
#define HAS_LABEL 3.0
#define ALL_HAVE_LABELS 3.0
#define CLEAR_TEXT 4.0
#define UNLISTED (-2.0)
#define MAX_TRANSCRIPTS 4
#define MAX_MATCHES 3
/* The share of a name's letters that may be misread. */
#define MAX_MISREAD 0.55
/* How sure it is that the last name of a list belongs to the last marker. */
#define BY_ELIMINATION 0.8

typedef struct
{
  MlId place;
  MlPoint centre;
} Marker;

/* A phrase, taken as it was read or as a name from the list. */
typedef struct
{
  const MlPhrase *phrase;
  int name; /* an index into the list, or -1 */
  double score;
  double misread; /* the share of the name's letters */
} Candidate;

/* What the names of this map are like. */
typedef struct
{
  double distance;
  double labelled_share; /* of the markers */
  MlLettering lettering;
  gboolean is_in_capitals;
} Style;

typedef struct
{
  GArray *markers, *labels, *phrases, *candidates;
  const char *const *list;
  guint n_names;
  double reach;
  Style style;
  GArray *options; /* MlOption, whose tag is an index into the candidates */
} Naming;

static void
naming_clear (Naming *self)
{
  g_array_unref (self->markers);
  g_array_unref (self->phrases);
  g_array_unref (self->candidates);
  g_array_unref (self->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Naming, naming_clear)

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static GArray *
list_markers (MlMap *map, MlId sheet)
{
  GArray *markers = ml_array_new (Marker);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      Marker marker = { place->item.id };

      if (ml_map_get_centre (map, place, sheet, 0, &marker.centre))
        g_array_append_val (markers, marker);
    }
  return markers;
}

static double
measure_reach (GArray *markers)
{
  g_autoptr (GArray) spacings = ml_array_new (double);

  ML_FOR_EACH (const Marker, marker, markers)
    {
      double least = 4 * MIN_REACH;

      ML_FOR_EACH (const Marker, other, markers)
        if (other != marker)
          least = fmin (least, ml_point_distance (marker->centre, other->centre));
      g_array_append_val (spacings, least);
    }
  return fmax (REACH * ml_find_median (spacings), MIN_REACH);
}

GArray *
ml_map_read_labels (MlMap *map,
                    MlId sheet,
                    MlPicture *picture,
                    GArray *circles,
                    const char *language,
                    MlJob *job,
                    GError **error)
{
  g_autoptr (GArray) markers = list_markers (map, sheet);
  g_autoptr (GArray) points = ml_array_new (MlPoint);

  ML_FOR_EACH (const Marker, marker, markers)
    g_array_append_val (points, marker->centre);
  return ml_picture_read_labels (picture, points, measure_reach (markers), circles, language, job,
                                 error);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return compare_doubles (&((const Candidate *) b)->score, &((const Candidate *) a)->score);
}

static double
rate_text (const MlPhrase *phrase)
{
  double score = -phrase->looseness;

  for (guint i = 0; i < phrase->n_labels; i++)
    {
      const MlTranscript *transcript = ml_label_get_best (phrase->labels[i]);
      double substance = MIN (g_utf8_strlen (transcript->text, -1) / 4.0, 1);

      score += CLEAR_TEXT * (1.2 * transcript->confidence * substance - 0.2);
    }
  return score;
}

static void
add_matches (Naming *self, const MlPhrase *phrase, const MlSpelling *names)
{
  g_autoptr (GArray) matches = ml_array_new (Candidate);
  MlSpelling transcripts[MAX_TRANSCRIPTS];
  guint n_transcripts = 1;

  for (guint i = 0; i < phrase->n_labels; i++)
    n_transcripts = CLAMP (phrase->labels[i]->transcripts->len, n_transcripts, MAX_TRANSCRIPTS);
  for (guint rank = 0; rank < n_transcripts; rank++)
    {
      g_autofree char *text = ml_phrase_dup_text (phrase, rank);

      ml_spelling_init (&transcripts[rank], text);
    }

  for (guint i = 0; i < self->n_names; i++)
    {
      Candidate match = { phrase, i, 0, MAX_MISREAD };

      for (guint rank = 0; rank < n_transcripts; rank++)
        {
          double errors =
              ml_spelling_compare (&transcripts[rank], &names[i]) + (rank > 0 ? 0.2 : 0);
          double length =
              MAX (transcripts[rank].length, (names[i].length + transcripts[rank].length) / 2.0);

          if (errors < match.misread * length)
            {
              match.misread = errors / length;
              match.score = 3.2 * sqrt (length) * (1 - match.misread / MAX_MISREAD)
                            + (errors == 0 ? 2 : 0) + rate_text (phrase) / 2 - 1;
            }
        }
      if (match.misread < MAX_MISREAD)
        g_array_append_val (matches, match);
    }
  g_array_sort (matches, compare_candidates);
  g_array_append_vals (self->candidates, matches->data, MIN (matches->len, MAX_MATCHES));
}

static void
list_candidates (Naming *self)
{
  g_autofree MlSpelling *names = g_new0 (MlSpelling, self->n_names + 1);
  /* The longer the list, the less likely a name is missing from it. */
  double listed_share = MIN ((double) self->n_names / MAX (self->markers->len, 1), 1);

  for (guint i = 0; i < self->n_names; i++)
    ml_spelling_init (&names[i], self->list[i]);
  ML_FOR_EACH (const MlPhrase, phrase, self->phrases)
    {
      Candidate as_read = { phrase, -1, rate_text (phrase) + UNLISTED * listed_share };

      g_array_append_val (self->candidates, as_read);
      if (self->n_names > 0)
        add_matches (self, phrase, names);
    }
}

static double
rate_style (const Style *style, const MlPhrase *phrase)
{
  double score = 0;

  for (guint i = 0; i < phrase->n_labels; i++)
    score += ml_lettering_rate (&style->lettering, &phrase->labels[i]->line);
  return score;
}

/* Labels keep about the same distance, but one that does not fit its region may lie far out. */
static double
rate_position (const Style *style, const MlPhrase *phrase, MlPoint marker)
{
  MlLabelBox box = ml_phrase_get_box (phrase);
  MlPoint middle = { box.x + box.width / 2, box.y + box.height / 2 };
  double excess = MAX (ml_phrase_get_distance (phrase, marker) / style->distance - 1, 0);

  return -3.5 * log (1 + 1.5 * excess) - 0.3 * ml_point_distance (middle, marker) / style->distance;
}

static const Candidate *
get_candidate (const Naming *self, const MlOption *option)
{
  return &g_array_index (self->candidates, Candidate, option->tag);
}

static void
choose (Naming *self)
{
  g_array_set_size (self->options, 0);
  for (guint i = 0; i < self->candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (self->candidates, Candidate, i);
      const MlPhrase *phrase = candidate->phrase;
      double score = HAS_LABEL + ALL_HAVE_LABELS * self->style.labelled_share + candidate->score
                     + rate_style (&self->style, phrase);
      MlOption option = { .tag = i };

      for (guint j = 0; j < phrase->n_labels; j++)
        option.things[option.n_things++] =
            phrase->labels[j] - &g_array_index (self->labels, MlLabel, 0);
      if (candidate->name >= 0)
        option.things[option.n_things++] = self->labels->len + candidate->name;

      for (option.chooser = 0; option.chooser < self->markers->len; option.chooser++)
        {
          MlPoint marker = g_array_index (self->markers, Marker, option.chooser).centre;

          if (ml_phrase_get_distance (phrase, marker) > self->reach)
            continue;
          option.score = score + rate_position (&self->style, phrase, marker);
          if (option.score > -2)
            g_array_append_val (self->options, option);
        }
    }
  ml_choose_options (self->options, self->markers->len, self->labels->len + self->n_names);
}

static void
learn_style (Naming *self)
{
  g_autoptr (GArray) distances = ml_array_new (double);
  g_autoptr (GArray) lines = ml_array_new (MlTextLine);
  guint n_in_capitals = 0;

  ML_FOR_EACH (const MlOption, option, self->options)
    {
      const MlPhrase *phrase = get_candidate (self, option)->phrase;
      const MlLabel *label = phrase->labels[0];
      double distance = ml_phrase_get_distance (
          phrase, g_array_index (self->markers, Marker, option->chooser).centre);

      if (!option->is_taken || label->certainty < 0.5)
        continue;
      g_array_append_val (distances, distance);
      g_array_append_val (lines, label->line);
      n_in_capitals += ml_spelling_is_in_capitals (ml_label_get_best (label)->text);
    }
  self->style.lettering = ml_lettering_learn (lines);
  self->style.labelled_share = (double) lines->len / MAX (self->markers->len, 1);
  self->style.is_in_capitals = 2 * n_in_capitals > lines->len;
  if (self->style.lettering.body > 0)
    self->style.distance = fmax (ml_find_median (distances), 1.5 * self->style.lettering.body);
}

static void
naming_init (Naming *self, MlMap *map, MlId sheet, GArray *labels, const char *const *list)
{
  static const char *const no_names[] = { NULL };

  *self = (Naming){
    .markers = list_markers (map, sheet),
    .labels = labels,
    .phrases = ml_list_phrases (labels),
    .candidates = ml_array_new (Candidate),
    .list = list != NULL ? list : no_names,
    .n_names = list != NULL ? g_strv_length ((GStrv) list) : 0,
    .options = ml_array_new (MlOption),
  };
  self->reach = measure_reach (self->markers);
  self->style.distance = self->reach / 4;
  list_candidates (self);
  choose (self);
  learn_style (self);
  choose (self);
}

static char *
dup_text_as_read (const Naming *self, const MlPhrase *phrase)
{
  g_autofree char *text = ml_phrase_dup_text (phrase, 0);

  return self->style.is_in_capitals ? ml_spelling_capitalise (text) : g_steal_pointer (&text);
}

/* The chance that the marker of @taken has that name, by any of its options. */
static double
sum_chances (const Naming *self, const MlOption *taken)
{
  int name = get_candidate (self, taken)->name;
  double chance = 0;

  ML_FOR_EACH (const MlOption, option, self->options)
    if (option == taken
        || (option->chooser == taken->chooser && name >= 0
            && get_candidate (self, option)->name == name))
      chance += option->chance;
  return chance;
}

static gboolean
is_taken (const Naming *self, const MlLabel *label)
{
  ML_FOR_EACH (const MlOption, option, self->options)
    for (guint i = 0; option->is_taken && i < option->n_things; i++)
      if (option->things[i] == label - &g_array_index (self->labels, MlLabel, 0))
        return TRUE;
  return FALSE;
}

/* Whether a word that went to no marker lies against @phrase, and so may be the rest of it. */
static gboolean
has_loose_end (const Naming *self, const MlPhrase *phrase)
{
  ML_FOR_EACH (const MlLabel, label, self->labels)
    {
      const MlTextLine *line = &label->line;
      double distance = ml_phrase_get_distance (phrase, line->centre);

      for (int side = -1; side <= 1; side += 2)
        distance =
            fmin (distance, ml_phrase_get_distance (
                                phrase, ml_text_line_get_point (line, side * line->length / 2, 0)));
      if (distance < 1.2 * line->body && g_utf8_strlen (ml_label_get_best (label)->text, -1) > 2
          && ml_label_get_confidence (label) > 0.25 && !is_taken (self, label))
        return TRUE;
    }
  return FALSE;
}

static void
fill_guess (const Naming *self, const MlOption *option, MlNameGuess *guess)
{
  const Candidate *candidate = get_candidate (self, option);
  double clearest = 0;

  for (guint i = 0; i < candidate->phrase->n_labels; i++)
    clearest = MAX (clearest, candidate->phrase->labels[i]->certainty);
  guess->box = ml_phrase_get_box (candidate->phrase);
  guess->certainty = sum_chances (self, option);
  if (candidate->name >= 0)
    {
      guess->text = g_strdup (self->list[candidate->name]);
      guess->certainty *=
          1 - pow (candidate->misread / MAX_MISREAD, 1.5 + 3 * self->style.labelled_share) / 2;
    }
  else
    {
      guess->text = dup_text_as_read (self, candidate->phrase);
      guess->certainty *= ml_phrase_get_certainty (candidate->phrase);
      /* Type that is often unreadable is also misread with confidence. */
      guess->certainty *= MIN (0.6 + 0.5 * self->style.labelled_share, 1);
      if (has_loose_end (self, candidate->phrase))
        guess->certainty *= 0.7;
      if (self->n_names >= self->markers->len)
        guess->certainty /= 2;
    }
  /* On a picture that prints few names or none, a vague one is a piece of the art. */
  if (MAX (guess->certainty, clearest) < MAX (0.25 - self->style.labelled_share, 0.005))
    {
      g_clear_pointer (&guess->text, g_free);
      guess->certainty = 0;
    }
}

/* When a full list has one name left, it goes to the one marker that has none from it. */
static void
eliminate (const Naming *self, GArray *guesses)
{
  gsize marker = 0, name = 0;
  guint n_matched = 0;

  if (self->n_names != guesses->len)
    return;
  /* What is missing from the indexes is the difference between their sums. */
  for (guint i = 0; i < guesses->len; i++)
    marker = name += i;
  ML_FOR_EACH (const MlOption, option, self->options)
    if (option->is_taken && get_candidate (self, option)->name >= 0)
      {
        marker -= option->chooser;
        name -= get_candidate (self, option)->name;
        n_matched++;
      }
  if (n_matched + 1 == guesses->len)
    {
      MlNameGuess *guess = &g_array_index (guesses, MlNameGuess, marker);

      g_free (guess->text);
      guess->text = g_strdup (self->list[name]);
      guess->certainty = BY_ELIMINATION;
    }
}

static void
clear_guess (gpointer guess)
{
  g_free (((MlNameGuess *) guess)->text);
}

GArray *
ml_map_guess_names (MlMap *map, MlId sheet, GArray *labels, const char *const *list)
{
  GArray *guesses = ml_array_new (MlNameGuess);
  g_auto (Naming) naming = { 0 };

  naming_init (&naming, map, sheet, labels, list);
  g_array_set_clear_func (guesses, clear_guess);
  ML_FOR_EACH (const Marker, marker, naming.markers)
    g_array_append_vals (guesses, &(MlNameGuess){ .place = marker->place }, 1);
  ML_FOR_EACH (const MlOption, option, naming.options)
    if (option->is_taken)
      fill_guess (&naming, option, &g_array_index (guesses, MlNameGuess, option->chooser));
  eliminate (&naming, guesses);
  return guesses;
}

static int
compare_certainty (gconstpointer a, gconstpointer b)
{
  return compare_doubles (&((const MlNameGuess *) b)->certainty,
                          &((const MlNameGuess *) a)->certainty);
}

/* Whether any transcript of a label in @box is @name. */
static gboolean
may_say (GArray *phrases, const MlNameGuess *guess, const char *name)
{
  MlPoint middle = { guess->box.x + guess->box.width / 2, guess->box.y + guess->box.height / 2 };
  MlSpelling wanted;

  ml_spelling_init (&wanted, name);
  ML_FOR_EACH (const MlPhrase, phrase, phrases)
    if (ml_phrase_get_distance (phrase, middle) < guess->box.height / 2)
      for (guint rank = 0; rank < MAX_TRANSCRIPTS; rank++)
        {
          g_autofree char *text = ml_phrase_dup_text (phrase, rank);
          MlSpelling read;

          ml_spelling_init (&read, text);
          if (ml_spelling_compare (&read, &wanted) < 0.45)
            return TRUE;
        }
  return FALSE;
}

GArray *
ml_map_list_differing_names (MlMap *map, MlId sheet, GArray *labels)
{
  GArray *guesses = ml_map_guess_names (map, sheet, labels, NULL);
  g_autoptr (GArray) phrases = ml_list_phrases (labels);

  for (guint i = guesses->len; i-- > 0;)
    {
      const MlNameGuess *guess = &g_array_index (guesses, MlNameGuess, i);

      if (guess->certainty < ML_LIKELY_NAME
          || may_say (phrases, guess, ml_map_get_place (map, guess->place)->item.name))
        g_array_remove_index (guesses, i);
    }
  g_array_sort (guesses, compare_certainty);
  return guesses;
}
