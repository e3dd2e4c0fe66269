#pragma once

#include "app/core/ml-tool.h"
#include "app/games/jdip/ml-plugin-panel.h"
#include "app/widgets/ml-context-menu.h"
#include "games/jdip/model/ml-jdip.h"

G_BEGIN_DECLS

/* The selected province: its names, kind, links and markers. */
#define ML_TYPE_PROVINCE_INSPECTOR (ml_province_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlProvinceInspector,
                      ml_province_inspector,
                      ML,
                      PROVINCE_INSPECTOR,
                      MlPluginPanel)

/* The supply centres and units that the chosen variant has in the selected provinces. */
#define ML_TYPE_SETUP_PANEL (ml_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlSetupPanel, ml_setup_panel, ML, SETUP_PANEL, MlPluginPanel)

/* The selected named coast. */
#define ML_TYPE_COAST_INSPECTOR (ml_coast_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlCoastInspector, ml_coast_inspector, ML, COAST_INSPECTOR, MlPluginPanel)

/* The selected variant: its names, starting time, victory, rule options and description. */
#define ML_TYPE_VARIANT_INSPECTOR (ml_variant_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantInspector,
                      ml_variant_inspector,
                      ML,
                      VARIANT_INSPECTOR,
                      MlPluginPanel)

/* The plugin's map graphics, and which of them the selected variant is drawn on. */
#define ML_TYPE_GRAPHICS_PANEL (ml_graphics_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlGraphicsPanel, ml_graphics_panel, ML, GRAPHICS_PANEL, MlPluginPanel)

/* One of those, which ml_panel_set_subject() chooses. */
#define ML_TYPE_GRAPHIC_ROW (ml_graphic_row_get_type ())
G_DECLARE_FINAL_TYPE (MlGraphicRow, ml_graphic_row, ML, GRAPHIC_ROW, MlPluginPanel)

/* How far the provinces of the graphic on view have true outlines, and which are locked. */
#define ML_TYPE_SHAPES_PANEL (ml_shapes_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlShapesPanel, ml_shapes_panel, ML, SHAPES_PANEL, MlPanel)

/* The selected power. */
#define ML_TYPE_POWER_INSPECTOR (ml_power_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlPowerInspector, ml_power_inspector, ML, POWER_INSPECTOR, MlPluginPanel)

/* The selected border definition. */
#define ML_TYPE_BORDER_INSPECTOR (ml_border_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlBorderInspector, ml_border_inspector, ML, BORDER_INSPECTOR, MlPluginPanel)

/* Chooses the variant on view, for a toolbar. */
#define ML_TYPE_VARIANT_CHOOSER (ml_variant_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MlVariantChooser, ml_variant_chooser, ML, VARIANT_CHOOSER, MlPluginPanel)

/* Says why the chosen variant shows no provinces, while its adjacency file cannot be read. */
#define ML_TYPE_FAULT_BANNER (ml_fault_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlFaultBanner, ml_fault_banner, ML, FAULT_BANNER, MlPluginPanel)

/* Offers to place the provinces whose positions on some graphic are guesses. */
#define ML_TYPE_GUESS_BANNER (ml_guess_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlGuessBanner, ml_guess_banner, ML, GUESS_BANNER, MlPluginPanel)

/* The Drop page of a plugin: the chosen variant's starting position, with its counts. */
#define ML_TYPE_START_PAGE (ml_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MlStartPage, ml_start_page, ML, START_PAGE, AdwBin)

/* Each power of the chosen variant, with the centres and units that it starts with. */
#define ML_TYPE_POWER_TABLE (ml_power_table_get_type ())
G_DECLARE_FINAL_TYPE (MlPowerTable, ml_power_table, ML, POWER_TABLE, MlPluginPanel)

/* For the view's fill-menu signal. */
void ml_jdip_fill_menu (MlView *view, MlContextMenu *menu);

G_END_DECLS
