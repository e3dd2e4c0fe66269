#pragma once

#include "imaging/ml-picture.h"
#include "render/ml-box.h"

G_BEGIN_DECLS

/* How much further out than the last each further try at placing a caption is. */
#define ML_CAPTION_STEP 11

/* Something that a caption must not cover: all that lies within @radius of @box. */
typedef struct
{
  MlBox box;
  double radius;
  double cost; /* if not 0, it may be covered at this cost, where covering all edges costs 1 */
} MlObstacle;

/* A caption that needs a spot beside its marker. All is in view pixels. */
typedef struct
{
  MlSize size;
  MlPoint centre;
  double gap;    /* the least distance from @centre */
  guint n_steps; /* how many distances to try */
  GArray *obstacles;
  MlBox sheet;          /* which it prefers to stay on */
  const MlBox *view;    /* which it must stay in, or NULL */
  MlPicture *picture;   /* whose lettering is spared, or NULL */
  gboolean needs_quiet; /* no spot on anything like lettering will do */
  double zoom;
} MlCaptionRequest;

gboolean ml_obstacle_meets (const MlObstacle *obstacle, MlBox box);

/* FALSE when no spot will do; @box is then the least bad. */
gboolean ml_caption_find_room (const MlCaptionRequest *request, MlBox *box);

G_END_DECLS
