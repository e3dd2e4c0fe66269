#include "config.h"

#include "app/picture/ml-language-choice.h"

#include "imaging/names/ml-ocr.h"

GStrv
ml_language_choice_fill (GtkDropDown *choice)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  GStrv codes = ml_ocr_list_languages ();

  for (guint i = 0; codes[i] != NULL; i++)
    gtk_string_list_take (titles, ml_ocr_describe_language (codes[i]));
  gtk_drop_down_set_model (choice, G_LIST_MODEL (titles));
  gtk_widget_set_visible (GTK_WIDGET (choice), codes[0] != NULL);
  return codes;
}
