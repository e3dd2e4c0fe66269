#include "config.h"

#include "formats/conquer-club/ml-conquer-grammar.h"

#include <string.h>

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

typedef enum
{
  ONCE_IN_ORDER,
  ANY_IN_ORDER,
  ANY_IN_ANY_ORDER,
} Arrangement;

typedef struct
{
  const char *tag;
  const char *const *children;
  Arrangement arrangement;
  /* Of each of the children. */
  const char *const *attributes;
} Container;

static const char *const none[] = { NULL };

static const Container containers[] = {
  { "borders", NAMES ("border"), ANY_IN_ANY_ORDER, NAMES ("condition") },
  { "coordinates", NAMES ("smallx", "smally", "largex", "largey"), ONCE_IN_ORDER, none },
  { "territory", NAMES ("name", "borders", "bombardments", "coordinates", "neutral", "bonus"),
    ONCE_IN_ORDER, none },
  { "components", NAMES ("territory", "continent"), ANY_IN_ANY_ORDER, NAMES ("type", "factor") },
  { "continent", NAMES ("name", "bonus", "bonuses", "components", "required", "overrides"),
    ONCE_IN_ORDER, none },
  { "map",
    NAMES ("minreinforcement",
           "reinforcements",
           "positions",
           "requirement",
           "objective",
           "continent",
           "territory"),
    ANY_IN_ORDER, none },
  { "bombardments", NAMES ("bombardment"), ANY_IN_ANY_ORDER, none },
  { "bonuses", NAMES ("bonus"), ANY_IN_ANY_ORDER, NAMES ("required") },
  { "overrides", NAMES ("override"), ANY_IN_ANY_ORDER, none },
  { "objective", NAMES ("name", "components", "required"), ONCE_IN_ORDER, none },
  { "requirement", NAMES ("name", "components", "required"), ONCE_IN_ORDER, none },
  { "positions", NAMES ("position"), ANY_IN_ANY_ORDER, none },
  { "position", NAMES ("territory"), ANY_IN_ANY_ORDER, NAMES ("start") },
  { "reinforcements", NAMES ("reinforcement"), ANY_IN_ANY_ORDER, none },
  { "reinforcement", NAMES ("lower", "upper", "divisor"), ANY_IN_ORDER, none },
};

static const Container leaf = { "", none, ANY_IN_ANY_ORDER, none };

static const Container *
find_container (const char *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (containers); i++)
    if (containers[i].tag[0] == tag[0] && g_str_equal (containers[i].tag, tag))
      return &containers[i];
  return &leaf;
}

static guint
rank_in (const char *const *names, const char *name)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i + 1;
  return 0;
}

guint
ml_conquer_rank_tag (const char *parent, const char *tag)
{
  return rank_in (find_container (parent)->children, tag);
}

gboolean
ml_conquer_is_wrapper (const char *tag)
{
  return rank_in (NAMES ("territories", "continents", "objectives", "requirements"), tag) > 0;
}

const char *
ml_conquer_role_to_string (MlRole role)
{
  static const char *const names[ML_N_ROLES] = { NULL, "mandatory", "blocker", "multiplier" };

  return names[role];
}

typedef struct
{
  MlSource *source;
  const MlId *item_ids;
  MlId item;
} Inspection;

/* The children of one element seen so far. */
typedef struct
{
  const Container *container;
  guint last_rank;
  guint seen; /* a bit for each rank */
} Progress;

static void
report (Inspection *inspection,
        MlOddityKind kind,
        const MlXmlElement *element,
        const char *name,
        const char *const *known_names)
{
  MlOrigin origin = { inspection->source->item.id, element != NULL ? element->number : 0,
                      element != NULL ? element->line : 1 };
  MlOddity oddity = { kind, origin, inspection->item, name, known_names };

  g_array_append_val (inspection->source->oddities, oddity);
}

