#pragma once

#include "model/ml-edit.h"

G_BEGIN_DECLS

typedef enum
{
  /* Saving repairs these. */
  ML_ODDITY_OUT_OF_ORDER,
  ML_ODDITY_WRAPPER,
  ML_ODDITY_WRONG_ENCODING,
  ML_ODDITY_GUESSED_ENCODING,
  ML_ODDITY_LATE_DECLARATION,

  /* These stay as written until they are marked for rewriting. */
  ML_ODDITY_NO_DECLARATION,
  ML_ODDITY_COMPONENT_TAG,
  ML_ODDITY_MISPLACED_REQUIRED,
  ML_ODDITY_DECIMAL_COMMA,
  ML_ODDITY_REPEATED_ELEMENT,
  ML_ODDITY_MISPLACED_TRANSFORMS,

  /* Once these are marked, MlSource.respell must follow: the map has not read what they hold. */
  ML_ODDITY_MISSPELT_ELEMENT,
  ML_ODDITY_MISSPELT_ATTRIBUTE,

  /* These always stay. */
  ML_ODDITY_UNKNOWN_ELEMENT,
  ML_ODDITY_UNKNOWN_ATTRIBUTE,
  ML_ODDITY_TRANSFORMS,
  ML_ODDITY_NESTED_TRANSFORMS,
} MlOddityKind;

/* Something unusual in how a file is written, rather than in what it means. */
typedef struct
{
  MlOddityKind kind;
  MlOrigin origin;
  MlId item;                      /* that it stands in, or 0 */
  const char *name;               /* of the tag or attribute, or the number with a comma */
  const char *const *known_names; /* what could have stood in place of an unknown name */
  const char *meant;              /* by a misspelt one */
  gboolean rewrite;
} MlOddity;

/* Whether it holds something that is in the file alone, and not in the map. */
static inline gboolean
ml_oddity_is_unread (const MlOddity *oddity)
{
  return oddity->kind >= ML_ODDITY_MISSPELT_ELEMENT;
}

/* A text in a part of the file that is kept as written. While it names a place, it follows the
 * place's renames; when the place is deleted, it stays. */
typedef struct
{
  MlRef ref;
  MlOrigin origin;
  const char *attribute; /* that holds it, or NULL for the element's own text */
  MlId item;             /* that it stands in, or 0 */
  gboolean is_stranded;  /* a place that it named was deleted */
} MlKeptName;

static inline gboolean
ml_kept_name_is_in_map (const MlKeptName *name, MlMap *map)
{
  return name->item == 0 || ml_map_get (map, name->item) != NULL;
}

/* A file that the map was read from, kept so that saving changes only what was edited. It is an
 * item because the origins in other items point into it: undo must restore both together. */
typedef struct
{
  MlItem item;
  GObject *document;  /* the format's own */
  GArray *oddities;   /* MlOddity */
  GArray *kept_names; /* MlKeptName */
  /* Corrects the misspellings that are marked, and reads the map again from the result. */
  void (*respell) (MlEdit *edit);
} MlSource;

extern const MlItemClass ml_source_class;

/* How many kept names deleting these items would leave behind. */
guint ml_map_count_kept_names (MlMap *map, const MlId *ids, guint n_ids);

/* For items about to be deleted: the kept names of them become plain text. */
void ml_edit_strand_kept_names (MlEdit *edit, const MlId *ids, guint n_ids);

G_END_DECLS
