#pragma once

#include "imaging/regions/ml-tracing.h"

G_BEGIN_DECLS

/* The regions of a jDip map are the click shapes in its SVG. */
extern const MlTracing ml_jdip_tracing;

G_END_DECLS
