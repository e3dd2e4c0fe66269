#include "config.h"

#include "cli/ml-cli-review.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"

MlDocument *
ml_cli_load_for_review (const char *path)
{
  g_autoptr (MlDocument) document = ml_cli_load (path);

  if (document == NULL || ml_map_get_game (ml_document_get_map (document)) == &ml_conquer_game)
    return g_steal_pointer (&document);

  ml_cli_report (path, 0, ML_LEVEL_ERROR,
                 _ ("This is a map of another game. Convert it to a Conquer Club map first."));
  return NULL;
}
