#include "config.h"

#include <math.h>

#include "games/conquer/bots/ml-bot.h"
#include "games/conquer/bots/ml-strong-bot.h"
#include "games/conquer/play/ml-preview.h"
#include "io/ml-document.h"

/* usage: tune-bots GAMES MAP...
 * Improves the weights of `best` by self-play, with simultaneous perturbation (SPSA): in each game
 * half of the seats have every weight nudged at random and the others the opposite way, and the
 * weights move towards the winner's. It prints the result, which goes into ml-bot.c by hand. */

#define N_WEIGHTS (sizeof (MlBotWeights) / sizeof (float))
#define NUDGE 0.25F
#define FIRST_STEP 0.002F

typedef union
{
  MlBotWeights named;
  float all[N_WEIGHTS];
} Weights;

/* Even seats play with the first of @sides. Returns 1 if they win, -1 if they lose, or 0. */
static float
play (const MlPlayMap *map, const Weights *sides, MlRandom *random)
{
  static const guint counts[] = { 2, 4, 4, 6 };
  MlMatchSettings settings = { counts[ml_random_below (random, G_N_ELEMENTS (counts))],
                               ml_random_below (random, 5) == 0 ? ML_SPOILS_FLAT
                                                                : ML_SPOILS_ESCALATING };
  g_autoptr (MlMatch) match = ml_match_new (map, &settings);
  g_autoptr (MlStrongBot) bot = ml_strong_bot_new (map, settings.n_players);
  g_autoptr (MlDrop) drop = ml_drop_new (map->rules, settings.n_players);
  guint64 seed = ml_random_next (random);

  ml_preview_deal (drop, seed, NULL);
  ml_match_start (match, drop, seed);
  while (match->phase != ML_PHASE_OVER)
    ml_strong_bot_play_turn (bot, match, &sides[match->player % 2].named);
  return match->winner == 0 ? 0.F : match->winner % 2 == 0 ? 1.F : -1.F;
}

static void
improve (Weights *weights, const MlPlayMap *map, float step, MlRandom *random)
{
  Weights sides[2];
  float signs[N_WEIGHTS], result;

  for (gsize i = 0; i < N_WEIGHTS; i++)
    {
      signs[i] = ml_random_below (random, 2) == 0 ? 1 : -1;
      sides[0].all[i] = weights->all[i] * expf (NUDGE * signs[i]);
      sides[1].all[i] = weights->all[i] / expf (NUDGE * signs[i]);
    }

  result = play (map, sides, random);
  for (gsize i = 0; i < N_WEIGHTS; i++)
    weights->all[i] *= expf (step * result * signs[i]);
}

static MlPlayMap *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, &error);
  g_autoptr (MlRulebook) rules = NULL;

  g_assert_no_error (error);
  rules = ml_rulebook_new (ml_document_get_map (document));
  return ml_play_map_new (rules);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_play_map_unref);
  Weights weights = { *ml_bot_style_get_weights (ML_BOT_BEST) };
  MlRandom random = ml_random_seed (0, 0);
  guint64 n_games;

  g_return_val_if_fail (argc > 2, 2);

  n_games = g_ascii_strtoull (argv[1], NULL, 10);
  for (int i = 2; i < argc; i++)
    g_ptr_array_add (maps, load (argv[i]));

  for (guint64 game = 0; game < n_games; game++)
    improve (&weights, g_ptr_array_index (maps, game % maps->len),
             FIRST_STEP * (1 - 0.9F * (float) game / (float) n_games), &random);

  for (gsize i = 0; i < N_WEIGHTS; i++)
    g_print ("%.2fF%s", weights.all[i], i + 1 < N_WEIGHTS ? ", " : "\n");
  return 0;
}
