#pragma once

#include "games/risk/ml-risk-board.h"
#include "io/ml-format.h"

G_BEGIN_DECLS

/* What reading the two games' files has in common. */

/* One line that is neither blank nor a comment, trimmed. */
typedef struct
{
  guint number;
  const char *section; /* in lower case; empty before the first header */
  char *text;          /* NULL for the header itself */
} MlRiskLine;

typedef gboolean (*MlRiskLineFunc) (const MlRiskLine *line, gpointer user_data, GError **error);

/* The content of @input in UTF-8. Fails on a zero byte, or if the user's encoding does not fit. */
GBytes *ml_risk_load_text (const MlInput *input, GError **error);

/* Takes UTF-8, UTF-16 and Windows-1252 with any line ends. Fails when @func does, or on too many
 * lines and words. The first comment is a notice. */
gboolean ml_risk_read_lines (GBytes *content,
                             MlRiskLineFunc func,
                             gpointer user_data,
                             MlNotices *notices,
                             GError **error);

/* Whether @content, which may be NULL, is text with a header that is one of @sections. */
gboolean ml_risk_has_section (GBytes *content, const char *const *sections);

/* Fails, with the file's last line, unless it has that header. */
gboolean ml_risk_require_section (GBytes *content, const char *header, GError **error);

/* Adds a territory at @x and @y, with a notice if they are not numbers. NULL past the limit. */
MlRiskTerritory *ml_risk_read_territory (MlRiskBoard *board,
                                         const MlRiskLine *line,
                                         const char *name,
                                         const char *x,
                                         const char *y,
                                         MlNotices *notices,
                                         GError **error);

/* The same for a continent and its bonus. */
MlRiskContinent *ml_risk_read_continent (MlRiskBoard *board,
                                         const MlRiskLine *line,
                                         const char *name,
                                         const char *bonus,
                                         MlNotices *notices,
                                         GError **error);

/* Reports the header of an unknown section, and ignores its lines. */
void ml_risk_skip_line (const MlRiskLine *line, MlNotices *notices);

/* The file called @name, in any letter case, beside @map_file. A path in @name is ignored, so a map
 * cannot have anything read from outside its folder. NULL if there is none. */
GFile *ml_risk_find_beside (GFile *map_file, const char *name);

/* Adds that file to @files, if @name is set and there is one. */
void ml_risk_list_beside (GFile *map_file, const char *name, GPtrArray *files);

/* The picture that @line of the map names. Any failure is a notice. */
MlPicture *ml_risk_load_picture (GFile *map_file, const char *name, guint line, MlNotices *notices);

G_END_DECLS
