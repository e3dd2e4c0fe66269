#include "config.h"

#include "app/games/conquer/review/ml-review-page.h"

#include <glib/gi18n.h>

#include "app/canvas/ml-page-layout.h"
#include "app/games/conquer/play/ml-sharing.h"
#include "app/games/conquer/review/ml-review-panels.h"
#include "app/tools/ml-board-tools.h"

#define ML_TYPE_REVIEW_PAGE (ml_review_page_get_type ())
G_DECLARE_FINAL_TYPE (MlReviewPage, ml_review_page, ML, REVIEW_PAGE, MlPanel)

struct _MlReviewPage
{
  MlPanel parent_instance;

  GtkStack *tabs;
};

G_DEFINE_FINAL_TYPE (MlReviewPage, ml_review_page, ML_TYPE_PANEL)

/* On the walk a number can be put right at once. The other tabs only look. */
static void
on_tab_changed (MlReviewPage *self)
{
  MlView *view = ml_panel_get_view (self);
  GtkWidget *tab = gtk_stack_get_visible_child (self->tabs);
  g_autoptr (MlTool) tool = NULL;

  if (view == NULL || tab == NULL)
    return;

  tool = ML_IS_WALK_PANEL (tab) ? ml_select_tool_new (view) : NULL;
  ml_view_set_tool (view, tool);
  if (!ML_IS_WALK_PANEL (tab))
    ml_selection_select (ml_view_get_selection (view), 0);
  ml_view_queue_overlay (view);
}

/* The page's own view must be in place before any panel looks for it. */
static void
ml_review_page_root (GtkWidget *widget)
{
  if (ml_panel_get_view (widget) == NULL)
    {
      MlView *view = ml_view_attach_own (ml_view_for_widget (widget), widget, FALSE);

      ml_view_set_style (view, &(MlSceneStyle){ .names = TRUE,
                                                .spares_pictures = TRUE,
                                                .without_badges = TRUE,
                                                .thin_out = TRUE });
    }
  GTK_WIDGET_CLASS (ml_review_page_parent_class)->root (widget);
}

/* The keyboard goes to the tab on the next refresh, as the stack is about to move it itself. */
static void
ml_review_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_review_page_parent_class)->map (widget);
  ml_panel_queue_refresh (widget);
}

static void
ml_review_page_refresh (MlPanel *panel)
{
  GtkWidget *tabs = GTK_WIDGET (ML_REVIEW_PAGE (panel)->tabs);

  if (gtk_widget_get_focus_child (tabs) == NULL)
    gtk_widget_child_focus (tabs, GTK_DIR_TAB_FORWARD);
}

static void
ml_review_page_class_init (MlReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = ml_review_page_root;
  widget_class->map = ml_review_page_map;
  ML_PANEL_CLASS (klass)->refresh = ml_review_page_refresh;

  g_type_ensure (ML_TYPE_FORUM_PANEL);
  g_type_ensure (ML_TYPE_PAGE_LAYOUT);
  g_type_ensure (ML_TYPE_SHEET_PANEL);
  g_type_ensure (ML_TYPE_VISION_PANEL);
  g_type_ensure (ML_TYPE_WALK_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-review-page"));
  gtk_widget_class_bind_template_child (widget_class, MlReviewPage, tabs);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_changed);
}

static void
ml_review_page_init (MlReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
prepare_post (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GtkWidget *page;

  ml_editor_show_page (editor, "review");
  page =
      gtk_widget_get_first_child (adw_view_stack_get_visible_child (ml_editor_get_pages (editor)));
  if (ML_IS_REVIEW_PAGE (page))
    gtk_stack_set_visible_child_name (ML_REVIEW_PAGE (page)->tabs, "forum");
}

static void
export_numbers (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ml_share_number_layers (editor);
}

void
ml_review_part_add (MlEditor *editor)
{
  static const GActionEntry entries[] = {
    { "prepare-post", prepare_post },
    { "export-numbers", export_numbers },
  };

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("Export _Numbers as Layers…"),
                           "win.export-numbers");
  ml_editor_add_menu_item (editor, ML_MENU_FILE, _ ("Prepare for the _Forum…"), "win.prepare-post");
  ml_editor_add_page (editor, "review", C_ ("view", "Review"), "object-select-symbolic",
                      ML_TYPE_REVIEW_PAGE);
}
