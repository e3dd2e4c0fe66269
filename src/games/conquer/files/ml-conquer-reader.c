#include "config.h"

#include "games/conquer/files/ml-conquer-xml.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "games/conquer/files/ml-conquer-grammar.h"
#include "model/ml-leftovers.h"

typedef struct
{
  MlEdit *edit;
  MlMap *map;
  MlMap *before; /* as it was, for ids and colours */
  MlId source;
  MlSettings *settings;
  GPtrArray *elements[ML_N_KINDS]; /* that become items of each kind */
  GPtrArray *settings_elements;
  MlId *item_ids; /* by element number */
} Reader;

static const struct
{
  const char *tag;
  const MlItemClass *klass;
} item_types[] = {
  { "territory", &ml_territory_class }, { "continent", &ml_continent_class },
  { "objective", &ml_objective_class }, { "requirement", &ml_requirement_class },
  { "position", &ml_position_class },
};

static MlOrigin
get_origin (Reader *reader, const MlXmlElement *element)
{
  return element != NULL ? (MlOrigin){ reader->source, element->number, element->line }
                         : (MlOrigin){ 0 };
}

/* @element may be NULL. */
static MlNumber
read_number (Reader *reader, const MlXmlElement *element)
{
  MlNumber number = ml_number_parse (element != NULL ? element->text : NULL, FALSE);

  number.origin = get_origin (reader, element);
  return number;
}

static MlNumber
read_child_number (Reader *reader, const MlXmlElement *parent, const char *tag)
{
  return read_number (reader, ml_xml_element_find_child (parent, tag));
}

static MlNumber
read_attribute_number (Reader *reader,
                       const MlXmlElement *element,
                       const char *name,
                       gboolean decimal)
{
  MlNumber number = ml_number_parse (ml_xml_element_get_attribute (element, name), decimal);

  number.origin = get_origin (reader, element);
  return number;
}

static char *
dup_trimmed_attribute (const MlXmlElement *element, const char *name)
{
  const char *value = ml_xml_element_get_attribute (element, name);

  return value != NULL ? g_strstrip (g_strdup (value)) : NULL;
}

static MlMember
read_member (Reader *reader, const MlXmlElement *element, MlKind kind)
{
  return (MlMember){ .ref = ml_map_resolve (reader->map, ML_MASK (kind), element->text),
                     .origin = get_origin (reader, element) };
}

static MlMember
read_component (Reader *reader, const MlXmlElement *element, MlKind kind)
{
  g_autofree char *type = dup_trimmed_attribute (element, "type");
  MlMember member = read_member (reader, element, kind);

  for (MlRole role = 0; role < ML_N_ROLES; role++)
    if (g_strcmp0 (type, ml_conquer_role_to_string (role)) == 0)
      member.role = role;
  if (member.role == ML_ROLE_PLAIN)
    member.bad_role = ml_text_intern (type);
  member.amount = read_attribute_number (reader, element, "factor", TRUE);
  return member;
}

static void
read_components (Reader *reader, const MlXmlElement *element, MlGroup *group, MlNumber *required)
{
  *required = read_child_number (reader, element, "required");

  ML_XML_FOR_EACH_CHILD (list, element)
    if (ml_xml_element_is (list, "components"))
      ML_XML_FOR_EACH_CHILD (child, list)
        {
          gboolean is_territory =
              ml_xml_element_is (child, "territory") || ml_xml_element_is (child, "component");

          if (is_territory || ml_xml_element_is (child, "continent"))
            {
              MlMember member =
                  read_component (reader, child, is_territory ? ML_KIND_PLACE : ML_KIND_GROUP);

              g_array_append_val (group->members, member);
            }
          else if (ml_xml_element_is (child, "required") && !ml_number_is_present (required))
            *required = read_number (reader, child);
        }
}

static void
read_tiers (Reader *reader, const MlXmlElement *list, MlContinent *continent)
{
  ML_XML_FOR_EACH_CHILD (child, list)
    if (ml_xml_element_is (child, "bonus"))
      {
        MlTier tier = { read_attribute_number (reader, child, "required", FALSE),
                        read_number (reader, child), get_origin (reader, child) };

        g_array_append_val (continent->tiers, tier);
      }
}

