#pragma once

#include <gtksourceview/gtksource.h>

#include "base/ml-notices.h"

G_BEGIN_DECLS

/* Messages in the gutter of a source view. Lines count from 1. */

/* Also makes the view follow the light or dark style. */
void ml_source_view_set_up (GtkSourceView *view);

void ml_source_marks_clear (GtkSourceBuffer *buffer);
void ml_source_marks_add (GtkSourceBuffer *buffer, guint line, MlLevel level, const char *message);

/* The messages of @line, one to a line; or NULL. */
char *ml_source_marks_describe (GtkSourceBuffer *buffer, guint line, MlLevel *worst);

const char *ml_level_get_icon_name (MlLevel level);
/* In the colour of its level. */
GtkWidget *ml_level_icon_new (MlLevel level);

G_END_DECLS
