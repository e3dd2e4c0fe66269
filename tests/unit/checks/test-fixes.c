/* Fixes that nobody chose must leave a map meaning what its author meant. */

#include "config.h"

#include <string.h>

#include "base/ml-random.h"
#include "checks/ml-checks.h"
#include "checks/ml-fixes.h"
#include "games/conquer/checks/ml-entries.h"
#include "games/conquer/play/ml-income.h"
#include "ml-test.h"
#include "model/ml-history.h"

/* Each row is one name: as it should be, with a stray space, and as people mistype it. Many rows
 * are a letter apart. */
static const char *const spellings[][4] = {
  { "Iran", "Iran\u00A0", "iran", "Irán" },        { "Iraq", "\u200BIraq", "IRAQ", "Ir aq" },
  { "Pier A", "Pier\u00A0A", "PierA", "pier  a" }, { "Pier B", "Pier \u00A0B", "Pier_B", "pier b" },
  { "Köln", "Köln\u3000", "Koln", "KÖLN" },        { "Köll", "\u00A0Köll", "Koll", "köll" },
};

#define N_NAMES G_N_ELEMENTS (spellings)

/* One map, written twice: as it was meant, and with slips. Some of its names are not placed yet. */
typedef struct
{
  MlRandom random;
  GString *meant;
  GString *typed;
  gboolean is_placed[N_NAMES];
} Author;

static gboolean
one_in (Author *author, guint n)
{
  return ml_random_below (&author->random, n) == 0;
}

static void
write_apart (Author *author, const char *meant, const char *typed)
{
  g_string_append (author->meant, meant);
  g_string_append (author->typed, typed);
}

static void
write_both (Author *author, const char *text)
{
  write_apart (author, text, text);
}

static void
write_entries (Author *author, const char *tag, const char *slipped_tag, guint owner)
{
  for (guint i = 0; i < N_NAMES; i++)
    {
      gboolean slips = author->is_placed[i] && one_in (author, 3);
      const char *name = spellings[i][slips ? 2 + one_in (author, 2) : 0];
      const char *typed_tag = one_in (author, 4) ? slipped_tag : tag;

      if (one_in (author, 2) || (i == owner && slips))
        continue;
      if (i != owner)
        g_string_append_printf (author->meant, "<%s>%s</%s>\n", tag, spellings[i][0], tag);
      for (guint n = one_in (author, 5) ? 2 : 1; n > 0; n--)
        g_string_append_printf (author->typed, "<%s>%s</%s>\n", typed_tag, name, typed_tag);
    }
}

static void
write_territory (Author *author, guint index)
{
  write_both (author, "<territory><name>");
  write_apart (author, spellings[index][0], spellings[index][one_in (author, 4)]);
  write_both (author, "</name><borders>");
  write_entries (author, "border", "border", index);
  write_both (author, "</borders></territory>\n");
}

static void
write_continent (Author *author, const char *name)
{
  write_both (author, "<continent><name>");
  write_both (author, name);
  write_both (author, "</name>");
  if (one_in (author, 2))
    write_both (author, "<bonus>3</bonus>");
  else
    write_apart (author,
                 "<bonuses><bonus required='2'>4</bonus><bonus required='3'>1</bonus></bonuses>",
                 "<bonus required='2'>4</bonus><bonus required='3'>1</bonus>");
  write_both (author, "<components>");
  write_entries (author, "territory", "component", N_NAMES);
  write_both (author, "</components></continent>\n");
}

static void
write_map (Author *author)
{
  /* It names every territory rightly, which is what shows up a stray space. */
  write_both (author, "<map><objective><name>All</name><components>");
  for (guint i = 0; i < N_NAMES; i++)
    {
      g_autofree char *entry = g_strdup_printf ("<territory>%s</territory>", spellings[i][0]);

      author->is_placed[i] = !one_in (author, 4);
      write_both (author, entry);
    }
  write_both (author, "</components></objective>\n");

  for (guint i = 0; i < N_NAMES; i++)
    if (author->is_placed[i])
      write_territory (author, i);
  write_continent (author, "East");
  write_continent (author, "West");
  write_both (author, "</map>");
}

/* Every name, every entry, and the income of every holding. */
static char *
describe_meaning (MlMap *map)
{
  GString *text = g_string_new (NULL);
  guint n_places = ml_map_count (map, ML_KIND_PLACE);
  MlEntry entry;

  for (MlKind kind = ML_KIND_PLACE; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      {
        g_string_append_printf (text, "\n%s:", item->name);
        for (guint i = 0; ml_item_get_entry (item, i, &entry); i++)
          g_string_append_printf (text, " [%s]", ml_map_get_ref_name (map, &entry.ref));
      }

  for (guint holding = 0; holding < 1U << n_places; holding++)
    {
      g_autoptr (MlIncome) income = NULL;
      MlId held[N_NAMES];
      guint n_held = 0;

      for (guint i = 0; i < n_places; i++)
        if (holding >> i & 1)
          held[n_held++] = ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, i))->id;
      income = ml_income_new_for_holding (map, held, n_held);
      g_string_append_printf (text, " %d", (int) income->total);
    }
  return g_string_free (text, FALSE);
}

