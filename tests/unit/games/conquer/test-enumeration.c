#include "config.h"

#include "drop-maps.h"
#include "games/conquer/play/ml-odds.h"
#include "games/conquer/play/ml-preview.h"
#include "model/ml-board-edits.h"

/* Small random maps, with every possible drop listed and judged straight from the model. */

#define N_TERRITORIES 7
#define N_CONTINENTS 4

static MlId
get_id (MlMap *map, MlKind kind, guint index)
{
  return ((const MlItem *) ml_map_nth (map, kind, index))->id;
}

static void
add_continent (MlEdit *edit, MlRandom *random, guint index)
{
  MlMap *map = ml_edit_get_map (edit);
  MlContinent *continent = ml_edit_add (edit, &ml_continent_class, "C");
  guint certain = ml_random_below (random, N_TERRITORIES), n_counting = 0;

  for (guint i = 0; i < N_TERRITORIES + index; i++)
    {
      MlKind kind = i < N_TERRITORIES ? ML_KIND_PLACE : ML_KIND_GROUP;
      MlMember member = { ML_REF (get_id (map, kind, i % N_TERRITORIES), kind),
                          .amount = ML_NUMBER (2) };

      if (i != certain && ml_random_below (random, 3) > 0)
        continue;
      if (i != certain && kind == ML_KIND_PLACE && ml_random_below (random, 2) == 0)
        member.role = ml_random_below (random, ML_N_ROLES);
      n_counting += member.role <= ML_ROLE_MANDATORY;
      g_array_append_val (continent->group.members, member);
    }

  ml_number_set (&continent->bonus, 1);
  ml_number_set (&continent->required, 1 + ml_random_below (random, n_counting));
}

static MlMap *
make_random_map (guint seed)
{
  MlRandom random = ml_random_seed (seed, 0);
  MlMap *map = make_map ("", N_TERRITORIES, ml_random_below (&random, 3));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  guint n_positions = ml_random_below (&random, 6);

  ((MlTerritory *) ml_edit_modify (edit, get_id (map, ML_KIND_PLACE, 0)))->killer = seed % 5 == 0;
  if (seed % 3 == 0)
    ml_number_set (
        &((MlSettings *) ml_edit_modify (edit, get_id (map, ML_KIND_SETTINGS, 0)))->max_positions,
        1);

  for (guint i = 0; i < n_positions; i++)
    ml_edit_add (edit, &ml_position_class, NULL);
  for (guint i = 0; i < N_TERRITORIES; i++)
    if (n_positions > 0 && ml_random_below (&random, 3) > 0)
      ml_edit_set_member (edit,
                          get_id (map, ML_KIND_POSITION, ml_random_below (&random, n_positions)),
                          get_id (map, ML_KIND_PLACE, i), TRUE);
  for (guint i = 0; i < N_CONTINENTS; i++)
    add_continent (edit, &random, i);
  ml_edit_commit (edit);
  return map;
}

typedef struct
{
  MlMap *map;
  guint n_players;
  guint owners[N_TERRITORIES];
  guint position_owners[N_TERRITORIES];
  guint pool[N_TERRITORIES], pool_owners[N_TERRITORIES];
  double chances[N_CONTINENTS][2]; /* by MlWho */
} Census;

static gboolean
holds (const Census *census, MlId id, guint player)
{
  const MlContinent *continent = ml_map_get_continent (census->map, id);
  int count = 0;

  if (continent == NULL)
    return census->owners[ml_map_index_of (census->map, id)] == player
           && !ml_map_get_territory (census->map, id)->killer;

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    {
      gboolean is_held = holds (census, member->ref.id, player);

      if (member->role == (is_held ? ML_ROLE_BLOCKER : ML_ROLE_MANDATORY))
        return FALSE;
      count += is_held && member->role <= ML_ROLE_MANDATORY;
    }
  return count >= continent->required.value;
}

static void
count_drop (Census *census, double weight)
{
  for (guint i = 0; i < N_CONTINENTS; i++)
    {
      MlId id = get_id (census->map, ML_KIND_GROUP, i);
      guint player = 1;

      while (player <= census->n_players && !holds (census, id, player))
        player++;
      census->chances[i][ML_GIVEN_PLAYER] += player == 1 ? weight : 0;
      census->chances[i][ML_ANY_PLAYER] += player <= census->n_players ? weight : 0;
    }
}

