#include "config.h"

#include "games/risk/ml-risk-convert.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/risk/ml-risk-board.h"
#include "io/xml/ml-xml-document.h"
#include "model/ml-note.h"
#include "model/ml-source.h"

static gboolean
bombards (const MlTerritory *territory)
{
  ML_FOR_EACH (const MlLink, link, territory->place.links)
    if (link->type == ML_LINK_BOMBARDMENT)
      return TRUE;
  return FALSE;
}

static gboolean
has_condition (const MlTerritory *territory)
{
  ML_FOR_EACH (const MlLink, link, territory->place.links)
    if (link->type == ML_LINK_BORDER && !ml_ref_is_empty (&link->condition))
      return TRUE;
  return FALSE;
}

static gboolean
has_false_border (const MlTerritory *territory)
{
  ML_FOR_EACH (const MlLink, link, territory->place.links)
    if (link->type == ML_LINK_BORDER
        && (link->target.id == 0 || link->target.id == territory->place.item.id))
      return TRUE;
  return FALSE;
}

static gboolean
starts_neutral (const MlTerritory *territory)
{
  return ml_number_is_present (&territory->neutral);
}

static gboolean
is_killer (const MlTerritory *territory)
{
  return territory->killer;
}

static gboolean
has_bonus (const MlTerritory *territory)
{
  return ml_number_is_present (&territory->bonus);
}

static const struct
{
  gboolean (*applies) (const MlTerritory *territory);
  const char *message;
} territory_rules[] = {
  { bombards, N_ ("Bombardments are left out") },
  { has_condition, N_ ("Conditional borders become always open") },
  { has_false_border, N_ ("Borders to unknown names or to the territory itself are left out") },
  { starts_neutral, N_ ("Neutral starts are left out") },
  { is_killer, N_ ("Killer neutrals become ordinary territories") },
  { has_bonus, N_ ("Autodeploy and decay are left out") },
};

static void
list_territory_rules (MlMap *map, MlNotices *losses)
{
  for (guint i = 0; i < G_N_ELEMENTS (territory_rules); i++)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new ();

      ML_FOR_EACH_ITEM (MlTerritory, territory, map, ML_KIND_PLACE)
        if (territory_rules[i].applies (territory))
          g_ptr_array_add (names, territory->place.item.name);
      ml_risk_report (losses, ML_LEVEL_WARNING, _ (territory_rules[i].message), names);
    }
}

static void
list_items (MlMap *map, MlKind kind, const char *message, MlNotices *losses)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlItem, item, map, kind)
    g_ptr_array_add (names, item->name);
  ml_risk_report (losses, ML_LEVEL_WARNING, message, names);
}

static void
list_unknown_tags (MlMap *map, MlNotices *losses)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  ML_FOR_EACH_ITEM (MlSource, source, map, ML_KIND_SOURCE)
    ML_FOR_EACH (const MlOddity, oddity, source->oddities)
      if (ml_oddity_is_unread (oddity) && g_hash_table_add (seen, (gpointer) oddity->name))
        g_ptr_array_add (names, (gpointer) oddity->name);
  ml_risk_report (losses, ML_LEVEL_WARNING,
                  _ ("Tags and attributes that Marchland does not know are left out"), names);
}

static void
list_remarks (MlMap *map, MlNotices *losses)
{
  const MlSource *source = ml_map_nth (map, ML_KIND_SOURCE, 0);
  gboolean has_notes = FALSE;
  gsize length;

  if (source != NULL
      && strstr (ml_xml_document_get_text (ML_XML_DOCUMENT (source->document), &length), "<!--")
             != NULL)
    ml_notices_add (losses, ML_LEVEL_NOTE, NULL, 0, _ ("The file’s comments are left out."));

  ML_FOR_EACH_ITEM (MlNote, note, map, ML_KIND_NOTE)
    has_notes |= note->subject.id != 0;
  if (has_notes)
    ml_notices_add (
        losses, ML_LEVEL_NOTE, NULL, 0,
        _ ("The editor’s own notes, such as terrain and accepted warnings, are left out."));
}

void
ml_risk_list_lost_rules (MlMap *map, MlNotices *losses)
{
  const MlSettings *settings = ml_conquer_get_settings (map);
  guint n_positions = ml_map_count (map, ML_KIND_POSITION);

  list_territory_rules (map, losses);
  list_items (map, ML_KIND_OBJECTIVE, _ ("Objectives are left out"), losses);
  list_items (map, ML_KIND_REQUIREMENT, _ ("Losing conditions are left out"), losses);
  if (n_positions > 0)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    ngettext ("%u starting position is left out.",
                              "%u starting positions are left out.", n_positions),
                    n_positions);
  if (ml_number_is_present (&settings->minimum))
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("The minimum reinforcement is left out."));
  if (settings->segments->len > 0)
    ml_notices_add (losses, ML_LEVEL_WARNING, NULL, 0,
                    _ ("The scale of reinforcements by territory count is left out."));
  list_unknown_tags (map, losses);
  list_remarks (map, losses);
}
