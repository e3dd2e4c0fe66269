#include "config.h"

#include "app/games/jdip/ml-term-list.h"

#define N_COLUMNS 2

struct _MlTermList
{
  GtkGrid parent_instance;

  MlBorderField field;
  guint n_terms;
};

G_DEFINE_FINAL_TYPE (MlTermList, ml_term_list, GTK_TYPE_GRID)

static guint toggled_signal;

static GtkCheckButton *
get_button (MlTermList *self, guint term)
{
  return GTK_CHECK_BUTTON (gtk_grid_get_child_at (GTK_GRID (self), (int) (term % N_COLUMNS),
                                                  (int) (1 + term / N_COLUMNS)));
}

static void
on_toggled (MlTermList *self, GtkCheckButton *button)
{
  for (guint term = 0; term < self->n_terms; term++)
    if (get_button (self, term) == button)
      g_signal_emit (self, toggled_signal, 0, term, gtk_check_button_get_active (button));
}

static void
ml_term_list_class_init (MlTermListClass *klass)
{
  toggled_signal = g_signal_new ("toggled", ML_TYPE_TERM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
ml_term_list_init (MlTermList *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
}

MlTermList *
ml_term_list_new (const char *title, MlBorderField field)
{
  MlTermList *self =
      g_object_new (ML_TYPE_TERM_LIST, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->field = field;
  self->n_terms = ml_border_field_count_terms (field);
  ml_widget_set_accessible_name (self, title);
  gtk_grid_attach (GTK_GRID (self), ml_paragraph_new (title, "caption-heading"), 0, 0, N_COLUMNS,
                   1);
  for (int i = 0; i < (int) self->n_terms; i++)
    {
      GtkWidget *button = gtk_check_button_new_with_label (ml_border_term_get_label (field, i));

      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
      gtk_grid_attach (GTK_GRID (self), button, i % N_COLUMNS, 1 + i / N_COLUMNS, 1, 1);
    }
  return self;
}

MlBorderField
ml_term_list_get_field (MlTermList *self)
{
  return self->field;
}

void
ml_term_list_show (MlTermList *self, const MlBorderRule *rule)
{
  for (guint term = 0; term < self->n_terms; term++)
    gtk_check_button_set_active (get_button (self, term),
                                 ml_border_rule_has_term (rule, self->field, term));
}
