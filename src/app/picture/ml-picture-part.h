#pragma once

#include "app/editor/ml-editor.h"
#include "app/picture/ml-picture-page.h"

G_BEGIN_DECLS

/* Find Borders, Trace Regions and the tools that correct regions. @page is the path of a resource
 * whose object "child" is an MlPicturePage. */
void ml_picture_part_add (MlEditor *editor, const char *page);

MlPicturePage *ml_picture_part_show_page (MlEditor *editor);

G_END_DECLS
