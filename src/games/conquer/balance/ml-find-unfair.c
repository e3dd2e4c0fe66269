/* Seats, positions and bonuses in the drop are all given out by chance, so a difference in wins is
 * their doing. But wins are shared out: one strong position leaves all the others below the fair
 * share. So the most striking is told first, and another only if it stands out from the rest. */

#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/balance/ml-finders.h"

/* Any more of one kind share a finding. */
#define MAX_TOLD_APART 3
#define MAX_SEATS_TOLD 2
/* The weight of a 95% margin. */
#define STANDS_OUT 2
/* Of two sides one gains just what the other loses, and then the gain is told. */
#define GAINS_FIRST 1.001
/* With a smaller share of games finished, a finding says that it is about those alone. */
#define NEARLY_ALL 0.9

typedef struct
{
  guint index;
  const MlShare *wins;
  gboolean is_strong;
  double weight;
} Suspect;

static void
add_suspect (GArray *suspects, const MlBalance *balance, guint index, const MlShare *wins)
{
  double fair = ml_balance_get_fair_share (balance);
  Suspect suspect = { index, wins, ml_share_get (wins).value > fair };

  suspect.weight = ml_evidence_weigh (wins, fair) * (suspect.is_strong ? GAINS_FIRST : 1);
  if (ml_share_count_tries (wins) > 0)
    g_array_append_val (suspects, suspect);
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  double first = ((const Suspect *) a)->weight, second = ((const Suspect *) b)->weight;

  return (first < second) - (first > second);
}

/* Those of @suspects that are unfair in their own right, the most striking first. */
static GArray *
list_outliers (const MlBalance *balance, GArray *suspects)
{
  GArray *outliers = ml_array_new (Suspect);
  double hits = 0, tries = 0; /* of all that are not listed */

  g_array_sort (suspects, compare_weights);
  ML_FOR_EACH (const Suspect, suspect, suspects)
    {
      hits += ml_share_count_hits (suspect->wins);
      tries += ml_share_count_tries (suspect->wins);
    }

  ML_FOR_EACH (const Suspect, suspect, suspects)
    if (ml_evidence_shows_unfair (balance, suspect->wins, suspects->len)
        && (outliers->len == 0
            || ((ml_share_get (suspect->wins).value > hits / tries) == suspect->is_strong
                && ml_evidence_weigh (suspect->wins, hits / tries) >= STANDS_OUT)))
      {
        g_array_append_val (outliers, *suspect);
        hits -= ml_share_count_hits (suspect->wins);
        tries -= ml_share_count_tries (suspect->wins);
      }
  return outliers;
}

/* The parts that all these sentences have. */
typedef struct
{
  char *wins, *fair;
  const char *players;
  MlSighting example;
} Words;

static Words
put_in_words (const MlBalance *balance, const Suspect *suspect)
{
  return (Words){ ml_format_percent (ml_share_get (suspect->wins).value),
                  ml_format_percent (ml_balance_get_fair_share (balance)),
                  ml_spell_players (balance->lineup.settings.n_players),
                  suspect->is_strong ? suspect->wins->hit : suspect->wins->miss };
}

