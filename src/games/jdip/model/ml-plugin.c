#include "config.h"

#include "games/jdip/model/ml-plugin.h"

#include "games/jdip/model/ml-province-names.h"

static void
file_init (gpointer item)
{
  ((MlPluginFile *) item)->flaws = ml_array_new (MlFlaw);
}

static void
file_unshare (gpointer item)
{
  MlPluginFile *file = item;

  file->flaws = g_array_copy (file->flaws);
}

static void
file_clear (gpointer item)
{
  g_array_unref (((MlPluginFile *) item)->flaws);
}

const MlItemClass ml_plugin_file_class = {
  .parent = &ml_source_class,
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlPluginFile),
  .init = file_init,
  .unshare = file_unshare,
  .clear = file_clear,
};

static void
plugin_unshare (gpointer item)
{
  g_object_ref (((MlPlugin *) item)->package);
}

static void
plugin_clear (gpointer item)
{
  g_clear_object (&((MlPlugin *) item)->package);
}

const MlItemClass ml_plugin_class = {
  .parent = &ml_plugin_file_class,
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlPlugin),
  .unshare = plugin_unshare,
  .clear = plugin_clear,
};

static void
board_file_unshare (gpointer item)
{
  MlBoardFile *board = item;

  g_hash_table_ref (board->provinces_as_read);
  g_hash_table_ref (board->borders_as_read);
}

static void
board_file_clear (gpointer item)
{
  MlBoardFile *board = item;

  g_clear_pointer (&board->provinces_as_read, g_hash_table_unref);
  g_clear_pointer (&board->borders_as_read, g_hash_table_unref);
}

const MlItemClass ml_board_file_class = {
  .parent = &ml_plugin_file_class,
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlBoardFile),
  .unshare = board_file_unshare,
  .clear = board_file_clear,
};

static void
drawing_init (gpointer item)
{
  ((MlDrawing *) item)->colours = ml_array_new (MlPowerColour);
}

static void
drawing_unshare (gpointer item)
{
  MlDrawing *drawing = item;

  drawing->colours = g_array_copy (drawing->colours);
}

static void
drawing_clear (gpointer item)
{
  g_array_unref (((MlDrawing *) item)->colours);
}

const MlItemClass ml_drawing_class = {
  .parent = &ml_plugin_file_class,
  .kind = ML_KIND_SOURCE,
  .size = sizeof (MlDrawing),
  .init = drawing_init,
  .unshare = drawing_unshare,
  .clear = drawing_clear,
};

static GHashTable *
outlines_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

static void
share_outline (gpointer place, gpointer outline, gpointer outlines)
{
  g_hash_table_insert (outlines, place, g_array_ref (outline));
}

static void
sheet_init (gpointer item)
{
  MlPluginSheet *sheet = item;

  sheet->guesses = ml_array_new (MlMention);
  sheet->placements = ml_array_new (MlPlacement);
  sheet->shapes = ml_array_new (MlShape);
  sheet->outlines = outlines_new ();
}

static void
sheet_unshare (gpointer item)
{
  MlPluginSheet *sheet = item;
  GHashTable *outlines = outlines_new ();

  g_hash_table_foreach (sheet->outlines, share_outline, outlines);
  sheet->outlines = outlines;
  sheet->guesses = g_array_copy (sheet->guesses);
  sheet->placements = g_array_copy (sheet->placements);
  sheet->shapes = g_array_copy (sheet->shapes);
}

static void
sheet_clear (gpointer item)
{
  MlPluginSheet *sheet = item;

  g_array_unref (sheet->guesses);
  g_array_unref (sheet->placements);
  g_array_unref (sheet->shapes);
  g_hash_table_unref (sheet->outlines);
}

static gboolean
sheet_filter_refs (gpointer item, MlRefFunc func, gpointer user_data)
{
  MlPluginSheet *sheet = item;

  ml_filter_ref_array (sheet->guesses, func, user_data);
  ml_filter_ref_array (sheet->placements, func, user_data);
  ml_filter_ref_array (sheet->shapes, func, user_data);
  return TRUE;
}

const MlItemClass ml_plugin_sheet_class = {
  .parent = &ml_sheet_class,
  .kind = ML_KIND_SHEET,
  .size = sizeof (MlPluginSheet),
  .init = sheet_init,
  .unshare = sheet_unshare,
  .clear = sheet_clear,
  .filter_refs = sheet_filter_refs,
};

const MlDrawing *
ml_map_get_sheet_drawing (MlMap *map, MlId sheet)
{
  const MlPluginSheet *found = ml_map_get_as (map, sheet, &ml_plugin_sheet_class);

  return found != NULL ? ml_map_get_drawing (map, found->drawing) : NULL;
}

const MlPowerColour *
ml_drawing_find_colour (const MlDrawing *drawing, const char *power)
{
  g_autofree char *folded = ml_jdip_fold (power);

  ML_FOR_EACH (const MlPowerColour, entry, drawing->colours)
    if (g_str_equal (entry->power, folded))
      return entry;
  return NULL;
}
