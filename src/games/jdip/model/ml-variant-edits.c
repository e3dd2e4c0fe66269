#include "config.h"

#include "games/jdip/model/ml-variant-edits.h"

#include <glib/gi18n.h>

#include "base/ml-text.h"
#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-province-names.h"

#define PALETTE_SIZE 12
#define CLEAR_DIFFERENCE (150 * 150)

/* A copy that is in no map and no file. */
static gpointer
copy_as_new (gconstpointer item)
{
  MlItem *copy = ml_item_copy (item);

  copy->id = 0;
  copy->origin = copy->name_origin = (MlOrigin){ 0 };
  return copy;
}

static MlVariant *
insert_copy (MlEdit *edit, MlId model, const char *name)
{
  MlMap *map = ml_edit_get_map (edit);
  MlVariant *copy = copy_as_new (ml_map_get (map, model));

  g_free (copy->item.name);
  copy->item.name = ml_map_make_unique_name (map, ML_KIND_VARIANT, name);
  copy->is_default = FALSE;
  copy->map_origin = copy->turn_origin = (MlOrigin){ 0 };
  g_clear_pointer (&copy->aliases, g_free);

  for (guint i = 0; i < ML_N_VICTORY_CONDITIONS; i++)
    copy->victory[i].origin = (MlOrigin){ 0 };
  ML_FOR_EACH (MlGraphicUse, use, copy->graphics)
    use->graphic.origin = (MlOrigin){ 0 };
  ML_FOR_EACH (MlRuleChoice, choice, copy->rules)
    choice->origin = (MlOrigin){ 0 };
  for (guint i = 0; i < ML_N_SETUP_LISTS; i++)
    ML_FOR_EACH (MlSetupEntry, entry, copy->setup[i])
      entry->province.origin = (MlOrigin){ 0 };
  return ml_edit_insert (edit, copy, G_MAXUINT);
}

MlId
ml_edit_add_variant (MlEdit *edit, MlId model)
{
  MlVariant *variant = insert_copy (edit, model, _ ("New Variant"));

  ml_jdip_set_string (&variant->version, "1.0");
  ml_jdip_set_string (&variant->description, variant->item.name);
  g_array_set_size (variant->rules, 0);
  for (guint i = 0; i < ML_N_SETUP_LISTS; i++)
    g_array_set_size (variant->setup[i], 0);
  return variant->item.id;
}

static gboolean
replace_ref (MlRef *ref, gpointer user_data)
{
  const MlId *old_and_new = user_data;

  if (ref->id == old_and_new[0])
    ref->id = old_and_new[1];
  return TRUE;
}

MlId
ml_edit_duplicate_variant (MlEdit *edit, MlId model)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlVariant *original = ml_map_get_variant (map, model);
  MlVariant *variant = insert_copy (edit, model, original->item.name);

  ML_FOR_EACH_POWER (power, map, original)
    {
      MlPower *copy = copy_as_new (power);

      copy->variant.id = variant->item.id;
      ml_edit_insert (edit, copy, G_MAXUINT);
      ml_item_filter_refs (variant, replace_ref, (MlId[]){ power->item.id, copy->item.id });
    }
  return variant->item.id;
}

void
ml_edit_set_default_variant (MlEdit *edit, MlId variant, gboolean is_default)
{
  ML_FOR_EACH_ITEM (MlVariant, each, ml_edit_get_map (edit), ML_KIND_VARIANT)
    if (each->item.id == variant ? each->is_default != is_default : is_default && each->is_default)
      ((MlVariant *) ml_edit_modify (edit, each->item.id))->is_default = !each->is_default;
}

void
ml_edit_set_default_graphic (MlEdit *edit, MlId variant, MlId graphic)
{
  MlVariant *changed = ml_edit_modify (edit, variant);

  ML_FOR_EACH (MlGraphicUse, use, changed->graphics)
    use->is_default = use->graphic.ref.id == graphic;
}

void
ml_edit_set_default_sheet (MlEdit *edit, MlId variant, MlId sheet)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlPluginSheet *chosen = ml_map_get (map, sheet);
  MlVariant *changed = ml_edit_modify (edit, variant);

  ML_FOR_EACH (MlGraphicUse, use, changed->graphics)
    use->is_default = use->graphic.ref.id != 0
                      && ml_map_get_graphic (map, use->graphic.ref.id)->drawing == chosen->drawing;
}

