#include "config.h"

#include "games/jdip/files/ml-jdip-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/ml-error.h"
#include "base/ml-text.h"

static char *
make_key (MlKind kind, MlId scope, const char *name)
{
  return g_strdup_printf ("%u %u %s", kind, scope, name != NULL ? name : "");
}

static MlId
get_scope (gconstpointer item)
{
  switch (((const MlItem *) item)->klass->kind)
    {
    case ML_KIND_SHEET:
      return ((const MlSheet *) item)->board;
    case ML_KIND_PLACE:
      return ((const MlPlace *) item)->board;
    case ML_KIND_BORDER_RULE:
      return ((const MlBorderRule *) item)->board;
    case ML_KIND_POWER:
      return ((const MlPower *) item)->variant.id;
    default:
      return 0;
    }
}

MlJdipReader *
ml_jdip_reader_new (MlEdit *edit, MlPackage *package, const char *location, MlNotices *notices)
{
  MlJdipReader *reader = g_new (MlJdipReader, 1);

  *reader =
      (MlJdipReader){ edit,    ml_edit_get_map (edit),
                      package, location,
                      notices, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    for (guint i = ml_map_count (reader->map, kind);
         kind != ML_KIND_NOTE && kind != ML_KIND_REGIONS && i-- > 0;)
      {
        const MlItem *item = ml_map_nth (reader->map, kind, i);

        g_hash_table_insert (reader->former_ids, make_key (kind, get_scope (item), item->name),
                             GUINT_TO_POINTER (item->id));
        ml_edit_remove (edit, item->id);
      }
  return reader;
}

void
ml_jdip_reader_free (MlJdipReader *reader)
{
  g_hash_table_unref (reader->former_ids);
  g_free (reader);
}

gpointer
ml_jdip_reader_add (MlJdipReader *reader,
                    const MlItemClass *klass,
                    MlId scope,
                    const char *name,
                    MlOrigin origin)
{
  g_autofree char *key = make_key (klass->kind, scope, name);
  MlItem *item = ml_item_new (klass, name);

  item->id = GPOINTER_TO_UINT (g_hash_table_lookup (reader->former_ids, key));
  item->origin = item->name_origin = origin;
  return ml_edit_insert (reader->edit, item, G_MAXUINT);
}

char *
ml_jdip_describe_missing (MlPackage *package, const char *uri)
{
  g_autofree char *name = ml_package_resolve (package, NULL, uri);

  if (uri == NULL || *uri == '\0')
    return g_strdup (_ ("The name of the file is missing."));
  if (ml_package_get_damage (package, name) != NULL)
    return g_strdup (ml_package_get_damage (package, name));
  return g_strdup_printf (name != NULL ? _ ("The plugin has no file “%s”.")
                                       : _ ("“%s” is outside the plugin, so it is not opened."),
                          uri);
}

void
ml_jdip_reader_warn (MlJdipReader *reader, const GError *cause)
{
  for (guint i = 0; reader->notices != NULL && i < reader->notices->len; i++)
    {
      const MlNotice *notice = g_ptr_array_index (reader->notices, i);

      if (g_str_equal (notice->message, cause->message)
          && g_strcmp0 (notice->file, ml_error_get_file (cause)) == 0)
        return;
    }
  ml_notices_add (reader->notices, ML_LEVEL_WARNING, ml_error_get_file (cause),
                  ml_error_get_line (cause), "%s", cause->message);
}

void
ml_jdip_reader_locate_error (MlJdipReader *reader, const char *member, GError **error)
{
  g_autofree char *path = reader->location != NULL
                              ? g_build_filename (reader->location, member, NULL)
                              : g_strdup (member);

  ml_error_set_file (error, path);
}

gboolean
ml_jdip_check_root (MlXmlDocument *document, const char *root, GError **error)
{
  const MlXmlElement *found = ml_xml_document_get_root (document);

  if (g_str_equal (ml_jdip_local_name (found->name), root))
    return TRUE;
  ml_set_error (error, ML_ERROR_INVALID, found->line,
                _ ("The outermost tag should be <%s>, not <%s>."), root, found->name);
  return FALSE;
}

static MlXmlDocument *
parse (GBytes *content, const char *root, GError **error)
{
  g_autoptr (MlXmlDocument) document = ml_xml_document_new_from_bytes (content, NULL, error);

  return document != NULL && ml_jdip_check_root (document, root, error)
             ? g_steal_pointer (&document)
             : NULL;
}

/* A plugin's files differ in encoding, so the user's choice is only for those that misstate theirs.
 * They are rewritten at once, as the package is read again after typing. */
static GBytes *
get_member (MlJdipReader *reader, const char *name)
{
  GBytes *content = ml_package_get (reader->package, name);
  MlXmlEncoding encoding = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) text = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  if (content == NULL || reader->encoding == NULL)
    return content;

  g_string_free (ml_xml_decode (content, NULL, &encoding, NULL), TRUE);
  if (!encoding.was_wrong)
    return content;

  text = ml_xml_decode (content, reader->encoding, &encoding, &error);
  if (error != NULL || encoding.is_guess)
    return content;

  rewritten = ml_xml_encode (text->str, text->len, &encoding);
  ml_package_put (reader->package, name, rewritten);
  return rewritten;
}

