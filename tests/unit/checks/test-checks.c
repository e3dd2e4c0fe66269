#include "config.h"

#include <math.h>
#include <string.h>

#include "base/ml-random.h"
#include "checks/ml-acceptance.h"
#include "checks/ml-checks.h"
#include "checks/ml-digest.h"
#include "checks/ml-fixes.h"
#include "ml-test.h"
#include "model/ml-board-edits.h"
#include "model/ml-history.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

/* A change to every-rule.xml, which has no problems. */
typedef struct
{
  const char *name;
  const char *old_text; /* its first occurrence is replaced */
  const char *new_text;
  const char *findings;
  const char *fixed; /* text in the file after the first finding's first fix, which must cure it */
  gboolean unambiguous;
} Case;

#define BIRCH "<border>Birch</border>"
#define CEDAR "<territory>Cedar</territory>"
#define NORTH "<name>North</name>"

static const Case cases[] = {
  { "accent", "<border>Gärten<", "<border>garten<", "unknown-name@145 one-way-border@216",
    "<border>Gärten<", TRUE },
  { "spacing", "<territory>King's Oak<", "<territory>King'sOak<", "unknown-name@27", ">King's Oak<",
    TRUE },
  { "swapped-letters", CEDAR, "<territory>Cdear</territory>", "unknown-name@57", CEDAR },
  { "nothing-near", CEDAR, "<territory>Atlantis</territory>", "unknown-name@57",
    "Birch</territory>\n\t\t</components>" },
  { "condition", "\"North\"", "\"north\"", "unknown-name@131", "condition=\"North\"", TRUE },
  { "lost-condition", "\"North\"", "\"\"", "unknown-name@131",
    "<border>Thorn</border>\n\t\t</borders>\n\t\t<coordinates>\n\t\t\t<smallx>56" },
  { "override", "<override>North", "<override>Nort", "unknown-name@77", "<override>North<" },
  { "wrong-tag", "<continent>North</continent>", "<territory>North</territory>", "unknown-name@73",
    "<continent>North</continent>" },
  { "contains-itself", CEDAR, CEDAR "<continent>North</continent>", "self-reference@57", CEDAR "\n",
    TRUE },
  { "overrides-itself", "<override>North", "<override>Both Shores", "self-reference@77",
    "<overrides>\n\t\t\t<override>South", TRUE },
  { "two-repeats", BIRCH, BIRCH BIRCH BIRCH, "repeated-entry@130 repeated-entry@130", BIRCH "\n",
    TRUE },
  { "repeat-that-differs", CEDAR, CEDAR "<territory type='blocker'>Cedar</territory>",
    "repeated-entry@57", CEDAR "\n" },
  { "counts-and-multiplies", CEDAR,
    CEDAR "<territory type='multiplier' factor='2'>Cedar</territory>", "" },
  { "border-and-bombardment", "<bombardment>Alder", "<bombardment>Rowan", "" },
  { "twice-in-a-position", "<territory>Fir</territory>",
    "<territory>Fir</territory><territory start='5'>Alder</territory>", "repeated-entry@19",
    "Fir</territory>\n", TRUE },
  { "forgotten-neutral", "<neutral>4</neutral>", "", "max-without-neutrals@16",
    "<neutral>3</neutral>" },
  { "repeated-value", NORTH, NORTH "<bonus>9</bonus>", "repeated-entry@53",
    "<bonus>9</bonus>\n\t\t<components>" },
  { "either-condition", BIRCH,
    "<border condition='Ivy'>Birch</border><border condition='South'>Birch</border>",
    "and-conditions@130", "<name>Ivy or South</name>\n\t\t<bonus>0</bonus>" },
  { "one-way-door", BIRCH, BIRCH "<border condition='Ivy'>Pine</border>", "one-way-border@130",
    "<border>Quince</border>\n\t\t\t<border condition=\"Ivy\">Alder</border>" },
  { "duplicate-continent", "<name>Swamp", "<name>Mills", "duplicate-continent@106" },
  { "no-name", "<name>Crown</name>", "", "missing-name@44" },
  { "no-bonus", "<bonus>3</bonus>", "", "bad-value@51" },
  { "unknown-type", "\"blocker\"", "\"Blocer\"", "bad-value@103", "type=\"blocker\"" },
  { "no-factor", " factor=\"1.5\"", "", "bad-value@102",
    "<territory>Juniper</territory>\n\t\t\t<territory type" },
  { "type-and-factor", "\"blocker\"", "'x' factor='y'", "bad-value@103" },
  { "killer", "killer=\"yes\"", "killer=\"true\"", "bad-value@320" },
  { "no-neutrals", "<neutral>4", "<neutral>0", "bad-troops@139" },
  { "coordinate", "<smallx>56", "<smallx>5 6", "bad-value@134" },
  { "half-a-coordinate", "\t\t\t<smally>82</smally>\n", "", "missing-coordinates@133",
    "<smally>82</smally>\n\t\t\t<largex>76" },
  { "tier-too-high", "required=\"4\"", "required=\"5\"", "required-too-high@86" },
  { "goal-too-high", "<required>1", "<required>5", "required-too-high@42" },
  { "collection", "<required>2", "<required>3", "collection-required@94", "<required>2<", TRUE },
  { "backwards", "<lower>9", "<lower>21", "bad-segment@12" },
  { "no-divisor", "<divisor>2</divisor>", "", "bad-segment@5" },
  { "gap-at-the-end", "<upper>20", "<upper>19", "segment-gap@12" },
  { "killer-to-spare", "<territory>Larch</territory>", "<territory>Maple</territory>", "" },
  { "mandatory-killer", "mandatory\">Olive", "mandatory\">Maple", "killer-in-continent@89" },
  { "above-the-picture", "<smally>82", "<smally>27", "off-image@135 size-mismatch@137",
    "<smally>28<" },
  { "mismatch", "<largex>76", "<largex>116", "size-mismatch@136", "<smallx>86<" },
  { "unknown-tag", NORTH, NORTH "<legend>1</legend>", "unknown-tag@52" },
  { "old-tag", "<map>", "<map><smallwidth>600</smallwidth>", "unknown-tag@2" },
  { "entry-without-list", "</borders>", "</borders>" BIRCH, "unknown-tag@132" },
  { "swapped-in-tag", "<neutral killer=\"yes\">6</neutral>", "<nuetral>6</nuetral>",
    "misspelt-tag@320", "<neutral>6</neutral>" },
  { "case-of-tag", "<bonus>3</bonus>", "<Bonus>3</Bonus>", "bad-value@51 misspelt-tag@53" },
  { "tag-between-two", "<smally>82</smally>", "<small>82</small>",
    "missing-coordinates@133 misspelt-tag@135" },
  { "misspelt-attribute", "killer=", "Kiler=", "misspelt-tag@320", "<neutral killer=\"yes\">" },
  { "loose-tier", "<bonus>3</bonus>", "<bonus required='2' note='x'>3</bonus>",
    "nonstandard-form@53 unknown-tag@53",
    "<bonuses>\n\t\t\t<bonus required=\"2\" note=\"x\">3</bonus>\n\t\t</bonuses>", TRUE },
  { "in-the-list-already", CEDAR, CEDAR "<territory>cedar</territory>", "unknown-name@57" },
  { "killer-in-goal", "Crown</name>\n\t\t<components>",
    "Crown</name>\n\t\t<components><territory>Maple</territory>", "killer-in-goal@46" },
  { "no-declaration", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "", "nonstandard-form@1",
    "<?xml", TRUE },
  { "comma", "1.5", "1,5", "nonstandard-form@102", "factor=\"1.5\"", TRUE },
};

