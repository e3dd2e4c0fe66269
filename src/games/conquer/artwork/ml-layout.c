#include "config.h"

#include "games/conquer/artwork/ml-layout.h"

#include <math.h>
#include <string.h>

/* Without hinting, text measures the same at every scale. */
static PangoLayout *
create_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout;
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

static void
pad_grid (MlTableau *tableau)
{
  const MlArtwork *artwork = tableau->artwork;
  MlGrid inner = artwork->grid;
  int width = MAX (inner.width, ceil (inner.height * ML_TABLEAU_WIDTH / tableau->legend_top));
  int left = (width - inner.width) / 2, top;

  tableau->cell_size = (double) ML_TABLEAU_WIDTH / width;
  tableau->grid = (MlGrid){ width, ceil (ML_TABLEAU_HEIGHT / tableau->cell_size) };
  top = (tableau->legend_top / tableau->cell_size - inner.height) / 2;

  tableau->territories = g_new0 (guint16, ml_grid_count (tableau->grid));
  tableau->ground = g_new (guint8, ml_grid_count (tableau->grid));
  memset (tableau->ground, artwork->surround, ml_grid_count (tableau->grid));
  for (int from = 0; from < ml_grid_count (inner); from++)
    {
      int to = ml_grid_clamp (tableau->grid, left + from % inner.width, top + from / inner.width);

      tableau->territories[to] = artwork->territories[from];
      tableau->ground[to] =
          artwork->territories[from] != 0 ? ML_GROUND_LAND : artwork->ground[from];
    }
}

static void
find_continents (MlTableau *tableau)
{
  tableau->continents = g_new0 (guint, tableau->n_territories + 1);
  for (guint i = ml_map_count (tableau->map, ML_KIND_GROUP); i > 0; i--)
    {
      const MlGroup *group = ml_map_nth (tableau->map, ML_KIND_GROUP, i - 1);

      ML_FOR_EACH (MlMember, member, group->members)
        if (ml_map_get_place (tableau->map, member->ref.id) != NULL)
          tableau->continents[ml_map_index_of (tableau->map, member->ref.id) + 1] = i;
    }
}

MlTableau *
ml_tableau_new (const MlArtwork *artwork, MlMap *map, double legend_height)
{
  MlTableau *tableau = g_new (MlTableau, 1);

  *tableau = (MlTableau){
    .artwork = artwork,
    .map = map,
    .n_territories = ml_map_count (map, ML_KIND_PLACE),
    .layout = create_layout (),
    .legend_top = ML_TABLEAU_HEIGHT - legend_height,
    .routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .barriers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .arrows = ml_array_new (MlArrow),
    .zoom = 1,
  };
  tableau->captions = g_new0 (MlCaption, tableau->n_territories + 1);
  pad_grid (tableau);
  find_continents (tableau);
  return tableau;
}

void
ml_tableau_free (MlTableau *tableau)
{
  g_object_unref (tableau->layout);
  g_free (tableau->territories);
  g_free (tableau->ground);
  g_free (tableau->continents);
  g_ptr_array_unref (tableau->routes);
  g_ptr_array_unref (tableau->barriers);
  g_array_unref (tableau->arrows);
  g_free (tableau->captions);
  g_free (tableau);
}

gboolean
ml_tableau_has_ground (const MlTableau *tableau, MlGround ground)
{
  return memchr (tableau->ground, ground, ml_grid_count (tableau->grid)) != NULL;
}

gboolean
ml_tableau_is_start (const MlTableau *tableau, guint label)
{
  MlId id = ml_tableau_get_territory (tableau, label)->place.item.id;

  ML_FOR_EACH_ITEM (MlGroup, position, tableau->map, ML_KIND_POSITION)
    if (ml_members_find (position->members, id) != NULL)
      return TRUE;
  return FALSE;
}

int
ml_tableau_get_autodeploy (const MlTableau *tableau, guint label)
{
  return ml_number_to_int (&ml_tableau_get_territory (tableau, label)->bonus, 0);
}
