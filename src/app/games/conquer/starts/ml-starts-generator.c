#include "config.h"

#include "app/games/conquer/starts/ml-starts-widgets.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-rows.h"
#include "app/widgets/ml-controls.h"
#include "games/conquer/model/ml-start-marks.h"

#define MAX_VARIANTS 32
#define USUAL_SIDES 8

struct _MlStartsGenerator
{
  MlGenerator parent_instance;

  GtkListBox *counts;
  GtkListBox *distances;
  GtkListBox *terrain;
  GtkWidget *variant_section;
  GtkListBox *variant_rows;
  GtkWidget *rows[ML_N_START_NUMBERS];
  AdwBin *report;
  GtkLabel *replacing;

  MlView *view;
  MlStartOptions *options;
  int n_sides;
  GStrv variant_ids;
  gboolean variants_on[MAX_VARIANTS];
};

G_DEFINE_FINAL_TYPE (MlStartsGenerator, ml_starts_generator, ML_TYPE_GENERATOR)

typedef struct
{
  MlMap *map;
  MlId sheet;
  MlPicture *picture;
  MlStartOptions *options;
  GStrv variants;

  MlStartModule *module;
  MlStartPlan *plan;
} Request;

static const MlNumberRowInfo sides_row = { N_ ("Sides"), NULL, 2, ML_START_MAX_SIDES };

static const MlNumberRowInfo number_rows[ML_N_START_NUMBERS] = {
  [ML_START_TERRITORIES] = { N_ ("Territories Each"), NULL, 1, 9999 },
  [ML_START_NEUTRALS] = { N_ ("Neutrals Nearby"), NULL, 0, 9999 },
  [ML_START_TROOPS] = { N_ ("Starting Troops"), NULL, 0, 999, 1, N_ ("Auto") },
  [ML_START_SEPARATION_MIN] = { N_ ("Minimum Separation"), N_ ("From every rival"), 0, 9999, 1,
                                N_ ("Auto") },
  [ML_START_SEPARATION_MAX] = { N_ ("Maximum Separation"), N_ ("From the nearest rival"), 0, 9999,
                                1, N_ ("None") },
  [ML_START_RADIUS] = { N_ ("Radius"), N_ ("Around each centre"), 1, 9999 },
  [ML_START_GROWTH_RADIUS] = { N_ ("Grow Out To"), N_ ("Claiming territories on the way"), 0, 9999,
                               1, N_ ("None") },
};

static GStrv
list_variant_choices (MlStartsGenerator *self)
{
  guint count = self->variant_ids != NULL ? g_strv_length (self->variant_ids) : 0;
  GStrv choices = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    choices[i] = g_strconcat (self->variants_on[i] ? "" : "no-", self->variant_ids[i], NULL);
  return choices;
}

static gpointer
new_request (MlGenerator *generator)
{
  MlStartsGenerator *self = ML_STARTS_GENERATOR (generator);
  MlId sheet = ml_view_get_active_sheet (self->view);
  Request *request = g_new0 (Request, 1);

  request->sheet = sheet;
  g_set_object (&request->picture, ml_view_get_picture (self->view, sheet));
  request->map = ml_map_snapshot (ml_view_get_map (self->view));
  request->options = ml_start_options_copy (self->options);
  request->options->n_sides = self->n_sides;
  request->variants = list_variant_choices (self);
  return request;
}

static gboolean
run_request (gpointer data, MlGeneratorRun *run, GError **error)
{
  Request *request = data;

  request->options->seed = run->seed;
  request->module = ml_start_module_read (
      run->script, run->file, (const char *const *) request->variants, run->notices, error);
  if (request->module != NULL)
    request->plan = ml_start_plan_new (request->map, request->module, request->options, run->job,
                                       run->notices, error);
  if (request->plan == NULL)
    return FALSE;

  for (guint i = 0; i < request->plan->unmet->len; i++)
    ml_notices_add (run->notices, ML_LEVEL_WARNING, NULL, 0, "%s",
                    (const char *) request->plan->unmet->pdata[i]);
  run->preview =
      ml_start_preview_new (request->map, request->sheet, request->picture, request->plan);
  return TRUE;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_object_unref (request->map);
  g_clear_object (&request->picture);
  ml_start_options_free (request->options);
  g_strfreev (request->variants);
  g_clear_pointer (&request->module, ml_start_module_free);
  g_clear_pointer (&request->plan, ml_start_plan_free);
  g_free (request);
}

