#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* While one lasts, the C library's character set is UTF-8 on this thread. It is for libraries that
 * pass text through the locale. Entering gives NULL where the system cannot do this. */
typedef struct _MlUtf8Scope MlUtf8Scope;

MlUtf8Scope *ml_utf8_scope_enter (void);
void ml_utf8_scope_leave (MlUtf8Scope *scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlUtf8Scope, ml_utf8_scope_leave)

G_END_DECLS
