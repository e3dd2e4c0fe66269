#include "config.h"

#include "generate/starts/ml-starts.h"

#include <glib/gi18n.h>

#include "base/ml-error.h"
#include "games/conquer/model/ml-start-marks.h"
#include "games/conquer/play/ml-income.h"
#include "generate/starts/ml-start-score.h"

/* The owner of a territory that two positions hold, which makes it a rival's to both. */
#define SHARED G_MAXUINT

static void
clear_tag (gpointer tag)
{
  g_free (((MlStartTag *) tag)->name);
}

static void
clear_unit (gpointer unit)
{
  g_free (((MlStartUnit *) unit)->favour);
}

static void
clear_quota (gpointer quota)
{
  g_free (((MlStartQuota *) quota)->name);
}

/* What had to be reduced goes to @notices, and what cannot be had on this map to @unmet. */
static MlStartSettings *
fit_settings (MlMap *map,
              MlStartGraph *graph,
              const MlStartModule *module,
              const MlStartOptions *options,
              MlNotices *notices,
              GPtrArray *unmet)
{
  MlStartSettings *self = g_new0 (MlStartSettings, 1);
  MlStartFitting fitting = { self, map, graph, module, options, notices, unmet };

  self->n_sides = options->n_sides;
  self->growth_stop = ml_start_module_get (module, ML_XCONQ_GROWTH_STOP, 0, 0);
  self->territories = ml_array_new (MlStartTerritory);
  self->tags = ml_array_new (MlStartTag);
  self->units = ml_array_new (MlStartUnit);
  self->quotas = ml_array_new (MlStartQuota);
  g_array_set_clear_func (self->tags, clear_tag);
  g_array_set_clear_func (self->units, clear_unit);
  g_array_set_clear_func (self->quotas, clear_quota);

  ml_start_fit_territories (&fitting);
  ml_start_fit_units (&fitting);
  ml_start_fit_distances (&fitting);
  ml_start_fit_quotas (&fitting);
  ml_start_note_unused (&fitting);
  return self;
}

static void
free_settings (MlStartSettings *self)
{
  g_array_unref (self->territories);
  g_array_unref (self->tags);
  g_array_unref (self->units);
  g_array_unref (self->quotas);
  g_array_unref (self->own_units);
  g_array_unref (self->neutral_units);
  g_free (self);
}

static gboolean
check_request (MlMap *map, guint n_sides, GError **error)
{
  guint size = ml_map_count (map, ML_KIND_PLACE);

  if (ml_map_get_game (map) != &ml_conquer_game)
    ml_set_error (
        error, ML_ERROR_INVALID, 0,
        _ ("This kind of map has no starting positions. Convert it to Conquer Club first."));
  else if (n_sides < 2 || n_sides > ML_START_MAX_SIDES)
    ml_set_error (error, ML_ERROR_INVALID, 0, _ ("The number of sides must be from 2 to %d."),
                  ML_START_MAX_SIDES);
  else if (size < n_sides)
    ml_set_error (error, ML_ERROR_INVALID, 0,
                  ngettext ("The map has %u territory, and each of the %u sides needs one.",
                            "The map has %u territories, and each of the %u sides needs one.",
                            size),
                  size, n_sides);
  else
    return TRUE;
  return FALSE;
}

static int
count_troops (const MlStartLayout *layout, guint territory)
{
  const MlStartSettings *settings = layout->settings;
  int of_unit = ml_start_settings_get_unit (settings, layout->units[territory])->troops;
  int of_terrain = ml_start_settings_get_tag (settings, territory)->troops;

  if (!layout->is_neutral[territory] && settings->numbers[ML_START_TROOPS] > 0)
    return settings->numbers[ML_START_TROOPS];
  if (of_unit == 0 && (of_terrain > 0 || layout->is_neutral[territory]))
    of_unit = ML_DEFAULT_TROOPS;
  return of_unit + of_terrain;
}

static GArray *
list_entries (MlMap *map, const MlStartLayout *layout, GArray *territories)
{
  GArray *entries = ml_array_new (MlStartEntry);

  ML_FOR_EACH (const guint, territory, territories)
    {
      const MlItem *item = ml_map_nth (map, ML_KIND_PLACE, *territory);

      g_array_append_vals (entries, &(MlStartEntry){ item->id, count_troops (layout, *territory) },
                           1);
    }
  return entries;
}

static void
read_layout (MlStartPlan *self, MlMap *map, MlStartLayout *layout, MlNotices *notices)
{
  gboolean are_level = TRUE;

  for (guint i = 0; i < self->settings->n_sides; i++)
    {
      const MlStartSide *side = &layout->sides[i];

      are_level &= side->held->len == layout->sides[0].held->len;
      if (side->held->len == 0)
        continue;
      g_ptr_array_add (self->positions, list_entries (map, layout, side->held));
      g_array_append_vals (self->figures, &(MlStartFigures){ side->separation, side->bonus_tenths },
                           1);
    }
  self->neutrals = list_entries (map, layout, layout->neutrals);
  ml_start_score_explain (layout, self->unmet);

  if (!are_level)
    ml_notices_add (
        notices, ML_LEVEL_WARNING, NULL, 0,
        _ ("The positions differ in size. Pin fewer territories, or give each side more."));
}

