/* Reads an Xconq module form by form, following its includes, base modules and variants. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "generate/ml-script.h"
#include "generate/starts/ml-start-module.h"

#define MAX_MODULES 100

typedef struct
{
  MlStartModule *module;
  MlGdl *gdl;
  GFile *folder;
  GHashTable *seen; /* each file is read once, so includes cannot go round in a circle */
  const char *const *choices;
} Reader;

typedef enum
{
  VARIANTS_SKIPPED,
  VARIANTS_BY_DEFAULT,
  VARIANTS_AS_CHOSEN,
} Variants;

static void read_text (Reader *reader, const char *text, const char *file, Variants variants);

static void
include (Reader *reader, const MlGdlValue *name, Variants variants)
{
  g_autofree char *base_name = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GFile) file = NULL;

  if (name->text == NULL || strpbrk (name->text, "/\\:") != NULL)
    {
      ml_gdl_warn (reader->gdl,
                   _ ("This is skipped: a module is named without a folder, in quotes."));
      return;
    }

  base_name = g_strconcat (name->text, g_str_has_suffix (name->text, ".g") ? "" : ".g", NULL);
  if (!g_hash_table_add (reader->seen, g_strdup (base_name)))
    return;
  if (g_hash_table_size (reader->seen) > MAX_MODULES)
    ml_gdl_fail (reader->gdl, reader->gdl->line, _ ("The module includes too many others."));

  file = reader->folder != NULL ? g_file_get_child (reader->folder, base_name) : NULL;
  text = file != NULL ? ml_script_load (file, NULL) : NULL;
  if (text == NULL)
    {
      ml_gdl_warn (reader->gdl,
                   _ ("“%s” cannot be read from this module’s folder, and is skipped."), base_name);
      return;
    }

  shown = g_file_get_parse_name (file);
  read_text (reader, text, shown, variants);
}

/* @numbers has the width and the height from its member @first on. */
static void
set_world_size (Reader *reader, const MlGdlValue *numbers, guint first)
{
  int span = MAX (ml_gdl_nth (numbers, first)->number, ml_gdl_nth (numbers, first + 1)->number);

  reader->module->has_world = TRUE;
  if (span > 0)
    reader->module->world_span = span;
}

/* A module may have several headers. Their variants are added to @variants. */
static void
read_header (Reader *reader, const MlGdlValue *header, MlGdlValue *variants)
{
  reader->module->has_world = TRUE;
  for (guint i = 1; i < ml_gdl_length (header); i++)
    {
      const MlGdlValue *property = ml_gdl_nth (header, i);
      const MlGdlValue *name = ml_gdl_nth (property, 0);

      reader->gdl->line = property->line;
      if (ml_gdl_is_symbol (name, "variants"))
        for (guint j = 1; j < ml_gdl_length (property); j++)
          ml_gdl_append (reader->gdl, variants, ml_gdl_nth (property, j));
      else if (ml_gdl_is_symbol (name, "base-module")
               || (ml_gdl_is_symbol (name, "default-base-module")
                   && reader->module->types[ML_XCONQ_UNIT]->len == 0))
        include (reader, ml_gdl_nth (property, 1), VARIANTS_SKIPPED);
    }
}

static void
read_form (Reader *reader, const MlGdlValue *form)
{
  const MlGdlValue *head = ml_gdl_nth (form, 0);

  reader->gdl->line = form->line;
  if (form->kind != ML_GDL_LIST)
    ml_gdl_warn (reader->gdl, _ ("Text outside brackets is skipped. A comment begins with “;”."));
  else if (ml_gdl_is_symbol (head, "include"))
    include (reader, ml_gdl_nth (form, 1), VARIANTS_BY_DEFAULT);
  else if (ml_gdl_is_symbol (head, "area"))
    set_world_size (reader, form, 1);
  else
    ml_start_module_assign (reader->module, reader->gdl, form);
}

static void
read_clause (Reader *reader, const MlGdlValue *clause)
{
  MlGdlConditions conditions = { 0 };

  for (guint i = 1; i < ml_gdl_length (clause); i++)
    if (ml_gdl_conditions_admit (&conditions, reader->gdl, ml_gdl_nth (clause, i)))
      read_form (reader, ml_gdl_nth (clause, i));
  ml_gdl_conditions_finish (&conditions, reader->gdl);
}

static gboolean
is_chosen (Reader *reader, const char *id, gboolean by_default)
{
  g_autofree char *negation = g_strconcat ("no-", id, NULL);

  if (reader->choices == NULL)
    return by_default;
  return g_strv_contains (reader->choices, id)
         || (by_default && !g_strv_contains (reader->choices, negation));
}

/* A variant is ("Title" id "help" default clause…), of which only the clauses are sure to be there.
 */
