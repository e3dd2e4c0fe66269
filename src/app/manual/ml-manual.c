#include "config.h"

#include "app/manual/ml-manual.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "app/manual/ml-source-folder.h"
#include "base/ml-array.h"
#include "base/ml-program.h"
#include "base/ml-text.h"

static void
free_page (gpointer data)
{
  MlManualPage *page = data;

  g_free (page->uri);
  g_array_unref (page->blocks);
  g_free (page);
}

static void
add_page (GPtrArray *pages, const char *uri, const char *text, const char *part)
{
  MlManualPage page = { g_strdup (uri), "", part, ml_markdown_parse (text, uri) };

  if (page.blocks->len > 0)
    page.title = g_array_index (page.blocks, MlBlock, 0).text;
  g_ptr_array_add (pages, g_memdup2 (&page, sizeof page));
}

static void
add_quick_start (GPtrArray *pages)
{
  static const char *const steps[][2] = {
    { N_ ("1. Open Your Pictures"),
      N_ ("Choose New Map and pick the large picture, the small one, or both. They reload whenever you export them again.") },
    { N_ ("2. Place the Army Numbers"),
      N_ ("Press T, click an army circle, type the name and press Enter. If you have a list of names, paste it with Ctrl+V and click once for each. The other picture gets its coordinates at the same time. Or let Read Picture find them all.") },
    { N_ ("3. Draw the Borders"),
      N_ ("Press B and drag from one territory to another; hold Shift for one way. Or click a territory and then each of its neighbours. M does the same for bombardments. Ctrl+B suggests borders from the picture.") },
    { N_ ("4. Group the Continents"),
      N_ ("Press C and sweep over the territories, then F2 to name the continent and Escape to start the next. Its bonus is on the right.") },
    { N_ ("5. Check It"),
      N_ ("Problems appear under the map as you work, most with a fix. The Drop page deals a game and shows how fair the starts are.") },
    { N_ ("6. Save and Upload"),
      N_ ("The XML file is ready for the site. A .marchland file beside it only holds the editor’s own notes.") },
  };
  static const char english[] = N_ ("The other pages of the manual are in English.");
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "# %s\n", _ ("A Map in Six Steps"));
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_string_append_printf (text, "## %s\n%s\n", _ (steps[i][0]), _ (steps[i][1]));
  if (!g_str_equal (_ (english), english))
    g_string_append_printf (text, "\n*%s*\n", _ (english));
  add_page (pages, "about:quick-start", text->str, NULL);
}

static const MlManualPage *
find_page (GPtrArray *pages, const char *uri)
{
  g_autofree char *address = g_strndup (uri, strcspn (uri, "#"));

  for (guint i = 0; i < pages->len; i++)
    if (g_str_equal (((MlManualPage *) pages->pdata[i])->uri, address))
      return pages->pdata[i];
  return NULL;
}

static void
read_page (GPtrArray *pages, const char *uri, const char *part)
{
  g_autofree char *address = g_strndup (uri, strcspn (uri, "#"));
  g_autofree char *path = g_filename_from_uri (address, NULL, NULL);
  g_autofree char *text = NULL;

  if (path != NULL && g_str_has_suffix (path, ".md") && find_page (pages, address) == NULL
      && g_file_get_contents (path, &text, NULL, NULL) && g_utf8_validate (text, -1, NULL))
    add_page (pages, address, text, part);
}

static void
follow_links (GPtrArray *pages, const MlManualPage *page, gboolean is_contents)
{
  const char *part = NULL;

  ML_FOR_EACH (const MlBlock, block, page->blocks)
    {
      if (is_contents && block->kind == ML_BLOCK_HEADING && block->level > 1)
        part = block->text;
      /* The contents begin with a few links out of turn. */
      for (guint i = 0; i < block->uris->len && (part != NULL || !is_contents); i++)
        read_page (pages, block->uris->pdata[i], part);
    }
}

GPtrArray *
ml_manual_load (void)
{
  GPtrArray *pages = g_ptr_array_new_with_free_func (free_page);
  g_autofree char *path =
      ml_program_find_data ("doc/marchland/docs/README.md", ML_SOURCE_FOLDER "/docs/README.md");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  add_quick_start (pages);
  read_page (pages, uri, NULL);
  for (guint i = 1; i < pages->len; i++)
    follow_links (pages, pages->pdata[i], i == 1);
  return pages;
}

gboolean
ml_manual_resolve (GPtrArray *pages, const char *uri, MlManualSpot *spot)
{
  const MlManualPage *page = find_page (pages, uri);
  const char *fragment = strchr (uri, '#');

  if (page == NULL)
    return FALSE;

  *spot = (MlManualSpot){ page, 0, page->title };
  for (guint i = 0; i < page->blocks->len && fragment != NULL; i++)
    {
      const MlBlock *block = &g_array_index (page->blocks, MlBlock, i);
      g_autofree char *anchor =
          block->kind == ML_BLOCK_HEADING ? ml_markdown_dup_anchor (block->text) : NULL;

      if (g_strcmp0 (anchor, fragment + 1) == 0)
        {
          *spot = (MlManualSpot){ page, i, block->text };
          break;
        }
    }
  return TRUE;
}

static gboolean
has_words (const char *text, char **words)
{
  g_autofree char *folded = ml_text_fold (text);

  for (char **word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

/* A section is found by its heading, or by its first block that has all the words. */
static void
search_page (const MlManualPage *page, char **words, GArray *by_heading, GArray *by_text)
{
  MlManualSpot spot = { page, 0, page->title };
  gboolean is_found = FALSE;

  ML_FOR_EACH (const MlBlock, block, page->blocks)
    {
      if (block->kind == ML_BLOCK_HEADING)
        {
          spot.heading = block->text;
          is_found = FALSE;
        }
      if (!is_found && has_words (block->text, words))
        {
          g_array_append_val (block->kind == ML_BLOCK_HEADING ? by_heading : by_text, spot);
          is_found = TRUE;
        }
      spot.block++;
    }
}

GArray *
ml_manual_search (GPtrArray *pages, const char *words)
{
  g_autofree char *folded = ml_text_fold (words);
  g_auto (GStrv) each = g_strsplit (folded, " ", -1);
  g_autoptr (GArray) by_text = ml_array_new (MlManualSpot);
  GArray *spots = ml_array_new (MlManualSpot);

  for (guint i = 0; i < pages->len; i++)
    search_page (pages->pdata[i], each, spots, by_text);
  return g_array_append_vals (spots, by_text->data, by_text->len);
}
