/* What the reader noticed about how the file is written. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/ml-source.h"
#include "rules/checks/ml-conquer-checks.h"
#include "rules/ml-name-index.h"

static const MlCheck tag_order = { "tag-order", ML_LEVEL_WARNING, N_ ("Tags out of order") };
static const MlCheck unknown_tag = { "unknown-tag", ML_LEVEL_NOTE, N_ ("Unknown tags") };

/* Each sentence may use the oddity's name, and then the nearest known one. */
static const struct
{
  const MlCheck *check;
  const char *sentence;
  const char *fix_label;
  const char *with_guess;
} forms[] = {
  [ML_ODDITY_OUT_OF_ORDER] = { &tag_order,
                               N_ ("<%s> comes later than the site expects. Saving puts it in order.") },
  [ML_ODDITY_WRAPPER] = { &tag_order,
                          N_ ("The site does not use a <%s> wrapper. Saving drops it and keeps what is inside.") },
  [ML_ODDITY_WRONG_ENCODING] = { &ml_check_nonstandard_form,
                                 N_ ("The file should be in %s, but is not. Saving converts it.") },
  [ML_ODDITY_LATE_DECLARATION] = { &ml_check_nonstandard_form,
                                   N_ ("The XML declaration is not at the very start of the file. Saving moves it there.") },
  [ML_ODDITY_NO_DECLARATION] = { &ml_check_nonstandard_form,
                                 N_ ("The file has no XML declaration on its first line. Add one."),
                                 N_ ("Add Declaration") },
  [ML_ODDITY_COMPONENT_TAG] = { &ml_check_nonstandard_form,
                                N_ ("<component> is an old way to list a territory. Rewrite it as <territory>."),
                                N_ ("Rewrite") },
  [ML_ODDITY_MISPLACED_REQUIRED] = { &ml_check_nonstandard_form,
                                     N_ ("<required> stands inside <components>. Rewrite it to come after them."),
                                     N_ ("Rewrite") },
  [ML_ODDITY_DECIMAL_COMMA] = { &ml_check_nonstandard_form,
                                N_ ("The factor “%s” has a decimal comma. Rewrite it with a point."),
                                N_ ("Rewrite") },
  [ML_ODDITY_REPEATED_ELEMENT] = { &ml_check_repeated_entry,
                                   N_ ("<%s> is given twice, and only the first is used. Remove the repeat."),
                                   N_ ("Remove Repeat") },
  [ML_ODDITY_UNKNOWN_ELEMENT] = { &unknown_tag,
                                  N_ ("Marchland does not know <%s> in this place, and keeps it as written."),
                                  NULL,
                                  N_ ("Marchland does not know <%s> in this place, and keeps it as written. Did you mean <%s>?") },
  [ML_ODDITY_UNKNOWN_ATTRIBUTE] = { &unknown_tag,
                                    N_ ("Marchland does not know the attribute “%s” in this place, and keeps it as written."),
                                    NULL,
                                    N_ ("Marchland does not know the attribute “%s” in this place, and keeps it as written. Did you mean “%s”?") },
};

static void
add_element (GHashTable *elements, MlOrigin origin, gconstpointer part)
{
  g_hash_table_insert (elements, GUINT_TO_POINTER (origin.element), (gpointer) part);
}

/* The elements that can have attributes and are still in the map. Each leads to the number that
 * it holds, if any. */
static GHashTable *
collect_elements (MlMap *map)
{
  const MlNumber *max_positions = &ml_conquer_get_settings (map)->max_positions;
  GHashTable *elements = g_hash_table_new (NULL, NULL);

  add_element (elements, max_positions->origin, max_positions);
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    {
      ML_FOR_EACH (const MlLink, link, territory->place.links)
        add_element (elements, link->origin, NULL);
      if (ml_number_is_present (&territory->neutral))
        add_element (elements, territory->neutral.origin, &territory->neutral);
    }
  ML_FOR_EACH_ITEM (MlContinent, continent, map, ML_KIND_GROUP)
    ML_FOR_EACH (const MlTier, tier, continent->tiers)
      add_element (elements, tier->origin, &tier->bonus);
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (ml_item_is_a (ml_map_nth (map, kind, 0), &ml_group_class))
      ML_FOR_EACH_ITEM (MlGroup, group, map, kind)
        ML_FOR_EACH (const MlMember, member, group->members)
          add_element (elements, member->origin, &member->amount);
  return elements;
}

static gboolean
has_required (const MlItem *item)
{
  return ml_number_is_present (item->klass == &ml_continent_class
                                   ? &((const MlContinent *) item)->required
                                   : &((const MlGoal *) item)->required);
}

/* A factor is written anew, with a point, once it has changed. */
static gboolean
keeps_comma (const MlOddity *oddity, const MlNumber *factor)
{
  MlNumber written = ml_number_parse (oddity->name, TRUE);

  return factor != NULL && ml_number_equal (factor, &written);
}

static gboolean
is_still_there (MlMap *map, const MlOddity *oddity, GHashTable *elements)
{
  const MlItem *item = ml_map_get (map, oddity->item);
  gpointer element = GUINT_TO_POINTER (oddity->origin.element);

  if (oddity->rewrite || (oddity->item != 0 && item == NULL))
    return FALSE;
  if (oddity->kind == ML_ODDITY_DECIMAL_COMMA)
    return keeps_comma (oddity, g_hash_table_lookup (elements, element));
  if (oddity->kind == ML_ODDITY_MISPLACED_REQUIRED)
    return ml_item_is_a (item, &ml_group_class) && has_required (item);
  if (oddity->kind == ML_ODDITY_COMPONENT_TAG
      || (oddity->kind == ML_ODDITY_UNKNOWN_ATTRIBUTE && oddity->known_names[0] != NULL))
    return g_hash_table_contains (elements, element);
  return TRUE;
}

static void
rewrite (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlSource *source;

  if (ml_map_get (ml_edit_get_map (edit), problem->origin.source) == NULL)
    return;
  source = ml_edit_modify (edit, problem->origin.source);
  g_array_index (source->oddities, MlOddity, fix->number).rewrite = TRUE;
}

static void
report (MlProblems *problems, const MlOddity *oddity, guint index)
{
  const char *guess =
      oddity->known_names != NULL ? ml_find_nearest_name (oddity->known_names, oddity->name) : NULL;
  const char *sentence =
      guess != NULL ? forms[oddity->kind].with_guess : forms[oddity->kind].sentence;
  const char *fix_label = forms[oddity->kind].fix_label;
  MlProblem *problem =
      ml_problems_add_sentence (problems, forms[oddity->kind].check, oddity->item, oddity->origin,
                                _ (sentence), ML_NAMES (oddity->name, guess));

  problem->is_about_text = TRUE;
  problem->mended_by_saving = oddity->kind <= ML_ODDITY_LATE_DECLARATION;
  if (fix_label != NULL)
    ml_problem_offer (problem,
                      (MlFix){ rewrite, _ (fix_label), oddity->kind != ML_ODDITY_REPEATED_ELEMENT,
                               .number = (int) index });
}

void
ml_conquer_check_form (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (GHashTable) elements = NULL;

  if (source == NULL || source->oddities->len == 0)
    return;

  elements = collect_elements (map);
  for (guint i = 0; i < source->oddities->len; i++)
    if (is_still_there (map, &g_array_index (source->oddities, MlOddity, i), elements))
      report (problems, &g_array_index (source->oddities, MlOddity, i), i);
}
