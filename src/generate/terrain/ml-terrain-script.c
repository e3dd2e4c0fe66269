#include "config.h"

#include "generate/terrain/ml-terrain-script.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-name-index.h"
#include "generate/terrain/ml-terrain-unused.h"

#define SETUP(member) offsetof (MlSetupRule, member)
#define LAND(member) offsetof (MlLandRule, member)
#define OBJECT(member) offsetof (MlObjectRule, member)
#define CONNECTION(member) offsetof (MlConnectionRule, member)

static const MlField setup_fields[] = {
  { "base_terrain", ML_FIELD_TILE, SETUP (terrain) },
  { "base_x", ML_FIELD_POSITIVE, SETUP (width.base) },
  { "base_y", ML_FIELD_POSITIVE, SETUP (height.base) },
  { "x_scaling", ML_FIELD_SCALING, SETUP (width.scaling) },
  { "y_scaling", ML_FIELD_SCALING, SETUP (height.scaling) },
  { "deep_water", ML_FIELD_BOOLEAN, SETUP (deep_water) },
  { "deep_water_distance", ML_FIELD_COUNT, SETUP (deep_water_distance) },
  { NULL },
};

/* Openage shows its maps on their corner. From above, south-west is on the left. */
static const MlField land_fields[] = {
  { "player_lands", ML_FIELD_BOOLEAN, LAND (for_players) },
  { "terrain", ML_FIELD_TILE, LAND (terrain) },
  { "space_to_other_islands", ML_FIELD_COUNT, LAND (spacing) },
  { "tiles", ML_FIELD_COUNT, LAND (tiles.base) },
  { "tiles_scaling", ML_FIELD_SCALING, LAND (tiles.scaling) },
  { "placement", ML_FIELD_PLACEMENT, LAND (placement) },
  { "placement_radius", ML_FIELD_FRACTION, LAND (ring.radius) },
  { "placement_radius_variance", ML_FIELD_FRACTION, LAND (ring.variance) },
  { "placement_outer_radius", ML_FIELD_FRACTION, LAND (outer_ring.radius) },
  { "placement_outer_radius_variance", ML_FIELD_FRACTION, LAND (outer_ring.variance) },
  { "placement_angle_variance", ML_FIELD_FRACTION, LAND (angle_variance) },
  { "labels", ML_FIELD_LABELS, LAND (labels) },
  { "label", ML_FIELD_LABELS, LAND (labels) },
  { "border_sw", ML_FIELD_FRACTION, LAND (left) },
  { "border_ne", ML_FIELD_FRACTION, LAND (right) },
  { "border_nw", ML_FIELD_FRACTION, LAND (top) },
  { "border_se", ML_FIELD_FRACTION, LAND (bottom) },
  { "basesize", ML_FIELD_COUNT, LAND (base_size) },
  { "polygon", ML_FIELD_BOOLEAN, LAND (has_polygon) },
  { "polygon_points", ML_FIELD_POLYGON, LAND (polygon) },
  { NULL },
};

static const MlField object_fields[] = {
  { "type", ML_FIELD_OBJECT, OBJECT (type) },
  { "islands", ML_FIELD_LABELS, OBJECT (lands) },
  { "fill", ML_FIELD_BOOLEAN, OBJECT (fill) },
  { "chance", ML_FIELD_FRACTION, OBJECT (chance) },
  { "placement", ML_FIELD_PLACEMENT, OBJECT (placement) },
  { "number", ML_FIELD_COUNT, OBJECT (number.base) },
  { "number_scaling", ML_FIELD_SCALING, OBJECT (number.scaling) },
  { "groups", ML_FIELD_COUNT, OBJECT (groups.base) },
  { "groups_scaling", ML_FIELD_SCALING, OBJECT (groups.scaling) },
  { "obj_for_every_player", ML_FIELD_BOOLEAN, OBJECT (for_every_player) },
  /* Real scripts are full of these, which openage reads and never uses. */
  { "min_distance", ML_FIELD_IGNORED },
  { "max_distance", ML_FIELD_IGNORED },
  { "building_completion", ML_FIELD_IGNORED },
  { NULL },
};

static const MlField connection_fields[] = {
  { "type", ML_FIELD_CONNECTION, CONNECTION (type) },
  { "width", ML_FIELD_POSITIVE, CONNECTION (width) },
  { "islands", ML_FIELD_LABELS, CONNECTION (lands) },
  { "pave_start_island", ML_FIELD_BOOLEAN, CONNECTION (pave_start) },
  { "pave_end_island", ML_FIELD_BOOLEAN, CONNECTION (pave_end) },
  { NULL },
};