static void
read_continent (Reader *reader, const MlXmlElement *element, MlContinent *continent)
{
  continent->tiers_are_unwrapped = ml_conquer_has_unwrapped_tiers (element);
  if (continent->tiers_are_unwrapped)
    read_tiers (reader, element, continent);
  else
    continent->bonus = read_child_number (reader, element, "bonus");
  read_components (reader, element, &continent->group, &continent->required);

  ML_XML_FOR_EACH_CHILD (list, element)
    if (ml_xml_element_is (list, "bonuses"))
      read_tiers (reader, list, continent);
    else if (ml_xml_element_is (list, "overrides"))
      ML_XML_FOR_EACH_CHILD (child, list)
        if (ml_xml_element_is (child, "override"))
          {
            MlMember override = read_member (reader, child, ML_KIND_GROUP);

            g_array_append_val (continent->overrides, override);
          }
}

static void
read_links (Reader *reader, const MlXmlElement *list, guint type, MlPlace *place)
{
  ML_XML_FOR_EACH_CHILD (child, list)
    if (ml_xml_element_is (child, ml_conquer_game.link_types[type].id))
      {
        g_autofree char *condition =
            type == ML_LINK_BORDER ? dup_trimmed_attribute (child, "condition") : NULL;
        MlLink link = { .target =
                            ml_map_resolve (reader->map, ML_MASK (ML_KIND_PLACE), child->text),
                        .type = type,
                        .origin = get_origin (reader, child) };

        if (condition != NULL)
          link.condition = ml_map_resolve (reader->map, ML_CONDITION_KINDS, condition);
        g_array_append_val (place->links, link);
      }
}

/* A missing coordinate takes the origin of <coordinates>, the element that lacks it. */
static void
read_marker (Reader *reader, const MlXmlElement *coordinates, MlSheetSize size, MlPlace *place)
{
  MlMarker marker = {
    .sheet = ml_conquer_get_sheet (reader->map, size),
    .x = read_child_number (reader, coordinates, size == ML_SHEET_SMALL ? "smallx" : "largex"),
    .y = read_child_number (reader, coordinates, size == ML_SHEET_SMALL ? "smally" : "largey"),
  };

  if (!ml_number_is_present (&marker.x))
    marker.x.origin = get_origin (reader, coordinates);
  if (!ml_number_is_present (&marker.y))
    marker.y.origin = get_origin (reader, coordinates);
  g_array_append_val (place->markers, marker);
}

static void
read_territory (Reader *reader, const MlXmlElement *element, MlTerritory *territory)
{
  const MlXmlElement *coordinates = ml_xml_element_find_child (element, "coordinates");
  const MlXmlElement *neutral = ml_xml_element_find_child (element, "neutral");
  g_autofree char *killer = neutral != NULL ? dup_trimmed_attribute (neutral, "killer") : NULL;

  ML_XML_FOR_EACH_CHILD (list, element)
    if (ml_xml_element_is (list, "borders"))
      read_links (reader, list, ML_LINK_BORDER, &territory->place);
    else if (ml_xml_element_is (list, "bombardments"))
      read_links (reader, list, ML_LINK_BOMBARDMENT, &territory->place);

  if (coordinates != NULL)
    {
      read_marker (reader, coordinates, ML_SHEET_SMALL, &territory->place);
      read_marker (reader, coordinates, ML_SHEET_LARGE, &territory->place);
    }

  territory->neutral = read_number (reader, neutral);
  territory->killer = g_strcmp0 (killer, "yes") == 0;
  if (!territory->killer && g_strcmp0 (killer, "no") != 0)
    territory->bad_killer = ml_text_intern (killer);
  territory->bonus = read_child_number (reader, element, "bonus");
}

static void
read_position (Reader *reader, const MlXmlElement *element, MlGroup *position)
{
  ML_XML_FOR_EACH_CHILD (child, element)
    if (ml_xml_element_is (child, "territory"))
      {
        MlMember member = read_member (reader, child, ML_KIND_PLACE);

        member.amount = read_attribute_number (reader, child, "start", FALSE);
        g_array_append_val (position->members, member);
      }
}

