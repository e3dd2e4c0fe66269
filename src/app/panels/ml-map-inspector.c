#include "config.h"

#include "app/panels/ml-board-panels.h"

#include <glib/gi18n.h>

#include "render/ml-stamps.h"
#include "render/ml-symbols.h"

struct _MlMapInspector
{
  MlPanel parent_instance;

  GtkGrid *key;
  GtkGrid *badge_key;
  MlStamps *stamps; /* kept, since the key is drawn again whenever a selection ends */
};

G_DEFINE_FINAL_TYPE (MlMapInspector, ml_map_inspector, ML_TYPE_PANEL)

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MlLinkShape *shape = user_data;

  shape->from = (MlPoint){ 0, height / 2.0 };
  shape->to = (MlPoint){ width, height / 2.0 };
  ml_link_shape_draw (shape, cr, 1, 6, 1.5);
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer badge)
{
  GtkWidget *inspector = gtk_widget_get_ancestor (GTK_WIDGET (area), ML_TYPE_MAP_INSPECTOR);
  MlStamps *stamps = ML_MAP_INSPECTOR (inspector)->stamps;
  MlPoint corner = { (width - ml_stamps_measure_badge (stamps, badge)) / 2,
                     (height - ML_BADGE_HEIGHT) / 2.0 };

  ml_stamps_draw_badge (stamps, cr, corner, badge);
}

/* Takes @data. */
static void
add_row (GtkGrid *key, GtkDrawingAreaDrawFunc draw, gpointer data, const char *text)
{
  GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 64, "content-height",
                                    24, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (sample, "link-sample");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw, data, g_free);
  gtk_grid_attach_next_to (key, sample, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (key, ml_paragraph_new (text, NULL), sample, GTK_POS_RIGHT, 1, 1);
}

static void
add_to_key (MlMapInspector *self, MlLinkShape shape, const char *text)
{
  add_row (self->key, draw_sample, g_memdup2 (&shape, sizeof shape), text);
}

void
ml_map_inspector_explain_badge (MlMapInspector *self, const MlBadge *badge, const char *meaning)
{
  add_row (self->badge_key, draw_badge, g_memdup2 (badge, sizeof *badge), meaning);
}

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const MlSymbol *symbol = user_data;
  MlMap *map = ml_view_get_map (ml_view_for_widget (GTK_WIDGET (area)));

  cairo_translate (cr, width / 2.0, height / 2.0);
  ml_map_get_game (map)->symbols->draw (cr, symbol, symbol->size);
}

static void
add_symbols (MlMapInspector *self, const MlSymbolSet *symbols)
{
  GtkWidget *heading = ml_paragraph_new (_ ("Symbols"), "heading");

  gtk_widget_set_margin_top (heading, 12);
  gtk_grid_attach_next_to (self->key, heading, NULL, GTK_POS_BOTTOM, 2, 1);
  for (const MlSymbolSample *sample = symbols->key; sample->label != NULL; sample++)
    add_row (self->key, draw_symbol, g_memdup2 (&sample->symbol, sizeof sample->symbol),
             _ (sample->label));
}

static void
ml_map_inspector_set_up (MlPanel *panel)
{
  MlMapInspector *self = ML_MAP_INSPECTOR (panel);
  const MlGame *game = ml_map_get_game (ml_panel_get_map (self));
  const MlPoint nowhere = { 0, 0 };

  for (const MlLinkType *type = game->link_types; type < game->link_types + game->n_link_types;
       type++)
    {
      g_autofree char *one_way = g_strdup_printf (_ ("%s, One Way"), _ (type->label));

      add_to_key (self, ml_link_shape_for_type (type, !type->mutual, nowhere, nowhere),
                  _ (type->label));
      if (type->mutual)
        add_to_key (self, ml_link_shape_for_type (type, TRUE, nowhere, nowhere), one_way);
    }

  for (guint type = 0; type < game->n_link_types; type++)
    if (game->link_types[type].has_conditions)
      add_to_key (self, (MlLinkShape){ .colour = ML_CONDITION_COLOUR, .is_conditional = TRUE },
                  _ ("Conditional Border"));

  if (game->n_link_types > 0)
    {
      const MlLinkType *last = &game->link_types[game->n_link_types - 1];
      MlBadge many = { .shape = ML_BADGE_ROUND, .colour = last->colour };

      g_strlcpy (many.text, last->mutual ? "↔12" : "»12", sizeof many.text);
      ml_map_inspector_explain_badge (self, &many, _ ("12 links, shown on selection"));
    }
  if (game->symbols != NULL)
    add_symbols (self, game->symbols);
}

static void
ml_map_inspector_finalize (GObject *object)
{
  ml_stamps_free (ML_MAP_INSPECTOR (object)->stamps);

  G_OBJECT_CLASS (ml_map_inspector_parent_class)->finalize (object);
}

static void
ml_map_inspector_class_init (MlMapInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_map_inspector_finalize;
  panel_class->set_up = ml_map_inspector_set_up;

  gtk_widget_class_set_template_from_resource (widget_class, ML_TEMPLATE ("ml-map-inspector"));
  gtk_widget_class_bind_template_child (widget_class, MlMapInspector, key);
  gtk_widget_class_bind_template_child (widget_class, MlMapInspector, badge_key);
}

static void
ml_map_inspector_init (MlMapInspector *self)
{
  self->stamps = ml_stamps_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
