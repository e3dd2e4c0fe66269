#include "config.h"

#include "games/conquer/reading/ml-proposals.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-rule.h"
#include "imaging/fitting/ml-placement.h"
#include "imaging/regions/ml-border-review.h"
#include "model/ml-describe.h"
#include "model/ml-markers.h"
#include "model/ml-note.h"

static const char *const rejections[ML_N_STEPS] = {
  [ML_STEP_CIRCLES] = "not-a-circle",
  [ML_STEP_NAMES] = "keeps-its-name",
  [ML_STEP_GROUPS] = "not-a-continent",
};

char *
ml_proposal_dup_rejection (const MlProposal *self)
{
  MlPoint centre = self->circle.circle.centre;

  return self->step == ML_STEP_CIRCLES
             ? g_strdup_printf ("%s-%d-%d", rejections[self->step], (int) centre.x, (int) centre.y)
             : g_strdup (rejections[self->step]);
}

GArray *
ml_map_list_rejections (MlMap *map, MlStep step)
{
  GArray *notes = step == ML_STEP_BORDERS ? ml_map_list_dismissals (map) : ml_array_new (MlId);

  ML_FOR_EACH_ITEM (MlItem, note, map, ML_KIND_NOTE)
    if (rejections[step] != NULL && g_str_has_prefix (note->name, rejections[step]))
      g_array_append_vals (notes, &note->id, 1);
  return notes;
}

/* By id, whether a rejection of @step is about the item. */
static guint8 *
mark_rejected (MlMap *map, MlStep step)
{
  guint8 *marks = g_new0 (guint8, ml_map_get_id_limit (map));

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    if (g_str_equal (note->item.name, rejections[step]))
      marks[note->subject.id] = TRUE;
  return marks;
}

static gboolean
is_numbered (const char *name, const char *stem)
{
  const char *rest = g_str_has_prefix (name, stem) ? name + strlen (stem) : NULL;

  return rest != NULL && rest[strspn (rest, " 0123456789")] == '\0';
}

gboolean
ml_item_has_numbered_name (const MlItem *item)
{
  const char *stem = item->klass->kind == ML_KIND_PLACE ? N_ ("Territory") : N_ ("Continent");

  return is_numbered (item->name, stem) || is_numbered (item->name, _ (stem));
}

gboolean
ml_proposal_takes_used_name (const MlProposal *self, MlMap *map)
{
  MlKind kind = self->step == ML_STEP_GROUPS  ? ML_KIND_GROUP
                : self->step == ML_STEP_ICONS ? ML_KIND_SET
                                              : ML_KIND_PLACE;
  MlId owner = self->name != NULL ? ml_map_find (map, ML_MASK (kind), self->name) : 0;

  /* A territory that waits for a place is not doubled, but placed. */
  return owner != 0 && owner != self->item
         && (kind != ML_KIND_PLACE || ml_map_is_placed (map, ml_map_get_place (map, owner)));
}

static void
list_circles (MlMap *map, const MlFindings *findings, GArray *proposals)
{
  g_autoptr (GArray) circles = ml_array_new (MlCircle);
  g_autoptr (GArray) vacant = NULL;

  ML_FOR_EACH (const MlCircleGuess, guess, findings->circles)
    g_array_append_vals (circles, &guess->circle, 1);
  vacant = ml_map_list_free_circles (map, findings->sheet, circles);

  ML_FOR_EACH (const MlCircleGuess, guess, findings->circles)
    {
      MlProposal proposal = { ML_STEP_CIRCLES,
                              guess->verdict == ML_CIRCLE_SURE || guess->verdict == ML_CIRCLE_SPOT,
                              .circle = *guess };
      g_autofree char *rejection = ml_proposal_dup_rejection (&proposal);

      if (ml_circles_find_near (vacant, guess->circle.centre, 1 - guess->circle.radius) != NULL
          && ml_map_find_note (map, rejection, 0, 0) == NULL)
        g_array_append_val (proposals, proposal);
    }
}

/* A territory whose label was not read is listed too, for its name to be typed. */
static void
list_names (MlMap *map, const MlFindings *findings, GArray *proposals)
{
  g_autofree guint8 *is_rejected = mark_rejected (map, ML_STEP_NAMES);
  g_autoptr (GHashTable) guesses = g_hash_table_new (NULL, NULL);

  if (findings->names != NULL)
    ML_FOR_EACH (MlNameGuess, guess, findings->names)
      g_hash_table_insert (guesses, GUINT_TO_POINTER (guess->place), guess);

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    if (ml_item_has_numbered_name (&place->item) && !is_rejected[place->item.id]
        && ml_map_get_centre (map, place, findings->sheet, 0, &(MlPoint){ 0 }))
      {
        const MlNameGuess *guess = g_hash_table_lookup (guesses, GUINT_TO_POINTER (place->item.id));
        MlProposal proposal = { ML_STEP_NAMES, .item = place->item.id };

        if (guess != NULL && guess->text != NULL)
          {
            if (g_str_equal (guess->text, place->item.name))
              continue;
            proposal.name = g_strdup (guess->text);
            proposal.label = guess->box;
            proposal.is_sure =
                guess->certainty >= ML_SURE_NAME && !ml_proposal_takes_used_name (&proposal, map);
          }
        g_array_append_val (proposals, proposal);
      }
}

