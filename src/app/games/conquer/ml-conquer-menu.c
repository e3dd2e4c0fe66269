/* Conquer Club's part of the context menus. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/ml-conquer-panels.h"
#include "games/conquer/model/ml-rule.h"
#include "model/ml-board-edits.h"
#include "model/ml-describe.h"

/* A longer menu is no quicker than the inspector. */
#define MAX_GROUPS 30

static gboolean
holds_selection (MlView *view, const MlGroup *group)
{
  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_view_get_selection (view)))
    if (ml_members_find (group->members, *id) == NULL)
      return FALSE;
  return TRUE;
}

static void
toggle_membership (gpointer view, guint id, MlContextMenu *menu)
{
  const MlGroup *group = ml_map_get_group (ml_view_get_map (view), id);
  gboolean adds = !holds_selection (view, group);
  g_autofree char *name =
      g_strdup_printf (adds ? _ ("Add to “%s”") : _ ("Remove from “%s”"), group->item.name);
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (view), name);

  ML_FOR_EACH (const MlId, place, ml_selection_get_ids (ml_view_get_selection (view)))
    ml_edit_set_member (edit, id, *place, adds);
  ml_edit_commit (edit);
}

static void
add_groups (MlView *view, MlContextMenu *menu, MlKind kind, const char *heading)
{
  MlMap *map = ml_view_get_map (view);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlGroup, group, map, kind)
    if (group->head == 0)
      g_ptr_array_add (groups, (gpointer) group);
  if (groups->len == 0 || groups->len > MAX_GROUPS)
    return;

  ml_context_menu_begin_submenu (menu, heading);
  for (guint i = 0; i < groups->len; i++)
    {
      const MlGroup *group = groups->pdata[i];
      g_autofree char *title = ml_map_dup_title (map, &group->item);

      ml_context_menu_add_check (menu, title, holds_selection (view, group), toggle_membership,
                                 view, group->item.id);
    }
}

static void
fill_for_territories (MlView *view, MlContextMenu *menu)
{
  ml_context_menu_add (menu, _ ("Split"), "win.split", "<Primary>k");
  ml_context_menu_add (menu, _ ("Merge"), "win.merge", "<Primary>j");
  ml_context_menu_add (menu, _ ("Duplicate"), "win.duplicate", "<Primary>d");
  ml_context_menu_add (menu, _ ("Copy"), "win.copy", "<Primary>c");
  ml_context_menu_begin_section (menu);
  ml_context_menu_add (menu, _ ("New Continent"), "win.new-continent", "<Primary>g");
  ml_context_menu_add (menu, _ ("New Set"), "win.new-set", NULL);
  add_groups (view, menu, ML_KIND_GROUP, _ ("Continents"));
  add_groups (view, menu, ML_KIND_SET, _ ("Sets"));
  ml_context_menu_begin_section (menu);
  ml_context_menu_add (menu, _ ("Make a Starting Position"), "win.new-position", NULL);
  if (ml_selection_get_ids (ml_view_get_selection (view))->len > 1)
    ml_context_menu_add (menu, _ ("Make a Position of Each"), "win.position-each", NULL);
}

void
ml_conquer_fill_menu (MlView *view, MlContextMenu *menu)
{
  static const char *const makers[ML_N_KINDS][2] = {
    [ML_KIND_GROUP] = { N_ ("New Continent"), "win.new-continent" },
    [ML_KIND_SET] = { N_ ("New Set"), "win.new-set" },
    [ML_KIND_POSITION] = { N_ ("New Position"), "win.new-position" },
    [ML_KIND_OBJECTIVE] = { N_ ("New Objective"), "win.new-objective" },
    [ML_KIND_REQUIREMENT] = { N_ ("New Losing Condition"), "win.new-requirement" },
  };
  const char *const *maker = makers[ml_context_menu_get_kind (menu)];

  if (ml_selection_has_kind (ml_view_get_selection (view), ML_KIND_PLACE))
    {
      fill_for_territories (view, menu);
      return;
    }

  if (ml_context_menu_get_kind (menu) == ML_KIND_PLACE
      && ml_selection_get_first (ml_view_get_selection (view)) == NULL)
    ml_context_menu_add (menu, _ ("Paste"), "win.paste", "<Primary>v");
  if (maker[0] != NULL)
    ml_context_menu_add (menu, _ (maker[0]), maker[1], NULL);
  ml_context_menu_add (menu, _ ("Duplicate"), "win.duplicate", "<Primary>d");
  ml_context_menu_add (menu, _ ("Move Up"), "win.move(-1)", "<Alt>Up");
  ml_context_menu_add (menu, _ ("Move Down"), "win.move(1)", "<Alt>Down");
}
