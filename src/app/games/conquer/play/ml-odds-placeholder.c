#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

struct _MlOddsPlaceholder
{
  MlPanel parent_instance;

  GtkStack *stack;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (MlOddsPlaceholder, ml_odds_placeholder, ML_TYPE_PANEL)

enum
{
  PROP_CONTENT = 1,
};

static void
ml_odds_placeholder_refresh (MlPanel *panel)
{
  MlOddsPlaceholder *self = ML_ODDS_PLACEHOLDER (panel);
  MlDropSession *session = ml_panel_get_drop_session (self);

  gtk_stack_set_visible_child_name (
      self->stack, ml_drop_session_get_odds (session) != NULL ? "content" : "progress");
  gtk_progress_bar_set_fraction (self->progress, ml_drop_session_get_progress (session));
}

static void
ml_odds_placeholder_set_up (MlPanel *panel)
{
  ml_panel_follow_drop_session (panel, "changed");
}

static void
ml_odds_placeholder_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_CONTENT)
    gtk_stack_add_named (ML_ODDS_PLACEHOLDER (object)->stack, g_value_get_object (value),
                         "content");
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
ml_odds_placeholder_class_init (MlOddsPlaceholderClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ml_odds_placeholder_set_property;
  ML_PANEL_CLASS (klass)->set_up = ml_odds_placeholder_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_odds_placeholder_refresh;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
ml_odds_placeholder_init (MlOddsPlaceholder *self)
{
  const char *text = _ ("Working out the odds…");

  self->progress =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "text", text, "show-text", TRUE, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request", 240, NULL);
  ml_widget_set_accessible_name (self->progress, text);

  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (self->stack, GTK_WIDGET (self->progress), "progress");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
