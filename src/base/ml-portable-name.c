#include "config.h"

#include "base/ml-portable-name.h"

#include <string.h>

/* With any extension, these mean devices. */
#define DEVICE "^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\\.|$)"

char *
ml_make_portable_name (const char *name)
{
  gboolean is_device = g_regex_match_simple (DEVICE, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
  char *portable = g_strconcat (is_device ? "_" : "", name, NULL);

  for (char *at = portable; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr (at[1] != '\0' ? "/\\:*?\"<>|" : "/\\:*?\"<>|. ", *at))
      *at = '_';
  return portable;
}
