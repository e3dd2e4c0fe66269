#include "config.h"

#include "generate/terrain/ml-realm-private.h"

static void
find_main_lands (MlRealm *realm)
{
  const MlChart *chart = realm->chart;
  gsize n_lands = chart->world->lands->len;
  g_autofree int *cells = g_new0 (int, (realm->count + 1) * n_lands);

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    {
      MlRealmProvince *province = &realm->provinces[realm->labels[cell]];
      int *by_land = cells + realm->labels[cell] * n_lands;
      guint land = ml_chart_get_land (chart, cell);

      if (++by_land[land] > by_land[province->land])
        province->land = land;
    }
}

/* A tile may show in many cells, and counts once. */
static void
survey_provinces (MlRealm *realm)
{
  const MlChart *chart = realm->chart;
  g_autofree guint8 *counted = g_new0 (guint8, ml_grid_count (chart->world->grid));

  for (int cell = 0; cell < ml_grid_count (chart->grid); cell++)
    if (realm->labels[cell] != 0)
      {
        MlRealmProvince *province = &realm->provinces[realm->labels[cell]];
        MlPoint at = ml_grid_get_centre (chart->grid, cell);
        int tile = chart->tiles[cell];

        province->n_cells++;
        province->middle.x += (at.x - province->middle.x) / province->n_cells;
        province->middle.y += (at.y - province->middle.y) / province->n_cells;
        province->gold += !counted[tile] && chart->world->objects[tile] == ML_OBJECT_GOLD;
        province->stone += !counted[tile] && chart->world->objects[tile] == ML_OBJECT_STONE;
        counted[tile] = TRUE;
      }
}

MlRealm *
ml_realm_new (const MlChart *chart, const guint16 *labels, guint count)
{
  MlRealm *realm = g_new (MlRealm, 1);

  *realm = (MlRealm){
    .chart = chart,
    .labels = labels,
    .count = count,
    .provinces = g_new0 (MlRealmProvince, count + 1),
    .contacts = ml_grid_list_contacts (chart->grid, labels),
    .borders = g_new0 (guint8, (gsize) (count + 1) * (count + 1)),
  };
  survey_provinces (realm);
  find_main_lands (realm);
  ML_FOR_EACH (MlContact, contact, realm->contacts)
    ml_realm_set_border (realm, contact->a, contact->b, ML_BORDER_OPEN);
  return realm;
}

void
ml_realm_free (MlRealm *realm)
{
  g_free (realm->provinces);
  g_array_unref (realm->contacts);
  g_free (realm->borders);
  g_free (realm);
}

void
ml_realm_decide (MlRealm *realm, MlRandom *random)
{
  ml_realm_add_routes (realm);
  ml_realm_form_continents (realm, random);
  if (realm->chart->world->settings.mountains)
    ml_realm_raise_mountains (realm, random);
  ml_realm_settle (realm);
}
