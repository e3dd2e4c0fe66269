/* Edits to a jDip plugin, as they come out in its files. */

#include "config.h"

#include <string.h>

#include "base/ml-files.h"
#include "base/ml-random.h"
#include "checks/ml-checks.h"
#include "games/jdip/files/ml-graphic-edits.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/jdip/model/ml-border-terms.h"
#include "games/jdip/model/ml-jdip.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-short-names.h"
#include "games/jdip/model/ml-turn.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "imaging/ml-picture.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"
#include "render/ml-symbols.h"

#define VARIANTS "variants.xml"
#define ADJACENCY "skerry_adjacency.xml"
#define SVG "skerry.svg"

/* Runs its statements as one edit of `map`. */
#define EDIT(...)                                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (MlEdit) edit = ml_edit_begin (map, "Test");                                         \
    __VA_ARGS__;                                                                                   \
    ml_edit_commit (edit);                                                                         \
  }                                                                                                \
  G_STMT_END
#define PLACE(name) ml_test_find (map, ML_KIND_PLACE, name)
#define POWER(name) ml_test_find (map, ML_KIND_POWER, name)
#define VARIANT(name) ml_test_find (map, ML_KIND_VARIANT, name)

static MlMap *
load (void)
{
  return ml_test_load_map ("jdip/skerry");
}

static char *
get_text (MlMap *map, const char *member)
{
  return ml_jdip_format.write_text (map, ml_test_find (map, ML_KIND_SOURCE, member));
}

static void
assert_says (MlMap *map, const char *member, const char *wanted, gboolean is_present)
{
  g_autofree char *text = get_text (map, member);

  if ((strstr (text, wanted) != NULL) != is_present)
    g_error ("%s %s “%s”:\n%s", member, is_present ? "lacks" : "has", wanted, text);
}

static guint
count_new_lines (MlMap *map, const char *member)
{
  g_autoptr (MlMap) original = load ();
  g_autofree char *before = get_text (original, member);
  g_autofree char *after = get_text (map, member);
  g_auto (GStrv) old_lines = g_strsplit (before, "\n", -1);
  g_auto (GStrv) lines = g_strsplit (after, "\n", -1);
  guint count = 0;

  for (char **line = lines; *line != NULL; line++)
    count += !g_strv_contains ((const char *const *) old_lines, *line);
  return count;
}

static void
replace_text (MlMap *map, const char *member, const char *old, const char *new)
{
  g_autofree char *before = get_text (map, member);
  g_autoptr (GString) text = g_string_new (before);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  EDIT (g_assert_true (ml_jdip_format.read_text (edit, ml_test_find (map, ML_KIND_SOURCE, member),
                                                 text->str, NULL)));
}

static MlMap *
reload (MlMap *map)
{
  g_autoptr (MlDocument) document = ml_document_new (map, &ml_jdip_format, NULL);
  g_autoptr (GFile) file = ml_test_get_scratch_file ("testVariant.zip");
  g_autoptr (MlDocument) again = NULL;

  g_assert_true (ml_document_save (document, file, NULL, NULL));
  again = ml_document_load (file, NULL, NULL);
  g_assert_nonnull (again);
  return g_object_ref (ml_document_get_map (again));
}

static void
assert_saves_clean (MlMap *map)
{
  g_autoptr (MlMap) saved = reload (map);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (MlProblems) problems = ml_map_check (i == 0 ? map : saved, NULL);

      g_assert_null (ml_problems_count (problems) > 0 ? ml_problems_get (problems, 0)->message
                                                      : NULL);
    }
}

static MlId
get_sheet (MlMap *map)
{
  return ((const MlItem *) ml_map_nth (map, ML_KIND_SHEET, 0))->id;
}

/* As the province tool does. */
static MlId
add_province (MlEdit *edit, const char *name, MlPoint at)
{
  MlMap *map = ml_edit_get_map (edit);
  MlPlace *place = ml_edit_create (edit, ml_jdip_game.place_class, name);

  place->board = ml_map_get_sheet (map, get_sheet (map))->board;
  ml_edit_set_centre (edit, place->item.id, get_sheet (map), ML_POINT_UNIT, at);
  return place->item.id;
}

