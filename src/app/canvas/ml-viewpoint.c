#include "config.h"

#include "app/canvas/ml-viewpoint.h"

struct _MlLastViewpoint
{
  GObject parent_instance;

  MlViewpoint viewpoint;
};

G_DEFINE_FINAL_TYPE (MlLastViewpoint, ml_last_viewpoint, G_TYPE_OBJECT)
static G_DEFINE_QUARK (ml_viewpoint_key, viewpoint_key)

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

MlLastViewpoint *
ml_last_viewpoint_for_view (MlView *view)
{
  GObject *workspace = G_OBJECT (ml_view_get_workspace (view));

  if (g_object_get_qdata (workspace, viewpoint_key_quark ()) == NULL)
    g_object_set_qdata_full (workspace, viewpoint_key_quark (),
                             g_object_new (ML_TYPE_LAST_VIEWPOINT, NULL), g_object_unref);
  return g_object_get_qdata (workspace, viewpoint_key_quark ());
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
