#pragma once

#include "games/conquer/review/ml-rules-sheet.h"
#include "io/ml-document.h"

G_BEGIN_DECLS

/* A rules sheet for others to read. */

char *ml_rules_sheet_write_text (GPtrArray *sheet, const char *map_title);
/* Without a heading if @map_title is NULL. */
char *ml_rules_sheet_write_bbcode (GPtrArray *sheet, const char *map_title);

/* A PDF if the name of @file ends so, and else text or BBCode. It refuses to replace one of the
 * map's own files. */
gboolean
ml_rules_sheet_export (MlDocument *document, GFile *file, gboolean as_bbcode, GError **error);

G_END_DECLS
