/* Two names one letter apart become equal when at most one letter is dropped from each. So each
 * name is filed under the hash of itself and of each of those variants, and a search looks only at
 * the names that share one. Worse typos are found by trying every name, within a budget. */

#include "config.h"

#include "base/ml-name-index.h"

#include "base/ml-array.h"
#include "base/ml-text.h"

#define MAX_LETTERS 64
#define MAX_DISTANCE 3
/* In table cells: enough for hundreds of bad typos on the largest real maps. */
#define SEARCH_BUDGET 30000000
/* Beyond this many under one hash, the names are duplicates and are not compared. */
#define MAX_CHAIN 256

typedef struct
{
  gunichar *letters;
  guint length;
  guint value;
} Name;

typedef struct
{
  guint32 hash;
  guint name;
  guint next; /* in the same bucket, or 0 */
} Variant;

struct _MlNameIndex
{
  GArray *names;    /* Name */
  GArray *variants; /* Variant; the first is unused */
  guint *buckets;
  guint bucket_mask;
  gint64 budget;
};

typedef struct
{
  Name wanted;
  guint avoid;
  guint distance; /* of the nearest so far */
  guint value;
  guint rival_distance; /* of the nearest other, the avoided one included */
} Search;

/* Invisible characters that come with a name copied from a web page. */
static gboolean
is_invisible (gunichar letter)
{
  return letter == 0x00AD || letter == 0x200B || letter == 0x200E || letter == 0x2060
         || letter == 0xFEFF;
}

char *
ml_name_tidy_spaces (const char *name)
{
  GString *tidy = g_string_new (NULL);

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (!g_unichar_isspace (letter) && !is_invisible (letter))
        g_string_append_unichar (tidy, letter);
      else if (!is_invisible (letter) && tidy->len > 0 && tidy->str[tidy->len - 1] != ' ')
        g_string_append_c (tidy, ' ');
    }
  return g_strchomp (g_string_free (tidy, FALSE));
}

static Name
make_name (const char *text, guint value)
{
  g_autofree char *folded = ml_text_fold (text);
  Name name = { g_utf8_to_ucs4_fast (folded, -1, NULL), 0, value };

  for (const gunichar *letter = name.letters; *letter != 0; letter++)
    if (!g_unichar_isspace (*letter) && !is_invisible (*letter) && *letter != '_')
      name.letters[name.length++] = *letter;
  return name;
}

static void
clear_name (gpointer name)
{
  g_free (((Name *) name)->letters);
}

MlNameIndex *
ml_name_index_new (void)
{
  MlNameIndex *self = g_new0 (MlNameIndex, 1);

  self->names = ml_array_new (Name);
  g_array_set_clear_func (self->names, clear_name);
  self->variants = g_array_set_size (ml_array_new (Variant), 1);
  self->budget = SEARCH_BUDGET;
  return self;
}

void
ml_name_index_free (MlNameIndex *self)
{
  g_array_unref (self->names);
  g_array_unref (self->variants);
  g_free (self->buckets);
  g_free (self);
}

/* A @dropped of the name's length drops nothing. */
static guint32
hash_without (const Name *name, guint dropped)
{
  guint32 hash = 2166136261U;

  for (guint i = 0; i < name->length; i++)
    if (i != dropped)
      hash = (hash ^ name->letters[i]) * 16777619U;
  return hash ^ hash >> 15;
}

static gboolean
is_searchable (const Name *name)
{
  return name->length > 0 && name->length <= MAX_LETTERS;
}

void
ml_name_index_add (MlNameIndex *self, const char *name, guint value)
{
  Name added = make_name (name, value);

  for (guint i = 0; i <= added.length && is_searchable (&added); i++)
    g_array_append_vals (self->variants, &(Variant){ hash_without (&added, i), self->names->len },
                         1);
  g_array_append_val (self->names, added);
}

