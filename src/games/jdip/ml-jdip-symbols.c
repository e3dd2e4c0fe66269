/* Which symbol each marker of a plugin shows: a variant's units and centres in their powers'
 * colours, and elsewhere the kind of province. */

#include "config.h"

#include "games/jdip/ml-jdip-game.h"

#include <glib/gi18n.h>

#include "games/jdip/ml-jdip-art.h"
#include "games/jdip/model/ml-jdip.h"

#define NEUTRAL ML_COLOUR_RGB (0xFFFFFF)
#define SAMPLE ML_COLOUR_RGB (0x3584E4)
#define USUAL_SIZE 20

typedef struct
{
  MlMap *map;
  MlId sheet;
  MlSymbol *symbols;
} Listing;

/* A slip in SYMBOLSIZE should neither hide the symbols nor cover the map. */
static float
get_size (const Listing *self, guint which)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (self->map, self->sheet);
  MlSize sheet = ml_map_get_sheet (self->map, self->sheet)->plain_size;

  if (drawing == NULL)
    return USUAL_SIZE;
  /* A symbol keeps its proportions within the stated box. */
  return (float) CLAMP (MIN (drawing->symbols[which].width, drawing->symbols[which].height), 1,
                        MAX (sheet.width, sheet.height) / 4);
}

static MlSymbol *
get_symbol (const Listing *self, MlId place, guint role)
{
  return &self->symbols[place * ML_N_POINTS + role];
}

static MlColour
get_colour (const Listing *self, const MlRef *power)
{
  return power->id != 0
             ? ml_power_get_colour (self->map, ml_map_get_power (self->map, power->id), self->sheet)
             : NEUTRAL;
}

static MlArtShape
choose_ground (MlMap *map, MlId place)
{
  static const MlArtShape shapes[] = {
    [ML_PROVINCE_INLAND] = ML_ART_LAND,
    [ML_PROVINCE_COASTAL] = ML_ART_COAST,
    [ML_PROVINCE_SEA] = ML_ART_SEA,
    [ML_PROVINCE_MULTI_COAST] = ML_ART_COAST,
  };
  const MlProvince *province = ml_map_get_province (map, place);

  return province != NULL ? shapes[ml_province_get_kind (map, province)] : ML_ART_NAMED_COAST;
}

static void
list_places (const Listing *self)
{
  float unit_size = get_size (self, ML_POINT_UNIT);
  float dislodged_size = get_size (self, ML_POINT_DISLODGED);

  ML_FOR_EACH_ITEM (MlItem, place, self->map, ML_KIND_PLACE)
    {
      MlArtShape ground = choose_ground (self->map, place->id);

      *get_symbol (self, place->id, ML_POINT_UNIT) =
          (MlSymbol){ ground, ground <= ML_ART_COAST ? ML_ART_LAND_COLOUR : ML_ART_WATER_COLOUR,
                      .size = unit_size };
      *get_symbol (self, place->id, ML_POINT_DISLODGED) =
          (MlSymbol){ ML_ART_DISLODGED, NEUTRAL, .size = dislodged_size, .is_detail = TRUE };
    }
}

/* Of two entries for one province, the later counts. */
static void
list_pieces (const Listing *self, const MlVariant *variant)
{
  static const guint sizes[] = { ML_POINT_UNIT, ML_SIZE_FLEET, ML_SIZE_WING };

  ML_FOR_EACH (const MlSetupEntry, centre, variant->setup[ML_SETUP_CENTRES])
    if (centre->province.ref.id != 0)
      *get_symbol (self, centre->province.ref.id, ML_POINT_CENTRE) = (MlSymbol){
        centre->power.id != 0 ? ML_ART_CENTRE : ML_ART_NEUTRAL_CENTRE,
        get_colour (self, &centre->power),
        centre->home.id != 0 && centre->home.id != centre->power.id
            ? get_colour (self, &centre->home)
            : 0,
        get_size (self, ML_POINT_CENTRE),
        .is_piece = TRUE,
      };

  ML_FOR_EACH (const MlSetupEntry, unit, variant->setup[ML_SETUP_UNITS])
    {
      MlUnitType type = ml_unit_type_parse (unit->unit);

      if (unit->province.ref.id != 0 && type != ML_UNIT_NONE)
        *get_symbol (self, ml_unit_get_place (self->map, unit)->item.id, ML_POINT_UNIT) =
            (MlSymbol){ ML_ART_ARMY + type, get_colour (self, &unit->power),
                        .size = get_size (self, sizes[type]), .is_piece = TRUE };
    }
}

static const MlVariant *
choose_variant (MlMap *map, MlId board, MlId wanted)
{
  const MlVariant *usual =
      wanted != 0 ? ml_map_get_variant (map, wanted) : ml_map_get_default_variant (map);

  if (usual != NULL && usual->board == board)
    return usual;
  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    if (variant->board == board)
      return variant;
  return NULL;
}

static void
list_symbols (MlMap *map, MlId id, MlId setup, MlSymbol *symbols)
{
  const MlPluginSheet *sheet = ml_map_get_as (map, id, &ml_plugin_sheet_class);
  const MlVariant *variant = sheet != NULL ? choose_variant (map, sheet->sheet.board, setup) : NULL;
  Listing self = { map, id, symbols };

  if (variant == NULL)
    return;

  list_places (&self);
  list_pieces (&self, variant);
  ML_FOR_EACH (const MlMention, guess, sheet->guesses)
    get_symbol (&self, guess->ref.id, ML_POINT_UNIT)->is_guess = TRUE;
}

static const MlSymbolSample key[] = {
  { N_ ("Army"), { ML_ART_ARMY, SAMPLE, .size = 19 } },
  { N_ ("Fleet"), { ML_ART_FLEET, SAMPLE, .size = 19 } },
  { N_ ("Supply Centre"), { ML_ART_CENTRE, SAMPLE, .size = 14 } },
  { N_ ("Neutral Centre"), { ML_ART_NEUTRAL_CENTRE, NEUTRAL, .size = 14 } },
  { N_ ("Inland"), { ML_ART_LAND, ML_ART_LAND_COLOUR, .size = 24 } },
  { N_ ("Coastal"), { ML_ART_COAST, ML_ART_LAND_COLOUR, .size = 24 } },
  { N_ ("Sea"), { ML_ART_SEA, ML_ART_WATER_COLOUR, .size = 24 } },
  { N_ ("Named Coast"), { ML_ART_NAMED_COAST, ML_ART_WATER_COLOUR, .size = 24 } },
  { N_ ("Dislodged Unit"), { ML_ART_DISLODGED, NEUTRAL, .size = 19 } },
  { NULL },
};

const MlSymbolSet ml_jdip_symbols = { list_symbols, ml_art_draw, key };
