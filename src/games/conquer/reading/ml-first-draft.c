#include "config.h"

#include "games/conquer/reading/ml-first-draft.h"

#include <glib/gi18n.h>

#include "imaging/circles/ml-circles.h"

static void
report (const MlFindings *findings, MlNotices *notices)
{
  const char *message = NULL;

  if (findings->step == ML_STEP_CIRCLES && findings->circles->len == 0)
    message = _ ("This picture has no army circles.");
  else if (findings->step == ML_STEP_CIRCLES
           && g_array_index (findings->circles, MlCircleGuess, 0).verdict == ML_CIRCLE_SPOT)
    message = _ ("The picture has no army circles, so each region was given a place by guess.");
  else if (findings->step == ML_STEP_NAMES && findings->names_error != NULL)
    message = findings->names_error->message;
  else if (findings->step == ML_STEP_BORDERS && findings->borders->style == ML_ART_BARE)
    message = _ ("The picture shows no outlines or lines between the territories.");
  else if (findings->step == ML_STEP_GROUPS && findings->groups->len == 0)
    message = _ ("The picture does not seem to show continents by colour.");
  if (message != NULL)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0, "%s", message);
}

static void
accept_sure (MlMap *map, const MlFindings *findings, MlFirstDraft *draft)
{
  g_autoptr (GArray) proposals = ml_map_list_proposals (map, findings);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, "");

  draft->n_accepted[findings->step] = ml_edit_accept_sure_proposals (edit, findings);
  draft->n_doubtful[findings->step] = proposals->len - draft->n_accepted[findings->step];
  ml_edit_commit (edit);
}

void
ml_map_read_first_draft (MlMap *map, MlFirstDraft *draft, MlNotices *notices)
{
  g_autoptr (GArray) circles = ml_picture_find_circles (draft->large_picture, NULL);
  g_autoptr (MlFindings) findings =
      ml_findings_new (ML_STEP_CIRCLES, ml_conquer_get_sheet (map, ML_SHEET_LARGE));

  findings->other_sheet = ml_conquer_get_sheet (map, ML_SHEET_SMALL);
  g_set_object (&findings->other_picture, draft->small_picture);
  findings->language = g_strdup (draft->language);
  findings->list = g_strdupv ((GStrv) draft->list);

  for (; findings->step < ML_N_DRAFT_STEPS; findings->step++)
    {
      ml_findings_read (findings, map, draft->large_picture, circles, NULL);
      report (findings, notices);
      accept_sure (map, findings, draft);
      if (ml_map_count (map, ML_KIND_PLACE) == 0)
        break;
    }
}
