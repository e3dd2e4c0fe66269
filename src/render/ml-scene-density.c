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
ml_scene_needs_survey (MlScene *self, const guint8 *moved, double distance)
{
  for (MlId id = 0; id < self->nodes->len; id++)
    {
      const MlSceneNode *node = ml_scene_get_node (self, id);

      if (node->has_centre)
        ML_FOR_EACH (const MlLink, link, node->place->links)
          if ((moved[id] || moved[link->target.id]) && get_type (self, link->type)->mutual
              && get_target (self, node, link) != NULL
              && fabs (ml_point_distance (node->centre, get_target (self, node, link)->centre)
                       - FAR_SPACINGS * self->spacing)
                     <= 2 * distance)
            return TRUE;
    }
  return FALSE;
}

static guint8
set_bits (guint8 bits, guint mask, gboolean on)
{
  return on ? bits | mask : bits & ~mask;
}

/* Returns whether the verdict on any fan changed. */
static gboolean
judge_type (MlScene *self, guint type)
{
  g_autofree Fans *fans = g_new0 (Fans, self->nodes->len);
  gboolean is_mutual = get_type (self, type)->mutual;
  guint n_far = 0, dense_types = self->dense_types;
  gboolean has_changed = FALSE;

  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    if (node->has_centre && self->style.thin_out)
      ML_FOR_EACH (const MlLink, link, node->place->links)
        if (link->type == type && get_target (self, node, link) != NULL)
          {
            guint leaps = is_far (self, node, get_target (self, node, link), type);

            fans[node->place->item.id].n_all[ML_OUTGOING]++;
            fans[node->place->item.id].n_far[ML_OUTGOING] += leaps;
            fans[link->target.id].n_all[ML_INCOMING]++;
            fans[link->target.id].n_far[ML_INCOMING] += leaps;
            n_far += leaps;
          }

  for (MlId id = 0; id < self->nodes->len; id++)
    for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
      {
        MlSceneNode *node = ml_scene_get_node (self, id);
        guint bit = ML_FAN_BIT (type, direction);
        guint8 wide = set_bits (node->wide_fans, bit, fans[id].n_far[direction] > MAX_FAR_PER_FAN);
        guint8 full = set_bits (node->full_fans, bit, fans[id].n_all[direction] > MAX_PER_FAN);

        /* Whatever linked to a place that has gone is shaped again anyway. */
        has_changed |= node->has_centre && (wide != node->wide_fans || full != node->full_fans);
        node->wide_fans = wide;
        node->full_fans = full;
      }

  self->dense_types = set_bits (dense_types, 1U << type, n_far > MAX_FAR_IN_ALL * (1U + is_mutual));
  return has_changed || dense_types != self->dense_types;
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
  gboolean has_changed = FALSE;
  guint any_dense;

  for (guint type = 0; type < ml_map_get_game (self->map)->n_link_types; type++)
    has_changed |= judge_type (self, type);

  any_dense = self->dense_types;
  ML_FOR_EACH (const MlSceneNode, node, self->nodes)
    any_dense |= node->wide_fans | node->full_fans;
  g_array_set_size (self->summaries, 0);
  if (any_dense != 0)
    count_summarised (self);
  return has_changed;
}
