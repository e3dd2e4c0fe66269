#pragma once

#include <adwaita.h>

#include "games/conquer/engine/ml-match-settings.h"

G_BEGIN_DECLS

/* A column of rows for a game's spoils, reinforcement, teams, round limit and trench. The number of
 * players is left to its owner.
 *
 * Signal: changed (), when the user has changed one. */
#define ML_TYPE_MATCH_OPTIONS (ml_match_options_get_type ())
G_DECLARE_FINAL_TYPE (MlMatchOptions, ml_match_options, ML, MATCH_OPTIONS, GtkBox)

/* The size of team is as chosen, so ask ml_team_size_fits(). */
MlMatchSettings ml_match_options_get (MlMatchOptions *self, guint n_players);
void ml_match_options_set (MlMatchOptions *self, const MlMatchSettings *settings);

/* A row that lines up with the others: @title, and @control, which is named after it. */
GtkWidget *ml_option_row_new (const char *title, GtkWidget *control);

G_END_DECLS
