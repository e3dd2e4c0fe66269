#include "config.h"

#include <glib/gi18n.h>

#include "base/ml-name-index.h"
#include "cli/ml-cli-drop.h"
#include "games/conquer/play/ml-statement.h"

static char **held_names;

static const GOptionEntry options[] = {
  { "hold", 0, 0, G_OPTION_ARG_STRING_ARRAY, &held_names,
    N_ ("A territory that the player holds; repeat it for each"), "NAME" },
  G_OPTION_ENTRY_NULL,
};

static void
report_unknown (const MlRulebook *rules, const char *path, const char *name)
{
  g_autofree const char **names = g_new0 (const char *, rules->n_territories + 1);
  g_autofree char *message = NULL;
  const char *nearest;

  for (guint slot = 0; slot < rules->n_territories; slot++)
    names[slot] = ml_rulebook_get_item (rules, slot)->name;

  nearest = ml_find_nearest_name (names, name);
  if (nearest != NULL)
    message = g_strdup_printf (_ ("There is no territory “%s”. Did you mean “%s”?"), name, nearest);
  else
    message = g_strdup_printf (_ ("There is no territory “%s”"), name);
  ml_cli_report (path, 0, ML_LEVEL_ERROR, message);
}

static MlIncome *
hold_territories (const MlRulebook *rules, const char *path)
{
  g_autoptr (MlDrop) drop = ml_drop_new (rules, 1);

  for (char **typed = held_names; typed != NULL && *typed != NULL; typed++)
    {
      MlId id = ml_map_find (rules->map, ML_MASK (ML_KIND_PLACE), g_strstrip (*typed));

      if (id == 0)
        {
          report_unknown (rules, path, *typed);
          return NULL;
        }
      ml_drop_give (drop, ml_rulebook_find_slot (rules, id), 1);
    }
  return ml_income_new (drop, 1);
}

static JsonArray *
list_continents (const MlIncome *income)
{
  JsonArray *continents = json_array_new ();

  for (guint i = 0; i < income->rules->n_continents; i++)
    if (ml_standing_is_held (&income->standings[i]))
      {
        JsonObject *object = json_object_new ();

        json_object_set_string_member (object, "name", income->standings[i].zone->item->name);
        json_object_set_int_member (object, "pay", income->standings[i].pay);
        json_object_set_boolean_member (object, "overridden",
                                        income->standings[i].state == ML_ZONE_OVERRIDDEN);
        json_array_add_object_element (continents, object);
      }
  return continents;
}

static JsonArray *
list_goals (const MlIncome *income, MlKind kind, gboolean is_held)
{
  JsonArray *names = json_array_new ();

  for (guint i = 0; i < income->rules->n_zones; i++)
    if (ml_zone_get_kind (income->standings[i].zone) == kind
        && ml_standing_is_held (&income->standings[i]) == is_held)
      json_array_add_string_element (names, income->standings[i].zone->item->name);
  return names;
}

static void
set_name (JsonObject *object, const char *key, const MlIncome *income, guint slot)
{
  json_object_set_string_member (object, key, ml_rulebook_get_item (income->rules, slot)->name);
}

static JsonArray *
list_troop_changes (const MlIncome *income)
{
  JsonArray *changes = json_array_new ();

  ML_FOR_EACH (const MlTroopChange, change, income->troop_changes)
    {
      JsonObject *object = json_object_new ();

      set_name (object, "name", income, change->slot);
      json_object_set_int_member (object, "before", change->before);
      json_object_set_int_member (object, "after", change->after);
      json_object_set_boolean_member (object, "reverts", change->reverts);
      json_array_add_object_element (changes, object);
    }
  return changes;
}

static JsonArray *
list_gates (const MlIncome *income)
{
  JsonArray *borders = json_array_new ();

  ML_FOR_EACH (const MlConditionalBorder, border, income->borders)
    {
      JsonObject *object = json_object_new ();

      set_name (object, "from", income, border->from);
      set_name (object, "to", income, border->to);
      json_object_set_boolean_member (object, "open", border->is_open);
      json_array_add_object_element (borders, object);
    }
  return borders;
}

static void
print_json (const MlIncome *income)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "base", income->base);
  json_object_set_int_member (object, "total", income->total);
  json_object_set_array_member (object, "continents", list_continents (income));
  json_object_set_array_member (object, "objectives", list_goals (income, ML_KIND_OBJECTIVE, TRUE));
  json_object_set_array_member (object, "requirements_unmet",
                                list_goals (income, ML_KIND_REQUIREMENT, FALSE));
  json_object_set_array_member (object, "troop_changes", list_troop_changes (income));
  json_object_set_array_member (object, "conditional_borders", list_gates (income));
  ml_cli_note_transforms (income->rules, object);
  ml_cli_print_json (object);
}

static void
print_statement (const MlIncome *income)
{
  g_autoptr (GArray) lines = ml_income_write_statement (income);
  MlStatementSection section = ML_SECTION_INCOME;

  g_print ("%s: %" G_GINT64_FORMAT "\n", ml_statement_section_get_title (section), income->total);
  ML_FOR_EACH (const MlStatementLine, line, lines)
    {
      if (line->section != section)
        g_print ("\n%s\n", ml_statement_section_get_title (line->section));
      section = line->section;
      g_print ("%*s%s  %s%s%s\n", (int) MAX (0, 9 - g_utf8_strlen (line->amount, -1)), "",
               line->amount, line->title, *line->detail != '\0' ? " · " : "", line->detail);
    }
  ml_cli_print_drop_footnote (income->rules);
}

static int
run (char **arguments)
{
  g_autoptr (MlRulebook) rules = ml_cli_load_rules (arguments[0]);
  g_autoptr (MlIncome) income = rules != NULL ? hold_territories (rules, arguments[0]) : NULL;

  if (income == NULL)
    return ML_EXIT_FAILURE;

  if (ml_cli_wants_json ())
    print_json (income);
  else
    print_statement (income);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_income = {
  .name = "income",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Work out one player’s income"),
  .options = options,
  .run = run,
};
