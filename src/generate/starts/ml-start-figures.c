#include "config.h"

#include "generate/starts/ml-start-figures.h"

#include <glib/gi18n.h>

/* Held by two positions at once, and so a rival's to both. */
#define SHARED G_MAXUINT

static GArray *
list_territories (MlMap *map, const MlGroup *position, guint side, guint *owners)
{
  GArray *territories = ml_array_new (guint);

  ML_FOR_EACH (const MlMember, member, position->members)
    if (ml_map_get_place (map, member->ref.id) != NULL)
      {
        guint index = ml_map_index_of (map, member->ref.id);

        owners[index] = owners[index] == 0 || owners[index] == side ? side : SHARED;
        g_array_append_val (territories, index);
      }
  return territories;
}

GArray *
ml_map_measure_starts (MlMap *map)
{
  g_autoptr (MlStartGraph) graph = ml_start_graph_new (map);
  g_autoptr (GPtrArray) positions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint *owners = g_new0 (guint, graph->size);
  GArray *all = ml_array_new (MlStartFigures);

  ML_FOR_EACH_ITEM (MlGroup, position, map, ML_KIND_POSITION)
    g_ptr_array_add (positions, list_territories (map, position, positions->len + 1, owners));

  for (guint i = 0; i < positions->len; i++)
    {
      MlStartFigures figures = {
        .steps_to_rival =
            ml_start_graph_measure_separation (graph, positions->pdata[i], owners, i + 1),
        .bonus_tenths = ml_start_graph_measure_bonus (graph, positions->pdata[i]),
      };

      g_array_append_val (all, figures);
    }
  return all;
}

char *
ml_start_figures_describe (const MlStartFigures *figures)
{
  char bonus[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (bonus, sizeof bonus, "%.1f", figures->bonus_tenths / 10.0);
  if (figures->steps_to_rival == ML_START_UNREACHABLE)
    return g_strdup_printf (_ ("No way to a rival, bonus %s in reach"), bonus);
  return g_strdup_printf (ngettext ("%u step to a rival, bonus %s in reach",
                                    "%u steps to a rival, bonus %s in reach",
                                    figures->steps_to_rival),
                          figures->steps_to_rival, bonus);
}
