#include "config.h"

#include "app/picture/ml-mismatch-list.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

/* Kept on the GtkListItem. */
typedef struct
{
  MlMismatchList *list;
  GtkListItem *item;
  GtkWidget *names, *reason, *yes, *no;
} Row;

static void
on_clicked (GtkWidget *button, Row *row)
{
  ml_mismatch_list_resolve (row->list, gtk_list_item_get_position (row->item), 1,
                            button == row->yes);
}

static GtkWidget *
add_button (Row *row, GtkWidget *box, const char *icon_name)
{
  GtkWidget *button = ml_icon_button_new (icon_name, "");

  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), row);
  gtk_widget_set_focusable (button, FALSE);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static GtkWidget *
add_label (GtkWidget *box)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
set_up_row (MlMismatchList *list, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  Row *row = g_new (Row, 1);

  gtk_box_append (GTK_BOX (box), text);
  *row = (Row){ list, item, add_label (text) };
  row->reason = add_label (text);
  row->yes = add_button (row, box, "object-select-symbolic");
  row->no = add_button (row, box, "window-close-symbolic");
  gtk_widget_add_css_class (row->reason, "caption");
  gtk_widget_add_css_class (row->reason, "dim-label");
  g_object_set_data_full (G_OBJECT (item), "ml-row", row, g_free);
  gtk_list_item_set_child (item, box);
}

static char *
explain (const MlBorderGuess *guess, const char *type)
{
  double percent = MIN (floor (guess->certainty * 100), 99);

  if (type != NULL)
    /* Translators: a type of link, such as “Fleet Link”. */
    return percent > 0 ? g_strdup_printf (_ ("%s, %.0f%% sure"), type, percent) : g_strdup (type);
  if (guess->only_from != 0)
    return g_strdup_printf (_ ("Arrow, %.0f%% sure"), percent);
  if (guess->clue == ML_CLUE_SHARED_EDGE)
    return g_strdup_printf (_ ("Shared edge, %.0f%% sure"), percent);
  if (guess->clue == ML_CLUE_DRAWN_LINE)
    return g_strdup_printf (_ ("Drawn line, %.0f%% sure"), percent);
  return g_strdup_printf (_ ("Close together, %.0f%% sure"), percent);
}

static const char *
get_name (MlMap *map, MlId id)
{
  const MlItem *item = ml_map_get (map, id);

  return item != NULL ? item->name : "";
}

static char *
name_pair (MlMap *map, const MlBorderGuess *guess)
{
  const char *a = get_name (map, guess->a), *b = get_name (map, guess->b);

  if (guess->only_from != 0)
    return g_strjoin (" → ", get_name (map, guess->only_from), guess->only_from == guess->a ? b : a,
                      NULL);
  /* Translators: two territories that may have a border. */
  return g_strdup_printf (_ ("%s – %s"), a, b);
}

static void
name_button (GtkWidget *button, char *name)
{
  ml_widget_set_tooltip_and_name (button, name);
  g_free (name);
}

static void
bind_row (MlMismatchList *list, GtkListItem *item)
{
  Row *row = g_object_get_data (G_OBJECT (item), "ml-row");
  const MlBorderGuess *guess = ml_mismatch_list_get (list, gtk_list_item_get_position (item));
  MlMap *map = ml_mismatch_list_get_map (list);
  gboolean is_unlinked = ml_mismatch_list_get_kind (list) == ML_MISMATCH_UNLINKED;
  g_autofree char *names = name_pair (map, guess);
  const MlGame *game = ml_map_get_game (map);
  const char *type = game->tracing != NULL ? _ (game->link_types[guess->type].label) : NULL;
  g_autofree char *reason = explain (guess, type);
  g_autofree char *subject = g_strjoin (", ", names, type, NULL);

  gtk_label_set_label (GTK_LABEL (row->names), names);
  gtk_widget_set_tooltip_text (row->names, names);
  gtk_label_set_label (GTK_LABEL (row->reason), reason);
  gtk_widget_set_visible (row->reason, is_unlinked || type != NULL);
  name_button (row->yes, g_strdup_printf (is_unlinked ? _ ("Add %s") : _ ("Keep %s"), subject));
  name_button (row->no,
               g_strdup_printf (is_unlinked ? _ ("Dismiss %s") : _ ("Remove %s"), subject));
}

GtkListItemFactory *
ml_mismatch_row_factory_new (MlMismatchList *list)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_row), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_row), list, G_CONNECT_SWAPPED);
  return factory;
}