static MlMap *
read_changed (const char *old_text, const char *new_text)
{
  g_autoptr (MlMap) clean = ml_test_load_map ("cases/every-rule.xml");
  g_autofree char *xml = ml_test_write_xml (clean);
  g_autoptr (GString) text = g_string_new (xml);

  g_assert_cmpuint (g_string_replace (text, old_text, new_text, 1), ==, 1);
  return ml_test_read_xml (text->str);
}

/* Those with @code, or all if it is NULL. */
static GPtrArray *
select_problems (MlProblems *problems, const char *code)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (code == NULL || g_str_equal (ml_problems_get (problems, i)->check->code, code))
      g_ptr_array_add (chosen, (gpointer) ml_problems_get (problems, i));
  return chosen;
}

static void
assert_findings (MlMap *map, const char *code, const char *expected)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (GPtrArray) chosen = select_problems (problems, code);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < chosen->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (chosen, i);

      if (!problem->accepted)
        g_string_append_printf (found, "%s@%u ", problem->check->code, problem->origin.line);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
fix_all (MlMap *map, const char *code)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (GPtrArray) chosen = select_problems (problems, code);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Fix");

  ml_edit_fix_problems (edit, chosen, NULL, NULL);
  ml_edit_commit (edit);
}

static void
test_case (gconstpointer data)
{
  const Case *change = data;
  g_autoptr (MlMap) map = read_changed (change->old_text, change->new_text);
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autofree char *fixed = NULL;
  const MlProblem *first;

  assert_findings (map, NULL, change->findings);
  if (change->fixed == NULL)
    return;

  first = ml_problems_get (problems, 0);
  g_assert_cmpint (first->fixes[0].unambiguous, ==, change->unambiguous);
  fix_all (map, first->check->code);
  fixed = ml_test_write_xml (map);
  g_assert_nonnull (strstr (fixed, change->fixed));
  assert_findings (map, first->check->code, "");

  ml_history_undo (ml_history_for_map (map));
  assert_findings (map, NULL, change->findings);
}

