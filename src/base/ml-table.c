#include "config.h"

#include "base/ml-table.h"

#include <glib/gi18n.h>
#include <string.h>

#define GAP 2
/* A longer text pushes only its own row aside. */
#define MAX_WIDTH 48

struct _MlTable
{
  GPtrArray *rows; /* each a GPtrArray of texts, the title first */
  GArray *widths;
};

char *
ml_format_decimal (const char *format, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, format, number));
}

char *
ml_format_count (guint count)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u", count);
  /* Translators: what stands between thousands, as in 200,000. Chances keep their decimal point. */
  for (gssize at = (gssize) text->len - 3; at > 0; at -= 3)
    g_string_insert (text, at, C_ ("thousands", ","));
  return g_string_free (text, FALSE);
}

int
ml_count_columns (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

void
ml_csv_append_text (GString *csv, const char *text)
{
  g_autoptr (GString) field = g_string_new (text);

  if (text[0] != '\0' && strchr ("=+-@\t\r", text[0]) != NULL)
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", field->str);
}

MlTable *
ml_table_new (void)
{
  MlTable *table = g_new (MlTable, 1);

  table->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  table->widths = g_array_new (FALSE, TRUE, sizeof (int));
  return table;
}

void
ml_table_free (MlTable *table)
{
  g_ptr_array_unref (table->rows);
  g_array_unref (table->widths);
  g_free (table);
}

void
ml_table_add_row (MlTable *table, const char *title)
{
  g_ptr_array_add (table->rows, g_ptr_array_new_with_free_func (g_free));
  ml_table_take_cell (table, g_strdup (title));
}

void
ml_table_take_cell (MlTable *table, char *text)
{
  GPtrArray *row = g_ptr_array_index (table->rows, table->rows->len - 1);
  int *width, columns = ml_count_columns (text);

  g_ptr_array_add (row, text);
  g_array_set_size (table->widths, MAX (table->widths->len, row->len));
  width = &g_array_index (table->widths, int, row->len - 1);
  *width = CLAMP (columns, *width, MAX_WIDTH);
}

static void
write_row (const MlTable *table, const GPtrArray *row, GString *text)
{
  int owed = 0; /* spaces, which are written only if something follows */

  for (guint i = 0; i < row->len; i++)
    {
      const char *cell = g_ptr_array_index (row, i);
      int spare = g_array_index (table->widths, int, i) - ml_count_columns (cell);

      owed += i > 0 ? GAP + MAX (0, spare) : 0;
      if (*cell != '\0')
        {
          g_string_append_printf (text, "%*s%s", owed, "", cell);
          owed = 0;
        }
      owed += i == 0 ? MAX (0, spare) : 0;
    }
  g_string_append_c (text, '\n');
}

void
ml_table_write (const MlTable *table, GString *text)
{
  for (guint i = 0; i < table->rows->len; i++)
    write_row (table, g_ptr_array_index (table->rows, i), text);
}
