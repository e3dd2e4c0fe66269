#include "config.h"

#include "app/window/ml-window-private.h"

#include <glib/gi18n.h>

#include "app/generators/ml-generator-dialog.h"
#include "app/games/conquer/ml-terrain-generator.h"
#include "app/games/battleland/ml-hex-generator.h"

/* The generators that make a new map, and so need none to be open. */
static const struct
{
  const char *id;
  const char *label;
  GType (*get_type) (void);
} generators[] = {
  { "terrain", N_ ("New _Terrain Map…"), ml_terrain_generator_get_type },
  { "hex", N_ ("New _Hex Board…"), ml_hex_generator_get_type },
};

static void
generate (GSimpleAction *action, GVariant *id, gpointer self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (generators); i++)
    if (g_str_equal (generators[i].id, g_variant_get_string (id, NULL)))
      {
        MlGeneratorDialog *dialog =
            ml_generator_dialog_open (self, g_object_new (generators[i].get_type (), NULL));

        g_signal_connect_object (dialog, "document-made", G_CALLBACK (ml_window_show_document),
                                 self, G_CONNECT_SWAPPED);
      }
}

void
ml_window_add_generators (MlWindow *self)
{
  static const GActionEntry entries[] = { { "generate", generate, "s" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (generators); i++)
    {
      g_autofree char *action = g_strconcat ("win.generate::", generators[i].id, NULL);

      g_menu_append (self->generator_menu, _ (generators[i].label), action);
    }
}
