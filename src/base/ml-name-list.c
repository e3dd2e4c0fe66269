/* Reads a list as a word processor, a forum or a spreadsheet gives it. Whatever could be part of a
 * name, such as a number or a comma, is dropped only when the list as a whole shows that it is
 * not. */

#include "config.h"

#include "base/ml-name-list.h"

#include <string.h>

#include "base/ml-text.h"

typedef enum
{
  MARKUP,
  MARKER,
  HEADING,
  COLUMN_TITLE,
  TOTAL,
  LABEL,
  FIGURE,
  QUOTED,
  QUALIFIER,
  CONJUNCTION,
  FULL_STOP,
  LEADING_COUNT,
  TRAILING_FIGURES,
  N_PATTERNS
} Pattern;

/* Word's own bullets are in the private use area. */
#define BULLET "[•◦▪▫■□●○‣⁃∙·➢➤►✓✔☐☑\\x{F000}-\\x{F0FF}]"
#define NUMBERING "(\\d{1,5}(\\.\\d{1,3}){0,3}|[a-z]|[ivx]{1,6})"

static const char *const sources[N_PATTERNS] = {
  [MARKUP] = "(?i)\\[(\\*|/?(list|li|b|i|u|color|size)(=[^]]{1,20})?)\\]|\\*\\*|\\x{200B}",
  [MARKER] =
      "^\\s*+(" BULLET "|[-*+>–—](\\s++\\[[ xX]\\])?(\\s|$)|[-*](?=\\pL)|o\\t"
      "|\\(?" NUMBERING "[.)]{1,2}(\\s|$)|\\d{1,4}[.)](?=\\pL)|\\d{1,4}:\\s|#\\d{1,4}[.:]?\\s"
      "|[A-Z]{1,6}[.)]\\t|[A-Z]\\)\\s)\\s*+",
  [HEADING] = "^\\s*+(#{1,6}\\s.*|```.*|[-=_*|: \\t]*+|[^\\t,;]*:\\s*+)$",
  [COLUMN_TITLE] = "(?i)^((territory|territories|country|countries|provinces?|regions?)( names?)?"
                   "|names?)$",
  [TOTAL] = "(?i)^(grand )?(totals?|sum):?$",
  [LABEL] = "^[^:,;]++:\\s(?=.*[,;])",
  [FIGURE] = "^[-+−#(]?\\d[\\d.,]*+[%)]?$",
  [QUOTED] = "^[\"“„]([^\"“”]*+)[\"”“]$|^'(.*)'$",
  /* What follows the comma in “Washington, D.C.” and “Gambia, The”. */
  [QUALIFIER] = "^\\s*+((\\p{Lu}\\.){2,3}|DC|[JS]r\\.?|The|[\\pL. ]{1,40} of( the)?)\\s*+([,;]|$)",
  [CONJUNCTION] = "^(and|&) ",
  [FULL_STOP] = "^([^.]*\\p{Ll}{2})\\.$",
  [LEADING_COUNT] = "^(\\d{1,4}( [-–—])?|[A-Z]\\.) ++",
  [TRAILING_FIGURES] =
      "( ?[:=] ?[-+]?\\d{1,4}| [-–—] [-+]?\\d{1,4}| \\+\\d{1,2}| ?\\([-+]?\\d{1,2}\\)"
      "| \\(?\\d{1,4},? {1,9}\\d{1,4}\\)?| \\(\\d{1,4},\\d{1,4}\\))$",
};

static GRegex *
get_regex (Pattern pattern)
{
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern], g_regex_new (sources[pattern], 0, 0, NULL));
  return regexes[pattern];
}

static gboolean
is (Pattern pattern, const char *text)
{
  return g_regex_match (get_regex (pattern), text, 0, NULL);
}

static char *
replace (Pattern pattern, const char *text, const char *replacement)
{
  char *replaced = g_regex_replace (get_regex (pattern), text, -1, 0, replacement, 0, NULL);

  return replaced != NULL ? replaced : g_strdup (text);
}

