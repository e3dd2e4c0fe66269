#include "config.h"

#include "games/risk/ml-risk-board.h"

#include <glib/gi18n.h>

#define MAX_NAMES_SHOWN 12

static void
continent_free (gpointer data)
{
  MlRiskContinent *continent = data;

  g_free (continent->name);
  g_free (continent);
}

static void
territory_free (gpointer data)
{
  MlRiskTerritory *territory = data;

  g_free (territory->name);
  g_array_unref (territory->neighbours);
  g_free (territory);
}

MlRiskBoard *
ml_risk_board_new (void)
{
  MlRiskBoard *board = g_new0 (MlRiskBoard, 1);

  board->continents = g_ptr_array_new_with_free_func (continent_free);
  board->territories = g_ptr_array_new_with_free_func (territory_free);
  board->notes = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return board;
}

void
ml_risk_board_free (MlRiskBoard *board)
{
  g_ptr_array_unref (board->continents);
  g_ptr_array_unref (board->territories);
  g_hash_table_unref (board->notes);
  g_clear_object (&board->picture);
  g_free (board->areas.cells);
  g_free (board);
}

MlRiskContinent *
ml_risk_board_add_continent (MlRiskBoard *board, const char *name, guint line)
{
  MlRiskContinent *continent = g_new (MlRiskContinent, 1);

  *continent = (MlRiskContinent){ .name = g_strdup (name), .bonus = ML_NUMBER (0), .line = line };
  g_ptr_array_add (board->continents, continent);
  return continent;
}

MlRiskTerritory *
ml_risk_board_add_territory (MlRiskBoard *board, const char *name, guint line)
{
  MlRiskTerritory *territory = g_new (MlRiskTerritory, 1);

  *territory = (MlRiskTerritory){ .name = g_strdup (name),
                                  .continent = ML_RISK_NONE,
                                  .neighbours = ml_array_new (MlRiskNeighbour),
                                  .line = line };
  g_ptr_array_add (board->territories, territory);
  return territory;
}

typedef struct
{
  MlRiskNameFilter filter;
  gboolean ignore_case;
  GPtrArray *changes;
  GHashTable *taken; /* to the last number that a namesake was given */
} Naming;

static char *
make_key (const Naming *naming, const char *name)
{
  return naming->ignore_case ? g_utf8_casefold (name, -1) : g_strdup (name);
}

static gboolean
take (Naming *naming, const char *name)
{
  g_autofree char *key = make_key (naming, name);

  return !g_hash_table_contains (naming->taken, key)
         && g_hash_table_insert (naming->taken, g_steal_pointer (&key), NULL);
}

static char *
take_numbered (Naming *naming, const char *name)
{
  char *key = make_key (naming, name);
  guint number = MAX (*name != '\0', GPOINTER_TO_UINT (g_hash_table_lookup (naming->taken, key)));
  char *numbered = NULL;

  do
    {
      g_free (numbered);
      numbered = g_strchug (g_strdup_printf ("%s %u", name, ++number));
    }
  while (!take (naming, numbered));
  g_hash_table_insert (naming->taken, key, GUINT_TO_POINTER (number));
  return numbered;
}

static void
repair_name (Naming *naming, char **name)
{
  g_autofree char *old = g_steal_pointer (name);
  g_autofree char *filtered = naming->filter != NULL ? naming->filter (old) : g_strdup (old);

  *name = *filtered != '\0' && take (naming, filtered) ? g_strdup (filtered)
                                                       : take_numbered (naming, filtered);
  g_ptr_array_add (naming->changes, g_strdup_printf ("%s → %s", old, *name));
}

/* Names that can stay are reserved first, so that a numbered one never displaces them. The
 * structs of continents and territories both begin with the name. */
static void
repair_names (Naming *naming, GPtrArray *items)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();

  g_hash_table_remove_all (naming->taken);
  for (guint i = 0; i < items->len; i++)
    {
      char **name = g_ptr_array_index (items, i);
      g_autofree char *filtered =
          naming->filter != NULL ? naming->filter (*name) : g_strdup (*name);

      if (*filtered == '\0' || !g_str_equal (filtered, *name) || !take (naming, filtered))
        g_ptr_array_add (pending, name);
    }
  for (guint i = 0; i < pending->len; i++)
    repair_name (naming, g_ptr_array_index (pending, i));
}

void
ml_risk_board_repair_names (MlRiskBoard *board,
                            MlRiskNameFilter filter,
                            gboolean ignore_case,
                            GPtrArray *changes)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Naming naming = { filter, ignore_case, changes, taken };

  repair_names (&naming, board->continents);
  repair_names (&naming, board->territories);
}

void
ml_risk_report (MlNotices *notices, MlLevel level, const char *what, GPtrArray *names)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint n_shown = MIN (names->len, MAX_NAMES_SHOWN);
  guint n_more = names->len - n_shown;

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (char *) g_ptr_array_index (names, i));

  if (n_more > 0)
    /* Translators: what happens, then some of the names that it happens to */
    ml_notices_add (notices, level, NULL, 0,
                    ngettext ("%s: %s and %u more.", "%s: %s and %u more.", n_more), what,
                    list->str, n_more);
  else if (n_shown > 0)
    /* Translators: what happens, then the names that it happens to */
    ml_notices_add (notices, level, NULL, 0, _ ("%s: %s."), what, list->str);
}
