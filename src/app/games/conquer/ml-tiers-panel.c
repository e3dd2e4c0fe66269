#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-number-table.h"
#include "games/conquer/model/ml-collections.h"

enum
{
  COLUMN_REQUIRED,
  COLUMN_INCREMENT,
  COLUMN_TOTAL
};

struct _MlTiersPanel
{
  MlPanel parent_instance;

  GtkGrid *grid;
  MlField *even_bonus;
  MlField *even_step;
  MlField *cap;
  MlNumberTable *table;
};

G_DEFINE_FINAL_TYPE (MlTiersPanel, ml_tiers_panel, ML_TYPE_PANEL)

static gboolean
has_tier (MlTiersPanel *self, guint index)
{
  const MlContinent *continent = ml_panel_get_subject (self);

  return continent != NULL && index < continent->tiers->len;
}

static void
change_tier (gpointer self, guint row, guint column, int value)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Tier"));
  MlId id = ml_panel_get_subject_id (self);

  if (!has_tier (self, row))
    return;

  if (column == COLUMN_REQUIRED)
    ml_edit_set_tier_required (edit, id, row, value);
  else if (column == COLUMN_INCREMENT)
    ml_edit_set_tier_increment (edit, id, row, value);
  else
    ml_edit_set_tier_total (edit, id, row, value);
  ml_edit_commit (edit);
}

static void
remove_tier (gpointer self, guint row)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Remove Tier"));

  ml_edit_remove_tier (edit, ml_panel_get_subject_id (self), row);
  ml_edit_commit (edit);
}

static const MlNumberTableFuncs table_funcs = { { N_ ("Held for Tier"), N_ ("Increment of Tier"),
                                                  N_ ("Total of Tier"), N_ ("Remove Tier") },
                                                change_tier,
                                                remove_tier };

static void
add_tier (MlTiersPanel *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Add Tier"));

  ml_edit_add_tier (edit, ml_panel_get_subject_id (self));
  ml_edit_commit (edit);
}

static int
read_int (MlField *field)
{
  MlNumber number = { 0 };

  ml_field_read_number (field, &number);
  return ml_number_to_int (&number, 0);
}

static void
make_even_tiers (MlTiersPanel *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Replace Tiers"));

  if (read_int (self->even_bonus) == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->even_bonus));
  else if (!ml_edit_set_even_tiers (edit, ml_panel_get_subject_id (self),
                                    read_int (self->even_bonus), read_int (self->even_step)))
    ml_workspace_notify (ml_panel_get_workspace (self),
                         _ ("The step must be from 1 to the number of components"));
  ml_edit_commit (edit);
}

static void
cap_tiers (MlTiersPanel *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Cap Tiers"));
  MlId id = ml_panel_get_subject_id (self);
  int bonus, step, old_cap;

  if (!has_tier (self, 0))
    return;

  /* A higher cap, or none, brings back the tiers that the old one took. */
  if (ml_continent_read_even_tiers (ml_panel_get_subject (self), &bonus, &step, &old_cap))
    ml_edit_set_even_tiers (edit, id, bonus, step);
  if (read_int (self->cap) != 0)
    ml_edit_cap_tiers (edit, id, read_int (self->cap));
  ml_edit_commit (edit);
  ml_panel_queue_refresh (self);
}

static void
show_unless_zero (MlField *field, int value)
{
  ml_field_set_number (field, value != 0 ? &ML_NUMBER (value) : &(MlNumber){ 0 });
}

static void
ml_tiers_panel_refresh (MlPanel *panel)
{
  MlTiersPanel *self = ML_TIERS_PANEL (panel);
  const MlContinent *continent = ml_panel_get_subject (self);
  int bonus = 0, step = 0, cap = 0;

  ml_continent_read_even_tiers (continent, &bonus, &step, &cap);
  show_unless_zero (self->even_bonus, bonus);
  show_unless_zero (self->even_step, step);
  show_unless_zero (self->cap, cap);

  ml_number_table_set_row_count (self->table, continent->tiers->len);
  for (guint i = 0; i < continent->tiers->len; i++)
    {
      const MlTier *tier = &g_array_index (continent->tiers, MlTier, i);
      MlNumber total = { 0 };

      ml_number_set (&total,
                     ml_continent_get_pay (continent, ml_number_to_int (&tier->required, 0)));
      ml_number_table_set (self->table, i, COLUMN_REQUIRED, &tier->required);
      ml_number_table_set (self->table, i, COLUMN_INCREMENT, &tier->bonus);
      ml_number_table_set (self->table, i, COLUMN_TOTAL, &total);
    }
}

static void
ml_tiers_panel_class_init (MlTiersPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_continent_class;
  ML_PANEL_CLASS (klass)->refresh = ml_tiers_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-tiers-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlTiersPanel, grid);
  gtk_widget_class_bind_template_child (widget_class, MlTiersPanel, even_bonus);
  gtk_widget_class_bind_template_child (widget_class, MlTiersPanel, even_step);
  gtk_widget_class_bind_template_child (widget_class, MlTiersPanel, cap);
  gtk_widget_class_bind_template_callback (widget_class, add_tier);
  gtk_widget_class_bind_template_callback (widget_class, make_even_tiers);
  gtk_widget_class_bind_template_callback (widget_class, cap_tiers);
}

static void
ml_tiers_panel_init (MlTiersPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->table = ml_number_table_new (self->grid, &table_funcs, self);
}
