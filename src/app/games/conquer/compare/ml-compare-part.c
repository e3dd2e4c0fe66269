#include "config.h"

#include "app/games/conquer/compare/ml-compare-part.h"

#include <glib/gi18n.h>

#include "app/games/conquer/compare/ml-changes-page.h"
#include "app/widgets/ml-dialogs.h"
#include "app/widgets/ml-shortcuts.h"
#include "base/ml-files.h"
#include "games/conquer/compare/ml-comparison.h"

static MlDocument *
get_document (MlEditor *editor)
{
  return ml_workspace_get_document (ml_editor_get_workspace (editor));
}

static MlDocument *
load_last_save (MlDocument *document, GError **error)
{
  return ml_document_load_as (ml_document_get_file (document),
                              ml_document_get_provenance (document)->encoding, NULL, error);
}

static void
follow_save (MlChangesPage *page, MlDocument *document)
{
  g_autoptr (MlDocument) saved =
      ml_changes_page_follows_saves (page) ? load_last_save (document, NULL) : NULL;

  if (saved != NULL)
    ml_changes_page_set_older (page, saved, TRUE);
}

static MlChangesPage *
show_page (MlEditor *editor)
{
  GtkWidget *page;

  ml_editor_show_page (editor, "edit");
  g_action_group_change_action_state (ml_editor_get_actions (editor), "sidebar",
                                      g_variant_new_boolean (TRUE));
  page = ml_editor_show_side_page (editor, "changes");
  g_signal_handlers_disconnect_by_func (get_document (editor), follow_save, page);
  g_signal_connect_object (get_document (editor), "saved", G_CALLBACK (follow_save), page,
                           G_CONNECT_SWAPPED);
  return ML_CHANGES_PAGE (page);
}

/* A NULL @file is the last save. */
static void
compare_with (GtkWidget *widget, GFile *file)
{
  MlEditor *editor = ML_EDITOR (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (MlDocument) older = file != NULL ? ml_document_load (file, NULL, &error)
                                              : load_last_save (get_document (editor), &error);
  g_autoptr (MlComparison) comparison = NULL;

  ml_workspace_commit_typing (ml_editor_get_workspace (editor));
  if (older != NULL)
    comparison =
        ml_comparison_new (ml_document_get_map (older), ml_editor_get_map (editor), &error);

  if (comparison != NULL)
    ml_changes_page_set_older (show_page (editor), older, file == NULL);
  else
    {
      ml_error_set_gfile (&error,
                          file != NULL ? file : ml_document_get_file (get_document (editor)));
      ml_show_error (widget, _ ("Could Not Compare"), error);
    }
}

static void
compare_with_file (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (GFile) nearby = ml_document_dup_nearby_file (get_document (editor));

  ml_choose_file (editor,
                  &(MlFileRequest){ _ ("Choose an Earlier Version"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    .nearby = nearby },
                  compare_with);
}

static void
compare_with_save (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  compare_with (editor, NULL);
}

static void
update_actions (MlEditor *editor)
{
  ml_editor_enable_action (editor, "compare-saved",
                           ml_document_get_file (get_document (editor)) != NULL);
}

void
ml_compare_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "compare-saved", compare_with_save },
    { "compare-file", compare_with_file },
  };

  /* Without a title it has no tab: it is there only for as long as one compares. */
  ml_editor_add_side_page (editor, "changes", NULL, NULL, ml_lazy_bin_new (ML_TYPE_CHANGES_PAGE));
  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_VERSIONS, _ ("Compare With Last _Save"),
                           "win.compare-saved");
  ml_editor_add_menu_item (editor, ML_MENU_VERSIONS, _ ("Compare _With File…"), "win.compare-file");
  ml_widget_add_shortcut (GTK_WIDGET (editor), "F7", "win.compare-saved", NULL);
  ml_widget_add_shortcut (GTK_WIDGET (editor), "<Shift>F7", "win.compare-file", NULL);

  g_signal_connect_object (get_document (editor), "saved", G_CALLBACK (update_actions), editor,
                           G_CONNECT_SWAPPED);
  update_actions (editor);
}