static void
test_isolation (void)
{
  g_autoptr (MlMap) map = ml_test_read_xml (
      "<map>\n"
      "<territory><name>A</name><borders><border>B</border></borders></territory>\n"
      "<territory><name>B</name></territory>\n"
      "<territory><name>C</name><borders><border>D</border><border>E</border></borders></territory>\n"
      "<territory><name>D</name><borders><border>C</border></borders></territory>\n"
      "<territory><name>E</name><bombardments><bombardment>A</bombardment></bombardments></territory>\n"
      "</map>");

  assert_findings (map, "split-map", "split-map@2");
  assert_findings (map, "unreachable", "unreachable@2");
  assert_findings (map, "no-borders", "no-borders@3 no-borders@6");
  assert_findings (map, "no-continents", "no-continents@1");
}

static void
test_pictures (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  MlId small_sheet = ml_conquer_get_sheet (map, ML_SHEET_SMALL);

  /* The lowest numbers are centred on y = 240, and the rightmost on x = 300. */
  ml_map_set_picture_size (map, small_sheet, (MlSize){ 630, 246 });
  assert_findings (map, NULL, "");
  ml_map_set_picture_size (map, small_sheet, (MlSize){ 316, 601 });
  assert_findings (map, NULL, "image-size@2");
  ml_map_set_picture_size (map, small_sheet, (MlSize){ 315, 600 });
  assert_findings (map, NULL, "off-image@191 off-image@266 off-image@345 off-image@416");
}

static void
test_form_goes_with_its_entry (void)
{
  g_autoptr (MlMap) map = read_changed (CEDAR, "<component colour='red'>Cedar</component>");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Remove");

  assert_findings (map, NULL, "nonstandard-form@57 unknown-tag@57");
  ml_edit_set_member (edit, ml_test_find (map, ML_KIND_GROUP, "North"),
                      ml_test_find (map, ML_KIND_PLACE, "Cedar"), FALSE);
  assert_findings (map, NULL, "");
  ml_edit_commit (edit);
}

static void
test_acceptance (void)
{
  g_autoptr (MlMap) map =
      read_changed (BIRCH, BIRCH "\n<border>Pine</border>\n<border>Olive</border>");
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (GPtrArray) first = g_ptr_array_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Accept");

  g_ptr_array_add (first, (gpointer) ml_problems_get (problems, 0));
  ml_edit_accept_problems (edit, first, TRUE);
  ml_edit_rename (edit, ml_test_find (map, ML_KIND_PLACE, "Pine"), "Yew");
  assert_findings (map, NULL, "one-way-border@132");

  ml_edit_accept_problems (edit, first, FALSE);
  assert_findings (map, NULL, "one-way-border@131 one-way-border@132");
  ml_edit_commit (edit);
}

/* Slow findings are older than the map: a warning was accepted since, and then its place went. */
static void
test_digest (void)
{
  g_autoptr (MlMap) map =
      read_changed (BIRCH, BIRCH "\n<border>Pine</border>\n<border>Olive</border>");
  g_autoptr (MlMap) snapshot = ml_map_snapshot (map);
  g_autoptr (MlProblems) slow = ml_map_check (snapshot, NULL);
  g_autoptr (MlProblems) quick = ml_problems_new (map);
  g_autoptr (GPtrArray) first = g_ptr_array_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Accept");
  g_autoptr (MlDigest) accepted = NULL;
  g_autoptr (MlDigest) deleted = NULL;
  MlId place = ml_problems_get (slow, 0)->subject;

  g_ptr_array_add (first, (gpointer) ml_problems_get (slow, 0));
  ml_edit_accept_problems (edit, first, TRUE);
  accepted = ml_digest_new (quick, slow, map, 0);
  g_assert_cmpuint (accepted->tally.n_accepted, ==, 1);
  g_assert_cmpuint (accepted->tally.counts[ML_LEVEL_WARNING], ==, 1);
  g_assert_cmpuint (accepted->tally.worst->other, ==, ml_test_find (map, ML_KIND_PLACE, "Olive"));
  g_assert_cmpuint (accepted->levels->len, ==, place + 1);
  g_assert_cmpint (g_array_index (accepted->levels, MlLevel, place), ==, ML_LEVEL_WARNING);

  ml_edit_delete (edit, &place, 1);
  deleted = ml_digest_new (quick, slow, map, 0);
  g_assert_cmpuint (ml_problems_count (deleted->problems), ==, 0);
  g_assert_cmpuint (deleted->levels->len, ==, 0);
  g_assert_null (deleted->tally.worst);
}

