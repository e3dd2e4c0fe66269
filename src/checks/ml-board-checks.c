/* The checks that suit any game. A disjoint-set forest finds the parts of a split board. */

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

void
ml_find_one_way_links (MlProblems *problems, guint type)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlLinkGraph *graph = ml_problems_get_graph (problems);
  /* By place: the latest place that it was seen to link to. */
  g_autofree const MlPlace **links_to = g_new0 (const MlPlace *, graph->n_places + 1);

  for (guint i = 0; i < graph->n_places; i++)
    {
      const MlPlace *place = ml_map_nth (map, ML_KIND_PLACE, i);
      const MlLink *link = (const MlLink *) (gpointer) place->links->data;

      ML_FOR_EACH_EDGE (edge, graph->in, i)
        if (edge->type == type)
          links_to[edge->place] = place;

      ML_FOR_EACH_EDGE (edge, graph->out, i)
        if (edge->type == type && links_to[edge->place] != place)
          {
            const MlItem *target = ml_map_nth (map, ML_KIND_PLACE, edge->place);

            while (link->type != type || link->target.id != target->id)
              link++;
            report_one_way (problems, place->item.id, link);
          }
    }
}

/* The parts of the board are disjoint sets, each led by its first place. */
typedef struct
{
  guint leader;
  guint size;
  gboolean leaves;
  gboolean is_reached;
} Node;

static guint
find_leader (Node *nodes, guint place)
{
  while (nodes[place].leader != place)
    place = nodes[place].leader = nodes[nodes[place].leader].leader;
  return place;
}

static void
join (Node *nodes, guint a, guint b)
{
  guint leader_a = find_leader (nodes, a);
  guint leader_b = find_leader (nodes, b);
  guint first = MIN (leader_a, leader_b);
  guint second = MAX (leader_a, leader_b);

  if (first != second)
    {
      nodes[second].leader = first;
      nodes[first].size += nodes[second].size;
    }
}

static Node *
connect_places (const MlLinkGraph *graph, guint types)
{
  Node *nodes = g_new0 (Node, graph->n_places + 1);

  for (guint i = 0; i < graph->n_places; i++)
    nodes[i] = (Node){ i, 1 };

  for (guint i = 0; i < graph->n_places; i++)
    ML_FOR_EACH_EDGE (edge, graph->out, i)
      if (types & ML_LINK_MASK (edge->type))
        {
          nodes[i].leaves = TRUE;
          nodes[edge->place].is_reached = TRUE;
          join (nodes, i, edge->place);
        }
  return nodes;
}

static guint
find_mainland (const Node *nodes, guint n_places)
{
  guint mainland = 0;

  for (guint i = 0; i < n_places; i++)
    if (nodes[i].leader == i && nodes[i].size > nodes[mainland].size)
      mainland = i;
  return mainland;
}

GPtrArray *
ml_map_name_cut_off_places (MlMap *map, const MlLinkGraph *graph, guint types)
{
  g_autofree Node *nodes = connect_places (graph, types);
  guint mainland = find_mainland (nodes, graph->n_places);
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < graph->n_places; i++)
    if (find_leader (nodes, i) != mainland)
      g_ptr_array_add (names, ((const MlItem *) ml_map_nth (map, ML_KIND_PLACE, i))->name);
  return names;
}

/* Such a link makes no edge, and has its own error. */
static gboolean
links_to_unknown_name (const MlPlace *place, guint types)
{
  ML_FOR_EACH (const MlLink, link, place->links)
    if ((types & ML_LINK_MASK (link->type)) && link->target.id == 0)
      return TRUE;
  return FALSE;
}

void
ml_find_isolated_places (MlProblems *problems, guint types)
{
  const MlLinkGraph *graph = ml_problems_get_graph (problems);
  g_autofree Node *nodes = connect_places (graph, types);
  guint mainland = find_mainland (nodes, graph->n_places);

  for (guint i = 0; i < graph->n_places; i++)
    {
      const MlPlace *place = ml_map_nth (ml_problems_get_map (problems), ML_KIND_PLACE, i);
      const MlItem *item = &place->item;
      const Node *node = &nodes[i];
      const char *name = ml_problems_name (problems, item->id);

      if (!node->leaves && !links_to_unknown_name (place, types))
        ml_problems_add (
            problems, &ml_check_no_borders, item->id, item->origin,
            _ ("“%s” borders nothing, so its troops can never leave. Draw a border from it."),
            name);
      if (!node->is_reached)
        ml_problems_add (
            problems, &ml_check_unreachable, item->id, item->origin,
            _ ("Nothing borders “%s”, so it can never be conquered. Draw a border to it."), name);

      /* A place without links has its own warning. */
      if (node->leader == i && i != mainland && node->size > 1)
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
