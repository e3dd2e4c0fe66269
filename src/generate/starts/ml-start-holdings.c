#include "config.h"

#include "generate/starts/ml-start-holdings.h"

#include "games/conquer/play/ml-rulebook.h"

struct _MlStartHoldings
{
  const MlRulebook *rules;
  GPtrArray *continents; /* by territory: the indexes of those that it counts towards */
  guint *counts;         /* by continent; all 0 between measurements */
};

MlStartHoldings *
ml_start_holdings_new (MlMap *map)
{
  const MlRulebook *rules = ml_rulebook_new (map);
  MlStartHoldings *self = g_new (MlStartHoldings, 1);

  *self = (MlStartHoldings){ rules, g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                             g_new0 (guint, rules->n_continents) };
  for (guint i = 0; i < rules->n_territories; i++)
    g_ptr_array_add (self->continents, ml_array_new (guint));
  for (guint continent = 0; continent < rules->n_continents; continent++)
    ML_FOR_EACH (const guint, slot, rules->zones[continent].counting)
      if (*slot < rules->n_territories)
        g_array_append_val (self->continents->pdata[*slot], continent);
  return self;
}

void
ml_start_holdings_free (MlStartHoldings *self)
{
  ml_rulebook_unref (self->rules);
  g_ptr_array_unref (self->continents);
  g_free (self->counts);
  g_free (self);
}

/* Resets the count, so that a continent pays once however many of its territories are held. */
static gint64
collect (MlStartHoldings *self, guint continent, guint64 *work)
{
  const MlZone *zone = &self->rules->zones[continent];
  guint count = self->counts[continent];
  gint64 pay = 0;

  self->counts[continent] = 0;
  if (count == 0 || count < zone->required)
    return 0;

  *work += zone->pay->len;
  ML_FOR_EACH (const MlPayStep, step, zone->pay)
    pay += count >= step->required ? step->bonus : 0;
  return pay;
}

gint64
ml_start_holdings_measure (MlStartHoldings *self, GArray *territories, guint64 *work)
{
  gint64 pay = 0;

  ML_FOR_EACH (const guint, territory, territories)
    {
      GArray *continents = self->continents->pdata[*territory];

      *work += continents->len;
      ML_FOR_EACH (const guint, continent, continents)
        self->counts[*continent]++;
    }
  ML_FOR_EACH (const guint, territory, territories)
    {
      GArray *continents = self->continents->pdata[*territory];

      ML_FOR_EACH (const guint, continent, continents)
        pay += collect (self, *continent, work);
    }
  return pay;
}