/* People write several segments in one <reinforcement>: a repeated tag starts the next. */
static void
read_segments (Reader *reader, const MlXmlElement *element)
{
  MlSegment segment = { .origin = get_origin (reader, element) };
  MlNumber *fields[] = { NULL, &segment.lower, &segment.upper, &segment.divisor };

  ML_XML_FOR_EACH_CHILD (child, element)
    {
      MlNumber *field = fields[ml_conquer_rank_tag ("reinforcement", child->name)];

      if (field == NULL)
        continue;
      if (ml_number_is_present (field))
        {
          g_array_append_val (reader->settings->segments, segment);
          segment = (MlSegment){ .origin = segment.origin };
        }
      *field = read_number (reader, child);
    }
  g_array_append_val (reader->settings->segments, segment);
}

static void
read_setting (Reader *reader, const MlXmlElement *element)
{
  MlSettings *settings = reader->settings;

  reader->item_ids[element->number] = settings->item.id;
  if (ml_xml_element_is (element, "minreinforcement") && !ml_number_is_present (&settings->minimum))
    settings->minimum = read_number (reader, element);
  else if (ml_xml_element_is (element, "positions")
           && !ml_number_is_present (&settings->max_positions))
    settings->max_positions = read_attribute_number (reader, element, "max", FALSE);
  else if (ml_xml_element_is (element, "reinforcements"))
    ML_XML_FOR_EACH_CHILD (child, element)
      if (ml_xml_element_is (child, "reinforcement"))
        read_segments (reader, child);
}

static void
read_item (Reader *reader, const MlXmlElement *element)
{
  MlItem *item = ml_edit_modify (reader->edit, reader->item_ids[element->number]);

  if (item->klass == &ml_territory_class)
    read_territory (reader, element, (MlTerritory *) item);
  else if (item->klass == &ml_continent_class)
    read_continent (reader, element, (MlContinent *) item);
  else if (item->klass == &ml_position_class)
    read_position (reader, element, (MlGroup *) item);
  else
    read_components (reader, element, (MlGroup *) item, &((MlGoal *) item)->required);
}

static void
collect_elements (Reader *reader, const MlXmlElement *parent)
{
  gboolean in_positions = ml_xml_element_is (parent, "positions");

  ML_XML_FOR_EACH_CHILD (child, parent)
    {
      GPtrArray *list = in_positions ? NULL : reader->settings_elements;

      for (gsize i = 0; i < G_N_ELEMENTS (item_types); i++)
        if (ml_xml_element_is (child, item_types[i].tag)
            && in_positions == (item_types[i].klass == &ml_position_class))
          list = reader->elements[item_types[i].klass->kind];

      if (list != NULL)
        g_ptr_array_add (list, (gpointer) child);
      if (!in_positions
          && (ml_conquer_is_wrapper (child->name) || ml_xml_element_is (child, "positions")))
        collect_elements (reader, child);
    }
}

static const char *
get_name (const MlXmlElement *element, MlKind kind)
{
  const MlXmlElement *name =
      kind != ML_KIND_POSITION ? ml_xml_element_find_child (element, "name") : NULL;

  return name != NULL ? name->text : "";
}

/* The item of the old map that the @index-th element stands for, or NULL. */
static const MlItem *
find_predecessor (Reader *reader, MlKind kind, guint index, GHashTable *names)
{
  const char *name = get_name (g_ptr_array_index (reader->elements[kind], index), kind);
  const MlItem *namesake =
      ml_map_get (reader->before, ml_map_find (reader->before, ML_MASK (kind), name));
  const MlItem *in_place = ml_map_nth (reader->before, kind, index);

  if (namesake != NULL)
    return namesake;
  return in_place != NULL
                 && (*in_place->name == '\0' || !g_hash_table_contains (names, in_place->name))
             ? in_place
             : NULL;
}

