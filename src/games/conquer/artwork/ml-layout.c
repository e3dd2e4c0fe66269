#include "config.h"

#include "games/conquer/artwork/ml-layout.h"

#include <math.h>
#include <string.h>

/* Without hinting, text measures the same at every scale. */
static PangoLayout *
create_pango_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *pango;
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  pango = pango_layout_new (context);
  g_object_unref (context);
  return pango;
}

static void
pad_grid (MlLayout *layout)
{
  const MlArtwork *artwork = layout->artwork;
  MlGrid inner = artwork->grid;
  int width = MAX (inner.width, ceil (inner.height * ML_LAYOUT_WIDTH / layout->legend_top));

  layout->left = (width - inner.width) / 2;
  layout->cell_size = (double) ML_LAYOUT_WIDTH / width;
  layout->grid = (MlGrid){ width, ceil (ML_LAYOUT_HEIGHT / layout->cell_size) };
  layout->top = (layout->legend_top / layout->cell_size - inner.height) / 2;

  layout->territories = g_new0 (guint16, ml_grid_count (layout->grid));
  layout->ground = g_new (guint8, ml_grid_count (layout->grid));
  memset (layout->ground, artwork->surround, ml_grid_count (layout->grid));
  for (int from = 0; from < ml_grid_count (inner); from++)
    {
      int to = ml_grid_clamp (layout->grid, layout->left + from % inner.width,
                              layout->top + from / inner.width);

      layout->territories[to] = artwork->territories[from];
      layout->ground[to] = artwork->territories[from] != 0 ? ML_GROUND_LAND : artwork->ground[from];
    }
}

static void
find_continents (MlLayout *layout)
{
  layout->continents = g_new0 (guint, layout->n_territories + 1);
  for (guint i = ml_map_count (layout->map, ML_KIND_GROUP); i > 0; i--)
    {
      const MlGroup *group = ml_map_nth (layout->map, ML_KIND_GROUP, i - 1);

      ML_FOR_EACH (MlMember, member, group->members)
        if (group->head == 0 && ml_map_get_place (layout->map, member->ref.id) != NULL)
          layout->continents[ml_map_index_of (layout->map, member->ref.id) + 1] = i;
    }
}

MlLayout *
ml_layout_new (const MlArtwork *artwork, MlMap *map, double legend_height)
{
  MlLayout *layout = g_new (MlLayout, 1);

  *layout = (MlLayout){
    .artwork = artwork,
    .map = map,
    .n_territories = ml_map_count (map, ML_KIND_PLACE),
    .pango = create_pango_layout (),
    .legend_top = ML_LAYOUT_HEIGHT - legend_height,
    .routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .barriers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .arrows = ml_array_new (MlArrow),
    .zoom = 1,
  };
  layout->captions = g_new0 (MlCaption, layout->n_territories + 1);
  pad_grid (layout);
  find_continents (layout);
  return layout;
}

void
ml_layout_free (MlLayout *layout)
{
  g_object_unref (layout->pango);
  g_free (layout->territories);
  g_free (layout->ground);
  g_free (layout->continents);
  g_ptr_array_unref (layout->routes);
  g_ptr_array_unref (layout->barriers);
  g_array_unref (layout->arrows);
  g_free (layout->route_distances);
  g_free (layout->barrier_distances);
  g_free (layout->captions);
  g_free (layout);
}

gboolean
ml_layout_has_ground (const MlLayout *layout, MlGround ground)
{
  return memchr (layout->ground, ground, ml_grid_count (layout->grid)) != NULL;
}

gboolean
ml_layout_is_start (const MlLayout *layout, guint label)
{
  MlId id = ml_layout_get_territory (layout, label)->place.item.id;

  ML_FOR_EACH_ITEM (MlGroup, position, layout->map, ML_KIND_POSITION)
    if (ml_members_find (position->members, id) != NULL)
      return TRUE;
  return FALSE;
}

int
ml_layout_get_autodeploy (const MlLayout *layout, guint label)
{
  return ml_number_to_int (&ml_layout_get_territory (layout, label)->bonus, 0);
}
