#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The window's passing message, for a GtkOverlay. Each one takes the place of the last. It
 * stands where the status bar has its hint, or below a page that has none, and so covers nothing.
 *
 * It stands in for AdwToastOverlay, which in libadwaita 1.2 uses freed memory when a toast is
 * dismissed while it slides in. That includes the dismissals that the overlay makes itself, on
 * Escape or a click, so no caller can avoid it. */
#define ML_TYPE_TOAST (ml_toast_get_type ())
G_DECLARE_FINAL_TYPE (MlToast, ml_toast, ML, TOAST, AdwBin)

void ml_toast_show (MlToast *self, const char *text, gboolean offers_undo);
/* Call when another page has come up. */
void ml_toast_find_room (MlToast *self);
void ml_toast_dismiss (MlToast *self);
/* Dismisses the message if it offers to undo. */
void ml_toast_withdraw_undo (MlToast *self);

G_END_DECLS
