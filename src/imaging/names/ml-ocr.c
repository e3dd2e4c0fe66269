/* Tesseract brings some fifty libraries with it. Linking to it would load them all at every start,
 * so it is opened as a module. */

#include "config.h"

#include "imaging/names/ml-ocr.h"

#include <glib/gi18n.h>
#include <gmodule.h>
#include <stdlib.h>
#include <tesseract/capi.h>

#include "base/ml-error.h"
#include "imaging/names/ml-ocr-config.h"

#define DEFAULT_LANGUAGE "eng"
/* A word of one character at the end of a line is a speck, unless it is this clear. */
#define CLEAR_CHARACTER 0.8
/* Tesseract gives even a poor letter some 90%. This spreads its doubt as it does for words. */
#define DOUBT_SCALE 7

#define FOR_EACH_FUNCTION(DO)                                                                      \
  DO (BaseAPICreate)                                                                               \
  DO (BaseAPIDelete)                                                                               \
  DO (BaseAPIGetAvailableLanguagesAsVector)                                                        \
  DO (BaseAPIGetIterator)                                                                          \
  DO (BaseAPIInit2)                                                                                \
  DO (BaseAPIRecognize)                                                                            \
  DO (BaseAPISetImage)                                                                             \
  DO (BaseAPISetPageSegMode)                                                                       \
  DO (BaseAPISetVariable)                                                                          \
  DO (DeleteText)                                                                                  \
  DO (DeleteTextArray)                                                                             \
  DO (PageIteratorIsAtBeginningOf)                                                                 \
  DO (ResultIteratorConfidence)                                                                    \
  DO (ResultIteratorDelete)                                                                        \
  DO (ResultIteratorGetPageIteratorConst)                                                          \
  DO (ResultIteratorGetUTF8Text)                                                                   \
  DO (ResultIteratorNext)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define DECLARE(name) __typeof__ (Tess##name) *name;
#define LOOK_UP(name) &&g_module_symbol (module, "Tess" #name, (gpointer *) &tess.name)

static struct
{
  FOR_EACH_FUNCTION (DECLARE)
  void (*set_parallel_levels) (int levels); /* NULL in a build without OpenMP */
} tess;

typedef struct
{
  GString *text;
  int n_letters;
  double confidence; /* of the least clear letter */
} Word;

struct _MlOcr
{
  TessBaseAPI *api;
};

/* Held for reading by each MlOcr. */
static GRWLock in_use;

/* A cancelled reading may still be inside Tesseract when the program ends and tears that down. */
static void
wait_for_readers (void)
{
  g_rw_lock_writer_lock (&in_use);
}

static gpointer
guard_exit (gpointer unused)
{
  return GINT_TO_POINTER (atexit (wait_for_readers));
}

static gpointer
open_module (gpointer unused)
{
  GModule *module = g_module_open (TESSERACT_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (module == NULL)
    return NULL;
  g_module_symbol (module, "omp_set_max_active_levels", (gpointer *) &tess.set_parallel_levels);
  return TRUE FOR_EACH_FUNCTION (LOOK_UP) ? module : NULL;
}

static gboolean
load (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_module, NULL) != NULL;
}

static TessBaseAPI *
create_api (void)
{
  TessBaseAPI *api = tess.BaseAPICreate ();

  /* Tesseract knows this name on Windows too. */
  tess.BaseAPISetVariable (api, "debug_file", "/dev/null");
  return api;
}

GStrv
ml_ocr_list_languages (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  TessBaseAPI *api;
  char **codes;

  if (!load ())
    return g_strv_builder_end (builder);

  /* Starting with no language finds the folder and reads nothing. */
  api = create_api ();
  tess.BaseAPIInit2 (api, NULL, "none", OEM_LSTM_ONLY);
  codes = tess.BaseAPIGetAvailableLanguagesAsVector (api);
  if (g_strv_contains ((const char *const *) codes, DEFAULT_LANGUAGE))
    g_strv_builder_add (builder, DEFAULT_LANGUAGE);
  for (char **code = codes; *code != NULL; code++)
    if (!g_strv_contains ((const char *const[]){ DEFAULT_LANGUAGE, "osd", "equ", NULL }, *code))
      g_strv_builder_add (builder, *code);
  tess.DeleteTextArray (codes);
  tess.BaseAPIDelete (api);
  return g_strv_builder_end (builder);
}

char *
ml_ocr_describe_language (const char *code)
{
  /* Each in its own words, as lists of languages have them. */
  static const char *const names[][2] = {
    { "ces", "Čeština" },  { "dan", "Dansk" },     { "deu", "Deutsch" },    { "ell", "Ελληνικά" },
    { "eng", "English" },  { "fin", "Suomi" },     { "fra", "Français" },   { "hun", "Magyar" },
    { "ita", "Italiano" }, { "lat", "Latina" },    { "nld", "Nederlands" }, { "nor", "Norsk" },
    { "pol", "Polski" },   { "por", "Português" }, { "ron", "Română" },     { "rus", "Русский" },
    { "spa", "Español" },  { "swe", "Svenska" },   { "tur", "Türkçe" },     { "ukr", "Українська" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i][0], code))
      return g_strdup (names[i][1]);
  return g_strdup (code);
}

