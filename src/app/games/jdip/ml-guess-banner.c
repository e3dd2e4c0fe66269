#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "app/games/jdip/ml-guess-tool.h"

struct _MlGuessBanner
{
  MlPluginPanel parent_instance;

  GtkWidget *box;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MlGuessBanner, ml_guess_banner, ML_TYPE_PLUGIN_PANEL)

static void
place (MlGuessBanner *self)
{
  ml_guess_tool_start (ml_panel_get_view (self));
}

static void
keep (MlGuessBanner *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Keep Positions"));

  for (const MlPluginSheet *sheet;
       (sheet = ml_view_find_guessed_sheet (ml_panel_get_view (self))) != NULL;)
    g_array_set_size (((MlPluginSheet *) ml_edit_modify (edit, sheet->sheet.item.id))->guesses, 0);
  ml_edit_commit (edit);
}

static char *
describe (MlMap *map, const MlPluginSheet *sheet)
{
  guint count = sheet->guesses->len;

  if (count == 1)
    return g_strdup_printf (
        _ ("The position of %s on “%s” is a guess."),
        ml_map_get_ref_name (map, &g_array_index (sheet->guesses, MlMention, 0).ref),
        sheet->sheet.label);
  return g_strdup_printf (
      ngettext ("%u position on “%s” is a guess.", "%u positions on “%s” are guesses.", count),
      count, sheet->sheet.label);
}

static void
ml_guess_banner_refresh (MlPluginPanel *panel)
{
  MlGuessBanner *self = ML_GUESS_BANNER (panel);
  MlView *view = ml_panel_get_view (self);
  const MlPluginSheet *sheet = ml_view_find_guessed_sheet (view);
  g_autofree char *text = sheet != NULL ? describe (ml_panel_get_map (self), sheet) : NULL;

  gtk_widget_set_visible (self->box, sheet != NULL && !ML_IS_GUESS_TOOL (ml_view_get_tool (view)));
  gtk_label_set_text (self->label, text != NULL ? text : "");
}

static void
ml_guess_banner_class_init (MlGuessBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_SHEET) | ML_MASK (ML_KIND_PLACE);
  ML_PANEL_CLASS (klass)->view_changes = ML_VIEW_SHEETS | ML_VIEW_TOOL;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_guess_banner_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-guess-banner"));
  gtk_widget_class_bind_template_child (widget_class, MlGuessBanner, box);
  gtk_widget_class_bind_template_child (widget_class, MlGuessBanner, label);
  gtk_widget_class_bind_template_callback (widget_class, place);
  gtk_widget_class_bind_template_callback (widget_class, keep);
}

static void
ml_guess_banner_init (MlGuessBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
