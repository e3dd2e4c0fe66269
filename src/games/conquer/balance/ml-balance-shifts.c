#include "config.h"

#include "games/conquer/balance/ml-balance-shifts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/ml-table.h"
#include "games/conquer/balance/ml-balance-words.h"
#include "games/conquer/balance/ml-evidence.h"
#include "games/conquer/compare/ml-comparison.h"

#define MAX_TERRITORIES 3
/* The mean of fewer games has no margin worth the name. */
#define MIN_FOR_MEAN 30

typedef struct
{
  const MlBalance *before, *after;
  const MlPairs *pairs;
  GPtrArray *shifts;
} Shifting;

const char *
ml_shift_kind_get_code (MlShiftKind kind)
{
  static const char *const codes[ML_N_SHIFT_KINDS] = {
    [ML_SHIFT_POSITION] = "position",
    [ML_SHIFT_SEAT] = "seat",
    [ML_SHIFT_UNFINISHED] = "unfinished",
    [ML_SHIFT_OBJECTIVE] = "objective",
    [ML_SHIFT_EARLY_OUT] = "early-elimination",
    [ML_SHIFT_TRAPPED] = "trapped",
    [ML_SHIFT_ROUNDS] = "rounds",
    [ML_SHIFT_BONUS] = "bonus",
    [ML_SHIFT_TERRITORY] = "territory",
  };

  return codes[kind];
}

static void
shift_free (gpointer data)
{
  MlBalanceShift *shift = data;

  g_free (shift->title);
  g_free (shift->message);
  g_free (shift);
}

static char *
describe_named (const MlBalanceShift *shift, const char *now, const char *players, const char *was)
{
  if (shift->kind == ML_SHIFT_POSITION)
    /* Translators: in these sentences, a name, a share, a number such as “four”, and a share. */
    return g_strdup_printf (_ ("Whoever starts in %s now wins %s of %s-player games; it was %s."),
                            shift->title, now, players, was);
  if (shift->kind == ML_SHIFT_SEAT)
    return g_strdup_printf (_ ("Seat %u now wins %s of %s-player games; it was %s."), shift->index,
                            now, players, was);
  if (shift->kind == ML_SHIFT_BONUS)
    return g_strdup_printf (_ ("The bonus %s is now held in %s of %s-player games; it was %s."),
                            shift->title, now, players, was);
  return g_strdup_printf (_ ("%s is now conquered in %s of %s-player games; it was %s."),
                          shift->title, now, players, was);
}

static char *
format_figure (const MlBalanceShift *shift, MlChance figure)
{
  return shift->kind == ML_SHIFT_ROUNDS ? ml_format_decimal ("%.1f", figure.value)
                                        : ml_format_percent (figure.value);
}

static char *
describe (const MlBalanceShift *shift, const char *players)
{
  g_autofree char *was = format_figure (shift, shift->before);
  g_autofree char *now = format_figure (shift, shift->after);

  if (shift->kind == ML_SHIFT_ROUNDS)
    return g_strdup_printf (_ ("On average %s-player games now last %s rounds; it was %s."),
                            players, now, was);
  if (shift->kind == ML_SHIFT_UNFINISHED)
    return g_strdup_printf (_ ("Now %s of %s-player games are unfinished; it was %s."), now,
                            players, was);
  if (shift->kind == ML_SHIFT_OBJECTIVE)
    return g_strdup_printf (_ ("An objective now ends %s of %s-player games; it was %s."), now,
                            players, was);
  if (shift->kind == ML_SHIFT_EARLY_OUT)
    return g_strdup_printf (
        _ ("Someone is now out before their second turn in %s of %s-player games; it was %s."), now,
        players, was);
  if (shift->kind == ML_SHIFT_TRAPPED)
    return g_strdup_printf (
        _ ("Someone is now left with nothing to attack in %s of %s-player games; it was %s."), now,
        players, was);
  return describe_named (shift, now, players, was);
}

/* Takes the title of @shift. */
static void
add (Shifting *self, MlBalanceShift shift, guint n_compared)
{
  shift.is_clear = ml_evidence_shows_shift (shift.before, shift.after, n_compared);
  if (shift.is_clear)
    shift.message = describe (&shift, ml_spell_players (self->after->lineup.settings.n_players));
  g_ptr_array_add (self->shifts, g_memdup2 (&shift, sizeof shift));
}

static MlBalanceShift
between (MlShiftKind kind, guint index, char *title, const MlShare *before, const MlShare *after)
{
  return (MlBalanceShift){ kind, index, title, ml_share_get (before), ml_share_get (after) };
}

/* The id that the newer map's @item has in the older, or 0. */
static MlId
find_older (const Shifting *self, const MlItem *item)
{
  return self->pairs->other[ML_NEWER][item->id];
}

static void
add_positions (Shifting *self)
{
  const MlRulebook *rules = self->after->map->rules;

  for (guint i = 0; i < rules->n_positions; i++)
    {
      MlId older = find_older (self, ml_map_nth (rules->map, ML_KIND_POSITION, i));

      if (older != 0)
        add (self,
             between (
                 ML_SHIFT_POSITION, i, ml_position_dup_title (rules, i),
                 &self->before->positions[ml_map_index_of (self->before->map->rules->map, older)]
                      .wins,
                 &self->after->positions[i].wins),
             rules->n_positions);
    }
}

