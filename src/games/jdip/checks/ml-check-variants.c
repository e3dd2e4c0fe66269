#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/jdip/files/ml-graphic-edits.h"
#include "games/jdip/model/ml-province-names.h"
#include "games/jdip/model/ml-turn.h"
#include "games/jdip/model/ml-variant-edits.h"
#include "model/ml-references.h"

static const MlCheck duplicate_variant = { "duplicate-variant", ML_LEVEL_ERROR,
                                           N_ ("Variants with the same name") };
static const MlCheck duplicate_power = { "duplicate-power", ML_LEVEL_ERROR,
                                         N_ ("Powers with the same name") };
static const MlCheck no_powers = { "no-powers", ML_LEVEL_ERROR, N_ ("Variants without powers") };
static const MlCheck bad_power_name = { "bad-power-name", ML_LEVEL_ERROR,
                                        N_ ("Powers whose names jDip cannot use") };
const MlCheck ml_check_no_description = { "no-description", ML_LEVEL_ERROR,
                                          N_ ("Missing descriptions") };
static const MlCheck bad_turn = { "bad-turn", ML_LEVEL_ERROR, N_ ("Impossible starting times") };
static const MlCheck no_victory = { "no-victory-condition", ML_LEVEL_ERROR,
                                    N_ ("Games without an end") };
static const MlCheck victory_too_high = { "victory-too-high", ML_LEVEL_WARNING,
                                          N_ ("Victories out of reach") };
static const MlCheck no_graphic = { "no-graphic", ML_LEVEL_WARNING,
                                    N_ ("Variants without a picture") };

static double
get_version (const MlVariant *variant)
{
  return variant->version != NULL && strchr (variant->version, ',') == NULL
             ? ml_number_parse (variant->version, TRUE).value
             : 0;
}

static void
check_aliases (MlProblems *problems, const MlVariant *variant, const MlVariant *earlier)
{
  g_auto (GStrv) own = ml_jdip_split (variant->aliases, ",");
  g_auto (GStrv) theirs = ml_jdip_split (earlier->aliases, ",");

  for (char **alias = own; *alias != NULL; alias++)
    for (char **other = theirs; *other != NULL; other++)
      if (ml_jdip_names_match (*alias, *other))
        ml_problems_add (problems, &duplicate_variant, variant->item.id, variant->item.origin,
                         _ ("“%s” and “%s” share the alias “%s”. Remove it from one."),
                         earlier->item.name, variant->item.name, *alias);
}

static void
check_identity (MlProblems *problems, const MlVariant *variant)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlItem *item = &variant->item;

  if (*item->name == '\0')
    ml_problems_add (problems, &ml_check_missing_name, item->id, item->origin,
                     _ ("A variant has no name. Name it."));
  if (get_version (variant) <= 0)
    ml_problems_add (problems, &ml_check_bad_value, item->id, item->origin,
                     _ ("The version of “%s” is “%s”. Use a number above 0, such as 1.0."),
                     item->name, variant->version != NULL ? variant->version : "");
  if (ml_jdip_is_blank (variant->description))
    ml_problems_add (
        problems, &ml_check_no_description, item->id, item->origin,
        _ ("“%s” has no description, which stops jDip from loading any plugin. Write one."),
        item->name);

  for (const MlVariant *earlier = ml_map_nth (map, ML_KIND_VARIANT, 0); earlier != variant;
       earlier = ml_map_next (map, earlier))
    if (!ml_jdip_names_match (earlier->item.name, item->name))
      check_aliases (problems, variant, earlier);
    else if (get_version (earlier) == get_version (variant))
      ml_problems_add (
          problems, &duplicate_variant, item->id, item->origin,
          _ ("Two variants are called “%s” and have the same version. Change the name or version of one."),
          item->name);
}

static void
check_victory (MlProblems *problems, const MlVariant *variant)
{
  const MlItem *item = &variant->item;
  const MlNumber *needed = &variant->victory[ML_VICTORY_CENTRES];
  guint n_centres = ml_variant_count (ml_problems_get_map (problems), variant, 0).centres;
  gboolean has_any = FALSE;

  for (const MlNumber *value = variant->victory; value < variant->victory + ML_N_VICTORY_CONDITIONS;
       value++)
    {
      has_any = has_any || value->value > 0 || value->bad_text != NULL;
      if (value->bad_text != NULL || value->value < 0)
        ml_problems_add (problems, &ml_check_bad_value, item->id, value->origin,
                         _ ("A victory condition of “%s” must be a whole number, 0 or more."),
                         item->name);
    }

  if (!has_any)
    ml_problems_add (problems, &no_victory, item->id, needed->origin,
                     _ ("“%s” can never end. Set the centres needed to win, or a limit in years."),
                     item->name);
  if (needed->value > n_centres
      && ml_map_get_board_fault (ml_problems_get_map (problems), variant->board) == NULL)
    ml_problems_add (
        problems, &victory_too_high, item->id, needed->origin,
        ngettext ("“%s” needs more centres to win than the %u that it has. Lower the number.",
                  "“%s” needs more centres to win than the %u that it has. Lower the number.",
                  n_centres),
        item->name, n_centres);
}

