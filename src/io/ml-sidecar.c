#include "config.h"

#include "io/ml-sidecar.h"

#include <glib/gi18n.h>

#include "base/ml-decode.h"
#include "base/ml-error.h"
#include "base/ml-files.h"
#include "base/ml-limits.h"
#include "base/ml-text.h"
#include "io/ml-sidecar-groups.h"
#include "io/ml-sidecar-rows.h"
#include "model/ml-board-edits.h"
#include "model/ml-leftovers.h"
#include "model/ml-note.h"
#include "model/ml-regions.h"

#define VERSION 1
#define SUFFIX ".marchland"

#define HEAD "Marchland"
#define PICTURES "Pictures"
#define COLOURS "Colours"
#define NOTES "Notes"
#define REGIONS "Regions"

struct _MlSidecar
{
  MlMap *map;
  GFile *file;
  GKeyFile *keys;
};

static void
read_pictures (MlEdit *edit, GKeyFile *keys, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  ML_FOR_EACH_ITEM (MlItem, sheet, ml_edit_get_map (edit), ML_KIND_SHEET)
    {
      g_autofree char *path = g_key_file_get_string (keys, PICTURES, sheet->name, NULL);
      g_autoptr (GFile) picture = NULL;
      g_autofree char *uri = NULL;

      /* A picture that the map itself holds is not replaced. */
      if (path == NULL || ((const MlSheet *) sheet)->picture_data != NULL)
        continue;

      /* Only local files: opening a map must not reach for the network. */
      picture = g_str_has_prefix (path, "file:") ? g_file_new_for_uri (path)
                                                 : g_file_resolve_relative_path (folder, path);
      uri = g_file_get_uri (picture);
      if (((const MlSheet *) sheet)->picture_uri == NULL || g_file_query_exists (picture, NULL))
        ml_edit_set_picture (edit, sheet->id, uri, NULL);
    }
}

/* Returns how many rows it could read. */
static guint
read_colours (MlEdit *edit, GKeyFile *keys)
{
  g_autoptr (GPtrArray) rows = ml_sidecar_get_rows (keys, COLOURS, 2);
  guint n_read = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = g_ptr_array_index (rows, i);
      MlRef ref = ml_sidecar_parse_ref (ml_edit_get_map (edit), row[0]);
      MlColour colour = ml_colour_parse (g_strstrip (row[1]));

      n_read += colour != 0;
      if (ml_map_get_group (ml_edit_get_map (edit), ref.id) != NULL)
        ((MlGroup *) ml_edit_modify (edit, ref.id))->colour = colour;
      else if (ref.unresolved != NULL && colour != 0)
        ml_edit_keep_colour (edit, ref, colour);
    }
  return n_read;
}

static guint
read_notes (MlEdit *edit, GKeyFile *keys)
{
  g_autoptr (GPtrArray) rows = ml_sidecar_get_rows (keys, NOTES, 4);

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = g_ptr_array_index (rows, i);
      MlNote *note = ml_edit_add (edit, &ml_note_class, row[0]);

      note->subject = ml_sidecar_parse_ref (ml_edit_get_map (edit), row[1]);
      note->other = ml_sidecar_parse_ref (ml_edit_get_map (edit), row[2]);
      note->value = g_strdup (row[3]);
    }
  return rows->len;
}

static GBytes *
convert_all (GBytes *bytes, gpointer converter, gsize max_size)
{
  g_autoptr (GConverter) owned = converter;
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, owned);
  g_autofree char *data = g_malloc (max_size);
  gsize size;

  return g_input_stream_read_all (stream, data, max_size, &size, NULL, NULL)
             ? g_bytes_new_take (g_steal_pointer (&data), size)
             : NULL;
}

