#pragma once

#include "app/core/ml-view.h"
#include "app/widgets/ml-array-model.h"
#include "imaging/regions/ml-border-review.h"

G_BEGIN_DECLS

/* The mismatches under review, as a GListModel for the panel and as dashed lines for the canvas. */
#define ML_TYPE_MISMATCH_LIST (ml_mismatch_list_get_type ())
G_DECLARE_FINAL_TYPE (MlMismatchList, ml_mismatch_list, ML, MISMATCH_LIST, MlArrayModel)

MlMismatchList *ml_mismatch_list_new (MlMap *map);

/* Takes @guesses. Rows that stay the same are left alone. */
void ml_mismatch_list_set (MlMismatchList *self, MlMismatch kind, GArray *guesses);
MlMap *ml_mismatch_list_get_map (MlMismatchList *self);
MlMismatch ml_mismatch_list_get_kind (MlMismatchList *self);
/* NULL past the end. */
const MlBorderGuess *ml_mismatch_list_get (MlMismatchList *self, guint position);

/* Resolves @count mismatches as one undo step: by changing the map, or by dismissing them where it
 * is as the user wants it already. */
void
ml_mismatch_list_resolve (MlMismatchList *self, guint position, guint count, gboolean wants_border);

void
ml_mismatch_list_draw (MlMismatchList *self, const MlSheetView *on, cairo_t *cr, guint highlighted);
/* The position of the line under the pointer, or GTK_INVALID_LIST_POSITION. */
guint ml_mismatch_list_find (MlMismatchList *self, const MlPointer *pointer);

/* Rows for @list: the two names, why the picture suggests them, and a button for each answer. */
GtkListItemFactory *ml_mismatch_row_factory_new (MlMismatchList *list);

/* Resolves a mismatch by a click on its line. A drag draws borders, as with the Border tool. */
#define ML_TYPE_MISMATCH_TOOL (ml_mismatch_tool_get_type ())
G_DECLARE_FINAL_TYPE (MlMismatchTool, ml_mismatch_tool, ML, MISMATCH_TOOL, MlTool)

/* @selection, of an MlMismatchList, follows the pointer. */
MlTool *ml_mismatch_tool_new (MlView *view, GtkSingleSelection *selection);

G_END_DECLS
