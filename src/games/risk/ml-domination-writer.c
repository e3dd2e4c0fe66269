#include "config.h"

#include "games/risk/ml-risk.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "games/risk/ml-risk-convert.h"
#include "imaging/ml-codecs.h"

#define MIN_TERRITORIES 6
#define MAX_TERRITORIES (ML_DOMINATION_NO_TERRITORY - 1)

typedef struct
{
  const char *title, *picture, *index, *cards;
} Names;

/* As the game will show it. A line must not look like a comment or a header. */
static char *
filter_name (const char *name)
{
  g_autofree char *clean = g_strdelimit (ml_text_clean_name (name), "_", ' ');

  return g_strchomp (g_strdup (clean + strspn (clean, ";[ ")));
}

static char *
make_word (const char *name)
{
  return g_strdelimit (g_strdup (name), " ", '_');
}

/* In a map that is not split, only one-way borders can do this. The smaller side is named. */
static void
list_unreachable (const MlRiskBoard *board, MlNotices *losses)
{
  g_autofree gboolean *is_reached = g_new0 (gboolean, board->territories->len + 1);
  g_autofree guint *queue = g_new0 (guint, board->territories->len + 1);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint n_queued = MIN (1, board->territories->len);
  gboolean reaches_few;

  is_reached[0] = TRUE;
  for (guint i = 0; i < n_queued; i++)
    ML_FOR_EACH (const MlRiskNeighbour, next,
                 ml_risk_board_get_territory (board, queue[i])->neighbours)
      if (!is_reached[next->territory])
        {
          is_reached[next->territory] = TRUE;
          queue[n_queued++] = next->territory;
        }

  reaches_few = 2 * n_queued < board->territories->len;
  for (guint i = 0; i < board->territories->len; i++)
    if (is_reached[i] == reaches_few)
      g_ptr_array_add (names, ml_risk_board_get_territory (board, i)->name);
  ml_risk_report (
      losses, ML_LEVEL_WARNING,
      reaches_few
          ? _ (
              "Domination needs every territory to be reachable from the first, and no border leads out of these")
          : _ ("Domination needs every territory to be reachable from the first, and some are not"),
      names);
}

static void
check_limits (const MlRiskBoard *board, MlNotices *losses)
{
  guint count = board->territories->len;

  if (count > MAX_TERRITORIES)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Domination’s limit for territories is %d, and the map has %u."),
                    MAX_TERRITORIES, count);
  if (count < MIN_TERRITORIES)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Domination’s minimum for territories is %d, and the map has %u."),
                    MIN_TERRITORIES, count);
  if (g_strcmp0 (g_hash_table_lookup (board->notes, ML_RISK_WRAP), "yes") == 0)
    ml_notices_add (losses, ML_LEVEL_NOTE, NULL, 0,
                    _ ("The picture does not wrap round as it does in Conquest."));
  if (board->is_split)
    ml_notices_add (
        losses, ML_LEVEL_WARNING, NULL, 0,
        _ ("Domination needs every territory to be reachable from the first, so it refuses a split map."));
  else
    list_unreachable (board, losses);
}

static GBytes *
paint_index (const MlRiskBoard *board, MlNotices *losses, GError **error)
{
  gsize n_cells = (gsize) board->areas.width * board->areas.height;
  g_autofree guint8 *values = g_malloc (n_cells);
  g_autoptr (GPtrArray) unpainted = g_ptr_array_new ();
  gboolean is_painted[ML_DOMINATION_NO_TERRITORY + 1] = { FALSE };

  for (gsize i = 0; i < n_cells; i++)
    {
      guint number = board->areas.cells[i];

      values[i] = number > 0 && number <= MAX_TERRITORIES ? number : ML_DOMINATION_NO_TERRITORY;
      is_painted[values[i]] = TRUE;
    }

  for (guint i = 0; i < board->territories->len; i++)
    if (i >= MAX_TERRITORIES || !is_painted[i + 1])
      g_ptr_array_add (unpainted, ml_risk_board_get_territory (board, i)->name);
  ml_risk_report (
      losses, ML_LEVEL_WARNING,
      _ ("Some territories have no room in the index picture, so players cannot click them"),
      unpainted);
  return ml_gif_encode_greys (values, board->areas.width, board->areas.height, error);
}

static void
print_continents (GString *text, const MlRiskBoard *board)
{
  g_string_append (text, "\n[continents]\n");
  for (guint i = 0; i < board->continents->len; i++)
    {
      const MlRiskContinent *continent = ml_risk_board_get_continent (board, i);
      g_autofree char *word = make_word (continent->name);

      g_string_append_printf (text, "%s %d #%06X\n", word, (int) continent->bonus.value,
                              continent->colour & 0xFFFFFF);
    }
}

