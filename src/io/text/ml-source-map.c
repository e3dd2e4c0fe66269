/* Relates lines of text to items, by reading the text into a snapshot and taking their origins. */

#include "config.h"

#include "io/text/ml-source-map.h"

#include "base/ml-text.h"
#include "checks/ml-checks.h"
#include "io/xml/ml-xml-parser.h"
#include "model/ml-board.h"
#include "model/ml-source.h"

MlId
ml_map_find_source (MlMap *map, const char *name)
{
  ML_FOR_EACH_ITEM (MlItem, source, map, ML_KIND_SOURCE)
    if (g_str_equal (source->name, name))
      return source->id;
  return 0;
}

static guint
find_last_line (const MlSource *source, MlOrigin origin)
{
  MlXmlDocument *document =
      ML_IS_XML_DOCUMENT (source->document) ? ML_XML_DOCUMENT (source->document) : NULL;
  const MlXmlElement *element =
      document != NULL ? ml_xml_document_get_element (document, origin.element) : NULL;
  const char *text;

  if (element == NULL)
    return origin.line;
  text = ml_xml_document_get_text (document, NULL);
  return origin.line + ml_text_count_line_ends (text + element->start, text + element->end);
}

/* A place can have its markers in another file than itself. */
static MlOrigin
find_origin (const MlItem *item, MlId source)
{
  if (item->origin.source != source && ml_item_is_a (item, &ml_place_class))
    ML_FOR_EACH (const MlMarker, marker, ((const MlPlace *) item)->markers)
      if (marker->x.origin.source == source)
        return marker->x.origin;
  return item->origin;
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  return (int) ((const MlSpan *) a)->first_line - (int) ((const MlSpan *) b)->first_line;
}

static void
add_spans (MlSourceMap *self, MlMap *map, const MlSource *source)
{
  for (MlKind kind = 0; kind < ML_N_KINDS; kind++)
    ML_FOR_EACH_ITEM (MlItem, item, map, kind)
      {
        MlOrigin origin = find_origin (item, source->item.id);

        /* An item that is the root element would cover everything. */
        if (origin.source == source->item.id && origin.element > 1)
          g_array_append_vals (
              self->spans, &(MlSpan){ item->id, origin.line, find_last_line (source, origin) }, 1);
      }
  g_array_sort (self->spans, compare_spans);
}

static void
add_findings (MlSourceMap *self, MlMap *map, MlId source)
{
  self->problems = ml_map_check (map, NULL);
  for (guint i = 0; i < ml_problems_count (self->problems); i++)
    {
      const MlProblem *problem = ml_problems_get (self->problems, i);

      if (problem->origin.source == source && problem->origin.line > 0 && !problem->accepted)
        g_ptr_array_add (self->findings, (gpointer) problem);
    }
}

MlSourceMap *
ml_source_map_new (MlMap *snapshot,
                   const MlFormat *format,
                   const char *source_name,
                   const char *text)
{
  MlSourceMap *self = g_new0 (MlSourceMap, 1);
  MlId old_source = ml_map_find_source (snapshot, source_name);
  g_autoptr (MlEdit) edit = ml_edit_begin (snapshot, "");
  const MlSource *source;

  self->spans = ml_array_new (MlSpan);
  self->findings = g_ptr_array_new ();

  /* Text that cannot be read is that of a file which the map itself reports as unreadable. */
  if (!format->read_text (edit, old_source, text, NULL))
    ml_edit_roll_back (edit);
  ml_edit_commit (edit);
  source = ml_map_get (snapshot, ml_map_find_source (snapshot, source_name));
  if (source != NULL)
    {
      add_spans (self, snapshot, source);
      add_findings (self, snapshot, source->item.id);
    }
  return self;
}

void
ml_source_map_free (MlSourceMap *self)
{
  g_clear_pointer (&self->problems, ml_problems_unref);
  g_ptr_array_unref (self->findings);
  g_array_unref (self->spans);
  g_free (self);
}

const MlSpan *
ml_source_map_find_item (const MlSourceMap *self, MlId id)
{
  ML_FOR_EACH (const MlSpan, span, self->spans)
    if (span->id == id)
      return span;
  return NULL;
}

/* Of nested items, the innermost starts last. */
const MlSpan *
ml_source_map_find_line (const MlSourceMap *self, guint line)
{
  const MlSpan *found = NULL;

  ML_FOR_EACH (const MlSpan, span, self->spans)
    if (span->first_line > line)
      break;
    else if (span->last_line >= line)
      found = span;
  return found;
}
