#include "config.h"

#include "ml-fuzz.h"

#include "checks/ml-checks.h"
#include "checks/ml-fixes.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/jdip/files/ml-plugin-xml.h"
#include "io/ml-sidecar.h"
#include "io/xml/ml-xml-parser.h"
#include "ml-test.h"

static void
check (MlMap *map)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);

  for (guint i = 0; i < ml_problems_count (problems); i++)
    ml_fuzz_assert_text (ml_problems_get (problems, i)->message);
}

/* The first fix of every problem, so that the writer has changes to make. */
static void
fix (MlMap *map)
{
  g_autoptr (MlProblems) problems = ml_map_check (map, NULL);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Fix");

  for (guint i = 0; i < ml_problems_count (problems); i++)
    ml_edit_fix_problem (edit, ml_problems_get (problems, i), 0, NULL);
  ml_edit_commit (edit);
}

/* A coast that only a link names is in no file, and goes when the link does. */
static guint
count_places (MlMap *map)
{
  guint count = 0;

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    {
      const MlCoast *coast = ml_map_get_coast (map, place->id);

      count += coast == NULL || coast->is_listed;
    }
  return count;
}

/* Whatever is saved must open again, with all its places. */
static void
save_and_reopen (MlMap *map, const MlFormat *format, GFile *file)
{
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlMap) reopened = NULL;

  format->write (map, file, output, notices, &error);
  g_assert_no_error (error);
  g_assert_true (g_file_equal (ml_output_get_file (output, 0), file));

  reopened = format->read (&(MlInput){ file, ml_output_get_content (output, 0) }, notices, &error);
  g_assert_no_error (error);
  ml_fuzz_assert_outcome (reopened, notices, error);
  g_assert_cmpuint (count_places (reopened), ==, count_places (map));
}

void
ml_fuzz_map (GBytes *input, GFile *folder)
{
  g_autoptr (GFile) file = g_file_get_child (folder, "Fuzz.map");
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) document = ml_document_load_content (file, input, notices, &error);
  MlMap *map;

  ml_fuzz_assert_outcome (document, notices, error);
  if (document == NULL)
    return;

  map = ml_document_get_map (document);
  ml_document_import (document, NULL);
  check (map);
  save_and_reopen (map, ml_document_get_format (document), file);
  fix (map);
  save_and_reopen (map, ml_document_get_format (document), file);
}

/* Returns the sidecar that saving would write, or NULL. */
static GBytes *
read_and_write_sidecar (GBytes *input, GFile *folder)
{
  g_autoptr (GFile) file = ml_fuzz_write (folder, "Noted.marchland", input);
  g_autoptr (MlMap) map = ml_test_load_map ("cases/hand-typed.xml");
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (MlSidecar) sidecar = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  GBytes *written;

  ml_sidecar_read (edit, file, notices);
  ml_edit_commit (edit);
  ml_fuzz_assert_outcome (map, notices, NULL);
  check (map);

  sidecar = ml_sidecar_new (map, file);
  ml_sidecar_write (sidecar, output);
  written = ml_output_get_content (output, ml_output_count (output) - 1);
  return written != NULL ? g_bytes_ref (written) : NULL;
}

/* A second save loses nothing of the first. */
void
ml_fuzz_sidecar (GBytes *input, GFile *folder)
{
  g_autoptr (GBytes) first = read_and_write_sidecar (input, folder);
  g_autoptr (GBytes) second = first != NULL ? read_and_write_sidecar (first, folder) : NULL;

  g_assert_true (first == NULL || (second != NULL && g_bytes_equal (first, second)));
}

/* The Skerry plugin, with @input for the file that has its root element. Mutating a whole zip would
 * seldom get past the checksums. */
static MlPackage *
make_plugin (GBytes *input)
{
  static const char *const names[] = { "variants.xml", "skerry_adjacency.xml", "skerry.svg" };
  g_autofree char *root = ml_xml_sniff_root (input, NULL);
  gsize replaced = g_strcmp0 (root, "PROVINCES") == 0 ? 1 : g_strcmp0 (root, "svg") == 0 ? 2 : 0;
  MlPackage *package = ml_package_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("jdip/skerry/", names[i], NULL);
      g_autoptr (GBytes) content = i == replaced ? g_bytes_ref (input) : ml_fuzz_load_data (path);

      ml_package_put (package, names[i], content);
    }
  return package;
}

static MlMap *
read_plugin (MlPackage *package, MlNotices *notices, GError **error)
{
  g_autoptr (MlMap) map = ml_map_new (&ml_jdip_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");
  g_autoptr (MlJdipReader) reader = ml_jdip_reader_new (edit, package, NULL, notices);

  if (!ml_variants_read (reader, error))
    return NULL;
  ml_edit_commit (edit);
  return g_object_ref (map);
}

void
ml_fuzz_plugin_member (GBytes *input, GFile *folder)
{
  g_autoptr (GFile) file = g_file_get_child (folder, "FuzzVariant.zip");
  g_autoptr (MlPackage) package = make_plugin (input);
  g_autoptr (MlNotices) notices = ml_notices_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MlMap) map = read_plugin (package, notices, &error);

  ml_fuzz_assert_outcome (map, notices, error);
  if (map == NULL)
    return;

  check (map);
  fix (map);
  save_and_reopen (map, &ml_jdip_format, file);
}
