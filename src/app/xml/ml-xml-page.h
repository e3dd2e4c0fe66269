#pragma once

#include "app/editor/ml-editor.h"

G_BEGIN_DECLS

/* The text that saving would write, to read and to type in. */
#define ML_TYPE_XML_PAGE (ml_xml_page_get_type ())
G_DECLARE_FINAL_TYPE (MlXmlPage, ml_xml_page, ML, XML_PAGE, MlPanel)

void ml_xml_part_add (MlEditor *editor);

G_END_DECLS