gpointer
ml_jdip_reader_open (MlJdipReader *reader,
                     const MlItemClass *klass,
                     const char *uri,
                     const char *root,
                     GError **error)
{
  g_autofree char *name = ml_package_resolve (reader->package, NULL, uri);
  GBytes *content = get_member (reader, name);
  MlXmlDocument *document = content != NULL ? parse (content, root, error) : NULL;
  MlSource *source;

  if (content == NULL)
    {
      g_autofree char *message = ml_jdip_describe_missing (reader->package, uri);

      ml_set_error (error, ML_ERROR_INVALID, 0, "%s", message);
      return NULL;
    }
  if (document == NULL)
    {
      ml_jdip_reader_locate_error (reader, name, error);
      return NULL;
    }

  source = ml_jdip_reader_add (reader, klass, 0, name, (MlOrigin){ 0 });
  source->document = G_OBJECT (document);
  source->item.origin = ml_jdip_origin (source, ml_xml_document_get_root (document));
  return source;
}

/* A stand-in keeps its name as written if that is no path within the plugin. */
static char *
name_source (MlJdipReader *reader, const char *uri)
{
  char *name = ml_package_resolve (reader->package, NULL, uri);

  return name != NULL ? name : g_strdup (uri != NULL ? uri : "");
}

gpointer
ml_jdip_reader_add_stand_in (MlJdipReader *reader,
                             const MlItemClass *klass,
                             const char *uri,
                             const char *root,
                             const GError *cause)
{
  g_autofree char *name = name_source (reader, uri);
  g_autofree char *text =
      g_strdup_printf ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<%s>\n</%s>\n", root, root);
  g_autofree char *fault = ml_error_describe (cause);
  MlPluginFile *file = ml_jdip_reader_add (reader, klass, 0, name, (MlOrigin){ 0 });

  file->source.document = G_OBJECT (ml_xml_document_new_from_text (text, NULL, NULL));
  file->source.item.origin = (MlOrigin){ file->source.item.id, 0, ml_error_get_line (cause) };
  file->fault = ml_text_intern (fault);
  ml_jdip_reader_warn (reader, cause);
  return file;
}

gconstpointer
ml_jdip_reader_find (MlJdipReader *reader, const MlItemClass *klass, const char *uri)
{
  g_autofree char *name = name_source (reader, uri);

  ML_FOR_EACH_ITEM (MlItem, source, reader->map, ML_KIND_SOURCE)
    if (ml_item_is_a (source, klass) && g_str_equal (source->name, name))
      return source;
  return NULL;
}

MlOrigin
ml_jdip_origin (gconstpointer file, const MlXmlElement *element)
{
  return element != NULL ? (MlOrigin){ ((const MlItem *) file)->id, element->number, element->line }
                         : (MlOrigin){ 0 };
}

const MlXmlElement *
ml_jdip_get_root (gconstpointer file)
{
  return ml_xml_document_get_root (ML_XML_DOCUMENT (((const MlSource *) file)->document));
}

void
ml_jdip_add_flaw (gpointer file,
                  MlFlawKind kind,
                  const MlXmlElement *element,
                  MlId item,
                  const char *name)
{
  MlFlaw flaw = { kind, ml_jdip_origin (file, element), item, ml_text_intern (name) };

  g_array_append_val (((MlPluginFile *) file)->flaws, flaw);
}

const char *
ml_jdip_local_name (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != NULL ? colon + 1 : name;
}

const MlXmlElement *
ml_jdip_find_from (const MlXmlElement *sibling, const char *name)
{
  while (sibling != NULL && !g_str_equal (ml_jdip_local_name (sibling->name), name))
    sibling = sibling->next;
  return sibling;
}

const MlXmlElement *
ml_jdip_first_child (const MlXmlElement *element, const char *name)
{
  return element != NULL ? ml_jdip_find_from (element->first_child, name) : NULL;
}

const char *
ml_jdip_get (const MlXmlElement *element, const char *name)
{
  return element != NULL ? ml_xml_element_get_attribute (element, name) : NULL;
}

char *
ml_jdip_dup (const MlXmlElement *element, const char *name)
{
  char *copy = g_strdup (ml_jdip_get (element, name));

  return copy != NULL ? g_strstrip (copy) : NULL;
}

gboolean
ml_jdip_get_flag (const MlXmlElement *element, const char *name, gboolean fallback)
{
  g_autofree char *text = ml_jdip_dup (element, name);

  return text != NULL ? g_ascii_strcasecmp (text, "true") == 0 : fallback;
}
