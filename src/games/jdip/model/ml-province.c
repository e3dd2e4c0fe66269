#include "config.h"

#include "games/jdip/model/ml-province.h"

#include <glib/gi18n.h>

static const char *const layer_names[] = { "nc", "sc", "ec", "wc", "mv", "xc" };

const char *const ml_border_field_names[ML_N_BORDER_FIELDS] = {
  "description", "unitTypes", "orderTypes", "year", "season", "phase", "baseMoveModifier",
};

static void
province_init (gpointer item)
{
  MlProvince *province = item;

  province->short_name = g_strdup ("");
  province->aliases = g_new0 (char *, 1);
  province->borders = ml_array_new (MlMention);
}

static void
province_unshare (gpointer item)
{
  MlProvince *province = item;

  province->short_name = g_strdup (province->short_name);
  province->aliases = g_strdupv (province->aliases);
  province->borders = g_array_copy (province->borders);
}

static void
province_clear (gpointer item)
{
  MlProvince *province = item;

  g_free (province->short_name);
  g_strfreev (province->aliases);
  g_array_unref (province->borders);
}

static gboolean
province_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  ml_filter_ref_array (((MlProvince *) item)->borders, func, user_data);
  return TRUE;
}

const MlItemClass ml_province_class = {
  .parent = &ml_place_class,
  .kind = ML_KIND_PLACE,
  .size = sizeof (MlProvince),
  .init = province_init,
  .unshare = province_unshare,
  .clear = province_clear,
  .filter_refs = province_filter_refs,
};

static gboolean
coast_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  return func (&((MlCoast *) item)->province, user_data);
}

const MlItemClass ml_coast_class = {
  .parent = &ml_place_class,
  .kind = ML_KIND_PLACE,
  .size = sizeof (MlCoast),
  .filter_refs = coast_filter_refs,
};

static void
border_rule_init (gpointer item)
{
  ((MlBorderRule *) item)->from = ml_array_new (MlMention);
}

static void
border_rule_unshare (gpointer item)
{
  MlBorderRule *rule = item;

  rule->from = g_array_copy (rule->from);
  for (guint i = 0; i < ML_N_BORDER_FIELDS; i++)
    rule->fields[i] = g_strdup (rule->fields[i]);
}

static void
border_rule_clear (gpointer item)
{
  MlBorderRule *rule = item;

  g_array_unref (rule->from);
  for (guint i = 0; i < ML_N_BORDER_FIELDS; i++)
    g_free (rule->fields[i]);
}

/* A rule is deleted with the last place that it was limited to, or it would apply to all. */
static gboolean
border_rule_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlBorderRule *rule = item;
  gboolean was_limited = rule->from->len > 0;

  ml_filter_ref_array (rule->from, func, user_data);
  return !was_limited || rule->from->len > 0;
}

const MlItemClass ml_border_rule_class = {
  .kind = ML_KIND_BORDER_RULE,
  .size = sizeof (MlBorderRule),
  .init = border_rule_init,
  .unshare = border_rule_unshare,
  .clear = border_rule_clear,
  .filter_refs = border_rule_filter_refs,
};

const MlProvince *
ml_map_next_province (MlMap *map, MlId board, const MlProvince *previous)
{
  const MlPlace *place =
      previous != NULL ? ml_map_next (map, previous) : ml_map_nth (map, ML_KIND_PLACE, 0);

  while (place != NULL && (place->board != board || place->item.klass != &ml_province_class))
    place = ml_map_next (map, place);
  return (const MlProvince *) place;
}

const char *
ml_layer_to_string (MlLayer layer)
{
  return layer < ML_LAYER_NONE ? layer_names[layer] : NULL;
}

MlLayer
ml_layer_parse (const char *text)
{
  for (MlLayer layer = 0; text != NULL && layer < ML_LAYER_NONE; layer++)
    if (g_ascii_strcasecmp (text, layer_names[layer]) == 0)
      return layer;
  return ML_LAYER_NONE;
}

const char *
ml_coast_get_label (MlLayer side)
{
  static const char *const labels[] = { N_ ("North Coast"), N_ ("South Coast"), N_ ("East Coast"),
                                        N_ ("West Coast") };

  g_return_val_if_fail (side < ML_N_COASTS, NULL);

  return _ (labels[side]);
}

const MlProvince *
ml_map_get_province_of (MlMap *map, MlId place)
{
  const MlCoast *coast = ml_map_get_coast (map, place);

  return ml_map_get_province (map, coast != NULL ? coast->province.id : place);
}

const MlCoast *
ml_province_get_coast (MlMap *map, const MlProvince *province, MlLayer side)
{
  return side < ML_N_COASTS ? ml_map_get_coast (map, province->coasts[side]) : NULL;
}

gboolean
ml_province_has_layer (MlMap *map, const MlProvince *province, MlLayer layer)
{
  const MlCoast *coast = ml_province_get_coast (map, province, layer);

  if (layer == ML_LAYER_ARMY || layer == ML_LAYER_FLEET)
    return province->admits[layer == ML_LAYER_ARMY ? ML_LINK_ARMY : ML_LINK_FLEET];
  return coast != NULL && coast->is_listed;
}

guint
ml_province_count_coasts (MlMap *map, const MlProvince *province)
{
  guint count = 0;

  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    count += ml_province_has_layer (map, province, side);
  return count;
}

MlProvinceKind
ml_province_get_kind (MlMap *map, const MlProvince *province)
{
  if (ml_province_count_coasts (map, province) > 0)
    return ML_PROVINCE_MULTI_COAST;
  if (!province->admits[ML_LINK_FLEET])
    return ML_PROVINCE_INLAND;
  return province->admits[ML_LINK_ARMY] ? ML_PROVINCE_COASTAL : ML_PROVINCE_SEA;
}

gconstpointer
ml_mentions_find (GArray *mentions, MlId id)
{
  gsize size = g_array_get_element_size (mentions);

  for (guint i = mentions->len; id != 0 && i-- > 0;)
    {
      const MlMention *mention = (gconstpointer) (mentions->data + i * size);

      if (mention->ref.id == id)
        return mention;
    }
  return NULL;
}
