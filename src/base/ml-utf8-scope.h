#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A locale that every system of the kind has, for LC_CTYPE. */
#if defined(__APPLE__)
#define ML_UTF8_LOCALE "UTF-8"
#elif defined(G_OS_WIN32)
#define ML_UTF8_LOCALE ".UTF-8"
#else
#define ML_UTF8_LOCALE "C.UTF-8"
#endif

/* While one lasts, the C library's character set is UTF-8 on this thread. It is for libraries that
 * pass text through the locale. Entering gives NULL where the system cannot do this. */
typedef struct _MlUtf8Scope MlUtf8Scope;

MlUtf8Scope *ml_utf8_scope_enter (void);
void ml_utf8_scope_leave (MlUtf8Scope *scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlUtf8Scope, ml_utf8_scope_leave)

G_END_DECLS
