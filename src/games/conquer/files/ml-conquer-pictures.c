#include "config.h"

#include "games/conquer/files/ml-conquer-pictures.h"

#include <string.h>

#include "base/ml-files.h"

#define VERSION "(?<version>\\d{1,9}(\\.\\d{1,4}){0,2})"

typedef enum
{
  PICTURE_NAME,
  VERSIONED_NAME,
  SUFFIX,
  N_PATTERNS
} Pattern;

static const char *const sources[N_PATTERNS] = {
  [PICTURE_NAME] = "^(?<map>.+?)(?<size>\\.[sl]|[ _-][sl]|[ _.-]?(small|large))([ _.-]?v?" VERSION
                   ")?\\.((?<taken>png|jpe?g|gif)|bmp|webp|avif|tiff?)$",
  [VERSIONED_NAME] = "^(?<map>.*?)(([ _.-]v|[ _.-])?" VERSION ")?$",
  [SUFFIX] = "^(\\.?v?" VERSION ")?$",
};

/* NULL unless it matches. */
static GMatchInfo *
match (Pattern pattern, const char *name)
{
  static GRegex *regexes[N_PATTERNS];
  g_autoptr (GMatchInfo) info = NULL;

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       g_regex_new (sources[pattern], G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
  return g_regex_match (regexes[pattern], name, 0, &info) ? g_steal_pointer (&info) : NULL;
}

static char *
fetch (const GMatchInfo *info, const char *group)
{
  char *text = g_match_info_fetch_named (info, group);

  return text != NULL ? text : g_strdup ("");
}

/* A number that sorts 4.10 after 4.9, and is 0 for no version. */
static guint64
fetch_version (const GMatchInfo *info)
{
  g_autofree char *text = fetch (info, "version");
  char *rest = text;
  guint64 version = 0;

  for (guint i = 0; i < 3; i++)
    version = version * 10000 + g_ascii_strtoull (rest + (*rest == '.'), &rest, 10);
  return version;
}

gboolean
ml_conquer_parse_picture_name (const char *name, char **map_name, MlSheetSize *size)
{
  g_autoptr (GMatchInfo) info = match (PICTURE_NAME, name);
  g_autofree char *word = info != NULL ? fetch (info, "size") : NULL;

  if (info == NULL)
    return FALSE;

  if (map_name != NULL)
    *map_name = fetch (info, "map");
  if (size != NULL)
    *size = strpbrk (word, "sS") != NULL ? ML_SHEET_SMALL : ML_SHEET_LARGE;
  return TRUE;
}

/* In lower case, without spaces, hyphens or underscores. */
static char *
normalise (const char *name)
{
  GString *normalised = g_string_new (NULL);

  for (; *name != '\0'; name++)
    if (strchr (" _-", *name) == NULL)
      g_string_append_c (normalised, g_ascii_tolower (*name));
  return g_string_free (normalised, FALSE);
}

/* What makes one picture a better match than another, the most important first. */
enum
{
  IS_THE_MAPS,
  HAS_SITE_FORMAT,
  HAS_SITE_NAME,
  HAS_MAPS_VERSION,
  VERSION_BEFORE_SIZE,
  VERSION_AFTER_SIZE,
  N_CRITERIA
};

typedef struct
{
  guint64 criteria[N_CRITERIA];
} Rating;

static gboolean
is_worse (const Rating *a, const Rating *b)
{
  for (guint i = 0; i < N_CRITERIA; i++)
    if (a->criteria[i] != b->criteria[i])
      return a->criteria[i] < b->criteria[i];
  return FALSE;
}

static Rating
rate (const char *name, const char *map_name, guint64 map_version)
{
  g_autoptr (GMatchInfo) info = match (PICTURE_NAME, name);
  g_autofree char *stem = fetch (info, "map");
  g_autofree char *size = fetch (info, "size");
  g_autofree char *format = fetch (info, "taken");
  g_autofree char *normalised = normalise (stem);
  g_autoptr (GMatchInfo) suffix = g_str_has_prefix (normalised, map_name)
                                      ? match (SUFFIX, normalised + strlen (map_name))
                                      : NULL;
  guint64 before = suffix != NULL ? fetch_version (suffix) : 0;
  guint64 after = fetch_version (info);
  gboolean has_site_name = *size == '.' && strlen (size) == 2 && after == 0;
  gboolean has_maps_version = map_version > 0 && (before == map_version || after == map_version);

  /* Name-88-large.png has test numbers on it. */
  if (suffix == NULL
      || (!has_site_name && !has_maps_version
          && g_regex_match_simple ("\\D888?\\D", name, G_REGEX_RAW, 0)))
    return (Rating){ 0 };
  return (Rating){ { TRUE, *format != '\0', has_site_name, has_maps_version, before, after } };
}

GFile *
ml_conquer_find_picture (GFile *map_file, MlSheetSize size)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_autofree char *stem = ml_file_dup_stem (map_file);
  g_autoptr (GMatchInfo) info = match (VERSIONED_NAME, stem);
  g_autofree char *unversioned = info != NULL ? fetch (info, "map") : g_strdup (stem);
  g_autofree char *map_name = normalise (unversioned);
  guint64 map_version = info != NULL ? fetch_version (info) : 0;
  g_auto (GStrv) names = ml_file_list_names (folder);
  const char *best = NULL;
  Rating best_rating = { { TRUE } };

  for (guint i = 0; names[i] != NULL; i++)
    {
      MlSheetSize named_size;
      Rating rating = { 0 };

      if (ml_conquer_parse_picture_name (names[i], NULL, &named_size) && named_size == size)
        rating = rate (names[i], map_name, map_version);

      /* Names are sorted, so a tie goes to PNG, the format that loses nothing. */
      if (!is_worse (&rating, &best_rating))
        {
          best = names[i];
          best_rating = rating;
        }
    }
  return best != NULL ? g_file_get_child (folder, best) : NULL;
}

GFile *
ml_conquer_name_picture (GFile *map_file, MlSheetSize size, const char *extension)
{
  g_autofree char *suffix = g_strconcat (size == ML_SHEET_SMALL ? ".S." : ".L.", extension, NULL);

  return ml_file_with_suffix (map_file, suffix);
}
