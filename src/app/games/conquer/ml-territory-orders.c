#include "config.h"

#include "app/games/conquer/ml-territory-orders.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-describe.h"

/* The key is the number of the first group of @kind that lists the territory. */
static void
number_by_group (MlMap *map, MlKind kind, int *keys)
{
  for (guint i = ml_map_count (map, kind); i > 0; i--)
    {
      const MlGroup *group = ml_map_nth (map, kind, i - 1);

      if (group->head == 0)
        ML_FOR_EACH (const MlMember, member, group->members)
          keys[member->ref.id] = (int) i;
    }
}

static void
list_continents (MlMap *map, int *keys)
{
  number_by_group (map, ML_KIND_GROUP, keys);
}

static char *
describe_continent (MlMap *map, int key)
{
  return ml_map_dup_title (map, ml_map_nth (map, ML_KIND_GROUP, key - 1));
}

static void
list_positions (MlMap *map, int *keys)
{
  number_by_group (map, ML_KIND_POSITION, keys);
}

/* The most troops come first, and among equals a killer. */
static void
list_neutrals (MlMap *map, int *keys)
{
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    if (territory->neutral.is_valid)
      {
        int troops = CLAMP (ml_number_to_int (&territory->neutral, 0), 0, G_MAXINT / 4);

        keys[territory->place.item.id] = -2 * troops - (territory->killer ? 2 : 1);
      }
}

static void
list_autodeploys (MlMap *map, int *keys)
{
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    keys[territory->place.item.id] = -ml_number_to_int (&territory->bonus, 0);
}

const MlItemOrder ml_territory_orders[] = {
  { N_ ("By Continent"), list_continents, describe_continent },
  { N_ ("By Neutral Troops"), list_neutrals },
  { N_ ("By Autodeploy"), list_autodeploys },
  { N_ ("By Starting Position"), list_positions },
  { NULL },
};
