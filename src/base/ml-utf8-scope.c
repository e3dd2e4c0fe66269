/* NOLINTNEXTLINE: the system's own switch, for uselocale(). */
#define _POSIX_C_SOURCE 200809L

#include "config.h"

#include "base/ml-utf8-scope.h"

#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* A scope is the locale to go back to. Windows has no locales for threads, and its libraries keep
 * text as wide characters instead. */

MlUtf8Scope *
ml_utf8_scope_enter (void)
{
#ifdef G_OS_UNIX
  locale_t utf8 = newlocale (LC_CTYPE_MASK, ML_UTF8_LOCALE, NULL);

  if (utf8 != NULL)
    return (MlUtf8Scope *) uselocale (utf8);
#endif
  return NULL;
}

void
ml_utf8_scope_leave (MlUtf8Scope *scope)
{
#ifdef G_OS_UNIX
  freelocale (uselocale ((locale_t) scope));
#endif
}
