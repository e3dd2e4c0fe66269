/* Writes a map by editing the XML that it was read from. Each part of the map claims the node
 * that it came from, by giving it a rank, or gets a new one. Nodes of known tags that nothing
 * claimed are then removed, and the rest sorted by rank. */

#include "config.h"

#include "games/conquer/files/ml-conquer-xml.h"

#include <glib/gi18n.h>

#include "games/conquer/files/ml-conquer-grammar.h"
#include "model/ml-source.h"

#define EMPTY_FILE "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map>\n</map>\n"

typedef struct
{
  MlMap *map;
  MlXmlWriter *xml;
  MlXmlNode *root;
  MlId source;
} Writer;

/* The entries of one tag, such as the borders of a territory. */
typedef struct
{
  MlXmlNode *owner;
  const char *tag;
  MlXmlNode *node; /* where new entries go; made when first needed */
  guint n_entries;
} List;

static guint64
rank_of (MlXmlNode *parent, const char *tag, guint index)
{
  return (guint64) ml_conquer_rank_tag (ml_xml_node_get_name (parent), tag) << 32 | index;
}

/* The node that @origin names, if it lies within @owner. A duplicated item's does not. */
static MlXmlNode *
find_origin (Writer *writer, MlOrigin origin, MlXmlNode *owner)
{
  MlXmlNode *node =
      origin.source == writer->source ? ml_xml_writer_get_node (writer->xml, origin.element) : NULL;

  return ml_xml_node_is_within (node, owner) ? node : NULL;
}

static MlXmlNode *
find_unclaimed (Writer *writer, MlOrigin origin, MlXmlNode *owner)
{
  MlXmlNode *node = find_origin (writer, origin, owner);

  return node != NULL && !ml_xml_node_has_rank (node) ? node : NULL;
}

/* Claims every child with this tag and returns the first, which @create adds if need be. */
static MlXmlNode *
claim_child (MlXmlNode *parent, const char *tag, gboolean create)
{
  MlXmlNode *first = ml_xml_node_first_child (parent, tag);

  if (first == NULL && create)
    first = ml_xml_node_append (parent, tag);
  for (MlXmlNode *node = first; node != NULL; node = ml_xml_node_next_sibling (node, tag))
    ml_xml_node_set_rank (node, rank_of (parent, tag, 0));
  return first;
}

static void
settle (MlXmlNode *parent)
{
  const char *parent_tag = ml_xml_node_get_name (parent);

  for (MlXmlNode *node = ml_xml_node_first_child (parent, NULL); node != NULL;
       node = ml_xml_node_next_sibling (node, NULL))
    {
      const char *tag = ml_xml_node_get_name (node);

      if (!ml_xml_node_has_rank (node) && !g_str_equal (tag, "transforms")
          && (ml_conquer_rank_tag (parent_tag, tag) > 0
              || (g_str_equal (parent_tag, "components") && g_str_equal (tag, "component"))))
        ml_xml_node_remove (node);
    }
  ml_xml_node_sort_children (parent);
}

static List
begin_list (MlXmlNode *owner, const char *tag)
{
  List list = { owner, tag };

  for (MlXmlNode *node = claim_child (owner, tag, FALSE); node != NULL;
       node = ml_xml_node_next_sibling (node, tag))
    list.node = node;
  return list;
}

static MlXmlNode *
ensure_list_node (List *list)
{
  if (list->node == NULL)
    {
      list->node = claim_child (list->owner, list->tag, TRUE);
      ml_xml_node_mark_as_list (list->node);
    }
  return list->node;
}

static MlXmlNode *
claim_entry (Writer *writer, List *list, MlOrigin origin, const char *tag)
{
  MlXmlNode *node = find_unclaimed (writer, origin, list->owner);

  if (node == NULL
      || !g_str_equal (ml_xml_node_get_name (ml_xml_node_get_parent (node)), list->tag))
    node = ml_xml_node_append (ensure_list_node (list), tag);
  ml_xml_node_set_rank (node, ++list->n_entries);
  return node;
}

