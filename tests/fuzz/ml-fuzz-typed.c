#include "config.h"

#include "ml-fuzz.h"

#include "base/ml-name-list.h"
#include "base/ml-text.h"
#include "games/jdip/model/ml-turn.h"
#include "ml-test.h"

/* Each name in a pasted list is the same after saving and opening. */
static void
paste_names (const char *text)
{
  g_auto (GStrv) names = ml_name_list_parse (text);
  g_autoptr (MlMap) map = ml_conquer_map_new ();
  g_autoptr (MlMap) reopened = NULL;
  g_autofree char *xml = NULL;
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Paste");

  for (guint i = 0; names[i] != NULL; i++)
    ml_edit_add (edit, &ml_territory_class, names[i]);
  ml_edit_commit (edit);

  xml = ml_test_write_xml (map);
  reopened = ml_test_read_xml (xml);
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_cmpstr (((const MlItem *) ml_map_nth (reopened, ML_KIND_PLACE, i))->name, ==,
                     names[i]);
}

static void
type_number (const char *text)
{
  MlNumber number = ml_number_parse (text, TRUE);
  g_autofree char *written = ml_number_to_string (&number);
  MlNumber again = ml_number_parse (written, TRUE);

  g_assert_cmpint (again.is_valid, ==, number.is_valid);
  g_assert_cmpfloat_with_epsilon (again.value, number.value, 1e-6);
}

static void
type_turn (const char *text)
{
  MlTurn turn = ml_turn_parse (text);
  g_autofree char *written = ml_turn_is_legal (turn) ? ml_turn_to_string (turn) : NULL;
  MlTurn again = written != NULL ? ml_turn_parse (written) : turn;

  g_assert_true (again.season == turn.season && again.year == turn.year
                 && again.phase == turn.phase);
}

void
ml_fuzz_typed_text (GBytes *input, GFile *folder)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  g_autofree char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  g_autofree char *folded = ml_text_fold (text);

  ml_fuzz_assert_text (folded);
  paste_names (text);
  type_number (text);
  type_turn (text);
}
