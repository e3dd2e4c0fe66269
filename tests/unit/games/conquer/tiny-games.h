#pragma once

#include "games/conquer/engine/ml-match.h"
#include "ml-test.h"

/* A game on a map that is written in a line or two. Territories are A, B, C… */
typedef struct
{
  /* For each territory its owner and troops, and maybe autodeploy or k for a killer neutral:
   * "1:10 0:3k 2:1+2". */
  const char *board;
  /* "A-B" is a border, "A>B" a one-way border and "A*B" a bombardment. "A>B?C" has a condition. */
  const char *links;
  /* XML in which "[AB]" stands for the <territory> elements that name A and B. */
  const char *rules;
  MlMatchSettings settings; /* two players unless it says otherwise */
} TinyGame;

#define SLOT(letter) ((guint) ((letter) - 'A'))
#define GOAL(tag, components, required)                                                            \
  "<" tag "><name>" tag "</name><components>" components "</components><required>" #required       \
  "</required></" tag ">"
#define BONUS(name, bonus, components, rest)                                                       \
  "<continent><name>" name "</name><bonus>" #bonus "</bonus><components>" components               \
  "</components>" rest "</continent>"

static inline void
append_tiny_rules (GString *xml, const char *rules)
{
  gboolean is_in_list = FALSE;

  for (const char *c = rules; c != NULL && *c != '\0'; c++)
    if (*c == '[' || *c == ']')
      is_in_list = *c == '[';
    else
      g_string_append_printf (xml, is_in_list ? "<territory>%c</territory>" : "%c", *c);
}

static inline void
append_tiny_links (GString *xml, char **links, char from, const char *tag)
{
  g_string_append_printf (xml, "<%ss>", tag);
  for (; *links != NULL; links++)
    {
      const char *link = *links;

      if ((link[1] == '*') == g_str_equal (tag, "border")
          || (link[0] != from && (link[2] != from || link[1] != '-')))
        continue;

      g_string_append_printf (xml, "<%s", tag);
      if (link[3] == '?')
        g_string_append_printf (xml, " condition=\"%s\"", link + 4);
      g_string_append_printf (xml, ">%c</%s>", link[link[0] == from ? 2 : 0], tag);
    }
  g_string_append_printf (xml, "</%ss>", tag);
}

/* What the players hold is one starting position, which is what gives it its troops. */
static inline MlMap *
make_tiny_map (const TinyGame *game, char **board)
{
  g_auto (GStrv) links = g_strsplit (game->links, " ", -1);
  g_autoptr (GString) xml = g_string_new ("<map><positions><position>");

  for (guint slot = 0; board[slot] != NULL; slot++)
    if (board[slot][0] != '0')
      g_string_append_printf (xml, "<territory start=\"%ld\">%c</territory>",
                              strtol (board[slot] + 2, NULL, 10), 'A' + slot);
  append_tiny_rules (g_string_append (xml, "</position></positions>"), game->rules);

  for (guint slot = 0; board[slot] != NULL; slot++)
    {
      char *rest;
      long troops = strtol (board[slot] + 2, &rest, 10);

      g_string_append_printf (xml, "<territory><name>%c</name>", 'A' + slot);
      append_tiny_links (xml, links, (char) ('A' + slot), "border");
      append_tiny_links (xml, links, (char) ('A' + slot), "bombardment");
      g_string_append_printf (xml, "<neutral%s>%ld</neutral>",
                              *rest == 'k' ? " killer=\"yes\"" : "", troops);
      if (*rest == '+' || *rest == '-')
        g_string_append_printf (xml, "<bonus>%ld</bonus>", strtol (rest, NULL, 10));
      g_string_append (xml, "</territory>");
    }
  return ml_test_read_xml (g_string_append (xml, "</map>")->str);
}

static inline MlMatch *
start_tiny_game (const TinyGame *game, guint64 seed)
{
  MlMatchSettings settings = game->settings;
  guint n_players = settings.n_players = MAX (2, settings.n_players);
  g_auto (GStrv) board = g_strsplit (game->board, " ", -1);
  g_autoptr (MlMap) map = make_tiny_map (game, board);
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autoptr (MlPlayMap) play_map = ml_play_map_new (rules);
  g_autoptr (MlDrop) drop = ml_drop_new (rules, n_players);
  MlMatch *match = ml_match_new (play_map, &settings);

  ml_drop_mark_position_dealt (drop, 0);
  for (guint slot = 0; board[slot] != NULL; slot++)
    ml_drop_give (drop, slot, board[slot][0] - '0');
  ml_match_start (match, drop, seed);
  return match;
}

/* The owner of each territory, such as "1102". */
static inline const char *
list_owners (const MlMatch *match)
{
  static char owners[32];

  for (guint slot = 0; slot < match->map->n_territories; slot++)
    owners[slot] = (char) ('0' + ml_match_get_owner (match, slot));
  owners[match->map->n_territories] = '\0';
  return owners;
}

/* Deals @player a red card for each letter of @names. */
static inline void
give_cards (MlMatch *match, guint player, const char *names)
{
  MlHand *hand = &match->hands[player];

  for (; *names != '\0'; names++)
    {
      hand->cards[hand->count++] = (MlCard){ SLOT (*names), ML_CARD_RED };
      match->n_in_hands[SLOT (*names)]++;
    }
}
