#include "config.h"

#include "games/jdip/model/ml-variant.h"

#include <glib/gi18n.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-names.h"

const MlRuleOption ml_rule_options[ML_N_RULE_OPTIONS] = {
  { "OPTION_BUILDS",
    N_ ("Builds"),
    { "VALUE_BUILDS_HOME_ONLY", "VALUE_BUILDS_ANY_OWNED", "VALUE_BUILDS_ANY_IF_HOME_OWNED" },
    { N_ ("At Home"), N_ ("Anywhere"), N_ ("Anywhere, If a Home Is Held") } },
  { "OPTION_WINGS",
    N_ ("Wing Units"),
    { "VALUE_WINGS_DISABLED", "VALUE_WINGS_ENABLED" },
    { N_ ("Not Allowed"), N_ ("Allowed") } },
  { "OPTION_CONVOYED_MOVES",
    N_ ("Convoy Paths"),
    { "VALUE_PATHS_EITHER", "VALUE_PATHS_EXPLICIT", "VALUE_PATHS_IMPLICIT" },
    { N_ ("Optional"), N_ ("Stated"), N_ ("Never Stated") } },
};

const char *const ml_victory_condition_names[ML_N_VICTORY_CONDITIONS] = {
  "WINNING_SUPPLY_CENTERS", "YEARS_WITHOUT_SC_CAPTURE", "GAME_LENGTH"
};
const char *const ml_setup_list_names[ML_N_SETUP_LISTS] = { "SUPPLYCENTER", "INITIALSTATE",
                                                            "INFLUENCE" };

static const char *const unit_names[] = { "army", "fleet", "wing" };

static void
variant_init (gpointer item)
{
  MlVariant *variant = item;

  variant->graphics = ml_array_new (MlGraphicUse);
  variant->rules = ml_array_new (MlRuleChoice);
  for (guint i = 0; i < ML_N_SETUP_LISTS; i++)
    variant->setup[i] = ml_array_new (MlSetupEntry);
}

static void
variant_unshare (gpointer item)
{
  MlVariant *variant = item;

  variant->adjacency_uri = g_strdup (variant->adjacency_uri);
  variant->version = g_strdup (variant->version);
  variant->aliases = g_strdup (variant->aliases);
  variant->description = g_strdup (variant->description);
  variant->turn = g_strdup (variant->turn);
  variant->graphics = g_array_copy (variant->graphics);
  variant->rules = g_array_copy (variant->rules);
  for (guint i = 0; i < ML_N_SETUP_LISTS; i++)
    variant->setup[i] = g_array_copy (variant->setup[i]);
}

static void
variant_clear (gpointer item)
{
  MlVariant *variant = item;

  g_free (variant->adjacency_uri);
  g_free (variant->version);
  g_free (variant->aliases);
  g_free (variant->description);
  g_free (variant->turn);
  g_array_unref (variant->graphics);
  g_array_unref (variant->rules);
  for (guint i = 0; i < ML_N_SETUP_LISTS; i++)
    g_array_unref (variant->setup[i]);
}

static gboolean
filter_power (MlRef *power, MlRefFunc func, gpointer user_data)
{
  if (ml_ref_is_empty (power) || func (power, user_data))
    return TRUE;
  *power = (MlRef){ 0 };
  return FALSE;
}

/* Deleting a power removes its units, but leaves its centres without an owner. */
static gboolean
variant_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlVariant *variant = item;

  ml_filter_ref_array (variant->graphics, func, user_data);
  for (MlSetupList list = 0; list < ML_N_SETUP_LISTS; list++)
    {
      ml_filter_ref_array (variant->setup[list], func, user_data);
      for (guint i = variant->setup[list]->len; i-- > 0;)
        {
          MlSetupEntry *entry = &g_array_index (variant->setup[list], MlSetupEntry, i);

          filter_power (&entry->home, func, user_data);
          if (!filter_power (&entry->power, func, user_data) && list != ML_SETUP_CENTRES)
            g_array_remove_index (variant->setup[list], i);
        }
    }
  return TRUE;
}

const MlItemClass ml_variant_class = {
  .kind = ML_KIND_VARIANT,
  .size = sizeof (MlVariant),
  .init = variant_init,
  .unshare = variant_unshare,
  .clear = variant_clear,
  .filter_refs = variant_filter_refs,
};