static void
add_seats (Shifting *self)
{
  guint n_players = self->after->lineup.settings.n_players;

  for (guint seat = 1; seat <= n_players; seat++)
    add (self,
         between (ML_SHIFT_SEAT, seat, g_strdup_printf (_ ("Seat %u"), seat),
                  &self->before->seats[seat], &self->after->seats[seat]),
         n_players);
}

static MlChance
estimate_mean (const MlRounds *rounds)
{
  double count = ml_rounds_count (rounds), mean = 0, squares = 0;

  for (guint round = 0; round <= ML_MAX_ROUNDS; round++)
    mean += (double) round * rounds->counts[round] / MAX (1, count);
  if (count < MIN_FOR_MEAN)
    return (MlChance){ mean, ML_MAX_ROUNDS };

  for (guint round = 0; round <= ML_MAX_ROUNDS; round++)
    squares += (round - mean) * (round - mean) * rounds->counts[round];
  return (MlChance){ mean, ML_MARGIN_IN_ERRORS * sqrt (squares / (count - 1) / count) };
}

static void
add_games (Shifting *self)
{
  const MlBalance *before = self->before, *after = self->after;
  const MlBalanceShift shifts[] = {
    between (ML_SHIFT_UNFINISHED, 0, g_strdup (_ ("Unfinished games")), &before->unfinished,
             &after->unfinished),
    between (ML_SHIFT_OBJECTIVE, 0, g_strdup (_ ("Won by an objective")),
             &before->endings[ML_ENDING_OBJECTIVE], &after->endings[ML_ENDING_OBJECTIVE]),
    between (ML_SHIFT_EARLY_OUT, 0, g_strdup (_ ("Early eliminations")), &before->early_out,
             &after->early_out),
    between (ML_SHIFT_TRAPPED, 0, g_strdup (_ ("Trapped players")), &before->trapped,
             &after->trapped),
    { ML_SHIFT_ROUNDS, 0, g_strdup (_ ("Mean rounds")), estimate_mean (&before->rounds),
      estimate_mean (&after->rounds) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
    add (self, shifts[i], G_N_ELEMENTS (shifts));
}

static void
add_bonuses (Shifting *self)
{
  const MlBalance *before = self->before, *after = self->after;
  g_autofree const MlShare **held_before =
      g_new0 (const MlShare *, ml_map_get_id_limit (before->map->rules->map) + 1);

  for (guint i = 0; i < before->n_bonuses; i++)
    held_before[before->bonuses[i].zone->item->id] = &before->bonuses[i].held;

  for (guint i = 0; i < after->n_bonuses; i++)
    {
      const MlBonusFigures *bonus = &after->bonuses[i];
      const MlShare *held = held_before[find_older (self, bonus->zone->item)];

      if (held != NULL)
        add (self,
             between (ML_SHIFT_BONUS, i, ml_bonus_dup_title (after->map->rules, bonus->zone), held,
                      &bonus->held),
             after->n_bonuses);
    }
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const MlBalanceShift *one = a, *other = b;
  double first = fabs (one->after.value - one->before.value);
  double second = fabs (other->after.value - other->before.value);

  return (first < second) - (first > second);
}

static MlChance
get_conquered (const MlBalance *balance, guint slot)
{
  return ml_balance_get_share (balance, balance->territories[slot].n_conquered);
}

static void
add_territories (Shifting *self)
{
  const MlPlayMap *map = self->after->map;
  g_autoptr (GArray) moved = ml_array_new (MlBalanceShift);

  for (guint slot = 0; slot < map->n_territories; slot++)
    {
      MlId id = find_older (self, ml_rulebook_get_item (map->rules, slot));
      guint older = ml_rulebook_find_slot (self->before->map->rules, id);
      MlBalanceShift shift = { ML_SHIFT_TERRITORY, slot };

      if (older == ML_NO_SLOT)
        continue;
      shift.before = get_conquered (self->before, older);
      shift.after = get_conquered (self->after, slot);
      if (ml_evidence_shows_shift (shift.before, shift.after, map->n_territories))
        g_array_append_val (moved, shift);
    }

  g_array_sort (moved, compare_sizes);
  g_array_set_size (moved, MIN (moved->len, MAX_TERRITORIES));
  ML_FOR_EACH (MlBalanceShift, shift, moved)
    {
      shift->title = g_strdup (ml_play_map_get_name (map, shift->index));
      add (self, *shift, map->n_territories);
    }
}

GPtrArray *
ml_balance_list_shifts (const MlBalance *before, const MlBalance *after, GError **error)
{
  g_autoptr (MlComparison) comparison =
      ml_comparison_new (before->map->rules->map, after->map->rules->map, error);
  Shifting self = { before, after };

  if (comparison == NULL)
    return NULL;

  self.pairs = comparison->pairs;
  self.shifts = g_ptr_array_new_with_free_func (shift_free);
  add_positions (&self);
  add_seats (&self);
  add_games (&self);
  add_bonuses (&self);
  add_territories (&self);
  return self.shifts;
}

const MlBalanceShift *
ml_balance_shifts_find (GPtrArray *shifts, MlShiftKind kind, guint index)
{
  for (guint i = 0; i < shifts->len; i++)
    {
      const MlBalanceShift *shift = shifts->pdata[i];

      if (shift->kind == kind && shift->index == index)
        return shift;
    }
  return NULL;
}
