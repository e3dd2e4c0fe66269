#pragma once

#include "app/generators/ml-generator.h"

G_BEGIN_DECLS

/* One finished run. */
typedef struct
{
  const MlGeneratorClass *generator_class;
  MlGeneratorRun run;
  gpointer job;
  gboolean succeeded; /* if not, the last of the run's notices says why */
} MlGeneratorOutcome;

/* Runs a generator off the main thread, one run at a time. A new request cancels the last, and only
 * the outcome of the newest is announced.
 *
 * Signal: finished () */
#define ML_TYPE_GENERATOR_RUNNER (ml_generator_runner_get_type ())
G_DECLARE_FINAL_TYPE (MlGeneratorRunner, ml_generator_runner, ML, GENERATOR_RUNNER, GObject)

MlGeneratorRunner *ml_generator_runner_new (void);

/* Waits @delay milliseconds first, in case more changes follow. */
void ml_generator_runner_request (MlGeneratorRunner *self,
                                  MlGenerator *generator,
                                  const char *script,
                                  GFile *file,
                                  guint64 seed,
                                  guint delay);
void ml_generator_runner_cancel (MlGeneratorRunner *self);

/* That of the newest request; NULL while it is under way. */
const MlGeneratorOutcome *ml_generator_runner_get_outcome (MlGeneratorRunner *self);

G_END_DECLS