static void
words_clear (Words *words)
{
  g_free (words->wins);
  g_free (words->fair);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

static void
place_position (MlBalanceFinding *finding, const MlRulebook *rules, guint position)
{
  g_autoptr (GArray) ids = ml_position_list_territories (rules, position);

  g_array_append_vals (finding->territories, ids->data, ids->len);
}

static void
tell_position (const MlBalance *balance, GPtrArray *findings, const Suspect *suspect)
{
  const MlRulebook *rules = balance->map->rules;
  g_auto (Words) words = put_in_words (balance, suspect);
  char *title = ml_position_dup_title (rules, suspect->index);
  /* Translators: “Whoever starts in Keep wins 41% of four-player games; fair is 25%.” */
  char *message = g_strdup_printf (
      suspect->is_strong ? _ ("Whoever starts in %s wins %s of %s-player games; fair is %s.")
                         : _ ("Whoever starts in %s wins only %s of %s-player games; fair is %s."),
      title, words.wins, words.players, words.fair);
  MlBalanceFinding *finding = ml_balance_findings_add (
      findings, suspect->is_strong ? ML_BALANCE_STRONG_POSITION : ML_BALANCE_WEAK_POSITION, title,
      message, words.example);

  finding->position = suspect->index;
  finding->item = ((const MlItem *) ml_map_nth (rules->map, ML_KIND_POSITION, suspect->index))->id;
  place_position (finding, rules, suspect->index);
}

/* Each goes by its first territory, since a list of lists would not read. */
static void
tell_more_positions (const MlBalance *balance, GPtrArray *findings, GArray *more)
{
  const MlRulebook *rules = balance->map->rules;
  const Suspect *first = &g_array_index (more, Suspect, 0);
  g_auto (Words) words = put_in_words (balance, first);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  MlBalanceFinding *finding;
  char *subject;

  ML_FOR_EACH (const Suspect, suspect, more)
    g_ptr_array_add (
        names, (gpointer) ml_play_map_get_name (
                   balance->map, g_array_index (rules->positions[suspect->index].slots, guint, 0)));
  subject = ml_join_some_names (names);
  finding = ml_balance_findings_add (
      findings, first->is_strong ? ML_BALANCE_STRONG_POSITION : ML_BALANCE_WEAK_POSITION, subject,
      g_strdup_printf (
          first->is_strong
              ? _ ("The starts in %s also win more than their share of %s-player games.")
              : _ ("The starts in %s also win less than their share of %s-player games."),
          subject, words.players),
      words.example);
  ML_FOR_EACH (const Suspect, suspect, more)
    place_position (finding, rules, suspect->index);
}

static void
tell_positions (const MlBalance *balance, GPtrArray *findings, GArray *outliers, gboolean is_strong)
{
  g_autoptr (GArray) alike = ml_array_new (Suspect);
  guint n_apart;

  ML_FOR_EACH (const Suspect, suspect, outliers)
    if (suspect->is_strong == is_strong)
      g_array_append_val (alike, *suspect);

  n_apart = alike->len > MAX_TOLD_APART + 1 ? MAX_TOLD_APART : alike->len;
  for (guint i = 0; i < n_apart; i++)
    tell_position (balance, findings, &g_array_index (alike, Suspect, i));
  if (n_apart < alike->len)
    tell_more_positions (balance, findings, g_array_remove_range (alike, 0, n_apart));
}

static void
find_positions (const MlBalance *balance, GPtrArray *findings)
{
  g_autoptr (GArray) suspects = ml_array_new (Suspect);
  g_autoptr (GArray) outliers = NULL;

  for (guint i = 0; i < balance->map->rules->n_positions; i++)
    add_suspect (suspects, balance, i, &balance->positions[i].wins);
  outliers = list_outliers (balance, suspects);
  tell_positions (balance, findings, outliers, TRUE);
  tell_positions (balance, findings, outliers, FALSE);
}

static char *
describe_seat (const Suspect *suspect, const Words *words)
{
  if (suspect->index == 1)
    return g_strdup_printf (
        suspect->is_strong ? _ ("Whoever moves first wins %s of %s-player games; fair is %s.")
                           : _ ("Whoever moves first wins only %s of %s-player games; fair is %s."),
        words->wins, words->players, words->fair);
  return g_strdup_printf (suspect->is_strong
                              ? _ ("Seat %u wins %s of %s-player games; fair is %s.")
                              : _ ("Seat %u wins only %s of %s-player games; fair is %s."),
                          suspect->index, words->wins, words->players, words->fair);
}

/* The first seat of each team stands for it. */
static void
find_seats (const MlBalance *balance, GPtrArray *findings)
{
  g_autoptr (GArray) suspects = ml_array_new (Suspect);
  g_autoptr (GArray) outliers = NULL;

  for (guint seat = 1; seat <= ml_match_settings_count_teams (&balance->lineup.settings); seat++)
    add_suspect (suspects, balance, seat, &balance->seats[seat]);
  outliers = list_outliers (balance, suspects);
  g_array_set_size (outliers, MIN (outliers->len, MAX_SEATS_TOLD));

  ML_FOR_EACH (const Suspect, suspect, outliers)
    {
      g_auto (Words) words = put_in_words (balance, suspect);

      ml_balance_findings_add (findings,
                               suspect->is_strong ? ML_BALANCE_STRONG_SEAT : ML_BALANCE_WEAK_SEAT,
                               g_strdup_printf (_ ("Seat %u"), suspect->index),
                               describe_seat (suspect, &words), words.example);
    }
}

static void
tell_bonus (const MlBalance *balance, GPtrArray *findings, const Suspect *suspect)
{
  const MlRulebook *rules = balance->map->rules;
  const MlZone *zone = balance->bonuses[suspect->index].zone;
  g_auto (Words) words = put_in_words (balance, suspect);
  g_autofree guint8 *is_marked = ml_slot_marks_new (rules);
  char *title = ml_bonus_dup_title (rules, zone);
  MlBalanceFinding *finding = ml_balance_findings_add (
      findings, ML_BALANCE_DEALT_BONUS, title,
      g_strdup_printf (_ ("Whoever is dealt the bonus %s wins %s of %s-player games; fair is %s."),
                       title, words.wins, words.players, words.fair),
      words.example);

  finding->item = zone->item->id;
  finding->example.round = 1;
  is_marked[zone->slot] = TRUE;
  ml_balance_finding_place (finding, rules, is_marked);
}

/* By slot, whether luck in the pool can help to hold it. Any other bonus comes only with starting
 * positions, and has no wins apart from theirs. */
static guint8 *
mark_pooled (const MlRulebook *rules)
{
  guint8 *is_pooled = ml_slot_marks_new (rules);

  ML_FOR_EACH (const guint, slot, rules->pool)
    is_pooled[*slot] = TRUE;
  for (guint i = 0; i < rules->n_zones + rules->n_derived; i++)
    {
      const MlZone *zone = i < rules->n_zones ? rules->zones_in_order[i] : &rules->zones[i];

      ML_FOR_EACH (const guint, slot, zone->counting)
        is_pooled[zone->slot] |= is_pooled[*slot];
    }
  return is_pooled;
}

/* Bonuses that are each dealt too seldom to judge may still tell together. */
static void
find_any_bonus (const MlBalance *balance, GPtrArray *findings)
{
  const Suspect any = { .wins = &balance->dealt_bonus, .is_strong = TRUE };
  g_auto (Words) words = put_in_words (balance, &any);

  words.example.round = 1;
  if (ml_share_get (any.wins).value > ml_balance_get_fair_share (balance)
      && ml_evidence_shows_unfair (balance, any.wins, 1))
    ml_balance_findings_add (
        findings, ML_BALANCE_DEALT_BONUS, NULL,
        g_strdup_printf (_ ("Whoever is dealt a bonus wins %s of %s-player games; fair is %s."),
                         words.wins, words.players, words.fair),
        words.example);
}

static void
find_bonuses (const MlBalance *balance, GPtrArray *findings)
{
  g_autofree guint8 *is_pooled = mark_pooled (balance->map->rules);
  g_autoptr (GArray) suspects = ml_array_new (Suspect);
  gboolean is_any_with_position = FALSE;
  guint n_told = 0;

  for (guint i = 0; i < balance->n_bonuses; i++)
    if (is_pooled[balance->bonuses[i].zone->slot])
      add_suspect (suspects, balance, i, &balance->bonuses[i].dealt_wins);
    else if (ml_share_count_tries (&balance->bonuses[i].dealt_wins) > 0)
      is_any_with_position = TRUE;
  g_array_sort (suspects, compare_weights);

  ML_FOR_EACH (const Suspect, suspect, suspects)
    if (suspect->is_strong && ml_evidence_shows_unfair (balance, suspect->wins, suspects->len)
        && n_told++ < MAX_TOLD_APART)
      tell_bonus (balance, findings, suspect);
  if ((n_told == 0 && !is_any_with_position) || n_told > MAX_TOLD_APART)
    find_any_bonus (balance, findings);
}

static void
add_reservation (MlBalanceFinding *finding, const MlBalance *balance)
{
  g_autofree char *message = finding->message;
  g_autofree char *share = ml_format_percent ((double) balance->n_finished / balance->n_games);
  g_autofree char *reservation =
      g_strdup_printf (_ ("That counts only the %s of games that somebody wins."), share);

  finding->message = g_strjoin (" ", message, reservation, NULL);
}

void
ml_find_unfair_starts (const MlBalance *balance, GPtrArray *findings)
{
  guint first = findings->len;

  find_positions (balance, findings);
  find_seats (balance, findings);
  find_bonuses (balance, findings);
  if (balance->n_finished < NEARLY_ALL * balance->n_games)
    for (guint i = first; i < findings->len; i++)
      add_reservation (g_ptr_array_index (findings, i), balance);
}
