#include "config.h"

#include "generate/starts/ml-start-layout.h"

MlStartLayout *
ml_start_layout_new (MlMap *map, const MlStartSettings *settings, MlStartGraph *graph)
{
  MlStartLayout *self = g_new0 (MlStartLayout, 1);

  self->settings = settings;
  self->graph = graph;
  self->sides = g_new0 (MlStartSide, settings->n_sides);
  for (guint i = 0; i < settings->n_sides; i++)
    self->sides[i] = (MlStartSide){ i + 1, ml_array_new (MlVisit), ml_array_new (guint) };

  self->pinned = ml_array_new (guint);
  for (guint territory = 0; territory < graph->size; territory++)
    if (ml_start_settings_get_territory (settings, territory)->pin > 0)
      g_array_append_val (self->pinned, territory);

  self->neutrals = ml_array_new (guint);
  self->owners = g_new0 (guint, graph->size);
  self->is_neutral = g_new0 (gboolean, graph->size);
  self->units = g_new0 (guint, graph->size);

  self->rules = ml_rulebook_new (map);
  self->continents = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->counts = g_new0 (guint, self->rules->n_continents);
  for (guint i = 0; i < self->graph->size; i++)
    g_ptr_array_add (self->continents, ml_array_new (guint));
  for (guint continent = 0; continent < self->rules->n_continents; continent++)
    ML_FOR_EACH (const guint, slot, self->rules->zones[continent].counting)
      if (*slot < self->graph->size)
        g_array_append_val (self->continents->pdata[*slot], continent);
  return self;
}

void
ml_start_layout_free (MlStartLayout *self)
{
  for (guint i = 0; i < self->settings->n_sides; i++)
    {
      g_array_unref (self->sides[i].nearby);
      g_array_unref (self->sides[i].held);
    }
  g_free (self->sides);
  ml_rulebook_unref (self->rules);
  g_ptr_array_unref (self->continents);
  g_free (self->counts);
  g_array_unref (self->pinned);
  g_array_unref (self->neutrals);
  g_free (self->owners);
  g_free (self->is_neutral);
  g_free (self->units);
  g_free (self);
}

void
ml_start_layout_give (MlStartLayout *self, MlStartSide *side, guint territory, guint unit)
{
  self->owners[territory] = side != NULL ? side->number : 0;
  self->is_neutral[territory] = side == NULL;
  self->units[territory] = unit;
  g_array_append_val (side != NULL ? side->held : self->neutrals, territory);
}

guint
ml_start_layout_count_within_radius (MlStartLayout *self, GArray *nearby)
{
  guint count = 0;

  while (count < nearby->len
         && (int) g_array_index (nearby, MlVisit, count).steps
                <= self->settings->numbers[ML_START_RADIUS])
    count++;
  self->graph->work += count;
  return count;
}

guint
ml_start_layout_miss_quota (MlStartLayout *self, const MlStartQuota *quota, GArray *nearby)
{
  guint count = 0;

  for (guint i = ml_start_layout_count_within_radius (self, nearby); i-- > 0;)
    count += ml_start_settings_counts_for (self->settings, quota,
                                           g_array_index (nearby, MlVisit, i).territory);
  return count < quota->minimum ? quota->minimum - count : count - MIN (count, quota->maximum);
}

/* Resets the count, so that a continent pays once however many of its territories are held. */
static gint64
collect (MlStartLayout *self, guint continent)
{
  const MlZone *zone = &self->rules->zones[continent];
  guint count = self->counts[continent];
  gint64 pay = 0;

  self->counts[continent] = 0;
  if (count == 0 || count < zone->required)
    return 0;

  self->graph->work += zone->pay->len;
  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    pay += count >= step->required ? step->bonus : 0;
  return pay;
}

gint64
ml_start_layout_estimate_bonus (MlStartLayout *self, GArray *territories)
{
  gint64 pay = 0;

  ML_FOR_EACH (const guint, territory, territories)
    {
      GArray *continents = self->continents->pdata[*territory];

      self->graph->work += continents->len;
      ML_FOR_EACH (const guint, continent, continents)
        self->counts[*continent]++;
    }
  ML_FOR_EACH (const guint, territory, territories)
    {
      GArray *continents = self->continents->pdata[*territory];

      ML_FOR_EACH (const guint, continent, continents)
        pay += collect (self, *continent);
    }
  return pay;
}
