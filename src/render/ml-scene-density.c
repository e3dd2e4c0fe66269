/* Decides which links would bury the picture. They are left out and counted on a badge.
 *
 * A link is far when it leaps over neighbours, as one of a type that is not mutual is taken to do.
 * Far links are summarised at a place that has many, and everywhere on a map that has very many. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <math.h>

#define FAR_SPACINGS 2.5
#define MAX_FAR_PER_FAN 8
#define MAX_PER_FAN 24
#define MAX_FAR_IN_ALL 80

typedef struct
{
  guint n_all[2], n_far[2]; /* by direction */
} Fans;

static const MlLinkType *
get_type (MlScene *self, guint type)
{
  return &ml_map_get_game (self->map)->link_types[type];
}

static MlSceneNode *
get_target (MlScene *self, const MlSceneNode *node, const MlLink *link)
{
  MlSceneNode *target = ml_scene_get_node (self, link->target.id);

  return target->has_centre && target != node ? target : NULL;
}

static gboolean
is_far (MlScene *self, const MlSceneNode *from, const MlSceneNode *to, guint type)
{
  return ml_point_distance (from->centre, to->centre) > FAR_SPACINGS * self->spacing
         || !get_type (self, type)->mutual;
}

gboolean
ml_scene_summarises (MlScene *self, const MlSceneNode *node, const MlLink *link)
{
  const MlSceneNode *target = get_target (self, node, link);
  guint out = ML_FAN_BIT (link->type, ML_OUTGOING), in = ML_FAN_BIT (link->type, ML_INCOMING);

  if (target == NULL || !node->has_centre)
    return FALSE;
  if ((node->full_fans & out) || (target->full_fans & in))
    return TRUE;
  return ((node->wide_fans & out) || (target->wide_fans & in)
          || (self->dense_types & (1U << link->type)))
         && is_far (self, node, target, link->type);
}

gboolean
ml_scene_needs_survey (MlScene *self, GArray *affected, const guint8 *moved, double distance)
{
  ML_FOR_EACH (const MlId, id, affected)
    {
      const MlSceneNode *node = ml_scene_get_node (self, *id);

      if (node->has_centre)
        ML_FOR_EACH (const MlLink, link, node->place->links)
          if ((moved[*id] || moved[link->target.id]) && get_type (self, link->type)->mutual
              && get_target (self, node, link) != NULL
              && fabs (ml_point_distance (node->centre, get_target (self, node, link)->centre)
                       - FAR_SPACINGS * self->spacing)
                     <= 2 * distance)
            return TRUE;
    }
  return FALSE;
}

/* Fills @fans, by id and type, and returns the bits of the types with too many far links in all. */
static guint
count_links (MlScene *self, Fans *fans, guint n_types)
{
  guint n_far[ML_MAX_LINK_TYPES] = { 0 }, dense_types = 0;

  for (MlId id = 0; id < self->nodes->len && self->style.thin_out; id++)
    {
      const MlSceneNode *node = ml_scene_get_node (self, id);

      if (node->has_centre)
        ML_FOR_EACH (const MlLink, link, node->place->links)
          if (get_target (self, node, link) != NULL)
            {
              guint leaps = is_far (self, node, get_target (self, node, link), link->type);
              Fans *from = &fans[id * n_types + link->type];
              Fans *to = &fans[link->target.id * n_types + link->type];

              from->n_all[ML_OUTGOING]++;
              from->n_far[ML_OUTGOING] += leaps;
              to->n_all[ML_INCOMING]++;
              to->n_far[ML_INCOMING] += leaps;
              n_far[link->type] += leaps;
            }
    }

  for (guint type = 0; type < n_types; type++)
    if (n_far[type] > MAX_FAR_IN_ALL * (1U + get_type (self, type)->mutual))
      dense_types |= 1U << type;
  return dense_types;
}

/* Returns whether the verdict on any of its @fans changed. */
static gboolean
judge_node (MlSceneNode *node, const Fans *fans, guint n_types)
{
  guint8 was_wide = node->wide_fans, was_full = node->full_fans;

  node->wide_fans = node->full_fans = 0;
  for (guint type = 0; type < n_types; type++)
    for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
      {
        if (fans[type].n_far[direction] > MAX_FAR_PER_FAN)
          node->wide_fans |= ML_FAN_BIT (type, direction);
        if (fans[type].n_all[direction] > MAX_PER_FAN)
          node->full_fans |= ML_FAN_BIT (type, direction);
      }
  /* Whatever linked to a place that has gone is shaped again anyway. */
  return node->has_centre && (node->wide_fans != was_wide || node->full_fans != was_full);
}

static gboolean
has_dense_fan (const MlSceneNode *node, guint type, MlLinkDirection direction)
{
  return ((node->wide_fans | node->full_fans) & ML_FAN_BIT (type, direction)) != 0;
}

static void
add_summary (MlScene *self, MlId place, const MlLinkType *type, const char *arrow, guint count)
{
  char text[32];

  if (count == 0)
    return;
  if (count <= 999)
    g_snprintf (text, sizeof text, "%s%u", arrow, count);
  else
    g_snprintf (text, sizeof text, "%s…", arrow);
  ml_badges_add (self->summaries, place, ML_BADGE_ROUND, type->colour, text);
}

/* A link is counted where it starts, unless it is only one of many that reach its target. */
static void
count_summarised (MlScene *self)
{
  guint n_types = ml_map_get_game (self->map)->n_link_types;
  g_autofree Fans *fans = g_new0 (Fans, (gsize) self->nodes->len * n_types);

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->has_centre)
      ML_FOR_EACH (const MlLink, link, node->place->links)
        if (ml_scene_summarises (self, node, link))
          {
            gboolean at_target =
                !get_type (self, link->type)->mutual
                && !has_dense_fan (node, link->type, ML_OUTGOING)
                && has_dense_fan (get_target (self, node, link), link->type, ML_INCOMING);
            MlId id = at_target ? link->target.id : node->place->item.id;

            fans[id * n_types + link->type].n_all[at_target ? ML_INCOMING : ML_OUTGOING]++;
          }

  for (guint i = 0; i < self->nodes->len * n_types; i++)
    {
      const MlLinkType *type = get_type (self, i % n_types);

      add_summary (self, i / n_types, type, type->mutual ? "↔" : "»", fans[i].n_all[ML_OUTGOING]);
      add_summary (self, i / n_types, type, "«", fans[i].n_all[ML_INCOMING]);
    }
}

gboolean
ml_scene_survey_links (MlScene *self)
{
  guint n_types = ml_map_get_game (self->map)->n_link_types;
  g_autofree Fans *fans = g_new0 (Fans, (gsize) self->nodes->len * n_types);
  guint any_dense = count_links (self, fans, n_types);
  gboolean has_changed = any_dense != self->dense_types;

  self->dense_types = any_dense;
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      MlSceneNode *node = ml_scene_get_node (self, id);

      has_changed |= judge_node (node, &fans[(gsize) id * n_types], n_types);
      any_dense |= node->wide_fans | node->full_fans;
    }
  g_array_set_size (self->summaries, 0);
  if (any_dense != 0)
    count_summarised (self);
  return has_changed;
}