static char *
fix (const char *xml)
{
  g_autoptr (MlMap) map = ml_test_read_xml (xml);
  g_autoptr (MlAppliedFixes) applied = ml_applied_fixes_new ();
  g_autofree char *before = ml_test_write_xml (map);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Fix");
  guint n_fixed = ml_edit_fix_unambiguous (edit, applied, NULL);
  g_autofree char *undone = NULL;
  char *fixed;

  ml_edit_commit (edit);
  fixed = ml_test_write_xml (map);
  g_assert_cmpuint (applied->len, ==, n_fixed);

  if (n_fixed > 0)
    ml_history_undo (ml_history_for_map (map));
  undone = ml_test_write_xml (map);
  g_assert_cmpstr (undone, ==, before);
  return fixed;
}

static void
test_meaning_is_kept (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (GString) meant_xml = g_string_new (NULL);
      g_autoptr (GString) typed_xml = g_string_new (NULL);
      g_autofree char *fixed_xml = NULL;
      g_autoptr (MlMap) meant = NULL;
      g_autoptr (MlMap) fixed = NULL;
      g_autofree char *wanted = NULL;
      g_autofree char *got = NULL;

      write_map (&(Author){ ml_random_seed (seed, 0), meant_xml, typed_xml });
      fixed_xml = fix (typed_xml->str);
      meant = ml_test_read_xml (meant_xml->str);
      fixed = ml_test_read_xml (fixed_xml);
      wanted = describe_meaning (meant);
      got = describe_meaning (fixed);
      g_assert_cmpstr (got, ==, wanted);
    }
}

#define MAP(body) "<?xml version=\"1.0\"?><map>" body "</map>"
#define TERRITORY(name, borders)                                                                   \
  "<territory><name>" name "</name><borders>" borders "</borders></territory>"
#define BORDER(name) "<border>" name "</border>"
#define GATE(condition) "<border condition='" condition "'>Box</border>"

static void
test_doubts_are_left_alone (void)
{
  static const char *const maps[] = {
    MAP (TERRITORY ("Ash", BORDER ("Box") BORDER ("box")) TERRITORY ("Box", "")),
    MAP (TERRITORY ("Ash", GATE ("Ash") GATE ("ash")) TERRITORY ("Box", "")),
    MAP (TERRITORY ("Ash", BORDER ("box")) TERRITORY ("Box", "") TERRITORY ("BOX", "")),
    /* With two of one name, an entry may mean either. */
    MAP (TERRITORY ("Ash", BORDER ("box")) TERRITORY ("Box", "") TERRITORY ("Box", "")),
    MAP (TERRITORY ("Ash", BORDER ("Box") BORDER ("Box")) TERRITORY ("Box", "")
             TERRITORY ("Box", "")),
    MAP (TERRITORY ("Box", BORDER ("Box")) TERRITORY ("Box", "")),
    /* An odd space that is used throughout does no harm. */
    MAP (TERRITORY ("Ash", BORDER ("Le\u00A0Box")) TERRITORY ("Le\u00A0Box", "")),
    MAP ("<territory><name>Ash</name><Neutral>3</Neutral></territory>"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *fixed = fix (maps[i]);

      g_assert_cmpstr (fixed, ==, maps[i]);
    }
}

static void
test_misspellings_within_misspellings (void)
{
  static const char typed[] =
      MAP ("<Territory><Name>Ash</Name><boarders><!-- c --><Border>Box</Border></boarders>"
           "<coordinates><smallx>1</smallx><small>2</small></coordinates></Territory>" TERRITORY (
               "Box", BORDER ("Ash")));
  g_autoptr (MlMap) map = ml_test_read_xml (typed);
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Fix");
  g_autofree char *fixed = NULL;
  g_autofree char *undone = NULL;

  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (g_str_equal (ml_problems_get (problems, i)->check->code, "misspelt-tag"))
      g_ptr_array_add (chosen, (gpointer) ml_problems_get (problems, i));
  g_assert_cmpuint (ml_edit_fix_problems (edit, chosen, NULL, NULL), ==, 5);
  ml_edit_commit (edit);

  g_assert_true (ml_map_is_linked (map, ml_test_find (map, ML_KIND_PLACE, "Ash"),
                                   ml_test_find (map, ML_KIND_PLACE, "Box"), ML_LINK_BORDER));
  fixed = ml_test_write_xml (map);
  g_assert_nonnull (strstr (fixed, "<!-- c -->" BORDER ("Box")));
  g_assert_nonnull (strstr (fixed, "<smally>2</smally>"));

  ml_history_undo (ml_history_for_map (map));
  undone = ml_test_write_xml (map);
  g_assert_cmpstr (undone, ==, typed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fixes/meaning-is-kept", test_meaning_is_kept);
  g_test_add_func ("/fixes/doubts-are-left-alone", test_doubts_are_left_alone);
  g_test_add_func ("/fixes/misspellings-within-misspellings",
                   test_misspellings_within_misspellings);
  return g_test_run ();
}
