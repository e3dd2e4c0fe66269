#include "config.h"

#include "app/core/ml-keys.h"

char *
ml_accelerator_resolve (const char *accelerator)
{
  GString *resolved = g_string_new (accelerator);

  if (ML_PRIMARY_MASK == GDK_META_MASK)
    g_string_replace (resolved, "<Primary>", "<Meta>", 0);
  return g_string_free (resolved, FALSE);
}
