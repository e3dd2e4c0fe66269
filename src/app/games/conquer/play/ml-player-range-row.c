#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

struct _MlPlayerRangeRow
{
  MlPanel parent_instance;

  GtkDropDown *fewest, *most;
};

G_DEFINE_FINAL_TYPE (MlPlayerRangeRow, ml_player_range_row, ML_TYPE_PANEL)

static void
ml_player_range_row_refresh (MlPanel *panel)
{
  MlPlayerRangeRow *self = ML_PLAYER_RANGE_ROW (panel);
  MlPlayerRange range = ml_map_get_player_range (ml_panel_get_map (self));

  gtk_drop_down_set_selected (self->fewest, range.fewest - ML_MIN_PLAYERS);
  gtk_drop_down_set_selected (self->most, range.most - ML_MIN_PLAYERS);
}

/* The end that was chosen pushes the other along. */
static void
on_selected (MlPlayerRangeRow *self, GParamSpec *spec, GtkDropDown *end)
{
  guint chosen = ML_MIN_PLAYERS + gtk_drop_down_get_selected (end);
  g_autoptr (MlEdit) edit = NULL;
  MlPlayerRange range;

  if (ml_panel_is_refreshing (self))
    return;

  range = ml_map_get_player_range (ml_panel_get_map (self));
  edit = ml_edit_begin (ml_panel_get_map (self), _ ("Set Range of Players"));
  ml_edit_set_player_range (edit, end == self->fewest
                                      ? (MlPlayerRange){ chosen, MAX (chosen, range.most) }
                                      : (MlPlayerRange){ MIN (chosen, range.fewest), chosen });
  ml_edit_commit (edit);
}

static void
ml_player_range_row_class_init (MlPlayerRangeRowClass *klass)
{
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_NOTE);
  ML_PANEL_CLASS (klass)->refresh = ml_player_range_row_refresh;
}

static GtkDropDown *
add_end (MlPlayerRangeRow *self, GtkBox *box, const char *name)
{
  g_autoptr (GtkStringList) counts = gtk_string_list_new (NULL);
  GtkWidget *end;

  for (guint n = ML_MIN_PLAYERS; n <= ML_MAX_PLAYERS; n++)
    gtk_string_list_take (counts, g_strdup_printf ("%u", n));
  end = g_object_new (GTK_TYPE_DROP_DOWN, "model", counts, "valign", GTK_ALIGN_CENTER, NULL);
  ml_widget_set_tooltip_and_name (end, name);
  g_signal_connect_swapped (end, "notify::selected", G_CALLBACK (on_selected), self);
  gtk_box_append (box, end);
  return GTK_DROP_DOWN (end);
}

static void
ml_player_range_row_init (MlPlayerRangeRow *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *title = ml_paragraph_new (_ ("Player range"), NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_tooltip_text (
      title,
      _ ("The numbers of players that the map is meant for. Advice and checks leave out the others."));
  gtk_box_append (box, title);
  self->fewest = add_end (self, box, _ ("Fewest Players"));
  gtk_box_append (box, gtk_label_new ("–"));
  self->most = add_end (self, box, _ ("Most Players"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
