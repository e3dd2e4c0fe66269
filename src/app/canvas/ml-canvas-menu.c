/* Opens the context menu for what is under the pointer, or from the keyboard for the selection. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas-private.h"
#include "app/widgets/ml-context-menu.h"

/* A click within the selection keeps it, so that the menu acts on all of it. */
static void
select_under (MlSelection *selection, const MlPointer *pointer)
{
  MlLinkKey link;

  if (pointer->place == 0 && ml_pointer_find_link (pointer, &link))
    ml_selection_select_link (selection, link);
  else if (pointer->place == 0 || !ml_selection_contains (selection, pointer->place))
    ml_selection_select (selection, pointer->place);
}

/* The selection's marker if that is in sight, else the middle. */
static MlPoint
locate_selection (MlCanvas *self)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  const MlItem *first = ml_selection_get_first (selection);
  MlLinkKey link = { .from = first != NULL ? first->id : 0 };
  MlPoint at;

  if ((first != NULL || ml_selection_get_link (selection, &link))
      && ml_scene_get_centre (self->scene, link.from, 0, &at))
    {
      at = ml_viewport_to_widget (&self->viewport, at);
      if (gtk_widget_contains (GTK_WIDGET (self), at.x, at.y))
        return at;
    }
  return ml_viewport_get_middle (&self->viewport);
}

void
ml_canvas_show_menu (gpointer canvas, const MlPoint *clicked)
{
  MlCanvas *self = canvas;
  MlSelection *selection = ml_view_get_selection (self->view);
  gboolean is_preview = ml_view_is_preview (self->view);
  MlContextMenu *menu;
  MlPointer pointer;
  MlPoint at;

  if (self->gesture != ML_GESTURE_NONE)
    return;

  ml_name_entry_finish (self->name_entry);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  at = clicked != NULL ? *clicked : locate_selection (self);
  self->has_moved = FALSE;
  pointer = ml_canvas_describe_pointer (self, at, 0);
  if (clicked != NULL && !is_preview)
    select_under (selection, &pointer);

  menu = ml_context_menu_new_for_view (self->view, &pointer, ML_KIND_PLACE);
  if (is_preview
      || (ml_selection_get_first (selection) == NULL && !ml_selection_get_link (selection, NULL)))
    {
      ml_context_menu_begin_section (menu);
      ml_context_menu_add (menu, _ ("Zoom to Fit"), "stage.zoom-to(0.0)", "<Primary>9");
      ml_context_menu_add (menu, _ ("Actual Size"), "stage.zoom-to(1.0)", "<Primary>0");
    }
  ml_context_menu_show (menu, GTK_WIDGET (self), at);
}