static void
show_variants (MlStartsGenerator *self, const MlStartModule *module)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const MlStartVariant *variants[MAX_VARIANTS];
  g_auto (GStrv) ids = NULL;
  guint count = 0;

  for (guint i = 0; i < module->variants->len && count < MAX_VARIANTS; i++)
    {
      variants[count] = module->variants->pdata[i];
      if (variants[count]->has_settings)
        g_strv_builder_add (builder, variants[count++]->id);
    }
  ids = g_strv_builder_end (builder);
  if (self->variant_ids != NULL
      && g_strv_equal ((const char *const *) ids, (const char *const *) self->variant_ids))
    return;

  g_strfreev (self->variant_ids);
  self->variant_ids = g_steal_pointer (&ids);
  ml_list_box_clear (self->variant_rows);
  for (guint i = 0; i < count; i++)
    {
      self->variants_on[i] = variants[i]->is_on;
      gtk_list_box_append (self->variant_rows, ml_switch_row_new (self, variants[i]->title, NULL,
                                                                  &self->variants_on[i]));
    }
  gtk_widget_set_visible (self->variant_section, count > 0);
}

static void
show_figures (MlStartsGenerator *self, const Request *request)
{
  GtkGrid *table = ml_start_table_new (request->plan->figures);

  for (guint i = 0; i < request->plan->positions->len; i++)
    {
      g_autofree char *names =
          ml_start_entries_describe (request->map, request->plan->positions->pdata[i]);

      ml_start_table_set_names (table, i + 1, names);
    }
  if (request->plan->neutrals->len > 0)
    ml_start_table_add_neutrals (table, request->plan->positions->len + 1,
                                 request->plan->neutrals->len);
  adw_bin_set_child (self->report, GTK_WIDGET (table));
}

static void
show_request (MlGenerator *generator, gpointer data)
{
  MlStartsGenerator *self = ML_STARTS_GENERATOR (generator);
  const Request *request = data;

  for (guint i = 0; i < ML_N_START_NUMBERS; i++)
    if (self->rows[i] != NULL)
      ml_number_row_show_implied (self->rows[i], request->plan->settings->numbers[i]);
  show_variants (self, request->module);
  ml_terrain_rows_show (self->terrain, generator, self->options, request->module,
                        request->plan->settings);
  show_figures (self, request);
}

static MlDocument *
accept_request (MlGenerator *generator, gpointer data)
{
  MlView *view = ML_STARTS_GENERATOR (generator)->view;
  const MlStartPlan *plan = ((Request *) data)->plan;
  g_autoptr (GArray) positions = ml_array_new (MlId);

  ml_map_apply_start_plan (ml_view_get_map (view), plan);
  ML_FOR_EACH_ITEM (MlItem, position, ml_view_get_map (view), ML_KIND_POSITION)
    g_array_append_val (positions, position->id);
  ml_selection_select_many (ml_view_get_selection (view), positions);
  ml_workspace_notify_edit (ml_view_get_workspace (view),
                            ngettext ("Placed %u starting position", "Placed %u starting positions",
                                      plan->positions->len),
                            plan->positions->len);
  return NULL;
}

/* Corrections were made to the old script, and would hide what the new one says. */
static void
script_replaced (MlGenerator *generator)
{
  MlStartsGenerator *self = ML_STARTS_GENERATOR (generator);

  for (guint i = 0; i < ML_N_START_NUMBERS; i++)
    if (self->rows[i] != NULL)
      self->options->numbers[i] = ML_START_AS_MODULE;
  ml_terrain_rows_clear (self->terrain);
  g_hash_table_remove_all (self->options->tags);
  g_clear_pointer (&self->variant_ids, g_strfreev);
}

