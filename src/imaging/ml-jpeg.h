#pragma once

#include "model/ml-value.h"

G_BEGIN_DECLS

/* What libjpeg knows of a file and gdk-pixbuf does not pass on. */

/* As stored, before any turn. 0 by 0 if the header cannot be read. */
MlSize ml_jpeg_measure (GBytes *bytes);

/* Whether no pixels are missing from the end. The end mark itself may be. */
gboolean ml_jpeg_is_whole (GBytes *bytes);

G_END_DECLS
