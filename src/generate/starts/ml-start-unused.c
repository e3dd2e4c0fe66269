/* Names what a module says about setting up units that has no effect on a map's starts. A game's
 * other rules, which are most of a module, are not mentioned. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/starts/ml-start-settings.h"

static const struct
{
  const char *name;
  const char *reason;
} foreign_settings[] = {
  { "unit-defaults", N_ ("it is for units that the module places itself") },
  { "people-see-chance", N_ ("the site has no people who watch units") },
  { "exhausted-type", N_ ("a territory’s supply does not run out") },
  { "terrain-exhaustion-type", N_ ("a territory’s supply does not run out") },
  { "independent-density", N_ ("neutrals are placed only near the positions") },
  { "unit-separation-min", N_ ("only whole positions are kept apart") },
  { "synthesis-methods", N_ ("positions are always placed as by make-countries") },
};

void
ml_start_module_note_setting (MlGdl *gdl, const MlGdlValue *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (foreign_settings); i++)
    if (ml_gdl_is_symbol (name, foreign_settings[i].name))
      /* Translators: a setting, and the reason. */
      ml_gdl_note_once (gdl, _ ("“%s” does not apply: %s."), name->text,
                        _ (foreign_settings[i].reason));
}

void
ml_start_module_note_form (const MlStartModule *self, MlGdl *gdl, const MlGdlValue *head)
{
  if (head->text == NULL)
    return;

  /* A few lines of settings need not define their types, so there any word may be a unit. */
  if (ml_gdl_is_symbol (head, "unit-defaults"))
    ml_start_module_note_setting (gdl, head);
  else if (ml_gdl_is_symbol (head, "unit")
           || g_ptr_array_find_with_equal_func (self->types[ML_XCONQ_UNIT], head->text, g_str_equal,
                                                NULL))
    ml_gdl_note_once (
        gdl,
        _ ("Units that the module places itself, such as this one, do not apply: their cells, names and transports belong to its own world. To give a side a certain territory, pin it."));
  else if (!self->has_world)
    ml_gdl_note_once (gdl, _ ("“%s” does not apply: %s."), head->text,
                      _ ("it is no setting for starts, and placed units are not used"));
}

static gboolean
is_set (const MlStartModule *module, MlXconqSetting setting)
{
  return g_hash_table_size (module->entries[setting]) > 0
         || module->fill[setting] != ml_xconq_settings[setting].fallback;
}

static void
note_setting (MlStartFitting *fitting, MlXconqSetting setting, const char *reason)
{
  if (is_set (fitting->module, setting))
    ml_notices_add (fitting->notices, ML_LEVEL_NOTE, NULL, 0, _ ("“%s” does not apply: %s."),
                    ml_xconq_settings[setting].name, reason);
}

/* Whether any setting has a value of its own for @terrain. */
static gboolean
has_settings (const MlStartModule *module, guint terrain)
{
  for (MlXconqSetting setting = 0; setting < ML_N_XCONQ_SETTINGS; setting++)
    {
      const MlXconqSettingInfo *info = &ml_xconq_settings[setting];
      gboolean is_row = info->rows == ML_XCONQ_TERRAIN;
      guint n_others = MAX (1, module->types[is_row ? info->columns : info->rows]->len);

      for (guint i = 0; (is_row || info->columns == ML_XCONQ_TERRAIN) && i < n_others; i++)
        if (ml_start_module_get (module, setting, is_row ? terrain : i, is_row ? i : terrain)
            != module->fill[setting])
          return TRUE;
    }
  return FALSE;
}

static void
note_missing_terrains (MlStartFitting *fitting)
{
  GPtrArray *terrains = fitting->module->types[ML_XCONQ_TERRAIN];
  g_autofree gboolean *is_on_map = g_new0 (gboolean, terrains->len + 1);
  g_autoptr (GString) names = g_string_new (NULL);

  ML_FOR_EACH (const MlStartTag, tag, fitting->settings->tags)
    is_on_map[tag->terrain + 1] = TRUE;
  for (guint i = 0; i < terrains->len; i++)
    if (!is_on_map[i + 1] && has_settings (fitting->module, i))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              (char *) terrains->pdata[i]);

  if (names->len > 0)
    ml_notices_add (
        fitting->notices, ML_LEVEL_NOTE, NULL, 0,
        _ ("No territory has a tag for these terrains, so their settings do not apply: %s."),
        names->str);
}

void
ml_start_note_unused (MlStartFitting *fitting)
{
  static const MlXconqSetting of_growth[] = {
    ML_XCONQ_GROWTH_STOP,
    ML_XCONQ_GROWTH,
    ML_XCONQ_TAKEOVER,
    ML_XCONQ_UNIT_GROWTH,
    ML_XCONQ_INDEPENDENT_GROWTH,
    ML_XCONQ_UNIT_TAKEOVER,
    ML_XCONQ_INDEPENDENT_TAKEOVER,
    ML_XCONQ_UNITS_MAX,
  };
  const int *numbers = fitting->settings->numbers;

  if (numbers[ML_START_GROWTH_RADIUS] <= numbers[ML_START_RADIUS])
    for (gsize i = 0; i < G_N_ELEMENTS (of_growth); i++)
      note_setting (fitting, of_growth[i], _ ("the positions do not grow beyond their radius"));
  if (!fitting->settings->claims)
    note_setting (fitting, ML_XCONQ_PEOPLE,
                  _ ("the positions neither grow nor claim their radius"));
  note_missing_terrains (fitting);
}
