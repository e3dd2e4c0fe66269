#include "config.h"

#include "games/conquer/play/ml-statement.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-sentences.h"
#include "model/ml-describe.h"

const char *
ml_statement_section_get_title (MlStatementSection section)
{
  static const char *const titles[ML_N_SECTIONS] = {
    [ML_SECTION_INCOME] = N_ ("Income"),
    [ML_SECTION_NEAR_MISSES] = N_ ("Nearly Held"),
    [ML_SECTION_TROOPS] = N_ ("On the Territories"),
    [ML_SECTION_GOALS] = N_ ("Objectives and Losing Conditions"),
    [ML_SECTION_BORDERS] = N_ ("Conditional Borders"),
  };

  return _ (titles[section]);
}

static void
clear_line (gpointer data)
{
  MlStatementLine *line = data;

  g_free (line->title);
  g_free (line->detail);
  g_free (line->amount);
}

/* Takes @detail and @amount, which may be NULL. */
static void
add_line (GArray *lines,
          MlStatementSection section,
          const MlItem *subject,
          const char *title,
          char *detail,
          char *amount)
{
  MlStatementLine line = { section, subject != NULL ? subject->id : 0, g_strdup (title),
                           detail != NULL ? detail : g_strdup (""),
                           amount != NULL ? amount : g_strdup ("") };

  g_array_append_val (lines, line);
}

static char *
format_change (gint64 amount)
{
  return g_strdup_printf ("%s%" G_GINT64_FORMAT,
                          amount > 0   ? "+"
                          : amount < 0 ? "−"
                                       : "",
                          ABS (amount));
}

static const char *
get_name (const MlIncome *income, guint slot)
{
  return ml_rulebook_get_item (income->rules, slot)->name;
}

static char *
describe_count (const MlStanding *standing)
{
  char factor[G_ASCII_DTOSTR_BUF_SIZE];
  guint size = standing->zone->counting->len;

  if (standing->factor == 1)
    return g_strdup_printf (_ ("Holds %u of %u"), standing->count, size);
  return g_strdup_printf (_ ("Holds %u of %u, multiplied by %s"), standing->count, size,
                          g_ascii_formatd (factor, sizeof factor, "%g", standing->factor));
}

static char *
describe_standing (const MlIncome *income, const MlStanding *standing)
{
  switch (standing->state)
    {
    case ML_ZONE_HELD:
      return describe_count (standing);
    case ML_ZONE_OVERRIDDEN:
      return g_strdup_printf (_ ("Overridden by %s"), get_name (income, standing->cause));
    case ML_ZONE_BLOCKED:
      return g_strdup_printf (_ ("Blocked by %s"), get_name (income, standing->cause));
    case ML_ZONE_ONE_SHORT:
      if (standing->cause == ML_NO_SLOT)
        return g_strdup (_ ("One territory short"));
      return g_strdup_printf (_ ("One territory short: %s"), get_name (income, standing->cause));
    default:
      return g_strdup_printf (_ ("Holds %u, needs %u"), standing->count, standing->zone->required);
    }
}

/* A continent or a whole rule, as the player stands with it. */
typedef struct
{
  const MlItem *item;
  const MlStanding *standing; /* for a rule, that of its first helper in the state sought */
  gint64 pay;
} Bonus;

/* Those with a continent in @state, where ML_ZONE_HELD takes in the overridden ones. Helpers that
 * pay nothing are left out. */
static GArray *
list_bonuses (const MlIncome *income, MlZoneState state)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  GArray *bonuses = ml_array_new (Bonus);

  for (const MlStanding *standing = income->standings;
       standing < income->standings + income->rules->n_continents; standing++)
    {
      const MlItem *head =
          ml_map_get (income->rules->map, ((const MlGroup *) standing->zone->item)->head);
      const MlItem *item = head != NULL ? head : standing->zone->item;

      if ((ml_standing_is_held (standing) ? ML_ZONE_HELD : standing->state) != state
          || (head != NULL && !ml_zone_can_pay (standing->zone)))
        continue;
      if (!g_hash_table_contains (numbers, item))
        {
          g_hash_table_insert (numbers, (gpointer) item, GUINT_TO_POINTER (bonuses->len));
          g_array_append_vals (bonuses, &(Bonus){ item, standing }, 1);
        }
      g_array_index (bonuses, Bonus, GPOINTER_TO_UINT (g_hash_table_lookup (numbers, item))).pay +=
          standing->pay;
    }
  return bonuses;
}

static void
add_bonuses (GArray *lines, MlStatementSection section, const MlIncome *income, MlZoneState state)
{
  MlMap *map = income->rules->map;
  g_autoptr (GArray) bonuses = list_bonuses (income, state);

  ML_FOR_EACH (const Bonus, bonus, bonuses)
    {
      g_autofree char *title = ml_map_dup_title (map, bonus->item);
      gboolean is_paying_rule =
          bonus->item->klass == &ml_rule_class && bonus->standing->state == ML_ZONE_HELD;

      add_line (lines, section, bonus->item, title,
                is_paying_rule ? ml_rule_dup_sentence (map, (const MlRule *) bonus->item)
                               : describe_standing (income, bonus->standing),
                state == ML_ZONE_HELD ? format_change (bonus->pay) : NULL);
    }
}

