#include "config.h"

#include "games/conquer/review/ml-rules-writing.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "base/ml-bbcode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "io/ml-originals.h"

/* A4, in points. */
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 842
#define MARGIN 56
#define TEXT_SIZE 10.5

static char *
dup_heading (const char *map_title)
{
  return g_strdup_printf (_ ("Rules of %s"), map_title);
}

char *
ml_rules_sheet_write_text (GPtrArray *sheet, const char *map_title)
{
  g_autofree char *heading = dup_heading (map_title);
  GString *text = g_string_append_c (g_string_new (heading), '\n');

  for (guint i = 0; i < sheet->len; i++)
    {
      const MlRulesLine *line = sheet->pdata[i];
      g_autofree char *sentence = ml_rules_line_dup_text (line);

      if (ml_rules_sheet_starts_topic (sheet, i))
        g_string_append_printf (text, "\n%s\n", ml_topic_get_title (line->topic));
      g_string_append_printf (text, "- %s\n", sentence);
    }
  return g_string_free (text, FALSE);
}

char *
ml_rules_sheet_write_bbcode (GPtrArray *sheet, const char *map_title)
{
  g_autofree char *heading = map_title != NULL ? dup_heading (map_title) : NULL;
  GString *text = g_string_new (NULL);

  if (heading != NULL)
    ml_bbcode_append (text, "[size=150]", heading, "[/size]\n");
  for (guint i = 0; i < sheet->len; i++)
    {
      const MlRulesLine *line = sheet->pdata[i];

      if (ml_rules_sheet_starts_topic (sheet, i))
        ml_bbcode_append (text, "\n[b]", ml_topic_get_title (line->topic), "[/b]\n[list]\n");
      g_string_append (text, "[*]");
      if (line->is_titled)
        ml_bbcode_append (text, "[b]", line->subject, ":[/b] ");
      ml_bbcode_append (text, "", line->sentence->str, "\n");
      if (i + 1 == sheet->len || ml_rules_sheet_starts_topic (sheet, i + 1))
        g_string_append (text, "[/list]\n");
    }
  return g_string_free (text, FALSE);
}

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  double top; /* of the next line */
} Pages;

static void
make_room (Pages *pages, double height)
{
  if (pages->top + height <= PAGE_HEIGHT - MARGIN)
    return;
  cairo_show_page (pages->cr);
  pages->top = MARGIN;
}

static void
print_paragraph (Pages *pages, const char *markup)
{
  pango_layout_set_markup (pages->layout, markup, -1);
  for (GSList *line = pango_layout_get_lines_readonly (pages->layout); line != NULL;
       line = line->next)
    {
      PangoRectangle box;

      pango_layout_line_get_extents (line->data, NULL, &box);
      make_room (pages, pango_units_to_double (box.height));
      cairo_move_to (pages->cr, MARGIN, pages->top - pango_units_to_double (box.y));
      pango_cairo_show_layout_line (pages->cr, line->data);
      pages->top += pango_units_to_double (box.height);
    }
  pages->top += TEXT_SIZE / 2;
}

/* Never alone at the foot of a page. */
static void
print_heading (Pages *pages, const char *text, const char *size)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='%s' weight='bold'>%s</span>", size, text);

  pages->top += TEXT_SIZE;
  make_room (pages, 5 * TEXT_SIZE);
  print_paragraph (pages, markup);
}

static cairo_status_t
print_sheet (cairo_surface_t *surface, GPtrArray *sheet, const char *heading)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  Pages pages = { cr, layout, MARGIN };

  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (PAGE_WIDTH - 2 * MARGIN) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  print_heading (&pages, heading, "xx-large");
  for (guint i = 0; i < sheet->len; i++)
    {
      const MlRulesLine *line = sheet->pdata[i];
      g_autofree char *markup = ml_rules_line_dup_markup (line, G_MAXLONG);

      if (ml_rules_sheet_starts_topic (sheet, i))
        print_heading (&pages, ml_topic_get_title (line->topic), "large");
      print_paragraph (&pages, markup);
    }
  return cairo_status (cr);
}

static GBytes *
write_pdf (GPtrArray *sheet, const char *map_title, GError **error)
{
  g_autofree char *heading = dup_heading (map_title);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_pdf_surface_create_for_stream (ml_cairo_append_bytes, bytes, PAGE_WIDTH, PAGE_HEIGHT);
  cairo_status_t status = print_sheet (surface, sheet, heading);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  ml_set_error (error, ML_ERROR_IO, 0, _ ("The picture could not be drawn: %s"),
                cairo_status_to_string (status));
  return NULL;
}

static GBytes *
write_sheet (MlDocument *document, GFile *file, gboolean as_bbcode, GError **error)
{
  g_autoptr (GPtrArray) sheet = ml_rules_sheet_new (ml_document_get_map (document));
  const char *title = ml_document_get_title (document);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower_name = g_ascii_strdown (name, -1);
  char *text;

  if (g_str_has_suffix (lower_name, ".pdf"))
    return write_pdf (sheet, title, error);

  text = as_bbcode ? ml_rules_sheet_write_bbcode (sheet, title)
                   : ml_rules_sheet_write_text (sheet, title);
  return g_bytes_new_take (text, strlen (text));
}

gboolean
ml_rules_sheet_export (MlDocument *document, GFile *file, gboolean as_bbcode, GError **error)
{
  g_autoptr (GBytes) content = write_sheet (document, file, as_bbcode, error);
  g_autoptr (MlOutput) output = ml_output_new ();

  if (content == NULL)
    {
      ml_error_set_gfile (error, file);
      return FALSE;
    }

  ml_output_add (output, file, content);
  return ml_originals_check (ml_document_get_provenance (document), ml_document_get_map (document),
                             output, NULL, NULL, error)
         && ml_output_commit (output, error);
}