static void
print_territories (GString *text, const MlRiskBoard *board)
{
  g_string_append (text, "\n[countries]\n");
  for (guint i = 0; i < board->territories->len; i++)
    {
      const MlRiskTerritory *territory = ml_risk_board_get_territory (board, i);
      g_autofree char *word = make_word (territory->name);

      g_string_append_printf (text, "%u %s %u %d %d\n", i + 1, word, territory->continent + 1,
                              territory->x, territory->y);
    }
}

static void
print_borders (GString *text, const MlRiskBoard *board)
{
  g_string_append (text, "\n[borders]\n");
  for (guint i = 0; i < board->territories->len; i++)
    {
      g_string_append_printf (text, "%u", i + 1);
      ML_FOR_EACH (const MlRiskNeighbour, next, ml_risk_board_get_territory (board, i)->neighbours)
        g_string_append_printf (text, " %u", next->territory + 1);
      g_string_append_c (text, '\n');
    }
}

/* The game reads ISO-8859-1 unless a byte-order mark says UTF-8. */
static GBytes *
encode (const char *text)
{
  char *encoded = g_convert (text, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);

  if (encoded == NULL)
    encoded = g_strconcat ("\xEF\xBB\xBF", text, NULL);
  return g_bytes_new_take (encoded, strlen (encoded));
}

static GBytes *
print_map (const MlRiskBoard *board, const Names *names)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *title = g_hash_table_lookup (board->notes, ML_RISK_TITLE);
  const char *author = g_hash_table_lookup (board->notes, ML_RISK_AUTHOR);

  if (author != NULL && *author != '\0')
    g_string_append_printf (text, "; %s\n", author);
  g_string_append_printf (text, "name %s\n\n[files]\npic %s\nmap %s\ncrd %s\n",
                          title != NULL ? title : names->title, names->picture, names->index,
                          names->cards);
  print_continents (text, board);
  print_territories (text, board);
  print_borders (text, board);
  return encode (text->str);
}

static GBytes *
print_cards (const MlRiskBoard *board)
{
  static const char *const kinds[] = { "Infantry", "Cavalry", "Cannon" };
  GString *text = g_string_new ("[cards]\n");

  for (guint i = 0; i < board->territories->len; i++)
    g_string_append_printf (text, "%s %u\n", kinds[i % G_N_ELEMENTS (kinds)], i + 1);
  g_string_append (text, "wildcard\nwildcard\n");
  return g_string_free_to_bytes (text);
}

/* Missions are written by hand, and an export has none to put in their place. */
static void
back_up_missions (GFile *map_file, const char *name, MlOutput *output, MlNotices *notices)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_autoptr (GFile) file = g_file_get_child (folder != NULL ? folder : map_file, name);
  g_autoptr (GBytes) cards = ml_file_load (file, ML_MAX_FILE_MEGABYTES, NULL);
  g_autofree char *backup = g_strconcat (name, "~", NULL);

  if (ml_domination_count_missions (cards) == 0)
    return;

  ml_risk_add_file (output, map_file, backup, cards);
  ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0,
                  _ ("The new cards have no missions. The old ones are kept as “%s”."), backup);
}

static void
add_files (const MlRiskBoard *board,
           GBytes *index,
           GFile *file,
           MlOutput *output,
           MlNotices *notices)
{
  g_autofree char *title = ml_risk_name_file (file, filter_name, "");
  g_autofree char *picture_name = ml_risk_name_file (file, ml_text_clean_name, "_pic.png");
  g_autofree char *index_name = ml_risk_name_file (file, ml_text_clean_name, "_map.gif");
  g_autofree char *cards_name = ml_risk_name_file (file, ml_text_clean_name, ".cards");
  g_autoptr (GBytes) text =
      print_map (board, &(Names){ title, picture_name, index_name, cards_name });
  g_autoptr (GBytes) picture = ml_picture_encode_png (board->picture);
  g_autoptr (GBytes) cards = print_cards (board);

  ml_output_add (output, file, text);
  ml_risk_add_file (output, file, picture_name, picture);
  ml_risk_add_file (output, file, index_name, index);
  back_up_missions (file, cards_name, output, notices);
  ml_risk_add_file (output, file, cards_name, cards);
}

gboolean
ml_domination_write (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error)
{
  g_autoptr (MlRiskBoard) board = ml_risk_export (map, filter_name, TRUE, notices);
  g_autoptr (GBytes) index = NULL;

  check_limits (board, notices);
  index = paint_index (board, notices, error);
  if (index != NULL)
    add_files (board, index, file, output, notices);
  return index != NULL;
}
