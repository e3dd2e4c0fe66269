#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "imaging/fitting/ml-transform.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* Draws maps whose circles and borders are known: a mainland of four by three territories, and an
 * island that a dashed line joins to the last of its middle row. */

#define ML_ART_COLUMNS 4
#define ML_ART_ROWS 3
#define ML_ART_ISLAND (ML_ART_COLUMNS * ML_ART_ROWS)
#define ML_ART_PLACES (ML_ART_ISLAND + 1)
#define ML_ART_SIZE ((MlSize){ 480, 300 })

typedef struct
{
  guint seed;
  gboolean outlines;
  gboolean coasts; /* land and sea, but no outlines between the territories */
  gboolean texture;
  gboolean roads; /* between the circles */
  gboolean labels;
  double radius;  /* 0 for no circles */
  double opacity; /* of the circles; 0 leaves a bare ring */
} MlTestArt;

MlPicture *ml_test_art_draw (const MlTestArt *art);
MlPicture *ml_test_art_draw_part (const MlTestArt *art, MlTransform transform, MlSize size);

MlPoint ml_test_art_get_centre (const MlTestArt *art, int place);
gboolean ml_test_art_has_border (int a, int b);

/* The territories, in order and without borders, with markers on the large sheet. */
MlMap *ml_test_art_make_map (const MlTestArt *art);

G_END_DECLS