/* A list that is not @always_there goes with its last entry. */
static void
end_list (List *list, gboolean always_there)
{
  if (always_there && ml_xml_node_get_element (list->owner) == NULL)
    ensure_list_node (list);

  for (MlXmlNode *node = ml_xml_node_first_child (list->owner, list->tag); node != NULL;
       node = ml_xml_node_next_sibling (node, list->tag))
    {
      gboolean had_entries = ml_xml_node_first_child (node, NULL) != NULL;

      settle (node);
      if (!always_there && had_entries && ml_xml_node_first_child (node, NULL) == NULL)
        ml_xml_node_remove (node);
    }
}

/* "+3" and "03" stay as they are for as long as the number is 3. */
static gboolean
says (const char *text, const MlNumber *number, gboolean decimal)
{
  MlNumber written = ml_number_parse (text, decimal);

  return ml_number_equal (&written, number);
}

static void
write_number (MlXmlNode *node, const MlNumber *number)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);

  if (element == NULL || !says (element->text, number, FALSE))
    {
      g_autofree char *text = ml_number_to_string (number);

      ml_xml_node_set_text (node, text);
    }
}

static MlXmlNode *
write_child_number (MlXmlNode *parent, const char *tag, const MlNumber *number)
{
  MlXmlNode *node = ml_number_is_present (number) ? claim_child (parent, tag, TRUE) : NULL;

  if (node != NULL)
    write_number (node, number);
  return node;
}

static const char *
get_written_attribute (MlXmlNode *node, const char *name)
{
  const MlXmlElement *element = ml_xml_node_get_element (node);

  return element != NULL ? ml_xml_element_get_attribute (element, name) : NULL;
}

static void
write_number_attribute (MlXmlNode *node, const char *name, const MlNumber *number)
{
  if (!says (get_written_attribute (node, name), number, g_str_equal (name, "factor")))
    {
      g_autofree char *text = ml_number_to_string (number);

      ml_xml_node_set_attribute (node, name, text);
    }
}

static gboolean
attribute_says (MlXmlNode *node, const char *name, const char *value)
{
  g_autofree char *written = g_strdup (get_written_attribute (node, name));

  return g_strcmp0 (written != NULL ? g_strstrip (written) : NULL, value) == 0;
}

static void
write_attribute (MlXmlNode *node, const char *name, const char *value)
{
  if (!attribute_says (node, name, value))
    ml_xml_node_set_attribute (node, name, value);
}

static MlXmlNode *
write_reference (Writer *writer, List *list, const MlRef *ref, MlOrigin origin, const char *tag)
{
  MlXmlNode *node = claim_entry (writer, list, origin, tag);

  ml_xml_node_set_text (node, ml_map_get_ref_name (writer->map, ref));
  return node;
}

static MlXmlNode *
begin_item (Writer *writer, const MlItem *item, const char *tag, guint index)
{
  MlXmlNode *node = find_unclaimed (writer, item->origin, writer->root);
  MlXmlNode *name;

  if (node == NULL)
    node = ml_xml_node_append (writer->root, tag);
  ml_xml_node_set_rank (node, rank_of (writer->root, tag, index));

  name = claim_child (node, "name", *item->name != '\0' || ml_xml_node_get_element (node) == NULL);
  if (name != NULL)
    ml_xml_node_set_text (name, item->name);
  return node;
}

static void
write_links (Writer *writer, MlXmlNode *node, const MlPlace *place, guint type)
{
  List list = begin_list (node, type == ML_LINK_BORDER ? "borders" : "bombardments");

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->type == type)
      {
        MlXmlNode *entry = write_reference (writer, &list, &link->target, link->origin,
                                            ml_conquer_game.link_types[type].id);

        if (type == ML_LINK_BORDER)
          write_attribute (entry, "condition", ml_map_get_ref_name (writer->map, &link->condition));
      }
  end_list (&list, type == ML_LINK_BORDER);
}

