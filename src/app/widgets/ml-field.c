#include "config.h"

#include "app/widgets/ml-field.h"

#include <glib/gi18n.h>

#include "app/core/ml-view.h"
#include "app/widgets/ml-controls.h"

/* In characters. A longer number widens its field. */
#define NUMBER_WIDTH 5

struct _MlField
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkEntry *entry;
  char *value; /* as last shown or committed */
  gboolean is_numeric;
  gboolean is_decimal;
  gboolean is_required;
};

G_DEFINE_FINAL_TYPE (MlField, ml_field, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_SHOW_TITLE,
  PROP_PLACEHOLDER,
  PROP_NUMERIC,
  PROP_DECIMAL,
  PROP_REQUIRED,
  N_PROPS
};

static guint committed_signal, entered_signal, phrase_signal;

static const char *
get_typed (MlField *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static void
revert (MlField *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->value);
}

static gboolean
is_acceptable (MlField *self, const char *text)
{
  if (*text == '\0')
    return !self->is_required;
  return !self->is_numeric || ml_number_parse (text, self->is_decimal).is_valid;
}

static void
offer_phrase (MlField *self, const char *text)
{
  MlView *view = ml_view_for_widget (GTK_WIDGET (self));
  gboolean is_understood = FALSE;

  g_signal_emit (self, phrase_signal, 0, text, &is_understood);
  if (!is_understood && view != NULL)
    ml_workspace_notify (
        ml_view_get_workspace (view),
        self->is_decimal ? _ ("“%s” is not a number") : _ ("“%s” is not a whole number"), text);
}

static void
commit (MlField *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (get_typed (self)));

  if (g_str_equal (get_typed (self), self->value))
    return;

  if (!is_acceptable (self, typed))
    {
      revert (self);
      if (*typed != '\0')
        offer_phrase (self, typed);
      return;
    }
  g_free (self->value);
  self->value = g_strdup (get_typed (self));
  g_signal_emit (self, committed_signal, 0);
}

static void
step (MlField *self, int amount)
{
  MlNumber number = ml_number_parse (get_typed (self), self->is_decimal);
  g_autofree char *text = NULL;

  ml_number_set (&number, number.value + amount);
  text = ml_number_to_string (&number);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  commit (self);
}

static void
return_to_canvas (MlField *self)
{
  MlView *view = ml_view_for_widget (GTK_WIDGET (self));

  if (view != NULL)
    ml_view_focus (view);
}

/* After a name, the next key is meant for a tool. After a number, it is more likely Tab. */
static void
on_activate (MlField *self)
{
  commit (self);
  if (!self->is_numeric)
    return_to_canvas (self);
  g_signal_emit (self, entered_signal, 0);
}

/* Gets only the keys that the input method has declined: it needs Escape and the arrows itself. */
static gboolean
on_key_pressed (MlField *self, guint key, guint code, GdkModifierType modifiers)
{
  int amount = modifiers & GDK_SHIFT_MASK ? 10 : 1;

  if (key == GDK_KEY_Escape)
    {
      gboolean was_typing = !g_str_equal (get_typed (self), self->value);

      revert (self);
      return_to_canvas (self);
      return was_typing || GTK_IS_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
    }
  if (!self->is_numeric || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;

  step (self, key == GDK_KEY_Up ? amount : -amount);
  return GDK_EVENT_STOP;
}

static void
make_numeric (MlField *self)
{
  self->is_numeric = TRUE;
  g_object_set (self->entry, "hexpand", FALSE, "width-chars", NUMBER_WIDTH, "max-width-chars",
                NUMBER_WIDTH, "xalign", 1.0, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->label), TRUE);
}

static void
ml_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlField *self = ML_FIELD (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_text (self->label, g_value_get_string (value));
      ml_widget_set_accessible_name (self->entry, g_value_get_string (value));
      break;
    case PROP_SHOW_TITLE:
      gtk_widget_set_visible (GTK_WIDGET (self->label), g_value_get_boolean (value));
      break;
    case PROP_PLACEHOLDER:
      gtk_entry_set_placeholder_text (self->entry, g_value_get_string (value));
      break;
    case PROP_NUMERIC:
      if (g_value_get_boolean (value))
        make_numeric (self);
      break;
    case PROP_DECIMAL:
      self->is_decimal = g_value_get_boolean (value);
      break;
    case PROP_REQUIRED:
      self->is_required = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static gboolean
ml_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ML_FIELD (widget)->entry));
}

static void
ml_field_finalize (GObject *object)
{
  g_free (ML_FIELD (object)->value);

  G_OBJECT_CLASS (ml_field_parent_class)->finalize (object);
}

static void
ml_field_class_init (MlFieldClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_SHOW_TITLE] = g_param_spec_boolean ("show-title", NULL, NULL, TRUE, flags),
    [PROP_PLACEHOLDER] = g_param_spec_string ("placeholder", NULL, NULL, NULL, flags),
    [PROP_NUMERIC] = g_param_spec_boolean ("numeric", NULL, NULL, FALSE, flags),
    [PROP_DECIMAL] = g_param_spec_boolean ("decimal", NULL, NULL, FALSE, flags),
    [PROP_REQUIRED] = g_param_spec_boolean ("required", NULL, NULL, FALSE, flags),
  };

  object_class->set_property = ml_field_set_property;
  object_class->finalize = ml_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ml_field_grab_focus;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  committed_signal = g_signal_new ("committed", ML_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  entered_signal = g_signal_new ("entered", ML_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  phrase_signal = g_signal_new ("phrase", ML_TYPE_FIELD, G_SIGNAL_RUN_LAST, 0,
                                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                G_TYPE_STRING);
}

static void
ml_field_init (MlField *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *text;

  self->value = g_strdup ("");
  self->label = GTK_LABEL (ml_paragraph_new (NULL, NULL));
  gtk_label_set_wrap_mode (self->label, PANGO_WRAP_WORD);
  /* Without an undo of its own, Ctrl+Z reaches the map's. */
  self->entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "enable-undo", FALSE, "valign",
                              GTK_ALIGN_CENTER, "width-chars", 8, NULL);
  /* GTK 4.8 takes the keys all the same. */
  text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->entry)));
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->entry));

  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), keys);
}

MlField *
ml_field_new_number (const char *title)
{
  return g_object_new (ML_TYPE_FIELD, "title", title, "show-title", FALSE, "numeric", TRUE, NULL);
}

void
ml_field_set_text (MlField *self, const char *text)
{
  if (text == NULL)
    text = "";
  if (g_str_equal (self->value, text))
    return;

  g_free (self->value);
  self->value = g_strdup (text);
  revert (self);
  if (self->is_numeric)
    gtk_editable_set_max_width_chars (
        GTK_EDITABLE (self->entry),
        CLAMP ((int) strlen (text) + 1, NUMBER_WIDTH, 2 * NUMBER_WIDTH));
}

void
ml_field_set_number (MlField *self, const MlNumber *number)
{
  g_autofree char *text = ml_number_to_string (number);

  ml_field_set_text (self, text);
  ml_widget_set_css_class (self->entry, "error", number->bad_text != NULL);
}

const char *
ml_field_get_text (MlField *self)
{
  return self->value;
}

void
ml_field_read_number (MlField *self, MlNumber *number)
{
  MlNumber typed = ml_number_parse (self->value, self->is_decimal);

  if (typed.is_valid)
    ml_number_set (number, typed.value);
  else
    ml_number_unset (number);
}

void
ml_field_commit_focused (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor (focus, ML_TYPE_FIELD) : NULL;

  if (field != NULL)
    commit (ML_FIELD (field));
}
