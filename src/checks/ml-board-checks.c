/* The checks that suit any game. Links are indexed by target, so one-way links are found in one
 * pass; a disjoint-set forest finds the parts of a split board. */

#include "config.h"

#include "checks/ml-board-checks.h"

#include <glib/gi18n.h>

#include "base/ml-files.h"
#include "model/ml-board-edits.h"

const MlCheck ml_check_unknown_name = { "unknown-name", ML_LEVEL_ERROR,
                                        N_ ("Names that match nothing") };
const MlCheck ml_check_self_reference = { "self-reference", ML_LEVEL_ERROR,
                                          N_ ("Things that list themselves") };
const MlCheck ml_check_repeated_entry = { "repeated-entry", ML_LEVEL_ERROR,
                                          N_ ("Things listed twice") };
const MlCheck ml_check_bad_value = { "bad-value", ML_LEVEL_ERROR,
                                     N_ ("Missing or unreadable values") };
const MlCheck ml_check_missing_name = { "missing-name", ML_LEVEL_ERROR, N_ ("Missing names") };
const MlCheck ml_check_missing_coordinates = { "missing-coordinates", ML_LEVEL_ERROR,
                                               N_ ("Missing coordinates") };
const MlCheck ml_check_duplicate_territory = { "duplicate-territory", ML_LEVEL_ERROR,
                                               N_ ("Territories with the same name") };
const MlCheck ml_check_nonstandard_form = { "nonstandard-form", ML_LEVEL_WARNING,
                                            N_ ("Nonstandard XML") };
const MlCheck ml_check_one_way_border = { "one-way-border", ML_LEVEL_WARNING,
                                          N_ ("One-way borders") };
const MlCheck ml_check_no_borders = { "no-borders", ML_LEVEL_WARNING,
                                      N_ ("Territories that border nothing") };
const MlCheck ml_check_unreachable = { "unreachable", ML_LEVEL_WARNING,
                                       N_ ("Territories that cannot be reached") };
const MlCheck ml_check_split_map = { "split-map", ML_LEVEL_WARNING, N_ ("Parts that are cut off") };

/* The way back gets the same conditions, so that the border is conditional both ways. */
static void
make_two_way (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  const MlPlace *place = ml_map_get_place (ml_edit_get_map (edit), problem->subject);
  g_autoptr (GArray) conditions = ml_array_new (MlRef);

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->target.id == problem->other && link->type == (guint) fix->number
        && !ml_ref_is_empty (&link->condition))
      g_array_append_val (conditions, link->condition);
  ml_edit_set_link_conditions (edit, problem->other, problem->subject, fix->number,
                               (const MlRef *) (gpointer) conditions->data, conditions->len);
}

static void
remove_link (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_set_link (edit, problem->subject, problem->other, fix->number, FALSE);
}

static void
report_one_way (MlProblems *problems, MlId place, const MlLink *link)
{
  MlProblem *problem = ml_problems_add (
      problems, &ml_check_one_way_border, place, link->origin,
      _ ("“%s” borders “%s”, but not the other way round. Make the border two-way, or accept it."),
      ml_problems_name (problems, place), ml_problems_name (problems, link->target.id));

  problem->other = link->target.id;
  ml_problem_offer (problem,
                    (MlFix){ make_two_way, _ ("Make Two-Way"), .number = (int) link->type });
  ml_problem_offer (problem,
                    (MlFix){ remove_link, _ ("Remove Border"), .number = (int) link->type });
}

typedef struct
{
  MlId from;
  guint next; /* the target's next arrival, or 0 */
} Arrival;

/* Chains the links of @type by their target; @first is by id. */
static GArray *
list_arrivals (MlMap *map, guint type, guint *first)
{
  GArray *arrivals = g_array_set_size (ml_array_new (Arrival), 1);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->type == type)
        {
          Arrival arrival = { place->item.id, first[link->target.id] };

          first[link->target.id] = arrivals->len;
          g_array_append_val (arrivals, arrival);
        }
  return arrivals;
}

void
ml_find_one_way_links (MlProblems *problems, guint type)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree guint *first = g_new0 (guint, ml_map_get_id_limit (map));
  g_autofree MlId *settled_for = g_new0 (MlId, ml_map_get_id_limit (map));
  g_autoptr (GArray) arrivals = list_arrivals (map, type, first);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      MlId id = place->item.id;

      for (guint i = first[id]; i != 0; i = g_array_index (arrivals, Arrival, i).next)
        settled_for[g_array_index (arrivals, Arrival, i).from] = id;

      ML_FOR_EACH (const MlLink, link, place->links)
        if (link->type == type && link->target.id != 0 && settled_for[link->target.id] != id)
          {
            settled_for[link->target.id] = id;
            report_one_way (problems, id, link);
          }
    }
}

