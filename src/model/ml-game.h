#pragma once

#include <json-glib/json-glib.h>

#include "base/ml-notices.h"
#include "model/ml-item.h"

G_BEGIN_DECLS

typedef struct _MlMap MlMap;
typedef struct _MlEdit MlEdit;
typedef struct _MlChangeSet MlChangeSet;
typedef struct _MlCheckOptions MlCheckOptions;
typedef struct _MlFormat MlFormat;
typedef struct _MlGame MlGame;
typedef struct _MlProblems MlProblems;
typedef struct _MlSymbolSet MlSymbolSet;
typedef struct _MlTracing MlTracing;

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
  gboolean has_conditions;
  MlLineStyle style;
  MlColour colour;
} MlLinkType;

/* A point that each place has on each sheet. Links run between the markers of role 0. */
typedef struct
{
  const char *id;
  const char *label;
} MlMarkerRole;

/* Adds its findings on the list's map. */
typedef void (*MlChecker) (MlProblems *problems, const MlCheckOptions *options);

/* Formats of one game need no conversion: their writers say what they cannot hold. */
typedef struct
{
  const MlGame *to;
  /* Leaves @map alone, and adds whatever it cannot carry over to @losses. */
  MlMap *(*convert) (MlMap *map, MlNotices *losses, GError **error);
} MlConversion;

/* A class of groups that the .marchland file holds, each as a row of @section. The optional
 * functions turn the class's own fields into a line of text and back. */
typedef struct
{
  const char *section;
  const MlItemClass *klass;
  char *(*write_fields) (gconstpointer item);
  gboolean (*read_fields) (gpointer item, const char *text);
} MlSidecarGroups;

/* All that shared code knows of a game. Its lists end in NULL; only @formats is needed. */
struct _MlGame
{
  const MlFormat *const *formats; /* its own first */
  const MlChecker *checkers;
  const MlChecker *slow_checkers;
  const MlConversion *conversions;

  const MlSidecarGroups *sidecar_groups;  /* each before those that refer to it */
  const char *own_kind_names[ML_N_KINDS]; /* as the .marchland file spells them */
  const char *place_label;
  /* For the status bar, in the game's own word for a place. */
  const char *select_hint;
  const char *link_hint;
  const char *place_hint;
  const MlItemClass *place_class;
  const MlItemClass *group_class;

  const MlLinkType *link_types;
  guint n_link_types;
  const MlMarkerRole *marker_roles;
  guint n_marker_roles;
  const MlSymbolSet *symbols; /* see render/ml-symbols.h; without any, markers are army numbers */
  gboolean whole_pixels;
  const MlTracing *tracing; /* if its own files hold the regions */

  /* From a marker's stored coordinates to its visible centre. */
  MlPoint (*get_marker_offset) (MlMap *map, MlId sheet, guint role);
  /* Optional: the place that this one is a part of, and moves with, or 0. */
  MlId (*get_whole) (const MlItem *place);
  /* Optional: adds what follows from an edit's changes to it, just before its commit. */
  void (*complete_edit) (MlEdit *edit, const MlChangeSet *changes);

  /* Optional, and each may return NULL or 0: see ml-describe.h. */
  char *(*title_unnamed_item) (MlMap *map, const MlItem *item);
  char *(*summarise_item) (MlMap *map, const MlItem *item);
  MlColour (*get_item_colour) (MlMap *map, const MlItem *item);

  /* Optional: adds the badges of all places. See ml-badges.h. */
  void (*list_badges) (MlMap *map, GArray *badges);

  /* What `marchland-cli info` says of a map, as lines and as JSON members. */
  void (*summarise) (MlMap *map, GString *text);
  void (*summarise_as_json) (MlMap *map, JsonObject *object);
};

/* Every game, ending in NULL. games/ml-games.c lists them. */
extern const MlGame *const ml_games[];

G_END_DECLS
