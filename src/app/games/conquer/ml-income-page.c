#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-number-table.h"
#include "games/conquer/model/ml-conquer.h"
#include "games/conquer/play/ml-income-limits.h"
#include "games/conquer/play/ml-reinforcements.h"
#include "games/conquer/play/ml-rulebook.h"

struct _MlIncomePage
{
  MlPanel parent_instance;

  MlField *minimum;
  MlField *cap;
  MlField *flat;
  GtkWidget *add_button;
  GtkGrid *grid;
  GtkLabel *transforms;
  MlNumberTable *table;
};

G_DEFINE_FINAL_TYPE (MlIncomePage, ml_income_page, ML_TYPE_PANEL)

static GArray *
modify_segments (MlIncomePage *self, MlEdit *edit)
{
  return ((MlSettings *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->segments;
}

static MlNumber *
get_cell (GArray *segments, guint row, guint column)
{
  MlSegment *segment = &g_array_index (segments, MlSegment, row);

  return column == 0 ? &segment->lower : column == 1 ? &segment->upper : &segment->divisor;
}

static void
change_segment (gpointer self, guint row, guint column, int value)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Change Segment"));

  if (row < ml_conquer_get_settings (ml_panel_get_map (self))->segments->len)
    ml_number_set (get_cell (modify_segments (self, edit), row, column), value);
  ml_edit_commit (edit);
}

static void
remove_segment (gpointer self, guint row)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Remove Segment"));

  g_array_remove_index (modify_segments (self, edit), row);
  ml_edit_commit (edit);
}

static const MlNumberTableFuncs table_funcs = { { N_ ("Start of Segment"), N_ ("End of Segment"),
                                                  N_ ("Divisor of Segment"),
                                                  N_ ("Remove Segment") },
                                                change_segment,
                                                remove_segment };

/* A new segment starts where the others end, and runs to the last territory. */
static void
add_segment (MlIncomePage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Add Segment"));
  GArray *segments = modify_segments (self, edit);
  MlSegment added = { .lower = ML_NUMBER (1), .divisor = ML_NUMBER (ML_DEFAULT_DIVISOR) };

  ML_FOR_EACH (const MlSegment, segment, segments)
    ml_number_set (&added.lower, MAX (added.lower.value, segment->upper.value + 1));
  ml_number_set (&added.upper,
                 MAX (added.lower.value, ml_map_count (ml_panel_get_map (self), ML_KIND_PLACE)));
  g_array_append_val (segments, added);
  ml_edit_commit (edit);
}

static int
read_troops (MlField *field)
{
  MlNumber number = { 0 };

  ml_field_read_number (field, &number);
  return ml_number_to_int (&number, 0);
}

static void
on_cap_committed (MlIncomePage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Cap Income"));
  int troops = read_troops (self->cap);
  int minimum = ml_reinforcements_get_minimum (ml_panel_get_map (self));

  ml_panel_queue_refresh (self);
  if (*ml_field_get_text (self->cap) == '\0')
    {
      ml_edit_remove_income_limit (edit);
      ml_edit_commit (edit);
    }
  else if (troops < minimum)
    ml_workspace_notify (ml_panel_get_workspace (self),
                         _ ("The cap cannot be below the least troops, %d"), minimum);
  else if (ml_edit_set_income_cap (edit, troops))
    ml_edit_commit (edit);
  else
    ml_workspace_notify (ml_panel_get_workspace (self),
                         _ ("Territories never give as many as %d troops"), troops);
}

static void
on_flat_committed (MlIncomePage *self)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Flat Income"));

  ml_panel_queue_refresh (self);
  if (*ml_field_get_text (self->flat) == '\0')
    ml_edit_remove_income_limit (edit);
  else if (read_troops (self->flat) >= 1)
    ml_edit_set_flat_income (edit, read_troops (self->flat));
  else
    ml_workspace_notify (ml_panel_get_workspace (self),
                         _ ("The site gives at least one troop a turn"));
  ml_edit_commit (edit);
}

static void
show_limit (MlField *field, int troops)
{
  ml_field_set_number (field, troops > 0 ? &ML_NUMBER (troops) : &(MlNumber){ 0 });
}

static void
ml_income_page_refresh (MlPanel *panel)
{
  MlIncomePage *self = ML_INCOME_PAGE (panel);
  GArray *segments = ml_conquer_get_settings (ml_panel_get_map (self))->segments;
  const char *transforms = ml_describe_transforms_left_out (ml_panel_get_map (self));
  int cap = ml_income_get_cap (ml_panel_get_map (self));
  int flat = ml_income_get_flat (ml_panel_get_map (self));

  show_limit (self->cap, cap);
  show_limit (self->flat, flat);
  /* No territory is left for another segment. */
  gtk_widget_set_sensitive (self->add_button, cap == 0 && flat == 0);
  gtk_label_set_text (self->transforms, transforms != NULL ? transforms : "");
  gtk_widget_set_visible (GTK_WIDGET (self->transforms), transforms != NULL);
  ml_number_table_set_row_count (self->table, segments->len);
  for (guint row = 0; row < segments->len; row++)
    for (guint column = 0; column < ML_NUMBER_TABLE_COLUMNS; column++)
      ml_number_table_set (self->table, row, column, get_cell (segments, row, column));
}

static void
ml_income_page_set_up (MlPanel *panel)
{
  ml_panel_set_subject (panel, ml_conquer_get_settings (ml_panel_get_map (panel))->item.id);
}

static void
ml_income_page_class_init (MlIncomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_SETTINGS) | ML_MASK (ML_KIND_PLACE);
  ML_PANEL_CLASS (klass)->set_up = ml_income_page_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_income_page_refresh;

  g_type_ensure (ML_TYPE_INCOME_CHART);

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-income-page"));
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, minimum);
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, cap);
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, flat);
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, add_button);
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, grid);
  gtk_widget_class_bind_template_child (widget_class, MlIncomePage, transforms);
  gtk_widget_class_bind_template_callback (widget_class, add_segment);
  gtk_widget_class_bind_template_callback (widget_class, on_cap_committed);
  gtk_widget_class_bind_template_callback (widget_class, on_flat_committed);
}

static void
ml_income_page_init (MlIncomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->table = ml_number_table_new (self->grid, &table_funcs, self);
  ml_panel_bind_number (self, self->minimum, G_STRUCT_OFFSET (MlSettings, minimum),
                        _ ("Set Minimum"));
}
