#include "config.h"

#include "app/games/conquer/play/ml-drop-widgets.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-colour-label.h"
#include "games/conquer/play/ml-remedy-search.h"
#include "model/ml-describe.h"

typedef struct
{
  MlAdviceSource source;
  const MlProblem *problem;
  GPtrArray *remedies;
} Search;

struct _MlRemedyBox
{
  GtkBox parent_instance;

  Search search;
  MlJob *job;
};

G_DEFINE_FINAL_TYPE (MlRemedyBox, ml_remedy_box, GTK_TYPE_BOX)

static GtkWidget *
caption_new (const char *text, float xalign)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "hexpand", xalign == 0,
                       "css-classes", (const char *[]){ "caption", NULL }, NULL);
}

static void
add_chances (GtkGrid *grid,
             int row,
             const char *title,
             const MlChance *chances,
             MlPlayerRange players)
{
  gtk_grid_attach (grid, caption_new (title, 0), 0, row, 1, 1);
  for (int n = (int) players.fewest; n <= (int) players.most; n++)
    {
      MlColourLabel *cell = g_object_new (ML_TYPE_COLOUR_LABEL, NULL);

      ml_colour_label_set_chance (cell, chances[n]);
      gtk_grid_attach (grid, GTK_WIDGET (cell), n, row, 1, 1);
    }
}

static GtkWidget *
comparison_new (const MlRemedy *remedy, MlPlayerRange players)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 1, "column-spacing", 1, NULL);

  gtk_grid_attach (grid, caption_new (_ ("Players"), 0), 0, 0, 1, 1);
  for (int n = (int) players.fewest; n <= (int) players.most; n++)
    {
      g_autofree char *text = g_strdup_printf ("%d", n);

      gtk_grid_attach (grid, caption_new (text, 0.5F), n, 0, 1, 1);
    }
  add_chances (grid, 1, _ ("Before, %"), remedy->before, players);
  add_chances (grid, 2, _ ("After, %"), remedy->after, players);
  return GTK_WIDGET (grid);
}

static void
add_remedy (MlRemedyBox *self, guint index)
{
  const MlRemedy *remedy = g_ptr_array_index (self->search.remedies, index);
  g_autofree char *description = ml_remedy_describe (remedy, self->search.source.odds->rules->map);
  g_autofree char *name = g_strdup_printf (_ ("Apply: %s"), description);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 4, NULL);
  GtkWidget *label = ml_paragraph_new (description, "heading");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Apply")), "valign",
                    GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "text-button", NULL }, NULL);

  ml_widget_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "remedy.apply");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), button);

  gtk_box_append (GTK_BOX (self), row);
  if (remedy->bonus != 0)
    gtk_box_append (GTK_BOX (self), comparison_new (remedy, self->search.source.fairness.players));
  if (ml_remedy_get_caveat (remedy) != NULL)
    gtk_box_append (GTK_BOX (self), ml_paragraph_new (ml_remedy_get_caveat (remedy), "dim-label"));
}

static void
on_found (gpointer owner, gpointer search)
{
  MlRemedyBox *self = owner;
  GPtrArray *remedies = self->search.remedies = g_steal_pointer (&((Search *) search)->remedies);

  ml_box_clear (GTK_BOX (self));
  for (guint i = 0; i < remedies->len; i++)
    add_remedy (self, i);
  if (remedies->len == 0)
    gtk_box_append (
        GTK_BOX (self),
        ml_paragraph_new (self->search.problem->subject != 0
                              ? _ ("No small change helps. Try requiring more of its territories.")
                              : _ ("A few neutrals would not be enough."),
                          "dim-label"));
}

static void
find (gpointer data, MlJob *job)
{
  Search *search = data;

  search->remedies =
      ml_remedies_find (search->source.odds, search->problem, search->source.fairness, job);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  ml_advice_source_clear (&search->source);
  g_clear_pointer (&search->remedies, g_ptr_array_unref);
  g_free (search);
}

void
ml_remedy_box_search (MlRemedyBox *self)
{
  static const MlJobFuncs funcs = { find, on_found, search_free };
  Search search = { ml_advice_source_copy (&self->search.source), self->search.problem };

  ml_job_start (&self->job, self, &funcs, g_memdup2 (&search, sizeof search));

  ml_box_clear (GTK_BOX (self));
  gtk_box_append (GTK_BOX (self),
                  ml_paragraph_new (_ ("Looking for the smallest remedy…"), "dim-label"));
}

static void
announce (MlWorkspace *workspace, const MlRemedy *remedy)
{
  MlMap *map = ml_workspace_get_map (workspace);
  const MlItem *bonus = ml_map_get (map, remedy->bonus);
  g_autofree char *title = bonus != NULL ? ml_map_dup_title (map, bonus) : NULL;

  if (bonus != NULL)
    ml_workspace_notify_edit (workspace, _ ("“%s” is now dealt less often"), title);
  else
    ml_workspace_notify_edit (workspace, "%s", _ ("The start no longer favours the first player"));
}

static void
apply (GtkWidget *widget, const char *name, GVariant *index)
{
  g_autoptr (MlRemedyBox) self = g_object_ref (ML_REMEDY_BOX (widget));
  const MlRemedy *remedy = g_ptr_array_index (self->search.remedies, g_variant_get_uint32 (index));
  MlView *view = ml_view_for_widget (widget);
  g_autoptr (MlEdit) edit = NULL;

  if (!ml_advice_source_is_current (&self->search.source, view))
    return;

  edit = ml_edit_begin (ml_view_get_map (view), ml_remedy_get_name (remedy));
  ml_remedy_apply (remedy, edit);
  ml_edit_commit (edit);

  ml_view_focus (view);
  announce (ml_view_get_workspace (view), remedy);
}

static void
ml_remedy_box_dispose (GObject *object)
{
  MlRemedyBox *self = ML_REMEDY_BOX (object);

  g_clear_pointer (&self->search.remedies, g_ptr_array_unref);
  ml_advice_source_clear (&self->search.source);

  G_OBJECT_CLASS (ml_remedy_box_parent_class)->dispose (object);
}

static void
ml_remedy_box_class_init (MlRemedyBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ml_remedy_box_dispose;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "remedy.apply", "u", apply);
}

static void
ml_remedy_box_init (MlRemedyBox *self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Find a Remedy"), "halign", GTK_ALIGN_START, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (ml_remedy_box_search), self);
  gtk_box_append (GTK_BOX (self), button);
}

MlRemedyBox *
ml_remedy_box_new (const MlAdviceSource *source, const MlProblem *problem)
{
  MlRemedyBox *self = g_object_new (ML_TYPE_REMEDY_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);

  self->search = (Search){ ml_advice_source_copy (source), problem };
  return self;
}
