/* Makes aspects of the newer version as the older has them. What one of them needs and the newer
 * version lacks, such as the continent that a border depended on, comes back too. An item that
 * comes back brings every mention of it by the items that are there. */

#include "config.h"

#include "games/conquer/compare/ml-comparison.h"

#include "games/conquer/compare/ml-kept-transforms.h"
#include "games/conquer/compare/ml-meaning.h"
#include "games/conquer/revise/ml-copying.h"
#include "games/conquer/rules/ml-rule-edits.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

static const MlKind group_kinds[] = { ML_KIND_GROUP,    ML_KIND_OBJECTIVE, ML_KIND_REQUIREMENT,
                                      ML_KIND_POSITION, ML_KIND_SET,       ML_KIND_RULE };

typedef struct
{
  MlEdit *edit;
  MlMap *map;
  MlPairs *pairs;
  MlId *restored;  /* by older id */
  GArray *pending; /* the keys of restored items that still lack their references */
  GArray *doomed;  /* ids */
} Reverter;

static gconstpointer
get_older (Reverter *self, MlKey key)
{
  return ml_pairs_get_item (self->pairs, ML_OLDER, key);
}

/* The id in the map that is being edited, or 0. */
static MlId
find (Reverter *self, MlKey key)
{
  return key < self->pairs->first_older_key
             ? key
             : self->restored[ml_pairs_get_id (self->pairs, ML_OLDER, key)];
}

static void
copy_marker (Reverter *self, MlId id, const MlPlace *older, MlSheetSize size)
{
  const MlMarker *found =
      ml_place_find_marker (older, ml_conquer_get_sheet (self->pairs->maps[ML_OLDER], size), 0);
  MlMarker wanted = found != NULL ? *found : (MlMarker){ 0 };
  MlMarker *marker =
      ml_edit_modify_marker (self->edit, id, ml_conquer_get_sheet (self->map, size), 0);

  ml_number_copy (&marker->x, &wanted.x);
  ml_number_copy (&marker->y, &wanted.y);
}

static void
copy_neutral (MlTerritory *territory, const MlTerritory *older)
{
  ml_number_copy (&territory->neutral, &older->neutral);
  territory->killer = older->killer;
  territory->bad_killer = older->bad_killer;
}

static void
copy_pay (MlContinent *continent, const MlContinent *older)
{
  ml_number_copy (&continent->bonus, &older->bonus);
  g_array_set_size (continent->tiers, older->tiers->len);
  for (guint i = 0; i < older->tiers->len; i++)
    {
      MlTier *tier = &g_array_index (continent->tiers, MlTier, i);

      ml_number_copy (&tier->required, &g_array_index (older->tiers, MlTier, i).required);
      ml_number_copy (&tier->bonus, &g_array_index (older->tiers, MlTier, i).bonus);
    }
}

static void
copy_required (MlGroup *group, const MlGroup *older)
{
  if (ml_group_get_required (older) != NULL)
    ml_number_copy ((MlNumber *) ml_group_get_required (group), ml_group_get_required (older));
}

static void
copy_segments (MlSettings *settings, const MlSettings *older)
{
  g_array_set_size (settings->segments, older->segments->len);
  for (guint i = 0; i < older->segments->len; i++)
    {
      MlSegment *segment = &g_array_index (settings->segments, MlSegment, i);
      const MlSegment *wanted = &g_array_index (older->segments, MlSegment, i);

      ml_number_copy (&segment->lower, &wanted->lower);
      ml_number_copy (&segment->upper, &wanted->upper);
      ml_number_copy (&segment->divisor, &wanted->divisor);
    }
}

static void
copy_figures (MlRule *rule, const MlRule *older)
{
  rule->form = older->form;
  rule->bonus = older->bonus;
  rule->count = older->count;
  rule->cap = older->cap;
  rule->allows_many = older->allows_many;
  rule->is_broken = older->is_broken;
  g_array_append_vals (g_array_set_size (rule->tiers, 0), older->tiers->data, older->tiers->len);
}