static GPtrArray *
new_texts (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static GPtrArray *
split_lines (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = replace (MARKUP, valid, "");
  g_auto (GStrv) parts = g_strsplit_set (plain, "\r\n\v\f", -1);
  GPtrArray *lines = new_texts ();

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *line = replace (MARKER, *part, "");

      if (!is (HEADING, line))
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
  return lines;
}

static char *
clean_cell (const char *start, const char *end)
{
  g_autofree char *cell = g_strndup (start, end - start);
  g_autofree char *trimmed = ml_text_clean_name (cell);
  g_autofree char *unquoted = replace (QUOTED, trimmed, "\\1\\2");

  return ml_text_clean_name (unquoted);
}

/* A separator within quotes or brackets parts nothing, unless it is a tab. */
static GPtrArray *
split_cells (const char *line, char separator)
{
  GPtrArray *cells = new_texts ();
  const char *start = line;
  const char *end = line + strlen (line);
  const char *last_quote = strrchr (line, '"'), *last_bracket = strrchr (line, ')');

  for (const char *at = line; at < end; at++)
    if (separator != '\t' && *at == '"' && last_quote != NULL && at < last_quote)
      at = strchr (at + 1, '"');
    else if (separator != '\t' && *at == '(' && last_bracket != NULL && at < last_bracket)
      at = strchr (at, ')');
    else if (*at == separator)
      {
        g_autofree char *next = g_utf8_make_valid (at + 1, MIN (end - at - 1, 64));

        if (separator == ',' && is (QUALIFIER, next))
          continue;
        g_ptr_array_add (cells, clean_cell (start, at));
        start = at + 1;
      }
  g_ptr_array_add (cells, clean_cell (start, end));
  return cells;
}

static const char *
get_cell (GPtrArray *rows, guint row, guint column)
{
  GPtrArray *cells = rows->pdata[row];

  return column < cells->len ? cells->pdata[column] : "";
}

typedef struct
{
  guint n_words, n_distinct_words, n_figures;
} Column;

static Column
measure_column (GPtrArray *rows, guint first_row, guint index)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Column column = { 0 };

  for (guint row = first_row; row < rows->len; row++)
    {
      const char *cell = get_cell (rows, row, index);

      if (is (FIGURE, cell))
        column.n_figures++;
      else if (*cell != '\0')
        {
          column.n_words++;
          column.n_distinct_words += g_hash_table_add (seen, (gpointer) cell);
        }
    }
  return column;
}

/* A table's titles are near its top left corner, and so are its names. */
#define MAX_TITLE_ROWS 6
#define MAX_COLUMNS 16

static gboolean
find_title (GPtrArray *rows, guint *first_row, guint *index)
{
  guint most = 0;

  for (guint row = 0; row < MIN (rows->len - 1, MAX_TITLE_ROWS) && most == 0; row++)
    for (guint i = 0; i < MAX_COLUMNS && ((GPtrArray *) rows->pdata[row])->len > 1; i++)
      if (is (COLUMN_TITLE, get_cell (rows, row, i))
          && measure_column (rows, row + 1, i).n_distinct_words > most)
        {
          most = measure_column (rows, row + 1, i).n_distinct_words;
          *first_row = row + 1;
          *index = i;
        }
  return most > 0;
}

/* Rows are a table if a column is titled as names or holds figures, or if cells between tabs repeat
 * as continents do. The names are then the first column with the most different words. */
static gboolean
find_names (GPtrArray *rows, char separator, guint *first_row, guint *index)
{
  gboolean is_table = FALSE;
  guint most = 0;

  if (find_title (rows, first_row, index))
    return TRUE;

  for (guint i = 0; i < MAX_COLUMNS; i++)
    {
      Column column = measure_column (rows, 0, i);
      gboolean has_figures = column.n_figures * 2 >= rows->len;

      is_table |= has_figures || (separator == '\t' && column.n_distinct_words < column.n_words);
      if (has_figures && column.n_words == 1 && column.n_figures > 1
          && *get_cell (rows, 0, i) != '\0' && !is (FIGURE, get_cell (rows, 0, i)))
        *first_row = 1;
      if (!has_figures && column.n_distinct_words > most + most / 4)
        {
          most = column.n_distinct_words;
          *index = i;
        }
    }
  return is_table && most > 0;
}

static GPtrArray *
split_rows (GPtrArray *lines, char separator)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < lines->len; i++)
    g_ptr_array_add (rows, split_cells (lines->pdata[i], separator));
  return rows;
}

static guint
count_lines_with (GPtrArray *lines, char character)
{
  guint count = 0;

  for (guint i = 0; i < lines->len; i++)
    count += strchr (lines->pdata[i], character) != NULL;
  return count;
}

