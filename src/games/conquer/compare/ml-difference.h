#pragma once

#include "games/conquer/compare/ml-pairs.h"

G_BEGIN_DECLS

/* In the order in which they are told. */
typedef enum
{
  ML_DIFFERENCE_RENAMED,
  ML_DIFFERENCE_SPLIT,
  ML_DIFFERENCE_MERGED,
  ML_DIFFERENCE_ADDED,
  ML_DIFFERENCE_REMOVED,
  ML_DIFFERENCE_BORDER,
  ML_DIFFERENCE_BOMBARDMENT,
  ML_DIFFERENCE_BONUS,
  ML_DIFFERENCE_COMPONENTS,
  ML_DIFFERENCE_OVERRIDES,
  ML_DIFFERENCE_TROOPS,
  ML_DIFFERENCE_POSITIONS,
  ML_DIFFERENCE_INCOME,
  ML_DIFFERENCE_TRANSFORMS,
  ML_DIFFERENCE_MOVED,
} MlDifferenceKind;

typedef enum
{
  ML_SIGN_LOST = ML_OLDER, /* by the version that alone has it */
  ML_SIGN_GAINED = ML_NEWER,
  ML_SIGN_CHANGED,
} MlSign;

/* Where a difference shows: on a territory or group, or with @to on a link. */
typedef struct
{
  MlSign sign;
  MlKey at, to;
} MlMark;

/* What to make as the older version has it. */
typedef enum
{
  ML_ASPECT_EXISTENCE,
  ML_ASPECT_NAME,
  ML_ASPECT_LINK,     /* to the object, of the type in the detail */
  ML_ASPECT_MEMBER,   /* the object */
  ML_ASPECT_OVERRIDE, /* the object */
  ML_ASPECT_MARKER,   /* of the MlSheetSize in the detail */
  ML_ASPECT_NEUTRAL,  /* as the object had it */
  ML_ASPECT_AUTODEPLOY,
  ML_ASPECT_PAY,
  ML_ASPECT_REQUIRED,
  ML_ASPECT_RULE,
  ML_ASPECT_MINIMUM,
  ML_ASPECT_SEGMENTS,
  ML_ASPECT_MAX_POSITIONS,
  ML_ASPECT_TRANSFORMS,
} MlAspect;

typedef struct
{
  MlAspect aspect;
  MlKey subject, object;
  guint detail;
} MlReversal;

/* One thing that a mapmaker would tell of a new version. */
typedef struct
{
  MlDifferenceKind kind;
  char *subject; /* the name of what changed, as the newer version has it if it does */
  char *message;
  MlKey item;        /* that @subject names, or 0 */
  GArray *marks;     /* MlMark */
  GArray *reversals; /* MlReversal */
} MlDifference;

/* For scripts, such as "renamed". */
const char *ml_difference_kind_get_name (MlDifferenceKind kind);

/* Takes @subject. The message is still to be set. */
MlDifference *ml_difference_new (MlDifferenceKind kind, char *subject);
void ml_difference_free (MlDifference *self);

/* Adds a clause to the message. */
void ml_difference_say (MlDifference *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void ml_difference_mark (MlDifference *self, MlSign sign, MlKey at, MlKey to);
void ml_difference_add_reversal (MlDifference *self, MlReversal reversal);

G_END_DECLS
