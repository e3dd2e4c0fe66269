#include "config.h"

#include <string.h>

#include "base/ml-random.h"
#include "games/conquer/compare/ml-odds-shifts.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-player-range.h"
#include "games/conquer/revise/ml-revise.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

/* The maps are grids of territories A1 to D4, with a continent for each of the rows A and B. */
#define SIDE 4
#define N_CASES 400
#define MAX_REVERTS 200

/* Takes @parts, and shuffles them unless @random is NULL. */
static char *
join (GPtrArray *parts, MlRandom *random)
{
  char *text;

  if (random != NULL)
    ml_random_shuffle (random, parts->pdata, parts->len, sizeof (gpointer));
  g_ptr_array_add (parts, NULL);
  text = g_strjoinv (random != NULL ? "<!-- - -->\r\n" : "\n", (char **) parts->pdata);
  g_ptr_array_unref (parts);
  return text;
}

static char *
write_territory (int row, int column, MlRandom *random)
{
  GPtrArray *borders = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;

  for (int other = 0; other < SIDE * SIDE; other++)
    if (ABS (other / SIDE - row) + ABS (other % SIDE - column) == 1)
      g_ptr_array_add (
          borders, g_strdup_printf ("<border>%c%d</border>", 'A' + other / SIDE, other % SIDE + 1));
  text = join (borders, random);
  return g_strdup_printf ("<territory><name>%c%d</name><borders>%s</borders><coordinates><smallx>%d"
                          "</smallx><smally>%d</smally><largex>%d</largex><largey>%d</largey>"
                          "</coordinates>%s</territory>",
                          'A' + row, column + 1, text, 60 + 75 * column, 60 + 75 * row,
                          80 + 100 * column, 80 + 100 * row,
                          random != NULL ? "<bonus>0</bonus>" : "");
}

/* With @random it means the same, in another order and with its defaults spelt out. */
static MlMap *
make_grid (MlRandom *random, const char *extra)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *body = NULL;
  g_autofree char *text = NULL;

  for (int i = 0; i < SIDE * SIDE; i++)
    g_ptr_array_add (parts, write_territory (i / SIDE, i % SIDE, random));
  for (int row = 'A'; row <= 'B'; row++)
    g_ptr_array_add (
        parts,
        g_strdup_printf ("<continent><name>%s</name><bonus>%s</bonus><components><territory>%c1"
                         "</territory><territory>%c2</territory><territory>%c3</territory>"
                         "<territory>%c4</territory></components>%s</continent>",
                         row == 'A' ? "North" : "Middle", random != NULL ? "+02" : "2", row, row,
                         row, row, random != NULL ? "<required>4</required>" : ""));
  g_ptr_array_add (parts,
                   g_strdup (random != NULL ? "<minreinforcement>3</minreinforcement>" : ""));
  body = join (parts, random);
  text = g_strdup_printf ("<map>%s%s</map>", extra, body);
  return ml_test_read_xml (text);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Takes @lines. */
static char *
join_sorted (GPtrArray *lines)
{
  g_ptr_array_sort (lines, compare_texts);
  return join (lines, NULL);
}

static char *
spell_members (MlMap *map, GArray *members, int default_amount)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  ML_FOR_EACH (const MlMember, member, members)
    g_ptr_array_add (lines,
                     g_strdup_printf (" %s/%u/%u/%d", ml_map_get_ref_name (map, &member->ref),
                                      member->ref.kinds, member->role,
                                      ml_number_to_int (&member->amount, default_amount)));
  return join_sorted (lines);
}

static void
spell_territory (MlMap *map, const MlTerritory *territory, GPtrArray *lines)
{
  const char *name = territory->place.item.name;

  g_ptr_array_add (lines, g_strdup_printf ("%s: %d %d %d", name,
                                           ml_number_to_int (&territory->neutral, -1),
                                           territory->neutral.is_valid && territory->killer,
                                           ml_number_to_int (&territory->bonus, 0)));
  ML_FOR_EACH (const MlMarker, marker, territory->place.markers)
    if (marker->x.is_valid)
      g_ptr_array_add (lines, g_strdup_printf ("%s at %u %g %g", name, marker->sheet,
                                               marker->x.value, marker->y.value));
  ML_FOR_EACH (const MlLink, link, territory->place.links)
    g_ptr_array_add (
        lines, g_strdup_printf (
                   "%s %u %s if %s", name, link->type, ml_map_get_ref_name (map, &link->target),
                   link->condition.id != 0 ? ml_map_get_ref_name (map, &link->condition) : ""));
}

