#include "config.h"

#include "app/core/ml-viewpoint.h"

struct _MlLastViewpoint
{
  GObject parent_instance;

  MlViewpoint viewpoint;
};

G_DEFINE_FINAL_TYPE (MlLastViewpoint, ml_last_viewpoint, G_TYPE_OBJECT)

static guint changed_signal;

static void
ml_last_viewpoint_class_init (MlLastViewpointClass *klass)
{
  changed_signal = g_signal_new ("changed", ML_TYPE_LAST_VIEWPOINT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ml_last_viewpoint_init (MlLastViewpoint *self)
{
}

const MlViewpoint *
ml_last_viewpoint_get (MlLastViewpoint *self)
{
  return &self->viewpoint;
}

void
ml_last_viewpoint_set (MlLastViewpoint *self, const MlViewpoint *viewpoint)
{
  self->viewpoint = *viewpoint;
  g_signal_emit (self, changed_signal, 0);
}
