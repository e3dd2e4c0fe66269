#include "config.h"

#include <glib/gi18n.h>

#include "games/conquer/checks/ml-conquer-checks.h"
#include "games/conquer/files/ml-conquer-format.h"
#include "games/conquer/ml-conquer-badges.h"
#include "games/conquer/ml-conquer-summary.h"
#include "games/conquer/model/ml-rule.h"
#include "games/conquer/play/ml-advice.h"
#include "games/conquer/rules/ml-rule-upkeep.h"

static const MlLinkType link_types[] = {
  [ML_LINK_BORDER] = {
    .id = "border",
    .label = N_ ("Border"),
    .outgoing_label = N_ ("Attacks"),
    .incoming_label = N_ ("Attacked By"),
    .mutual = TRUE,
    .has_conditions = TRUE,
    .style = ML_LINE_SOLID,
    .colour = ML_COLOUR_RGB (0xFFFFFF),
  },
  [ML_LINK_BOMBARDMENT] = {
    .id = "bombardment",
    .label = N_ ("Bombardment"),
    .outgoing_label = N_ ("Bombards"),
    .incoming_label = N_ ("Bombarded By"),
    .style = ML_LINE_DOTTED,
    .colour = ML_COLOUR_RGB (0xFF6B5E),
  },
};

static const MlMarkerRole marker_roles[] = {
  { "army", N_ ("Army Number") },
};

static const MlChecker checkers[] = {
  ml_conquer_check_names,    ml_conquer_check_lists,
  ml_conquer_check_locks,    ml_conquer_check_starts,
  ml_conquer_check_values,   ml_conquer_check_continents,
  ml_conquer_check_rules,    ml_conquer_check_nesting,
  ml_conquer_check_segments, ml_conquer_check_markers,
  ml_conquer_check_pictures, ml_conquer_check_scaling,
  ml_conquer_check_form,     NULL,
};

const MlGame ml_conquer_game = {
  .formats = (const MlFormat *const[]){ &ml_conquer_format, NULL },
  .checkers = checkers,
  .slow_checkers = (const MlChecker[]){ ml_check_drops, NULL },
  .sidecar_groups = ml_rule_sidecar_groups,
  .own_kind_names = { [ML_KIND_SETTINGS] = "settings",
                      [ML_KIND_POSITION] = "position",
                      [ML_KIND_REQUIREMENT] = "requirement",
                      [ML_KIND_OBJECTIVE] = "objective",
                      [ML_KIND_SET] = "set",
                      [ML_KIND_RULE] = "rule" },
  .place_label = N_ ("Territory"),
  .select_hint = N_ ("Click a marker or a link, or drag a box round several markers."),
  .place_hint = N_ (
      "Click an army circle and type its name. Or paste a list of names with Ctrl+V, and click once for each."),
  .link_hint = N_ (
      "Drag from one territory to another; hold Shift for one way. Or click one, then each neighbour."),
  .place_class = &ml_territory_class,
  .group_class = &ml_continent_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
  .marker_roles = marker_roles,
  .n_marker_roles = G_N_ELEMENTS (marker_roles),
  .whole_pixels = TRUE,
  .get_marker_offset = ml_conquer_get_number_offset,
  .complete_edit = ml_rules_complete_edit,
  .title_unnamed_item = ml_conquer_title_unnamed_item,
  .summarise_item = ml_conquer_summarise_item,
  .list_badges = ml_conquer_list_badges,
  .get_item_colour = ml_conquer_get_item_colour,
  .summarise = ml_conquer_summarise,
  .summarise_as_json = ml_conquer_summarise_as_json,
};
