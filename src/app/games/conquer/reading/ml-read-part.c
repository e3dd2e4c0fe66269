#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/reading/ml-read-widgets.h"
#include "app/games/conquer/reading/ml-step-texts.h"
#include "app/picture/ml-analysis.h"
#include "app/picture/ml-picture-part.h"
#include "app/tools/ml-place-queue.h"

static MlReadSession *
open_at (MlEditor *editor, MlStep step)
{
  MlView *view = ml_editor_get_view (editor);
  MlReadSession *session = ml_view_get_service (view, ML_TYPE_READ_SESSION);

  ml_read_session_set_step (session, step);
  ml_picture_page_show_flow (ml_picture_part_show_page (editor));
  return session;
}

static void
read_picture (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  open_at (editor, ml_map_find_next_step (ml_editor_get_map (editor)));
}

static void
read_icons (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  open_at (editor, ML_STEP_ICONS);
}

/* The names that are waiting go to the circles from the top down. Returns how many were added. */
static guint
accept_every_circle (MlView *view, const MlFindings *findings)
{
  g_autoptr (GArray) proposals = ml_map_list_proposals (ml_view_get_map (view), findings);
  g_autoptr (MlEdit) edit =
      ml_edit_begin (ml_view_get_map (view), ml_step_get_edit_name (ML_STEP_CIRCLES));
  MlPlaceQueue *queue = ml_view_get_service (view, ML_TYPE_PLACE_QUEUE);
  guint count = 0;

  ML_FOR_EACH (MlProposal, proposal, proposals)
    if (proposal->circle.verdict != ML_CIRCLE_SPOT)
      {
        proposal->name = g_strdup (ml_place_queue_peek (queue, &proposal->item));
        count += ml_edit_accept_proposal (edit, findings, proposal);
      }
  ml_edit_commit (edit);
  return count;
}

static void
on_circles_read (gpointer editor, MlReading *reading)
{
  MlWorkspace *workspace = ml_editor_get_workspace (editor);
  guint count = accept_every_circle (ml_editor_get_view (editor), reading->step);
  g_autoptr (GArray) unnamed = ml_map_list_proposals (
      ml_editor_get_map (editor), &(MlFindings){ ML_STEP_NAMES, reading->sheet });

  if (reading->circles->len == 0)
    ml_workspace_notify (workspace, _ ("No army circles were found in this picture"));
  else if (unnamed->len > 0)
    ml_read_session_set_walking (open_at (editor, ML_STEP_NAMES), TRUE);
  else if (count == 0)
    ml_workspace_notify (workspace, _ ("Every circle has a territory already"));
  else
    ml_workspace_notify_edit (workspace,
                              ngettext ("Added %u territory, named from top to bottom",
                                        "Added %u territories, named from top to bottom", count),
                              count);
}

/* The short cut for one who would rather type the names: no questions about the circles. */
static void
add_at_circles (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlView *view = ml_editor_get_view (editor);
  g_autoptr (MlFindings) findings =
      ml_findings_new (ML_STEP_CIRCLES, ml_view_get_active_sheet (view));

  findings->other_sheet = ml_conquer_get_other_sheet (ml_view_get_map (view), findings->sheet);
  g_set_object (&findings->other_picture, ml_view_get_picture (view, findings->other_sheet));
  ml_picture_part_show_page (editor);
  ml_analysis_start (ml_view_get_service (view, ML_TYPE_ANALYSIS),
                     &(MlReading){ findings->sheet, .step = findings }, on_circles_read, editor);
}

void
ml_read_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "read-picture", read_picture },
    { "read-icons", read_icons },
    { "add-at-circles", add_at_circles },
  };
  MlView *view = ml_editor_get_view (editor);
  MlReadSession *session = ml_read_session_new (view);

  g_type_ensure (ML_TYPE_READ_PANEL);
  ml_workspace_add_service (ml_view_get_workspace (view), session);
  ml_view_show_proposals (view, session);

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary><Shift>r", "win.read-picture", NULL);
  ml_editor_add_menu_item (editor, ML_MENU_PICTURE, _ ("_Read Picture…"), "win.read-picture");
  ml_editor_add_menu_item (editor, ML_MENU_PICTURE, _ ("New Set from an _Icon…"), "win.read-icons");
  ml_editor_add_menu_item (editor, ML_MENU_PICTURE, _ ("Add Territories at _Circles"),
                           "win.add-at-circles");
}