/* The parts of the board are disjoint sets, each led by its first place. */
typedef struct
{
  MlId leader;
  guint size;
  gboolean leaves;
  gboolean is_reached;
} Node;

static MlId
find_leader (Node *nodes, MlId id)
{
  while (nodes[id].leader != id)
    id = nodes[id].leader = nodes[nodes[id].leader].leader;
  return id;
}

static void
join (Node *nodes, MlId a, MlId b)
{
  MlId leader_a = find_leader (nodes, a);
  MlId leader_b = find_leader (nodes, b);
  MlId first = MIN (leader_a, leader_b);
  MlId second = MAX (leader_a, leader_b);

  if (first != second)
    {
      nodes[second].leader = first;
      nodes[first].size += nodes[second].size;
    }
}

static Node *
connect_places (MlMap *map, guint types)
{
  Node *nodes = g_new0 (Node, ml_map_get_id_limit (map));

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    nodes[item->id] = (Node){ item->id, 1 };

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if ((types & ML_LINK_MASK (link->type)) && link->target.id != place->item.id)
        {
          nodes[place->item.id].leaves = TRUE;
          nodes[link->target.id].is_reached = TRUE;
          if (link->target.id != 0)
            join (nodes, place->item.id, link->target.id);
        }
  return nodes;
}

static MlId
find_mainland (MlMap *map, const Node *nodes)
{
  MlId mainland = 0;

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    if (nodes[item->id].leader == item->id && nodes[item->id].size > nodes[mainland].size)
      mainland = item->id;
  return mainland;
}

GPtrArray *
ml_map_name_cut_off_places (MlMap *map, guint types)
{
  g_autofree Node *nodes = connect_places (map, types);
  MlId mainland = find_mainland (map, nodes);
  GPtrArray *names = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    if (find_leader (nodes, item->id) != mainland)
      g_ptr_array_add (names, item->name);
  return names;
}

void
ml_find_isolated_places (MlProblems *problems, guint types)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autofree Node *nodes = connect_places (map, types);
  MlId mainland = find_mainland (map, nodes);

  ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
    {
      const Node *node = &nodes[item->id];
      const char *name = ml_problems_name (problems, item->id);

      if (!node->leaves)
        ml_problems_add (
            problems, &ml_check_no_borders, item->id, item->origin,
            _ ("“%s” borders nothing, so its troops can never leave. Draw a border from it."),
            name);
      if (!node->is_reached)
        ml_problems_add (
            problems, &ml_check_unreachable, item->id, item->origin,
            _ ("Nothing borders “%s”, so it can never be conquered. Draw a border to it."), name);

      /* A place without links has its own warning. */
      if (node->leader == item->id && item->id != mainland && node->size > 1)
        ml_problems_add (
            problems, &ml_check_split_map, item->id, item->origin,
            ngettext (
                "“%s” and %u other territory are cut off from the rest of the map. Draw a border between the parts.",
                "“%s” and %u other territories are cut off from the rest of the map. Draw a border between the parts.",
                node->size - 1),
            name, node->size - 1);
    }
}

static const MlCheck bad_picture = { "bad-picture", ML_LEVEL_WARNING,
                                     N_ ("Pictures that cannot be used") };

static char *
name_picture (const MlSheet *sheet)
{
  g_autoptr (GFile) file =
      sheet->picture_uri != NULL ? g_file_new_for_uri (sheet->picture_uri) : NULL;

  return file != NULL ? ml_file_dup_display_name (file)
                      : g_strdup (sheet->label != NULL ? sheet->label : sheet->item.name);
}

void
ml_report_bad_picture (MlProblems *problems,
                       const MlSheet *sheet,
                       MlOrigin origin,
                       const char *cause)
{
  g_autofree char *name = name_picture (sheet);

  /* Translators: a file's name, and a sentence that gives the cause. */
  ml_problems_add (problems, &bad_picture, sheet->item.id, origin, _ ("“%s” cannot be used. %s"),
                   name, cause)
      ->sheet = sheet->item.id;
}

void
ml_check_pictures (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlSheet, sheet, map, ML_KIND_SHEET)
    if (ml_map_get_picture_state (map, sheet->item.id).fault != NULL)
      ml_report_bad_picture (problems, sheet, sheet->item.origin,
                             ml_map_get_picture_state (map, sheet->item.id).fault);
}
