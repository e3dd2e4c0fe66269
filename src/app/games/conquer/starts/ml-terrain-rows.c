#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-rows.h"
#include "app/widgets/ml-controls.h"

/* A map can have hundreds of continents, and each row costs several controls. */
#define BATCH 40

typedef struct
{
  MlGenerator *generator;
  MlStartOptions *options;
  GStrv terrains;
  GStrv tags;
  int *matches; /* by tag: the index of its terrain, or -1 */
  guint n_rows;
} Shown;

static G_DEFINE_QUARK (ml_terrain_rows_shown, shown)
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
create_match (const Shown *shown, guint tag, MlTagOptions *options)
{
  GtkStringList *names = gtk_string_list_new ((const char *[]){ _ ("No terrain"), NULL });
  GtkWidget *match = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Terrain that “%s” Stands For"), shown->tags[tag]);

  gtk_string_list_splice (names, 1, 0, (const char *const *) shown->terrains);
  g_object_set (match, "selected", shown->matches[tag] + 1, "valign", GTK_ALIGN_CENTER,
                "tooltip-text", name, NULL);
  ml_widget_set_accessible_name (match, name);
  g_object_set_qdata (G_OBJECT (match), generator_quark (), shown->generator);
  g_signal_connect (match, "notify::selected", G_CALLBACK (on_match_changed), options);
  return match;
}

static GtkWidget *
create_row (const Shown *shown, guint tag)
{
  const char *name = shown->tags[tag];
  MlTagOptions *options = ml_start_options_ensure_tag (shown->options, name);
  g_autofree char *title = g_markup_escape_text (name[0] != '\0' ? name : _ ("Without a Tag"), -1);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);

  if (shown->terrains[0] != NULL)
    adw_expander_row_add_action (row, create_match (shown, tag, options));
  for (guint i = 0; i < ML_N_TAG_NUMBERS; i++)
    adw_expander_row_add_row (
        row, ml_number_row_new (shown->generator, &number_rows[i], &options->numbers[i]));
  return GTK_WIDGET (row);
}

static void
free_shown (gpointer data)
{
  Shown *shown = data;

  g_strfreev (shown->terrains);
  g_strfreev (shown->tags);
  g_free (shown->matches);
  g_free (shown);
}

static void add_batch (GtkListBox *list);

static void
on_more_clicked (GtkListBox *list)
{
  const Shown *shown = g_object_get_qdata (G_OBJECT (list), shown_quark ());
  int first = (int) shown->n_rows;
  GtkListBoxRow *more = gtk_list_box_get_row_at_index (list, first);

  add_batch (list);
  gtk_widget_child_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, first + 1)),
                          GTK_DIR_TAB_FORWARD);
  gtk_list_box_remove (list, GTK_WIDGET (more));
}

static GtkWidget *
create_more_row (GtkListBox *list, guint count)
{
  g_autofree char *label =
      g_strdup_printf (ngettext ("Show %u More Tag", "Show %u More Tags", count), count);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE,
                                    "height-request", 46, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_more_clicked), list);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", button, "focusable", FALSE, NULL);
}

static void
add_batch (GtkListBox *list)
{
  Shown *shown = g_object_get_qdata (G_OBJECT (list), shown_quark ());
  guint n_tags = g_strv_length (shown->tags);

  for (guint end = MIN (shown->n_rows + BATCH, n_tags); shown->n_rows < end; shown->n_rows++)
    gtk_list_box_append (list, create_row (shown, shown->n_rows));
  if (shown->n_rows < n_tags)
    gtk_list_box_append (list, create_more_row (list, MIN (n_tags - shown->n_rows, BATCH)));
}

void
ml_terrain_rows_clear (GtkListBox *list)
{
  ml_list_box_clear (list);
  g_object_set_qdata (G_OBJECT (list), shown_quark (), NULL);
}

void
ml_terrain_rows_show (GtkListBox *list,
                      MlGenerator *generator,
                      MlStartOptions *options,
                      const MlStartModule *module,
                      const MlStartSettings *settings)
{
  GPtrArray *types = module->types[ML_XCONQ_TERRAIN];
  g_auto (GStrv) terrains = g_new0 (char *, types->len + 1);
  Shown *shown = g_object_get_qdata (G_OBJECT (list), shown_quark ());
  guint n_tags = settings->tags->len;

  for (guint i = 0; i < types->len; i++)
    terrains[i] = g_strdup (types->pdata[i]);
  if (shown != NULL
      && g_strv_equal ((const char *const *) terrains, (const char *const *) shown->terrains))
    return;

  shown = g_new (Shown, 1);
  *shown = (Shown){ generator, options, g_steal_pointer (&terrains), g_new0 (char *, n_tags + 1),
                    g_new (int, n_tags) };
  for (guint i = 0; i < n_tags; i++)
    {
      shown->tags[i] = g_strdup (g_array_index (settings->tags, MlStartTag, i).name);
      shown->matches[i] = g_array_index (settings->tags, MlStartTag, i).terrain;
    }

  ml_terrain_rows_clear (list);
  g_object_set_qdata_full (G_OBJECT (list), shown_quark (), shown, free_shown);
  add_batch (list);
}
