#pragma once

#include "games/jdip/model/ml-province.h"
#include "model/ml-source.h"

G_BEGIN_DECLS

/* The files of a jDip plugin that are edited, and the sheets that its SVG files give. */

typedef enum
{
  ML_FLAW_REPEATED_LIST, /* an ADJACENCY that a later one of its type replaces */
  ML_FLAW_UNKNOWN_LAYER, /* an ADJACENCY of no known type */
  ML_FLAW_EMPTY_LIST,
  ML_FLAW_NO_DEFAULT,   /* an attribute left out, with no DOCTYPE to supply it */
  ML_FLAW_MISSING_PART, /* of an SVG */
  ML_FLAW_REPEATED_PART,
  ML_FLAW_REPEATED_ID,
  ML_FLAW_FORK_FORM,      /* order drawing that only the kdip fork reads */
  ML_FLAW_MISSING_MEMBER, /* a picture that an SVG shows */
  ML_FLAW_PICTURE_FORMAT, /* one that is no 8-bit PNG */
  ML_FLAW_FILE_URI,
} MlFlawKind;

/* A fault in how a file is written, which the items read from it do not show. */
typedef struct
{
  MlFlawKind kind;
  MlOrigin origin;
  MlId item;        /* that it stands in, or 0 */
  const char *name; /* of the layer, attribute, part, id or member */
  gboolean repair;  /* on saving */
} MlFlaw;

/* The item's name is its path in the plugin. */
typedef struct
{
  MlSource source;
  GArray *flaws; /* MlFlaw */
  /* Why the file could not be read, interned. Its document is then an empty stand-in, which is
   * never saved, and its origin has the line of the fault. */
  const char *fault;
} MlPluginFile;

/* variants.xml, which is always the first source. */
typedef struct
{
  MlPluginFile file;
  GObject *package; /* the format's own: every member as it was read */
} MlPlugin;

/* An adjacency file. Its id is the board of its places. */
typedef struct
{
  MlPluginFile file;
  /* What each name meant when the plugin was read, so that a rename can be followed. */
  GHashTable *provinces_as_read;
  GHashTable *borders_as_read;
} MlBoardFile;

typedef struct
{
  const char *power;   /* the folded name */
  const char *read_as; /* the name whose styles it takes over; NULL for a new one */
  MlColour colour;
  MlColour read_colour;
  MlOrigin origin;
} MlPowerColour;

/* After those of the marker roles, where the unit is an army. */
enum
{
  ML_SIZE_FLEET = ML_N_POINTS,
  ML_SIZE_WING,
  ML_N_SYMBOL_SIZES,
};

/* An SVG file. */
typedef struct
{
  MlPluginFile file;
  MlPoint corner; /* of the view box */
  MlSize symbols[ML_N_SYMBOL_SIZES];
  gboolean has_dislodged_offset;
  MlPoint dislodged_offset;
  GArray *colours; /* MlPowerColour */
} MlDrawing;

/* An entry of PROVINCE_DATA. Its points stay here only until it is found to mean a place. */
typedef struct
{
  MlMention mention;
  MlMarker points[ML_N_POINTS];
} MlPlacement;

typedef enum
{
  ML_SHAPE_ROUGH, /* a stopgap that follows the unit markers */
  ML_SHAPE_TRACED,
  ML_SHAPE_DRAWN,    /* in another program, and never replaced */
  ML_SHAPE_UNLOCKED, /* the same, but the user allows it to be replaced */
} MlShapeKind;

/* A shape in the MouseLayer. Saving draws one that has no origin. */
typedef struct
{
  MlMention mention;
  MlShapeKind kind;
  gboolean shows_owner; /* there is a shape for jDip to colour too, or saving adds one */
} MlShape;

/* An SVG file as one board uses it. The item's name is the file's path. */
typedef struct
{
  MlSheet sheet;
  MlId drawing;         /* 0 when the file is missing or unreadable */
  GArray *placements;   /* MlPlacement */
  GArray *shapes;       /* MlShape, the topmost last */
  GHashTable *outlines; /* by place id, of the shapes traced or painted since the file was read */
  GArray *guesses;      /* MlMention: see ml-guessed-markers.h */
} MlPluginSheet;

extern const MlItemClass ml_plugin_file_class;
extern const MlItemClass ml_plugin_class;
extern const MlItemClass ml_board_file_class;
extern const MlItemClass ml_drawing_class;
extern const MlItemClass ml_plugin_sheet_class;

static inline const MlPlugin *
ml_map_get_plugin (MlMap *map)
{
  return ml_map_nth (map, ML_KIND_SOURCE, 0);
}

ML_DEFINE_GETTER (ml_map_get_drawing, MlDrawing, ml_drawing_class)

/* Why nothing is known of the provinces of @board, or NULL. */
static inline const char *
ml_map_get_board_fault (MlMap *map, MlId board)
{
  const MlPluginFile *file = ml_map_get_as (map, board, &ml_board_file_class);

  return file != NULL ? file->fault : NULL;
}

static inline gboolean
ml_jdip_is_file_uri (const char *uri)
{
  return uri != NULL && g_ascii_strncasecmp (uri, "file:", 5) == 0;
}

/* NULL when the sheet has none. */
const MlDrawing *ml_map_get_sheet_drawing (MlMap *map, MlId sheet);
const MlPowerColour *ml_drawing_find_colour (const MlDrawing *drawing, const char *power);

G_END_DECLS
