#include "config.h"

#include "render/ml-point-grid.h"

#include <math.h>

#include "base/ml-array.h"

#define MAX_SIDE 256

struct _MlPointGrid
{
  double cell_size;
  int columns, rows;
  GArray **cells; /* each NULL until it is used */
};

MlPointGrid *
ml_point_grid_new (MlSize size, double cell_size)
{
  MlPointGrid *self = g_new0 (MlPointGrid, 1);

  self->cell_size = fmax (fmax (cell_size, 1), fmax (size.width, size.height) / MAX_SIDE);
  self->columns = (int) (size.width / self->cell_size) + 1;
  self->rows = (int) (size.height / self->cell_size) + 1;
  self->cells = g_new0 (GArray *, (gsize) self->columns * self->rows);
  return self;
}

void
ml_point_grid_free (MlPointGrid *self)
{
  for (int i = 0; i < self->columns * self->rows; i++)
    g_clear_pointer (&self->cells[i], g_array_unref);
  g_free (self->cells);
  g_free (self);
}

static int
get_index (MlPointGrid *self, double position, int count)
{
  return (int) CLAMP (position / self->cell_size, 0, count - 1);
}

static GArray *
ensure_cell (MlPointGrid *self, MlPoint point)
{
  int index = get_index (self, point.y, self->rows) * self->columns
              + get_index (self, point.x, self->columns);

  if (self->cells[index] == NULL)
    self->cells[index] = ml_array_new (MlGridPoint);
  return self->cells[index];
}

void
ml_point_grid_add (MlPointGrid *self, MlId id, MlPoint point)
{
  g_array_append_vals (ensure_cell (self, point), &(MlGridPoint){ id, point }, 1);
}

void
ml_point_grid_remove (MlPointGrid *self, MlId id, MlPoint point)
{
  GArray *cell = ensure_cell (self, point);

  for (guint i = cell->len; i-- > 0;)
    if (g_array_index (cell, MlGridPoint, i).id == id)
      g_array_remove_index_fast (cell, i);
}

static void
find_in_cell (GArray *cell, MlBox box, guint most, GArray *found)
{
  ML_FOR_EACH (const MlGridPoint, entry, cell)
    if (found->len == most)
      return;
    else if (ml_box_meets (box, ml_box_around (entry->point, 0)))
      g_array_append_vals (found, entry, 1);
}

GArray *
ml_point_grid_find (MlPointGrid *self, MlBox box, guint most)
{
  GArray *found = ml_array_new (MlGridPoint);
  int first_column = get_index (self, box.left, self->columns);
  int last_column = get_index (self, box.right, self->columns);
  int last_row = get_index (self, box.bottom, self->rows);

  for (int row = get_index (self, box.top, self->rows); row <= last_row; row++)
    for (int column = first_column; column <= last_column; column++)
      if (self->cells[row * self->columns + column] != NULL)
        find_in_cell (self->cells[row * self->columns + column], box, most, found);
  return found;
}
