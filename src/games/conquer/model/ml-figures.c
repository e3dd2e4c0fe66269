/* Measures how hard a continent is to hold. A breadth-first search marks what lies inside it, and
 * attacks from outside are counted. The search also hands down the share that must be held: a
 * territory in an "any 1 of 2" within an "any 2 of 3" counts for a third. */

#include "config.h"

#include "games/conquer/model/ml-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/ml-link-graph.h"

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

/* The marks hold the number of the measurement that set them, so they never need clearing. */
typedef struct
{
  guint inside;
  guint attacks;
  double share; /* how much of it the measured continent needs, from 0 to 1 */
} Node;

struct _MlFigures
{
  MlMap *map;
  MlLinkGraph *graph;
  Node *nodes; /* by id */
  guint round;
};

MlFigures *
ml_figures_new (MlMap *map)
{
  MlFigures *self = g_new0 (MlFigures, 1);

  self->map = g_object_ref (map);
  self->nodes = g_new0 (Node, ml_map_get_id_limit (map));
  self->graph = ml_link_graph_new (map);
  return self;
}

void
ml_figures_free (MlFigures *self)
{
  g_object_unref (self->map);
  ml_link_graph_free (self->graph);
  g_free (self->nodes);
  g_free (self);
}

static double
get_required_share (const MlContinent *continent)
{
  int count = (int) ml_group_count_components (&continent->group);

  return count > 0 ? CLAMP (ml_continent_get_required (continent), 0, count) / (double) count : 0;
}

/* Marks and returns the continent with all that counts in it, at any depth. */
static GArray *
mark_inside (MlFigures *self, MlId id)
{
  GArray *inside = g_array_append_vals (ml_array_new (MlId), &id, 1);

  self->nodes[id].inside = ++self->round;
  self->nodes[id].share = 1;
  for (guint i = 0; i < inside->len; i++)
    {
      const MlContinent *continent =
          ml_map_get_continent (self->map, g_array_index (inside, MlId, i));
      double share;

      if (continent == NULL)
        continue;
      share = self->nodes[continent->group.item.id].share * get_required_share (continent);
      ML_FOR_EACH (const MlMember, member, continent->group.members)
        {
          Node *node = &self->nodes[member->ref.id];

          if (member->ref.id == 0 || !ml_member_counts (member))
            continue;
          if (node->inside != self->round)
            {
              node->inside = self->round;
              node->share = 0;
              g_array_append_val (inside, member->ref.id);
            }
          node->share = MAX (node->share, share);
        }
    }
  return inside;
}

static void
add_territory (MlFigures *self, MlId territory, MlContinentFigures *figures)
{
  guint index = ml_map_index_of (self->map, territory);
  gboolean exposed = FALSE;

  ML_FOR_EACH_EDGE (edge, self->graph->in, index)
    {
      const MlItem *from = ml_map_nth (self->map, ML_KIND_PLACE, edge->place);
      Node *attacker = &self->nodes[from->id];

      if (attacker->inside != self->round)
        {
          exposed = TRUE;
          figures->attackers += attacker->attacks != self->round;
          attacker->attacks = self->round;
        }
    }
  figures->size++;
  figures->to_defend += exposed;
}

static int
suggest_bonus (const MlContinentFigures *figures, double n_needed)
{
  /* Keeps an exact half from rounding down when it is a sum of thirds. */
  const double slack = 1e-9;
  double sixths = 2.0 * figures->size + 2.0 * figures->to_defend + figures->attackers;

  return figures->size > 0 ? (int) lround (sixths * n_needed / (6.0 * figures->size) + slack) : 0;
}

MlContinentFigures
ml_figures_measure (MlFigures *self, MlId continent)
{
  MlContinentFigures figures = { 0 };
  g_autoptr (GArray) inside = NULL;
  double n_needed = 0;

  if (ml_map_get_continent (self->map, continent) == NULL)
    return figures;

  inside = mark_inside (self, continent);
  ML_FOR_EACH (const MlId, id, inside)
    if (ml_map_get_place (self->map, *id) != NULL)
      {
        add_territory (self, *id, &figures);
        n_needed += self->nodes[*id].share;
      }
  figures.suggested_bonus = suggest_bonus (&figures, n_needed);
  return figures;
}

const char *
ml_figures_describe_formula (void)
{
  return _ (
      "Suggested bonus = (2 × territories + 2 × those to defend + attackers) ÷ 6, times the share of the territories that must be held, rounded.");
}
