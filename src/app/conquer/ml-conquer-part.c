#include "config.h"

#include "app/conquer/ml-conquer-part.h"

#include <glib/gi18n.h>

#include "app/conquer/ml-continent-inspector.h"
#include "app/conquer/ml-continents-page.h"
#include "app/conquer/ml-territories-page.h"
#include "app/conquer/ml-territory-inspector.h"
#include "app/tools/ml-group-tool.h"
#include "rules/ml-continent-edits.h"

static void
new_continent (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  MlView *view = ml_editor_get_view (editor);
  MlSelection *selection = ml_view_get_selection (view);
  GArray *ids = ml_selection_get_ids (selection);
  guint n_places = ml_selection_has_kind (selection, ML_KIND_PLACE) ? ids->len : 0;
  MlEdit *edit = ml_edit_begin (ml_view_get_map (view), _ ("New Continent"));
  MlId id = ml_edit_add_continent (edit, (const MlId *) (gpointer) ids->data, n_places);

  ml_edit_end (edit);
  ml_selection_select (selection, id);
  ml_editor_show_side_page (editor, "continents");
  if (n_places == 0)
    ml_editor_choose_tool (editor, "continent");
  ml_editor_focus_name (editor);
}

void
ml_conquer_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "new-continent", new_continent } };
  MlInspector *inspector = ml_editor_get_inspector (editor);

  ml_editor_add_tool (editor, "continent", _ ("Continent"), "ml-continent-symbolic", "c",
                      ml_group_tool_new (ml_editor_get_view (editor)));
  ml_editor_add_side_page (editor, "territories", _ ("Territories"), "ml-territories-symbolic",
                           ML_TYPE_TERRITORIES_PAGE);
  ml_editor_add_side_page (editor, "continents", _ ("Continents"), "ml-continent-symbolic",
                           ML_TYPE_CONTINENTS_PAGE);
  ml_inspector_add (inspector, &ml_territory_class, ML_TYPE_TERRITORY_INSPECTOR);
  ml_inspector_add (inspector, &ml_continent_class, ML_TYPE_CONTINENT_INSPECTOR);

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Control>g", "win.new-continent", NULL);
}
