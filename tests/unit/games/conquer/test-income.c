#include "config.h"

#include "drop-maps.h"
#include "games/conquer/play/ml-reinforcements.h"
#include "games/conquer/play/ml-statement.h"
#include "model/ml-markers.h"

static MlIncome *
hold (MlMap *map, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, "; ", -1);
  g_autoptr (GArray) ids = ml_array_new (MlId);

  for (char **name = list; *name != NULL; name++)
    g_array_append_val (ids, (MlId){ ml_test_find (map, ML_KIND_PLACE, *name) });
  return ml_income_new_for_holding (map, (const MlId *) ids->data, ids->len);
}

static gint64
get_bonus (MlMap *map, const char *names)
{
  g_autoptr (MlIncome) income = hold (map, names);

  return income->bonus;
}

static char *
summarise (const MlIncome *income)
{
  GString *text = g_string_new (NULL);
  const char *separator = "";

  g_string_printf (text, "%d\t%d\t", (int) income->base, (int) income->total);
  for (const MlStanding *standing = income->standings;
       standing < income->standings + income->rules->n_continents; standing++)
    if (ml_standing_is_held (standing))
      {
        g_string_append_printf (text, "%s%s=%d", separator, standing->zone->item->name,
                                (int) standing->pay);
        separator = "; ";
      }
  return g_string_free (text, FALSE);
}

static void
test_table_of_cases (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (GFile) file = ml_test_get_data_file ("cases/every-rule.income.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  rows = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), ==, 15);

  for (char **row = rows + 1; *row != NULL; row++)
    {
      char *last_tab = strrchr (*row, '\t');
      g_autoptr (MlIncome) income = hold (map, last_tab + 1);
      g_autofree char *summary = summarise (income);

      *last_tab = '\0';
      g_assert_cmpstr (summary, ==, *row);
    }
}

static void
assert_says (MlMap *map, const char *names, const char *expected)
{
  g_autoptr (MlIncome) income = hold (map, names);
  g_autoptr (GArray) lines = ml_income_write_statement (income);
  g_autoptr (GString) text = g_string_new ("\n");

  ML_FOR_EACH (const MlStatementLine, line, lines)
    g_string_append_printf (text, "%s|%s|%s\n", line->title, line->detail, line->amount);
  if (strstr (text->str, expected) == NULL)
    g_error ("No “%s” in:%s", expected, text->str);
}

static void
test_statement (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  const char *shores = "Alder; Birch; Cedar; Quince; Rowan; Spruce";

  assert_says (map, "Fir", "1 territory|Raised from 0 to the minimum|2");
  assert_says (map, "Fir", "a corner|Holds 0, needs 1|Loses");
  assert_says (map, shores, "North|Overridden by Both Shores|0");
  assert_says (map, shores, "Crown|One territory short: Ivy|Not met");
  assert_says (map, "Ivy; Alder; Birch; Cedar; Quince; Rowan; Spruce", "Crown|Holds 2 of 2|Wins");
  assert_says (map, "Alder; Birch; Cedar; Quince; Rowan",
               "Both Shores|One territory short: Spruce|");
  assert_says (map, "Gärten; Ivy", "Orchards|One territory short: Olive|");
  assert_says (map, "Olive", "Orchards|One territory short|");
  assert_says (map, "Dogwood; Elm; Juniper", "Mills|Holds 2 of 2, multiplied by 1.5|+5");
  assert_says (map, "Dogwood; Elm; Nettle", "Mills|Blocked by Nettle|");
  assert_says (map, "Larch", "Guaranteed minimum|Nobody gets less than 2|+2");
  assert_says (map, "Larch", "Larch|Decay, from 3 to 2|−1");
  assert_says (map, "Alder", "Alder|Autodeploy, from 4 to 5|+1");
  assert_says (map, "Maple", "Maple|Killer neutral: reverts to 6");
  assert_says (map, "Alder", "Alder → Thorn|Needs North|Closed");
  assert_says (map, shores, "Alder → Thorn|Holds North|Open");
}

static void
test_conditions_and_killers (void)
{
  g_autoptr (MlMap) map = make_map (
      CONTINENT (
          "Keep", 5, "<territory>Killer</territory>",
          "") "<territory><name>Killer</name><neutral killer='yes'>1</neutral></territory>"
              "<territory><name>Gate</name><bonus>-9</bonus><borders><border condition='Keep'>T0</border>"
              "<border condition='T1'>T0</border></borders></territory>",
      2, 0);

  g_assert_cmpint (get_bonus (map, "Killer"), ==, 0);
  assert_says (map, "Gate", "Decay, from 3 to 1|−2");
  assert_says (map, "Gate; Killer", "Gate → T0|Needs T1|Closed\n");
  assert_says (map, "Gate; T1", "Gate → T0|Needs Keep|Closed\n");
  assert_says (map, "Gate; Killer; T1", "Gate → T0|Holds Keep|Open\n");
}

#define OVERRIDES(name) "<overrides><override>" name "</override></overrides>"

static void
test_overrides (void)
{
  g_autoptr (MlMap) map =
      make_map (CONTINENT ("A", 1, "[0]", "") CONTINENT ("B", 10, "[1]", OVERRIDES ("A"))
                    CONTINENT ("C", 100, "[2]", OVERRIDES ("B")),
                3, 0);

  g_assert_cmpint (get_bonus (map, "T0; T1; T2"), ==, 100);
  g_assert_cmpint (get_bonus (map, "T0; T2"), ==, 101);
}

#define TIMES(factor, name) "<territory type='multiplier' factor='" #factor "'>" name "</territory>"

static void
test_multipliers (void)
{
  g_autoptr (MlMap) map =
      make_map (CONTINENT ("A", 45,
                           "[0]" TIMES (0.7, "T1") TIMES (-1, "T2") TIMES (99999999, "T3")
                               TIMES (99999999, "T4") TIMES (99999999, "T5"),
                           ""),
                6, 0);

  g_assert_cmpint (get_bonus (map, "T0; T1"), ==, 32);
  g_assert_cmpint (get_bonus (map, "T0; T1; T2"), ==, -32);
  g_assert_cmpint (get_bonus (map, "T1; T2"), ==, 0);
  g_assert_cmpint (get_bonus (map, "T0; T3; T4; T5"), >, G_MAXINT);
}

#define SEGMENT(lower, upper, divisor)                                                             \
  "<reinforcement><lower>" #lower "</lower><upper>" #upper "</upper><divisor>" #divisor            \
  "</divisor></reinforcement>"

static void
test_segments (void)
{
  g_autoptr (MlMap) plain = make_map ("", 0, 0);
  g_autoptr (MlMap) map = make_map ("<reinforcements>" SEGMENT (9, 12, 4) SEGMENT (3, 6, 2)
                                        SEGMENT (20, 30, 0) "</reinforcements>",
                                    0, 0);
  const int expected[] = { 0, 0, 0, 0, 1, 1, 2, 3, 3, 3, 3, 3, 4, 4, 5 };

  for (guint n = 0; n < G_N_ELEMENTS (expected); n++)
    g_assert_cmpint (ml_reinforcements_from_territories (map, n), ==, expected[n]);
  g_assert_cmpint (ml_reinforcements_get_base (map, 31), ==, 3 + 23 / 3);
  g_assert_cmpint (ml_reinforcements_get_base (plain, 11), ==, 3);
  g_assert_cmpint (ml_reinforcements_get_base (plain, 14), ==, 4);
}

static void
test_faults_are_left_out (void)
{
  const char *faults[] = { "bad-minimum",     "bad-segment",         "bad-troops",    "bad-value",
                           "continent-cycle", "option-on-continent", "position-reuse" };
  g_autoptr (MlMap) clean = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlRulebook) clean_rules = ml_rulebook_new (clean);
  g_autoptr (MlMap) map = make_map (ZONE ("[0 0 9]", "") CONTINENT ("Empty", 7, "", ""), 1, 0);

  g_assert_cmpuint (clean_rules->left_out->len, ==, 0);
  g_assert_cmpint (get_bonus (map, "T0"), ==, 2);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strdup_printf ("cases/faults/%s.xml", faults[i]);
      g_autoptr (MlMap) faulty = ml_test_load_map (path);
      g_autoptr (MlRulebook) rules = ml_rulebook_new (faulty);

      g_assert_cmpuint (rules->left_out->len, ==, 1);
      g_assert_cmpuint (((MlNotice *) rules->left_out->pdata[0])->line, >, 0);
    }
}

