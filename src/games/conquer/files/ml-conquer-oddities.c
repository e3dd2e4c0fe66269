/* Walks a document beside the grammar, and notes what is unknown, misspelt, repeated or out of
 * order. The checks report these oddities, and the writer repairs some. */

#include "config.h"

#include "games/conquer/files/ml-conquer-xml.h"

#include <string.h>

#include "base/ml-decode.h"
#include "games/conquer/files/ml-conquer-grammar.h"

typedef struct
{
  MlMap *map;
  MlSource *source;
  const MlId *item_ids;
  MlId item;
  gboolean is_unread; /* within a misspelt element */
  guint minimum;      /* the number of the <minreinforcement> element */
} Inspection;

/* The children of one element seen so far. */
typedef struct
{
  const MlContainer *container;
  guint last_rank;
  guint seen; /* a bit for each rank */
} Siblings;

static MlOrigin
get_origin (Inspection *inspection, const MlXmlElement *element)
{
  return (MlOrigin){ inspection->source->item.id, element != NULL ? element->number : 0,
                     element != NULL ? element->line : 1 };
}

static void
report (Inspection *inspection,
        MlOddityKind kind,
        const MlXmlElement *element,
        const char *name,
        const char *const *known_names)
{
  MlOddity oddity = { kind, get_origin (inspection, element), inspection->item, name, known_names };

  if (!inspection->is_unread)
    g_array_append_val (inspection->source->oddities, oddity);
}

static void
report_misspelt (Inspection *inspection,
                 MlOddityKind kind,
                 const MlXmlElement *element,
                 const char *name,
                 const char *meant)
{
  MlOddity oddity = { kind, get_origin (inspection, element), inspection->item, name,
                      .meant = meant };

  g_array_append_val (inspection->source->oddities, oddity);
}

static void
report_attribute (Inspection *inspection,
                  const MlXmlElement *element,
                  const char *name,
                  const char *const *known)
{
  const char *meant = ml_conquer_guess_attribute (element, name, known);

  if (meant != NULL)
    report_misspelt (inspection, ML_ODDITY_MISSPELT_ATTRIBUTE, element, name, meant);
  else
    report (inspection, ML_ODDITY_UNKNOWN_ATTRIBUTE, element, name, known);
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
    if (ml_conquer_rank_in (known, attribute->name) == 0)
      report_attribute (inspection, element, attribute->name, known);
    else if (g_str_equal (attribute->name, "factor") && strchr (attribute->value, ',') != NULL
             && ml_number_parse (attribute->value, TRUE).is_valid)
      report (inspection, ML_ODDITY_DECIMAL_COMMA, element, attribute->value, NULL);
}

static void
inspect_position (Inspection *inspection,
                  Siblings *siblings,
                  const MlXmlElement *element,
                  guint rank)
{
  const MlContainer *container = siblings->container;
  gboolean repeats = siblings->seen & (1U << rank);
  gboolean is_single =
      container->arrangement == ML_ONCE_IN_ORDER || ml_xml_element_is (element, "minreinforcement");

  /* A <reinforcement> may hold several segments, and a repeated tag starts the next. */
  if (repeats && g_str_equal (container->tag, "reinforcement"))
    siblings->seen = siblings->last_rank = 0;

  /* The entries of a repeated list all count, so only a repeated value is ignored. */
  if (repeats && is_single
      && (ml_xml_element_is (element, "coordinates")
          || ml_conquer_find_container (element->name) == &ml_conquer_leaf))
    report (inspection, ML_ODDITY_REPEATED_ELEMENT, element, element->name, NULL);
  else if (container->arrangement != ML_ANY_IN_ANY_ORDER && rank < siblings->last_rank)
    report (inspection, ML_ODDITY_OUT_OF_ORDER, element, element->name, NULL);

  siblings->seen |= 1U << rank;
  siblings->last_rank = rank;
}

/* A bare number is far likelier an amount than a territory. */
static void
keep_name (Inspection *inspection,
           const MlXmlElement *element,
           const char *attribute,
           const char *text)
{
  MlKeptName name = { .origin = get_origin (inspection, element),
                      .attribute = attribute,
                      .item = inspection->item };

  if (text[strspn (text, "+-.0123456789")] == '\0')
    return;
  name.ref = ml_map_resolve (inspection->map, ML_MASK (ML_KIND_PLACE), text);
  g_array_append_val (inspection->source->kept_names, name);
}

static void
keep_names (Inspection *inspection, const MlXmlElement *element)
{
  keep_name (inspection, element, NULL, element->text);
  for (guint i = 0; i < element->n_attributes; i++)
    keep_name (inspection, element, element->attributes[i].name, element->attributes[i].value);
  ML_XML_FOR_EACH_CHILD (child, element)
    keep_names (inspection, child);
}

