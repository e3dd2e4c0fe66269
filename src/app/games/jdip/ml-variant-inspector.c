#include "config.h"

#include "app/games/jdip/ml-jdip-panels.h"

#include <glib/gi18n.h>

#include "games/jdip/model/ml-province-edits.h"
#include "games/jdip/model/ml-turn.h"
#include "games/jdip/model/ml-variant-edits.h"

struct _MlVariantInspector
{
  MlPluginPanel parent_instance;

  MlField *name;
  MlField *version;
  MlField *aliases;
  GtkCheckButton *is_default;
  MlChoice *season;
  MlChoice *phase;
  MlField *year;
  GtkCheckButton *allows_bc;
  MlField *centres;
  MlField *idle_years;
  MlField *game_length;
  GtkWidget *options;
  GtkTextBuffer *description;
  MlChoice *option_choices[ML_N_RULE_OPTIONS];
};

G_DEFINE_FINAL_TYPE (MlVariantInspector, ml_variant_inspector, ML_TYPE_PLUGIN_PANEL)

/* Variants may share a name: jDip tells them apart by name and version, and the checks report
 * clashes. */
static char *
refuse_name (MlPanel *self, const char *name)
{
  return NULL;
}

static void
on_default_toggled (MlVariantInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Default Variant"));

  if (edit != NULL)
    ml_edit_set_default_variant (edit, ml_panel_get_subject_id (self),
                                 gtk_check_button_get_active (self->is_default));
  ml_edit_commit (edit);
}

/* The other field is adjusted to suit, so that the turn is always one that jDip can start at. */
static MlTurn
read_turn (MlVariantInspector *self, GtkWidget *changed)
{
  MlTurn turn = { ml_choice_get_value (self->season), 0, ml_choice_get_value (self->phase) };
  MlNumber year = ml_number_parse (ml_field_get_text (self->year), FALSE);

  turn.year = year.value != 0 ? (int) year.value : 1;
  if (turn.phase == ML_JDIP_PHASE_ADJUSTMENT && changed != GTK_WIDGET (self->season))
    turn.season = ML_SEASON_FALL;
  if (turn.season == ML_SEASON_NONE)
    turn.season = ML_SEASON_SPRING;
  if (!ml_turn_is_legal (turn))
    turn.phase = ML_JDIP_PHASE_MOVEMENT;
  return turn;
}

static void
on_turn_changed (MlVariantInspector *self, GtkWidget *changed)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Starting Time"));
  g_autofree char *turn = ml_turn_to_string (read_turn (self, changed));

  if (edit != NULL)
    ml_jdip_set_string (
        &((MlVariant *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->turn, turn);
  ml_edit_commit (edit);
}

static void
on_option_chosen (MlVariantInspector *self, MlChoice *choice)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Set Rule Option"));

  for (guint i = 0; edit != NULL && i < ML_N_RULE_OPTIONS; i++)
    if (self->option_choices[i] == choice)
      ml_edit_set_rule (edit, ml_panel_get_subject_id (self), &ml_rule_options[i],
                        ml_choice_get_value (choice));
  ml_edit_commit (edit);
}

static char *
dup_description (MlVariantInspector *self)
{
  char *text;

  g_object_get (self->description, "text", &text, NULL);
  return g_strstrip (text);
}

/* A run of typing is one step. */
static void
on_description_changed (MlVariantInspector *self)
{
  g_autoptr (MlEdit) edit = ml_plugin_panel_begin_edit (self, _ ("Edit Description"));
  g_autofree char *key = g_strdup_printf ("description %u", ml_panel_get_subject_id (self));
  g_autofree char *text = dup_description (self);

  if (edit == NULL
      || g_strcmp0 (((const MlVariant *) ml_panel_get_subject (self))->description, text) == 0)
    return;
  ml_edit_set_merge_key (edit, key);
  ml_jdip_set_string (
      &((MlVariant *) ml_edit_modify (edit, ml_panel_get_subject_id (self)))->description, text);
  ml_edit_commit (edit);
}

