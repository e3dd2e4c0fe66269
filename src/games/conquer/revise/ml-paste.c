#include "config.h"

#include "games/conquer/revise/ml-revise.h"

#include "games/conquer/revise/ml-copying.h"
#include "model/ml-board-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

typedef struct
{
  MlEdit *edit;
  MlMap *map, *source;
  MlId *copies;    /* by id in the source */
  MlId *namesakes; /* likewise: those that were here before */
} Paste;

static MlId
find_counterpart (Paste *paste, MlId id)
{
  return paste->copies[id] != 0 ? paste->copies[id] : paste->namesakes[id];
}

static void
find_namesakes (Paste *paste)
{
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, paste->source, kind)
      if (*item->name != '\0')
        paste->namesakes[item->id] = ml_map_find (paste->map, ML_MASK (kind), item->name);
}

static gpointer
add_copy (Paste *paste, const MlItem *original)
{
  g_autofree char *name =
      *original->name != '\0'
          ? ml_map_make_unique_name (paste->map, original->klass->kind, original->name)
          : NULL;
  MlItem *copy = ml_edit_add (paste->edit, original->klass, name);

  paste->copies[original->id] = copy->id;
  return copy;
}

static void
copy_territory (Paste *paste, const MlTerritory *original, MlPoint shift)
{
  MlTerritory *copy = add_copy (paste, &original->place.item);
  MlSize large =
      ml_map_get_sheet_size (paste->map, ml_conquer_get_sheet (paste->map, ML_SHEET_LARGE));
  MlPoint at;

  ml_territory_copy_troops (copy, original);
  for (MlSheetSize which = ML_SHEET_SMALL; which <= ML_SHEET_LARGE; which++)
    if (ml_map_get_centre (paste->source, &original->place,
                           ml_conquer_get_sheet (paste->source, which), 0, &at))
      {
        MlId sheet = ml_conquer_get_sheet (paste->map, which);
        MlSize size = ml_map_get_sheet_size (paste->map, sheet);

        at.x = CLAMP (at.x + shift.x * size.width / large.width, 0, size.width);
        at.y = CLAMP (at.y + shift.y * size.height / large.height, 0, size.height);
        ml_edit_set_centre (paste->edit, copy->place.item.id, sheet, 0, at);
      }
}

static gboolean
is_helper_member (const MlGroup *group, const MlMember *member)
{
  return group->item.klass == &ml_rule_class && member->ref.kinds == ML_MASK (ML_KIND_GROUP);
}

static gboolean
is_wholly_copied (Paste *paste, const MlGroup *group)
{
  guint count = 0;

  ML_FOR_EACH (const MlMember, member, group->members)
    if (!is_helper_member (group, member))
      {
        if (paste->copies[member->ref.id] == 0)
          return FALSE;
        count++;
      }
  return count > 0;
}

static void
append_member (GArray *members, const MlMember *original, MlId id)
{
  MlMember copy = { { id, original->ref.kinds }, .role = original->role };

  ml_number_copy (&copy.amount, &original->amount);
  g_array_append_val (members, copy);
}

static void
copy_pay (MlContinent *copy, const MlContinent *original)
{
  ml_number_copy (&copy->bonus, &original->bonus);
  ml_number_copy (&copy->required, &original->required);
  ML_FOR_EACH (const MlTier, tier, original->tiers)
    g_array_append_vals (
        copy->tiers, &(MlTier){ ML_NUMBER (tier->required.value), ML_NUMBER (tier->bonus.value) },
        1);
}

static void
copy_sentence (MlRule *copy, const MlRule *original)
{
  copy->form = original->form;
  copy->bonus = original->bonus;
  copy->count = original->count;
  copy->cap = original->cap;
  copy->allows_many = original->allows_many;
  g_array_append_vals (copy->tiers, original->tiers->data, original->tiers->len);
}

static void
copy_group (Paste *paste, const MlGroup *original)
{
  MlGroup *copy = add_copy (paste, &original->item);

  ML_FOR_EACH (const MlMember, member, original->members)
    if (!is_helper_member (original, member))
      append_member (copy->members, member, paste->copies[member->ref.id]);

  if (original->item.klass == &ml_continent_class)
    copy_pay ((MlContinent *) copy, (const MlContinent *) original);
  else if (original->item.klass == &ml_rule_class)
    copy_sentence ((MlRule *) copy, (const MlRule *) original);
  else if (ml_item_is_a (original, &ml_goal_class))
    ml_number_copy (&((MlGoal *) copy)->required, &((const MlGoal *) original)->required);
}

