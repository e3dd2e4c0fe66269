#include "config.h"

#include "app/games/jdip/ml-choice.h"

#include "base/ml-array.h"

struct _MlChoice
{
  GtkBox parent_instance;

  GtkWidget *label;
  GtkDropDown *drop_down;
  GPtrArray *labels;
  GArray *values;
  guint shown;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (MlChoice, ml_choice, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_SHOW_TITLE,
};

static guint chosen_signal;

static void
on_selected (MlChoice *self)
{
  if (self->is_filling || ml_choice_get_value (self) == self->shown)
    return;

  self->shown = ml_choice_get_value (self);
  g_signal_emit (self, chosen_signal, 0);
}

static void
ml_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MlChoice *self = ML_CHOICE (object);

  if (id == PROP_SHOW_TITLE)
    {
      gtk_widget_set_visible (self->label, g_value_get_boolean (value));
      gtk_widget_set_hexpand (GTK_WIDGET (self->drop_down), !g_value_get_boolean (value));
      gtk_widget_set_size_request (GTK_WIDGET (self->drop_down), -1, -1);
      return;
    }
  gtk_label_set_text (GTK_LABEL (self->label), g_value_get_string (value));
  ml_widget_set_accessible_name (self->drop_down, g_value_get_string (value));
}

static void
ml_choice_finalize (GObject *object)
{
  g_ptr_array_unref (ML_CHOICE (object)->labels);
  g_array_unref (ML_CHOICE (object)->values);

  G_OBJECT_CLASS (ml_choice_parent_class)->finalize (object);
}

static void
ml_choice_class_init (MlChoiceClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ml_choice_set_property;
  object_class->finalize = ml_choice_finalize;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_SHOW_TITLE,
                                   g_param_spec_boolean ("show-title", NULL, NULL, TRUE, flags));

  chosen_signal = g_signal_new ("chosen", ML_TYPE_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
set_up_button_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "wrap", TRUE, "lines", 2,
                                               "max-width-chars", 16, NULL));
}

static void
bind_button_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* A name of over two lines is cut short on the button, and whole in the list. */
static void
shorten_button (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_button_label), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_button_label), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

static void
ml_choice_init (MlChoice *self)
{
  self->labels = g_ptr_array_new_with_free_func (g_free);
  self->values = ml_array_new (guint);
  self->label = ml_paragraph_new (NULL, NULL);
  gtk_label_set_wrap_mode (GTK_LABEL (self->label), PANGO_WRAP_WORD);
  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *[]){ NULL }));
  shorten_button (self->drop_down);

  gtk_widget_set_hexpand (self->label, TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self->drop_down), 160, -1);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->drop_down));
  g_signal_connect_swapped (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self);
}

void
ml_choice_begin (MlChoice *self)
{
  self->is_filling = TRUE;
  g_ptr_array_set_size (self->labels, 0);
  g_array_set_size (self->values, 0);
}

void
ml_choice_add (MlChoice *self, const char *label, guint value)
{
  g_ptr_array_add (self->labels, g_strdup (label));
  g_array_append_val (self->values, value);
}

static void
show_labels (MlChoice *self)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->drop_down));
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (list));
  gboolean is_same = n_shown == self->labels->len;

  for (guint i = 0; is_same && i < n_shown; i++)
    is_same =
        g_str_equal (gtk_string_list_get_string (list, i), g_ptr_array_index (self->labels, i));
  g_ptr_array_add (self->labels, NULL);
  if (!is_same)
    gtk_string_list_splice (list, 0, n_shown, (const char *const *) self->labels->pdata);
}

void
ml_choice_end (MlChoice *self, guint value, const char *other)
{
  guint position = 0;

  while (position < self->values->len && g_array_index (self->values, guint, position) != value)
    position++;
  if (position == self->values->len)
    ml_choice_add (self, other != NULL ? other : "…", value);

  show_labels (self);
  gtk_drop_down_set_selected (self->drop_down, position);
  self->shown = value;
  self->is_filling = FALSE;
}

guint
ml_choice_get_value (MlChoice *self)
{
  guint position = gtk_drop_down_get_selected (self->drop_down);

  return position < self->values->len ? g_array_index (self->values, guint, position) : self->shown;
}
