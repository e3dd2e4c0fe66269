/* Carries out the forms of a module that define types and set values. Settings that have nothing to
 * do with starts are skipped. */

#include "config.h"

#include "generate/starts/ml-start-module.h"

#include <glib/gi18n.h>

#include "base/ml-array.h"

static const struct
{
  const char *form;
  const char *all;
} kinds[ML_N_XCONQ_KINDS] = {
  [ML_XCONQ_UNIT] = { "unit-type", "u*" },
  [ML_XCONQ_TERRAIN] = { "terrain-type", "t*" },
  [ML_XCONQ_MATERIAL] = { "material-type", "m*" },
};

static MlXconqSetting
find_setting (const MlGdlValue *name)
{
  MlXconqSetting setting = 0;

  while (setting < ML_N_XCONQ_SETTINGS && !ml_gdl_is_symbol (name, ml_xconq_settings[setting].name))
    setting++;
  return ml_gdl_is_symbol (name, "favoured-terrain") ? ML_XCONQ_FAVOURED_TERRAIN : setting;
}

gboolean
ml_start_module_is_mentioned (const MlGdlValue *value)
{
  for (guint i = 0; i < ml_gdl_length (value); i++)
    if (ml_start_module_is_mentioned (ml_gdl_nth (value, i)))
      return TRUE;
  return find_setting (value) < ML_N_XCONQ_SETTINGS;
}

/* Whether @name is a setting that takes @n_indexes. Xconq has hundreds of others, which are passed
 * over in silence unless they are about starts, or look like a typo for one of ours. */
static gboolean
expect_setting (MlGdl *gdl, const MlGdlValue *name, guint n_indexes, MlXconqSetting *setting)
{
  static const char *const forms[] = { "set", "add", "table" };
  guint needed;

  *setting = find_setting (name);
  if (*setting == ML_N_XCONQ_SETTINGS)
    {
      if (name->kind == ML_GDL_SYMBOL
          && (g_str_has_prefix (name->text, "country-") || g_str_has_prefix (name->text, "start-w")
              || g_str_has_prefix (name->text, "favo")))
        ml_gdl_warn (gdl, _ ("There is no setting called “%s”."), name->text);
      ml_start_module_note_setting (gdl, name);
      return FALSE;
    }

  needed = (ml_xconq_settings[*setting].rows != ML_XCONQ_NO_TYPE)
           + (ml_xconq_settings[*setting].columns != ML_XCONQ_NO_TYPE);
  if (needed != n_indexes)
    ml_gdl_warn (gdl, _ ("“%s” is skipped: give it with “%s”."), name->text, forms[needed]);
  return needed == n_indexes;
}

/* A type's value is its own name, which is also what an unbound symbol evaluates to. */
static guint
declare_type (MlStartModule *self, MlGdl *gdl, MlXconqKind kind, const char *name)
{
  GPtrArray *names = self->types[kind];
  MlGdlValue *all = ml_gdl_new_list (gdl);

  if (names->len == ML_XCONQ_MAX_TYPES)
    {
      ml_gdl_fail (gdl, gdl->line, _ ("The module defines too many types."));
      return 0;
    }

  g_ptr_array_add (names, g_strdup (name));
  for (guint i = 0; i < names->len; i++)
    ml_gdl_append (gdl, all, ml_gdl_new_text (gdl, ML_GDL_SYMBOL, names->pdata[i]));
  ml_gdl_bind (gdl, kinds[kind].all, all);
  ml_gdl_bind (gdl, name, ml_gdl_nth (all, names->len - 1));
  return names->len - 1;
}

/* A few lines of settings need not define their types first, but a whole game should. */
static gboolean
find_type (MlStartModule *self, MlGdl *gdl, MlXconqKind kind, const MlGdlValue *value, guint *index)
{
  if (value->text == NULL)
    {
      ml_gdl_warn (gdl, _ ("The name of a type is missing here."));
      return FALSE;
    }
  if (ml_gdl_is_symbol (value, kinds[kind].all))
    value = ml_gdl_new_text (gdl, ML_GDL_SYMBOL, ML_XCONQ_ANY_TYPE);
  if (g_ptr_array_find_with_equal_func (self->types[kind], value->text, g_str_equal, index))
    return TRUE;

  if (value->kind == ML_GDL_SYMBOL && ml_gdl_is_bound (gdl, value->text))
    {
      ml_gdl_warn (gdl, _ ("“%s” is skipped: a %s belongs here."), value->text, kinds[kind].form);
      return FALSE;
    }
  if (self->has_world)
    ml_gdl_warn (gdl, _ ("“%s” is not defined, and is taken as a new %s."), value->text,
                 kinds[kind].form);
  *index = declare_type (self, gdl, kind, value->text);
  return TRUE;
}

