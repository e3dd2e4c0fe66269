/* Weighted set packing by ejection chains. A chooser takes an option and evicts those who hold its
 * things; they choose again in turn, up to a small number of them. The best chain is kept while any
 * gains. The chance of an option then follows from the best chain that starts with it. */

#include "config.h"

#include "imaging/names/ml-choices.h"

#include <math.h>

#define MAX_CHAIN 5
#define MAX_OPTIONS 8
#define MAX_ROUNDS 10
/* An option that loses more than this has no chance worth working out. */
#define HOPELESS (-9.0)

/* The choosers that a change has unseated, and what each takes instead. */
typedef struct
{
  guint choosers[MAX_CHAIN];
  MlOption *options[MAX_CHAIN];
  guint length;
  double gain;
} Chain;

typedef struct
{
  MlOption *options; /* the best first */
  guint n_options;
  MlOption *taken;
} Chooser;

typedef struct
{
  Chooser *choosers;
  MlOption **holders; /* for each thing */
} Board;

static double
get_score (const MlOption *option)
{
  return option != NULL ? option->score : 0;
}

static gboolean
share_a_thing (const MlOption *a, const MlOption *b)
{
  for (guint i = 0; i < a->n_things; i++)
    for (guint j = 0; j < b->n_things; j++)
      if (a->things[i] == b->things[j])
        return TRUE;
  return FALSE;
}

/* FALSE if the chain is full. */
static gboolean
unseat (const Board *board, Chain *chain, guint chooser)
{
  for (guint i = 0; i < chain->length; i++)
    if (chain->choosers[i] == chooser)
      return TRUE;
  if (chain->length == MAX_CHAIN)
    return FALSE;
  chain->choosers[chain->length++] = chooser;
  chain->gain -= get_score (board->choosers[chooser].taken);
  return TRUE;
}

/* Gives @option, which may be NULL, to the chooser at @link. FALSE if it cannot be had. */
static gboolean
seat (const Board *board, Chain *chain, guint link, MlOption *option)
{
  chain->options[link] = option;
  if (option == NULL)
    return TRUE;
  for (guint i = 0; i < link; i++)
    if (chain->options[i] != NULL && share_a_thing (chain->options[i], option))
      return FALSE;
  chain->gain += option->score;
  for (guint i = 0; i < option->n_things; i++)
    {
      const MlOption *holder = board->holders[option->things[i]];

      if (holder != NULL && !unseat (board, chain, holder->chooser))
        return FALSE;
    }
  return TRUE;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than MAX_CHAIN. */
static void
complete (const Board *board, const Chain *chain, guint link, Chain *best)
{
  double hope = chain->gain;
  const Chooser *chooser;

  for (guint i = link; i < chain->length; i++)
    hope += MAX (get_score (board->choosers[chain->choosers[i]].options), 0);
  if (hope <= best->gain)
    return;
  if (link == chain->length)
    {
      *best = *chain;
      return;
    }

  chooser = &board->choosers[chain->choosers[link]];
  for (guint i = 0; i <= chooser->n_options; i++)
    {
      Chain longer = *chain;

      if (seat (board, &longer, link, i < chooser->n_options ? &chooser->options[i] : NULL))
        complete (board, &longer, link + 1, best);
    }
}
/* NOLINTEND(misc-no-recursion) */

/* The best chain in which @chooser takes @option, or an empty one if none gains over @least. */
static Chain
find_chain (const Board *board, guint chooser, MlOption *option, double least)
{
  Chain chain = { 0 }, best = { .gain = least };

  unseat (board, &chain, chooser);
  if (seat (board, &chain, 0, option))
    complete (board, &chain, 1, &best);
  return best;
}

static void
set_holder (Board *board, MlOption *option, gboolean is_taken)
{
  if (option == NULL)
    return;
  option->is_taken = is_taken;
  board->choosers[option->chooser].taken = is_taken ? option : NULL;
  for (guint i = 0; i < option->n_things; i++)
    board->holders[option->things[i]] = is_taken ? option : NULL;
}

static gboolean
improve (Board *board, GArray *options)
{
  gboolean has_gained = FALSE;

  ML_FOR_EACH (MlOption, option, options)
    {
      Chain chain = find_chain (board, option->chooser, option, 1e-6);

      for (guint i = 0; i < chain.length; i++)
        set_holder (board, board->choosers[chain.choosers[i]].taken, FALSE);
      for (guint i = 0; i < chain.length; i++)
        set_holder (board, chain.options[i], TRUE);
      has_gained |= chain.length > 0;
    }
  return has_gained;
}

static void
weigh_options (const Board *board, guint index)
{
  const Chooser *chooser = &board->choosers[index];
  double total = exp (-get_score (chooser->taken));

  for (guint i = 0; i < chooser->n_options; i++)
    {
      chooser->options[i].chance =
          exp (find_chain (board, index, &chooser->options[i], HOPELESS).gain);
      total += chooser->options[i].chance;
    }
  for (guint i = 0; i < chooser->n_options; i++)
    chooser->options[i].chance /= total;
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  const MlOption *p = a, *q = b;

  if (p->chooser != q->chooser)
    return p->chooser < q->chooser ? -1 : 1;
  return (p->score < q->score) - (p->score > q->score);
}

static void
keep_the_best (GArray *options)
{
  guint n_kept = 0, rank = 0, chooser = G_MAXUINT;

  g_array_sort (options, compare_options);
  ML_FOR_EACH (const MlOption, option, options)
    {
      rank = option->chooser == chooser ? rank + 1 : 0;
      chooser = option->chooser;
      if (rank < MAX_OPTIONS)
        g_array_index (options, MlOption, n_kept++) = *option;
    }
  g_array_set_size (options, n_kept);
}

void
ml_choose_options (GArray *options, guint n_choosers, guint n_things)
{
  g_autofree Chooser *choosers = g_new0 (Chooser, n_choosers + 1);
  g_autofree MlOption **holders = g_new0 (MlOption *, n_things + 1);
  Board board = { choosers, holders };

  keep_the_best (options);
  ML_FOR_EACH (MlOption, option, options)
    if (choosers[option->chooser].n_options++ == 0)
      choosers[option->chooser].options = option;

  for (int round = 0; round < MAX_ROUNDS && improve (&board, options); round++)
    continue;
  for (guint i = 0; i < n_choosers; i++)
    weigh_options (&board, i);
}
