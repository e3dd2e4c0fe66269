#pragma once

#include "app/widgets/ml-panel.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* What has changed since another version of the map. While it is on screen, it follows every edit
 * and marks the changes on the canvas. */
#define ML_TYPE_CHANGES_PAGE (ml_changes_page_get_type ())
G_DECLARE_FINAL_TYPE (MlChangesPage, ml_changes_page, ML, CHANGES_PAGE, MlPanel)

void ml_changes_page_set_older (MlChangesPage *self, MlDocument *older, gboolean is_last_save);
gboolean ml_changes_page_follows_saves (MlChangesPage *self);

G_END_DECLS
