#pragma once

#include "model/ml-map.h"

G_BEGIN_DECLS

typedef enum
{
  /* Saving mends these. */
  ML_ODDITY_OUT_OF_ORDER,
  ML_ODDITY_WRAPPER,
  ML_ODDITY_WRONG_ENCODING,
  ML_ODDITY_LATE_DECLARATION,

  /* These stay as written until they are marked for rewriting. */
  ML_ODDITY_NO_DECLARATION,
  ML_ODDITY_COMPONENT_TAG,
  ML_ODDITY_MISPLACED_REQUIRED,
  ML_ODDITY_DECIMAL_COMMA,
  ML_ODDITY_REPEATED_ELEMENT,

  /* These always stay. */
  ML_ODDITY_UNKNOWN_ELEMENT,
  ML_ODDITY_UNKNOWN_ATTRIBUTE,
} MlOddityKind;

/* Something unusual in how a file is written, rather than in what it means. */
typedef struct
{
  MlOddityKind kind;
  MlOrigin origin;
  MlId item;                      /* that it stands in, or 0 */
  const char *name;               /* of the tag or attribute, or the number with a comma */
  const char *const *known_names; /* what could have stood in place of an unknown name */
  gboolean rewrite;
} MlOddity;

/* A file that the map was read from, kept so that saving changes only what was edited. It is an
 * item because the origins in other items point into it: undo must restore both together. */
typedef struct
{
  MlItem item;
  GObject *document; /* the format's own */
  GArray *oddities;  /* MlOddity */
} MlSource;

extern const MlItemClass ml_source_class;

G_END_DECLS