static void
spell_continent (MlMap *map, const MlContinent *continent, GPtrArray *lines)
{
  g_autofree char *members = spell_members (map, continent->group.members, 0);
  g_autofree char *overrides = spell_members (map, continent->overrides, 0);
  const char *name = continent->group.item.name;

  g_ptr_array_add (
      lines,
      g_strdup_printf ("%s pays %d for %d of %s over %s", name,
                       continent->tiers->len > 0 ? 0 : ml_number_to_int (&continent->bonus, -9),
                       ml_continent_get_required (continent), members, overrides));
  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    g_ptr_array_add (
        lines, g_strdup_printf ("%s tier %g %g", name, tier->required.value, tier->bonus.value));
}

/* What the map means, by names alone and in sorted lines: it shares no code with the comparison. */
static char *
spell (MlMap *map)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  const MlSettings *settings = ml_conquer_get_settings (map);

  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    spell_territory (map, territory, lines);
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    spell_continent (map, continent, lines);
  for (MlKind kind = ML_KIND_POSITION; kind <= ML_KIND_OBJECTIVE; kind++)
    ML_FOR_EACH_ITEM (MlGroup, group, map, kind)
      {
        g_autofree char *members = spell_members (map, group->members, 3);

        g_ptr_array_add (lines, g_strdup_printf ("%u %s %s", kind, group->item.name, members));
      }
  g_ptr_array_add (lines, g_strdup_printf ("%d %d %u", ml_number_to_int (&settings->minimum, 3),
                                           ml_number_to_int (&settings->max_positions, 0),
                                           settings->segments->len));
  return join_sorted (lines);
}

static MlId
pick (MlMap *map, MlKind kind, MlRandom *random)
{
  const MlItem *item =
      ml_map_nth (map, kind, ml_random_below (random, MAX (1, ml_map_count (map, kind))));

  return item != NULL ? item->id : 0;
}

static void
edit_territory (MlEdit *edit, MlRandom *random, const char *name)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId a = pick (map, ML_KIND_PLACE, random), b = pick (map, ML_KIND_PLACE, random);
  MlId sheet = pick (map, ML_KIND_SHEET, random);
  MlRef condition = { pick (map, ML_KIND_PLACE + ml_random_below (random, 2), random),
                      ML_CONDITION_KINDS };
  MlPoint point = { ml_random_below (random, 400), ml_random_below (random, 400) };
  guint choice = ml_random_below (random, 12), flip = ml_random_below (random, 2);
  g_autofree char *own_name = g_strdup (((const MlItem *) ml_map_get (map, a))->name);

  if (a == b || choice == 0)
    ml_edit_rename (edit, a, name);
  else if (choice == 1)
    ml_edit_delete (edit, &a, 1);
  else if (choice == 2)
    ml_edit_set_link_both_ways (edit, a,
                                ((MlItem *) ml_edit_add (edit, &ml_territory_class, name))->id,
                                ML_LINK_BORDER, TRUE);
  else if (choice == 3)
    ml_edit_set_link (edit, a, b, flip, !ml_map_is_linked (map, a, b, flip));
  else if (choice == 4)
    ml_edit_set_link_conditions (edit, a, b, ML_LINK_BORDER, &condition, condition.id != 0);
  else if (choice == 5)
    ml_edit_set_centre (edit, a, sheet, 0, point);
  else if (choice == 6)
    ml_edit_split_territory (edit, a, name, sheet, point);
  else if (choice == 7)
    ml_edit_merge_territories (edit, a, b);
  else if (choice == 11)
    g_array_append_vals (
        ((MlPlace *) ml_edit_modify (edit, a))->links,
        &(MlLink){ ml_map_resolve (map, ML_MASK (ML_KIND_PLACE), name), .type = flip }, 1);
  else if (choice == 8)
    {
      ml_edit_set_name (edit, a, ((const MlItem *) ml_map_get (map, b))->name);
      ml_edit_set_name (edit, b, own_name);
    }
  else
    {
      MlTerritory *territory = ml_edit_modify (edit, a);

      ml_number_set (choice == 9 ? &territory->neutral : &territory->bonus, flip);
      territory->killer = ml_random_below (random, 2);
    }
}

