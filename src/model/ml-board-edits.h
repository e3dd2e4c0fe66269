#pragma once

#include "model/ml-board.h"
#include "model/ml-edit.h"

G_BEGIN_DECLS

/* Edits to links, groups and sheets. Each leaves the map untouched when it is so already. */

/* Adds one direction, or removes it with all its conditions. */
void ml_edit_set_link (MlEdit *edit, MlId from, MlId to, guint type, gboolean linked);
void ml_edit_set_link_both_ways (MlEdit *edit, MlId a, MlId b, guint type, gboolean linked);

/* Swaps the two directions, conditions and all. */
void ml_edit_reverse_link (MlEdit *edit, MlId a, MlId b, guint type);

/* Makes the link need all of @conditions; with none, it is always open. */
void ml_edit_set_link_conditions (MlEdit *edit,
                                  MlId from,
                                  MlId to,
                                  guint type,
                                  const MlRef *conditions,
                                  guint n_conditions);

/* @member is a place or a group. */
void ml_edit_set_member (MlEdit *edit, MlId group, MlId member, gboolean included);

/* At most one of @uri and @data is set. */
void ml_edit_set_picture (MlEdit *edit, MlId sheet, const char *uri, GBytes *data);

G_END_DECLS
