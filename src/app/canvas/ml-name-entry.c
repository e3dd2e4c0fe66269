#include "config.h"

#include "app/canvas/ml-name-entry.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

struct _MlNameEntry
{
  GtkEntry parent_instance;

  MlNameRequest request; /* without an accept function between requests */
};

G_DEFINE_FINAL_TYPE (MlNameEntry, ml_name_entry, GTK_TYPE_ENTRY)

/* @text is NULL to give up. The callback may open the entry again for another request. */
static gboolean
answer (MlNameEntry *self, const char *text)
{
  g_autofree char *typed = g_strdup (text);
  MlNameRequest request = self->request;

  if (request.accept == NULL)
    return TRUE;

  self->request.accept = NULL;
  if (!request.accept (typed, request.user_data) && typed != NULL)
    {
      self->request = request;
      gtk_widget_add_css_class (GTK_WIDGET (self), "error");
      return FALSE;
    }

  if (self->request.accept == NULL)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
        gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
  return TRUE;
}

static void
on_activate (MlNameEntry *self)
{
  answer (self, gtk_editable_get_text (GTK_EDITABLE (self)));
}

static gboolean
give_up (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return answer (ML_NAME_ENTRY (widget), NULL);
}

static void
ml_name_entry_class_init (MlNameEntryClass *klass)
{
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, give_up, NULL);
}

static void
ml_name_entry_init (MlNameEntry *self)
{
  g_object_set (self, "visible", FALSE, "width-chars", 16, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "on-canvas");
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
}

void
ml_name_entry_open (MlNameEntry *self, const MlNameRequest *request)
{
  self->request = *request;
  gtk_entry_set_placeholder_text (
      GTK_ENTRY (self), request->prompt != NULL ? request->prompt : _ ("Name, then Enter"));
  ml_widget_set_accessible_name (self, request->prompt != NULL ? request->prompt : _ ("New Name"));
  gtk_editable_set_text (GTK_EDITABLE (self), request->text != NULL ? request->text : "");
  gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_allocate (gtk_widget_get_parent (GTK_WIDGET (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
ml_name_entry_finish (MlNameEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  if (*text != '\0')
    answer (self, text);
  answer (self, NULL);
}

const MlNameRequest *
ml_name_entry_get_request (MlNameEntry *self)
{
  return &self->request;
}
