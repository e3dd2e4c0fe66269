/* MD4C reports blocks, spans and text as it meets them. Text gathers until the next block begins or
 * ends, and then becomes one MlBlock, so nested lists and tables come out as a flat run. */

#include "config.h"

#include "app/manual/ml-markdown.h"

#include <md4c.h>

typedef struct
{
  const char *uri;
  GArray *blocks;
  GArray *lists; /* for each open list, its next number, or -1 for bullets */
  MlBlock next;
  GString *text;
  GString *markup;
} Reader;

static void
clear_block (gpointer data)
{
  MlBlock *block = data;

  g_free (block->text);
  g_free (block->markup);
  g_free (block->bullet);
  g_ptr_array_unref (block->uris);
}

static void
end_block (Reader *reader)
{
  MlBlock *next = &reader->next;

  if (reader->text->len > 0 || next->kind == ML_BLOCK_PICTURE)
    {
      next->text = g_strchomp (g_strdup (reader->text->str));
      next->markup = g_strchomp (g_strdup (reader->markup->str));
      if (next->kind != ML_BLOCK_HEADING)
        next->level = (int) reader->lists->len;
      g_array_append_val (reader->blocks, *next);
      next->uris = g_ptr_array_new_with_free_func (g_free);
      next->bullet = NULL;
    }
  next->kind = ML_BLOCK_PARAGRAPH;
  g_string_truncate (reader->text, 0);
  g_string_truncate (reader->markup, 0);
}

static void
begin_list (Reader *reader, int first_number)
{
  g_array_append_val (reader->lists, first_number);
}

static void
begin_item (Reader *reader)
{
  int *number = &g_array_index (reader->lists, int, reader->lists->len - 1);

  g_free (reader->next.bullet);
  reader->next.bullet = *number < 0 ? g_strdup ("•") : g_strdup_printf ("%d.", (*number)++);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  end_block (reader);
  switch (type)
    {
    case MD_BLOCK_H:
      reader->next.kind = ML_BLOCK_HEADING;
      reader->next.level = (int) ((MD_BLOCK_H_DETAIL *) detail)->level;
      break;
    case MD_BLOCK_CODE:
      reader->next.kind = ML_BLOCK_CODE;
      break;
    case MD_BLOCK_UL:
      begin_list (reader, -1);
      break;
    case MD_BLOCK_OL:
      begin_list (reader, (int) ((MD_BLOCK_OL_DETAIL *) detail)->start);
      break;
    case MD_BLOCK_LI:
      begin_item (reader);
      break;
    case MD_BLOCK_TR:
      reader->next.row++;
      reader->next.column = 0;
      break;
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      reader->next.column++;
      break;
    default:
      break;
    }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  end_block (reader);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (reader->lists, reader->lists->len - 1);
  else if (type == MD_BLOCK_TABLE)
    reader->next.row = reader->next.column = 0;
  return 0;
}

static const char *
add_uri (Reader *reader, const MD_ATTRIBUTE *attribute)
{
  g_autofree char *relative = g_strndup (attribute->text, attribute->size);
  char *uri = g_uri_resolve_relative (reader->uri, relative, G_URI_FLAGS_ENCODED, NULL);

  if (uri == NULL)
    uri = g_steal_pointer (&relative);
  g_ptr_array_add (reader->next.uris, uri);
  return uri;
}

static void
append_escaped (GString *markup, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (markup, escaped);
}

static const char *
get_tag (MD_SPANTYPE type)
{
  return type == MD_SPAN_A ? "a" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_CODE ? "tt" : "i";
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_IMG)
    {
      end_block (reader);
      reader->next.kind = ML_BLOCK_PICTURE;
      add_uri (reader, &((MD_SPAN_IMG_DETAIL *) detail)->src);
    }
  else if (type == MD_SPAN_A)
    {
      g_string_append (reader->markup, "<a href=\"");
      append_escaped (reader->markup, add_uri (reader, &((MD_SPAN_A_DETAIL *) detail)->href), -1);
      g_string_append (reader->markup, "\">");
    }
  else
    g_string_append_printf (reader->markup, "<%s>", get_tag (type));
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_IMG)
    end_block (reader);
  else
    g_string_append_printf (reader->markup, "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *reader = data;

  if (type == MD_TEXT_SOFTBR)
    text = " ";
  g_string_append_len (reader->text, text, size);
  append_escaped (reader->markup, text, size);
  return 0;
}

GArray *
ml_markdown_parse (const char *text, const char *uri)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = add_text };
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GString) markup = g_string_new (NULL);
  Reader reader = { uri,   g_array_new (FALSE, FALSE, sizeof (MlBlock)),
                    lists, { .uris = g_ptr_array_new_with_free_func (g_free) },
                    plain, markup };

  g_array_set_clear_func (reader.blocks, clear_block);
  md_parse (text, (MD_SIZE) strlen (text), &parser, &reader);
  g_free (reader.next.bullet);
  g_ptr_array_unref (reader.next.uris);
  return reader.blocks;
}

char *
ml_markdown_dup_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = *at == ' ' ? '-' : g_utf8_get_char (at);

      if (g_unichar_isalnum (character) || character == '-' || character == '_')
        g_string_append_unichar (anchor, g_unichar_tolower (character));
    }
  return g_string_free (anchor, FALSE);
}
