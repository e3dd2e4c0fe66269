#include "config.h"

#include "games/jdip/ml-jdip-game.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"
#include "games/jdip/checks/ml-jdip-checks.h"
#include "games/jdip/files/ml-jdip-format.h"
#include "games/jdip/ml-jdip-tracing.h"
#include "games/jdip/model/ml-jdip.h"

/* jDip stores the centre of a symbol, in the units of the SVG's view box. */
static MlPoint
get_marker_offset (MlMap *map, MlId sheet, guint role)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, sheet);

  return drawing != NULL ? (MlPoint){ -drawing->corner.x, -drawing->corner.y } : (MlPoint){ 0, 0 };
}

static MlId
get_whole (const MlItem *place)
{
  return ml_item_is_a (place, &ml_coast_class) ? ((const MlCoast *) place)->province.id : 0;
}

static char *
summarise_power (MlMap *map, const MlPower *power)
{
  guint n_centres =
      ml_variant_count (map, ml_map_get (map, power->variant.id), power->item.id).centres;

  return g_strdup_printf (ngettext ("%u centre", "%u centres", n_centres), n_centres);
}

static char *
summarise_item (MlMap *map, const MlItem *item)
{
  if (item->klass == &ml_province_class)
    return g_strdup (((const MlProvince *) item)->short_name);
  if (item->klass == &ml_power_class)
    return summarise_power (map, (const MlPower *) item);
  return item->klass == &ml_variant_class ? g_strdup (((const MlVariant *) item)->version) : NULL;
}

static MlColour
get_item_colour (MlMap *map, const MlItem *item)
{
  return item->klass == &ml_power_class ? ml_power_get_colour (map, (const MlPower *) item, 0) : 0;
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
  [ML_POINT_UNIT] = { "unit", N_ ("Unit") },
  [ML_POINT_DISLODGED] = { "dislodged-unit", N_ ("Dislodged Unit") },
  [ML_POINT_CENTRE] = { "supply-centre", N_ ("Centre") },
};

static const MlChecker checkers[] = {
  ml_jdip_check_mentions, ml_jdip_check_provinces, ml_jdip_check_borders,
  ml_jdip_check_variants, ml_jdip_check_setup,     ml_jdip_check_drawings,
  ml_jdip_check_flaws,    ml_check_pictures,       NULL,
};

const MlGame ml_jdip_game = {
  .formats = (const MlFormat *const[]){ &ml_jdip_format, NULL },
  .checkers = checkers,
  .conversions = (const MlConversion[]){ { &ml_conquer_game, ml_jdip_to_conquer }, { NULL } },
  .own_kind_names = { [ML_KIND_GRAPHIC] = "graphic",
                      [ML_KIND_VARIANT] = "variant",
                      [ML_KIND_POWER] = "power",
                      [ML_KIND_BORDER_RULE] = "border" },
  .place_label = N_ ("Province"),
  .select_hint = N_ ("Click a province or a link, or drag a box round several provinces."),
  .place_hint = N_ (
      "Click where a unit stands and type the province’s name. Or paste a list with Ctrl+V, and click once for each name."),
  .link_hint = N_ (
      "Drag from one province to another; hold Shift for one way. Or click one, then each neighbour."),
  .place_class = &ml_province_class,
  .link_types = link_types,
  .n_link_types = G_N_ELEMENTS (link_types),
  .marker_roles = marker_roles,
  .n_marker_roles = G_N_ELEMENTS (marker_roles),
  .tracing = &ml_jdip_tracing,
  .symbols = &ml_jdip_symbols,
  .get_whole = get_whole,
  .get_marker_offset = get_marker_offset,
  .complete_edit = ml_jdip_complete_edit,
  .summarise_item = summarise_item,
  .get_item_colour = get_item_colour,
  .summarise = ml_jdip_summarise,
  .summarise_as_json = ml_jdip_summarise_as_json,
};