static char
choose_separator (GPtrArray *lines)
{
  for (const char *separator = "\t|;"; *separator != '\0'; separator++)
    if (count_lines_with (lines, *separator) * 2 >= lines->len)
      return *separator;
  return count_lines_with (lines, '\t') > 0 ? '\t' : ',';
}

/* “Paris, Texas” on a line of its own is one name. Commas part names where they run on. */
static gboolean
commas_part_names (GPtrArray *lines, GPtrArray *rows)
{
  gboolean runs_on = lines->len == 1;

  for (guint i = 0; i < rows->len; i++)
    runs_on |= ((GPtrArray *) rows->pdata[i])->len > 2 || is (LABEL, lines->pdata[i])
               || (((GPtrArray *) rows->pdata[i])->len == 2 && *get_cell (rows, i, 1) == '\0');
  return runs_on && count_lines_with (lines, ',') * 2 >= lines->len;
}

static void
add_name (GPtrArray *names, const char *cell)
{
  g_autofree char *unmarked = replace (MARKER, cell, "");
  g_autofree char *name = ml_text_clean_name (unmarked);

  if (*name != '\0')
    g_ptr_array_add (names, g_steal_pointer (&name));
}

/* As in “North: Alder, Birch, and Cedar.” */
static void
add_run (GPtrArray *names, const char *line, char separator)
{
  g_autofree char *unlabelled = replace (LABEL, line, "");
  g_autoptr (GPtrArray) cells = split_cells (unlabelled, separator);
  g_autofree char *last = replace (CONJUNCTION, cells->pdata[cells->len - 1], "");
  g_autofree char *bare = replace (FULL_STOP, last, "\\1");

  for (guint i = 0; i < cells->len; i++)
    add_name (names, i > 0 && i == cells->len - 1 ? bare : cells->pdata[i]);
}

static GPtrArray *
gather_names (GPtrArray *lines)
{
  char separator = choose_separator (lines);
  g_autoptr (GPtrArray) rows = split_rows (lines, separator);
  GPtrArray *names = new_texts ();
  guint first_row = 0, column = 0;

  if ((rows->len > 1 || separator == '\t') && find_names (rows, separator, &first_row, &column))
    {
      for (guint row = first_row; row < rows->len; row++)
        if (row + 1 < rows->len || !is (TOTAL, get_cell (rows, row, column)))
          add_name (names, get_cell (rows, row, column));
    }
  else
    {
      if (separator == ',' && !commas_part_names (lines, rows))
        separator = '\t';
      for (guint i = 0; i < lines->len; i++)
        add_run (names, lines->pdata[i], separator);
    }
  return names;
}

/* Of “7 Alder” or “G. Alder”. */
static guint64
read_count (const char *name)
{
  return g_ascii_isupper (*name) ? (guint64) (*name - 'A' + 1) : g_ascii_strtoull (name, NULL, 10);
}

static gboolean
counts_up (GPtrArray *names)
{
  for (guint i = 1; i < names->len; i++)
    if (read_count (names->pdata[i]) != 1
        && read_count (names->pdata[i]) != read_count (names->pdata[i - 1]) + 1)
      return FALSE;
  return TRUE;
}

/* Only if every name has it, and none needs it to differ from another. */
static void
drop_from_all (GPtrArray *names, Pattern pattern)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) shorter = new_texts ();

  for (guint i = 0; i < names->len && names->len > 1; i++)
    {
      char *name = g_strstrip (replace (pattern, names->pdata[i], ""));

      g_ptr_array_add (shorter, name);
      if (*name == '\0' || g_str_equal (name, names->pdata[i]) || !g_hash_table_add (seen, name))
        return;
    }

  if (shorter->len > 0)
    {
      g_ptr_array_set_size (names, 0);
      g_ptr_array_extend_and_steal (names, g_steal_pointer (&shorter));
    }
}

GStrv
ml_name_list_parse (const char *text)
{
  g_autoptr (GPtrArray) lines = split_lines (text);
  GPtrArray *names = lines->len > 0 ? gather_names (lines) : new_texts ();

  if (names->len > 1 && is (COLUMN_TITLE, names->pdata[0]))
    g_ptr_array_remove_index (names, 0);
  if (counts_up (names))
    drop_from_all (names, LEADING_COUNT);
  drop_from_all (names, TRAILING_FIGURES);

  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}
