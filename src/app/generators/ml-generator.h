#pragma once

#include <adwaita.h>

#include "base/ml-job.h"
#include "generate/ml-script.h"
#include "imaging/ml-picture.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* What every generator is given for one preview, and what it gives back. */
typedef struct
{
  char *script;
  GFile *file; /* that the script came from, or NULL */
  guint64 seed;
  MlJob *job;

  MlNotices *notices; /* those with a line and no file are marked in the script */
  MlPicture *preview;
} MlGeneratorRun;

/* One generator: the widget is its plain controls. MlGeneratorDialog adds the presets, the script,
 * the seed and the preview.
 *
 * Signal: changed (), when the preview must be made again. */
#define ML_TYPE_GENERATOR (ml_generator_get_type ())
G_DECLARE_DERIVABLE_TYPE (MlGenerator, ml_generator, ML, GENERATOR, AdwBin)

struct _MlGeneratorClass
{
  AdwBinClass parent_class;

  /* Marked with N_(). */
  const char *title;
  const char *accept_label;
  const char *script_kind; /* names the file filter */

  const char *script_suffix; /* without its dot */
  const MlPreset *presets;

  /* A request holds a copy of what the controls say, and then the result. It is run on another
   * thread. */
  gpointer (*new_request) (MlGenerator *self);
  gboolean (*run_request) (gpointer request, MlGeneratorRun *run, GError **error);
  void (*free_request) (gpointer request);
  /* Returns a new document to open, or NULL after changing the open one. */
  MlDocument *(*accept_request) (MlGenerator *self, gpointer request);

  /* The rest are optional. */
  void (*show_request) (MlGenerator *self, gpointer request);
  /* Another preset or file was chosen. */
  void (*script_replaced) (MlGenerator *self);
  /* A widget to stand beside the preview. */
  GtkWidget *(*create_report) (MlGenerator *self);
};

/* Takes any generator, so that it can be connected, swapped, to a control's signal. */
void ml_generator_changed (gpointer self);

/* For run_request: makes the large picture of a Conquer Club map the preview. */
gboolean ml_generator_run_show_map (MlGeneratorRun *run, MlMap *map, GError **error);

G_END_DECLS