typedef struct
{
  MlTerrainScript *script;
  const MlIniSection *defaults; /* [DEFAULT], which Python adds to every section */
  GHashTable *notes;            /* those given so far */
  MlNotices *notices;
  GError **error;
} Reader;

static gboolean
has_prefix (const char *text, const char *prefix)
{
  return g_ascii_strncasecmp (text, prefix, strlen (prefix)) == 0;
}

static int
find_suffix (const char *key, const char *prefix, MlFieldType type)
{
  return has_prefix (key, prefix) ? ml_field_find_word (type, key + strlen (prefix)) : -1;
}

/* A connection has a key for each terrain and object, such as cost_WATER. */
static MlField
find_paving_field (const char *key)
{
  int replaced = MAX (find_suffix (key, "subtitute_", ML_FIELD_TILE),
                      find_suffix (key, "substitute_", ML_FIELD_TILE));
  int tile = find_suffix (key, "cost_", ML_FIELD_TILE);
  int object = find_suffix (key, "cost_", ML_FIELD_OBJECT);

  if (replaced >= 0)
    return (MlField){ key, ML_FIELD_TILE, CONNECTION (substitutes) + replaced * sizeof (MlTile) };
  if (tile >= 0)
    return (MlField){ key, ML_FIELD_COUNT, CONNECTION (tile_costs) + tile * sizeof (int) };
  if (object >= 0)
    return (MlField){ key, ML_FIELD_COUNT, CONNECTION (object_costs) + object * sizeof (int) };
  /* No tile has this slot's object, so it can hold the cost of all that have none of their own. */
  if (g_ascii_strcasecmp (key, "cost_OBJECT") == 0)
    return (MlField){ key, ML_FIELD_COUNT, CONNECTION (object_costs[ML_OBJECT_NONE]) };
  return (MlField){ NULL };
}

static MlField
find_field (const MlField *fields, const char *key)
{
  for (const MlField *field = fields; field->key != NULL; field++)
    if (g_ascii_strcasecmp (field->key, key) == 0)
      return *field;
  return fields == connection_fields ? find_paving_field (key) : (MlField){ NULL };
}

static void
warn_unknown (Reader *reader,
              const MlIniSection *section,
              const MlField *fields,
              const MlIniEntry *entry)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  const char *nearest;

  for (const MlField *field = fields; field->key != NULL; field++)
    g_ptr_array_add (keys, (gpointer) field->key);
  nearest = ml_find_nearest_name ((const char *const *) keys->pdata, entry->key);

  if (nearest != NULL)
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, entry->line,
                    _ ("[%s] has no setting “%s”, so the line is ignored. Did you mean “%s”?"),
                    section->name, entry->key, nearest);
  else
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, entry->line,
                    _ ("[%s] has no setting “%s”, so the line is ignored."), section->name,
                    entry->key);
}

static gboolean
read_entries (Reader *reader, const MlIniSection *section, const MlField *fields, gpointer rule)
{
  ML_FOR_EACH (MlIniEntry, entry, section->entries)
    {
      MlField field = find_field (fields, entry->key);

      if (field.key == NULL && section != reader->defaults)
        warn_unknown (reader, section, fields, entry);
      if (field.key != NULL
          && !ml_field_read (field.type, entry, (char *) rule + field.offset, reader->notices,
                             reader->error))
        return FALSE;
    }
  return TRUE;
}

/* Takes @message. A script tends to repeat itself, and only the first time is reported. */
static void
note_once (Reader *reader, guint line, char *message)
{
  if (g_hash_table_add (reader->notes, message))
    ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, line, "%s", message);
}

static gboolean
read_rule (Reader *reader,
           const MlIniSection *section,
           const MlField *fields,
           MlExplainFunc explain_unused,
           gpointer rule)
{
  if ((reader->defaults != NULL && !read_entries (reader, reader->defaults, fields, rule))
      || !read_entries (reader, section, fields, rule))
    return FALSE;

  ML_FOR_EACH (MlIniEntry, entry, section->entries)
    {
      g_autofree char *key = g_ascii_strdown (entry->key, -1);
      const char *reason = explain_unused (rule, key);

      if (reason != NULL && find_field (fields, key).key != NULL)
        note_once (reader, entry->line,
                   g_strdup_printf (_ ("“%s” does not apply: %s."), key, reason));
    }
  return TRUE;
}

