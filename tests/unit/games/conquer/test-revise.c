#include "config.h"

#include "base/ml-random.h"
#include "games/conquer/artwork/ml-artwork.h"
#include "games/conquer/artwork/ml-redrawing.h"
#include "games/conquer/play/ml-income.h"
#include "games/conquer/revise/ml-dependents.h"
#include "games/conquer/revise/ml-revise.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "ml-test.h"
#include "model/ml-references.h"

#define AT(x, y)                                                                                   \
  "<coordinates><smallx>" #x "</smallx><smally>" #y "</smally><largex>" #x "</largex><largey>" #y  \
  "</largey></coordinates>"

/* Elm lies between West and East, with North abreast. West reaches North only with Elm. */
static const char woods[] =
    "<map><positions><position><territory>Elm</territory></position></positions>"
    "<objective><name>Crown</name><components><territory>Elm</territory><territory>East</territory></components></objective>"
    "<continent><name>Wood</name><bonus>2</bonus><components><territory>Elm</territory><territory>West</territory></components></continent>"
    "<territory><name>West</name><borders><border>Elm</border><border condition=\"Elm\">North</border></borders>" AT (
        100,
        300) "</territory>"
             "<territory><name>Elm</name><borders><border>West</border><border>East</border><border>North</border></borders>" AT (
                 200,
                 300) "<neutral>4</neutral></territory>"
                      "<territory><name>East</name><borders><border>Elm</border></borders><bombardments><bombardment>Elm</bombardment></bombardments>" AT (
                          400,
                          300) "</territory>"
                               "<territory><name>North</name><borders><border>Elm</border></borders>" AT (
                                   250,
                                   100) "</territory></map>";

static MlId
find (MlMap *map, const char *name)
{
  return ml_test_find (map, ML_KIND_PLACE, name);
}

static GArray *
list (MlMap *map, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  GArray *ids = ml_array_new (MlId);

  for (char **name = words; *name != NULL; name++)
    g_array_append_vals (ids, &(MlId){ find (map, *name) }, 1);
  return ids;
}

static void
assert_links (MlMap *map, const char *name, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ML_FOR_EACH (const MlLink, link, ml_map_get_place (map, find (map, name))->links)
    {
      g_string_append_printf (text, " %s%s", link->type == ML_LINK_BOMBARDMENT ? "!" : "",
                              ml_map_get_ref_name (map, &link->target));
      if (!ml_ref_is_empty (&link->condition))
        g_string_append_printf (text, "?%s", ml_map_get_ref_name (map, &link->condition));
    }
  g_assert_cmpstr (g_strchug (text->str), ==, expected);
}

static int
get_bonus (MlMap *map, const char *names)
{
  g_autoptr (GArray) ids = list (map, names);
  g_autoptr (MlIncome) income =
      ml_income_new_for_holding (map, (const MlId *) (gpointer) ids->data, ids->len);

  return (int) income->bonus;
}

/* +1 for each of Elm and North. */
static MlMap *
make_woods (void)
{
  MlMap *map = ml_test_read_xml (woods);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Rule");
  g_autoptr (GArray) sets = ml_array_new (MlId);
  MlId set = ml_edit_add_set (edit, (MlId[]){ find (map, "Elm"), find (map, "North") }, 2);
  MlId rule = ml_edit_add_rule (edit, ML_FORM_EVERY, 1, g_array_append_val (sets, set));

  ((MlRule *) ml_edit_modify (edit, rule))->count = ML_NUMBER (1);
  ml_edit_commit (edit);
  return map;
}

static MlId
split (MlMap *map, MlId place, MlPoint point)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Split");
  MlId part = ml_edit_split_territory (edit, place, "Oak",
                                       ml_conquer_get_sheet (map, ML_SHEET_LARGE), point);

  ml_edit_commit (edit);
  return part;
}

static void
merge (MlMap *map, MlId keeper, MlId other)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Merge");

  ml_edit_merge_territories (edit, keeper, other);
  ml_edit_commit (edit);
}

static MlMap *
save_and_read (MlMap *map)
{
  g_autofree char *xml = ml_test_write_xml (map);

  return ml_test_read_xml (xml);
}

static void
test_split (void)
{
  g_autoptr (MlMap) edited = make_woods ();
  g_autoptr (MlMap) map = NULL;

  split (edited, find (edited, "Elm"), (MlPoint){ 304, 278 });
  map = save_and_read (edited);
  assert_links (map, "Elm", "West North Oak");
  assert_links (map, "Oak", "East North Elm");
  assert_links (map, "East", "Oak !Elm !Oak");
  g_assert_cmpfloat (ml_map_get_territory (map, find (map, "Oak"))->neutral.value, ==, 4);
  g_assert_cmpint (get_bonus (map, "West Elm"), ==, 1);
  g_assert_cmpint (get_bonus (map, "West Elm Oak"), ==, 4);
}

static void
test_merge (void)
{
  g_autoptr (MlMap) edited = make_woods ();
  g_autoptr (MlMap) map = NULL;

  merge (edited, find (edited, "East"), find (edited, "Elm"));
  map = save_and_read (edited);
  assert_links (map, "East", "West North");
  assert_links (map, "West", "North?East East");
  g_assert_cmpint (get_bonus (map, "West East"), ==, 3);
  g_assert_cmpuint (((const MlGroup *) ml_map_nth (map, ML_KIND_OBJECTIVE, 0))->members->len, ==,
                    1);
  g_assert_true (ml_map_is_referred_to (map, ML_MASK (ML_KIND_POSITION), find (map, "East")));
}