void
ml_edit_set_rule (MlEdit *edit, MlId variant, const MlRuleOption *option, guint value)
{
  MlVariant *changed = ml_edit_modify (edit, variant);
  gboolean is_stated = FALSE;

  ML_FOR_EACH (MlRuleChoice, choice, changed->rules)
    if (g_strcmp0 (choice->name, option->name) == 0)
      {
        choice->value = option->values[value];
        is_stated = TRUE;
      }
  if (!is_stated && value > 0)
    g_array_append_vals (changed->rules, &(MlRuleChoice){ option->name, option->values[value] }, 1);
}

MlId
ml_edit_add_power (MlEdit *edit, MlId variant, const char *name)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *unique = ml_variant_make_power_name (map, ml_map_get (map, variant), name, 0);
  MlPower *power = ml_edit_add (edit, &ml_power_class, unique);

  power->variant = ML_REF (variant, ML_KIND_VARIANT);
  power->adjective = g_strdup (unique);
  power->is_active = TRUE;
  return power->item.id;
}

/* The ids of the drawings that the variant of @power names. */
static GArray *
list_drawings (MlMap *map, const MlPower *power)
{
  GArray *drawings = ml_array_new (MlId);

  ML_FOR_EACH (const MlGraphicUse, use, ml_map_get_variant (map, power->variant.id)->graphics)
    {
      const MlGraphic *graphic = ml_map_get_graphic (map, use->graphic.ref.id);

      if (graphic != NULL && graphic->drawing != 0)
        g_array_append_val (drawings, graphic->drawing);
    }
  return drawings;
}

static gboolean
is_colour_needed (MlMap *map, MlId drawing, const char *name)
{
  ML_FOR_EACH_ITEM (MlPower, power, map, ML_KIND_POWER)
    if (ml_jdip_names_match (power->item.name, name))
      {
        g_autoptr (GArray) drawings = list_drawings (map, power);

        ML_FOR_EACH (const MlId, id, drawings)
          if (*id == drawing)
            return TRUE;
      }
  return FALSE;
}

/* Squared, with the eye's weights for red, green and blue. */
static int
measure_difference (MlColour a, MlColour b)
{
  static const int weights[] = { 2, 4, 3 };
  int sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      int step = (int) (a >> 8 * i & 0xFF) - (int) (b >> 8 * i & 0xFF);

      sum += weights[i] * step * step;
    }
  return sum;
}

/* The palette, and then a lattice over the colours that are neither black nor white. */
static MlColour
get_candidate (guint index)
{
  guint point = index - PALETTE_SIZE;

  if (index < PALETTE_SIZE)
    return ml_colour_from_palette (index);
  return ML_COLOUR_RGB (0x282828 + 0x26 * (point % 6 << 16 | point / 6 % 6 << 8 | point / 36));
}

/* The first that is far from those of the other powers, or else the farthest. */
static MlColour
choose_colour (MlMap *map, const MlPower *power)
{
  g_autoptr (GArray) drawings = list_drawings (map, power);
  g_autoptr (GArray) taken = ml_array_new (MlColour);
  MlColour best = 0;
  int best_difference = -1;

  ML_FOR_EACH (const MlId, id, drawings)
    ML_FOR_EACH_POWER (other, map, ml_map_get_variant (map, power->variant.id))
      {
        const MlPowerColour *entry =
            ml_drawing_find_colour (ml_map_get_drawing (map, *id), other->item.name);

        if (entry != NULL && other == power)
          return ml_power_get_colour (map, power, 0);
        if (entry != NULL)
          g_array_append_val (taken, entry->colour);
      }

  for (guint i = 0; i < PALETTE_SIZE + 6 * 6 * 6 && best_difference < CLEAR_DIFFERENCE; i++)
    {
      int least = G_MAXINT;

      ML_FOR_EACH (const MlColour, colour, taken)
        least = MIN (least, measure_difference (get_candidate (i), *colour));
      if (least > best_difference)
        best = get_candidate (i);
      best_difference = MAX (best_difference, least);
    }
  return best;
}

static void
add_colour_on (MlEdit *edit, MlId drawing_id, const MlPower *power, const char *old_name)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *name = ml_jdip_fold (power->item.name);
  MlPowerColour added = { ml_text_intern (name), .colour = choose_colour (map, power) };
  MlDrawing *drawing = ml_edit_modify (edit, drawing_id);
  MlPowerColour *old =
      old_name != NULL ? (MlPowerColour *) ml_drawing_find_colour (drawing, old_name) : NULL;

  if (old != NULL && !is_colour_needed (map, drawing_id, old_name))
    {
      old->power = added.power;
      return;
    }
  if (old != NULL)
    added = (MlPowerColour){ added.power, old->read_as, old->colour, old->read_colour };
  g_array_append_val (drawing->colours, added);
}

