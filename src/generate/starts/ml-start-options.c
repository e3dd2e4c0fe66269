#include "config.h"

#include "generate/starts/ml-start-options.h"

#include <glib/gi18n.h>

const MlPreset ml_start_presets[] = {
  { "capitals", N_ ("Lone Capitals"), "starts/capitals.g" },
  { "homelands", N_ ("Homelands"), "starts/homelands.g" },
  { "city-states", N_ ("City States"), "starts/city-states.g" },
  { "close-quarters", N_ ("Close Quarters"), "starts/close-quarters.g" },
  { "coastal", N_ ("Coastal Powers"), "starts/coastal.g" },
  { "empires", N_ ("Empires"), "starts/empires.g" },
  { NULL },
};

static void
free_tag (gpointer data)
{
  g_free (((MlTagOptions *) data)->terrain);
  g_free (data);
}

MlStartOptions *
ml_start_options_new (guint n_sides, guint64 seed)
{
  MlStartOptions *self = g_new0 (MlStartOptions, 1);

  self->n_sides = n_sides;
  self->seed = seed;
  for (guint i = 0; i < ML_N_START_NUMBERS; i++)
    self->numbers[i] = ML_START_AS_MODULE;
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_tag);
  return self;
}

static void
copy_tag (gpointer tag, gpointer options, gpointer destination)
{
  MlTagOptions *copy = ml_start_options_ensure_tag (destination, tag);

  *copy = *(MlTagOptions *) options;
  copy->terrain = g_strdup (copy->terrain);
}

MlStartOptions *
ml_start_options_copy (const MlStartOptions *self)
{
  MlStartOptions *copy = g_memdup2 (self, sizeof *self);

  copy->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_tag);
  g_hash_table_foreach (self->tags, copy_tag, copy);
  return copy;
}

void
ml_start_options_free (MlStartOptions *self)
{
  g_hash_table_unref (self->tags);
  g_free (self);
}

MlTagOptions *
ml_start_options_ensure_tag (MlStartOptions *self, const char *tag)
{
  MlTagOptions *options = g_hash_table_lookup (self->tags, tag);

  if (options == NULL)
    {
      options = g_new0 (MlTagOptions, 1);
      for (guint i = 0; i < ML_N_TAG_NUMBERS; i++)
        options->numbers[i] = ML_START_AS_MODULE;
      g_hash_table_insert (self->tags, g_strdup (tag), options);
    }
  return options;
}

void
ml_start_options_match_tag (MlStartOptions *self, const char *tag, const char *terrain)
{
  MlTagOptions *options = ml_start_options_ensure_tag (self, tag);

  g_free (options->terrain);
  options->terrain = g_strdup (terrain);
}
