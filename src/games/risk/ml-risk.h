#pragma once

#include "io/ml-format.h"

G_BEGIN_DECLS

/* Two Risk-family games. Their maps are read as Conquer Club maps, whose rules include theirs. */

extern const MlGame ml_risk_game;

/* yura.net's Domination: a .map file, a picture, an index picture and a deck of cards. */

/* The blue value of the index picture where there is no territory. */
#define ML_DOMINATION_NO_TERRITORY 255

MlMap *ml_domination_read (const MlInput *input, MlNotices *notices, GError **error);
void ml_domination_list_parts (GFile *file, GBytes *content, GPtrArray *files);
gboolean
ml_domination_write (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error);

/* In a cards file. 0 if it cannot be read. */
guint ml_domination_count_missions (GBytes *cards);

/* Sean O'Connor's Conquest: a .map file and a BMP. */

MlMap *ml_conquest_read (const MlInput *input, MlNotices *notices, GError **error);
void ml_conquest_list_parts (GFile *file, GBytes *content, GPtrArray *files);
gboolean
ml_conquest_write (MlMap *map, GFile *file, MlOutput *output, MlNotices *notices, GError **error);

G_END_DECLS
