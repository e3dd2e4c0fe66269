#include "config.h"

#include "app/games/conquer/match/ml-play-widgets.h"

#include <glib/gi18n.h>

#include "render/ml-paint.h"

#define DIE_SIZE 26
#define DIE_PITCH (DIE_SIZE + 4)
#define SIDES_GAP 10
#define PIP_PITCH 6.5
#define PIP_RADIUS 2.4
#define WIDTH ((ML_MAX_ATTACK_DICE + ML_MAX_DEFENCE_DICE) * DIE_PITCH + SIDES_GAP)

struct _MlDiceView
{
  GtkWidget parent_instance;

  MlMatchEvent battle;
};

G_DEFINE_FINAL_TYPE (MlDiceView, ml_dice_view, GTK_TYPE_WIDGET)

static void
draw_die (cairo_t *cr, double left, guint face, guint player, gboolean has_lost)
{
  /* A bit for each of the nine places of a pip, row by row. */
  static const guint pips[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555 };
  MlColour colour = ml_player_get_colour (player);
  MlPoint centre = { left + DIE_PITCH / 2.0, DIE_PITCH / 2.0 };
  MlBox box = ml_box_around (centre, DIE_SIZE / 2.0 - 0.5);

  cairo_push_group (cr);
  ml_paint_trace_round_box (cr, box, 5);
  ml_paint_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.4, 0.4, 0.4);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  ml_paint_set_colour (cr, ml_colour_get_contrast (colour));
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (pips[face] & (1U << (3 * row + column)))
        {
          cairo_arc (cr, centre.x + (column - 1) * PIP_PITCH, centre.y + (row - 1) * PIP_PITCH,
                     PIP_RADIUS, 0, 2 * G_PI);
          cairo_fill (cr);
        }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, has_lost ? 0.5 : 1);

  if (has_lost)
    {
      cairo_move_to (cr, box.left, box.top);
      cairo_line_to (cr, box.right, box.bottom);
      cairo_set_source_rgb (cr, 0.5, 0.5, 0.5);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
}

static void
ml_dice_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const MlMatchEvent *battle = &ML_DICE_VIEW (widget)->battle;
  const MlRoll *roll = &battle->roll;
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, WIDTH, DIE_PITCH));

  for (guint i = 0; i < roll->n_attack; i++)
    draw_die (cr, i * DIE_PITCH, roll->attack[i], battle->player,
              i < roll->n_defence && roll->attack[i] <= roll->defence[i]);
  for (guint i = 0; i < roll->n_defence; i++)
    draw_die (cr, (roll->n_attack + i) * DIE_PITCH + SIDES_GAP, roll->defence[i], battle->other,
              i < roll->n_attack && roll->attack[i] > roll->defence[i]);
}

static void
ml_dice_view_class_init (MlDiceViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ml_dice_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ml_dice_view_init (MlDiceView *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, DIE_PITCH);
}

static char *
list_faces (const guint8 *faces, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", faces[i]);
  return g_string_free (text, FALSE);
}

void
ml_dice_view_show (MlDiceView *self, const MlMatchEvent *battle)
{
  g_autofree char *attack = list_faces (battle->roll.attack, battle->roll.n_attack);
  g_autofree char *defence = list_faces (battle->roll.defence, battle->roll.n_defence);
  /* Translators: each %s is a list of numbers. */
  g_autofree char *name = g_strdup_printf (_ ("Dice: %s against %s"), attack, defence);

  self->battle = *battle;
  ml_widget_set_accessible_name (self, name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
