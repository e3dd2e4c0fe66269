#include "config.h"

#include "app/widgets/ml-source-marks.h"

#include <adwaita.h>

#include "render/ml-paint.h"

#define BADGE_SIZE 16
/* Sharp on a dense screen too. */
#define BADGE_SCALE 3

static G_DEFINE_QUARK (ml_source_mark_message, message)

static char *
dup_message (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
  return g_strdup (g_object_get_qdata (G_OBJECT (mark), message_quark ()));
}

const char *
ml_level_get_icon_name (MlLevel level)
{
  static const char *const names[] = { "dialog-information-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return names[level];
}

GtkWidget *
ml_level_icon_new (MlLevel level)
{
  static const char *const styles[] = { "dim-label", "warning", "error" };
  GtkWidget *icon = gtk_image_new_from_icon_name (ml_level_get_icon_name (level));

  gtk_widget_add_css_class (icon, styles[level]);
  return icon;
}

/* The margin draws a symbolic icon in grey, so it gets the badge that the map and the lists have.
 */
static void
set_badge (GtkSourceMarkAttributes *attributes, MlLevel level)
{
  int size = BADGE_SIZE * BADGE_SCALE;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  cairo_scale (cr, BADGE_SCALE, BADGE_SCALE);
  ml_paint_badge (cr, (MlPoint){ BADGE_SIZE / 2.0, BADGE_SIZE / 2.0 }, level);
  pixbuf = gdk_pixbuf_get_from_surface (surface, 0, 0, size, size);
  gtk_source_mark_attributes_set_pixbuf (attributes, pixbuf);
  cairo_surface_destroy (surface);
}

static void
follow_style (GtkTextView *view)
{
  const char *id =
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (view)),
                                      gtk_source_style_scheme_manager_get_scheme (
                                          gtk_source_style_scheme_manager_get_default (), id));
}

void
ml_source_view_set_up (GtkSourceView *view)
{
  static const GdkRGBA tints[] = { { 0.21F, 0.52F, 0.89F, 0.12F },
                                   { 0.96F, 0.76F, 0.07F, 0.2F },
                                   { 0.88F, 0.11F, 0.14F, 0.2F } };

  for (MlLevel level = ML_LEVEL_NOTE; level <= ML_LEVEL_ERROR; level++)
    {
      g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();

      if (level == ML_LEVEL_NOTE)
        gtk_source_mark_attributes_set_icon_name (attributes, ml_level_get_icon_name (level));
      else
        set_badge (attributes, level);
      gtk_source_mark_attributes_set_background (attributes, &tints[level]);
      g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (dup_message), NULL);
      gtk_source_view_set_mark_attributes (view, ml_level_to_string (level), attributes, level);
    }

  follow_style (GTK_TEXT_VIEW (view));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), view, G_CONNECT_SWAPPED);
}

void
ml_source_marks_clear (GtkSourceBuffer *buffer)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (buffer), &start, &end);
  gtk_source_buffer_remove_source_marks (buffer, &start, &end, NULL);
}

void
ml_source_marks_add (GtkSourceBuffer *buffer, guint line, MlLevel level, const char *message)
{
  GtkSourceMark *mark;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (buffer), &iter, (int) MAX (line, 1) - 1);
  gtk_text_iter_set_line_offset (&iter, 0);
  mark = gtk_source_buffer_create_source_mark (buffer, NULL, ml_level_to_string (level), &iter);
  g_object_set_qdata_full (G_OBJECT (mark), message_quark (), g_strdup (message), g_free);
}

char *
ml_source_marks_describe (GtkSourceBuffer *buffer, guint line, MlLevel *worst)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (int level = ML_LEVEL_ERROR; level >= (int) ML_LEVEL_NOTE; level--)
    {
      g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
          buffer, (int) line - 1, ml_level_to_string (level));

      if (messages->len == 0)
        *worst = level;
      for (GSList *mark = marks; mark != NULL; mark = mark->next)
        g_ptr_array_add (messages, g_object_get_qdata (mark->data, message_quark ()));
    }
  return messages->len > 0 ? g_strjoinv ("\n", (char **) messages->pdata) : NULL;
}
