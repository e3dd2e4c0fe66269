#pragma once

#include "imaging/colours/ml-colour-groups.h"
#include "imaging/names/ml-names.h"

G_BEGIN_DECLS

/* The steps in which a whole picture is read. Each builds on the map that those before it left. */
typedef enum
{
  ML_STEP_CIRCLES,
  ML_STEP_NAMES,
  ML_STEP_BORDERS,
  ML_STEP_GROUPS,
  ML_STEP_ICONS,
  ML_N_STEPS,
} MlStep;

typedef enum
{
  ML_CIRCLE_SURE,
  ML_CIRCLE_ODD_SIZE,
  ML_CIRCLE_UNMATCHED, /* the other picture has nearly all the circles, but not this one */
  ML_CIRCLE_SPOT,      /* the picture has no circles, and this is a free place in a region */
} MlCircleVerdict;

typedef struct
{
  MlCircle circle;
  MlCircleVerdict verdict;
  MlPoint other_centre; /* on the other picture, if there is one */
} MlCircleGuess;

/* What one step is asked, and what it finds. It owns all that it points to. */
typedef struct
{
  MlStep step;
  MlId sheet;
  /* Each of these may be left empty. */
  MlId other_sheet;
  MlPicture *other_picture; /* the same map at another size */
  char *language;
  GStrv list;     /* the true names */
  MlPoint icon;   /* where one was picked */
  GArray *labels; /* MlLabel: from an earlier step, or else read if this one needs them */
  MlBorderFindings *borders; /* likewise */

  /* Results. Those of other steps may be NULL. */
  GArray *circles; /* MlCircleGuess */
  GArray *names;   /* MlNameGuess */
  GError *names_error;
  GArray *groups;      /* MlGroupGuess */
  GArray *icons;       /* MlCircle */
  GArray *icon_places; /* MlId */
} MlFindings;

MlFindings *ml_findings_new (MlStep step, MlId sheet);
MlFindings *ml_findings_ref (MlFindings *self);
void ml_findings_unref (MlFindings *self);

/* Fills in the results, unless @job is cancelled. @circles are those of @picture. */
void
ml_findings_read (MlFindings *self, MlMap *map, MlPicture *picture, GArray *circles, MlJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlFindings, ml_findings_unref)

G_END_DECLS
