/* What the reader noticed about how the file is written. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-name-index.h"
#include "games/conquer/checks/ml-conquer-checks.h"
#include "model/ml-source.h"

static const MlCheck tag_order = { "tag-order", ML_LEVEL_WARNING, N_ ("Tags out of order") };
static const MlCheck unknown_tag = { "unknown-tag", ML_LEVEL_NOTE, N_ ("Unknown tags") };
static const MlCheck misspelt_tag = { "misspelt-tag", ML_LEVEL_ERROR, N_ ("Misspelt tags") };
static const MlCheck transforms = { "transforms", ML_LEVEL_NOTE, N_ ("Transforms") };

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
  [ML_ODDITY_GUESSED_ENCODING] = { &ml_check_nonstandard_form,
                                   N_ ("The text is not UTF-8, so it was read as %s, which is a guess. If the names look right, saving converts it.") },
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
  [ML_ODDITY_MISPLACED_TRANSFORMS] = { &tag_order,
                                       N_ ("<transforms> is assumed to belong at the top, after <minreinforcement> if there is one. Saving leaves it where it is; move it if the site refuses it."),
                                       N_ ("Move Transforms") },
  [ML_ODDITY_MISSPELT_ELEMENT] = { &misspelt_tag,
                                   N_ ("<%s> is not a tag of the format, so it has no effect. Correct it to <%s>.") },
  [ML_ODDITY_MISSPELT_ATTRIBUTE] = { &misspelt_tag,
                                     N_ ("“%s” is not an attribute of the format, so it has no effect. Correct it to “%s”.") },
  [ML_ODDITY_TRANSFORMS] = { &transforms,
                             N_ ("The transforms are kept as written. They are not checked, and drops, income and odds leave them out.") },
  [ML_ODDITY_NESTED_TRANSFORMS] = { &transforms,
                                    N_ ("These transforms are kept as written, though they are assumed to belong directly in <map>. They are not checked, and drops, income and odds leave them out.") },
  [ML_ODDITY_UNKNOWN_ELEMENT] = { &unknown_tag,
                                  N_ ("Marchland does not know <%s> in this place. It is kept as written, though the site may refuse it."),
                                  NULL,
                                  N_ ("Marchland does not know <%s> in this place. It is kept as written, though the site may refuse it. Did you mean <%s>?") },
  [ML_ODDITY_UNKNOWN_ATTRIBUTE] = { &unknown_tag,
                                    N_ ("Marchland does not know the attribute “%s” in this place. It is kept as written, though the site may refuse it."),
                                    NULL,
                                    N_ ("Marchland does not know the attribute “%s” in this place. It is kept as written, though the site may refuse it. Did you mean “%s”?") },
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
  for (MlKind kind = 0; kind < ML_N_FILE_KINDS; kind++)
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

  if ((oddity->rewrite && oddity->meant == NULL) || (oddity->item != 0 && item == NULL))
    return FALSE;
  if (oddity->kind == ML_ODDITY_DECIMAL_COMMA)
    return keeps_comma (oddity, g_hash_table_lookup (elements, element));
  if (oddity->kind == ML_ODDITY_MISPLACED_REQUIRED)
    return ml_item_is_a (item, &ml_group_class) && has_required (item);
  if (oddity->kind == ML_ODDITY_COMPONENT_TAG || oddity->kind == ML_ODDITY_MISSPELT_ATTRIBUTE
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

static gboolean
respell (MlEdit *edit, GError **error)
{
  const MlSource *source = ml_map_nth (ml_edit_get_map (edit), ML_KIND_SOURCE, 0);

  source->respell (edit);
  return TRUE;
}

/* The correction gives the tag an effect, so it is never applied automatically. */
static void
offer_spelling (MlProblems *problems, MlProblem *problem, const MlOddity *oddity, guint index)
{
  const char *label = ml_problems_keep (
      problems, oddity->kind == ML_ODDITY_MISSPELT_ELEMENT ? _ ("Use <%s>") : _ ("Use “%s”"),
      oddity->meant);

  ml_problem_offer (problem, (MlFix){ rewrite, label, .number = (int) index, .finish = respell });
}

static void
report (MlProblems *problems, const MlOddity *oddity, guint index)
{
  const char *guess =
      oddity->known_names != NULL ? ml_find_nearest_name (oddity->known_names, oddity->name) : NULL;
  const char *sentence =
      guess != NULL ? forms[oddity->kind].with_guess : forms[oddity->kind].sentence;
  const char *fix_label = forms[oddity->kind].fix_label;
  MlProblem *problem = ml_problems_add_sentence (
      problems, forms[oddity->kind].check, oddity->item, oddity->origin, _ (sentence),
      ML_NAMES (oddity->name, guess != NULL ? guess : oddity->meant));

  problem->is_about_text = TRUE;
  problem->fixed_by_saving = oddity->kind <= ML_ODDITY_LATE_DECLARATION;
  if (oddity->meant != NULL)
    offer_spelling (problems, problem, oddity, index);
  else if (fix_label != NULL)
    ml_problem_offer (problem,
                      (MlFix){ rewrite, _ (fix_label), oddity->kind != ML_ODDITY_REPEATED_ELEMENT,
                               .number = (int) index });
}

static void
check_kept_names (MlProblems *problems, const MlSource *source)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const MlKeptName, name, source->kept_names)
    if (name->is_stranded && name->ref.id == 0
        && ml_kept_name_is_in_map (name, ml_problems_get_map (problems))
        && g_hash_table_add (reported, (gpointer) name->ref.unresolved))
      {
        MlProblem *problem = ml_problems_add (
            problems, &transforms, 0, name->origin,
            _ ("The transforms still mention “%s”, which was deleted. Change them in the XML view."),
            name->ref.unresolved);

        problem->level = ML_LEVEL_WARNING;
        problem->is_about_text = TRUE;
      }
}

void
ml_conquer_check_form (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (GHashTable) elements = NULL;

  if (source == NULL || source->oddities->len == 0)
    return;

  check_kept_names (problems, source);
  elements = collect_elements (map);
  for (guint i = 0; i < source->oddities->len; i++)
    if (is_still_there (map, &g_array_index (source->oddities, MlOddity, i), elements))
      report (problems, &g_array_index (source->oddities, MlOddity, i), i);
}
