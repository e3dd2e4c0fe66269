/* Seeded runs of random edits on real and hand-typed files. */

#include "config.h"

#include "base/ml-random.h"
#include "games/conquer/model/ml-collections.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

#define N_RUNS 40
#define N_EDITS 25

static MlId
pick (MlMap *map, MlRandom *random, MlKind kind)
{
  guint count = ml_map_count (map, kind);

  return count > 0 ? ((const MlItem *) ml_map_nth (map, kind, ml_random_below (random, count)))->id
                   : 0;
}

static char *
pick_name (MlMap *map, MlRandom *random, MlKind kind)
{
  static const char *const names[] = { "A & B <C>", "--",     "Łódź",  "東京", "\"Quoted\" 'twice'",
                                       "]]>",       "Dogwod", "North", "Köln" };

  return ml_map_make_unique_name (map, kind, names[ml_random_below (random, G_N_ELEMENTS (names))]);
}

static void
change_number (MlNumber *number, MlRandom *random)
{
  if (ml_random_below (random, 3) == 0)
    ml_number_unset (number);
  else
    ml_number_set (number, (double) ml_random_below (random, 20) - 5);
}

static void
edit_territory (MlEdit *edit, MlRandom *random, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId other = pick (map, random, ML_KIND_PLACE);
  MlRef condition = { pick (map, random, ML_KIND_PLACE), ML_CONDITION_KINDS };
  MlTerritory *territory = ml_edit_modify (edit, id);

  switch (ml_random_below (random, 6))
    {
    case 0:
      ml_edit_set_link (edit, id, other, ml_random_below (random, 2),
                        ml_random_below (random, 3) > 0);
      break;
    case 1:
      ml_edit_reverse_link (edit, id, other, ML_LINK_BORDER);
      break;
    case 2:
      ml_edit_set_link_conditions (edit, id, other, ML_LINK_BORDER, &condition,
                                   ml_random_below (random, 2));
      break;
    case 3:
      ml_edit_set_centre (edit, id, pick (map, random, ML_KIND_SHEET), 0,
                          (MlPoint){ ml_random_below (random, 800), 7 });
      break;
    case 4:
      change_number (&territory->bonus, random);
      break;
    default:
      change_number (&territory->neutral, random);
      territory->killer = ml_random_below (random, 2);
    }
}

static void
edit_group (MlEdit *edit, MlRandom *random, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);
  MlGroup *group = ml_edit_modify (edit, id);
  gboolean is_position = group->item.klass == &ml_position_class;
  MlContinent *continent = group->item.klass == &ml_continent_class ? (MlContinent *) group : NULL;
  MlId other = pick (map, random, ML_KIND_GROUP);
  guint choice = ml_random_below (random, continent != NULL ? 8 : 4);

  if (choice == 0)
    ml_edit_duplicate_group (edit, id);
  else if (choice == 1 && group->members->len > 0)
    g_array_remove_index (group->members, 0);
  else if (choice == 2 && group->members->len > 0)
    {
      change_number (&g_array_index (group->members, MlMember, 0).amount, random);
      g_array_index (group->members, MlMember, 0).role =
          is_position ? ML_ROLE_PLAIN : ml_random_below (random, ML_N_ROLES);
    }
  else if (choice <= 3 || continent == NULL)
    ml_edit_set_member (edit, id,
                        other != 0 && !is_position && ml_random_below (random, 4) == 0
                            ? other
                            : pick (map, random, ML_KIND_PLACE),
                        TRUE);
  else if (choice == 4)
    ml_edit_set_collection (edit, id, continent->tiers->len == 0);
  else if (choice == 5)
    change_number (&continent->required, random);
  else if (choice == 6)
    g_array_append_vals (continent->overrides, &(MlMember){ .ref = ML_REF (other, ML_KIND_GROUP) },
                         1);
  else
    change_number (&continent->bonus, random);
}

static void
edit_settings (MlEdit *edit, MlRandom *random)
{
  MlSettings *settings =
      ml_edit_modify (edit, ml_conquer_get_settings (ml_edit_get_map (edit))->item.id);

  change_number (&settings->minimum, random);
  change_number (&settings->max_positions, random);
  if (settings->segments->len > 0 && ml_random_below (random, 2))
    g_array_remove_index (settings->segments, ml_random_below (random, settings->segments->len));
  else
    g_array_append_vals (settings->segments,
                         &(MlSegment){ ML_NUMBER (30), ML_NUMBER (40), ML_NUMBER (5) }, 1);
}

static void
edit_at_random (MlMap *map, MlRandom *random)
{
  static const MlItemClass *const classes[] = { &ml_territory_class,  &ml_territory_class,
                                                &ml_continent_class,  &ml_continent_class,
                                                &ml_position_class,   &ml_objective_class,
                                                &ml_requirement_class };
  const MlItemClass *klass = ml_map_count (map, ML_KIND_PLACE) > 0
                                 ? classes[ml_random_below (random, G_N_ELEMENTS (classes))]
                                 : &ml_territory_class;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Random");
  g_autofree char *name =
      klass != &ml_position_class ? pick_name (map, random, klass->kind) : g_strdup ("");
  MlId id = pick (map, random, klass->kind);
  guint choice = id != 0 ? ml_random_below (random, 12) : 0;

  if (choice == 0)
    ml_edit_create (edit, klass, name);
  else if (choice == 1)
    ml_edit_rename (edit, id, name);
  else if (choice == 2)
    ml_edit_delete (edit, &id, 1);
  else if (choice == 3)
    ml_edit_move (edit, id, ml_random_below (random, 20));
  else if (choice == 4)
    edit_settings (edit, random);
  else if (klass == &ml_territory_class)
    edit_territory (edit, random, id);
  else
    edit_group (edit, random, id);
  ml_edit_commit (edit);
}

