#include "config.h"

#include "games/conquer/ml-conquer-badges.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-rule.h"

#define POSITION_COLOUR ML_COLOUR_RGB (0x1C5FD0)
#define NEUTRAL_COLOUR ML_COLOUR_RGB (0xE8E6E3)
#define KILLER_COLOUR ML_COLOUR_RGB (0x241F31)
#define AUTODEPLOY_COLOUR ML_COLOUR_RGB (0x1B7F4B)
#define DECAY_COLOUR ML_COLOUR_RGB (0xC01C28)

/* A larger number would be cut short, and then read as another. */
static void
add_number (GArray *badges, MlId place, MlColour colour, const char *prefix, int number)
{
  char text[32];

  if (number >= 0 && number <= 999)
    g_snprintf (text, sizeof text, "%s%d", prefix, number);
  else
    g_snprintf (text, sizeof text, "%s…", prefix);
  ml_badges_add (badges, place, ML_BADGE_SQUARE, colour, text);
}

static void
add_position (GArray *badges, MlId place, int number)
{
  /* Translators: one letter for "position", as in P2 on the map. */
  add_number (badges, place, POSITION_COLOUR, C_ ("badge", "P"), number);
}

static void
add_neutral (GArray *badges, MlId place, int troops, gboolean is_killer)
{
  if (is_killer)
    /* Translators: one letter for "killer neutral", as in K3 on the map. */
    add_number (badges, place, KILLER_COLOUR, C_ ("badge", "K"), troops);
  else
    /* Translators: one letter for "neutral", as in N3 on the map. */
    add_number (badges, place, NEUTRAL_COLOUR, C_ ("badge", "N"), troops);
}

static void
add_autodeploy (GArray *badges, MlId place, int troops)
{
  add_number (badges, place, troops > 0 ? AUTODEPLOY_COLOUR : DECAY_COLOUR, troops > 0 ? "+" : "−",
              ABS (troops));
}

static void
add_positions (MlMap *map, GArray *badges)
{
  int number = 0;

  ML_FOR_EACH_ITEM (MlGroup, position, map, ML_KIND_POSITION)
    {
      number++;
      ML_FOR_EACH (const MlMember, member, position->members)
        add_position (badges, member->ref.id, number);
    }
}

static void
add_territories (MlMap *map, GArray *badges)
{
  ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
    {
      MlId id = territory->place.item.id;
      int bonus = ml_number_to_int (&territory->bonus, 0);

      if (territory->neutral.is_valid)
        add_neutral (badges, id, ml_number_to_int (&territory->neutral, 0), territory->killer);
      if (bonus != 0)
        add_autodeploy (badges, id, bonus);
    }
}

static gboolean
share_initial (const char *a, const char *b)
{
  return g_unichar_toupper (g_utf8_get_char (a)) == g_unichar_toupper (g_utf8_get_char (b));
}

/* Colour alone would not tell Sugar from Silver for everyone, so they become Su and Si. */
static char *
abbreviate (MlMap *map, const MlItem *set)
{
  glong length = 1;

  ML_FOR_EACH_ITEM (MlItem, other, map, ML_KIND_SET)
    if (other != set && share_initial (other->name, set->name))
      length = 2;
  return g_utf8_substring (set->name, 0, MIN (length, g_utf8_strlen (set->name, -1)));
}

static void
add_sets (MlMap *map, GArray *badges)
{
  ML_FOR_EACH_ITEM (MlGroup, set, map, ML_KIND_SET)
    {
      g_autofree char *text = abbreviate (map, &set->item);

      ML_FOR_EACH (const MlMember, member, set->members)
        ml_badges_add (badges, member->ref.id, ML_BADGE_ROUND, ml_map_get_group_colour (map, set),
                       text);
    }
}

void
ml_conquer_list_badges (MlMap *map, GArray *badges)
{
  add_positions (map, badges);
  add_territories (map, badges);
  add_sets (map, badges);
}

GStrv
ml_conquer_explain_badges (GArray *badges)
{
  const char *meanings[] = { _ ("Starts with 3 neutrals"), _ ("Killer: resets to 3 neutrals"),
                             _ ("Autodeploys 1 troop"), _ ("In starting position 2"), NULL };
  const MlId any_place = 1;

  add_neutral (badges, any_place, 3, FALSE);
  add_neutral (badges, any_place, 3, TRUE);
  add_autodeploy (badges, any_place, 1);
  add_position (badges, any_place, 2);
  return g_strdupv ((char **) meanings);
}