static void
test_rename_province (void)
{
  g_autoptr (MlMap) map = load ();

  EDIT (ml_edit_set_short_name (edit, PLACE ("Ness"), "cap");
        ml_edit_rename (edit, PLACE ("Ness"), "Cape & Bay"));
  assert_says (map, ADJACENCY, "refs=\"nmk, cap, sou\"", TRUE);
  assert_says (map, ADJACENCY, "refs=\"cap/sc war\"", TRUE);
  assert_says (map, ADJACENCY, "from=\"cap-nc nor\"", TRUE);
  assert_says (map, SVG, "id=\"_cap\"", TRUE);
  assert_says (map, SVG, ">CAP</text>", TRUE);
  assert_says (map, SVG, ">Cape &amp; Bay</text>", TRUE);
  assert_says (map, SVG, "nes", FALSE);
  g_assert_cmpuint (count_new_lines (map, VARIANTS), ==, 3);
  g_assert_cmpuint (PLACE ("Cape & Bay (nc)"), !=, 0);
  assert_saves_clean (map);
}

static void
test_markers (void)
{
  g_autoptr (MlMap) map = load ();

  EDIT (ml_edit_set_centre (edit, PLACE ("Ness (nc)"), get_sheet (map), ML_POINT_UNIT,
                            (MlPoint){ 415, 215.5 }));
  assert_says (map, SVG, "\"nes-nc\"><jdipNS:UNIT x=\"415\" y=\"215.5\"/></", TRUE);
  EDIT (ml_edit_set_centre (edit, PLACE ("Ness"), get_sheet (map), ML_POINT_DISLODGED,
                            (MlPoint){ 25, 35 }));
  assert_says (map, SVG, "y=\"300\"/><jdipNS:DISLODGED_UNIT x=\"25\" y=\"35\"/><jdipNS:SUPPLY",
               TRUE);
  g_assert_cmpuint (count_new_lines (map, SVG), ==, 2);
}

static void
test_links_settle (void)
{
  g_autoptr (MlMap) map = load ();

  EDIT (add_province (edit, "Northern Deep", (MlPoint){ 700, 50 }));
  EDIT (ml_edit_set_link_both_ways (edit, PLACE ("Northern Deep"), PLACE ("Ness"), ML_LINK_FLEET,
                                    TRUE));
  EDIT (
      ml_edit_set_link_both_ways (edit, PLACE ("Skerry"), PLACE ("Ness (sc)"), ML_LINK_ARMY, TRUE));
  assert_says (
      map, ADJACENCY,
      "\"nde\" fullname=\"Northern Deep\">\n\t\t<ADJACENCY type=\"xc\" refs=\"nes-nc\"/>\n\t</",
      TRUE);
  assert_says (map, ADJACENCY, "refs=\"nes\" />\t<!-- an island -->", TRUE);
  assert_says (map, SVG, "<path id=\"nde\"", TRUE);
  assert_saves_clean (map);
}

static void
test_coasts_and_kinds (void)
{
  g_autoptr (MlMap) map = load ();

  EDIT (ml_edit_set_coast (edit, PLACE ("Northmark"), ML_LAYER_EAST, TRUE));
  assert_says (map, ADJACENCY, "type=\"ec\" refs=\"gre nes-nc\"", TRUE);
  assert_says (map, VARIANTS, "unit=\"fleet\" unitcoast=\"ec\"", TRUE);
  assert_saves_clean (map);

  EDIT (ml_edit_set_province_kind (edit, PLACE ("Ness"), ML_PROVINCE_COASTAL));
  assert_says (map, ADJACENCY, "type=\"xc\" refs=\"gre nor-ec sou war\"", TRUE);
  assert_says (map, SVG, "nes-", FALSE);
  assert_saves_clean (map);
}