static void
write_coordinates (Writer *writer, MlXmlNode *node, const MlPlace *place)
{
  MlXmlNode *coordinates = claim_child (node, "coordinates", place->markers->len > 0);

  if (coordinates == NULL)
    return;

  ML_FOR_EACH (const MlMarker, marker, place->markers)
    {
      gboolean is_small = marker->sheet == ml_conquer_get_sheet (writer->map, ML_SHEET_SMALL);

      write_child_number (coordinates, is_small ? "smallx" : "largex", &marker->x);
      write_child_number (coordinates, is_small ? "smally" : "largey", &marker->y);
    }
  settle (coordinates);
}

static void
write_territory (Writer *writer, const MlTerritory *territory, guint index)
{
  MlXmlNode *node = begin_item (writer, &territory->place.item, "territory", index);
  MlXmlNode *neutral;

  write_links (writer, node, &territory->place, ML_LINK_BORDER);
  write_links (writer, node, &territory->place, ML_LINK_BOMBARDMENT);
  write_coordinates (writer, node, &territory->place);

  neutral = write_child_number (node, "neutral", &territory->neutral);
  if (neutral != NULL && (territory->killer || !attribute_says (neutral, "killer", "no")))
    write_attribute (neutral, "killer", territory->killer ? "yes" : territory->bad_killer);

  write_child_number (node, "bonus", &territory->bonus);
  settle (node);
}

/* A <required> inside <components> stays there until it is rewritten. */
static void
write_required (Writer *writer, MlXmlNode *node, const MlNumber *required)
{
  MlXmlNode *written = find_origin (writer, required->origin, node);

  if (written != NULL && ml_xml_node_get_parent (written) != node
      && ml_number_is_present (required))
    write_number (written, required);
  else
    write_child_number (node, "required", required);

  if (ml_number_is_present (required))
    return;
  for (MlXmlNode *list = ml_xml_node_first_child (node, "components"); list != NULL;
       list = ml_xml_node_next_sibling (list, "components"))
    while ((written = ml_xml_node_first_child (list, "required")) != NULL)
      ml_xml_node_remove (written);
}

static void
write_components (Writer *writer, MlXmlNode *node, const MlGroup *group, const MlNumber *required)
{
  List list = begin_list (node, "components");

  ML_FOR_EACH (const MlMember, member, group->members)
    {
      gboolean is_territory = member->ref.kinds & ML_MASK (ML_KIND_PLACE);
      const char *tag = is_territory ? "territory" : "continent";
      MlXmlNode *entry = write_reference (writer, &list, &member->ref, member->origin, tag);

      if (!is_territory || !g_str_equal (ml_xml_node_get_name (entry), "component"))
        ml_xml_node_rename (entry, tag);
      write_attribute (entry, "type",
                       member->role != ML_ROLE_PLAIN ? ml_conquer_role_to_string (member->role)
                                                     : member->bad_role);
      write_number_attribute (entry, "factor", &member->amount);
    }
  end_list (&list, TRUE);
  write_required (writer, node, required);
}

static void
write_goals (Writer *writer, MlKind kind, const char *tag)
{
  ML_FOR_EACH_ITEM (MlGoal, goal, writer->map, kind)
    {
      MlXmlNode *node = begin_item (writer, &goal->group.item, tag,
                                    ml_map_index_of (writer->map, goal->group.item.id));

      write_components (writer, node, &goal->group, &goal->required);
      settle (node);
    }
}

static void
write_tier (MlXmlNode *node, const MlTier *tier)
{
  write_number_attribute (node, "required", &tier->required);
  write_number (node, ml_number_is_present (&tier->bonus) ? &tier->bonus : &ML_NUMBER (0));
}