static void
edit_group (MlEdit *edit, MlRandom *random, const char *name)
{
  static const MlItemClass *const classes[] = { &ml_continent_class, &ml_position_class,
                                                &ml_objective_class, &ml_requirement_class };
  MlMap *map = ml_edit_get_map (edit);
  const MlItemClass *klass = classes[ml_random_below (random, 2) ? 0 : ml_random_below (random, 4)];
  MlId group = pick (map, klass->kind, random), place = pick (map, ML_KIND_PLACE, random);
  MlId other = pick (map, ML_KIND_GROUP, random);
  guint choice = ml_random_below (random, klass == &ml_continent_class ? 8 : 4);
  const MlContinent *continent = ml_map_get_continent (map, group);

  if (group == 0 || choice == 0)
    ml_edit_add_group (edit, klass, &place, 1);
  else if (choice == 1)
    ml_edit_delete (edit, &group, 1);
  else if (choice == 2 && klass != &ml_position_class)
    ml_edit_rename (edit, group, name);
  else if (choice <= 3 || continent->group.head != 0)
    ml_edit_set_member (edit, group, place,
                        ml_members_find (ml_map_get_group (map, group)->members, place) == NULL);
  else if (choice <= 5)
    {
      MlContinent *changed = ml_edit_modify (edit, group);

      ml_number_set (choice == 4 ? &changed->bonus : &changed->required,
                     1 + ml_random_below (random, 3));
    }
  else if (choice == 6)
    g_array_append_vals (((MlContinent *) ml_edit_modify (edit, group))->overrides,
                         &(MlMember){ ML_REF (other, ML_KIND_GROUP) }, 1);
  else if (continent->group.members->len > 0)
    g_array_index (((MlGroup *) ml_edit_modify (edit, group))->members, MlMember, 0).role =
        ml_random_below (random, ML_ROLE_MULTIPLIER);
}

static MlId
add_rule (MlEdit *edit, MlRuleForm form, const MlId *places, guint n_places)
{
  g_autoptr (GArray) sets = ml_array_new (MlId);

  g_array_append_vals (sets, &(MlId){ ml_edit_add_set (edit, places, n_places) }, 1);
  return ml_edit_add_rule (edit, form, 1, sets);
}

static void
edit_rule (MlEdit *edit, MlRandom *random)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId rule = pick (map, ML_KIND_RULE, random), set = pick (map, ML_KIND_SET, random);
  guint choice = ml_random_below (random, 4);
  MlId places[4];

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    places[i] = ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, choice + i))->id;

  if (rule == 0)
    add_rule (edit, choice % 2 ? ML_FORM_EVERY : ML_FORM_ADJOINING, places, G_N_ELEMENTS (places));
  else if (choice == 0)
    ml_edit_delete (edit, &rule, 1);
  else if (choice == 1)
    ml_number_set (&((MlRule *) ml_edit_modify (edit, rule))->bonus,
                   1 + ml_random_below (random, 3));
  else
    ml_edit_set_member (edit, set, pick (map, ML_KIND_PLACE, random), TRUE);
}

static void
edit_at_random (MlMap *map, MlRandom *random, guint n_edits)
{
  for (guint i = 0; i < n_edits; i++)
    {
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
      g_autofree char *name = g_strdup_printf ("N%u", ml_random_below (random, 1000000));
      guint choice = ml_random_below (random, 20);

      if (choice < 10)
        edit_territory (edit, random, name);
      else if (choice < 16)
        edit_group (edit, random, name);
      else if (choice < 19)
        edit_rule (edit, random);
      else
        ml_number_set (
            &((MlSettings *) ml_edit_modify (edit, ml_conquer_get_settings (map)->item.id))
                 ->minimum,
            3 + ml_random_below (random, 2));
      ml_edit_commit (edit);
    }
}

static void
revert (MlMap *map, const MlComparison *comparison, guint index)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  ml_edit_revert (edit, comparison, comparison->differences->pdata[index]);
  ml_edit_commit (edit);
}

