#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* Adds the Balance page, and the workspace's MlBalanceSession. */
void ml_balance_part_add (MlEditor *editor);

G_END_DECLS
