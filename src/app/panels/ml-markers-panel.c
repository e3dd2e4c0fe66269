#include "config.h"

#include "app/panels/ml-board-panels.h"

#include <glib/gi18n.h>

#include "model/ml-markers.h"

typedef struct
{
  MlId sheet;
  guint role;
  MlField *x;
  MlField *y;
} Row;

struct _MlMarkersPanel
{
  MlPanel parent_instance;

  GArray *sheets; /* that the rows were made for */
  GArray *rows;
};

G_DEFINE_FINAL_TYPE (MlMarkersPanel, ml_markers_panel, ML_TYPE_PANEL)

static void
on_committed (MlMarkersPanel *self, MlField *field)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Coordinate"));

  ML_FOR_EACH (const Row, row, self->rows)
    if ((field == row->x || field == row->y) && ml_panel_get_subject (self) != NULL)
      {
        MlMarker *marker =
            ml_edit_modify_marker (edit, ml_panel_get_subject_id (self), row->sheet, row->role);

        ml_field_read_number (field, field == row->x ? &marker->x : &marker->y);
      }
  ml_edit_commit (edit);
}

static MlField *
add_field (MlMarkersPanel *self, GtkGrid *grid, int column, const char *name)
{
  MlField *field = ml_field_new_number (name);

  g_object_set (field, "decimal", !ml_map_get_game (ml_panel_get_map (self))->whole_pixels,
                "placeholder", column == 1 ? "x" : "y", "hexpand", FALSE, NULL);
  g_signal_connect_swapped (field, "committed", G_CALLBACK (on_committed), self);
  gtk_grid_attach (grid, GTK_WIDGET (field), column, (int) self->rows->len, 1, 1);
  return field;
}

static void
add_row (MlMarkersPanel *self, GtkGrid *grid, MlId sheet, guint role, const char *title)
{
  /* Translators: %s is "Small", "Large" or the name of a marker. */
  g_autofree char *x_name = g_strdup_printf (_ ("%s X"), title);
  g_autofree char *y_name = g_strdup_printf (_ ("%s Y"), title);
  GtkWidget *label = ml_paragraph_new (title, NULL);
  Row row = { sheet, role };

  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (grid, label, 0, (int) self->rows->len, 1, 1);
  row.x = add_field (self, grid, 1, x_name);
  row.y = add_field (self, grid, 2, y_name);
  g_array_append_val (self->rows, row);
}

/* A game with one marker gets a row for each sheet; one with several, those of the active sheet. */
static void
make_rows (MlMarkersPanel *self, MlId active)
{
  MlMap *map = ml_panel_get_map (self);
  const MlGame *game = ml_map_get_game (map);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);

  g_array_set_size (self->rows, 0);
  if (game->n_marker_roles == 1)
    ML_FOR_EACH (const MlId, sheet, self->sheets)
      add_row (self, grid, *sheet, 0, ml_map_get_sheet (map, *sheet)->label);
  else
    for (guint role = 0; role < game->n_marker_roles; role++)
      add_row (self, grid, active, role, _ (game->marker_roles[role].label));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
ml_markers_panel_refresh (MlPanel *panel)
{
  static const MlMarker missing = { 0 };
  MlMarkersPanel *self = ML_MARKERS_PANEL (panel);
  GArray *offered = ml_view_get_offered_sheets (ml_panel_get_view (self));
  MlId active = ml_view_get_active_sheet (ml_panel_get_view (self));

  if (offered != self->sheets
      || (ml_map_get_game (ml_panel_get_map (self))->n_marker_roles > 1
          && g_array_index (self->rows, Row, 0).sheet != active))
    {
      g_clear_pointer (&self->sheets, g_array_unref);
      self->sheets = g_array_ref (offered);
      make_rows (self, active);
    }

  ML_FOR_EACH (const Row, row, self->rows)
    {
      const MlMarker *marker =
          ml_place_find_marker (ml_panel_get_subject (self), row->sheet, row->role);

      ml_field_set_number (row->x, marker != NULL ? &marker->x : &missing.x);
      ml_field_set_number (row->y, marker != NULL ? &marker->y : &missing.y);
    }
}

static void
ml_markers_panel_finalize (GObject *object)
{
  MlMarkersPanel *self = ML_MARKERS_PANEL (object);

  g_clear_pointer (&self->sheets, g_array_unref);
  g_array_unref (self->rows);

  G_OBJECT_CLASS (ml_markers_panel_parent_class)->finalize (object);
}

static void
ml_markers_panel_class_init (MlMarkersPanelClass *klass)
{
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_markers_panel_finalize;
  panel_class->subject_class = &ml_place_class;
  panel_class->view_changes = ML_VIEW_SHEETS;
  panel_class->refresh = ml_markers_panel_refresh;
}

static void
ml_markers_panel_init (MlMarkersPanel *self)
{
  self->rows = ml_array_new (Row);
}
