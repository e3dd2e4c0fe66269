#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/balance/ml-finders.h"

/* Up to these shares of the games, each is put down to bad luck or to the bots. */
#define TOLERATED_MISHAPS 0.02
#define TOLERATED_STALEMATES 0.05
#define TOLERATED_QUICK_WINS 0.1
/* Times the average: how often a position must be the victim to be named. */
#define VICTIM 1.25

static char *
describe (MlBalanceFindingKind kind, const char *share, const char *players)
{
  if (kind == ML_BALANCE_EMPTY_START)
    /* Translators: in these sentences, a share such as “41%” and a number such as “four”. */
    return g_strdup_printf (_ ("In %s of %s-player games someone is dealt no territory."), share,
                            players);
  if (kind == ML_BALANCE_CUT_OFF)
    return g_strdup_printf (
        _ ("In %s of %s-player games nobody can win, since no player has a way to a rival."), share,
        players);
  if (kind == ML_BALANCE_STALEMATE)
    return g_strdup_printf (_ ("In %s of %s-player games the bots come to a stalemate."), share,
                            players);
  if (kind == ML_BALANCE_NO_SURVIVOR)
    return g_strdup_printf (_ ("In %s of %s-player games one set of spoils puts everyone out."),
                            share, players);
  if (kind == ML_BALANCE_TRAPPED)
    return g_strdup_printf (_ ("In %s of %s-player games someone is left with nothing to attack."),
                            share, players);
  if (kind == ML_BALANCE_EARLY_OUT)
    return g_strdup_printf (_ ("In %s of %s-player games someone is out before their second turn."),
                            share, players);
  return g_strdup_printf (_ ("In %s of %s-player games someone has won by round %u."), share,
                          players, ML_QUICK_ROUNDS);
}

/* Returns the finding, if there is one. */
static MlBalanceFinding *
judge (const MlBalance *balance,
       GPtrArray *findings,
       MlBalanceFindingKind kind,
       const MlShare *share,
       double tolerated)
{
  g_autofree char *percent = ml_format_percent (ml_share_get (share).value);

  if (!ml_evidence_shows_common (share, tolerated))
    return NULL;
  return ml_balance_findings_add (
      findings, kind, NULL,
      describe (kind, percent, ml_spell_players (balance->lineup.settings.n_players)), share->hit);
}

/* Makes the territories that are @is_marked the place and subject of @finding, and names them. */
static void
blame (MlBalanceFinding *finding, const MlRulebook *rules, guint8 *is_marked)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *sentence = NULL;
  char *message;

  ml_balance_finding_place (finding, rules, is_marked);
  ML_FOR_EACH (const MlId, id, finding->territories)
    g_ptr_array_add (names, (gpointer) ml_map_get_place (rules->map, *id)->item.name);
  if (names->len == 0)
    return;

  g_free (finding->subject);
  finding->subject = ml_join_some_names (names);
  sentence = g_strdup_printf (finding->kind == ML_BALANCE_TRAPPED
                                  ? _ ("It happens most in %s.")
                                  : _ ("It happens most to those who start in %s."),
                              finding->subject);
  message = g_strjoin (" ", finding->message, sentence, NULL);
  g_free (finding->message);
  finding->message = message;
}

/* Where it happens at least half as often as anywhere. */
static void
place_traps (const MlBalance *balance, MlBalanceFinding *finding)
{
  g_autofree guint8 *is_marked = ml_slot_marks_new (balance->map->rules);
  guint most = 0;

  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    most = MAX (most, balance->territories[slot].n_trapped);
  for (guint slot = 0; slot < balance->map->n_territories; slot++)
    is_marked[slot] = 2 * balance->territories[slot].n_trapped >= most;
  blame (finding, balance->map->rules, is_marked);
}

/* The positions whose players it befalls clearly more often than the average one. */
static void
place_early_outs (const MlBalance *balance, MlBalanceFinding *finding)
{
  const MlRulebook *rules = balance->map->rules;
  g_autofree guint8 *is_marked = ml_slot_marks_new (rules);
  double hits = 0, tries = 0, often;

  for (guint i = 0; i < rules->n_positions; i++)
    {
      hits += ml_share_count_hits (&balance->positions[i].early_out);
      tries += ml_share_count_tries (&balance->positions[i].early_out);
    }

  often = VICTIM * hits / MAX (1, tries);
  for (guint i = 0; i < rules->n_positions; i++)
    {
      const MlShare *share = &balance->positions[i].early_out;

      if (ml_share_get (share).value <= often
          || ml_evidence_weigh (share, often) < ml_evidence_get_bar (rules->n_positions))
        continue;
      finding->example = share->hit;
      ML_FOR_EACH (const guint, slot, rules->positions[i].slots)
        is_marked[*slot] = TRUE;
    }
  blame (finding, rules, is_marked);
}

void
ml_find_spoilt_games (const MlBalance *balance, GPtrArray *findings)
{
  const MlShare *endings = balance->endings;
  MlBalanceFinding *finding;

  judge (balance, findings, ML_BALANCE_EMPTY_START, &balance->empty_start, 0);
  judge (balance, findings, ML_BALANCE_CUT_OFF, &endings[ML_ENDING_CUT_OFF], TOLERATED_MISHAPS);
  judge (balance, findings, ML_BALANCE_STALEMATE, &endings[ML_ENDING_ENDLESS],
         TOLERATED_STALEMATES);
  judge (balance, findings, ML_BALANCE_NO_SURVIVOR, &endings[ML_ENDING_NO_SURVIVOR],
         TOLERATED_MISHAPS);
  judge (balance, findings, ML_BALANCE_QUICK_WIN, &balance->quick, TOLERATED_QUICK_WINS);

  finding = judge (balance, findings, ML_BALANCE_TRAPPED, &balance->trapped, TOLERATED_MISHAPS);
  if (finding != NULL)
    place_traps (balance, finding);
  finding = judge (balance, findings, ML_BALANCE_EARLY_OUT, &balance->early_out, TOLERATED_MISHAPS);
  if (finding != NULL)
    place_early_outs (balance, finding);
}
