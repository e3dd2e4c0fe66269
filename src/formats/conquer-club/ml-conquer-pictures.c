#include "config.h"

#include "formats/conquer-club/ml-conquer-pictures.h"

#include <string.h>

#include "base/ml-files.h"

gboolean
ml_conquer_parse_picture_name (const char *name, char **map_name, MlSheetSize *size)
{
  static const char *const extensions[] = { ".png", ".jpg", ".jpeg", ".gif", NULL };
  g_autofree char *lower = g_ascii_strdown (name, -1);
  const char *extension = strrchr (lower, '.');

  if (extension == NULL || extension - lower < 3 || !g_strv_contains (extensions, extension)
      || extension[-2] != '.' || strchr ("sl", extension[-1]) == NULL)
    return FALSE;

  if (map_name != NULL)
    *map_name = g_strndup (name, extension - 2 - lower);
  if (size != NULL)
    *size = extension[-1] == 's' ? ML_SHEET_SMALL : ML_SHEET_LARGE;
  return TRUE;
}

/* Reduces @stem, in place, to what all revisions share, and returns its own revision. */
static guint64
strip_revision (char *stem)
{
  char *digits = stem + strlen (stem);
  guint64 revision;

  g_strdelimit (stem, " ", '_');
  while (digits > stem && g_ascii_isdigit (digits[-1]))
    digits--;
  revision = g_ascii_strtoull (digits, NULL, 10);
  *digits = '\0';
  return MIN (revision, G_MAXUINT32);
}

/* 0 when the picture is not this map's, else higher for a better match. */
static guint64
rate (const char *map_stem, const char *picture_stem)
{
  g_autofree char *map = g_strdelimit (g_strdup (map_stem), " ", '_');
  g_autofree char *picture = g_strdelimit (g_strdup (picture_stem), " ", '_');
  gboolean same = g_ascii_strcasecmp (map, picture) == 0;
  guint64 map_revision = strip_revision (map);
  guint64 revision = strip_revision (picture);

  if (g_ascii_strcasecmp (map, picture) != 0)
    return 0;
  return same && map_revision > 0 ? G_MAXUINT64 : revision + 1;
}

GFile *
ml_conquer_find_picture (GFile *map_file, MlSheetSize size)
{
  g_autoptr (GFile) folder = g_file_get_parent (map_file);
  g_autofree char *map_stem = ml_file_dup_stem (map_file);
  g_auto (GStrv) names = ml_file_list_names (folder);
  const char *best = NULL;
  guint64 best_rating = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *stem = NULL;
      MlSheetSize named_size;
      guint64 rating =
          ml_conquer_parse_picture_name (names[i], &stem, &named_size) && named_size == size
              ? rate (map_stem, stem)
              : 0;

      /* Names are sorted, so a tie goes to PNG, the format that loses nothing. */
      if (rating > 0 && rating >= best_rating)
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
