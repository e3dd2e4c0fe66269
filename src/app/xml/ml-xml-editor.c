#include "config.h"

#include "app/xml/ml-xml-editor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/ml-controls.h"
#include "app/widgets/ml-shortcuts.h"
#include "app/widgets/ml-source-marks.h"
#include "app/xml/ml-xml-search.h"
#include "base/ml-error.h"
#include "checks/ml-problems.h"

#define PAUSE_MS 450
#define MAX_SCROLLS 120
/* Of each level. Every mark makes the gutter slower, and the problems list has them all. */
#define MAX_MARKS 500

struct _MlXmlEditor
{
  AdwBin parent_instance;

  GtkSourceView *view;
  GtkTextBuffer *buffer;
  MlXmlSearch *search;
  GtkImage *icon;
  GtkLabel *message;
  GtkWidget *error_button;
  GtkButton *repair_button;
  GtkInscription *position;

  GtkTextTag *tint;
  char *syntax_error;
  guint error_line;
  MlRepairFunc repair;
  guint line;
  guint pause_timeout;
  guint scroll_tick;
  guint n_scrolls;
  gboolean uses_returns;
  gboolean is_setting;
};

G_DEFINE_FINAL_TYPE (MlXmlEditor, ml_xml_editor, ADW_TYPE_BIN)

static guint typed_signal, paused_signal, moved_signal, left_signal;

static void apply_repair (GtkWidget *widget, const char *action, GVariant *unused);

static void
update_footer (MlXmlEditor *self)
{
  MlLevel level = ML_LEVEL_ERROR;
  g_autofree char *message =
      self->syntax_error != NULL
          ? g_strdup (self->syntax_error)
          : ml_source_marks_describe (GTK_SOURCE_BUFFER (self->buffer), self->line, &level);
  g_autofree char *position = g_strdup_printf (_ ("Line %u"), self->line);

  gtk_label_set_text (self->message, message != NULL ? message : "");
  gtk_image_set_from_icon_name (self->icon,
                                message != NULL ? ml_level_get_icon_name (level) : NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ ml_level_to_string (level), NULL });
  gtk_widget_set_visible (self->error_button,
                          self->syntax_error != NULL && self->error_line != self->line);
  gtk_widget_set_visible (GTK_WIDGET (self->repair_button), self->repair != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "xml.repair", self->repair != NULL);
  gtk_inscription_set_text (self->position, position);
}

static void
on_cursor_moved (MlXmlEditor *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  if (self->line == (guint) gtk_text_iter_get_line (&cursor) + 1)
    return;

  self->line = gtk_text_iter_get_line (&cursor) + 1;
  update_footer (self);
  if (!self->is_setting)
    g_signal_emit (self, moved_signal, 0);
}

static void
on_paused (gpointer self)
{
  ML_XML_EDITOR (self)->pause_timeout = 0;
  g_signal_emit (self, paused_signal, 0);
}

static void
on_changed (MlXmlEditor *self)
{
  g_clear_handle_id (&self->pause_timeout, g_source_remove);
  if (self->is_setting)
    return;

  self->pause_timeout = g_timeout_add_once (PAUSE_MS, on_paused, self);
  g_signal_emit (self, typed_signal, 0);
}

static void
on_left (MlXmlEditor *self)
{
  g_signal_emit (self, left_signal, 0);
}

void
ml_xml_editor_go_to_error (MlXmlEditor *self)
{
  ml_xml_editor_go_to_line (self, self->error_line);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static gboolean
ml_xml_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ML_XML_EDITOR (widget)->view));
}

