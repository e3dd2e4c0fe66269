/* For flock(), since GLib has no file locks. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "config.h"

#include "base/ml-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <sys/locking.h>
#define NOT_INHERITED O_NOINHERIT
#define IS_TAKEN(descriptor) (_locking (descriptor, _LK_NBLCK, 1) != 0 && errno == EACCES)
#else
#include <sys/file.h>
#define NOT_INHERITED O_CLOEXEC
#define IS_TAKEN(descriptor) (flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
#endif

struct _MlLock
{
  int descriptor;
};

MlLock *
ml_lock_try (GFile *file)
{
  g_autoptr (MlLock) lock = g_new (MlLock, 1);

  lock->descriptor = g_open (g_file_peek_path (file), O_RDWR | O_CREAT | NOT_INHERITED, 0600);
  return lock->descriptor >= 0 && IS_TAKEN (lock->descriptor) ? NULL : g_steal_pointer (&lock);
}

void
ml_lock_release (MlLock *lock)
{
  if (lock->descriptor >= 0)
    g_close (lock->descriptor, NULL);
  g_free (lock);
}
