#include "config.h"

#include <glib/gi18n.h>

#include "games/battleland/ml-battleland-to-conquer.h"
#include "games/conquer/ml-conquer-summary.h"

static const MlLinkType link_types[] = {
  {
      .id = "border",
      .label = N_ ("Border"),
      .outgoing_label = N_ ("Leads To"),
      .incoming_label = N_ ("Reached From"),
      .mutual = TRUE,
      .colour = ML_COLOUR_RGB (0xFFFFFF),
  },
};

const MlGame ml_battleland_game = {
  .formats = (const MlFormat *const[]){ &ml_battleland_format, NULL },
  .checkers = (const MlChecker[]){ ml_battleland_check, NULL },
  .conversions = (const MlConversion[]){ { &ml_conquer_game, ml_battleland_to_conquer }, { NULL } },
  .own_kind_names = { [ML_KIND_BATTLELAND] = "settings" },
  .place_class = &ml_place_class,
  .group_class = &ml_group_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
  /* Scripts expect the same keys as for Conquer Club. */
  .summarise = ml_conquer_summarise,
  .summarise_as_json = ml_conquer_summarise_as_json,
};