void
ml_edit_add_missing_colours (MlEdit *edit, MlId power, const char *old_name)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlPower *current = ml_map_get_power (map, power);
  g_autoptr (GArray) drawings = list_drawings (map, current);

  ML_FOR_EACH (const MlId, id, drawings)
    if (ml_drawing_find_colour (ml_map_get_drawing (map, *id), current->item.name) == NULL)
      add_colour_on (edit, *id, current, old_name);
}

void
ml_edit_set_power_colour (MlEdit *edit, MlId power, MlColour colour)
{
  const MlPower *current = ml_map_get_power (ml_edit_get_map (edit), power);
  g_autoptr (GArray) drawings = list_drawings (ml_edit_get_map (edit), current);

  ml_edit_add_missing_colours (edit, power, NULL);
  ML_FOR_EACH (const MlId, id, drawings)
    ((MlPowerColour *) ml_drawing_find_colour (ml_edit_modify (edit, *id), current->item.name))
        ->colour = colour;
}

static MlSetupEntry *
modify_entry (MlEdit *edit, MlId variant, MlSetupList list, MlId province)
{
  MlVariant *changed = ml_edit_modify (edit, variant);

  if (ml_variant_find_entry (changed, list, province) == NULL)
    g_array_append_vals (changed->setup[list],
                         &(MlSetupEntry){ { ML_REF (province, ML_KIND_PLACE) } }, 1);
  return (MlSetupEntry *) ml_variant_find_entry (changed, list, province);
}

static MlRef
refer_to_power (MlId power)
{
  return power != 0 ? ML_REF (power, ML_KIND_POWER) : (MlRef){ 0 };
}

void
ml_edit_set_supply_centre (MlEdit *edit, MlId variant, MlId province, MlId home, MlId owner)
{
  gboolean is_new = ml_variant_find_entry (ml_map_get (ml_edit_get_map (edit), variant),
                                           ML_SETUP_CENTRES, province)
                    == NULL;
  MlSetupEntry *centre = modify_entry (edit, variant, ML_SETUP_CENTRES, province);

  centre->home = refer_to_power (home);
  centre->power = refer_to_power (owner);
  if (is_new)
    ml_edit_add_missing_marker (edit, province, ML_POINT_CENTRE);
}

void
ml_edit_set_unit (MlEdit *edit,
                  MlId variant,
                  MlId province,
                  MlId power,
                  MlUnitType type,
                  MlLayer coast)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlProvince *where = ml_map_get_province (map, province);
  MlSetupEntry *unit = modify_entry (edit, variant, ML_SETUP_UNITS, province);
  MlLayer side = ML_LAYER_NONE;

  for (MlLayer each = 0; type == ML_UNIT_FLEET && each < ML_N_COASTS; each++)
    if (ml_province_has_layer (map, where, each) && (side == ML_LAYER_NONE || each == coast))
      side = each;

  unit->power = refer_to_power (power);
  if (ml_unit_type_parse (unit->unit) != type)
    unit->unit = ml_unit_type_to_string (type);
  if (side == ML_LAYER_NONE || ml_layer_parse (unit->coast) != side)
    unit->coast = ml_layer_to_string (side);
}

void
ml_edit_clear_setup (MlEdit *edit, MlId variant, MlSetupList list, MlId province)
{
  while (ml_variant_find_entry (ml_map_get (ml_edit_get_map (edit), variant), list, province)
         != NULL)
    {
      MlVariant *changed = ml_edit_modify (edit, variant);

      g_array_remove_index (changed->setup[list],
                            ml_variant_find_entry (changed, list, province)
                                - &g_array_index (changed->setup[list], MlSetupEntry, 0));
    }
}

void
ml_edit_convert_old_form (MlEdit *edit)
{
  ML_FOR_EACH_ITEM (MlGraphic, graphic, ml_edit_get_map (edit), ML_KIND_GRAPHIC)
    if (graphic->has_old_form)
      ((MlGraphic *) ml_edit_modify (edit, graphic->item.id))->has_old_form = FALSE;
  ML_FOR_EACH_ITEM (MlPower, power, ml_edit_get_map (edit), ML_KIND_POWER)
    if (power->has_old_form)
      ((MlPower *) ml_edit_modify (edit, power->item.id))->has_old_form = FALSE;
}
