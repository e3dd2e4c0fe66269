/* The markers of a game that draws its own: see ml-symbols.h. */

#include "config.h"

#include "render/ml-scene-private.h"

#include <string.h>

/* Of the largest symbol, in view pixels. */
#define MIN_SIZE 15
#define MIN_SIZE_FOR_DETAILS 26

static const MlSymbolSet *
get_set (MlScene *self)
{
  return ml_map_get_game (self->map)->symbols;
}

gboolean
ml_scene_update_symbols (MlScene *self)
{
  g_autoptr (GArray) old = NULL;

  if (get_set (self) == NULL)
    return FALSE;

  old = self->symbols;
  self->symbols = g_array_set_size (ml_array_new (MlSymbol),
                                    self->nodes->len * ml_map_get_game (self->map)->n_marker_roles);
  get_set (self)->list (self->map, self->sheet, self->style.setup, (gpointer) self->symbols->data);

  self->symbol_size = 1;
  ML_FOR_EACH (const MlSymbol, symbol, self->symbols)
    self->symbol_size = MAX (self->symbol_size, symbol->size);
  return old == NULL || old->len != self->symbols->len
         || memcmp (old->data, self->symbols->data, old->len * sizeof (MlSymbol)) != 0;
}

double
ml_scene_get_symbol_scale (MlScene *self, double zoom)
{
  return self->style.thin_out ? MAX (zoom, MIN_SIZE / self->symbol_size) : zoom;
}

const MlSymbol *
ml_scene_get_symbol (MlScene *self, MlId place, guint role, double zoom)
{
  const MlSymbol *symbol = &g_array_index (
      self->symbols, MlSymbol, place * ml_map_get_game (self->map)->n_marker_roles + role);

  if (symbol->shape == 0 || (self->style.only_pieces && !symbol->is_piece)
      || (symbol->is_detail
          && (!self->style.thin_out || self->symbol_size * zoom < MIN_SIZE_FOR_DETAILS)))
    return NULL;
  return symbol;
}

void
ml_scene_draw_symbol (MlScene *self, const MlSymbol *symbol, cairo_t *cr, MlPoint at, double zoom)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, at.x, at.y);
  get_set (self)->draw (cr, symbol, symbol->size * ml_scene_get_symbol_scale (self, zoom));
  cairo_restore (cr);
}
