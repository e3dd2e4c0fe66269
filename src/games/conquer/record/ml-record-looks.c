#include "config.h"

#include "games/conquer/record/ml-record-looks.h"

#define FOG_COLOUR ML_COLOUR_RGB (0xB8B8B8)

GArray *
ml_record_make_looks (const MlRecord *record, MlMap *map, MlDropStyle style)
{
  const MlMatch *match = record->match;
  MlSight sight = ml_record_get_sight (record);
  GArray *looks = g_array_set_size (ml_array_new (MlLook), ml_map_get_id_limit (map));
  g_autofree guint8 *seen = g_new0 (guint8, match->map->n_territories + 1);

  if (sight.is_fogged)
    ml_match_mark_visible (match, sight.viewer, seen);

  ML_FOR_EACH_ITEM (MlItem, place, map, ML_KIND_PLACE)
    {
      guint slot = ml_rulebook_find_slot (match->map->rules, place->id);

      g_array_index (looks, MlLook, place->id) =
          slot == ML_NO_SLOT || (sight.is_fogged && !seen[slot])
              ? (MlLook){ "?", FOG_COLOUR }
              : ml_look_for_troops (ml_match_get_owner (match, slot), match->troops[slot], style);
    }
  return looks;
}

static gboolean
is_in_sight (const MlRecord *record, guint player)
{
  return ml_sight_is_among (ml_record_get_sight (record), record->match->teams[player]);
}

MlPlayerFigures
ml_record_get_figures (const MlRecord *record, guint player)
{
  const MlMatch *match = record->match;
  MlPlayerFigures figures = { .cards = match->hands[player].count };

  if (!(match->alive & ML_PLAYER_BIT (player)))
    return figures;
  if (!is_in_sight (record, player))
    return (MlPlayerFigures){ ML_HIDDEN_FIGURE, ML_HIDDEN_FIGURE, ML_HIDDEN_FIGURE, figures.cards };

  figures.territories = match->holdings->counts[player];
  figures.income = ml_holdings_get_income (match->holdings, player);
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    figures.troops += ml_match_get_owner (match, slot) == player ? match->troops[slot] : 0;
  return figures;
}

MlIncome *
ml_record_explain_income (const MlRecord *record, guint player)
{
  const MlMatch *match = record->match;
  g_autoptr (MlDrop) drop = NULL;
  MlIncome *income;

  if (!is_in_sight (record, player))
    return NULL;

  drop = ml_drop_new (match->map->rules, match->settings.n_players);
  for (guint slot = 0; slot < match->map->n_territories; slot++)
    ml_drop_give (drop, slot, ml_match_get_owner (match, slot));
  income = ml_income_new (drop, player);

  /* A drop knows only the troops that a game starts with. */
  ML_FOR_EACH (MlTroopChange, change, income->troop_changes)
    {
      change->before = match->troops[change->slot];
      if (!change->reverts)
        change->after =
            CLAMP (change->before + match->map->autodeploy[change->slot], 1, ML_MAX_TROOPS);
    }
  return income;
}

guint
ml_record_get_open_hand (const MlRecord *record)
{
  MlPlayers people = record->setup.people & record->match->alive;

  if (record->match->phase == ML_PHASE_OVER || ml_record_awaits_handover (record))
    return 0;
  return people == 0 || ml_record_is_persons_turn (record) ? record->match->player : record->viewer;
}
