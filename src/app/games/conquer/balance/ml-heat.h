#pragma once

#include "app/core/ml-tool.h"
#include "games/conquer/balance/ml-balance.h"

G_BEGIN_DECLS

typedef enum
{
  ML_HEAT_FIGHTING,
  ML_HEAT_BORDERS, /* the fighting, with the borders that it crosses */
  ML_HEAT_POSITIONS,
  ML_HEAT_BONUSES,
} MlHeatKind;

/* Both directions of a border are one. */
typedef struct
{
  MlLinkKey key;
  gboolean is_mutual;
  guint n_games; /* in which it was used */
} MlHeatLink;

typedef struct
{
  MlId place;
  double value;
  gboolean is_unused;
} MlHeatSpot;

/* Figures laid over the map. Heat shows as a number, as darkness and as size, so it needs no colour
 * vision. */
typedef struct
{
  MlHeatKind kind;
  double least, most; /* the ends of the scale */
  GArray *spots;      /* MlHeatSpot */
  GArray *links;      /* MlHeatLink */
  guint n_games;
} MlHeat;

/* Shows the fighting where the map has nothing of @kind. */
MlHeat *ml_heat_new (const MlBalance *balance, MlHeatKind kind);
void ml_heat_free (MlHeat *heat);

/* What the numbers on the map are. */
const char *ml_heat_get_title (const MlHeat *heat);
char *ml_heat_format (double value);
gboolean ml_heat_shows_used_links (const MlHeat *heat);

/* For ml_view_set_looks() on @map, which may have been edited since. */
GArray *ml_heat_make_looks (const MlHeat *heat, MlMap *map);
/* Over those looks. While something is pointed out, only what is unused is drawn. */
void ml_heat_draw (const MlHeat *heat, const MlSheetView *on, cairo_t *cr, gboolean is_subdued);

/* The marks, for the key as well. */
void ml_heat_paint_unused_place (cairo_t *cr, MlPoint centre, double radius);
void ml_heat_paint_link (cairo_t *cr, MlLinkShape shape, double zoom, double inset, double share);

/* Troops lost in attacks on @slot, in a mean game. */
double ml_heat_get_losses (const MlBalance *balance, guint slot);
/* A GArray of MlHeatLink. */
GArray *ml_heat_list_links (const MlBalance *balance);

G_END_DECLS
