#pragma once

#include "games/conquer/model/ml-conquer.h"

G_BEGIN_DECLS

/* A bonus as a legend says it. The site knows only continents, so each rule is written as some,
 * its helpers. The XML holds those; the rule and its sets are in the .marchland file. */

#define ML_KIND_SET ML_KIND_SIDECAR_1
#define ML_KIND_RULE ML_KIND_SIDECAR_2

#define ML_RULE_MAX_SETS 3

typedef enum
{
  ML_FORM_ALL,       /* of a set */
  ML_FORM_ANY,       /* @count of a set */
  ML_FORM_EVERY,     /* @count of a set, again and again */
  ML_FORM_TIERS,     /* over a set */
  ML_FORM_PAIRS,     /* or triples: one from each set, and each territory used once */
  ML_FORM_PARTNERS,  /* each two territories that are listed together */
  ML_FORM_ADJOINING, /* each @count of a set that hang together by borders; these may overlap */
  ML_N_FORMS,
} MlRuleForm;

typedef struct
{
  int held;
  int total;
} MlRuleTier;

/* Its members are its sets; its helpers, in the order of its plan; the keys that it needs, as
 * mandatory territories; its blockers; and its partners, which are plain territories with the
 * number of their pair as their amount. */
typedef struct
{
  MlGroup group;
  MlRuleForm form;
  MlNumber bonus;
  MlNumber count;
  MlNumber cap;         /* on the size of the total; optional */
  GArray *tiers;        /* MlRuleTier, ascending */
  gboolean allows_many; /* the user has agreed to hundreds of helpers */
  /* The helpers do not say what the rule says. They are then ordinary continents, and left alone.
   */
  gboolean is_broken;
} MlRule;

/* A named MlGroup of territories. */
extern const MlItemClass ml_set_class;
extern const MlItemClass ml_rule_class;
extern const MlSidecarGroups ml_rule_sidecar_groups[];

ML_DEFINE_GETTER (ml_map_get_set, MlGroup, ml_set_class)
ML_DEFINE_GETTER (ml_map_get_rule, MlRule, ml_rule_class)

static inline gboolean
ml_map_is_rule_helper (MlMap *map, const MlGroup *group)
{
  return ml_map_get_rule (map, group->head) != NULL;
}

/* For actions and the .marchland file. An unknown name gives ML_N_FORMS. */
const char *ml_rule_form_get_name (MlRuleForm form);
MlRuleForm ml_rule_form_from_name (const char *name);

static inline gboolean
ml_rule_form_has_count (MlRuleForm form)
{
  return form == ML_FORM_ANY || form == ML_FORM_EVERY || form == ML_FORM_ADJOINING;
}

static inline int
ml_rule_get_count (const MlRule *rule)
{
  return MAX (1, ml_number_to_int (&rule->count, 1));
}

static inline gboolean
ml_rule_form_has_cap (MlRuleForm form)
{
  return form != ML_FORM_ALL && form != ML_FORM_ANY && form != ML_FORM_TIERS;
}

static inline gboolean
ml_member_is_partner (const MlMember *member)
{
  return member->ref.kinds == ML_MASK (ML_KIND_PLACE) && member->role == ML_ROLE_PLAIN;
}

/* The ids of the members of @kind with @role. A name that matches nothing gives 0. */
GArray *ml_rule_list (const MlRule *rule, MlKind kind, MlRole role);

/* NULL if it has none, or that is gone. */
const MlGroup *ml_rule_get_first_set (MlMap *map, const MlRule *rule);

gboolean ml_rule_has_helpers (const MlRule *rule);
/* Leaves the continents themselves alone. @rule must be an edit's own. */
void ml_rule_forget_helpers (MlRule *rule);

typedef struct
{
  MlId first, second;
  int number;
} MlPartners;

/* The MlPartners that have both their territories. */
GArray *ml_rule_list_partners (const MlRule *rule);

/* Those whose partner has been deleted. @rule must be an edit's own. */
void ml_rule_forget_lone_partners (MlRule *rule);

/* Its name; without one, those of its sets. */
char *ml_rule_dup_title (MlMap *map, const MlRule *rule);

/* "3: +2, 5: +4". Reading takes the whole numbers in @text two by two, whatever stands between
 * them, and gives NULL unless they make tiers. */
char *ml_rule_tiers_to_string (GArray *tiers);
GArray *ml_rule_tiers_parse (const char *text);

/* "2 max 6" or "+2 (máx. 6)", as legends have it. FALSE for anything else. */
gboolean ml_rule_parse_capped_bonus (const char *text, int *bonus, int *cap);

G_END_DECLS
