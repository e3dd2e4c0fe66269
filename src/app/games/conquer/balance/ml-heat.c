#include "config.h"

#include "app/games/conquer/balance/ml-heat.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/conquer/play/ml-drop-looks.h"
#include "render/ml-paint.h"

#define UNUSED_COLOUR ML_COLOUR_RGB (0x7DE3FF)
#define USED_COLOUR ML_COLOUR_RGB (0xFFFFFF)

/* In view pixels. */
#define MIN_GLOW 6.0
#define MAX_GLOW 18.0
#define MAX_LINK_WIDTH 3.5
#define CROSS_REACH 5

#define GLOW_ALPHA 0.45
/* A narrower glow would only cut into the name above it. */
#define LEAST_GLOWING 0.35

/* More lines than this would bury the picture, and be slow to draw at each move of the pointer. */
#define MAX_LINKS 300
/* On a large map the very hottest are off the scale, or all others would look alike. */
#define ONE_OUTLIER_IN 60

double
ml_heat_get_losses (const MlBalance *balance, guint slot)
{
  return (double) balance->territories[slot].troops_lost / balance->n_games;
}

static MlId
get_id (const MlBalance *balance, guint slot)
{
  return ml_rulebook_get_item (balance->map->rules, slot)->id;
}

GArray *
ml_heat_list_links (const MlBalance *balance)
{
  const MlLinkGraph *graph = balance->map->graph;
  GArray *links = ml_array_new (MlHeatLink);

  for (guint from = 0; from < graph->n_places; from++)
    ML_FOR_EACH_EDGE (edge, graph->out, from)
      {
        gboolean is_mutual = ml_link_graph_find (graph, edge->place, from, edge->type) != NULL;
        MlHeatLink link = { { get_id (balance, from), get_id (balance, edge->place), edge->type },
                            is_mutual,
                            ml_balance_count_link_uses (balance, from, edge->place, edge->type) };

        if (!is_mutual || from < edge->place)
          g_array_append_val (links, link);
      }
  return links;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  double first = ((const MlHeatSpot *) a)->value, second = ((const MlHeatSpot *) b)->value;

  return (first > second) - (first < second);
}

static void
add_fighting (MlHeat *heat, const MlBalance *balance)
{
  guint count = balance->map->n_territories;

  for (guint slot = 0; slot < count; slot++)
    g_array_append_vals (heat->spots,
                         &(MlHeatSpot){ get_id (balance, slot), ml_heat_get_losses (balance, slot),
                                        balance->territories[slot].n_used == 0 },
                         1);
  if (count == 0)
    return;

  g_array_sort (heat->spots, compare_spots);
  heat->least = g_array_index (heat->spots, MlHeatSpot, 0).value;
  heat->most = g_array_index (heat->spots, MlHeatSpot, count - 1 - count / ONE_OUTLIER_IN).value;
}

/* A fair position is in the middle of the scale. */
static void
add_positions (MlHeat *heat, const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;

  heat->most = 200 * ml_balance_get_fair_share (balance);
  for (guint i = 0; i < rules->n_positions; i++)
    if (ml_share_count_tries (&balance->positions[i].wins) > 0)
      ML_FOR_EACH (const guint, slot, rules->positions[i].slots)
        g_array_append_vals (
            heat->spots,
            &(MlHeatSpot){ get_id (balance, *slot),
                           100 * ml_share_get (&balance->positions[i].wins).value },
            1);
}

static void
add_bonuses (MlHeat *heat, const MlBalance *balance)
{
  const MlRulebook *rules = balance->map->rules;
  g_autofree MlHeatSpot *spots = g_new0 (MlHeatSpot, rules->n_territories);

  heat->most = 100;
  for (guint i = 0; i < balance->n_bonuses; i++)
    {
      const MlBonusFigures *bonus = &balance->bonuses[i];
      g_autoptr (GArray) places = ml_rulebook_list_counting_territories (rules, bonus->zone->slot);

      ML_FOR_EACH (const MlId, id, places)
        {
          MlHeatSpot *spot = &spots[ml_rulebook_find_slot (rules, *id)];

          *spot = (MlHeatSpot){ *id, fmax (spot->value, 100 * ml_share_get (&bonus->held).value) };
        }
    }
  for (guint slot = 0; slot < rules->n_territories; slot++)
    if (spots[slot].place != 0)
      g_array_append_val (heat->spots, spots[slot]);
}

MlHeat *
ml_heat_new (const MlBalance *balance, MlHeatKind kind)
{
  MlHeat *heat = g_new0 (MlHeat, 1);

  *heat = (MlHeat){ kind, .spots = ml_array_new (MlHeatSpot), .n_games = balance->n_games };
  if (kind == ML_HEAT_POSITIONS)
    add_positions (heat, balance);
  else if (kind == ML_HEAT_BONUSES)
    add_bonuses (heat, balance);
  if (heat->spots->len > 0)
    {
      heat->links = ml_array_new (MlHeatLink);
      return heat;
    }

  heat->kind = kind == ML_HEAT_BORDERS ? kind : ML_HEAT_FIGHTING;
  heat->links = ml_heat_list_links (balance);
  add_fighting (heat, balance);
  return heat;
}

void
ml_heat_free (MlHeat *heat)
{
  g_array_unref (heat->spots);
  g_array_unref (heat->links);
  g_free (heat);
}

const char *
ml_heat_get_title (const MlHeat *heat)
{
  switch (heat->kind)
    {
    case ML_HEAT_POSITIONS:
      return _ ("Wins of whoever starts there, in per cent");
    case ML_HEAT_BONUSES:
      return _ ("Games in which the territory’s likeliest bonus is held, in per cent");
    default:
      return _ ("Troops lost in fights for the territory, in an average game");
    }
}