static void
show_turn (MlVariantInspector *self, MlTurn turn)
{
  ml_choice_begin (self->season);
  for (MlSeason season = 0; season < ML_SEASON_NONE; season++)
    ml_choice_add (self->season, ml_season_get_label (season), season);
  ml_choice_end (self->season, turn.season, NULL);

  ml_choice_begin (self->phase);
  for (MlJdipPhase phase = 0; phase < ML_JDIP_PHASE_NONE; phase++)
    ml_choice_add (self->phase, ml_jdip_phase_get_label (phase), phase);
  ml_choice_end (self->phase, turn.phase, NULL);

  ml_field_set_number (self->year, &(MlNumber){ .value = turn.year, .is_valid = turn.year != 0 });
}

static void
show_option (MlChoice *choice, const MlRuleOption *option, const MlVariant *variant)
{
  ml_choice_begin (choice);
  for (guint i = 0; option->values[i] != NULL; i++)
    ml_choice_add (choice, _ (option->value_labels[i]), i);
  ml_choice_end (choice, ml_variant_get_rule (variant, option), NULL);
}

static void
ml_variant_inspector_refresh (MlPluginPanel *panel)
{
  MlVariantInspector *self = ML_VARIANT_INSPECTOR (panel);
  const MlVariant *variant = ml_panel_get_subject (self);
  g_autofree char *shown = dup_description (self);

  gtk_check_button_set_active (self->is_default, variant->is_default);
  show_turn (self, ml_turn_parse (variant->turn));
  for (guint i = 0; i < ML_N_RULE_OPTIONS; i++)
    show_option (self->option_choices[i], &ml_rule_options[i], variant);
  if (g_strcmp0 (shown, variant->description) != 0)
    gtk_text_buffer_set_text (self->description,
                              variant->description != NULL ? variant->description : "", -1);
}

static void
add_options (MlVariantInspector *self)
{
  for (guint i = 0; i < ML_N_RULE_OPTIONS; i++)
    {
      self->option_choices[i] =
          g_object_new (ML_TYPE_CHOICE, "title", _ (ml_rule_options[i].label), NULL);
      g_signal_connect_swapped (self->option_choices[i], "chosen", G_CALLBACK (on_option_chosen),
                                self);
      gtk_box_append (GTK_BOX (self->options), GTK_WIDGET (self->option_choices[i]));
    }
}

static void
ml_variant_inspector_class_init (MlVariantInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ML_PANEL_CLASS (klass)->subject_class = &ml_variant_class;
  ML_PANEL_CLASS (klass)->refuse_name = refuse_name;
  ML_PLUGIN_PANEL_CLASS (klass)->refresh = ml_variant_inspector_refresh;

  g_type_ensure (ML_TYPE_GRAPHICS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-variant-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, name);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, version);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, aliases);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, is_default);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, season);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, phase);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, year);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, allows_bc);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, centres);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, idle_years);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, game_length);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, options);
  gtk_widget_class_bind_template_child (widget_class, MlVariantInspector, description);
  gtk_widget_class_bind_template_callback (widget_class, on_default_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_description_changed);
}

static void
ml_variant_inspector_init (MlVariantInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_options (self);
  ml_panel_bind_name (self, self->name, _ ("Rename Variant"));
  ml_plugin_panel_bind_text (self, self->version, G_STRUCT_OFFSET (MlVariant, version), "1.0",
                             _ ("Set Version"));
  ml_plugin_panel_bind_text (self, self->aliases, G_STRUCT_OFFSET (MlVariant, aliases), NULL,
                             _ ("Set Aliases"));
  ml_plugin_panel_bind_flag (self, self->allows_bc, G_STRUCT_OFFSET (MlVariant, allows_bc),
                             _ ("Set Starting Time"));
  ml_panel_bind_number (self, self->centres,
                        G_STRUCT_OFFSET (MlVariant, victory[ML_VICTORY_CENTRES]),
                        _ ("Set Victory Condition"));
  ml_panel_bind_number (self, self->idle_years,
                        G_STRUCT_OFFSET (MlVariant, victory[ML_VICTORY_IDLE_YEARS]),
                        _ ("Set Victory Condition"));
  ml_panel_bind_number (self, self->game_length,
                        G_STRUCT_OFFSET (MlVariant, victory[ML_VICTORY_GAME_LENGTH]),
                        _ ("Set Victory Condition"));
}
