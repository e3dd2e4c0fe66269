/* The settings of a script that are read and then make no difference, mostly because of another
 * in the same section. Keys are in lower case. */

#include "config.h"

#include "generate/terrain/ml-terrain-unused.h"

#include <glib/gi18n.h>

#define IS_ANY_OF(key, ...) g_strv_contains ((const char *[]){ __VA_ARGS__, NULL }, key)

const char *
ml_setup_rule_explain_unused (gconstpointer rule, const char *key)
{
  if (g_str_equal (key, "deep_water_distance") && !((const MlSetupRule *) rule)->deep_water)
    return _ ("deep water is off");
  return NULL;
}

const char *
ml_land_rule_explain_unused (gconstpointer rule, const char *key)
{
  const MlLandRule *land = rule;
  gboolean is_on_circle = land->placement != ML_PLACEMENT_RANDOM;
  gboolean is_about_circle = g_str_has_prefix (key, "placement_");

  if (!land->for_players && (is_about_circle || (is_on_circle && g_str_equal (key, "placement"))))
    return _ ("only players’ lands stand on a circle");
  if (is_about_circle && !is_on_circle)
    return _ ("these lands are placed at random");
  if (g_str_has_prefix (key, "placement_outer_") && land->placement != ML_PLACEMENT_DEEP_POCKET)
    return _ ("only deep_pocket has an outer circle");
  return NULL;
}

const char *
ml_object_rule_explain_unused (gconstpointer rule, const char *key)
{
  const MlObjectRule *object = rule;

  if (IS_ANY_OF (key, "min_distance", "max_distance", "building_completion"))
    return _ ("openage never uses it either");
  if (!object->fill && g_str_equal (key, "chance"))
    return _ ("it needs “fill = true”");
  if (object->fill
      && (IS_ANY_OF (key, "placement", "number", "number_scaling", "groups", "groups_scaling")
          || (g_str_equal (key, "obj_for_every_player") && object->for_every_player
              && object->lands.names != NULL)))
    return _ ("the land is filled by chance instead");
  if (!object->fill && object->for_every_player && g_str_equal (key, "islands"))
    return _ ("every player’s land is used instead");
  return NULL;
}

const char *
ml_connection_rule_explain_unused (gconstpointer rule, const char *key)
{
  if (((const MlConnectionRule *) rule)->type == ML_CONNECTION_TEAM && g_str_equal (key, "islands"))
    return _ ("every player’s land is used instead");
  return NULL;
}
