#pragma once

#include "games/conquer/play/ml-odds-rows.h"

G_BEGIN_DECLS

/* Odds in words and tables. Numbers are written the same in every locale. */

const char *ml_measure_get_title (MlMeasure measure);

/* In per cent, without the sign: "39", "9.4", "0.89", "<.01". Only 0 and 1 give "0" and "100". */
char *ml_chance_format_short (double value);
/* The same with "~" before a simulated chance. */
char *ml_chance_format_cell (MlChance chance);
/* The same in at most four characters, for a narrow cell: "~.89". */
char *ml_chance_format_narrow (MlChance chance);
/* With more digits, and the margin if it has one: "0.894%", "5.31% ± 0.1". */
char *ml_chance_format (MlChance chance);
/* "14", or "3–8" if it varies. */
char *ml_histogram_format_range (GArray *histogram);
char *ml_histogram_format_mean (GArray *histogram);
/* Says how the figures came about, and the widest margin among them. */
char *ml_odds_describe_method (const MlOdds *odds);

typedef enum
{
  ML_ODDS_ALL_ROWS,
  ML_ODDS_FOLDED, /* without the helpers */
} MlOddsDetail;

/* Columns lined up with spaces. */
char *ml_odds_write_text (const MlOdds *odds, MlOddsDetail detail);
char *ml_odds_write_bbcode (const MlOdds *odds, MlOddsDetail detail, const char *map_title);
/* One record for each summary, continent, tier or rule and each number of players, with chances
 * from 0 to 1. */
char *ml_odds_write_csv (const MlOdds *odds);

G_END_DECLS
