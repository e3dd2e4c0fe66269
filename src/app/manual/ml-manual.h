#pragma once

#include "app/manual/ml-markdown.h"

G_BEGIN_DECLS

typedef struct
{
  char *uri;
  const char *title;
  const char *part; /* the heading that the contents page lists it under, or NULL */
  GArray *blocks;
} MlManualPage;

/* A place in the manual. */
typedef struct
{
  const MlManualPage *page;
  guint block;
  const char *heading; /* of its section */
} MlManualSpot;

/* The MlManualPage of a short start in the user's language, then of the contents and of every page
 * that they lead to. Where the manual is not installed, there is only the first. */
GPtrArray *ml_manual_load (void);

/* Returns FALSE if @uri leads out of the manual. */
gboolean ml_manual_resolve (GPtrArray *pages, const char *uri, MlManualSpot *spot);

/* An MlManualSpot for each section that has all of @words. Those that are named so come first. */
GArray *ml_manual_search (GPtrArray *pages, const char *words);

G_END_DECLS
