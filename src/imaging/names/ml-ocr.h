#pragma once

#include "imaging/grid/ml-grid.h"

G_BEGIN_DECLS

/* Reads single lines of text with Tesseract. The first call to any of these loads that library, so
 * make none on opening a map. */

/* The codes of the languages that names can be read in, such as "eng", with the default first.
 * Empty when there is none. */
GStrv ml_ocr_list_languages (void);

/* What to call the language with @code in a list. */
char *ml_ocr_describe_language (const char *code);

/* For the thread that made it. */
typedef struct _MlOcr MlOcr;

/* @language is NULL for the default. The error says what to install. */
MlOcr *ml_ocr_new (const char *language, GError **error);
void ml_ocr_free (MlOcr *self);

/* The words in an image of dark text on a light ground, with the @confidence, from 0 to 1, of the
 * least clear letter. Specks at either end are left out. */
char *ml_ocr_read_line (MlOcr *self, MlGrid grid, const guint8 *pixels, double *confidence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MlOcr, ml_ocr_free)

G_END_DECLS
