#include "config.h"

#include "app/games/conquer/picture/ml-name-prompter.h"

#include <glib/gi18n.h>

#include "base/ml-name-list.h"
#include "base/ml-text.h"
#include "model/ml-markers.h"
#include "model/ml-references.h"

/* The user reads each name off the picture, within this many pixels of its circle. */
#define SPOTLIGHT_RADIUS 40
#define SHADE 0.35

struct _MlNamePrompter
{
  GObject parent_instance;

  MlView *view;       /* unowned */
  GPtrArray *waiting; /* MlItem: the places as they were made */
  gboolean is_asking;
};

G_DEFINE_FINAL_TYPE (MlNamePrompter, ml_name_prompter, G_TYPE_OBJECT)

static gboolean accept_text (const char *text, gpointer data);

static const MlItem *
get_first (MlNamePrompter *self)
{
  return self->waiting->pdata[0];
}

/* Passes over the places that have been renamed or removed. */
static gboolean
find_next (MlNamePrompter *self, MlPoint *centre)
{
  MlMap *map = ml_view_get_map (self->view);

  for (; self->waiting->len > 0; g_ptr_array_remove_index (self->waiting, 0))
    {
      const MlPlace *place = ml_map_get_place (map, get_first (self)->id);

      if (place != NULL && g_str_equal (place->item.name, get_first (self)->name)
          && ml_map_get_centre (map, place, ml_view_get_active_sheet (self->view), 0, centre))
        return TRUE;
    }
  return FALSE;
}

static void
set_asking (MlNamePrompter *self, gboolean is_asking)
{
  if (self->is_asking == is_asking)
    return;
  self->is_asking = is_asking;
  ml_view_restyle (self->view);
}

static void
ask_next (MlNamePrompter *self)
{
  MlSelection *selection = ml_view_get_selection (self->view);
  MlNameRequest request = { ml_view_get_active_sheet (self->view), .accept = accept_text,
                            .user_data = self, .clearance = SPOTLIGHT_RADIUS };

  set_asking (self, find_next (self, &request.point));
  if (!self->is_asking)
    return;

  /* Left selected, it would show its numbered name over the picture's own. */
  ml_selection_select (selection, get_first (self)->id);
  ml_view_reveal (self->view);
  ml_selection_select (selection, 0);
  ml_view_ask_name (self->view, &request);
  ml_view_queue_overlay (self->view);
}

/* An empty name keeps the numbered one. FALSE when the name is taken. */
static gboolean
name_next (MlNamePrompter *self, MlEdit *edit, const char *name)
{
  MlId existing = ml_map_find (ml_edit_get_map (edit), ML_MASK (ML_KIND_PLACE), name);

  if (!find_next (self, &(MlPoint){ 0 }))
    return TRUE;
  if (*name != '\0' && existing != 0 && existing != get_first (self)->id)
    {
      ml_workspace_notify (ml_view_get_workspace (self->view), _ ("The name “%s” is taken"), name);
      return FALSE;
    }
  if (*name != '\0')
    ml_edit_rename (edit, get_first (self)->id, name);
  g_ptr_array_remove_index (self->waiting, 0);
  return TRUE;
}

/* Several lines, pasted at once, name as many places. Returns how many were taken. */
static guint
take_names (MlNamePrompter *self, const char *text)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_view_get_map (self->view), _ ("Rename Territory"));
  g_autofree char *name = ml_text_clean_name (text);
  g_auto (GStrv) names = ml_name_list_parse (text);
  guint count = 0;

  if (strpbrk (text, "\r\n") == NULL || g_strv_length (names) < 2)
    count = name_next (self, edit, name);
  else
    while (names[count] != NULL && name_next (self, edit, names[count]))
      count++;
  ml_edit_commit (edit);
  return count;
}

static gboolean
accept_text (const char *text, gpointer data)
{
  MlNamePrompter *self = data;

  if (text == NULL)
    set_asking (self, FALSE);
  else if (take_names (self, text) > 0)
    ask_next (self);
  else
    return FALSE;
  return TRUE;
}

static void
hide_labels (MlNamePrompter *self, MlSceneStyle *style)
{
  if (!self->is_asking)
    return;
  style->names = FALSE;
  style->without_badges = TRUE;
}

static void
draw_current (MlNamePrompter *self, const MlSheetView *on, cairo_t *cr)
{
  MlPoint centre;

  if (!self->is_asking || self->waiting->len == 0
      || !ml_scene_get_centre (on->scene, get_first (self)->id, 0, &centre))
    return;

  /* A spotlight finds the circle on any art, and leaves its lettering readable. */
  cairo_save (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, SHADE);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_arc (cr, centre.x * on->zoom, centre.y * on->zoom, SPOTLIGHT_RADIUS * on->zoom, 0,
             2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
ml_name_prompter_finalize (GObject *object)
{
  g_ptr_array_unref (ML_NAME_PROMPTER (object)->waiting);

  G_OBJECT_CLASS (ml_name_prompter_parent_class)->finalize (object);
}

static void
ml_name_prompter_class_init (MlNamePrompterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_name_prompter_finalize;
}

static void
ml_name_prompter_init (MlNamePrompter *self)
{
  self->waiting = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_item_unref);
}

MlNamePrompter *
ml_name_prompter_new (MlView *view)
{
  MlNamePrompter *self = g_object_new (ML_TYPE_NAME_PROMPTER, NULL);

  self->view = view;
  g_signal_connect_swapped (view, "adjust-style", G_CALLBACK (hide_labels), self);
  g_signal_connect_swapped (view, "draw-overlay", G_CALLBACK (draw_current), self);
  return self;
}

void
ml_name_prompter_start (MlNamePrompter *self, GArray *places)
{
  g_ptr_array_set_size (self->waiting, 0);
  ML_FOR_EACH (const MlId, place, places)
    g_ptr_array_add (self->waiting,
                     ml_item_ref (ml_map_get (ml_view_get_map (self->view), *place)));
  ask_next (self);
}

gboolean
ml_name_prompter_resume (MlNamePrompter *self)
{
  ask_next (self);
  return self->is_asking;
}