static gboolean
is_known_rule (const MlRuleChoice *choice)
{
  for (guint i = 0; choice->value != NULL && i < ML_N_RULE_OPTIONS; i++)
    if (g_strcmp0 (choice->name, ml_rule_options[i].name) == 0)
      return g_strv_contains (ml_rule_options[i].values, choice->value);
  return FALSE;
}

static void
remove_unknown_rules (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  GArray *rules = ((MlVariant *) ml_edit_modify (edit, problem->subject))->rules;

  for (guint i = rules->len; i-- > 0;)
    if (!is_known_rule (&g_array_index (rules, MlRuleChoice, i))
        && g_array_index (rules, MlRuleChoice, i).name == fix->data)
      g_array_remove_index (rules, i);
}

static void
check_rules (MlProblems *problems, const MlVariant *variant)
{
  const MlItem *item = &variant->item;

  if (!ml_turn_is_legal (ml_turn_parse (variant->turn)))
    ml_problems_add (
        problems, &bad_turn, item->id, variant->turn_origin,
        _ ("“%s” starts at “%s”, which stops jDip from loading any plugin. Give a season, a year and a phase; only Fall has adjustments."),
        item->name, variant->turn != NULL ? variant->turn : "");

  ML_FOR_EACH (const MlRuleChoice, choice, variant->rules)
    if (!is_known_rule (choice))
      ml_problem_offer (
          ml_problems_add (
              problems, &ml_check_bad_value, item->id, choice->origin,
              _ ("“%s” sets the rule option “%s” to “%s”, which jDip does not know. Correct or remove it."),
              item->name, choice->name != NULL ? choice->name : "",
              choice->value != NULL ? choice->value : ""),
          (MlFix){ remove_unknown_rules, _ ("Remove"), .data = choice->name });

  if (variant->adjacency_uri != NULL && strchr (variant->adjacency_uri, ' ') != NULL)
    ml_problems_add (problems, &ml_check_bad_value, item->id, ml_origin_line_only (item->origin),
                     _ ("jDip cannot open “%s”, because its name has a space. Rename the file."),
                     variant->adjacency_uri);
  if (variant->graphics->len == 0)
    ml_problems_add (problems, &no_graphic, item->id, item->origin,
                     _ ("“%s” names no map graphic, so jDip has no picture for it. Add one."),
                     item->name);
  if (ml_map_next_power (ml_problems_get_map (problems), variant, NULL) == NULL)
    ml_problems_add (problems, &no_powers, item->id, item->origin,
                     _ ("“%s” has no powers. Add some."), item->name);
}

static void
make_uris_plain (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_make_uris_plain (edit, problem->subject);
}

/* For the URI of a file that was found in the plugin. */
static void
check_uri (MlProblems *problems, const MlItem *item, const char *uri)
{
  if (ml_jdip_is_file_uri (uri))
    ml_problem_offer (
        ml_problems_add (
            problems, &ml_check_file_uri, item->id, item->origin,
            _ ("“%s” names “%s”, which jDip looks for on the player’s disk. Use the name within the plugin."),
            item->name, uri),
        (MlFix){ make_uris_plain, _ ("Use Plain Name"), TRUE });
}

/* Variants that share the file get one problem, at the line of the error or its first mention. */
static void
check_board (MlProblems *problems, const MlVariant *variant)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlItem *board = ml_map_get (map, variant->board);
  const MlVariant *first = ml_map_nth (map, ML_KIND_VARIANT, 0);

  if (ml_map_get_board_fault (map, board->id) == NULL)
    check_uri (problems, &variant->item, variant->adjacency_uri);
  while (first->board != variant->board)
    first = ml_map_next (map, first);
  if (first == variant && ml_map_get_board_fault (map, board->id) != NULL)
    ml_problems_add (problems, &ml_check_missing_file, variant->item.id,
                     board->origin.line > 0 ? board->origin : variant->map_origin,
                     _ ("The provinces of “%s” cannot be read. %s"), variant->item.name,
                     ml_map_get_board_fault (map, board->id))
        ->other = board->id;
}

static void
convert_old_form (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_convert_old_form (edit);
}

static void
report_old_form (MlProblems *problems, const MlItem *item, const char *sentence, const char *name)
{
  ml_problem_offer (ml_problems_add_sentence (problems, &ml_check_nonstandard_form, item->id,
                                              item->origin, sentence,
                                              ML_NAMES (name != NULL ? name : "")),
                    (MlFix){ convert_old_form, _ ("Convert"), TRUE });
}