static void
add_income (GArray *lines, const MlIncome *income)
{
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u territory", "%u territories", income->n_territories), income->n_territories);
  gint64 top_up = income->total - income->base - income->bonus;

  add_line (lines, ML_SECTION_INCOME, NULL, title,
            income->base > income->from_territories ? g_strdup_printf (
                _ ("Raised from %d to the minimum"), (int) income->from_territories)
                                                    : NULL,
            g_strdup_printf ("%" G_GINT64_FORMAT, income->base));

  add_bonuses (lines, ML_SECTION_INCOME, income, ML_ZONE_HELD);
  if (top_up > 0)
    add_line (lines, ML_SECTION_INCOME, NULL, _ ("Guaranteed minimum"),
              g_strdup_printf (_ ("Nobody gets less than %d"), income->rules->minimum),
              format_change (top_up));
}

static void
add_troop_change (GArray *lines, const MlIncome *income, const MlTroopChange *change)
{
  const MlItem *item = ml_rulebook_get_item (income->rules, change->slot);

  if (change->reverts)
    add_line (
        lines, ML_SECTION_TROOPS, item, item->name,
        g_strdup_printf (_ ("Killer neutral: reverts to %d and counts for nothing"), change->after),
        NULL);
  else
    add_line (lines, ML_SECTION_TROOPS, item, item->name,
              g_strdup_printf (change->after > change->before ? _ ("Autodeploy, from %d to %d")
                                                              : _ ("Decay, from %d to %d"),
                               change->before, change->after),
              format_change (change->after - change->before));
}

static void
add_goal (GArray *lines, const MlIncome *income, const MlStanding *standing)
{
  gboolean is_held = ml_standing_is_held (standing);
  const char *verdict = is_held ? _ ("Safe") : _ ("Loses");

  if (ml_zone_get_kind (standing->zone) == ML_KIND_OBJECTIVE)
    verdict = is_held ? _ ("Wins") : _ ("Not met");
  add_line (lines, ML_SECTION_GOALS, standing->zone->item, standing->zone->item->name,
            describe_standing (income, standing), g_strdup (verdict));
}

static void
add_border (GArray *lines, const MlIncome *income, const MlConditionalBorder *border)
{
  g_autofree char *title = g_strdup_printf (_ ("%s → %s"), get_name (income, border->from),
                                            get_name (income, border->to));

  add_line (lines, ML_SECTION_BORDERS, ml_rulebook_get_item (income->rules, border->from), title,
            g_strdup_printf (border->is_open ? _ ("Holds %s") : _ ("Needs %s"),
                             get_name (income, border->condition)),
            g_strdup (border->is_open ? C_ ("border", "Open") : C_ ("border", "Closed")));
}

GArray *
ml_income_write_statement (const MlIncome *income)
{
  GArray *lines = ml_array_new (MlStatementLine);

  g_array_set_clear_func (lines, clear_line);
  add_income (lines, income);
  add_bonuses (lines, ML_SECTION_NEAR_MISSES, income, ML_ZONE_BLOCKED);
  add_bonuses (lines, ML_SECTION_NEAR_MISSES, income, ML_ZONE_ONE_SHORT);
  ML_FOR_EACH (const MlTroopChange, change, income->troop_changes)
    add_troop_change (lines, income, change);
  for (guint i = income->rules->n_continents; i < income->rules->n_zones; i++)
    add_goal (lines, income, &income->standings[i]);
  ML_FOR_EACH (const MlConditionalBorder, border, income->borders)
    add_border (lines, income, border);
  return lines;
}

char *
ml_income_describe_continents (const MlIncome *income)
{
  g_autoptr (GArray) bonuses = list_bonuses (income, ML_ZONE_HELD);
  GString *text = g_string_new (NULL);

  ML_FOR_EACH (const Bonus, bonus, bonuses)
    {
      g_autofree char *title = ml_map_dup_title (income->rules->map, bonus->item);
      g_autofree char *pay = format_change (bonus->pay);

      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", title);
      if (bonus->pay != 0)
        g_string_append_printf (text, " %s", pay);
    }
  return g_string_free (text, text->len == 0);
}

char *
ml_drop_describe_size (const MlDrop *drop, guint player)
{
  guint n_territories = drop->counts[player];
  gint64 n_troops = ml_drop_count_troops (drop, player);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, n_troops);
  g_autofree char *troops = g_strdup_printf (ngettext ("%s troop", "%s troops", n_troops), number);

  /* Translators: %s is a count of troops, such as "42 troops". */
  return g_strdup_printf (ngettext ("%u territory, %s", "%u territories, %s", n_territories),
                          n_territories, troops);
}