static void
test_powers (void)
{
  g_autoptr (MlMap) map = load ();

  /* Both variants have a Norland, so its colour must stay for the other. */
  EDIT (ml_edit_rename (edit, POWER ("Sudria"), "3Rivers");
        ml_edit_rename (edit, POWER ("Norland"), "Boreal"));
  EDIT (ml_edit_set_power_colour (edit, POWER ("3Rivers"), ML_COLOUR_RGB (0x010203)));
  assert_says (map, SVG, "sudria", FALSE);
  assert_says (map, SVG, "power=\"3rivers\" color=\"#010203\"", TRUE);
  assert_says (map, SVG, ".unitX3rivers {fill:#010203;}\n\t\t.scX3rivers {fill:black;}", TRUE);
  assert_says (map, SVG, ".unitnorland {fill:#3a6ea5;}", TRUE);
  assert_says (map, SVG, ".unitboreal {fill:#3a6ea5;}", TRUE);
  assert_says (map, VARIANTS, "homepower=\"3rivers\" owner=\"Sudrian\"", TRUE);
  assert_saves_clean (map);

  EDIT (ml_edit_delete (edit, (MlId[]){ POWER ("3Rivers") }, 1));
  assert_says (map, VARIANTS, "\"sou\" homepower=\"none\" owner=\"none\"", TRUE);
  assert_saves_clean (map);
}

static void
test_variants (void)
{
  g_autoptr (MlMap) map = load ();
  g_autoptr (MlMap) saved = NULL;
  const char *description = "<p>Two shores race for one island.</p>\n\t\t<b>]]> & more</b>";

  EDIT (ml_jdip_set_string (&((MlVariant *) ml_edit_modify (edit, VARIANT ("Skerry")))->description,
                            description));
  g_assert_cmpuint (count_new_lines (map, VARIANTS), ==, 1);

  EDIT (ml_edit_duplicate_variant (edit, VARIANT ("Skerry")));
  EDIT (ml_edit_delete (edit, (MlId[]){ VARIANT ("Skerry") }, 1));
  assert_saves_clean (map);
  saved = reload (map);
  g_assert_cmpuint (ml_map_count (saved, ML_KIND_POWER), ==, 4);
  g_assert_cmpstr (((const MlVariant *) ml_map_nth (saved, ML_KIND_VARIANT, 1))->description, ==,
                   description);
  g_assert_cmpuint (
      ml_variant_count (saved, ml_map_nth (saved, ML_KIND_VARIANT, 1), 0).home_centres, ==, 2);
}

static void
test_text_keeps_ids (void)
{
  g_autoptr (MlMap) map = load ();
  MlId ness = PLACE ("Ness");

  replace_text (map, ADJACENCY, "\"Highfell\"", "\"Lowfell\"");
  g_assert_cmpuint (PLACE ("Ness"), ==, ness);
  EDIT (g_assert_false (ml_jdip_format.read_text (edit, 0, "<VARIANTS/>", NULL)));
  assert_says (map, ADJACENCY, "Lowfell", TRUE);
  ml_history_undo (ml_history_for_map (map));
  g_assert_cmpuint (count_new_lines (map, ADJACENCY), ==, 0);
}

/* A second adjacency file is drawn on the same SVG. */
static void
test_boards_share_a_drawing (void)
{
  g_autoptr (MlMap) map = load ();
  g_autoptr (MlDocument) document = ml_document_new (map, &ml_jdip_format, NULL);
  g_autoptr (GFile) folder = ml_test_get_scratch_file ("twins");
  g_autoptr (GFile) second = g_file_get_child (folder, "second.xml");
  g_autofree char *text = get_text (map, ADJACENCY);

  g_assert_true (ml_document_save (document, folder, NULL, NULL));
  g_assert_true (
      g_file_replace_contents (second, text, strlen (text), NULL, FALSE, 0, NULL, NULL, NULL));
  g_object_unref (document);
  document = ml_document_load (folder, NULL, NULL);
  g_set_object (&map, ml_document_get_map (document));
  replace_text (map, VARIANTS, ADJACENCY, "second.xml");

  EDIT (ml_edit_set_short_name (edit, PLACE ("Skerry"), "isl"));
  EDIT (ml_edit_set_centre (edit, PLACE ("Skerry"), get_sheet (map), ML_POINT_UNIT,
                            (MlPoint){ 16, 17 }));
  assert_says (map, ADJACENCY, "shortname=\"isl\"", TRUE);
  assert_says (map, "second.xml", "shortname=\"isl\"", TRUE);
  assert_says (map, SVG, "\"isl\"><jdipNS:UNIT x=\"16\" y=\"17\"/>", TRUE);
  assert_saves_clean (map);
}

