/* Lets the keyboard click a place by typing its name. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-canvas-private.h"
#include "app/widgets/ml-item-model.h"

static gboolean accept_name (const char *text, gpointer user_data);

static void
ask (MlCanvas *self, MlPoint point)
{
  ml_name_entry_open (self->name_entry,
                      &(MlNameRequest){ self->sheet, point, .accept = accept_name,
                                        .user_data = self, .prompt = _ ("Name to Click") });
}

/* The same one that a search of the list would put first. */
static MlId
find_place (MlCanvas *self, const char *text)
{
  g_autoptr (MlItemModel) model = ml_item_model_new (self->view, ML_MASK (ML_KIND_PLACE));
  GArray *ids;

  ml_item_model_set_search (model, text);
  ids = ml_item_model_get_ids (model);
  return ids->len > 0 ? g_array_index (ids, MlId, 0) : 0;
}

static gboolean
accept_name (const char *text, gpointer user_data)
{
  MlCanvas *self = user_data;
  MlPointer pointer = { .on = { self->scene, self->sheet, self->viewport.zoom },
                        .point = ml_name_entry_get_request (self->name_entry)->point,
                        .is_on_marker = TRUE,
                        .modifiers = self->typing_modifiers };
  MlPoint centre;

  if (text == NULL || *text == '\0' || !ml_canvas_tool_takes_names (self))
    return TRUE;
  pointer.place = find_place (self, text);
  if (pointer.place == 0)
    return FALSE;

  if (ml_scene_get_centre (self->scene, pointer.place, 0, &centre))
    pointer.point = centre;
  ml_tool_click (ml_view_get_tool (self->view), &pointer);
  ml_viewport_reveal (&self->viewport, ml_box_around (pointer.point, 0));
  ml_canvas_viewport_changed (self);
  ask (self, pointer.point);
  return TRUE;
}

gboolean
ml_canvas_tool_takes_names (MlCanvas *self)
{
  MlTool *tool = ml_view_get_tool (self->view);

  return tool != NULL && ML_TOOL_GET_CLASS (tool)->takes_names;
}

void
ml_canvas_ask_for_clicks (MlCanvas *self, GdkModifierType modifiers)
{
  MlPoint middle = ml_viewport_get_middle (&self->viewport);

  self->typing_modifiers = modifiers;
  ask (self, ml_viewport_to_picture (&self->viewport, middle));
}
