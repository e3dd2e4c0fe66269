#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-province-names.h"
#include "model/ml-board-edits.h"

static const MlCheck bad_layers = { "bad-layers", ML_LEVEL_ERROR,
                                    N_ ("Provinces of no possible kind") };
static const MlCheck missing_layer = { "missing-layer", ML_LEVEL_WARNING,
                                       N_ ("Links that no unit can use") };

/* Conquer Club's codes, under headings that speak of provinces. */
static const MlCheck duplicate_province = { "duplicate-territory", ML_LEVEL_ERROR,
                                            N_ ("Provinces with the same name") };
static const MlCheck no_links = { "no-borders", ML_LEVEL_WARNING, N_ ("Provinces without links") };

static void
check_names (MlProblems *problems, GHashTable *index, const MlProvince *province)
{
  const MlItem *item = &province->place.item;
  g_autofree const char **names = ml_province_list_names (province);

  for (const char **name = names; *name != NULL; name++)
    {
      MlId namesake = ml_province_index_find (index, *name);

      if (**name == '\0')
        ml_problems_add (
            problems, &ml_check_missing_name, item->id, item->origin,
            _ ("“%s” lacks its full name or its short name, or has an empty alias. Name it."),
            *item->name != '\0' ? item->name : province->short_name);
      else if (namesake != item->id)
        ml_problems_add (problems, &duplicate_province, item->id, item->origin,
                         _ ("“%s” is a name of both “%s” and “%s”. Change one."), *name,
                         ml_problems_name (problems, namesake), item->name)
            ->other = namesake;
    }

  if (*province->short_name != '\0' && !ml_short_name_is_valid (province->short_name))
    ml_problems_add (
        problems, &ml_check_bad_value, item->id, item->origin,
        _ ("The short name “%s” cannot stand in a list of links. Make it one word that does not end like a coast."),
        province->short_name)
        ->level = ML_LEVEL_WARNING;
}

static void
forbid_convoys (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ((MlProvince *) ml_edit_modify (edit, problem->subject))->is_convoyable = FALSE;
}

static void
check_layers (MlProblems *problems, const MlProvince *province)
{
  const MlItem *item = &province->place.item;
  gboolean has_coasts = ml_province_count_coasts (ml_problems_get_map (problems), province) > 0;
  gboolean army = province->admits[ML_LINK_ARMY];
  gboolean fleet = province->admits[ML_LINK_FLEET];
  const char *sentence = NULL;

  /* A province made in the editor is saved as land until a link says otherwise. */
  if (!army && !fleet && !has_coasts && item->origin.source != 0)
    sentence = _ ("“%s” is neither land nor sea. Choose its kind.");
  else if (has_coasts && fleet)
    sentence =
        _ ("“%s” has both named coasts and plain fleet links. Move the links to its coasts.");
  else if (has_coasts && !army)
    sentence = _ ("“%s” has named coasts but is not land. Draw an army link to it.");

  if (sentence != NULL)
    ml_problems_add_sentence (problems, &bad_layers, item->id, item->origin, sentence,
                              ML_NAMES (item->name));
  else if (province->is_convoyable && !(army && (fleet || has_coasts)))
    ml_problem_offer (
        ml_problems_add (
            problems, &bad_layers, item->id, item->origin,
            _ ("“%s” is marked as a convoyable coast, but is no coast. Turn that off."),
            item->name),
        (MlFix){ forbid_convoys, _ ("Turn Off") });
}

static gboolean
can_be_entered (MlMap *map, const MlLink *link)
{
  const MlCoast *coast = ml_map_get_coast (map, link->target.id);

  if (coast != NULL)
    return coast->is_listed && link->type == ML_LINK_FLEET;
  return ml_map_get_province (map, link->target.id)->admits[link->type];
}

static void
remove_link (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_set_link (edit, problem->subject, problem->other, fix->number, FALSE);
}

static void
remove_repeats (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlPlace *place = ml_edit_modify (edit, problem->subject);
  const MlLink *first = ml_place_find_link (place, problem->other, fix->number);

  for (guint i = place->links->len; i-- > 0;)
    {
      const MlLink *link = &g_array_index (place->links, MlLink, i);

      if (link != first && link->target.id == problem->other && link->type == (guint) fix->number)
        g_array_remove_index (place->links, i);
    }
}

static void
check_link (MlProblems *problems, const MlPlace *place, const MlLink *link)
{
  const char *const *names =
      ML_NAMES (place->item.name, ml_problems_name (problems, link->target.id));
  MlProblem *problem = NULL;

  if (ml_place_find_link (place, link->target.id, link->type) != link)
    {
      problem = ml_problems_add_sentence (problems, &ml_check_repeated_entry, place->item.id,
                                          link->origin,
                                          _ ("“%s” lists “%s” twice. Remove the repeat."), names);
      ml_problem_offer (problem, (MlFix){ remove_repeats, _ ("Remove Repeat"), TRUE,
                                          .number = (int) link->type });
    }
  else if (!can_be_entered (ml_problems_get_map (problems), link))
    {
      problem = ml_problems_add_sentence (
          problems, &missing_layer, place->item.id, link->origin,
          link->type == ML_LINK_ARMY
              ? _ (
                  "“%s” has an army link to “%s”, which armies cannot enter. Remove the link, or change that province’s kind.")
              : _ (
                  "“%s” has a fleet link to “%s”, which has no such coast. Remove the link, or change that province’s coasts."),
          names);
      ml_problem_offer (problem,
                        (MlFix){ remove_link, _ ("Remove Link"), .number = (int) link->type });
    }

  if (problem != NULL)
    {
      problem->other = link->target.id;
      problem->level = ML_LEVEL_WARNING;
    }
}

static gboolean
has_links (MlMap *map, const MlProvince *province)
{
  for (MlLayer side = 0; side < ML_N_COASTS; side++)
    if (ml_province_get_coast (map, province, side) != NULL
        && ml_province_get_coast (map, province, side)->place.links->len > 0)
      return TRUE;
  return province->place.links->len > 0;
}

static void
check_board (MlProblems *problems, MlId board)
{
  MlMap *map = ml_problems_get_map (problems);
  g_autoptr (GHashTable) index = ml_province_index_new (map, board);

  ML_FOR_EACH_PROVINCE (province, map, board)
    {
      const MlItem *item = &province->place.item;

      check_names (problems, index, province);
      check_layers (problems, province);
      if (!has_links (map, province))
        ml_problems_add (
            problems, &no_links, item->id, item->origin,
            _ ("“%s” is linked to no other province. Draw a link, or accept it as impassable."),
            item->name);
    }
}

void
ml_jdip_check_provinces (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlItem, source, map, ML_KIND_SOURCE)
    check_board (problems, source->id);
  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (link->target.id != 0)
        check_link (problems, place, link);

  ml_find_one_way_links (problems, ML_LINK_ARMY);
  ml_find_one_way_links (problems, ML_LINK_FLEET);
}
