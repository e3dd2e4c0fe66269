#include "config.h"

#include "io/ml-formats.h"

#include <string.h>

#include "games/battleland/ml-battleland-format.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/risk/ml-risk-formats.h"

/* Conquer Club takes any XML that no other format claims, so it comes last. */
static const MlFormat *const formats[] = {
  &ml_jdip_format,       &ml_conquest_format, &ml_domination_format,
  &ml_battleland_format, &ml_conquer_format,  NULL,
};

const MlFormat *const *
ml_formats_list (void)
{
  return formats;
}

const MlFormat *
ml_formats_find (const char *id)
{
  for (guint i = 0; formats[i] != NULL; i++)
    if (g_str_equal (formats[i]->id, id))
      return formats[i];
  return NULL;
}

const MlFormat *
ml_formats_find_by_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = strrchr (name, '.');
  const MlFormat *found = NULL;

  /* Where formats share an extension, the more general one comes later. */
  for (guint i = 0; dot != NULL && formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (formats[i]->extension, dot + 1) == 0)
      found = formats[i];
  return found;
}

const MlFormat *
ml_formats_recognise (GFile *file, GBytes *content)
{
  for (guint i = 0; formats[i] != NULL; i++)
    if (formats[i]->recognise (file, content))
      return formats[i];
  return NULL;
}
