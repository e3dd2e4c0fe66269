/* Read by clang-tidy before each file. It leaves out inline functions of the libraries, which would
 * be checked again for each file, only for their findings to be dropped. */

/* Without the processor's intrinsics. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR 1

/* For g_autoptr(), GLib defines five functions for each type. The analyser never follows a cleanup
 * attribute, so one empty cleanup serves as well. */
#define GLIB_COMPILATION
#include <glib/gmacros.h>
#undef GLIB_COMPILATION

void ml_lint_clean_up (void *variable);

#undef g_autoptr
#undef g_autolist
#undef g_autoslist
#undef g_autoqueue
#define g_autoptr(Type) __attribute__ ((cleanup (ml_lint_clean_up))) __typeof__ (Type *)
#define g_autolist(Type) g_autoptr (GList)
#define g_autoslist(Type) g_autoptr (GSList)
#define g_autoqueue(Type) g_autoptr (GQueue)

#undef _GLIB_DEFINE_AUTOPTR_CHAINUP
#undef G_DEFINE_AUTOPTR_CLEANUP_FUNC
#define _GLIB_DEFINE_AUTOPTR_CHAINUP(Type, Parent)
/* The function must still count as used. */
#define G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, function)                                              \
  G_GNUC_UNUSED static const void *const ml_lint_free_##Type = (function);