static void
test_folder_changed_meanwhile (void)
{
  g_autoptr (MlMap) original = load ();
  g_autoptr (MlDocument) copy = ml_document_new (original, &ml_jdip_format, NULL);
  g_autoptr (GFile) folder = ml_test_get_scratch_file ("meanwhile");
  g_autoptr (GFile) drawing = g_file_get_child (folder, SVG);
  g_autoptr (MlDocument) document =
      ml_document_save (copy, folder, NULL, NULL) ? ml_document_load (folder, NULL, NULL) : NULL;
  MlMap *map = ml_document_get_map (document);
  g_autoptr (GBytes) on_disk = NULL;

  g_assert_true (g_file_replace_contents (drawing, "art", 3, NULL, FALSE, 0, NULL, NULL, NULL));
  for (guint i = 0; i < 2; i++)
    {
      EDIT (ml_edit_set_link (edit, PLACE ("Skerry"), PLACE ("Ness"), ML_LINK_ARMY, i == 0));
      g_assert_true (ml_document_save (document, folder, NULL, NULL));
    }
  EDIT (ml_edit_set_short_name (edit, PLACE ("Ness"), "cap"));
  g_assert_false (ml_document_save (document, folder, NULL, NULL));
  on_disk = ml_file_load (drawing, 1, NULL);
  g_assert_cmpmem (g_bytes_get_data (on_disk, NULL), g_bytes_get_size (on_disk), "art", 3);
}

static void
test_new_plugin (void)
{
  g_autoptr (GFile) file = ml_test_get_data_file ("jdip/skerry/skerry_thumb.png");
  g_autoptr (MlDocument) document = ml_jdip_document_new (file, "Sjö & <sky> @home", NULL);
  g_autoptr (MlMap) saved = reload (ml_document_get_map (document));
  g_autoptr (MlPicture) original = ml_picture_new_from_file (file, NULL);
  g_autoptr (MlPicture) shown =
      ml_picture_new_for_sheet (ml_map_nth (saved, ML_KIND_SHEET, 0), NULL);

  g_assert_cmpstr (ml_document_get_title (document), ==, "SjoSkyHomeVariant");
  g_assert_cmpstr (ml_map_get_default_variant (saved)->item.name, ==, "Sjö & <sky> @home");
  g_assert_cmpuint (ml_variant_count (saved, ml_map_get_default_variant (saved), 0).units, ==, 2);
  g_assert_cmpfloat (ml_picture_get_size (shown).height, ==, ml_picture_get_size (original).height);
  assert_saves_clean (ml_document_get_map (document));
}

static void
test_new_province_has_a_shape_and_labels (void)
{
  g_autoptr (MlMap) map = load ();
  const MlSheet *sheet = ml_map_nth (map, ML_KIND_SHEET, 0);
  MlId sheet_id = sheet->item.id;

  EDIT (MlPlace *added = ml_edit_create (edit, &ml_province_class, "Tarn");
        added->board = sheet->board;
        ml_edit_set_centre (edit, added->item.id, sheet_id, 0, (MlPoint){ 60, 250 }));
  assert_says (map, SVG, ">TAR</text>", TRUE);
  assert_says (map, SVG, ">Tarn</text>", TRUE);
  assert_says (map, SVG, " id=\"tar\"", TRUE);

  EDIT (ml_edit_delete (edit, (MlId[]){ PLACE ("Tarn") }, 1));
  g_assert_cmpuint (count_new_lines (map, SVG), ==, 0);
}

static MlPoint
get_centre (MlMap *map, const char *place, MlId sheet, guint role)
{
  MlPoint centre;

  g_assert_true (
      ml_map_get_centre (map, ml_map_get_place (map, PLACE (place)), sheet, role, &centre));
  return centre;
}

