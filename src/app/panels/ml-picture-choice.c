#include "config.h"

#include "app/panels/ml-picture-choice.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "formats/conquer-club/ml-conquer-pictures.h"
#include "model/ml-board-edits.h"

static gboolean
check_picture (GtkWidget *parent, GFile *file, double *width)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MlPicture) picture = ml_picture_new_from_file (file, &error);

  if (picture == NULL)
    ml_show_error (parent, _ ("Could Not Open the Picture"), error);
  else
    *width = ml_picture_get_size (picture).width;
  return picture != NULL;
}

static void
set_picture (MlEdit *edit, MlId sheet, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  ml_edit_set_picture (edit, sheet, uri, NULL);
}

static void
on_picture_chosen (GtkWidget *parent, GFile *file)
{
  g_autoptr (MlEdit) edit =
      ml_edit_begin (ml_view_get_map (ml_view_for_widget (parent)), _ ("Change Picture"));
  double width;

  if (check_picture (parent, file, &width))
    set_picture (edit, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (parent), "ml-sheet")), file);
}

void
ml_choose_sheet_picture (GtkWidget *parent, MlId sheet)
{
  MlWorkspace *workspace = ml_view_get_workspace (ml_view_for_widget (parent));
  const char *uri = ml_map_get_sheet (ml_workspace_get_map (workspace), sheet)->picture_uri;
  g_autoptr (GFile) current = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  g_object_set_data (G_OBJECT (parent), "ml-sheet", GUINT_TO_POINTER (sheet));
  ml_choose_picture (parent, _ ("Choose a Picture"),
                     current != NULL ? current
                                     : ml_document_get_file (ml_workspace_get_document (workspace)),
                     on_picture_chosen);
}

void
ml_use_pictures (GtkWidget *parent, GPtrArray *files, MlId sheet)
{
  MlMap *map = ml_view_get_map (ml_view_for_widget (parent));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Change Picture"));
  guint n_files = MIN (files->len, 2);
  double widths[2] = { 0, 0 };

  for (guint i = 0; i < n_files; i++)
    if (!check_picture (parent, files->pdata[i], &widths[i]))
      return;

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);
      MlSheetSize size = widths[i] < widths[1 - i] || (widths[0] == widths[1] && i == 0)
                             ? ML_SHEET_SMALL
                             : ML_SHEET_LARGE;
      gboolean is_known = ml_conquer_parse_picture_name (name, NULL, &size) || n_files == 2;

      set_picture (edit, is_known ? ml_conquer_get_sheet (map, size) : sheet, files->pdata[i]);
    }
}
