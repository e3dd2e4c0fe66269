/* The territory on show is the selected one, so the canvas draws its links and a click goes to it.
 */

#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-drop-widgets.h"
#include "app/games/conquer/review/ml-loupe.h"
#include "app/games/conquer/review/ml-review-panels.h"
#include "app/widgets/ml-shortcuts.h"
#include "games/conquer/model/ml-sentences.h"
#include "games/conquer/review/ml-rules-sheet.h"
#include "games/conquer/review/ml-ticks.h"
#include "model/ml-markers.h"

#define MAX_FACTS 30

struct _MlWalkPanel
{
  MlPanel parent_instance;

  GtkLabel *count;
  GtkLevelBar *progress;
  GtkStack *stack;
  GtkLabel *name, *state;
  MlLoupe *small_loupe, *large_loupe;
  GtkBox *facts;
  GtkLabel *idle;

  gboolean has_just_appeared;
};

G_DEFINE_FINAL_TYPE (MlWalkPanel, ml_walk_panel, ML_TYPE_PANEL)

/* NULL unless exactly one territory is selected. */
static const MlPlace *
get_current (MlWalkPanel *self)
{
  GArray *ids = ml_selection_get_ids (ml_panel_get_selection (self));

  return ids->len == 1 ? ml_map_get_place (ml_panel_get_map (self), g_array_index (ids, MlId, 0))
                       : NULL;
}

static int
get_index (MlWalkPanel *self)
{
  const MlPlace *place = get_current (self);

  return place != NULL ? (int) ml_map_index_of (ml_panel_get_map (self), place->item.id) : -1;
}

/* An @index of -1 ends the walk. */
static void
go_to (MlWalkPanel *self, int index)
{
  const MlItem *place =
      index >= 0 ? ml_map_nth (ml_panel_get_map (self), ML_KIND_PLACE, index) : NULL;

  ml_selection_select (ml_panel_get_selection (self), place != NULL ? place->id : 0);
  ml_view_reveal (ml_panel_get_view (self));
}

static void
go_to_unticked (MlWalkPanel *self)
{
  g_autoptr (GArray) ticks = ml_map_list_ticks (ml_panel_get_map (self));

  go_to (self, ml_ticks_find_next (ticks, get_index (self)));
}

static void
judge (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MlWalkPanel *self = ML_WALK_PANEL (widget);
  gboolean is_right = g_str_equal (name, "walk.tick");

  if (get_current (self) != NULL)
    {
      g_autoptr (MlEdit) edit =
          ml_edit_begin (ml_panel_get_map (self), is_right ? _ ("Tick") : _ ("Remove Tick"));

      ml_edit_set_tick (edit, get_current (self)->item.id, is_right);
      ml_edit_commit (edit);
    }
  go_to_unticked (self);
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  int index = get_index (ML_WALK_PANEL (widget));

  go_to (ML_WALK_PANEL (widget),
         (index > 0 ? index : (int) ml_map_count (ml_panel_get_map (widget), ML_KIND_PLACE)) - 1);
}

/* Names are typed on the Edit page. */
static void
rename_territory (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.page", "s", "edit");
  gtk_widget_activate_action (widget, "win.rename", NULL);
}

static void
show_number (MlWalkPanel *self, MlLoupe *loupe, const MlPlace *place, MlSheetSize size)
{
  MlId sheet = ml_conquer_get_sheet (ml_panel_get_map (self), size);
  MlPoint centre;
  gboolean is_placed = ml_map_get_centre (ml_panel_get_map (self), place, sheet, 0, &centre);

  ml_pictures_load (ml_workspace_get_pictures (ml_panel_get_workspace (self)), sheet);
  ml_loupe_show (loupe, ml_view_get_picture (ml_panel_get_view (self), sheet),
                 is_placed ? &centre : NULL);
}

static void
add_fact (MlWalkPanel *self, const char *markup)
{
  GtkWidget *label = ml_paragraph_new ("", NULL);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_box_append (self->facts, label);
}

static void
add_names (MlWalkPanel *self, const char *heading, GPtrArray *names)
{
  g_autofree char *list = names->len > 0 ? ml_join_names (names, FALSE) : g_strdup ("—");
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s:</b> %s", heading, list);

  add_fact (self, markup);
}

static void
show_borders (MlWalkPanel *self, const MlPlace *place)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  ML_FOR_EACH (const MlLink, link, place->links)
    {
      const char *name = ml_map_get_ref_name (ml_panel_get_map (self), &link->target);

      if (link->type == ML_LINK_BORDER && name != NULL && g_hash_table_add (seen, (gpointer) name))
        g_ptr_array_add (names, (gpointer) name);
    }
  add_names (self, _ ("Borders"), names);
}

static gboolean
is_about (const MlRulesLine *line, MlId place)
{
  ML_FOR_EACH (const MlId, id, line->places)
    if (*id == place)
      return TRUE;
  return FALSE;
}

