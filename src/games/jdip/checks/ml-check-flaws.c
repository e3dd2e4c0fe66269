/* What the readers noticed in how the files are written. */

#include "config.h"

#include "games/jdip/checks/ml-jdip-checks.h"

#include <glib/gi18n.h>

#include "games/jdip/files/ml-graphic-edits.h"

const MlCheck ml_check_bad_svg = { "bad-svg", ML_LEVEL_ERROR,
                                   N_ ("Pictures that jDip cannot use") };
const MlCheck ml_check_file_uri = { "file-uri", ML_LEVEL_WARNING,
                                    N_ ("Files named by their place on a disk") };
const MlCheck ml_check_missing_file = { "missing-file", ML_LEVEL_ERROR,
                                        N_ ("Missing or unreadable files") };
const MlCheck ml_check_other_jdip = { "other-jdip", ML_LEVEL_WARNING,
                                      N_ ("Forms that only some versions of jDip read") };

static const MlCheck picture_format = { "embedded-picture", ML_LEVEL_ERROR,
                                        N_ ("Pictures that are no 8-bit PNG") };
static const MlCheck repeated_adjacency = { "repeated-adjacency", ML_LEVEL_WARNING,
                                            N_ ("Lists of links that jDip ignores") };
static const MlCheck empty_adjacency = { "empty-adjacency", ML_LEVEL_WARNING,
                                         N_ ("Empty lists of links") };
static const MlCheck missing_default = { "missing-default", ML_LEVEL_ERROR,
                                         N_ ("Values left to a missing DOCTYPE") };
static const MlCheck duplicate_id = { "duplicate-id", ML_LEVEL_WARNING,
                                      N_ ("Repeated ids in a picture") };

/* Each sentence takes the name of the item, or else of the file, and then that of the flaw. */
static const struct
{
  const MlCheck *check;
  const char *sentence;
  const char *fix_label;
  gboolean (*finish) (MlEdit *edit, GError **error);
} kinds[] = {
  [ML_FLAW_REPEATED_LIST] = { &repeated_adjacency,
                              N_ ("“%s” has two “%s” lists, and jDip uses only the later. Correct the type of one in the XML, or remove the earlier."),
                              N_ ("Remove Earlier") },
  [ML_FLAW_UNKNOWN_LAYER] = { &ml_check_bad_value,
                              N_ ("“%s” has links of the type “%s”. Use mv, xc, nc, sc, ec or wc.") },
  [ML_FLAW_EMPTY_LIST] = { &empty_adjacency,
                           N_ ("“%s” has an empty “%s” list. Draw a link, or change the province’s kind.") },
  [ML_FLAW_NO_DEFAULT] = { &missing_default,
                           N_ ("“%s” leaves out “%s”, and the file has no DOCTYPE to supply it. State it."),
                           N_ ("State Default") },
  [ML_FLAW_MISSING_PART] = { &ml_check_bad_svg, N_ ("%s has no “%s”, which jDip needs. Add it.") },
  [ML_FLAW_REPEATED_PART] = { &ml_check_bad_svg, N_ ("%s has more than one “%s”. Merge them.") },
  [ML_FLAW_REPEATED_ID] = { &duplicate_id,
                            N_ ("%s uses the id “%s” twice. Group the shapes under one id.") },
  [ML_FLAW_FORK_FORM] = { &ml_check_other_jdip,
                          N_ ("%s has “%s” without attributes, as the kdip fork does. jDip itself needs “deltaRadius” and the rest.") },
  [ML_FLAW_MISSING_MEMBER] = { &ml_check_missing_file,
                               N_ ("%s shows “%s”, which is not in the plugin. Add the file or correct the name.") },
  [ML_FLAW_PICTURE_FORMAT] = { &picture_format,
                               N_ ("%s shows pixels that are no 8-bit PNG in “%s”, which breaks the map in jDip. Convert them."),
                               N_ ("Convert to PNG"), ml_edit_convert_pictures },
  [ML_FLAW_FILE_URI] = { &ml_check_file_uri,
                         N_ ("“%s” names “%s”, which jDip looks for on the player’s disk. Use the name within the plugin."),
                         N_ ("Use Plain Name"), ml_edit_convert_pictures },
};

static void
repair (MlEdit *edit, const MlProblem *problem, const MlFix *fix)
{
  MlPluginFile *file = ml_edit_modify (edit, problem->origin.source);

  if ((guint) fix->number < file->flaws->len)
    g_array_index (file->flaws, MlFlaw, fix->number).repair = TRUE;
}

/* Whether edits since the file was read have left the flaw standing. */
static gboolean
persists (MlMap *map, const MlFlaw *flaw)
{
  const MlPlace *place = ml_map_get_place (map, flaw->item);
  guint type = ml_layer_parse (flaw->name) == ML_LAYER_ARMY ? ML_LINK_ARMY : ML_LINK_FLEET;

  if (flaw->repair || (flaw->item != 0 && ml_map_get (map, flaw->item) == NULL))
    return FALSE;
  if (flaw->kind != ML_FLAW_EMPTY_LIST && flaw->kind != ML_FLAW_REPEATED_LIST)
    return TRUE;

  ML_FOR_EACH (const MlLink, link, place->links)
    if (link->type == type && flaw->kind == ML_FLAW_EMPTY_LIST)
      return FALSE;
  return ml_province_has_layer (map, ml_map_get_province_of (map, flaw->item),
                                ml_layer_parse (flaw->name));
}

static void
report (MlProblems *problems, const MlPluginFile *file, guint index)
{
  const MlFlaw *flaw = &g_array_index (file->flaws, MlFlaw, index);
  const MlItem *subject = flaw->item != 0 ? ml_map_get (ml_problems_get_map (problems), flaw->item)
                                          : &file->source.item;
  MlProblem *problem = ml_problems_add_sentence (
      problems, kinds[flaw->kind].check, subject->id, ml_origin_line_only (flaw->origin),
      _ (kinds[flaw->kind].sentence), ML_NAMES (subject->name, flaw->name));

  /* Without "active", jDip merely takes a power to be inactive. */
  if (flaw->kind == ML_FLAW_NO_DEFAULT && g_str_equal (flaw->name, "active"))
    problem->level = ML_LEVEL_WARNING;
  if (kinds[flaw->kind].fix_label != NULL)
    ml_problem_offer (problem, (MlFix){ repair, _ (kinds[flaw->kind].fix_label),
                                        flaw->kind != ML_FLAW_REPEATED_LIST, .number = (int) index,
                                        .finish = kinds[flaw->kind].finish });
}

void
ml_jdip_check_flaws (MlProblems *problems, const MlCheckOptions *options)
{
  MlMap *map = ml_problems_get_map (problems);

  ML_FOR_EACH_ITEM (MlPluginFile, file, map, ML_KIND_SOURCE)
    for (guint i = 0; i < file->flaws->len; i++)
      if (persists (map, &g_array_index (file->flaws, MlFlaw, i)))
        report (problems, file, i);
}
