#include "config.h"

#include "app/problems/ml-fix-list.h"

#include <glib/gi18n.h>

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_list_item_set_activatable (list_item, FALSE);
  gtk_list_item_set_child (list_item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "margin-start", 10, "margin-end", 10,
                                         "margin-top", 4, "margin-bottom", 4, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (list_item)),
                        gtk_string_object_get_string (gtk_list_item_get_item (list_item)));
}

static char *
describe_in_markup (const MlAppliedFix *fix)
{
  g_autofree char *problem =
      fix->origin.line > 0 ? g_strdup_printf (_ ("Line %u: %s"), fix->origin.line, fix->message)
                           : g_strdup (fix->message);

  return g_markup_printf_escaped ("%s → <b>%s</b>", problem, fix->label);
}

void
ml_fix_list_show (GtkListView *list, MlAppliedFixes *applied)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkStringList *rows = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (rows));

  for (guint i = 0; applied != NULL && i < applied->len; i++)
    gtk_string_list_take (rows, describe_in_markup (g_ptr_array_index (applied, i)));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  gtk_list_view_set_model (list, GTK_SELECTION_MODEL (selection));
  gtk_list_view_set_factory (list, factory);
}
