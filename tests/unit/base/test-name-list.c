#include "config.h"

#include "base/ml-name-list.h"

static void
assert_names (const char *pasted, const char *expected)
{
  g_auto (GStrv) names = ml_name_list_parse (pasted);
  g_autofree char *joined = g_strjoinv ("/", names);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_only_the_names (void)
{
  static const char *const lists[] = {
    "Alder\r\nBirch\r\n\r\n  Cedar \r\n",
    "1.\tAlder\n2.\tBirch\n3.\tCedar\n",
    "9999.\tAlder\n10000.\tBirch\n10001.\tCedar\n",
    "1) Alder\n2) Birch\n(3) Cedar",
    "1.Alder\n2.Birch\n3.Cedar",
    "1 Alder\n2 Birch\n3 Cedar",
    "01 - Alder\n02 - Birch\n03 - Cedar",
    "a. Alder\nb. Birch\niii. Cedar",
    "A. Alder\nB. Birch\nC. Cedar",
    "•\tAlder\no\tBirch\n\uF0A7\tCedar\n",
    "- Alder\n  * Birch\n-Cedar",
    "# Wood\n- [ ] **Alder**\n- [x] Birch\n---\n- Cedar",
    "[b]Wood:[/b]\n[list=1]\n[*]Alder\n[*]Birch\n[*]Cedar\n[/list]",
    "Territories\nAlder\nBirch\nCedar",
    "North:\nAlder\nBirch\n\nSouth:\nCedar",
    "Alder, Birch, Cedar",
    "Alder; Birch; Cedar;",
    "Alder, Birch, and Cedar.",
    "Alder, Birch,\nCedar\n",
    "Alder,\nBirch,\nCedar",
    "North: Alder, Birch\nSouth: Cedar,",
    "\"Alder\", \"Birch\", 'Cedar'",
    "Alder\tBirch\tCedar",
    "Alder\tBirch\nCedar",
    "Name\tx\ty\nAlder\t120\t80\nBirch\t200\t95\nCedar\t3\t4\n",
    "Gebiet\tx\nAlder\t120\nBirch\t200\nCedar\t3\n",
    "My map\t\n\t\nRegion\tTerritory\nWood\tAlder\nWood\tBirch\nHill\tCedar",
    "1\tAlder\tWood\n2\tBirch\tHill\n3\tCedar\tDale",
    "Wood\tAlder\nWood\tBirch\nHill\tCedar",
    "```\nAlder\t1\nBirch\t2\nCedar\t3\nTotal\t6\n```",
    "Alder,120,80\nBirch,200,95\nCedar,3,4",
    "name;bonus\nAlder;1,5\nBirch;2\nCedar;",
    "| Name | x |\n|---|---|\n| Alder | 1 |\n| Birch | 2 |\n| Cedar | 3 |",
    "Alder 120 80\nBirch 200 95\nCedar (3, 4)",
    "Alder (3)\nBirch - 2\nCedar: 1",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    assert_names (lists[i], "Alder/Birch/Cedar");
  assert_names (" \n•\t\n", "");
}

static void
test_real_names_stay_whole (void)
{
  static const char *const lists[] = {
    "Area 51/St. Louis/Washington, D.C.",
    "Area 51/Route 66/Pier 39",
    "Sector 1 1/Sector 1 2",
    "Dock (1)/Dock (2)",
    "Berlin (1945)/Rome (1943)",
    "10 Downing Street/221 Baker Street",
    "1 Main Street/2 Main Street",
    "1st Army/2nd Army/49ers",
    "N. Africa/S. Africa/E. Indies",
    "N. Dakota/S. Carolina/W. Virginia",
    "1/2/3",
    "Trinidad and Tobago/Korea, Republic of/Gambia, The",
    "Georgia (US, south)/'s-Hertogenbosch/Bay & <Cove>/Москва",
  };
  static const char *const separators[] = { "\n", "\r\n• ", ", ", ",\n", ";", "\t" };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (separators); k++)
      {
        g_auto (GStrv) names = g_strsplit (lists[i], "/", -1);
        g_autofree char *pasted = g_strjoinv (separators[k], names);

        assert_names (pasted, lists[i]);
      }
  assert_names ("Paris, Texas\nParis, France", "Paris, Texas/Paris, France");
  assert_names ("\"Paris, Texas\",1,2\nArea 51,3,4", "Paris, Texas/Area 51");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/name-list/only-the-names", test_only_the_names);
  g_test_add_func ("/name-list/real-names-stay-whole", test_real_names_stay_whole);
  return g_test_run ();
}
