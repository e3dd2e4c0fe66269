#include "config.h"

#include <string.h>

#include "base/ml-error.h"
#include "io/text/ml-repair.h"
#include "ml-test.h"

#define MAX_CLICKS 10

static char *
load_clean (void)
{
  g_autoptr (GFile) file = ml_test_get_data_file ("cases/every-rule.xml");
  char *text;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  return text;
}

/* Opens @typed as the window does, and takes each repair on offer until it is a map. */
static char *
repair_all (const char *typed)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Typed.xml");
  g_autoptr (GError) error = NULL;
  g_autoptr (MlRepair) repair = NULL;
  g_autoptr (MlDocument) document = NULL;
  char *text;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), typed, -1, NULL));
  g_assert_null (ml_document_load (file, NULL, &error));
  repair = ml_repair_new (file, NULL, error);
  g_assert_nonnull (repair);

  text = g_strdup (repair->text);
  for (guint n_clicks = 0; document == NULL; n_clicks++)
    {
      g_autofree char *before = text;
      const char *label;
      MlRepairFunc apply = ml_error_get_repair (error, &label);

      if (apply == NULL || n_clicks == MAX_CLICKS)
        g_error ("No repair for line %u: %s", ml_error_get_line (error), error->message);
      text = apply (before);
      g_clear_error (&error);
      document = ml_repair_try (repair, text, NULL, &error);
    }
  return text;
}

/* Each spoils the clean map in one way: a pattern, and what takes its place. */
static const char *const mistakes[][2] = {
  { "ä", "&auml;" },
  { "&amp;", "&" },
  { "killer=\"(\\w+)\"", "killer=\\1" },
  { "condition=\"([^\"]*)\"", "condition=“\\1”" },
  { "encoding=\"([^\"]*)\"", "encoding=\"\\1”" },
  { "</smallx>", "<smallx>" },
  { "\\z", "[/code]\nWhat do you think?" },
  { "\\A", "Code: Select all\n" },
  { "</?[a-z]+", "\\U\\0" },
};

static char *
spoil (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *spoilt = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_assert_cmpstr (spoilt, !=, text);
  return spoilt;
}

static void
test_repairs_give_the_clean_text (void)
{
  g_autofree char *clean = load_clean ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 60; round++)
    {
      guint chosen = round < G_N_ELEMENTS (mistakes)
                         ? 1U << round
                         : (guint) g_rand_int_range (random, 1, 1 << G_N_ELEMENTS (mistakes));
      g_autofree char *typed = g_strdup (clean);
      g_autofree char *repaired = NULL;

      for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
        if (chosen & (1U << i))
          {
            g_autofree char *before = typed;

            typed = spoil (before, mistakes[i][0], mistakes[i][1]);
          }
      repaired = repair_all (typed);
      g_assert_cmpstr (repaired, ==, clean);
    }
}

static void
test_a_part_gets_its_map (void)
{
  g_autofree char *clean = load_clean ();
  g_autofree char *no_start = spoil (clean, "<map>\n", "");
  g_autofree char *neither = spoil (no_start, "</map>\n", "");
  g_autofree char *from_no_start = repair_all (no_start);
  g_autofree char *from_neither = repair_all (neither);

  g_assert_cmpstr (from_no_start, ==, clean);
  g_assert_cmpstr (from_neither, ==, clean);
}

static void
test_comments_and_names_are_left_alone (void)
{
  g_autofree char *repaired = repair_all (
      "<map><!-- a=“b”> & &eacute; --><territory><name>“R&D” x=1 <![CDATA[&eacute;&]]></name>"
      "<borders><border condition=“King’s Oak”>&eacute;</border></borders></territory></map>");

  g_assert_cmpstr (
      repaired, ==,
      "<map><!-- a=“b”> & &eacute; --><territory><name>“R&amp;D” x=1 <![CDATA[&eacute;&]]></name>"
      "<borders><border condition=\"King’s Oak\">é</border></borders></territory></map>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repairs/give-the-clean-text", test_repairs_give_the_clean_text);
  g_test_add_func ("/repairs/a-part-gets-its-map", test_a_part_gets_its_map);
  g_test_add_func ("/repairs/leave-comments-and-names", test_comments_and_names_are_left_alone);
  return g_test_run ();
}
