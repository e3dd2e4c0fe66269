#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

/* A search bar for a source view. */
#define ML_TYPE_XML_SEARCH (ml_xml_search_get_type ())
G_DECLARE_FINAL_TYPE (MlXmlSearch, ml_xml_search, ML, XML_SEARCH, AdwBin)

/* @view is the same every time, and outlives the bar's use. */
void ml_xml_search_start (MlXmlSearch *self, GtkSourceView *view);

G_END_DECLS
