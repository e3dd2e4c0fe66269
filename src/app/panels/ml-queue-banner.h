#pragma once

#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* Over the canvas while names wait to be placed: the next one, and ways to skip it or stop. */
#define ML_TYPE_QUEUE_BANNER (ml_queue_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlQueueBanner, ml_queue_banner, ML, QUEUE_BANNER, MlPanel)

G_END_DECLS
