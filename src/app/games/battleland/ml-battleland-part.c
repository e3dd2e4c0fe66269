#include "config.h"

#include "app/games/battleland/ml-battleland-part.h"

#include "app/games/battleland/ml-battleland-page.h"

void
ml_battleland_part_add (MlEditor *editor)
{
  ml_editor_replace_edit_page (editor,
                               g_object_new (ML_TYPE_BATTLELAND_PAGE, "vexpand", TRUE, NULL));
}
