#pragma once

#include "model/ml-item.h"

G_BEGIN_DECLS

typedef struct _MlMap MlMap;
typedef struct _MlEdit MlEdit;
typedef struct _MlChangeSet MlChangeSet;

typedef enum
{
  ML_LINE_SOLID,
  ML_LINE_DOTTED,
} MlLineStyle;

/* A way in which one place reaches another. Labels are translated where they are shown. */
typedef struct
{
  const char *id;
  const char *label;
  const char *outgoing_label; /* heads the places that this one reaches */
  const char *incoming_label;
  gboolean mutual; /* drawn both ways unless the user asks otherwise */
  MlLineStyle style;
  MlColour colour;
} MlLinkType;

typedef enum
{
  ML_MARKER_ARMY_NUMBER,
  ML_MARKER_DISC,
  ML_MARKER_RING,
  ML_MARKER_DIAMOND,
} MlMarkerShape;

/* A point that each place has on each sheet. Links run between the markers of role 0. */
typedef struct
{
  const char *id;
  const char *label;
  MlMarkerShape shape;
} MlMarkerRole;

/* What the canvas, tools and history need to know of a game. */
typedef struct
{
  const char *id;
  const char *place_label;
  /* For the status bar, in the game's own word for a place. */
  const char *select_hint;
  const char *link_hint;
  const MlItemClass *place_class;
  const MlItemClass *group_class;

  const MlLinkType *link_types;
  guint n_link_types;
  const MlMarkerRole *marker_roles;
  guint n_marker_roles;
  gboolean whole_pixels;

  /* From a marker's stored coordinates to its visible centre. */
  MlPoint (*get_marker_offset) (MlMap *map, MlId sheet, guint role);
  /* Optional: adds what follows from an edit's changes to it, just before it ends. */
  void (*complete_edit) (MlEdit *edit, const MlChangeSet *changes);
} MlGame;

G_END_DECLS
