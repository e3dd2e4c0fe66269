#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Highlighted XML with a search bar, problems in the gutter, and a line below that spells out the
 * syntax error or the problem at the cursor. It knows nothing of maps. Lines count from 1.
 *
 * Signals, only for what the user does:
 *   typed ()    after each change
 *   paused ()   when the typing stops for a moment
 *   moved ()    when the cursor reaches another line
 *   left ()     when the keyboard goes elsewhere */
#define ML_TYPE_XML_EDITOR (ml_xml_editor_get_type ())
G_DECLARE_FINAL_TYPE (MlXmlEditor, ml_xml_editor, ML, XML_EDITOR, AdwBin)

/* Replaces only the part that differs, so the view stays where it is. */
void ml_xml_editor_set_text (MlXmlEditor *self, const char *text);
/* New lines end as those of the text that was set. */
char *ml_xml_editor_dup_text (MlXmlEditor *self);

/* @problems holds const MlProblem, by line, and may be NULL. */
void ml_xml_editor_mark_problems (MlXmlEditor *self, GPtrArray *problems);
/* Marks why the text cannot be read, in place of the problems, and offers its repair. */
void ml_xml_editor_mark_error (MlXmlEditor *self, const GError *error);

/* A @first of 0 tints nothing. */
void ml_xml_editor_tint_lines (MlXmlEditor *self, guint first, guint last);
void ml_xml_editor_go_to_line (MlXmlEditor *self, guint line);
/* Takes the keyboard too. */
void ml_xml_editor_go_to_error (MlXmlEditor *self);
guint ml_xml_editor_get_line (MlXmlEditor *self);

G_END_DECLS
