#include "config.h"

#include "app/panels/ml-board-panels.h"

#include <glib/gi18n.h>

#include "app/panels/ml-entry-list.h"
#include "model/ml-board-edits.h"

typedef struct
{
  MlLinksPanel *panel;
  guint type;
  MlEntryList *outgoing;
  MlEntryList *incoming;
} Section;

struct _MlLinksPanel
{
  MlPanel parent_instance;

  Section *sections; /* one for each link type */
};

G_DEFINE_FINAL_TYPE (MlLinksPanel, ml_links_panel, ML_TYPE_PANEL)

static const MlLinkType *
get_type (const Section *section)
{
  return &ml_map_get_game (ml_panel_get_map (section->panel))->link_types[section->type];
}

/* Entries that differ only in their conditions share a row. */
static gboolean
has_row (const Section *section, const MlPlace *place, const MlLink *link)
{
  return link->type == section->type
         && (link->target.id == 0
             || ml_place_find_link (place, link->target.id, link->type) == link);
}

static void
set_link (const Section *section, MlEdit *edit, MlId other, gboolean linked)
{
  MlId id = ml_panel_get_subject_id (section->panel);

  if (get_type (section)->mutual)
    ml_edit_set_link_both_ways (edit, id, other, section->type, linked);
  else
    ml_edit_set_link (edit, id, other, section->type, linked);
}

static void
add_outgoing (const Section *section, MlEdit *edit, MlId target)
{
  if (target != ml_panel_get_subject_id (section->panel))
    set_link (section, edit, target, TRUE);
}

static void
remove_outgoing (const Section *section, MlEdit *edit, guint row)
{
  MlId target = ml_entry_list_get_id (section->outgoing, row);
  MlPlace *place = ml_edit_modify (edit, ml_panel_get_subject_id (section->panel));

  if (target != 0)
    {
      set_link (section, edit, target, FALSE);
      return;
    }

  for (guint i = 0; i < place->links->len; i++)
    if (has_row (section, place, &g_array_index (place->links, MlLink, i)) && row-- == 0)
      {
        g_array_remove_index (place->links, i);
        return;
      }
}

static void
remove_incoming (const Section *section, MlEdit *edit, guint row)
{
  ml_edit_set_link (edit, ml_entry_list_get_id (section->incoming, row),
                    ml_panel_get_subject_id (section->panel), section->type, FALSE);
}

static void
select_link (const Section *section, GtkWidget *button)
{
  MlLinkKey link = { ml_panel_get_subject_id (section->panel),
                     ml_entry_list_get_id (section->outgoing, ml_entry_list_get_index (button)),
                     section->type };

  ml_selection_select_link (ml_panel_get_selection (section->panel), link);
}

static GtkWidget *
create_suffix (Section *section)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text",
                                    _ ("Direction and Conditions"), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (select_link), section);
  return button;
}

static void
fill_suffix (const Section *section, GtkWidget *button, const MlPlace *place, const MlLink *link)
{
  MlMap *map = ml_panel_get_map (section->panel);
  gboolean is_two_way = ml_map_is_linked (map, link->target.id, place->item.id, link->type);
  g_autofree char *name =
      g_strdup_printf (_ ("Link to %s"), ml_map_get_ref_name (map, &link->target));

  if (!ml_ref_is_empty (&link->condition))
    gtk_button_set_label (GTK_BUTTON (button), is_two_way ? "◆ ↔" : "◆ →");
  else
    gtk_button_set_label (GTK_BUTTON (button), is_two_way ? "↔" : "→");
  ml_widget_set_accessible_name (button, name);
  gtk_widget_set_sensitive (button, link->target.id != 0);
}

static void
refresh_section (const Section *section, const MlPlace *place)
{
  g_autoptr (GArray) sources =
      ml_map_list_linking_to (ml_panel_get_map (section->panel), place->item.id, section->type);

  ml_entry_list_begin (section->outgoing);
  ML_FOR_EACH (const MlLink, link, place->links)
    {
      GtkWidget *suffix = has_row (section, place, link)
                              ? ml_entry_list_append (section->outgoing, &link->target)
                              : NULL;

      if (suffix != NULL)
        fill_suffix (section, suffix, place, link);
    }
  ml_entry_list_end (section->outgoing);

  ml_entry_list_begin (section->incoming);
  ML_FOR_EACH (const MlId, id, sources)
    if (!get_type (section)->mutual || ml_place_find_link (place, *id, section->type) == NULL)
      ml_entry_list_append (section->incoming, &ML_REF (*id, ML_KIND_PLACE));
  ml_entry_list_end (section->incoming);
}

static void
ml_links_panel_refresh (MlPanel *panel)
{
  for (guint type = 0; type < ml_map_get_game (ml_panel_get_map (panel))->n_link_types; type++)
    refresh_section (&ML_LINKS_PANEL (panel)->sections[type], ml_panel_get_subject (panel));
}

static void
add_section (Section *section, GtkBox *box)
{
  const MlLinkType *type = get_type (section);
  /* Translators: %s is "Attacked By" or the like. */
  g_autofree char *one_way = g_strdup_printf (_ ("%s, One Way"), _ (type->incoming_label));

  section->outgoing = g_object_new (ML_TYPE_ENTRY_LIST, "title", _ (type->outgoing_label), NULL);
  section->incoming = g_object_new (ML_TYPE_ENTRY_LIST, "title",
                                    type->mutual ? one_way : _ (type->incoming_label), NULL);
  ml_entry_list_set_kinds (section->outgoing, ML_MASK (ML_KIND_PLACE));
  g_signal_connect_swapped (section->outgoing, "add", G_CALLBACK (add_outgoing), section);
  g_signal_connect_swapped (section->outgoing, "remove", G_CALLBACK (remove_outgoing), section);
  g_signal_connect_swapped (section->outgoing, "create-suffix", G_CALLBACK (create_suffix),
                            section);
  g_signal_connect_swapped (section->incoming, "remove", G_CALLBACK (remove_incoming), section);
  gtk_box_append (box, GTK_WIDGET (section->outgoing));
  gtk_box_append (box, GTK_WIDGET (section->incoming));
}

static void
ml_links_panel_set_up (MlPanel *panel)
{
  MlLinksPanel *self = ML_LINKS_PANEL (panel);
  guint n_types = ml_map_get_game (ml_panel_get_map (self))->n_link_types;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->sections = g_new0 (Section, n_types);
  for (guint type = 0; type < n_types; type++)
    {
      self->sections[type] = (Section){ self, type };
      add_section (&self->sections[type], GTK_BOX (box));
    }
  adw_bin_set_child (ADW_BIN (self), box);
}

static void
ml_links_panel_finalize (GObject *object)
{
  g_free (ML_LINKS_PANEL (object)->sections);

  G_OBJECT_CLASS (ml_links_panel_parent_class)->finalize (object);
}

static void
ml_links_panel_class_init (MlLinksPanelClass *klass)
{
  MlPanelClass *panel_class = ML_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ml_links_panel_finalize;
  panel_class->subject_class = &ml_place_class;
  /* A place can have hundreds of rows, which a nudge need not go through. */
  panel_class->ignores_moves = TRUE;
  panel_class->set_up = ml_links_panel_set_up;
  panel_class->refresh = ml_links_panel_refresh;
}

static void
ml_links_panel_init (MlLinksPanel *self)
{
}