static void
read_metadata (Reader *reader, const MlIniSection *section)
{
  MlField fields[ML_N_METADATA + 1] = { 0 };

  for (MlMetadataKey key = 0; key < ML_N_METADATA; key++)
    fields[key] =
        (MlField){ ml_metadata_key_to_string (key), ML_FIELD_TEXT, key * sizeof (MlScriptText) };
  read_entries (reader, section, fields, reader->script->metadata.values);
}

/* Its settings are for any section, so only those that none has are unknown. */
static void
check_defaults (Reader *reader, const MlIniSection *section)
{
  static const MlField *const tables[] = { setup_fields, land_fields, object_fields,
                                           connection_fields };

  ML_FOR_EACH (MlIniEntry, entry, section->entries)
    {
      gboolean is_known = FALSE;

      for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
        is_known |= find_field (tables[i], entry->key).type != ML_FIELD_IGNORED;
      if (!is_known)
        warn_unknown (reader, section, land_fields, entry);
    }
}

/* Rules join the script before they are read, so that it frees them after an error too. */
static gpointer
append_rule (GArray *rules, gconstpointer rule)
{
  g_array_append_vals (rules, rule, 1);
  return rules->data + (gsize) (rules->len - 1) * g_array_get_element_size (rules);
}

static gboolean
read_setup (Reader *reader, const MlIniSection *section)
{
  reader->script->setup = (MlSetupRule){
    .line = section->line,
    .width = { 7 },
    .height = { 7 },
    .deep_water = TRUE,
    .deep_water_distance = 10,
  };
  return read_rule (reader, section, setup_fields, ml_setup_rule_explain_unused,
                    &reader->script->setup);
}

static gboolean
read_land (Reader *reader, const MlIniSection *section)
{
  const MlLandRule defaults = {
    .line = section->line,
    .tiles = { ML_NUMBER_MAX },
    .ring = { 0.5, 0.3 },
    .outer_ring = { 0.7, 0.3 },
    .angle_variance = 0.3,
  };
  MlLandRule *rule = append_rule (reader->script->lands, &defaults);

  if (!read_rule (reader, section, land_fields, ml_land_rule_explain_unused, rule))
    return FALSE;
  if (rule->left + rule->right > 1 || rule->top + rule->bottom > 1)
    {
      ml_set_error (
          reader->error, ML_ERROR_INVALID, rule->line,
          _ ("The borders of [%s] leave no room: two opposite ones add up to more than 1."),
          section->name);
      return FALSE;
    }

  if (rule->has_polygon != (rule->polygon != NULL))
    ml_notices_add (
        reader->notices, ML_LEVEL_WARNING, NULL, rule->line,
        _ ("A polygon needs both “polygon = true” and “polygon_points”, so [%s] has none."),
        section->name);
  rule->has_polygon &= rule->polygon != NULL;
  return TRUE;
}

static gboolean
read_object (Reader *reader, const MlIniSection *section)
{
  const MlObjectRule defaults = {
    .line = section->line,
    .type = ML_OBJECT_VILLAGER,
    .chance = 0.3,
    .number = { 1 },
    .groups = { 1 },
  };
  MlObjectRule *rule = append_rule (reader->script->objects, &defaults);

  if (!read_rule (reader, section, object_fields, ml_object_rule_explain_unused, rule))
    return FALSE;
  if (!rule->fill && rule->placement != ML_PLACEMENT_RANDOM)
    ml_notices_add (reader->notices, ML_LEVEL_WARNING, NULL, rule->line,
                    _ ("[%s] places nothing, since objects need “placement = random”."),
                    section->name);
  if (rule->type == ML_OBJECT_TOWNCENTER || rule->type == ML_OBJECT_VILLAGER
      || rule->type == ML_OBJECT_SHEEP || rule->type == ML_OBJECT_FORAGE)
    note_once (
        reader, rule->line,
        g_strdup (_ (
            "TOWNCENTER, VILLAGER, SHEEP and FORAGE do not show on the map. They only take up room and turn connections aside.")));
  return TRUE;
}