static void
count_effect (guint *count, const MlChangeSet *changes)
{
  *count += ml_rulebook_is_affected_by (changes);
}

static void
test_only_rules_affect_the_rulebook (void)
{
  g_autoptr (MlMap) map = make_map ("", 1, 0);
  MlId id = ml_test_find (map, ML_KIND_PLACE, "T0");
  guint count = 0;
  g_autoptr (MlEdit) edit = NULL;

  g_signal_connect_swapped (map, "changed", G_CALLBACK (count_effect), &count);
  edit = ml_edit_begin (map, "Move");
  ml_edit_set_centre (edit, id, ml_conquer_get_sheet (map, ML_SHEET_SMALL), 0, (MlPoint){ 9, 9 });
  ml_edit_commit (edit);
  g_assert_cmpuint (count, ==, 0);

  ml_number_set (&((MlTerritory *) ml_edit_modify (edit, id))->neutral, 2);
  ml_edit_commit (edit);
  g_assert_cmpuint (count, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/income/table-of-cases", test_table_of_cases);
  g_test_add_func ("/income/statement", test_statement);
  g_test_add_func ("/income/conditions-and-killers", test_conditions_and_killers);
  g_test_add_func ("/income/overrides", test_overrides);
  g_test_add_func ("/income/multipliers", test_multipliers);
  g_test_add_func ("/income/segments", test_segments);
  g_test_add_func ("/income/faults-are-left-out", test_faults_are_left_out);
  g_test_add_func ("/income/only-rules-affect-the-rulebook", test_only_rules_affect_the_rulebook);
  return g_test_run ();
}