static void
power_unshare (gpointer item)
{
  MlPower *power = item;

  power->adjective = g_strdup (power->adjective);
  power->other_names = g_strdup (power->other_names);
}

static void
power_clear (gpointer item)
{
  MlPower *power = item;

  g_free (power->adjective);
  g_free (power->other_names);
}

static gboolean
power_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  return func (&((MlPower *) item)->variant, user_data);
}

const MlItemClass ml_power_class = {
  .kind = ML_KIND_POWER,
  .size = sizeof (MlPower),
  .unshare = power_unshare,
  .clear = power_clear,
  .filter_refs = power_filter_refs,
};

static void
graphic_unshare (gpointer item)
{
  MlGraphic *graphic = item;

  graphic->title = g_strdup (graphic->title);
  graphic->description = g_strdup (graphic->description);
  graphic->uri = g_strdup (graphic->uri);
  graphic->thumbnail_uri = g_strdup (graphic->thumbnail_uri);
  graphic->fault = g_strdup (graphic->fault);
}

static void
graphic_clear (gpointer item)
{
  MlGraphic *graphic = item;

  g_free (graphic->title);
  g_free (graphic->description);
  g_free (graphic->uri);
  g_free (graphic->thumbnail_uri);
  g_free (graphic->fault);
}

const MlItemClass ml_graphic_class = {
  .kind = ML_KIND_GRAPHIC,
  .size = sizeof (MlGraphic),
  .unshare = graphic_unshare,
  .clear = graphic_clear,
};

const MlPower *
ml_map_next_power (MlMap *map, const MlVariant *variant, const MlPower *previous)
{
  const MlPower *power =
      previous != NULL ? ml_map_next (map, previous) : ml_map_nth (map, ML_KIND_POWER, 0);

  while (power != NULL && power->variant.id != variant->item.id)
    power = ml_map_next (map, power);
  return power;
}

const MlVariant *
ml_map_get_default_variant (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    if (variant->is_default)
      return variant;
  return ml_map_nth (map, ML_KIND_VARIANT, 0);
}

const char *
ml_unit_type_to_string (MlUnitType type)
{
  return type < ML_UNIT_NONE ? unit_names[type] : NULL;
}

MlUnitType
ml_unit_type_parse (const char *text)
{
  g_autofree char *name = ml_jdip_fold (text);

  for (MlUnitType type = 0; type < ML_UNIT_NONE; type++)
    if (g_str_equal (name, unit_names[type]) || (name[0] == unit_names[type][0] && name[1] == '\0'))
      return type;
  return ML_UNIT_NONE;
}

static gboolean
is_also_called (const MlPower *power, const char *name)
{
  g_auto (GStrv) others = ml_jdip_split (power->other_names, ",");

  for (char **other = others; *other != NULL; other++)
    if (ml_jdip_names_match (*other, name))
      return TRUE;
  return *name != '\0' && ml_jdip_names_match (power->adjective, name);
}

MlRef
ml_variant_resolve_power (MlMap *map, const MlVariant *variant, const char *name)
{
  if (name == NULL || ml_jdip_names_match (name, "none"))
    return (MlRef){ 0 };

  ML_FOR_EACH_POWER (power, map, variant)
    if (ml_jdip_names_match (power->item.name, name))
      return ML_REF (power->item.id, ML_KIND_POWER);
  ML_FOR_EACH_POWER (power, map, variant)
    if (is_also_called (power, name))
      return ML_REF (power->item.id, ML_KIND_POWER);
  return (MlRef){ .kinds = ML_MASK (ML_KIND_POWER), .unresolved = ml_text_intern (name) };
}

char *
ml_variant_make_power_name (MlMap *map, const MlVariant *variant, const char *wanted, MlId power)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name =
          number > 1 ? g_strdup_printf ("%s%u", wanted, number) : g_strdup (wanted);
      MlId namesake = ml_variant_resolve_power (map, variant, name).id;

      if (namesake == 0 || namesake == power)
        return g_steal_pointer (&name);
    }
}