/* Short, to fit a disc. Only nothing at all is "0". */
char *
ml_heat_format (double value)
{
  if (value > 0 && value < 0.95)
    return g_strdup_printf (".%ld", MAX (1, lround (10 * value)));
  return value < 9999.5 ? g_strdup_printf ("%ld", lround (value))
                        : g_strdup_printf ("%ldk", lround (value / 1000));
}

static double
get_warmth (const MlHeat *heat, double value)
{
  return heat->most > heat->least ? CLAMP ((value - heat->least) / (heat->most - heat->least), 0, 1)
                                  : 0;
}

GArray *
ml_heat_make_looks (const MlHeat *heat, MlMap *map)
{
  GArray *looks = g_array_set_size (ml_array_new (MlLook), ml_map_get_id_limit (map));

  ML_FOR_EACH (MlLook, look, looks)
    look->is_hidden = TRUE;
  ML_FOR_EACH (const MlHeatSpot, spot, heat->spots)
    if (spot->place < looks->len)
      {
        MlLook *look = &g_array_index (looks, MlLook, spot->place);
        g_autofree char *text = ml_heat_format (spot->value);

        *look = (MlLook){ .tint = ml_warmth_get_colour (get_warmth (heat, spot->value)) };
        g_strlcpy (look->text, text, sizeof look->text);
      }
  return looks;
}

static void
paint_cross (cairo_t *cr, MlPoint centre, double reach)
{
  cairo_new_path (cr);
  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (cr, centre.x - reach, centre.y - slope * reach);
      cairo_line_to (cr, centre.x + reach, centre.y + slope * reach);
    }
  ml_paint_stroke (cr, UNUSED_COLOUR, 2.5);
}

void
ml_heat_paint_unused_place (cairo_t *cr, MlPoint centre, double radius)
{
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  ml_paint_fill (cr, ML_COLOUR_RGB (0x1C2733));
  ml_paint_ring (cr, centre, radius, UNUSED_COLOUR, 2);
  paint_cross (cr, centre, radius * 0.45);
}

void
ml_heat_paint_link (cairo_t *cr, MlLinkShape shape, double zoom, double inset, double share)
{
  MlPoint middle = ml_link_shape_get_point (&shape, ml_point_distance (shape.from, shape.to) / 2);

  shape.colour = share > 0 ? USED_COLOUR : UNUSED_COLOUR;
  shape.is_suggested = share == 0;
  ml_link_shape_draw (&shape, cr, zoom, inset,
                      share > 0 ? fmax (0.6, MAX_LINK_WIDTH * pow (share, 3)) : 2);
  if (share == 0 && !ml_link_shape_wraps (&shape))
    paint_cross (cr, (MlPoint){ middle.x * zoom, middle.y * zoom }, CROSS_REACH);
}

static void
draw_links (const MlHeat *heat, const MlSheetView *on, cairo_t *cr, gboolean with_used)
{
  double inset = ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
  guint n_drawn = 0;
  MlLinkShape shape;
  MlBox clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  clip = ml_box_scale (clip, 1 / on->zoom);
  ML_FOR_EACH (const MlHeatLink, link, heat->links)
    if ((with_used || link->n_games == 0) && n_drawn < MAX_LINKS
        && ml_scene_get_link_shape (on->scene, link->key, &shape)
        && ml_box_meets (ml_link_shape_get_bounds (&shape), clip))
      {
        ml_heat_paint_link (cr, shape, on->zoom, inset, (double) link->n_games / heat->n_games);
        n_drawn++;
      }
}

gboolean
ml_heat_shows_used_links (const MlHeat *heat)
{
  return heat->kind == ML_HEAT_BORDERS && heat->links->len <= MAX_LINKS;
}

/* A ring round the number, through which the artist's lettering shows. */
static void
paint_glow (cairo_t *cr, MlPoint centre, double radius, double room, double warmth)
{
  double width = warmth * CLAMP (room - radius, MIN_GLOW, MAX_GLOW);
  MlColour colour = ml_warmth_get_colour (warmth);

  if (warmth < LEAST_GLOWING)
    return;

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius + 1 + width / 2, 0, 2 * G_PI);
  ml_paint_set_colour (cr, ml_colour_with_alpha (colour, GLOW_ALPHA));
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_arc (cr, centre.x, centre.y, radius + 1 + width, 0, 2 * G_PI);
  ml_paint_set_colour (cr, ml_colour_with_alpha (colour, 2 * GLOW_ALPHA));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
ml_heat_draw (const MlHeat *heat, const MlSheetView *on, cairo_t *cr, gboolean is_subdued)
{
  double radius = ml_scene_get_marker_radius (on->scene, on->zoom);
  double room = ml_scene_get_spot_radius (on->scene) * on->zoom;
  MlPoint centre;

  draw_links (heat, on, cr, !is_subdued && ml_heat_shows_used_links (heat));
  ML_FOR_EACH (const MlHeatSpot, spot, heat->spots)
    {
      if (!ml_scene_get_centre (on->scene, spot->place, 0, &centre))
        continue;

      centre = ml_sheet_view_scale (on, centre);
      if (spot->is_unused)
        ml_heat_paint_unused_place (cr, centre, fmax (radius, CROSS_REACH));
      else if (!is_subdued)
        paint_glow (cr, centre, radius, room, get_warmth (heat, spot->value));
    }
}
