#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/review/ml-review-panels.h"
#include "app/widgets/ml-array-model.h"
#include "app/widgets/ml-dialogs.h"
#include "base/ml-files.h"
#include "games/conquer/review/ml-rules-writing.h"

#define LINK_WIDTH 3

/* A sentence, or the heading above it. */
typedef struct
{
  guint line;
  gboolean is_heading;
  char *markup;
} Row;

#define ML_TYPE_SHEET_ROWS (ml_sheet_rows_get_type ())
G_DECLARE_FINAL_TYPE (MlSheetRows, ml_sheet_rows, ML, SHEET_ROWS, MlArrayModel)

struct _MlSheetRows
{
  MlArrayModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MlSheetRows, ml_sheet_rows, ML_TYPE_ARRAY_MODEL)

static gboolean
rows_look_alike (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const Row *) a)->markup, ((const Row *) b)->markup);
}

static void
ml_sheet_rows_class_init (MlSheetRowsClass *klass)
{
  ML_ARRAY_MODEL_CLASS (klass)->look_alike = rows_look_alike;
}

static void
ml_sheet_rows_init (MlSheetRows *self)
{
}

struct _MlSheetPanel
{
  MlPanel parent_instance;

  MlArrayModel *rows;
  GtkSingleSelection *chosen;

  GPtrArray *sheet;
  gboolean is_lighting; /* the selection is changing for the chosen sentence */
};

G_DEFINE_FINAL_TYPE (MlSheetPanel, ml_sheet_panel, ML_TYPE_PANEL)

static void
row_clear (gpointer row)
{
  g_free (((Row *) row)->markup);
}

static void
ml_sheet_panel_refresh (MlPanel *panel)
{
  MlSheetPanel *self = ML_SHEET_PANEL (panel);
  GArray *rows = ml_array_new (Row);

  g_array_set_clear_func (rows, row_clear);
  g_clear_pointer (&self->sheet, g_ptr_array_unref);
  self->sheet = ml_rules_sheet_new (ml_panel_get_map (self));
  for (guint i = 0; i < self->sheet->len; i++)
    {
      const MlRulesLine *line = self->sheet->pdata[i];

      if (ml_rules_sheet_starts_topic (self->sheet, i))
        g_array_append_vals (
            rows, &(Row){ i, TRUE, g_markup_escape_text (ml_topic_get_title (line->topic), -1) },
            1);
      g_array_append_vals (
          rows, &(Row){ i, FALSE, ml_rules_line_dup_markup (line, ML_MAX_SENTENCE_ON_SCREEN) }, 1);
    }
  ml_array_model_take (self->rows, rows);
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, ml_paragraph_new ("", NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_row (MlSheetPanel *self, GtkListItem *item)
{
  const Row *row = ml_array_model_get (self->rows, gtk_list_item_get_position (item));

  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (item)), row->markup);
  ml_widget_set_css_class (gtk_list_item_get_child (item), "topic", row->is_heading);
}

/* The chosen sentence, or all those under the chosen heading. */
static GPtrArray *
list_chosen_lines (MlSheetPanel *self)
{
  const Row *row =
      ml_array_model_get (self->rows, gtk_single_selection_get_selected (self->chosen));
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = row != NULL ? row->line : G_MAXUINT; self->sheet != NULL && i < self->sheet->len;
       i++)
    {
      if (lines->len > 0 && (!row->is_heading || ml_rules_sheet_starts_topic (self->sheet, i)))
        break;
      g_ptr_array_add (lines, self->sheet->pdata[i]);
    }
  return lines;
}

static void
select_places (MlSelection *selection, GPtrArray *lines)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) ids = ml_array_new (MlId);

  for (guint i = 0; i < lines->len; i++)
    ML_FOR_EACH (const MlId, id, ((const MlRulesLine *) lines->pdata[i])->places)
      if (g_hash_table_add (seen, GUINT_TO_POINTER (*id)))
        g_array_append_val (ids, *id);
  ml_selection_select_many (selection, ids);
}

