#include "config.h"

#include "games/conquer/play/ml-zone-outline.h"

#define MAX_ZONES 256

typedef struct
{
  guint signature; /* the same for territories that are in the same lists so far */
  gboolean is_seen, is_needed, is_barred;
} Mark;

typedef struct
{
  const MlRulebook *rules;
  MlZoneOutline *outline;
  Mark *marks;   /* by slot */
  GArray *lands; /* slots */
  guint n_signatures, n_zones;
} Builder;

static void
split_by (Builder *builder, GArray *slots)
{
  g_autoptr (GHashTable) successors = g_hash_table_new (NULL, NULL);

  ML_FOR_EACH (const guint, slot, slots)
    {
      Mark *mark = &builder->marks[*slot];
      gpointer key = GUINT_TO_POINTER (mark->signature);

      if (*slot >= builder->rules->n_lands || builder->rules->lands[*slot].item->killer)
        continue;
      if (mark->signature == 0)
        g_array_append_val (builder->lands, *slot);
      if (!g_hash_table_contains (successors, key))
        g_hash_table_insert (successors, key, GUINT_TO_POINTER (++builder->n_signatures));
      mark->signature = GPOINTER_TO_UINT (g_hash_table_lookup (successors, key));
    }
  builder->outline->size += slots->len;
}

static gboolean
add_zone (Builder *builder, const MlZone *zone)
{
  if (zone == NULL || builder->marks[zone->slot].is_seen)
    return TRUE;
  if (++builder->n_zones > MAX_ZONES)
    return FALSE;

  builder->marks[zone->slot].is_seen = TRUE;
  ML_FOR_EACH (const guint, slot, zone->counting)
    if (!add_zone (builder, ml_rulebook_get_zone (builder->rules, *slot)))
      return FALSE;

  split_by (builder, zone->counting);
  split_by (builder, zone->mandatory);
  split_by (builder, zone->blockers);
  g_ptr_array_add (builder->outline->zones, (gpointer) zone);
  return TRUE;
}

static void
mark_needed (Builder *builder, guint needed)
{
  const MlZone *zone = ml_rulebook_get_zone (builder->rules, needed);

  if (builder->marks[needed].is_needed)
    return;
  builder->marks[needed].is_needed = TRUE;
  if (zone == NULL)
    return;

  ML_FOR_EACH (const guint, slot, zone->blockers)
    builder->marks[*slot].is_barred = TRUE;
  ML_FOR_EACH (const guint, slot,
               (zone->required >= zone->counting->len ? zone->counting : zone->mandatory))
    mark_needed (builder, *slot);
}

static void
make_bundles (Builder *builder)
{
  GArray *bundles = builder->outline->bundles;
  g_autofree guint *numbers = g_new0 (guint, builder->n_signatures + 1);

  ML_FOR_EACH (const guint, slot, builder->lands)
    {
      const Mark *mark = &builder->marks[*slot];
      MlBundle *bundle;

      if (numbers[mark->signature] == 0)
        numbers[mark->signature] =
            g_array_append_vals (bundles, &(MlBundle){ ml_array_new (guint) }, 1)->len;

      bundle = &g_array_index (bundles, MlBundle, numbers[mark->signature] - 1);
      g_array_append_val (bundle->slots, *slot);
      bundle->fewest += mark->is_needed;
      bundle->most += !mark->is_barred;
    }
}

MlZoneOutline *
ml_zone_outline_new (const MlRulebook *rules, const MlZone *zone)
{
  g_autoptr (MlZoneOutline) outline = g_new0 (MlZoneOutline, 1);
  g_autofree Mark *marks = g_new0 (Mark, rules->n_lands + rules->n_zones);
  g_autoptr (GArray) lands = ml_array_new (guint);
  Builder builder = { rules, outline, marks, lands };

  outline->zones = g_ptr_array_new ();
  outline->bundles = ml_array_new (MlBundle);
  if (!add_zone (&builder, zone))
    return NULL;

  mark_needed (&builder, zone->slot);
  make_bundles (&builder);
  return g_steal_pointer (&outline);
}

void
ml_zone_outline_free (MlZoneOutline *outline)
{
  ML_FOR_EACH (MlBundle, bundle, outline->bundles)
    g_array_unref (bundle->slots);
  g_array_unref (outline->bundles);
  g_ptr_array_unref (outline->zones);
  g_free (outline);
}

gboolean
ml_zone_outline_is_exclusive (const MlZoneOutline *outline, const MlRulebook *rules)
{
  const MlZone *zone = g_ptr_array_index (outline->zones, outline->zones->len - 1);
  guint places = 0;

  ML_FOR_EACH (const MlBundle, bundle, outline->bundles)
    if (bundle->fewest > 0)
      return TRUE;

  /* A territory serves one holder, and a subcontinent might serve two. */
  ML_FOR_EACH (const guint, slot, zone->counting)
    places += *slot < rules->n_lands ? 1 : 2;
  return 2 * zone->required > places;
}
