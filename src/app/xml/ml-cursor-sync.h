#pragma once

#include "app/core/ml-workspace.h"
#include "app/xml/ml-xml-editor.h"

G_BEGIN_DECLS

/* Ties the text in an editor to the map that it stands for: problems go in the gutter, the view
 * follows the selection, and the selection follows the cursor. */
#define ML_TYPE_XML_GUIDE (ml_xml_guide_get_type ())
G_DECLARE_FINAL_TYPE (MlXmlGuide, ml_xml_guide, ML, XML_GUIDE, GObject)

MlXmlGuide *ml_xml_guide_new (MlWorkspace *workspace, MlXmlEditor *editor);

/* The editor now holds @text, which the map agrees with. It is surveyed on another thread. */
void ml_xml_guide_survey (MlXmlGuide *self, const char *source_name, const char *text);

/* The lines are no longer where they were surveyed. */
void ml_xml_guide_forget (MlXmlGuide *self);

G_END_DECLS
