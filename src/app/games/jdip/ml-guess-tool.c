#include "config.h"

#include "app/games/jdip/ml-guess-tool.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/canvas/ml-highlights.h"
#include "games/jdip/model/ml-guessed-markers.h"
#include "model/ml-markers.h"

struct _MlGuessTool
{
  MlTool parent_instance;

  MlView *view; /* unowned */
  MlId home;    /* the sheet to return to */
};

G_DEFINE_FINAL_TYPE (MlGuessTool, ml_guess_tool, ML_TYPE_TOOL)

const MlPluginSheet *
ml_view_find_guessed_sheet (MlView *view)
{
  const MlPluginSheet *found = NULL;

  ML_FOR_EACH (const MlId, id, ml_view_get_offered_sheets (view))
    {
      const MlPluginSheet *sheet =
          ml_map_get_as (ml_view_get_map (view), *id, &ml_plugin_sheet_class);

      if (sheet != NULL && sheet->guesses->len > 0
          && (found == NULL || *id == ml_view_get_active_sheet (view)))
        found = sheet;
    }
  return found;
}

/* The province that a click on @id places, or NULL. */
static const MlPlace *
peek (MlGuessTool *self, MlId id)
{
  MlMap *map = ml_view_get_map (self->view);
  const MlPluginSheet *sheet = ml_map_get_as (map, id, &ml_plugin_sheet_class);

  return sheet != NULL && sheet->guesses->len > 0
             ? ml_map_get_place (map, g_array_index (sheet->guesses, MlMention, 0).ref.id)
             : NULL;
}

static void
show_sheet (MlView *view, MlId sheet)
{
  if (ml_view_get_shown_sheet (view, 0) != sheet && ml_view_get_shown_sheet (view, 1) != sheet)
    ml_view_show_sheets (view, sheet, 0);
  ml_view_set_active_sheet (view, sheet);
}

static void
advance (MlGuessTool *self)
{
  const MlPluginSheet *sheet = ml_view_find_guessed_sheet (self->view);

  if (sheet == NULL)
    {
      if (ml_map_get_sheet (ml_view_get_map (self->view), self->home) != NULL)
        show_sheet (self->view, self->home);
      ml_view_borrow_tool (self->view, NULL);
      return;
    }

  show_sheet (self->view, sheet->sheet.item.id);
  ml_selection_set_role (ml_view_get_selection (self->view), ML_POINT_UNIT);
  ml_selection_select (ml_view_get_selection (self->view),
                       peek (self, sheet->sheet.item.id)->item.id);
  ml_view_reveal (self->view);
  ml_tool_changed (ML_TOOL (self));
}

static void
place (MlMap *map, const MlPlace *province, MlId sheet, MlPoint point)
{
  g_autofree char *name = g_strdup_printf (_ ("Place %s"), province->item.name);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, name);
  g_autoptr (GArray) places = g_array_append_val (ml_array_new (MlId), province->item.id);
  MlPoint guess;

  ml_edit_set_guessed (edit, sheet, province->item.id, FALSE);
  if (ml_map_get_centre (map, province, sheet, ML_POINT_UNIT, &guess))
    ml_edit_shift_markers (edit, places, sheet, ML_ALL_ROLES,
                           (MlPoint){ round (point.x) - guess.x, round (point.y) - guess.y });
  ml_edit_commit (edit);
}

static void
ml_guess_tool_release (MlTool *tool, const MlPointer *pointer)
{
  g_autoptr (MlGuessTool) self = g_object_ref (ML_GUESS_TOOL (tool));
  const MlPlace *province = peek (self, pointer->on.sheet);

  if (province != NULL)
    place (ml_view_get_map (self->view), province, pointer->on.sheet, pointer->point);
  advance (self);
}

static void
ml_guess_tool_draw (MlTool *tool, const MlSheetView *on, cairo_t *cr)
{
  const MlPlace *province = peek (ML_GUESS_TOOL (tool), on->sheet);

  if (province != NULL)
    ml_highlight_place (on, cr, province->item.id, ML_SELECTION_COLOUR, NULL);
}

static char *
ml_guess_tool_dup_hint (MlTool *tool)
{
  MlGuessTool *self = ML_GUESS_TOOL (tool);
  const MlPlace *province = peek (self, ml_view_get_active_sheet (self->view));

  return province != NULL ? g_strdup_printf (
             _ ("Click where the unit of %s stands on this graphic. Escape stops."),
             province->item.name)
                          : g_strdup (_ ("Escape cancels."));
}

static void
ml_guess_tool_class_init (MlGuessToolClass *klass)
{
  MlToolClass *tool_class = ML_TOOL_CLASS (klass);

  tool_class->cursor_name = "crosshair";
  tool_class->release = ml_guess_tool_release;
  tool_class->draw = ml_guess_tool_draw;
  tool_class->dup_hint = ml_guess_tool_dup_hint;
}

static void
ml_guess_tool_init (MlGuessTool *self)
{
}

void
ml_guess_tool_start (MlView *view)
{
  g_autoptr (MlGuessTool) self = g_object_new (ML_TYPE_GUESS_TOOL, NULL);

  self->view = view;
  self->home = ml_view_get_active_sheet (view);
  ml_view_borrow_tool (view, ML_TOOL (self));
  advance (self);
  ml_view_focus (view);
}
