#include "config.h"

#include "app/manual/ml-manual-window.h"

#include "app/manual/ml-manual-text.h"
#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-shortcuts.h"
#include "base/ml-array.h"

#define MAX_RESULTS 40

struct _MlManualWindow
{
  AdwWindow parent_instance;

  GtkSearchEntry *search;
  GtkListBox *list;
  MlManualText *text;

  GPtrArray *pages;
  GArray *listed;  /* MlManualSpot, one for each row */
  GArray *visited; /* MlManualSpot, for going back */
};

G_DEFINE_FINAL_TYPE (MlManualWindow, ml_manual_window, ADW_TYPE_WINDOW)

static const char *
get_search (MlManualWindow *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->search));
}

static void
select_current_page (MlManualWindow *self)
{
  guint index;

  if (*get_search (self) == '\0'
      && g_ptr_array_find (self->pages, ml_manual_text_get_spot (self->text).page, &index))
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
}

static void
show (MlManualWindow *self, MlManualSpot spot)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
  ml_manual_text_show (self->text, &spot);
  select_current_page (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->visited->len > 0);
}

static void
go_to (MlManualWindow *self, MlManualSpot spot)
{
  MlManualSpot left = ml_manual_text_get_spot (self->text);

  g_array_append_val (self->visited, left);
  show (self, spot);
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlManualWindow *self = ML_MANUAL_WINDOW (widget);
  MlManualSpot spot = g_array_index (self->visited, MlManualSpot, self->visited->len - 1);

  g_array_set_size (self->visited, self->visited->len - 1);
  show (self, spot);
}

static void
find (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (ML_MANUAL_WINDOW (widget)->search));
}

static gboolean
on_activate_link (MlManualWindow *self, const char *uri)
{
  MlManualSpot spot;

  if (!ml_manual_resolve (self->pages, uri, &spot))
    return FALSE;

  go_to (self, spot);
  return TRUE;
}

static void
on_row_activated (MlManualWindow *self, GtkListBoxRow *row)
{
  go_to (self, g_array_index (self->listed, MlManualSpot, gtk_list_box_row_get_index (row)));
}

static void
add_row (MlManualWindow *self, const MlManualSpot *spot, const char *part)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), ml_paragraph_new (spot->heading, NULL));
  if (spot->heading != spot->page->title)
    gtk_box_append (GTK_BOX (box), ml_paragraph_new (spot->page->title, "dim-label"));
  ml_widget_set_accessible_name (row, spot->heading);
  g_object_set_data (G_OBJECT (row), "part", (gpointer) part);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  g_array_append_val (self->listed, *spot);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *part = g_object_get_data (G_OBJECT (row), "part");

  if (part != NULL && (before == NULL || part != g_object_get_data (G_OBJECT (before), "part")))
    gtk_list_box_row_set_header (row, ml_paragraph_new (part, "caption-heading"));
}

static void
fill_list (MlManualWindow *self)
{
  g_autoptr (GArray) found =
      *get_search (self) != '\0' ? ml_manual_search (self->pages, get_search (self)) : NULL;

  ml_list_box_clear (self->list);
  g_array_set_size (self->listed, 0);
  for (guint i = 0; found != NULL && i < MIN (found->len, MAX_RESULTS); i++)
    add_row (self, &g_array_index (found, MlManualSpot, i), NULL);
  for (guint i = 0; found == NULL && i < self->pages->len; i++)
    {
      const MlManualPage *page = self->pages->pdata[i];

      /* The pages that the contents leave out come last. */
      if (i < 2 || page->part != NULL)
        add_row (self, &(MlManualSpot){ page, 0, page->title }, page->part);
    }
  select_current_page (self);
}

static void
on_search_activated (MlManualWindow *self)
{
  GtkListBoxRow *first;

  /* The entry reports a change only after a pause. */
  fill_list (self);
  first = gtk_list_box_get_row_at_index (self->list, 0);
  if (first != NULL && *get_search (self) != '\0')
    gtk_widget_activate (GTK_WIDGET (first));
}

static void
stop (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlManualWindow *self = ML_MANUAL_WINDOW (widget);

  if (*get_search (self) == '\0')
    gtk_window_close (GTK_WINDOW (self));
  else
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

static void
on_search_stopped (MlManualWindow *self)
{
  stop (GTK_WIDGET (self), NULL, NULL);
}

static void
ml_manual_window_finalize (GObject *object)
{
  MlManualWindow *self = ML_MANUAL_WINDOW (object);

  g_ptr_array_unref (self->pages);
  g_array_unref (self->listed);
  g_array_unref (self->visited);

  G_OBJECT_CLASS (ml_manual_window_parent_class)->finalize (object);
}

static void
ml_manual_window_class_init (MlManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_manual_window_finalize;

  gtk_widget_class_install_action (widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "manual.find", NULL, find);
  gtk_widget_class_install_action (widget_class, "manual.stop", NULL, stop);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "manual.stop", NULL);

  g_type_ensure (ML_TYPE_MANUAL_TEXT);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-manual-window"));
  gtk_widget_class_bind_template_child (widget_class, MlManualWindow, search);
  gtk_widget_class_bind_template_child (widget_class, MlManualWindow, list);
  gtk_widget_class_bind_template_child (widget_class, MlManualWindow, text);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_activate_link);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
ml_manual_window_init (MlManualWindow *self)
{
  /* In a group of its own, it can be read while a dialog is open. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  GtkWidget *widget = GTK_WIDGET (self);
  const MlManualPage *first;

  self->pages = ml_manual_load ();
  self->listed = ml_array_new (MlManualSpot);
  self->visited = ml_array_new (MlManualSpot);
  first = self->pages->pdata[0];

  gtk_widget_init_template (widget);
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_search_entry_set_key_capture_widget (self->search, widget);
  g_signal_connect (self->search, "search-started", G_CALLBACK (gtk_widget_grab_focus), NULL);
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
  ml_widget_add_shortcut (widget, "<Alt>Left", "manual.back", NULL);
  ml_widget_add_shortcut (widget, "<Primary>f", "manual.find", NULL);
  ml_widget_add_shortcut (widget, "<Primary>w", "window.close", NULL);

  show (self, (MlManualSpot){ first, 0, first->title });
  fill_list (self);
}
