#include "config.h"

#include "app/picture/ml-mismatch-list.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"

/* In view pixels. */
#define PICK_REACH 7

struct _MlMismatchList
{
  GObject parent_instance;

  MlMap *map;
  MlMismatch kind;
  GArray *guesses;
};

static const MlColour colours[] = {
  [ML_MISMATCH_UNLINKED] = ML_COLOUR_RGB (0xF9F06B),
  [ML_MISMATCH_UNSEEN] = ML_COLOUR_RGB (0xFF7B63),
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ML_MISMATCH_LIST (model)->guesses->len;
}

/* Rows look their guess up by position, so an item need hold nothing. */
static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MlMismatchList,
                               ml_mismatch_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static gboolean
is_same (GArray *old, guint old_index, GArray *new, guint new_index)
{
  const MlBorderGuess *p = &g_array_index (old, MlBorderGuess, old_index),
                      *q = &g_array_index (new, MlBorderGuess, new_index);

  return p->a == q->a && p->b == q->b && p->certainty == q->certainty && p->clue == q->clue;
}

void
ml_mismatch_list_set (MlMismatchList *self, MlMismatch kind, GArray *guesses)
{
  g_autoptr (GArray) old = self->guesses;
  guint common = kind == self->kind ? MIN (old->len, guesses->len) : 0, head = 0, tail = 0;

  while (head < common && is_same (old, head, guesses, head))
    head++;
  while (head + tail < common
         && is_same (old, old->len - 1 - tail, guesses, guesses->len - 1 - tail))
    tail++;

  self->kind = kind;
  self->guesses = guesses;
  if (MAX (old->len, guesses->len) > head + tail)
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                guesses->len - head - tail);
}

MlMap *
ml_mismatch_list_get_map (MlMismatchList *self)
{
  return self->map;
}

MlMismatch
ml_mismatch_list_get_kind (MlMismatchList *self)
{
  return self->kind;
}

const MlBorderGuess *
ml_mismatch_list_get (MlMismatchList *self, guint position)
{
  return position < self->guesses->len ? &g_array_index (self->guesses, MlBorderGuess, position)
                                       : NULL;
}

void
ml_mismatch_list_settle (MlMismatchList *self, guint position, guint count, gboolean wants_border)
{
  gboolean mend = wants_border == (self->kind == ML_MISMATCH_UNLINKED);
  const char *name = !mend                              ? _ ("Dismiss Suggestion")
                     : self->kind == ML_MISMATCH_UNSEEN ? _ ("Remove Border")
                     : count == 1                       ? _ ("Add Border")
                                                        : _ ("Add Suggested Borders");
  g_autoptr (MlEdit) edit = ml_edit_begin (self->map, name);

  for (guint i = position; i - position < count && i < self->guesses->len; i++)
    {
      const MlBorderGuess *guess = ml_mismatch_list_get (self, i);

      if (ml_map_get_place (self->map, guess->a) == NULL
          || ml_map_get_place (self->map, guess->b) == NULL)
        continue;
      if (mend)
        ml_edit_mend_mismatch (edit, self->kind, guess->a, guess->b);
      else
        ml_edit_dismiss_mismatch (edit, self->kind, guess->a, guess->b);
    }
}

/* A border that the map has keeps its own course, which may wrap round the picture. */
static gboolean
get_shape (MlMismatchList *self,
           const MlSheetView *on,
           const MlBorderGuess *guess,
           MlLinkShape *shape)
{
  *shape = (MlLinkShape){ 0 };
  if (!ml_scene_get_link_shape (on->scene, (MlLinkKey){ guess->a, guess->b }, shape)
      && !ml_scene_get_link_shape (on->scene, (MlLinkKey){ guess->b, guess->a }, shape)
      && !(ml_scene_get_centre (on->scene, guess->a, 0, &shape->from)
           && ml_scene_get_centre (on->scene, guess->b, 0, &shape->to)))
    return FALSE;
  shape->is_suggested = TRUE;
  shape->colour = colours[self->kind];
  return TRUE;
}

void
ml_mismatch_list_draw (MlMismatchList *self, const MlSheetView *on, cairo_t *cr, guint highlighted)
{
  const MlBorderGuess *chosen = ml_mismatch_list_get (self, highlighted);
  double inset = ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
  MlLinkShape shape;

  ML_FOR_EACH (const MlBorderGuess, guess, self->guesses)
    if (get_shape (self, on, guess, &shape))
      ml_link_shape_draw (&shape, cr, on->zoom, inset, guess == chosen ? 4 : 2);
  if (chosen != NULL)
    {
      ml_highlight_place (on, cr, chosen->a, colours[self->kind], NULL);
      ml_highlight_place (on, cr, chosen->b, colours[self->kind], NULL);
    }
}

guint
ml_mismatch_list_find (MlMismatchList *self, const MlPointer *pointer)
{
  guint nearest = GTK_INVALID_LIST_POSITION;
  double least = PICK_REACH / pointer->on.zoom;
  MlLinkShape shape;

  for (guint i = 0; i < self->guesses->len && !pointer->is_on_marker; i++)
    if (get_shape (self, &pointer->on, ml_mismatch_list_get (self, i), &shape)
        && ml_link_shape_get_distance (&shape, pointer->point) < least)
      {
        least = ml_link_shape_get_distance (&shape, pointer->point);
        nearest = i;
      }
  return nearest;
}

static void
ml_mismatch_list_finalize (GObject *object)
{
  g_object_unref (ML_MISMATCH_LIST (object)->map);
  g_array_unref (ML_MISMATCH_LIST (object)->guesses);

  G_OBJECT_CLASS (ml_mismatch_list_parent_class)->finalize (object);
}

static void
ml_mismatch_list_class_init (MlMismatchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_mismatch_list_finalize;
}

static void
ml_mismatch_list_init (MlMismatchList *self)
{
  self->guesses = ml_array_new (MlBorderGuess);
}

MlMismatchList *
ml_mismatch_list_new (MlMap *map)
{
  MlMismatchList *self = g_object_new (ML_TYPE_MISMATCH_LIST, NULL);

  self->map = g_object_ref (map);
  return self;
}