static void
write_unwrapped_tiers (Writer *writer, MlXmlNode *node, GArray *tiers)
{
  for (guint i = 0; i < tiers->len; i++)
    {
      const MlTier *tier = &g_array_index (tiers, MlTier, i);
      MlXmlNode *entry = find_unclaimed (writer, tier->origin, node);

      if (entry == NULL)
        entry = ml_xml_node_append (node, "bonus");
      ml_xml_node_set_rank (entry, rank_of (node, "bonus", i));
      write_tier (entry, tier);
    }
}

/* A tier that was unwrapped is written anew, and takes along the attributes that it had. */
static void
write_listed_tier (Writer *writer, List *list, const MlTier *tier)
{
  MlXmlNode *entry = claim_entry (writer, list, tier->origin, "bonus");
  MlXmlNode *written = tier->origin.source == writer->source
                           ? ml_xml_writer_get_node (writer->xml, tier->origin.element)
                           : NULL;
  const MlXmlElement *unwrapped = written != NULL && ml_xml_node_get_parent (written) == list->owner
                                      ? ml_xml_node_get_element (written)
                                      : NULL;

  for (guint i = 0; unwrapped != NULL && i < unwrapped->n_attributes; i++)
    ml_xml_node_set_attribute (entry, unwrapped->attributes[i].name,
                               unwrapped->attributes[i].value);
  write_tier (entry, tier);
}

static void
write_bonuses (Writer *writer, MlXmlNode *node, const MlContinent *continent)
{
  List tiers = begin_list (node, "bonuses");

  if (ml_conquer_has_unwrapped_tiers (ml_xml_node_get_element (node)))
    for (MlXmlNode *unwrapped = ml_xml_node_first_child (node, "bonus"); unwrapped != NULL;
         unwrapped = ml_xml_node_next_sibling (unwrapped, "bonus"))
      ml_xml_node_remove (unwrapped);

  write_child_number (node, "bonus", &continent->bonus);
  ML_FOR_EACH (const MlTier, tier, continent->tiers)
    write_listed_tier (writer, &tiers, tier);
  end_list (&tiers, FALSE);
}

static void
write_continent (Writer *writer, const MlContinent *continent, guint index)
{
  MlXmlNode *node = begin_item (writer, &continent->group.item, "continent", index);
  List overrides = begin_list (node, "overrides");

  if (ml_continent_has_unwrapped_tiers (continent))
    write_unwrapped_tiers (writer, node, continent->tiers);
  else
    write_bonuses (writer, node, continent);
  write_components (writer, node, &continent->group, &continent->required);

  ML_FOR_EACH (const MlMember, override, continent->overrides)
    write_reference (writer, &overrides, &override->ref, override->origin, "override");
  end_list (&overrides, FALSE);
  settle (node);
}

static void
write_continents (Writer *writer, MlNotices *notices)
{
  g_autoptr (GArray) order = ml_conquer_order_continents (writer->map);
  gboolean lifted = FALSE;

  for (guint i = 0; i < order->len; i++)
    {
      const MlContinent *continent =
          ml_map_get_continent (writer->map, g_array_index (order, MlId, i));

      lifted = lifted || ml_map_index_of (writer->map, continent->group.item.id) != i;
      write_continent (writer, continent, i);
    }
  if (lifted)
    ml_notices_add (notices, ML_LEVEL_NOTE, NULL, 0,
                    _ ("Subcontinents were moved above the continents that use them."));
}