/* Whoever has the name now gets back its own, or if it is new, a free one. */
static void
take_name (Reverter *self, MlId id, const MlItem *older)
{
  MlKind kind = older->klass->kind;

  while (older != NULL)
    {
      const char *name = older->name;
      MlId holder = *name != '\0' ? ml_map_find (self->map, ML_MASK (kind), name) : 0;
      gboolean was_shared;

      ml_edit_set_name (self->edit, id, name);
      if (holder == 0 || holder == id || holder >= self->pairs->first_older_key)
        return;

      id = holder;
      older = get_older (self, holder);
      was_shared = older != NULL && g_str_equal (older->name, name);
      if (was_shared)
        return;
      if (older == NULL)
        {
          g_autofree char *free_name = ml_map_make_unique_name (self->map, kind, name);

          ml_edit_set_name (self->edit, id, free_name);
        }
    }
}

static MlId
restore (Reverter *self, MlKey key)
{
  const MlItem *older = get_older (self, key);
  gpointer item = ml_edit_insert (self->edit, ml_item_new (older->klass, NULL),
                                  ml_map_index_of (self->pairs->maps[ML_OLDER], older->id));
  MlId id = ((MlItem *) item)->id;

  self->restored[older->id] = id;
  g_array_append_val (self->pending, key);
  take_name (self, id, older);

  if (older->klass == &ml_territory_class)
    {
      copy_marker (self, id, (const MlPlace *) older, ML_SHEET_SMALL);
      copy_marker (self, id, (const MlPlace *) older, ML_SHEET_LARGE);
      copy_neutral (item, (const MlTerritory *) older);
      ml_number_copy (&((MlTerritory *) item)->bonus, &((const MlTerritory *) older)->bonus);
      return id;
    }

  ((MlGroup *) item)->colour = ((const MlGroup *) older)->colour;
  copy_required (item, (const MlGroup *) older);
  if (older->klass == &ml_continent_class)
    copy_pay (item, (const MlContinent *) older);
  else if (older->klass == &ml_rule_class)
    copy_figures (item, (const MlRule *) older);
  return id;
}

static MlId
find_or_restore (Reverter *self, MlKey key)
{
  return find (self, key) != 0 ? find (self, key) : restore (self, key);
}

static MlRef
make_ref (Reverter *self, MlKey key, MlKindMask kinds)
{
  const MlRef *name = ml_pairs_get_unresolved (self->pairs, key);

  if (name != NULL)
    return (MlRef){ 0, kinds, name->unresolved };
  return key != 0 ? (MlRef){ find_or_restore (self, key), kinds } : (MlRef){ 0 };
}

static MlKey
get_key (Reverter *self, const MlRef *older)
{
  return ml_pairs_get_ref_key (self->pairs, ML_OLDER, older);
}

static gboolean
is_there (Reverter *self, MlKey key)
{
  return ml_pairs_get_unresolved (self->pairs, key) != NULL || find (self, key) != 0;
}

static gboolean
is_about (Reverter *self, const MlRef *ref, MlKey key)
{
  const MlRef *name = ml_pairs_get_unresolved (self->pairs, key);

  return name != NULL ? ml_ref_equal (ref, name) : ref->id != 0 && ref->id == find (self, key);
}

static void
copy_link (Reverter *self, MlKey from, MlKey to, guint type)
{
  const MlPlace *older = get_older (self, from);
  GArray *links = ((MlPlace *) ml_edit_modify (self->edit, find_or_restore (self, from)))->links;

  for (guint i = links->len; i-- > 0;)
    if (g_array_index (links, MlLink, i).type == type
        && is_about (self, &g_array_index (links, MlLink, i).target, to))
      g_array_remove_index (links, i);

  for (guint i = 0; older != NULL && i < older->links->len; i++)
    {
      const MlLink *link = &g_array_index (older->links, MlLink, i);

      if (link->type == type && get_key (self, &link->target) == to)
        {
          MlLink copy = { make_ref (self, to, link->target.kinds),
                          make_ref (self, get_key (self, &link->condition), link->condition.kinds),
                          type };

          g_array_insert_val (links, MIN (i, links->len), copy);
        }
    }
}

static GArray *
get_list (gconstpointer group, MlAspect aspect)
{
  return aspect == ML_ASPECT_OVERRIDE ? ((const MlContinent *) group)->overrides
                                      : ((const MlGroup *) group)->members;
}

