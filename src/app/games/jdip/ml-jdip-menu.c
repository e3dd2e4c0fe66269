/* jDip's part of the context menus. */

#include "config.h"

#include <glib/gi18n.h>

#include "app/games/jdip/ml-jdip-panels.h"
#include "games/jdip/model/ml-variant-edits.h"

static const MlVariant *
get_variant (MlView *view)
{
  return ml_variant_choice_get (ml_view_get_service (view, ML_TYPE_VARIANT_CHOICE));
}

static gboolean
is_centre (MlView *view, MlId province)
{
  return ml_variant_find_entry (get_variant (view), ML_SETUP_CENTRES, province) != NULL;
}

static gboolean
selects_only_centres (MlView *view)
{
  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_view_get_selection (view)))
    if (!is_centre (view, *id))
      return FALSE;
  return TRUE;
}

static void
toggle_centres (gpointer view, guint value, MlContextMenu *menu)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (view), _ ("Set Supply Centre"));
  gboolean clears = selects_only_centres (view);
  MlId variant = get_variant (view)->item.id;

  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_view_get_selection (view)))
    if (clears)
      ml_edit_clear_setup (edit, variant, ML_SETUP_CENTRES, *id);
    else if (!is_centre (view, *id))
      ml_edit_set_supply_centre (edit, variant, *id, 0, 0);
  ml_edit_commit (edit);
}

static void
fill_for_provinces (MlView *view, MlContextMenu *menu)
{
  ML_FOR_EACH (const MlId, id, ml_selection_get_ids (ml_view_get_selection (view)))
    if (ml_map_get_province (ml_view_get_map (view), *id) == NULL)
      return;

  ml_context_menu_add_check (menu, _ ("Supply centre"), selects_only_centres (view), toggle_centres,
                             view, 0);
  ml_context_menu_add (menu, _ ("New Border"), "win.new-border", NULL);
}

void
ml_jdip_fill_menu (MlView *view, MlContextMenu *menu)
{
  MlKind kind = ml_context_menu_get_kind (menu);

  if (ml_selection_has_kind (ml_view_get_selection (view), ML_KIND_PLACE))
    fill_for_provinces (view, menu);
  else if (kind == ML_KIND_VARIANT)
    {
      ml_context_menu_add (menu, _ ("New Variant"), "win.new-variant", NULL);
      ml_context_menu_add (menu, _ ("Duplicate Variant"), "win.duplicate-variant", NULL);
    }
  else if (kind == ML_KIND_POWER)
    ml_context_menu_add (menu, _ ("New Power"), "win.new-power", NULL);
  else if (kind == ml_border_rule_class.kind)
    ml_context_menu_add (menu, _ ("New Border"), "win.new-border", NULL);
}
