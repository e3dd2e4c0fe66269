#pragma once

#include "games/conquer/balance/ml-balance-findings.h"
#include "ml-test.h"

/* How one realm differs from the others. Zeros are as they have it. */
typedef struct
{
  int troops, farm, bonus;
} Realm;

/* Realms A, B… are alike but for @first. Each is a starting position, its Keep, with a Farm behind
 * it that pays a bonus, and a neutral Gate before it. All gates border each other. */
static inline MlMap *
make_realms (guint n_realms, Realm first, const char *extra)
{
  g_autoptr (GString) xml = g_string_new ("<map><positions max='1'>");
  const int end = 'A' + (int) n_realms;

  for (int c = 'A'; c < end; c++)
    g_string_append_printf (xml, "<position><territory start='%d'>Keep %c</territory></position>",
                            c == 'A' && first.troops ? first.troops : 6, c);
  g_string_append (xml, "</positions>");

  for (int c = 'A'; c < end; c++)
    {
      g_string_append_printf (
          xml,
          "<continent><name>Realm %c</name><bonus>%d</bonus><components>"
          "<territory>Keep %c</territory><territory>Farm %c</territory></components></continent>"
          "<territory><name>Keep %c</name><borders><border>Gate %c</border><border>Farm %c</border>"
          "</borders><neutral>3</neutral></territory>"
          "<territory><name>Farm %c</name><borders><border>Keep %c</border></borders>"
          "<neutral>%d</neutral></territory>"
          "<territory><name>Gate %c</name><borders><border>Keep %c</border>",
          c, c == 'A' && first.bonus ? first.bonus : 3, c, c, c, c, c, c, c,
          c == 'A' && first.farm ? first.farm : 1, c, c);
      for (int other = 'A'; other < end; other++)
        if (other != c)
          g_string_append_printf (xml, "<border>Gate %c</border>", other);
      g_string_append (xml, "</borders><neutral>12</neutral></territory>");
    }
  g_string_append_printf (xml, "%s</map>", extra);
  return ml_test_read_xml (xml->str);
}

static inline MlPlayMap *
compile (MlMap *map)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);

  return ml_play_map_new (rules);
}

static inline guint
count_findings (GPtrArray *findings, MlBalanceFindingKind kind)
{
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += ((const MlBalanceFinding *) findings->pdata[i])->kind == kind;
  return count;
}

/* The first of @kind, which must be there. */
static inline const MlBalanceFinding *
get_finding (GPtrArray *findings, MlBalanceFindingKind kind)
{
  guint i = 0;

  g_assert_cmpuint (count_findings (findings, kind), >, 0);
  while (((const MlBalanceFinding *) findings->pdata[i])->kind != kind)
    i++;
  return findings->pdata[i];
}

static inline guint
count_unfair_positions (const MlBalance *balance)
{
  g_autoptr (GPtrArray) findings = ml_balance_list_findings (balance);

  return count_findings (findings, ML_BALANCE_STRONG_POSITION)
         + count_findings (findings, ML_BALANCE_WEAK_POSITION);
}
