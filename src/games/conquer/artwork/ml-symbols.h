#pragma once

#include <pango/pangocairo.h>

#include "model/ml-value.h"

G_BEGIN_DECLS

/* The symbols that both the map and its legend show. Each is centred on @at. */

void ml_symbol_tree (cairo_t *cr, MlPoint at, double size, double shade);
void ml_symbol_mountain (cairo_t *cr, MlPoint at, double size);
void ml_symbol_reeds (cairo_t *cr, MlPoint at, double size);
void ml_symbol_cliff (cairo_t *cr, const MlPoint *points, guint n_points, double size);
void ml_symbol_route (cairo_t *cr, const MlPoint *points, guint n_points, double size);
void ml_symbol_compass (cairo_t *cr, MlPoint at, double radius);
void ml_symbol_arrow (cairo_t *cr, MlPoint from, MlPoint to);
void ml_symbol_army_circle (cairo_t *cr, MlPoint at, double radius, gboolean is_start);
void ml_symbol_autodeploy (cairo_t *cr, PangoLayout *pango, MlPoint at, double radius, int troops);

G_END_DECLS
