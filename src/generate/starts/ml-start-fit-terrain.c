/* Matches the map's terrain tags to a module's terrains, reads pins and neutrals, and scales the
 * module's terrain quotas to the map. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/model/ml-start-marks.h"
#include "generate/starts/ml-start-settings.h"

static int
match_terrain (MlStartFitting *fitting, const char *tag, const MlTagOptions *options)
{
  GPtrArray *terrains = fitting->module->types[ML_XCONQ_TERRAIN];
  guint index;
  int match;

  if (options != NULL && options->terrain != NULL)
    {
      if (g_ptr_array_find_with_equal_func (terrains, options->terrain, g_str_equal, &index))
        return index;
      if (options->terrain[0] != '\0')
        ml_notices_add (fitting->notices, ML_LEVEL_WARNING, NULL, 0,
                        _ ("The module has no terrain “%s”."), options->terrain);
      return -1;
    }

  match = ml_terrain_names_match (terrains, tag);
  if (match < 0
      && g_ptr_array_find_with_equal_func (terrains, ML_XCONQ_ANY_TYPE, g_str_equal, &index))
    return index;
  return match;
}

static int
get_by_terrain (MlStartFitting *fitting, MlXconqSetting setting, int terrain)
{
  return terrain >= 0 ? ml_start_module_get (fitting->module, setting, terrain, 0)
                      : ml_xconq_settings[setting].fallback;
}

static guint
ensure_tag (MlStartFitting *fitting, GHashTable *indexes, const char *name)
{
  const MlTagOptions *options = g_hash_table_lookup (fitting->options->tags, name);
  MlStartTag tag = { .favour =
                         options != NULL ? options->numbers[ML_TAG_FAVOUR] : ML_START_AS_MODULE };

  if (!g_hash_table_contains (indexes, name))
    {
      tag.name = g_strdup (name);
      tag.terrain = match_terrain (fitting, name, options);
      tag.people = get_by_terrain (fitting, ML_XCONQ_PEOPLE, tag.terrain);
      tag.growth = get_by_terrain (fitting, ML_XCONQ_GROWTH, tag.terrain);
      tag.takeover = get_by_terrain (fitting, ML_XCONQ_TAKEOVER, tag.terrain);
      g_hash_table_insert (indexes, tag.name, GUINT_TO_POINTER (fitting->settings->tags->len));
      g_array_append_val (fitting->settings->tags, tag);
    }
  return GPOINTER_TO_UINT (g_hash_table_lookup (indexes, name));
}

/* A position's territory is often neutral too, for the games in which nobody is dealt it. */
static void
release_old_positions (MlStartFitting *fitting)
{
  ML_FOR_EACH_ITEM (MlGroup, position, fitting->map, ML_KIND_POSITION)
    ML_FOR_EACH (const MlMember, member, position->members)
      if (ml_map_get_place (fitting->map, member->ref.id) != NULL)
        g_array_index (fitting->settings->territories, MlStartTerritory,
                       ml_map_index_of (fitting->map, member->ref.id))
            .is_reserved = FALSE;
}

static void
release_neutrals_if_crowded (MlStartFitting *fitting)
{
  guint n_free = 0;

  ML_FOR_EACH (const MlStartTerritory, territory, fitting->settings->territories)
    n_free += !territory->is_reserved;
  if (n_free >= fitting->settings->n_sides)
    return;

  ml_notices_add (fitting->notices, ML_LEVEL_NOTE, NULL, 0,
                  _ ("Too few territories are not neutral, so neutral ones are used as well."));
  ML_FOR_EACH (MlStartTerritory, territory, fitting->settings->territories)
    territory->is_reserved = FALSE;
}

void
ml_start_fit_territories (MlStartFitting *fitting)
{
  g_autoptr (GArray) all_marks = ml_map_list_start_marks (fitting->map);
  g_autoptr (GHashTable) indexes = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *territories = fitting->settings->territories;

  ML_FOR_EACH (const MlStartMarks, marks, all_marks)
    {
      const MlTerritory *territory = ml_map_nth (fitting->map, ML_KIND_PLACE, territories->len);
      MlStartTerritory entry = {
        .tag = ensure_tag (fitting, indexes, marks->tag != NULL ? marks->tag : ""),
        .pin = marks->pin <= fitting->settings->n_sides ? marks->pin : 0,
      };

      if (entry.pin != marks->pin)
        g_ptr_array_add (
            fitting->unmet,
            g_strdup_printf (_ ("“%s” is pinned to side %u, but there is no such side."),
                             territory->place.item.name, marks->pin));
      entry.is_reserved =
          ml_number_is_present (&territory->neutral) && !marks->has_own_neutral && entry.pin == 0;
      g_array_append_val (territories, entry);
    }
  release_old_positions (fitting);
  release_neutrals_if_crowded (fitting);
}

static void
add_quota (MlStartFitting *fitting, const char *name, MlStartQuota quota)
{
  gboolean exists = FALSE;

  if (quota.minimum == 0 && quota.maximum >= fitting->graph->size)
    return;

  for (guint territory = 0; territory < fitting->graph->size && !exists; territory++)
    exists = ml_start_settings_counts_for (fitting->settings, &quota, territory);

  if (exists)
    {
      quota.name = g_strdup (name);
      g_array_append_val (fitting->settings->quotas, quota);
    }
  else if (quota.minimum > 0)
    g_ptr_array_add (
        fitting->unmet,
        g_strdup_printf (
            _ ("Each start should have “%s” nearby, but no territory has a tag that stands for it."),
            name));
}

/* A count of cells within the module's radius becomes the same share of the map's. */
static double
measure_area_scale (MlStartFitting *fitting)
{
  double radius = ml_start_module_get_radius (fitting->module);

  if (!fitting->settings->is_rescaled)
    return 1;
  return ml_start_graph_estimate_area (fitting->graph, fitting->settings->numbers[ML_START_RADIUS])
         / (1 + 3 * radius * (radius + 1));
}

static guint
scale_count (int count, double scale, guint if_unset)
{
  if (count <= 0)
    return count < 0 ? if_unset : 0;
  return MAX (1, lround (count * scale));
}

void
ml_start_fit_quotas (MlStartFitting *fitting)
{
  GPtrArray *terrains = fitting->module->types[ML_XCONQ_TERRAIN];
  double scale = measure_area_scale (fitting);

  for (guint i = 0; i < terrains->len; i++)
    add_quota (
        fitting, terrains->pdata[i],
        (MlStartQuota){
            .tag = -1,
            .terrain = i,
            .minimum = scale_count (get_by_terrain (fitting, ML_XCONQ_TERRAIN_MIN, i), scale, 0),
            .maximum =
                scale_count (get_by_terrain (fitting, ML_XCONQ_TERRAIN_MAX, i), scale, G_MAXUINT),
        });

  for (guint i = 0; i < fitting->settings->tags->len; i++)
    {
      const char *name = g_array_index (fitting->settings->tags, MlStartTag, i).name;
      const MlTagOptions *options = g_hash_table_lookup (fitting->options->tags, name);

      if (options != NULL)
        add_quota (fitting, name,
                   (MlStartQuota){
                       .tag = i,
                       .minimum = scale_count (options->numbers[ML_TAG_MINIMUM], 1, 0),
                       .maximum = scale_count (options->numbers[ML_TAG_MAXIMUM], 1, G_MAXUINT),
                   });
    }
}
