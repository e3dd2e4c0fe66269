#pragma once

#include "base/ml-array.h"
#include "model/ml-map.h"

G_BEGIN_DECLS

/* The items that every game shares. A game extends them by embedding them first in its own. */

/* One picture of the board, with its own marker for each place. Its name is for files and
 * scripts, such as "small". */
typedef struct
{
  MlItem item;
  char *label;
  MlId board;           /* see MlPlace */
  MlSize plain_size;    /* of the ground drawn when there is no picture */
  char *picture_uri;    /* a file that the artist keeps, or NULL */
  GBytes *picture_data; /* or an encoded picture that has no file of its own yet */
  /* If @picture_data was reduced on import: the MlPicture as it came, and an MlPoint on that for
   * each place, by id. Else NULL. */
  GObject *full_picture;
  GArray *full_centres;
} MlSheet;

typedef struct
{
  MlId sheet;
  guint role;    /* indexes the game's marker roles */
  MlNumber x, y; /* as stored; ml-markers.h works in visible centres */
} MlMarker;

/* One direction of a connection. Several with the same target differ in their conditions. */
typedef struct
{
  MlRef target;
  MlRef condition;
  guint type; /* indexes the game's link types */
  MlOrigin origin;
} MlLink;

typedef struct
{
  MlItem item;
  MlId board;      /* where a map has several, a sheet shows the places of its own; else 0 */
  GArray *markers; /* MlMarker */
  GArray *links;   /* MlLink */
} MlPlace;

typedef struct
{
  MlRef ref;
  MlOrigin origin;
  /* The game gives these their meaning. */
  guint role;
  const char *bad_role;
  MlNumber amount;
} MlMember;

/* A list of places and other groups. Items of several kinds are groups. */
typedef struct
{
  MlItem item;
  GArray *members; /* MlMember */
  MlColour colour; /* 0 until the user picks one */
  /* For a helper, the group that it only serves: lists show that one in its place, and it has no
   * colour. Else 0. The game works it out at the end of each edit. */
  MlId head;
} MlGroup;

extern const MlItemClass ml_sheet_class;
extern const MlItemClass ml_place_class;
extern const MlItemClass ml_group_class;

ML_DEFINE_GETTER (ml_map_get_sheet, MlSheet, ml_sheet_class)
ML_DEFINE_GETTER (ml_map_get_place, MlPlace, ml_place_class)
ML_DEFINE_GETTER (ml_map_get_group, MlGroup, ml_group_class)

/* The size of the sheet's picture, or of its plain ground. */
MlSize ml_map_get_sheet_size (MlMap *map, MlId sheet);

/* Each returns the first match, or NULL. */
const MlPlace *ml_map_find_place (MlMap *map, MlId board, const char *name);
const MlMarker *ml_place_find_marker (const MlPlace *place, MlId sheet, guint role);
const MlLink *ml_place_find_link (const MlPlace *place, MlId target, guint type);
const MlMember *ml_members_find (GArray *members, MlId id);

gboolean ml_map_is_linked (MlMap *map, MlId from, MlId to, guint type);

/* The ids of the places with a link of @type to @place. */
GArray *ml_map_list_linking_to (MlMap *map, MlId place, guint type);

/* The ids of the places in @group and in the groups within it, each once. Cycles are harmless. */
GArray *ml_map_list_group_places (MlMap *map, MlId group);

/* The colour that the user picked, or else one from a palette by the group's position. */
MlColour ml_map_get_group_colour (MlMap *map, const MlGroup *group);

G_END_DECLS