static void
set_missing_error (GError **error, const char *language)
{
  g_autofree char *package =
      g_strdelimit (g_strconcat ("tesseract-ocr-", language, NULL), "_", '-');

  ml_set_error (error, ML_ERROR_IO, 0,
                _ ("To read names, install Tesseract’s data for the language “%s”. On Debian, that "
                   "is the package %s."),
                language, package);
}

MlOcr *
ml_ocr_new (const char *language, GError **error)
{
  g_auto (GStrv) installed = ml_ocr_list_languages ();
  static GOnce guarded = G_ONCE_INIT;
  g_autoptr (MlOcr) self = NULL;

  if (!load ())
    {
      ml_set_error (error, ML_ERROR_IO, 0,
                    _ ("To read names, install Tesseract. On Debian, that is the packages "
                       "libtesseract5 and tesseract-ocr-eng."));
      return NULL;
    }
  if (language == NULL || *language == '\0')
    language = installed[0] != NULL ? installed[0] : DEFAULT_LANGUAGE;

  g_rw_lock_reader_lock (&in_use);
  self = g_new0 (MlOcr, 1);
  self->api = create_api ();
  if (!g_strv_contains ((const char *const *) installed, language)
      || tess.BaseAPIInit2 (self->api, NULL, language, OEM_LSTM_ONLY) != 0)
    {
      set_missing_error (error, language);
      return NULL;
    }

  g_once (&guarded, guard_exit, NULL);

  /* On lines as short as names, its threads spend far longer waiting than working. */
  if (tess.set_parallel_levels != NULL)
    tess.set_parallel_levels (0);
  tess.BaseAPISetPageSegMode (self->api, PSM_RAW_LINE);
  tess.BaseAPISetVariable (self->api, "tessedit_do_invert", "0");
  return g_steal_pointer (&self);
}

void
ml_ocr_free (MlOcr *self)
{
  tess.BaseAPIDelete (self->api);
  g_rw_lock_reader_unlock (&in_use);
  g_free (self);
}

static void
clear_word (gpointer word)
{
  g_string_free (((Word *) word)->text, TRUE);
}

/* Marks do not count towards the confidence, since the art leaves many a speck. */
static void
add_symbol (GArray *words, const TessResultIterator *at)
{
  char *symbol = tess.ResultIteratorGetUTF8Text (at, RIL_SYMBOL);
  Word *word;

  if (symbol == NULL)
    return;
  if (words->len == 0
      || tess.PageIteratorIsAtBeginningOf (tess.ResultIteratorGetPageIteratorConst (at), RIL_WORD))
    g_array_append_vals (words, &(Word){ g_string_new (NULL), 0, 1 }, 1);
  word = &g_array_index (words, Word, words->len - 1);
  g_string_append (word->text, symbol);
  if (g_unichar_isalnum (g_utf8_get_char (symbol)))
    {
      double doubt = 1 - tess.ResultIteratorConfidence (at, RIL_SYMBOL) / 100;

      word->confidence = CLAMP (1 - DOUBT_SCALE * doubt, 0, word->confidence);
      word->n_letters++;
    }
  tess.DeleteText (symbol);
}

static gboolean
is_speck (GArray *words, guint index)
{
  const Word *word = &g_array_index (words, Word, index);

  return word->n_letters == 0 || (word->n_letters == 1 && word->confidence < CLEAR_CHARACTER);
}

static char *
join_words (GArray *words, double *confidence)
{
  GString *line = g_string_new (NULL);

  while (words->len > 0 && is_speck (words, 0))
    g_array_remove_index (words, 0);
  while (words->len > 0 && is_speck (words, words->len - 1))
    g_array_remove_index (words, words->len - 1);

  *confidence = words->len > 0;
  ML_FOR_EACH (const Word, word, words)
    {
      g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "", word->text->str);
      *confidence = MIN (*confidence, word->confidence);
    }
  return g_string_free (line, FALSE);
}

char *
ml_ocr_read_line (MlOcr *self, MlGrid grid, const guint8 *pixels, double *confidence)
{
  g_autoptr (GArray) words = ml_array_new (Word);
  TessResultIterator *at;

  g_array_set_clear_func (words, clear_word);
  tess.BaseAPISetImage (self->api, pixels, grid.width, grid.height, 1, grid.width);
  tess.BaseAPIRecognize (self->api, NULL);
  at = tess.BaseAPIGetIterator (self->api);
  if (at != NULL)
    {
      do
        add_symbol (words, at);
      while (tess.ResultIteratorNext (at, RIL_SYMBOL));
      tess.ResultIteratorDelete (at);
    }
  return join_words (words, confidence);
}
