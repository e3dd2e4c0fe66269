#include "config.h"

#include "app/picture/ml-mismatch-list.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-highlights.h"

/* In view pixels. */
#define PICK_REACH 7
#define DOUBTFUL_COLOUR ML_COLOUR_RGB (0xFFA348)

struct _MlMismatchList
{
  MlArrayModel parent_instance;

  MlMap *map;
  MlMismatch kind;
};

static const MlColour colours[] = {
  [ML_MISMATCH_UNLINKED] = ML_COLOUR_RGB (0xF9F06B),
  [ML_MISMATCH_UNSEEN] = ML_COLOUR_RGB (0xFF7B63),
};

G_DEFINE_FINAL_TYPE (MlMismatchList, ml_mismatch_list, ML_TYPE_ARRAY_MODEL)

static GArray *
get_guesses (MlMismatchList *self)
{
  return ml_array_model_get_values (ML_ARRAY_MODEL (self));
}

static gboolean
look_alike (gconstpointer first, gconstpointer second)
{
  const MlBorderGuess *p = first, *q = second;

  return p->a == q->a && p->b == q->b && p->certainty == q->certainty && p->clue == q->clue
         && p->type == q->type && p->only_from == q->only_from;
}

void
ml_mismatch_list_set (MlMismatchList *self, MlMismatch kind, GArray *guesses)
{
  if (kind != self->kind)
    ml_array_model_take (ML_ARRAY_MODEL (self), ml_array_new (MlBorderGuess));
  self->kind = kind;
  ml_array_model_take (ML_ARRAY_MODEL (self), guesses);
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
  return ml_array_model_get (ML_ARRAY_MODEL (self), position);
}

void
ml_mismatch_list_resolve (MlMismatchList *self, guint position, guint count, gboolean wants_border)
{
  gboolean repair = wants_border == (self->kind == ML_MISMATCH_UNLINKED);
  const char *name = !repair                            ? _ ("Dismiss Suggestion")
                     : self->kind == ML_MISMATCH_UNSEEN ? _ ("Remove Border")
                     : count == 1                       ? _ ("Add Border")
                                                        : _ ("Add Suggested Borders");
  g_autoptr (MlEdit) edit = ml_edit_begin (self->map, name);

  for (guint i = position; i - position < count && i < get_guesses (self)->len; i++)
    {
      const MlBorderGuess *guess = ml_mismatch_list_get (self, i);

      if (ml_map_get_place (self->map, guess->a) == NULL
          || ml_map_get_place (self->map, guess->b) == NULL)
        continue;
      if (repair)
        ml_edit_fix_mismatch (edit, self->kind, guess);
      else
        ml_edit_dismiss_mismatch (edit, self->kind, guess);
    }
  ml_edit_commit (edit);
}

/* The shape that it would have as a border, which may wrap round the picture. */
static gboolean
get_new_shape (MlMismatchList *self,
               const MlSheetView *on,
               const MlBorderGuess *guess,
               MlLinkShape *shape)
{
  MlId from = guess->only_from != 0 ? guess->only_from : guess->a;
  MlLink link = { .target = ML_REF (from == guess->a ? guess->b : guess->a, ML_KIND_PLACE),
                  .type = guess->type };
  const MlPlace *place = ml_map_get_place (self->map, from);

  *shape = (MlLinkShape){ .is_directed = guess->only_from != 0 };
  if (place == NULL || !ml_scene_get_centre (on->scene, from, 0, &shape->from)
      || !ml_scene_get_centre (on->scene, link.target.id, 0, &shape->to))
    return FALSE;
  shape->wrap = ml_link_shape_for_link (self->map, place, &link, shape->from, shape->to,
                                        ml_scene_get_size (on->scene))
                    .wrap;
  return TRUE;
}

static gboolean
get_shape (MlMismatchList *self,
           const MlSheetView *on,
           const MlBorderGuess *guess,
           MlLinkShape *shape)
{
  if (!ml_scene_get_link_shape (on->scene, (MlLinkKey){ guess->a, guess->b, guess->type }, shape)
      && !ml_scene_get_link_shape (on->scene, (MlLinkKey){ guess->b, guess->a, guess->type }, shape)
      && !get_new_shape (self, on, guess, shape))
    return FALSE;
  shape->is_suggested = TRUE;
  shape->colour = colours[self->kind];
  if (self->kind == ML_MISMATCH_UNLINKED && guess->type > 0)
    shape->colour = ml_map_get_game (self->map)->link_types[guess->type].colour;
  else if (self->kind == ML_MISMATCH_UNLINKED && guess->certainty < ML_SURE_BORDER)
    shape->colour = DOUBTFUL_COLOUR;
  return TRUE;
}

static void
highlight_end (MlMismatchList *self, const MlSheetView *on, cairo_t *cr, MlId id)
{
  const MlItem *place = ml_map_get (self->map, id);

  if (place != NULL)
    ml_highlight_place (on, cr, id, colours[self->kind], place->name);
}

void
ml_mismatch_list_draw (MlMismatchList *self, const MlSheetView *on, cairo_t *cr, guint highlighted)
{
  const MlBorderGuess *chosen = ml_mismatch_list_get (self, highlighted);
  double inset = ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
  MlLinkShape shape;

  ML_FOR_EACH (const MlBorderGuess, guess, get_guesses (self))
    if (get_shape (self, on, guess, &shape))
      ml_link_shape_draw (&shape, cr, on->zoom, inset, guess == chosen ? 5 : 3);
  if (chosen != NULL)
    {
      highlight_end (self, on, cr, chosen->a);
      highlight_end (self, on, cr, chosen->b);
    }
}

guint
ml_mismatch_list_find (MlMismatchList *self, const MlPointer *pointer)
{
  guint nearest = GTK_INVALID_LIST_POSITION;
  double least = PICK_REACH / pointer->on.zoom;
  MlLinkShape shape;

  for (guint i = 0; i < get_guesses (self)->len && !pointer->is_on_marker; i++)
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

  G_OBJECT_CLASS (ml_mismatch_list_parent_class)->finalize (object);
}

static void
ml_mismatch_list_class_init (MlMismatchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_mismatch_list_finalize;
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = look_alike;
}

static void
ml_mismatch_list_init (MlMismatchList *self)
{
}

MlMismatchList *
ml_mismatch_list_new (MlMap *map)
{
  MlMismatchList *self = g_object_new (ML_TYPE_MISMATCH_LIST, NULL);

  self->map = g_object_ref (map);
  return self;
}
