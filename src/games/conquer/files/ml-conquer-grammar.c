#include "config.h"

#include "games/conquer/files/ml-conquer-grammar.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* A name of at least this many letters is recognised with two typos rather than one. */
#define LONG_NAME 7

static const char *const none[] = { NULL };

static const MlContainer containers[] = {
  { "borders", NAMES ("border"), ML_ANY_IN_ANY_ORDER, NAMES ("condition") },
  { "coordinates", NAMES ("smallx", "smally", "largex", "largey"), ML_ONCE_IN_ORDER, none },
  { "territory", NAMES ("name", "borders", "bombardments", "coordinates", "neutral", "bonus"),
    ML_ONCE_IN_ORDER, none },
  { "components", NAMES ("territory", "continent"), ML_ANY_IN_ANY_ORDER, NAMES ("type", "factor") },
  { "continent", NAMES ("name", "bonus", "bonuses", "components", "required", "overrides"),
    ML_ONCE_IN_ORDER, none },
  { "map",
    NAMES ("minreinforcement",
           "transforms",
           "reinforcements",
           "positions",
           "requirement",
           "objective",
           "continent",
           "territory"),
    ML_ANY_IN_ORDER, none },
  { "bombardments", NAMES ("bombardment"), ML_ANY_IN_ANY_ORDER, none },
  { "bonuses", NAMES ("bonus"), ML_ANY_IN_ANY_ORDER, NAMES ("required") },
  { "overrides", NAMES ("override"), ML_ANY_IN_ANY_ORDER, none },
  { "objective", NAMES ("name", "components", "required"), ML_ONCE_IN_ORDER, none },
  { "requirement", NAMES ("name", "components", "required"), ML_ONCE_IN_ORDER, none },
  { "positions", NAMES ("position"), ML_ANY_IN_ANY_ORDER, none },
  { "position", NAMES ("territory"), ML_ANY_IN_ANY_ORDER, NAMES ("start") },
  { "reinforcements", NAMES ("reinforcement"), ML_ANY_IN_ANY_ORDER, none },
  { "reinforcement", NAMES ("lower", "upper", "divisor"), ML_ANY_IN_ORDER, none },
  { "transforms", NAMES ("transform"), ML_ANY_IN_ANY_ORDER, none },
};

static const char *const wrappers[] = { "territories", "continents", "objectives", "requirements",
                                        NULL };

const MlContainer ml_conquer_leaf = { "", none, ML_ANY_IN_ANY_ORDER, none };

const MlContainer *
ml_conquer_find_container (const char *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (containers); i++)
    if (containers[i].tag[0] == tag[0] && g_str_equal (containers[i].tag, tag))
      return &containers[i];
  return &ml_conquer_leaf;
}

guint
ml_conquer_rank_in (const char *const *names, const char *name)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i + 1;
  return 0;
}

guint
ml_conquer_rank_tag (const char *parent, const char *tag)
{
  return ml_conquer_rank_in (ml_conquer_find_container (parent)->children, tag);
}

gboolean
ml_conquer_is_wrapper (const char *tag)
{
  return ml_conquer_rank_in (wrappers, tag) > 0;
}

const char *
ml_conquer_role_to_string (MlRole role)
{
  static const char *const names[ML_N_ROLES] = { NULL, "mandatory", "blocker", "multiplier" };

  return names[role];
}

gboolean
ml_conquer_has_unwrapped_tiers (const MlXmlElement *continent)
{
  gboolean has_tier = FALSE;

  ML_XML_FOR_EACH_CHILD (child, continent)
    if (ml_xml_element_is (child, "bonus")
        && ml_xml_element_get_attribute (child, "required") != NULL)
      has_tier = TRUE;
    else if (ml_xml_element_is (child, "bonus") || ml_xml_element_is (child, "bonuses"))
      return FALSE;
  return has_tier;
}

/* Whether the Damerau–Levenshtein distance, ignoring case, is at most @n_typos. */
static gboolean
is_within (const char *typed, const char *known, guint n_typos)
{
  while (*known != '\0' && g_ascii_tolower (*typed) == *known)
    {
      typed++;
      known++;
    }

  if (*typed == '\0' || *known == '\0')
    return strlen (typed) + strlen (known) <= n_typos;
  return n_typos > 0
         && (is_within (typed + 1, known, n_typos - 1) || is_within (typed, known + 1, n_typos - 1)
             || is_within (typed + 1, known + 1, n_typos - 1)
             || (g_ascii_tolower (typed[0]) == known[1] && g_ascii_tolower (typed[1]) == known[0]
                 && is_within (typed + 2, known + 2, n_typos - 1)));
}

typedef struct
{
  const char *name;
  guint score;
} Nearest;

/* Names whose rank has a bit in @seen lose a tie. */
static void
find_nearest (Nearest *nearest, const char *typed, const char *const *names, guint seen)
{
  for (guint i = 0; names[i] != NULL; i++)
    for (guint n_typos = 0; n_typos <= (strlen (names[i]) >= LONG_NAME ? 2 : 1); n_typos++)
      {
        guint score = 2 * n_typos + (seen >> (i + 1) & 1);

        if ((nearest->name == NULL || score < nearest->score)
            && is_within (typed, names[i], n_typos))
          *nearest = (Nearest){ names[i], score };
      }
}

/* A <border> outside its list is not a misspelt <borders>, which would have no effect either. */
static gboolean
could_be (const MlXmlElement *element, const char *tag, gboolean holds_name)
{
  const MlContainer *container = holds_name ? &ml_conquer_leaf : ml_conquer_find_container (tag);
  const MlXmlElement *first = element->first_child;

  if (container == &ml_conquer_leaf && !ml_conquer_is_wrapper (tag))
    return first == NULL;
  if (ml_conquer_rank_in (container->children, element->name) > 0)
    return first != NULL && ml_conquer_rank_in (container->children, first->name) > 0;
  return *element->text == '\0';
}

const char *
ml_conquer_guess_tag (const MlContainer *parent, const MlXmlElement *element, guint seen)
{
  Nearest nearest = { 0 };

  find_nearest (&nearest, element->name, parent->children, seen);
  if (g_str_equal (parent->tag, "map"))
    find_nearest (&nearest, element->name, wrappers, 0);
  else if (g_str_equal (parent->tag, "components"))
    find_nearest (&nearest, element->name, NAMES ("component", "required"), 0);

  return nearest.name != NULL && could_be (element, nearest.name, ml_container_holds_names (parent))
             ? nearest.name
             : NULL;
}

const char *
ml_conquer_guess_attribute (const MlXmlElement *element, const char *name, const char *const *known)
{
  Nearest nearest = { 0 };

  find_nearest (&nearest, name, known, 0);
  return nearest.name != NULL && ml_xml_element_get_attribute (element, nearest.name) == NULL
             ? nearest.name
             : NULL;
}
