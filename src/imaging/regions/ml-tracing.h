#pragma once

#include "imaging/regions/ml-border-guess.h"
#include "imaging/regions/ml-partition.h"

G_BEGIN_DECLS

/* What the picture aids ask of a game whose own files hold the regions, for each sheet. Its maps
 * have no MlRegions item: those that pass through here are in no map. */
struct _MlTracing
{
  /* Whether @place lies within another, and so is not traced for itself. */
  gboolean (*is_part) (const MlPlace *place);
  /* Whether its region is an artist's work, which no edit here changes. */
  gboolean (*is_locked) (MlMap *map, MlId sheet, MlId place);
  gboolean (*is_traced) (MlMap *map, MlId sheet);

  /* Every region as the game will have it, or NULL. */
  MlRegions *(*dup_regions) (MlMap *map, MlId sheet);
  /* The same without parts and stopgaps, for finding borders. */
  MlRegions *(*dup_true_regions) (MlMap *map, MlId sheet);

  void (*keep_regions) (MlEdit *edit, const MlRegions *traced);
  /* @cells is a changed copy of those of @regions, which came from dup_regions. */
  void (*change_regions) (MlEdit *edit, const MlRegions *regions, const guint16 *cells);
  void (*remove_regions) (MlEdit *edit, MlId sheet);

  /* The links that @guesses call for, as a new array of MlBorderGuess in the same order. @places
   * has the MlRef of each seed. */
  GArray *(*list_links) (MlMap *map,
                         MlId sheet,
                         const MlPartition *partition,
                         GArray *places,
                         GArray *guesses);
  void (*add_link) (MlEdit *edit, const MlBorderGuess *guess);
};

G_END_DECLS
