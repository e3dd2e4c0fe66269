#include "config.h"

#include "app/games/conquer/play/ml-sharing.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-drop-session.h"
#include "games/conquer/play/ml-odds-table.h"
#include "io/ml-originals.h"
#include "render/ml-export.h"

static MlWorkspace *
get_workspace (GtkWidget *widget)
{
  return ml_view_get_workspace (ml_view_for_widget (widget));
}

static const char *
get_title (GtkWidget *widget)
{
  return ml_document_get_title (ml_workspace_get_document (get_workspace (widget)));
}

static const MlOdds *
get_odds (GtkWidget *widget)
{
  return ml_drop_session_get_odds (
      ml_view_get_service (ml_view_for_widget (widget), ML_TYPE_DROP_SESSION));
}

/* Starts beside the map, and suggests its title with @ending, unless that is NULL. */
static void
choose (GtkWidget *widget, MlFileRequest request, const char *ending, MlFileChosenFunc chosen)
{
  g_autofree char *name = ending != NULL ? g_strconcat (get_title (widget), ending, NULL) : NULL;

  request.nearby = ml_document_get_file (ml_workspace_get_document (get_workspace (widget)));
  request.suggested_name = name;
  ml_choose_file (widget, &request, chosen);
}

static void
report (GtkWidget *widget, GFile *file, const GError *error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);

  if (error != NULL)
    ml_show_error (widget, _ ("Could Not Export"), error);
  else
    ml_workspace_notify (get_workspace (widget), _ ("Exported “%s”"), name);
}

static void
write_picture (GtkWidget *widget, GFile *file)
{
  MlView *view = ml_view_for_widget (widget);
  MlExport export = { ml_view_get_active_sheet (view), ml_view_get_style (view),
                      ml_view_get_looks (view) };
  g_autoptr (GError) error = NULL;

  ml_export_picture (ml_workspace_get_document (get_workspace (widget)), &export, file, &error);
  report (widget, file, error);
}

void
ml_share_picture (GtkWidget *widget)
{
  static const char *const suffixes[] = { "png", "svg", "pdf", NULL };

  /* Translators: the end of a file name, after the map's title. */
  choose (widget,
          (MlFileRequest){ _ ("Export Picture as PNG, SVG or PDF"), GTK_FILE_CHOOSER_ACTION_SAVE,
                           _ ("PNG, SVG and PDF"), suffixes },
          _ ("-preview.png"), write_picture);
}

static void
write_numbers (GtkWidget *widget, gboolean as_layers, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = ml_export_test_pictures (
      ml_workspace_get_document (get_workspace (widget)), as_layers, folder, &error);
  guint count = names != NULL ? g_strv_length (names) : 0;

  if (names == NULL)
    report (widget, folder, error);
  else
    ml_workspace_notify (get_workspace (widget),
                         ngettext ("Exported %u test picture", "Exported %u test pictures", count),
                         count);
}

static void
write_test_pictures (GtkWidget *widget, GFile *folder)
{
  write_numbers (widget, FALSE, folder);
}

static void
write_layers (GtkWidget *widget, GFile *folder)
{
  write_numbers (widget, TRUE, folder);
}

void
ml_share_number_layers (GtkWidget *widget)
{
  choose (widget,
          (MlFileRequest){ _ ("Folder for the Layers"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
          NULL, write_layers);
}

void
ml_share_test_pictures (GtkWidget *widget)
{
  choose (widget,
          (MlFileRequest){ _ ("Folder for the 88 and 888 Pictures"),
                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
          NULL, write_test_pictures);
}

/* Spreadsheets take CSV for UTF-8 only after a byte order mark. */
void
ml_share_csv (GtkWidget *widget, GFile *file, const char *csv)
{
  MlDocument *document = ml_workspace_get_document (get_workspace (widget));
  g_autoptr (MlOutput) output = ml_output_new ();
  g_autoptr (GBytes) content = NULL;
  g_autoptr (GError) error = NULL;

  if (csv == NULL)
    {
      ml_workspace_notify (get_workspace (widget),
                           _ ("The map has changed, so nothing was exported"));
      return;
    }

  content = g_string_free_to_bytes (g_string_append (g_string_new ("\xEF\xBB\xBF"), csv));
  ml_output_add (output, file, content);
  if (ml_originals_check (ml_document_get_provenance (document), ml_document_get_map (document),
                          output, NULL, NULL, &error))
    ml_output_commit (output, &error);
  report (widget, file, error);
}

void
ml_choose_csv_file (GtkWidget *widget,
                    const char *title,
                    const char *ending,
                    MlFileChosenFunc chosen)
{
  static const char *const suffixes[] = { "csv", NULL };

  choose (widget,
          (MlFileRequest){ title, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("CSV Tables"), suffixes },
          ending, chosen);
}

static void
write_odds (GtkWidget *widget, GFile *file)
{
  const MlOdds *odds = get_odds (widget);
  g_autofree char *csv = odds != NULL ? ml_odds_write_csv (odds) : NULL;

  ml_share_csv (widget, file, csv);
}

void
ml_share_odds_as_csv (GtkWidget *widget)
{
  /* Translators: the end of a file name, after the map's title. */
  ml_choose_csv_file (widget, _ ("Export Odds"), _ ("-odds.csv"), write_odds);
}

void
ml_share_odds_as_bbcode (GtkWidget *widget)
{
  const MlOdds *odds = get_odds (widget);
  g_autofree char *text =
      odds != NULL ? ml_odds_write_bbcode (odds, ML_ODDS_FOLDED, get_title (widget)) : NULL;

  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  ml_workspace_notify (get_workspace (widget), _ ("The odds are ready to paste into a forum post"));
}
