#pragma once

#include "games/conquer/artwork/ml-layout.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* What drawing the artwork again takes besides the map and its regions. It is kept as a note. */

#define ML_RECIPE_TOPIC "artwork"

typedef struct
{
  MlArtwork artwork; /* without its territories */
  int left, top;     /* of its grid within that of the regions */
  MlGrid regions;
  const char *checksums[2]; /* SHA-1 of each picture as drawn, by MlSheetSize */

  GVariant *fields;
  guint8 *ground;
} MlRecipe;

/* Call once both pictures are set. */
void ml_edit_keep_recipe (MlEdit *edit, const MlLayout *layout);

/* NULL if the map has none, or a damaged one. */
MlRecipe *ml_map_read_recipe (MlMap *map);
void ml_recipe_free (MlRecipe *recipe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlRecipe, ml_recipe_free)

G_END_DECLS
