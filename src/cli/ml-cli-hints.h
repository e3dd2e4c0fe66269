#pragma once

#include <glib/gi18n.h>

#include "imaging/regions/ml-hints.h"

G_BEGIN_DECLS

/* The options that give hints about a picture, for a command's list of GOptionEntry. */
#define ML_CLI_HINT_OPTION(name, description, value)                                               \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_CALLBACK, ml_cli_take_hint, description, value                        \
  }
#define ML_CLI_HINT_OPTIONS                                                                        \
  ML_CLI_HINT_OPTION ("sea", N_ ("Whatever looks like this spot is sea"), "X,Y"),                  \
      ML_CLI_HINT_OPTION ("barrier", N_ ("Whatever looks like this spot is impassable"), "X,Y"),   \
      ML_CLI_HINT_OPTION ("ignore", N_ ("This box is not part of the map"), "X,Y,W,H"),            \
      ML_CLI_HINT_OPTION ("inset", N_ ("This box is an inset"), "X,Y,W,H")

gboolean ml_cli_take_hint (const char *option, const char *value, gpointer data, GError **error);

/* Adds the hints that were given to @map. Fails if one lies outside a picture of @size. */
gboolean ml_cli_apply_hints (MlMap *map, MlId sheet, MlSize size, GError **error);

G_END_DECLS
