#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Calls @func once, after the present event and before further input or the next frame. */
static inline guint
ml_idle_add_before_input (GSourceOnceFunc func, gpointer data)
{
  guint id = g_idle_add_once (func, data);

  g_source_set_priority (g_main_context_find_source_by_id (NULL, id), G_PRIORITY_HIGH);
  return id;
}

G_END_DECLS
