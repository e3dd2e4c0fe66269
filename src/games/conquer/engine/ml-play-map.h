#pragma once

#include "games/conquer/play/ml-rulebook.h"
#include "model/ml-link-graph.h"

G_BEGIN_DECLS

/* No territory has more troops and no player has more to deploy, so no sum can overflow. */
#define ML_MAX_TROOPS 1000000

/* A zone that a slot has a part in. */
typedef struct
{
  guint zone;      /* its index */
  guint required;  /* as the zone says */
  guint8 counts;   /* rather than only blocks or multiplies */
  guint8 is_plain; /* it changes nothing unless it makes or breaks the required count */
} MlFeed;

/* A map compiled for playing: its rulebook and its links, which both know a territory by its slot.
 * It never changes, so threads may share it. */
typedef struct
{
  const MlRulebook *rules;
  MlLinkGraph *graph;
  MlNotices *left_out; /* all that plays no part, with the rulebook's own and any transforms */

  guint n_territories;
  int *autodeploy;        /* by territory; negative for decay */
  guint8 *is_killer;      /* by territory */
  GArray *growing;        /* the slots whose autodeploy is not 0 */
  guint *condition_slots; /* in step with MlLinkGraph.conditions */

  guint *feed_starts; /* by slot, and one more for the end; derived zones have none */
  MlFeed *feeds;
} MlPlayMap;

MlPlayMap *ml_play_map_new (const MlRulebook *rules);
const MlPlayMap *ml_play_map_ref (const MlPlayMap *map);
void ml_play_map_unref (const MlPlayMap *map);

static inline const char *
ml_play_map_get_name (const MlPlayMap *map, guint slot)
{
  return ml_rulebook_get_item (map->rules, slot)->name;
}

/* Whether @changes can alter a game or the names in it. Moving a marker cannot. */
gboolean ml_play_map_is_affected_by (const MlChangeSet *changes);
/* Whether no such change stands between it and @map, as when all have been undone. */
gboolean ml_play_map_is_for (const MlPlayMap *play_map, MlMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlPlayMap, ml_play_map_unref)

G_END_DECLS
