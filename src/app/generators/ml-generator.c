#include "config.h"

#include "app/generators/ml-generator.h"

#include "games/conquer/model/ml-conquer.h"

G_DEFINE_ABSTRACT_TYPE (MlGenerator, ml_generator, ADW_TYPE_BIN)

static guint changed_signal;

static void
ml_generator_class_init (MlGeneratorClass *klass)
{
  changed_signal = g_signal_new ("changed", ML_TYPE_GENERATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_generator_init (MlGenerator *self)
{
}

void
ml_generator_changed (gpointer self)
{
  g_signal_emit (ML_GENERATOR (self), changed_signal, 0);
}

gboolean
ml_generator_run_show_map (MlGeneratorRun *run, MlMap *map, GError **error)
{
  run->preview = ml_picture_new_for_sheet (
      ml_map_get (map, ml_conquer_get_sheet (map, ML_SHEET_LARGE)), error);
  return run->preview != NULL;
}