static void
copy_member (Reverter *self, MlKey group, MlKey key, MlAspect aspect)
{
  GArray *older = get_list (get_older (self, group), aspect);
  GArray *members = get_list (ml_edit_modify (self->edit, find (self, group)), aspect);

  for (guint i = members->len; i-- > 0;)
    if (is_about (self, &g_array_index (members, MlMember, i).ref, key))
      g_array_remove_index (members, i);

  for (guint i = 0; i < older->len; i++)
    {
      MlMember copy = g_array_index (older, MlMember, i);

      if (get_key (self, &copy.ref) != key)
        continue;
      copy.ref = make_ref (self, key, copy.ref.kinds);
      copy.origin = copy.amount.origin = (MlOrigin){ 0 };
      g_array_insert_val (members, MIN (i, members->len), copy);
    }
}

/* All of the older list, in its order, but for the territories that are gone. */
static void
copy_list (Reverter *self, MlKey group, MlAspect aspect)
{
  GArray *members = get_list (ml_edit_modify (self->edit, find_or_restore (self, group)), aspect);

  g_array_set_size (members, 0);
  ML_FOR_EACH (const MlMember, member, get_list (get_older (self, group), aspect))
    if (member->ref.kinds != ML_MASK (ML_KIND_PLACE)
        || is_there (self, get_key (self, &member->ref)))
      {
        MlMember copy = *member;

        copy.ref = make_ref (self, get_key (self, &member->ref), member->ref.kinds);
        copy.origin = copy.amount.origin = (MlOrigin){ 0 };
        g_array_append_val (members, copy);
      }
}

static void
copy_mentions (Reverter *self, const MlItem *older, MlAspect aspect, const gboolean *is_back)
{
  MlKey key = ml_pairs_get_key (self->pairs, ML_OLDER, older->id);

  if (is_back[older->id])
    copy_list (self, key, aspect);
  else if (find (self, key) != 0)
    ML_FOR_EACH (const MlMember, member, get_list (older, aspect))
      /* A rule is no rule of some of its helpers. */
      if (is_back[member->ref.id]
          && (older->klass != &ml_rule_class || member->ref.kinds == ML_MASK (ML_KIND_PLACE)))
        copy_member (self, key, get_key (self, &member->ref), aspect);
}

