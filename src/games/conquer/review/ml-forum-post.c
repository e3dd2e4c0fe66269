#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-bbcode.h"
#include "games/conquer/play/ml-odds-table.h"
#include "games/conquer/review/ml-forum.h"
#include "games/conquer/review/ml-rules-writing.h"

static void
append_changes (GString *post, const MlComparison *changes)
{
  g_autofree char *list = ml_comparison_write_bbcode (changes);

  ml_bbcode_append (post, "\n[b]", _ ("Changes in This Version"), "[/b]\n");
  if (changes->differences->len > 0)
    g_string_append (post, list);
  else
    ml_bbcode_append (post, "", _ ("The XML means the same as before."), "\n");
}

static void
append_territories (GString *post, MlMap *map)
{
  guint count = ml_map_count (map, ML_KIND_PLACE);
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u Territory", "%u Territories", count), count);
  const char *separator = "";

  ml_bbcode_append (post, "\n[b]", heading, "[/b]\n");
  ML_FOR_EACH_ITEM (MlItem, territory, map, ML_KIND_PLACE)
    {
      ml_bbcode_append (post, separator, territory->name, "");
      separator = ", ";
    }
  g_string_append_c (post, '\n');
}

static void
append_odds (GString *post, MlMap *map, const char *title, MlJob *job)
{
  g_autoptr (MlRulebook) rules = ml_rulebook_new (map);
  g_autoptr (MlOdds) odds =
      ml_odds_compute (rules, &(MlOddsOptions){ .players = ml_map_get_player_range (map) }, job);
  g_autofree char *table = odds != NULL ? ml_odds_write_bbcode (odds, ML_ODDS_FOLDED, title) : NULL;

  if (table != NULL)
    g_string_append (g_string_append_c (post, '\n'), table);
}

static void
append_playtest (GString *post, const MlBalanceReport *playtest, const char *title)
{
  g_autofree char *section = ml_balance_report_write_bbcode (playtest, title);

  g_string_append (g_string_append_c (post, '\n'), section);
}

char *
ml_forum_write_post (MlMap *map,
                     const char *title,
                     const MlComparison *changes,
                     const MlBalanceReport *playtest,
                     MlJob *job)
{
  g_autoptr (GPtrArray) sheet = ml_rules_sheet_new (map);
  g_autofree char *rules = ml_rules_sheet_write_bbcode (sheet, NULL);
  GString *post = g_string_new (NULL);

  ml_bbcode_append (post, "[size=150]", title, "[/size]\n");
  if (changes != NULL)
    append_changes (post, changes);
  append_territories (post, map);
  g_string_append (post, rules);
  if (ml_map_count (map, ML_KIND_PLACE) > 0)
    append_odds (post, map, title, job);
  if (playtest != NULL)
    append_playtest (post, playtest, title);
  return g_string_free (post, ml_job_is_cancelled (job));
}
