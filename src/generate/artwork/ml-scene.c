#include "config.h"

#include "generate/artwork/ml-scene.h"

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
pad_grid (MlScene *scene)
{
  const MlArtwork *artwork = scene->artwork;
  MlGrid inner = artwork->grid;
  int width = MAX (inner.width, ceil (inner.height * ML_SCENE_WIDTH / scene->legend_top));
  int left = (width - inner.width) / 2, top;

  scene->cell_size = (double) ML_SCENE_WIDTH / width;
  scene->grid = (MlGrid){ width, ceil (ML_SCENE_HEIGHT / scene->cell_size) };
  top = (scene->legend_top / scene->cell_size - inner.height) / 2;

  scene->territories = g_new0 (guint16, ml_grid_count (scene->grid));
  scene->ground = g_new (guint8, ml_grid_count (scene->grid));
  memset (scene->ground, artwork->surround, ml_grid_count (scene->grid));
  for (int from = 0; from < ml_grid_count (inner); from++)
    {
      int to = ml_grid_clamp (scene->grid, left + from % inner.width, top + from / inner.width);

      scene->territories[to] = artwork->territories[from];
      scene->ground[to] = artwork->territories[from] != 0 ? ML_GROUND_LAND : artwork->ground[from];
    }
}

static void
find_continents (MlScene *scene)
{
  scene->continents = g_new0 (guint, scene->n_territories + 1);
  for (guint i = ml_map_count (scene->map, ML_KIND_GROUP); i > 0; i--)
    {
      const MlGroup *group = ml_map_nth (scene->map, ML_KIND_GROUP, i - 1);

      ML_FOR_EACH (MlMember, member, group->members)
        if (ml_map_get_place (scene->map, member->ref.id) != NULL)
          scene->continents[ml_map_index_of (scene->map, member->ref.id) + 1] = i;
    }
}

MlScene *
ml_scene_compose (const MlArtwork *artwork, MlMap *map, double legend_height)
{
  MlScene *scene = g_new (MlScene, 1);

  *scene = (MlScene){
    .artwork = artwork,
    .map = map,
    .n_territories = ml_map_count (map, ML_KIND_PLACE),
    .layout = create_layout (),
    .legend_top = ML_SCENE_HEIGHT - legend_height,
    .routes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .barriers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .arrows = ml_array_new (MlArrow),
    .zoom = 1,
  };
  scene->captions = g_new0 (MlCaption, scene->n_territories + 1);
  pad_grid (scene);
  find_continents (scene);
  return scene;
}

void
ml_scene_free (MlScene *scene)
{
  g_object_unref (scene->layout);
  g_free (scene->territories);
  g_free (scene->ground);
  g_free (scene->continents);
  g_ptr_array_unref (scene->routes);
  g_ptr_array_unref (scene->barriers);
  g_array_unref (scene->arrows);
  g_free (scene->captions);
  g_free (scene);
}

gboolean
ml_scene_has_ground (const MlScene *scene, MlGround ground)
{
  return memchr (scene->ground, ground, ml_grid_count (scene->grid)) != NULL;
}

gboolean
ml_scene_is_start (const MlScene *scene, guint label)
{
  MlId id = ml_scene_get_territory (scene, label)->place.item.id;

  ML_FOR_EACH_ITEM (MlGroup, position, scene->map, ML_KIND_POSITION)
    if (ml_members_find (position->members, id) != NULL)
      return TRUE;
  return FALSE;
}

int
ml_scene_get_autodeploy (const MlScene *scene, guint label)
{
  return ml_number_to_int (&ml_scene_get_territory (scene, label)->bonus, 0);
}
