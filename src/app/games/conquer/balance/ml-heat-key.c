#include "config.h"

#include "app/games/conquer/balance/ml-heat-key.h"

#include <glib/gi18n.h>

#include "app/games/conquer/play/ml-colour-label.h"
#include "app/widgets/ml-controls.h"
#include "games/conquer/play/ml-drop-looks.h"

#define N_SWATCHES 5
#define MARK_HEIGHT 20

typedef enum
{
  MARK_UNUSED_PLACE,
  MARK_UNUSED_LINK,
  MARK_USED_LINK,
  N_MARKS,
} Mark;

struct _MlHeatKey
{
  GtkBox parent_instance;

  GtkLabel *title;
  MlColourLabel *swatches[N_SWATCHES];
  GtkWidget *marks[N_MARKS];
};

G_DEFINE_FINAL_TYPE (MlHeatKey, ml_heat_key, GTK_TYPE_BOX)

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  MlLinkShape line = { .from = { 3, height / 2.0 }, .to = { width - 3, height / 2.0 } };

  if (GPOINTER_TO_UINT (mark) == MARK_UNUSED_PLACE)
    ml_heat_paint_unused_place (cr, (MlPoint){ width / 2.0, height / 2.0 }, height / 2.0 - 2);
  else
    ml_heat_paint_link (cr, line, 1, 0, GPOINTER_TO_UINT (mark) == MARK_USED_LINK ? 0.9 : 0);
}

static void
add_mark (MlHeatKey *self, GtkBox *line, Mark mark, const char *meaning)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkDrawingArea *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                       mark == MARK_UNUSED_PLACE ? MARK_HEIGHT : 2 * MARK_HEIGHT,
                                       "content-height", MARK_HEIGHT, "valign", GTK_ALIGN_CENTER,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (area, draw_mark, GUINT_TO_POINTER (mark), NULL);
  gtk_box_append (box, GTK_WIDGET (area));
  gtk_box_append (box, ml_paragraph_new (meaning, NULL));
  gtk_box_append (line, GTK_WIDGET (box));
  self->marks[mark] = GTK_WIDGET (box);
}

static void
ml_heat_key_class_init (MlHeatKeyClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "heatkey");
}

static void
ml_heat_key_init (MlHeatKey *self)
{
  GtkBox *scale = g_object_new (GTK_TYPE_BOX, "spacing", 2, NULL);
  GtkBox *marks = g_object_new (GTK_TYPE_BOX, "spacing", 18, "height-request", MARK_HEIGHT, NULL);

  for (guint i = 0; i < N_SWATCHES; i++)
    {
      self->swatches[i] = g_object_new (ML_TYPE_COLOUR_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (scale, GTK_WIDGET (self->swatches[i]));
    }
  self->title = GTK_LABEL (ml_paragraph_new (NULL, NULL));
  gtk_widget_set_margin_start (GTK_WIDGET (self->title), 6);
  gtk_box_append (scale, GTK_WIDGET (self->title));

  add_mark (self, marks, MARK_UNUSED_PLACE, _ ("Territory never used"));
  add_mark (self, marks, MARK_UNUSED_LINK, _ ("Border never used"));
  add_mark (self, marks, MARK_USED_LINK, _ ("Wider: used in more games"));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (scale));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (marks));
}

void
ml_heat_key_show (MlHeatKey *self, const MlHeat *heat, gboolean is_outdated)
{
  gboolean has_marks = heat == NULL || heat->kind <= ML_HEAT_BORDERS;
  const char *title =
      heat != NULL ? ml_heat_get_title (heat) : _ ("The games will show where the fighting is");
  g_autofree char *marked = g_strdup_printf (_ ("%s (out of date)"), title);

  gtk_label_set_text (self->title, heat != NULL && is_outdated ? marked : title);
  for (guint i = 0; i < N_SWATCHES; i++)
    {
      double warmth = (double) i / (N_SWATCHES - 1);
      g_autofree char *text =
          heat != NULL ? ml_heat_format (heat->least + warmth * (heat->most - heat->least)) : NULL;

      ml_colour_label_set (self->swatches[i], text != NULL ? text : "",
                           ml_warmth_get_colour (warmth));
    }

  gtk_widget_set_visible (self->marks[MARK_UNUSED_PLACE], has_marks);
  gtk_widget_set_visible (self->marks[MARK_UNUSED_LINK], has_marks);
  gtk_widget_set_visible (self->marks[MARK_USED_LINK],
                          heat != NULL && ml_heat_shows_used_links (heat));
}
