#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* The field on the canvas that answers an MlNameRequest. It is hidden between requests. It is no
 * popover, so that it has the keyboard before the first letter arrives. */
#define ML_TYPE_NAME_ENTRY (ml_name_entry_get_type ())
G_DECLARE_FINAL_TYPE (MlNameEntry, ml_name_entry, ML, NAME_ENTRY, GtkEntry)

void ml_name_entry_open (MlNameEntry *self, const MlNameRequest *request);
/* Accepts what was typed, if anything, as when the user moves on without pressing Enter. */
void ml_name_entry_finish (MlNameEntry *self);

const MlNameRequest *ml_name_entry_get_request (MlNameEntry *self);

G_END_DECLS
