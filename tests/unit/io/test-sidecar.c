#include "config.h"

#include <string.h>

#include "base/ml-array.h"
#include "base/ml-files.h"
#include "checks/ml-checks.h"
#include "checks/ml-fixes.h"
#include "io/text/ml-typing.h"
#include "ml-test.h"
#include "model/ml-leftovers.h"
#include "model/ml-note.h"
#include "model/ml-references.h"
#include "model/ml-regions.h"

#define ALDER                                                                                      \
  "<territory><name>Alder</name><coordinates><largex>50</largex><largey>50</largey>"               \
  "</coordinates></territory>"
#define WOOD "<continent><name>Wood</name></continent>"
#define BIRCH "<territory><name>Birch</name></territory>"
#define WHOLE "<map>" WOOD ALDER BIRCH "</map>"

static void
write_text (const char *name, const char *text, gssize length)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file (name);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, length, NULL));
}

static char *
read_text (const char *name)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file (name);
  char *text = NULL;

  g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL);
  return text;
}

static MlDocument *
open_map (const char *text, MlNotices *notices)
{
  g_autoptr (GFile) file = ml_test_get_scratch_file ("Trees.xml");

  write_text ("Trees.xml", text, -1);
  return ml_document_load (file, notices, NULL);
}

static void
save (MlDocument *document)
{
  g_assert_true (ml_document_save (document, ml_document_get_file (document), NULL, NULL));
}

/* Gives the first place the whole of the last picture, and a note. */
static void
furnish (MlMap *map)
{
  static const guint16 values[] = { 1, 1, 1, 1 };
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Furnish");
  g_autoptr (GBytes) cells = g_bytes_new_static (values, sizeof values);
  g_autoptr (GArray) places = ml_array_new (MlRef);
  const MlItem *place = ml_map_nth (map, ML_KIND_PLACE, 0);
  const MlItem *sheet = ml_map_nth (map, ML_KIND_SHEET, ml_map_count (map, ML_KIND_SHEET) - 1);

  g_array_append_vals (places, &ML_REF (place->id, ML_KIND_PLACE), 1);
  ml_edit_set_regions (edit, sheet->id, 2, 2, cells, places);
  ml_edit_set_note (edit, "terrain", place->id, 0, "forest");
  ml_edit_commit (edit);
}

/* Returns the text of the sidecar. */
static char *
make_furnished_map (void)
{
  g_autoptr (MlDocument) document = NULL;

  write_text ("Trees.marchland", "[Colours]\n1=continent:Wood;#3584e4;\n", -1);
  document = open_map (WHOLE, NULL);
  furnish (ml_document_get_map (document));
  save (document);
  return read_text ("Trees.marchland");
}

static void
assert_sidecar (const char *expected)
{
  g_autofree char *text = read_text ("Trees.marchland");

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_cut_off_file_is_kept (void)
{
  g_autofree char *whole = make_furnished_map ();
  g_autoptr (GFile) backup = ml_test_get_scratch_file ("Trees.marchland~");
  const char *regions = strstr (whole, "[Regions]");

  /* The last bytes are a checksum, without which nothing is lost. */
  for (gsize length = regions - whole + 1; length < strlen (whole) - 12; length += 3)
    {
      g_autoptr (MlNotices) notices = ml_notices_new ();
      g_autoptr (MlDocument) document = NULL;
      g_autofree char *kept = NULL;

      write_text ("Trees.marchland", whole, (gssize) length);
      document = open_map (WHOLE, notices);
      g_assert_cmpuint (notices->len, ==, 1);
      save (document);
      kept = read_text ("Trees.marchland~");
      g_assert_nonnull (kept);
      g_assert_cmpmem (kept, strlen (kept), whole, length);
      g_assert_true (g_file_delete (backup, NULL, NULL));
    }
}

static void
test_a_backup_is_never_replaced (void)
{
  static const char *const damaged[] = { "[Notes]\n1=first", "[Later]\nkey=second" };
  static const char *const backups[] = { "Trees.marchland~", "Trees.marchland.2~" };

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autoptr (MlDocument) document = NULL;

      write_text ("Trees.marchland", damaged[i], -1);
      document = open_map (WHOLE, NULL);
      save (document);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *kept = read_text (backups[i]);

      g_assert_cmpstr (kept, ==, damaged[i]);
    }
}