/* One at a time and in any order, as a user would. */
static void
revert_all (MlMap *older, MlMap *newer, MlRandom *random)
{
  g_autofree char *wanted = spell (older);

  for (guint n_reverts = 0;; n_reverts++)
    {
      g_autoptr (MlComparison) comparison = ml_comparison_new (older, newer, NULL);
      g_autofree char *actual = spell (newer);
      guint index;

      g_assert_nonnull (comparison);
      if (comparison->differences->len == 0)
        {
          g_assert_cmpstr (actual, ==, wanted);
          return;
        }

      index = ml_random_below (random, comparison->differences->len);
      g_test_message ("%s", ((MlDifference *) comparison->differences->pdata[index])->message);
      g_assert_cmpstr (actual, !=, wanted);
      g_assert_cmpuint (n_reverts, <, MAX_REVERTS);
      revert (newer, comparison, index);
    }
}

static void
test_property (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 20 * N_CASES : N_CASES); seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);
      g_autoptr (MlMap) older = make_grid (NULL, "");
      g_autoptr (MlMap) newer = NULL;
      g_autoptr (MlMap) reread = NULL;
      g_autofree char *saved = NULL;

      g_test_message ("seed %u", seed);
      if (seed % 4 == 0)
        newer = make_grid (&random, "");
      else
        {
          edit_at_random (older, &random, 5);
          saved = ml_test_write_xml (older);
          /* One that is read from text has no rules, only their helpers. */
          newer = seed % 4 == 1 ? ml_test_read_xml (saved) : ml_map_snapshot (older);
        }
      edit_at_random (newer, &random, ml_random_below (&random, 6));
      revert_all (older, newer, &random);

      g_free (saved);
      saved = ml_test_write_xml (newer);
      reread = ml_test_read_xml (saved);
      revert_all (older, reread, &random);
    }
}

static MlId
find (MlEdit *edit, const char *name)
{
  return ml_map_find (ml_edit_get_map (edit), ML_CONDITION_KINDS, name);
}

/* Commits @edit. It must read as the one @message, and one revert must take it back. */
static void
assert_told (MlMap *older, MlEdit *edit, const char *message)
{
  MlMap *newer = ml_edit_get_map (edit);
  g_autofree char *wanted = g_strdup_printf ("[list]\n[*]%s\n[/list]\n", message);
  g_autoptr (MlComparison) comparison = NULL;
  g_autoptr (MlComparison) after = NULL;
  g_autofree char *list = NULL;

  ml_edit_commit (edit);
  comparison = ml_comparison_new (older, newer, NULL);
  list = ml_comparison_write_bbcode (comparison);
  g_assert_cmpstr (list, ==, wanted);

  revert (newer, comparison, 0);
  after = ml_comparison_new (older, newer, NULL);
  g_assert_cmpuint (after->differences->len, ==, 0);
}

static void
test_words (void)
{
  g_autoptr (MlMap) older = make_grid (NULL, "");
  g_autoptr (MlMap) newer = make_grid (NULL, "");
  g_autoptr (MlEdit) edit = ml_edit_begin (newer, "");
  g_autoptr (GArray) all = ml_array_new (MlId);
  MlId large = ml_conquer_get_sheet (newer, ML_SHEET_LARGE);

  ml_edit_rename (edit, find (edit, "B2"), "[b]Aspen");
  assert_told (older, edit, "B2 renamed (b)Aspen");
  ml_edit_rename (edit, find (edit, "North"), "Top");
  assert_told (older, edit, "North renamed Top");
  ml_edit_split_territory (edit, find (edit, "B2"), "Oak", large, (MlPoint){ 215, 170 });
  assert_told (older, edit, "B2 split into B2 and Oak");
  ml_edit_split_territory (edit, find (edit, "B2"), "Oak", large, (MlPoint){ 215, 170 });
  ml_edit_rename (edit, find (edit, "B2"), "Ash");
  assert_told (older, edit, "B2 split into Ash and Oak");
  ml_edit_merge_territories (edit, find (edit, "B2"), find (edit, "C2"));
  assert_told (older, edit, "B2 and C2 merged into B2");
  ml_edit_delete (edit, &(MlId){ find (edit, "A1") }, 1);
  assert_told (older, edit, "A1 removed; was in North; bordered A2 and B1");
  ml_edit_set_link_both_ways (edit, find (edit, "A1"), find (edit, "D4"), ML_LINK_BORDER, TRUE);
  assert_told (older, edit, "New border A1 to D4");
  ml_edit_set_link (edit, find (edit, "A1"), find (edit, "A2"), ML_LINK_BORDER, FALSE);
  assert_told (older, edit, "Border A2 to A1 now runs only that way");
  ml_number_set (&((MlContinent *) ml_edit_modify (edit, find (edit, "North")))->bonus, 3);
  assert_told (older, edit, "North +2, now +3");

  ML_FOR_EACH_ITEM (MlItem, item, newer, ML_KIND_PLACE)
    g_array_append_val (all, item->id);
  ml_edit_shift_markers (edit, all, large, 0, (MlPoint){ 4, 0 });
  assert_told (older, edit, "All large numbers moved 4 px right");
}