static void
show_facts (MlWalkPanel *self, const MlPlace *place)
{
  g_autoptr (GPtrArray) sheet = ml_rules_sheet_new (ml_panel_get_map (self));
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < sheet->len; i++)
    {
      const MlRulesLine *line = sheet->pdata[i];

      if (!is_about (line, place->item.id))
        continue;
      if (line->topic == ML_TOPIC_BONUSES || line->topic == ML_TOPIC_GOALS)
        g_ptr_array_add (groups, line->subject);
      else if (line->topic != ML_TOPIC_POSITIONS || line->is_titled)
        g_ptr_array_add (others, ml_rules_line_dup_markup (line, ML_MAX_SENTENCE_ON_SCREEN));
    }

  ml_box_clear (self->facts);
  show_borders (self, place);
  if (groups->len > 0)
    add_names (self, _ ("Part of"), groups);
  for (guint i = 0; i < MIN (others->len, MAX_FACTS); i++)
    add_fact (self, others->pdata[i]);
}

static void
show_territory (MlWalkPanel *self, const MlPlace *place, MlTick tick)
{
  gtk_label_set_text (self->name, place->item.name);
  gtk_label_set_text (self->state, tick == ML_TICK_HOLDS    ? _ ("✓ Ticked")
                                   : tick == ML_TICK_LAPSED ? _ ("Changed since its tick")
                                                            : _ ("Not ticked yet"));
  ml_widget_set_css_class (self->state, "success", tick == ML_TICK_HOLDS);
  ml_widget_set_css_class (self->state, "warning", tick == ML_TICK_LAPSED);
  show_number (self, self->small_loupe, place, ML_SHEET_SMALL);
  show_number (self, self->large_loupe, place, ML_SHEET_LARGE);
  show_facts (self, place);
}

static void
ml_walk_panel_refresh (MlPanel *panel)
{
  MlWalkPanel *self = ML_WALK_PANEL (panel);
  g_autoptr (GArray) ticks = ml_map_list_ticks (ml_panel_get_map (self));
  guint n_ticked = ml_ticks_count_holding (ticks);
  g_autofree char *count = g_strdup_printf (_ ("%u of %u ticked"), n_ticked, ticks->len);

  if (self->has_just_appeared && get_current (self) == NULL)
    go_to_unticked (self);
  self->has_just_appeared = FALSE;

  gtk_label_set_text (self->count, count);
  gtk_level_bar_set_value (self->progress, (double) n_ticked / MAX (ticks->len, 1));
  gtk_stack_set_visible_child_name (self->stack, get_current (self) != NULL ? "territory" : "idle");
  if (get_current (self) != NULL)
    show_territory (self, get_current (self), g_array_index (ticks, MlTick, get_index (self)));
  else
    gtk_label_set_text (
        self->idle, ticks->len == 0 ? _ ("Nothing to review yet. Add territories in the Edit view.")
                    : n_ticked == ticks->len
                        ? _ ("Every territory is ticked. A tick clears when its territory changes.")
                        : _ ("Click a territory, or press N to go on."));
}

static void
ml_walk_panel_map (GtkWidget *widget)
{
  ML_WALK_PANEL (widget)->has_just_appeared = TRUE;
  ml_panel_queue_refresh (widget);
  GTK_WIDGET_CLASS (ml_walk_panel_parent_class)->map (widget);
}

static void
ml_walk_panel_set_up (MlPanel *panel)
{
  g_signal_connect_object (ml_workspace_get_pictures (ml_panel_get_workspace (panel)), "changed",
                           G_CALLBACK (ml_panel_queue_refresh), panel, G_CONNECT_SWAPPED);
}

static void
ml_walk_panel_class_init (MlWalkPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = ml_walk_panel_map;
  ML_PANEL_CLASS (klass)->kinds = ML_MASK_ALL;
  ML_PANEL_CLASS (klass)->follows_selection = TRUE;
  ML_PANEL_CLASS (klass)->set_up = ml_walk_panel_set_up;
  ML_PANEL_CLASS (klass)->refresh = ml_walk_panel_refresh;

  g_type_ensure (ML_TYPE_LOUPE);
  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-walk-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, count);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, name);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, state);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, small_loupe);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, large_loupe);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, MlWalkPanel, idle);

  gtk_widget_class_install_action (widget_class, "walk.tick", NULL, judge);
  gtk_widget_class_install_action (widget_class, "walk.pass", NULL, judge);
  gtk_widget_class_install_action (widget_class, "walk.rename", NULL, rename_territory);
  gtk_widget_class_install_action (widget_class, "walk.back", NULL, go_back);
}

static void
ml_walk_panel_init (MlWalkPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_init_template (widget);
  ml_widget_add_shortcut (widget, "y", "walk.tick", NULL);
  ml_widget_add_shortcut (widget, "n", "walk.pass", NULL);
  ml_widget_add_shortcut (widget, "F2", "walk.rename", NULL);
  ml_widget_add_shortcut (widget, "p", "walk.back", NULL);
}
