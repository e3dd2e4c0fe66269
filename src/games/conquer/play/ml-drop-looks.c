#include "config.h"

#include "games/conquer/play/ml-drop-looks.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  guint32 rgb;
  char letter;
  const char *name;
} players[ML_MAX_PLAYERS + 1] = {
  { 0xFFFFFF, 'n', NC_ ("player", "Neutral") }, { 0xFF0000, 'r', NC_ ("player", "Red") },
  { 0x009A04, 'g', NC_ ("player", "Green") },   { 0x0000FF, 'b', NC_ ("player", "Blue") },
  { 0xFFFF00, 'y', NC_ ("player", "Yellow") },  { 0xFF00FF, 'p', NC_ ("player", "Pink") },
  { 0x00FFFF, 'c', NC_ ("player", "Cyan") },    { 0xFF9922, 'o', NC_ ("player", "Orange") },
  { 0x7F7F7F, 's', NC_ ("player", "Silver") },  { 0x9400D3, 'u', NC_ ("player", "Violet") },
  { 0x00FF00, 'e', NC_ ("player", "Lime") },    { 0xCD5C5C, 'm', NC_ ("player", "Rose") },
  { 0x688E23, 'v', NC_ ("player", "Olive") },
};

MlColour
ml_player_get_colour (guint player)
{
  return ML_COLOUR_RGB (players[player].rgb);
}

char
ml_player_get_letter (guint player)
{
  return players[player].letter;
}

const char *
ml_player_get_name (guint player)
{
  return g_dpgettext2 (NULL, "player", players[player].name);
}

static MlColour
mix (guint32 from, guint32 to, double share)
{
  guint32 rgb = 0;

  for (int shift = 0; shift < 24; shift += 8)
    rgb |=
        (guint32) lround ((1 - share) * ((from >> shift) & 0xFF) + share * ((to >> shift) & 0xFF))
        << shift;
  return ML_COLOUR_RGB (rgb);
}

/* The colours darken steadily, so the order shows without colour vision. */
MlColour
ml_warmth_get_colour (double warmth)
{
  static const guint32 stops[] = { 0xFCF6DC, 0xFBD978, 0xF0803C, 0x9C1028 };
  double place = 3 * CLAMP (warmth, 0, 1);
  int stop = MIN (2, (int) place);

  return mix (stops[stop], stops[stop + 1], place - stop);
}

/* From 0.1% to 100%. */
MlColour
ml_chance_get_heat (double chance)
{
  return chance > 0 ? ml_warmth_get_colour (log10 (chance) / 3 + 1) : 0;
}

static GArray *
looks_new (const MlRulebook *rules)
{
  return g_array_set_size (ml_array_new (MlLook), ml_map_get_id_limit (rules->map));
}

static MlLook *
get_look (GArray *looks, const MlRulebook *rules, guint slot)
{
  return &g_array_index (looks, MlLook, ml_rulebook_get_item (rules, slot)->id);
}

MlLook
ml_look_for_troops (guint owner, int troops, MlDropStyle style)
{
  MlLook look = { 0 };

  g_snprintf (look.text, sizeof look.text, "%.*s%d", style & ML_DROP_LETTERS ? 1 : 0,
              &players[owner].letter, troops);
  if ((style & ML_DROP_DISCS) && owner != 0)
    look.tint = ml_player_get_colour (owner);
  else
    look.text_colour = ml_player_get_colour (owner);
  return look;
}

GArray *
ml_drop_make_looks (const MlDrop *drop, MlDropStyle style)
{
  GArray *looks = looks_new (drop->rules);

  for (guint slot = 0; slot < drop->rules->n_territories; slot++)
    *get_look (looks, drop->rules, slot) =
        ml_look_for_troops (ml_drop_get_owner (drop, slot), ml_drop_get_troops (drop, slot), style);
  return looks;
}

/* Containers come first here, so that each hands its chance down to its components. */
static double *
spread_chances (const MlOdds *odds, guint n_players, MlWho who)
{
  const MlRulebook *rules = odds->rules;
  double *chances = g_new0 (double, rules->n_territories + rules->n_zones + 1);

  for (guint i = rules->n_continents; i-- > 0;)
    {
      const MlZone *zone = rules->zones_in_order[i];
      const MlZone *head =
          zone->head != ML_NO_SLOT ? ml_rulebook_get_zone (rules, zone->head) : zone;
      MlEvent event = ml_event_for_zone (rules, head);
      double own = ml_odds_get (odds, n_players, event, who).value;
      double chance = fmax (chances[zone->slot], ml_zone_can_pay (zone) ? own : 0);

      ML_FOR_EACH (const guint, slot, zone->counting)
        chances[*slot] = fmax (chances[*slot], chance);
    }
  return chances;
}

GArray *
ml_odds_make_looks (const MlOdds *odds, guint n_players, MlWho who)
{
  g_autofree double *chances = spread_chances (odds, n_players, who);
  GArray *looks = looks_new (odds->rules);

  for (guint slot = 0; slot < odds->rules->n_territories; slot++)
    {
      MlLook *look = get_look (looks, odds->rules, slot);
      long tenths = lround (1000 * chances[slot]);

      if (tenths >= 1 && tenths <= 9)
        g_snprintf (look->text, sizeof look->text, ".%ld", tenths);
      else
        g_snprintf (look->text, sizeof look->text, "%ld", lround (100 * chances[slot]));
      look->tint = ml_chance_get_heat (chances[slot]);
    }
  return looks;
}
