/* The answers to a proposal. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-limits.h"
#include "games/conquer/model/ml-conquer-edits.h"
#include "games/conquer/reading/ml-proposals.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "imaging/regions/ml-border-review.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-note.h"
#include "model/ml-references.h"

static void
accept_circle (MlEdit *edit, const MlFindings *findings, const MlProposal *self)
{
  MlId place = self->item;

  if (place == 0)
    {
      g_autofree char *name = ml_map_make_unique_name (
          ml_edit_get_map (edit), ML_KIND_PLACE, self->name != NULL ? self->name : _ ("Territory"));

      place = ((const MlItem *) ml_edit_create (edit, &ml_territory_class, name))->id;
    }
  ml_edit_set_centre (edit, place, findings->sheet, 0, self->circle.circle.centre);
  if (findings->other_picture != NULL)
    ml_edit_set_centre (edit, place, findings->other_sheet, 0, self->circle.other_centre);
  ml_edit_derive_markers (edit, place);
}

/* @heir, which has a name and rules but no place, takes over from @numbered. */
static void
hand_over (MlEdit *edit, MlId numbered, MlId heir)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autoptr (MlItem) place = ml_item_ref (ml_map_get (map, numbered));
  g_autoptr (GArray) attackers = ml_map_list_linking_to (map, numbered, ML_LINK_BORDER);
  MlPoint centre;

  ML_FOR_EACH_ITEM (MlItem, sheet, map, ML_KIND_SHEET)
    if (ml_map_get_centre (map, (const MlPlace *) place, sheet->id, 0, &centre))
      ml_edit_set_centre (edit, heir, sheet->id, 0, centre);
  ML_FOR_EACH (const MlLink, link, ((const MlPlace *) place)->links)
    if (link->target.id != 0 && link->target.id != heir)
      ml_edit_set_link (edit, heir, link->target.id, link->type, TRUE);
  ML_FOR_EACH (const MlId, attacker, attackers)
    if (*attacker != heir)
      ml_edit_set_link (edit, *attacker, heir, ML_LINK_BORDER, TRUE);
  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    if (ml_members_find (group->members, numbered) != NULL)
      ml_edit_set_member (edit, group->item.id, heir, TRUE);
  ml_edit_delete (edit, &numbered, 1);
}

/* A name that stays a numbered one is noted, or it would be asked for again. */
static void
give_name (MlEdit *edit, MlId id, const MlProposal *self)
{
  g_autofree char *topic = ml_proposal_dup_rejection (self);

  if (self->name != NULL)
    ml_edit_rename (edit, id, self->name);
  if (topic != NULL && ml_item_has_numbered_name (ml_map_get (ml_edit_get_map (edit), id)))
    ml_edit_set_note (edit, topic, id, 0, "yes");
}

static void
accept_name (MlEdit *edit, const MlProposal *self)
{
  MlId owner = self->name != NULL
                   ? ml_map_find (ml_edit_get_map (edit), ML_MASK (ML_KIND_PLACE), self->name)
                   : 0;

  if (owner != 0 && owner != self->item)
    hand_over (edit, self->item, owner);
  else
    give_name (edit, self->item, self);
}

static void
accept_border (MlEdit *edit, const MlProposal *self)
{
  ml_edit_set_link (edit, self->border.a, self->border.b, ML_LINK_BORDER, self->way != ML_WAY_BACK);
  ml_edit_set_link (edit, self->border.b, self->border.a, ML_LINK_BORDER,
                    self->way != ML_WAY_FORTH);
}

static MlId
ensure_continent (MlEdit *edit, const MlProposal *self)
{
  return self->item != 0
             ? self->item
             : ml_edit_add_group (edit, &ml_continent_class, (gconstpointer) self->places->data,
                                  self->places->len);
}

int
ml_proposal_suggest_bonus (const MlProposal *self, MlMap *map)
{
  g_autoptr (MlMap) trial = ml_map_snapshot (map);
  g_autoptr (MlEdit) edit = ml_edit_begin (trial, "");

  return ml_number_to_int (&ml_map_get_continent (trial, ensure_continent (edit, self))->bonus, 0);
}

/* A bonus is set only by one who has seen the continent, and so has passed over its name. */
static void
accept_group (MlEdit *edit, const MlProposal *self)
{
  MlId id = ensure_continent (edit, self);

  if (self->bonus.is_valid)
    ml_number_set (&((MlContinent *) ml_edit_modify (edit, id))->bonus, self->bonus.value);
  if (self->bonus.is_valid || self->name != NULL)
    give_name (edit, id, self);
}

gboolean
ml_edit_accept_proposal (MlEdit *edit, const MlFindings *findings, const MlProposal *self)
{
  MlMap *map = ml_edit_get_map (edit);

  if (ml_proposal_takes_used_name (self, map)
      || (self->step == ML_STEP_CIRCLES && ml_map_count (map, ML_KIND_PLACE) >= ML_MAX_PLACES))
    return FALSE;

  if (self->step == ML_STEP_CIRCLES)
    accept_circle (edit, findings, self);
  else if (self->step == ML_STEP_NAMES)
    accept_name (edit, self);
  else if (self->step == ML_STEP_BORDERS)
    accept_border (edit, self);
  else if (self->step == ML_STEP_GROUPS)
    accept_group (edit, self);
  else
    give_name (edit, ml_edit_add_set (edit, (gconstpointer) self->places->data, self->places->len),
               self);
  return TRUE;
}

guint
ml_edit_accept_sure_proposals (MlEdit *edit, const MlFindings *findings)
{
  g_autoptr (GArray) proposals = ml_map_list_proposals (ml_edit_get_map (edit), findings);
  guint count = 0;

  ML_FOR_EACH (const MlProposal, proposal, proposals)
    count += proposal->is_sure && ml_edit_accept_proposal (edit, findings, proposal);
  return count;
}

void
ml_edit_reject_proposal (MlEdit *edit, const MlProposal *self)
{
  g_autofree char *topic = ml_proposal_dup_rejection (self);

  if (self->step == ML_STEP_BORDERS)
    ml_edit_dismiss_mismatch (edit, ML_MISMATCH_UNLINKED, &self->border);
  else if (self->step == ML_STEP_GROUPS && self->item == 0)
    ML_FOR_EACH (const MlId, place, self->places)
      ml_edit_set_note (edit, topic, *place, 0, "yes");
  else if (topic != NULL)
    ml_edit_set_note (edit, topic, self->item, 0, "yes");
}