static gboolean
choose_variant (Reader *reader, const MlGdlValue *form, Variants variants)
{
  const char *title = ml_gdl_nth (form, 0)->text;
  MlStartVariant variant = { .title = (char *) (title != NULL ? title : "") };

  for (guint i = 0; i < ml_gdl_length (form); i++)
    {
      const MlGdlValue *part = ml_gdl_nth (form, i);

      if (ml_gdl_is_symbol (part, "true") || part->kind == ML_GDL_NUMBER)
        variant.is_on = ml_gdl_is_true (part);
      else if (part->kind == ML_GDL_SYMBOL && variant.id == NULL
               && !ml_gdl_is_symbol (part, "eval"))
        variant.id = (char *) part->text;
    }
  if (variants != VARIANTS_AS_CHOSEN)
    return variant.is_on;

  variant.id = g_strdup (variant.id != NULL ? variant.id : variant.title);
  variant.title = g_strdup (variant.title);
  variant.is_on = is_chosen (reader, variant.id, variant.is_on);
  variant.has_settings = ml_start_module_is_mentioned (form);
  g_ptr_array_add (reader->module->variants, g_memdup2 (&variant, sizeof variant));
  return variant.is_on;
}

static void
read_variant (Reader *reader, const MlGdlValue *variant, Variants variants)
{
  gboolean is_on = choose_variant (reader, variant, variants);

  for (guint i = 1; i < ml_gdl_length (variant); i++)
    {
      const MlGdlValue *clause = ml_gdl_nth (variant, i);
      const MlGdlValue *key = ml_gdl_nth (clause, 0);

      if (ml_gdl_is_symbol (ml_gdl_nth (variant, 0), "world-size"))
        set_world_size (reader, clause, 0);
      else if (ml_gdl_is_symbol (key, is_on ? "true" : "false"))
        read_clause (reader, clause);
      /* Xconq's manual leaves out the (true …). */
      else if (is_on && clause->kind == ML_GDL_LIST && !ml_gdl_is_symbol (key, "false"))
        read_form (reader, clause);
    }
}

static void
read_forms (Reader *reader, const MlGdlValue *forms, Variants variants)
{
  MlGdlValue *list = ml_gdl_new_list (reader->gdl);
  MlGdlConditions conditions = { 0 };
  gboolean has_form = FALSE;

  if (ml_gdl_length (forms) == 0)
    ml_gdl_warn (reader->gdl, _ ("The module is empty, so it sets nothing."));
  for (guint i = 0; i < ml_gdl_length (forms); i++)
    has_form |= ml_gdl_length (ml_gdl_nth (forms, i)) > 1;
  if (!has_form && ml_gdl_length (forms) > 0)
    ml_gdl_fail (
        reader->gdl, ml_gdl_nth (forms, 0)->line,
        _ ("This is not an Xconq module, whose settings look like “(set country-radius-min 2)”."));

  for (guint i = 0; i < ml_gdl_length (forms) && reader->gdl->error == NULL; i++)
    {
      const MlGdlValue *form = ml_gdl_nth (forms, i);

      if (!ml_gdl_conditions_admit (&conditions, reader->gdl, form))
        continue;
      if (ml_gdl_is_symbol (ml_gdl_nth (form, 0), "game-module"))
        read_header (reader, form, list);
      else
        read_form (reader, form);
    }
  ml_gdl_conditions_finish (&conditions, reader->gdl);

  for (guint i = 0; variants != VARIANTS_SKIPPED && i < ml_gdl_length (list); i++)
    read_variant (reader, ml_gdl_nth (list, i), variants);
}

static void
read_text (Reader *reader, const char *text, const char *file, Variants variants)
{
  const char *outer_file = reader->gdl->file;
  guint outer_line = reader->gdl->line;

  reader->gdl->file = file;
  read_forms (reader, ml_gdl_parse (reader->gdl, text), variants);
  reader->gdl->file = outer_file;
  reader->gdl->line = outer_line;
}

static gboolean
has_variant (const MlStartModule *module, const char *choice)
{
  for (guint i = 0; i < module->variants->len; i++)
    {
      const char *id = ((const MlStartVariant *) module->variants->pdata[i])->id;

      if (g_str_equal (choice, id)
          || (g_str_has_prefix (choice, "no-") && g_str_equal (choice + 3, id)))
        return TRUE;
    }
  return FALSE;
}

MlStartModule *
ml_start_module_read (const char *text,
                      GFile *file,
                      const char *const *variants,
                      MlNotices *notices,
                      GError **error)
{
  g_autoptr (MlStartModule) module = ml_start_module_new ();
  g_autoptr (MlGdl) gdl = ml_gdl_new (notices);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { module, gdl, folder, seen, variants };

  if (file != NULL)
    g_hash_table_add (seen, g_file_get_basename (file));
  read_text (&reader, text, NULL, VARIANTS_AS_CHOSEN);

  for (guint i = 0; variants != NULL && variants[i] != NULL; i++)
    if (!has_variant (module, variants[i]))
      ml_gdl_warn (gdl, _ ("The module has no variant “%s”."), variants[i]);

  if (gdl->error == NULL)
    return g_steal_pointer (&module);
  g_propagate_error (error, g_steal_pointer (&gdl->error));
  return NULL;
}