static void
list_borders (MlMap *map, const MlFindings *findings, GArray *proposals)
{
  g_autoptr (GArray) guesses =
      ml_map_list_mismatches (map, findings->borders, ML_MISMATCH_UNLINKED);

  ML_FOR_EACH (const MlBorderGuess, guess, guesses)
    {
      MlProposal proposal = { ML_STEP_BORDERS, guess->certainty >= ML_SURE_BORDER,
                              .border = *guess };

      if (guess->only_from != 0)
        proposal.way = guess->only_from == guess->a ? ML_WAY_FORTH : ML_WAY_BACK;
      g_array_append_val (proposals, proposal);
    }
}

static GArray *
list_open_places (MlMap *map, GArray *places, const guint8 *is_settled)
{
  GArray *open = ml_array_new (MlId);

  ML_FOR_EACH (const MlId, place, places)
    if (ml_map_get_place (map, *place) != NULL && (is_settled == NULL || !is_settled[*place]))
      g_array_append_vals (open, place, 1);
  return open;
}

/* The picture does not say what a continent is called, so one that was accepted unseen comes back
 * to be named. */
static void
list_groups (MlMap *map, const MlFindings *findings, GArray *proposals)
{
  g_autofree guint8 *is_settled = mark_rejected (map, ML_STEP_GROUPS);

  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    {
      MlProposal proposal = { ML_STEP_GROUPS, .item = group->item.id };

      if (group->head != 0)
        continue;
      ML_FOR_EACH (const MlMember, member, group->members)
        is_settled[member->ref.id] |= ml_map_get_place (map, member->ref.id) != NULL;
      if (!ml_item_has_numbered_name (&group->item) || is_settled[group->item.id])
        continue;
      proposal.places = ml_map_list_group_places (map, group->item.id);
      g_array_append_val (proposals, proposal);
    }

  ML_FOR_EACH (const MlGroupGuess, guess, findings->groups)
    {
      g_autoptr (GArray) places = list_open_places (map, guess->places, is_settled);
      MlProposal proposal = { ML_STEP_GROUPS,
                              guess->certainty >= ML_SURE_GROUP
                                  && places->len == guess->places->len,
                              .code = guess->code };

      if (places->len == 0)
        continue;
      proposal.places = g_steal_pointer (&places);
      g_array_append_val (proposals, proposal);
    }
}

static gboolean
has_set_of (MlMap *map, GArray *places)
{
  ML_FOR_EACH_ITEM (MlGroup, set, map, ML_KIND_SET)
    {
      guint n_shared = 0;

      ML_FOR_EACH (const MlId, place, places)
        n_shared += ml_members_find (set->members, *place) != NULL;
      if (n_shared == places->len && n_shared == set->members->len)
        return TRUE;
    }
  return FALSE;
}

static void
list_icons (MlMap *map, const MlFindings *findings, GArray *proposals)
{
  g_autoptr (GArray) places = list_open_places (map, findings->icon_places, NULL);

  if (places->len > 0 && !has_set_of (map, places))
    g_array_append_vals (proposals, &(MlProposal){ ML_STEP_ICONS, .places = g_array_ref (places) },
                         1);
}

static void
clear_proposal (gpointer data)
{
  MlProposal *self = data;

  g_free (self->name);
  g_clear_pointer (&self->places, g_array_unref);
}

GArray *
ml_map_list_proposals (MlMap *map, const MlFindings *findings)
{
  GArray *proposals = ml_array_new (MlProposal);

  g_array_set_clear_func (proposals, clear_proposal);
  if (findings->step == ML_STEP_CIRCLES && findings->circles != NULL)
    list_circles (map, findings, proposals);
  else if (findings->step == ML_STEP_NAMES)
    list_names (map, findings, proposals);
  else if (findings->step == ML_STEP_BORDERS && findings->borders != NULL)
    list_borders (map, findings, proposals);
  else if (findings->step == ML_STEP_GROUPS && findings->groups != NULL)
    list_groups (map, findings, proposals);
  else if (findings->step == ML_STEP_ICONS && findings->icon_places != NULL)
    list_icons (map, findings, proposals);
  return proposals;
}

MlStep
ml_map_find_next_step (MlMap *map)
{
  gboolean has_markers = FALSE, has_names = FALSE, has_links = FALSE;

  ML_FOR_EACH_ITEM (MlPlace, place, map, ML_KIND_PLACE)
    {
      has_markers |= ml_map_is_placed (map, place);
      has_names |= !ml_item_has_numbered_name (&place->item);
      has_links |= place->links->len > 0;
    }
  if (!has_markers)
    return ML_STEP_CIRCLES;
  if (!has_names)
    return ML_STEP_NAMES;
  if (!has_links)
    return ML_STEP_BORDERS;
  return ml_map_count (map, ML_KIND_GROUP) == 0 ? ML_STEP_GROUPS : ML_STEP_CIRCLES;
}