/* Cells are stored little-endian. The same swap serves both ways. */
static GBytes *
swap_if_big_endian (GBytes *cells)
{
  gsize size;
  const guint16 *values = g_bytes_get_data (cells, &size);
  guint16 *swapped = g_malloc0 (size);

  for (gsize i = 0; i < size / sizeof *values; i++)
    swapped[i] = GUINT16_TO_LE (values[i]);
  return g_bytes_new_take (swapped, size);
}

static GBytes *
unpack_cells (const char *text, gsize size)
{
  gsize packed_size;
  guchar *data = g_base64_decode (text, &packed_size);
  g_autoptr (GBytes) packed = g_bytes_new_take (data, packed_size);
  g_autoptr (GBytes) cells =
      convert_all (packed, g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB), size);

  return cells != NULL && g_bytes_get_size (cells) == size ? swap_if_big_endian (cells) : NULL;
}

static gboolean
read_regions (MlEdit *edit, GKeyFile *keys)
{
  MlMap *map = ml_edit_get_map (edit);
  g_autofree char *sheet_name = g_key_file_get_string (keys, REGIONS, "picture", NULL);
  g_autofree char *text = g_key_file_get_string (keys, REGIONS, "cells", NULL);
  g_autoptr (GPtrArray) rows = ml_sidecar_get_rows (keys, REGIONS, 1);
  g_autoptr (GArray) places = ml_array_new (MlRef);
  g_autoptr (GBytes) cells = NULL;
  MlId sheet = sheet_name != NULL ? ml_map_find (map, ML_MASK (ML_KIND_SHEET), sheet_name) : 0;
  int width = g_key_file_get_integer (keys, REGIONS, "width", NULL);
  int height = g_key_file_get_integer (keys, REGIONS, "height", NULL);

  if (sheet == 0 || text == NULL || MIN (width, height) < 1
      || !ml_picture_size_is_allowed (width, height))
    return FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      MlRef ref = ml_sidecar_parse_ref (map, ((GStrv) g_ptr_array_index (rows, i))[0]);

      g_array_append_val (places, ref);
    }
  cells = unpack_cells (text, sizeof (guint16) * width * height);
  if (cells != NULL)
    ml_edit_set_regions (edit, sheet, width, height, cells, places);
  return cells != NULL;
}

static gboolean
parse (GKeyFile *keys, GBytes *bytes, GError **error)
{
  g_autofree char *text = ml_decode_string (bytes);

  if (text == NULL)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0, _ ("This is not a text file."));
      return FALSE;
    }
  /* GKeyFile does not take a lone return for a line end. */
  return ml_check_entries (text, strlen (text), "\r\n;", error)
         && g_key_file_load_from_data (keys, g_strdelimit (text, "\r", '\n'), -1, G_KEY_FILE_NONE,
                                       error);
}

/* Fails for a file that this version cannot read whole, and must therefore not overwrite. */
static GKeyFile *
load (GFile *file, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GBytes) bytes = ml_file_load (file, ML_MAX_FILE_MEGABYTES, error);

  if (bytes == NULL || !parse (keys, bytes, error))
    return NULL;
  if (g_key_file_get_integer (keys, HEAD, "version", NULL) > VERSION)
    {
      ml_set_error (error, ML_ERROR_INVALID, 0, _ ("It was written by a newer Marchland."));
      return NULL;
    }
  return g_steal_pointer (&keys);
}

static void
report_unknown_sections (MlMap *map, GKeyFile *keys, const char *file, MlNotices *notices)
{
  const char *const known[] = { HEAD, PICTURES, COLOURS, NOTES, REGIONS, NULL };
  g_auto (GStrv) sections = g_key_file_get_groups (keys, NULL);

  for (char **section = sections; *section != NULL; section++)
    if (!g_strv_contains (known, *section) && !ml_sidecar_is_group_section (map, *section))
      ml_sidecar_report_unread (keys, *section, 0, file, notices);
}

void
ml_sidecar_list (GFile *map_file, GPtrArray *files)
{
  g_ptr_array_add (files, ml_file_with_suffix (map_file, SUFFIX));
}

