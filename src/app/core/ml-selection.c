#include "config.h"

#include "app/core/ml-selection.h"

#include <string.h>

struct _MlSelection
{
  GObject parent_instance;

  MlMap *map;
  GArray *ids;
  GHashTable *members;
  MlLinkKey link;
  guint role;
};

G_DEFINE_FINAL_TYPE (MlSelection, ml_selection, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
are_equal (GArray *a, GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (MlId)) == 0);
}

static void
replace (MlSelection *self, GArray *wanted, MlLinkKey link)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->ids);
  gboolean same_link =
      link.from == self->link.from && link.to == self->link.to && link.type == self->link.type;

  self->ids = ml_array_new (MlId);
  self->link = link;
  g_hash_table_remove_all (self->members);
  if (wanted != NULL)
    ML_FOR_EACH (const MlId, id, wanted)
      if (ml_map_get (self->map, *id) != NULL
          && g_hash_table_add (self->members, GUINT_TO_POINTER (*id)))
        g_array_append_val (self->ids, *id);

  if (!same_link || !are_equal (old, self->ids))
    g_signal_emit (self, changed_signal, 0);
}

static void
on_map_changed (MlSelection *self, const MlChangeSet *set)
{
  MlLinkKey link = self->link;

  /* A link that was reversed stays selected. */
  if (link.from != 0 && !ml_map_is_linked (self->map, link.from, link.to, link.type))
    replace (self, NULL,
             ml_map_is_linked (self->map, link.to, link.from, link.type)
                 ? (MlLinkKey){ link.to, link.from, link.type }
                 : (MlLinkKey){ 0 });
  else if (set->rearranged != 0)
    replace (self, self->ids, link);
}

static void
ml_selection_finalize (GObject *object)
{
  MlSelection *self = ML_SELECTION (object);

  g_clear_object (&self->map);
  g_array_unref (self->ids);
  g_hash_table_unref (self->members);

  G_OBJECT_CLASS (ml_selection_parent_class)->finalize (object);
}

static void
ml_selection_class_init (MlSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_selection_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_selection_init (MlSelection *self)
{
  self->ids = ml_array_new (MlId);
  self->members = g_hash_table_new (NULL, NULL);
}

MlSelection *
ml_selection_new (MlMap *map)
{
  MlSelection *self = g_object_new (ML_TYPE_SELECTION, NULL);

  self->map = g_object_ref (map);
  g_signal_connect_object (map, "changed", G_CALLBACK (on_map_changed), self, G_CONNECT_SWAPPED);
  return self;
}

GArray *
ml_selection_get_ids (MlSelection *self)
{
  return self->ids;
}

const MlItem *
ml_selection_get_first (MlSelection *self)
{
  return self->ids->len > 0 ? ml_map_get (self->map, g_array_index (self->ids, MlId, 0)) : NULL;
}

gboolean
ml_selection_has_kind (MlSelection *self, MlKind kind)
{
  const MlItem *first = ml_selection_get_first (self);

  return first != NULL && first->klass->kind == kind;
}

gboolean
ml_selection_contains (MlSelection *self, MlId id)
{
  return g_hash_table_contains (self->members, GUINT_TO_POINTER (id));
}

void
ml_selection_select (MlSelection *self, MlId id)
{
  g_autoptr (GArray) ids = g_array_append_val (ml_array_new (MlId), id);

  ml_selection_select_many (self, ids);
}

void
ml_selection_select_many (MlSelection *self, GArray *ids)
{
  replace (self, ids, (MlLinkKey){ 0 });
}

void
ml_selection_toggle (MlSelection *self, MlId id)
{
  const MlItem *item = ml_map_get (self->map, id);
  g_autoptr (GArray) ids = ml_array_new (MlId);

  g_return_if_fail (item != NULL);

  if (ml_selection_has_kind (self, item->klass->kind))
    ML_FOR_EACH (const MlId, other, self->ids)
      if (*other != id)
        g_array_append_val (ids, *other);
  if (!ml_selection_contains (self, id))
    g_array_append_val (ids, id);
  ml_selection_select_many (self, ids);
}

gboolean
ml_selection_get_link (MlSelection *self, MlLinkKey *link)
{
  if (link != NULL)
    *link = self->link;
  return self->link.from != 0;
}

void
ml_selection_select_link (MlSelection *self, MlLinkKey link)
{
  replace (self, NULL, link);
}

guint
ml_selection_get_role (MlSelection *self)
{
  return self->role;
}

void
ml_selection_set_role (MlSelection *self, guint role)
{
  if (self->role == role)
    return;

  self->role = role;
  g_signal_emit (self, changed_signal, 0);
}
