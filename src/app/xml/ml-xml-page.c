#include "config.h"

#include "app/xml/ml-xml-page.h"

#include <glib/gi18n.h>

#include "app/problems/ml-problem-monitor.h"
#include "app/problems/ml-problems-panel.h"
#include "app/xml/ml-cursor-sync.h"
#include "io/text/ml-source-map.h"
#include "io/text/ml-typing.h"

typedef enum
{
  TEXT_STALE,   /* the map has changed since it was written */
  TEXT_WRITTEN, /* from the map */
  TEXT_TYPED,   /* and not yet read */
  TEXT_APPLIED, /* the map agrees with it, though saving may lay it out otherwise */
  TEXT_BROKEN,
} TextState;

struct _MlXmlPage
{
  MlPanel parent_instance;

  MlTyping *typing;
  MlCursorSync *cursor_sync;
  TextState state;
  gboolean is_overtaken; /* the map was edited while the text was broken */
  gboolean wants_focus;
  char *source_name;

  MlXmlEditor *editor;
  GtkDropDown *chooser;
  GtkStringList *source_names;
  GtkWidget *chooser_bar;
  GtkWidget *banner;
  GtkLabel *banner_label;
};

G_DEFINE_FINAL_TYPE (MlXmlPage, ml_xml_page, ML_TYPE_PANEL)

static void
set_state (MlXmlPage *self, TextState state)
{
  self->state = state;
  if (state == TEXT_TYPED)
    return;

  self->is_overtaken &= state == TEXT_BROKEN;
  if (state != TEXT_BROKEN)
    ml_workspace_set_unparsed_text (ml_panel_get_workspace (self), NULL, NULL);
  gtk_widget_set_visible (self->banner, state == TEXT_BROKEN);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chooser), state != TEXT_BROKEN);
  gtk_label_set_text (self->banner_label,
                      self->is_overtaken ? _ (
                          "The map was edited meanwhile. Repairing this text replaces those edits.")
                                         : _ ("The map follows again once this text is repaired."));
}

static void
on_typed (MlXmlPage *self)
{
  set_state (self, TEXT_TYPED);
  ml_cursor_sync_forget (self->cursor_sync);
}

static void
apply_typing (MlXmlPage *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (self->state != TEXT_TYPED)
    return;

  text = ml_xml_editor_dup_text (self->editor);
  if (ml_typing_apply (self->typing, self->source_name, text, &error))
    ml_cursor_sync_update (self->cursor_sync, self->source_name, text);
  else
    {
      ml_xml_editor_mark_error (self->editor, error);
      ml_workspace_set_unparsed_text (ml_panel_get_workspace (self), self->source_name, text);
    }
  set_state (self, error == NULL ? TEXT_APPLIED : TEXT_BROKEN);
}

static void
make_stale (MlXmlPage *self)
{
  set_state (self, TEXT_STALE);
  ml_cursor_sync_forget (self->cursor_sync);
  ml_panel_queue_refresh (self);
}

/* The text is reformatted only now, never while the user is typing. */
static void
finish_typing (MlXmlPage *self)
{
  apply_typing (self);
  if (self->state != TEXT_APPLIED)
    return;

  ml_typing_end_run (self->typing);
  make_stale (self);
}

static void
on_map_changed (MlXmlPage *self)
{
  if (ml_typing_is_applying (self->typing))
    return;

  if (self->state == TEXT_TYPED || self->state == TEXT_BROKEN)
    {
      self->is_overtaken = TRUE;
      set_state (self, self->state);
    }
  else
    make_stale (self);
}

static void
show_source (MlXmlPage *self, const char *name)
{
  if (g_str_equal (name, self->source_name))
    return;

  finish_typing (self);
  if (self->state != TEXT_BROKEN)
    {
      g_free (self->source_name);
      self->source_name = g_strdup (name);
      make_stale (self);
    }
}

static void
on_source_chosen (MlXmlPage *self)
{
  GtkStringObject *chosen = gtk_drop_down_get_selected_item (self->chooser);

  if (!ml_panel_is_refreshing (self) && chosen != NULL)
    show_source (self, gtk_string_object_get_string (chosen));
}

static void
show_pointed_source (MlXmlPage *self)
{
  const MlProblem *problem = ml_problem_monitor_get_pointed (
      ml_workspace_get_service (ml_panel_get_workspace (self), ML_TYPE_PROBLEM_MONITOR));
  const MlItem *source =
      problem != NULL ? ml_map_get (ml_panel_get_map (self), problem->origin.source) : NULL;

  if (source != NULL)
    show_source (self, source->name);
}

