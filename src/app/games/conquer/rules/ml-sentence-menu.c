#include "config.h"

#include "app/games/conquer/rules/ml-sentence-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/ml-controls.h"

typedef struct
{
  MlRuleForm form;
  guint n_sets;
  const char *label;
} Sentence;

static const Sentence sentences[] = {
  { ML_FORM_ALL, 1, N_ ("+N for _All of a Set") },
  { ML_FORM_ANY, 1, N_ ("+N for An_y M of a Set") },
  { ML_FORM_EVERY, 1, N_ ("+N for _Every M Held") },
  { ML_FORM_TIERS, 1, N_ ("T_iers: the More Held, the More Troops") },
  { ML_FORM_PAIRS, 2, N_ ("+N for Each _Pair From Two Sets") },
  { ML_FORM_PAIRS, 3, N_ ("+N for Each _Triple From Three Sets") },
  { ML_FORM_PARTNERS, 0, N_ ("+N for Each Held _With Its Partner") },
  { ML_FORM_ADJOINING, 1, N_ ("+N for M Ad_joining Territories") },
};

static const char *
get_name (const Sentence *sentence)
{
  return sentence->n_sets == 3 ? "triples" : ml_rule_form_get_name (sentence->form);
}

GMenuModel *
ml_sentence_menu_new (const char *action)
{
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", get_name (&sentences[i]), NULL);

      g_menu_append (menu, _ (sentences[i].label), detailed);
    }
  return G_MENU_MODEL (menu);
}

gboolean
ml_sentence_from_name (const char *name, MlRuleForm *form, guint *n_sets)
{
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (g_str_equal (get_name (&sentences[i]), name))
      {
        *form = sentences[i].form;
        *n_sets = sentences[i].n_sets;
        return TRUE;
      }
  return FALSE;
}

struct _MlNewRuleButton
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MlNewRuleButton, ml_new_rule_button, ADW_TYPE_BIN)

static void
ml_new_rule_button_class_init (MlNewRuleButtonClass *klass)
{
}

static void
ml_new_rule_button_init (MlNewRuleButton *self)
{
  g_autoptr (GMenuModel) menu = ml_sentence_menu_new ("win.new-rule");
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("New Rule"), "menu-model", menu, "direction",
                    GTK_ARROW_UP, "tooltip-text", _ ("A bonus in the words of your legend"), NULL);

  ml_widget_set_accessible_name (button, _ ("New Rule"));
  adw_bin_set_child (ADW_BIN (self), button);
}