static void
forget_all (MlEdit *edit)
{
  MlMap *map = ml_edit_get_map (edit);

  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    if (kind == ML_KIND_NOTE || kind >= ML_N_FILE_KINDS)
      for (guint i = ml_map_count (map, kind); i-- > 0;)
        ml_edit_remove (edit, ((const MlItem *) ml_map_nth (map, kind, i))->id);
  ML_FOR_EACH_ITEM (MlGroup, group, map, ML_KIND_GROUP)
    if (group->colour != 0)
      ((MlGroup *) ml_edit_modify (edit, group->item.id))->colour = 0;
  ml_edit_set_regions (edit, 0, 0, 0, NULL, NULL);
}

void
ml_sidecar_read (MlEdit *edit, GFile *map_file, MlNotices *notices)
{
  g_autoptr (GFile) file = ml_file_with_suffix (map_file, SUFFIX);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) keys = NULL;

  forget_all (edit);
  if (!g_file_query_exists (file, NULL))
    return;

  keys = load (file, &error);
  if (keys == NULL)
    {
      ml_notices_add (
          notices, ML_LEVEL_WARNING, name, 0,
          _ ("The map’s colours and notes could not be read. Saving keeps this file as a backup. %s"),
          error->message);
      return;
    }

  read_pictures (edit, keys, file);
  ml_sidecar_report_unread (keys, COLOURS, read_colours (edit, keys), name, notices);
  ml_sidecar_read_groups (edit, keys, name, notices);
  ml_sidecar_report_unread (keys, NOTES, read_notes (edit, keys), name, notices);
  report_unknown_sections (ml_edit_get_map (edit), keys, name, notices);
  if (g_key_file_has_group (keys, REGIONS) && !read_regions (edit, keys))
    ml_notices_add (
        notices, ML_LEVEL_WARNING, name, 0,
        _ ("The territories’ regions are damaged and were left out. Saving keeps this file as a backup."));
}

static gboolean
is_colour (const MlNote *note)
{
  return g_str_equal (note->item.name, ML_LEFTOVER_COLOUR);
}

static void
add_colours (MlSidecar *sidecar)
{
  guint n_rows = 0;

  ML_FOR_EACH_ITEM (MlGroup, group, sidecar->map, ML_KIND_GROUP)
    if (group->colour != 0)
      {
        g_autofree char *subject =
            ml_sidecar_describe_ref (sidecar->map, &ML_REF (group->item.id, ML_KIND_GROUP));
        g_autofree char *colour = ml_colour_to_string (group->colour);

        ml_sidecar_add_row (sidecar->keys, COLOURS, ++n_rows, (const char *[]){ subject, colour },
                            2);
      }

  ML_FOR_EACH_ITEM (MlNote, note, sidecar->map, ML_KIND_NOTE)
    if (is_colour (note))
      {
        g_autofree char *subject = ml_sidecar_describe_ref (sidecar->map, &note->subject);

        ml_sidecar_add_row (sidecar->keys, COLOURS, ++n_rows,
                            (const char *[]){ subject, note->value }, 2);
      }
}

static void
add_notes (MlSidecar *sidecar)
{
  guint n_rows = 0;

  ML_FOR_EACH_ITEM (MlNote, note, sidecar->map, ML_KIND_NOTE)
    {
      g_autofree char *subject = ml_sidecar_describe_ref (sidecar->map, &note->subject);
      g_autofree char *other = ml_sidecar_describe_ref (sidecar->map, &note->other);

      if (!is_colour (note))
        ml_sidecar_add_row (sidecar->keys, NOTES, ++n_rows,
                            (const char *[]){ note->item.name, subject, other, note->value }, 4);
    }
}

