#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "io/xml/ml-xml-document.h"

G_BEGIN_DECLS

/* Which tags the format has, and in what order. */

typedef enum
{
  ML_ONCE_IN_ORDER,
  ML_ANY_IN_ORDER,
  ML_ANY_IN_ANY_ORDER,
} MlArrangement;

typedef struct
{
  const char *tag;
  const char *const *children;
  MlArrangement arrangement;
  const char *const *attributes; /* of each of the children */
} MlContainer;

/* Stands for every tag that holds no others. */
extern const MlContainer ml_conquer_leaf;

const MlContainer *ml_conquer_find_container (const char *tag);

/* Whether its <territory> and <continent> are names, rather than definitions. */
static inline gboolean
ml_container_holds_names (const MlContainer *container)
{
  return container->arrangement == ML_ANY_IN_ANY_ORDER && container->attributes[0] != NULL;
}

/* The position of @name among @names, from 1; or 0. */
guint ml_conquer_rank_in (const char *const *names, const char *name);

/* The position of a tag among its siblings, from 1. 0 for a tag that does not belong there. */
guint ml_conquer_rank_tag (const char *parent, const char *tag);

/* <territories> and the like, which the site's guide suggests and its maps do not have. */
gboolean ml_conquer_is_wrapper (const char *tag);

/* The "type" attribute of a role. NULL for ML_ROLE_PLAIN. */
const char *ml_conquer_role_to_string (MlRole role);

/* Whether a <continent> gives its tiers as <bonus required> with no <bonuses> round them. */
gboolean ml_conquer_has_unwrapped_tiers (const MlXmlElement *continent);

/* What an unknown tag or attribute is a misspelling of, or NULL. @seen has a bit for the rank of
 * each tag that came before it. */
const char *
ml_conquer_guess_tag (const MlContainer *parent, const MlXmlElement *element, guint seen);
const char *ml_conquer_guess_attribute (const MlXmlElement *element,
                                        const char *name,
                                        const char *const *known);

G_END_DECLS