/* Its words joined by hyphens, and numbered if another power has that name. */
static char *
make_one_word (MlMap *map, const MlPower *power)
{
  g_autoptr (GString) spaced = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  g_autofree char *joined = NULL;

  for (const char *at = power->item.name; *at != '\0'; at++)
    if (*at != '\'')
      g_string_append_c (spaced, ml_power_name_allows (*at) && *at != '-' ? *at : ' ');
  words = ml_jdip_split (spaced->str, " ");
  joined = *words != NULL ? g_strjoinv ("-", words) : g_strdup (_ ("Power"));
  return ml_variant_make_power_name (map, ml_map_get (map, power->variant.id), joined,
                                     power->item.id);
}

static void
rename_power (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *name = make_one_word (map, ml_map_get_power (map, problem->subject));

  ml_edit_rename (edit, problem->subject, name);
}

static void
check_power_name (MlProblems *problems, const MlPower *power)
{
  const char *at = power->item.name;
  g_autofree char *word = NULL;

  while (ml_power_name_allows (*at))
    at++;
  if (*at == '\0')
    return;

  word = make_one_word (ml_problems_get_map (problems), power);
  ml_problem_offer (
      ml_problems_add (
          problems, &bad_power_name, power->item.id, power->item.origin,
          _ ("“%s” has a space or punctuation in its name, which spoils orders and every unit’s symbol in jDip. Call it “%s”."),
          power->item.name, word),
      (MlFix){ rename_power, _ ("Rename"), TRUE });
}

static void
check_power (MlProblems *problems, const MlPower *power)
{
  MlMap *map = ml_problems_get_map (problems);
  const MlItem *item = &power->item;
  MlId namesake =
      ml_variant_resolve_power (map, ml_map_get (map, power->variant.id), item->name).id;

  if (*item->name == '\0' || namesake == 0)
    ml_problems_add (problems, &ml_check_missing_name, item->id, item->origin,
                     _ ("A power cannot be called “%s”. Rename it."), item->name);
  else if (namesake != item->id)
    ml_problems_add (problems, &duplicate_power, item->id, item->origin,
                     _ ("Two powers are called “%s”. Rename one."), item->name);
  check_power_name (problems, power);
  if (ml_jdip_is_blank (power->adjective))
    ml_problems_add (problems, &ml_check_bad_value, item->id, item->origin,
                     _ ("“%s” has no adjective. Give it one, such as “French” for France."),
                     item->name);
  if (power->has_old_form)
    report_old_form (problems, item,
                     _ ("jDip ignores the “altname” of “%s”. Convert it to “altnames”."),
                     item->name);
}

static void
draw_thumbnail (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  ml_edit_draw_graphic_thumbnail (edit, problem->subject);
}

static void
check_thumbnail (MlProblems *problems, const MlGraphic *graphic)
{
  MlProblem *problem;

  if (graphic->has_thumbnail)
    {
      check_uri (problems, &graphic->item, graphic->thumbnail_uri);
      return;
    }

  problem =
      ml_problems_add (problems, &ml_check_missing_file, graphic->item.id,
                       ml_origin_line_only (graphic->item.origin),
                       _ ("The plugin has no thumbnail “%s”. Add the file or correct the name."),
                       graphic->thumbnail_uri != NULL ? graphic->thumbnail_uri : "");
  problem->level = ML_LEVEL_WARNING;
  if (graphic->drawing != 0)
    ml_problem_offer (problem, (MlFix){ draw_thumbnail, _ ("Make From the Map") });
}

static void
check_graphic (MlProblems *problems, const MlGraphic *graphic)
{
  const MlItem *item = &graphic->item;

  if (graphic->has_old_form)
    report_old_form (
        problems, item,
        _ ("“%s” is in a GRAPHIC, which jDip ignores, so it would show no picture. Convert it to a MAP_DEFINITION."),
        graphic->uri);
  if (ml_jdip_is_blank (graphic->title))
    ml_problems_add (problems, &ml_check_missing_name, item->id, item->origin,
                     _ ("The map graphic “%s” has no title. Give it one."), item->name);
  if (graphic->fault != NULL)
    ml_problems_add (problems, &ml_check_missing_file, item->id, ml_origin_line_only (item->origin),
                     _ ("The map graphic “%s” cannot be shown. %s"), item->name, graphic->fault);
  else
    check_uri (problems, item, graphic->uri);
  check_thumbnail (problems, graphic);
}

void
ml_jdip_check_variants (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlVariant, variant, map, ML_KIND_VARIANT)
    {
      check_identity (problems, variant);
      check_board (problems, variant);
      check_rules (problems, variant);
      check_victory (problems, variant);
    }
  ML_FOR_EACH_ITEM (MlPower, power, map, ML_KIND_POWER)
    check_power (problems, power);
  ML_FOR_EACH_ITEM (MlGraphic, graphic, map, ML_KIND_GRAPHIC)
    check_graphic (problems, graphic);
}
