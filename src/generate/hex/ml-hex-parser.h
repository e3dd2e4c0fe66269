#pragma once

#include "generate/hex/ml-hex-scanner.h"
#include "generate/hex/ml-hex-script-private.h"

G_BEGIN_DECLS

/* The parts of a statement. The lists that these return belong to the script. */

typedef struct
{
  MlHexScanner *scanner;
  MlHexScript *script;
  GHashTable *slots; /* by label */
  guint depth;
} MlHexParser;

GArray *ml_hex_parser_new_list (MlHexParser *self, guint element_size);

GArray *ml_hex_parser_read_hexes (MlHexParser *self);
MlHexTerrain ml_hex_parser_read_terrain (MlHexParser *self);
GArray *ml_hex_parser_read_hazards (MlHexParser *self);
GArray *ml_hex_parser_read_hexsides (MlHexParser *self);

G_END_DECLS