static void
test_a_rename_outside_loses_nothing (void)
{
  g_autofree char *whole = make_furnished_map ();
  g_autoptr (MlDocument) renamed = open_map ("<map>" BIRCH "</map>", NULL);
  g_autoptr (MlDocument) restored = NULL;

  save (renamed);
  restored = open_map (WHOLE, NULL);
  save (restored);
  assert_sidecar (whole);
}

static void
test_a_cut_and_a_later_paste_lose_nothing (void)
{
  g_autofree char *whole = make_furnished_map ();
  g_autoptr (MlDocument) document = open_map (WHOLE, NULL);
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  g_autoptr (GArray) leftovers = NULL;

  g_assert_true (ml_typing_apply (typing, "", "<map>" BIRCH "</map>", NULL));
  save (document);
  g_assert_true (ml_typing_apply (typing, "", "<map>" WOOD BIRCH ALDER "</map>", NULL));
  save (document);
  assert_sidecar (whole);
  leftovers = ml_map_list_leftovers (ml_document_get_map (document));
  g_assert_cmpuint (leftovers->len, ==, 0);
}

static void
test_typing_keeps_the_regions_of_a_plugin (void)
{
  g_autoptr (GFile) file = ml_test_get_data_file ("jdip/skerry");
  g_autoptr (MlDocument) document = ml_document_load (file, NULL, NULL);
  g_autoptr (MlTyping) typing = ml_typing_new (document);
  MlMap *map = ml_document_get_map (document);
  g_autofree char *text = ml_document_get_format (document)->write_text (map, 0);
  g_autofree char *typed = g_strconcat (text, "<!-- more -->", NULL);

  furnish (map);
  g_assert_true (ml_typing_apply (typing, "", typed, NULL));
  g_assert_nonnull (ml_map_get_regions (map));
  g_assert_nonnull (ml_map_get_place (map, ml_regions_get_place (ml_map_get_regions (map), 0, 0)));
}

/* Applies one fix of each leftover, and returns the sidecar that results. */
static char *
settle_renamed (guint fix)
{
  g_autoptr (GString) text = g_string_new (WHOLE);
  g_autoptr (MlDocument) document = NULL;
  g_autoptr (MlProblems) problems = NULL;
  g_autoptr (MlEdit) edit = NULL;

  g_free (make_furnished_map ());
  g_string_replace (text, "Alder", "Old Mill", 0);
  g_string_replace (text, "Wood", "Woods", 0);
  document = open_map (text->str, NULL);
  problems = ml_map_check (ml_document_get_map (document), NULL);

  edit = ml_edit_begin (ml_document_get_map (document), "Fix");
  for (guint i = 0; i < ml_problems_count (problems); i++)
    if (g_str_equal (ml_problems_get (problems, i)->check->code, "leftover"))
      g_assert_true (ml_edit_fix_problem (edit, ml_problems_get (problems, i), fix, NULL));
  ml_edit_commit (edit);
  save (document);
  return read_text ("Trees.marchland");
}

static void
test_leftovers_can_be_given (void)
{
  g_autofree char *sidecar = settle_renamed (0);

  g_assert_nonnull (strstr (sidecar, "[Colours]\n1=continent:Woods;#3584e4;\n"));
  g_assert_nonnull (strstr (sidecar, "[Notes]\n1=terrain;territory:Old Mill;;forest;\n\n"));
  g_assert_nonnull (strstr (sidecar, "\n1=territory:Old Mill;\n"));
}

static void
test_leftovers_can_be_dropped (void)
{
  g_autofree char *sidecar = settle_renamed (1);

  g_assert_null (strstr (sidecar, "territory:"));
  g_assert_null (strstr (sidecar, "continent:"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sidecar/cut-off-is-kept", test_a_cut_off_file_is_kept);
  g_test_add_func ("/sidecar/backup-is-never-replaced", test_a_backup_is_never_replaced);
  g_test_add_func ("/sidecar/rename-outside", test_a_rename_outside_loses_nothing);
  g_test_add_func ("/sidecar/cut-and-paste", test_a_cut_and_a_later_paste_lose_nothing);
  g_test_add_func ("/sidecar/plugin-typing", test_typing_keeps_the_regions_of_a_plugin);
  g_test_add_func ("/sidecar/leftovers-given", test_leftovers_can_be_given);
  g_test_add_func ("/sidecar/leftovers-dropped", test_leftovers_can_be_dropped);
  return g_test_run ();
}