static void
inspect_attributes (Inspection *inspection, const MlXmlElement *element, const char *const *known)
{
  static const char *const of_neutral[] = { "killer", NULL };
  static const char *const of_positions[] = { "max", NULL };

  if (element->n_attributes > 0 && ml_xml_element_is (element, "neutral"))
    known = of_neutral;
  else if (element->n_attributes > 0 && ml_xml_element_is (element, "positions"))
    known = of_positions;

  for (const MlXmlAttribute *attribute = element->attributes;
       attribute < element->attributes + element->n_attributes; attribute++)
    if (rank_in (known, attribute->name) == 0)
      report (inspection, ML_ODDITY_UNKNOWN_ATTRIBUTE, element, attribute->name, known);
    else if (g_str_equal (attribute->name, "factor") && strchr (attribute->value, ',') != NULL
             && ml_number_parse (attribute->value, TRUE).is_valid)
      report (inspection, ML_ODDITY_DECIMAL_COMMA, element, attribute->value, NULL);
}

static void
inspect_position (Inspection *inspection,
                  Progress *progress,
                  const MlXmlElement *element,
                  guint rank)
{
  const Container *container = progress->container;
  gboolean repeats = progress->seen & (1U << rank);
  gboolean is_single =
      container->arrangement == ONCE_IN_ORDER || ml_xml_element_is (element, "minreinforcement");

  /* A <reinforcement> may hold several segments, and a repeated tag starts the next. */
  if (repeats && g_str_equal (container->tag, "reinforcement"))
    progress->seen = progress->last_rank = 0;

  /* The entries of a repeated list all count, so only a repeated value is ignored. */
  if (repeats && is_single
      && (ml_xml_element_is (element, "coordinates") || find_container (element->name) == &leaf))
    report (inspection, ML_ODDITY_REPEATED_ELEMENT, element, element->name, NULL);
  else if (container->arrangement != ANY_IN_ANY_ORDER && rank < progress->last_rank)
    report (inspection, ML_ODDITY_OUT_OF_ORDER, element, element->name, NULL);

  progress->seen |= 1U << rank;
  progress->last_rank = rank;
}

static void
inspect_children (Inspection *inspection, Progress *progress, const MlXmlElement *parent)
{
  const Container *container = progress->container;
  gboolean in_map = g_str_equal (container->tag, "map");
  gboolean in_components = g_str_equal (container->tag, "components");
  gboolean holds_names =
      container->arrangement == ANY_IN_ANY_ORDER && container->attributes != none;

  ML_XML_FOR_EACH_CHILD (child, parent)
    {
      guint rank = rank_in (container->children, child->name);

      if (in_map)
        inspection->item = inspection->item_ids[child->number];

      if (rank > 0)
        {
          inspect_position (inspection, progress, child, rank);
          inspect_attributes (inspection, child, container->attributes);
          if (child->first_child != NULL)
            inspect_children (inspection,
                              &(Progress){ holds_names ? &leaf : find_container (child->name) },
                              child);
        }
      else if (in_map && ml_conquer_is_wrapper (child->name))
        {
          report (inspection, ML_ODDITY_WRAPPER, child, child->name, NULL);
          inspect_children (inspection, progress, child);
        }
      else if (in_components && ml_xml_element_is (child, "component"))
        {
          report (inspection, ML_ODDITY_COMPONENT_TAG, child, child->name, NULL);
          inspect_attributes (inspection, child, container->attributes);
        }
      else if (in_components && ml_xml_element_is (child, "required"))
        report (inspection, ML_ODDITY_MISPLACED_REQUIRED, child, child->name, NULL);
      else
        report (inspection, ML_ODDITY_UNKNOWN_ELEMENT, child, child->name, container->children);
    }
}

void
ml_conquer_find_oddities (MlXmlDocument *document, MlSource *source, const MlId *item_ids)
{
  const MlXmlEncoding *encoding = ml_xml_document_get_encoding (document);
  const MlXmlElement *root = ml_xml_document_get_root (document);
  Inspection inspection = { source, item_ids };

  if (!encoding->has_declaration)
    report (&inspection, ML_ODDITY_NO_DECLARATION, NULL, "xml", NULL);
  if (ml_xml_document_has_late_declaration (document))
    report (&inspection, ML_ODDITY_LATE_DECLARATION, NULL, "xml", NULL);
  if (encoding->was_wrong)
    report (&inspection, ML_ODDITY_WRONG_ENCODING, NULL, encoding->name, NULL);

  inspect_attributes (&inspection, root, none);
  inspect_children (&inspection, &(Progress){ find_container ("map") }, root);
}
