#include "config.h"

#include "io/ml-format.h"

#include <string.h>

const MlFormat *const *
ml_formats_list (void)
{
  static gpointer list;

  if (g_once_init_enter (&list))
    {
      GPtrArray *formats = g_ptr_array_new_null_terminated (1, NULL, TRUE);

      for (const MlGame *const *game = ml_games; *game != NULL; game++)
        for (const MlFormat *const *format = (*game)->formats; *format != NULL; format++)
          g_ptr_array_add (formats, (gpointer) *format);
      g_once_init_leave (&list, g_ptr_array_free (formats, FALSE));
    }
  return list;
}

const MlFormat *
ml_formats_find (const char *id)
{
  for (const MlFormat *const *format = ml_formats_list (); *format != NULL; format++)
    if (g_str_equal ((*format)->id, id))
      return *format;
  return NULL;
}

const MlFormat *
ml_formats_find_by_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = strrchr (name, '.');
  const MlFormat *found = NULL;

  /* Where formats share an extension, the more general one comes later. */
  for (const MlFormat *const *format = ml_formats_list (); dot != NULL && *format != NULL; format++)
    if (g_ascii_strcasecmp ((*format)->extension, dot + 1) == 0)
      found = *format;
  return found;
}

const MlFormat *
ml_formats_recognise (GFile *file, GBytes *content)
{
  for (const MlFormat *const *format = ml_formats_list (); *format != NULL; format++)
    if ((*format)->recognise (file, content))
      return *format;
  return NULL;
}