static void
ml_xml_editor_dispose (GObject *object)
{
  MlXmlEditor *self = ML_XML_EDITOR (object);

  g_clear_handle_id (&self->pause_timeout, g_source_remove);
  g_clear_pointer (&self->syntax_error, g_free);

  G_OBJECT_CLASS (ml_xml_editor_parent_class)->dispose (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, ML_TYPE_XML_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
start_search (GtkWidget *widget, const char *action, GVariant *unused)
{
  ml_xml_search_start (ML_XML_EDITOR (widget)->search, ML_XML_EDITOR (widget)->view);
}

static void
ml_xml_editor_class_init (MlXmlEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_xml_editor_dispose;
  widget_class->grab_focus = ml_xml_editor_grab_focus;

  typed_signal = add_signal ("typed");
  paused_signal = add_signal ("paused");
  moved_signal = add_signal ("moved");
  left_signal = add_signal ("left");

  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (ML_TYPE_XML_SEARCH);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-xml-editor"));
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, view);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, search);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, icon);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, message);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, error_button);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, repair_button);
  gtk_widget_class_bind_template_child (widget_class, MlXmlEditor, position);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
  gtk_widget_class_bind_template_callback (widget_class, ml_xml_editor_go_to_error);
  gtk_widget_class_install_action (widget_class, "xml.search", NULL, start_search);
  gtk_widget_class_install_action (widget_class, "xml.repair", NULL, apply_repair);
}

static void
ml_xml_editor_init (MlXmlEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->line = 1;
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
  self->tint = gtk_text_buffer_create_tag (self->buffer, NULL, "paragraph-background-rgba",
                                           &(GdkRGBA){ 0.21F, 0.52F, 0.89F, 0.13F }, NULL);
  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "xml"));
  ml_widget_add_shortcut (GTK_WIDGET (self), "<Primary>f", "xml.search", NULL);
  ml_widget_add_shortcut (GTK_WIDGET (self), "F8", "xml.repair", NULL);
  ml_source_view_set_up (self->view);
  update_footer (self);

  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "notify::cursor-position", G_CALLBACK (on_cursor_moved),
                           self, G_CONNECT_SWAPPED);
}

static char *
dup_buffer_text (MlXmlEditor *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  return gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
}

static gboolean
is_bare_line_feed (const char *text, const char *at)
{
  return *at == '\n' && (at == text || at[-1] != '\r');
}

static gboolean
ends_all_lines_with_returns (const char *text)
{
  for (const char *at = strchr (text, '\n'); at != NULL; at = strchr (at + 1, '\n'))
    if (is_bare_line_feed (text, at))
      return FALSE;
  return strchr (text, '\n') != NULL;
}

/* Whole lines, so that neither a character nor a CRLF is cut in two. */
static void
measure_common_lines (const char *a, const char *b, gsize *head, gsize *tail)
{
  gsize a_length = strlen (a), b_length = strlen (b);

  *head = *tail = 0;
  for (gsize i = 0; i < a_length && a[i] == b[i]; i++)
    if (a[i] == '\n')
      *head = i + 1;
  for (gsize i = 1; i <= MIN (a_length, b_length) - *head && a[a_length - i] == b[b_length - i];
       i++)
    if (a[a_length - i] == '\n')
      *tail = i - 1;
}

static void
replace_text (MlXmlEditor *self, const char *old, const char *text)
{
  GtkTextIter start, end;
  gsize head, tail;

  measure_common_lines (old, text, &head, &tail);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &start,
                                      (int) g_utf8_strlen (old, (gssize) head));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end,
                                      (int) g_utf8_strlen (old, (gssize) (strlen (old) - tail)));
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text + head, (int) (strlen (text) - head - tail));
}

void
ml_xml_editor_set_text (MlXmlEditor *self, const char *text)
{
  g_autofree char *old = dup_buffer_text (self);

  self->uses_returns = ends_all_lines_with_returns (text);
  if (g_str_equal (old, text))
    return;

  self->is_setting = TRUE;
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  replace_text (self, old, text);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  if (*old == '\0')
    ml_xml_editor_go_to_line (self, 1);
  self->is_setting = FALSE;
}

/* As if typed, so that it can be undone, but with no pause before the text is read again. */
static void
apply_repair (GtkWidget *widget, const char *action, GVariant *unused)
{
  MlXmlEditor *self = ML_XML_EDITOR (widget);
  g_autofree char *old = dup_buffer_text (self);
  g_autofree char *text = self->repair (old);

  gtk_text_buffer_begin_user_action (self->buffer);
  replace_text (self, old, text);
  gtk_text_buffer_end_user_action (self->buffer);
  ml_xml_editor_go_to_error (self);

  g_clear_handle_id (&self->pause_timeout, g_source_remove);
  on_paused (self);
  if (self->syntax_error != NULL)
    ml_xml_editor_go_to_error (self);
}