static MlConnectionRule
get_default_connection (void)
{
  MlConnectionRule rule = { .width = 1 };

  for (MlTile tile = 0; tile < ML_N_TILES; tile++)
    {
      rule.substitutes[tile] = tile >= ML_TILE_SHALLOW       ? ML_TILE_SHALLOW
                               : tile == ML_TILE_ROAD_RUINED ? tile
                                                             : ML_TILE_ROAD;
      rule.tile_costs[tile] = tile == ML_TILE_DEEP_WATER ? 20 : 1;
    }
  for (MlObject object = 0; object < ML_N_OBJECTS; object++)
    rule.object_costs[object] = -1;
  rule.object_costs[ML_OBJECT_NONE] = 50;
  rule.object_costs[ML_OBJECT_TOWNCENTER] = rule.object_costs[ML_OBJECT_VILLAGER] = 100000;
  return rule;
}

static gboolean
read_connection (Reader *reader, const MlIniSection *section)
{
  const MlConnectionRule defaults = get_default_connection ();
  MlConnectionRule *rule = append_rule (reader->script->connections, &defaults);

  rule->line = section->line;
  if (!read_rule (reader, section, connection_fields, ml_connection_rule_explain_unused, rule))
    return FALSE;
  for (MlObject object = 0; object < ML_N_OBJECTS; object++)
    if (rule->object_costs[object] < 0)
      rule->object_costs[object] = rule->object_costs[ML_OBJECT_NONE];
  return TRUE;
}

static gboolean
read_section (Reader *reader, const MlIniSection *section)
{
  if (g_ascii_strcasecmp (section->name, "MAP_SETUP") == 0 && reader->script->setup.line == 0)
    return read_setup (reader, section);
  if (has_prefix (section->name, "LAND"))
    return read_land (reader, section);
  if (has_prefix (section->name, "OBJECT"))
    return read_object (reader, section);
  if (has_prefix (section->name, "CONNECTION"))
    return read_connection (reader, section);

  if (section == reader->defaults)
    check_defaults (reader, section);
  else if (g_ascii_strcasecmp (section->name, "METADATA") == 0)
    read_metadata (reader, section);
  else if (g_ascii_strcasecmp (section->name, "GAME_SETUP") == 0)
    ml_notices_add (reader->notices, ML_LEVEL_NOTE, NULL, section->line,
                    _ ("“%s” does not apply: %s."), section->name,
                    _ ("players, teams and the map scale are chosen beside the script"));
  else
    ml_notices_add (
        reader->notices, ML_LEVEL_WARNING, NULL, section->line,
        _ ("[%s] is ignored. After [MAP_SETUP], a section’s name starts with LAND, OBJECT or CONNECTION."),
        section->name);
  return TRUE;
}

MlTerrainScript *
ml_terrain_script_parse (const char *text, MlNotices *notices, GError **error)
{
  g_autoptr (GArray) sections = ml_ini_parse (text, notices, error);
  g_autoptr (MlTerrainScript) script = g_new0 (MlTerrainScript, 1);
  g_autoptr (GHashTable) notes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { .script = script, .notes = notes, .notices = notices, .error = error };

  script->lands = ml_array_new (MlLandRule);
  script->objects = ml_array_new (MlObjectRule);
  script->connections = ml_array_new (MlConnectionRule);
  if (sections == NULL)
    return NULL;

  ML_FOR_EACH (MlIniSection, section, sections)
    if (g_str_equal (section->name, "DEFAULT"))
      reader.defaults = section;
  ML_FOR_EACH (MlIniSection, section, sections)
    if (!read_section (&reader, section))
      return NULL;

  if (script->setup.line == 0)
    {
      ml_set_error (error, ML_ERROR_INVALID, 1, _ ("The script has no [MAP_SETUP] section."));
      return NULL;
    }
  return g_steal_pointer (&script);
}

void
ml_terrain_script_free (MlTerrainScript *script)
{
  ML_FOR_EACH (MlLandRule, rule, script->lands)
    {
      g_strfreev (rule->labels.names);
      g_clear_pointer (&rule->polygon, g_array_unref);
    }
  ML_FOR_EACH (MlObjectRule, rule, script->objects)
    g_strfreev (rule->lands.names);
  ML_FOR_EACH (MlConnectionRule, rule, script->connections)
    g_strfreev (rule->lands.names);

  ml_terrain_metadata_clear (&script->metadata);
  g_array_unref (script->lands);
  g_array_unref (script->objects);
  g_array_unref (script->connections);
  g_free (script);
}

int
ml_scaled_get (MlScaled scaled, int map_scale)
{
  double value = scaled.base;

  if (scaled.scaling == ML_SCALING_SQRT)
    value *= sqrt (map_scale);
  else if (scaled.scaling == ML_SCALING_LINEAR)
    value += map_scale;
  return MIN (value, ML_NUMBER_MAX);
}
