#pragma once

#include "app/games/conquer/balance/ml-balance-run.h"
#include "app/games/conquer/balance/ml-chart-row.h"

G_BEGIN_DECLS

/* The figures of one number of players as the rows of charts. Each appends to @figures. */
typedef void (*MlChartFunc) (MlBalanceSeries *series, GArray *figures);

void ml_chart_add_wins (MlBalanceSeries *series, GArray *figures);
void ml_chart_add_bonuses (MlBalanceSeries *series, GArray *figures);
void ml_chart_add_fighting (MlBalanceSeries *series, GArray *figures);
void ml_chart_add_endings (MlBalanceSeries *series, GArray *figures);
/* For a column chart, and the sentences that go with it. */
void ml_chart_add_lengths (MlBalanceSeries *series, GArray *figures);
char *ml_describe_lengths (const MlBalanceSeries *series);

/* One row for each number of players. */
void ml_chart_add_first_movers (const MlBalanceRun *run, MlPlayerCounts counts, GArray *figures);

/* A bar for @chance, with its margin. @before may be NULL. */
MlChartEntry *
ml_chart_add_chance (GArray *figures, const char *title, MlChance chance, const MlChance *before);

G_END_DECLS
