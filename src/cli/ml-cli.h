#pragma once

#include <json-glib/json-glib.h>

#include "io/ml-document.h"

G_BEGIN_DECLS

/* What the commands of marchland-cli share. */

enum
{
  ML_EXIT_FINE = 0,
  ML_EXIT_PROBLEMS = 1,
  ML_EXIT_FAILURE = 2,
};

typedef struct
{
  const char *name;      /* one word, or two such as "detect circles" */
  const char *arguments; /* for the usage line */
  guint n_arguments;
  const char *summary; /* marked with N_() */
  const GOptionEntry *options;
  gboolean reads_no_map; /* and so lacks --encoding */
  /* Returns the exit status. */
  int (*run) (char **arguments);
} MlCommand;

/* Whether --json, which every command takes, was given. */
gboolean ml_cli_wants_json (void);

/* Parses the options that follow the command's name and runs it. */
int ml_cli_run (const MlCommand *command, char **argv);

/* Messages go to standard error as "FILE:LINE: level: message". @file is for those that name none.
 */
void ml_cli_report (const char *file, guint line, MlLevel level, const char *message);
void ml_cli_report_notices (const char *file, const MlNotices *notices);
/* These two return ML_EXIT_FAILURE. */
int ml_cli_fail (const char *file, const GError *error);
int ml_cli_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Each reports its notices, and its error if it fails. */
MlDocument *ml_cli_load (const char *path);
GStrv ml_cli_load_names (const char *path);
gboolean ml_cli_save (MlDocument *document, const char *path);

/* Prints what a program will read: as UTF-8 in any locale, unless it goes to a terminal. */
void ml_cli_print_data (const char *text);
void ml_cli_print_json (JsonObject *object);

extern const MlCommand ml_command_info;
extern const MlCommand ml_command_convert;
extern const MlCommand ml_command_check;
extern const MlCommand ml_command_compare;
extern const MlCommand ml_command_detect_circles;
extern const MlCommand ml_command_detect_borders;
extern const MlCommand ml_command_detect_names;
extern const MlCommand ml_command_detect_continents;
extern const MlCommand ml_command_read;
extern const MlCommand ml_command_income;
extern const MlCommand ml_command_deal;
extern const MlCommand ml_command_odds;
extern const MlCommand ml_command_playtest;
extern const MlCommand ml_command_render;
extern const MlCommand ml_command_describe;
extern const MlCommand ml_command_forum;
extern const MlCommand ml_command_generate_starts;
extern const MlCommand ml_command_generate_hex;
extern const MlCommand ml_command_generate_terrain;

G_END_DECLS
