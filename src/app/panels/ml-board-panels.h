#pragma once

#include "app/widgets/ml-panel.h"
#include "model/ml-badges.h"

G_BEGIN_DECLS

/* The panels that suit the board of any game. */

/* Shown while nothing is selected: the map's pictures, and a key to its links and badges. */
#define ML_TYPE_MAP_INSPECTOR (ml_map_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlMapInspector, ml_map_inspector, ML, MAP_INSPECTOR, MlPanel)

void
ml_map_inspector_explain_badge (MlMapInspector *self, const MlBadge *badge, const char *meaning);

/* The selected link: its direction, and buttons to reverse and delete it. */
#define ML_TYPE_LINK_INSPECTOR (ml_link_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MlLinkInspector, ml_link_inspector, ML, LINK_INSPECTOR, MlPanel)

/* For each of the game's link types: whom the selected place reaches, and who else reaches it. */
#define ML_TYPE_LINKS_PANEL (ml_links_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlLinksPanel, ml_links_panel, ML, LINKS_PANEL, MlPanel)

/* The stored coordinates of the selected place's markers, on each sheet that the view offers. */
#define ML_TYPE_MARKERS_PANEL (ml_markers_panel_get_type ())
G_DECLARE_FINAL_TYPE (MlMarkersPanel, ml_markers_panel, ML, MARKERS_PANEL, MlPanel)

/* Over the canvas while names wait to be placed: the next one, and ways to skip it or stop. */
#define ML_TYPE_QUEUE_BANNER (ml_queue_banner_get_type ())
G_DECLARE_FINAL_TYPE (MlQueueBanner, ml_queue_banner, ML, QUEUE_BANNER, MlPanel)

G_END_DECLS