static void
create_items (Reader *reader, const MlItemClass *klass)
{
  GPtrArray *elements = reader->elements[klass->kind];
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < elements->len && ml_map_count (reader->before, klass->kind) > 0; i++)
    g_hash_table_add (names, (gpointer) get_name (g_ptr_array_index (elements, i), klass->kind));

  for (guint i = 0; i < elements->len; i++)
    {
      const MlXmlElement *element = g_ptr_array_index (elements, i);
      const MlItem *predecessor = find_predecessor (reader, klass->kind, i, names);
      MlItem *item = ml_item_new (klass, get_name (element, klass->kind));

      item->id = predecessor != NULL ? predecessor->id : 0;
      item->origin = get_origin (reader, element);
      item->name_origin = get_origin (reader, ml_xml_element_find_child (element, "name"));
      if (ml_item_is_a (predecessor, &ml_group_class))
        ((MlGroup *) item)->colour = ((const MlGroup *) predecessor)->colour;
      ml_edit_insert (reader->edit, item, i);
      reader->item_ids[element->number] = item->id;
    }
}

static void
remove_all (Reader *reader, MlKind kind)
{
  for (guint i = ml_map_count (reader->map, kind); i-- > 0;)
    ml_edit_remove (reader->edit, ((const MlItem *) ml_map_nth (reader->map, kind, i))->id);
}

/* If the corrected file exceeds a limit, the misspellings stay. */
static void
respell (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (MlXmlWriter) xml = ml_conquer_write_respelt (map);
  g_autoptr (GString) text = ml_xml_writer_print (xml);
  g_autoptr (MlXmlDocument) document =
      ml_xml_document_new_from_text (text->str, ML_XML_DOCUMENT (source->document), NULL);

  if (document != NULL)
    ml_conquer_read (edit, document, NULL);
}

static void
replace_items (Reader *reader, MlXmlDocument *document)
{
  MlSource *source;

  remove_all (reader, ML_KIND_SOURCE);
  source = ml_edit_add (reader->edit, &ml_source_class, NULL);
  source->document = g_object_ref (G_OBJECT (document));
  source->respell = respell;
  reader->source = source->item.id;

  reader->settings = ml_edit_modify (reader->edit, ml_conquer_get_settings (reader->map)->item.id);
  reader->settings->item.origin = get_origin (reader, ml_xml_document_get_root (document));
  reader->settings->minimum = reader->settings->max_positions = (MlNumber){ 0 };
  g_array_set_size (reader->settings->segments, 0);
  for (guint i = 0; i < reader->settings_elements->len; i++)
    read_setting (reader, g_ptr_array_index (reader->settings_elements, i));

  /* Every name must be known before the first reference is read. */
  for (gsize i = 0; i < G_N_ELEMENTS (item_types); i++)
    {
      remove_all (reader, item_types[i].klass->kind);
      create_items (reader, item_types[i].klass);
    }
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    for (guint i = 0; i < reader->elements[kind]->len; i++)
      read_item (reader, g_ptr_array_index (reader->elements[kind], i));

  ml_conquer_find_oddities (reader->map, source, reader->item_ids);
  ml_edit_keep_leftovers (reader->edit, reader->before);
}

static gboolean
check_size (Reader *reader, GError **error)
{
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (reader->elements[kind]->len > ML_MAX_PLACES)
      {
        const MlXmlElement *first_extra = g_ptr_array_index (reader->elements[kind], ML_MAX_PLACES);

        ml_set_error (error, ML_ERROR_TOO_LARGE, first_extra->line,
                      _ ("The map has more than %d <%s> tags."), ML_MAX_PLACES, first_extra->name);
        return FALSE;
      }
  return TRUE;
}

gboolean
ml_conquer_read (MlEdit *edit, MlXmlDocument *document, GError **error)
{
  const MlXmlElement *root = ml_xml_document_get_root (document);
  g_autoptr (MlMap) before = ml_map_snapshot (ml_edit_get_map (edit));
  g_autoptr (GPtrArray) settings_elements = g_ptr_array_new ();
  g_autofree MlId *item_ids = g_new0 (MlId, ml_xml_document_count_elements (document) + 1);
  Reader reader = { .edit = edit,
                    .map = ml_edit_get_map (edit),
                    .before = before,
                    .settings_elements = settings_elements,
                    .item_ids = item_ids };
  gboolean fits;

  if (!ml_conquer_check_root (document, error))
    return FALSE;

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    reader.elements[kind] = g_ptr_array_new ();
  collect_elements (&reader, root);
  fits = check_size (&reader, error);
  if (fits)
    replace_items (&reader, document);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    g_ptr_array_unref (reader.elements[kind]);
  return fits;
}
