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
};

G_DEFINE_FINAL_TYPE (MlItemModel, ml_item_model, ML_TYPE_ARRAY_MODEL)
static G_DEFINE_QUARK (ml_item_id_key, id_key)

static gboolean
is_same_id (gconstpointer a, gconstpointer b)
{
  return *(const MlId *) a == *(const MlId *) b;
}

static void
tag_item (GObject *item, gconstpointer id)
{
  g_object_set_qdata (item, id_key_quark (), GUINT_TO_POINTER (*(const MlId *) id));
}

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
  g_autofree char *title = NULL;
  g_autofree char *folded = NULL;

  if (!ml_view_includes (self->view, item))
    return MATCH_NONE;
  if (*self->search == '\0')
    return MATCH_WHOLE;

  title = ml_map_dup_title (ml_view_get_map (self->view), item);
  folded = ml_text_fold (title);
  if (g_str_has_prefix (folded, self->search))
    return g_str_equal (folded, self->search) ? MATCH_WHOLE : MATCH_START;
  return strstr (folded, self->search) != NULL ? MATCH_WITHIN : MATCH_NONE;
}

static GArray *
list_matches (MlItemModel *self)
{
  GArray *ids = ml_array_new (MlId);
  guint ends[MATCH_NONE] = { 0 };

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (self->kinds & ML_MASK (kind))
      ML_FOR_EACH_ITEM (MlItem, item, ml_view_get_map (self->view), kind)
        {
          Match quality = match (self, item);

          if (quality != MATCH_NONE)
            g_array_insert_val (ids, ends[quality], item->id);
          for (; quality < MATCH_NONE; quality++)
            ends[quality]++;
        }
  return ids;
}

static void
update (MlItemModel *self)
{
  ml_array_model_take (ML_ARRAY_MODEL (self), list_matches (self));
}

static void
on_map_changed (MlItemModel *self, const MlChangeSet *set)
{
  if ((set->rearranged | (*self->search != '\0' ? set->renamed : 0)) & self->kinds)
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

  G_OBJECT_CLASS (ml_item_model_parent_class)->finalize (object);
}

static void
ml_item_model_class_init (MlItemModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_item_model_finalize;
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = is_same_id;
  ML_ARRAY_MODEL_CLASS (klass)->tag_item = tag_item;
}

static void
ml_item_model_init (MlItemModel *self)
{
  self->search = g_strdup ("");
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

GArray *
ml_item_model_get_ids (MlItemModel *self)
{
  return ml_array_model_get_values (ML_ARRAY_MODEL (self));
}

MlId
ml_item_model_get_id (gpointer object)
{
  return GPOINTER_TO_UINT (g_object_get_qdata (object, id_key_quark ()));
}