static void
connect_pending (Reverter *self)
{
  MlMap *older = self->pairs->maps[ML_OLDER];
  g_autofree gboolean *is_back = g_new0 (gboolean, ml_map_get_id_limit (older));

  ML_FOR_EACH (const MlKey, key, self->pending)
    is_back[ml_pairs_get_id (self->pairs, ML_OLDER, *key)] = TRUE;
  g_array_set_size (self->pending, 0);

  ML_FOR_EACH_ITEM (MlPlace, place, older, ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (is_back[place->item.id] || is_back[link->target.id] || is_back[link->condition.id])
        {
          MlKey from = ml_pairs_get_key (self->pairs, ML_OLDER, place->item.id);

          if (is_there (self, from) && is_there (self, get_key (self, &link->target)))
            copy_link (self, from, get_key (self, &link->target), link->type);
        }

  for (gsize i = 0; i < G_N_ELEMENTS (group_kinds); i++)
    ML_FOR_EACH_ITEM (MlItem, group, older, group_kinds[i])
      {
        copy_mentions (self, group, ML_ASPECT_MEMBER, is_back);
        if (group->klass == &ml_continent_class)
          copy_mentions (self, group, ML_ASPECT_OVERRIDE, is_back);
      }
}

static void
copy_rule (Reverter *self, MlKey key)
{
  const MlRule *older = get_older (self, key);
  MlId id;

  if (older == NULL)
    {
      ml_edit_dissolve_rule (self->edit, key);
      return;
    }

  id = find_or_restore (self, key);
  ml_edit_set_name (self->edit, id, older->group.item.name);
  copy_figures (ml_edit_modify (self->edit, id), older);
  copy_list (self, key, ML_ASPECT_MEMBER);
  ML_FOR_EACH (const MlMember, member, older->group.members)
    if (ml_map_get_set (self->pairs->maps[ML_OLDER], member->ref.id) != NULL)
      {
        MlKey set = get_key (self, &member->ref);

        copy_list (self, set, ML_ASPECT_MEMBER);
        take_name (self, find (self, set), get_older (self, set));
      }
}

static gpointer
modify (Reverter *self, MlKey key)
{
  return ml_edit_modify (self->edit, key != 0 ? key : ml_conquer_get_settings (self->map)->item.id);
}

static void
apply (Reverter *self, const MlReversal *reversal)
{
  const MlSettings *settings = ml_conquer_get_settings (self->pairs->maps[ML_OLDER]);
  MlKey key = reversal->subject;
  gconstpointer older = get_older (self, key);
  const MlTerritory *whole = get_older (self, reversal->object);

  switch (reversal->aspect)
    {
    case ML_ASPECT_EXISTENCE:
      if (older != NULL)
        find_or_restore (self, key);
      else
        g_array_append_val (self->doomed, key);
      break;
    case ML_ASPECT_NAME:
      take_name (self, key, older);
      break;
    case ML_ASPECT_LINK:
      copy_link (self, key, reversal->object, reversal->detail);
      break;
    case ML_ASPECT_MEMBER:
    case ML_ASPECT_OVERRIDE:
      copy_member (self, key, reversal->object, reversal->aspect);
      break;
    case ML_ASPECT_MARKER:
      copy_marker (self, key, older, reversal->detail);
      break;
    case ML_ASPECT_NEUTRAL:
      copy_neutral (modify (self, key), whole);
      break;
    case ML_ASPECT_AUTODEPLOY:
      ml_number_copy (&((MlTerritory *) modify (self, key))->bonus, &whole->bonus);
      break;
    case ML_ASPECT_PAY:
      copy_pay (modify (self, key), older);
      break;
    case ML_ASPECT_REQUIRED:
      copy_required (modify (self, key), older);
      break;
    case ML_ASPECT_RULE:
      copy_rule (self, key);
      break;
    case ML_ASPECT_MINIMUM:
      ml_number_copy (&((MlSettings *) modify (self, 0))->minimum, &settings->minimum);
      break;
    case ML_ASPECT_SEGMENTS:
      copy_segments (modify (self, 0), settings);
      break;
    case ML_ASPECT_MAX_POSITIONS:
      ml_number_copy (&((MlSettings *) modify (self, 0))->max_positions, &settings->max_positions);
      break;
    default:
      ml_edit_restore_transforms (self->edit, self->pairs);
    }
}

/* A border would otherwise be deleted with its new condition. */
static void
free_conditional_links (Reverter *self)
{
  g_autofree gboolean *is_doomed = g_new0 (gboolean, self->pairs->first_older_key);

  ML_FOR_EACH (const MlId, id, self->doomed)
    is_doomed[*id] = TRUE;
  ML_FOR_EACH_ITEM (MlPlace, place, self->pairs->maps[ML_NEWER], ML_KIND_PLACE)
    ML_FOR_EACH (const MlLink, link, place->links)
      if (is_doomed[link->condition.id])
        copy_link (self, place->item.id,
                   ml_pairs_get_ref_key (self->pairs, ML_NEWER, &link->target), link->type);
}

/* "All 4" may be spelt out, and must not become "4 of 3" when a component is taken back. */
static void
keep_required (Reverter *self, MlKind kind)
{
  ML_FOR_EACH_ITEM (MlGroup, before, self->pairs->maps[ML_NEWER], kind)
    {
      const MlGroup *older = get_older (self, before->item.id);
      const MlGroup *now = ml_map_get_group (self->map, before->item.id);

      if (older != NULL && now != NULL && ml_have_same_required (older, before)
          && !ml_have_same_required (older, now))
        copy_required (modify (self, now->item.id), older);
    }
}

void
ml_edit_revert (MlEdit *edit, const MlComparison *comparison, const MlDifference *difference)
{
  g_autofree MlId *restored = g_new0 (MlId, ml_map_get_id_limit (comparison->older));
  g_autoptr (GArray) pending = ml_array_new (MlKey);
  g_autoptr (GArray) doomed = ml_array_new (MlId);
  Reverter self = { edit, ml_edit_get_map (edit), comparison->pairs, restored, pending, doomed };

  ML_FOR_EACH (const MlReversal, reversal, difference->reversals)
    apply (&self, reversal);
  free_conditional_links (&self);
  while (pending->len > 0)
    connect_pending (&self);
  if (doomed->len > 0)
    ml_edit_delete (edit, (const MlId *) (gpointer) doomed->data, doomed->len);

  for (gsize i = 0; i < G_N_ELEMENTS (group_kinds); i++)
    keep_required (&self, group_kinds[i]);
  ml_edit_bind_names (edit);
}
