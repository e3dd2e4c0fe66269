#include "config.h"

#include "app/games/conquer/picture/ml-circle-adding.h"

#include <glib/gi18n.h>

#include "app/games/conquer/picture/ml-name-prompter.h"
#include "app/picture/ml-analysis.h"
#include "app/tools/ml-place-queue.h"
#include "base/ml-limits.h"
#include "games/conquer/model/ml-conquer.h"
#include "imaging/fitting/ml-placement.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

MlId
ml_map_get_other_sheet (MlMap *map, MlId sheet)
{
  MlId large = ml_conquer_get_sheet (map, ML_SHEET_LARGE);

  return sheet == large ? ml_conquer_get_sheet (map, ML_SHEET_SMALL) : large;
}

/* Takes circles from the front of @circles for as long as names are waiting. */
static GArray *
place_waiting_names (MlEdit *edit, MlPlaceQueue *queue, MlId sheet, GArray *circles)
{
  GArray *places = ml_array_new (MlId);
  const char *name;
  MlId id;

  for (; circles->len > 0 && (name = ml_place_queue_peek (queue, &id)) != NULL;
       g_array_remove_index (circles, 0))
    {
      if (id == 0)
        id = ((const MlItem *) ml_edit_create (edit, &ml_territory_class, name))->id;
      ml_edit_set_centre (edit, id, sheet, 0, g_array_index (circles, MlCircle, 0).centre);
      ml_edit_derive_markers (edit, id);
      g_array_append_val (places, id);
    }
  return places;
}

/* @other is the reading of the other sheet, or NULL if that has no picture. Returns the places that
 * have no name yet. */
static GArray *
add_places (MlView *view, MlId sheet, GArray *circles, const MlReading *other)
{
  MlMap *map = ml_view_get_map (view);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Add Territories at Circles"));
  g_autoptr (GArray) places =
      place_waiting_names (edit, ml_view_get_service (view, ML_TYPE_PLACE_QUEUE), sheet, circles);
  GArray *unnamed = ml_edit_add_places_at_circles (edit, sheet, circles, _ ("Territory"));

  g_array_append_vals (places, unnamed->data, unnamed->len);
  if (other != NULL)
    ml_edit_carry_places (edit, places, sheet, other->sheet, other->transform, other->circles);
  else
    ML_FOR_EACH (const MlId, place, places)
      ml_edit_derive_markers (edit, *place);
  ml_edit_commit (edit);
  return unnamed;
}

static void
finish (MlView *view, MlId sheet, const MlReading *other)
{
  MlWorkspace *workspace = ml_view_get_workspace (view);
  MlNamePrompter *prompter = ml_view_get_service (view, ML_TYPE_NAME_PROMPTER);
  GArray *circles = ml_analysis_get_circles (ml_view_get_service (view, ML_TYPE_ANALYSIS), sheet);
  g_autoptr (GArray) vacant =
      circles != NULL ? ml_map_list_free_circles (ml_view_get_map (view), sheet, circles) : NULL;
  guint count = vacant != NULL ? vacant->len : 0;

  if (circles == NULL || circles->len == 0)
    ml_workspace_notify (workspace, _ ("No army circles were found in this picture"));
  else if (count == 0)
    {
      if (!ml_name_prompter_resume (prompter))
        ml_workspace_notify (workspace, _ ("Every circle has a territory already"));
    }
  else if (ml_map_count (ml_view_get_map (view), ML_KIND_PLACE) + count > ML_MAX_PLACES)
    ml_workspace_notify (workspace, _ ("A map cannot have more than %d territories"),
                         ML_MAX_PLACES);
  else
    {
      g_autoptr (GArray) unnamed = add_places (view, sheet, vacant, other);

      if (unnamed->len == 0)
        ml_workspace_notify_edit (workspace,
                                  ngettext ("Added %u territory, named from top to bottom",
                                            "Added %u territories, named from top to bottom",
                                            count),
                                  count);
      else
        ml_workspace_notify (workspace,
                             ngettext ("Added %u territory. Type its name.",
                                       "Added %u territories. Type their names; Escape stops.",
                                       count),
                             count);
      ml_name_prompter_start (prompter, unnamed);
    }
}

static void
on_other_read (gpointer widget, MlReading *reading)
{
  MlView *view = ml_view_for_widget (widget);

  finish (view, ml_map_get_other_sheet (ml_view_get_map (view), reading->sheet), reading);
}

static void
on_first_read (gpointer widget, MlReading *reading)
{
  MlView *view = ml_view_for_widget (widget);
  MlReading next = { ml_map_get_other_sheet (ml_view_get_map (view), reading->sheet),
                     ml_view_get_picture (view, reading->sheet) };

  if (reading->circles->len > 0 && ml_view_get_picture (view, next.sheet) != NULL)
    ml_analysis_start (ml_view_get_service (view, ML_TYPE_ANALYSIS), &next, on_other_read, widget);
  else
    finish (view, reading->sheet, NULL);
}

void
ml_add_places_at_circles (GtkWidget *widget)
{
  MlView *view = ml_view_for_widget (widget);

  ml_analysis_start (ml_view_get_service (view, ML_TYPE_ANALYSIS),
                     &(MlReading){ ml_view_get_active_sheet (view) }, on_first_read, widget);
}
