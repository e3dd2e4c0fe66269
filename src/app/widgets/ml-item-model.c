#include "config.h"

#include "app/widgets/ml-item-model.h"

#include <string.h>

#include "base/ml-text.h"
#include "model/ml-describe.h"

struct _MlItemModel
{
  MlArrayModel parent_instance;

  MlView *view;
  MlKindMask kinds;
  char *search; /* folded */
  const MlItemOrder *order;
  gboolean is_reversed;
  GArray *keys; /* int, by id */
  gboolean hides_helpers;
  guint n_helpers;
};

G_DEFINE_FINAL_TYPE (MlItemModel, ml_item_model, ML_TYPE_ARRAY_MODEL)

static guint changed_signal;

typedef enum
{
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WITHIN,
  MATCH_NONE
} Match;

static Match
match (MlItemModel *self, const MlItem *item)
{
  g_autofree char *title = ml_map_dup_title (ml_view_get_map (self->view), item);
  g_autofree char *folded = ml_text_fold (title);

  if (g_str_has_prefix (folded, self->search))
    return g_str_equal (folded, self->search) ? MATCH_WHOLE : MATCH_START;
  return strstr (folded, self->search) != NULL ? MATCH_WITHIN : MATCH_NONE;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer names)
{
  return strcmp (((char **) names)[*(const MlId *) a], ((char **) names)[*(const MlId *) b]);
}

/* Each item's key is its rank. Figures count by value, so Cell 2 comes before Cell 10. */
static void
rank_by_name (MlItemModel *self, GArray *ids)
{
  MlMap *map = ml_view_get_map (self->view);
  g_autofree char **names = g_new0 (char *, self->keys->len);
  int rank = 0;

  ML_FOR_EACH (const MlId, id, ids)
    {
      g_autofree char *title = ml_map_dup_title (map, ml_map_get (map, *id));
      g_autofree char *folded = ml_text_fold (title);

      names[*id] = g_utf8_collate_key_for_filename (folded, -1);
    }
  g_array_sort_with_data (ids, compare_names, names);
  ML_FOR_EACH (const MlId, id, ids)
    {
      g_array_index (self->keys, int, *id) = ++rank;
      g_free (names[*id]);
    }
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  MlItemModel *self = data;
  int first = g_array_index (self->keys, int, *(const MlId *) a);
  int second = g_array_index (self->keys, int, *(const MlId *) b);

  if (first == 0 || second == 0)
    return (first == 0) - (second == 0);
  return ((first > second) - (first < second)) * (self->is_reversed ? -1 : 1);
}

static void
sort (MlItemModel *self, GArray *ids)
{
  MlMap *map = ml_view_get_map (self->view);

  g_array_set_size (g_array_set_size (self->keys, 0), ml_map_get_id_limit (map));
  if (self->order == NULL)
    for (guint i = 0; i < ids->len; i++)
      g_array_index (self->keys, int, g_array_index (ids, MlId, i)) = (int) i + 1;
  else if (self->order->list_keys == NULL)
    rank_by_name (self, ids);
  else
    self->order->list_keys (map, (int *) (gpointer) self->keys->data);
  g_array_sort_with_data (ids, compare_keys, self);
}

static GArray *
list_in_order (MlItemModel *self)
{
  MlMap *map = ml_view_get_map (self->view);
  GArray *ids = ml_array_new (MlId);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (self->kinds & ML_MASK (kind))
      ML_FOR_EACH_ITEM (MlItem, item, map, kind)
        if (ml_view_includes (self->view, item))
          g_array_append_val (ids, item->id);
  if (self->order != NULL || self->is_reversed)
    sort (self, ids);
  return ids;
}

static GArray *
list_matches (MlItemModel *self)
{
  g_autoptr (GArray) all = list_in_order (self);
  guint ends[MATCH_NONE] = { 0 };
  GArray *ids;

  if (*self->search == '\0')
    return g_steal_pointer (&all);

  ids = ml_array_new (MlId);
  ML_FOR_EACH (const MlId, id, all)
    {
      Match quality = match (self, ml_map_get (ml_view_get_map (self->view), *id));

      if (quality != MATCH_NONE)
        g_array_insert_val (ids, ends[quality], *id);
      for (; quality < MATCH_NONE; quality++)
        ends[quality]++;
    }
  return ids;
}

static MlId
get_head (const MlItem *item)
{
  return ml_item_is_a (item, &ml_group_class) ? ((const MlGroup *) item)->head : 0;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer ranks)
{
  return ((int *) ranks)[*(const MlId *) a] - ((int *) ranks)[*(const MlId *) b];
}

