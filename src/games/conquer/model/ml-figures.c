/* Measures how hard a continent is to hold. The links are reversed once into lists of attackers;
 * a breadth-first search then marks what lies inside a continent, and attacks from outside are
 * counted. */

#include "config.h"

#include "games/conquer/model/ml-figures.h"

#include <glib/gi18n.h>
#include <math.h>

guint
ml_group_count_components (const MlGroup *group)
{
  guint count = 0;

  ML_FOR_EACH (const MlMember, member, group->members)
    count += ml_member_counts (member);
  return count;
}

const MlTier *
ml_continent_find_lowest_tier (const MlContinent *continent)
{
  const MlTier *lowest = NULL;

  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    if (tier->required.is_valid
        && (lowest == NULL || tier->required.value < lowest->required.value))
      lowest = tier;
  return lowest;
}

int
ml_continent_get_required (const MlContinent *continent)
{
  const MlTier *lowest = ml_continent_find_lowest_tier (continent);

  if (continent->required.is_valid)
    return (int) continent->required.value;
  return lowest != NULL ? (int) lowest->required.value
                        : (int) ml_group_count_components (&continent->group);
}

typedef struct
{
  MlId attacker;
  guint next; /* the target's next attack, or 0 */
} Attack;

/* The marks hold the number of the measurement that set them, so they never need clearing. */
typedef struct
{
  guint first_attack;
  guint inside;
  guint attacks;
} Node;

struct _MlFigures
{
  MlMap *map;
  Node *nodes;     /* by id */
  GArray *attacks; /* Attack; the first is unused */
  guint round;
};

MlFigures *
ml_figures_new (MlMap *map)
{
  MlFigures *self = g_new0 (MlFigures, 1);

  self->map = g_object_ref (map);
  self->nodes = g_new0 (Node, ml_map_get_id_limit (map));
  self->attacks = g_array_set_size (ml_array_new (Attack), 1);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      {
        Node *target = &self->nodes[link->target.id];
        Attack attack = { place->item.id, target->first_attack };

        target->first_attack = self->attacks->len;
        g_array_append_val (self->attacks, attack);
      }
  return self;
}

void
ml_figures_free (MlFigures *self)
{
  g_object_unref (self->map);
  g_array_unref (self->attacks);
  g_free (self->nodes);
  g_free (self);
}

/* Marks and returns the continent with all that counts in it, at any depth. */
static GArray *
mark_inside (MlFigures *self, MlId continent)
{
  GArray *inside = g_array_append_vals (ml_array_new (MlId), &continent, 1);

  self->nodes[continent].inside = ++self->round;
  for (guint i = 0; i < inside->len; i++)
    {
      const MlGroup *group = ml_map_get_group (self->map, g_array_index (inside, MlId, i));

      if (group == NULL)
        continue;
      ML_FOR_EACH (const MlMember, member, group->members)
        if (member->ref.id != 0 && ml_member_counts (member)
            && self->nodes[member->ref.id].inside != self->round)
          {
            self->nodes[member->ref.id].inside = self->round;
            g_array_append_val (inside, member->ref.id);
          }
    }
  return inside;
}

static void
add_territory (MlFigures *self, MlId territory, MlContinentFigures *figures)
{
  gboolean exposed = FALSE;

  for (guint i = self->nodes[territory].first_attack; i != 0;)
    {
      const Attack *attack = &g_array_index (self->attacks, Attack, i);
      Node *attacker = &self->nodes[attack->attacker];

      if (attacker->inside != self->round)
        {
          exposed = TRUE;
          figures->attackers += attacker->attacks != self->round;
          attacker->attacks = self->round;
        }
      i = attack->next;
    }
  figures->size++;
  figures->to_defend += exposed;
}

static int
suggest_bonus (const MlContinent *continent, const MlContinentFigures *figures)
{
  int count = (int) ml_group_count_components (&continent->group);
  int required = ml_continent_get_required (continent);
  double sixths = 2.0 * figures->size + 2.0 * figures->to_defend + figures->attackers;

  return count > 0 ? (int) lround (sixths * CLAMP (required, 0, count) / (6.0 * count)) : 0;
}

MlContinentFigures
ml_figures_measure (MlFigures *self, MlId continent)
{
  const MlContinent *item = ml_map_get_continent (self->map, continent);
  MlContinentFigures figures = { 0 };
  g_autoptr (GArray) inside = NULL;

  if (item == NULL)
    return figures;

  inside = mark_inside (self, continent);
  ML_FOR_EACH (const MlId, id, inside)
    if (ml_map_get_place (self->map, *id) != NULL)
      add_territory (self, *id, &figures);
  figures.suggested_bonus = suggest_bonus (item, &figures);
  return figures;
}

const char *
ml_figures_describe_formula (void)
{
  return _ (
      "Suggested bonus = (2 × territories + 2 × those to defend + attackers) ÷ 6, times the share of the components that must be held, rounded.");
}
