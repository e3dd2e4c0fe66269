#pragma once

#include "app/core/ml-view.h"

G_BEGIN_DECLS

/* A menu that is put together each time that it is asked for, from what applies just then. */
typedef struct _MlContextMenu MlContextMenu;

/* Asks for the menu at @at, in the widget, or from the keyboard if that is NULL. */
typedef void (*MlContextMenuRequest) (gpointer data, const MlPoint *at);
typedef void (*MlContextMenuFunc) (gpointer data, guint value, MlContextMenu *menu);

/* Calls @request on a secondary click or a long touch in @widget, and on Menu or Shift+F10. */
void ml_widget_add_context_menu (GtkWidget *widget, MlContextMenuRequest request, gpointer data);

MlContextMenu *ml_context_menu_new (void);
/* Filled by the handlers of @view's fill-menu signal, for the selection: on the map at @pointer,
 * or if that is NULL in a list of @kind. */
MlContextMenu *ml_context_menu_new_for_view (MlView *view, const MlPointer *pointer, MlKind kind);
/* Takes @menu, and shows it at a point of @widget, which must be or lie in an MlPanel. */
GtkPopover *ml_context_menu_show (MlContextMenu *menu, GtkWidget *widget, MlPoint at);

/* NULL in a list. */
const MlPointer *ml_context_menu_get_pointer (MlContextMenu *menu);
/* That of the list, or on the map that of places. */
MlKind ml_context_menu_get_kind (MlContextMenu *menu);

void ml_context_menu_begin_section (MlContextMenu *menu);
/* What follows goes into a submenu, until the next submenu or section begins. */
void ml_context_menu_begin_submenu (MlContextMenu *menu, const char *label);

/* @action is detailed, and the item is left out while it is disabled. @key may be NULL. */
void
ml_context_menu_add (MlContextMenu *menu, const char *label, const char *action, const char *key);
void ml_context_menu_add_model (MlContextMenu *menu, GMenuModel *model);

/* Items without an action of their own. @text has no mnemonic, so it may be the user's. */
void ml_context_menu_add_call (MlContextMenu *menu,
                               const char *text,
                               MlContextMenuFunc func,
                               gpointer data,
                               guint value);
void ml_context_menu_add_check (MlContextMenu *menu,
                                const char *text,
                                gboolean is_checked,
                                MlContextMenuFunc func,
                                gpointer data,
                                guint value);

G_END_DECLS