static GArray *
fold_helpers (MlItemModel *self, GArray *ids)
{
  MlMap *map = ml_view_get_map (self->view);
  g_autoptr (GArray) helpers = ml_array_new (MlId);
  g_autofree int *ranks = g_new0 (int, ml_map_get_id_limit (map));
  guint n_others = 0;

  ML_FOR_EACH (const MlId, id, ids)
    if (get_head (ml_map_get (map, *id)) != 0)
      g_array_append_val (helpers, *id);
    else
      {
        ranks[*id] = 2 * (int) (n_others + 1);
        g_array_index (ids, MlId, n_others++) = *id;
      }
  g_array_set_size (ids, n_others);
  self->n_helpers = helpers->len;
  if (self->hides_helpers && *self->search == '\0')
    return ids;

  ML_FOR_EACH (const MlId, id, helpers)
    {
      int rank = ranks[get_head (ml_map_get (map, *id))];

      ranks[*id] = rank != 0 && *self->search == '\0' ? rank + 1 : G_MAXINT;
    }
  g_array_sort_with_data (g_array_append_vals (ids, helpers->data, helpers->len), compare_ranks,
                          ranks);
  return ids;
}

static void
update (MlItemModel *self)
{
  GArray *ids = list_matches (self);

  ml_array_model_take (ML_ARRAY_MODEL (self),
                       self->kinds & ML_MASK (ML_KIND_GROUP) ? fold_helpers (self, ids) : ids);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
changes_folding (MlItemModel *self, const MlChangeSet *set)
{
  for (guint i = 0; i < set->n_changes && (set->kinds & self->kinds & ML_MASK (ML_KIND_GROUP)); i++)
    if (get_head (set->changes[i].before) != get_head (set->changes[i].after))
      return TRUE;
  return FALSE;
}

static void
on_map_changed (MlItemModel *self, const MlChangeSet *set)
{
  gboolean reads_names = *self->search != '\0' || self->order != NULL;

  if ((self->order != NULL && self->order->list_keys != NULL) || changes_folding (self, set)
      || (set->rearranged | (reads_names ? set->renamed : 0)) & self->kinds)
    update (self);
}

static void
on_view_changed (MlItemModel *self, MlViewChange change)
{
  if (change & ML_VIEW_SHEETS)
    update (self);
}

static void
ml_item_model_finalize (GObject *object)
{
  MlItemModel *self = ML_ITEM_MODEL (object);

  g_clear_object (&self->view);
  g_free (self->search);
  g_array_unref (self->keys);

  G_OBJECT_CLASS (ml_item_model_parent_class)->finalize (object);
}

static void
ml_item_model_class_init (MlItemModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_item_model_finalize;

  changed_signal = g_signal_new ("changed", ML_TYPE_ITEM_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ml_item_model_init (MlItemModel *self)
{
  self->search = g_strdup ("");
  self->keys = g_array_new (FALSE, TRUE, sizeof (int));
}

MlItemModel *
ml_item_model_new (MlView *view, MlKindMask kinds)
{
  MlItemModel *self = g_object_new (ML_TYPE_ITEM_MODEL, NULL);

  self->view = g_object_ref (view);
  self->kinds = kinds;
  update (self);
  g_signal_connect_object (ml_view_get_map (view), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "changed", G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
ml_item_model_set_search (MlItemModel *self, const char *text)
{
  g_free (self->search);
  self->search = g_strstrip (ml_text_fold (text));
  update (self);
}

void
ml_item_model_set_order (MlItemModel *self, const MlItemOrder *order, gboolean is_reversed)
{
  self->order = order;
  self->is_reversed = is_reversed;
  update (self);
}

char *
ml_item_model_describe_key (MlItemModel *self, MlId id)
{
  int key = id < self->keys->len ? g_array_index (self->keys, int, id) : 0;

  return self->order != NULL && self->order->describe_key != NULL && key != 0
             ? self->order->describe_key (ml_view_get_map (self->view), key)
             : NULL;
}

void
ml_item_model_hide_helpers (MlItemModel *self, gboolean hides)
{
  self->hides_helpers = hides;
  update (self);
}

guint
ml_item_model_count_helpers (MlItemModel *self)
{
  return self->n_helpers;
}

GArray *
ml_item_model_get_ids (MlItemModel *self)
{
  return ml_array_model_get_values (ML_ARRAY_MODEL (self));
}

MlId
ml_item_model_get_id (MlItemModel *self, guint position)
{
  const MlId *id = ml_array_model_get (ML_ARRAY_MODEL (self), position);

  return id != NULL ? *id : 0;
}