const MlSetupEntry *
ml_variant_find_entry (const MlVariant *variant, MlSetupList list, MlId province)
{
  return ml_mentions_find (variant->setup[list], province);
}

const MlPlace *
ml_unit_get_place (MlMap *map, const MlSetupEntry *unit)
{
  const MlProvince *province = ml_map_get_province (map, unit->province.ref.id);
  const MlCoast *coast =
      province != NULL ? ml_province_get_coast (map, province, ml_layer_parse (unit->coast)) : NULL;

  return coast != NULL ? &coast->place : (const MlPlace *) province;
}

guint
ml_variant_get_rule (const MlVariant *variant, const MlRuleOption *option)
{
  guint chosen = 0;

  ML_FOR_EACH (const MlRuleChoice, choice, variant->rules)
    for (guint i = 0; option->values[i] != NULL; i++)
      if (g_strcmp0 (choice->name, option->name) == 0
          && g_strcmp0 (choice->value, option->values[i]) == 0)
        chosen = i;
  return chosen;
}

MlId
ml_map_find_graphic_sheet (MlMap *map, MlId board, const MlGraphic *graphic)
{
  ML_FOR_EACH_ITEM (MlPluginSheet, sheet, map, ML_KIND_SHEET)
    if (graphic != NULL && sheet->sheet.board == board && sheet->drawing == graphic->drawing)
      return sheet->sheet.item.id;
  return 0;
}

GArray *
ml_variant_list_sheets (MlMap *map, const MlVariant *variant)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *sheets = ml_array_new (MlId);

  for (int is_default = TRUE; is_default >= FALSE; is_default--)
    ML_FOR_EACH (const MlGraphicUse, use, variant->graphics)
      {
        MlId sheet = ml_map_find_graphic_sheet (map, variant->board,
                                                ml_map_get_graphic (map, use->graphic.ref.id));

        if (use->is_default == is_default && sheet != 0
            && g_hash_table_add (seen, GUINT_TO_POINTER (sheet)))
          g_array_append_val (sheets, sheet);
      }

  /* A variant that names no picture is shown on any of its board. */
  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (sheets->len == 0 && sheet->board == variant->board)
      g_array_append_val (sheets, sheet->item.id);
  return sheets;
}

static MlColour
get_colour_on (MlMap *map, const MlPower *power, MlId sheet)
{
  const MlDrawing *drawing = ml_map_get_sheet_drawing (map, sheet);
  const MlPowerColour *entry =
      drawing != NULL ? ml_drawing_find_colour (drawing, power->item.name) : NULL;

  return entry != NULL ? entry->colour : 0;
}

MlColour
ml_power_get_colour (MlMap *map, const MlPower *power, MlId sheet)
{
  g_autoptr (GArray) sheets =
      ml_variant_list_sheets (map, ml_map_get_variant (map, power->variant.id));

  g_array_prepend_val (sheets, sheet);
  ML_FOR_EACH (const MlId, id, sheets)
    if (get_colour_on (map, power, *id) != 0)
      return get_colour_on (map, power, *id);
  return ml_colour_from_palette (ml_map_index_of (map, power->item.id));
}

MlVariantCounts
ml_variant_count (MlMap *map, const MlVariant *variant, MlId power)
{
  MlVariantCounts counts = { 0 };

  ML_FOR_EACH_PROVINCE (province, map, variant->board)
    counts.provinces++;
  ML_FOR_EACH_POWER (each, map, variant)
    counts.powers++;

  ML_FOR_EACH (const MlSetupEntry, centre, variant->setup[ML_SETUP_CENTRES])
    if (ml_variant_find_entry (variant, ML_SETUP_CENTRES, centre->province.ref.id) == centre)
      {
        counts.centres += power == 0 || centre->power.id == power;
        counts.home_centres += power == 0 ? centre->home.id != 0 : centre->home.id == power;
      }

  ML_FOR_EACH (const MlSetupEntry, unit, variant->setup[ML_SETUP_UNITS])
    if (power == 0 || unit->power.id == power)
      {
        MlUnitType type = ml_unit_type_parse (unit->unit);

        counts.units++;
        if (type != ML_UNIT_NONE)
          counts.units_by_type[type]++;
      }
  return counts;
}
