#include "config.h"

#include "games/conquer/model/ml-figures.h"
#include "ml-test.h"

static void
test_continents (void)
{
  static const struct
  {
    const char *name;
    MlContinentFigures figures;
  } cases[] = {
    /* Alder is bombarded by Maple, and bordered by Thorn on a condition. */
    { "North", { 3, 3, 6, 3 } },
    { "Both Shores", { 6, 6, 9, 6 } },
    /* The multiplier and the blocker are outside. */
    { "Mills", { 2, 2, 3, 2 } },
    /* Either of the two is enough. */
    { "Swamp", { 2, 2, 7, 1 } },
  };
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlFigures) figures = ml_figures_new (map);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MlContinentFigures found =
          ml_figures_measure (figures, ml_test_find (map, ML_KIND_GROUP, cases[i].name));

      g_assert_cmpuint (found.size, ==, cases[i].figures.size);
      g_assert_cmpuint (found.to_defend, ==, cases[i].figures.to_defend);
      g_assert_cmpuint (found.attackers, ==, cases[i].figures.attackers);
      g_assert_cmpint (found.suggested_bonus, ==, cases[i].figures.suggested_bonus);
    }
}

static void
test_subcontinent_shares (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/every-rule.xml");
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "Any One");
  g_autoptr (MlFigures) figures = NULL;
  MlId both = ml_test_find (map, ML_KIND_GROUP, "Both Shores");

  ML_FOR_EACH (const MlMember, shore, ml_map_get_group (map, both)->members)
    ml_number_set (&((MlContinent *) ml_edit_modify (edit, shore->ref.id))->required, 1);
  ml_edit_commit (edit);

  /* One in three of each shore is a third of the 5.5 that all six are worth. */
  figures = ml_figures_new (map);
  g_assert_cmpint (ml_figures_measure (figures, both).suggested_bonus, ==, 2);
}

static void
test_cycle (void)
{
  g_autoptr (MlMap) map = ml_test_load_map ("cases/faults/continent-cycle.xml");
  g_autoptr (MlFigures) figures = ml_figures_new (map);

  g_assert_cmpuint (
      ml_figures_measure (figures, ml_test_find (map, ML_KIND_GROUP, "Both Shores")).size, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/continents", test_continents);
  g_test_add_func ("/figures/subcontinent-shares", test_subcontinent_shares);
  g_test_add_func ("/figures/cycle", test_cycle);
  return g_test_run ();
}
