#include "config.h"

#include "games/conquer/play/ml-remedy.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-figures.h"
#include "games/conquer/model/ml-rule.h"
#include "model/ml-board-edits.h"
#include "model/ml-references.h"

MlRemedy *
ml_remedy_new (MlRemedyKind kind, MlId bonus)
{
  return g_memdup2 (&(MlRemedy){ kind, bonus, ml_array_new (MlId) }, sizeof (MlRemedy));
}

MlRemedy *
ml_remedy_copy (const MlRemedy *remedy)
{
  MlRemedy *copy = g_memdup2 (remedy, sizeof *remedy);

  copy->territories = g_array_copy (remedy->territories);
  return copy;
}

void
ml_remedy_free (MlRemedy *remedy)
{
  g_array_unref (remedy->territories);
  g_free (remedy);
}

static void
make_neutral (MlEdit *edit, MlId id)
{
  MlMap *map = ml_edit_get_map (edit);

  if (!ml_number_is_present (&ml_map_get_territory (map, id)->neutral))
    ml_number_set (&((MlTerritory *) ml_edit_modify (edit, id))->neutral, ML_DEFAULT_TROOPS);
  ML_FOR_EACH_ITEM (MlItem, position, map, ML_KIND_POSITION)
    ml_edit_set_member (edit, position->id, id, FALSE);
}

/* The tiers up to @required become one, so that a player with that many gets what they did. */
static void
require_more (MlContinent *continent, guint required)
{
  MlTier *merged = NULL;

  ml_number_set (&continent->required, required);
  for (guint i = 0; i < continent->tiers->len;)
    {
      MlTier *tier = &g_array_index (continent->tiers, MlTier, i);
      gboolean is_reached =
          tier->required.is_valid && tier->bonus.is_valid && tier->required.value <= required;

      if (is_reached && merged != NULL)
        {
          ml_number_set (&merged->bonus, merged->bonus.value + tier->bonus.value);
          g_array_remove_index (continent->tiers, i);
          continue;
        }
      if (is_reached)
        {
          merged = tier;
          ml_number_set (&merged->required, required);
        }
      i++;
    }
}

/* As the legend says it, so for a rule without its keys. */
static guint
get_required (MlMap *map, MlId bonus)
{
  const MlRule *rule = ml_map_get_rule (map, bonus);

  return rule != NULL ? ml_number_to_int (&rule->count, 0)
                      : ml_continent_get_required (ml_map_get_continent (map, bonus));
}

static void
raise_required (MlEdit *edit, const MlRemedy *remedy)
{
  MlMap *map = ml_edit_get_map (edit);
  guint required = get_required (map, remedy->bonus) + remedy->raise;

  if (ml_map_get_rule (map, remedy->bonus) != NULL)
    ml_number_set (&((MlRule *) ml_edit_modify (edit, remedy->bonus))->count, required);
  else
    require_more (ml_edit_modify (edit, remedy->bonus), required);
}

void
ml_remedy_apply (const MlRemedy *remedy, MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  if (remedy->kind == ML_REMEDY_REQUIRE_MORE)
    raise_required (edit, remedy);

  for (guint i = 0; i < remedy->territories->len; i++)
    {
      MlId id = g_array_index (remedy->territories, MlId, i);
      const MlItem *position = ml_map_nth (map, ML_KIND_POSITION, i);

      if (ml_map_get_territory (map, id) == NULL)
        continue;
      if (remedy->kind == ML_REMEDY_NEW_POSITIONS)
        position = ml_edit_add (edit, &ml_position_class, NULL);

      if (remedy->kind == ML_REMEDY_NEUTRAL)
        make_neutral (edit, id);
      else if (position != NULL)
        ml_edit_set_member (edit, position->id, id, TRUE);
    }
}

const char *
ml_remedy_get_name (const MlRemedy *remedy)
{
  if (remedy->kind == ML_REMEDY_REQUIRE_MORE)
    return _ ("Require More");
  return remedy->kind == ML_REMEDY_NEUTRAL ? _ ("Start Neutral") : _ ("Split Over Positions");
}

const char *
ml_remedy_get_caveat (const MlRemedy *remedy)
{
  if (remedy->endangers)
    return _ ("A player could then lose at once, in games where nobody can now.");
  if (remedy->is_drastic)
    return _ ("So many neutrals would change how the map plays.");
  if (remedy->kind == ML_REMEDY_REQUIRE_MORE)
    return _ ("The legend on your pictures would have to say so.");
  return remedy->suffices ? NULL : _ ("This helps, but not enough for every number of players.");
}

char *
ml_remedy_describe (const MlRemedy *remedy, MlMap *map)
{
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean leaves_position = FALSE;

  ML_FOR_EACH (const MlId, id, remedy->territories)
    {
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              ml_map_get_place (map, *id)->item.name);
      leaves_position |= ml_map_is_referred_to (map, ML_MASK (ML_KIND_POSITION), *id);
    }

  if (remedy->kind == ML_REMEDY_REQUIRE_MORE)
    return g_strdup_printf (_ ("Require %u of it, rather than %u"),
                            get_required (map, remedy->bonus) + remedy->raise,
                            get_required (map, remedy->bonus));
  if (remedy->kind == ML_REMEDY_NEW_POSITIONS)
    return g_strdup_printf (_ ("Make each of these a starting position: %s"), names->str);
  if (remedy->kind == ML_REMEDY_JOIN_POSITIONS)
    return g_strdup_printf (_ ("Add each of these to a different starting position: %s"),
                            names->str);
  if (leaves_position)
    return g_strdup_printf (_ ("Start neutral, and in no starting position: %s"), names->str);
  return g_strdup_printf (_ ("Start neutral: %s"), names->str);
}
