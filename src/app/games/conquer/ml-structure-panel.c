#include "config.h"

#include "app/games/conquer/ml-conquer-panels.h"

#include <glib/gi18n.h>

#include "games/conquer/model/ml-conquer.h"

#define INDENT 16
#define MAX_INDENTS 6
#define MAX_ROWS 400

struct _MlStructurePanel
{
  MlPanel parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (MlStructurePanel, ml_structure_panel, ML_TYPE_PANEL)

typedef struct
{
  MlStructurePanel *panel;
  GHashTable *expanded; /* each continent is opened once, which also ends cycles */
  guint n_rows;
} Outline;

static void
add_row (Outline *outline, const char *text, MlId id, guint depth)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                    "margin-start", (int) MIN (depth, MAX_INDENTS) * INDENT, NULL);

  ml_widget_set_css_class (label, "heading", depth == 0);
  g_object_set_data (G_OBJECT (label), "ml-id", GUINT_TO_POINTER (id));
  gtk_list_box_append (outline->panel->list, label);
  outline->n_rows++;
}

static void
add_relations (Outline *outline, const MlContinent *continent, guint depth)
{
  MlMap *map = ml_panel_get_map (outline->panel);

  if (!g_hash_table_add (outline->expanded, (gpointer) continent))
    return;

  ML_FOR_EACH (const MlMember, member, continent->group.members)
    {
      const MlContinent *part = ml_map_get_continent (map, member->ref.id);
      g_autofree char *text = NULL;

      if (part == NULL || outline->n_rows >= MAX_ROWS)
        continue;
      text = g_strdup_printf (_ ("contains %s"), part->group.item.name);
      add_row (outline, text, member->ref.id, depth);
      add_relations (outline, part, depth + 1);
    }

  ML_FOR_EACH (const MlMember, override, continent->overrides)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("overrides %s"), ml_map_get_ref_name (map, &override->ref));

      if (outline->n_rows < MAX_ROWS)
        add_row (outline, text, override->ref.id, depth);
    }
}

static gboolean
has_relations (const MlContinent *continent)
{
  ML_FOR_EACH (const MlMember, member, continent->group.members)
    if (member->ref.kinds == ML_MASK (ML_KIND_GROUP))
      return TRUE;
  return continent->overrides->len > 0;
}

static void
ml_structure_panel_refresh (MlPanel *panel)
{
  MlStructurePanel *self = ML_STRUCTURE_PANEL (panel);
  g_autoptr (GArray) order = ml_conquer_order_continents (ml_panel_get_map (self));
  g_autoptr (GHashTable) expanded = g_hash_table_new (NULL, NULL);
  Outline outline = { self, expanded };
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  /* In reverse order, each continent comes before its parts. */
  for (guint i = order->len; i-- > 0 && outline.n_rows < MAX_ROWS;)
    {
      const MlContinent *continent =
          ml_map_get_continent (ml_panel_get_map (self), g_array_index (order, MlId, i));

      if (g_hash_table_contains (expanded, continent) || continent->group.head != 0
          || !has_relations (continent))
        continue;
      add_row (&outline, continent->group.item.name, continent->group.item.id, 0);
      add_relations (&outline, continent, 1);
    }
}

static void
on_row_activated (MlStructurePanel *self, GtkListBoxRow *row)
{
  ml_selection_select (
      ml_panel_get_selection (self),
      GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (gtk_list_box_row_get_child (row)), "ml-id")));
  ml_view_reveal (ml_panel_get_view (self));
}

static void
ml_structure_panel_class_init (MlStructurePanelClass *klass)
{
  ML_PANEL_CLASS (klass)->kinds = ML_MASK (ML_KIND_GROUP);
  ML_PANEL_CLASS (klass)->refresh = ml_structure_panel_refresh;
}

static void
ml_structure_panel_init (MlStructurePanel *self)
{
  GtkWidget *empty = ml_paragraph_new (
      _ ("No continent contains or overrides another. Add one to a continent’s components or overrides."),
      "dim-label");

  gtk_widget_add_css_class (empty, "form");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  ml_widget_set_accessible_name (self->list, _ ("Structure"));
  gtk_list_box_set_placeholder (self->list, empty);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}