static void
test_rule (void)
{
  g_autoptr (MlMap) map = make_grid (NULL, "");
  g_autoptr (MlMap) plain = ml_map_snapshot (map);
  g_autoptr (MlMap) ruled = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  MlId places[] = { find (edit, "C1"), find (edit, "C2"), find (edit, "C3"), find (edit, "D2") };
  MlId rule = add_rule (edit, ML_FORM_ADJOINING, places, G_N_ELEMENTS (places));

  ml_edit_set_name (edit, rule, "Road");
  ml_edit_commit (edit);
  ruled = ml_map_snapshot (map);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_GROUP), >, 3);

  ml_number_set (&((MlRule *) ml_edit_modify (edit, rule))->bonus, 2);
  assert_told (ruled, edit,
               "Bonus Road is now: +2 for each run of 3 adjoining territories of Set. "
               "It was: +1 for each run of 3 adjoining territories of Set.");
  ml_edit_rename (edit, places[1], "Aspen");
  assert_told (ruled, edit, "C2 renamed Aspen");
  ml_edit_delete (edit, &rule, 1);
  assert_told (ruled, edit, "Bonus Road removed");
  assert_told (plain, edit, "New bonus Road: +1 for each run of 3 adjoining territories of Set.");
}

static void
test_transforms (void)
{
  g_autoptr (MlMap) older = make_grid (NULL, "<transforms><t a='1' b='A1'>B1</t></transforms>");
  g_autoptr (MlMap) alike = make_grid (NULL, "<transforms> <t b='A1' a='1'>B1</t></transforms>");
  g_autoptr (MlMap) other = make_grid (NULL, "<transforms><t a='2' b='A1'>B1</t></transforms>");
  g_autoptr (MlEdit) rename = ml_edit_begin (alike, "");
  g_autoptr (MlEdit) nothing = ml_edit_begin (other, "");

  ml_edit_rename (rename, find (rename, "A1"), "Aspen");
  assert_told (older, rename, "A1 renamed Aspen");
  assert_told (older, nothing, "Transforms changed");
}

static void
test_odds (void)
{
  g_autoptr (MlMap) older = make_grid (NULL, "");
  g_autoptr (MlMap) newer = ml_map_snapshot (older);
  g_autoptr (MlEdit) edit = ml_edit_begin (newer, "");
  g_autoptr (MlComparison) comparison = NULL;
  g_auto (GStrv) shifts = NULL;

  ml_edit_set_member (edit, find (edit, "North"), find (edit, "A4"), FALSE);
  ml_edit_set_player_range (edit, (MlPlayerRange){ 4, 4 });
  ml_edit_commit (edit);
  comparison = ml_comparison_new (older, newer, NULL);
  shifts = ml_comparison_list_odds_shifts (comparison, NULL);

  /* Four players get four of 16 each: 4 / C(16, 4), and 4 C(4, 3) / C(16, 3). */
  g_assert_cmpuint (g_strv_length (shifts), ==, 2);
  g_assert_true (
      g_strv_contains ((const char *const *) shifts, "North, 4 players: 0.22%, now 2.9%"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/comparison/words", test_words);
  g_test_add_func ("/comparison/rule", test_rule);
  g_test_add_func ("/comparison/transforms", test_transforms);
  g_test_add_func ("/comparison/odds", test_odds);
  g_test_add_func ("/comparison/property", test_property);
  return g_test_run ();
}
