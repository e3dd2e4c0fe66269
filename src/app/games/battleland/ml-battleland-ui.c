#include "config.h"

#include <glib/gi18n.h>

#include "app/editor/ml-game-ui.h"
#include "app/games/battleland/ml-battleland-widgets.h"
#include "games/battleland/ml-battleland.h"

static void
add_parts (MlEditor *editor)
{
  ml_editor_replace_edit_page (editor,
                               g_object_new (ML_TYPE_BATTLELAND_PAGE, "vexpand", TRUE, NULL));
}

const MlGameUi ml_battleland_ui = {
  .game = &ml_battleland_game,
  .add_parts = add_parts,
  .generator_id = "hex",
  .generator_label = N_ ("New _Hex Board…"),
  .generator_summary = N_ ("Generate a Colossus Battleland, and paint on it"),
  .generator_icon_name = "ml-hex-symbolic",
  .get_generator_type = ml_hex_generator_get_type,
};
