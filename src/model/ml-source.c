#include "config.h"

#include "model/ml-source.h"

#include "base/ml-array.h"

static void
source_init (gpointer item)
{
  ((MlSource *) item)->oddities = ml_array_new (MlOddity);
}

static void
source_unshare (gpointer item)
{
  MlSource *source = item;

  g_object_ref (source->document);
  source->oddities = g_array_copy (source->oddities);
}

static void
source_clear (gpointer item)
{
  MlSource *source = item;

  g_clear_object (&source->document);
  g_array_unref (source->oddities);
}

const MlItemClass ml_source_class = {
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlSource),
  .init = source_init,
  .unshare = source_unshare,
  .clear = source_clear,
};
