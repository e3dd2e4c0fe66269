#include "config.h"

#include "app/xml/ml-xml-search.h"

#include "app/widgets/ml-controls.h"

struct _MlXmlSearch
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkSourceSearchContext *context;

  GtkSearchBar *bar;
  GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE (MlXmlSearch, ml_xml_search, ADW_TYPE_BIN)

typedef enum
{
  FIND_HERE,
  FIND_NEXT,
  FIND_PREVIOUS,
} Direction;

static void
find (MlXmlSearch *self, Direction direction)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  GtkTextIter from, to, start, end;
  gboolean found;

  gtk_source_search_settings_set_search_text (
      gtk_source_search_context_get_settings (self->context), text);
  gtk_text_buffer_get_selection_bounds (buffer, &from, &to);
  if (direction == FIND_PREVIOUS)
    found = gtk_source_search_context_backward (self->context, &from, &start, &end, NULL);
  else
    found = gtk_source_search_context_forward (self->context, direction == FIND_NEXT ? &to : &from,
                                               &start, &end, NULL);

  gtk_widget_remove_css_class (self->entry, "error");
  if (found)
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.2, FALSE, 0,
                                    0);
    }
  else if (*text != '\0')
    gtk_widget_add_css_class (self->entry, "error");
}

static void
find_here (MlXmlSearch *self)
{
  find (self, FIND_HERE);
}

static void
find_next (MlXmlSearch *self)
{
  find (self, FIND_NEXT);
}

static void
find_previous (MlXmlSearch *self)
{
  find (self, FIND_PREVIOUS);
}

static void
on_mode_changed (MlXmlSearch *self)
{
  if (!gtk_search_bar_get_search_mode (self->bar))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
ml_xml_search_dispose (GObject *object)
{
  g_clear_object (&ML_XML_SEARCH (object)->context);

  G_OBJECT_CLASS (ml_xml_search_parent_class)->dispose (object);
}

static void
ml_xml_search_class_init (MlXmlSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_xml_search_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-xml-search"));
  gtk_widget_class_bind_template_child (widget_class, MlXmlSearch, bar);
  gtk_widget_class_bind_template_child (widget_class, MlXmlSearch, entry);
  gtk_widget_class_bind_template_callback (widget_class, find_here);
  gtk_widget_class_bind_template_callback (widget_class, find_next);
  gtk_widget_class_bind_template_callback (widget_class, find_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
}

static void
ml_xml_search_init (MlXmlSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->bar, GTK_EDITABLE (self->entry));
}

void
ml_xml_search_start (MlXmlSearch *self, GtkSourceView *view)
{
  if (self->context == NULL)
    {
      self->view = GTK_TEXT_VIEW (view);
      self->context = gtk_source_search_context_new (
          GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (self->view)), NULL);
      gtk_source_search_settings_set_wrap_around (
          gtk_source_search_context_get_settings (self->context), TRUE);
    }
  gtk_search_bar_set_search_mode (self->bar, TRUE);
  gtk_widget_grab_focus (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}
