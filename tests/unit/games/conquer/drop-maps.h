#pragma once

#include "games/conquer/play/ml-rulebook.h"
#include "ml-test.h"

/* A map with the given rules and the territories T0, T1… In @rules, "[0 1 2]" stands for the
 * <territory> elements that name T0, T1 and T2. The first @n_neutral start neutral. */
static inline MlMap *
make_map (const char *rules, guint n_territories, guint n_neutral)
{
  g_autoptr (GString) xml = g_string_new ("<map>");
  gboolean is_in_list = FALSE;

  for (const char *c = rules; *c != '\0'; c++)
    {
      gboolean ends_name = is_in_list && (*c == ' ' || *c == ']');
      gboolean starts_name = *c == '[' || (is_in_list && *c == ' ');

      g_string_append_printf (xml, "%s%s%.*s", ends_name ? "</territory>" : "",
                              starts_name ? "<territory>T" : "", !ends_name && !starts_name, c);
      is_in_list = starts_name || (is_in_list && !ends_name);
    }

  for (guint i = 0; i < n_territories; i++)
    g_string_append_printf (xml, "<territory><name>T%u</name>%s</territory>", i,
                            i < n_neutral ? "<neutral>2</neutral>" : "");
  return ml_test_read_xml (g_string_append (xml, "</map>")->str);
}

static inline MlRulebook *
make_rules (const char *rules, guint n_territories, guint n_neutral)
{
  g_autoptr (MlMap) map = make_map (rules, n_territories, n_neutral);

  return ml_rulebook_new (map);
}

#define CONTINENT(name, bonus, components, rest)                                                   \
  "<continent><name>" name "</name><bonus>" #bonus "</bonus><components>" components               \
  "</components>" rest "</continent>"
#define ZONE(components, rest) CONTINENT ("Zone", 2, components, rest)
#define REQUIRED(n) "<required>" #n "</required>"
#define POSITION(territories) "<position>" territories "</position>"
