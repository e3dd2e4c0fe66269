/* A GtkListView would make 200 rows of 11 buttons at once, which takes seconds. So this keeps only
 * the rows on screen, under a spacer, and reuses each that scrolls out of sight. */

#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-heat-row.h"

/* A bonus starts open if it has only tiers under it, and no more than this. */
#define MAX_OPEN_TIERS 6
/* Beyond each edge, so that the keyboard has a row to move to. */
#define SPARE_ROWS 1
#define NO_LINE G_MAXUINT

typedef struct
{
  GtkWidget *widget;
  guint line; /* that it shows */
} Slot;

struct _MlHeatTable
{
  MlPanel parent_instance;

  GtkBox *header;
  GtkWidget *column_buttons[ML_MAX_PLAYERS + 1];
  GtkAdjustment *scrolling;
  GtkBox *body;
  GtkWidget *spacer;
  GArray *slots; /* Slot */

  MlHeatSource source;
  GArray *lines;       /* MlOddsRow: those that are not folded away */
  GHashTable *flipped; /* the ids of the bonuses that are not folded as they started */
};

G_DEFINE_FINAL_TYPE (MlHeatTable, ml_heat_table, ML_TYPE_PANEL)

static gpointer
get_key (MlHeatTable *self, MlEvent event)
{
  return GUINT_TO_POINTER (ml_event_get_zone (self->source.odds->rules, event)->item->id);
}

static gboolean
is_open (MlHeatTable *self, const MlOddsRow *row)
{
  gboolean starts_open;

  if (row->n_details == 0)
    return FALSE;

  starts_open =
      row->n_details <= MAX_OPEN_TIERS
      && row->n_details == ml_event_get_zone (self->source.odds->rules, row->event)->n_tiers;
  return starts_open != g_hash_table_contains (self->flipped, get_key (self, row->event));
}

static void
list_lines (MlHeatTable *self)
{
  g_autoptr (GArray) rows = ml_odds_list_rows (self->source.odds);

  g_array_set_size (self->lines, 0);
  for (guint i = 0; i < rows->len; i++)
    {
      const MlOddsRow *row = &g_array_index (rows, MlOddsRow, i);

      g_array_append_val (self->lines, *row);
      if (!is_open (self, row))
        i += row->n_details;
    }
  ML_FOR_EACH (Slot, slot, self->slots)
    slot->line = NO_LINE;
}

static Slot *
get_slot (MlHeatTable *self, guint index)
{
  while (self->slots->len <= index)
    {
      Slot slot = { g_object_new (ML_TYPE_HEAT_ROW, NULL), NO_LINE };

      gtk_box_append (self->body, slot.widget);
      g_array_append_val (self->slots, slot);
    }
  return &g_array_index (self->slots, Slot, index);
}

static int
measure_row (MlHeatTable *self)
{
  int height;

  gtk_widget_measure (get_slot (self, 0)->widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL,
                      NULL);
  return MAX (1, height);
}

/* A line stays in one slot while it is on screen, so the focus stays with it. */
static void
show_lines (MlHeatTable *self)
{
  int height = measure_row (self);
  guint count =
      MIN (self->lines->len,
           (guint) gtk_adjustment_get_page_size (self->scrolling) / height + 2 + 2 * SPARE_ROWS);
  guint top = (guint) gtk_adjustment_get_value (self->scrolling) / height;
  guint first = MIN (top - MIN (top, SPARE_ROWS), self->lines->len - count);
  GtkWidget *above = self->spacer;

  for (guint line = first; line < first + count; line++)
    {
      Slot *slot = get_slot (self, line % count);
      const MlOddsRow *row = &g_array_index (self->lines, MlOddsRow, line);

      if (slot->line != line)
        ml_heat_row_show (ML_HEAT_ROW (slot->widget), &self->source, row, is_open (self, row));
      slot->line = line;
      if (gtk_widget_get_prev_sibling (slot->widget) != above)
        gtk_box_reorder_child_after (self->body, slot->widget, above);
      above = slot->widget;
    }
  for (guint i = 0; i < self->slots->len; i++)
    gtk_widget_set_visible (get_slot (self, i)->widget, i < count);

  gtk_widget_set_size_request (self->spacer, -1, (int) first * height);
  gtk_widget_set_size_request (GTK_WIDGET (self->body), -1, (int) self->lines->len * height);
}

