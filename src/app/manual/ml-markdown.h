#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  ML_BLOCK_PARAGRAPH,
  ML_BLOCK_HEADING,
  ML_BLOCK_CODE,
  ML_BLOCK_PICTURE,
} MlBlockKind;

/* A piece of a page that one widget shows. */
typedef struct
{
  MlBlockKind kind;
  char *text;      /* plain; a picture's description */
  char *markup;    /* for a label */
  GPtrArray *uris; /* absolute: a picture's own, or those of the links */
  int level;       /* of a heading, or the number of lists that it lies in */
  char *bullet;    /* if it begins an item of a list */
  int row, column; /* in a table, from 1; else 0 */
} MlBlock;

/* The MlBlock of GitHub's Markdown that was read from @uri. */
GArray *ml_markdown_parse (const char *text, const char *uri);

/* What follows the # in a link to @heading. */
char *ml_markdown_dup_anchor (const char *heading);

G_END_DECLS