char *
ml_xml_editor_dup_text (MlXmlEditor *self)
{
  g_autofree char *typed = dup_buffer_text (self);
  GString *text;

  if (!self->uses_returns)
    return g_steal_pointer (&typed);

  text = g_string_new (NULL);
  for (const char *at = typed; *at != '\0'; at++)
    {
      if (is_bare_line_feed (typed, at))
        g_string_append_c (text, '\r');
      g_string_append_c (text, *at);
    }
  return g_string_free (text, FALSE);
}

static void
clear_marks (MlXmlEditor *self)
{
  ml_source_marks_clear (GTK_SOURCE_BUFFER (self->buffer));
  g_clear_pointer (&self->syntax_error, g_free);
  self->repair = NULL;
}

void
ml_xml_editor_mark_problems (MlXmlEditor *self, GPtrArray *problems)
{
  guint counts[ML_LEVEL_ERROR + 1] = { 0 };

  clear_marks (self);
  for (guint i = 0; problems != NULL && i < problems->len; i++)
    {
      const MlProblem *problem = g_ptr_array_index (problems, i);

      if (counts[problem->level]++ < MAX_MARKS)
        ml_source_marks_add (GTK_SOURCE_BUFFER (self->buffer), problem->origin.line, problem->level,
                             problem->message);
    }
  update_footer (self);
}

void
ml_xml_editor_mark_error (MlXmlEditor *self, const GError *error)
{
  const char *label;

  clear_marks (self);
  self->repair = ml_error_get_repair (error, &label);
  if (self->repair != NULL)
    gtk_button_set_label (self->repair_button, label);
  self->error_line = MAX (ml_error_get_line (error), 1);
  self->syntax_error = ml_describe_at (NULL, self->error_line, error->message);
  ml_source_marks_add (GTK_SOURCE_BUFFER (self->buffer), self->error_line, ML_LEVEL_ERROR,
                       error->message);
  update_footer (self);
}

void
ml_xml_editor_tint_lines (MlXmlEditor *self, guint first, guint last)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->tint, &start, &end);
  if (first == 0)
    return;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) first - 1);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, (int) last);
  gtk_text_buffer_apply_tag (self->buffer, self->tint, &start, &end);
}

static gboolean
shows_line (GtkTextView *view, int line)
{
  GtkTextIter top, bottom;
  GdkRectangle area;

  gtk_text_view_get_visible_rect (view, &area);
  gtk_text_view_get_line_at_y (view, &top, area.y, NULL);
  gtk_text_view_get_line_at_y (view, &bottom, area.y + area.height, NULL);
  return line >= gtk_text_iter_get_line (&top) && line <= gtk_text_iter_get_line (&bottom)
         && gtk_text_iter_get_line (&bottom) - gtk_text_iter_get_line (&top) < area.height;
}

/* Until the view has a size and the lines above have theirs, scrolling lands in the wrong place. */
static gboolean
scroll_until_shown (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  MlXmlEditor *self = user_data;

  if (gtk_widget_get_height (view) == 0)
    return G_SOURCE_CONTINUE;

  if (self->n_scrolls == MAX_SCROLLS
      || (self->n_scrolls > 0 && shows_line (GTK_TEXT_VIEW (view), (int) self->line - 1)))
    {
      self->scroll_tick = 0;
      return G_SOURCE_REMOVE;
    }

  self->n_scrolls++;
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (view), gtk_text_buffer_get_insert (self->buffer), 0,
                                TRUE, 1, 0.25);
  return G_SOURCE_CONTINUE;
}

void
ml_xml_editor_go_to_line (MlXmlEditor *self, guint line)
{
  gboolean was_setting = self->is_setting;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, (int) MAX (line, 1) - 1);
  while (!gtk_text_iter_ends_line (&iter) && g_unichar_isspace (gtk_text_iter_get_char (&iter)))
    gtk_text_iter_forward_char (&iter);

  self->is_setting = TRUE;
  gtk_text_buffer_place_cursor (self->buffer, &iter);
  self->is_setting = was_setting;

  self->n_scrolls = 0;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self->view), scroll_until_shown, self, NULL);
}

guint
ml_xml_editor_get_line (MlXmlEditor *self)
{
  return self->line;
}