static gboolean
list_types (MlStartModule *self,
            MlGdl *gdl,
            MlXconqKind kind,
            const MlGdlValue *value,
            GArray *indexes)
{
  guint index;

  if (!ml_gdl_count_work (gdl, 1))
    return FALSE;

  if (value->kind != ML_GDL_LIST)
    return find_type (self, gdl, kind, value, &index) && g_array_append_val (indexes, index);

  for (guint i = 0; i < ml_gdl_length (value); i++)
    if (!list_types (self, gdl, kind, ml_gdl_nth (value, i), indexes))
      return FALSE;
  return TRUE;
}

static gboolean
read_number (MlGdl *gdl, MlXconqSetting setting, const MlGdlValue *value, int *number)
{
  const MlXconqSettingInfo *info = &ml_xconq_settings[setting];

  *number = CLAMP (value->number, info->minimum, info->maximum);
  if (value->kind != ML_GDL_NUMBER)
    ml_gdl_warn (gdl, _ ("“%s” is skipped: it needs a number."), info->name);
  else if (*number != value->number)
    ml_gdl_warn (gdl, _ ("%d is out of range for “%s”, so %d is used."), value->number, info->name,
                 *number);
  return ml_gdl_count_work (gdl, 1) && value->kind == ML_GDL_NUMBER;
}

static gboolean
store (MlStartModule *self,
       MlGdl *gdl,
       MlXconqSetting setting,
       guint row,
       guint column,
       const MlGdlValue *value)
{
  int number;

  if (!read_number (gdl, setting, value, &number))
    return FALSE;
  ml_start_module_set (self, setting, row, column, number);
  return TRUE;
}

/* @values is one for all of @types, or a list with one for each. */
static gboolean
lengths_agree (MlGdl *gdl, MlXconqSetting setting, GArray *types, const MlGdlValue *values)
{
  if (values->kind != ML_GDL_LIST || ml_gdl_length (values) == types->len)
    return TRUE;

  ml_gdl_warn (gdl, _ ("“%s” is skipped: the list of types has length %u, but that of values %u."),
               ml_xconq_settings[setting].name, types->len, ml_gdl_length (values));
  return FALSE;
}

static const MlGdlValue *
pick (const MlGdlValue *values, guint index)
{
  return values->kind == ML_GDL_LIST ? ml_gdl_nth (values, index) : values;
}

static void
assign_global (MlStartModule *self, MlGdl *gdl, const MlGdlValue *name, const MlGdlValue *value)
{
  MlXconqSetting setting;

  if (expect_setting (gdl, name, 0, &setting))
    {
      value = ml_gdl_evaluate (gdl, value);
      if (store (self, gdl, setting, 0, 0, value))
        ml_gdl_bind (gdl, name->text, value);
    }
  else if (name->kind == ML_GDL_SYMBOL && ml_gdl_is_bound (gdl, name->text))
    ml_gdl_bind (gdl, name->text, ml_gdl_evaluate (gdl, value));
}

static void
assign_property (MlStartModule *self,
                 MlGdl *gdl,
                 const MlGdlValue *types,
                 const MlGdlValue *name,
                 const MlGdlValue *values)
{
  g_autoptr (GArray) rows = ml_array_new (guint);
  MlXconqSetting setting;

  if (!expect_setting (gdl, name, 1, &setting)
      || !list_types (self, gdl, ml_xconq_settings[setting].rows, ml_gdl_evaluate (gdl, types),
                      rows))
    return;

  values = ml_gdl_evaluate (gdl, values);
  if (!lengths_agree (gdl, setting, rows, values))
    return;
  for (guint i = 0; i < rows->len; i++)
    if (!store (self, gdl, setting, g_array_index (rows, guint, i), 0, pick (values, i)))
      return;
}

