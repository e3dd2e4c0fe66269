#include "config.h"

#include "app/manual/ml-manual-text.h"

#include "app/widgets/ml-controls.h"
#include "base/ml-array.h"

#define TEXT_WIDTH 800
#define PICTURE_IN_TABLE 350
#define INDENT 24
#define SCROLL_MARGIN 12

struct _MlManualText
{
  AdwBin parent_instance;

  GtkScrolledWindow *scrolled;
  AdwClamp *clamp;
  const MlManualPage *page;
  GPtrArray *widgets; /* one for each block */
  guint wanted;       /* the block to scroll to, once it has its place */
};

G_DEFINE_FINAL_TYPE (MlManualText, ml_manual_text, ADW_TYPE_BIN)

static guint activate_link_signal;

static gboolean
on_activate_link (MlManualText *self, const char *uri)
{
  gboolean is_handled = FALSE;

  g_signal_emit (self, activate_link_signal, 0, uri, &is_handled);
  return is_handled;
}

static GtkWidget *
create_label (MlManualText *self, const MlBlock *block)
{
  static const char *const heading_styles[] = { "title-1", "title-3", "heading" };
  gboolean is_heading = block->kind == ML_BLOCK_HEADING;
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", block->markup, "wrap", TRUE,
                    "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, "accessible-role",
                    is_heading ? GTK_ACCESSIBLE_ROLE_HEADING : GTK_ACCESSIBLE_ROLE_LABEL, NULL);

  if (is_heading)
    gtk_widget_add_css_class (label, heading_styles[CLAMP (block->level, 1, 3) - 1]);
  ml_widget_set_css_class (label, "first-row", block->row == 1);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_activate_link), self);
  return label;
}

/* Code keeps its lines, and scrolls sideways if it must. */
static GtkWidget *
create_code (const MlBlock *block)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", block->text, "selectable", TRUE, "xalign", 0.0,
                    "css-classes", (const char *[]){ "monospace", NULL }, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "vscrollbar-policy",
                       GTK_POLICY_NEVER, "hexpand", TRUE, "css-classes",
                       (const char *[]){ "code", NULL }, NULL);
}

/* The clamp keeps a small picture at its own size. */
static GtkWidget *
create_picture (const MlBlock *block)
{
  g_autoptr (GFile) file = g_file_new_for_uri (block->uris->pdata[block->uris->len - 1]);
  g_autoptr (GdkTexture) texture =
      g_file_is_native (file) ? gdk_texture_new_from_file (file, NULL) : NULL;
  int width = texture != NULL ? gdk_texture_get_width (texture) : 0;
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                     block->text, "tooltip-text", block->text, NULL);

  /* A table would give it either all of the width or none. */
  if (block->row > 0)
    {
      width = MIN (width, PICTURE_IN_TABLE);
      gtk_widget_set_size_request (picture, width, -1);
    }
  return g_object_new (ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                       "tightening-threshold", width, "hexpand", block->row == 0, NULL);
}

static GtkWidget *
indent (GtkWidget *widget, const MlBlock *block)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "margin-start", INDENT * (block->level - 1), NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", block->bullet, "yalign",
                                               0.0, "width-request", INDENT, NULL));
  gtk_box_append (GTK_BOX (box), widget);
  return box;
}

static GtkWidget *
create_page (MlManualText *self)
{
  GtkBox *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_START, NULL);
  GtkGrid *table = NULL;
  int row = 0;

  gtk_widget_add_css_class (GTK_WIDGET (page), "manual");
  g_ptr_array_set_size (self->widgets, 0);
  ML_FOR_EACH (const MlBlock, block, self->page->blocks)
    {
      GtkWidget *widget = block->kind == ML_BLOCK_PICTURE ? create_picture (block)
                          : block->kind == ML_BLOCK_CODE  ? create_code (block)
                                                          : create_label (self, block);

      if (block->row > 0 && (row == 0 || block->row < row))
        {
          table = GTK_GRID (gtk_grid_new ());
          gtk_box_append (page, GTK_WIDGET (table));
        }
      row = block->row;

      if (row > 0)
        gtk_grid_attach (table, widget, block->column - 1, row - 1, 1, 1);
      else if (block->kind != ML_BLOCK_HEADING && block->level > 0)
        gtk_box_append (page, indent (widget, block));
      else
        gtk_box_append (page, widget);
      g_ptr_array_add (self->widgets, widget);
    }
  return GTK_WIDGET (page);
}

static double
get_top (MlManualText *self, guint block)
{
  double top = 0;

  if (block > 0)
    gtk_widget_translate_coordinates (self->widgets->pdata[block], GTK_WIDGET (self->clamp), 0,
                                      -SCROLL_MARGIN, NULL, &top);
  return top;
}

static gboolean
scroll_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MlManualText *self = ML_MANUAL_TEXT (widget);

  if (gtk_widget_get_width (adw_clamp_get_child (self->clamp)) == 0)
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scrolled),
                            get_top (self, self->wanted));
  return G_SOURCE_REMOVE;
}

static gboolean
ml_manual_text_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_scrolled_window_get_child (ML_MANUAL_TEXT (widget)->scrolled));
}

static void
ml_manual_text_finalize (GObject *object)
{
  g_ptr_array_unref (ML_MANUAL_TEXT (object)->widgets);

  G_OBJECT_CLASS (ml_manual_text_parent_class)->finalize (object);
}

static void
ml_manual_text_class_init (MlManualTextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_manual_text_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ml_manual_text_grab_focus;

  activate_link_signal = g_signal_new ("activate-link", ML_TYPE_MANUAL_TEXT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

/* GTK would move the focus instead. */
static void
add_scroll_key (MlManualText *self, guint key, GtkScrollType step)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (key, 0),
                                       gtk_signal_action_new ("scroll-child"), "(ib)", step,
                                       FALSE));
  gtk_widget_add_controller (GTK_WIDGET (self->scrolled), keys);
}

static void
ml_manual_text_init (MlManualText *self)
{
  GtkWidget *viewport;

  self->widgets = g_ptr_array_new ();
  self->clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", TEXT_WIDTH, "tightening-threshold",
                              TEXT_WIDTH, NULL);
  /* A picture's least height is none. From the viewport, Tab leads on to the links. */
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", self->clamp, "vscroll-policy",
                           GTK_SCROLL_NATURAL, "scroll-to-focus", TRUE, "focusable", TRUE, NULL);
  self->scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scrolled));
  add_scroll_key (self, GDK_KEY_Up, GTK_SCROLL_STEP_BACKWARD);
  add_scroll_key (self, GDK_KEY_Down, GTK_SCROLL_STEP_FORWARD);
}

void
ml_manual_text_show (MlManualText *self, const MlManualSpot *spot)
{
  if (spot->page != self->page)
    {
      self->page = spot->page;
      adw_clamp_set_child (self->clamp, create_page (self));
      ml_widget_set_accessible_name (gtk_scrolled_window_get_child (self->scrolled),
                                     self->page->title);
    }
  self->wanted = spot->block;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_when_laid_out, NULL, NULL);
}

MlManualSpot
ml_manual_text_get_spot (MlManualText *self)
{
  double top = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scrolled));
  MlManualSpot spot = { self->page };

  while (spot.block + 1 < self->widgets->len && get_top (self, spot.block + 1) <= top)
    spot.block++;
  return spot;
}