static GtkWidget *
create_report (MlGenerator *generator)
{
  MlStartsGenerator *self = ML_STARTS_GENERATOR (generator);

  self->report =
      g_object_new (ADW_TYPE_BIN, "margin-top", 12, "margin-bottom", 12, "margin-end", 18, NULL);
  return GTK_WIDGET (self->report);
}

static void
ml_starts_generator_finalize (GObject *object)
{
  MlStartsGenerator *self = ML_STARTS_GENERATOR (object);

  g_clear_object (&self->view);
  ml_start_options_free (self->options);
  g_strfreev (self->variant_ids);

  G_OBJECT_CLASS (ml_starts_generator_parent_class)->finalize (object);
}

static void
ml_starts_generator_class_init (MlStartsGeneratorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlGeneratorClass *generator_class = ML_GENERATOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_starts_generator_finalize;

  generator_class->title = N_ ("Fair Starts");
  generator_class->accept_label = N_ ("Pl_ace");
  generator_class->script_kind = N_ ("Xconq Game Modules");
  generator_class->script_suffix = "g";
  generator_class->presets = ml_start_presets;
  generator_class->new_request = new_request;
  generator_class->run_request = run_request;
  generator_class->free_request = free_request;
  generator_class->accept_request = accept_request;
  generator_class->show_request = show_request;
  generator_class->script_replaced = script_replaced;
  generator_class->create_report = create_report;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-starts-generator"));
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, counts);
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, replacing);
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, distances);
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, terrain);
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, variant_section);
  gtk_widget_class_bind_template_child (widget_class, MlStartsGenerator, variant_rows);
}

static void
ml_starts_generator_init (MlStartsGenerator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->options = ml_start_options_new (0, 0);
}

/* As many as the map has now, or what suits its size; and enough for its pins. */
static int
suggest_sides (MlMap *map)
{
  g_autoptr (GArray) all_marks = ml_map_list_start_marks (map);
  guint count = ml_map_count (map, ML_KIND_POSITION);

  if (count < 2)
    count = MIN (USUAL_SIDES, ml_map_count (map, ML_KIND_PLACE) / 5);
  ML_FOR_EACH (const MlStartMarks, marks, all_marks)
    count = MAX (count, marks->pin);
  return CLAMP (count, 2, ML_START_MAX_SIDES);
}

static void
warn_of_replacing (MlStartsGenerator *self, guint count)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("This replaces the map’s %u starting position.",
                                 "This replaces the map’s %u starting positions.", count),
                       count);

  gtk_label_set_text (self->replacing, text);
  gtk_widget_set_visible (GTK_WIDGET (self->replacing), count > 0);
}

MlGenerator *
ml_starts_generator_new (MlView *view)
{
  MlStartsGenerator *self = g_object_new (ML_TYPE_STARTS_GENERATOR, NULL);

  self->view = g_object_ref (view);
  self->n_sides = suggest_sides (ml_view_get_map (view));
  warn_of_replacing (self, ml_map_count (ml_view_get_map (view), ML_KIND_POSITION));

  gtk_list_box_append (self->counts, ml_number_row_new (self, &sides_row, &self->n_sides));
  for (guint i = 0; i < ML_N_START_NUMBERS; i++)
    if (number_rows[i].title != NULL)
      {
        self->rows[i] = ml_number_row_new (self, &number_rows[i], &self->options->numbers[i]);
        gtk_list_box_append (i < ML_START_SEPARATION_MIN ? self->counts : self->distances,
                             self->rows[i]);
      }
  gtk_list_box_append (self->counts, ml_switch_row_new (self, _ ("Everything Else Neutral"), NULL,
                                                        &self->options->rest_neutral));
  gtk_list_box_append (self->distances, ml_switch_row_new (self, _ ("Claim the Whole Radius"),
                                                           _ ("Even without growing"),
                                                           &self->options->claims_radius));
  return ML_GENERATOR (self);
}
