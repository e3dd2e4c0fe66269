/* Decides which links would bury the picture. They are left out and counted on a badge.
 *
 * A link is far when it leaps over neighbours, as one of a type that is not mutual is taken to do.
 * Far links are summarised at a place that has many, and everywhere on a map that has very many. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <string.h>

#define FAR_SPACINGS 2.5
#define MAX_FAR_PER_FAN 8
#define MAX_PER_FAN 24
#define MAX_FAR_IN_ALL 80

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

static MlFans *
get_fans (MlScene *self, MlId place, guint type)
{
  return &g_array_index (self->fans, MlFans,
                         (gsize) place * ml_map_get_game (self->map)->n_link_types + type);
}

static gboolean
has_dense_fan (const MlSceneNode *node, guint type, MlLinkDirection direction)
{
  return ((node->wide_fans | node->full_fans) & ML_FAN_BIT (type, direction)) != 0;
}

/* A summarised link is counted where it starts, unless it is only one of many that reach its
 * target. */
static int *
get_summary (MlScene *self, const MlSceneNode *node, const MlLink *link)
{
  if (!get_type (self, link->type)->mutual && !has_dense_fan (node, link->type, ML_OUTGOING)
      && has_dense_fan (get_target (self, node, link), link->type, ML_INCOMING))
    return &get_fans (self, link->target.id, link->type)->n_summarised[ML_INCOMING];
  return &get_fans (self, node->place->item.id, link->type)->n_summarised[ML_OUTGOING];
}

static void
count_link (MlScene *self, const MlSceneNode *node, const MlLink *link, int step)
{
  MlFans *from = get_fans (self, node->place->item.id, link->type);
  MlFans *to = get_fans (self, link->target.id, link->type);

  from->n_all[ML_OUTGOING] += step;
  to->n_all[ML_INCOMING] += step;
  if (is_far (self, node, get_target (self, node, link), link->type))
    {
      from->n_far[ML_OUTGOING] += step;
      to->n_far[ML_INCOMING] += step;
      self->n_far[link->type] += step;
    }
  if (ml_scene_summarises (self, node, link))
    {
      *get_summary (self, node, link) += step;
      self->n_summarised += step;
    }
}

void
ml_scene_count_links (MlScene *self, MlId place, const guint8 *changed, int step, guint8 *recounted)
{
  const MlSceneNode *node = ml_scene_get_node (self, place);

  recounted[place] = TRUE;
  if (node->has_centre && self->style.thin_out)
    ML_FOR_EACH (const MlLink, link, node->place->links)
      if ((changed[place] || changed[link->target.id]) && get_target (self, node, link) != NULL)
        {
          count_link (self, node, link, step);
          recounted[link->target.id] = TRUE;
        }
}

/* Returns whether the verdict on any of its fans changed. */
static gboolean
judge_place (MlScene *self, MlId place)
{
  MlSceneNode *node = ml_scene_get_node (self, place);
  guint8 was_wide = node->wide_fans, was_full = node->full_fans;

  node->wide_fans = node->full_fans = 0;
  for (guint type = 0; type < ml_map_get_game (self->map)->n_link_types; type++)
    for (guint direction = ML_OUTGOING; direction <= ML_INCOMING; direction++)
      {
        if (get_fans (self, place, type)->n_far[direction] > MAX_FAR_PER_FAN)
          node->wide_fans |= ML_FAN_BIT (type, direction);
        if (get_fans (self, place, type)->n_all[direction] > MAX_PER_FAN)
          node->full_fans |= ML_FAN_BIT (type, direction);
      }
  /* Whatever linked to a place that has gone is shaped again anyway. */
  return node->has_centre && (node->wide_fans != was_wide || node->full_fans != was_full);
}

static void
add_summary (MlScene *self, MlId place, const MlLinkType *type, const char *arrow, int count)
{
  char text[32];

  if (count == 0)
    return;
  if (count <= 999)
    g_snprintf (text, sizeof text, "%s%d", arrow, count);
  else
    g_snprintf (text, sizeof text, "%s…", arrow);
  ml_badges_add (self->summaries, place, ML_BADGE_ROUND, type->colour, text);
}

static void
list_summaries (MlScene *self)
{
  guint n_types = ml_map_get_game (self->map)->n_link_types;

  g_array_set_size (self->summaries, 0);
  for (guint i = 0; i < self->fans->len && self->n_summarised > 0; i++)
    {
      const MlLinkType *type = get_type (self, i % n_types);
      const int *counts = g_array_index (self->fans, MlFans, i).n_summarised;

      add_summary (self, i / n_types, type, type->mutual ? "↔" : "»", counts[ML_OUTGOING]);
      add_summary (self, i / n_types, type, "«", counts[ML_INCOMING]);
    }
}

gboolean
ml_scene_judge_links (MlScene *self, const guint8 *recounted)
{
  guint was_dense = self->dense_types;
  gboolean has_changed = FALSE;

  self->dense_types = 0;
  for (guint type = 0; type < ml_map_get_game (self->map)->n_link_types; type++)
    if (self->n_far[type] > MAX_FAR_IN_ALL * (get_type (self, type)->mutual ? 2 : 1))
      self->dense_types |= 1U << type;
  for (MlId id = 0; id < self->nodes->len; id++)
    if (recounted[id])
      has_changed |= judge_place (self, id);
  list_summaries (self);
  return has_changed || self->dense_types != was_dense;
}

static gboolean
count_afresh (MlScene *self)
{
  g_autofree guint8 *all = memset (g_malloc (self->nodes->len), TRUE, self->nodes->len);

  memset (self->fans->data, 0, self->fans->len * sizeof (MlFans));
  memset (self->n_far, 0, sizeof self->n_far);
  self->n_summarised = 0;
  for (MlId id = 0; id < self->nodes->len; id++)
    ml_scene_count_links (self, id, all, 1, all);
  return ml_scene_judge_links (self, all);
}

void
ml_scene_survey_links (MlScene *self)
{
  /* The summaries were counted by the old verdicts. */
  if (count_afresh (self))
    count_afresh (self);
}