static void
list_sources (MlXmlPage *self)
{
  MlMap *map = ml_panel_get_map (self);
  const MlItem *first = ml_map_nth (map, ML_KIND_SOURCE, 0);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (first != NULL && ml_map_find_source (map, self->source_name) == 0)
    {
      g_free (self->source_name);
      self->source_name = g_strdup (first->name);
    }

  gtk_widget_set_visible (self->chooser_bar, ml_map_count (map, ML_KIND_SOURCE) > 1);
  ML_FOR_EACH_ITEM (MlItem, source, map, ML_KIND_SOURCE)
    g_ptr_array_add (names, source->name);
  gtk_string_list_splice (self->source_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->source_names)),
                          (const char *const *) names->pdata);
  if (first != NULL)
    gtk_drop_down_set_selected (self->chooser,
                                ml_map_index_of (map, ml_map_find_source (map, self->source_name)));
}

static void
ml_xml_page_refresh (MlPanel *panel)
{
  MlXmlPage *self = ML_XML_PAGE (panel);
  const MlFormat *format =
      ml_document_get_format (ml_workspace_get_document (ml_panel_get_workspace (self)));
  MlMap *map = ml_panel_get_map (self);
  g_autofree char *text = NULL;

  if (self->wants_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  self->wants_focus = FALSE;

  list_sources (self);
  if (self->state != TEXT_STALE)
    return;

  if (format->write_text != NULL)
    text = format->write_text (map, ml_map_find_source (map, self->source_name));
  gtk_widget_set_sensitive (GTK_WIDGET (self->editor), text != NULL);
  ml_xml_editor_set_text (self->editor, text != NULL ? text : "");
  if (text != NULL)
    ml_cursor_sync_update (self->cursor_sync, self->source_name, text);
  set_state (self, TEXT_WRITTEN);
}

/* A recovered autosave brings text that was typed before this page was made. */
static void
resume_typing (MlXmlPage *self, const char *source_name, const char *text)
{
  g_free (self->source_name);
  self->source_name = g_strdup (source_name != NULL ? source_name : "");
  ml_xml_editor_set_text (self->editor, text);
  set_state (self, TEXT_TYPED);
  apply_typing (self);
  ml_xml_editor_go_to_error (self->editor);
}

static void
ml_xml_page_set_up (MlPanel *panel)
{
  MlXmlPage *self = ML_XML_PAGE (panel);
  MlWorkspace *workspace = ml_panel_get_workspace (self);
  const char *unparsed_source = NULL;
  const char *unparsed_text = ml_workspace_get_unparsed_text (workspace, &unparsed_source);

  self->typing = ml_typing_new (ml_workspace_get_document (workspace));
  self->cursor_sync = ml_cursor_sync_new (workspace, self->editor);
  g_signal_connect_object (ml_panel_get_map (self), "changed", G_CALLBACK (on_map_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "commit-typing", G_CALLBACK (finish_typing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ml_workspace_get_service (workspace, ML_TYPE_PROBLEM_MONITOR), "pointed",
                           G_CALLBACK (show_pointed_source), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "paused", G_CALLBACK (apply_typing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "left", G_CALLBACK (finish_typing), self,
                           G_CONNECT_SWAPPED);
  if (unparsed_text != NULL)
    resume_typing (self, unparsed_source, unparsed_text);
  else
    show_pointed_source (self);
}

static void
ml_xml_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ml_xml_page_parent_class)->map (widget);

  /* Not at once: the stack of pages is about to move the focus itself. */
  ML_XML_PAGE (widget)->wants_focus = TRUE;
  ml_panel_queue_refresh (widget);
}

static void
ml_xml_page_unmap (GtkWidget *widget)
{
  MlXmlPage *self = ML_XML_PAGE (widget);

  finish_typing (self);
  if (self->state != TEXT_BROKEN)
    make_stale (self);

  GTK_WIDGET_CLASS (ml_xml_page_parent_class)->unmap (widget);
}

static void
ml_xml_page_dispose (GObject *object)
{
  MlXmlPage *self = ML_XML_PAGE (object);

  g_clear_object (&self->cursor_sync);
  g_clear_object (&self->typing);
  g_clear_pointer (&self->source_name, g_free);

  G_OBJECT_CLASS (ml_xml_page_parent_class)->dispose (object);
}

static void
ml_xml_page_class_init (MlXmlPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_xml_page_dispose;
  widget_class->map = ml_xml_page_map;
  widget_class->unmap = ml_xml_page_unmap;
  ML_PANEL_CLASS (klass)->set_up = ml_xml_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_xml_page_refresh;

  g_type_ensure (ML_TYPE_PROBLEMS_PANEL);
  g_type_ensure (ML_TYPE_XML_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-xml-page"));
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, editor);
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, source_names);
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, chooser_bar);
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, banner);
  gtk_widget_class_bind_template_child (widget_class, MlXmlPage, banner_label);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback_full (widget_class, "discard_typing",
                                                G_CALLBACK (make_stale));
}

static void
ml_xml_page_init (MlXmlPage *self)
{
  self->source_name = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
  ml_widget_set_accessible_name (self->chooser, _ ("File"));
}

void
ml_xml_part_add (MlEditor *editor)
{
  ml_editor_add_page (editor, "xml", _ ("XML"), "text-x-generic-symbolic", ML_TYPE_XML_PAGE);
}
