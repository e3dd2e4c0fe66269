/* Tesseract brings some fifty libraries with it. Linking to it would load them all at every start,
 * so it is opened as a module. */

#include "config.h"

#include "imaging/names/ml-ocr.h"

#include <glib/gi18n.h>
#include <gmodule.h>
#include <tesseract/capi.h>

#include "base/ml-error.h"
#include "imaging/names/ml-ocr-config.h"

#define DEFAULT_LANGUAGE "eng"
/* A word of one character at the end of a line is a speck, unless it is this clear. */
#define CLEAR_CHARACTER 80

#define FOR_EACH_FUNCTION(DO)                                                                      \
  DO (BaseAPIAllWordConfidences)                                                                   \
  DO (BaseAPICreate)                                                                               \
  DO (BaseAPIDelete)                                                                               \
  DO (BaseAPIGetAvailableLanguagesAsVector)                                                        \
  DO (BaseAPIGetUTF8Text)                                                                          \
  DO (BaseAPIInit2)                                                                                \
  DO (BaseAPISetImage)                                                                             \
  DO (BaseAPISetPageSegMode)                                                                       \
  DO (BaseAPISetVariable)                                                                          \
  DO (DeleteIntArray)                                                                              \
  DO (DeleteText)                                                                                  \
  DO (DeleteTextArray)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator cannot be bracketed. */
#define DECLARE(name) __typeof__ (Tess##name) *name;
#define LOOK_UP(name) &&g_module_symbol (module, "Tess" #name, (gpointer *) &tess.name)

static struct
{
  FOR_EACH_FUNCTION (DECLARE)
  void (*set_parallel_levels) (int levels); /* NULL in a build without OpenMP */
} tess;

struct _MlOcr
{
  TessBaseAPI *api;
};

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

  self = g_new0 (MlOcr, 1);
  self->api = create_api ();
  if (!g_strv_contains ((const char *const *) installed, language)
      || tess.BaseAPIInit2 (self->api, NULL, language, OEM_LSTM_ONLY) != 0)
    {
      set_missing_error (error, language);
      return NULL;
    }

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
  g_free (self);
}

static gboolean
is_speck (const char *word, int confidence)
{
  int n_characters = 0;

  for (const char *at = word; *at != '\0'; at = g_utf8_next_char (at))
    n_characters += g_unichar_isalnum (g_utf8_get_char (at));
  return n_characters == 0 || (n_characters == 1 && confidence < CLEAR_CHARACTER);
}

static char *
join_words (char **words, const int *confidences, double *confidence)
{
  GString *line = g_string_new (NULL);
  int first = 0, end = 0;

  while (words[end] != NULL && confidences[end] >= 0)
    end++;
  while (first < end && is_speck (words[first], confidences[first]))
    first++;
  while (first < end && is_speck (words[end - 1], confidences[end - 1]))
    end--;

  *confidence = first < end;
  for (int i = first; i < end; i++)
    {
      g_string_append_printf (line, "%s%s", i > first ? " " : "", words[i]);
      *confidence = MIN (*confidence, confidences[i] / 100.0);
    }
  return g_string_free (line, FALSE);
}

char *
ml_ocr_read_line (MlOcr *self, MlGrid grid, const guint8 *pixels, double *confidence)
{
  g_auto (GStrv) words = NULL;
  char *text, *line;
  int *confidences;

  tess.BaseAPISetImage (self->api, pixels, grid.width, grid.height, 1, grid.width);
  text = tess.BaseAPIGetUTF8Text (self->api);
  confidences = tess.BaseAPIAllWordConfidences (self->api);
  words = g_strsplit (text != NULL ? g_strstrip (text) : "", " ", -1);
  line = join_words (words, confidences != NULL ? confidences : (const int[]){ -1 }, confidence);
  tess.DeleteText (text);
  tess.DeleteIntArray (confidences);
  return line;
}