typedef void (*Step) (Census *census, guint size, double weight);

/* Calls @next for every way to give @shares[p] of the @size things to each p. */
static void
share_out (Census *census,
           guint *owners,
           guint size,
           guint left,
           guint *shares,
           double weight,
           Step next)
{
  if (left == 0)
    next (census, size, weight);

  for (guint player = 0; player <= census->n_players && left > 0; player++)
    if (shares[player] > 0)
      {
        double chance = (double) shares[player]-- / left;

        owners[left - 1] = player;
        share_out (census, owners, size, left - 1, shares, weight * chance, next);
        shares[player]++;
      }
}

static void
share_evenly (Census *census, guint *owners, guint size, guint each, double weight, Step next)
{
  guint shares[] = { size - each * census->n_players, each, each, each, each };

  share_out (census, owners, size, size, shares, weight, next);
}

static void
after_pool (Census *census, guint size, double weight)
{
  for (guint i = 0; i < size; i++)
    census->owners[census->pool[i]] = census->pool_owners[i];
  count_drop (census, weight);
}

static void
after_positions (Census *census, guint n_positions, double weight)
{
  guint size = 0;

  for (guint i = 0; i < N_TERRITORIES; i++)
    {
      const MlTerritory *territory = ml_map_nth (census->map, ML_KIND_PLACE, i);

      census->owners[i] = 0;
      for (guint p = 0; p < n_positions; p++)
        if (ml_members_find (
                ((const MlGroup *) ml_map_nth (census->map, ML_KIND_POSITION, p))->members,
                territory->place.item.id)
            != NULL)
          census->owners[i] = census->position_owners[p];
      if (census->owners[i] == 0 && !territory->neutral.is_valid && !territory->killer)
        census->pool[size++] = i;
    }
  share_evenly (census, census->pool_owners, size,
                size / (census->n_players == 2 ? 3 : census->n_players), weight, after_pool);
}

static void
compare (const Census *census, const MlOdds *odds, guint index)
{
  g_autoptr (MlDrop) drop = ml_drop_new (odds->rules, census->n_players);
  double given = census->chances[index][ML_GIVEN_PLAYER];
  double simulated = (double) odds->tallies[census->n_players]->hits[ML_EVENT_ZONE + index].players
                     / census->n_players / odds->n_deals;

  g_assert_true (ml_chance_is_exact (
      ml_odds_get (odds, census->n_players, ML_EVENT_ZONE + index, ML_GIVEN_PLAYER)));
  g_assert_cmpfloat_with_epsilon (simulated, given, 0.05);
  for (MlWho who = ML_GIVEN_PLAYER; who <= ML_ANY_PLAYER; who++)
    {
      MlChance chance = ml_odds_get (odds, census->n_players, ML_EVENT_ZONE + index, who);

      g_assert_cmpfloat_with_epsilon (chance.value, census->chances[index][who],
                                      1e-12 + 2.5 * chance.margin);
    }

  if (given > 0)
    g_assert_cmpuint (ml_preview_deal_example (drop, 1, ML_EVENT_ZONE + index), >, 0);
}

static void
test_odds_agree (void)
{
  for (guint seed = 0; seed < 240; seed++)
    {
      g_autoptr (MlMap) map = make_random_map (seed);
      g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
      Census census = { map, 2 + seed / 3 % 3 };
      g_autoptr (MlOdds) odds =
          ml_odds_compute (rules, &(MlOddsOptions){ census.n_players, 2000, seed, 1 }, NULL);
      guint n_positions = ml_map_count (map, ML_KIND_POSITION);
      guint max = ml_number_to_int (&ml_conquer_get_settings (map)->max_positions, 99);

      share_evenly (&census, census.position_owners, n_positions,
                    MIN (max, n_positions / census.n_players), 1, after_positions);
      for (guint i = 0; i < N_CONTINENTS; i++)
        compare (&census, odds, i);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/enumeration/odds-agree", test_odds_agree);
  return g_test_run ();
}
