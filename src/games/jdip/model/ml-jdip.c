#include "config.h"

#include "games/jdip/model/ml-jdip.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-jdip-upkeep.h"

/* jDip stores the top left corner of a symbol, in the units of the SVG's view box. */
static MlPoint
get_marker_offset (MlMap *map, MlId sheet, guint role)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, sheet);

  if (drawing == NULL)
    return (MlPoint){ 0, 0 };
  return (MlPoint){ drawing->symbols[role].width / 2 - drawing->corner.x,
                    drawing->symbols[role].height / 2 - drawing->corner.y };
}

static const MlLinkType link_types[] = {
  [ML_LINK_ARMY] = {
    .id = "army",
    .label = N_ ("Army Link"),
    .outgoing_label = N_ ("Armies Move To"),
    .incoming_label = N_ ("Armies Come From"),
    .mutual = TRUE,
    .style = ML_LINE_SOLID,
    .colour = ML_COLOUR_RGB (0xFFFFFF),
  },
  [ML_LINK_FLEET] = {
    .id = "fleet",
    .label = N_ ("Fleet Link"),
    .outgoing_label = N_ ("Fleets Move To"),
    .incoming_label = N_ ("Fleets Come From"),
    .mutual = TRUE,
    .style = ML_LINE_DOTTED,
    .colour = ML_COLOUR_RGB (0x4DD0E1),
  },
};

static const MlMarkerRole marker_roles[] = {
  [ML_POINT_UNIT] = { "unit", N_ ("Unit"), ML_MARKER_DISC },
  [ML_POINT_DISLODGED] = { "dislodged-unit", N_ ("Dislodged Unit"), ML_MARKER_RING },
  [ML_POINT_CENTRE] = { "supply-centre", N_ ("Supply Centre"), ML_MARKER_DIAMOND },
};

const MlGame ml_jdip_game = {
  .id = "jdip",
  .place_label = N_ ("Province"),
  .select_hint = N_ ("Click a province or a link, or drag a box round several provinces."),
  .link_hint = N_ (
      "Drag from one province to another; hold Shift for one way. Or click one, then each neighbour."),
  .place_class = &ml_province_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
  .marker_roles = marker_roles,
  .n_marker_roles = G_N_ELEMENTS (marker_roles),
  .get_marker_offset = get_marker_offset,
  .complete_edit = ml_jdip_complete_edit,
};