/* The right place for transforms is a guess, so they never make other tags out of order. */
static void
inspect_transforms (Inspection *inspection, const Siblings *siblings, const MlXmlElement *element)
{
  guint rank = ml_conquer_rank_in (siblings->container->children, element->name);

  if (inspection->is_unread)
    return;

  report (inspection, rank > 0 ? ML_ODDITY_TRANSFORMS : ML_ODDITY_NESTED_TRANSFORMS, element,
          element->name, NULL);
  if (rank > 0 && (siblings->seen >> rank != 0 || element->number < inspection->minimum))
    report (inspection, ML_ODDITY_MISPLACED_TRANSFORMS, element, element->name, NULL);
  keep_names (inspection, element);
}

static void
inspect_children (Inspection *inspection, Siblings *siblings, const MlXmlElement *parent);

static void
inspect_inside (Inspection *inspection,
                const MlContainer *parent,
                const MlXmlElement *element,
                const char *tag)
{
  if (element->first_child != NULL)
    inspect_children (inspection,
                      &(Siblings){ ml_container_holds_names (parent)
                                       ? &ml_conquer_leaf
                                       : ml_conquer_find_container (tag) },
                      element);
}

/* Misspellings within a misspelt element are reported too, so that one fix can repair them all. */
static void
inspect_unknown (Inspection *inspection, Siblings *siblings, const MlXmlElement *element)
{
  const MlContainer *container = siblings->container;
  const char *meant = ml_conquer_guess_tag (container, element, siblings->seen);
  Inspection inner = *inspection;

  if (meant == NULL)
    {
      report (inspection, ML_ODDITY_UNKNOWN_ELEMENT, element, element->name, container->children);
      return;
    }

  report_misspelt (inspection, ML_ODDITY_MISSPELT_ELEMENT, element, element->name, meant);
  inner.is_unread = TRUE;
  if (!g_str_equal (meant, "transforms"))
    inspect_inside (&inner, container, element, meant);
}

static void
inspect_children (Inspection *inspection, Siblings *siblings, const MlXmlElement *parent)
{
  const MlContainer *container = siblings->container;
  gboolean in_map = g_str_equal (container->tag, "map");
  gboolean in_components = g_str_equal (container->tag, "components");
  gboolean has_unwrapped_tiers =
      g_str_equal (container->tag, "continent") && ml_conquer_has_unwrapped_tiers (parent);

  ML_XML_FOR_EACH_CHILD (child, parent)
    {
      guint rank = ml_conquer_rank_in (container->children, child->name);
      const MlContainer *list = container;

      if (in_map)
        inspection->item = inspection->item_ids[child->number];
      if (has_unwrapped_tiers && ml_xml_element_is (child, "bonus"))
        {
          /* Several tiers are not repeats. */
          siblings->seen &= ~(1U << rank);
          list = ml_conquer_find_container ("bonuses");
        }

      if (ml_xml_element_is (child, "transforms"))
        inspect_transforms (inspection, siblings, child);
      else if (rank > 0)
        {
          inspect_position (inspection, siblings, child, rank);
          inspect_attributes (inspection, child, list->attributes);
          inspect_inside (inspection, container, child, child->name);
        }
      else if (in_map && ml_conquer_is_wrapper (child->name))
        {
          report (inspection, ML_ODDITY_WRAPPER, child, child->name, NULL);
          inspect_children (inspection, siblings, child);
        }
      else if (in_components && ml_xml_element_is (child, "component"))
        {
          report (inspection, ML_ODDITY_COMPONENT_TAG, child, child->name, NULL);
          inspect_attributes (inspection, child, container->attributes);
        }
      else if (in_components && ml_xml_element_is (child, "required"))
        report (inspection, ML_ODDITY_MISPLACED_REQUIRED, child, child->name, NULL);
      else
        inspect_unknown (inspection, siblings, child);
    }
}

void
ml_conquer_find_oddities (MlMap *map, MlSource *source, const MlId *item_ids)
{
  MlXmlDocument *document = ML_XML_DOCUMENT (source->document);
  const MlXmlEncoding *encoding = ml_xml_document_get_encoding (document);
  const MlXmlElement *root = ml_xml_document_get_root (document);
  Inspection inspection = { map, source, item_ids,
                            .minimum = ml_conquer_get_settings (map)->minimum.origin.element };

  if (!encoding->has_declaration)
    report (&inspection, ML_ODDITY_NO_DECLARATION, NULL, "xml", NULL);
  if (ml_xml_document_has_late_declaration (document))
    report (&inspection, ML_ODDITY_LATE_DECLARATION, NULL, "xml", NULL);
  if (encoding->is_guess)
    report (&inspection, ML_ODDITY_GUESSED_ENCODING, NULL, ML_GUESSED_ENCODING, NULL);
  else if (encoding->was_wrong)
    report (&inspection, ML_ODDITY_WRONG_ENCODING, NULL, encoding->name, NULL);

  inspect_attributes (&inspection, root, ml_conquer_leaf.attributes);
  inspect_children (&inspection, &(Siblings){ ml_conquer_find_container ("map") }, root);
}