static void
describe_number (GString *text, const char *label, const MlNumber *number)
{
  g_autofree char *value = ml_number_to_string (number);

  if (value != NULL)
    g_string_append_printf (text, " %s=%s", label, value);
}

static void
describe_members (GString *text, MlMap *map, GArray *members)
{
  ML_FOR_EACH (const MlMember, member, members)
    {
      g_string_append_printf (text, " [%s %x %d %u]", ml_map_get_ref_name (map, &member->ref),
                              member->ref.kinds, member->ref.id != 0, member->role);
      describe_number (text, "amount", &member->amount);
    }
}

static void
describe_territory (GString *text, MlMap *map, const MlTerritory *territory)
{
  for (guint type = 0; type < ml_conquer_game.n_link_types; type++)
    ML_FOR_EACH (const MlLink, link, territory->place.links)
      if (link->type == type)
        g_string_append_printf (
            text, " [%u %s %d if %s]", type, ml_map_get_ref_name (map, &link->target),
            link->target.id != 0,
            ml_ref_is_empty (&link->condition) ? "" : ml_map_get_ref_name (map, &link->condition));

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    {
      const MlMarker *marker = ml_place_find_marker (&territory->place, sheet->id, 0);

      describe_number (text, sheet->name, marker != NULL ? &marker->x : &(MlNumber){ 0 });
      describe_number (text, sheet->name, marker != NULL ? &marker->y : &(MlNumber){ 0 });
    }
  describe_number (text, territory->killer ? "killer" : "neutral", &territory->neutral);
  describe_number (text, "bonus", &territory->bonus);
}

static void
describe_continent (GString *text, MlMap *map, const MlContinent *continent)
{
  describe_number (text, "bonus", &continent->bonus);
  describe_number (text, "required", &continent->required);
  describe_members (g_string_append (text, " overrides"), map, continent->overrides);
  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    {
      describe_number (text, "tier", &tier->required);
      describe_number (text, "adds", &tier->bonus);
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* All that a map means, by other code than the writer's. Saving may lift continents, so their
 * order is left out. */
static char *
describe (MlMap *map)
{
  const MlSettings *settings = ml_conquer_get_settings (map);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  describe_number (text, "minimum", &settings->minimum);
  if (ml_map_count (map, ML_KIND_POSITION) > 0)
    describe_number (text, "max", &settings->max_positions);
  ML_FOR_EACH (const MlSegment, segment, settings->segments)
    g_string_append_printf (text, " [%g %g %g]", segment->lower.value, segment->upper.value,
                            segment->divisor.value);
  g_ptr_array_add (lines, g_string_free (text, FALSE));

  for (MlKind kind = ML_KIND_PLACE; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      {
        text = g_string_new (NULL);
        g_string_printf (text, "%d %u %s", kind,
                         kind == ML_KIND_GROUP ? 0 : ml_map_index_of (map, item->id), item->name);
        if (ml_item_is_a (item, &ml_group_class))
          describe_members (text, map, ((const MlGroup *) item)->members);
        if (item->klass == &ml_territory_class)
          describe_territory (text, map, (const MlTerritory *) item);
        if (item->klass == &ml_continent_class)
          describe_continent (text, map, (const MlContinent *) item);
        g_ptr_array_add (lines, g_string_free (text, FALSE));
      }

  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static guint
count_comments (const char *text)
{
  guint count = 0;

  for (; (text = strstr (text, "<!--")) != NULL; text++)
    count++;
  return count;
}

static void
test_random_edits (gconstpointer path)
{
  for (guint seed = 0; seed < N_RUNS; seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);
      g_autoptr (MlMap) map = path != NULL ? ml_test_load_map (path) : ml_conquer_map_new ();
      g_autofree char *original = ml_test_write_xml (map);
      g_autofree char *saved = NULL, *meant = NULL, *read = NULL, *undone = NULL, *redone = NULL;
      g_autoptr (MlMap) reloaded = NULL;
      MlHistory *history = ml_history_for_map (map);

      for (guint i = 0; i < N_EDITS; i++)
        edit_at_random (map, &random);

      saved = ml_test_write_xml (map);
      reloaded = ml_test_read_xml (saved);
      meant = describe (map);
      read = describe (reloaded);
      g_assert_cmpstr (read, ==, meant);
      g_assert_cmpuint (count_comments (saved), ==, count_comments (original));

      while (ml_history_get_undo_name (history) != NULL)
        ml_history_undo (history);
      undone = ml_test_write_xml (map);
      g_assert_cmpstr (undone, ==, original);

      while (ml_history_get_redo_name (history) != NULL)
        ml_history_redo (history);
      redone = ml_test_write_xml (map);
      g_assert_cmpstr (redone, ==, saved);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/round-trip/new", NULL, test_random_edits);
  g_test_add_data_func ("/round-trip/every-rule", "cases/every-rule.xml", test_random_edits);
  g_test_add_data_func ("/round-trip/hand-typed", "cases/hand-typed.xml", test_random_edits);
  g_test_add_data_func ("/round-trip/unknown-name", "cases/faults/unknown-name.xml",
                        test_random_edits);
  g_test_add_data_func ("/round-trip/bad-value", "cases/faults/bad-value.xml", test_random_edits);
  g_test_add_data_func ("/round-trip/tag-order", "cases/faults/tag-order.xml", test_random_edits);
  return g_test_run ();
}
