#include "config.h"

#include "app/starts/ml-terrain-rows.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-rows.h"
#include "app/widgets/ml-controls.h"

/* A map can have hundreds of continents, and each row costs several controls. */
#define MAX_ROWS 40

static G_DEFINE_QUARK (ml_shown_terrains, shown_terrains)
static G_DEFINE_QUARK (ml_terrain_row_generator, generator)

static const MlNumberRowInfo number_rows[ML_N_TAG_NUMBERS] = {
  [ML_TAG_MINIMUM] = { N_ ("At Least"), N_ ("Within the radius"), -1, 999, 1, N_ ("Auto") },
  [ML_TAG_MAXIMUM] = { N_ ("At Most"), N_ ("Within the radius"), -1, 999, 1, N_ ("Auto") },
  [ML_TAG_FAVOUR] = { N_ ("Favour"), N_ ("In percent; 0 rules it out"), -1, 100, 1, N_ ("Auto") },
};

static void
on_match_changed (GtkDropDown *match, GParamSpec *property, MlTagOptions *options)
{
  gboolean is_none = gtk_drop_down_get_selected (match) == 0;

  g_free (options->terrain);
  options->terrain = g_strdup (
      is_none ? "" : gtk_string_object_get_string (gtk_drop_down_get_selected_item (match)));
  ml_generator_changed (g_object_get_qdata (G_OBJECT (match), generator_quark ()));
}

static GtkWidget *
create_match (MlGenerator *generator,
              MlTagOptions *options,
              const MlStartTag *tag,
              GPtrArray *terrains)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("No terrain"), NULL });
  GtkWidget *match = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Terrain that “%s” Stands For"), tag->name);

  for (guint i = 0; i < terrains->len; i++)
    gtk_string_list_append (names, terrains->pdata[i]);
  g_object_set (match, "selected", tag->terrain + 1, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                name, NULL);
  ml_widget_set_accessible_name (match, name);
  g_object_set_qdata (G_OBJECT (match), generator_quark (), generator);
  g_signal_connect (match, "notify::selected", G_CALLBACK (on_match_changed), options);
  return match;
}

static GtkWidget *
create_row (MlGenerator *generator,
            MlTagOptions *options,
            const MlStartTag *tag,
            GPtrArray *terrains)
{
  g_autofree char *title =
      g_markup_escape_text (tag->name[0] != '\0' ? tag->name : _ ("Without a Tag"), -1);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  if (terrains->len > 0)
    adw_expander_row_add_action (row, create_match (generator, options, tag, terrains));
  for (guint i = 0; i < ML_N_TAG_NUMBERS; i++)
    adw_expander_row_add_row (row,
                              ml_number_row_new (generator, &number_rows[i], &options->numbers[i]));
  return GTK_WIDGET (row);
}

void
ml_terrain_rows_clear (GtkListBox *list)
{
  ml_list_box_clear (list);
  g_object_set_qdata (G_OBJECT (list), shown_terrains_quark (), NULL);
}

void
ml_terrain_rows_show (GtkListBox *list,
                      MlGenerator *generator,
                      MlStartOptions *options,
                      const MlStartModule *module,
                      const MlStartSettings *settings)
{
  GPtrArray *terrains = module->types[ML_XCONQ_TERRAIN];
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint i = 0; i < terrains->len; i++)
    g_string_append_printf (key, "%s\n", (const char *) terrains->pdata[i]);
  if (g_strcmp0 (key->str, g_object_get_qdata (G_OBJECT (list), shown_terrains_quark ())) == 0)
    return;

  ml_terrain_rows_clear (list);
  g_object_set_qdata_full (G_OBJECT (list), shown_terrains_quark (), g_strdup (key->str), g_free);
  for (guint i = 0; i < MIN (settings->tags->len, MAX_ROWS); i++)
    {
      const MlStartTag *tag = &g_array_index (settings->tags, MlStartTag, i);

      gtk_list_box_append (
          list,
          create_row (generator, ml_start_options_ensure_tag (options, tag->name), tag, terrains));
    }
}