static void
test_merging_undoes_any_split (void)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      MlRandom random = ml_random_seed (17, seed);
      g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
      g_autoptr (MlMap) before = ml_map_snapshot (map);
      const MlItem *place = ml_map_nth (
          before, ML_KIND_PLACE, ml_random_below (&random, ml_map_count (map, ML_KIND_PLACE)));
      MlPoint point = { ml_random_below (&random, 500), 0 };

      point.y = ml_random_below (&random, 500);
      merge (map, place->id, split (map, place->id, point));
      ML_FOR_EACH_ITEM (MlPlace, old, before, ML_KIND_PLACE)
        {
          g_assert_cmpuint (ml_map_get_place (map, old->item.id)->links->len, ==, old->links->len);
          ML_FOR_EACH (const MlLink, link, old->links)
            g_assert_true (ml_map_is_linked (map, old->item.id, link->target.id, link->type));
        }
      ML_FOR_EACH_ITEM (MlGroup, old, before, ML_KIND_GROUP)
        g_assert_cmpuint (ml_map_get_group (map, old->item.id)->members->len, ==,
                          old->members->len);
    }
}

static void
paste (MlMap *map, MlMap *source, const char *names)
{
  g_autoptr (MlMap) snapshot = ml_map_snapshot (source);
  g_autoptr (GArray) places = list (source, names);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Paste");

  g_array_unref (ml_edit_paste_territories (edit, snapshot, places, (MlPoint){ 9, 9 }));
  ml_edit_commit (edit);
}

static void
test_paste (void)
{
  g_autoptr (MlMap) source = make_woods ();
  g_autoptr (MlMap) other = ml_conquer_map_new ();
  g_autoptr (MlMap) bare = ml_conquer_map_new ();
  g_autoptr (MlMap) map = NULL;

  paste (other, source, "West Elm North");
  map = save_and_read (other);
  assert_links (map, "West", "Elm North?Elm");
  g_assert_cmpint (get_bonus (map, "West Elm North"), ==, 4);
  g_assert_cmpuint (ml_map_count (other, ML_KIND_RULE), ==, 1);
  g_assert_cmpuint (ml_map_count (map, ML_KIND_OBJECTIVE), ==, 0);

  paste (bare, source, "West North");
  assert_links (bare, "West", "");

  paste (source, source, "North");
  assert_links (source, "North 2", "Elm");
  assert_links (source, "West", "Elm North?Elm North 2?Elm");
  g_assert_cmpuint (((const MlGroup *) ml_map_nth (source, ML_KIND_SET, 0))->members->len, ==, 3);
}

static void
test_a_delete_names_its_losses (void)
{
  g_autoptr (MlMap) map = make_woods ();
  g_autoptr (GArray) elm = list (map, "Elm");
  g_autofree char *loss = ml_map_describe_loss (map, elm);

  g_assert_cmpstr (
      loss, ==,
      "the objective Crown; the border from West to North, which is gone; Position 1; the rule Set; the continent Wood; the set Set; the links of 3 territories");
}

/* Four stripes, in the order of the territories. */
static void
draw_stripes (MlMap *map)
{
  MlGrid grid = { 120, 90 };
  g_autofree guint16 *labels = g_new0 (guint16, ml_grid_count (grid));
  g_autofree guint8 *ground = g_new0 (guint8, ml_grid_count (grid));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Draw");

  for (int cell = 0; cell < ml_grid_count (grid); cell++)
    labels[cell] = 1 + cell % grid.width / 30;
  ml_artwork_draw (&(MlArtwork){ grid, labels, ground, .title = "It's \"Woods\"; <b>" }, edit, NULL,
                   NULL);
  ml_edit_commit (edit);
}

static GBytes *
redraw (MlMap *map)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Redraw");

  g_assert_true (ml_artwork_redraw (edit, NULL, NULL));
  ml_edit_commit (edit);
  return g_bytes_ref (
      ml_map_get_sheet (map, ml_conquer_get_sheet (map, ML_SHEET_SMALL))->picture_data);
}

static void
test_redraw (void)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Woods.xml");
  g_autoptr (GFile) picture = ml_test_get_scratch_file ("Woods.S.png");
  g_autoptr (MlMap) drawn = make_woods ();
  g_autoptr (MlDocument) document =
      ml_document_new (drawn, ml_formats_find ("conquer-club"), "Woods");
  g_autoptr (MlDocument) reopened = NULL;
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) same = NULL;
  g_autoptr (GBytes) changed = NULL;
  MlMap *map;

  g_assert_false (ml_artwork_can_redraw (drawn));
  draw_stripes (drawn);
  g_assert_true (ml_document_save (document, file, NULL, NULL));
  first = g_file_load_bytes (picture, NULL, NULL, NULL);
  reopened = ml_document_load (file, NULL, NULL);
  map = ml_document_get_map (reopened);
  g_assert_false (ml_artwork_is_retouched (map));
  g_assert_true (g_file_set_contents (g_file_peek_path (picture), "painted over", -1, NULL));
  g_assert_true (ml_artwork_is_retouched (map));

  same = redraw (map);
  g_assert_true (g_bytes_equal (same, first));
  split (map, find (map, "Elm"), (MlPoint){ 320, 60 });
  changed = redraw (map);
  g_assert_false (g_bytes_equal (changed, first));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/revise/split", test_split);
  g_test_add_func ("/revise/merge", test_merge);
  g_test_add_func ("/revise/merging-undoes-any-split", test_merging_undoes_any_split);
  g_test_add_func ("/revise/paste", test_paste);
  g_test_add_func ("/revise/a-delete-names-its-losses", test_a_delete_names_its_losses);
  g_test_add_func ("/revise/redraw", test_redraw);
  return g_test_run ();
}
