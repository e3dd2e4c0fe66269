#include "label-faults.h"

/* Between the letters of two labels, in pixels. */
#define LEAST_GAP 4

typedef struct
{
  GtkWidget *label;
  GtkWidget *layer; /* labels in different layers may cover each other */
  graphene_rect_t ink;
} Seen;

static const char *
get_text (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : gtk_inscription_get_text (GTK_INSCRIPTION (widget));
}

static void
add_line (GHashTable *report, const char *verdict, GtkWidget *label, const char *other)
{
  GtkWidget *owner = label;
  g_autofree char *text = g_strjoin (" | ", get_text (label), other, NULL);

  while (gtk_widget_get_parent (owner) != NULL
         && !g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Ml"))
    owner = gtk_widget_get_parent (owner);
  g_hash_table_add (report, g_strjoin ("\t", verdict, G_OBJECT_TYPE_NAME (owner),
                                       g_strdelimit (text, "\t\n", ' '), NULL));
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);
  const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly (layout, NULL);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      int start = pango_layout_get_line_readonly (layout, i)->start_index;

      if (!attributes[g_utf8_pointer_to_offset (text, text + start)].is_line_break)
        return TRUE;
    }
  return FALSE;
}

static graphene_rect_t
get_ink (GtkWidget *label, GtkWidget *window)
{
  PangoRectangle ink;
  double left, top;
  int x, y;

  pango_layout_get_pixel_extents (gtk_label_get_layout (GTK_LABEL (label)), &ink, NULL);
  gtk_label_get_layout_offsets (GTK_LABEL (label), &x, &y);
  gtk_widget_translate_coordinates (label, window, x + ink.x, y + ink.y, &left, &top);
  return GRAPHENE_RECT_INIT (left, top, ink.width, ink.height);
}

/* Trims @ink to what shows. Returns whether it lost some width that no scrollbar can bring back. */
static gboolean
clip (GtkWidget *label, GtkWidget *window, graphene_rect_t *ink)
{
  for (GtkWidget *outer = label; outer != NULL; outer = gtk_widget_get_parent (outer))
    {
      gboolean is_scrolled = GTK_IS_SCROLLED_WINDOW (outer);
      GtkPolicyType policy = GTK_POLICY_NEVER;
      float width = ink->size.width;
      graphene_rect_t bounds;

      if ((!is_scrolled && outer != window) || !gtk_widget_compute_bounds (outer, window, &bounds))
        continue;
      if (is_scrolled)
        gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (outer), &policy, NULL);
      if (!graphene_rect_intersection (ink, &bounds, ink))
        return FALSE;
      if (ink->size.width < width - 1 && policy == GTK_POLICY_NEVER)
        return TRUE;
    }
  return FALSE;
}

static void
measure (GtkWidget *label, GtkWidget *window, GtkWidget *layer, GArray *seen, GHashTable *report)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));
  Seen own = { label, layer, get_ink (label, window) };
  graphene_rect_t room;

  if (clip (label, window, &own.ink) || pango_layout_is_ellipsized (layout))
    add_line (report, "cut", label, NULL);
  else
    add_line (report, breaks_a_word (layout) ? "broken" : "whole", label, NULL);
  if (own.ink.size.width == 0)
    return;

  graphene_rect_inset_r (&own.ink, -LEAST_GAP, 0, &room);
  for (guint i = 0; i < seen->len; i++)
    {
      const Seen *other = &g_array_index (seen, Seen, i);

      if (other->layer == layer && graphene_rect_intersection (&room, &other->ink, NULL))
        add_line (report, "crowded", other->label, get_text (label));
    }
  g_array_append_val (seen, own);
}

/* Ours have one line each. */
static void
measure_inscription (GtkWidget *widget, GHashTable *report)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, get_text (widget));
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  add_line (report, width > gtk_widget_get_width (widget) ? "cut" : "whole", widget, NULL);
}

static void
report_width (GtkWidget *widget, GHashTable *report)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_hash_table_add (report, g_strdup_printf ("width\t%s\t%d", G_OBJECT_TYPE_NAME (widget), width));
}

static void
walk (GtkWidget *widget, GtkWidget *window, GtkWidget *layer, GArray *seen, GHashTable *report)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Ml"))
    report_width (widget, report);
  if (GTK_IS_LABEL (widget) && *get_text (widget) != '\0')
    measure (widget, window, layer, seen, report);
  else if (GTK_IS_INSCRIPTION (widget) && get_text (widget) != NULL)
    measure_inscription (widget, report);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && gtk_widget_get_width (child) > 0)
      {
        if (GTK_IS_NATIVE (child))
          label_faults_report (child, report);
        else
          walk (child, window, GTK_IS_OVERLAY (widget) ? child : layer, seen, report);
      }
}

void
label_faults_report (GtkWidget *window, GHashTable *report)
{
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (Seen));

  walk (window, window, window, seen, report);
}