static void
join_namesake (Paste *paste, const MlGroup *original)
{
  const MlGroup *namesake = ml_map_get_group (paste->map, paste->namesakes[original->item.id]);

  if (namesake == NULL || original->item.klass == &ml_rule_class
      || ml_map_is_rule_helper (paste->map, namesake))
    return;

  ML_FOR_EACH (const MlMember, member, original->members)
    if (ml_map_get_place (paste->map, paste->copies[member->ref.id]) != NULL)
      append_member (((MlGroup *) ml_edit_modify (paste->edit, namesake->item.id))->members, member,
                     paste->copies[member->ref.id]);
}

static void
paste_group (Paste *paste, const MlGroup *group)
{
  if (ml_map_is_rule_helper (paste->source, group)
      || (group->item.klass == &ml_rule_class && ((const MlRule *) group)->is_broken))
    return;

  if (is_wholly_copied (paste, group))
    copy_group (paste, group);
  else
    join_namesake (paste, group);
}

static void
paste_groups (Paste *paste)
{
  static const MlKind kinds[] = { ML_KIND_SET, ML_KIND_RULE, ML_KIND_POSITION, ML_KIND_OBJECTIVE,
                                  ML_KIND_REQUIREMENT };
  g_autoptr (GArray) parts_first = ml_conquer_order_continents (paste->source);

  ML_FOR_EACH (const MlId, id, parts_first)
    paste_group (paste, ml_map_get_group (paste->source, *id));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    ML_FOR_EACH_ITEM (MlGroup, group, paste->source, kinds[i])
      paste_group (paste, group);

  ML_FOR_EACH_ITEM (MlContinent, continent, paste->source, ML_KIND_GROUP)
    ML_FOR_EACH (const MlMember, override, continent->overrides)
      if (paste->copies[continent->group.item.id] != 0
          && find_counterpart (paste, override->ref.id) != 0)
        append_member (
            ((MlContinent *) ml_edit_modify (paste->edit, paste->copies[continent->group.item.id]))
                ->overrides,
            override, find_counterpart (paste, override->ref.id));
}

/* Without one of its conditions a border would be open where it was closed. */
static gboolean
has_all_conditions (Paste *paste, const MlPlace *place, const MlLink *link)
{
  ML_FOR_EACH (const MlLink, twin, place->links)
    if (twin->target.id == link->target.id && twin->type == link->type
        && !ml_ref_is_empty (&twin->condition) && find_counterpart (paste, twin->condition.id) == 0)
      return FALSE;
  return TRUE;
}

static void
paste_links (Paste *paste, const MlPlace *place)
{
  MlId from = find_counterpart (paste, place->item.id);

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      MlLink copy = { ML_REF (find_counterpart (paste, link->target.id), ML_KIND_PLACE),
                      .type = link->type };

      if (from == 0 || copy.target.id == 0
          || (paste->copies[place->item.id] == 0 && paste->copies[link->target.id] == 0)
          || !has_all_conditions (paste, place, link))
        continue;
      if (link->condition.id != 0)
        copy.condition =
            (MlRef){ find_counterpart (paste, link->condition.id), link->condition.kinds };
      g_array_append_val (((MlPlace *) ml_edit_modify (paste->edit, from))->links, copy);
    }
}

GArray *
ml_edit_paste_territories (MlEdit *edit, MlMap *source, GArray *places, MlPoint shift)
{
  g_autofree MlId *copies = g_new0 (MlId, ml_map_get_id_limit (source));
  g_autofree MlId *namesakes = g_new0 (MlId, ml_map_get_id_limit (source));
  Paste paste = { edit, ml_edit_get_map (edit), source, copies, namesakes };
  GArray *added = ml_array_new (MlId);

  find_namesakes (&paste);
  ML_FOR_EACH (const MlId, id, places)
    {
      copy_territory (&paste, ml_map_get_territory (source, *id), shift);
      g_array_append_val (added, copies[*id]);
    }
  paste_groups (&paste);
  ML_FOR_EACH_ITEM (MlPlace, place, source, ML_KIND_PLACE)
    paste_links (&paste, place);
  ml_edit_bind_names (edit);
  return added;
}
