#pragma once

#include "app/core/ml-view.h"
#include "app/editor/ml-editor.h"
#include "app/generators/ml-generator.h"
#include "app/widgets/ml-panel.h"
#include "generate/starts/ml-start-settings.h"
#include "generate/starts/ml-starts.h"
#include "imaging/ml-picture.h"

G_BEGIN_DECLS

/* What the window has for fair starts. */

/* Fair starts, terrain tags and pins. */
void ml_starts_part_add (MlEditor *editor);

/* How fair the map's positions are, and buttons for the generator and its brushes. */
#define ML_TYPE_STARTS_PANEL (ml_starts_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsPanel, ml_starts_panel, ML, STARTS_PANEL, MlPanel)

/* Fair starts for an open map. */
#define ML_TYPE_STARTS_GENERATOR (ml_starts_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsGenerator, ml_starts_generator, ML, STARTS_GENERATOR, MlGenerator)

MlGenerator *ml_starts_generator_new (MlView *view);

/* Over the canvas while terrain tags are painted or territories pinned: what the brush paints. */
#define ML_TYPE_MARKS_BANNER (ml_marks_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlMarksBanner, ml_marks_banner, ML, MARKS_BANNER, MlPanel)

typedef enum
{
  ML_MARK_TAGS,
  ML_MARK_PINS,
} MlMarkKind;

/* Makes the brush the view's tool, until Done or Escape. */
void ml_marks_banner_start (MlMarksBanner *self, MlMarkKind kind);

/* A sheet with the numbered positions and the neutrals of @plan. @picture may be NULL. Any thread
 * may call this with a snapshot. */
MlPicture *
ml_start_preview_new (MlMap *map, MlId sheet, MlPicture *picture, const MlStartPlan *plan);

/* A disc in the colour of @side, from 1, with its number. */
void ml_start_badge_draw (cairo_t *cr, MlPoint centre, double radius, guint side);
void ml_start_neutral_draw (cairo_t *cr, MlPoint centre, double radius);

/* A row for each of @figures, a GArray of MlStartFigures. */
GtkGrid *ml_start_table_new (GArray *figures);

/* Names the territories of a position, counted from 1, in a column of its own. */
void ml_start_table_set_names (GtkGrid *table, guint side, const char *names);
/* Says in @row what the preview's squares are. */
void ml_start_table_add_neutrals (GtkGrid *table, guint row, guint count);

/* Gives @list a row for each tag: which terrain it stands for, and its own limits. The rows write
 * to @options. They are made again only when the module's terrains change, or after a clearing. */
void ml_terrain_rows_show (GtkListBox *list,
                           MlGenerator *generator,
                           MlStartOptions *options,
                           const MlStartModule *module,
                           const MlStartSettings *settings);
void ml_terrain_rows_clear (GtkListBox *list);

G_END_DECLS
