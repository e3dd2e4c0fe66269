#include "config.h"

#include "games/conquer/model/ml-conquer.h"

#include <glib/gi18n.h>

#include "model/ml-edit.h"
#include "model/ml-history.h"
#include "model/ml-source.h"

const MlItemClass ml_territory_class = {
  .parent = &ml_place_class,
  .kind = ML_KIND_PLACE,
  .size = sizeof (MlTerritory),
};

const MlItemClass ml_position_class = {
  .parent = &ml_group_class,
  .kind = ML_KIND_POSITION,
  .size = sizeof (MlGroup),
};

const MlItemClass ml_goal_class = {
  .parent = &ml_group_class,
};

const MlItemClass ml_objective_class = {
  .parent = &ml_goal_class,
  .kind = ML_KIND_OBJECTIVE,
  .size = sizeof (MlGoal),
};

const MlItemClass ml_requirement_class = {
  .parent = &ml_goal_class,
  .kind = ML_KIND_REQUIREMENT,
  .size = sizeof (MlGoal),
};

static void
continent_init (gpointer item)
{
  MlContinent *continent = item;

  continent->tiers = ml_array_new (MlTier);
  continent->overrides = ml_array_new (MlMember);
}

static void
continent_unshare (gpointer item)
{
  MlContinent *continent = item;

  continent->tiers = g_array_copy (continent->tiers);
  continent->overrides = g_array_copy (continent->overrides);
}

static void
continent_clear (gpointer item)
{
  MlContinent *continent = item;

  g_array_unref (continent->tiers);
  g_array_unref (continent->overrides);
}

static gboolean
continent_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  ml_filter_ref_array (((MlContinent *) item)->overrides, func, user_data);
  return TRUE;
}

const MlItemClass ml_continent_class = {
  .parent = &ml_group_class,
  .kind = ML_KIND_GROUP,
  .size = sizeof (MlContinent),
  .init = continent_init,
  .unshare = continent_unshare,
  .clear = continent_clear,
  .filter_refs = continent_filter_refs,
};

static void
settings_init (gpointer item)
{
  ((MlSettings *) item)->segments = ml_array_new (MlSegment);
}

static void
settings_unshare (gpointer item)
{
  MlSettings *settings = item;

  settings->segments = g_array_copy (settings->segments);
}

static void
settings_clear (gpointer item)
{
  g_array_unref (((MlSettings *) item)->segments);
}

const MlItemClass ml_settings_class = {
  .kind = ML_KIND_SETTINGS,
  .size = sizeof (MlSettings),
  .init = settings_init,
  .unshare = settings_unshare,
  .clear = settings_clear,
};

/* Measured on the site's own pictures, and good to about a pixel. */
static int number_offset_x = 4;
static int number_offset_y = -22;

void
ml_conquer_set_number_offset (int x, int y)
{
  g_atomic_int_set (&number_offset_x, x);
  g_atomic_int_set (&number_offset_y, y);
}

MlPoint
ml_conquer_get_number_offset (MlMap *map, MlId sheet, guint role)
{
  return (MlPoint){ g_atomic_int_get (&number_offset_x), g_atomic_int_get (&number_offset_y) };
}

MlSize
ml_conquer_get_size_limit (MlSheetSize size, gboolean by_permission)
{
  if (size == ML_SHEET_SMALL)
    return by_permission ? (MlSize){ 780, 650 } : (MlSize){ 630, 600 };
  return by_permission ? (MlSize){ 1200, 1000 } : (MlSize){ 840, 800 };
}

static void
add_sheet (MlEdit *edit, MlSheetSize size, const char *name, const char *label)
{
  MlSheet *sheet = ml_edit_add (edit, &ml_sheet_class, name);

  sheet->label = g_strdup (label);
  sheet->plain_size = ml_conquer_get_size_limit (size, FALSE);
}

MlMap *
ml_conquer_map_new (void)
{
  MlMap *map = ml_map_new (&ml_conquer_game);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  add_sheet (edit, ML_SHEET_SMALL, "small", _ ("Small"));
  add_sheet (edit, ML_SHEET_LARGE, "large", _ ("Large"));
  ml_edit_add (edit, &ml_settings_class, NULL);
  ml_edit_commit (edit);

  ml_history_clear (ml_history_for_map (map));
  return map;
}

MlId
ml_conquer_get_sheet (MlMap *map, MlSheetSize size)
{
  g_return_val_if_fail (ml_map_get_game (map) == &ml_conquer_game, 0);

  return ((const MlItem *) ml_map_nth (map, ML_KIND_SHEET, size))->id;
}

const MlOrigin *
ml_conquer_find_transforms (MlMap *map)
{
  ML_FOR_EACH_ITEM (MlSource, source, map, ML_KIND_SOURCE)
    ML_FOR_EACH (const MlOddity, oddity, source->oddities)
      if ((oddity->kind == ML_ODDITY_TRANSFORMS || oddity->kind == ML_ODDITY_NESTED_TRANSFORMS)
          && (oddity->item == 0 || ml_map_get (map, oddity->item) != NULL))
        return &oddity->origin;
  return NULL;
}

typedef struct
{
  const MlGroup *group;
  guint next_member;
} Visit;

static void
visit (MlMap *map, MlId id, GHashTable *seen, GArray *stack)
{
  const MlContinent *continent = ml_map_get_continent (map, id);

  if (continent != NULL && g_hash_table_add (seen, GUINT_TO_POINTER (id)))
    g_array_append_vals (stack, &(Visit){ &continent->group, 0 }, 1);
}

/* The stack is explicit because a chain of subcontinents can be as long as the map. */
GArray *
ml_conquer_order_continents (MlMap *map)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) stack = ml_array_new (Visit);
  GArray *order = ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_GROUP)
    {
      visit (map, item->id, seen, stack);
      while (stack->len > 0)
        {
          Visit *top = &g_array_index (stack, Visit, stack->len - 1);

          if (top->next_member < top->group->members->len)
            visit (map, g_array_index (top->group->members, MlMember, top->next_member++).ref.id,
                   seen, stack);
          else
            {
              g_array_append_val (order, top->group->item.id);
              g_array_set_size (stack, stack->len - 1);
            }
        }
    }
  return order;
}
