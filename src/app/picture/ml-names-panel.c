#include "config.h"

#include "app/picture/ml-names-panel.h"

#include <glib/gi18n.h>

#include "app/picture/ml-analysis.h"
#include "app/picture/ml-language-choice.h"
#include "model/ml-references.h"

#define GUESS_KEY "ml-guess"
#define MAX_LISTED 100
/* In view pixels. */
#define CUTTING_HEIGHT 44
#define CUTTING_MARGIN 4
#define MAX_CUTTING_ZOOM 2.0

struct _MlNamesPanel
{
  MlPanel parent_instance;

  GtkLabel *summary;
  GtkDropDown *language_choice;
  GtkListBox *rows;

  GStrv languages;
  MlFindings *findings; /* NULL while the picture is being read */
  GArray *differing;    /* MlNameGuess, which the rows point into */
};

G_DEFINE_FINAL_TYPE (MlNamesPanel, ml_names_panel, ML_TYPE_PANEL)

static MlAnalysis *
get_analysis (MlNamesPanel *self)
{
  return ml_view_get_service (ml_panel_get_view (self), ML_TYPE_ANALYSIS);
}

static const MlNameGuess *
get_guess (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)),
                            GUESS_KEY);
}

/* The label as the picture has it, so that the user can tell a misreading at a glance. */
static void
draw_cutting (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MlNamesPanel *self = data;
  MlLabelBox box = get_guess (area)->box;
  MlPicture *picture = ml_view_get_picture (ml_panel_get_view (self),
                                            ml_view_choose_traced_sheet (ml_panel_get_view (self)));
  double zoom =
      fmin (fmin (width / (box.width + CUTTING_MARGIN), height / (box.height + CUTTING_MARGIN)),
            MAX_CUTTING_ZOOM);

  if (picture == NULL)
    return;
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, ml_picture_get_surface (picture), -box.x - box.width / 2,
                            -box.y - box.height / 2);
  cairo_paint (cr);
}

static MlId
find_holder (MlNamesPanel *self, const MlNameGuess *guess)
{
  return ml_map_find (ml_panel_get_map (self), ML_MASK (ML_KIND_PLACE), guess->text);
}

/* A place that has the name already gets this one's in exchange, so that no two share one. */
static void
take_name (MlNamesPanel *self, GtkButton *button)
{
  const MlNameGuess *guess = get_guess (button);
  MlMap *map = ml_panel_get_map (self);
  const MlPlace *place = ml_map_get_place (map, guess->place);
  g_autofree char *old_name = place != NULL ? g_strdup (place->item.name) : NULL;
  MlId holder = find_holder (self, guess);
  g_autoptr (MlEdit) edit = NULL;

  if (place == NULL)
    return;
  edit = ml_edit_begin (map, _ ("Rename"));
  ml_edit_rename (edit, guess->place, guess->text);
  if (holder != 0)
    ml_edit_rename (edit, holder, old_name);
  ml_edit_commit (edit);
  ml_view_focus (ml_panel_get_view (self));
}

static GtkWidget *
make_button (MlNamesPanel *self, const MlNameGuess *guess, const char *name)
{
  gboolean is_held = find_holder (self, guess) != 0;
  g_autofree char *action =
      is_held ? g_strdup_printf (_ ("Swap the names %s and %s"), name, guess->text)
              : g_strdup_printf (_ ("Rename %s to %s"), name, guess->text);
  GtkWidget *button = ml_icon_button_new (
      is_held ? "object-flip-horizontal-symbolic" : "object-select-symbolic", action);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (take_name), self);
  return button;
}

static GtkWidget *
make_row (MlNamesPanel *self, const MlNameGuess *guess)
{
  const char *name = ml_map_get_place (ml_panel_get_map (self), guess->place)->item.name;
  g_autofree char *read = guess->certainty >= ML_SURE_NAME
                              ? g_strdup_printf (_ ("The picture says “%s”"), guess->text)
                              : g_strdup_printf (_ ("The picture may say “%s”"), guess->text);
  GtkWidget *row = gtk_list_box_row_new (), *grid = gtk_grid_new ();
  GtkWidget *title = ml_paragraph_new (name, NULL), *cutting = gtk_drawing_area_new ();

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_margin_top (grid, 6);
  gtk_widget_set_margin_bottom (grid, 6);
  gtk_widget_set_margin_top (cutting, 4);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (cutting), CUTTING_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (cutting), draw_cutting, self, NULL);
  gtk_grid_attach (GTK_GRID (grid), title, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), ml_paragraph_new (read, "dim-label"), 0, 1, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), make_button (self, guess, name), 1, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (grid), cutting, 0, 2, 2, 1);

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), grid);
  ml_widget_set_accessible_name (row, name);
  g_object_set_data (G_OBJECT (row), GUESS_KEY, (gpointer) guess);
  return row;
}

