#include "config.h"

#include "app/games/conquer/balance/ml-bar.h"

#include <math.h>

/* In pixels. */
#define LINE_WIDTH 2
#define BEFORE_WIDTH 3
#define INSET 5
#define WHISKER_HEIGHT 8

typedef enum
{
  PART_VALUE,
  PART_BEFORE,
  PART_FAIR,
  PART_MARGIN,
  PART_LOWEST,
  PART_HIGHEST,
  N_PARTS,
} Part;

/* Each part is a widget, so that the style sheet gives it its colour in light and dark. */
struct _MlBar
{
  GtkWidget parent_instance;

  GtkOrientation orientation;
  MlBarLengths lengths;
  GtkWidget *parts[N_PARTS];
};

G_DEFINE_FINAL_TYPE (MlBar, ml_bar, GTK_TYPE_WIDGET)

/* @box is for a bar that grows to the right. */
static void
place (MlBar *self, Part part, gboolean is_shown, GtkAllocation box)
{
  if (self->orientation == GTK_ORIENTATION_VERTICAL)
    box = (GtkAllocation){ box.y, gtk_widget_get_height (GTK_WIDGET (self)) - box.x - box.width,
                           box.height, box.width };
  if (!is_shown || box.width <= 0 || box.height <= 0)
    box.width = box.height = 0;

  gtk_widget_measure (self->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->parts[part], &box, -1);
}

/* What is not nothing takes a pixel at least. */
static int
to_pixels (double share, int length)
{
  return (int) ceil (CLAMP (share, 0, 1) * (length - LINE_WIDTH));
}

static void
ml_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MlBar *self = ML_BAR (widget);
  const MlBarLengths *shares = &self->lengths;
  gboolean is_upright = self->orientation == GTK_ORIENTATION_VERTICAL;
  int length = is_upright ? height : width, breadth = is_upright ? width : height;
  int inset = is_upright ? BEFORE_WIDTH : INSET;
  int lowest = to_pixels (shares->value - shares->margin, length);
  int highest = to_pixels (shares->value + shares->margin, length);
  int whisker_top = (breadth - WHISKER_HEIGHT) / 2;

  place (self, PART_VALUE, TRUE,
         (GtkAllocation){ 0, inset, to_pixels (shares->value, length),
                          breadth - (is_upright ? 1 : 2) * inset });
  place (self, PART_BEFORE, TRUE,
         (GtkAllocation){ 0, inset - BEFORE_WIDTH - !is_upright, to_pixels (shares->before, length),
                          BEFORE_WIDTH });
  place (self, PART_FAIR, shares->fair > 0,
         (GtkAllocation){ to_pixels (shares->fair, length), 0, LINE_WIDTH, breadth });
  place (self, PART_MARGIN, shares->margin > 0,
         (GtkAllocation){ lowest, (breadth - LINE_WIDTH) / 2, highest - lowest, LINE_WIDTH });
  place (self, PART_LOWEST, shares->margin > 0,
         (GtkAllocation){ lowest, whisker_top, 1, WHISKER_HEIGHT });
  place (self, PART_HIGHEST, shares->margin > 0,
         (GtkAllocation){ highest, whisker_top, 1, WHISKER_HEIGHT });
}

static void
ml_bar_dispose (GObject *object)
{
  for (Part part = 0; part < N_PARTS; part++)
    g_clear_pointer (&ML_BAR (object)->parts[part], gtk_widget_unparent);

  G_OBJECT_CLASS (ml_bar_parent_class)->dispose (object);
}

static void
ml_bar_class_init (MlBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ml_bar_dispose;
  widget_class->size_allocate = ml_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "bar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ml_bar_init (MlBar *self)
{
  static const char *const names[N_PARTS] = { "value",  "before", "fair",
                                              "margin", "margin", "margin" };

  for (Part part = 0; part < N_PARTS; part++)
    {
      self->parts[part] = g_object_new (ADW_TYPE_BIN, "css-name", names[part], "accessible-role",
                                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_set_parent (self->parts[part], GTK_WIDGET (self));
    }
}

MlBar *
ml_bar_new (GtkOrientation orientation)
{
  MlBar *self = g_object_new (ML_TYPE_BAR, "hexpand", TRUE, NULL);

  self->orientation = orientation;
  return self;
}

void
ml_bar_set_lengths (MlBar *self, MlBarLengths lengths)
{
  self->lengths = lengths;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