static void
add_regions (MlSidecar *sidecar, const MlRegions *regions)
{
  g_autoptr (GBytes) cells = swap_if_big_endian (regions->cells);
  g_autoptr (GBytes) packed =
      convert_all (cells, g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1),
                   g_bytes_get_size (cells) * 2 + 64);
  g_autofree char *text =
      g_base64_encode (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
  guint n_rows = 0;

  g_key_file_set_string (sidecar->keys, REGIONS, "picture",
                         ml_map_get_sheet (sidecar->map, regions->sheet)->item.name);
  g_key_file_set_integer (sidecar->keys, REGIONS, "width", regions->width);
  g_key_file_set_integer (sidecar->keys, REGIONS, "height", regions->height);
  ML_FOR_EACH (const MlRef, ref, regions->places)
    {
      g_autofree char *subject = ml_sidecar_describe_ref (sidecar->map, ref);

      ml_sidecar_add_row (sidecar->keys, REGIONS, ++n_rows, (const char *[]){ subject }, 1);
    }
  g_key_file_set_string (sidecar->keys, REGIONS, "cells", text);
}

MlSidecar *
ml_sidecar_new (MlMap *map, GFile *map_file)
{
  MlSidecar *sidecar = g_new (MlSidecar, 1);

  *sidecar = (MlSidecar){ map, ml_file_with_suffix (map_file, SUFFIX), g_key_file_new () };
  g_key_file_set_integer (sidecar->keys, HEAD, "version", VERSION);
  add_colours (sidecar);
  ml_sidecar_add_groups (map, sidecar->keys);
  add_notes (sidecar);
  if (ml_map_get_regions (map) != NULL)
    add_regions (sidecar, ml_map_get_regions (map));
  return sidecar;
}

void
ml_sidecar_free (MlSidecar *sidecar)
{
  g_key_file_unref (sidecar->keys);
  g_object_unref (sidecar->file);
  g_free (sidecar);
}

void
ml_sidecar_set_picture (MlSidecar *sidecar, const MlSheet *sheet, GFile *picture)
{
  g_autoptr (GFile) folder = g_file_get_parent (sidecar->file);
  g_autofree char *path = ml_file_dup_relative_path (folder, picture);

  g_key_file_set_string (sidecar->keys, PICTURES, sheet->item.name, path);
}

static gboolean
reads_whole (MlSidecar *sidecar)
{
  g_autoptr (MlMap) trial = ml_map_snapshot (sidecar->map);
  g_autoptr (MlEdit) edit = ml_edit_begin (trial, "");
  g_autoptr (MlNotices) notices = ml_notices_new ();

  ml_sidecar_read (edit, sidecar->file, notices);
  ml_edit_commit (edit);
  return notices->len == 0;
}

/* An earlier backup may hold more than this one, so it stays. */
static void
back_up (GFile *file, GBytes *bytes, MlOutput *output)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *suffix =
          number == 1 ? g_strdup (SUFFIX "~") : g_strdup_printf (SUFFIX ".%u~", number);
      g_autoptr (GFile) backup = ml_file_with_suffix (file, suffix);

      if (!g_file_query_exists (backup, NULL))
        {
          ml_output_add (output, backup, bytes);
          return;
        }
    }
}

void
ml_sidecar_write (MlSidecar *sidecar, MlOutput *output)
{
  gsize size;
  g_auto (GStrv) sections = g_key_file_get_groups (sidecar->keys, NULL);
  char *text = g_key_file_to_data (sidecar->keys, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
  g_autoptr (GBytes) old = ml_file_load (sidecar->file, ML_MAX_FILE_MEGABYTES, NULL);

  if (old != NULL && !g_bytes_equal (old, bytes) && !reads_whole (sidecar))
    back_up (sidecar->file, old, output);
  /* A file that could not be loaded is never deleted. */
  if (g_strv_length (sections) > 1 || old != NULL)
    ml_output_add (output, sidecar->file, g_strv_length (sections) > 1 ? bytes : NULL);
}
