#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* The primary modifier is Command on macOS and Control elsewhere. Accelerators call it <Primary>,
 * which GTK alone would take for Control everywhere. */
#ifdef __APPLE__
#define ML_PRIMARY_MASK GDK_META_MASK
#else
#define ML_PRIMARY_MASK GDK_CONTROL_MASK
#endif

/* With any of these held, a key is a shortcut and types nothing. */
#define ML_SHORTCUT_MASK (ML_PRIMARY_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK)

/* @accelerator, such as "<Primary>g|F2", as GTK should read it on this platform. */
char *ml_accelerator_resolve (const char *accelerator);

G_END_DECLS
