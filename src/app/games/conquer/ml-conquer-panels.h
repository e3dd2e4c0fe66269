#pragma once

#include "app/generators/ml-generator.h"
#include "app/widgets/ml-context-menu.h"
#include "app/widgets/ml-panel.h"

G_BEGIN_DECLS

/* The sidebar's pages, the inspectors and the generator of a Conquer Club map. */

/* The sidebar's list of territories, with a way to place those that have no coordinates. */
#define ML_TYPE_TERRITORIES_PAGE (ml_territories_page_get_type ())
G_DECLARE_FINAL_TYPE (MlTerritoriesPage, ml_territories_page, ML, TERRITORIES_PAGE, MlPanel)

/* An outline of which continent contains or overrides which. */
#define ML_TYPE_STRUCTURE_PANEL (ml_structure_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlStructurePanel, ml_structure_panel, ML, STRUCTURE_PANEL, MlPanel)

/* The sidebar's starting positions. */
#define ML_TYPE_STARTS_PAGE (ml_starts_page_get_type ())
G_DECLARE_FINAL_TYPE (MlStartsPage, ml_starts_page, ML, STARTS_PAGE, MlPanel)

/* The sidebar's minimum and reinforcement segments. */
#define ML_TYPE_INCOME_PAGE (ml_income_page_get_type ())
G_DECLARE_FINAL_TYPE (MlIncomePage, ml_income_page, ML, INCOME_PAGE, MlPanel)

/* Troops a turn against territories held, before continents. */
#define ML_TYPE_INCOME_CHART (ml_income_chart_get_type ())
G_DECLARE_FINAL_TYPE (MlIncomeChart, ml_income_chart, ML, INCOME_CHART, MlPanel)

/* While nothing is selected: the map's two pictures, above the key to its links. */
#define ML_TYPE_PICTURES_INSPECTOR (ml_pictures_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPicturesInspector, ml_pictures_inspector, ML, PICTURES_INSPECTOR, MlPanel)

/* The selected territory, or what several can be given at once. */
#define ML_TYPE_TERRITORY_INSPECTOR (ml_territory_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlTerritoryInspector,
                      ml_territory_inspector,
                      ML,
                      TERRITORY_INSPECTOR,
                      MlPanel)

/* What can be done to several selected territories at once. */
#define ML_TYPE_BULK_EDIT_PANEL (ml_bulk_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlBulkEditPanel, ml_bulk_edit_panel, ML, BULK_EDIT_PANEL, MlPanel)

/* The selected continent. */
#define ML_TYPE_CONTINENT_INSPECTOR (ml_continent_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlContinentInspector,
                      ml_continent_inspector,
                      ML,
                      CONTINENT_INSPECTOR,
                      MlPanel)

/* The selected collection's tiers, as increments and as totals. */
#define ML_TYPE_TIERS_PANEL (ml_tiers_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlTiersPanel, ml_tiers_panel, ML, TIERS_PANEL, MlPanel)

/* The suffix of a component's row: its role and, for a multiplier, its factor. It edits the
 * continent that is @panel's subject. */
GtkWidget *ml_component_options_new (MlPanel *panel);
void ml_component_options_show (GtkWidget *options, MlMap *map, const MlMember *member);

/* A word for the role, for the map. NULL for a plain component. */
char *ml_component_dup_caption (const MlMember *member);

/* The selected starting position. */
#define ML_TYPE_POSITION_INSPECTOR (ml_position_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPositionInspector, ml_position_inspector, ML, POSITION_INSPECTOR, MlPanel)

/* The selected objective or losing condition. */
#define ML_TYPE_GOAL_INSPECTOR (ml_goal_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlGoalInspector, ml_goal_inspector, ML, GOAL_INSPECTOR, MlPanel)

/* The selected link and, if it is a border, the conditions of its selected direction. */
#define ML_TYPE_CONDITIONS_INSPECTOR (ml_conditions_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlConditionsInspector,
                      ml_conditions_inspector,
                      ML,
                      CONDITIONS_INSPECTOR,
                      MlPanel)

/* A new map, with its pictures, from an openage script. */
#define ML_TYPE_TERRAIN_GENERATOR (ml_terrain_generator_get_type ())
G_DECLARE_FINAL_TYPE (MlTerrainGenerator, ml_terrain_generator, ML, TERRAIN_GENERATOR, MlGenerator)

/* For the view's fill-menu signal. */
void ml_conquer_fill_menu (MlView *view, MlContextMenu *menu);

G_END_DECLS
