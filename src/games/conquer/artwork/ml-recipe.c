#include "config.h"

#include "games/conquer/artwork/ml-recipe.h"

#include <zlib.h>

#include "model/ml-note.h"

#define MAX_SIDE 4096

/* The title, the subtitle, whether that counts the territories, the surround, the barrier and the
 * seed; the grid's place and size; the size of the regions; the checksums; the ground. */
#define FIELDS "(smsbiit(iiii)(ii)(ss)s)"

static char *
pack_ground (const MlArtwork *artwork)
{
  uLongf size = compressBound (ml_grid_count (artwork->grid));
  g_autofree guchar *packed = g_malloc (size);

  compress (packed, &size, artwork->ground, ml_grid_count (artwork->grid));
  return g_base64_encode (packed, size);
}

static char *
compute_checksum (MlMap *map, MlSheetSize size)
{
  return g_compute_checksum_for_bytes (
      G_CHECKSUM_SHA1, ml_map_get_sheet (map, ml_conquer_get_sheet (map, size))->picture_data);
}

void
ml_edit_keep_recipe (MlEdit *edit, const MlLayout *layout)
{
  const MlArtwork *artwork = layout->artwork;
  g_autofree char *ground = pack_ground (artwork);
  g_autofree char *small_sum = compute_checksum (layout->map, ML_SHEET_SMALL);
  g_autofree char *large_sum = compute_checksum (layout->map, ML_SHEET_LARGE);
  g_autoptr (GVariant) fields = g_variant_ref_sink (g_variant_new (
      FIELDS, artwork->title != NULL ? artwork->title : "", artwork->subtitle,
      artwork->counts_territories, artwork->surround, artwork->barrier, artwork->seed, layout->left,
      layout->top, artwork->grid.width, artwork->grid.height, layout->grid.width,
      layout->grid.height, small_sum, large_sum, ground));
  g_autofree char *text = g_variant_print (fields, FALSE);

  ml_edit_set_note (edit, ML_RECIPE_TOPIC, 0, 0, text);
}

static gboolean
unpack_ground (MlRecipe *recipe, const char *text)
{
  MlGrid grid = recipe->artwork.grid;
  gsize packed_size;
  g_autofree guchar *packed = g_base64_decode (text, &packed_size);
  uLongf size;

  if (grid.width < 1 || grid.height < 1 || grid.width > MAX_SIDE || grid.height > MAX_SIDE)
    return FALSE;

  size = ml_grid_count (grid);
  recipe->artwork.ground = recipe->ground = g_malloc0 (size);
  if (uncompress (recipe->ground, &size, packed, packed_size) != Z_OK)
    return FALSE;
  for (uLongf cell = 0; cell < size; cell++)
    if (recipe->ground[cell] >= ML_N_GROUNDS)
      return FALSE;
  return TRUE;
}

MlRecipe *
ml_map_read_recipe (MlMap *map)
{
  const MlNote *note = ml_map_find_note (map, ML_RECIPE_TOPIC, 0, 0);
  g_autoptr (MlRecipe) recipe = g_new0 (MlRecipe, 1);
  MlArtwork *artwork = &recipe->artwork;
  const char *ground;
  int surround, barrier;

  if (note != NULL)
    recipe->fields = g_variant_parse (G_VARIANT_TYPE (FIELDS), note->value, NULL, NULL, NULL);
  if (recipe->fields == NULL)
    return NULL;

  g_variant_get (recipe->fields, "(&sm&sbiit(iiii)(ii)(&s&s)&s)", &artwork->title,
                 &artwork->subtitle, &artwork->counts_territories, &surround, &barrier,
                 &artwork->seed, &recipe->left, &recipe->top, &artwork->grid.width,
                 &artwork->grid.height, &recipe->regions.width, &recipe->regions.height,
                 &recipe->checksums[ML_SHEET_SMALL], &recipe->checksums[ML_SHEET_LARGE], &ground);
  artwork->surround = CLAMP (surround, 0, ML_N_GROUNDS - 1);
  artwork->barrier = barrier == ML_BARRIER_CLIFF ? ML_BARRIER_CLIFF : ML_BARRIER_MOUNTAINS;
  return ABS ((gint64) recipe->left) <= MAX_SIDE && ABS ((gint64) recipe->top) <= MAX_SIDE
                 && unpack_ground (recipe, ground)
             ? g_steal_pointer (&recipe)
             : NULL;
}

void
ml_recipe_free (MlRecipe *recipe)
{
  g_clear_pointer (&recipe->fields, g_variant_unref);
  g_free (recipe->ground);
  g_free (recipe);
}