static void
fill_buckets (MlNameIndex *self)
{
  self->bucket_mask = (1U << g_bit_storage (self->variants->len)) - 1;
  self->buckets = g_new0 (guint, self->bucket_mask + 1);

  /* Backwards, so that earlier names come first in a bucket and win ties. */
  for (guint i = self->variants->len - 1; i > 0; i--)
    {
      Variant *variant = &g_array_index (self->variants, Variant, i);
      guint *bucket = &self->buckets[variant->hash & self->bucket_mask];

      variant->next = *bucket;
      *bucket = i;
    }
}

/* Levenshtein's distance, past the letters with which both names start. */
static guint
measure (const Name *a, const Name *b)
{
  guint row[MAX_LETTERS + 1];
  guint start = 0;

  while (start < a->length && start < b->length && a->letters[start] == b->letters[start])
    start++;
  for (guint j = 0; j <= MAX_LETTERS; j++)
    row[j] = j - MIN (j, start);

  for (guint i = start; i < a->length; i++)
    {
      guint diagonal = row[start]++;

      for (guint j = start; j < b->length; j++)
        {
          guint replaced = diagonal + (a->letters[i] != b->letters[j]);

          diagonal = row[j + 1];
          row[j + 1] = MIN (replaced, MIN (row[j], diagonal) + 1);
        }
    }
  return row[b->length];
}

static void
consider (Search *search, const Name *name)
{
  guint distance = measure (&search->wanted, name);

  if (distance > search->distance || name->value == search->value)
    return;

  if (name->value == search->avoid || (distance == search->distance && search->value != 0))
    search->rival_distance = MIN (search->rival_distance, distance);
  else
    {
      search->distance = distance;
      search->value = name->value;
    }
}

static void
search_variants (MlNameIndex *self, Search *search, guint32 hash)
{
  guint at = self->buckets[hash & self->bucket_mask];

  for (guint steps = 0; at != 0 && steps < MAX_CHAIN; steps++)
    {
      const Variant *variant = &g_array_index (self->variants, Variant, at);

      if (variant->hash == hash)
        consider (search, &g_array_index (self->names, Name, variant->name));
      at = variant->next;
    }
}

static void
search_all (MlNameIndex *self, Search *search)
{
  guint length = search->wanted.length;

  for (guint i = 0; i < self->names->len && self->budget > 0; i++, self->budget--)
    {
      const Name *name = &g_array_index (self->names, Name, i);

      if (is_searchable (name)
          && MAX (name->length, length) - MIN (name->length, length) <= search->distance)
        {
          self->budget -= (gint64) name->length * length;
          consider (search, name);
        }
    }
}

MlNameMatch
ml_name_index_find (MlNameIndex *self, const char *name, guint avoid)
{
  Search search = { .wanted = make_name (name, 0), .avoid = avoid, .rival_distance = G_MAXUINT };

  if (self->buckets == NULL)
    fill_buckets (self);

  if (is_searchable (&search.wanted))
    {
      search.distance = CLAMP ((search.wanted.length + 2) / 3, 1, MAX_DISTANCE);
      /* The whole name comes first, and nothing can beat a match to it. */
      for (guint i = search.wanted.length + 1; i-- > 0 && search.distance > 0;)
        search_variants (self, &search, hash_without (&search.wanted, i));
      if (search.value == 0)
        search_all (self, &search);
    }

  clear_name (&search.wanted);
  return (MlNameMatch){ search.value, search.value != 0 && search.distance == 0
                                          && search.rival_distance > search.distance };
}

const char *
ml_find_nearest_name (const char *const *names, const char *name)
{
  g_autoptr (MlNameIndex) index = ml_name_index_new ();
  MlNameMatch match;

  for (guint i = 0; names[i] != NULL; i++)
    ml_name_index_add (index, names[i], i + 1);
  match = ml_name_index_find (index, name, 0);
  return match.value != 0 ? names[match.value - 1] : NULL;
}
