/* A GIO module for the tests, since only the program itself can tell how a label was laid out. It
 * gives the application two actions, which write a report to the file that they are given:
 * measure-labels for the newest window as it is, and tour-labels for every page of it too. The tour
 * finds its own way, through each switcher, list of items, menu, tool and expander, so it covers
 * new pages. */

#include <adwaita.h>

#include "label-faults.h"

/* Of each list, counting from both ends. */
#define ROWS_TO_SELECT 4

typedef struct
{
  GtkWidget *window;
  GHashTable *report;
  GHashTable *toured;
  char *path;
} Tour;

static gboolean
is_busy (GtkWidget *widget)
{
  /* The upright ones are a chart. */
  if (GTK_IS_PROGRESS_BAR (widget))
    return gtk_orientable_get_orientation (GTK_ORIENTABLE (widget)) == GTK_ORIENTATION_HORIZONTAL;
  if (GTK_IS_SPINNER (widget))
    return gtk_spinner_get_spinning (GTK_SPINNER (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && is_busy (child))
      return TRUE;
  return FALSE;
}

static void
await_frame (GtkWidget *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

static void
open_expanders (GtkWidget *widget)
{
  if (GTK_IS_EXPANDER (widget) || ADW_IS_EXPANDER_ROW (widget))
    g_object_set (widget, "expanded", TRUE, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      open_expanders (child);
}

static void
measure (Tour *tour)
{
  int width, height;

  do
    {
      await_frame (tour->window);
      open_expanders (tour->window);
      await_frame (tour->window);
    }
  while (is_busy (tour->window));

  label_faults_report (tour->window, tour->report);
  width = gtk_widget_get_width (tour->window);
  height = gtk_widget_get_height (tour->window);
  g_hash_table_add (tour->report, g_strdup_printf ("size\t%d\t%d", width, height));
}

static void explore (Tour *tour, GtkWidget *widget);

static void
visit_pages (Tour *tour, GtkWidget *switcher)
{
  g_autoptr (GtkWidget) stack = NULL;
  g_autoptr (GtkWidget) first = NULL;
  g_autoptr (GListModel) pages = NULL;

  g_object_get (switcher, "stack", &stack, NULL);
  if (stack == NULL)
    return;

  g_object_get (stack, "pages", &pages, "visible-child", &first, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (pages); i++)
    {
      gtk_selection_model_select_item (GTK_SELECTION_MODEL (pages), i, TRUE);
      measure (tour);
      explore (tour, stack);
    }
  g_object_set (stack, "visible-child", first, NULL);
  await_frame (tour->window);
}

static void
visit_rows (Tour *tour, GtkSelectionModel *rows)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    if (i < ROWS_TO_SELECT / 2
        || i + ROWS_TO_SELECT / 2 >= g_list_model_get_n_items (G_LIST_MODEL (rows)))
      {
        gtk_selection_model_select_item (rows, i, TRUE);
        measure (tour);
      }
}

/* A menu and its submenus are the pages of a stack somewhere in @widget. */
static void
visit_menu_pages (Tour *tour, GtkWidget *widget)
{
  GtkWidget *popover = GTK_WIDGET (gtk_widget_get_native (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_STACK (widget))
      {
        gtk_stack_set_visible_child (GTK_STACK (widget), child);
        await_frame (popover);
        label_faults_report (popover, tour->report);
      }
    else
      visit_menu_pages (tour, child);
}

static void
visit_menu (Tour *tour, GtkMenuButton *button)
{
  gtk_menu_button_popup (button);
  visit_menu_pages (tour, GTK_WIDGET (gtk_menu_button_get_popover (button)));
  gtk_menu_button_popdown (button);
}

static gboolean
is_tool_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget)
         && g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), "win.tool") == 0;
}

static void
explore (Tour *tour, GtkWidget *widget)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);

  if ((ADW_IS_VIEW_SWITCHER (widget) || GTK_IS_STACK_SWITCHER (widget))
      && g_hash_table_add (tour->toured, widget))
    visit_pages (tour, widget);
  else if (GTK_IS_LIST_VIEW (widget) && gtk_widget_has_css_class (widget, "items")
           && g_hash_table_add (tour->toured, widget))
    visit_rows (tour, gtk_list_view_get_model (GTK_LIST_VIEW (widget)));
  else if (GTK_IS_MENU_BUTTON (widget) && gtk_widget_is_sensitive (widget)
           && gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)) != NULL
           && g_hash_table_add (tour->toured, widget))
    visit_menu (tour, GTK_MENU_BUTTON (widget));
  else if (is_tool_button (widget) && g_hash_table_add (tour->toured, widget))
    {
      g_signal_emit_by_name (widget, "clicked");
      measure (tour);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    g_ptr_array_add (children, g_object_ref (child));
  for (guint i = 0; i < children->len; i++)
    if (gtk_widget_get_mapped (children->pdata[i]))
      explore (tour, children->pdata[i]);
}

static GtkWidget *
find_newest_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (window))
        return window;
    }
  g_return_val_if_reached (NULL);
}

static void
run (gpointer data)
{
  static guint32 n_tours;
  g_autofree Tour *tour = data;
  g_autofree char *path = tour->path;
  g_autoptr (GHashTable) report = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) toured = tour->toured;
  g_autofree char **lines = NULL;
  g_autofree char *text = NULL;

  tour->window = find_newest_window ();
  tour->report = report;
  /* So that a page that the tour opens deals the same drop in every run. */
  g_random_set_seed (++n_tours);
  /* Labels are then laid out but not painted, which is most of a frame's work. */
  gtk_widget_set_opacity (gtk_window_get_child (GTK_WINDOW (tour->window)), 0);
  measure (tour);
  if (toured != NULL)
    explore (tour, tour->window);

  lines = (char **) g_hash_table_get_keys_as_array (report, NULL);
  text = g_strjoinv ("\n", lines);
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static void
start (GSimpleAction *action, GVariant *path, gpointer data)
{
  Tour tour = { .path = g_variant_dup_string (path, NULL) };

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "tour-labels"))
    tour.toured = g_hash_table_new (NULL, NULL);
  g_idle_add_once (run, g_memdup2 (&tour, sizeof tour));
}

static gboolean
add_actions (gpointer data)
{
  static const GActionEntry entries[] = { { "measure-labels", start, "s" },
                                          { "tour-labels", start, "s" } };

  if (gtk_settings_get_default () == NULL)
    return G_SOURCE_CONTINUE;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (g_application_get_default ()), entries,
                                   G_N_ELEMENTS (entries), NULL);
  return G_SOURCE_REMOVE;
}

G_MODULE_EXPORT void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  g_idle_add_full (G_PRIORITY_DEFAULT, add_actions, NULL, NULL);
}

G_MODULE_EXPORT void
g_io_module_unload (GIOModule *module)
{
}