static void
set_source (MlHeatTable *self, MlHeatSource source)
{
  if (source.odds == self->source.odds && source.who == self->source.who
      && ml_player_range_equal (source.players, self->source.players))
    return;

  ml_odds_ref (source.odds);
  g_clear_pointer (&self->source.odds, ml_odds_unref);
  self->source = source;
  list_lines (self);
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    ml_widget_set_css_class (self->column_buttons[n], "out-of-range",
                             !ml_player_range_contains (source.players, n));
}

static void
ml_heat_table_refresh (MlPanel *panel)
{
  MlHeatTable *self = ML_HEAT_TABLE (panel);
  MlDropSession *session = ml_panel_get_drop_session (self);
  const MlOdds *odds = ml_drop_session_get_odds (session);

  gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (self->column_buttons[ml_drop_session_get_n_players (session)]), TRUE);
  if (odds == NULL)
    return;

  set_source (self, (MlHeatSource){ odds, ml_drop_session_get_who (session),
                                    ml_map_get_player_range (ml_panel_get_map (self)) });
  show_lines (self);
}

static void
fold (GtkWidget *widget, const char *name, GVariant *event)
{
  MlHeatTable *self = ML_HEAT_TABLE (widget);
  gpointer key = get_key (self, g_variant_get_uint32 (event));

  if (!g_hash_table_remove (self->flipped, key))
    g_hash_table_add (self->flipped, key);
  list_lines (self);
  show_lines (self);
}

static void
show_example (GtkWidget *widget, const char *name, GVariant *cell)
{
  MlHeatTable *self = ML_HEAT_TABLE (widget);
  MlDropSession *session = ml_panel_get_drop_session (self);
  guint n_players, event;
  MlChance chance;

  g_variant_get (cell, "(uu)", &n_players, &event);
  if (self->source.odds != ml_drop_session_get_odds (session)
      || ml_drop_session_show_example (session, n_players, event))
    return;

  chance = ml_odds_get (self->source.odds, n_players, event, ML_ANY_PLAYER);
  ml_workspace_notify (ml_panel_get_workspace (self), "%s",
                       chance.value == 0 && ml_chance_is_exact (chance)
                           ? _ ("That never happens with this many players")
                           : _ ("No such drop was found"));
}

static void
on_column_clicked (MlHeatTable *self, GtkWidget *button)
{
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    if (self->column_buttons[n] == button)
      ml_drop_session_set_n_players (ml_panel_get_drop_session (self), n);
  ml_drop_session_end_example (ml_panel_get_drop_session (self));
}

static void
add_column_button (MlHeatTable *self, guint n_players)
{
  g_autofree char *label = g_strdup_printf ("%u", n_players);
  g_autofree char *name = g_strdup_printf (
      ngettext ("Tint the Map for %u Player", "Tint the Map for %u Players", n_players), n_players);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (label), "has-frame", FALSE,
                    "tooltip-text", name, "group", self->column_buttons[ML_MIN_PLAYERS], NULL);

  ml_widget_set_accessible_name (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_column_clicked), self);
  gtk_box_append (self->header, button);
  self->column_buttons[n_players] = button;
}

static void
ml_heat_table_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed::drop");
  ml_panel_follow_drop_session (panel, "changed::odds");
}

static void
ml_heat_table_finalize (GObject *object)
{
  MlHeatTable *self = ML_HEAT_TABLE (object);

  g_clear_pointer (&self->source.odds, ml_odds_unref);
  g_array_unref (self->slots);
  g_array_unref (self->lines);
  g_hash_table_unref (self->flipped);

  G_OBJECT_CLASS (ml_heat_table_parent_class)->finalize (object);
}

static void
ml_heat_table_class_init (MlHeatTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_heat_table_finalize;
  ML_PANEL_CLASS (klass)->set_up = ml_heat_table_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_heat_table_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-heat-table"));
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, header);
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, scrolling);
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, body);
  gtk_widget_class_bind_template_child (widget_class, MlHeatTable, spacer);
  gtk_widget_class_bind_template_callback (widget_class, ml_panel_queue_refresh);
  gtk_widget_class_install_action (widget_class, "table.fold", "u", fold);
  gtk_widget_class_install_action (widget_class, "table.show-example", "(uu)", show_example);
}

static void
ml_heat_table_init (MlHeatTable *self)
{
  self->slots = ml_array_new (Slot);
  self->lines = ml_array_new (MlOddsRow);
  self->flipped = g_hash_table_new (NULL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    add_column_button (self, n);
}