static void
assign_clause (MlStartModule *self, MlGdl *gdl, MlXconqSetting setting, const MlGdlValue *clause)
{
  const MlGdlValue *row_types = ml_gdl_evaluate (gdl, ml_gdl_nth (clause, 0));
  const MlGdlValue *column_types = ml_gdl_evaluate (gdl, ml_gdl_nth (clause, 1));
  const MlGdlValue *values = ml_gdl_evaluate (gdl, ml_gdl_nth (clause, 2));
  gboolean by_row = row_types->kind == ML_GDL_LIST;
  g_autoptr (GArray) rows = ml_array_new (guint);
  g_autoptr (GArray) columns = ml_array_new (guint);

  if (!list_types (self, gdl, ml_xconq_settings[setting].rows, row_types, rows)
      || !list_types (self, gdl, ml_xconq_settings[setting].columns, column_types, columns)
      || (by_row && !lengths_agree (gdl, setting, rows, values)))
    return;

  for (guint i = 0; i < rows->len; i++)
    {
      const MlGdlValue *row = by_row ? pick (values, i) : values;

      if (!lengths_agree (gdl, setting, columns, row))
        return;
      for (guint j = 0; j < columns->len; j++)
        if (!store (self, gdl, setting, g_array_index (rows, guint, i),
                    g_array_index (columns, guint, j), pick (row, j)))
          return;
    }
}

static void
assign_table (MlStartModule *self, MlGdl *gdl, const MlGdlValue *form)
{
  gboolean adds = ml_gdl_is_symbol (ml_gdl_nth (form, 2), "add");
  MlXconqSetting setting;
  int fill;

  if (!expect_setting (gdl, ml_gdl_nth (form, 1), 2, &setting))
    return;
  if (!adds)
    ml_start_module_fill (self, setting, ml_xconq_settings[setting].fallback);

  /* A module that states any storage has none where it states none. */
  if ((setting == ML_XCONQ_UNIT_STORAGE || setting == ML_XCONQ_TERRAIN_STORAGE) && !adds)
    ml_start_module_fill (self, setting, 0);

  for (guint i = adds ? 3 : 2; i < ml_gdl_length (form); i++)
    {
      const MlGdlValue *clause = ml_gdl_nth (form, i);

      gdl->line = clause->line;
      if (ml_gdl_length (clause) == 3)
        assign_clause (self, gdl, setting, clause);
      else if (clause->kind == ML_GDL_LIST)
        ml_gdl_warn (gdl, _ ("This clause is skipped: it needs rows, columns and values."));
      else if (read_number (gdl, setting, ml_gdl_evaluate (gdl, clause), &fill))
        ml_start_module_fill (self, setting, fill);
    }
}

static void
define_type (MlStartModule *self, MlGdl *gdl, MlXconqKind kind, const MlGdlValue *form)
{
  const MlGdlValue *name = ml_gdl_nth (form, 1);

  if (name->text == NULL)
    {
      ml_gdl_warn (gdl, _ ("The name of a type is missing here."));
      return;
    }

  if (!g_ptr_array_find_with_equal_func (self->types[kind], name->text, g_str_equal, NULL))
    declare_type (self, gdl, kind, name->text);
  for (guint i = 2; i < ml_gdl_length (form); i++)
    assign_property (self, gdl, name, ml_gdl_nth (ml_gdl_nth (form, i), 0),
                     ml_gdl_nth (ml_gdl_nth (form, i), 1));
}

void
ml_start_module_assign (MlStartModule *self, MlGdl *gdl, const MlGdlValue *form)
{
  const MlGdlValue *head = ml_gdl_nth (form, 0);
  const MlGdlValue *first = ml_gdl_nth (form, 1);
  const MlGdlValue *second = ml_gdl_nth (form, 2);

  for (MlXconqKind kind = ML_XCONQ_UNIT; kind < ML_N_XCONQ_KINDS; kind++)
    if (ml_gdl_is_symbol (head, kinds[kind].form))
      {
        define_type (self, gdl, kind, form);
        return;
      }

  if (ml_gdl_is_symbol (head, "set"))
    assign_global (self, gdl, first, second);
  else if (ml_gdl_is_symbol (head, "add"))
    assign_property (self, gdl, first, second, ml_gdl_nth (form, 3));
  else if (ml_gdl_is_symbol (head, "table"))
    assign_table (self, gdl, form);
  else if (ml_gdl_is_symbol (head, "define") && first->kind == ML_GDL_SYMBOL)
    ml_gdl_bind (gdl, first->text, ml_gdl_evaluate (gdl, second));
  else if (find_setting (head) < ML_N_XCONQ_SETTINGS || find_setting (first) < ML_N_XCONQ_SETTINGS)
    ml_gdl_warn (gdl, _ ("This is skipped: a setting begins with “set”, “add” or “table”."));
  else
    ml_start_module_note_form (self, gdl, head);
}