static gint64
measure_bonus_paid (MlMap *map, GArray *entries)
{
  g_autoptr (GArray) ids = ml_array_new (MlId);
  g_autoptr (MlIncome) income = NULL;

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    g_array_append_val (ids, entry->territory);
  income = ml_income_new_for_holding (map, (const MlId *) (gpointer) ids->data, ids->len);
  return income->bonus;
}

/* The figures show the bonus within reach, but not that a side holds a bonus from the start. */
static void
warn_of_head_start (const MlStartPlan *self, MlMap *map, MlNotices *notices)
{
  gint64 least = G_MAXINT64, most = G_MININT64;
  guint richest = 0;

  for (guint i = 0; i < self->positions->len; i++)
    {
      gint64 bonus = measure_bonus_paid (map, self->positions->pdata[i]);

      richest = bonus > most ? i + 1 : richest;
      most = MAX (most, bonus);
      least = MIN (least, bonus);
    }
  if (most > least)
    ml_notices_add (notices, ML_LEVEL_WARNING, NULL, 0,
                    _ ("Position %u starts with a bonus of %d, and another with %d."), richest,
                    (int) CLAMP (most, G_MININT, G_MAXINT),
                    (int) CLAMP (least, G_MININT, G_MAXINT));
}

MlStartPlan *
ml_start_plan_new (MlMap *map,
                   const MlStartModule *module,
                   const MlStartOptions *options,
                   MlJob *job,
                   MlNotices *notices,
                   GError **error)
{
  g_autoptr (MlStartPlan) self = NULL;
  g_autoptr (MlStartGraph) graph = NULL;
  g_autoptr (MlStartLayout) layout = NULL;

  g_return_val_if_fail (ML_IS_MAP (map) && module != NULL && options != NULL, NULL);

  if (!check_request (map, options->n_sides, error))
    return NULL;

  graph = ml_start_graph_new (map);
  self = g_new0 (MlStartPlan, 1);
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->figures = ml_array_new (MlStartFigures);
  self->rest_neutral = options->rest_neutral;
  self->unmet = g_ptr_array_new_with_free_func (g_free);
  self->settings = fit_settings (map, graph, module, options, notices, self->unmet);

  layout = ml_start_layout_new (map, self->settings, graph);
  ml_start_search (layout, options->seed, job);
  read_layout (self, map, layout, notices);
  warn_of_head_start (self, map, notices);
  return ml_job_set_error_if_cancelled (job, error) ? NULL : g_steal_pointer (&self);
}

void
ml_start_plan_free (MlStartPlan *self)
{
  g_ptr_array_unref (self->positions);
  g_array_unref (self->figures);
  g_array_unref (self->neutrals);
  g_ptr_array_unref (self->unmet);
  free_settings (self->settings);
  g_free (self);
}

static void
add_position (MlEdit *edit, GArray *entries)
{
  MlGroup *position = ml_edit_add (edit, &ml_position_class, NULL);

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    {
      MlMember member = { .ref = ML_REF (entry->territory, ML_KIND_PLACE) };

      if (entry->troops > 0)
        member.amount = ML_NUMBER (entry->troops);
      g_array_append_val (position->members, member);
    }
}

static void
make_neutral (MlEdit *edit, MlId id, int troops)
{
  if (!ml_number_is_present (&ml_map_get_territory (ml_edit_get_map (edit), id)->neutral))
    ml_edit_add_start_neutral (edit, id, troops);
}

void
ml_map_apply_start_plan (MlMap *map, const MlStartPlan *plan)
{
  g_autoptr (MlEdit) edit = ml_edit_begin (map, _ ("Place Fair Starts"));

  for (guint i = ml_map_count (map, ML_KIND_POSITION); i-- > 0;)
    ml_edit_remove (edit, ((const MlItem *) ml_map_nth (map, ML_KIND_POSITION, i))->id);
  ml_edit_clear_start_neutrals (edit);

  for (guint i = 0; i < plan->positions->len; i++)
    add_position (edit, plan->positions->pdata[i]);
  ML_FOR_EACH (const MlStartEntry, entry, plan->neutrals)
    make_neutral (edit, entry->territory, entry->troops);

  /* Positions too: one that nobody is dealt would otherwise be shared out among the players. */
  if (plan->rest_neutral)
    ML_FOR_EACH_ITEM (MlItem, item, map, ML_KIND_PLACE)
      make_neutral (edit, item->id, ML_DEFAULT_TROOPS);
  ml_edit_commit (edit);
}

char *
ml_start_entries_describe (MlMap *map, GArray *entries)
{
  GString *text = g_string_new (NULL);

  ML_FOR_EACH (const MlStartEntry, entry, entries)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "",
                            ((const MlItem *) ml_map_get (map, entry->territory))->name);
  return g_string_free (text, FALSE);
}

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
