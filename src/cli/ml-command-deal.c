#include "config.h"

#include <glib/gi18n.h>

#include "cli/ml-cli-drop.h"
#include "games/conquer/play/ml-drop-looks.h"
#include "games/conquer/play/ml-statement.h"

static const GOptionEntry options[] = {
  ML_OPTION_PLAYERS,
  ML_OPTION_SEED,
  G_OPTION_ENTRY_NULL,
};

static JsonArray *
list_territories (const MlDrop *drop)
{
  JsonArray *territories = json_array_new ();

  for (guint slot = 0; slot < drop->rules->n_territories; slot++)
    {
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "name",
                                     ml_rulebook_get_item (drop->rules, slot)->name);
      json_object_set_int_member (object, "owner", ml_drop_get_owner (drop, slot));
      json_object_set_int_member (object, "troops", ml_drop_get_troops (drop, slot));
      json_array_add_object_element (territories, object);
    }
  return territories;
}

static JsonArray *
list_incomes (const MlDrop *drop)
{
  g_autoptr (MlScore) score = ml_score_new (drop->rules);
  JsonArray *incomes = json_array_new ();

  ml_score_update (score, drop);
  for (guint player = 1; player <= drop->n_players; player++)
    json_array_add_int_element (incomes, ml_score_get_total (score, player));
  return incomes;
}

static void
print_json (const MlDrop *drop, const char *seed)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "seed", seed);
  json_object_set_array_member (object, "territories", list_territories (drop));
  json_object_set_array_member (object, "incomes", list_incomes (drop));
  ml_cli_note_transforms (drop->rules, object);
  ml_cli_print_json (object);
}

static void
print_income (const MlDrop *drop, guint player)
{
  g_autoptr (MlIncome) income = ml_income_new (drop, player);
  g_autofree char *continents = ml_income_describe_continents (income);

  g_print ("  %s: %" G_GINT64_FORMAT "\n", _ ("First income"), income->total);
  if (continents != NULL)
    g_print ("  %s: %s\n", _ ("Continents"), continents);
}

static void
print_player (const MlDrop *drop, guint player)
{
  g_autofree char *size = ml_drop_describe_size (drop, player);

  g_print ("\n%s: %s\n", ml_player_get_name (player), size);
  if (player > 0)
    print_income (drop, player);
  for (guint slot = 0; slot < drop->rules->n_territories; slot++)
    if (ml_drop_get_owner (drop, slot) == player)
      g_print ("  %4d  %s\n", ml_drop_get_troops (drop, slot),
               ml_rulebook_get_item (drop->rules, slot)->name);
}

static void
print_drop (const MlDrop *drop, const char *seed)
{
  g_print (_ ("Seed: %s\n"), seed);
  for (guint player = 1; player <= drop->n_players; player++)
    print_player (drop, player);
  if (drop->counts[0] > 0)
    print_player (drop, 0);
  ml_cli_print_drop_footnote (drop->rules);
}

static int
run (char **arguments)
{
  g_autoptr (MlRulebook) rules = NULL;
  g_autoptr (MlDrop) drop = NULL;
  g_autofree char *seed = NULL;

  if (ml_cli_deal_options.n_players == 0)
    return ml_cli_fail_usage (_ ("Say how many play with --players"));

  rules = ml_cli_load_rules (arguments[0]);
  if (rules == NULL)
    return ML_EXIT_FAILURE;

  drop = ml_cli_deal (rules, arguments[0]);
  seed = g_strdup_printf ("%" G_GUINT64_FORMAT, ml_cli_deal_options.seed);
  if (ml_cli_wants_json ())
    print_json (drop, seed);
  else
    print_drop (drop, seed);
  return ML_EXIT_FINE;
}

const MlCommand ml_command_deal = {
  .name = "deal",
  .arguments = "MAP",
  .n_arguments = 1,
  .summary = N_ ("Deal one starting drop"),
  .options = options,
  .run = run,
};
