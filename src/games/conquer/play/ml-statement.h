#pragma once

#include "games/conquer/play/ml-income.h"

G_BEGIN_DECLS

/* An income in words, line by line, as the window and the command line both show it. */

typedef enum
{
  ML_SECTION_INCOME, /* its amounts add up to the total */
  ML_SECTION_NEAR_MISSES,
  ML_SECTION_TROOPS,
  ML_SECTION_GOALS,
  ML_SECTION_BORDERS,
  ML_N_SECTIONS,
} MlStatementSection;

typedef struct
{
  MlStatementSection section;
  MlId subject; /* or 0 */
  char *title;
  char *detail; /* either may be empty */
  char *amount;
} MlStatementLine;

/* A GArray of MlStatementLine, in the order of the sections. */
GArray *ml_income_write_statement (const MlIncome *income);

const char *ml_statement_section_get_title (MlStatementSection section);

/* The continents and rules held, with their pay, such as "North +3, Swamp −2". NULL when there are
 * none. */
char *ml_income_describe_continents (const MlIncome *income);

/* Such as "14 territories, 42 troops". */
char *ml_drop_describe_size (const MlDrop *drop, guint player);

G_END_DECLS