static void
write_positions (Writer *writer)
{
  const MlNumber *max = &ml_conquer_get_settings (writer->map)->max_positions;
  List positions = begin_list (writer->root, "positions");
  MlXmlNode *positions_node;

  ML_FOR_EACH_ITEM (MlGroup, position, writer->map, ML_KIND_POSITION)
    {
      MlXmlNode *node = claim_entry (writer, &positions, position->item.origin, "position");
      List territories = { ml_xml_node_get_parent (node), "position", node };

      ml_xml_node_mark_as_list (node);
      ML_FOR_EACH (const MlMember, member, position->members)
        {
          MlOrigin origin =
              find_origin (writer, member->origin, node) != NULL ? member->origin : (MlOrigin){ 0 };

          write_number_attribute (
              write_reference (writer, &territories, &member->ref, origin, "territory"), "start",
              &member->amount);
        }
      settle (node);
    }
  end_list (&positions, FALSE);

  positions_node = find_origin (writer, max->origin, writer->root);
  if (positions_node == NULL)
    positions_node = ml_xml_node_first_child (writer->root, "positions");
  if (positions_node != NULL)
    write_number_attribute (positions_node, "max", max);
}

static void
write_segment_number (Writer *writer,
                      MlXmlNode *node,
                      const char *tag,
                      const MlNumber *number,
                      guint index)
{
  MlXmlNode *child = find_unclaimed (writer, number->origin, node);

  if (!ml_number_is_present (number))
    return;
  if (child == NULL)
    child = ml_xml_node_append (node, tag);
  ml_xml_node_set_rank (child, (guint64) index << 32 | ml_conquer_rank_tag ("reinforcement", tag));
  write_number (child, number);
}

static void
write_segments (Writer *writer)
{
  GArray *segments = ml_conquer_get_settings (writer->map)->segments;
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  List list = begin_list (writer->root, "reinforcements");
  MlXmlNode *node = NULL;

  for (guint i = 0; i < segments->len; i++)
    {
      const MlSegment *segment = &g_array_index (segments, MlSegment, i);

      /* Segments that were written in one <reinforcement> stay together. */
      if (node == NULL || find_origin (writer, segment->origin, writer->root) != node)
        {
          node = claim_entry (writer, &list, segment->origin, "reinforcement");
          g_ptr_array_add (nodes, node);
        }
      write_segment_number (writer, node, "lower", &segment->lower, i);
      write_segment_number (writer, node, "upper", &segment->upper, i);
      write_segment_number (writer, node, "divisor", &segment->divisor, i);
    }

  for (guint i = 0; i < nodes->len; i++)
    settle (g_ptr_array_index (nodes, i));
  end_list (&list, FALSE);
}

static void
rewrite (Writer *writer, const MlOddity *oddity)
{
  MlXmlNode *node = ml_xml_writer_get_node (writer->xml, oddity->origin.element);

  if (oddity->kind == ML_ODDITY_NO_DECLARATION)
    ml_xml_writer_add_declaration (writer->xml);
  else if (oddity->kind == ML_ODDITY_COMPONENT_TAG)
    ml_xml_node_rename (node, "territory");
  else if (oddity->kind == ML_ODDITY_MISPLACED_REQUIRED
           || oddity->kind == ML_ODDITY_REPEATED_ELEMENT)
    ml_xml_node_remove (node);
  else if (oddity->kind == ML_ODDITY_DECIMAL_COMMA)
    {
      g_autofree char *factor = g_strdup (get_written_attribute (node, "factor"));

      ml_xml_node_set_attribute (node, "factor", g_strdelimit (factor, ",", '.'));
    }
}

static void
repair_oddities (Writer *writer, const MlSource *source, MlNotices *notices)
{
  const char *const messages[] = {
    [ML_ODDITY_OUT_OF_ORDER] = _ ("Tags were put in the order that the site requires."),
    [ML_ODDITY_WRAPPER] =
        _ ("Wrappers such as <territories>, which the site does not use, were dropped."),
    [ML_ODDITY_WRONG_ENCODING] =
        _ ("The text was rewritten in the encoding that the file declares."),
    [ML_ODDITY_GUESSED_ENCODING] =
        _ ("The text was rewritten in the encoding that the file declares."),
    [ML_ODDITY_LATE_DECLARATION] = _ ("Blank space before the XML declaration was dropped."),
  };
  gboolean told[G_N_ELEMENTS (messages)] = { FALSE };

  ML_FOR_EACH (const MlOddity, oddity, source->oddities)
    {
      if (oddity->kind == ML_ODDITY_WRAPPER)
        ml_xml_node_unwrap (ml_xml_writer_get_node (writer->xml, oddity->origin.element));
      else if (oddity->rewrite)
        rewrite (writer, oddity);

      if (oddity->kind < G_N_ELEMENTS (messages) && !told[oddity->kind])
        {
          told[oddity->kind] = TRUE;
          ml_notices_add (notices, ML_LEVEL_NOTE, NULL, 0, "%s", messages[oddity->kind]);
        }
    }
}