static void
test_markers_move_together (void)
{
  g_autoptr (MlMap) map = load ();
  g_autoptr (GArray) ness =
      g_array_append_vals (ml_array_new (MlId), (MlId[]){ PLACE ("Ness") }, 1);
  MlId sheet = get_sheet (map);
  MlPoint dislodged = get_centre (map, "Ness", sheet, ML_POINT_DISLODGED);

  EDIT (ml_edit_shift_markers (edit, ness, sheet, ML_ALL_ROLES, (MlPoint){ 10, 0 }));
  EDIT (ml_edit_shift_markers (edit, ness, sheet, ML_POINT_CENTRE, (MlPoint){ 1, 0 }));
  g_assert_cmpfloat (get_centre (map, "Ness", sheet, ML_POINT_UNIT).x, ==, 310);
  g_assert_cmpfloat (get_centre (map, "Ness", sheet, ML_POINT_DISLODGED).x, ==, dislodged.x + 10);
  g_assert_cmpfloat (get_centre (map, "Ness", sheet, ML_POINT_CENTRE).x, ==, 379);
  g_assert_cmpfloat (get_centre (map, "Ness (sc)", sheet, ML_POINT_UNIT).x, ==, 450);
  g_assert_cmpuint (count_new_lines (map, SVG), ==, 3);
}

static guint
count_guesses (MlMap *map, MlId sheet)
{
  return ((const MlPluginSheet *) ml_map_get (map, sheet))->guesses->len;
}

static void
test_guessed_markers (void)
{
  g_autoptr (MlMap) map = load ();
  g_autoptr (GFile) file = ml_test_get_data_file ("jdip/skerry/skerry_thumb.png");
  MlId second = 0;

  EDIT (second = ml_edit_add_graphic (edit, VARIANT ("Skerry"), file, NULL));
  g_assert_cmpuint (count_guesses (map, second), ==, 7);
  assert_saves_clean (map);
  EDIT (ml_edit_set_centre (edit, PLACE ("Skerry"), second, ML_POINT_UNIT, (MlPoint){ 9, 9 }));
  g_assert_cmpuint (count_guesses (map, second), ==, 6);

  /* It goes where its neighbour is, not where the sizes alone would put it. */
  EDIT (add_province (edit, "Stack", (MlPoint){ 705, 300 }));
  g_assert_cmpfloat (ml_point_distance (get_centre (map, "Stack", second, 0), (MlPoint){ 9, 9 }), <,
                     2);
  replace_text (map, ADJACENCY, "\"Highfell\"", "\"Highfell\" ");
  g_assert_cmpuint (count_guesses (map, second), ==, 7);
  g_assert_cmpuint (count_guesses (map, get_sheet (map)), ==, 0);
}

static MlSymbol *
list_symbols (MlMap *map)
{
  MlSymbol *all = g_new0 (MlSymbol, (gsize) ml_map_get_id_limit (map) * ML_N_POINTS);

  ml_jdip_game.symbols->list (map, get_sheet (map), 0, all);
  return all;
}

static void
test_symbols (void)
{
  g_autoptr (MlMap) map = load ();
  g_autofree MlSymbol *all = NULL;
  static const char *const different[] = { "Northmark", "Southwold", "Highfell",
                                           "Skerry",    "Grey Sea",  "Ness (nc)" };
  guint shapes = 0;

  replace_text (map, SVG, "\"Fleet\" width=\"30\"", "\"Fleet\" width=\"24\"");
  all = list_symbols (map);
#define SYMBOL(name, role) all[PLACE (name) * ML_N_POINTS + (role)]
  for (gsize i = 0; i < G_N_ELEMENTS (different); i++)
    {
      g_assert_false (shapes & 1U << SYMBOL (different[i], ML_POINT_UNIT).shape);
      shapes |= 1U << SYMBOL (different[i], ML_POINT_UNIT).shape;
    }
  g_assert_cmpfloat (SYMBOL ("Northmark", ML_POINT_UNIT).size, ==, 24);
  g_assert_cmphex (SYMBOL ("Northmark", ML_POINT_UNIT).colour, ==, ML_COLOUR_RGB (0x3A6EA5));
  g_assert_cmpfloat (SYMBOL ("Southwold", ML_POINT_CENTRE).size, ==, 16);

  /* A point in the SVG does not make a centre. */
  EDIT (ml_edit_clear_setup (edit, VARIANT ("Skerry"), ML_SETUP_CENTRES, PLACE ("Ness")));
  g_free (all);
  all = list_symbols (map);
  g_assert_cmpuint (SYMBOL ("Ness", ML_POINT_CENTRE).shape, ==, 0);
}