static void
on_chosen (MlSheetPanel *self)
{
  g_autoptr (GPtrArray) lines = list_chosen_lines (self);
  MlId group = lines->len == 1 ? ((const MlRulesLine *) lines->pdata[0])->group : 0;

  if (lines->len == 0 || ml_panel_is_refreshing (self))
    return;

  self->is_lighting = TRUE;
  if (group != 0)
    ml_selection_select (ml_panel_get_selection (self), group);
  else
    select_places (ml_panel_get_selection (self), lines);
  self->is_lighting = FALSE;
  ml_view_reveal (ml_panel_get_view (self));
  ml_view_queue_overlay (ml_panel_get_view (self));
}

static void
on_selection_changed (MlSheetPanel *self)
{
  if (!self->is_lighting)
    gtk_single_selection_set_selected (self->chosen, GTK_INVALID_LIST_POSITION);
}

static void
draw_links (MlSheetPanel *self, const MlSheetView *on, cairo_t *cr)
{
  g_autoptr (GPtrArray) lines = list_chosen_lines (self);
  double inset = ml_scene_get_marker_radius (on->scene, on->zoom) + 1;
  MlLinkShape shape;

  for (guint i = 0; i < lines->len && gtk_widget_get_mapped (GTK_WIDGET (self)); i++)
    ML_FOR_EACH (const MlLinkKey, key, ((const MlRulesLine *) lines->pdata[i])->links)
      if (ml_scene_get_link_shape (on->scene, *key, &shape))
        ml_link_shape_draw (&shape, cr, on->zoom, inset, LINK_WIDTH);
}

static MlDocument *
get_document (gpointer self)
{
  return ml_workspace_get_document (ml_panel_get_workspace (self));
}

static void
copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) sheet = ml_rules_sheet_new (ml_panel_get_map (widget));
  const char *title = ml_document_get_title (get_document (widget));
  g_autofree char *text = g_str_equal (name, "sheet.copy-bbcode")
                              ? ml_rules_sheet_write_bbcode (sheet, title)
                              : ml_rules_sheet_write_text (sheet, title);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  ml_workspace_notify (ml_panel_get_workspace (widget), _ ("The rules are ready to paste"));
}

static void
write_file (GtkWidget *widget, GFile *file)
{
  g_autofree char *name = ml_file_dup_display_name (file);
  g_autoptr (GError) error = NULL;

  if (ml_rules_sheet_export (get_document (widget), file, FALSE, &error))
    ml_workspace_notify (ml_panel_get_workspace (widget), _ ("Exported “%s”"), name);
  else
    ml_show_error (widget, _ ("Could Not Export"), error);
}

static void export(GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const char *const suffixes[] = { "pdf", "txt", NULL };
  /* Translators: the end of a file name, after the map's title. */
  const char *ending = _ ("-rules.pdf");
  g_autofree char *suggested =
      g_strconcat (ml_document_get_title (get_document (widget)), ending, NULL);

  ml_choose_file (widget,
                  &(MlFileRequest){ _ ("Export Rules as PDF or Text"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                    _ ("PDF and Text"), suffixes,
                                    ml_document_get_file (get_document (widget)), suggested },
                  write_file);
}

static void
ml_sheet_panel_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_panel_get_view (panel), "draw-overlay", G_CALLBACK (draw_links),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_panel_get_selection (panel), "changed",
                           G_CALLBACK (on_selection_changed), panel, G_CONNECT_SWAPPED);
}

static void
ml_sheet_panel_finalize (GObject *object)
{
  g_clear_pointer (&ML_SHEET_PANEL (object)->sheet, g_ptr_array_unref);

  G_OBJECT_CLASS (ml_sheet_panel_parent_class)->finalize (object);
}

static void
ml_sheet_panel_class_init (MlSheetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_sheet_panel_finalize;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL & ~ML_MASK (ML_KIND_NOTE);
  ML_PANEL_CLASS (klass)->set_up = ml_sheet_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_sheet_panel_refresh;

  g_type_ensure (ML_TYPE_SHEET_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-sheet-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlSheetPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, MlSheetPanel, chosen);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);

  gtk_widget_class_install_action (widget_class, "sheet.copy-text", NULL, copy);
  gtk_widget_class_install_action (widget_class, "sheet.copy-bbcode", NULL, copy);
  gtk_widget_class_install_action (widget_class, "sheet.export", NULL, export);
}

static void
ml_sheet_panel_init (MlSheetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
