#include "config.h"

#include "app/games/conquer/compare/ml-curtain.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"
#include "render/ml-paint.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define LABEL_GAP 8

struct _MlCurtain
{
  MlMap *older;
  MlScene *scenes[ML_SHEET_LARGE + 1]; /* each made when it is first shown */
};

MlCurtain *
ml_curtain_new (MlMap *older)
{
  MlCurtain *self = g_new0 (MlCurtain, 1);

  self->older = g_object_ref (older);
  return self;
}

void
ml_curtain_free (MlCurtain *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->scenes); i++)
    g_clear_object (&self->scenes[i]);
  g_object_unref (self->older);
  g_free (self);
}

static MlScene *
make_scene (MlMap *map, MlSheetSize size, const MlSceneStyle *style)
{
  MlId sheet = ml_conquer_get_sheet (map, size);
  g_autoptr (GError) fault = NULL;
  g_autoptr (MlPicture) picture = ml_picture_new_for_sheet (ml_map_get_sheet (map, sheet), &fault);
  MlScene *scene;

  ml_map_note_picture (map, sheet, picture, fault);
  scene = ml_scene_new (map, sheet, style);
  ml_scene_set_picture (scene, picture);
  return scene;
}

/* @side is -1 for the left of the edge, and 1 for its right. */
static void
draw_label (cairo_t *cr, MlPoint edge, int side, const char *text)
{
  double offset = LABEL_GAP + ml_paint_measure_text (text, ML_LABEL_TEXT_SIZE) / 2.0;

  ml_paint_label (cr, (MlPoint){ edge.x + side * offset, edge.y + LABEL_GAP }, text, WHITE);
}

static const char *
describe (MlMap *map, MlSheetSize size)
{
  MlPictureState state = ml_map_get_picture_state (map, ml_conquer_get_sheet (map, size));

  if (state.fault != NULL)
    return _ ("Before (unreadable picture)");
  return state.size.width > 0 ? _ ("Before") : _ ("Before (no picture)");
}

void
ml_curtain_draw (MlCurtain *self, MlView *view, const MlSheetView *on, cairo_t *cr, double fraction)
{
  MlSheetSize which = ml_map_index_of (ml_view_get_map (view), on->sheet);
  MlSceneStyle style = ml_view_get_style (view);
  MlSize size = ml_scene_get_size (on->scene);
  MlPoint corner = ml_sheet_view_scale (on, (MlPoint){ size.width * fraction, size.height });
  double scale = 1;
  MlBox clip;

  if (self->scenes[which] == NULL)
    self->scenes[which] = make_scene (self->older, which, &style);
  ml_scene_set_style (self->scenes[which], &style);
  if (ml_map_get_picture_size (self->older, ml_conquer_get_sheet (self->older, which)).width > 0)
    scale = size.width / ml_scene_get_size (self->scenes[which]).width;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, round (corner.x), corner.y);
  cairo_clip (cr);
  ml_scene_draw (self->scenes[which], cr, on->zoom * scale);
  cairo_restore (cr);

  cairo_move_to (cr, round (corner.x), 0);
  cairo_line_to (cr, round (corner.x), corner.y);
  ml_paint_stroke (cr, WHITE, 2);
  draw_label (cr, (MlPoint){ corner.x, MAX (0, clip.top) }, -1, describe (self->older, which));
  draw_label (cr, (MlPoint){ corner.x, MAX (0, clip.top) }, 1, _ ("Now"));
}