/* Transforms in another place get no rank, and so stay behind the element that they follow. */
static void
write_transforms (Writer *writer, const MlSource *source)
{
  g_autoptr (GHashTable) staying = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlOddity, oddity, source->oddities)
    if (oddity->kind == ML_ODDITY_MISPLACED_TRANSFORMS && !oddity->rewrite)
      g_hash_table_add (staying, ml_xml_writer_get_node (writer->xml, oddity->origin.element));
  for (MlXmlNode *node = ml_xml_node_first_child (writer->root, "transforms"); node != NULL;
       node = ml_xml_node_next_sibling (node, "transforms"))
    if (!g_hash_table_contains (staying, node))
      ml_xml_node_set_rank (node, rank_of (writer->root, "transforms", 0));

  ML_FOR_EACH (const MlKeptName, kept, source->kept_names)
    {
      MlXmlNode *node = ml_xml_writer_get_node (writer->xml, kept->origin.element);
      const char *name = ml_map_get_ref_name (writer->map, &kept->ref);

      if (name != NULL && kept->attribute != NULL)
        ml_xml_node_set_attribute (node, kept->attribute, name);
      else if (name != NULL)
        ml_xml_node_set_text (node, name);
    }
}

MlXmlWriter *
ml_conquer_write (MlMap *map, MlNotices *notices)
{
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (MlXmlDocument) document = source != NULL
                                           ? g_object_ref (ML_XML_DOCUMENT (source->document))
                                           : ml_xml_document_new_from_text (EMPTY_FILE, NULL, NULL);
  Writer writer = { .map = map,
                    .xml = ml_xml_writer_new (document),
                    .source = source != NULL ? source->item.id : 0 };

  writer.root = ml_xml_writer_get_root (writer.xml);
  if (source != NULL)
    {
      repair_oddities (&writer, source, notices);
      write_transforms (&writer, source);
    }

  write_child_number (writer.root, "minreinforcement", &ml_conquer_get_settings (map)->minimum);
  write_segments (&writer);
  write_positions (&writer);
  write_goals (&writer, ML_KIND_REQUIREMENT, "requirement");
  write_goals (&writer, ML_KIND_OBJECTIVE, "objective");
  write_continents (&writer, notices);
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    write_territory (&writer, territory, ml_map_index_of (map, territory->place.item.id));

  settle (writer.root);
  return writer.xml;
}

MlXmlWriter *
ml_conquer_write_respelt (MlMap *map)
{
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  MlXmlWriter *xml = ml_conquer_write (map, NULL);

  ML_FOR_EACH (const MlOddity, oddity, source->oddities)
    {
      MlXmlNode *node = ml_xml_writer_get_node (xml, oddity->origin.element);

      if (oddity->rewrite && oddity->kind == ML_ODDITY_MISSPELT_ELEMENT)
        ml_xml_node_rename (node, oddity->meant);
      else if (oddity->rewrite && oddity->kind == ML_ODDITY_MISSPELT_ATTRIBUTE)
        {
          ml_xml_node_set_attribute (node, oddity->meant,
                                     get_written_attribute (node, oddity->name));
          ml_xml_node_set_attribute (node, oddity->name, NULL);
        }
    }
  return xml;
}
