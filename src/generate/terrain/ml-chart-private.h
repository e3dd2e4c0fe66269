#pragma once

#include "generate/terrain/ml-land-raster.h"

G_BEGIN_DECLS

/* A set of MlGround. */
#define ML_GROUNDS(ground) (1U << (ground))
#define ML_GROUNDS_WATER (ML_GROUNDS (ML_GROUND_SEA) | ML_GROUNDS (ML_GROUND_SHALLOWS))
#define ML_GROUNDS_WOODS (ML_GROUNDS (ML_GROUND_FOREST) | ML_GROUNDS (ML_GROUND_TRACK))
#define ML_GROUNDS_DRY (ML_GROUNDS_WOODS | ML_GROUNDS (ML_GROUND_LAND))

/* Gives each piece of @grounds smaller than @size to what lies round it. */
void ml_chart_absorb_specks (MlChart *chart, guint grounds, int size);

/* Puts back, as an islet, each player’s land that was too small to survive smoothing. */
void ml_chart_restore_homes (MlChart *chart);

/* Smoothing puts some land over tiles of water or forest. Gives it the tiles of the land nearby. */
void ml_chart_adopt_shores (MlChart *chart);

/* Grows the pieces of @grounds into @room until they cover @share of the chart, or as near as they
 * can while staying apart. Specks in a wide sea would otherwise leave no space for names. */
void ml_chart_swell (MlChart *chart, guint grounds, guint room, double share, MlRandom *random);

G_END_DECLS
