#include "config.h"

#include <glib/gi18n.h>

#include "app/games/conquer/revise/ml-revise-widgets.h"
#include "base/ml-limits.h"
#include "games/conquer/revise/ml-revise.h"
#include "model/ml-markers.h"

/* Far enough for a copy's army number to stand clear of its original's. */
#define BESIDE ((MlPoint){ 28, 20 })

#define ML_TYPE_CLIPPING (ml_clipping_get_type ())
G_DECLARE_FINAL_TYPE (MlClipping, ml_clipping, ML, CLIPPING, GObject)

/* Territories on the clipboard. Other programs get their names. */
struct _MlClipping
{
  GObject parent_instance;

  MlMap *snapshot;
  GArray *places;
};

G_DEFINE_FINAL_TYPE (MlClipping, ml_clipping, G_TYPE_OBJECT)

static void
ml_clipping_finalize (GObject *object)
{
  g_object_unref (ML_CLIPPING (object)->snapshot);
  g_array_unref (ML_CLIPPING (object)->places);

  G_OBJECT_CLASS (ml_clipping_parent_class)->finalize (object);
}

static void
ml_clipping_class_init (MlClippingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ml_clipping_finalize;
}

static void
ml_clipping_init (MlClipping *self)
{
}

static MlClipping *
clip_selection (MlEditor *editor)
{
  MlClipping *clipping = g_object_new (ML_TYPE_CLIPPING, NULL);

  clipping->snapshot = ml_map_snapshot (ml_editor_get_map (editor));
  clipping->places = g_array_copy (ml_selection_get_ids (ml_editor_get_selection (editor)));
  return clipping;
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (MlClipping) clipping = clip_selection (editor);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GdkContentProvider) content = NULL;
  guint count = clipping->places->len;

  ML_FOR_EACH (const MlId, id, clipping->places)
    g_string_append_printf (names, "%s\n", ml_map_get_place (clipping->snapshot, *id)->item.name);
  content = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_typed (ML_TYPE_CLIPPING, clipping),
                                gdk_content_provider_new_typed (G_TYPE_STRING, names->str) },
      2);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (editor), content);
  ml_workspace_notify (ml_editor_get_workspace (editor),
                       ngettext ("Copied %u territory", "Copied %u territories", count), count);
}

static void
insert (MlEditor *editor, MlClipping *clipping, const char *edit_name, MlPoint shift)
{
  MlMap *map = ml_editor_get_map (editor);
  g_autoptr (MlEdit) edit = ml_edit_begin (map, edit_name);
  g_autoptr (GArray) added = NULL;

  if (ml_map_count (map, ML_KIND_PLACE) + clipping->places->len > ML_MAX_PLACES)
    {
      ml_workspace_notify (ml_editor_get_workspace (editor),
                           _ ("A map cannot have more than %d territories"), ML_MAX_PLACES);
      return;
    }
  added = ml_edit_paste_territories (edit, clipping->snapshot, clipping->places, shift);
  ml_edit_commit (edit);
  ml_selection_select_many (ml_editor_get_selection (editor), added);
  ml_view_reveal (ml_editor_get_view (editor));
}

/* The first territory goes under the pointer. Without that, it stays unless it is here already. */
static MlPoint
choose_shift (MlEditor *editor, MlClipping *clipping)
{
  MlMap *map = ml_editor_get_map (editor);
  const MlPointer *pointer = ml_view_get_pointer (ml_editor_get_view (editor));
  const MlPlace *first =
      ml_map_get_place (clipping->snapshot, g_array_index (clipping->places, MlId, 0));
  MlPoint from, to;

  if (pointer == NULL || pointer->is_on_marker
      || !ml_map_get_centre (clipping->snapshot, first,
                             ml_conquer_get_sheet (clipping->snapshot, ML_SHEET_LARGE), 0, &from))
    return ml_map_find (map, ML_MASK (ML_KIND_PLACE), first->item.name) != 0 ? BESIDE
                                                                             : (MlPoint){ 0 };

  to = ml_map_carry_point (map, pointer->on.sheet, ml_conquer_get_sheet (map, ML_SHEET_LARGE),
                           pointer->point);
  return (MlPoint){ to.x - from.x, to.y - from.y };
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (editor));
  g_auto (GValue) value = G_VALUE_INIT;

  if (content != NULL
      && gdk_content_provider_get_value (content, g_value_init (&value, ML_TYPE_CLIPPING), NULL))
    insert (editor, g_value_get_object (&value), _ ("Paste Territories"),
            choose_shift (editor, g_value_get_object (&value)));
  else
    g_action_group_activate_action (ml_editor_get_actions (editor), "paste-names", NULL);
}

void
ml_duplicate_territories (MlEditor *editor)
{
  g_autoptr (MlClipping) clipping = clip_selection (editor);

  insert (editor, clipping, _ ("Duplicate"), BESIDE);
}

void
ml_clipboard_actions_add (MlEditor *editor)
{
  static const GActionEntry entries[] = { { "copy", copy }, { "paste", paste } };

  ml_editor_add_actions (editor, entries, G_N_ELEMENTS (entries));
  ml_editor_add_shortcut (editor, "<Primary>c", "win.copy", NULL);
}
