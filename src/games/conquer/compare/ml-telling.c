#include "config.h"

#include "games/conquer/compare/ml-telling.h"

#include <glib/gi18n.h>

#include "model/ml-describe.h"

#define MAX_NAMED 12

MlTelling *
ml_telling_new (MlPairs *pairs)
{
  MlTelling *self = g_new0 (MlTelling, 1);

  self->pairs = pairs;
  self->differences = g_ptr_array_new_with_free_func ((GDestroyNotify) ml_difference_free);
  self->events = g_new0 (MlDifference *, pairs->first_name_key);
  for (gsize i = 0; i < G_N_ELEMENTS (self->ties); i++)
    self->ties[i] = g_new0 (GArray *, pairs->first_name_key);
  for (gsize i = 0; i < G_N_ELEMENTS (self->parts); i++)
    self->parts[i] = g_new0 (GArray *, pairs->first_name_key);
  return self;
}

static void
free_lists (MlTelling *self, GArray **lists)
{
  for (MlKey key = 0; key < self->pairs->first_name_key; key++)
    g_clear_pointer (&lists[key], g_array_unref);
  g_free ((gpointer) lists);
}

void
ml_telling_free (MlTelling *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->ties); i++)
    free_lists (self, self->ties[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->parts); i++)
    free_lists (self, self->parts[i]);
  g_free ((gpointer) self->events);
  g_ptr_array_unref (self->differences);
  g_free (self);
}

MlDifference *
ml_telling_add (MlTelling *self, MlDifferenceKind kind, MlKey subject)
{
  MlDifference *difference = ml_difference_new (
      kind, subject != 0 ? ml_pairs_dup_title (self->pairs, subject) : g_strdup (""));

  difference->item = subject;
  g_ptr_array_add (self->differences, difference);
  return difference;
}

void
ml_keys_add (GArray **keys, MlKey key)
{
  if (*keys == NULL)
    *keys = ml_array_new (MlKey);
  g_array_append_val (*keys, key);
}

char *
ml_telling_join (MlTelling *self, GArray *keys)
{
  guint n_before_last = MIN (keys->len - 1, MAX_NAMED);
  guint n_rest = keys->len - n_before_last;
  g_autoptr (GString) head = g_string_new (NULL);
  g_autofree char *last =
      n_rest > 1 ? g_strdup_printf (ngettext ("%u other", "%u others", n_rest), n_rest)
                 : ml_pairs_dup_title (self->pairs, g_array_index (keys, MlKey, n_before_last));

  for (guint i = 0; i < n_before_last; i++)
    {
      g_autofree char *title = ml_pairs_dup_title (self->pairs, g_array_index (keys, MlKey, i));

      g_string_append_printf (head, "%s%s", i > 0 ? ", " : "", title);
    }
  return keys->len > 1 ? g_strdup_printf (_ ("%s and %s"), head->str, last)
                       : g_steal_pointer (&last);
}

gboolean
ml_telling_came_or_went (MlTelling *self, MlKey key)
{
  const MlDifference *event = key < self->pairs->first_name_key ? self->events[key] : NULL;

  return event != NULL
         && (event->kind == ML_DIFFERENCE_ADDED || event->kind == ML_DIFFERENCE_REMOVED);
}

MlKey
ml_telling_get_whole (MlTelling *self, MlVersion version, MlKey key)
{
  MlId heir = self->pairs->heir[version][ml_pairs_get_id (self->pairs, version, key)];

  return heir != 0 ? ml_pairs_get_key (self->pairs, version, heir) : key;
}

void
ml_tell_rename (MlTelling *self, MlDifference *difference, const MlItem *older)
{
  g_autofree char *before = ml_map_dup_title (self->pairs->maps[ML_OLDER], older);

  ml_difference_say (difference, _ ("%s renamed %s"), before, difference->subject);
}

char *
ml_tell_number (const MlNumber *number)
{
  return ml_number_is_present (number) ? ml_number_to_string (number) : g_strdup ("?");
}
