#include "config.h"

#include "app/games/conquer/match/ml-play-marks.h"

#include "app/canvas/ml-highlights.h"
#include "games/conquer/record/ml-picker-words.h"
#include "render/ml-paint.h"

#define WHITE ML_COLOUR_RGB (0xFFFFFF)
#define TARGET_COLOUR ML_COLOUR_RGB (0xFFD84A)

/* In view pixels. */
#define RING_GAP 2
#define RING_WIDTH 2
#define CURSOR_GAP 6
#define ARROW_WIDTH 3

/* With more targets, only the one aimed at gets its arrow and its odds. */
#define MAX_EXPLAINED_TARGETS 12

#define MOVES_ON_THE_MAP                                                                           \
  (ML_MATCH_EVENT_BIT (ML_MATCH_DEPLOYED) | ML_MATCH_EVENT_BIT (ML_MATCH_FOUGHT)                   \
   | ML_MATCH_EVENT_BIT (ML_MATCH_ADVANCED) | ML_MATCH_EVENT_BIT (ML_MATCH_REINFORCED)             \
   | ML_MATCH_EVENT_BIT (ML_MATCH_NUKED))

typedef struct
{
  const MlSheetView *on;
  cairo_t *cr;
  const MlRulebook *rules;
  double radius;       /* of a marker */
  gboolean is_crowded; /* so that rings would hide the map */
} Drawing;

static MlId
get_id (const Drawing *drawing, guint slot)
{
  return ml_rulebook_get_item (drawing->rules, slot)->id;
}

static gboolean
locate (const Drawing *drawing, guint slot, MlPoint *at)
{
  return slot != ML_NO_SLOT
         && ml_highlight_locate (drawing->on, drawing->cr, get_id (drawing, slot), 0, at);
}

/* Along the link if there is one, which may bend or cross the picture's edge; else straight. */
static void
draw_arrow (const Drawing *drawing, MlLinkKey key, MlColour colour)
{
  MlScene *scene = drawing->on->scene;
  MlLinkShape shape = { 0 };
  MlPoint from, to;

  if (!ml_scene_get_centre (scene, key.from, 0, &from)
      || !ml_scene_get_centre (scene, key.to, 0, &to))
    return;

  if (!ml_scene_get_link_shape (scene, key, &shape))
    shape = (MlLinkShape){ from, to, .is_suggested = TRUE };
  else if (shape.from.x != from.x || shape.from.y != from.y)
    ml_link_shape_turn (&shape);
  shape.colour = colour;
  shape.is_directed = TRUE;
  ml_link_shape_draw (&shape, drawing->cr, drawing->on->zoom, drawing->radius + RING_GAP + 1,
                      ARROW_WIDTH);
}

static void
draw_move (const Drawing *drawing, guint from, guint to, gboolean is_bombardment, MlColour colour)
{
  draw_arrow (drawing,
              (MlLinkKey){ get_id (drawing, from), get_id (drawing, to),
                           is_bombardment ? ML_LINK_BOMBARDMENT : ML_LINK_BORDER },
              colour);
}

static gboolean
is_explained (const MlMovePicker *picker, guint slot)
{
  return picker->choices[slot] == ML_CHOICE_TARGET && picker->task != ML_TASK_DEPLOY
         && picker->task != ML_TASK_REINFORCE
         && (picker->n_targets <= MAX_EXPLAINED_TARGETS || slot == ml_move_picker_get_aim (picker));
}

static void
draw_caption (const Drawing *drawing, const MlMovePicker *picker, guint slot)
{
  g_autofree char *text = picker->task == ML_TASK_ASSAULT
                              ? ml_battle_format_chance (ml_move_picker_get_odds (picker, slot))
                              : g_strdup_printf ("+%d", picker->troops);

  ml_scene_draw_label (drawing->on->scene, drawing->cr, drawing->on->zoom, get_id (drawing, slot),
                       text, TARGET_COLOUR);
}

/* Sights on what can be attacked, and a ring on whatever else can be picked. */
static void
draw_choice (const Drawing *drawing, const MlMovePicker *picker, guint slot)
{
  MlPoint at;

  if (!locate (drawing, slot, &at))
    return;

  if (picker->task == ML_TASK_ASSAULT && picker->choices[slot] == ML_CHOICE_TARGET)
    ml_paint_link_end (drawing->cr, at, drawing->radius + RING_GAP, TARGET_COLOUR, TRUE);
  else if (!drawing->is_crowded)
    ml_paint_ring (drawing->cr, at, drawing->radius + RING_GAP,
                   picker->choices[slot] == ML_CHOICE_TARGET ? TARGET_COLOUR : WHITE, RING_WIDTH);
}

static void
draw_choices (const Drawing *drawing, const MlMovePicker *picker)
{
  guint n_territories = drawing->rules->n_territories;
  gboolean is_attacking = picker->task == ML_TASK_ASSAULT && picker->source != ML_NO_SLOT;
  MlPoint at;

  for (guint slot = 0; slot < n_territories; slot++)
    if (is_explained (picker, slot))
      draw_move (drawing, picker->source, slot,
                 is_attacking && !ml_move_picker_can_attack (picker, slot, ML_MOVE_ASSAULT),
                 TARGET_COLOUR);
  for (guint slot = 0; slot < n_territories; slot++)
    if (ml_move_picker_can_aim_at (picker, slot))
      draw_choice (drawing, picker, slot);

  if (locate (drawing, picker->source, &at))
    ml_paint_ring (drawing->cr, at, drawing->radius + RING_GAP, WHITE, 2 * RING_WIDTH);
  if (locate (drawing, ml_move_picker_get_aim (picker), &at))
    ml_paint_link_end (drawing->cr, at, drawing->radius + CURSOR_GAP, WHITE, FALSE);

  for (guint slot = 0; slot < n_territories; slot++)
    if (is_explained (picker, slot))
      draw_caption (drawing, picker, slot);
}

static void
draw_latest_move (const Drawing *drawing, const MlLogEntry *entry, MlSight sight)
{
  const MlMatchEvent *event = &entry->event;
  g_autofree char *troops = event->troops > 0 ? g_strdup_printf ("+%d", event->troops) : NULL;

  if (!ml_sight_is_among (sight, entry->to_watchers))
    return;

  if (event->kind != ML_MATCH_DEPLOYED && event->kind != ML_MATCH_NUKED
      && ml_sight_is_among (sight, entry->from_watchers))
    draw_move (drawing, event->from, event->to, event->is_bombardment, WHITE);
  ml_highlight_place (drawing->on, drawing->cr, get_id (drawing, event->to), WHITE, troops);
}

void
ml_play_marks_draw (MlPlaySession *session, const MlSheetView *on, cairo_t *cr)
{
  const MlPlayedGame *game = ml_play_session_get_game (session);
  const MlMovePicker *picker = ml_play_session_get_picker (session);
  const MlLogEntry *latest = ml_record_find_latest (game->record, MOVES_ON_THE_MAP);
  Drawing drawing = { on, cr, game->record->match->map->rules,
                      ml_scene_get_marker_radius (on->scene, on->zoom),
                      ml_scene_is_crowded (on->scene, on->zoom) };

  if (game->places != NULL)
    ML_FOR_EACH (const MlId, id, game->places)
      ml_highlight_place (on, cr, *id, ML_SELECTION_COLOUR, NULL);

  if (picker != NULL)
    draw_choices (&drawing, picker);
  else if (latest != NULL)
    draw_latest_move (&drawing, latest, ml_record_get_sight (game->record));
}
