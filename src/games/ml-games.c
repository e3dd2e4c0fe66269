#include "config.h"

#include "games/battleland/ml-battleland.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/jdip/model/ml-jdip.h"
#include "games/risk/ml-risk.h"

/* Files are offered to them in this order. Conquer Club takes any XML, so it comes last. */
const MlGame *const ml_games[] = {
  &ml_jdip_game, &ml_risk_game, &ml_battleland_game, &ml_conquer_game, NULL,
};