static void
on_row_activated (MlNamesPanel *self, GtkListBoxRow *row)
{
  ml_selection_select (ml_panel_get_selection (self), get_guess (row)->place);
  ml_view_reveal (ml_panel_get_view (self));
}

static char *
summarise (MlNamesPanel *self)
{
  g_autofree char *found = NULL, *unread = NULL;
  guint n_unread = 0;

  if (self->findings == NULL)
    return g_strdup (_ ("Reading the picture…"));
  if (self->findings->names_error != NULL)
    return g_strdup (self->findings->names_error->message);

  ML_FOR_EACH (const MlNameGuess, guess, self->findings->names)
    n_unread += guess->certainty < ML_LIKELY_NAME;
  if (n_unread == self->findings->names->len)
    return g_strdup (_ ("No names could be read from this picture."));
  found =
      self->differing->len == 0
          ? g_strdup (_ ("No name differs from the picture."))
          : g_strdup_printf (ngettext ("%u name differs from the picture.",
                                       "%u names differ from the picture.", self->differing->len),
                             self->differing->len);
  unread =
      g_strdup_printf (ngettext ("%u could not be read clearly, and was not checked.",
                                 "%u could not be read clearly, and were not checked.", n_unread),
                       n_unread);
  return g_strjoin (" ", found, n_unread > 0 ? unread : NULL, NULL);
}

static void
ml_names_panel_refresh (MlPanel *panel)
{
  MlNamesPanel *self = ML_NAMES_PANEL (panel);
  g_autofree char *summary = NULL;

  ml_list_box_clear (self->rows);
  g_array_unref (self->differing);
  self->differing = self->findings != NULL && self->findings->labels != NULL
                        ? ml_map_list_differing_names (
                            ml_panel_get_map (self), self->findings->sheet, self->findings->labels)
                        : ml_array_new (MlNameGuess);
  for (guint i = 0; i < MIN (self->differing->len, MAX_LISTED); i++)
    gtk_list_box_append (self->rows,
                         make_row (self, &g_array_index (self->differing, MlNameGuess, i)));
  summary = summarise (self);
  gtk_label_set_label (self->summary, summary);
}

static void read_picture (MlNamesPanel *self);

static void
offer_languages (MlNamesPanel *self)
{
  self->languages = ml_language_choice_fill (self->language_choice);
  g_signal_connect_swapped (self->language_choice, "notify::selected", G_CALLBACK (read_picture),
                            self);
}

static void
on_read (gpointer receiver, MlReading *reading)
{
  MlNamesPanel *self = receiver;

  self->findings = ml_findings_ref (reading->step);
  if (self->languages == NULL)
    offer_languages (self);
  ml_panel_queue_refresh (self);
}

static void
read_picture (MlNamesPanel *self)
{
  MlId sheet = ml_view_choose_traced_sheet (ml_panel_get_view (self));
  g_autoptr (MlFindings) request = ml_findings_new (ML_STEP_NAMES, sheet);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->languages != NULL && self->languages[0] != NULL)
    request->language =
        g_strdup (self->languages[gtk_drop_down_get_selected (self->language_choice)]);
  g_clear_pointer (&self->findings, ml_findings_unref);
  ml_panel_queue_refresh (self);
  if (!ml_analysis_start (get_analysis (self), &(MlReading){ sheet, .step = request }, on_read,
                          self))
    gtk_widget_activate_action (GTK_WIDGET (self), "picture.back", NULL);
}

static void
stop_reading (MlNamesPanel *self)
{
  ml_analysis_cancel (get_analysis (self), self);
}

static void
ml_names_panel_set_up (MlPanel *panel)
{
  g_signal_connect_after (panel, "map", G_CALLBACK (read_picture), NULL);
  g_signal_connect (panel, "unmap", G_CALLBACK (stop_reading), NULL);
  g_signal_connect_object (ml_workspace_get_pictures (ml_panel_get_workspace (panel)), "changed",
                           G_CALLBACK (read_picture), panel, G_CONNECT_SWAPPED);
}

static void
ml_names_panel_finalize (GObject *object)
{
  MlNamesPanel *self = ML_NAMES_PANEL (object);

  g_strfreev (self->languages);
  g_clear_pointer (&self->findings, ml_findings_unref);
  g_array_unref (self->differing);

  G_OBJECT_CLASS (ml_names_panel_parent_class)->finalize (object);
}

static void
ml_names_panel_class_init (MlNamesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_names_panel_finalize;
  panel_class->kinds = ML_MASK (ML_KIND_PLACE);
  panel_class->set_up = ml_names_panel_set_up;
  panel_class->refresh = ml_names_panel_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-names-panel"));
  gtk_widget_class_bind_template_child (widget_class, MlNamesPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MlNamesPanel, language_choice);
  gtk_widget_class_bind_template_child (widget_class, MlNamesPanel, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ml_names_panel_init (MlNamesPanel *self)
{
  self->differing = ml_array_new (MlNameGuess);
  gtk_widget_init_template (GTK_WIDGET (self));
}
