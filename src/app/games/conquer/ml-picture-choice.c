#include "config.h"

#include "app/games/conquer/ml-picture-choice.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-dialogs.h"
#include "games/conquer/files/ml-conquer-pictures.h"
#include "model/ml-board-edits.h"

gboolean
ml_measure_chosen_picture (GtkWidget *parent, GFile *file, MlSize *size)
{
  g_autoptr (GError) error = NULL;

  if (!ml_picture_measure_file (file, size, &error))
    ml_show_error (parent, _ ("Could Not Open the Picture"), error);
  return error == NULL;
}

static void
set_picture (MlEdit *edit, MlId sheet, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  ml_edit_set_picture (edit, sheet, uri, NULL);
}

static void
change_picture (GtkWidget *parent, MlSheetSize which, GFile *file)
{
  MlMap *map = ml_view_get_map (ml_view_for_widget (parent));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Change Picture"));
  MlSize size;

  if (ml_measure_chosen_picture (parent, file, &size))
    set_picture (edit, ml_conquer_get_sheet (map, which), file);
  ml_edit_commit (edit);
}

static void
on_small_chosen (GtkWidget *parent, GFile *file)
{
  change_picture (parent, ML_SHEET_SMALL, file);
}

static void
on_large_chosen (GtkWidget *parent, GFile *file)
{
  change_picture (parent, ML_SHEET_LARGE, file);
}

void
ml_choose_sheet_picture (GtkWidget *parent, MlId sheet)
{
  MlWorkspace *workspace = ml_view_get_workspace (ml_view_for_widget (parent));
  const char *uri = ml_map_get_sheet (ml_workspace_get_map (workspace), sheet)->picture_uri;
  gboolean is_small =
      sheet == ml_conquer_get_sheet (ml_workspace_get_map (workspace), ML_SHEET_SMALL);
  g_autoptr (GFile) current = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  ml_choose_picture (parent, _ ("Choose a Picture"),
                     current != NULL ? current
                                     : ml_document_get_file (ml_workspace_get_document (workspace)),
                     is_small ? on_small_chosen : on_large_chosen);
}

void
ml_use_pictures (GtkWidget *parent, GPtrArray *files, MlId sheet)
{
  MlMap *map = ml_view_get_map (ml_view_for_widget (parent));
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Change Picture"));
  guint n_files = MIN (files->len, 2);
  MlSize sizes[2] = { 0 };

  for (guint i = 0; i < n_files; i++)
    if (!ml_measure_chosen_picture (parent, files->pdata[i], &sizes[i]))
      return;

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);
      MlSheetSize size =
          sizes[i].width < sizes[1 - i].width || (sizes[0].width == sizes[1].width && i == 0)
              ? ML_SHEET_SMALL
              : ML_SHEET_LARGE;
      gboolean is_known = ml_conquer_parse_picture_name (name, NULL, &size) || n_files == 2;

      set_picture (edit, is_known ? ml_conquer_get_sheet (map, size) : sheet, files->pdata[i]);
    }
  ml_edit_commit (edit);

  /* That page opens with Read Picture. */
  if (ml_map_count (map, ML_KIND_GROUP) == 0)
    gtk_widget_activate_action (parent, "win.side-page", "s", "picture");
}
