#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A claim on a file. The system lifts it when the process ends, however that happens. */
typedef struct _MlLock MlLock;

/* Makes @file if need be. NULL while another has it; where locks do not work, it succeeds. */
MlLock *ml_lock_try (GFile *file);
void ml_lock_release (MlLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlLock, ml_lock_release)

G_END_DECLS
