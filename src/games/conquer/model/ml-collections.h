#pragma once

#include "games/conquer/model/ml-conquer.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* A collection's tiers store increments, while players and mapmakers think in totals. Each edit
 * here leaves the tiers in order and `required` at the lowest of them. */

/* What holding @n_held counting components pays, before multipliers. */
double ml_continent_get_pay (const MlContinent *continent, int n_held);

/* A plain continent becomes one tier; a collection keeps the total of its highest. */
void ml_edit_set_collection (MlEdit *edit, MlId continent, gboolean is_collection);

/* One above the highest, with the same step and increment. */
void ml_edit_add_tier (MlEdit *edit, MlId continent);
void ml_edit_remove_tier (MlEdit *edit, MlId continent, guint index);
void ml_edit_set_tier_required (MlEdit *edit, MlId continent, guint index, int required);
void ml_edit_set_tier_increment (MlEdit *edit, MlId continent, guint index, int increment);
/* Leaves the totals of the other tiers as they are. */
void ml_edit_set_tier_total (MlEdit *edit, MlId continent, guint index, int total);

/* "+@bonus for every @step held", as far as the components go. FALSE if there are too few. */
gboolean ml_edit_set_even_tiers (MlEdit *edit, MlId continent, int bonus, int step);
/* Whether the tiers say "+@bonus for every @step held". @cap is where their total stops short of
 * what the components allow, or 0. */
gboolean
ml_continent_read_even_tiers (const MlContinent *continent, int *bonus, int *step, int *cap);
/* Whether that is beyond doubt: it has several such tiers, and no mandatory territory. */
gboolean ml_continent_is_even (const MlContinent *continent);

/* Trims the tiers so that no total is further from 0 than @cap. */
void ml_edit_cap_tiers (MlEdit *edit, MlId continent, int cap);

/* The ids, lowest first, of the continents that form a chain with @continent: the same components,
 * overrides only among themselves, and no mention elsewhere. Empty when there is none. */
GArray *ml_map_find_override_chain (MlMap *map, MlId continent);
/* Replaces @chain with one collection that pays the same for every holding, and returns it. */
MlId ml_edit_merge_chain (MlEdit *edit, GArray *chain);

G_END_DECLS
