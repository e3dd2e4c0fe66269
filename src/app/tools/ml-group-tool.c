#include "config.h"

#include "app/tools/ml-board-tools.h"

#include <glib/gi18n.h>

#include "app/tools/ml-sweep-tool.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/model/ml-rule.h"
#include "model/ml-board-edits.h"
#include "model/ml-describe.h"

static const MlGroup *
get_group (MlView *view)
{
  const MlItem *first = ml_selection_get_first (ml_view_get_selection (view));

  /* A rule has no territories of its own, but its set has. */
  if (ml_item_is_a (first, &ml_rule_class))
    {
      g_autoptr (GArray) sets = ml_rule_list ((const MlRule *) first, ML_KIND_SET, ML_ROLE_PLAIN);

      return sets->len > 0 ? ml_map_get_set (ml_view_get_map (view), g_array_index (sets, MlId, 0))
                           : NULL;
    }
  return ml_item_is_a (first, &ml_group_class) ? (const MlGroup *) first : NULL;
}

static gboolean
includes (MlId place, gpointer view)
{
  return get_group (view) != NULL && ml_members_find (get_group (view)->members, place) != NULL;
}

static void
set_included (MlEdit *edit, MlId place, gboolean included, gpointer view)
{
  if (get_group (view) != NULL)
    ml_edit_set_member (edit, get_group (view)->item.id, place, included);
  else
    ml_selection_select (ml_view_get_selection (view),
                         ml_edit_add_group (edit, &ml_continent_class, &place, 1));
}

static char *
dup_edit_name (gboolean included, gpointer view)
{
  g_autofree char *title = get_group (view) != NULL
                               ? ml_map_dup_title (ml_view_get_map (view), &get_group (view)->item)
                               : NULL;

  return title != NULL ? g_strdup_printf (included ? _ ("Add to %s") : _ ("Remove from %s"), title)
                       : g_strdup (_ ("New Continent"));
}

static char *
dup_hint (gpointer view)
{
  g_autofree char *title = get_group (view) != NULL
                               ? ml_map_dup_title (ml_view_get_map (view), &get_group (view)->item)
                               : NULL;

  if (title == NULL)
    return g_strdup (
        _ ("Click or sweep over territories to start a continent, or select one in the list."));
  return g_strdup_printf (
      _ ("Click or sweep to add territories to %s or take them out. F2 renames; Escape starts another."),
      title);
}

MlTool *
ml_group_tool_new (MlView *view)
{
  static const MlSweepFuncs funcs = { includes, set_included, dup_edit_name, dup_hint };

  return ml_sweep_tool_new (view, &funcs, view);
}
