#include "config.h"

#include "app/games/conquer/reading/ml-step-texts.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title, *edit_name, *correction, *finished;
} texts[ML_N_STEPS] = {
  { N_ ("Circles"), N_ ("Add Territories at Circles"),
    N_ ("To move it, click the right place or use the arrow keys."),
    N_ ("No circles are left. Add any that were missed with the Territory tool (T).") },
  { N_ ("Names"), N_ ("Name Territories"), N_ ("To correct it, just type."),
    N_ ("No names are left. To change one, select its territory and press F2.") },
  { N_ ("Borders"), N_ ("Add Suggested Borders"), N_ ("F2 makes it one-way, and turns it round."),
    N_ ("No suggestions are left. Draw any missing borders with the Border tool (B).") },
  { N_ ("Continents"), N_ ("Add Continents"),
    N_ ("Click territories to add them or take them out."),
    N_ ("No groups are left. Make any other continents with the Continent tool (C).") },
  { N_ ("Icons"), N_ ("New Set"), N_ ("Click territories to add them or take them out."),
    N_ ("These territories are a set now, ready for a bonus rule. Click another icon, or finish.") },
};

const char *
ml_step_get_title (MlStep step)
{
  return _ (texts[step].title);
}

const char *
ml_step_get_edit_name (MlStep step)
{
  return _ (texts[step].edit_name);
}

const char *
ml_step_get_correction (MlStep step)
{
  return _ (texts[step].correction);
}

/* NULL when the step found what it was looking for. */
static const char *
explain_shortfall (const MlFindings *findings, MlMap *map, guint n_open)
{
  MlStep step = findings->step;

  if (step == ML_STEP_CIRCLES && findings->circles->len == 0)
    return _ ("No army circles were found. Place the territories with the Territory tool (T).");
  if (step == ML_STEP_CIRCLES && n_open > 0
      && g_array_index (findings->circles, MlCircleGuess, 0).verdict == ML_CIRCLE_SPOT)
    return _ ("The picture has no army circles, so each region was given a place by guess.");
  if (step != ML_STEP_CIRCLES && ml_map_count (map, ML_KIND_PLACE) == 0)
    return _ ("This step needs the territories. Add them in the first step.");
  if (step == ML_STEP_NAMES && findings->names_error != NULL)
    return findings->names_error->message;
  if (step == ML_STEP_BORDERS && findings->borders->style == ML_ART_BARE && n_open == 0)
    return _ ("The picture shows no outlines or lines between the territories.");
  if (step == ML_STEP_GROUPS && findings->groups->len == 0 && n_open == 0)
    return _ ("The picture does not seem to show continents by colour.");
  if (step == ML_STEP_ICONS && findings->icons->len == 0)
    return _ ("There is no icon there. Click the middle of one.");
  if (step == ML_STEP_ICONS && findings->icon_places->len == 0)
    return _ ("No territory has this icon. Click one that lies in a territory.");
  return NULL;
}

char *
ml_findings_dup_summary (const MlFindings *findings, MlMap *map, GArray *proposals)
{
  const char *shortfall = explain_shortfall (findings, map, proposals->len);
  guint n_sure = 0;

  ML_FOR_EACH (const MlProposal, proposal, proposals)
    n_sure += proposal->is_sure;
  if (shortfall != NULL || proposals->len == 0)
    return g_strdup (shortfall != NULL ? shortfall : _ (texts[findings->step].finished));
  if (n_sure == 0)
    return g_strdup_printf (ngettext ("%u left to check", "%u left to check", proposals->len),
                            proposals->len);
  if (n_sure == proposals->len)
    return g_strdup_printf (_ ("Found: %u, all sure."), n_sure);
  return g_strdup_printf (_ ("Sure: %u. Doubtful, with a question mark: %u."), n_sure,
                          proposals->len - n_sure);
}

static char *
describe_border (const MlProposal *self, MlMap *map)
{
  static const char *const signs[ML_N_WAYS] = { "↔", "→", "←" };

  return g_strjoin (" ", ml_map_get_place (map, self->border.a)->item.name, signs[self->way],
                    ml_map_get_place (map, self->border.b)->item.name, NULL);
}

static char *
describe_places (const MlProposal *self)
{
  static const char *const codes[] = {
    [ML_CODE_FILL] = N_ ("Same fill colour"),
    [ML_CODE_OUTLINE] = N_ ("Same outline colour"),
    [ML_CODE_CIRCLE] = N_ ("Same circle colour"),
    [ML_CODE_LABEL] = N_ ("Same label colour"),
  };
  g_autofree char *count = g_strdup_printf (
      ngettext ("%u territory", "%u territories", self->places->len), self->places->len);

  if (self->item != 0)
    return g_steal_pointer (&count);
  return g_strjoin (" · ", count,
                    self->step == ML_STEP_ICONS ? _ ("Same icon") : _ (codes[self->code]), NULL);
}

char *
ml_proposal_dup_text (const MlProposal *self, MlMap *map)
{
  static const char *const verdicts[] = {
    [ML_CIRCLE_SURE] = N_ ("An army circle"),
    [ML_CIRCLE_ODD_SIZE] = N_ ("A circle of an unusual size"),
    [ML_CIRCLE_UNMATCHED] = N_ ("A circle that the other picture lacks"),
    [ML_CIRCLE_SPOT] = N_ ("A free place in a region"),
  };

  if (self->step == ML_STEP_CIRCLES)
    return g_strdup (_ (verdicts[self->circle.verdict]));
  if (self->step == ML_STEP_NAMES)
    return g_strdup (self->name != NULL ? _ ("Is this its name?") : _ ("What is it called?"));
  return self->step == ML_STEP_BORDERS ? describe_border (self, map) : describe_places (self);
}