static void
test_overlaps_match_every_pair (void)
{
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Scatter");
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (GPtrArray) found = NULL;
  MlRandom random = ml_random_seed (1, 0);
  MlPoint centres[400];
  guint n_expected = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (centres); i++)
    {
      const MlItem *item = ml_edit_add (edit, &ml_territory_class, "");
      gboolean overlaps = FALSE;

      centres[i] =
          (MlPoint){ ml_random_below (&random, 600) - 50.0, ml_random_below (&random, 600) - 50.0 };
      ml_edit_set_centre (edit, item->id, ml_conquer_get_sheet (map, ML_SHEET_SMALL), 0,
                          centres[i]);
      for (gsize j = 0; j < i; j++)
        overlaps |=
            fabs (centres[i].x - centres[j].x) < 24 && fabs (centres[i].y - centres[j].y) < 12;
      n_expected += overlaps;
    }

  problems = ml_map_check (map, NULL);
  found = select_problems (problems, "numbers-overlap");
  g_assert_cmpuint (found->len, ==, n_expected);
  ml_edit_commit (edit);
}

static void
append_entries (GString *text, MlRandom *random, const char *tag, const char *attribute)
{
  static const char *const names[] = { "Ash", "Box", "Yew", "Lime", "ash", "Lim", "Atlantis", "" };

  for (guint i = ml_random_below (random, 5); i > 0; i--)
    {
      g_string_append_printf (text, "<%s", tag);
      if (attribute != NULL && ml_random_below (random, 2))
        g_string_append_printf (text, " %s='%s'", attribute, names[ml_random_below (random, 8)]);
      g_string_append_printf (text, ">%s</%s>\n", names[ml_random_below (random, 8)], tag);
    }
}

static MlMap *
make_tangle (MlRandom *random)
{
  static const char *const names[] = { "Ash", "Box", "Yew", "Lime" };
  g_autoptr (GString) text = g_string_new ("<map>");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_string_append_printf (text, "<territory><name>%s</name><borders>", names[i]);
      append_entries (text, random, "border", "condition");
      g_string_append_printf (text, "</borders></territory><continent><name>%s</name><components>",
                              names[i]);
      append_entries (text, random, "component", "type");
      append_entries (text, random, "continent", NULL);
      g_string_append (text, "</components><overrides>");
      append_entries (text, random, "override", NULL);
      g_string_append (text, "</overrides></continent>");
    }
  return ml_test_read_xml (g_string_append (text, "</map>")->str);
}

/* Fixing leaves nothing unambiguous, even once saved; and any mix of fixes can be undone. */
static void
test_fixes_on_tangles (void)
{
  for (guint seed = 0; seed < 150; seed++)
    {
      MlRandom random = ml_random_seed (seed, 0);
      g_autoptr (MlMap) map = make_tangle (&random);
      g_autofree char *before = ml_test_write_xml (map);
      g_autoptr (MlEdit) edit = ml_edit_begin (map, "Fix");
      g_autofree char *fixed =
          ml_edit_fix_unambiguous (edit, NULL, NULL) > 0 ? ml_test_write_xml (map) : NULL;
      g_autoptr (MlMap) reread = ml_test_read_xml (fixed);
      g_autoptr (MlEdit) again = ml_edit_begin (reread, "Fix");
      g_autofree char *undone = NULL;

      g_assert_cmpuint (ml_edit_fix_unambiguous (again, NULL, NULL), ==, 0);
      ml_edit_roll_back (edit);

      fix_all (map, NULL);
      g_object_unref (ml_test_read_xml (undone = ml_test_write_xml (map)));
      g_free (undone);
      ml_history_undo (ml_history_for_map (map));
      undone = ml_test_write_xml (map);
      g_assert_cmpstr (undone, ==, before);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/checks/case/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/checks/isolation", test_isolation);
  g_test_add_func ("/checks/pictures", test_pictures);
  g_test_add_func ("/checks/form-goes-with-its-entry", test_form_goes_with_its_entry);
  g_test_add_func ("/checks/acceptance", test_acceptance);
  g_test_add_func ("/checks/digest", test_digest);
  g_test_add_func ("/checks/overlaps-match-every-pair", test_overlaps_match_every_pair);
  g_test_add_func ("/checks/fixes-on-tangles", test_fixes_on_tangles);
  return g_test_run ();
}