static void
test_short_names (void)
{
  static const char *const cases[][2] = {
    { "North Sea", "nth" },    { "North Africa", "naf" },
    { "Gulf of Lyon", "gol" }, { "Mid-Atlantic Ocean", "mao" },
    { "Black Sea", "bla" },    { "St. Petersburg", "stp" },
    { "Normandy", "nrm" },     { "Andorra", "anr" },
    { "The Wash", "was" },     { "Åland", "ala" },
    { "Ur", "urp" },           { "京都", "prv" },
  };
  g_autoptr (MlMap) map = load ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = ml_province_suggest_short_name (
          map, ml_map_get_default_variant (map)->board, 0, cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_new_powers_differ (void)
{
  g_autoptr (MlMap) map = load ();
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < 34; i++)
    EDIT (ml_edit_add_power (edit, VARIANT ("Skerry"), "Power"));
  ML_FOR_EACH_POWER (power, map, ml_map_get_variant (map, VARIANT ("Skerry")))
    g_assert_true (
        g_hash_table_add (colours, GUINT_TO_POINTER (ml_power_get_colour (map, power, 0))));
}

static void
test_border_terms (void)
{
  g_autoptr (MlMap) map = load ();
  MlId ice = ml_test_find (map, ML_KIND_BORDER_RULE, "ice");

  replace_text (map, ADJACENCY, "season=\"fall\"",
                "season=\"fall\" orderTypes=\"info.jdip.order.Move, march\"");
  EDIT (ml_edit_set_border_term (edit, ice, ML_BORDER_ORDER_TYPES, 2, TRUE);
        ml_edit_set_border_term (edit, ice, ML_BORDER_SEASON, ML_SEASON_FALL, FALSE));
  assert_says (map, ADJACENCY, "nor\" orderTypes=\"info.jdip.order.Move,info.jdip.order.Support\"",
               TRUE);
}

static void
test_turns (void)
{
  static const char *const cases[][2] = {
    { "Spring, 1901 Movement", "Spring, 1901, Movement" },
    { "adjustment/WINTER/01", "Fall, 1, Adjustment" },
    { "S1901R", "Spring, 1901, Retreat" },
    { "Summer, 264 BC, Movement", "Spring, 264 BC, Movement" },
    { "Spring 1901 Adjustment" },
    { "Fall 0 Movement" },
    { "Fall 1901" },
    { "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MlTurn turn = ml_turn_parse (cases[i][0]);
      g_autofree char *text = ml_turn_is_legal (turn) ? ml_turn_to_string (turn) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static MlId
pick (MlMap *map, MlKind kind, MlRandom *random)
{
  return ((const MlItem *) ml_map_nth (map, kind,
                                       ml_random_below (random, ml_map_count (map, kind))))
      ->id;
}

static void
edit_at_random (MlEdit *edit, MlRandom *random)
{
  MlMap *map = ml_edit_get_map (edit);
  MlId place = pick (map, ML_KIND_PLACE, random);
  MlId province = ml_map_get_province_of (map, place)->place.item.id;
  const MlPower *power = ml_map_get (map, pick (map, ML_KIND_POWER, random));
  guint variety = ml_random_below (random, 4);
  const char *name = (const char *[]){ "nor", "ske", "abc", "nmk" }[variety];
  g_autofree char *refusal = ml_province_refuse_name (map, province, name, TRUE);
  g_autofree char *fresh = ml_map_make_unique_name (map, ML_KIND_PLACE, "Norse Isle");
  guint choice = ml_random_below (random, 10);

  if (choice == 0 && ml_map_count (map, ML_KIND_PLACE) > 6)
    ml_edit_delete (edit, &place, 1);
  else if (choice == 1)
    add_province (edit, fresh, (MlPoint){ variety * 100, 40 });
  else if (choice == 2 && refusal == NULL)
    ml_edit_set_short_name (edit, province, name);
  else if (choice == 3)
    ml_edit_set_province_kind (edit, province, variety);
  else if (choice == 4)
    ml_edit_set_coast (edit, province, variety, ml_random_below (random, 2) == 0);
  else if (choice == 5)
    ml_edit_set_unit (edit, power->variant.id, province, power->item.id, variety % 2, variety);
  else if (choice == 6)
    ml_edit_set_supply_centre (edit, power->variant.id, province, power->item.id, 0);
  else if (choice == 7)
    ml_edit_set_centre (edit, place, get_sheet (map), variety % ML_N_POINTS,
                        (MlPoint){ 90, variety * 50 });
  else
    ml_edit_set_link_both_ways (edit, place, pick (map, ML_KIND_PLACE, random), variety % 2,
                                choice == 8);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
describe (MlMap *map)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      const MlProvince *province = ml_map_get_province_of (map, place->item.id);

      g_ptr_array_add (lines,
                       g_strdup_printf ("%s is %s, %d", place->item.name, province->short_name,
                                        ml_province_get_kind (map, province)));
      ML_FOR_EACH (const MlLink, link, place->links)
        g_ptr_array_add (lines, g_strdup_printf ("%s %u %s", place->item.name, link->type,
                                                 ml_map_get_ref_name (map, &link->target)));
      ML_FOR_EACH (const MlMarker, marker, place->markers)
        g_ptr_array_add (lines, g_strdup_printf ("%s %u at %.1f %.1f", place->item.name,
                                                 marker->role, marker->x.value, marker->y.value));
    }
  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    for (guint list = 0; list < ML_N_SETUP_LISTS; list++)
      ML_FOR_EACH (const MlSetupEntry, entry, variant->setup[list])
        g_ptr_array_add (lines, g_strjoin (" ", variant->item.name,
                                           ml_map_get_ref_name (map, &entry->province.ref),
                                           ml_map_get_ref_name (map, &entry->power), entry->unit,
                                           entry->coast, NULL));

  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

/* Whatever is done, the saved plugin reads back as it was shown, and undo restores every byte. */
static void
test_random_edits (void)
{
  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (MlMap) map = load ();
      g_autoptr (MlMap) saved = NULL;
      g_autofree char *shown = NULL;
      g_autofree char *read = NULL;
      MlRandom random = ml_random_seed (seed, 0);

      for (guint i = 0; i < 25; i++)
        EDIT (edit_at_random (edit, &random));
      saved = reload (map);
      shown = describe (map);
      read = describe (saved);
      g_assert_cmpstr (read, ==, shown);

      while (ml_history_get_undo_name (ml_history_for_map (map)) != NULL)
        ml_history_undo (ml_history_for_map (map));
      g_assert_cmpuint (count_new_lines (map, VARIANTS) + count_new_lines (map, ADJACENCY)
                            + count_new_lines (map, SVG),
                        ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jdip/rename-province", test_rename_province);
  g_test_add_func ("/jdip/markers", test_markers);
  g_test_add_func ("/jdip/links-settle", test_links_settle);
  g_test_add_func ("/jdip/coasts-and-kinds", test_coasts_and_kinds);
  g_test_add_func ("/jdip/powers", test_powers);
  g_test_add_func ("/jdip/variants", test_variants);
  g_test_add_func ("/jdip/text-keeps-ids", test_text_keeps_ids);
  g_test_add_func ("/jdip/boards-share-a-drawing", test_boards_share_a_drawing);
  g_test_add_func ("/jdip/folder-changed-meanwhile", test_folder_changed_meanwhile);
  g_test_add_func ("/jdip/new-plugin", test_new_plugin);
  g_test_add_func ("/jdip/new-province-has-a-shape-and-labels",
                   test_new_province_has_a_shape_and_labels);
  g_test_add_func ("/jdip/markers-move-together", test_markers_move_together);
  g_test_add_func ("/jdip/guessed-markers", test_guessed_markers);
  g_test_add_func ("/jdip/symbols", test_symbols);
  g_test_add_func ("/jdip/short-names", test_short_names);
  g_test_add_func ("/jdip/new-powers-differ", test_new_powers_differ);
  g_test_add_func ("/jdip/border-terms", test_border_terms);
  g_test_add_func ("/jdip/turns", test_turns);
  g_test_add_func ("/jdip/random-edits", test_random_edits);
  return g_test_run ();
}
